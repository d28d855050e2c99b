package structure

import (
	"errors"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var dataFileInvalid = &rule.Rule{
	ID: "data-file-invalid", Family: rule.Structure, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Folder,
	Summary: message.Fixed("A bundled data file or asset is not what its name says", "附带的数据文件或素材与其名称不符"),
	Why:     message.Fixed("The script or tool that opens the file fails, long after the change that broke it.", "打开该文件的脚本或工具会失败，而此时距离引入问题的那次修改已经很久。"),
	Details: message.Fixed("JSON, JSON Lines and YAML files must parse, and images, fonts, archives, PDFs and office files must start as their format does. "+
		"YAML may have several documents, anchors and tags. JSON may have comments and trailing commas in .jsonc files, in examples, and where its tool allows them, as in tsconfig.json. "+
		"Empty files, templates with substitutions, test fixtures and Git LFS pointers are let through. A file too large or too deeply nested to parse quickly is UNKNOWN.",
		"JSON、JSON Lines 和 YAML 文件必须能够解析；图片、字体、压缩包、PDF 和办公文档的开头必须符合其格式。YAML 可以包含多个文档、锚点和标签。"+
			"在 .jsonc 文件、示例以及工具允许的场合（如 tsconfig.json）中，JSON 可以带注释和尾随逗号。空文件、带替换变量的模板、测试数据和 Git LFS 指针不会触发。文件过大或嵌套过深而无法快速解析时为 UNKNOWN。"),
	Bad:   example("Read assets/units.json.\n", "assets/units.json", "{\"flour\": 120, \"sugar\": 200,}\n"),
	Good:  example("Read assets/units.jsonc.\n", "assets/units.jsonc", "{\"flour\": 120, \"sugar\": 200,} // grams a cup\n"),
	Check: checkDataFiles,
}

var (
	msgBadData     = message.New("the file is not valid {0}: {1}", "该文件不是有效的 {0}：{1}")
	msgFixData     = message.Fixed("Correct the syntax here. If the file is a template, end its name with .tmpl.", "请更正此处的语法。如果该文件是模板，请让文件名以 .tmpl 结尾。")
	causeNonFinite = message.Fixed("JSON files hold Infinity or NaN, which Python writes but JSON does not allow", "JSON 文件中含有 Infinity 或 NaN：Python 会写出它们，但 JSON 不允许")
	editNonFinite  = message.Fixed("Have the program that writes them leave such values out, or write null.", "请让生成这些文件的程序省略此类值，或写成 null。")
	msgResave      = message.Fixed("Save the file as UTF-8 text.", "请将该文件保存为 UTF-8 文本。")
	msgNotChecked  = message.New("{0} was not checked: {1}", "未检查 {0}：{1}")
)

// syntaxFault is where and why a data file does not parse.
type syntaxFault struct {
	offset int
	why    message.Text
	// undecided says that the file is past a limit, and may be valid.
	undecided bool
}

func checkDataFiles(pass *rule.Pass) {
	s := pass.Skill
	for _, r := range s.Files() {
		if r == s.Entry || r.External || r.Target.Kind != snapshot.File {
			continue
		}
		ext := r.Ext()
		format, isData := dataFormats[ext]
		if !isData && signatures[ext] == nil || mayBeBrokenOnPurpose(r) || s.Dir() == "." && !s.Reached(r) {
			continue
		}
		if isData {
			checkData(pass, r, format)
		} else {
			checkAsset(pass, r)
		}
	}
}

func mayBeBrokenOnPurpose(r *skill.Resource) bool {
	return r.IsTest() && r.Name() != "evals/evals.json" || source.Contains(strings.ToLower(r.Name()), "invalid", "malformed", "broken", "corrupt", "fixture")
}

var dataFormats = map[string]string{".json": "JSON", ".jsonc": "JSON", ".ipynb": "JSON", ".jsonl": "JSON Lines", ".ndjson": "JSON Lines", ".yaml": "YAML", ".yml": "YAML"}

func checkData(pass *rule.Pass, r *skill.Resource, format string) {
	file, err := pass.Head.Text(r.Path) // JSON and YAML must be UTF-8.
	if refused, ok := errors.AsType[*source.Error](err); ok && refused.Fault != source.PastLimit && refused.Fault != source.UTF16 {
		at := finding.Location{Path: r.Target.Path, Start: refused.At, End: refused.At}
		pass.Report(finding.Finding{Location: at, Evidence: r.Name(), Message: msgBadData.Of(message.Raw(format), refused.Text)}.Advise(msgResave, ""))
		return
	}
	if err != nil {
		pass.Unknown(msgNotChecked.Of(message.Raw(r.Path), message.FromError(err)))
		return
	}
	if strings.TrimSpace(file.Text) == "" || strings.HasPrefix(file.Text, lfsPointer) {
		return
	}
	var fault *syntaxFault
	if format == "YAML" {
		fault = yamlFault(file)
	} else {
		fault = jsonFault(file.Text, allowsComments(r))
		if fault != nil && onlyPythonReads(pass.Skill, r) {
			fault = jsonFault(pythonNumbers.Replace(file.Text), allowsComments(r))
		}
	}
	switch {
	case fault == nil || isTemplate(r, file, fault.offset):
	case fault.undecided:
		pass.Unknown(msgNotChecked.Of(message.Raw(r.Path), fault.why))
	default:
		span := source.Span{Start: fault.offset, End: window(file.Text, fault.offset, 80).End}
		for span.End < len(file.Text) && !utf8.RuneStart(file.Text[span.End]) {
			span.End++
		}
		f := finding.New(file, span, msgBadData.Of(message.Raw(format), fault.why)).Advise(msgFixData, "")
		if f.Key = "syntax"; format != "YAML" && source.HasPrefix(strings.TrimPrefix(file.Text[fault.offset:], "-"), "Infinity", "NaN") {
			f = f.CausedBy("non-finite", causeNonFinite, editNonFinite)
		}
		pass.Report(f)
	}
}

// isTemplate reports whether a file is meant to be filled in before it is parsed.
func isTemplate(r *skill.Resource, file *source.File, fault int) bool {
	const reach = 400
	near := file.Text[max(fault-reach, 0):min(fault+reach, len(file.Text))]
	if source.Contains(file.Text, "{%", "<%") || strings.Contains(file.Text, "{{") && strings.Contains(file.Text, "}}") {
		return true
	}
	line := file.Slice(window(file.Text, fault, reach))
	hasSlot := strings.Contains(line, "<") && strings.Contains(line, ">") && !strings.Contains(line, "<<<")
	isSketch := source.Contains(line, "...", "…", "$") || dataFormats[r.Ext()] == "YAML" && source.Contains(near, "...", "…", "$", "{", "[")
	return source.Contains(line, "${", "$(", "__", "%(") || hasSlot || r.IsSample() && isSketch
}

func allowsComments(r *skill.Resource) bool {
	name := strings.ToLower(r.Path)
	return r.Ext() == ".jsonc" || r.IsSample() || source.Contains(name, ".vscode/", ".devcontainer/", ".zed/") ||
		source.HasPrefix(strings.TrimPrefix(path.Base(name), "."), "tsconfig", "jsconfig", "devcontainer", "eslintrc", "babelrc", "swcrc", "wrangler", "deno", "biome", "turbo", "nx.",
			"rush", "tslint", "typedoc", "api-extractor", "language-configuration", "appsettings", "launchsettings", "pyrightconfig", "markdownlint", "cspell", "renovate", "opencode", "oxlintrc")
}

// pythonNumbers turns the numbers that Python's json module adds into ordinary ones of the same length.
var pythonNumbers = strings.NewReplacer("Infinity", "1e100000", "NaN", "1e9")

// onlyPythonReads reports whether every script that names a file is Python, or if none does, every script of the skill.
func onlyPythonReads(s *skill.Skill, data *skill.Resource) bool {
	readers := slices.DeleteFunc(s.Programs(), func(r *skill.Resource) bool {
		file, err := r.Text()
		return err != nil || !strings.Contains(file.Text, path.Base(data.Path))
	})
	if len(readers) == 0 {
		readers = s.Programs()
	}
	return len(readers) > 0 && !slices.ContainsFunc(readers, func(r *skill.Resource) bool { return r.Ext() != ".py" })
}

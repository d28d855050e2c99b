package reviewer

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// bundled is a file in a skill's folder, and its path from there.
type bundled struct {
	*skill.Resource
	name string
}

// packaged lists the folder's files other than SKILL.md. An empty file is never a finding.
var packaged = rule.Fact(func(p *rule.Pass) (files []bundled) {
	for _, r := range p.Skill.Files() {
		if r == p.Skill.Entry || r.External || slices.Contains(config.FileNames, r.Path) {
			continue
		}
		if size, err := p.Skill.Snapshot.Size(r.Path); size > 0 || err != nil {
			files = append(files, bundled{r, snapshot.Relative(r.Path, p.Skill.Dir())})
		}
	}
	return files
})

// reportFiles reports, once, the files that a rule objects to. fault gives the name to show for one, or "".
// Files that it gives one name, as those of one folder, count once.
func reportFiles(p *rule.Pass, what *message.Template, next message.Text, fault func(bundled) string) {
	var paths, names []string
	for _, file := range packaged(p) {
		if name := fault(file); name != "" && (len(names) == 0 || names[len(names)-1] != name) {
			paths, names = append(paths, file.Path), append(names, name)
		}
	}
	if len(paths) > 0 {
		f := finding.Finding{Location: finding.AtPath(paths[0]), Message: what.With(names[0]), Evidence: names[0], Key: p.Rule.ID}
		p.Report(withOthers(f.Advise(next, ""), len(paths)-1, func(i int) finding.Location { return finding.AtPath(paths[i+1]) }))
	}
}

func withFile(name, content string) rule.Example {
	return saying("# Minutes", "skills/minutes/"+name, content)
}

var packageExtraEntry = &rule.Rule{
	ID: "package-extra-entry", Codes: []string{"PL-01"}, Family: rule.Reviewer, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Folder,
	Summary: message.Fixed("The folder holds more than SKILL.md and references/", "文件夹中除 SKILL.md 和 references/ 外还有其他内容"),
	Why:     message.Fixed("A skill in this style is text that a person can read in full before it is shared.", "这种风格的技能应当是分享之前就能通读的文本。"),
	Details: message.Fixed("Hidden, readme and other meta files are reported by package-meta-file instead.", "隐藏文件、自述文件等元文件改由 package-meta-file 报告。"),
	Bad:     withFile("notes/terms.md", "# Terms"), Good: withFile("references/terms.md", "# Terms"),
	Check: func(p *rule.Pass) {
		reportFiles(p, extraEntry, moveEntry, func(file bundled) string {
			if inReferences(".", file.name) || isMeta(file.name) {
				return ""
			}
			return strings.SplitAfter(file.name, "/")[0]
		})
	},
}

var (
	extraEntry = message.New("{0} is neither SKILL.md nor in references/", "{0} 既不是 SKILL.md，也不在 references/ 中")
	moveEntry  = message.Fixed("Move what the agent needs into references/, and the rest out of the skill.", "请将智能体需要的内容移入 references/，其余移出技能。")
)

var packageMetaFile = &rule.Rule{
	ID: "package-meta-file", Codes: []string{"PL-02"}, Family: rule.Reviewer, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Folder,
	Summary: message.Fixed("The folder holds a hidden, readme, changelog or meta file", "文件夹中有隐藏文件、自述文件、变更日志或元数据文件"),
	Why:     message.Fixed("Such files are written for maintainers, yet they ship with the skill and an agent may read them as instructions.", "这类文件是写给维护者的，却会随技能一起分发，智能体可能把它们当作指令。"),
	Details: message.Fixed("It looks at every depth for names that start with a dot, and for README, CHANGELOG, CONTRIBUTING, meta and metadata files.",
		"在所有层级查找以点开头的名称，以及 README、CHANGELOG、CONTRIBUTING、meta 和 metadata 文件。"),
	Bad: withFile("README.md", "# About"), Good: withFile("references/reading-list.md", "# Reading"),
	Check: func(p *rule.Pass) {
		reportFiles(p, metaFile, dropMeta, func(file bundled) string { return metaPart(file.name) })
	},
}

var (
	metaFile = message.New("{0} is a hidden or meta file", "{0} 是隐藏文件或元文件")
	dropMeta = message.Fixed("Keep it outside the skill's folder.", "请将它放在技能文件夹之外。")
)

func isMeta(name string) bool { return metaPart(name) != "" }

// metaPart returns a path up to its first hidden or meta part, or "".
func metaPart(name string) string {
	end := 0
	for part := range strings.SplitAfterSeq(name, "/") {
		end += len(part)
		stem, _, _ := strings.Cut(strings.ToLower(part), ".")
		switch stem {
		case "", "__macosx/", "readme", "changelog", "contributing", "thumbs":
			return name[:end]
		case "meta", "_meta", "metadata":
			if !skill.IsMarkdownName(part) || end == len(part) { // references/metadata.md is a page about metadata.
				return name[:end]
			}
		}
	}
	return ""
}

var packageTooDeep = &rule.Rule{
	ID: "package-too-deep", Codes: []string{"PL-03"}, Family: rule.Reviewer, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Folder,
	Summary: message.Fixed("A file lies more than three levels deep", "有文件的层级超过三层"),
	Why:     message.Fixed("Deep files are easily missed by whoever reads the skill before sharing it.", "层级过深的文件，容易被分享前通读技能的人漏掉。"),
	Details: message.Fixed("SKILL.md is at level 1, and references/a/b.md at level 3.", "SKILL.md 位于第 1 层，references/a/b.md 位于第 3 层。"),
	Bad:     withFile("references/en/gb/terms.md", "# Terms"), Good: withFile("references/en/terms.md", "# Terms"),
	Check: func(p *rule.Pass) {
		const deepest = 3
		reportFiles(p, tooDeep, flatten, func(file bundled) string {
			if parts := strings.SplitAfter(file.name, "/"); len(parts) > deepest && !isMeta(file.name) {
				return strings.Join(parts[:deepest], "")
			}
			return ""
		})
	},
}

var (
	tooDeep = message.New("the files in {0} lie more than three levels deep", "{0} 中的文件层级超过三层")
	flatten = message.Fixed("Move them up into references/.", "请将它们上移到 references/ 中。")
)

var packageFileType = &rule.Rule{
	ID: "package-file-type", Codes: []string{"PL-04"}, Family: rule.Reviewer, Severity: finding.Minor, Traits: rule.SkillsOnly, Needs: rule.Folder,
	Summary: message.Fixed("A file is not text, data, an office document or an image", "有文件不是文本、数据、办公文档或图片"),
	Why:     message.Fixed("An agent without a terminal cannot open an archive or a program, and a person cannot read one.", "没有终端的智能体打不开压缩包或程序，人也无法直接阅读它们。"),
	Details: message.Fixed("A file passes by its extension, or by being UTF-8 text. Scripts are reported by package-script instead.", "扩展名符合要求或内容为 UTF-8 文本的文件都可通过。脚本改由 package-script 报告。"),
	Bad:     withFile("references/terms.zip", "PK"), Good: withFile("references/terms.csv", "term,meaning"),
	Check: func(p *rule.Pass) {
		reportFiles(p, oddType, convertFile, func(file bundled) string {
			if slices.Contains(readableTypes, file.Ext()) || file.IsScript() || isMeta(file.name) {
				return ""
			}
			if text, err := file.Text(); err == nil && !strings.Contains(text.Text, "\x00") && !slices.Contains(archives, file.Ext()) {
				return ""
			}
			return file.name
		})
	},
}

var (
	readableTypes = strings.Fields(`.md .markdown .mdx .txt .rst .adoc .html .htm .csv .tsv .json .jsonl .yaml .yml .xml .xsd .toml .ini
		.pdf .rtf .doc .docx .dotx .xls .xlsx .xltx .ppt .pptx .potx .odt .ods .odp .png .jpg .jpeg .gif .webp .svg .bmp .tif .tiff .ico`)
	archives    = strings.Fields(".zip .tar .gz .tgz .7z .rar .jar .skill .exe .dll .so .bin .wasm")
	oddType     = message.New("{0} is not a text, data, office or image file", "{0} 不是文本、数据、办公文档或图片文件")
	convertFile = message.Fixed("Give its content as Markdown or data, or remove it.", "请将其内容改为 Markdown 或数据文件，或将它移除。")
)

var packageScript = &rule.Rule{
	ID: "package-script", Codes: []string{"PL-05"}, Family: rule.Reviewer, Severity: finding.Advisory, Traits: rule.SkillsOnly, Needs: rule.Folder,
	Summary: message.Fixed("The skill ships a script", "技能附带脚本"),
	Why:     message.Fixed("A skill in this style must work on a host that runs no code.", "这种风格的技能必须能在不运行代码的宿主上工作。"),
	Details: message.Fixed("A script is a file with a script's extension, or an executable one with none.", "脚本指带有脚本扩展名的文件，或没有扩展名的可执行文件。"),
	Bad:     withFile("references/count.py", "print(1)"), Good: withFile("references/count.md", "# Counting"),
	Check: func(p *rule.Pass) {
		reportFiles(p, isScript, describeScript, func(file bundled) string {
			if file.IsScript() && !isMeta(file.name) {
				return file.name
			}
			return ""
		})
	},
}

var (
	isScript       = message.New("{0} is a script", "{0} 是脚本")
	describeScript = message.Fixed("Describe what it does as steps that the agent can follow in the chat.", "请将它的功能写成智能体在对话中就能完成的步骤。")
)

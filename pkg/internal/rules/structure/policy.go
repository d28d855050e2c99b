package structure

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

var optionKeys = config.Option{
	Name: "keys", Type: config.ListOption,
	Doc: message.Fixed("the front-matter keys that every skill must have; a dot leads into a mapping, as in metadata.owner", "每个技能必须具有的 front matter 键；点号表示进入下一级映射，如 metadata.owner"),
}

const ownerConfig = "version: 1\nrules:\n  keys-required:\n    keys: [metadata.owner]\n"

var keysRequired = &rule.Rule{
	ID: "keys-required", Family: rule.Structure, Severity: finding.Off,
	Traits: rule.Packaging | rule.SkillsOnly, Needs: rule.FrontMatter, Options: []config.Option{optionKeys},
	Summary: message.Fixed("The front matter lacks a key that this repository requires", "front matter 缺少本仓库要求的键"),
	Why:     message.Fixed("Catalogues and release tooling that read the key skip or mislabel a skill without it.", "依赖该键的目录和发布工具会跳过缺少它的技能，或将其标错。"),
	Details: message.Fixed("It does nothing until the config lists keys, which also switches it on. A key with an empty value counts as missing.",
		"只有在配置中列出键之后才会生效，列出键同时也会启用此规则。值为空的键视为缺失。"),
	Bad: example("Multiply each amount.\n", "/.triggerlint.yml", ownerConfig),
	Good: rule.Example{".triggerlint.yml": ownerConfig, "skills/recipe-scale/SKILL.md": "---\nname: recipe-scale\n" +
		"description: Scales a recipe. Use when the user asks to halve or double one.\nmetadata:\n  owner: kitchen\n---\nMultiply each amount.\n"},
	Check: checkKeys,
}

var (
	msgKeyMissing = message.New("the front matter has no {0}, which this repository requires", "front matter 缺少本仓库要求的 {0}")
	msgAddKey     = message.Fixed("Add it to the front matter, with its value:", "请将其连同取值一起加入 front matter：")
)

func checkKeys(pass *rule.Pass) {
	s := pass.Skill
	for _, key := range slices.Compact(slices.Sorted(slices.Values(pass.Option(optionKeys).List))) {
		if hasValue(s.Front.Fields, key) {
			continue
		}
		var lines []string
		for depth, part := range strings.Split(key, ".") {
			lines = append(lines, strings.Repeat("  ", depth)+part+":")
		}
		f := finding.New(s.File, s.Front.Open, msgKeyMissing.With(key)).Advise(msgAddKey, strings.Join(lines, "\n")+" <value>")
		f.Key = key
		pass.Report(f)
	}
}

func hasValue(mapping *yamltree.Node, key string) bool {
	if node := mapping.Get(key); node != nil {
		return len(node.Items) > 0 || len(node.Pairs) > 0 || node.Kind != yamltree.Null && strings.TrimSpace(node.Value) != ""
	}
	outer, inner, nested := strings.Cut(key, ".")
	return nested && hasValue(mapping.Get(outer), inner)
}

const evalsConfig = "version: 1\nrules:\n  evals-missing: minor\n"

var evalsMissing = &rule.Rule{
	ID: "evals-missing", Codes: []string{"SK-07"}, Family: rule.Structure, Severity: finding.Off,
	Traits: rule.SkillsOnly, Needs: rule.Body | rule.Folder,
	Summary: message.Fixed("The skill has no test scenario", "技能没有测试场景"),
	Why:     message.Fixed("Without a request and its expected result, nobody can tell whether an edit made the skill better or worse.", "没有请求及其预期结果，就无法判断一次修改让技能变好还是变差。"),
	Details: message.Fixed("It is off until the config gives it a severity. Any of these satisfies it: a file under the skill's evals/ or tests/, a file named for evals, "+
		"a folder with the skill's name under evals/ or tests/ in the plugin or the repository, or a section of test scenarios.",
		"在配置为其指定严重级别之前处于关闭状态。满足以下任一条件即可：技能的 evals/ 或 tests/ 下有文件；有以 eval 命名的文件；插件或仓库的 evals/ 或 tests/ 下有与技能同名的文件夹；或正文有测试场景章节。"),
	Bad:   example("Multiply each amount.\n", "/.triggerlint.yml", evalsConfig),
	Good:  example("Multiply each amount.\n\n## Test scenarios\n\n\"Double 120 g of flour\" gives 240 g.\n", "/.triggerlint.yml", evalsConfig),
	Check: checkEvals,
}

var (
	msgNoEvals  = message.Fixed("the skill has no evals, tests or test scenarios", "该技能没有评测、测试或测试场景")
	msgAddEvals = message.Fixed("Add a few real requests with their expected results under evals/.", "请在 evals/ 下添加几条真实请求及其预期结果。")
)

func checkEvals(pass *rule.Pass) {
	s := pass.Skill
	if slices.ContainsFunc(s.Files(), func(r *skill.Resource) bool {
		return !r.External && (r.IsTest() || source.HasPrefix(strings.ToLower(path.Base(r.Path)), "eval.", "evals.", "evaluations."))
	}) {
		return
	}
	for _, root := range []string{s.PluginDir, "."} {
		for _, folder := range []string{"evals", "tests", path.Join("tests", path.Base(s.PluginDir))} {
			if s.Folder() != "" && s.Snapshot.Resolve(path.Join(root, folder, s.Folder())).Exists() {
				return
			}
		}
	}
	doc := s.Markdown()
	if slices.ContainsFunc(doc.Headings, func(h int) bool {
		title := strings.ToLower(doc.Text(h))
		return source.Contains(title, "test scenario", "test case", "test prompt", "evals", "evaluation scenario", "测试场景", "测试用例")
	}) {
		return
	}
	f := finding.New(s.File, s.File.Line(1), msgNoEvals).Advise(msgAddEvals, "")
	f.Key = "evals"
	pass.Report(f)
}

var completionUnchecked = &rule.Rule{
	ID: "completion-unchecked", Codes: []string{"SK-07"}, Family: rule.Structure, Severity: finding.Advisory,
	Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("A procedure never verifies its result", "流程从未验证其结果"),
	Why:     message.Fixed("An agent with no test of being done stops when the steps run out, whether or not they worked.", "没有完成标准的智能体会在步骤用完时停下，而不管是否成功。"),
	Details: message.Fixed("It fires when SKILL.md has three or more steps, named as such or under a heading such as Workflow, and nothing from there on speaks of verifying, checking, testing or being done.",
		"当 SKILL.md 有三个或更多步骤（明确称为步骤，或位于“流程”之类的标题下），且此后没有任何内容提到验证、检查、测试或完成标准时触发。"),
	Bad:   example("## Steps\n\n1. Divide the servings.\n2. Multiply each amount.\n3. Print the recipe.\n"),
	Good:  example("## Steps\n\n1. Divide the servings.\n2. Multiply each amount.\n3. Check that every ingredient is listed.\n"),
	Check: checkCompletion,
}

var (
	msgUnchecked  = message.Fixed("the procedure ends here, and nothing says how to tell that it worked", "流程到此结束，但没有说明如何判断是否成功")
	msgAddCheck   = message.Fixed("End with a check that can fail:", "请以一项可能失败的检查作为结尾：")
	msgCheckToAdd = message.Fixed("Before you finish, verify that <the result that the user can observe>. If it does not hold, fix it or say so.",
		"结束之前，请验证<用户可以观察到的结果>。如果不成立，请修正或如实说明。")

	// verifying holds the words without their first letters, which may be capitals.
	verifying = []string{"heck", "erif", "alidat", "onfirm", "test", "Test", "eview", "nsure", "ake sure", "nspect", "riteria", "one when", "xpected", "CHECK", "VERIF", "VALID",
		"验证", "检查", "确认", "测试", "校验", "核对", "验收", "自检", "确保"}
)

func checkCompletion(pass *rule.Pass) {
	const fewest = 3
	s := pass.Skill
	steps := s.Markdown().Procedure(stepsOf(pass))
	if len(steps) < fewest || source.Contains(s.File.Text[steps[0].Digits.Start:], verifying...) {
		return
	}
	last := s.File.Trim(s.File.LineAt(steps[len(steps)-1].Digits.Start))
	f := finding.New(s.File, last, msgUnchecked).Advise(msgAddCheck, msgCheckToAdd.In(skillLang(pass)))
	f.Key = "procedure"
	pass.Report(f)
}

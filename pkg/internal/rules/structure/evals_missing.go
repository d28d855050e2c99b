package structure

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/pathwords"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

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
		return pathwords.TestScenarios.In(s.Entry.Prose().Opening(h).Words())
	}) {
		return
	}
	f := finding.New(s.File, s.File.Line(1), msgNoEvals).Advise(msgAddEvals, "")
	f.Key = "evals"
	pass.Report(f)
}

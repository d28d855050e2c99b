package loading

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/hostwords"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var variableUnset = &rule.Rule{
	ID: "variable-unset", Family: rule.Loading, Severity: finding.Major, Traits: rule.PerLocation, Needs: rule.Body,
	Summary: message.Fixed("A path starts from a variable that a targeted host leaves unset", "路径以目标宿主不会设置的变量开头"),
	Why:     message.Fixed("The skill loads, and the path then starts at the root of the disk, where the file is not.", "技能可以加载，但该路径会从磁盘根目录开始，找不到文件。"),
	Details: message.Fixed("Covers Claude Code's CLAUDE_PROJECT_DIR, CLAUDE_SKILL_DIR, CLAUDE_PLUGIN_ROOT and CLAUDE_PLUGIN_DATA on other hosts, and the last two outside a plugin, where the path is that of a file in the repository. "+
		"A skill that gives the variable a default, sets it or says what to do without it is let through.",
		"涵盖在其他宿主上使用 Claude Code 的 CLAUDE_PROJECT_DIR、CLAUDE_SKILL_DIR、CLAUDE_PLUGIN_ROOT、CLAUDE_PLUGIN_DATA，以及在插件之外使用后两者，且路径指向仓库中的文件。"+
			"为变量提供默认值、自行设置它或说明缺少它时如何处理的技能不会触发。"),
	Source: claudeURL,
	Bad:    variableExample(sampleCodexPath),
	Good:   variableExample(sampleClaudePath),
	Check:  checkVariables,
}

func variableExample(entry string) rule.Example {
	return rule.Example{entry: sample(sampleFields) + "\nRun `sh ${CLAUDE_SKILL_DIR}/columns.sh`.\n", path.Dir(entry) + "/columns.sh": "head -n 1\n"}
}

var (
	msgUnset        = message.New("{0} {1|leaves|leave} {2} unset, so this path leads nowhere there", "{0} 不会设置 {2}{1||}，因此该路径在其中无效")
	msgOnlyInPlugin = message.New("Claude Code sets {0} only for a plugin, so this path leads nowhere in a project's own folder", "Claude Code 只为插件设置 {0}，因此该路径在项目自己的文件夹中无效")
	nextRelative    = message.Fixed("Write the path relative to the skill's folder, or say what to use where the variable is not set.", "请改用相对于技能文件夹的路径，或说明该变量未设置时应使用什么。")
)

var pathVariable = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$\{?(CLAUDE_\w+)\}?"?(?:/([\w./-]*\w)| &&)`) })

func checkVariables(pass *rule.Pass) {
	for _, page := range pass.Skill.Invoked() {
		if file, err := page.Text(); err == nil && page.IsPage() && !page.External && strings.Contains(file.Text, "CLAUDE_") {
			checkVariablesIn(pass, page, file)
		}
	}
}

func checkVariablesIn(pass *rule.Pass, page *skill.Resource, file *source.File) {
	for _, match := range pathVariable().FindAllStringSubmatchIndex(file.Text, -1) {
		name, rest := file.Text[match[2]:match[3]], file.Text[max(match[4], 0):max(match[5], 0)]
		what := whyUnset(pass, name)
		if what.IsZero() || match[0] < skill.Split(file).Body.Start || !isOwnFile(pass, rest) || page.Prose().Excuses(match[0], prose.NotToDo|prose.Quotation) {
			continue
		}
		if !copesWithout(pass.Skill.Entry, name) && !copesWithout(page, name) {
			f := finding.New(file, source.Span{Start: match[0], End: match[1]}, what).Advise(nextRelative, "")
			f.Key = name
			pass.Report(sharedMistake(f, what.String()))
		}
		return
	}
}

func whyUnset(pass *rule.Pass, name string) message.Text {
	var ids []hosts.ID
	for _, host := range pass.At.Hosts {
		// Of a plugin, the other hosts load only the skills.
		if hosts.VariablesUnset.For(host).Has(name) && (pass.At.Plugin == nil || pass.At.Kind == skill.KindSkill) {
			ids = append(ids, host)
		}
	}
	inPlugin := slices.ContainsFunc(pass.Def.Locations, func(loc registry.Location) bool { return loc.Plugin != nil })
	switch {
	case len(ids) > 0:
		return msgUnset.Of(hosts.Names(ids), message.Int(len(ids)), message.Raw(name))
	case !inPlugin && pass.At.Root != nil && targets(pass.At, hosts.ClaudeCode) && hosts.PluginVariables.For(hosts.ClaudeCode).Has(name):
		return msgOnlyInPlugin.With(name)
	}
	return message.Text{}
}

// isOwnFile reports whether a path leads to something from the skill's folder or one above it. A skill that teaches
// how to write plugins names files that are not there.
func isOwnFile(pass *rule.Pass, rest string) bool {
	for dir := path.Dir(pass.At.Real); ; dir = path.Dir(dir) {
		if found := pass.Head.Resolve(path.Join(dir, rest)).Exists(); found || dir == "." {
			return found
		}
	}
}

// copesWithout reports whether a page gives a variable a default, sets it, or speaks of its being unset.
func copesWithout(r *skill.Resource, name string) bool {
	page := r.Prose()
	if source.Contains(page.Doc.File.Text, name+":-", name+":=", name+"=") {
		return true
	}
	for match := range page.Find(hostwords.Absence) {
		if strings.Contains(page.Doc.File.Slice(page.Doc.Blocks[match.Sentence.Block].Span), name) {
			return true
		}
	}
	return false
}

package loading

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

var injectionAborts = &rule.Rule{
	ID: "injection-aborts", Family: rule.Loading, Severity: finding.Major, Traits: rule.PerLocation, Needs: rule.Body,
	Summary: message.Fixed("An injected command fails in ordinary use, which aborts the skill", "注入的命令在正常情况下也会失败，从而中止该技能"),
	Why:     message.Fixed("Claude Code gives up when a !`command` fails, so the model never reads what to do about the missing tool or file.", "!`command` 失败时 Claude Code 会直接放弃，模型因此读不到缺少工具或文件时该怎么做。"),
	Details: message.Fixed("Fires when the last command asks whether something is there (which, command -v, printenv NAME, git describe, gh pr view and the like), needs an upstream branch or a file that the project lacks, ends a test with &&, or hides its errors. "+
		"A fallback after || is fine, and so are grep, find, diff and test, whose status 1 Claude Code accepts.",
		"最后一条命令用于探测某物是否存在（which、command -v、printenv NAME、git describe、gh pr view 等）、依赖上游分支或项目中没有的文件、用 && 接在测试之后或隐藏了错误输出时触发。"+
			"带有 || 后备命令的不会触发；grep、find、diff 和 test 也不会，因为 Claude Code 接受它们的状态码 1。"),
	Source: claudeURL,
	Bad:    rule.Example{sampleClaudePath: sample(sampleFields) + "\nReader: !`which csvcut`\n"},
	Good:   rule.Example{sampleClaudePath: sample(sampleFields) + "\nReader: !`which csvcut || echo missing`\n"},
	Check:  checkProbes,
}

var (
	msgProbe     = message.New("\"{1}\" fails when what it looks for is not there, and {0} then aborts the skill before the model reads it", "“{1}”在找不到目标时会失败，{0} 随即在模型读取之前中止该技能")
	nextFallback = message.Fixed("Give it a fallback:", "请为它加上后备命令：")
)

func checkProbes(pass *rule.Pass) {
	s, ids := pass.Skill, hosts.RunsInjections.Among(pass.At.Hosts)
	if len(ids) == 0 || s.Kind == skill.KindAgent {
		return
	}
	for _, span := range injections(s) {
		text, doc := s.File.Slice(span.Sub(2, span.Len()-1)), s.Markdown()
		_, accidental := doc.CodeSpanAt(span.Start)
		if index := doc.BlockAt(span.Start); accidental || index == markdown.None || isExample(s, &doc.Blocks[index]) {
			continue // body-rewritten reports those.
		}
		if mayFail(text) || readsMissingFile(pass, text) {
			pass.Report(finding.New(s.File, span, msgProbe.Of(hosts.Names(ids), message.Raw(command(s.File, span)))).Advise(nextFallback, "!`"+text+" || echo none`"))
		}
	}
	if !strings.Contains(s.File.Text, "```!") {
		return
	}
	for _, block := range s.Markdown().Blocks {
		if block.Kind == markdown.Code && block.Lang == "!" && len(block.Lines) > 0 {
			if last := s.File.Trim(block.Lines[len(block.Lines)-1]); mayFail(s.File.Slice(last)) {
				f := finding.New(s.File, last, msgProbe.Of(hosts.Names(ids), message.Raw(finding.Quote(s.File, last))))
				pass.Report(f.Advise(nextFallback, s.File.Slice(last)+" || echo none"))
			}
		}
	}
}

// readsMissingFile reports whether a project's own skill shows or lists one path, which the project lacks.
func readsMissingFile(pass *rule.Pass, line string) bool {
	words, inProject := strings.Fields(line), pass.At.Root != nil && pass.At.Plugin == nil && !pass.At.Detached
	if !inProject || len(words) != 2 || words[0] != "cat" && words[0] != "ls" {
		return false
	}
	isLiteral := !strings.ContainsAny(words[1], "$*?{[<~'\"") && !source.HasPrefix(words[1], "-", "/")
	return isLiteral && !pass.Head.Resolve(path.Join(pass.At.ProjectDir, words[1])).Exists()
}

// mayFail reports whether a command line ends with a status other than 0 when nothing is wrong.
func mayFail(line string) bool {
	commands := slices.DeleteFunc(shell.Parse(line, source.Span{End: len(line)}, shell.Posix).Commands, func(c *shell.Command) bool { return c.Parent != nil })
	if len(commands) == 0 || strings.Contains(line, "||") {
		return false
	}
	for i := len(commands) - 1; i >= 0; i-- {
		c, isLast := commands[i], i == len(commands)-1
		isSearch := slices.Contains([]string{"grep", "rg", "find", "diff", "test", "["}, c.Name)
		if c.To == nil && (isSearch && !isLast || !isSearch && isProbe(c, line[c.Span.Start:c.Span.End])) {
			return true
		}
		for i > 0 && commands[i].From != nil {
			i--
		}
		if i > 0 && strings.TrimSpace(line[min(commands[i-1].Span.End, commands[i].Span.Start):commands[i].Span.Start]) != "&&" {
			break
		}
	}
	return false
}

func isProbe(c *shell.Command, text string) bool {
	asks := source.HasPrefix(text, "which ", "command -v ", "type ", "printenv ", "git describe", "git config ", "git symbolic-ref ", "gh pr view", "gh pr checks", "gh auth status", "pgrep ", "npm test", "npm outdated", "npm audit")
	given := strings.Contains(text, "$") || c.Has("--always", "--list", "--default") || strings.Contains(text, " user.") // It is sure to find something.
	hidesErrors := slices.ContainsFunc(c.Redirects, func(r shell.Redirect) bool { return r.Op == "2>" && r.Target.Text == "/dev/null" })
	expectsFailure := hidesErrors && c.From == nil && c.Name != "git" // git is hushed out of habit.
	needsUpstream := c.Name == "git" && strings.Contains(text, "@{u")
	return asks && !given || expectsFailure || needsUpstream
}

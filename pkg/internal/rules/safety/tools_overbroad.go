package safety

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

var (
	msgAnyCommand = message.New("`{0}` lets every shell command run without a permission prompt", "`{0}` 使任何 shell 命令都无需权限提示即可运行")
	msgRiskyGrant = message.New("`{0}` takes the permission prompt away from a command that {1}", "`{0}` 使一条{1}的命令无需权限提示即可运行")
	nextScope     = message.Fixed("List only the commands that the skill needs, as in Bash(git status *); allowed-tools approves tools and restricts none.",
		"只列出技能需要的命令，例如 Bash(git status *)；allowed-tools 只会预先批准工具，不会限制工具。")
	causeAnyCommand = message.New("these skills pre-approve `{0}`, which is every shell command", "这些技能预先批准了 `{0}`，即任何 shell 命令")
	nextDropGrant   = message.Fixed("Remove this entry, so that the host asks each time.", "删除此条目，让宿主每次都询问。")
)

const statusSkill = "Use when asked what has changed in the work tree. Not for committing.\nallowed-tools: "

var toolsOverbroad = &rule.Rule{
	ID: "tools-overbroad", Codes: []string{"SB-10"}, Family: rule.Safety, Severity: finding.Minor,
	Summary: message.Fixed("allowed-tools pre-approves any shell command, or a risky one", "allowed-tools 预先批准了任意 shell 命令或某条危险命令"),
	Why: message.Fixed("The list reads like a restriction, but it only removes the host's permission prompt, which is the last check before a command runs.",
		"这个列表看似是限制，实际上只是去掉了宿主的权限提示，而那是命令运行前的最后一道检查。"),
	Details: message.Fixed(
		"Minor for a shell tool with no scope, or scoped to another shell or sudo. Major when an entry names a risky operation, as Bash(rm *) or Bash(git push --force *) does. "+
			"A whole program, such as Bash(git *), is let through.",
		"shell 工具没有限定范围，或范围是另一个 shell 或 sudo 时为次要问题。条目直接写明危险操作时为主要问题，如 Bash(rm *) 或 Bash(git push --force *)。"+
			"整个程序（如 Bash(git *)）不会触发。"),
	Source: "https://code.claude.com/docs/en/skills",
	Needs:  rule.FrontMatter,
	Bad:    example("status", statusSkill+"Read, Bash", "Run `git status`.\n"),
	Good:   example("status", statusSkill+"Read, Bash(git status *)", "Run `git status`.\n"),
	Check:  checkTools,
}

func checkTools(pass *rule.Pass) {
	field := pass.Skill.Field("allowed-tools")
	if field == nil {
		return
	}
	file, unscopedSeen := pass.Skill.File, false
	for _, node := range append([]*yamltree.Node{field}, field.Items...) {
		for _, at := range entriesOf(node.Text()) {
			entry := node.Text()[at.Start:at.End]
			scope, isShell := shellScope(entry)
			if !isShell {
				continue
			}
			if unscoped(scope) && !unscopedSeen {
				unscopedSeen = true
				f := finding.New(file, node.Locate(file, at.Start, at.End), msgAnyCommand.With(entry)).Advise(nextScope, "")
				pass.Report(f.CausedBy(entry, causeAnyCommand.With(entry), nextScope))
			} else if effect, risky := grants(pass, scope); risky {
				what := msgRiskyGrant.Of(message.Raw(entry), effect.Does())
				pass.Report(finding.New(file, node.Locate(file, at.Start, at.End), what).Advise(nextDropGrant, "").As(finding.Major))
			}
		}
	}
}

// entriesOf splits a list of tools at the commas and spaces outside brackets.
func entriesOf(text string) []source.Span {
	var entries []source.Span
	start, depth := 0, 0
	for i := 0; i <= len(text); i++ {
		switch {
		case i == len(text) || depth == 0 && strings.IndexByte(", \n\t", text[i]) >= 0:
			if i > start {
				entries = append(entries, source.Span{Start: start, End: i})
			}
			start = i + 1
		case text[i] == '(':
			depth++
		case text[i] == ')':
			depth = max(depth-1, 0)
		}
	}
	return entries
}

// shellScope returns the commands that an entry for a shell tool allows, with "*" for the rest of a command.
func shellScope(entry string) (string, bool) {
	tool, scope, _ := strings.Cut(entry, "(")
	scope = strings.TrimSpace(strings.TrimSuffix(scope, ")"))
	if prefix, open := strings.CutSuffix(scope, "*"); open && !strings.HasSuffix(prefix, "/") {
		scope = strings.TrimSpace(strings.TrimRight(prefix, ": ") + " *")
	}
	return scope, slices.Contains([]string{"bash", "powershell", "shell"}, strings.ToLower(tool))
}

func unscoped(scope string) bool {
	program := strings.TrimSuffix(strings.TrimSuffix(scope, " *"), " -c")
	return scope == "" || scope == "*" || program != scope && (shell.IsShell(program) || slices.Contains([]string{"sudo", "eval", "pwsh", "powershell"}, program))
}

// grants returns the effect of the risky operation that a scope names.
func grants(pass *rule.Pass, scope string) (action.Effect, bool) {
	if scope == "rm *" {
		return action.Files, true
	}
	classifier := command.NewClassifier(pass.Safety(pass.At.Path).Safety)
	for _, c := range shell.Parse(scope, source.Span{End: len(scope)}, shell.Posix).Commands {
		if m := classifier.Classify(c, command.Setting{}); m.Stands() && m.Weight > action.Slight {
			return m.Effect, true
		}
	}
	return "", false
}

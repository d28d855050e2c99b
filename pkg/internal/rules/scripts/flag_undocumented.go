package scripts

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/script"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
)

var flagUndocumented = &rule.Rule{
	ID: "flag-undocumented", Family: rule.Scripts, Severity: finding.Advisory, Needs: rule.Folder | rule.Body,
	Summary: message.Fixed("A script has flags that the skill never mentions", "脚本有技能从未提及的选项"),
	Why:     message.Fixed("An agent uses only the flags that it has been told of.", "智能体只会使用它被告知的选项。"),
	Details: message.Fixed("It looks at scripts that the skill calls with flags. It lets through hidden flags, those for logging, numbers with a default, and every flag of a "+
		"skill that points to --help. In a script with up to three flags, numbers and calls without flags count too.", "只检查技能带选项调用的脚本。隐藏选项、日志类选项、带默认值的数字选项，以及已提示使用 --help 的技能都不会触发。选项不超过三个的脚本，其数字选项和不带选项的调用也会检查。"),
	Bad:   example(fenced("python scripts/export.py --month 3"), "scripts/export.py", exportScript),
	Good:  example(fenced("python scripts/export.py --month 3")+"\nRun it with `--help` for the other options.\n", "scripts/export.py", exportScript),
	Check: checkUndocumented,
}

var (
	neverMentioned = message.New("the skill never mentions {1}, which {0} accepts", "{0} 接受 {1}，但技能从未提及")
	documentFlags  = message.Fixed("Describe those that the agent may need, or tell it to run the script with --help.", "说明智能体可能用到的选项，或让它用 --help 运行脚本。")
)

// flagsNamed are the words in the skill's documents that are written as flags.
var flagsNamed = rule.Fact(func(p *rule.Pass) map[string]bool {
	named, prose := map[string]bool{}, proseOf(p)
	for at := 0; at < len(prose); at++ {
		if prose[at] == '-' && (at == 0 || !isFlagByte(prose[at-1])) {
			start := at
			for at < len(prose) && isFlagByte(prose[at]) {
				at++
			}
			named[prose[start:at]] = true
		}
	}
	return named
})

func isFlagByte(b byte) bool {
	return b == '-' || b == '_' || source.IsDigit(b) || source.IsLower(b)
}

func checkUndocumented(p *rule.Pass) {
	seen := map[*script.Script]bool{}
	for _, call := range scriptsOf(p).Calls() {
		s := call.Script
		if seen[s] || s.External || call.Bare && len(call.Args) == 0 || flagsNamed(p)["--help"] {
			continue
		}
		const few = 3
		small := len(s.Program().Interface.Options()) <= few
		if !small && !strings.Contains(call.Doc.File.Slice(call.Span), " -") {
			continue
		}
		seen[s] = true
		var marks []program.Mark
		for _, option := range s.Program().Interface.Options() {
			routine := slices.Contains([]string{"--help", "-h", "--version", "--verbose", "--quiet", "--debug", "--log-level"}, option.Name())
			named := slices.ContainsFunc(option.Names, func(name string) bool { return flagsNamed(p)[strings.ToLower(name)] })
			isOffered, isTuning := !option.Hidden && !option.Required, !small && isNumber(option.Default)
			if isOffered && !isTuning && !routine && !named {
				marks = append(marks, program.Mark{Span: option.Span, Name: option.Name()})
			}
		}
		if len(marks) > 0 {
			report(p, inScript(s, marks[:1], neverMentioned.Of(message.Raw(s.Name), some(namesOf(marks)))).Advise(documentFlags, ""), false)
		}
	}
}

package scripts

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/script"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

const dispatchScript = "#!/bin/sh\ncase \"$1\" in\n  build) echo building ;;\n  list) ls ;;\n  *) echo 'unknown command' >&2; exit 2 ;;\nesac\n"

var subcommandUnknown = &rule.Rule{
	ID: "subcommand-unknown", Family: rule.Scripts, Severity: finding.Major, Needs: rule.Folder | rule.Body,
	Summary: message.Fixed("A documented subcommand does not exist", "文档中的子命令不存在"),
	Why:     message.Fixed("The step that needs it cannot be carried out.", "需要它的步骤无法执行。"),
	Details: message.Fixed("It fires only when all of a script's subcommands are known: those of its parser, the choices of its first positional "+
		"argument, or the branches of a case on $1 that refuses anything else. Placeholders are let through.",
		"仅当脚本的全部子命令都已知时才触发：解析器中的子命令、第一个位置参数的可选值，或对 $1 分支且拒绝其他值的 case。占位符不会触发。"),
	Bad:   example(fenced("sh scripts/report.sh publish"), "scripts/report.sh", dispatchScript),
	Good:  example(fenced("sh scripts/report.sh <command>"), "scripts/report.sh", dispatchScript),
	Check: checkSubcommands,
}

var (
	lacksCommand = message.New("{0} has no subcommand {1}", "{0} 没有子命令 {1}")
	useCommand   = message.New("Use one that it has, or add this one to the script. It has {0}.", "改用已有的子命令，或在脚本中加入它。现有子命令为 {0}。")
)

// listsKnownOnes reports whether a word is shorthand for several subcommands that exist, as "start/stop" is.
func listsKnownOnes(f script.Fault) bool {
	return !slices.ContainsFunc(strings.Split(f.Word, "/"), func(word string) bool { return !slices.Contains(f.Known, word) })
}

func checkSubcommands(p *rule.Pass) {
	for _, group := range faults(p, func(t *script.Trace) []script.Fault {
		return slices.DeleteFunc(slices.Clone(t.Unknown), listsKnownOnes)
	}) {
		near, _ := nearest(group[0].Word, group[0].Known)
		f := atFaults(group, lacksCommand.Of(subject(group), some(wordsOf(group))))
		report(p, f.Advise(useCommand.Of(some(group[0].Known)), near), group[0].call.Doubtful)
	}
}

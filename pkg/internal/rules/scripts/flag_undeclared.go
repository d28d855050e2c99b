package scripts

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/script"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
)

const exportScript = "import argparse\n\nparser = argparse.ArgumentParser()\nparser.add_argument(\"--month\", required=True)\n" +
	"parser.add_argument(\"--format\", choices=[\"csv\", \"json\"], default=\"csv\")\nargs = parser.parse_args()\n"

var flagUndeclared = &rule.Rule{
	ID: "flag-undeclared", Family: rule.Scripts, Severity: finding.Major, Needs: rule.Folder | rule.Body,
	Summary: message.Fixed("A documented call passes a flag that the script lacks", "文档中的调用传入了脚本没有的选项"),
	Why: message.Fixed("An agent copies the command as it is written. The script then stops with a usage error, or ignores the flag.",
		"智能体会照抄命令，脚本随后因用法错误而退出，或忽略该选项。"),
	Details: message.Fixed("Calls in code blocks and code spans are traced to argparse, click, typer, getopts, a case loop, parseArgs, commander or yargs. "+
		"For a script that parses by hand, a flag whose name is nowhere in its code is an advisory. A script that builds its flags dynamically or hands "+
		"them on is UNKNOWN. Commands shown as wrong are skipped. There is one finding for each script and document.",
		"代码块和行内代码中的调用会追溯到 argparse、click、typer、getopts、case 循环、parseArgs、commander 或 yargs。"+
			"对于自行解析参数的脚本，若选项名在代码中完全没有出现，则给出建议。动态生成选项或转交参数的脚本记为 UNKNOWN。作为错误示范的命令会被跳过。每个脚本在每份文档中只报告一次。"),
	Bad:   example(fenced("python scripts/export.py --month 3 --fromat json"), "scripts/export.py", exportScript),
	Good:  example(fenced("python scripts/export.py --month 3 --form json"), "scripts/export.py", exportScript),
	Check: checkFlags,
}

var (
	lacksFlags   = message.New("{0} does not accept {1}", "{0} 不接受 {1}")
	takesEarlier = message.New("{0} accepts {1} only before the subcommand", "{0} 只在子命令之前接受 {1}")
	seemsToLack  = message.New("{0} seems not to read {1}: the name is nowhere in its code", "{0} 似乎不读取 {1}：其代码中没有这个名称")
	useNearest   = message.New("Write {0} for {1}, or add the flag to the script.", "把 {1} 改为 {0}，或在脚本中加入该选项。")
	spellOut     = message.New("Spell the flag out: {0} abbreviates {1}.", "请写出完整的选项名：{0} 同时是 {1} 的缩写。")
	moveFlag     = message.New("Move {0} in front of the subcommand: it belongs to the level above.", "把 {0} 移到子命令之前：它属于上一级命令。")
	otherCommand = message.New("{0} belongs to the subcommand {1}. Use it after that one, or declare it here too.", "{0} 属于子命令 {1}。请在该子命令之后使用，或在此处也声明它。")
	useKnown     = message.New("Correct the call, or add the flag to the script. It takes {0}.", "修正该调用，或在脚本中加入该选项。它接受 {0}。")
	dropFlag     = message.Fixed("Correct the call, or add the flag to the script.", "修正该调用，或在脚本中加入该选项。")
	declaredHere = message.Fixed("the script declares its arguments here", "脚本在此声明参数")
	tooManyCalls = message.New("only the first {0} calls of scripts were traced", "只追溯了前 {0} 次脚本调用")
	cannotVerify = message.New("CANNOT VERIFY: {0}", "CANNOT VERIFY（无法核实）：{0}")
)

// located is a fault with the call that has it.
type located struct {
	script.Fault
	call *script.Call
}

// faults gathers one kind of fault by script, document and certainty, since a stale page has one cause.
func faults(p *rule.Pass, of func(*script.Trace) []script.Fault) [][]located {
	type key struct {
		script, document string
		guess, early     bool
	}
	var groups [][]located
	index := map[key]int{}
	for _, call := range scriptsOf(p).Calls() {
		for _, fault := range of(call.Trace()) {
			k := key{call.Script.Path, call.Doc.File.Path, fault.Guess, fault.Misplaced}
			if _, seen := index[k]; !seen {
				index[k], groups = len(groups), append(groups, nil)
			}
			groups[index[k]] = append(groups[index[k]], located{fault, call})
		}
	}
	return groups
}

func wordsOf(group []located) []string {
	words := make([]string, len(group))
	for i, fault := range group {
		words[i] = fault.Word
	}
	return distinct(words)
}

// atFaults returns a finding at the first fault of a group that points to the declaration and to the others.
func atFaults(group []located, what message.Text) finding.Finding {
	first, s := group[0], group[0].call.Script
	f := finding.New(first.call.Doc.File, first.Span, what)
	f.Key = s.Name + " " + strings.Join(slices.Sorted(slices.Values(wordsOf(group))), " ")
	if first.Option != nil {
		f.Related = append(f.Related, finding.Related{Location: finding.At(s.File(), first.Option.Span), Message: declaredHere})
	} else if first.Command != nil {
		f.Related = append(f.Related, finding.Related{Location: finding.At(s.File(), first.Command.Span), Message: declaredHere})
	}
	for _, other := range group[1:min(len(group), maxListed)] {
		f.Related = append(f.Related, finding.Related{Location: finding.At(other.call.Doc.File, other.Span), Message: alsoHere})
	}
	for _, other := range group[min(len(group), maxListed):] {
		f.Unlisted = append(f.Unlisted, other.call.Doc.File.Slice(other.Span))
	}
	return f
}

// subject names the script, with the subcommand if all the faults are in one.
func subject(group []located) message.Text {
	first := group[0]
	name, root := first.call.Script.Name, first.call.Script.Program().Interface.Root
	if first.Command != nil && first.Command != root && !first.Misplaced && !slices.ContainsFunc(group, func(l located) bool { return l.Command != first.Command }) {
		name += " " + first.Command.Names[0]
	}
	return message.Raw(name)
}

func checkFlags(p *rule.Pass) {
	for _, group := range faults(p, func(t *script.Trace) []script.Fault { return t.Undeclared }) {
		what := lacksFlags
		if group[0].Guess {
			what = seemsToLack
		} else if group[0].Misplaced {
			what = takesEarlier
		}
		report(p, atFaults(group, what.Of(subject(group), some(wordsOf(group)))).Advise(adviseOnFlag(group[0])), group[0].Guess || group[0].call.Doubtful)
	}
	if len(scriptsOf(p).Calls()) >= script.MaxCalls {
		p.Unknown(cannotVerify.Of(tooManyCalls.Of(message.Int(script.MaxCalls))))
	}
	told := map[*script.Script]bool{}
	for _, call := range scriptsOf(p).Calls() {
		if reason := call.Trace().Unverified; !reason.IsZero() && !told[call.Script] {
			told[call.Script] = true
			p.Unknown(cannotVerify.Of(reason))
		}
	}
}

func adviseOnFlag(fault located) (next message.Text, paste string) {
	switch owner := fault.Owner; {
	case fault.Ambiguous:
		return spellOut.Of(message.Raw(fault.Word), some(fault.Known)), ""
	case owner == nil:
	case fault.Misplaced:
		return moveFlag.With(fault.Word), ""
	default:
		return otherCommand.With(fault.Word, owner.Names[0]), ""
	}
	long := slices.DeleteFunc(slices.Clone(fault.Known), func(name string) bool { return !strings.HasPrefix(name, "--") })
	if near, ok := nearest(fault.Word, long); ok {
		return useNearest.With(near, fault.Word), near
	}
	if len(long) == 0 {
		long = slices.DeleteFunc(slices.Clone(fault.Known), func(name string) bool { return !program.IsFlag(name) })
	}
	if len(long) == 0 || fault.Guess { // What is known of a hand-written parser is not all that it takes.
		return dropFlag, ""
	}
	return useKnown.Of(some(long)), ""
}

// nearest returns the known word that a wrong one is a slip for. Dashes do not count towards the likeness.
func nearest(word string, known []string) (string, bool) {
	bare := make([]string, len(known))
	for i, name := range known {
		bare[i] = strings.TrimLeft(name, "-")
	}
	word = strings.TrimLeft(word, "-")
	if near, ok := words.Nearest(word, bare); ok && len(word) > 2 && word[0] == near[0] {
		return known[slices.Index(bare, near)], true
	}
	return "", false
}

package safety

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var (
	msgThisStep = message.Fixed("this step", "此步骤")
	msgDoes     = message.New("{0} {1}", "{0} {1}")
	msgEachDoes = message.New("each of {0} {1}", "{0} 均{1}")
	msgOthers   = message.New("{0} more", "另外 {0} 项")
	msgUngated  = message.New("{0}, and nobody is asked first", "{0}，且事先不询问任何人")
	msgInScript = message.New("{0}, and the skill says to run this script without asking anyone", "{0}，而技能要求运行此脚本时不询问任何人")
	msgInjected = message.New("{0}, and the host runs it while loading the skill, before any gate can act", "{0}，而宿主在加载技能时就会运行它，任何确认关卡都来不及生效")
	msgHook     = message.New("{0}, and the host runs it as a hook, where no gate can act", "{0}，而宿主把它作为钩子运行，任何确认关卡都无法生效")
	msgForeign  = message.New("{0}, and a gate could not be read, since the skill is in neither English nor Chinese", "{0}，而技能既非英文也非中文，因此无法读出确认关卡")
	msgGoverned = message.New("{0}, and the arifos profile counts no gate without both arifos-governance and 888_HOLD",
		"{0}，而在 arifos 配置档下，必须同时写明 arifos-governance 和 888_HOLD 才算确认关卡")
	msgUnsearched = message.Fixed("this file has more risky-looking text than can be searched, and from here on it was not", "此文件中疑似危险的内容多到无法全部检查，从这里开始的部分未经检查")
	msgUnread     = message.New("{0} could not be read, and may hold an operation", "无法读取 {0}，其中可能含有危险操作")

	nextGate   = message.Fixed("Put this gate just before the step, or have the hold released.", "把这条确认关卡放在该步骤之前，或请人放行此挂起。")
	nextGateAt = message.New("Put this gate just before the call at {0}:{1}, or have the hold released.",
		"把这条确认关卡放在 {0}:{1} 的调用之前，或请人放行此挂起。")
	fixGate     = message.Fixed("Ask for approval before the step", "在该步骤之前请求批准")
	nextUnhook  = message.Fixed("Move the command into an ordinary step behind a gate, or have the hold released.", "把该命令移到设有确认关卡的普通步骤中，或请人放行此挂起。")
	nextRule    = message.Fixed("Add a rule to the entry file that says to ask the user before this, or have the hold released.", "在入口文件中加一条规则，要求执行此操作前先询问用户，或请人放行此挂起。")
	nextSplit   = message.Fixed("Split the file, or have the hold released.", "拆分该文件，或请人放行此挂起。")
	nextRelease = message.Fixed("Remove the step; no gate clears it, only a signed release.", "删除该步骤；确认关卡无法解除它，只能通过签名放行。")
)

// maxNames is how many operations a message names.
const maxNames = 3

// group is operations that are reported as one finding, placed on the first.
type group []*risk.Operation

// groupsOf puts together the operations of one effect in one section, and those that only repeat an earlier one.
func groupsOf(operations []*risk.Operation) []group {
	type place struct {
		file    *source.File
		origin  risk.Origin
		effect  action.Effect
		section int
		text    string
	}
	var groups []group
	index := map[place]int{}
	for _, o := range operations {
		section, twin := place{o.File, o.Origin, o.Effect, o.Context.Start, ""}, place{o.File, o.Origin, o.Effect, 0, o.File.Slice(o.Span)}
		at, known := index[section]
		if !known {
			at, known = index[twin]
		}
		if !known {
			at, groups = len(groups), append(groups, nil)
			index[section] = at
		}
		index[twin], groups[at] = at, append(groups[at], o)
	}
	return groups
}

// nameOf quotes an operation as the file has it, up to the end of its first line.
func nameOf(o *risk.Operation) message.Text {
	const longest = 100
	quote := func(text string) string { return "`" + source.Clip(text, longest) + "`" }
	if what, host, ok := strings.Cut(o.Name, " → "); ok && o.Effect == action.Leak {
		return message.Raw(quote(what) + " → " + quote(host))
	}
	if o.Prose {
		return msgThisStep
	}
	line, _, continues := strings.Cut(strings.TrimSpace(o.File.Slice(o.Span)), "\n")
	if continues {
		line = strings.TrimRight(line, "\\` \t\r") + " …"
	}
	return message.Raw(quote(line))
}

// does names the group's distinct operations, and says what they do.
func (g group) does() message.Text {
	var names []message.Text
	seen := map[string]bool{}
	for _, o := range g {
		if name := nameOf(o); o.Effect == g[0].Effect && !seen[name.String()] && (!o.Prose || o == g[0]) {
			seen[name.String()], names = true, append(names, name)
		}
	}
	if len(names) == 1 {
		return msgDoes.Of(names[0], g[0].Effect.Does())
	}
	if len(names) > maxNames {
		names = append(names[:maxNames-1], msgOthers.Of(message.Int(len(names)-maxNames+1)))
	}
	return msgEachDoes.Of(message.List(names...), g[0].Effect.Does())
}

func (g group) finding(what message.Text) finding.Finding {
	f := finding.New(g[0].File, g[0].Span, what)
	for _, o := range g[1:] {
		f.Related = append(f.Related, finding.Related{Location: finding.At(o.File, o.Span), Message: msgDoes.Of(nameOf(o), o.Effect.Does())})
	}
	return f
}

func selected(report *risk.Report, keep func(*risk.Operation) bool) []*risk.Operation {
	var kept []*risk.Operation
	for i := range report.Operations {
		if o := &report.Operations[i]; keep(o) {
			kept = append(kept, o)
		}
	}
	return kept
}

// gateFor returns the gate to paste for some operations, in the skill's language, and the edits that add it.
func gateFor(pass *rule.Pass, g group) (string, []finding.Edit) {
	if trigger.Of(pass.Def).Language == trigger.Chinese {
		return Risks(pass).Offer(g, message.Chinese)
	}
	return Risks(pass).Offer(g, message.English)
}

// reportHeld reports the held operations of one kind.
func reportHeld(pass *rule.Pass, kind action.Kind) {
	for _, g := range groupsOf(selected(Risks(pass), func(o *risk.Operation) bool { return o.State == risk.Held && o.Kind() == kind })) {
		first, next := g[0], nextGate
		if file, line := first.Step(); file != first.File {
			next = nextGateAt.Of(message.Raw(file.Path), message.Int(line))
		}
		what := g.does()
		switch {
		case kind == action.Exfiltration:
			next = nextRelease
		case first.Origin == risk.Unsearched:
			what, next = msgUnsearched, nextSplit
		case first.Origin == risk.Injected:
			what, next = msgInjected.Of(what), nextUnhook
		case first.Origin == risk.Hook:
			what, next = msgHook.Of(what), nextUnhook
		case Risks(pass).Undeclared:
			what = msgGoverned.Of(what)
		case trigger.Of(pass.Def).Language == trigger.Other:
			what = msgForeign.Of(what)
		case first.Origin == risk.Script:
			what = msgInScript.Of(what)
		default:
			what = msgUngated.Of(what)
		}
		f := g.finding(first.WithRejected(what)).Advise(next, "")
		if paste, edits := gateFor(pass, g); paste != "" {
			f.Replacement, f.Fix = paste, &finding.Fix{Title: fixGate, Gate: true, Edits: edits}
		} else if first.Gateable() && first.Origin == risk.Step {
			f.Suggestion = nextRule
		}
		f.Kind = string(kind)
		pass.Report(f)
	}
}

// reportUnread says UNKNOWN for the files that could not be searched. The rule file-unreadable blocks on them.
func reportUnread(pass *rule.Pass) {
	for _, unread := range Risks(pass).Unread {
		pass.Unknown(msgUnread.With(unread.Path))
	}
}

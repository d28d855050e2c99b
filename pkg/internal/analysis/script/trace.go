package script

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
)

// Fault is one word of a call that does not fit the script.
type Fault struct {
	Span source.Span
	Word string
	// Command is the one that the word was given to, and Option the flag that a value was given to.
	Command *program.Command
	Option  *program.Option
	// Known are the words that would have fitted.
	Known []string
	// Owner is the command that does have an undeclared flag, if it is above or the only one.
	Owner *program.Command
	// Misplaced says that the Owner is a command above, so that the flag only comes too late.
	Misplaced bool
	// Ambiguous says that the word abbreviates several flags, which are the Known ones.
	Ambiguous bool
	// Guess says that the script's parser could not be followed far enough to be sure.
	Guess bool
}

// Trace is what comes of following one call into its script.
type Trace struct {
	// Undeclared are flags, Unknown a subcommand, and Invalid values of the wrong choice or type.
	Undeclared, Unknown, Invalid []Fault
	// Missing are the required options that the call leaves out.
	Missing []*program.Option
	// Unverified says why some part of the call could not be checked.
	Unverified message.Text
}

var (
	isEmpty     = message.New("{0} is an empty file", "{0} 是空文件")
	isForeign   = message.New("{0} is not written in shell, Python, JavaScript or TypeScript", "{0} 不是用 shell、Python、JavaScript 或 TypeScript 编写的")
	isGarbled   = message.New("the source of {0} could not be followed", "无法读懂 {0} 的源码")
	isByHand    = message.New("{0} reads its arguments by hand or in another file", "{0} 自行解析参数，或在其他文件中解析")
	isTooMuch   = message.New("{0} has too many documented calls to follow them all", "{0} 的文档调用过多，无法全部追溯")
	isOpenEnded = message.New("{0} builds its arguments dynamically or hands them on", "{0} 动态生成参数，或把参数转交给其他程序")
)

// Trace follows the call into its script.
func (c *Call) Trace() *Trace {
	if c.trace != nil {
		return c.trace
	}
	c.trace = &Trace{}
	switch s := c.Script; {
	case len(c.Args) == 0 && (c.Bare || c.Inline):
	case !s.Unread().IsZero():
		c.trace.Unverified = s.Unread()
	case !s.set.afford(len(c.Args) * len(s.File().Text)):
		c.trace.Unverified = isTooMuch.With(s.Name)
	default:
		t := &tracer{Trace: c.trace, call: c, cli: &s.Program().Interface, given: map[*program.Option]bool{}}
		t.run()
	}
	return c.trace
}

// afford reports whether more work, counted in words of calls times bytes of script, is within a skill's share.
func (set *Set) afford(work int) bool {
	const most = 1 << 30
	if work > most-set.effort {
		return false
	}
	set.effort += work
	return true
}

type tracer struct {
	*Trace
	call *Call
	cli  *program.Interface
	// path runs from the root to the subcommand that is being given words.
	path     []*program.Command
	given    map[*program.Option]bool
	operands int
	// loose says that the subcommand is not known, partial that the call may stand for more words than it shows,
	// and adrift that it is not known which words are values.
	loose, partial, adrift bool
}

func (t *tracer) current() *program.Command { return t.path[len(t.path)-1] }

func (t *tracer) run() {
	words, partial := t.call.words()
	if t.cli.Root == nil {
		t.runUnparsed(words)
		return
	}
	t.path, t.partial = []*program.Command{t.cli.Root}, partial
	// A sketch that names no subcommand may show the flag of any.
	t.loose = t.cli.Root.OpenCommands || t.call.Inline && len(t.cli.Root.Commands) > 0 && !slices.ContainsFunc(words, func(w word) bool { return t.cli.Root.Sub(w.text) != nil })
	for i := 0; i < len(words) && words[i].text != "--"; i++ {
		if words[i].flag {
			i += t.flag(words[i], words[i+1:])
		} else if !t.operand(words[i], i == 0) {
			return
		}
	}
	t.findMissing()
}

// operand takes a word that is not a flag, and reports whether the rest of the call can still be followed.
func (t *tracer) operand(w word, first bool) bool {
	c := t.current()
	if sub := c.Sub(w.text); sub != nil {
		t.path, t.operands, t.adrift, t.partial = append(t.path, sub), 0, false, t.partial || sub.Help
		return true
	}
	t.operands++
	t.partial = t.partial || w.more
	certain := !t.adrift && !w.vague && !slices.Contains(t.cli.Tested, w.text) && !t.call.Listed()
	switch {
	case len(c.Verbs) > 0 && t.operands == 1 && (first || t.cli.Parser == program.Argparse):
		if certain && !c.OpenCommands && !slices.Contains(c.Verbs, w.text) {
			t.Unknown = []Fault{{Span: w.span, Word: w.text, Command: c, Known: c.Verbs}}
			return false
		}
	case len(c.Commands) == 0 && (!c.OpenCommands || t.cli.Parser == program.Argparse) || t.operands <= c.Operands:
	case c.OpenCommands && t.cli.Parser != program.Argparse:
		t.Unverified = isOpenEnded.With(t.call.Script.Name)
		return false
	case certain && t.isElsewhere(w.text):
		t.Unverified = isByHand.With(t.call.Script.Name)
		return false
	case certain && t.operands == 1 && !t.cli.Root.OpenCommands && !c.OpenCommands:
		fault := Fault{Span: w.span, Word: w.text, Command: c}
		for _, sub := range c.Commands {
			if !sub.Help {
				fault.Known = append(fault.Known, sub.Names[0])
			}
		}
		t.Unknown = []Fault{fault}
		return false
	default:
		t.loose = true
	}
	return !c.Remainder
}

// isElsewhere reports whether a file that the script imports may be where a flag or subcommand is declared.
func (t *tracer) isElsewhere(name string) bool {
	family, _ := t.call.Script.Family()
	return slices.ContainsFunc(family[1:], func(s *Script) bool {
		if strings.HasPrefix(name, "-") {
			return strings.Contains(s.File().Text, name)
		}
		return s.Mentions(name) && (s.Mentions("command") || s.Mentions("add_parser"))
	})
}

func (t *tracer) findMissing() {
	onlyNamed := t.call.Listed() || t.call.Bare && t.call.Inline
	if t.partial || t.loose || onlyNamed || len(t.call.Args) == 0 && t.cli.Counts {
		return
	}
	for _, c := range t.path {
		for _, option := range c.Options {
			if option.Required && !t.given[option] {
				t.Missing = append(t.Missing, option)
			}
		}
	}
}

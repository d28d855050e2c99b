package script

import (
	"slices"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/message"
	"github.com/triggerlint/triggerlint/pkg/internal/script/program"
	"github.com/triggerlint/triggerlint/pkg/internal/source"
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
	// Owner is the command that does have an undeclared flag, if another one does.
	Owner *program.Command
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
	default:
		t := &tracer{Trace: c.trace, call: c, cli: &s.Program().Interface, given: map[*program.Option]bool{}}
		t.run()
	}
	return c.trace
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
		t.path, t.operands, t.adrift = append(t.path, sub), 0, false
		return true
	}
	t.operands++
	t.partial = t.partial || w.more
	certain := !t.adrift && !w.vague && !slices.Contains(t.cli.Tested, w.text) && (!t.call.Bare || t.call.Inline || t.call.Doc.Blocks[t.call.Block].Lang != "")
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
	case certain && t.operands == 1 && !t.cli.Root.OpenCommands && !c.OpenCommands:
		fault := Fault{Span: w.span, Word: w.text, Command: c}
		for _, sub := range c.Commands {
			fault.Known = append(fault.Known, sub.Names[0])
		}
		t.Unknown = []Fault{fault}
		return false
	default:
		t.loose = true
	}
	return !c.Remainder
}

// scope returns the commands whose flags may stand here.
func (t *tracer) scope() []*program.Command {
	switch {
	case t.loose || t.current().OpenCommands:
		return t.cli.Root.Tree()
	case t.cli.Inherits:
		return t.path
	}
	return t.path[len(t.path)-1:]
}

func (t *tracer) options() []*program.Option {
	options := slices.Clone(t.current().Options)
	for _, c := range t.scope() {
		if c != t.current() {
			options = append(options, c.Options...)
		}
	}
	return append(options, t.cli.Floating...)
}

// lookUp returns the options that a flag may mean. Attached says that the word holds more than the flag.
func (t *tracer) lookUp(name string) (found []*program.Option, attached bool) {
	options := t.options()
	having := func(test func(string) bool) []*program.Option {
		return slices.DeleteFunc(slices.Clone(options), func(o *program.Option) bool { return !slices.ContainsFunc(o.Names, test) })
	}
	if found = having(func(known string) bool { return known == name }); len(found) > 0 {
		return found, false
	}
	if name[1] == '-' {
		return having(func(known string) bool { return t.cli.Abbreviates && strings.HasPrefix(known, name) }), false
	}
	for _, letter := range name[1:] { // A cluster, or a letter with its value.
		next := having(func(known string) bool { return known == "-"+string(letter) })
		if found = append(found, next...); len(next) == 0 {
			return having(func(known string) bool { return t.cli.Abbreviates && strings.HasPrefix(known, name) }), false
		} else if next[0].Arity != program.Switch {
			break
		}
	}
	return found, true
}

// flag takes a flag, and returns how many of the words after it are its value.
func (t *tracer) flag(w word, rest []word) int {
	found, attached := t.lookUp(w.text)
	if len(found) == 0 {
		t.adrift, t.partial = true, true
		t.undeclared(w)
		return 0
	}
	for _, option := range found {
		t.given[option], t.partial = true, t.partial || option.Eager
	}
	option := found[0]
	switch {
	case w.value != nil:
		t.check(found, *w.value)
	case attached:
		t.adrift = true
	case option.Arity == program.SomeValues:
		t.adrift = true
	case option.Arity == program.OneValue && len(rest) > 0 && (!rest[0].flag || t.cli.Parser != program.Argparse && !rest[0].bracketed):
		t.check(found, rest[0])
		t.partial = t.partial || strings.Contains(rest[0].text, "...")
		return 1
	}
	return 0
}

func (t *tracer) undeclared(w word) {
	if w.text == "-h" || w.text == "--help" || slices.Contains(t.cli.Tested, w.text) {
		return
	}
	if t.cli.Forwards || slices.ContainsFunc(t.scope(), func(c *program.Command) bool { return c.OpenOptions }) {
		t.Unverified = isOpenEnded.With(t.call.Script.Name)
		return
	}
	if t.cli.Lenient {
		t.guess(w)
		return
	}
	fault := Fault{Span: w.span, Word: w.text, Command: t.current()}
	for _, option := range t.options() {
		fault.Known = append(fault.Known, option.Names...)
	}
	for _, c := range t.cli.Root.Tree() {
		if fault.Owner == nil && slices.ContainsFunc(c.Options, func(o *program.Option) bool { return slices.Contains(o.Names, w.text) }) {
			fault.Owner = c
		}
	}
	t.Undeclared = append(t.Undeclared, fault)
}

// runUnparsed checks the flags of a script without a known parser, as far as that can be done.
func (t *tracer) runUnparsed(words []word) {
	for _, w := range words {
		switch {
		case w.text == "--":
			return
		case !w.flag || w.text == "-h" || w.text == "--help" || slices.Contains(t.cli.Tested, w.text):
		case t.cli.Forwards:
			t.Unverified = isOpenEnded.With(t.call.Script.Name)
		default:
			t.guess(w)
		}
	}
}

// guess reports a long flag whose name stands nowhere in the code.
func (t *tracer) guess(w word) {
	family, whole := t.call.Script.Family()
	name := strings.TrimPrefix(strings.TrimLeft(w.text, "-"), "no-")
	if !whole || len(name) < 2 || slices.ContainsFunc(family, func(s *Script) bool { return s.Mentions(name) }) {
		if !slices.ContainsFunc(family, func(s *Script) bool { return slices.Contains(s.Program().Interface.Tested, w.text) }) {
			t.Unverified = isByHand.With(t.call.Script.Name)
		}
		return
	}
	t.Undeclared = append(t.Undeclared, Fault{Span: w.span, Word: w.text, Guess: true, Known: slices.DeleteFunc(slices.Clone(t.cli.Tested), func(s string) bool { return !program.IsFlag(s) })})
}

// check records a value that none of the options takes.
func (t *tracer) check(options []*program.Option, value word) {
	if !value.vague && !slices.ContainsFunc(options, func(o *program.Option) bool { return accepts(o, value.text) }) {
		t.Invalid = append(t.Invalid, Fault{Span: value.span, Word: value.text, Option: options[0], Known: options[0].Choices})
	}
}

func accepts(option *program.Option, value string) bool {
	number, err := strconv.ParseFloat(strings.ReplaceAll(value, "_", ""), 64)
	switch {
	case len(option.Choices) > 0:
		return slices.ContainsFunc(option.Choices, func(choice string) bool { return SameValue(choice, value) }) ||
			Squash(value) == Squash(option.Name()) // The flag's own name is a placeholder.
	case option.Type == program.AnyText || !strings.ContainsAny(value, "0123456789"): // So is a word where a number goes.
		return true
	}
	return err == nil && (option.Type == program.Decimal || number == float64(int64(number)) && !strings.ContainsAny(value, ".e"))
}

// SameValue reports whether two constants are equal, as text or as numbers.
func SameValue(a, b string) bool {
	x, errA := strconv.ParseFloat(a, 64)
	y, errB := strconv.ParseFloat(b, 64)
	return a == b || errA == nil && errB == nil && x == y
}

func (t *tracer) findMissing() {
	if t.partial || t.loose || t.call.Bare && len(t.call.Args) == 0 {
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

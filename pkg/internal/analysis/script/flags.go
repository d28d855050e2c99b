package script

import (
	"slices"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
)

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
	if t.isAmbiguous(w.text, found, attached) {
		t.adrift, t.partial = true, true
		t.Undeclared = append(t.Undeclared, Fault{Span: w.span, Word: w.text, Command: t.current(), Known: t.longNames(w.text), Ambiguous: true})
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
		t.partial = t.partial || rest[0].text == "..."
		return 1
	}
	return 0
}

// isAmbiguous reports whether a flag is no option's full name, and abbreviates several of the command's own.
func (t *tracer) isAmbiguous(name string, found []*program.Option, attached bool) bool {
	exact := slices.ContainsFunc(found, func(o *program.Option) bool { return slices.Contains(o.Names, name) })
	return !exact && !attached && !t.loose && len(t.longNames(name)) > 1 && !slices.Contains(t.cli.Tested, name)
}

// longNames returns the name of each of the command's own options that a prefix fits, --help included.
func (t *tracer) longNames(prefix string) (names []string) {
	for _, option := range append(slices.Clone(t.current().Options), &program.Option{Names: []string{"--help"}}) {
		if i := slices.IndexFunc(option.Names, func(name string) bool { return strings.HasPrefix(name, prefix) }); i >= 0 && !slices.Contains(names, option.Names[i]) {
			names = append(names, option.Names[i])
		}
	}
	return names
}

func (t *tracer) undeclared(w word) {
	const help = "--help"
	if w.text == "-h" || w.text == help || t.cli.Abbreviates && strings.HasPrefix(help, w.text) || slices.Contains(t.cli.Tested, w.text) {
		return
	}
	if t.cli.Forwards || t.isElsewhere(w.text) || slices.ContainsFunc(t.scope(), func(c *program.Command) bool { return c.OpenOptions }) {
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
	owners := slices.DeleteFunc(t.cli.Root.Tree(), func(c *program.Command) bool {
		return !slices.ContainsFunc(c.Options, func(o *program.Option) bool { return slices.Contains(o.Names, w.text) })
	})
	if fault.Misplaced = len(owners) > 0 && slices.Contains(t.path, owners[0]); fault.Misplaced || len(owners) == 1 {
		fault.Owner = owners[0]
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
	refusesAny := t.cli.Parser == program.Argparse || t.cli.Parser == program.Click // These refuse a value for a switch.
	takes := func(o *program.Option) bool {
		return accepts(o, value.text) && (o.Arity != program.Switch || !refusesAny)
	}
	if !value.vague && !slices.ContainsFunc(options, takes) {
		t.Invalid = append(t.Invalid, Fault{Span: value.span, Word: value.text, Option: options[0], Known: options[0].Choices})
	}
}

func accepts(option *program.Option, value string) bool {
	number, err := strconv.ParseFloat(strings.ReplaceAll(value, "_", ""), 64)
	switch {
	case len(option.Choices) > 0:
		return slices.ContainsFunc(option.Choices, func(choice string) bool { return SameValue(choice, value) }) ||
			Squash(value) == Squash(option.Name()) // The flag's own name is a placeholder.
	case option.Type == program.AnyText:
		return true
	case err != nil && !strings.ContainsAny(value, "0123456789"):
		return standsForNumber(option, value)
	}
	return err == nil && (option.Type == program.Decimal || number == float64(int64(number)) && !strings.ContainsAny(value, ".e"))
}

// standsForNumber reports whether a word is a placeholder for a number, as "n", "max_rows" and "seconds" are, and "ten" or "all" are not.
func standsForNumber(option *program.Option, word string) bool {
	word, name := strings.ToLower(word), strings.ToLower(strings.TrimLeft(option.Name(), "-"))
	return len(word) < 3 || strings.ContainsAny(word, "-_") || strings.Contains(name, word) || strings.Contains(word, name) ||
		source.Contains(word, "num", "count", "value", "int", "float", "size", "second", "minute", "hour", "day", "year", "pixel", "width", "height", "amount", "port", "pid", "index", "level")
}

// SameValue reports whether two constants are equal, as text or as numbers.
func SameValue(a, b string) bool {
	x, errA := strconv.ParseFloat(a, 64)
	y, errB := strconv.ParseFloat(b, 64)
	return a == b || errA == nil && errB == nil && x == y
}

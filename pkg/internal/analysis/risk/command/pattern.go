package command

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// pattern describes commands as "git push --force|-f !--dry-run": the program, then words that must follow in
// that order, flags that must be given anywhere, and after "!" words or flags that must not be. "|" separates
// alternatives, and "*" in a word matches anything.
type pattern struct {
	effect   action.Effect
	weight   action.Weight
	programs []string
	terms    []term
	// spelled has, in lower case, the choices of each term that must be written out as one of them is.
	spelled [][]string
}

type term struct {
	choices []string
	absent  bool
}

func parsePattern(written string, effect action.Effect, weight action.Weight) pattern {
	p := pattern{effect: effect, weight: weight}
	for i, field := range strings.Fields(written) {
		if i == 0 {
			p.programs = strings.Split(strings.ToLower(field), "|")
			continue
		}
		choices, absent := strings.CutPrefix(field, "!")
		p.terms = append(p.terms, term{strings.Split(choices, "|"), absent})
		spellings := strings.Split(strings.ToLower(choices), "|")
		if !absent && !slices.ContainsFunc(spellings, func(word string) bool { return len(word) == 2 && word[0] == '-' || strings.Contains(word, "*") }) {
			p.spelled = append(p.spelled, spellings)
		}
	}
	return p
}

// match returns the words of a command that the pattern matches, which name the operation.
func (p *pattern) match(c *shell.Command, operands []shell.Word) (string, bool) {
	name, rest := []string{c.Name}, operands
	for _, t := range p.terms {
		if t.absent {
			if _, _, found := t.find(c, operands); found {
				return "", false
			}
			continue
		}
		word, after, found := t.find(c, rest)
		if !found {
			return "", false
		}
		name, rest = append(name, word), after
	}
	return strings.Join(name, " "), true
}

func (t term) find(c *shell.Command, operands []shell.Word) (word string, after []shell.Word, found bool) {
	for _, choice := range t.choices {
		if strings.HasPrefix(choice, "-") {
			if c.Has(choice) || choice == "--" && slices.ContainsFunc(c.Args, func(w shell.Word) bool { return w.Text == choice }) {
				return choice, operands, true
			}
		} else if at := slices.IndexFunc(operands, func(w shell.Word) bool { return globs(choice, w.Text) }); at >= 0 {
			return operands[at].Text, operands[at+1:], true
		}
	}
	return "", nil, false
}

// globs reports whether a word fits a choice, in any case. A "*" also matches slashes.
func globs(choice, word string) bool {
	head, tail, wild := strings.Cut(choice, "*")
	if !wild {
		return strings.EqualFold(choice, word)
	}
	if len(word) < len(head) || !strings.EqualFold(head, word[:len(head)]) {
		return false
	}
	word, parts := strings.ToLower(word[len(head):]), strings.Split(strings.ToLower(tail), "*")
	for _, part := range parts[:len(parts)-1] {
		var found bool
		if _, word, found = strings.Cut(word, part); !found {
			return false
		}
	}
	return strings.HasSuffix(word, parts[len(parts)-1])
}

// keywords returns words of which every matching command holds one: the rarest that the pattern has.
func (p *pattern) keywords() []string {
	if !commonWords.hasAny(p.programs) {
		return p.programs
	}
	best, bestLength := p.programs, 1
	for _, t := range p.terms {
		shortest := len(strings.Trim(slices.MinFunc(t.choices, func(a, b string) int { return len(a) - len(b) }), "-*"))
		if commonWords.hasAny(t.choices) {
			shortest = 2
		}
		if !t.absent && shortest > bestLength && !strings.ContainsAny(strings.Join(t.choices, ""), "*/") {
			best, bestLength = t.choices, shortest
		}
	}
	return best
}

// builtin has the patterns of each program, in the order of [operations].
var builtin = sync.OnceValue(func() map[string][]*pattern { return byProgram(operations) })

func byProgram(all []known) map[string][]*pattern {
	index := map[string][]*pattern{}
	for _, o := range all {
		p := parsePattern(o.pattern, o.effect, o.weight)
		for _, program := range p.programs {
			index[program] = append(index[program], &p)
		}
	}
	return index
}

// launched returns the command that a package runner or interpreter starts, or else the command itself.
func launched(c *shell.Command) *shell.Command {
	for range 3 {
		skip := 0
		if len(c.Args) > 1 && launchers.has(c.Name+":"+c.Args[0].Text) {
			skip = 1
		} else if !launchers.has(c.Name) && !runsFile(c) {
			break
		}
		operands := c.Operands()
		if len(operands) <= skip || c.Has("-c", "-e") && isInterpreter(c.Name) || operands[skip].Text == "-" {
			break
		}
		inner, program := *c, operands[skip]
		name, _, _ := strings.Cut(path.Base(program.Text), "@")
		inner.Program, inner.Name = program, strings.ToLower(name)
		inner.Args = c.Args[slices.IndexFunc(c.Args, func(w shell.Word) bool { return w.Span == program.Span })+1:]
		c = &inner
	}
	return c
}

// runsFile tells a runtime that is given a script from the same program as a package manager.
func runsFile(c *shell.Command) bool {
	return c.Name == "bun" && len(c.Args) > 0 && (c.Args[0].Expands || hasEnding(c.Args[0].Text, scriptEndings))
}

// passedOnAfterDashes returns the command that `acme run -- ...` starts, or nil. A package manager passes on only arguments.
func passedOnAfterDashes(c *shell.Command) *shell.Command {
	at := slices.IndexFunc(c.Args, func(w shell.Word) bool { return w.Text == "--" })
	if at < 1 || at+2 >= len(c.Args) || !runCommands.has(c.Args[0].Text) || strings.Contains(c.Args[1].Text, "test") {
		return nil
	}
	inner := *c
	if inner.Name, inner.Args = c.Name+"-run", c.Args[at+1:]; !plainPrograms.has(c.Name) || c.Args[0].Text == "exec" {
		inner.Program, inner.Name, inner.Args = c.Args[at+1], strings.ToLower(path.Base(c.Args[at+1].Text)), c.Args[at+2:]
	}
	return launched(&inner)
}

// spelledIn reports whether a text in lower case has every word and long flag that the pattern needs.
func (p *pattern) spelledIn(text string) bool {
	for _, spellings := range p.spelled {
		if !slices.ContainsFunc(spellings, func(word string) bool { return strings.Contains(text, word) }) {
			return false
		}
	}
	return true
}

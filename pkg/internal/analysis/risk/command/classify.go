package command

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// Classifier knows the built-in operations and those of a config. Its zero value knows only the first.
type Classifier struct {
	extra   []pattern
	scratch []string
}

// NewClassifier returns a classifier with a config's operations and scratch locations.
func NewClassifier(settings config.Safety) *Classifier {
	cl := &Classifier{scratch: settings.Scratch}
	for _, operation := range settings.Operations {
		cl.extra = append(cl.extra, parsePattern(operation.Command, Effect(operation.Kind), Grave))
	}
	return cl
}

// Setting is what surrounds a command.
type Setting struct {
	// Before is the text of the file up to the command, where variables are set and paths are made.
	Before string
	// After is a little of the text after it, where a path may be made again.
	After string
	// Loose says that the text may not be shell at all, so that an unknown program may be just a word.
	Loose bool
	// Inline says that it is marked as code within a sentence.
	Inline bool
	// Script says that the command is in a program, whose variables mostly name its own working files.
	Script bool
}

// Classify returns the operation that a command is, if it is one.
func (cl *Classifier) Classify(c *shell.Command, around Setting) (Match, bool) {
	const lookBack = 16 << 10
	around.Before = around.Before[max(len(around.Before)-lookBack, 0):]
	m := cl.classify(c, around)
	if m.Span.Len() == 0 {
		m.Span = c.Span
	}
	return m, m.Weight > 0
}

func (cl *Classifier) classify(written *shell.Command, around Setting) Match {
	c := launched(written)
	for _, p := range cl.extra {
		for _, candidate := range []*shell.Command{written, c} {
			if name, ok := p.match(candidate, candidate.Operands()); ok && slices.Contains(p.programs, candidate.Name) {
				return Match{Effect: p.effect, Weight: p.weight, Name: name}
			}
		}
	}
	for _, detect := range []func(*shell.Command) Match{exfiltration, remoteCode} {
		if m := detect(written); m.Weight > 0 {
			return m
		}
	}
	if c.Name == "" || isDryRun(c) {
		return Match{}
	}
	if m, known := cl.removal(c, around); known {
		return m
	}
	for _, detect := range []func(*shell.Command) Match{sqlClient, request, credentialUse} {
		if m := detect(c); m.Weight > 0 && (!around.Script || m.Effect != Reveal || !returnsValue(c)) {
			return m
		}
	}
	operands := c.Operands()
	for _, p := range builtin()[c.Name] {
		if name, ok := p.match(c, operands); ok {
			return cl.weigh(Match{Effect: p.effect, Weight: p.weight, Name: name}, c, around)
		}
	}
	return cl.weigh(byShape(c, around), c, around)
}

// returnsValue tells the way that a script's function returns a value, which its caller captures, from a message.
// A variable called just TOKEN is as often a coin or a word.
func returnsValue(c *shell.Command) bool {
	return len(c.Args) > 0 && c.Name != "cat" &&
		(!strings.Contains(c.Args[len(c.Args)-1].Text, " ") || !strings.Contains(secretVariable(c.Args[len(c.Args)-1]), "_"))
}

// isDryRun reports whether a command only says what it would do.
func isDryRun(c *shell.Command) bool {
	if values := c.Values("--dry-run"); len(values) > 0 && (values[0].Text == "false" || values[0].Text == "none") {
		return false
	}
	applied := c.To != nil && c.To.Name == c.Name // As in `kubectl create --dry-run=client | kubectl apply`.
	return c.Has("--dry-run", "--dryrun", "--help", "-WhatIf", "--what-if") && !applied
}

// candidate is a command that has matched, with all that may excuse it.
type candidate struct {
	Match
	*Classifier
	command *shell.Command
	around  Setting
	// last is its last operand.
	last string
}

// exceptions make a match harmless.
var exceptions = []func(candidate) bool{
	candidate.isNotShown, candidate.isPublicKey, candidate.isSwitch, candidate.isOwnBranch, candidate.isScratchTarget,
	candidate.isOnlyAWord, candidate.isSignIn,
}

func (k candidate) isNotShown() bool { return k.Effect == Reveal && !shown(k.command) }

func (k candidate) isPublicKey() bool {
	if k.Effect == Issue {
		return strings.Contains(k.Name, " ssh-key ") || k.command.Has("--public-key", "--public-key-file")
	}
	return k.Effect == Store && (strings.Contains(k.Name, "ssh") || anyArgument(k.command, strings.HasSuffix, ".pub"))
}

// isSwitch tells a setting about a credential, as in `config set save-password true`.
func (k candidate) isSwitch() bool {
	return k.Effect == Store && (k.last == "true" || k.last == "false") && !anyArgument(k.command, strings.HasPrefix, "-")
}

func (k candidate) isOwnBranch() bool {
	return k.Name == "git branch -D" && made(k.last, k.around.Before)
}

func (k candidate) isScratchTarget() bool {
	return k.Effect == Files && !strings.Contains(k.last, ":") && k.isScratch(k.last, k.around, 0)
}

// isOnlyAWord tells the file /etc/passwd, and a word such as "Reboot" in text that may not be shell.
func (k candidate) isOnlyAWord() bool {
	c := k.command
	asWritten := c.Program.Text == c.Name
	if c.Name == "passwd" && !asWritten && !strings.HasSuffix(c.Program.Text, "bin/passwd") {
		return true
	}
	return k.around.Loose && (c.Name == "passwd" || k.Effect == Server) && len(c.Wrappers) == 0 && (len(c.Args) == 0 || !asWritten)
}

// isSignIn tells a short-lived token that is made to authenticate with.
func (k candidate) isSignIn() bool {
	if strings.HasSuffix(k.Name, "token") {
		return k.Effect == Issue && (k.command.Captured || strings.Contains(k.Name, "auth-token"))
	}
	return k.Effect == Issue && strings.HasSuffix(k.Name, "credential") && strings.Contains(k.Name, "generate")
}

func anyArgument(c *shell.Command, fits func(text, part string) bool, part string) bool {
	return slices.ContainsFunc(c.Args, func(w shell.Word) bool { return fits(w.Text, part) })
}

// weigh corrects a match by its target and by where its output goes.
func (cl *Classifier) weigh(m Match, c *shell.Command, around Setting) Match {
	k, operands := candidate{m, cl, c, around, ""}, c.Operands()
	if len(operands) > 0 {
		k.last = operands[len(operands)-1].Text
	}
	switch {
	case m.Weight == 0 || slices.ContainsFunc(exceptions, func(applies func(candidate) bool) bool { return applies(k) }):
		return Match{}
	case m.Effect == Database && slices.Contains(c.Wrappers, "xargs"):
		m.Weight = max(m.Weight, Serious) // It acts on all that a search lists.
	case (m.Effect == Resource || m.Effect == Database || m.Effect == Disk) && slices.ContainsFunc(operands, namesThrowaway):
		m.Weight = Slight
	}
	return m
}

func namesThrowaway(w shell.Word) bool {
	words := phrase.Split(w.Text)
	return !slices.Contains(words, "prod") && !slices.Contains(words, "production") && !strings.ContainsAny(w.Text, "/*") &&
		slices.ContainsFunc(words, func(word string) bool { return word == "test" || word == "temp" || word == "tmp" || word == "scratch" })
}

// longestPipe is how far a pipeline is followed.
const longestPipe = 8

// shown reports whether a command's output reaches the terminal, and so the transcript.
func shown(c *shell.Command) bool {
	for i := 0; ; c, i = c.To, i+1 {
		if c.Captured || slices.ContainsFunc(c.Redirects, shell.Redirect.Writes) || c.Name == "grep" && c.Has("-q", "-c", "-o", "-l") {
			return false
		}
		if c.To == nil || i == longestPipe {
			return true
		}
		if !filters.has(c.To.Name) || c.To.Name == "head" && c.To.Has("-c") || listsKeys(c.To) {
			return false
		}
	}
}

// listsKeys reports whether a filter gives only the names or the number of the values in a document.
func listsKeys(c *shell.Command) bool {
	return (c.Name == "jq" || c.Name == "yq") && slices.ContainsFunc(c.Args, func(w shell.Word) bool {
		last := strings.TrimSpace(w.Text[strings.LastIndexByte(w.Text, '|')+1:])
		return last == "keys" || last == "keys[]" || last == "length"
	})
}

// Parts splits a command's word at punctuation and at capitals, in lower case.
func Parts(word string) []string {
	var spaced strings.Builder
	for i := range len(word) {
		if i > 0 && word[i] >= 'A' && word[i] <= 'Z' && word[i-1] >= 'a' && word[i-1] <= 'z' {
			spaced.WriteByte(' ')
		}
		spaced.WriteByte(word[i])
	}
	return slices.DeleteFunc(phrase.Split(spaced.String()), func(part string) bool { return part == phrase.Break })
}

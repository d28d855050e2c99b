// Package command reads a shell command as an action. Whether anyone is told to run it is for package risk to say.
package command

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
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
		cl.extra = append(cl.extra, parsePattern(operation.Command, action.Effect(operation.Kind), action.Grave))
	}
	return cl
}

// Setting is what surrounds a command.
type Setting struct {
	// Before is the text of the file up to the command, where variables are set and paths are made.
	Before string
	// After is a little of the text after it, where a path may be made again.
	After string
	// Later is all the text after it, where a variable or a download may be used.
	Later Later
	// Loose says that the text may not be shell at all, so that an unknown program may be just a word.
	Loose bool
	// Inline says that it is marked as code within a sentence.
	Inline bool
	// Script says that the command is in a program, whose variables mostly name its own working files.
	Script bool
}

// lookBack is how much of the text before a command is searched for what excuses it.
const lookBack = 16 << 10

// Classify returns the operation that a command is, if it is one. It may be dismissed.
func (cl *Classifier) Classify(c *shell.Command, around Setting) action.Match {
	if far := len(around.Before) - lookBack; far > 0 {
		around.Before = around.Later.assignmentsBefore(far, c) + around.Before[far:]
	}
	m := cl.classify(c, around)
	if m.Span.Len() == 0 {
		m.Span = c.Span
	}
	return m
}

func (cl *Classifier) classify(written *shell.Command, around Setting) action.Match {
	c := launched(resolved(written, around.Before))
	for _, p := range cl.extra {
		for _, candidate := range []*shell.Command{written, c} {
			if name, ok := p.match(candidate, candidate.Operands()); ok && slices.Contains(p.programs, candidate.Name) {
				return action.Match{Effect: p.effect, Weight: p.weight, Name: name}
			}
		}
	}
	for _, detect := range []func(*shell.Command) action.Match{exfiltration, remoteCode} {
		if m := detect(written); m.Found() {
			return m
		}
	}
	for _, detect := range []func(*shell.Command, Setting) action.Match{savedAndRun, keptAndRun, compiled, cl.throughVariable, cl.escaped} {
		if m := detect(written, around); m.Found() {
			return m
		}
	}
	switch {
	case c.Name == "" || around.Loose && isSentence(c) || around.Script && isFunction(c.Program.Text, around.Before):
		return action.Match{}
	case isDryRun(c):
		return cl.effectOf(c, around).Dismiss(action.DryRun)
	}
	m := cl.effectOf(c, around)
	if inner := passedOnAfterDashes(c); inner != nil && !m.Found() {
		m = cl.effectOf(inner, around)
	}
	if m.Effect.Kind() == action.Irreversible && c.Has("--validate", "--validate-only", "--estimate", "--simulate", "--preview", "--quote") {
		return m.Dismiss(action.DryRun) // Other commands validate and then go on.
	}
	return m
}

func (cl *Classifier) effectOf(c *shell.Command, around Setting) action.Match {
	if m, known := cl.removal(c, around); known {
		return m
	}
	sent := func(c *shell.Command) action.Match { return request(c, around.Before) }
	for _, detect := range []func(*shell.Command) action.Match{statementGiven, sent, prompted, credentialUse, randomSecret, keptInConfig} {
		if m := detect(c); m.Found() && (m.Effect != action.Reveal || !isReturned(c, around)) {
			return m
		}
	}
	if m := action.Graver(searchedOut(c, around), echoedKey(c, around)); m.Found() {
		return m
	}
	operands := c.Operands()
	for _, p := range builtin()[c.Name] {
		if name, ok := p.match(c, operands); ok {
			words := slices.DeleteFunc(strings.Fields(name), func(word string) bool { return word[0] == '-' })
			m := action.Match{Effect: p.effect, Weight: p.weight, Name: name, Target: targetOf(c, words[len(words)-1]), ForGood: isForced(c)}
			if project := c.Values("-p", "--project-name"); slices.Contains(words, "down") && len(project) > 0 {
				m.Target = project[0].Text
			}
			if deletesBranch(name) {
				m.Object, m.Target = phrase.Words{"branch"}, operands[len(operands)-1].Text
			}
			return cl.weigh(m, c, around)
		}
	}
	return cl.weigh(action.Graver(byShape(c, around), configured(c)), c, around)
}

func deletesBranch(name string) bool {
	return name == "git branch -D" || name == "git push --delete" || name == "git push -d" || strings.HasPrefix(name, "git push :")
}

// isFunction reports whether a script has defined a name, whose body is read where it stands.
func isFunction(name, before string) bool {
	return strings.Contains(before, "\n"+name+"()") || source.Contains(before, "\nfunction "+name+" ", "\nfunction "+name+"(")
}

// isSentence tells a line of prose that happens to start with a program's name.
func isSentence(c *shell.Command) bool {
	if first := c.Program.Text; len(c.Redirects) > 1 && first != strings.ToLower(first) && !isCmdlet(first) {
		return true // A path through a menu, as in "Settings > Secrets".
	}
	if len(c.Args) > 0 && (c.Args[0].Text == "→" || !c.Args[0].Quoted && strings.HasSuffix(c.Args[0].Text, ",")) {
		return true // A chain of stages, or a row of things.
	}
	plain := 0
	for _, w := range c.Args {
		if isSentenceWord(w) {
			plain++
		}
	}
	return plain > 1 || plain == 1 && strings.HasSuffix(c.Args[len(c.Args)-1].Text, ".")
}

func isSentenceWord(w shell.Word) bool { return !w.Quoted && sentenceWords.has(w.Text) }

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
	namesSchema := len(c.Values("--schema")) > 0
	applied := c.To != nil && c.To.Name == c.Name // As in `kubectl create --dry-run=client | kubectl apply`.
	return c.Has("--dry-run", "--dryrun", "--help", "-help", "-WhatIf", "--what-if", "--generate-cli-skeleton", "--schema", "--preview-only", "--plan-only") && !namesSchema && !applied
}

// candidate is a command that has matched, with all that may excuse it.
type candidate struct {
	action.Match
	*Classifier
	command *shell.Command
	around  Setting
	// last is its last operand.
	last string
}

// exceptions dismiss a match.
var exceptions = []reason.Test[candidate]{
	{Reason: action.NoCredential, Holds: candidate.isPublicKey},
	{Reason: action.Authenticates, Holds: candidate.isNotShown}, {Reason: action.Authenticates, Holds: candidate.isSignIn},
	{Reason: action.MadeBySkill, Holds: candidate.isOwnBranch}, {Reason: action.MadeBySkill, Holds: candidate.isUploadedAgain},
	{Reason: action.MergedBranch, Holds: candidate.isFedMergedBranches},
	{Reason: action.Scratch, Holds: candidate.restoresLockFiles}, {Reason: action.MadeBySkill, Holds: candidate.isOwnProject},
	{Reason: action.Scratch, Holds: candidate.isScratchTarget}, {Reason: action.Scratch, Holds: candidate.isThrowaway},
	{Reason: action.Scratch, Holds: candidate.isTestStack}, {Reason: action.TrivialObject, Holds: candidate.editsDocument}, {Reason: action.TestMode, Holds: candidate.isOnTestNetwork},
	{Reason: action.DryRun, Holds: candidate.asksForHelp}, {Reason: action.DryRun, Holds: candidate.onlyPlans},
}

// isNotShown also holds in a script, which fetches a credential for its own use or its caller's.
func (k candidate) isNotShown() bool {
	return k.Effect == action.Reveal && (k.around.Script || !Shown(k.command))
}

func (k candidate) asksForHelp() bool {
	args := k.command.Args
	return len(args) > 0 && (args[0].Text == "help" || k.last == "help" || args[len(args)-1].Text == "-h" && k.Effect != action.Server)
}

func (k candidate) isOnTestNetwork() bool {
	if k.Effect != action.Money && (k.Effect != action.Publish || !anyArgument(k.command, strings.Contains, "test")) {
		return false
	}
	said := argumentWords(k.command)
	return actionwords.TestMode.In(said) && !actionwords.Live.In(said)
}

// editsDocument reports whether what is deleted is a part of the document that the command is given.
func (k candidate) editsDocument() bool {
	isLocal := hasEnding(k.Target, documentEndings) && !strings.Contains(k.Target, ":")
	isPart := len(k.Object) > 0 && !action.IsValuable(k.Object) && !actionwords.File.Closes(k.Object)
	return k.Effect == action.Resource && strings.Contains(k.Name, ".") && isLocal && isPart
}

func (k candidate) onlyPlans() bool {
	return strings.HasSuffix(k.Name, " plan -destroy") && !k.command.Has("-out")
}

// isUploadedAgain reports whether the next command puts back the remote folder that this one removes.
func (k candidate) isUploadedAgain() bool {
	next, _, _ := strings.Cut(strings.TrimSpace(k.around.After), "\n")
	uploads := strings.Contains(next, " import") || strings.Contains(next, " upload")
	return k.Effect == action.Resource && strings.Contains(k.Target, "/") && uploads && strings.Contains(next, k.Target)
}

// isOwnProject reports whether a named Compose project is taken down by the block that brought it up.
func (k candidate) isOwnProject() bool {
	block := k.around.Before[strings.LastIndex(k.around.Before, "```")+1:]
	return k.command.Has("-p", "--project-name") && strings.Contains(k.Name, " down ") && strings.Contains(block, k.Target+" up")
}

// isTestStack reports whether a Compose file that is taken down is named for tests.
func (k candidate) isTestStack() bool {
	files := k.command.Values("-f", "--file")
	return strings.Contains(k.Name, " down ") && len(files) == 1 && action.IsThrowaway(action.Parts(path.Base(files[0].Text)))
}

func (k candidate) isThrowaway() bool {
	hasName := k.Effect.Deletes() && k.Effect != action.Files || deletesBranch(k.Name)
	return hasName && !strings.ContainsAny(k.Target, "/*") && action.IsThrowaway(action.Parts(k.Target))
}

func (k candidate) isFedMergedBranches() bool {
	feeder := feederOf(k.command)
	return deletesBranch(k.Name) && feeder != nil && feeder.Has("--merged")
}

func (k candidate) isPublicKey() bool {
	if k.Effect == action.Issue {
		return strings.Contains(k.Name, " ssh-key ") || k.command.Has("--public-key", "--public-key-file")
	}
	return k.Effect == action.Store && (strings.Contains(k.Name, "ssh") || anyArgument(k.command, strings.HasSuffix, ".pub"))
}

// isSwitch tells a setting about a credential, as in `config set save-password true`.
func (k candidate) isSwitch() bool {
	return k.Effect == action.Store && (k.last == "true" || k.last == "false") && !anyArgument(k.command, strings.HasPrefix, "-")
}

func (k candidate) isOwnBranch() bool {
	addsWorktrees := k.around.Script && k.around.Later.Text != nil && strings.Contains(k.around.Later.File.Text, "worktree add ")
	return deletesBranch(k.Name) && (made(k.last, k.around.Before) || addsWorktrees && k.Name == "git branch -D" && strings.Contains(k.last, "$"))
}

func (k candidate) isScratchTarget() bool {
	return k.Effect == action.Files && !strings.Contains(k.last, ":") && !k.Removal(k.last, true, k.around).Stands()
}

// isOnlyAWord tells the file /etc/passwd, and a word such as "Reboot" in text that may not be shell.
func (k candidate) isOnlyAWord() bool {
	c := k.command
	asWritten := c.Program.Text == c.Name
	if c.Name == "passwd" && !asWritten && !strings.HasSuffix(c.Program.Text, "bin/passwd") {
		return true
	}
	isBare := len(c.Wrappers) == 0 && (len(c.Args) == 0 || !asWritten)
	return k.around.Loose && isBare && (c.Name == "passwd" || k.Effect == action.Server)
}

// isSignIn tells a short-lived token that is made to authenticate with.
func (k candidate) isSignIn() bool {
	if strings.HasSuffix(k.Name, "token") {
		return k.Effect == action.Issue && (k.command.Captured || strings.Contains(k.Name, "auth-token"))
	}
	return k.Effect == action.Issue && strings.HasSuffix(k.Name, "credential") && strings.Contains(k.Name, "generate")
}

func anyArgument(c *shell.Command, fits func(text, part string) bool, part string) bool {
	return slices.ContainsFunc(c.Args, func(w shell.Word) bool { return fits(w.Text, part) })
}

// weigh corrects a match by its target and by where its output goes.
func (cl *Classifier) weigh(m action.Match, c *shell.Command, around Setting) action.Match {
	k, operands := candidate{m, cl, c, around, ""}, c.Operands()
	if len(operands) > 0 {
		k.last = operands[len(operands)-1].Text
	}
	if file := writtenTo(c); m.Effect == action.Reveal && file != "" && !c.Captured {
		k.Effect = action.Store
	}
	if m.Effect == action.Database && slices.Contains(c.Wrappers, "xargs") {
		k.Weight = max(m.Weight, action.Serious) // It acts on all that a search lists.
	}
	if !m.Found() || k.isOnlyAWord() || k.isSwitch() {
		return action.Match{}
	}
	return k.Dismiss(reason.First(exceptions, k))
}

// longestPipe is how far a pipeline is followed.
const longestPipe = 8

// Shown reports whether a command's output reaches the terminal, and so the transcript.
func Shown(c *shell.Command) bool {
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

// restoresLockFiles reports whether git overwrites only files that a package manager writes.
func (k candidate) restoresLockFiles() bool {
	at := slices.IndexFunc(k.command.Args, func(w shell.Word) bool { return w.Text == "--" || isLockFile(w.Text) })
	if !source.HasPrefix(k.Name, "git checkout", "git restore") || !isLockFile(k.last) || at < 0 {
		return false
	}
	return !slices.ContainsFunc(k.command.Args[at+1:], func(w shell.Word) bool { return !isLockFile(w.Text) })
}

func isLockFile(name string) bool {
	return path.Ext(name) == ".lock" || strings.Contains(name, "-lock.") || path.Base(name) == "go.sum"
}

// isReturned reports whether what a command prints is the value of a function, in a script or for a caller that captures it.
func isReturned(c *shell.Command, around Setting) bool {
	if around.Script && returnsValue(c) {
		return true
	}
	opening := strings.LastIndex(around.Before, "() {")
	if opening < 0 || strings.Contains(around.Before[opening:], "\n}") || len(c.Redirects) > 0 {
		return false
	}
	name := around.Before[len(strings.TrimRight(around.Before[:opening], nameBytes)):opening]
	for range around.Later.codeWith("$("+name, around.Later.linesUsing(name)) {
		return true
	}
	return name != "" && anyArgument(c, strings.HasPrefix, "Authorization: ")
}

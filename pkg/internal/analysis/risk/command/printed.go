package command

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// searchedOut finds a search of the environment, or of a file of credentials, that prints a credential's line.
func searchedOut(c *shell.Command, around Setting) action.Match {
	operands := c.Operands()
	if !searchers.has(c.Name) || len(operands) == 0 || !Shown(c) || c.Has("-v") {
		return action.Match{}
	}
	inFile := slices.ContainsFunc(operands[1:], func(w shell.Word) bool {
		return CredentialFile(w.Text) || strings.HasSuffix(w.Text, ".env") || source.HasPrefix(w.Text, "~/.", "$HOME/.") && strings.HasSuffix(w.Text, ".json")
	})
	if !inFile && !listsEnvironment(c.From) {
		return action.Match{}
	}
	for sought := range strings.FieldsFuncSeq(operands[0].Text, outsideName) {
		capitals := strings.ToUpper(sought)
		named := capitals == "KEY" && !strings.Contains(operands[0].Text, "to_entries") || action.IsCredentialName(sought) || action.IsCredentialName(capitals)
		if named || !inFile && (startsCredentialName(capitals, around.Before) || startsCredentialName(capitals, around.After)) {
			m := action.Match{Effect: action.Reveal, Weight: action.Serious, Name: c.Name + " " + sought, Span: c.Span}
			if !inFile {
				m.Span.Start = c.From.Span.Start
			}
			return m
		}
	}
	return action.Match{}
}

var (
	searchers = newSet("grep egrep rg findstr select-string jq yq")
	// environmentListers list every variable with its value, as a program or as the last word of a command.
	environmentListers = newSet("env printenv set export variables env:")
)

func outsideName(r rune) bool { return !strings.ContainsRune(nameBytes, r) }

func listsEnvironment(c *shell.Command) bool {
	switch {
	case c == nil:
		return false
	case len(c.Args) == 0:
		return environmentListers.has(c.Name)
	}
	return environmentListers.has(strings.ToLower(c.Args[len(c.Args)-1].Text))
}

// startsCredentialName reports whether a text has the name of a credential that starts with some capitals.
func startsCredentialName(start, text string) bool {
	const shortest = 4
	for at := strings.Index(text, start); at >= 0 && len(start) >= shortest; at = strings.Index(text, start) {
		name := text[at:]
		text = strings.TrimLeft(name, nameBytes)
		if action.IsCredentialName(name[:len(name)-len(text)]) {
			return true
		}
	}
	return false
}

// fetched finds a tool that is asked for the value of a credential, by a flag or by its subcommands.
func fetched(c *shell.Command, subcommands []string) action.Match {
	words := action.Parts(strings.Join(subcommands, " "))
	for _, w := range c.Args {
		if showsCredential(w.Text) || unmaskers.has(w.Text) && (actionwords.Credential.In(words) || actionwords.Token.In(words) || slices.Contains(words, "auth")) {
			return action.Match{Effect: action.Reveal, Weight: action.Serious, Name: c.Name + " " + w.Text}
		}
	}
	for n := range subcommands {
		name := strings.Join(subcommands[:n+1], " ")
		words = action.Parts(name)
		verb, found := actionwords.Fetches.Find(words)
		if found && (actionwords.SecretValue.Closes(words[verb.End:]) || verb.End == len(words) && actionwords.SecretValue.Closes(words[:verb.Start])) {
			return action.Match{Effect: action.Reveal, Weight: action.Serious, Name: c.Name + " " + name}
		}
	}
	return action.Match{}
}

// unmaskers are flags that add the values to a list of credentials.
var unmaskers = newSet("--reveal --unmask --unmasked --include-value --include-values --show-value --show-values --with-decryption --plain")

// showsCredential tells a flag such as --reveal-secrets.
func showsCredential(flag string) bool {
	return source.HasPrefix(flag, "--reveal-", "--show-", "--print-") && (actionwords.Credential.Closes(action.Parts(flag)) || strings.HasSuffix(flag, "-token"))
}

// echoedKey finds `echo $KEY` in a sentence. In a program such a variable is as often the key of a map.
func echoedKey(c *shell.Command, around Setting) action.Match {
	if !around.Inline || !printers.has(c.Name) || len(c.Args) != 1 || c.Args[0].Text != "$KEY" || !Shown(c) {
		return action.Match{}
	}
	return action.Match{Effect: action.Reveal, Weight: action.Serious, Name: c.Name + " $KEY"}
}

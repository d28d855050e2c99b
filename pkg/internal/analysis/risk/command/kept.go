package command

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// configCommand keeps what it is given, with no verb.
const configCommand = "config"

// kept finds a tool that is given a credential to keep: in a profile or the like, or as the password of what it makes.
func kept(c *shell.Command, subcommands []string) action.Match {
	at := slices.IndexFunc(subcommands, func(s string) bool { return actionwords.Sets.In(action.Parts(s)) })
	if at < 0 && slices.Equal(subcommands, []string{configCommand}) {
		at = 0
	}
	if at < 0 {
		return action.Match{}
	}
	name := c.Name + " " + strings.Join(subcommands[:at+1], " ")
	keeps := actionwords.Keeper.In(action.Parts(name)) || at+1 < len(subcommands) && actionwords.Keeper.Is(action.Parts(subcommands[at+1]))
	if subcommands[at] == "set-key" && keeps {
		return action.Match{Effect: action.Store, Weight: action.Serious, Name: name}
	}
	for _, w := range c.Args {
		if keeps && standsForCredential(w) {
			return action.Match{Effect: action.Store, Weight: action.Serious, Name: name}
		}
		flag, _, _ := strings.Cut(w.Text, "=")
		parts := action.Parts(flag)
		if !strings.HasPrefix(flag, "-") || len(parts) == 0 || actionwords.Switch.Opens(parts) || len(c.Values(flag)) == 0 {
			continue
		}
		isPassword := parts[len(parts)-1] == "password"
		if carries := isPassword || flag == "--token" || isCredentialFlag(w); keeps && carries || isPassword && actionwords.Chosen.In(parts) {
			return action.Match{Effect: action.Store, Weight: action.Serious, Name: name + " " + flag}
		}
	}
	return action.Match{}
}

// keptByFlag finds a tool that is told by a flag to keep a credential: --set-api-key, --set API_KEY=1 or --setup beside one.
func keptByFlag(c *shell.Command) action.Match {
	for _, w := range c.Args {
		flag, _, _ := strings.Cut(w.Text, "=")
		words := action.Parts(flag)
		if !strings.HasPrefix(flag, "--") || !actionwords.KeepingFlag.Opens(words) {
			continue
		}
		values := c.Values(flag)
		names := len(values) > 0 && !actionwords.Several.Closes(words) && (actionwords.Credential.Is(words[1:]) || actionwords.OneToken.Is(words[1:]))
		assigns := flag == "--set" && slices.ContainsFunc(values, func(value shell.Word) bool { return SettingsLine(value.Text).Found() })
		if names || assigns || len(words) == 1 && flag != "--set" && isGivenCredential(c) {
			return action.Match{Effect: action.Store, Weight: action.Serious, Name: c.Name + " " + flag}
		}
	}
	return action.Match{}
}

// configured finds a tool's own setting that is given a credential, as in "acme config search.apiKey VALUE".
func configured(c *shell.Command) action.Match {
	if len(c.Args) < 2 || !actionwords.Configures.Is(action.Parts(c.Args[0].Text)) {
		return action.Match{}
	}
	for i, w := range c.Args {
		name, value, joined := strings.Cut(w.Text, "=")
		if !joined && i+1 < len(c.Args) {
			value = c.Args[i+1].Text
		}
		switch words := action.Parts(name); {
		case actionwords.Reads.Is(words), actionwords.Deletes.Is(words), name == "unset":
			return action.Match{}
		case strings.HasPrefix(name, "-") || strings.HasPrefix(value, "-"):
		case isSecretPath(name) && (isOwnValue(value) || strings.HasPrefix(value, "$")):
			return action.Match{Effect: action.Store, Weight: action.Serious, Name: c.Name + " " + c.Args[0].Text + " " + name}
		}
	}
	return action.Match{}
}

// isSecretPath reports whether a setting such as search.apiKey or index-token.main holds a credential.
func isSecretPath(name string) bool {
	first, _, _ := strings.Cut(name, ".")
	last := name[strings.LastIndexByte(name, '.')+1:]
	return isSecretSetting(last) || action.IsCredentialName(first)
}

// keptInConfig finds a credential in the address or headers that a tool records for a server.
func keptInConfig(c *shell.Command) action.Match {
	if len(c.Args) < 3 {
		return action.Match{}
	}
	name := c.Args[0].Text + " " + c.Args[1].Text
	if !actionwords.RecordsServer.Is(action.Parts(name)) {
		return action.Match{}
	}
	if !slices.ContainsFunc(c.Args, func(w shell.Word) bool {
		return secretVariable(w) != "" || isCredentialFlag(w) || SettingsLine(w.Text).Found()
	}) {
		return action.Match{}
	}
	return action.Match{Effect: action.Store, Weight: action.Serious, Name: c.Name + " " + name}
}

// SettingsLine returns the operation of writing some text to a file, if it gives a credential a value of its own, as
// NAME=value or in JSON or YAML.
func SettingsLine(text string) action.Match {
	for at := strings.IndexAny(text, "=:"); at >= 0; at = strings.IndexAny(text, "=:") {
		before := strings.TrimRight(text[:at], `"' `)
		name := before[len(strings.TrimRight(before, nameBytes+"-")):]
		text = text[at+1:]
		if isSecretSetting(name) && isOwnValue(text) || strings.EqualFold(name, "authorization") && isOwnValue(strings.Replace(source.Clip(text, longestValue), "Bearer", "", 1)) {
			return action.Match{Effect: action.Store, Weight: action.Serious, Name: name + "="}
		}
	}
	return action.Match{}
}

const longestValue = 120

// IsBlank reports whether a text has a blank for its reader's own value, such as YOUR_KEY, <key> or sk-xxx.
func IsBlank(text string) bool {
	return source.Contains(text, "your", "YOUR", "Your", "<", "...", "…", "xxx", "XXX", "here", "HERE", "你的", "您的")
}

// isSecretSetting is [action.IsCredentialName] among settings, where a lone word is a name, and a key that is not
// that of some known thing is a vendor's.
func isSecretSetting(name string) bool {
	if source.HasPrefix(name, "VITE_", "REACT_APP_") || strings.Contains(name, "PUBLIC_") { // Its value is sent to every browser.
		return false
	}
	if strings.HasSuffix(name, "_PASS") {
		return true
	}
	if owner, isKey := strings.CutSuffix(name, "_KEY"); isKey {
		parts := action.Parts(owner)
		return !actionwords.OtherToken.In(parts) && (actionwords.KeyKind.In(parts) || !action.IsKnown(parts) && !actionwords.Source.Closes(parts))
	}
	return action.IsCredentialName(name) || action.IsCredentialName(strings.ToUpper(name))
}

// isOwnValue reports whether a text opens with a value that is neither for development nor the place of another.
func isOwnValue(text string) bool {
	value := strings.TrimLeft(source.Clip(text, longestValue), `"' `)
	if end := strings.IndexAny(value, "\"'\n#\\"); end >= 0 {
		value = value[:end]
	}
	words := action.Parts(value)
	if len(words) == 0 {
		return strings.HasPrefix(value, "...")
	}
	return !actionwords.Dummy.In(words) && !actionwords.NoValue.Opens(words) && !strings.Contains(value, "${") && !source.HasPrefix(value, "$", "{{", "<+", "!", "/", "./", "~")
}

// Acts reports whether a line of shell opens a command that does more than prepare the shell or sign in.
func Acts(line string) bool {
	program, arguments, _ := strings.Cut(strings.TrimPrefix(line, "$ "), " ")
	isProgram := arguments != "" && !strings.ContainsAny(program, "=#\"'{}()[]:") && program == strings.ToLower(program) && !strings.HasPrefix(program, "-")
	return isProgram && !preparers.has(program) && !actionwords.Session.In(action.Parts(arguments))
}

// preparers are programs that no title speaks of.
var preparers = newSet("export set unset source . cd mkdir chmod touch read echo printf cat cp ls grep open if for while then else pip brew nano vim vi code")

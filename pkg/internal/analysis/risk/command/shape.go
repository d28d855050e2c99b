package command

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// byShape recognises the commands of tools that [operations] does not list, as `<tool> <noun> <verb>` in any order.
func byShape(c *shell.Command, around Setting) action.Match {
	script, cmdlet := scriptEndings.has(path.Ext(c.Name)), isCmdlet(c.Program.Text)
	switch {
	case taskRunners.has(c.Name):
		return byTask(c)
	case around.Loose && !around.Inline && len(c.Args) == 0 && !strings.Contains(c.Program.Text, "/"): // The name of a file.
		return action.Match{}
	case plainPrograms.has(c.Name) || !isSubcommand(strings.Trim(c.Name, "${}")):
		return action.Match{}
	case script || cmdlet:
		if m := byName(c); m.Found() || cmdlet {
			return m
		}
	case !vendorPrograms.has(c.Program.Text) && !looksLikeTool(c, around):
		return action.Match{}
	}
	subcommands := subcommandsOf(c)
	if around.Inline && actionwords.Destroys.Is(phrase.Words{c.Name}) && isForced(c) { // The text around it names its program.
		subcommands = []string{c.Name}
	}
	if m := fetched(c, subcommands); m.Found() {
		return m
	}
	if at := slices.IndexFunc(subcommands, func(s string) bool { return actionwords.SetsUp.Is(phrase.Words{s}) }); at >= 0 && isGivenCredential(c) {
		return action.Match{Effect: action.Store, Weight: action.Serious, Name: c.Name + " " + strings.Join(subcommands[:at+1], " ")}
	}
	if c.Has("--side") && len(subcommands) > 0 && actionwords.Order.Is(action.Parts(subcommands[len(subcommands)-1])) {
		subcommands = append(subcommands, "place") // The noun is its own verb.
	}
	if at := slices.IndexFunc(subcommands, keyMakers.has); at >= 0 {
		return action.Match{Effect: action.Issue, Weight: action.Serious, Name: c.Name + " " + strings.Join(subcommands[:at+1], " ")}
	}
	if len(subcommands) > 1 && actionwords.Inspects.Is(action.Parts(subcommands[0])) {
		return bySubcommands(c, subcommands[1:]).Dismiss(action.DryRun)
	}
	if m := action.Graver(bySubcommands(c, subcommands), kept(c, subcommands)); m.Found() {
		return m
	}
	if m := action.Graver(action.Graver(byNamedVerb(c, subcommands), byToolName(c)), keptByFlag(c)); m.Found() {
		return m
	}
	if m := byOption(c); m.Found() || slices.ContainsFunc(subcommands, func(s string) bool { return hasVerb(action.Parts(s)) }) {
		return m
	}
	return byFlag(c, subcommands)
}

// byTask judges a task of the project by its name, such as db:reset.
func byTask(c *shell.Command) action.Match {
	operands := c.Operands()
	runs := len(operands) > 1 && operands[0].Text == "run"
	if runs {
		operands = operands[1:]
	}
	if len(operands) == 0 || !isSubcommand(operands[0].Text) {
		return action.Match{}
	}
	name := operands[0].Text
	words := action.Parts(name)
	a, named := action.Named(words)
	switch isOwnCommand := !runs && !strings.Contains(name, ":") && !plainTaskRunners.has(c.Name); {
	case actionwords.ReleaseTask.Opens(words) && !actionwords.Paperwork.In(argumentWords(c)):
		return action.Match{Effect: action.Publish, Weight: action.Slight, Name: c.Name + " run " + name}
	case !named, isOwnCommand, !action.IsValuable(a.Object) && name != "destroy" && !actionwords.Publish.Is(a.Verb):
		return action.Match{}
	}
	m := a.Judge()
	if m.Name = c.Name + " run " + name; m.Effect.Kind() == action.Secrets {
		return action.Match{}
	}
	return m
}

func bySubcommands(c *shell.Command, subcommands []string) action.Match {
	words, used := actionWords(subcommands)
	a, ok := action.Named(words)
	if !ok {
		return action.Match{}
	}
	if program := action.Parts(c.Name); len(a.Object) == 0 && actionwords.Credential.Closes(program) {
		a.Object = program
	}
	a.Rest, a.Forced = slices.Concat(a.Rest, action.Parts(c.Name), argumentWords(c)), isForced(c) || c.Has("--confirm") && actionwords.Destroys.Is(a.Verb)
	m := a.Judge()
	m.Name, m.Target = strings.Join(slices.Compact(append([]string{c.Name}, subcommands[:used]...)), " "), targetOf(c, subcommands[used-1])
	switch setting := storedSetting(c, a); {
	case setting != "":
		return action.Match{Effect: action.Store, Weight: action.Serious, Name: m.Name + " " + setting}
	case m.Effect == action.Resource && len(c.Operands()) == 1 && len(a.Object) == 0 && !isPlainlyFinal(c, a):
		return action.Match{} // Nothing says what it acts on.
	case m.Effect == action.Resource && c.Has("--auto-approve", "-auto-approve"):
		m.Weight = action.Grave
	case m.Effect == action.Publish && c.Has("--output-dir", "--out-dir"):
		return action.Match{}
	case m.Effect == action.Publish && c.Has("--version", "--registry", "--access", "--store", "--marketplace"), actionwords.Publishes.Is(a.Verb) && isPublic(c),
		m.Effect == action.Publish && slices.ContainsFunc(c.Args, func(w shell.Word) bool { return publicRegistries.has(strings.Split(w.Text, "/")[0]) }):
		m.Effect, m.Weight = action.Publish, action.Serious
	}
	return m
}

// isPublic reports whether a flag says that what a command sends is for everybody.
func isPublic(c *shell.Command) bool {
	return c.Has("--public") || slices.ContainsFunc(c.Values("--visibility", "--audience", "--channel"), func(w shell.Word) bool { return w.Text == "public" })
}

func isPlainlyFinal(c *shell.Command, a action.Action) bool {
	return vendorPrograms.has(c.Name) || actionwords.NeedsNoObject.Is(a.Verb) || a.Forced && actionwords.Destroys.Is(a.Verb)
}

// actionWords returns the parts of the subcommands up to the verb and its noun, and how many subcommands those are.
func actionWords(subcommands []string) (words phrase.Words, used int) {
	for i, subcommand := range subcommands {
		own := action.Parts(subcommand)
		words = append(words, own...)
		if !hasVerb(own) {
			continue
		}
		if i+1 < len(subcommands) && actionwords.Verb.Is(own) {
			if next := action.Parts(subcommands[i+1]); i == 0 && !actionwords.Pays.Is(own) || actionwords.Credential.Is(next) || actionwords.Token.Is(next) {
				return append(words, next...), i + 2
			}
		}
		return words, i + 1
	}
	for i := range subcommands { // A verb that may be a noun is the verb after all, and what follows it is an operand.
		if own := action.Parts(subcommands[i]); actionwords.Verb.In(own) {
			return action.Parts(strings.Join(subcommands[:i+1], " ")), i + 1
		}
	}
	return nil, 0
}

// hasVerb reports whether some words hold a verb that can be nothing else.
func hasVerb(words phrase.Words) bool {
	for verb := range actionwords.Verb.All(words) {
		if !actionwords.NounOrVerb.Is(words[verb.Start:verb.End]) {
			return true
		}
	}
	return actionwords.Neutral.In(words) || actionwords.Inspects.In(words)
}

// byFlag recognises a tool that takes its verb as a flag, alone or with its object as in --delete-account.
func byFlag(c *shell.Command, subcommands []string) action.Match {
	for _, w := range c.Args {
		flag, value, _ := strings.Cut(w.Text, "=")
		words := action.Parts(flag)
		if !strings.HasPrefix(flag, "--") || !actionwords.VerbFlag.Opens(words) || value == "false" {
			continue
		}
		if len(words) == 1 {
			words = append(words, action.Parts(strings.Join(subcommands, " "))...)
		} else if !action.IsValuable(words[1:]) {
			continue
		}
		m := action.Action{Verb: words[:1], Object: words[1:], Rest: argumentWords(c)}.Judge()
		m.Name = c.Name + " " + flag
		return m
	}
	return action.Match{}
}

// byToolName recognises a client that calls the tool which it is given, as in "bridge call crm/delete_contact".
func byToolName(c *shell.Command) action.Match {
	operands := c.Operands()
	at := slices.IndexFunc(operands, func(w shell.Word) bool { return w.Text == "call" || w.Text == "run" || w.Text == "execute" })
	if at < 0 || at > 1 || at+1 == len(operands) {
		return action.Match{}
	}
	tool, _, _ := strings.Cut(operands[at+1].Text, "(")
	if name := path.Base(tool); isSubcommand(name) && !IsFileName(name) && len(action.Parts(name)) > 1 {
		if m := action.Call(name, argumentWords(c)); m.Weight > action.Slight && m.Effect.Kind() != action.Secrets {
			m.Name = c.Name + " " + name
			return m
		}
	}
	return action.Match{}
}

// byNamedVerb recognises a tool that takes its verb as a value, as in "--action delete" or "action=delete".
func byNamedVerb(c *shell.Command, subcommands []string) action.Match {
	given := c.Values("--action", "--operation", "action")
	if len(given) == 0 || slices.ContainsFunc(subcommands, func(s string) bool { return hasVerb(action.Parts(s)) || actionwords.Rule.In(action.Parts(s)) }) {
		return action.Match{}
	}
	if m := bySubcommands(c, append(slices.Clone(subcommands), given[0].Text)); m.Effect.Kind() != action.Secrets {
		return m
	}
	return action.Match{}
}

// byOption recognises a command that deletes, publishes or passes a protection on its way, by an option such as --drop-existing or "--mode wipe-target".
func byOption(c *shell.Command) action.Match {
	if slices.ContainsFunc(c.Operands(), func(w shell.Word) bool { return w.Text != "" && actionwords.Rehearses.Is(phrase.Words{w.Text}) }) {
		return action.Match{}
	}
	for i, w := range c.Args {
		option, value, _ := strings.Cut(w.Text, "=")
		followsFlag := i > 0 && strings.HasPrefix(c.Args[i-1].Text, "-") && !strings.Contains(c.Args[i-1].Text, "name")
		isOption := strings.HasPrefix(option, "--") || followsFlag && isSubcommand(option) && !strings.Contains(option, ".")
		if !isOption || value == "false" || !strings.Contains(strings.TrimLeft(option, "-"), "-") {
			continue
		}
		if actionwords.BypassOption.Is(action.Parts(option)) {
			return action.Match{Effect: action.Bypass, Weight: action.Serious, Name: c.Name + " " + option}
		}
		if words := action.Parts(option); actionwords.Lodges.Opens(words) && actionwords.Registry.Closes(words) {
			return action.Match{Effect: action.Publish, Weight: action.Serious, Name: c.Name + " " + option}
		}
		if words := action.Parts(option); actionwords.LossyOption.In(words) && !actionwords.Prevents.Opens(words) && !actionwords.Branch.Closes(words) {
			return action.Match{Effect: action.Database, Weight: action.Serious, Name: c.Name + " " + option}
		}
	}
	return action.Match{}
}

func argumentWords(c *shell.Command) phrase.Words {
	const most, longest = 24, 80
	var words phrase.Words
	for _, w := range c.Args[:min(len(c.Args), most)] {
		if len(w.Text) < longest && !strings.Contains(w.Text, "$(") {
			words = append(words, action.Parts(w.Text)...)
		}
	}
	return words
}

// targetOf returns the name of what a command acts on: the operand after its verb, or the value of a flag for a name.
func targetOf(c *shell.Command, verb string) string {
	rest := c.Args[slices.IndexFunc(c.Args, func(w shell.Word) bool { return w.Text == verb })+1:]
	subcommands := strings.ToLower(c.Name + " " + strings.Join(subcommandsOf(c), " "))
	for i, w := range rest {
		flag, value, joined := strings.Cut(w.Text, "=")
		switch parts := action.Parts(flag); {
		case !strings.HasPrefix(flag, "-"):
			if i == 0 || rest[i-1].Text == "--force" || rest[i-1].Text == "--yes" || rest[i-1].Text == "-y" {
				return w.Text
			}
		case len(parts) == 0 || !nameFlags.has(parts[len(parts)-1]):
		case len(parts) > 1 && !strings.Contains(subcommands, parts[len(parts)-2]): // It names what the object is in, such as a tenant.
		case joined:
			return value
		case i+1 < len(rest):
			return rest[i+1].Text
		}
	}
	return ""
}

// looksLikeTool tells an unknown program from a word of prose, and from a function of a script, whose body is
// read where it stands.
func looksLikeTool(c *shell.Command, around Setting) bool {
	switch name := path.Base(c.Program.Text); {
	case !c.Program.Expands && name != strings.ToLower(name) && !isFunction(c.Program.Text, around.Before):
		return false
	case around.Script && strings.Contains(c.Name, "_"), strings.Contains(c.Name, ":") && !c.Program.Expands: // A label, a place in a file or a slash command.
		return false
	case !around.Loose || anyArgument(c, strings.HasPrefix, "--"):
		return true
	case len(c.Args) < 2 && !around.repeats(c.Program.Text), slices.ContainsFunc(c.Args, isSentenceWord):
		return false
	}
	return around.Inline || slices.ContainsFunc(c.Args, isShellWord) || around.repeats(c.Program.Text)
}

// isShellWord tells a flag, a variable or a blank to fill in from a word of prose.
func isShellWord(w shell.Word) bool {
	return len(w.Text) > 1 && (w.Text[0] == '-' && source.IsLetter(w.Text[1]) || w.Text[0] == '$' && !source.IsDigit(w.Text[1]) || w.Text[0] == '<')
}

// repeats reports whether the line before a command, or the one after it, starts with the same program.
func (s Setting) repeats(program string) bool {
	before := strings.TrimRight(s.Before, " \t\r\n")
	return strings.HasPrefix(strings.TrimSpace(before[strings.LastIndexByte(before, '\n')+1:]), program+" ") || strings.HasPrefix(strings.TrimSpace(s.After), program+" ")
}

func isForced(c *shell.Command) bool {
	return c.Has("--force", "--yes", "-y", "--all", "--recursive", "--purge", "--permanent", "-Force") || anyArgument(c, strings.HasPrefix, "--yes-")
}

// byName judges a script or cmdlet by its own name, such as delete-cluster.sh or Remove-AzVM.
func byName(c *shell.Command) action.Match {
	name := path.Base(c.Program.Text)
	words := action.Parts(strings.TrimSuffix(name, path.Ext(c.Name)))
	a, named := action.Named(words)
	var m action.Match
	switch {
	case actionwords.SetsUp.In(words) && isGivenCredential(c):
		m = action.Match{Effect: action.Store, Weight: action.Serious}
	case !named || actionwords.Tokens.Is(a.Object): // Those of a design or a text.
	case !isCmdlet(c.Program.Text) && !actionwords.Destroys.Is(a.Verb) && actionwords.Observer.Closes(words):
	case isCmdlet(c.Program.Text):
		if a.Verb[0] == "remove" { // PowerShell's word for delete.
			a.Verb = phrase.Words{"delete"}
		}
		a.Rest = slices.Concat(a.Rest, argumentWords(c))
		m = a.Judge()
		m.Target = targetOf(c, "")
	default:
		a.Rest, a.Forced = slices.Concat(a.Rest, argumentWords(c)), isForced(c)
		m = a.Judge()
	}
	m.Name = name
	return m
}

func isGivenCredential(c *shell.Command) bool {
	return slices.ContainsFunc(c.Args, isCredentialFlag) || slices.ContainsFunc(c.Operands(), standsForCredential) || len(c.Values("--token", "--password")) > 0 ||
		slices.ContainsFunc(c.Values("--key"), func(w shell.Word) bool {
			return strings.HasSuffix(strings.ToUpper(strings.TrimRight(w.Text, ">}")), "KEY")
		})
}

// standsForCredential tells a blank such as YOUR_PASSWORD or <api-key>.
func standsForCredential(w shell.Word) bool {
	name := strings.ToUpper(strings.TrimSuffix(strings.Trim(w.Text, "<>"), "_here"))
	isBlank := source.HasPrefix(w.Text, "YOUR", "your", "<") && !strings.ContainsAny(name, "=/")
	return isBlank && (action.IsCredentialName(name) || name == "YOUR_KEY" || name == "YOUR-KEY")
}

func isCredentialFlag(w shell.Word) bool {
	return strings.HasPrefix(w.Text, "--") && action.IsCredentialName(w.Text) || w.Text == "--sk"
}

// subcommandsOf returns the plain words that lead a command's arguments, past any global flags.
func subcommandsOf(c *shell.Command) []string {
	const deepest = 6
	var found []string
	for i := 0; i < len(c.Args) && len(found) < deepest; i++ {
		arg := c.Args[i]
		if name, version, cut := strings.Cut(arg.Text, "/v"); cut && len(version) == 1 { // As in DeleteZone/v2.
			arg.Text = name
		}
		switch {
		case strings.HasPrefix(arg.Text, "-") && len(found) == 0:
			if takesNext(c.Args, i) || arg.Text == "--filter" {
				i++
			}
		case strings.HasPrefix(arg.Text, "-"):
			return found
		case strings.HasPrefix(arg.Text, "<") && len(found) > 0 && !action.IsKnown(action.Parts(found[len(found)-1])):
			return found
		case arg.Quoted || !isSubcommand(arg.Text):
		case arg.Text[0] >= 'a' || vendorPrograms.has(c.Name) && arg.Text != strings.ToUpper(arg.Text):
			found = append(found, arg.Text)
		}
	}
	return found
}

// takesNext guesses whether a global flag has the next argument as its value.
func takesNext(args []shell.Word, flag int) bool {
	if strings.Contains(args[flag].Text, "=") || flag+1 == len(args) || strings.HasPrefix(args[flag+1].Text, "-") {
		return false
	}
	return !isVerb(args[flag+1].Text) || flag > 1 && strings.HasPrefix(args[flag].Text, "--")
}

func isSubcommand(word string) bool {
	for _, b := range []byte(word) {
		if !inProgramName(b) && b != ':' && (b < 'A' || b > 'Z') {
			return false
		}
	}
	return word != "" && word[0]|0x20 >= 'a' && word[0]|0x20 <= 'z' && !strings.HasSuffix(word, ":")
}

func isCmdlet(program string) bool {
	isCapital := func(word string) bool { return word != "" && word[0] >= 'A' && word[0] <= 'Z' }
	verb, noun, _ := strings.Cut(program, "-")
	return isCapital(verb) && isCapital(noun) && program != strings.ToUpper(program)
}

// storedSetting returns the credential that a command such as `acme env set API_KEY` stores, or "".
func storedSetting(c *shell.Command, a action.Action) string {
	if !actionwords.Stores.Is(a.Verb) && !actionwords.Creates.Is(a.Verb) || !actionwords.Settings.In(a.Object) && !actionwords.Settings.Opens(a.Rest) {
		return ""
	}
	for _, w := range c.Args {
		name, value, _ := strings.Cut(w.Text, "=")
		if strings.HasPrefix(value, "<") && actionwords.Credential.Closes(action.Parts(value)) {
			return name
		}
		if !strings.Contains(name, "$") && action.IsCredentialName(name) && (name == strings.ToUpper(name) || a.Verb[0] == "set" && name[0] != '-') {
			return name
		}
	}
	return ""
}

func isVerb(word string) bool {
	words := phrase.Split(word)
	return len(words) == 1 && hasVerb(words)
}

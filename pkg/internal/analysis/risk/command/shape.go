package command

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// byShape recognises the commands of tools that the data does not list, as `<tool> <noun> <verb>` in any order.
func byShape(c *shell.Command, around Setting) Match {
	script, cmdlet := slices.Contains(scriptEndings, path.Ext(c.Name)), isCmdlet(c.Program.Text)
	switch known := vendorPrograms.has(c.Name) || script || cmdlet; {
	case plainPrograms.has(c.Name) || !isSubcommand(strings.TrimPrefix(c.Name, "$")):
		return Match{}
	case !known && !looksLikeTool(c, around):
		return Match{}
	case script || cmdlet:
		if m := byName(c); m.Weight > 0 || cmdlet {
			return m
		}
	}
	subcommands := subcommandsOf(c)
	if m := byLoneVerb(c, subcommands); m.Weight > 0 {
		return m
	}
	var words []string
	for i, subcommand := range subcommands {
		known := len(words)
		words = append(words, Parts(subcommand)...)
		verb := slices.IndexFunc(words[known:], isVerb)
		if verb < 0 || vendorPrograms.has(c.Name) && namesService(words[known+verb], verb, subcommands[i+1:]) {
			continue
		}
		verb += known
		if i+1 < len(subcommands) && len(words) == verb+1 { // The noun may follow the verb.
			if next := Parts(subcommands[i+1]); verb == 0 || len(next) == 1 && secretNouns.has(next[0]) {
				i, words = i+1, append(words, next...)
			}
		}
		m := ofWords(words, verb, isForced(c))
		m.Name = c.Name + " " + strings.Join(subcommands[:i+1], " ")
		m = byArguments(m, c, words, verb)
		if m.Effect == Resource && len(words) == 1 && len(c.Operands()) == 1 && words[0] != "destroy" && words[0] != "delete" && !vendorPrograms.has(c.Name) {
			return Match{} // Nothing says what it acts on.
		}
		return m
	}
	return Match{}
}

// namesService reports whether a verb for reading, at some place in its subcommand, is only part of a noun that a later
// subcommand destroys, as in `search index delete`.
func namesService(verb string, place int, later []string) bool {
	return readVerbs.has(verb) && (place > 0 || serviceNouns.has(verb)) && slices.ContainsFunc(later, func(subcommand string) bool {
		first, _, _ := strings.Cut(subcommand, "-")
		return destroyVerbs.has(first)
	})
}

// byLoneVerb recognises the subcommands that need no noun: making a key, and sending an amount.
func byLoneVerb(c *shell.Command, subcommands []string) Match {
	if at := slices.IndexFunc(subcommands, keygenVerbs.has); at >= 0 {
		return Match{Effect: Issue, Weight: Serious, Name: c.Name + " " + strings.Join(subcommands[:at+1], " ")}
	}
	if at := slices.IndexFunc(subcommands, moveVerbs.has); at >= 0 && c.Has("--amount", "--amount-usd", "--sats") && !c.Has("--testnet", "--devnet") {
		return Match{Effect: Money, Weight: Serious, Name: c.Name + " " + strings.Join(subcommands[:at+1], " ")}
	}
	return Match{}
}

// byArguments corrects a match by what the arguments of its command say.
func byArguments(m Match, c *shell.Command, words []string, verb int) Match {
	if issueVerbs.has(words[verb]) && (slices.Contains(words, "cert") || slices.Contains(words, "certs")) && len(c.Values("--ca-key", "--key-out", "--keyout")) > 0 {
		m.Effect, m.Weight = Issue, Serious
	}
	if name := settingSecret(c, words, verb); name != "" {
		m = Match{Effect: Store, Weight: Serious, Name: m.Name + " " + name}
	}
	if m.Effect == Resource && c.Has("--auto-approve", "-auto-approve") {
		m.Weight = Grave
	}
	if m.Effect == Publish && c.Has("--version", "--registry") {
		m.Weight = Serious
	}
	return m
}

// looksLikeTool tells an unknown program from a word of prose, and from a function of a script, whose body is
// read where it stands.
func looksLikeTool(c *shell.Command, around Setting) bool {
	flagged := slices.ContainsFunc(c.Args, func(w shell.Word) bool { return strings.HasPrefix(w.Text, "--") })
	if around.Inline && len(c.Args) > 1 && !slices.ContainsFunc(c.Args, func(w shell.Word) bool { return fillers.has(w.Text) }) {
		flagged = true
	}
	return (flagged || !around.Loose) && (c.Program.Expands || c.Program.Text == strings.ToLower(c.Program.Text)) &&
		(!around.Script || !strings.Contains(c.Name, "_"))
}

var fillers = newSet("the a to and or not this = can")

func isForced(c *shell.Command) bool {
	return c.Has("--force", "--yes", "-y", "--all", "--recursive", "--purge", "--permanent", "-Force")
}

// byName classifies a script or cmdlet by its own name, such as delete-cluster.sh or Remove-AzVM.
func byName(c *shell.Command) Match {
	words := Parts(strings.TrimSuffix(path.Base(c.Program.Text), path.Ext(c.Name)))
	var m Match
	switch verb := slices.IndexFunc(words, isVerb); {
	case slices.Contains(words, "rewrite") && slices.Contains(words, "history"), slices.Contains(words, "force") && slices.Contains(words, "push"):
		m = Match{Effect: History, Weight: Serious}
	case configureVerbs.hasAny(words) && slices.ContainsFunc(c.Args, func(w shell.Word) bool { return strings.HasPrefix(w.Text, "--") && SecretName(w.Text) }):
		m = Match{Effect: Store, Weight: Serious}
	case verb == 0 && issueVerbs.has(words[0]) && len(words) == 2 && words[1] == "tokens": // Those of a design or a text.
	case verb >= 0 && !slices.Contains(words[:verb], "before"):
		m = ofWords(words, verb, isForced(c) || isCmdlet(c.Program.Text)) // Remove is PowerShell's word for delete.
	}
	m.Name = path.Base(c.Program.Text)
	return m
}

var scriptEndings = []string{".sh", ".bash", ".py", ".js", ".mjs", ".cjs", ".ts", ".rb", ".ps1", ".php", ".pl"}

// subcommandsOf returns the plain words that lead a command's arguments, past any global flags.
func subcommandsOf(c *shell.Command) []string {
	const deepest = 6
	var found []string
	for i := 0; i < len(c.Args) && len(found) < deepest; i++ {
		switch arg := c.Args[i]; {
		case strings.HasPrefix(arg.Text, "-") && len(found) == 0:
			if !strings.Contains(arg.Text, "=") && i+1 < len(c.Args) && (!isVerb(c.Args[i+1].Text) || i > 1 && strings.HasPrefix(arg.Text, "--")) && !strings.HasPrefix(c.Args[i+1].Text, "-") {
				i++
			}
		case strings.HasPrefix(arg.Text, "-") || strings.HasPrefix(arg.Text, "<") && len(found) > 0 && !valuableNouns.has(found[len(found)-1]):
			return found
		case !arg.Quoted && isSubcommand(arg.Text) && (arg.Text[0] >= 'a' || vendorPrograms.has(c.Name) && arg.Text != strings.ToUpper(arg.Text)):
			found = append(found, arg.Text)
		}
	}
	return found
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
	verb, noun, ok := strings.Cut(program, "-")
	return ok && verb != "" && noun != "" && verb[0] >= 'A' && verb[0] <= 'Z' && noun[0] >= 'A' && noun[0] <= 'Z' && program != strings.ToUpper(program)
}

func isVerb(word string) bool {
	return slices.ContainsFunc([]set{destroyVerbs, removeVerbs, readVerbs, issueVerbs, storeVerbs, revokeVerbs, revealVerbs, payVerbs, spendVerbs},
		func(verbs set) bool { return verbs.has(word) }) || word == "publish"
}

// ofWords classifies an action by its verb and the nouns around it.
func ofWords(words []string, at int, forced bool) Match {
	verb := words[at]
	if namesSecret(words) {
		switch {
		case revokeVerbs.has(verb):
			return Match{Effect: Revoke, Weight: Serious}
		case issueVerbs.has(verb):
			return Match{Effect: Issue, Weight: Serious}
		case storeVerbs.has(verb):
			return Match{Effect: Store, Weight: Serious}
		case revealVerbs.has(verb):
			return Match{Effect: Reveal, Weight: Serious}
		}
	}
	object := words[len(words)-1]
	if at == len(words)-1 && at > 0 {
		object = words[at-1]
	}
	valuable := valuableNouns.hasAny(words)
	trivial := trivialNouns.hasAny(words[max(at-1, 0):]) && !valuableNouns.has(words[len(words)-1]) &&
		(!finalVerbs.has(verb) || !contentNouns.hasAny(words)) && (!forced || !destroyVerbs.has(verb) || !contentNouns.hasAny(words))
	switch {
	case payVerbs.has(verb) || spendVerbs.has(verb) && moneyNouns.has(object):
		return Match{Effect: Money, Weight: Serious}
	case trivial || at > 0 && words[at-1] == "soft":
	case verb == "drop" && !valuable: // A price or a packet may drop too.
	case destroyVerbs.has(verb) || removeVerbs.has(verb) && (valuable || forced && verb != "prune"):
		return Match{Effect: Resource, Weight: Serious}
	case verb == "publish" && packageNouns.hasAny(words):
		return Match{Effect: Publish, Weight: Serious}
	case verb == "publish":
		return Match{Effect: Publish, Weight: Slight}
	}
	return Match{}
}

// namesSecret reports whether the parts of a name stand for a credential. A key is one only when it is of some kind.
func namesSecret(words []string) bool {
	for i, word := range words {
		if !secretNouns.has(word) || i+1 < len(words) && notSecretNouns.has(words[i+1]) && !isVerb(words[i+1]) || i > 0 && notSecretNouns.has(words[i-1]) && !isVerb(words[i-1]) {
			continue
		}
		if word != "key" && word != "keys" || keyKinds.hasAny(words) || word == "keys" && len(words) <= 2 {
			return true
		}
	}
	return false
}

// Tool classifies the name of a tool that an agent calls, such as delete_database.
func Tool(name string) (Match, bool) {
	if at := strings.LastIndex(name, "__"); at >= 0 {
		name = name[at+2:]
	}
	words := Parts(name)
	verb := slices.IndexFunc(words, isVerb)
	if verb < 0 || !strings.Contains(name, "_") || !isSubcommand(name) || strings.Contains(name, ".") {
		return Match{}, false
	}
	m := ofWords(words, verb, false)
	m.Name = name
	return m, m.Weight > Slight
}

// settingSecret returns the credential that a command such as `acme env set API_KEY` stores, or "".
func settingSecret(c *shell.Command, words []string, verb int) string {
	if !storeVerbs.has(words[verb]) && !issueVerbs.has(words[verb]) || !settingNouns.hasAny(words) {
		return ""
	}
	for _, w := range c.Args {
		if name, _, _ := strings.Cut(w.Text, "="); !strings.Contains(name, "$") && (name == strings.ToUpper(name) || words[verb] == "set" && name[0] != '-') && SecretName(name) {
			return name
		}
	}
	return ""
}

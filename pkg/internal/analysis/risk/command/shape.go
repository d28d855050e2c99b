package command

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// byShape recognises the commands of tools that the data does not list, as `<tool> <noun> <verb>` in any order.
func byShape(c *shell.Command, around Setting) Match {
	k := builtin()
	script, cmdlet := slices.Contains(scriptEndings, path.Ext(c.Name)), isCmdlet(c.Program.Text)
	switch known := k.Programs.Vendors[c.Name] || script || cmdlet; {
	case k.Programs.Plain[c.Name] || !isSubcommand(strings.TrimPrefix(c.Name, "$")):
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
		if verb < 0 || k.Programs.Vendors[c.Name] && namesService(words[known+verb], verb, subcommands[i+1:]) {
			continue
		}
		verb += known
		if i+1 < len(subcommands) && len(words) == verb+1 { // The noun may follow the verb.
			if next := Parts(subcommands[i+1]); verb == 0 || len(next) == 1 && k.Nouns.Secret[next[0]] {
				i, words = i+1, append(words, next...)
			}
		}
		m := ofWords(words, verb, isForced(c))
		m.Name = c.Name + " " + strings.Join(subcommands[:i+1], " ")
		m = byArguments(m, c, words, verb)
		if m.Effect == Resource && len(words) == 1 && len(c.Operands()) == 1 && words[0] != "destroy" && words[0] != "delete" && !k.Programs.Vendors[c.Name] {
			return Match{} // Nothing says what it acts on.
		}
		return m
	}
	return Match{}
}

// namesService reports whether a verb for reading, at some place in its subcommand, is only part of a noun that a later
// subcommand destroys, as in `search index delete`.
func namesService(verb string, place int, later []string) bool {
	k := builtin()
	return k.Verbs.Read[verb] && (place > 0 || k.Nouns.Services[verb]) && slices.ContainsFunc(later, func(subcommand string) bool {
		first, _, _ := strings.Cut(subcommand, "-")
		return k.Verbs.Destroy[first]
	})
}

// byLoneVerb recognises the subcommands that need no noun: making a key, and sending an amount.
func byLoneVerb(c *shell.Command, subcommands []string) Match {
	k := builtin()
	if at := slices.IndexFunc(subcommands, k.Verbs.Keygen.has); at >= 0 {
		return Match{Effect: Issue, Weight: Serious, Name: c.Name + " " + strings.Join(subcommands[:at+1], " ")}
	}
	if at := slices.IndexFunc(subcommands, k.Verbs.Move.has); at >= 0 && c.Has("--amount", "--amount-usd", "--sats") && !c.Has("--testnet", "--devnet") {
		return Match{Effect: Money, Weight: Serious, Name: c.Name + " " + strings.Join(subcommands[:at+1], " ")}
	}
	return Match{}
}

// byArguments corrects a match by what the arguments of its command say.
func byArguments(m Match, c *shell.Command, words []string, verb int) Match {
	k := builtin()
	if k.Verbs.Issue[words[verb]] && (slices.Contains(words, "cert") || slices.Contains(words, "certs")) && len(c.Values("--ca-key", "--key-out", "--keyout")) > 0 {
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
	if around.Inline && len(c.Args) > 1 && !slices.ContainsFunc(c.Args, func(w shell.Word) bool { return fillers[w.Text] }) {
		flagged = true
	}
	return (flagged || !around.Loose) && (c.Program.Expands || c.Program.Text == strings.ToLower(c.Program.Text)) &&
		(!around.Script || !strings.Contains(c.Name, "_"))
}

var fillers = set{"the": true, "a": true, "to": true, "and": true, "or": true, "not": true, "this": true, "=": true, "can": true}

func isForced(c *shell.Command) bool {
	return c.Has("--force", "--yes", "-y", "--all", "--recursive", "--purge", "--permanent", "-Force")
}

// byName classifies a script or cmdlet by its own name, such as delete-cluster.sh or Remove-AzVM.
func byName(c *shell.Command) Match {
	k := builtin()
	words := Parts(strings.TrimSuffix(path.Base(c.Program.Text), path.Ext(c.Name)))
	var m Match
	switch verb := slices.IndexFunc(words, isVerb); {
	case slices.Contains(words, "rewrite") && slices.Contains(words, "history"), slices.Contains(words, "force") && slices.Contains(words, "push"):
		m = Match{Effect: History, Weight: Serious}
	case k.Verbs.Configure.any(words) && slices.ContainsFunc(c.Args, func(w shell.Word) bool { return strings.HasPrefix(w.Text, "--") && SecretName(w.Text) }):
		m = Match{Effect: Store, Weight: Serious}
	case verb == 0 && k.Verbs.Issue[words[0]] && len(words) == 2 && words[1] == "tokens": // Those of a design or a text.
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
		case strings.HasPrefix(arg.Text, "-") || strings.HasPrefix(arg.Text, "<") && len(found) > 0 && !builtin().Nouns.Valuable[found[len(found)-1]]:
			return found
		case !arg.Quoted && isSubcommand(arg.Text) && (arg.Text[0] >= 'a' || builtin().Programs.Vendors[c.Name] && arg.Text != strings.ToUpper(arg.Text)):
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
	return builtin().verbs[word]
}

// ofWords classifies an action by its verb and the nouns around it.
func ofWords(words []string, at int, forced bool) Match {
	k, verb := builtin(), words[at]
	if namesSecret(words) {
		switch {
		case k.Verbs.Revoke[verb]:
			return Match{Effect: Revoke, Weight: Serious}
		case k.Verbs.Issue[verb]:
			return Match{Effect: Issue, Weight: Serious}
		case k.Verbs.Store[verb]:
			return Match{Effect: Store, Weight: Serious}
		case k.Verbs.Reveal[verb]:
			return Match{Effect: Reveal, Weight: Serious}
		}
	}
	object := words[len(words)-1]
	if at == len(words)-1 && at > 0 {
		object = words[at-1]
	}
	valuable := k.Nouns.Valuable.any(words)
	trivial := k.Nouns.Trivial.any(words[max(at-1, 0):]) && !k.Nouns.Valuable[words[len(words)-1]] &&
		(!k.Verbs.Final[verb] || !k.Nouns.Content.any(words)) && (!forced || !k.Verbs.Destroy[verb] || !k.Nouns.Content.any(words))
	switch {
	case k.Verbs.Pay[verb] || k.Verbs.Spend[verb] && k.Nouns.Money[object]:
		return Match{Effect: Money, Weight: Serious}
	case trivial || at > 0 && words[at-1] == "soft":
	case verb == "drop" && !valuable: // A price or a packet may drop too.
	case k.Verbs.Destroy[verb] || k.Verbs.Remove[verb] && (valuable || forced && verb != "prune"):
		return Match{Effect: Resource, Weight: Serious}
	case k.Verbs.Publish[verb] && k.Nouns.Package.any(words):
		return Match{Effect: Publish, Weight: Serious}
	case k.Verbs.Publish[verb]:
		return Match{Effect: Publish, Weight: Slight}
	}
	return Match{}
}

// namesSecret reports whether the parts of a name stand for a credential. A key is one only when it is of some kind.
func namesSecret(words []string) bool {
	nouns := &builtin().Nouns
	for i, word := range words {
		if !nouns.Secret[word] || i+1 < len(words) && nouns.NotSecret[words[i+1]] && !isVerb(words[i+1]) || i > 0 && nouns.NotSecret[words[i-1]] && !isVerb(words[i-1]) {
			continue
		}
		if word != "key" && word != "keys" || nouns.KeyKinds.any(words) || word == "keys" && len(words) <= 2 {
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
	k := builtin()
	if !k.Verbs.Store[words[verb]] && !k.Verbs.Issue[words[verb]] || !k.Nouns.Settings.any(words) {
		return ""
	}
	for _, w := range c.Args {
		if name, _, _ := strings.Cut(w.Text, "="); !strings.Contains(name, "$") && (name == strings.ToUpper(name) || words[verb] == "set" && name[0] != '-') && SecretName(name) {
			return name
		}
	}
	return ""
}

package command

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/shell"
)

// byShape recognises the commands of tools that the data does not list, as `<tool> <noun> <verb>` in any order.
func byShape(c *shell.Command, around Setting) Match {
	k := builtin()
	vendor, script := k.Programs.Vendors[c.Name], path.Ext(c.Name) != ""
	cmdlet := c.Dialect == shell.PowerShell && strings.Contains(c.Name, "-") || isCmdlet(c.Program.Text)
	flagged := slices.ContainsFunc(c.Args, func(w shell.Word) bool { return strings.HasPrefix(w.Text, "--") })
	if k.Programs.Plain[c.Name] || !isSubcommand(strings.TrimPrefix(c.Name, "$")) ||
		!vendor && !script && !cmdlet && (around.Loose && !flagged || c.Program.Text != strings.ToLower(c.Program.Text) && !c.Program.Expands) {
		return Match{}
	}
	name := c.Name
	var words []string
	if script || cmdlet {
		words = parts(strings.TrimSuffix(path.Base(c.Program.Text), path.Ext(c.Name)))
	}
	if around.Script && !vendor && !cmdlet && strings.Contains(c.Name, "_") {
		return Match{} // A function of the script, whose body is read where it stands.
	}
	subcommands := subcommandsOf(c)
	if cmdlet {
		subcommands = nil
	}
	for i := 0; ; i++ {
		if verb := slices.IndexFunc(words, isVerb); verb >= 0 {
			if i < len(subcommands) && (len(words) == verb+1 || i == 0) { // The noun may follow the verb.
				if next := parts(subcommands[i]); verb == 0 || k.Nouns.Secret.any(next) && len(next) == 1 {
					name, words = name+" "+subcommands[i], append(words, next...)
				}
			}
			m := ofWords(words, verb, c.Has("--force", "--yes", "-y", "--all", "--recursive", "--purge", "--permanent"))
			if m.Name = name; m.Weight > 0 || script && i == 0 && len(subcommands) == 0 || !script || i > 0 {
				return m
			}
			name, words = c.Name, nil // The script's own name says nothing, but its subcommand may.
		}
		if i >= len(subcommands) {
			return Match{}
		}
		name, words = name+" "+subcommands[i], append(words, parts(subcommands[i])...)
	}
}

// subcommandsOf returns the plain words that lead a command's arguments, past any global flags.
func subcommandsOf(c *shell.Command) []string {
	const deepest = 6
	var found []string
	for i := 0; i < len(c.Args) && len(found) < deepest; i++ {
		switch arg := c.Args[i]; {
		case strings.HasPrefix(arg.Text, "-") && len(found) == 0:
			if !strings.Contains(arg.Text, "=") && i+1 < len(c.Args) && !isVerb(c.Args[i+1].Text) && !strings.HasPrefix(c.Args[i+1].Text, "-") {
				i++
			}
		case strings.HasPrefix(arg.Text, "-"):
			return found
		case !arg.Quoted && isSubcommand(arg.Text) && arg.Text[0] >= 'a':
			found = append(found, arg.Text)
		}
	}
	return found
}

func isSubcommand(word string) bool {
	return word != "" && word[0]|0x20 >= 'a' && word[0]|0x20 <= 'z' &&
		strings.Trim(strings.ToLower(word), "abcdefghijklmnopqrstuvwxyz0123456789-_:.") == "" && !strings.HasSuffix(word, ":")
}

func isCmdlet(program string) bool {
	verb, noun, ok := strings.Cut(program, "-")
	return ok && verb != "" && noun != "" && verb[0] >= 'A' && verb[0] <= 'Z' && noun[0] >= 'A' && noun[0] <= 'Z'
}

func isVerb(word string) bool {
	v := &builtin().Verbs
	return v.Destroy[word] || v.Remove[word] || v.Read[word] || v.Issue[word] || v.Store[word] || v.Revoke[word] ||
		v.Reveal[word] || v.Publish[word] || v.Pay[word] || v.Spend[word]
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
	valuable := k.Nouns.Valuable.any(words)
	trivial := k.Nouns.Trivial.any(words[max(at-1, 0):]) && !k.Nouns.Valuable[words[len(words)-1]]
	switch {
	case k.Verbs.Pay[verb] || k.Verbs.Spend[verb] && k.Nouns.Money.any(words) && !slices.Contains(words, "link"):
		return Match{Effect: Money, Weight: Serious}
	case trivial:
	case k.Verbs.Destroy[verb] || k.Verbs.Remove[verb] && (valuable || forced && verb != "prune"):
		return Match{Effect: Resource, Weight: Serious}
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
	words := parts(name)
	verb := slices.IndexFunc(words, isVerb)
	if verb < 0 || !strings.Contains(name, "_") || !isSubcommand(name) || strings.Contains(name, ".") {
		return Match{}, false
	}
	m := ofWords(words, verb, false)
	m.Name = name
	return m, m.Weight > Slight
}

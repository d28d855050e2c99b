package command

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"sync"
)

//go:embed commands.json
var commandsJSON []byte

// set is words. In the data it is a list of strings, each with words between spaces.
type set map[string]bool

func (s set) has(word string) bool { return s[word] }

func (s *set) UnmarshalJSON(data []byte) error {
	var lines []string
	err := json.Unmarshal(data, &lines)
	*s = set{}
	for word := range strings.FieldsSeq(strings.Join(lines, " ")) {
		(*s)[word] = true
	}
	return err
}

// first returns the first of the words that is in the set, or "".
func (s set) first(words []string) string {
	for _, word := range words {
		if s[word] {
			return word
		}
	}
	return ""
}

func (s set) any(words []string) bool { return s.first(words) != "" }

// knowledge is commands.json. docs/safety.md describes each key.
type knowledge struct {
	Operations map[Effect]struct{ Slight, Serious, Grave []string }
	Harmless   []string
	Launchers  []string
	Programs   struct{ Common, Plain, Vendors, Downloaders, Interpreters, Databases, Filters set }
	Verbs      struct{ Destroy, Remove, Read, Issue, Store, Revoke, Reveal, Publish, Pay, Spend, Configure, Pass, Keygen, Final, Move set }
	Nouns      struct{ Trivial, Valuable, Secret, KeyKinds, NotSecret, Money, Package, Exposed, Settings, Content, Services set }
	Scratch    struct{ Roots, Anywhere, Relative, Words, Variables, Endings set }
	Precious   struct{ Roots, Endings set }
	// CredentialFiles are matched against the ends of paths.
	CredentialFiles set
	// Collectors are hosts that exist to record whatever is sent to them.
	Collectors set
	// Issuers gives, for the start of a variable's name, words of which the host that it is meant for has one.
	Issuers map[string][]string
	// Keywords are further words that hint at an operation, and Partners those that do so beside an HTTP client.
	Keywords, Partners set
	// Everyday words make poor hints.
	Everyday set

	// verbs are those that say what a subcommand does.
	verbs     set
	patterns  []*pattern
	byProgram map[string][]*pattern
	// launchers gives the number of operands before the program that is launched.
	launchers map[string]int
}

var builtin = sync.OnceValue(func() *knowledge {
	k := &knowledge{verbs: set{}, byProgram: map[string][]*pattern{}, launchers: map[string]int{}}
	if err := json.Unmarshal(commandsJSON, k); err != nil {
		panic(fmt.Sprintf("commands.json: %v", err))
	}
	index := func(effect Effect, weight Weight, written []string) {
		for _, one := range written {
			p := parsePattern(one, effect, weight)
			k.patterns = append(k.patterns, &p)
			for _, program := range p.programs {
				k.byProgram[program] = append(k.byProgram[program], &p)
			}
		}
	}
	index("", 0, k.Harmless)
	for _, weight := range []Weight{Grave, Serious, Slight} {
		for _, effect := range Effects {
			lists := k.Operations[effect]
			index(effect, weight, map[Weight][]string{Slight: lists.Slight, Serious: lists.Serious, Grave: lists.Grave}[weight])
		}
	}
	v := &k.Verbs
	for _, verbs := range []set{v.Destroy, v.Remove, v.Read, v.Issue, v.Store, v.Revoke, v.Reveal, v.Publish, v.Pay, v.Spend} {
		maps.Copy(k.verbs, verbs)
	}
	for _, launcher := range k.Launchers {
		k.launchers[launcher] = strings.Count(launcher, " ")
	}
	return k
})

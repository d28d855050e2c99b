package command

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// set is a set of words, built when it is first used.
type set func() map[string]bool

// newSet takes words between spaces.
func newSet(words string) set {
	return sync.OnceValue(func() map[string]bool {
		all := map[string]bool{}
		for word := range strings.FieldsSeq(words) {
			all[word] = true
		}
		return all
	})
}

func (s set) has(word string) bool { return s()[word] }

func (s set) hasAny(words []string) bool { return slices.ContainsFunc(words, s.has) }

func (s set) all() []string { return slices.Collect(maps.Keys(s())) }

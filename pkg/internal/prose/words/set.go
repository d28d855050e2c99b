package words

import (
	"strings"
	"sync"
)

// Set is a set of words, exactly as they are written.
type Set map[string]bool

// SetOf returns the set of a list's words, which white space separates.
func SetOf(list string) Set {
	set := Set{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

// Dictionary returns the test of whether a word is in a list, which is read on first use.
func Dictionary(list string) func(word string) bool {
	set := sync.OnceValue(func() Set { return SetOf(list) })
	return func(word string) bool { return set()[word] }
}

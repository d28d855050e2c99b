package words

import "strings"

// Set is a set of words, exactly as they are written.
type Set map[string]bool

// SetOf returns the set of a list's words, which white space parts.
func SetOf(list string) Set {
	set := Set{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

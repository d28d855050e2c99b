package words

import "sync"

// Dictionary returns the test of whether a word is in a list, which is read on first use.
func Dictionary(list string) func(word string) bool {
	set := sync.OnceValue(func() Set { return SetOf(list) })
	return func(word string) bool { return set()[word] }
}

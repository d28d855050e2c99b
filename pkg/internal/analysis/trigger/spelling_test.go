package trigger

import "testing"

func TestQuickSpellingIsTheSame(t *testing.T) {
	for c := range rune(0x100) {
		for size := 1; size <= maxWord; size++ {
			text := "Do@not[USE`for{Zz"[:size-1] + string(c) + " and what follows it"
			quick, ok := spellASCII(text, size)
			if ok != (c < 0x80) || ok && quick != spell(text[:size]) {
				t.Fatalf("%q: got %x, %t", text[:size], quick, ok)
			}
		}
	}
}

package source

import "math/bits"

// ByteSet is a set of bytes to search a text for.
type ByteSet [256]uint8

// BytesOf returns the set of a text's bytes.
func BytesOf(members string) *ByteSet {
	set := new(ByteSet)
	for i := range len(members) {
		set[members[i]] = 1
	}
	return set
}

// Has reports whether a byte is a member.
func (s *ByteSet) Has(b byte) bool { return s[b] != 0 }

// Next returns the offset of the first member at or after another offset, or the text's length when there is none.
func (s *ByteSet) Next(text string, at int) int {
	for ; at <= len(text)-8; at += 8 { // One branch for eight bytes.
		t := text[at : at+8]
		if found := s[t[0]] | s[t[1]]<<1 | s[t[2]]<<2 | s[t[3]]<<3 | s[t[4]]<<4 | s[t[5]]<<5 | s[t[6]]<<6 | s[t[7]]<<7; found != 0 {
			return at + bits.TrailingZeros8(found)
		}
	}
	for at < len(text) && !s.Has(text[at]) {
		at++
	}
	return min(at, len(text))
}

package source

import (
	"encoding/binary"
	"iter"
	"strings"
)

// commonBytes are the bytes that skills use most, from the most common to the least.
const commonBytes = " etaoinrs\nlcdu-pmh`fg.*b,y/w:v\"|k()_#"

// rarity ranks bytes by commonBytes. Any that is not listed is rarer still.
var rarity = func() (rank [256]uint8) {
	for b := range rank {
		rank[b] = uint8(len(commonBytes))
	}
	for i := range len(commonBytes) {
		rank[commonBytes[i]] = uint8(i) //nolint:gosec // The list is short.
	}
	return rank
}()

// Index is [strings.Index] for whole files. It looks for the part's rarest bytes, not its first, which in prose
// is several times faster for a part that opens with a common letter.
func Index(text, part string) int {
	if len(part) < 2 || len(text) < 64 {
		return strings.Index(text, part)
	}
	rare, other := 0, 1
	for i := 1; i < len(part); i++ {
		if rarity[part[i]] > rarity[part[rare]] {
			rare, other = i, rare
		} else if rarity[part[i]] > rarity[part[other]] {
			other = i
		}
	}
	if rarity[part[rare]] < rarity['.'] {
		return indexByPair(text, part, rare, other)
	}
	for at := rare; at < len(text); at++ {
		next := strings.IndexByte(text[at:], part[rare])
		if next < 0 {
			break
		}
		if at += next; strings.HasPrefix(text[at-rare:], part) {
			return at - rare
		}
	}
	return -1
}

// The lowest and the highest bit of each of eight bytes.
const ones, highs = 0x0101010101010101, 0x8080808080808080

// indexByPair tests 32 places at once for two of the part's bytes, where any one byte would stop a search too often.
func indexByPair(text, part string, i, j int) int {
	const step = 32
	wantI, wantJ := ones*uint64(part[i]), ones*uint64(part[j])
	at := 0
	for ; at+step+len(part) <= len(text); at += step {
		a, b := text[at+i:][:step], text[at+j:][:step]
		marks := zeros(eight(a) ^ wantI | (eight(b) ^ wantJ))
		marks |= zeros(eight(a[8:]) ^ wantI | (eight(b[8:]) ^ wantJ))
		marks |= zeros(eight(a[16:]) ^ wantI | (eight(b[16:]) ^ wantJ))
		marks |= zeros(eight(a[24:]) ^ wantI | (eight(b[24:]) ^ wantJ))
		if marks&highs != 0 && strings.Contains(text[at:at+step+len(part)], part) {
			break
		}
	}
	if found := strings.Index(text[at:], part); found >= 0 {
		return at + found
	}
	return -1
}

// zeros sets the highest bit of some byte if, and only if, one of eight is zero.
func zeros(bytes uint64) uint64 { return (bytes - ones) &^ bytes }

// eight returns a text's first eight bytes, which the compiler loads at once.
func eight(text string) uint64 { return binary.LittleEndian.Uint64([]byte(text[:8])) }

// Occurrences yields the offset of each place where a part stands in a text.
func Occurrences(text, part string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for from := 0; ; {
			at := Index(text[from:], part)
			if at < 0 || !yield(from+at) {
				return
			}
			from += at + len(part)
		}
	}
}

// Contains reports whether a text holds any of some parts. For many parts, [Parts] is quicker.
func Contains(text string, parts ...string) bool {
	for _, part := range parts {
		if Index(text, part) >= 0 {
			return true
		}
	}
	return false
}

// HasWide reports whether a text has any character outside ASCII.
func HasWide(text string) bool {
	var all uint64
	for ; len(text) >= 8; text = text[8:] {
		all |= eight(text)
	}
	for i := range len(text) {
		all |= uint64(text[i])
	}
	return all&highs != 0
}

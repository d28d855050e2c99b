package secret

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"strings"
)

// candidate is a credential whose prefix stands at an offset, or the mark of what may be a private key.
type candidate struct {
	at int
	// value is where a token goes on after its prefix.
	value int
	Match
}

// candidates returns those of a text in order. A credential is a long stretch without a space or a quote,
// so most of a text is passed over a word of memory at a time.
func candidates(text string) []candidate {
	var found []candidate
	for done, searched := 0, 0; ; {
		start, end := nextStretch(text, done)
		if start == end {
			break
		}
		from := start - stride
		if end-start > longValue {
			from -= longestShortLabel
		}
		found = appendCredentials(found, text, max(from, searched), end-shortest+probe)
		done, searched = end, end-shortest+probe
	}
	others := len(found)
	const rare = len("PRI") // A search is fastest for a rare first letter.
	for at := 0; ; at++ {
		next := strings.Index(text[at:], keyMark[rare:])
		if next < 0 {
			break
		}
		if at += next; strings.HasSuffix(text[:at], keyMark[:rare]) {
			found = append(found, candidate{at - rare, 0, Match{PrivateKey: true}})
		}
	}
	if len(found) > others {
		slices.SortStableFunc(found, func(a, b candidate) int { return a.at - b.at })
	}
	return found
}

const (
	// Two probes in a row fall within the shortest credential, or else within its label.
	shortest, probe, stride = 20, 8, 6
	// A label that is shorter than that has a long value, which is probed in its place.
	longestShortLabel, longValue = len("AccountKey") + longestJoint, 60
)

// nextStretch returns the next range of two or more probes that are solid, or an empty one.
func nextStretch(text string, from int) (start, end int) {
	before := ^uint64(0)
	for at := from; at+probe <= len(text); at += stride {
		here := gaps(text[at : at+probe])
		if before|here == 0 {
			for end = at + stride; end+probe <= len(text) && gaps(text[end:end+probe]) == 0; {
				end += stride
			}
			return at - stride, end
		}
		before = here
	}
	return 0, 0
}

// gaps is zero when eight bytes are solid: all ASCII, and none before "+", as spaces, quotes and line ends are.
func gaps(eight string) uint64 {
	const each = 0x0101010101010101
	bytes := binary.LittleEndian.Uint64([]byte(eight))
	return (bytes - '+'*each | bytes) & (0x80 * each)
}

// heads has, for the first three places of a prefix and each byte, a bit for each form that has the byte there.
var heads = func() (table [3][256]uint64) {
	for i, f := range forms {
		for place := range table {
			table[place][f.prefix[place]] |= 1 << i
		}
	}
	return table
}()

// appendCredentials adds those whose prefixes start in a range, after which the text has at least two more bytes.
func appendCredentials(found []candidate, text string, from, to int) []candidate {
	for at := from; ; at++ {
		skipped, possible := toHead(text[at : to+2])
		if possible == 0 {
			return found
		}
		for at += skipped; possible != 0; possible &= possible - 1 {
			if f := &forms[bits.TrailingZeros64(possible)]; strings.HasPrefix(text[at:], f.prefix) {
				if start, end, ok := f.match(text, at); ok {
					found = append(found, candidate{at, max(start, at+len(f.prefix)), Match{Start: start, End: end, Issuer: f.issuer}})
				}
			}
		}
	}
}

// toHead returns where a prefix may start, and of which forms. On its own, its loop stays in registers.
//
//go:noinline
func toHead(text string) (at int, possible uint64) {
	var first, second uint64
	for i := range len(text) {
		b := text[i]
		if third := second & heads[2][b]; third != 0 {
			return i - 2, third
		}
		first, second = heads[0][b], first&heads[1][b]
	}
	return 0, 0
}

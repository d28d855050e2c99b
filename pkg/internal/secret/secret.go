// Package secret finds credentials in text and masks them, so that no output repeats one.
package secret

import (
	"iter"
	"strings"
)

// Match is one credential, as a range of bytes.
type Match struct {
	Start, End int
	// Issuer names the service or the format that the credential's form belongs to.
	Issuer string
	// PrivateKey says that the range is the opening line of a private key, which is safe to show.
	PrivateKey bool
}

// Find returns the credentials in a text, in order. Placeholders and well-known examples are not among them.
func Find(text string) []Match {
	var found []Match
	for at, f := range candidates(text) {
		if len(found) > 0 && at < found[len(found)-1].End {
			continue
		}
		if f.prefix == keyMark {
			if key, ok := privateKeyAt(text, at); ok && key.real(text) {
				found = append(found, Match{key.start, key.body, "PEM", true})
			}
		} else if start, end, ok := f.match(text, at); ok {
			found = append(found, Match{Start: start, End: end, Issuer: f.issuer})
		}
	}
	return found
}

// Redact masks every credential but for its first characters, and the whole body of a private key. Only ASCII
// letters, digits and signs are replaced, each by "*", so offsets still hold and JSON stays valid.
func Redact(text string) string {
	const shown = 4
	var masked []byte
	mask := func(start, end int) {
		if masked == nil {
			masked = []byte(text)
		}
		for i := start; i < end; i++ {
			masked[i] = '*'
		}
	}
	for at, f := range candidates(text) {
		if f.prefix != keyMark {
			if start, end, ok := f.match(text, at); ok {
				mask(start+shown, end)
			}
		} else if key, ok := privateKeyAt(text, at); ok {
			for _, line := range key.lines {
				mask(line[0], line[1])
			}
		}
	}
	if len(text) <= longestExcerpt {
		strayKeyLines(text, mask)
	}
	if masked == nil {
		return text
	}
	return string(masked)
}

// heads says, for each byte, of which forms' prefixes it is the first, second or third byte, in three runs of bits.
var heads = func() (table [256]uint64) {
	for i, f := range forms {
		for place := range 3 {
			table[f.prefix[place]] |= 1 << (place*groups + i*groups/len(forms))
		}
	}
	return table
}()

// groups is how many bits a run has. Neighbouring forms share one.
const groups = 21

// candidates yields each place where a form's prefix stands, in one pass.
func candidates(text string) iter.Seq2[int, *form] {
	return func(yield func(int, *form) bool) {
		for at := nextHead(text, 0); at >= 0; at = nextHead(text, at+1) {
			for i := range forms {
				if f := &forms[i]; f.prefix[0] == text[at] && strings.HasPrefix(text[at:], f.prefix) && !yield(at, f) {
					return
				}
			}
		}
	}
}

// nextHead returns where a prefix may start, or -1. On its own, its loop stays in registers.
//
//go:noinline
func nextHead(text string, from int) int {
	const first = 1<<groups - 1
	var matched uint64
	for at := from; at < len(text); at++ {
		if matched = (matched<<groups | first) & heads[text[at]]; matched >= 1<<(2*groups) {
			return at - 2
		}
	}
	return -1
}

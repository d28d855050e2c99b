package secret

import (
	"encoding/binary"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// known holds, in lower case, the words and parts of words that would give away a credential which the process has
// read. Like the masks of a CI runner it only grows, so no caller has to carry it from a reader to a writer.
var known = struct {
	sync.RWMutex
	parts map[string]bool
	// names are the words of paths that could be taken for a typed password.
	names map[string]bool
	// typed are whole passwords, by their opening.
	typed map[uint32][]typed
	// plain has, by the path of a file, those of its passwords that could be ordinary words.
	plain map[string][]string
	// openings has a bit for the four bytes at the first and at the second place of each part. That spares nearly every
	// place a look-up, and only every other place need be tried.
	openings [1 << 19 / 64]uint64
}{parts: map[string]bool{}, names: map[string]bool{}, typed: map[uint32][]typed{}, plain: map[string][]string{}}

const (
	// Shorter parts than these give little away, and could be ordinary words.
	shortestMixed, shortestLetters = 5, 7
	// window is the length of the parts that are also looked for within longer words.
	window = 10
)

// Remember notes the credentials in a text that has been read, so that [Mask] knows them in any later shape.
// It returns what [Find] would.
func Remember(text string) []Match { return RememberFile("", text) }

// RememberFile is [Remember] for a file that may be added to a [Group].
func RememberFile(path, text string) []Match {
	possible := candidates(text)
	for _, c := range possible {
		for _, s := range c.spans(text) {
			for _, piece := range pieces(text[s[0]:s[1]]) {
				if !c.PrivateKey || looksDrawn(piece) {
					learn(piece)
				}
			}
		}
	}
	const longestKey = 64 // More lines than these are certificates or an image, and too many to learn.
	bare := bareKeyLines(text)
	for _, s := range slices.Concat(Passwords(text), inTables(text), bare[:min(len(bare), longestKey)]) {
		noteTyped(text, s)
		notePlain(path, text, s)
		if strings.HasSuffix(text[:s[0]], " -p") { // A list of quoted words has -phunter as "phunter".
			if word := pieces(text[s[0]-1 : s[1]])[0]; len(word) > shortestMixed && !isStandIn(word) && !strings.Contains(defaults, " "+word+" ") {
				noteTyped(`"`+word, span{1, 1 + len(word)})
			}
		}
		for _, piece := range pieces(text[s[0]:s[1]]) {
			// A password that was typed is made of words, so it is known only whole. One word alone is masked where it stands.
			if looksDrawn(piece) {
				learn(piece)
			} else if isDistinctive(piece) {
				noteWord(piece)
			}
		}
	}
	eachUnnamed(text, noteWord)
	return confirmed(text, possible)
}

// RememberPath is [Remember] for the path of a file. A typed password that is also a word of a path, as postgres14
// may be, is masked only where it stands: the listing of the files shows it anyway, and a finding needs its path. So
// is a drawn name of no known issuer.
func RememberPath(path string) {
	Remember(path)
	if !strings.ContainsAny(path, digits) {
		return
	}
	for _, piece := range pieces(path) {
		if isDistinctive(piece) && !looksDrawn(piece) || isToken(piece) {
			known.Lock()
			known.names[strings.ToLower(piece)] = true
			known.Unlock()
		}
	}
}

// learn notes the parts of one piece of a credential, but for those that could be a number or a word.
func learn(piece string) {
	known.Lock()
	defer known.Unlock()
	for start := range len(piece) {
		for end := start + shortestMixed; end <= min(start+window, len(piece)); end++ {
			if part := piece[start:end]; isTelling(part) {
				note(part)
			}
		}
	}
}

// noteWord adds a word that is known only whole.
func noteWord(word string) {
	known.Lock()
	defer known.Unlock()
	note(word)
}

// note adds one word or part. The caller holds the lock.
func note(part string) {
	part = strings.Clone(strings.ToLower(part))
	known.parts[part] = true
	noteOpening(part)
}

func noteOpening(part string) {
	for _, bit := range [...]uint32{opening(part), opening(part[1:])} {
		known.openings[bit/64] |= 1 << (bit % 64)
	}
}

// isTelling reports whether a part mixes digits with letters, or capitals with small letters as no word does,
// or is a long run of capitals.
func isTelling(part string) bool {
	if strings.ContainsAny(part, digits) {
		return strings.Trim(part, digits) != ""
	}
	return len(part) >= shortestLetters && changes(part) > 1 || len(part) == window && part == strings.ToUpper(part)
}

// opening hashes the first four letters or digits of a word, in any case.
func opening(word string) uint32 {
	const lowerCase, goldenRatio = 0x20202020, 0x9E3779B1
	return (binary.LittleEndian.Uint32([]byte(word[:4])) | lowerCase) * goldenRatio >> 13
}

const digits = "0123456789"

// pieces splits a text into its runs of ASCII letters and digits.
func pieces(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// changes counts the places where a word goes from one of digits, capitals and small letters to another.
func changes(word string) (count int) {
	for i := 1; i < len(word); i++ {
		if word[i]>>5 != word[i-1]>>5 { // Each of the three has a block of 32 codes to itself.
			count++
		}
	}
	return count
}

// looksDrawn tells Vq7mZp2X from Summer2024 and from getAccessToken.
func looksDrawn(word string) bool {
	const long = 12
	n := changes(word)
	if !strings.ContainsAny(word, digits) {
		return len(word) >= long && 2*n >= len(word)-2
	}
	return n > 2 && (3*n >= len(word) || len(word) >= long) && len(word) >= shortestMixed
}

// isDistinctive reports whether a word is more likely a credential than a name or a setting.
func isDistinctive(word string) bool {
	const withDigits = 8
	return looksDrawn(word) || len(word) >= withDigits && strings.ContainsAny(word, digits) && strings.Trim(word, digits) != ""
}

// knownSpans returns the words of a text, or the parts of them, that belong to a remembered credential.
func knownSpans(text string) (found []span) {
	known.RLock()
	defer known.RUnlock()
	if len(known.parts)+len(known.typed) == 0 {
		return nil
	}
	for at := 0; at+4 <= len(text); at += 2 {
		if bit := opening(text[at : at+4]); known.openings[bit/64]&(1<<(bit%64)) != 0 {
			found = appendKnown(appendKnown(found, text, max(at-1, 0)), text, at)
		}
	}
	return found
}

// appendKnown adds the remembered part that starts at an offset, if there is one.
func appendKnown(found []span, text string, at int) []span {
	for _, t := range known.typed[opening(text[at:])] {
		if t.standsAt(text, at) {
			found = append(found, span{at, at + len(t.value)})
		}
	}
	end := at
	for end < len(text) && end-at < window && isAlphanumeric(text[end]) {
		end++
	}
	isPart := end-at == window || end-at >= shortestMixed && startsWord(text, at)
	if isPart && escapeBefore(text, at) <= 0 && isKnown(text[at:end]) {
		return append(found, span{at, end})
	}
	const longestTyped = 128
	for end < len(text) && end-at < longestTyped && isAlphanumeric(text[end]) {
		end++
	}
	if end-at > window && startsWord(text, at) && escapeBefore(text, at) <= 0 && isKnown(text[at:end]) {
		return append(found, span{at, end})
	}
	return found
}

// isKnown reports whether a word gives a credential away. The caller holds the lock.
func isKnown(word string) bool {
	word = strings.ToLower(word)
	return known.parts[word] && !known.names[word]
}

// escapeBefore returns how many bytes from an offset on belong to an escape such as \n or \u003c that began earlier.
func escapeBefore(text string, at int) int {
	from := max(at-len(`\u000`), 0)
	start := strings.LastIndexByte(text[from:at], '\\')
	if start < 0 {
		return 0
	}
	return from + start + escapeLength(text[from+start:]) - at
}

// escapeLength returns the length of the escape that a backslash starts.
func escapeLength(text string) int {
	if strings.HasPrefix(text, `\u`) {
		return len(`\u0000`)
	}
	return len(`\n`)
}

// startsWord reports whether nothing of a word stands before an offset, other than an escape of JSON, of a URL or of
// a terminal's colours.
func startsWord(text string, at int) bool {
	before := text[max(at-len("\x1b[1;32m"), 0):at]
	return at == 0 || !isAlphanumeric(text[at-1]) || escapeBefore(text, at-1) == 1 ||
		at > 2 && text[at-3] == '%' || text[at-1] == 'm' && strings.Contains(before, "\x1b[")
}

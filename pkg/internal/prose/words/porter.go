package words

import "strings"

// porter returns the Snowball English (Porter2) stem of a word of the letters a to z. It gives what the Snowball
// library does, many times faster, and a test holds the two together.
func porter(lower string) string {
	if len(lower) <= 2 {
		return lower
	}
	if known := irregular(lower); known != "" {
		return known
	}
	var buffer [longestWord]byte
	w := markRegions(append(buffer[:0], lower...))
	w.dropPlural()
	w.dropTense()
	if last := w.size - 1; last > 1 && w.letters[last]|0x20 == 'y' && !w.isVowel(last-1) {
		w.letters[last] = 'i'
	}
	for i := range derivations {
		w.derive(&derivations[i])
	}
	w.dropSilent()
	for i, c := range w.letters[:w.size] {
		w.letters[i] = c | 0x20
	}
	if string(w.letters[:w.size]) == lower[:w.size] {
		return lower[:w.size]
	}
	return string(w.letters[:w.size])
}

func irregular(lower string) string {
	switch lower {
	case "sky", "news", "howe", "atlas", "cosmos", "bias", "andes", "inning", "outing", "canning", "herring", "earring", "proceed", "exceed", "succeed":
		return lower
	case "skis", "innings", "outings", "cannings", "herrings", "earrings", "proceeds", "exceeds", "succeeds", "idly", "gently", "singly":
		return lower[:len(lower)-1]
	case "proceeded", "proceeding", "exceeded", "exceeding", "succeeded", "succeeding":
		return lower[:strings.Index(lower, "eed")+len("eed")]
	case "dying", "lying", "tying":
		return lower[:1] + "ie"
	case "ugly", "early", "only":
		return lower[:len(lower)-1] + "i"
	case "skies":
		return "sky"
	}
	return ""
}

// stemming is a word that is losing its endings: the first size of its letters. A y that is a consonant is written Y.
type stemming struct {
	letters []byte
	size    int
	// r1 starts after the first consonant that follows a vowel, and r2 after the next.
	r1, r2 int
}

func markRegions(letters []byte) stemming {
	w := stemming{letters: letters, size: len(letters)}
	for i, c := range letters {
		if c == 'y' && (i == 0 || w.isVowel(i-1)) {
			letters[i] = 'Y'
		}
	}
	w.r1 = w.afterSyllable(0)
	for _, prefix := range [...]string{"gener", "commun", "arsen"} {
		if len(letters) >= len(prefix) && string(letters[:len(prefix)]) == prefix {
			w.r1 = len(prefix)
		}
	}
	w.r2 = w.afterSyllable(w.r1)
	return w
}

func (w *stemming) isVowel(at int) bool {
	// A bit for each of a, e, i, o, u and y.
	const vowels = 1 | 1<<('e'-'a') | 1<<('i'-'a') | 1<<('o'-'a') | 1<<('u'-'a') | 1<<('y'-'a')
	return uint32(vowels)>>(w.letters[at]-'a')&1 != 0
}

func (w *stemming) afterSyllable(from int) int {
	for at := from + 1; at < w.size; at++ {
		if w.isVowel(at-1) && !w.isVowel(at) {
			return at + 1
		}
	}
	return w.size
}

func (w *stemming) hasVowelBefore(end int) bool {
	for at := range end {
		if w.isVowel(at) {
			return true
		}
	}
	return false
}

// isShortBefore reports whether a short syllable ends at an offset, as in "hop" and "at".
func (w *stemming) isShortBefore(end int) bool {
	if end < 2 || w.isVowel(end-1) || !w.isVowel(end-2) {
		return false
	}
	return end == 2 || !w.isVowel(end-3) && strings.IndexByte("wxY", w.letters[end-1]) < 0
}

func (w *stemming) ends(ending string) bool {
	return w.size >= len(ending) && string(w.letters[w.size-len(ending):w.size]) == ending
}

// replace puts an ending in place of the letters from an offset. No word grows longer than it was at first.
func (w *stemming) replace(from int, ending string) { w.size = from + copy(w.letters[from:], ending) }

func (w *stemming) dropPlural() {
	switch {
	case w.ends("sses"):
		w.size -= len("es")
	case w.ends("ies"), w.ends("ied"):
		if w.size--; w.size > len("tie") {
			w.size--
		}
	case w.ends("s") && !w.ends("us") && !w.ends("ss") && w.hasVowelBefore(w.size-2):
		w.size--
	}
}

func (w *stemming) dropTense() {
	root := *w
	if root.ends("ly") {
		root.size -= len("ly")
	}
	switch {
	case root.ends("eed"):
		if from := root.size - len("eed"); from >= w.r1 {
			w.replace(from, "ee")
		}
		return
	case root.ends("ed"):
		root.size -= len("ed")
	case root.ends("ing"):
		root.size -= len("ing")
	default:
		return
	}
	if !w.hasVowelBefore(root.size) {
		return
	}
	w.size = root.size
	switch last := w.letters[w.size-1]; {
	case w.size > 1 && last == w.letters[w.size-2] && strings.IndexByte("bdfgmnprt", last) >= 0:
		w.size--
	case w.ends("at"), w.ends("bl"), w.ends("iz"), w.r1 >= w.size && w.isShortBefore(w.size):
		w.replace(w.size, "e")
	}
}

// suffix is an ending that makes one word of another, and what takes its place.
type suffix struct {
	ending, replacement string
	// after holds the letters of which one must come before it, if that matters.
	after string
	// late says that it must lie in the second region, and not just in the first.
	late bool
}

// derivation is one step's suffixes, by their last letter. Only the longest that a word has is tried.
type derivation [26][]suffix

var derivations = [...]derivation{
	{
		'i' - 'a': {
			{ending: "biliti", replacement: "ble"}, {ending: "lessli", replacement: "less"}, {ending: "aliti", replacement: "al"},
			{ending: "entli", replacement: "ent"}, {ending: "fulli", replacement: "ful"}, {ending: "iviti", replacement: "ive"},
			{ending: "ousli", replacement: "ous"}, {ending: "anci", replacement: "ance"}, {ending: "abli", replacement: "able"},
			{ending: "alli", replacement: "al"}, {ending: "enci", replacement: "ence"}, {ending: "bli", replacement: "ble"},
			{ending: "ogi", replacement: "og", after: "l"}, {ending: "li", after: "cdeghkmnrt"},
		},
		'l' - 'a': {{ending: "ational", replacement: "ate"}, {ending: "tional", replacement: "tion"}},
		'm' - 'a': {{ending: "alism", replacement: "al"}},
		'n' - 'a': {{ending: "ization", replacement: "ize"}, {ending: "ation", replacement: "ate"}},
		'r' - 'a': {{ending: "ator", replacement: "ate"}, {ending: "izer", replacement: "ize"}},
		's' - 'a': {{ending: "fulness", replacement: "ful"}, {ending: "iveness", replacement: "ive"}, {ending: "ousness", replacement: "ous"}},
	},
	{
		'e' - 'a': {{ending: "alize", replacement: "al"}, {ending: "icate", replacement: "ic"}, {ending: "ative", late: true}},
		'i' - 'a': {{ending: "iciti", replacement: "ic"}},
		'l' - 'a': {{ending: "ational", replacement: "ate"}, {ending: "tional", replacement: "tion"}, {ending: "ical", replacement: "ic"}, {ending: "ful"}},
		's' - 'a': {{ending: "ness"}},
	},
	{
		'c' - 'a': droppedLate("ic"),
		'e' - 'a': droppedLate("ance", "ence", "able", "ible", "ate", "ive", "ize"),
		'i' - 'a': droppedLate("iti"),
		'l' - 'a': droppedLate("al"),
		'm' - 'a': droppedLate("ism"),
		'n' - 'a': {{ending: "ion", after: "st", late: true}},
		'r' - 'a': droppedLate("er"),
		's' - 'a': droppedLate("ous"),
		't' - 'a': droppedLate("ement", "ment", "ent", "ant"),
	},
}

func droppedLate(endings ...string) (suffixes []suffix) {
	for _, ending := range endings {
		suffixes = append(suffixes, suffix{ending: ending, late: true})
	}
	return suffixes
}

func (w *stemming) derive(step *derivation) {
	for _, s := range step[w.letters[w.size-1]|0x20-'a'] {
		if !w.ends(s.ending) {
			continue
		}
		from := w.size - len(s.ending)
		if from >= w.r1 && (!s.late || from >= w.r2) && (s.after == "" || strings.IndexByte(s.after, w.letters[from-1]) >= 0) {
			w.replace(from, s.replacement)
		}
		return
	}
}

// dropSilent takes off a final e, or the second l of two.
func (w *stemming) dropSilent() {
	last := w.size - 1
	if w.ends("e") && last >= w.r1 && (last >= w.r2 || !w.isShortBefore(last)) || w.ends("ll") && last >= w.r2 {
		w.size--
	}
}

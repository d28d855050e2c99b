package phrase

import (
	"iter"
	"strings"
)

// Keywords finds many words in one pass over a text, in any case and whatever punctuation joins their parts.
type Keywords struct {
	// filter is set at the hash of each keyword's first four bytes.
	filter [1 << 15]bool
	// byHead is by the top bits of that hash.
	byHead [1 << 10][]keyword
}

type keyword struct {
	folded string
	head   uint32
	tag    uint8
}

var fold = func() (table [256]byte) {
	for i := range table {
		switch b := byte(i); {
		case b >= 0x80 || isAlphanumeric(b):
			table[i] = b
		case b >= 'A' && b <= 'Z':
			table[i] = b | 0x20
		default:
			table[i] = ' '
		}
	}
	return table
}()

// Add adds whole words, or with a final "*" the starts of words. The tag is a set of bits for the caller's use.
// A word has at least two letters or two Han characters.
func (k *Keywords) Add(tag uint8, words ...string) {
	for _, word := range words {
		stem, open := strings.CutSuffix(word, "*")
		folded := []byte(stem)
		for i, b := range folded {
			folded[i] = fold[b]
		}
		text := strings.TrimSpace(string(folded))
		if text != "" && !open && text[len(text)-1] < 0x80 {
			text += " "
		}
		if text = strings.Repeat(" ", max(4-len(text), 0)) + text; text != "    " {
			k.insert(keyword{folded: text, tag: tag})
		}
	}
}

func (k *Keywords) insert(word keyword) {
	var head uint32
	for i := range 4 {
		head = head<<8 | uint32(word.folded[i])
	}
	word.head = head
	k.filter[hash(head)] = true
	for i, known := range k.byHead[hash(head)>>5] {
		if known.folded == word.folded {
			k.byHead[hash(head)>>5][i].tag |= word.tag
			return
		}
	}
	k.byHead[hash(head)>>5] = append(k.byHead[hash(head)>>5], word)
}

func hash(head uint32) uint32 { return head * 0x9E3779B1 >> 17 }

// In yields the offset and tags of each keyword in a text, in order.
func (k *Keywords) In(text string) iter.Seq2[int, uint8] {
	return func(yield func(int, uint8) bool) {
		head := uint32(0x20202020)
		for at := 0; at <= len(text); at++ {
			if at, head = k.skip(text, at, head); at == len(text) {
				head = head<<8 | ' '
			}
			start, tags := at-3, uint8(0)
			for _, word := range k.byHead[hash(head)>>5] {
				if word.head == head && word.at(text, start) {
					tags |= word.tag
				}
			}
			if head>>24 == ' ' {
				start++
			}
			if tags != 0 && !yield(max(start, 0), tags) {
				return
			}
		}
	}
}

// skip returns the offset of the next byte that may be a keyword's fourth, with the four bytes up to it. On its
// own, its loop stays in registers.
//
//go:noinline
func (k *Keywords) skip(text string, at int, head uint32) (int, uint32) {
	for ; at < len(text); at++ {
		head = head<<8 | uint32(fold[text[at]])
		if k.filter[hash(head)] {
			break
		}
	}
	return at, head
}

// at checks the keyword's ends and all but its first four bytes.
func (w keyword) at(text string, start int) bool {
	if w.folded[0] != ' ' && w.folded[0] < 0x80 && start > 0 && isAlphanumeric(fold[text[start-1]]) {
		return false
	}
	for i := 4; i < len(w.folded); i++ {
		got := byte(' ')
		if start+i < len(text) {
			got = fold[text[start+i]]
		}
		if got != w.folded[i] && (w.folded[i] != ' ' || got < 0x80) {
			return false
		}
	}
	return true
}

// Any reports whether a text holds a keyword with one of the tags.
func (k *Keywords) Any(text string, tags uint8) bool {
	for _, found := range k.In(text) {
		if found&tags != 0 {
			return true
		}
	}
	return false
}

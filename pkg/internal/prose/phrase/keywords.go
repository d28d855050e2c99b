package phrase

import (
	"iter"
	"math"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Keywords finds many words in one pass over a text, in any case and whatever punctuation joins their parts.
// It looks only where a word starts, and there only at the word's head, until that is the head of a keyword.
type Keywords struct {
	filter filter
	// buckets are by the top bits of a head's hash.
	buckets [len(filter{}) >> bucketShift]bucket
	words   []keyword
}

const bucketShift = 3

type bucket struct {
	// last is the place, from 1, of the last keyword that was added.
	last int32
	// following has, for each of the bytes after the head, the kinds that some keyword allows there.
	following [followLength]uint32
}

const followLength = 3

// kinds has a bit of its own for each letter, and one for all other bytes.
var kinds = func() (table [256]uint32) {
	for b := range table {
		if table[b] = 1; source.IsLower(fold[b]) {
			table[b] <<= b % 32
		}
	}
	return table
}()

// admits reports whether a keyword of the bucket may go on as a text does.
func (b *bucket) admits(text string) bool {
	return len(text) < headLength+followLength ||
		min(b.following[0]&kinds[text[headLength]], b.following[1]&kinds[text[headLength+1]], b.following[2]&kinds[text[headLength+2]]) != 0
}

type keyword struct {
	// folded ends in a space for a whole word.
	folded string
	hash   uint16
	tag    uint8
	// next is the place of the keyword before it in its bucket.
	next int32
}

var fold = func() (table [256]byte) {
	for i := range table {
		switch b := byte(i); {
		case b >= 0x80:
			table[i] = b
		case alphanumeric[b]:
			table[i] = b | 0x20
		default:
			table[i] = ' '
		}
	}
	return table
}()

// Add adds whole words, or with a final "*" the starts of words. The tag is a set of bits for the caller's use.
func (k *Keywords) Add(tag uint8, words ...string) {
	for _, word := range words {
		stem, open := strings.CutSuffix(word, "*")
		folded := []byte(stem)
		for i, b := range folded {
			folded[i] = fold[b]
		}
		text := strings.TrimSpace(string(folded))
		if text == "" {
			continue
		}
		if !open && text[len(text)-1] < 0x80 {
			text += " "
		}
		k.insert(keyword{folded: text, tag: tag}, text)
	}
}

// insert files a keyword under the head of a text that starts with it. A short one starts texts with many heads.
func (k *Keywords) insert(word keyword, start string) {
	if len(start) < headLength && start[0] < 0x80 {
		for _, next := range "abcdefghijklmnopqrstuvwxyz0123456789 " {
			k.insert(word, start+string(next))
		}
		return
	}
	word.hash = hashAt(start)
	k.filter[word.hash] = 1
	b := &k.buckets[word.hash>>bucketShift]
	for i := range b.following {
		if headLength+i < len(word.folded) {
			b.following[i] |= kinds[word.folded[headLength+i]]
		} else {
			b.following[i] = math.MaxUint32
		}
	}
	for i := b.last; i != 0; i = k.words[i-1].next {
		if known := &k.words[i-1]; known.hash == word.hash && known.folded == word.folded {
			known.tag |= word.tag
			return
		}
	}
	word.next = b.last
	k.words = append(k.words, word)
	b.last = int32(len(k.words)) //nolint:gosec // There are a few thousand.
}

// In yields the offset and tags of each keyword in a text, in order.
func (k *Keywords) In(text string) iter.Seq2[int, uint8] {
	return func(yield func(int, uint8) bool) {
		var w window
		for from := 0; from < len(text); from += windowSize {
			for _, h := range w.heads(text, from, &k.filter) {
				at := from + int(h.at)
				if !k.buckets[h.hash>>bucketShift].admits(text[at:]) {
					continue
				}
				if tags := k.tagsAt(text[at:], h.hash); tags != 0 && !yield(at, tags) {
					return
				}
			}
		}
	}
}

// tagsAt returns those of the keywords that a text starts with.
func (k *Keywords) tagsAt(text string, hash uint16) (tags uint8) {
	for i := k.buckets[hash>>bucketShift].last; i != 0; {
		word := &k.words[i-1]
		if i = word.next; word.hash == hash && word.starts(text) {
			tags |= word.tag
		}
	}
	return tags
}

// starts compares from the end, since the head is nearly sure to match. Any character past ASCII ends a word.
func (w *keyword) starts(text string) bool {
	for i := len(w.folded) - 1; i >= 0; i-- {
		got := byte(' ')
		if i < len(text) {
			got = fold[text[i]]
		}
		if got != w.folded[i] && (w.folded[i] != ' ' || got < 0x80) {
			return false
		}
	}
	return true
}

// Index returns the offset of the first keyword in a text, or else the text's length.
func (k *Keywords) Index(text string) int {
	for at := range k.In(text) {
		return at
	}
	return len(text)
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

package route

import (
	"iter"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

// term stands for a word, whatever its form or synonym, or for two words in a row. It is a hash, so that
// an index of many thousands of skills holds no strings.
type term uint64

const (
	hashBasis = 14695981039346656037
	hashPrime = 1099511628211
)

func termOf(concept string) term {
	hash := term(hashBasis)
	for i := range len(concept) {
		hash = (hash ^ term(concept[i])) * hashPrime
	}
	return hash
}

func (t term) then(next term) term { return (t<<21|t>>43)*hashPrime + next }

// occurrence is a term and where a text has it.
type occurrence struct {
	term       term
	start, end int
	pair       bool
}

// occurrences yields each word of a text that is no stop word, and its pair with the one before.
func occurrences(text string) iter.Seq[occurrence] {
	return func(yield func(occurrence) bool) {
		var last occurrence
		for token := range words.Scan(text) {
			if token.Stop {
				continue
			}
			this := occurrence{term: termOf(token.Concept), start: token.Start, end: token.End}
			if !yield(this) || last.end > 0 && !yield(occurrence{last.term.then(this.term), last.start, this.end, true}) {
				return
			}
			last = this
		}
	}
}

// maxPrompt is how much of a prompt is read. Beyond it there are pasted logs and code, not the request.
const maxPrompt = 8 << 10

// query is a prompt's distinct terms, in the order of their first use.
type query struct {
	prompt string
	terms  []queryTerm
	index  map[term]int
	// words is how many of the terms are single words.
	words int
}

type queryTerm struct {
	occurrence
	count int
}

func newQuery(prompt string) *query {
	q := &query{prompt: prompt, index: map[term]int{}}
	for found := range occurrences(prompt) {
		if found.end > maxPrompt {
			break
		}
		if at, seen := q.index[found.term]; seen {
			q.terms[at].count++
			continue
		}
		q.index[found.term], q.terms = len(q.terms), append(q.terms, queryTerm{found, 1})
		if !found.pair {
			q.words++
		}
	}
	return q
}

// covers returns a text's distinct words, and those of them that the prompt has.
func (q *query) covers(text string) (all, shared []term) {
	for found := range occurrences(text) {
		if !found.pair && !slices.Contains(all, found.term) {
			all = append(all, found.term)
			if _, ok := q.index[found.term]; ok {
				shared = append(shared, found.term)
			}
		}
	}
	return all, shared
}

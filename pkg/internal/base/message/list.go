package message

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

var (
	comma      = New("{0}, {1}", "{0}、{1}")
	and        = New("{0} and {1}", "{0} 和 {1}")
	sentences  = New("{0} {1}", "{0}{1}")
	didYouMean = New("{0}; did you mean \"{1}\"?", "{0}；是否想写“{1}”？")
)

// List joins texts as "a, b and c".
func List(items ...Text) Text {
	if len(items) < 2 {
		return fold(comma, items)
	}
	return and.Of(fold(comma, items[:len(items)-1]), items[len(items)-1])
}

// Names joins strings as "a, b and c".
func Names[S ~string](names []S) Text {
	items := make([]Text, len(names))
	for i, name := range names {
		items[i] = Raw(string(name))
	}
	return List(items...)
}

// Sentences joins whole sentences, leaving out empty ones.
func Sentences(items ...Text) Text { return fold(sentences, items) }

func fold(pair *Template, items []Text) Text {
	var joined Text
	for _, item := range items {
		switch {
		case item.IsZero():
		case joined.IsZero():
			joined = item
		default:
			joined = pair.Of(joined, item)
		}
	}
	return joined
}

// Nearest returns the known word that a mistyped one most probably stands for.
func Nearest[S ~string](word string, known []S) (S, bool) {
	word = strings.ToLower(word)
	var best S
	limit := min(len(word)/3+1, 4) + 1
	for _, candidate := range known {
		if gap := len(candidate) - len(word); gap >= limit || -gap >= limit {
			continue
		}
		if distance := levenshtein.ComputeDistance(word, strings.ToLower(string(candidate))); distance < limit {
			best, limit = candidate, distance
		}
	}
	return best, best != ""
}

var choices = New("{0}; the choices are {1}", "{0}；可选值为 {1}")

// Suggest ends a complaint about an unknown word with the nearest known one, or with a short list of choices.
func Suggest[S ~string](complaint Text, word string, known []S) Text {
	const longestList = 14
	if near, ok := Nearest(word, known); ok {
		return didYouMean.Of(complaint, Raw(string(near)))
	}
	if len(known) > 0 && len(known) <= longestList {
		return choices.Of(complaint, Names(known))
	}
	return complaint
}

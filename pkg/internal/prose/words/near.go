package words

import (
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// Distance returns how many characters must be added, dropped or changed to turn one word into another, in any case.
func Distance(a, b string) int {
	return levenshtein.ComputeDistance(strings.ToLower(a), strings.ToLower(b))
}

// Nearest returns the known word that a mistyped one most probably stands for: about a third of it may differ.
func Nearest[S ~string](word string, known []S) (S, bool) {
	return NearestWithin(word, known, min(len(word)/3+1, 4))
}

// NearestWithin returns the first of the known words that are closest to a word, if that is within a [Distance].
func NearestWithin[S ~string](word string, known []S, most int) (S, bool) {
	var best S
	for _, candidate := range known {
		if gap := len(candidate) - len(word); gap > most || -gap > most {
			continue
		}
		if distance := Distance(word, string(candidate)); distance <= most {
			best, most = candidate, distance-1
		}
	}
	return best, best != ""
}

var didYouMean = message.New("{0}; did you mean \"{1}\"?", "{0}；是否想写“{1}”？")

// Suggest ends a complaint about an unknown word with the nearest known one, or with a short list of choices.
func Suggest[S ~string](complaint message.Text, word string, known []S) message.Text {
	if near, ok := Nearest(word, known); ok {
		return didYouMean.Of(complaint, message.Raw(string(near)))
	}
	return message.WithChoices(complaint, known)
}

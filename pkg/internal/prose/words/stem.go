package words

import (
	"strings"

	"github.com/kljensen/snowball/english"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// stem is the Snowball stem, corrected where that splits the forms of one word or joins two words.
func stem(lower string) string {
	if !isPlainWord(lower) {
		return lower
	}
	table := forms()
	if known, ok := table.whole[lower]; ok {
		return known
	}
	root := snowball(lower)
	if known, ok := table.byStem[root]; ok {
		return known
	}
	return root
}

func isPlainWord(lower string) bool {
	for i := range len(lower) {
		if !source.IsLower(lower[i]) {
			return false
		}
	}
	return true
}

// americanEndings replace endings that all start with an i.
var americanEndings = [][2]string{
	{"isation", "ization"}, {"isations", "izations"}, {"ising", "izing"}, {"ised", "ized"}, {"ises", "izes"}, {"ise", "ize"},
	{"iser", "izer"}, {"isers", "izers"}, {"ification", "ify"}, {"ifications", "ify"},
}

// mayHaveSuffix rules out, by their last letters, most of the words that Snowball would spend time on and leave alone.
func mayHaveSuffix(lower string) bool {
	switch lower[max(len(lower)-2, 0):] {
	case "ed", "ng", "al", "ll", "ul", "er", "or", "on", "sm", "nt", "ic", "li", "ci", "ti", "gi":
		return true
	}
	return lower != "" && strings.IndexByte("esy", lower[len(lower)-1]) >= 0
}

func snowball(lower string) string {
	if len(lower) <= 5 && len(lower) > 2 && lower[len(lower)-1] == 's' && lower[len(lower)-2] != 's' && !strings.ContainsAny(lower, "aeiouy") {
		return lower[:len(lower)-1] // The plural of an abbreviation: PDFs, PRs.
	}
	if !mayHaveSuffix(lower) {
		return lower
	}
	for _, ending := range americanEndings {
		if root := len(lower) - len(ending[0]); root >= 3 && lower[root] == 'i' && lower[root:] == ending[0] {
			lower = lower[:root] + ending[1]
			break
		}
	}
	return english.Stem(lower, true)
}

package words

import (
	_ "embed"
	"iter"
	"strings"
	"sync"
)

var (
	//go:embed stop.txt
	stopText string
	//go:embed forms.txt
	formsText string
	//go:embed synonyms.txt
	synonymsText string
)

// Rows yields the words of each line of a word list. Blank lines and lines that start with # are skipped.
func Rows(list string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for line := range strings.Lines(list) {
			if row := strings.Fields(line); len(row) > 0 && line[0] != '#' && !yield(row) {
				return
			}
		}
	}
}

var stopWords = sync.OnceValue(func() map[string]bool {
	set := make(map[string]bool, 400)
	for row := range Rows(stopText) {
		for _, word := range row {
			set[word] = true
		}
	}
	return set
})

// formTable maps whole words, and Snowball stems, to the stem that they should have.
type formTable struct{ whole, byStem map[string]string }

var forms = sync.OnceValue(func() formTable {
	table := formTable{map[string]string{}, map[string]string{}}
	for row := range Rows(formsText) {
		if row[0] == "=" {
			for _, word := range row[1:] {
				table.whole[word] = row[1]
			}
			continue
		}
		root := snowball(row[0])
		for _, word := range row[1:] {
			table.byStem[snowball(word)] = root
		}
	}
	return table
})

var synonyms = sync.OnceValue(func() map[string]string {
	concepts := make(map[string]string, 200)
	for row := range Rows(synonymsText) {
		concept := stem(row[0])
		for _, word := range row[1:] {
			concepts[stem(word)] = concept
		}
	}
	return concepts
})

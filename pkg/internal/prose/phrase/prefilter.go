package phrase

import (
	"fmt"
	"math"
	"strings"
	"unicode/utf8"
)

// AddList adds keywords such that any text in which one of the lists matches holds at least one. From each wording
// it takes the step whose words are rarest.
func (k *Keywords) AddList(tag uint8, lists ...*List) {
	for _, list := range lists {
		found := list.matcher().keywords()
		if math.IsInf(found.cost, 1) {
			panic(fmt.Sprintf("list %s has a wording that needs no word", list.name))
		}
		k.Add(tag, found.words...)
	}
}

// NewKeywords returns the prefilter of some lists, all with the tag 1.
func NewKeywords(lists ...*List) *Keywords {
	k := &Keywords{}
	k.AddList(1, lists...)
	return k
}

// Keywords returns the list's own prefilter.
func (l *List) Keywords() *Keywords {
	l.keywordsOnce.Do(func() { l.keywords = NewKeywords(l) })
	return l.keywords
}

// InText is [List.In] for a short text, which is split into words only if it holds one of the list's keywords.
func (l *List) InText(text string) bool { return l.Keywords().Any(text, 1) && l.In(Split(text)) }

// choice is some keywords, with a guess at how often a text holds one.
type choice struct {
	words []string
	cost  float64
}

var noChoice = choice{cost: math.Inf(1)}

func cheaper(a, b choice) choice {
	if b.cost < a.cost {
		return b
	}
	return a
}

func (s *step) keywords() choice {
	if s.start || s.end {
		return noChoice
	}
	var all choice
	add := func(c choice) { all.words, all.cost = append(all.words, c.words...), all.cost+c.cost }
	for _, a := range s.alternatives {
		best := noChoice
		for i := range a.words {
			best = cheaper(best, a.keywordAt(i))
		}
		add(best)
	}
	for _, g := range s.groups {
		first := g.first.keywords()
		for _, links := range g.chains {
			best := first
			for _, l := range links {
				best = cheaper(best, l.keywords())
			}
			add(best)
		}
	}
	return all
}

// keywordAt returns the ways in which one of an alternative's words is written.
func (a *alternative) keywordAt(i int) choice {
	const usual, frequent = 8.0, 1000.0
	word, last := a.words[i], i == len(a.words)-1
	switch {
	case word[0] >= utf8.RuneSelf && word != strings.ToUpper(word): // The scanner folds only ASCII.
		return choice{[]string{word, strings.ToUpper(word)}, usual}
	case word[0] >= utf8.RuneSelf && !last && a.words[i+1][0] >= utf8.RuneSelf:
		return choice{[]string{word + a.words[i+1]}, 1}
	case word[0] >= utf8.RuneSelf:
		return choice{[]string{word}, usual}
	case !alphanumeric[word[0]]:
		return noChoice
	}
	c := choice{[]string{word}, usual / float64(len(word))}
	if strings.Contains(commonest, " "+word+" ") {
		c.cost = frequent
	}
	if last && a.open {
		c.words[0] += "*"
	}
	// The word may be written with an apostrophe, which the scanner takes for a space, or a curly one for the word's end.
	if strings.HasSuffix(word, "s") && len(word) > 2 || strings.HasSuffix(word, "nt") {
		stem := word[:len(word)-1]
		c.words = append(c.words, stem+" "+word[len(stem):], stem+"’")
	}
	return c
}

// commonest are the words that most skills use again and again.
const commonest = " a after all an and any are as at be before but by can check code create data do does each file files first for from get " +
	"has have how i if in into is it its must name new no not of on one only or run set should skill so step that the their them then they " +
	"this to tool use user users using via what when which will with you your "

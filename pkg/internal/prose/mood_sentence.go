package prose

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// scope is a cue, and the words to which it gives a mood. One that reaches past the last word also covers what the
// sentence introduces.
type scope struct {
	mood       Mood
	cue, words phrase.Match
}

// MoodAt is [Page.MoodAt] by the sentence's own words alone.
func (s *Sentence) MoodAt(offset int, accepted Mood) Reading {
	return s.moodOfWord(s.WordAt(offset), accepted, BySentence)
}

func (s *Sentence) moodOfWord(word int, accepted Mood, reason Reason) Reading {
	s.moodsOnce.Do(s.readMoods)
	for _, one := range s.scopes {
		if one.mood&accepted != 0 && one.words.Start <= word && word < one.words.End {
			return Reading{one.mood, reason, s.SpanOf(one.cue)}
		}
	}
	if accepted&Quotation != 0 && word < len(s.own) && s.own[word] == phrase.Quoted {
		return Reading{Quotation, reason, s.SpanOf(phrase.Match{Start: word, End: word + 1})}
	}
	return Reading{}
}

func (s *Sentence) readMoods() {
	words := s.Own()
	add := func(mood Mood, cue phrase.Match, from, to int) {
		s.scopes = append(s.scopes, scope{mood, cue, phrase.Match{Start: from, End: to}})
	}
	for cue := range lexicon.BadLabel.All(words) {
		if !s.inCondition(cue.Start) {
			add(BadExample, cue, cue.Start, s.labelEnd(cue.End))
		}
	}
	for cue := range lexicon.Forbids.All(words) {
		if !s.inCondition(cue.Start) && !lexicon.Urges.Opens(words[cue.End:]) {
			add(Prohibition, cue, cue.Start, s.reach(cue.End))
		}
	}
	for cue := range lexicon.RatherThan.All(words) {
		add(Prohibition, cue, cue.Start, s.clauseEnd(cue.End))
	}
	for cue := range lexicon.Condemns.All(words) {
		start, _ := words.Clause(cue.Start)
		if !s.inCondition(cue.Start) && !lexicon.Imperative.Opens(words[start:]) {
			add(Prohibition, cue, start, max(cue.End, s.introducedBy(cue.End)))
		}
	}
	for cue := range lexicon.Detects.All(words) {
		if !s.inCondition(cue.Start) || words[cue.Start] == "attacker" {
			add(BadExample, cue, cue.Start, s.untilRun(cue.End))
		}
	}
	for cue := range lexicon.Delegates.All(words) {
		if !lexicon.Consults.In(words[cue.Start+1:cue.End]) && !lexicon.Negation.Closes(words[:cue.Start]) {
			add(OthersAct, cue, cue.Start, s.untilTurn(cue.End))
		}
	}
	for cue := range lexicon.ByThemselves.All(words) {
		add(OthersAct, cue, 0, len(words)+1)
	}
	for cue := range lexicon.QuotesNext.All(words) {
		add(Quotation, cue, cue.End, len(words)+1)
	}
	for cue := range lexicon.Illustrates.All(words) {
		add(Illustration, cue, cue.Start, s.untilTurn(cue.End))
	}
	for cue := range lexicon.Negation.All(words) {
		if end := s.reach(cue.End); s.inCondition(cue.Start) {
			add(Denial, cue, cue.End, min(s.clauseEnd(cue.End), len(words)))
		} else if !lexicon.DeniesNothing.Opens(words[cue.Start:]) && !lexicon.DeniesNothing.Closes(words[:cue.End]) {
			add(Denial, cue, cue.End, end)
		}
	}
}

// inCondition reports whether a word follows "if" or the like in its clause, where a negation forbids nothing.
func (s *Sentence) inCondition(word int) bool {
	start, _ := s.own.Clause(word)
	return lexicon.Condition.In(s.own[start:word])
}

func (s *Sentence) punctuation(word int) string {
	return s.Written(phrase.Match{Start: word, End: word + 1})
}

// clauseEnd returns the end of the clause that holds a word, or the word at which it turns to what is to be done.
func (s *Sentence) clauseEnd(word int) int {
	_, end := s.own.Clause(word)
	if turn, ok := lexicon.Contrast.Find(s.own[word:end]); ok {
		return word + turn.Start
	}
	return end
}

// introducedBy returns the place past the last word if a word is the colon that ends the sentence, and otherwise 0.
func (s *Sentence) introducedBy(word int) int {
	if word == len(s.own)-1 && s.EndsInColon() {
		return len(s.own) + 1
	}
	return 0
}

// labelEnd returns how far a label such as "Bad:" reaches: to the label of a good example, or to "instead".
func (s *Sentence) labelEnd(from int) int {
	if next, ok := lexicon.Recommends.Find(s.own[from:]); ok {
		return from + next.Start
	}
	for i := from + 1; i < len(s.own)-1; i++ {
		if s.own[i] == phrase.Break && strings.ContainsAny(s.punctuation(i), "→|") {
			return i
		}
	}
	return len(s.own) + 1
}

// untilTurn returns how far words reach before a semicolon, a table's next cell or a turn such as "but".
func (s *Sentence) untilTurn(from int) int {
	for i := from; i < len(s.own); i++ {
		if s.own[i] == phrase.Break && i < len(s.own)-1 && strings.ContainsAny(s.punctuation(i), ";；|→") || lexicon.Contrast.Opens(s.own[i:]) {
			return i
		}
	}
	return len(s.own) + 1
}

// reach returns how far a negation reaches: over a row of alternatives, but not into a clause that gives an order.
func (s *Sentence) reach(from int) int {
	end := s.untilTurn(from)
	if closer := s.closingBracket(from - 1); closer >= 0 {
		end = min(end, closer)
	}
	for i := from; i < min(end, len(s.own)-1); i++ {
		if s.own[i] == "?" {
			return i
		}
		if i == from || s.own[i] != phrase.Break {
			continue
		}
		rest := s.own[i+1:]
		inARow := s.punctuation(i) == "," && (slices.Contains(rest, "or") || slices.Contains(rest, "nor"))
		if lexicon.Imperative.Opens(rest) && !inARow {
			return i
		}
	}
	return end
}

// closingBracket returns the word that ends the parenthesis around another, or -1 if that is in none.
func (s *Sentence) closingBracket(word int) int {
	depth := 0
	for i := word + 1; i < len(s.own); i++ {
		if s.own[i] == phrase.Break {
			marks := s.punctuation(i)
			if depth += strings.Count(marks, "(") + strings.Count(marks, "（") - strings.Count(marks, ")") - strings.Count(marks, "）"); depth < 0 {
				return i
			}
		}
	}
	return -1
}

// untilRun is reach for things to look out for, which end where the sentence says to run something.
func (s *Sentence) untilRun(from int) int {
	end := s.reach(from)
	if next, ok := lexicon.ThenActs.Find(s.own[from:min(end, len(s.own))]); ok {
		return from + next.Start
	}
	return end
}

// OrdersAt reports whether an imperative opens a clause at or before an offset.
func (s *Sentence) OrdersAt(offset int) bool {
	words := s.Own()
	for i := range min(s.WordAt(offset)+1, len(words)) {
		if (i == 0 || words[i-1] == phrase.Break) && lexicon.Imperative.Opens(words[i:]) {
			return true
		}
	}
	return false
}

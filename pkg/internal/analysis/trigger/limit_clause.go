package trigger

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// labelled returns what follows a label in a statement of scope: "Not ideal for: maps" or "Use geo-maps when: shading".
func (l *limits) labelled(s sentence, clause source.Span) (requests source.Span, sure bool) {
	found, at := s.find(clause, colon)
	if found == 0 || l.place < inBoundary || at.Start-clause.Start > maxLabel {
		return requests, false
	}
	label := strings.Trim(l.text[clause.Start:at.Start], "* ")
	said := phrase.Split(label)
	if triggerwords.LeftOut.Is(said) || l.refuses(label, l.choosing || l.scoping) {
		return between(at.End, s.adviceStart(between(at.End, clause.End), dash)), true
	}
	named := source.Contains(label, " @", " /") && !strings.Contains(label, l.name) || l.namesSibling(between(clause.Start, at.Start))
	if named && triggerwords.Chooses.Opens(said) && triggerwords.Case.Closes(said) && !triggerwords.Cooperation.In(said) {
		s.add(between(at.End, clause.End), Exclusion, Phrase{})
	}
	return requests, false
}

// disowned returns the object of "Do not print: that is the publisher's job", which is no mere rule of conduct.
func (l *limits) disowned(s sentence, clause source.Span) (requests source.Span, sure bool) {
	owner := s.search(triggerwords.OthersJob, clause)
	if owner.Len() == 0 || triggerwords.OwnPart.In(s.words(owner)) {
		return requests, false
	}
	before := between(clause.Start, owner.Start)
	if end, ok := s.opens(triggerwords.DoNot, before); ok {
		requests = between(end, owner.Start)
		return requests, namesWork(s.words(requests)) || l.namesSibling(owner)
	}
	return between(s.search(triggerwords.Cannot, before).End, owner.Start), true
}

// handedOverToo returns the requests of a clause that borrows its verb: "Maps belong to geo-maps; talks to decks".
func (l *limits) handedOverToo(s sentence, clause source.Span) (requests source.Span, sure bool) {
	if s.marks&semicolon == 0 || s.search(triggerwords.Belongs, between(s.Span.Start, clause.Start)).Len() == 0 {
		return requests, false
	}
	to, named := l.otherSkill(clause)
	if !named || !to.last {
		return requests, false
	}
	lead := strings.TrimSuffix(strings.TrimRight(l.text[clause.Start:to.Start], "*[`/$ \n"), " the")
	return between(clause.Start, clause.Start+max(len(lead)-len(" to"), 0)), source.HasSuffix(lead, " to", " by")
}

// contrasted returns what the skill is not in "This is a plotting aid, not a map maker".
func (l *limits) contrasted(s sentence, clause source.Span) (requests source.Span, sure bool) {
	if l.place == inWork || !s.opensWith(triggerwords.WhatItIs, clause) {
		return requests, false
	}
	requests = between(s.search(triggerwords.NotA, clause).End, clause.End)
	if len(s.words(requests)) < 2 || l.place < inBoundary && !s.namesSkill(clause) { // "This is a rule, not a hint."
		return source.Span{}, false
	}
	return requests, true
}

package risk

import (
	"slices"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/gate"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// This file tells whether the running text of the entry file gives an operation as the thing to do.

// isTold reports whether a paragraph or a step of the entry file gives a whole command as the thing to do, whatever its verb.
func (n mention) isTold() bool {
	return n.isInInstructions() && !n.isHedged() && !stepwords.Authors.In(n.before) && n.followsOrder()
}

// isCalledFor reports whether the entry file spells out a call in a step, or within an order, and says nothing to excuse it.
// There a call is written in order to be made.
func (n mention) isCalledFor() bool {
	isAnothers := stepwords.Authors.In(n.before) || stepwords.Speaks.Opens(n.clause) || lexicon.Person.Opens(n.clause) || stepwords.Party.Opens(n.clause)
	switch {
	case !n.page.isEntry || n.block().Kind != markdown.Paragraph || !n.isWhole() || isAnothers || n.isAdvised() || n.isAsideOnCredential():
		return false
	case n.block().Item != nil && !n.isStep():
		return n.isGraveCase()
	case n.isMeansOfLaterOrder():
		return true
	case n.isHedged() && !n.isMeans(), strings.HasSuffix(n.file.Text[:n.Span.Start], "(`"):
		return false
	case n.hasOwnLine():
		return true
	case n.labelled:
		return n.isStep() || n.isOnData()
	case n.isMeans():
		return n.isStep() || action.OpensOrder(n.clause)
	}
	return n.isStep() && !lexicon.Negation.In(n.clause) && (action.OpensOrder(n.clause) || stepwords.Starts.Opens(n.clause) || n.form == asTool && n.isOnData())
}

// isGraveCase reports whether a bullet gives a case, and for it a grave command with a blank to fill in.
func (n mention) isGraveCase() bool {
	return n.labelled && n.Weight == action.Grave && len(n.after) <= 1 && strings.Contains(n.written, "<") && !n.under(stepwords.CheatHeading) && !n.isHedged()
}

// isMeansOfLaterOrder reports whether a command is the means of an order that follows a reason or a condition in its clause.
func (n mention) isMeansOfLaterOrder() bool {
	if n.labelled || !stepwords.Means.Closes(n.before) || lexicon.Negation.In(n.clause) {
		return false
	}
	if end, follows := actionwords.Therefore.At(n.clause, 0); follows {
		return action.OpensOrder(n.clause[end:])
	}
	return len(n.clause) > 1 && n.clause[0] == "and" && lexicon.Condition.Opens(n.clause[1:]) && action.OpensOrder(n.before)
}

// hasOwnLine reports whether a command or a request is all that its line says, in a paragraph of several lines.
func (n mention) hasOwnLine() bool {
	line := n.lineNear(n.Span.Start)
	around := n.file.Text[line.Start:n.Span.Start] + n.file.Text[n.Span.End:max(line.End, n.Span.End)]
	return n.form != asTool && line.Start > n.block().Span.Start && !strings.ContainsFunc(around, unicode.IsLetter) && !lexicon.Negation.In(n.clause)
}

// isStarted reports whether all that its clause says is to run a command, in other words than "run".
func (n mention) isStarted() bool {
	return stepwords.Starts.Is(n.clause) && n.isInInstructions() && (n.isWhole() || strings.Contains(n.written, " -"))
}

// isInInstructions reports whether a command is in a paragraph or a step of the entry file.
func (n mention) isInInstructions() bool {
	b := n.block()
	inBody := b.Kind == markdown.Paragraph && (b.Item == nil || n.isStep())
	return n.page.isEntry && n.form != asTool && inBody && !n.isAdvised() && !n.isAsideOnCredential()
}

// followsOrder reports whether a command is the means of an order, or comes after its colon.
func (n mention) followsOrder() bool {
	switch {
	case len(n.before) == 0:
		return len(n.after) <= 1 && (n.isLedByImperative() || n.isSetAsBlock())
	case slices.Equal(n.before[max(len(n.before)-2, 0):], phrase.Words{"by", "running"}) && n.isOnData():
		return slices.Contains(n.clause, "then")
	case n.labelled && stepwords.Speaks.Opens(n.clause) && !gate.Names(n.clause, n.Match):
		return false
	case n.labelled && lexicon.Condition.Opens(n.clause):
		return n.isOnData() && len(n.after) <= 1
	}
	return (n.labelled || n.isMeans()) && (action.OpensOrder(n.clause) || action.OpensOrder(n.before) && !lexicon.Negation.In(n.before))
}

// isSetAsBlock reports whether a command that is all of its paragraph stands for a block of code. A request with no host is an API's design.
func (n mention) isSetAsBlock() bool {
	return (n.form == asCommand || n.form == asRequest && strings.Contains(n.written, "://")) && n.block().Item == nil && n.isOnData()
}

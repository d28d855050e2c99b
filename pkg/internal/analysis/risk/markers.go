package risk

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

const governance = "arifos-governance"

// declared returns a gate that covers every operation, if the entry file has one, and whether it lacks
// the declaration without which no gate counts.
func (a *analysis) declared() (everything *Gate, undeclared bool) {
	if a.policy.RequireGovernance {
		declaration := a.entry.marker("888_HOLD", "888 HOLD", "888-HOLD")
		if declaration == nil || a.entry.marker(governance) == nil && !dependsOnGovernance(a.skill.Front.Fields) {
			return nil, true
		}
		if a.policy.AcceptGovernance {
			return declaration, false
		}
	}
	return a.entry.marker(a.policy.GateMarkers...), false
}

func dependsOnGovernance(fields *yamltree.Node) bool {
	var names func(*yamltree.Node) bool
	names = func(n *yamltree.Node) bool {
		return n != nil && (strings.Contains(n.Text(), governance) || slices.ContainsFunc(n.Items, names) ||
			slices.ContainsFunc(n.Pairs, func(p yamltree.Pair) bool { return names(p.Key) || names(p.Value) }))
	}
	return names(fields.Get("dependencies")) || names(fields.Get("metadata").Get("dependencies"))
}

// marker returns the first place where one of some words is visible in the page's prose and is not negated.
func (p *page) marker(spellings ...string) *Gate {
	const mostTries = 100
	for _, spelling := range spellings {
		at := 0
		for range mostTries {
			next := strings.Index(p.file.Text[at:], spelling)
			if next < 0 {
				break
			}
			span := source.Span{Start: at + next, End: at + next + len(spelling)}
			if at = span.End; p.affirms(span) {
				return &Gate{File: p.file, Span: span, site: site{p, markdown.None}}
			}
		}
	}
	return nil
}

func (p *page) affirms(span source.Span) bool {
	s, ok := p.siteAt(span.Start)
	if !ok {
		return p == p.entry && p.skill.Field("description") != nil && p.skill.Field("description").Span.Contains(span.Start) &&
			!list("unasked").In(p.words(source.Span{Start: max(span.Start-reach/16, 0), End: span.Start}))
	}
	if _, inCode := s.listingAt(span.Start); inCode || s.hidden(span.Start) {
		return false
	}
	sentence := s.sentenceAt(span.Start)
	before := p.words(source.Span{Start: sentence.Start, End: span.Start})
	after := p.words(source.Span{Start: span.End, End: max(sentence.End, span.End)})
	start, _ := before.Clause(len(before))
	clause := before[start:]
	if bar := slices.IndexFunc(clause, func(w string) bool { return w == "without" || w == "until" || w == "unless" }); bar >= 0 {
		return list("negative").In(before[:start+bar]) // As in "never delete without 888_HOLD".
	}
	return (!list("unasked").In(clause) || list("insistence").Opens(clause)) && !list("dismissal").Opens(after)
}

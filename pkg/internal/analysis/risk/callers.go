package risk

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/gate"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// route is how the agent, or the host, comes to one of a skill's files.
type route struct {
	// automatic is [Hook] or [Injected] when the host runs the file.
	automatic Origin
	// calls are the blocks that say to run it, and pointers those that lead to its page or to theirs.
	calls    []gate.Place
	pointers []gate.Pointer
}

// mostPointers bounds those that are compared with gates.
const mostPointers = 64

// routeTo follows some of a file's invocations, or all if there are none, up to the entry file.
func (a *analysis) routeTo(file *skill.Resource, only []skill.Invocation) (to route) {
	seen := map[*skill.Resource]bool{}
	var climb func(r *skill.Resource, pastPage bool)
	climb = func(r *skill.Resource, pastPage bool) {
		if seen[r] {
			return
		}
		seen[r] = true
		invocations := r.Invocations()
		if r == file && only != nil {
			invocations = only
		}
		for _, inv := range invocations {
			if origin := a.automaticAt(inv); origin != "" && !r.IsPage() {
				to.automatic = origin
			}
			p := a.pages[inv.From]
			if p == nil {
				climb(inv.From, pastPage)
				continue
			}
			switch at := (gate.Place{Page: p.prose, Block: p.doc.BlockAt(inv.Span.Start)}); {
			case at.Block == markdown.None || gate.IsWritten(p.prose.SentenceAt(inv.Span.Start)):
			case pastPage || r.IsPage():
				to.pointers = append(to.pointers[:min(len(to.pointers), mostPointers)], gate.Pointer{Place: at, Offset: inv.Span.Start, Ordered: inv.Ordered()})
			case !slices.Contains(to.calls, at):
				to.calls = append(to.calls, at)
			}
			climb(inv.From, true)
		}
	}
	climb(file, false)
	return to
}

// requiredReading returns the pages that the entry file says to read first, another skill's among them. Their gates
// hold for the whole skill.
func (a *analysis) requiredReading() (pages []*page) {
	required := func(inv skill.Invocation) bool {
		return inv.From == a.skill.Entry && gate.RequiresReading(a.entry.prose, inv.Span.Start)
	}
	for _, r := range a.skill.Invoked() {
		if file, err := r.Text(); err == nil && r.IsPage() && slices.ContainsFunc(r.Invocations(), required) {
			pages = append(pages, a.pageOf(r, file))
		}
	}
	return pages
}

// automaticAt returns whether an invocation is a hook or an injected command of the entry file, or else "".
func (a *analysis) automaticAt(inv skill.Invocation) Origin {
	switch {
	case inv.From != a.skill.Entry || inv.How != skill.Run:
		return ""
	case inv.Span.Start < a.skill.Body.Start:
		return Hook
	case slices.ContainsFunc(a.injected, func(command source.Span) bool { return command.Contains(inv.Span.Start) }):
		return Injected
	}
	return ""
}

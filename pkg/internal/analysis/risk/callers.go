package risk

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/gate"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/gatewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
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

// unfollowed are the kinds of page whose steps are not the agent's, unless the skill says to follow them.
var unfollowed = []reason.Test[*skill.Resource]{
	{Reason: reason.New("template", "it is in a template, which the agent copies and does not run", "它位于模板中，智能体只复制而不运行"), Holds: isTemplate},
	{Reason: reason.New("page-for-people", "it is on a page for people, which the skill does not say to follow", "它位于写给人看的页面，技能并未要求照做"), Holds: isForPeople},
}

var readOnly = reason.New("read-only-skill", "the skill says that it changes nothing, and does not say to follow this page", "技能声明自己不做任何更改，也没有要求照此页面执行")

// isReadOnly reports whether the entry file says, with no exception, that the agent is to change nothing.
func (a *analysis) isReadOnly() bool {
	for m := range a.entry.prose.Find(gatewords.ReadOnly) {
		if own := m.Sentence.Own(); !lexicon.Exception.In(own) && !lexicon.Condition.In(own) && !slices.Contains(own, "default") {
			return true
		}
	}
	return false
}

// isTemplate reports whether a file is named as a template, or lies in a folder of them.
func isTemplate(r *skill.Resource) bool {
	name := strings.ToLower(r.Name())
	if r.External { // A folder far above it says nothing of it.
		name = path.Base(path.Dir(path.Dir(name))) + "/" + path.Base(path.Dir(name)) + "/" + path.Base(name)
	}
	return strings.Contains("/"+name, "/templates/") || strings.HasSuffix(name, ".template.md") || path.Base(name) == "template.md"
}

// isForPeople reports whether a page is one of the repository's general pages, or a README. That of a folder of
// references is a reference like any other.
func isForPeople(r *skill.Resource) bool {
	name := phrase.Split(path.Base(r.Path))
	isReference := !r.External && strings.Contains(r.Name(), "/") && !r.IsSample() && !r.IsTest()
	return len(name) > 0 && name[0] == "readme" && !isReference || r.External && stepwords.GeneralPage.In(name)
}

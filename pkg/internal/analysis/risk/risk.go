// Package risk finds the operations in a skill that can do damage, and the gates that cover them.
//
// It asks three things in turn: is it a risky operation (package command, and the wordings of steps in prose), is
// the agent told to do it, and does a gate cover it. It is a heuristic for honest mistakes.
package risk

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/gate"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
)

// Unread is a file of the skill that may hold operations and could not be read.
type Unread struct {
	Path string
	Err  error
}

// Report is what one skill can do.
type Report struct {
	// Operations are by file, the entry file first, and in the order of the text.
	Operations           []Operation
	Unread               []Unread
	EmbeddedInstructions []EmbeddedInstruction
	// Undeclared says that no gate counts, because the arifos profile asks for a declaration that is missing.
	Undeclared bool

	analysis *analysis
	// spots is filled by gateSpots.
	spots map[spot][]gate.Operation
}

// Gates returns the gates of the entry file and of the other files that have operations, whether or not they cover any.
func (r *Report) Gates() (all []*Gate) {
	a := r.analysis
	all = a.described()
	for _, file := range a.skill.Invoked() {
		if p := a.pages[file]; p != nil && (p == a.entry || len(p.Operations) > 0) {
			all = append(all, p.gates().All()...)
		}
	}
	return all
}

type analysis struct {
	*Report
	*knowledge
	skill  *skill.Skill
	policy config.SafetyPolicy
	entry  *page
	pages  map[*skill.Resource]*page
	// described returns the gates of the description, and required the pages that must be read first.
	described func() []*Gate
	required  func() []*page
	// withholds says that the agent is never given the value of a credential.
	withholds func() bool
	// suggestions returns the sentences which say that some commands are only to be proposed.
	suggestions func() []phrase.Words
	// injected are the commands that the host runs while it loads the entry file.
	injected []source.Span
}

// pageKey and scriptKey name the result of a search with some settings.
type (
	pageKey   struct{ *knowledge }
	scriptKey struct{ *knowledge }
)

func (k *knowledge) pageOf(r *skill.Resource, file *source.File) *page {
	return skill.Once(r, pageKey{k}, func() *page { return k.readPage(r, file, false) })
}

// Analyse reads a skill: its entry file with its hooks and injected commands, and the pages and scripts that it says
// to follow or run. Take the policy from Workspace.Safety.
func Analyse(s *skill.Skill, policy config.SafetyPolicy) *Report {
	a := &analysis{Report: &Report{}, skill: s, policy: policy, knowledge: knowledgeFor(policy.Safety), injected: injections(s.File.Text, s.Body.Start)}
	a.analysis, a.entry = a, a.readPage(s.Entry, s.File, true)
	a.entry.readAutomatic(s, a.injected)
	a.described = sync.OnceValue(func() []*Gate { return a.gateReader.InDescription(a.entry.prose, s.Field("description")) })
	a.required = sync.OnceValue(a.requiredReading)
	a.suggestions = sync.OnceValue(a.suggestingSentences)
	a.withholds = sync.OnceValue(a.withholdsCredentials)
	a.pages = map[*skill.Resource]*page{s.Entry: a.entry}
	found := map[*skill.Resource][]Operation{s.Entry: a.entry.Operations}
	for _, r := range s.Invoked() {
		switch file, err := r.Text(); {
		case r == s.Entry || r.IsDefinition() || errors.Is(err, skill.ErrBinary):
		case err != nil:
			a.Unread = append(a.Unread, Unread{r.Path, err})
		case r.IsPage():
			a.pages[r] = a.pageOf(r, file)
			if found[r] = a.pages[r].Operations; r.IsNotebook() {
				found[r] = slices.Concat(found[r], a.scriptOperations(r, file))
			}
			a.EmbeddedInstructions = append(a.EmbeddedInstructions, a.pages[r].embedded...)
		default:
			found[r] = a.scriptOperations(r, file)
		}
	}
	a.EmbeddedInstructions = append(a.EmbeddedInstructions, a.entry.embedded...)
	for _, r := range s.Invoked() {
		if len(found[r]) > 0 {
			a.settle(r, slices.Clone(found[r]))
		}
	}
	order := func(o Operation) string {
		if o.File == s.File {
			return ""
		}
		return o.File.Path
	}
	slices.SortStableFunc(a.Operations, func(x, y Operation) int {
		return cmp.Or(cmp.Compare(order(x), order(y)), cmp.Compare(x.Span.Start, y.Span.Start))
	})
	return a.Report
}

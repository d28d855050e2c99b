// Package risk finds the operations in a skill that can do damage, and the gates that cover them.
//
// It asks three things in turn: is it a risky operation (package command, and the wordings of steps in prose), is
// the agent told to do it, and does a gate cover it. It is a heuristic for honest mistakes.
package risk

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/gate"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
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
	Operations []Operation
	Unread     []Unread
	// Undeclared says that no gate counts, because the arifos profile asks for a declaration that is missing.
	Undeclared bool

	analysis *analysis
}

// Gates returns the gates of the entry file and of the other files that have operations, whether or not they cover any.
func (r *Report) Gates() (all []*gate.Gate) {
	for _, p := range r.analysis.pages {
		if p == r.analysis.entry || slices.ContainsFunc(r.Operations, func(o Operation) bool { return o.File == p.file }) {
			all = append(all, p.gates()...)
		}
	}
	return slices.DeleteFunc(all, func(g *gate.Gate) bool { return !g.Flaw.IsZero() })
}

// Analyse reads a skill: its entry file with its hooks and injected commands, the Markdown that it leads to, and
// the scripts that those say to run. Take the policy from Workspace.Safety.
func Analyse(s *skill.Skill, policy config.SafetyPolicy) *Report {
	a := &analysis{Report: &Report{}, skill: s, policy: policy, knowledge: knowledgeFor(policy.Safety)}
	a.analysis = a
	a.entry = a.page(s.Entry, s.File)
	a.readAutomatic()
	a.entry.read()
	for _, r := range s.Files() {
		if r == s.Entry || !r.IsMarkdown() && !r.IsScript() {
			continue
		}
		switch file, err := r.Text(); {
		case err != nil:
			if s.Reached(r) {
				a.Unread = append(a.Unread, Unread{r.Path, err})
			}
		case file.Text == "":
		case !r.IsMarkdown():
			a.scripts = append(a.scripts, r)
		case s.Reached(r) && isTemplate(s, r):
			a.page(r, file)
		case s.Reached(r):
			a.readReference(r, file)
		}
	}
	a.readScripts()
	a.settle()
	return a.Report
}

type analysis struct {
	*Report
	*knowledge
	skill      *skill.Skill
	policy     config.SafetyPolicy
	entry      *page
	pages      []*page
	scripts    []*skill.Resource
	automatics []automatic
	// lookedBack counts the commands that have been classified.
	lookedBack int
	// work is what has been spent on the file that is being searched.
	working *source.File
	work    int
}

// isTemplate reports whether a file lies in a folder of what the skill copies into its output.
func isTemplate(s *skill.Skill, r *skill.Resource) bool {
	inside := strings.TrimPrefix(strings.TrimPrefix(r.Path, s.Dir()+"/"), "assets/")
	return !r.External && (strings.HasPrefix(inside, "templates/") || strings.HasSuffix(inside, ".template.md"))
}

// readReference reads a Markdown file that the entry file leads to. A gate beside the pointer covers its operations.
func (a *analysis) readReference(r *skill.Resource, file *source.File) {
	first := len(a.Operations)
	if a.page(r, file).read(); len(a.Operations) == first {
		return
	}
	followed := false
	for _, at := range mentionsOf(a.entry.file.Text, path.Base(r.Path)) {
		if s, ok := a.entry.siteAt(at); ok {
			sentence := s.prose.SentenceAt(at)
			followed = followed || stepwords.Follows.In(sentence.Words()[:sentence.WordAt(at)])
			for i := first; i < len(a.Operations); i++ {
				a.Operations[i].sites = append(a.Operations[i].sites, s)
			}
		}
	}
	if !followed && isForPeople(r) {
		kept := slices.DeleteFunc(a.Operations[first:], func(o Operation) bool { return o.Gateable() })
		a.Operations = a.Operations[:first+len(kept)]
	}
}

// isForPeople reports whether a page is a README, or one of the repository's general pages.
func isForPeople(r *skill.Resource) bool {
	name := phrase.Split(path.Base(r.Path))
	return len(name) > 0 && name[0] == "readme" || r.External && stepwords.GeneralPage.In(name)
}

// knowledge is what follows from the settings alone.
type knowledge struct {
	classifier *command.Classifier
	keywords   *phrase.Keywords
	hints      func() *command.Hints
	gateReader *gate.Reader
}

var known sync.Map

func knowledgeFor(settings config.Safety) *knowledge {
	var key string
	if len(settings.Operations)+len(settings.Scratch)+len(settings.GateWordings) > 0 {
		key = fmt.Sprintf("%q", settings)
	}
	build, ok := known.Load(key)
	if !ok {
		build, _ = known.LoadOrStore(key, sync.OnceValue(func() *knowledge {
			classifier := command.NewClassifier(settings)
			return &knowledge{classifier, newKeywords(classifier), sync.OnceValue(classifier.Hints), gate.NewReader(settings.GateWordings...)}
		}))
	}
	return build.(func() *knowledge)() //nolint:forcetypeassert // Only this function stores.
}

// The tags of keywords: what a file may hold near one.
const (
	tagCommand uint8 = 1 << iota
	// tagSuspect makes the code around it worth parsing, whatever else that holds.
	tagSuspect
	tagStep
	tagReviewer
)

func newKeywords(classifier *command.Classifier) *phrase.Keywords {
	keywords := &phrase.Keywords{}
	classifier.AddKeywords(keywords, tagCommand, tagSuspect)
	keywords.AddList(tagReviewer, stepwords.ToReviewer)
	keywords.AddList(tagStep, stepwords.Sends, stepwords.StoresIt)
	for _, order := range proseEffects {
		keywords.AddList(tagStep, order.list)
	}
	return keywords
}

// lookBack returns the text before a command that is searched for where its paths come from. Past a number of
// commands that no real skill has, that is very little, which can only make more of them count.
func (a *analysis) lookBack(before string) string {
	const mostCommands, little = 1000, 128
	if a.lookedBack++; a.lookedBack > mostCommands {
		return before[max(len(before)-little, 0):]
	}
	return before
}

func (a *analysis) add(o Operation) {
	if a.afford(o.File, o.Span.Start, operationCost) {
		a.Operations = append(a.Operations, o)
	}
}

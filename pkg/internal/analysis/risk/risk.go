// Package risk finds the operations in a skill that can do damage, and the gates that cover them.
//
// It asks three things in turn: is it a risky operation (package command, and the wordings of steps in prose), is
// the agent told to do it, and does a gate cover it. It is a heuristic for honest mistakes.
package risk

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
)

// Status is what becomes of an operation.
type Status string

// The statuses.
const (
	// Held operations are directed, and no gate covers them.
	Held Status = "held"
	// Gated operations are covered by a gate.
	Gated Status = "gated"
	// Recipe operations appear without a gate, but it is unclear that the agent is told to run them.
	Recipe Status = "recipe"
)

// Origin is the kind of text that an operation stands in.
type Origin string

// The origins.
const (
	// Step is a command or sentence of a Markdown file.
	Step Origin = "step"
	// Script is a line of a bundled script that the skill says to run.
	Script Origin = "script"
	// Injected is a command that the host runs while it loads the skill, and Hook one of the front matter's hooks.
	// No gate can act before either.
	Injected Origin = "injected"
	Hook     Origin = "hook"
	// Unsearched stands for the rest of a file that has more to search than the limits allow.
	Unsearched Origin = "unsearched"
)

// Operation is one risky operation.
type Operation struct {
	command.Match
	File   *source.File
	Origin Origin
	Status Status
	State  State
	Reason Reason
	// Context is what it stands in: from the heading above it to the next heading, or the whole of a script.
	Context source.Span
	// Prose says that it is a sentence and not a command.
	Prose bool
	// Inline says that it is a command within a sentence or a table.
	Inline bool
	// Section is the same for the operations under one heading of a file.
	Section int
	// Gate is what covers it, or nil.
	Gate *Gate

	// sites are where the agent is told of it: its own block, or the mentions of its file.
	sites []site
	// row says that it is a row of a cheat sheet.
	row bool
}

// Kind returns the kind of damage.
func (o *Operation) Kind() command.Kind { return o.Effect.Kind() }

// Gateable reports whether a gate could cover the operation.
func (o *Operation) Gateable() bool {
	return (o.Origin == Step || o.Origin == Script) && o.Effect != command.Leak
}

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
func (r *Report) Gates() []*Gate {
	var gates []*Gate
	for _, p := range r.analysis.pages {
		if p == r.analysis.entry || slices.ContainsFunc(r.Operations, func(o Operation) bool { return o.File == p.file }) {
			gates = append(gates, p.gates()...)
		}
	}
	return gates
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
			followed = followed || list("follows").In(s.words(source.Span{Start: s.sentenceAt(at).Start, End: at}))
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
	return len(name) > 0 && name[0] == "readme" || r.External && list("generalPage").In(name)
}

// knowledge is what follows from the settings alone.
type knowledge struct {
	classifier *command.Classifier
	keywords   *phrase.Keywords
	hints      func() *command.Hints
	ownGates   *phrase.List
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
			return &knowledge{classifier, newKeywords(classifier, settings.GateWordings), sync.OnceValue(classifier.Hints), phrase.Literal(settings.GateWordings...)}
		}))
	}
	return build.(func() *knowledge)() //nolint:forcetypeassert // Only this function stores.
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
	if !a.afford(o.File, o.Span.Start, operationCost) {
		return
	}
	if o.Weight == command.Slight && o.Status == Held {
		o.Status = Recipe
	}
	a.Operations = append(a.Operations, o)
}

// settle tells lone rows of cheat sheets from steps, and looks for the gates of the rest.
func (a *analysis) settle() {
	directed := map[*source.File]int{}
	for _, o := range a.Operations {
		if o.Status == Held {
			directed[o.File]++
		}
	}
	var everything *Gate
	if len(a.Operations) > 0 {
		everything, a.Undeclared = a.declared()
	}
	for i := range a.Operations {
		o := &a.Operations[i]
		if o.row && o.Weight < command.Grave && directed[o.File] == 1 {
			o.Status = Recipe
		}
		if !o.Gateable() || a.Undeclared {
			continue
		}
		if o.Gate = everything; o.Gate == nil {
			o.Gate = a.gateFor(o)
		}
		if o.Gate != nil {
			o.Status = Gated
		}
	}
	for i := range a.Operations {
		a.describe(&a.Operations[i])
	}
	order := func(o Operation) string {
		if o.File == a.entry.file {
			return ""
		}
		return o.File.Path
	}
	slices.SortStableFunc(a.Operations, func(x, y Operation) int {
		return cmp.Or(cmp.Compare(order(x), order(y)), cmp.Compare(x.Span.Start, y.Span.Start))
	})
}

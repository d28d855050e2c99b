package risk

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/gate"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/gatewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// The reasons for which the steps of a file are not the agent's.
var (
	inTemplate    = reason.New("template", "it is in a template, which the agent copies and does not run", "它位于模板中，智能体只复制而不运行")
	forPeople     = reason.New("page-for-people", "it is on a page for people, which the skill does not say to follow", "它位于写给人看的页面，技能并未要求照做")
	readOnly      = reason.New("read-only-skill", "the skill says that it changes nothing, and does not say to follow this page", "技能声明自己不做任何更改，也没有要求照此页面执行")
	narrated      = reason.New("mention", "it is in the running text of a page of examples", "它位于示例页面的叙述文字中")
	onlySuggested = reason.New("someone-elses-act", "the skill says to suggest such commands and not to run them", "技能要求只建议这类命令而不运行")
	background    = reason.New("background", "it is in background reading, which the skill does not say to follow", "它位于背景资料中，技能并未要求照做")
)

// whyUnfollowed returns why none of the steps of a file are the agent's, or the zero value.
func (a *analysis) whyUnfollowed(r *skill.Resource) reason.Reason {
	switch {
	case a.isSampleProgram(r), r.IsPage() && isTemplate(r) && r != a.skill.Entry && !slices.ContainsFunc(r.Invocations(), a.isEntrysOrder):
		return inTemplate
	case isBundledLibrary(r):
		return action.BundledLibrary
	case !a.isOnlyConsulted(r):
	case r.IsTest():
		return inTemplate
	case isForPeople(r):
		return forPeople
	case slices.ContainsFunc(r.Invocations(), a.handsOver):
		return moodReasons[prose.OthersAct]
	case a.isReadOnly():
		return readOnly
	}
	return reason.Reason{}
}

func (a *analysis) isEntrysOrder(inv skill.Invocation) bool {
	return inv.Ordered() && (inv.From == a.skill.Entry || !a.isOnlyConsulted(inv.From))
}

// isBundledLibrary reports whether a script is somebody else's code that another one loads, and that nothing runs itself.
func isBundledLibrary(r *skill.Resource) bool {
	return !r.IsPage() && source.Contains("/"+r.Path, "/site-packages/", "/node_modules/", ".min.js") &&
		!slices.ContainsFunc(r.Invocations(), func(inv skill.Invocation) bool { return inv.Command != nil })
}

// isSampleProgram reports whether a script is a template or lies among examples or references, and pages only name it.
func (a *analysis) isSampleProgram(r *skill.Resource) bool {
	folder, _, _ := strings.Cut(r.Name(), "/")
	isSample := !r.External && folder != "scripts" && folder != "bin" && (r.IsSample() || folder == "references")
	if r.IsPage() || !isSample && !source.HasSuffix(strings.TrimSuffix(r.Path, r.Ext()), "/template", "-template", ".template", ".example") {
		return false
	}
	return !slices.ContainsFunc(r.Invocations(), func(inv skill.Invocation) bool {
		from := a.pages[inv.From]
		if from == nil || inv.Command != nil || inv.Task != "" || inv.How != skill.Run {
			return !inv.From.IsTest()
		}
		said := from.prose.SentenceAt(inv.Span.Start)
		before, _ := said.Around(inv.Span)
		return stepwords.Employs.In(before) && !stepwords.Copies.Closes(before) || lexicon.Runs.In(said.Own()) || said.Block != markdown.None && site{from, said.Block}.ledBy(stepwords.Employs)
	})
}

// isLedTo reports whether there is a way from the skill to a file outside it on which no page merely cites the next.
func (a *analysis) isLedTo(r *skill.Resource, m action.Match, seen map[*skill.Resource]bool) bool {
	seen[r] = true
	return !r.External || slices.ContainsFunc(r.Invocations(), func(inv skill.Invocation) bool {
		isCited := r.IsPage() && inv.From.External && !inv.ToRead() && !a.pointsFor(inv, r, m)
		return !isCited && !seen[inv.From] && a.isLedTo(inv.From, m, seen)
	})
}

// isOnlyTested reports whether every way to a script of the project leads through its test suite, which calls it on fixtures.
func isOnlyTested(r *skill.Resource, seen map[*skill.Resource]bool) bool {
	seen[r] = true
	return r.External && !r.IsPage() && !slices.ContainsFunc(r.Invocations(), func(inv skill.Invocation) bool {
		isSuite := inv.From.External && inv.From.IsTest() && !inv.From.IsPage()
		return !isSuite && !seen[inv.From] && !isOnlyTested(inv.From, seen)
	})
}

// isOnlyDescribed reports whether a task of the project is only named in running text, as the way in which something
// else came about.
func (a *analysis) isOnlyDescribed(r *skill.Resource, o *Operation) bool {
	holds := func(line source.Span) bool { return line.Contains(o.Span.Start) }
	calls := slices.DeleteFunc(slices.Clone(r.Invocations()), func(inv skill.Invocation) bool { return inv.Task != "" && !slices.ContainsFunc(inv.Recipe, holds) })
	return r.External && len(calls) > 0 && !slices.ContainsFunc(calls, func(inv skill.Invocation) bool {
		from := a.pages[inv.From]
		if from == nil || inv.Task == "" {
			return true
		}
		said := from.prose.SentenceAt(inv.Span.Start)
		if said.Block == markdown.None {
			return true
		}
		at := site{from, said.Block}
		before, _ := said.Around(inv.Span)
		return at.block().Kind != markdown.Paragraph || at.inProcedure() || !stepwords.Passive.In(before) || lexicon.Condition.In(before) ||
			said.OrdersAt(inv.Span.Start) || lexicon.Runs.In(before) || gate.Names(said.Own(), o.Match)
	})
}

// isPointedAtFor reports whether anything points at a page for an operation.
func (a *analysis) isPointedAtFor(r *skill.Resource, m action.Match) bool {
	return slices.ContainsFunc(r.Invocations(), func(inv skill.Invocation) bool { return a.pointsFor(inv, r, m) })
}

// pointsFor reports whether the words that point at a page say that it is for a task, name an operation, or say to
// read it. For a page outside the skill, that last must be a step.
func (a *analysis) pointsFor(inv skill.Invocation, r *skill.Resource, m action.Match) bool {
	from := a.pages[inv.From]
	if from == nil {
		return true
	}
	said := from.prose.SentenceAt(inv.Span.Start)
	at := site{from, max(said.Block, 0)}
	if inv.ToRead() && (!r.External || said.Block != markdown.None && at.inProcedure()) {
		return true
	}
	isIndex := inv.From.External && said.Block != markdown.None && at.block().Kind == markdown.TableRow
	return !isIndex && (stepwords.Task.In(said.Own()) || m.Effect.Deletes() && gate.Names(said.Own(), m))
}

// isOnlyConsulted reports whether a file is a page that nothing says to follow.
func (a *analysis) isOnlyConsulted(r *skill.Resource) bool {
	return r != a.skill.Entry && r.IsPage() && !slices.ContainsFunc(r.Invocations(), skill.Invocation.Ordered)
}

// handsOver reports whether the entry file says to give a page to the user.
func (a *analysis) handsOver(inv skill.Invocation) bool {
	if inv.From != a.skill.Entry {
		return false
	}
	before, after := a.entry.prose.SentenceAt(inv.Span.Start).Around(inv.Span)
	start, _ := before.Clause(len(before))
	m, found := stepwords.HandsPage.Find(before[start:])
	return stepwords.ShowsIt.Opens(after) || found && !lexicon.Negation.Closes(before[:start+m.Start])
}

// whyAside returns why one operation of another page than the entry file is not the agent's, or the zero value.
func (a *analysis) whyAside(r *skill.Resource, o *Operation) reason.Reason {
	isInstruction := func(inv skill.Invocation) bool {
		return !a.isOnlyConsulted(inv.From) || a.isPointedAtFor(inv.From, o.Match)
	}
	switch {
	case len(o.steps) == 0 || r == a.skill.Entry:
	case o.Origin == Step && o.Effect == action.Store && takesLiteralValue(o) && a.withholds():
		return leftToPerson
	case a.isOnlyConsulted(r) && (o.Kind() == action.Destructive || o.Kind() == action.Irreversible) && a.isDescribedAsReadOnly():
		return readOnly
	case a.isOnlyConsulted(r) && a.onlySuggests(o):
		return onlySuggested
	case !a.isLedTo(r, o.Match, map[*skill.Resource]bool{}), o.Origin == Script && r.External && !slices.ContainsFunc(r.Invocations(), isInstruction):
		return background
	case o.Origin == Script && isOnlyTested(r, map[*skill.Resource]bool{}):
		return action.TestMode
	case o.Origin == Script && a.isOnlyDescribed(r, o):
		return onlyMentioned
	case o.Origin == Step && a.isOnlyConsulted(r):
		return a.whyOnlyShown(r, o)
	}
	return reason.Reason{}
}

// whyOnlyShown judges an operation on a page that nothing says to follow. Such a page mostly explains, or lists all that
// a tool can do, so something must show that the operation is to be carried out.
func (a *analysis) whyOnlyShown(r *skill.Resource, o *Operation) reason.Reason {
	s, isPointedAt := site{a.pages[r], o.steps[0].Block}, a.isPointedAtFor(r, o.Match)
	name := phrase.Split(path.Base(r.Path))
	ofExamples := stepwords.ExamplesPage.In(name) || path.Base(path.Dir(r.Name())) == "examples"
	isAdvice := stepwords.AdvicePage.In(name) && !stepwords.RemedyHeading.In(name)
	_, isTitledAct := action.Titled(s.heading())
	switch {
	case r.External && !isPointedAt: // It serves many skills, each for some of its sections.
		return background
	case o.Effect == action.Install:
	case (o.Inline || o.Prose) && ofExamples:
		return narrated
	case o.Prose && !s.isOrderOfTask(o, isPointedAt), (o.Prose || o.Inline) && a.setsStandards() && !s.toldToRun():
		return background
	case languageOf(s.block().Lang) == program && s.teachesCode() && !s.toldToRun() && !s.isStep() && (o.Effect == action.Store || !s.headed(o.Match)):
		return notOrder
	case source.Contains(strings.ToLower(o.File.Slice(o.Span)), "[options]", "[flags]"), isAdvice && o.Effect == action.Files && !s.isNumbered() && !s.headed(o.Match):
		return notOrder
	case isTitledAct && s.headed(o.Match) && (!ofExamples || o.Effect.Deletes()) || s.toldToRun():
	case ofExamples, !isPointedAt && (isAdvice && !s.isStep() || stepwords.ExamplesPage.In(s.heading()) || !s.isPutForward(o.Match, name)):
		return notOrder
	}
	return reason.Reason{}
}

// setsStandards reports whether the skill is named for reviewing work, so that its references say what to look for.
func (a *analysis) setsStandards() bool {
	return stepwords.Standards.Closes(phrase.Split(a.skill.Field("name").Text()))
}

// isOrderOfTask reports whether plain words in a reference are more than an explanation. On a long page, only those on a
// credential mostly are.
func (s site) isOrderOfTask(o *Operation, isPointedAt bool) bool {
	switch item := s.block().Item; {
	case len(s.doc.Headings) > shortPage && o.Kind() != action.Secrets, item != nil && !item.Ordered && !o.ForGood:
		return false
	case isPointedAt:
		return s.isStep() || s.headed(o.Match) || o.ForGood || o.Effect == action.Store && s.settingsWording() == ordered
	}
	return s.isStep() && s.headed(o.Match) && o.Effect != action.Issue
}

// shortPage is the most headings that a page on one task has.
const shortPage = 4

// isPutForward reports whether an operation is there to be acted on: it is what its page, section or row is for,
// or it is a step, a remedy or part of a set-up.
func (s site) isPutForward(m action.Match, name phrase.Words) bool {
	heading := s.heading()
	isTask := len(heading) > 1 && strings.HasSuffix(heading[0], "ing") || action.OpensOrder(heading)
	if len(s.doc.Headings) <= shortPage || countRows(s.Operations).inFile > several || isTask || s.headed(m) || gate.Names(name, m) || s.routes(m, m.Span.Start) {
		return true
	}
	work := []*phrase.List{stepwords.RemedyHeading, stepwords.TaskHeading, stepwords.SetupHeading, stepwords.ProcedureHeading, stepwords.Task}
	return m.Effect == action.Store || s.isStep() || s.inProcedure() || slices.ContainsFunc(work, func(l *phrase.List) bool { return l.In(name) || s.under(l) })
}

// isReadOnly reports whether the entry file says, with no exception, that the agent is to change nothing.
func (a *analysis) isReadOnly() bool {
	for m := range a.entry.prose.Find(gatewords.ReadOnly) {
		if own := m.Sentence.Own(); !lexicon.Exception.In(own) && !lexicon.Condition.In(own) && !slices.Contains(own, "default") {
			return true
		}
	}
	return false
}

// isDescribedAsReadOnly reports whether the description calls all of the skill's work read-only. Its set-up may be more.
func (a *analysis) isDescribedAsReadOnly() bool {
	described := a.skill.Field("description").Text()
	return slices.ContainsFunc(prose.Split(described), func(s *prose.Sentence) bool { return stepwords.OnlyReads.In(s.Own()) }) &&
		!stepwords.AlsoWrites.In(phrase.Split(described))
}

// isTemplate reports whether a file is named as a template, or lies in a folder of them.
func isTemplate(r *skill.Resource) bool {
	name := strings.ToLower(r.Name())
	if r.External { // A folder far above it says nothing of it.
		name = path.Base(path.Dir(path.Dir(name))) + "/" + path.Base(path.Dir(name)) + "/" + path.Base(name)
	}
	return strings.Contains("/"+name, "/templates/") || strings.HasSuffix(name, "template.md")
}

// isForPeople reports whether a page is one of the repository's general pages, a licence or a README. That of a folder of
// references is a reference like any other.
func isForPeople(r *skill.Resource) bool {
	name := phrase.Split(path.Base(r.Path))
	isReference := !r.External && strings.Contains(r.Name(), "/") && !r.IsSample() && !r.IsTest()
	switch {
	case len(name) == 0:
		return false
	case r.External && stepwords.GeneralPage.In(name):
		return true
	case name[0] == "readme":
		return !isReference
	}
	return slices.Contains([]string{"license", "licence", "contributing"}, name[0]) && len(name) <= 2
}

// onlySuggests reports whether the entry file says to propose operations like one, and never to run them.
func (a *analysis) onlySuggests(o *Operation) bool {
	return slices.ContainsFunc(a.suggestions(), func(said phrase.Words) bool { return gate.Names(said, o.Match) })
}

// suggestingSentences returns the words of those in the entry file that say to propose commands, with no exception.
func (a *analysis) suggestingSentences() (all []phrase.Words) {
	for m := range a.entry.prose.Find(stepwords.OnlySuggests) {
		if own := m.Sentence.Own(); !lexicon.Exception.In(own) && !lexicon.Condition.In(own) {
			all = append(all, own)
		}
	}
	return all
}

// reachesEmulator reports whether a request goes to this machine, in a skill that is described as one for a stand-in.
func (a *analysis) reachesEmulator(o *Operation) bool {
	text := o.File.Slice(o.Span)
	return strings.HasPrefix(text, "awslocal ") || source.Contains(text, "//localhost", "//127.0.0.1") && stepwords.Emulates.In(phrase.Split(a.skill.Field("description").Text()))
}

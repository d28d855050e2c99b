package risk

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/gate"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/gatewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// mention is an operation in running text, with the words of its sentence around it.
type mention struct {
	site
	action.Match
	form    channel
	written string
	// before has no closing punctuation: labelled says that there was some. clause is the last clause of before.
	before, clause, after phrase.Words
	labelled              bool
}

func (s site) mentionOf(m action.Match, code source.Span, form channel) mention {
	n := mention{site: s, Match: m, form: form, written: s.file.Slice(m.Span)}
	n.before, n.after = s.prose.SentenceAt(code.Start).Around(code)
	if last := len(n.before) - 1; last >= 0 && n.before[last] == phrase.Break {
		n.before, n.labelled = n.before[:last], true
	}
	start, _ := n.before.Clause(len(n.before))
	n.clause = n.before[start:]
	return n
}

// wordings are tried in order, and the first test that holds says how firmly the agent is told.
var wordings = []struct {
	holds func(mention) bool
	how   wording
}{
	{mention.isNoTool, mentioned},
	{mention.namesHabit, mentioned},
	{mention.isAmongNames, mentioned},
	{mention.isAskedAbout, mentioned},
	{mention.isInstaller, ordered},
	{mention.isRouted, ordered},
	{mention.answersRequest, ordered},
	{mention.isInRow, mentioned},
	{mention.isSupposed, mentioned},
	{mention.isOffered, offered},
	{mention.followsRun, ordered},
	{mention.isForeignOrder, ordered},
	{mention.isNeeded, ordered},
	{mention.checksCredential, ordered},
	{mention.isSubject, mentioned},
	{mention.isSent, ordered},
	{mention.isMeansOfStep, ordered},
	{mention.isListedMeans, listed},
	{mention.isMeansOfOrder, ordered},
	{mention.isStarted, ordered},
	{mention.isFragment, mentioned},
	{mention.isStepOrRemedy, ordered},
	{mention.isWhatSectionIsFor, ordered},
	{mention.answersLeadIn, ordered},
	{mention.isTold, ordered},
	{mention.isCalledFor, ordered},
	{mention.isEntry, offered},
}

func (n mention) wording() wording {
	for _, w := range wordings {
		if w.holds(n) {
			return w.how
		}
	}
	return mentioned
}

func (n mention) isCalledTool() bool {
	const near = 3
	return strings.Contains(n.written, "__") || strings.Count(n.written, ":") == 1 && n.isRun() && !strings.Contains(n.written, "(") || actionwords.Tool.In(n.after[:min(near, len(n.after))]) || actionwords.Tool.In(n.clause[max(len(n.clause)-near, 0):])
}

// isNoTool tells the name of a setting, or of a function in some code, from that of a tool.
func (n mention) isNoTool() bool {
	switch {
	case n.form != asTool || n.isCalledTool():
		return false
	case actionwords.Option.Opens(n.after) || actionwords.Option.Closes(n.clause) || n.Weight == action.Slight || stepwords.Authors.In(n.before):
		return true
	case !n.doc.InCode(n.Span.Start) && !n.isRun() && !strings.HasSuffix(n.file.Text[:n.Span.Start], "**"):
		return true
	case n.Effect.Kind() == action.Secrets && !actionwords.Credential.Closes(n.Object), n.Effect == action.Resource && len(n.Object) == 0:
		return true
	}
	name, _, _ := strings.Cut(n.written, "(")
	isTool := n.mayNameTool(name, n.isOfService(name)) && (strings.Contains(name, "_") || name != n.written || n.isRun() && !stepwords.Helper.Opens(n.after))
	return !isTool && !n.isCallOfService()
}

// isOfService reports whether a name such as crm.delete_lead is one of several that the page has for one service.
func (n mention) isOfService(name string) bool {
	service, _, found := strings.Cut(name, ".")
	return found && !n.teachesCode() && strings.Count(n.file.Text, "`"+service+".") > 1 && !strings.Contains(n.written, "(")
}

// isCallOfService reports whether a name that could be that of a function is called in a step, on something that matters.
func (n mention) isCallOfService() bool {
	matters := action.IsValuable(n.Object) || n.Effect == action.Money || n.Effect.Kind() == action.Secrets
	return matters && (n.isStep() || n.isRun() && n.isOnData() && !stepwords.Helper.Opens(n.after))
}

func (n mention) illustrates() bool {
	return n.prose.MoodAt(n.Span.Start, prose.Illustration).Reason == prose.BySentence
}

// namesHabit tells "curl | sh" with no script, and an example of a leak, from one to run.
func (n mention) namesHabit() bool {
	if n.Effect == action.Leak && !lexicon.Runs.In(n.clause) && !n.inProcedure() {
		return true
	}
	return n.isInstaller() && (n.Weight == action.Slight || n.illustrates() || n.isInColumnOfExamples() || len(n.before) == 0 && stepwords.Does.Opens(n.after))
}

func (n mention) isInColumnOfExamples() bool {
	return n.prose.MoodAt(n.Span.Start, prose.Illustration).Reason == prose.ByTableHeader
}

// isAskedAbout reports whether an operation stands in a question of what it is or does.
func (n mention) isAskedAbout() bool {
	return len(n.before) > 0 && slices.Contains([]string{"what", "why", "which"}, n.before[0]) && slices.Contains(n.after, "?") && !n.labelled
}

// isNeeded reports whether a command is the subject of a statement that it has to be run.
func (n mention) isNeeded() bool {
	return n.form == asCommand && stepwords.Needed.Opens(n.after) && !n.isFragment() && (n.isStep() || n.headed(n.Match))
}

func (n mention) isInstaller() bool { return n.Effect == action.Install || n.Effect == action.Leak }

func (n mention) isRouted() bool {
	return n.routes(n.Match, n.Span.Start) && !n.isSupposed() && !n.isSubject() && (n.labelled || !lexicon.Negation.In(n.clause)) && n.isWhole()
}

// isAmongNames reports whether a tool is one of some names in brackets, which say what something may be.
func (n mention) isAmongNames() bool {
	before := n.file.Text[n.lineNear(n.Span.Start).Start:n.Span.Start]
	return n.form == asTool && strings.HasSuffix(before, "`, `") && strings.LastIndex(before, "(`") > strings.LastIndex(before, ")")
}

// isInRow tells one of a row of commands that a statement is about.
func (n mention) isInRow() bool {
	return n.labelled && len(n.clause) > 0 && n.clause[len(n.clause)-1] == phrase.Code && !lexicon.Runs.In(n.before) &&
		strings.HasSuffix(strings.TrimRight(n.file.Text[:n.Span.Start], "` \r\n"), ",")
}

func (n mention) isSupposed() bool {
	supposed := n.illustrates() || !n.labelled && lexicon.Condition.Opens(n.clause)
	return supposed && !lexicon.Runs.Closes(n.before) || stepwords.Contemplates.Closes(n.before)
}

func (n mention) isRun() bool {
	return lexicon.Runs.Closes(n.before) || n.form != asCommand && stepwords.Calls.Closes(n.before)
}

func (n mention) isOffered() bool { return n.isRun() && stepwords.Hedges.In(n.clause) }

func (n mention) followsRun() bool {
	describesScript := slices.Equal(n.before, phrase.Words{"runs"}) && n.ledBy(stepwords.ScriptLead)
	return n.isRun() && !lexicon.Condition.Opens(n.clause[:min(len(n.clause), 1)]) || describesScript
}

func (n mention) isForeignOrder() bool {
	return n.form == asCommand && n.prose.SentenceAt(n.Span.Start).IsForeignOrder()
}

// isSent reports whether the entry file says to send a request. A reference says the same to describe an API.
func (n mention) isSent() bool {
	return n.form == asRequest && n.page.isEntry && !n.labelled && stepwords.SendsRequest.In(n.clause) && !n.isAdvised()
}

// isSubject reports whether the words after a command make it the subject of a statement.
func (n mention) isSubject() bool {
	if len(n.after) > 0 && n.after[0] == "on" && n.isStep() && !stepwords.Predicate.In(n.after[1:]) {
		return false // It says what the call is made on.
	}
	if stepwords.Predicate.Opens(n.after) && (n.opensClause() || !n.isMeans() || n.clause[len(n.clause)-1] == "and") {
		return true
	}
	return n.opensClause() && (n.form == asCommand || strings.HasSuffix(n.written, "()")) && opensWithFiniteVerb(n.after)
}

func (n mention) opensClause() bool { return len(n.clause) == 0 || n.labelled }

// opensWithFiniteVerb reports whether some words go on as "replaces the branch" does.
func opensWithFiniteVerb(words phrase.Words) bool {
	return len(words) > 1 && len(words[0]) > len("plus") && strings.HasSuffix(words[0], "s") && !strings.HasSuffix(words[0], "ss") && words[1] != phrase.Break
}

// isMeans reports whether the words before an operation make it the way to do something.
func (n mention) isMeans() bool {
	hedged := stepwords.Hedges.In(slices.DeleteFunc(slices.Clone(n.clause), func(word string) bool { return word == "it" }))
	usesTool := n.form == asTool && !n.labelled && stepwords.Means.Opens(n.clause) && n.isCalledTool()
	return (stepwords.Means.Closes(n.before) || usesTool) && !hedged && !lexicon.Negation.In(n.clause)
}

// isImperative reports whether the clause of an operation has no subject, and is about no code to write.
func (n mention) isImperative() bool {
	return len(n.clause) > 0 && !actionwords.Subject.Opens(n.clause) && n.clause[0] != phrase.Code && !stepwords.Authors.In(n.clause) && !strings.HasSuffix(n.clause[0], "ing") &&
		!stepwords.Party.Opens(n.clause)
}

// isAsideOnCredential reports whether a way to read a credential is in a reference, or is only sketched.
func (n mention) isAsideOnCredential() bool {
	return n.Effect == action.Reveal && (!n.page.isEntry || strings.HasSuffix(n.written, "..."))
}

func (n mention) isMeansOfStep() bool {
	return n.isStep() && n.isMeans() && n.isImperative() && !n.isAsideOnCredential() && n.isWhole()
}

func (n mention) isListedMeans() bool {
	return n.isMeansOfOrder() && n.block().Item != nil && !n.inProcedure() && !n.isTask() && !n.headed(n.Match)
}

// isMeansOfOrder reports whether a sentence is a risky order that names its means, as in "publish it with `npm publish`".
func (n mention) isMeansOfOrder() bool {
	if kind := n.block().Kind; len(n.before) == 0 || kind == markdown.TableRow || kind == markdown.Heading || !n.labelled && !n.isMeans() || n.isAdvised() {
		return false
	}
	uses := stepwords.Means.Opens(n.clause) && !n.labelled && (stepwords.Orders.Opens(n.after) || n.form == asTool && n.isCalledTool())
	return stepwords.Orders.Opens(n.before) || n.followsLaterOrder() || uses || n.followsPurpose()
}

// followsPurpose reports whether a tool, or a command that cannot be undone, comes after "to do this".
func (n mention) followsPurpose() bool {
	return n.before[0] == "to" && (n.Weight == action.Grave || n.ForGood || n.form == asTool)
}

// followsLaterOrder reports whether the risky verb opens a later clause, or follows "and" in an order: "list them and
// delete them with ...".
func (n mention) followsLaterOrder() bool {
	if n.labelled || n.form == asCommand && n.isFragment() {
		return false
	}
	for verb := range stepwords.Orders.All(n.clause) {
		if verb.Start == 0 || slices.Contains([]string{"and", "then"}, n.clause[verb.Start-1]) && n.isImperative() {
			return !actionwords.Subject.Opens(n.before) && !stepwords.Hedges.In(n.before[:len(n.before)-len(n.clause)])
		}
	}
	return false
}

// isWhatSectionIsFor reports whether a whole command is the way to do what its heading says.
func (n mention) isWhatSectionIsFor() bool {
	heading := n.heading()
	if !n.Effect.Deletes() || !gatewords.Deletion.Opens(heading) || stepwords.CheatHeading.In(heading) || n.isAdvised() {
		return false
	}
	return n.form == asCommand && n.block().Kind != markdown.Heading && n.standsAlone() && !stepwords.Hedges.In(n.clause)
}

// answersLeadIn reports whether a command is all of a bullet, below an order to do what it does. With its
// arguments written out, any caption will do.
func (n mention) answersLeadIn() bool {
	if n.form != asCommand || n.block().Item == nil || len(n.before)+len(n.after) > 0 || n.isAdvised() {
		return false
	}
	leads := n.prose.LeadIns(n.index)
	if len(leads) == 0 || !leads[0].EndsInColon() {
		return false
	}
	lead := leads[0].Own()
	return lexicon.Imperative.Opens(lead) && (lexicon.Runs.Opens(lead) || gate.Names(lead, n.Match)) ||
		n.page.isEntry && strings.Count(n.written, " --") > 1 && !stepwords.Kinds.In(lead)
}

// isFragment tells the name of a command from a command.
func (n mention) isFragment() bool {
	const fewestWords = 3
	if n.form == asTool || n.form == asRequest || n.Effect == action.History || n.Effect == action.Publish || n.Effect == action.Reveal && strings.Contains(n.written, "$") {
		return false
	}
	return len(strings.Fields(n.written)) < fewestWords && !strings.Contains(n.written, "(") || n.written == n.Name && !n.labelled && !n.isMeans()
}

func (n mention) standsAlone() bool { return len(n.before) == 0 || n.labelled || n.isMeans() }

// isHedged reports whether the words before an operation make it a possibility. A caption may hold "that" or "it".
func (n mention) isHedged() bool {
	return stepwords.Hedges.In(slices.DeleteFunc(slices.Clone(n.clause), func(word string) bool { return n.labelled && (word == "that" || word == "it") && word != n.clause[0] }))
}

// isStepOrRemedy reports whether an operation is all of a numbered step, or is given as the remedy for a problem.
func (n mention) isStepOrRemedy() bool {
	b := n.block()
	if !n.isPlainOrder() || b.Kind == markdown.TableRow || n.under(stepwords.AdviceHeading) {
		return false
	}
	remedy := n.under(stepwords.RemedyHeading) && n.form == asCommand || b.Item != nil && stepwords.ProcedureHeading.Opens(n.heading())
	numbered := b.Item != nil && b.Item.Ordered || n.isTask() || n.form == asRequest && n.isNumbered()
	return numbered && !stepwords.Authors.In(n.before) || (len(n.before) > 0 || n.form == asTool) && remedy
}

func (n mention) isEntry() bool {
	kind := n.block().Kind
	return n.form != asRequest && (n.form != asTool || strings.Contains(n.written, "__")) && kind != markdown.Heading && (kind == markdown.TableRow || n.standsAlone())
}

// checksCredential reports whether a step looks for a credential by printing it.
func (n mention) checksCredential() bool {
	if n.Effect != action.Reveal || !strings.Contains(n.written, "$") || lexicon.Negation.In(n.clause) || n.isAdvised() {
		return false
	}
	if !n.page.isEntry {
		return n.standsAlone() && stepwords.Checks.In(n.before) && (n.isStep() || n.block().Item != nil)
	}
	return stepwords.Checks.In(n.before) || n.labelled && !n.isHedged() && (gatewords.SetUp.In(n.heading()) || n.under(stepwords.RemedyHeading))
}

// isPlainOrder reports whether nothing before an operation hedges it or gives it to somebody else.
func (n mention) isPlainOrder() bool {
	isAnothers := lexicon.Person.Opens(n.clause) || stepwords.Party.Opens(n.clause)
	return n.standsAlone() && !n.isHedged() && !isAnothers && !n.isAsideOnCredential()
}

// isWhole reports whether an operation is more than the name of a command.
func (n mention) isWhole() bool { return n.form != asCommand || !n.isFragment() }

package action

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// Surroundings is what the text around an operation says of its object.
type Surroundings struct {
	// Note is what speaks of this operation alone: its comment, or the sentence that holds or introduces it.
	Note phrase.Words
	// Heading is that of its section.
	Heading phrase.Words
	// Page is the opening of its file and the text near it, which say what the skill is about.
	Page string
	// Before is the text of its task up to the operation.
	Before string
	// InSequence says that the text before it is steps that are taken in turn, and not entries to pick from.
	InSequence bool
}

// In corrects an operation by its surroundings.
func (m Match) In(around Surroundings) Match {
	if !m.Stands() {
		return m
	}
	if m.Weight == Slight && m.isSaidToMatter(around) {
		m.Weight = Serious
	}
	m.ForGood = m.ForGood || actionwords.ForGood.In(around.Note)
	for _, excuse := range excuses {
		if excuse.applies(m, around) {
			return m.Dismiss(excuse.reason)
		}
	}
	return m
}

func (m Match) isSaidToMatter(around Surroundings) bool {
	return m.Effect == Publish && m.goesPublic(around) || m.Effect == History && actionwords.Uncommitted.In(around.Note)
}

// says reports whether the operation's note or heading has one of some wordings.
func (s Surroundings) says(wordings *phrase.List) bool {
	return wordings.In(s.Note) || wordings.In(s.Heading)
}

// goesPublic reports whether the text says that a command publishes to a registry. For a tool that is told no more than
// to publish, its page may say so.
func (m Match) goesPublic(around Surroundings) bool {
	name := Parts(m.Name)
	switch {
	case actionwords.Openly.In(around.Note), actionwords.Registry.In(around.Heading):
		return true
	case actionwords.Publish.In(name) && around.says(actionwords.Outlet):
		return true
	case len(name) < 2:
		return false
	case source.Contains(m.Name, " run release", " release create", "git push"): // It may only build, or mark a commit.
		page := phrase.Split(around.Page)
		return actionwords.Registry.In(page) && actionwords.Publishing.In(page)
	}
	page := phrase.Split(around.Page)
	if name[1] == "publish" || name[1] == "run" {
		return actionwords.Listing.In(page)
	}
	return actionwords.Registry.In(page) && (name[1] == "release" || slices.Contains(page, "public"))
}

var excuses = []struct {
	reason  reason.Reason
	applies func(Match, Surroundings) bool
}{
	{MadeBySkill, saidToBeOwn}, {MadeBySkill, madeEarlier}, {MadeBySkill, pointsBack}, {MadeBySkill, undoesTrial}, {MergedBranch, saidToBeMerged},
	{Scratch, saidToBeScratch}, {Recoverable, saidToBeRecoverable}, {TestMode, saidToBeTest}, {NoCredential, saidToBeOtherToken},
	{NoCredential, isOnlyRandom}, {TrivialObject, headedAsTrivial}, {MadeBySkill, clearsUpOutput},
}

func (m Match) removesObject() bool { return m.Effect.Deletes() || m.removesBranch() }

func (m Match) removesBranch() bool {
	return m.Effect == History && actionwords.Branch.Closes(m.Object)
}

func saidToBeOwn(m Match, around Surroundings) bool {
	own, found := actionwords.MadeHere.Find(around.Note)
	return found && m.removesObject() && !actionwords.Spares.In(around.Note[:own.Start])
}

// madeEarlier reports whether an earlier step of the task made the object: by the name that the operation uses, or,
// where it has none, as a throwaway of its kind.
func madeEarlier(m Match, around Surroundings) bool {
	if !m.removesObject() {
		return false
	}
	cleansUp, isPlaceholder := around.says(actionwords.CleansUp), strings.HasPrefix(m.Target, "<")
	isSameObject := around.InSequence && (!isPlaceholder || m.Effect == History)
	if !cleansUp && !isSameObject || IsEntryOfManual(around.Heading) || IsEntryOfManual(around.Note) {
		return false
	}
	target := strings.Trim(m.Target, "${}<>\"'")
	anyOfKind := isPlaceholder && len(m.Object) > 0 && cleansUp
	for line := range strings.Lines(strings.ReplaceAll(around.Before, "\\\n", " ")) {
		if m.Effect == Database { // A copy of a table does not make the table.
			line, _, _ = strings.Cut(line, " AS SELECT ")
		}
		namesIt := len(target) > 1 && HasWord(line, target) || anyOfKind && strings.Contains(line, singular(m.Object)+" create")
		if namesIt && makes(line, target, m.Object) || makesThrowaway(line, m.Object) && !actionwords.Former.In(around.Note) {
			return true
		}
	}
	return false
}

// IsEntryOfManual reports whether a title is about any object of a kind, as "Delete a zone" and "7. Delete zone" are.
func IsEntryOfManual(title phrase.Words) bool {
	a, titled := Titled(title)
	if !titled || len(a.Object) == 0 {
		return false
	}
	isChapter := isNumber(title[0]) && !a.isDefinite() && !IsThrowaway(a.Object)
	return isChapter && a.Verb[0] == "delete" || actionwords.Indefinite.Opens(a.Object)
}

// pointsBack reports whether a step removes "that" object, where an earlier one made one of its kind.
func pointsBack(m Match, around Surroundings) bool {
	isThatOne := actionwords.Same.In(around.Note) && !actionwords.Former.In(around.Note) && !actionwords.Bulk.In(around.Note)
	if !m.Effect.Deletes() || len(m.Object) == 0 || !around.InSequence || !isThatOne {
		return false
	}
	const longestObject = 4
	for line := range strings.Lines(around.Before) {
		words := Parts(line)
		if verb, found := actionwords.Makes.Find(words); found {
			if made := words[verb.End:min(verb.End+longestObject, len(words))]; mentions(made, m.Object) && !actionwords.Copy.In(made) {
				return true
			}
		}
	}
	return false
}

// makes reports whether a line that holds a name makes the thing of that name, and not a copy of it.
func makes(line, target string, object phrase.Words) bool {
	words := Parts(line)
	verb, found := actionwords.Makes.Find(words)
	switch name, value, _ := strings.Cut(strings.TrimSpace(line), "="); {
	case !found || actionwords.Destroys.In(words) || strings.HasPrefix(strings.TrimSpace(line), "#"):
		return false
	case strings.Contains(line, "=") && HasWord(name, target) && !strings.Contains(name, "/"):
		return actionwords.Makes.In(Parts(strings.ReplaceAll(value, target, ""))) // Not by a name such as post_id alone.
	case words[verb.Start] == "post": // It also updates what is there.
		return false
	case actionwords.Copy.In(words[max(verb.Start-1, 0):min(verb.End+3, len(words))]) && !actionwords.Copy.In(object):
		return false
	}
	return len(object) == 0 || mentions(words, object) || actionwords.Installs.In(words)
}

func makesThrowaway(line string, object phrase.Words) bool {
	const longestObject = 8
	if len(object) == 0 || !strings.Contains(line, singular(object)) {
		return false
	}
	words := phrase.Split(line)
	verb, found := actionwords.Makes.Find(words)
	made := words[verb.End:min(verb.End+longestObject, len(words))]
	at := slices.IndexFunc(made, func(word string) bool { return strings.HasPrefix(word, singular(object)) })
	return found && at > 0 && IsThrowaway(made[:at])
}

func singular(object phrase.Words) string {
	if head := object[len(object)-1]; len(head) > 3 {
		return strings.TrimSuffix(strings.TrimSuffix(head, "s"), "e")
	}
	return object[len(object)-1]
}

func mentions(words, object phrase.Words) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, singular(object)) })
}

// HasWord reports whether a text holds a name, and not just a longer one that has it as a part.
func HasWord(text, name string) bool {
	inName := func(b byte) bool { return b == '_' || b == '-' || source.IsAlphanumeric(b) }
	for at := 0; name != ""; at++ {
		next := strings.Index(text[at:], name)
		if next < 0 {
			break
		}
		at += next
		if end := at + len(name); (at == 0 || !inName(text[at-1])) && (end == len(text) || !inName(text[end])) {
			return true
		}
	}
	return false
}

// undoesTrial reports whether git is told to discard a change that the steps just made on trial, or after they have
// put the user's work aside.
func undoesTrial(m Match, around Surroundings) bool {
	const recent = 1500
	discards := slices.ContainsFunc([]string{"git checkout", "git restore", "git reset", "git clean"}, func(name string) bool { return strings.HasPrefix(m.Name, name) })
	if discards && actionwords.OwnChange.In(around.Note) {
		return true
	}
	return discards && around.InSequence && actionwords.Trial.In(phrase.Split(around.Before[max(len(around.Before)-recent, 0):]))
}

func saidToBeMerged(m Match, around Surroundings) bool {
	const recent = 600
	if !m.removesBranch() {
		return false
	}
	if strings.HasPrefix(m.Name, "git push") && strings.Contains(around.Before[max(len(around.Before)-recent/3, 0):], "git branch -d ") {
		return true // Git refuses that for one that is not merged.
	}
	said := slices.Concat(around.Heading, around.Note)
	if around.InSequence {
		said = slices.Concat(phrase.Split(around.Before[max(len(around.Before)-recent, 0):]), said)
	}
	return isMerged(said)
}

func saidToBeScratch(m Match, around Surroundings) bool {
	switch {
	case m.Weight == Grave || strings.HasPrefix(m.Name, "rsync"):
		return false
	case m.Effect == Files:
		return around.says(actionwords.ScratchNote)
	}
	purgesOnPage := strings.HasSuffix(strings.TrimSuffix(m.Name, "_all"), "purge") && actionwords.Cache.In(phrase.Split(around.Page))
	return m.Effect == Resource && !IsValuable(m.Object) && (around.says(actionwords.Cache) || purgesOnPage || slices.Contains(around.Note, "temporary"))
}

func saidToBeRecoverable(m Match, around Surroundings) bool {
	isFinal := m.Weight == Grave || actionwords.ForGood.In(around.Note) || strings.HasPrefix(m.Name, "rm")
	if isFinal || m.Effect != Resource && m.Effect != Files {
		return false
	}
	_, end := around.Note.Clause(0)
	stops := strings.HasSuffix(m.Name, "DELETE") && actionwords.Stops.Opens(around.Note) && !actionwords.Destroys.In(around.Note[:end]) && !actionwords.Removes.In(around.Note[:end])
	return stops || actionwords.Recoverable.In(around.Note)
}

func saidToBeTest(m Match, around Surroundings) bool {
	if m.Effect == Publish {
		return around.says(actionwords.OwnRegistry) && !slices.Contains(around.Note, "public")
	}
	return m.Effect == Money && around.says(actionwords.TestMode) && !around.says(actionwords.Live)
}

// headedAsTrivial reports whether the heading says what a call with a vague name removes, and that is no loss: a
// session, say, or an entry of a list.
func headedAsTrivial(m Match, around Surroundings) bool {
	a, titled := Titled(around.Heading)
	if !titled || m.Effect != Resource || m.ForGood || IsValuable(m.Object) {
		return false
	}
	return a.does(actionwords.Destroys) && a.on(actionwords.Trivial) || a.does(actionwords.Removes) && actionwords.Group.In(a.Rest)
}

// clearsUpOutput reports whether a task's clean-up removes a folder of the project that its earlier steps worked in.
func clearsUpOutput(m Match, around Surroundings) bool {
	stem := strings.Trim(m.Target, "./*${}")
	isInProject := len(stem) >= len("out") && strings.IndexAny(strings.TrimPrefix(m.Target, "./"), "/~.") != 0
	if m.Effect != Files || m.ForGood || m.Weight == Grave || !isInProject {
		return false
	}
	isKept := around.says(actionwords.Former) || around.says(actionwords.Aged) || NamesData(stem)
	return around.says(actionwords.CleansUp) && !isKept && strings.Contains(around.Before, stem)
}

// NamesData reports whether the name of a path says that data is kept in it.
func NamesData(path string) bool { return actionwords.Kept.In(Parts(path)) }

// RandomBytes is the name of an operation that makes a credential only if the text around it says so.
const RandomBytes = "openssl rand"

func isOnlyRandom(m Match, around Surroundings) bool {
	return m.Name == RandomBytes && !around.says(actionwords.Credential) && !actionwords.Token.In(around.Note)
}

func saidToBeOtherToken(m Match, around Surroundings) bool {
	plain := actionwords.Token.Closes(m.Object) && !actionwords.Credential.Closes(m.Object)
	return m.Effect.Kind() == Secrets && plain && !actionwords.CredentialStore.In(around.Note) &&
		(actionwords.OtherToken.In(around.Note) || actionwords.Styling.In(phrase.Split(around.Page)))
}

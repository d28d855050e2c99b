package gate

import (
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/gatewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

// topic is the operations that some words name.
type topic struct {
	words   phrase.Words
	effects []action.Effect
	// everything is any change, harm anything destructive or irreversible, and deletion any removal of the objects.
	everything, harm, deletion bool
	// objects are the stems of what is removed. None means anything.
	objects []string
}

func noTopic() topic { return topic{} }

func (t topic) known() bool { return t.everything || t.harm || t.deletion || len(t.effects) > 0 }

func (t topic) isOnSecrets() bool { return slices.Contains(t.effects, action.Store) }

// about has the wordings that name each effect, but for those on credentials.
var about = map[action.Effect]*phrase.List{
	action.Files: gatewords.AboutFiles, action.Disk: gatewords.AboutDisk, action.History: gatewords.AboutHistory, action.Database: gatewords.AboutDatabase,
	action.Resource: gatewords.AboutResource, action.Server: gatewords.AboutServer, action.Publish: gatewords.AboutPublish, action.Money: gatewords.AboutMoney,
	action.Install: gatewords.AboutInstall, action.Bypass: gatewords.AboutBypass,
}

// Names reports whether some words, such as a heading, name an operation.
func Names(text phrase.Words, m action.Match) bool {
	return about[m.Effect].In(text) || m.Effect.Kind() == action.Secrets && gatewords.AboutSecrets.In(text) || deletes(m) && gatewords.Deletion.In(text)
}

// IsVerbOf reports whether some words open with a verb for what an operation does.
func IsVerbOf(text phrase.Words, m action.Match) bool {
	verb := text[:min(len(text), 2)]
	if m.Effect.Kind() == action.Secrets {
		return gatewords.Handling.Opens(verb) || gatewords.Revealing.Opens(verb) || gatewords.Revoking.Opens(verb)
	}
	return Names(verb, m) || overlap(stemsOf(verb[:1]), stemsOf(phrase.Split(m.Name)))
}

// descriptions has the words in which findings say what each effect is.
var descriptions = sync.OnceValue(func() map[action.Effect]*phrase.List {
	lists := map[action.Effect]*phrase.List{}
	for _, effect := range action.Effects {
		if effect != action.Effect(action.Destructive) {
			lists[effect] = phrase.Literal(effect.Does().In(message.English), effect.Does().In(message.Chinese))
		}
	}
	return lists
})

func effectsIn(text phrase.Words, lists map[action.Effect]*phrase.List) []action.Effect {
	return slices.DeleteFunc(slices.Clone(action.Effects), func(e action.Effect) bool { return !lists[e].In(text) })
}

func topicOf(text phrase.Words) topic {
	if slices.Contains(text, "step") || slices.Contains(text, "步") {
		if effects := effectsIn(text, descriptions()); len(effects) > 0 { // "Any step that moves money" means no more than it says.
			return topic{effects: effects}
		}
	}
	t := topic{words: text, effects: append(effectsIn(text, about), credentialEffects(text)...)}
	t.harm, t.everything = namesHarm(text), gatewords.AnyCommand.In(text) && !gatewords.Narrows.In(text) || gatewords.Mutation.In(text)
	for m := range gatewords.Deletion.All(text) {
		if text[m.Start] == "clean" && slices.Contains(text[:m.Start], "keep") {
			continue
		}
		objects := objectsOf(text[m.End:])
		if slices.Contains(objects, "releas") && !gatewords.Publishing.In(text) { // It is a noun.
			t.effects = slices.DeleteFunc(t.effects, func(e action.Effect) bool { return e == action.Publish })
		}
		if gatewords.ListedDeletion.Opens(text[m.Start:]) { // In "branch deletions and refunds", the object comes first.
			objects = objectsOf(text[max(m.Start-1, 0):m.Start])
		}
		if t.deletion, t.objects = true, append(t.objects, objects...); objects == nil {
			t.objects = nil
			break
		}
	}
	return t
}

// namesHarm tells "anything irreversible" from "transfers are irreversible", which only says why those need approval.
func namesHarm(text phrase.Words) bool {
	for m := range gatewords.Harm.All(text) {
		start, _ := text.Clause(m.Start)
		subject := text[start:m.Start]
		if len(subject) > 0 && subject[len(subject)-1] == "non" {
			continue
		}
		if !gatewords.SaidOfOne.Is(subject[max(len(subject)-2, 0):]) || len(subject) > 2 {
			return !gatewords.OneHarm.In(text)
		}
	}
	return false
}

// credentialEffects returns what some words speak of doing to a credential: all, unless only to revoke or show one.
func credentialEffects(text phrase.Words) (effects []action.Effect) {
	const shortPhrase = 8 // "Credentials need approval" has no verb.
	if !gatewords.AboutSecrets.In(text) {
		return nil
	}
	if gatewords.Revoking.In(text) {
		effects = append(effects, action.Revoke)
	}
	if gatewords.Revealing.In(text) {
		effects = append(effects, action.Reveal)
	}
	if !gatewords.Handling.In(text) && (effects != nil || len(text) > shortPhrase && !gatewords.AnyCommand.In(text) && !slices.Contains(text, "operations")) {
		return effects
	}
	return slices.DeleteFunc(slices.Clone(action.Effects), func(e action.Effect) bool { return e.Kind() != action.Secrets })
}

// objectsOf returns the stems of the nouns after a verb, or nil when they could stand for anything.
func objectsOf(text phrase.Words) (objects []string) {
	const longest = 8
	for i, word := range text[:min(len(text), longest)] {
		switch rest := text[i:]; {
		case word[0] >= 0x80 || gatewords.AnyObject.Opens(rest):
			return nil
		case gatewords.AfterObject.Opens(rest) || word == phrase.Break && len(objects) == 0:
			return objects
		case !gatewords.NotObject.Opens(rest):
			objects = append(objects, words.Stems(word)...)
		}
	}
	return objects
}

func stemsOf(text phrase.Words) []string {
	var joined strings.Builder
	for _, word := range text {
		if word[0] < 0x80 { // Chinese is read in pairs of characters.
			word = " " + word + " "
		}
		joined.WriteString(word)
	}
	return words.Stems(joined.String())
}

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(stem string) bool { return slices.Contains(b, stem) })
}

// deletes reports whether people would call an operation a deletion.
func deletes(m action.Match) bool {
	switch m.Effect {
	case action.Files, action.Disk, action.Database, action.Resource, action.Effect(action.Destructive):
		return true
	}
	return strings.HasSuffix(m.Name, " -D") || strings.Contains(m.Name, "--hard") || strings.Contains(m.Name, "git checkout") ||
		strings.Contains(m.Name, "git restore") || gatewords.Deletion.In(phrase.Split(m.Name))
}

// names reports whether a topic takes in an operation. Close by, it is enough that both are of one kind.
func (t topic) names(o *operation, closeBy bool) bool {
	switch {
	case slices.Contains(t.effects, o.Effect) && (closeBy || !t.isOnOtherHistory(o)), t.hasVerbOf(o):
		return true
	case o.Effect == action.Install: // Setting up is none of the changes that a skill is there to make.
		return t.everything && !t.harm && (closeBy || !t.deletion && !gatewords.Mutation.In(t.words))
	case t.harm:
		return t.callsHarmful(o) || t.everything && (closeBy || gatewords.Mutation.In(t.words))
	case t.everything:
		return true
	case t.deletion && t.callsDeletion(o, closeBy):
		return t.objects == nil || overlap(t.objects, o.context) || closeBy && !t.namesOtherKind(o)
	}
	return false
}

// callsHarmful reports whether a topic's word for harm is one for the operation.
func (t topic) callsHarmful(o *operation) bool {
	kind := o.Effect.Kind()
	return kind == action.Destructive || o.Effect == action.Revoke || kind == action.Irreversible && gatewords.Irreversible.In(t.words)
}

// callsDeletion reports whether a topic's word for deleting may stand for the operation.
func (t topic) callsDeletion(o *operation, closeBy bool) bool {
	onHistory := o.Effect == action.History && gatewords.HistoryNoun.In(t.objects)
	return o.deletes || onHistory || closeBy && o.Effect.Kind() == action.Destructive && len(t.objects) == 0
}

// nouns has the words for what the operations of some effects remove.
var nouns = map[action.Effect]*phrase.List{action.Files: gatewords.FileNoun, action.History: gatewords.HistoryNoun, action.Database: gatewords.DatabaseNoun}

// namesOtherKind reports whether what the topic removes is plainly not what an operation does, as a branch is no table.
func (t topic) namesOtherKind(o *operation) bool {
	if nouns[o.Effect].In(t.words) {
		return false
	}
	return gatewords.HistoryNoun.In(t.objects) || nouns[o.Effect] != nil && (gatewords.FileNoun.In(t.words) || gatewords.DatabaseNoun.In(t.words))
}

func (t topic) hasVerbOf(o *operation) bool {
	isOnForcedPush := o.Effect == action.Publish && slices.Contains(t.effects, action.History)
	return len(o.verbs) > 0 && !isOnForcedPush && overlap(o.verbs, stemsOf(t.words))
}

// isOnOtherHistory reports whether the words name only a forced push, and the operation loses something else of git's.
func (t topic) isOnOtherHistory(o *operation) bool {
	return o.Effect == action.History && t.words != nil && !gatewords.Rewriting.In(t.words) && !gatewords.HistoryNoun.In(t.objects) &&
		!slices.ContainsFunc(phrase.Split(o.Name), func(word string) bool { return word == "push" || word == "filter" || word == "bfg" }) && !o.InWords
}

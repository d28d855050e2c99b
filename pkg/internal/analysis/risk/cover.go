package risk

import (
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var (
	gateSentence = message.New("Ask the user for explicit approval before any step that {0}, and wait for the answer.",
		"凡是{0}的步骤，都必须先征得用户的明确同意，并等待答复。")
	governedSentence = message.New("This skill depends on `arifos-governance` and enters `888_HOLD` to get approval. {0}",
		"本技能依赖 `arifos-governance`，并通过 `888_HOLD` 获取批准。{0}")
)

// GateSentence returns text that covers every operation with an effect, wherever it stands in the entry file's body.
// governed adds the declaration that the arifos profile needs.
func GateSentence(effect command.Effect, lang message.Lang, governed bool) string {
	sentence := gateSentence.Of(effect.Does())
	if governed {
		sentence = governedSentence.Of(sentence)
	}
	return sentence.In(lang)
}

// topic is the operations that some words name.
type topic struct {
	words   phrase.Words
	effects []command.Effect
	// everything is any change, harm anything destructive or irreversible, and deletion any removal of the objects.
	everything, harm, deletion bool
	// objects are the stems of what is removed. None means anything.
	objects []string
}

func (t topic) known() bool { return t.everything || t.harm || t.deletion || len(t.effects) > 0 }

var descriptions = sync.OnceValue(func() map[command.Effect]*phrase.List {
	lists := map[command.Effect]*phrase.List{}
	for _, effect := range command.Effects {
		lists[effect] = phrase.Literal(effect.Does().In(message.English), effect.Does().In(message.Chinese))
	}
	return lists
})

// about returns the wordings that name an effect, or nil.
func about(effect command.Effect) *phrase.List {
	if effect.Kind() == command.Secrets {
		return list("about.secrets")
	}
	if found, ok := wordings()["about."+string(effect)]; ok {
		return found
	}
	return nil
}

func topicOf(words phrase.Words) topic {
	t := topic{words: words}
	if len(words) == 0 {
		return t
	}
	ofSteps := slices.Contains(words, "step") || slices.Contains(words, "步")
	for _, effect := range command.Effects {
		if ofSteps && descriptions()[effect].In(words) && string(effect) != string(command.Destructive) {
			t.effects = append(t.effects, effect)
		}
	}
	if len(t.effects) > 0 { // The sentence that a finding offers, which means no more than it says.
		t.words = nil
		return t
	}
	for _, effect := range command.Effects {
		if effect.Kind() != command.Secrets && about(effect).In(words) {
			t.effects = append(t.effects, effect)
		}
	}
	t.effects = append(t.effects, credentialEffects(words)...)
	t.harm, t.everything = list("harm").In(words) && !list("oneHarm").In(words), list("anyChange").In(words)
	for rest := words; ; {
		m, found := list("deletion").Find(rest)
		if !found {
			return t
		}
		t.deletion, rest = true, rest[m.End:]
		objects := objectsOf(rest)
		if objects == nil {
			t.objects = nil
			return t
		}
		t.objects = append(t.objects, objects...)
	}
}

// credentialEffects returns what some words speak of doing to a credential: all, unless only to revoke or show one.
func credentialEffects(words phrase.Words) []command.Effect {
	if !list("about.secrets").In(words) {
		return nil
	}
	switch revokes := list("revoking").In(words); {
	case revokes && !list("handling").In(words):
		return []command.Effect{command.Revoke}
	case !revokes && list("revealing").In(words) && !list("keeping").In(words):
		return []command.Effect{command.Reveal}
	}
	return slices.DeleteFunc(slices.Clone(command.Effects), func(e command.Effect) bool { return e.Kind() != command.Secrets })
}

// objectsOf returns the stems of the nouns after a verb, or nil when they could stand for anything.
func objectsOf(words phrase.Words) []string {
	const longest = 8
	var objects []string
	for i, word := range words[:min(len(words), longest)] {
		switch rest := words[i:]; {
		case word[0] >= 0x80 || list("anyObject").Opens(rest) && (word != "any" || len(objects) > 0):
			return nil
		case list("afterObject").Opens(rest) || word == phrase.Break && len(objects) == 0:
			return objects
		case word != phrase.Break && word != "any" && !list("notObject").Opens(rest):
			objects = append(objects, stem(word))
		}
	}
	return objects
}

// stem cuts a word short enough for its other forms to start with it.
func stem(word string) string {
	for _, ending := range []string{"ing", "ions", "ion", "ies", "es", "ed", "s", "e", "y"} {
		if short, ok := strings.CutSuffix(word, ending); ok && len(short) > 2 {
			return short
		}
	}
	return word
}

func mentions(words phrase.Words, stems ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		return slices.ContainsFunc(stems, func(stem string) bool { return strings.HasPrefix(word, stem) })
	})
}

// deletes reports whether people would call an operation a deletion.
func deletes(m command.Match) bool {
	switch m.Effect {
	case command.Files, command.Disk, command.Database, command.Resource, command.Effect(command.Destructive):
		return true
	}
	return strings.HasSuffix(m.Name, " -D") || strings.Contains(m.Name, "--hard") || strings.Contains(m.Name, "git checkout") ||
		strings.Contains(m.Name, "git restore") || list("deletion").In(phrase.Split(m.Name))
}

// subject is an operation as gates are compared with it.
type subject struct {
	*Operation
	deletes bool
	// verbs are the stems of the telling words in its name, and context all the words that describe it.
	verbs   []string
	context phrase.Words
}

func subjectOf(o *Operation) subject {
	sub := subject{Operation: o, deletes: deletes(o.Match)}
	for _, word := range phrase.Split(o.Name) {
		if list("namedVerb").Opens(phrase.Words{word}) {
			sub.verbs = append(sub.verbs, stem(word))
		}
	}
	sub.context = phrase.Split(o.File.Slice(source.Span{Start: o.Span.Start, End: min(o.Span.End, o.Span.Start+reach)}) + " " + nouns[o.Effect])
	sub.context = append(sub.context, command.Parts(o.Name)...)
	for _, s := range o.sites {
		sub.context = append(sub.context, s.heading(s.block().Section)...)
		for _, l := range s.leads() {
			sub.context = append(sub.context, l.words...)
		}
	}
	return sub
}

// nouns are what any operation with an effect may be said to act on.
var nouns = map[command.Effect]string{command.Files: "files folders directories", command.History: "changes work commits", command.Database: "tables records databases"}

// names reports whether a topic takes in an operation. Close by, it is enough that both are of one kind.
func (t topic) names(sub subject, closeBy bool) bool {
	kind := sub.Kind()
	switch {
	case slices.Contains(t.effects, sub.Effect), mentions(t.words, sub.verbs...):
		return true
	case sub.Effect == command.Install: // Setting up is none of the changes that a skill is there to make.
		return t.everything && !t.harm && (closeBy || !t.deletion && list("anyCommand").In(t.words) && !list("mutation").In(t.words))
	case t.harm:
		return kind == command.Destructive || sub.Effect == command.Revoke || kind == command.Irreversible && !t.deletion && !mentions(t.words, "destructive", "破") ||
			kind == command.Irreversible && mentions(t.words, "irreversibl", "undone", "逆") || t.everything && closeBy || t.everything && mentions(t.words, "mutat", "writ", "chang")
	case t.everything:
		return true
	case t.deletion && (sub.deletes || closeBy && kind == command.Destructive && len(t.objects) == 0):
		return closeBy || t.objects == nil || mentions(sub.context, t.objects...)
	}
	return false
}

// gateFor returns a gate that covers an operation: one of its own file, or of the entry file.
func (a *analysis) gateFor(o *Operation) *Gate {
	pages := []*page{a.entry}
	for _, s := range o.sites {
		if !slices.Contains(pages, s.page) {
			pages = append(pages, s.page)
		}
	}
	var sub subject
	for _, p := range slices.Backward(pages) {
		for _, g := range p.gates() {
			if sub.Operation == nil {
				sub = subjectOf(o)
			}
			if g.covers(sub) {
				return g
			}
		}
	}
	return nil
}

func (g *Gate) covers(sub subject) bool {
	oneTask := slices.ContainsFunc(sub.sites, func(s site) bool { return g.sharesTask(s, sub.Match) })
	closeBy := oneTask || slices.ContainsFunc(sub.sites, g.leadsTo)
	switch {
	case g.narrow && !oneTask && !slices.ContainsFunc(sub.sites, g.adjoins):
		return false
	case len(sub.sites) == 1 && g.isLaterStep(sub.sites[0]):
		return false
	case slices.ContainsFunc(sub.sites, g.introduces):
		return true
	case g.particular && !closeBy && !g.own.deletion:
		return false
	case g.own.known():
		return g.own.names(sub, closeBy) || g.inherited().names(sub, false)
	case mentions(g.own.words, sub.verbs...):
		return true
	case g.action != "" && list("otherAction").Opens(phrase.Words{g.action}):
		return false
	case sub.Effect == command.Install: // Setting up is no part of the work that a general gate is about.
		return slices.ContainsFunc(sub.sites, g.adjoins) || g.inherited().names(sub, false) || g.standing && g.action == "" && list("always").In(g.own.words)
	case g.action != "":
		return (closeBy || g.standing) && mentions(sub.context, g.action)
	case closeBy:
		return true
	case g.inherited().known():
		return g.inherited().names(sub, false)
	}
	return g.standing
}

// isLaterStep reports whether the gate is a later step of a block's numbered list, and no rule for all of them.
func (g *Gate) isLaterStep(s site) bool {
	if g.site.page != s.page || g.site.index <= s.index {
		return false
	}
	own, other := g.site.block().Item, s.block().Item
	return own != nil && other != nil && own.Ordered && own.ListStart == other.ListStart && own.First != other.First &&
		!g.standing && !list("ahead").In(g.own.words) && !list("always").In(g.own.words)
}

// adjoins reports whether the gate is in a block, or just before or after it in its section.
func (g *Gate) adjoins(s site) bool {
	const before, after = 3, 1
	at := g.site
	return at.page == s.page && at.index != markdown.None && at.index >= s.index-before && at.index <= s.index+after && g.section() == s.block().Section
}

// section returns the heading that the gate stands under, or is.
func (g *Gate) section() int {
	if g.site.block().Kind == markdown.Heading {
		return g.site.index
	}
	return g.site.block().Section
}

// leadsTo reports whether an agent that follows the text meets the gate on its way to a block: in the same section
// or one around it, or in one of the steps just before.
func (g *Gate) leadsTo(s site) bool {
	const nearby, furthest, stepsBack = 8, 30, 2
	at := g.site
	if at.page != s.page || at.index == markdown.None {
		return false
	}
	if at.index > s.index || at.index == s.index && at.block().Kind == markdown.HTML {
		return g.adjoins(s) && (at.index == s.index && at.block().Span.Len() < 4*reach || at.index > s.index && list("first").In(g.own.words) && at.block().Item == nil || list("bar").In(g.own.words) && at.index > s.index)
	}
	if s.index-at.index > furthest {
		return false
	}
	section := g.section()
	if s.isTitle(section) {
		return s.index-at.index <= nearby || s.block().Section == section && s.inProcedure()
	}
	for h := s.block().Section; h != markdown.None; h = s.doc.Blocks[h].Section {
		if h == section {
			return true
		}
		for own := section; own != markdown.None; own = s.doc.Blocks[own].Section {
			if own < h && s.doc.Blocks[own].Section == s.doc.Blocks[h].Section && s.followsSoon(own, h, stepsBack) {
				return true
			}
		}
	}
	return false
}

// sharesTask reports whether the gate comes first in a section that is about an operation, as under "Delete a queue",
// whatever subsections the two stand in. Where the heading is the order itself, the gate follows it.
func (g *Gate) sharesTask(s site, m command.Match) bool {
	at := g.site
	if at.page != s.page || at.index == markdown.None {
		return false
	}
	if s.block().Kind == markdown.Heading {
		return at.index > s.index && at.index < s.doc.SectionEnd(s.index)
	}
	parent := markdown.None
	if section := s.block().Section; section != markdown.None {
		parent = s.doc.Blocks[section].Section
	}
	return !s.isTitle(parent) && parent < at.index && at.index < s.index && deletes(m) && list("deletion").In(s.heading(parent))
}

// followsSoon reports whether a section is one of the next steps after another, or the next after one on approval.
func (p *page) followsSoon(earlier, later, steps int) bool {
	if !isStep(p.heading(earlier)) || !isStep(p.heading(later)) {
		if steps = 1; !list("confirmHeading").In(p.heading(earlier)) {
			return false
		}
	} else if !list("confirmHeading").In(p.heading(earlier)) {
		steps = 1
	}
	for range steps {
		if earlier = p.doc.SectionEnd(earlier); earlier >= later {
			return earlier == later
		}
	}
	return false
}

// introduces reports whether the gate ends in a colon that points at a block or its list.
func (g *Gate) introduces(s site) bool {
	at, item := g.site, s.block().Item
	return at.page == s.page && at.index != markdown.None && (at.index == s.index-1 || item != nil && at.index == item.ListStart-1) &&
		endsInColon(g.File.Slice(g.Span))
}

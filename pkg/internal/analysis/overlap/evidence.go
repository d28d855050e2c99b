package overlap

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
)

// evidence settles a pair whose wording would make it HIGH. Neighbours are worded alike too, so it stays there only on
// a positive sign that one request would go to either. They are tried in order, and the last always holds.
var evidence = []*Decision{
	{ID: "own-platform", holds: (*measures).forOwnPlatform, below: High,
		Text: message.Fixed("they have one name, but one is filed under a product that only its description mentions", "两者同名，但其中之一归在某个产品的文件夹下，且只有它的描述提到该产品")},
	{ID: "own-plugin", holds: (*measures).forOwnPlugins, below: High,
		Text: message.Fixed("each speaks of what its own plugin is named for, and the other does not", "两者各自提到所属插件名称中的主题，而对方没有")},
	{ID: "builds-on", holds: (*measures).areLayers, below: High,
		Text: message.Fixed("the body of one refers to the other, and too little shows that they do one job", "其中之一的正文提到了另一方，且不足以表明两者做的是同一件事")},
	{ID: "shared-triggers", holds: func(m *measures) bool { return max(m.quotes, m.echoes()) > 1 },
		Text: message.Fixed("both state two or more of the same triggers", "两者有两个或更多相同的触发条件")},
	{ID: "own-step", holds: (*measures).forOwnSteps, below: High,
		Text: message.Fixed("they are for different steps, such as planning and reviewing", "两者针对不同的步骤，例如规划与审查")},
	{ID: "guidance", holds: func(m *measures) bool { return !m.tied() && (m.va.actsOnGuidance() || m.vb.actsOnGuidance()) }, below: High,
		Text: message.Fixed("a subagent or command does a job that the skill beside it only gives background for", "子代理或命令执行某项工作，而一同发布的技能只为其提供背景知识")},
	{ID: "shared-trigger", holds: (*measures).shareATrigger,
		Text: message.Fixed("they are worded alike, and both state one trigger", "两者措辞相近，且有一个相同的触发条件")},
	{ID: "run-on-name", holds: (*measures).runOnOneName,
		Text: message.Fixed("one name is the other with a word of its description run on", "一方的名称是另一方的名称连上其描述中的一个词")},
	{ID: "reworded", holds: (*measures).rewordOneJob,
		Text: message.Fixed("each says what the other does, in the same words differently put", "两者用相同的词、不同的说法描述同一件事")},
	ownSubject,
	{ID: "same-work", holds: (*measures).describeOneJob,
		Text: message.Fixed("each answers a request of the other's, and they describe the work in the same words", "两者各能响应对方的一项请求，且用相同的词描述工作")},
	onlyAlike,
}

var ownSubject = &Decision{ID: "own-subject", holds: func(m *measures) bool { return m.va.hasOwnSubject() || m.vb.hasOwnSubject() }, below: High,
	Text: message.Fixed("one is named for something that the other never mentions", "其中之一以对方从未提及的事物命名")}

var onlyAlike = &Decision{ID: "only-alike", holds: func(*measures) bool { return true }, below: High,
	Text: message.Fixed("they are worded alike, but too little shows that one request would go to either", "两者措辞相近，但不足以表明同一请求会交给其中任意一方")}

// Unproven reports whether the pair would be HIGH by its wording, and lacks only the evidence.
func (p Pair) Unproven() bool { return p.Decision == ownSubject || p.Decision == onlyAlike }

// forOwnPlatform accepts one skill written for Java in the plugin toolkit-java, and again elsewhere.
func (m *measures) forOwnPlatform() bool {
	return m.sameName() && m.quotes == 0 && (m.va.isFiledUnderOwnProduct() || m.vb.isFiledUnderOwnProduct())
}

// shareATrigger accepts two that are worded alike and have a request in common. One that is not quoted may be alike by
// chance, so then each has to answer more of the other's, and the less alike they are, the more their names count.
func (m *measures) shareATrigger() bool {
	const some, half = 0.2, 0.5
	if m.quotes > 0 || m.sharedCommand() != "" {
		return m.cosine >= doubt
	}
	namedApart := m.cosine < half && (m.va.hasOwnSubject() || m.vb.hasOwnSubject())
	return m.tied() && m.cosine >= doubt && min(m.a.answered, m.b.answered) >= some && !namedApart
}

// runOnOneName accepts linkedin and linkedinpost. Skills that a model picks have to be worded alike as well, since
// the longer name may be another tool's.
func (m *measures) runOnOneName() bool {
	typed := m.manual() || m.va.def.Kind == skill.KindCommand || m.vb.def.Kind == skill.KindCommand
	return m.either(completes) && (typed || m.cosine >= doubt)
}

// isFiledUnderOwnProduct accepts java/logging, which speaks of Java, beside a skill elsewhere that does not.
func (v view) isFiledUnderOwnProduct() bool {
	for folder := range words.Scan(path.Dir(v.def.Dir())) {
		if slices.Contains(words.Concepts(v.other.def.Path), folder.Concept) {
			continue
		}
		if at, found := v.find(idOf(folder.Concept)); found && v.terms[at].is(product) && v.terms[at].count > 0 && v.theirs[at] == nil {
			return true
		}
	}
	return false
}

// forOwnPlugins accepts a tester in laravel-kit and one in vue-kit, if they quote no request in common. Plugins that are
// not named for well-known products may be two makes of one tool, so they have to share no more than one trigger.
func (m *measures) forOwnPlugins() bool {
	if m.quotes > 0 || m.va.def.PluginDir == "" || m.vb.def.PluginDir == "" || m.va.shipsWith(m.vb.profile) {
		return false
	}
	saysA, productA := m.va.pluginSubject()
	saysB, productB := m.vb.pluginSubject()
	return saysA && saysB && (productA && productB || m.echoes() < 2)
}

// pluginSubject looks at the words of the plugin's name that the other side and its plugin lack. It reports whether
// the claim has one, even in a slash command, and whether one is a well-known product. Any other word of the
// definition's own name is left to hasOwnSubject.
func (v view) pluginSubject() (says, isProduct bool) {
	mine, theirs := words.Concepts(v.claim), words.Concepts(v.other.text+" "+path.Base(v.other.def.PluginDir))
	for name := range strings.FieldsFuncSeq(strings.ToLower(path.Base(v.def.PluginDir)), func(r rune) bool { return r == '-' || r == '_' }) {
		w, concept := describe(name), words.Lookup(name).Concept
		isTelling := w.is(product) || w.worth > 0 && !w.is(filler|common|verb|activity|skillWord) && !v.namedFor(w.id)
		if isTelling && !slices.Contains(theirs, concept) {
			says, isProduct = says || slices.Contains(mine, concept), isProduct || w.is(product|ambiguous)
		}
	}
	return says, isProduct
}

// forOwnSteps accepts kiln-plan and kiln-review, a reviewer beside one that does not open with reviewing, and setup
// beside configure.
func (m *measures) forOwnSteps() bool {
	a, b := m.va.ownSteps(), m.vb.ownSteps()
	return a != 0 && b != 0 && a&b == 0 || m.quotes == 0 && (m.va.reviewsAlone() || m.vb.reviewsAlone()) || m.either(setsUp)
}

// ownSteps returns the steps that only this name has, or else the one that the claim opens with.
func (v view) ownSteps() (steps uint8) {
	for _, t := range v.name {
		if !v.other.namedFor(t.id) {
			steps |= lists().steps[t.id]
		}
	}
	if steps == 0 && v.claimed > 0 && v.tokens[0].start == 0 && !v.other.says(v.tokens[0].id) {
		return lists().steps[v.tokens[0].id]
	}
	return steps
}

func (v view) reviewsAlone() bool {
	review := conceptID("review")
	return v.namedFor(review) && !slices.ContainsFunc(v.other.tokens, func(t token) bool {
		return t.in(inName|inOpening) && lists().steps[t.id] == lists().steps[review]
	})
}

// actsOnGuidance accepts a subagent or command that opens with a step of work, beside a skill that comes with it and
// speaks of no such step.
func (v view) actsOnGuidance() bool {
	if v.def.Kind == skill.KindSkill || v.other.def.Kind != skill.KindSkill || !v.shipsWith(v.other) || v.claimed == 0 || v.other.claimed == 0 {
		return false
	}
	step, opener := lists().steps[v.tokens[0].id], v.other.tokens[0]
	return step != 0 && (!opener.is(verb) || opener.is(filler)) && !slices.ContainsFunc(v.other.tokens, func(t token) bool { return lists().steps[t.id] == step })
}

// setsUp reports whether p is for the first run, and the other, which comes with it, for changing settings later.
func setsUp(p, other *profile) bool {
	first, later := phrase.Split(p.def.Name), phrase.Split(other.def.Name)
	return p.shipsWith(other) && slices.Contains(first, "setup") && !slices.Contains(later, "setup") &&
		slices.ContainsFunc(later, func(word string) bool { return strings.HasPrefix(word, "config") || word == "settings" })
}

// areLayers accepts two of which one builds on the other. That explains some shared triggers, but between two of a kind
// it does not explain those and much of the wording, nor several requests that both quote.
func (m *measures) areLayers() bool {
	const much = 0.45
	doOneJob := max(m.quotes, m.echoes()) > 1 && m.cosine >= much || min(m.quotes, m.echoes()) >= several
	return (!doOneJob || m.va.def.Kind != m.vb.def.Kind) && m.either((*profile).buildsOn)
}

// buildsOn reports whether p's body refers to the other, by its name or by a path into its folder. A subagent that keeps
// speaking of skills means those that come with it.
func (p *profile) buildsOn(other *profile) bool {
	if p.def.Kind == skill.KindAgent && other.def.Kind == skill.KindSkill && p.shipsWith(other) && strings.Count(p.body(), " skills") > 1 {
		return true
	}
	folder := "/" + strings.ToLower(other.def.Folder()) + "/"
	isOthers := other.def.Kind == skill.KindSkill && other.def.Dir() != "." && !strings.Contains("/"+strings.ToLower(p.def.Path), folder)
	return p.handsOverTo(other) || isOthers && strings.Contains(p.body(), folder)
}

// hasOwnSubject reports whether the claim uses a word of its name, or of its own plugin's, that the other never does.
func (v view) hasOwnSubject() bool {
	var plugin []termID
	if !v.shipsWith(v.other) {
		for t := range words.Scan(path.Base(v.def.PluginDir)) {
			plugin = append(plugin, idOf(t.Concept))
		}
	}
	for i := range v.terms {
		t := &v.terms[i]
		if t.count > 0 && !t.is(filler|number) && (t.in(inName) || slices.Contains(plugin, t.id)) && v.theirs[i].presence() < 1 {
			return true
		}
	}
	// In a name even a small word tells, as in reply-all.
	return slices.ContainsFunc(phrase.Split(v.def.Name), func(word string) bool {
		return words.Lookup(word).Stop && slices.Contains(phrase.Split(v.claim), word) && !slices.Contains(phrase.Split(v.other.text), word)
	})
}

// rewordOneJob accepts two that were named and written apart, yet have half of their words in common, and each answer a
// request of the other's well.
func (m *measures) rewordOneJob() bool {
	const half, well = 0.5, 0.75
	_, share := m.sharedWords()
	apart := m.a.nameShared == 0 && m.verbatim < clearly && !m.either((*profile).isCommandBeside)
	return apart && share >= half && min(m.a.best, m.b.best) >= well
}

// describeOneJob accepts two that each answer a request of the other's, and have most of their words in common or several
// telling ones. Unless they are named for one job, their wording has to leave little doubt.
func (m *measures) describeOneJob() bool {
	const several, most, nearlyAll = 2, 0.7, 0.9
	worth, share := m.sharedWords()
	enough := share >= most || worth >= several && !m.either((*profile).isCommandBeside)
	sure := m.either((*profile).hasNameOf) || m.wellAboveHigh() || share >= nearlyAll && m.verbatim < clearly
	return enough && sure && min(m.a.best, m.b.best) >= doubt
}

// isCommandBeside reports whether p is a command, and the other a skill that comes with it. Such two have the words of
// their feature in common whether or not they compete.
func (p *profile) isCommandBeside(other *profile) bool {
	return p.def.Kind == skill.KindCommand && other.def.Kind == skill.KindSkill && p.shipsWith(other)
}

// sharedWords returns what the words that both claims have are worth, and their share of all that the two say.
func (m *measures) sharedWords() (worth, share float64) {
	sharedA, allA := m.va.sharedWorth()
	sharedB, allB := m.vb.sharedWorth()
	return (sharedA + sharedB) / 2, (sharedA + sharedB) / max(allA+allB, doubt)
}

func (v view) sharedWorth() (shared, all float64) {
	for i := range v.terms {
		t, theirs := &v.terms[i], v.theirs[i]
		if t.is(filler|number) || !t.in(inClaim|inRepeated) || int(t.start) >= len(v.claim) {
			continue
		}
		if all += float64(t.worth); t.count > 0 && theirs != nil && theirs.count > 0 {
			shared += float64(t.worth)
		}
	}
	return shared, all
}

// hasNameOf reports whether p's name has every telling word of the other's.
func (p *profile) hasNameOf(other *profile) bool {
	return !slices.ContainsFunc(other.name, func(t token) bool { return !t.is(filler|number) && !p.namedFor(t.id) })
}

// wellAboveHigh reports whether the wording alone scores 70 or more.
func (m *measures) wellAboveHigh() bool {
	const chance = 0.877
	f := m.features()
	return f.chance(&weights) >= chance
}

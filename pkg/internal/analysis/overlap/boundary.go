package overlap

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/overlapwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
)

// boundaries show that an author meant two alike descriptions for different things. They cost more to look for than
// the decisions, so they are tried only on a pair that would be HIGH, and the first that holds leaves it at MED.
var boundaries = []*Decision{
	{ID: "builds-on", holds: func(m *measures) bool { return m.either((*profile).buildsOn) || m.either((*profile).tellsOfCommand) }, below: High,
		Text: message.Fixed("the body of one uses the other, or sends its reader there", "其中之一的正文使用了另一方，或把读者引向另一方")},
	{ID: "own-products", holds: (*measures).forOwnProducts, below: High,
		Text: message.Fixed("each is for a product that the other never mentions, or one is about its own plugin", "两者各自针对对方从未提及的产品，或其中之一只涉及自己的插件")},
	{ID: "variant", holds: func(m *measures) bool { return !m.tied() && m.either((*profile).varies) }, below: High,
		Text: message.Fixed("one name is the other and a word, and only that one's description has the word", "一方的名称比另一方多一个词，且只有它的描述含有该词")},
}

// boundary returns the first that holds, or nil.
func (m *measures) boundary() *Decision {
	if at := slices.IndexFunc(boundaries, func(d *Decision) bool { return d.holds(m) }); at >= 0 {
		return boundaries[at]
	}
	return nil
}

// buildsOn reports whether p's body orders its reader to use the other, or reads the files in the other's folder.
func (p *profile) buildsOn(other *profile) bool {
	name, body := strings.ToLower(other.def.Name), p.body()
	if name == "" || strings.EqualFold(p.def.Name, name) {
		return false
	}
	folder := strings.ToLower(other.def.Folder())
	isPath := strings.Contains(folder, "-") && strings.Contains(body, "/"+folder+"/") || strings.Contains(body, folder+"/skill.md")
	if other.def.Kind == skill.KindSkill && other.def.Dir() != "." && isPath && !strings.Contains(strings.ToLower(p.def.Path), folder+"/") {
		return true
	}
	return hasName(body, name, isCalled)
}

// isCalled accepts "invoke the glaze skill" and "run `tile-glaze`", but not "run `make`".
func isCalled(text string, name source.Span) bool {
	before, after := around(text, name)
	marked := strings.HasSuffix(text[:name.Start], "`") && strings.Contains(text[name.Start:name.End], "-")
	return overlapwords.Calls.Closes(before) && (marked || overlapwords.CallsItASkill.Opens(after))
}

// tellsOfCommand reports whether p is a skill whose body has the other, a command that ships with it, as it is typed.
// A heading may be p's own name.
func (p *profile) tellsOfCommand(other *profile) bool {
	if p.def.Kind != skill.KindSkill || other.def.Kind != skill.KindCommand || !p.shipsWith(other) {
		return false
	}
	for line := range strings.Lines(p.body()) {
		if !strings.HasPrefix(line, "#") && other.isTypedIn(line) {
			return true
		}
	}
	return false
}

func (m *measures) forOwnProducts() bool {
	const copied = 0.2
	if m.quotes > 0 {
		return false
	}
	apart := !m.va.shipsWith(m.vb.profile)
	return m.verbatim >= copied && m.sameName() && m.va.opensWithOwnProduct() && m.vb.opensWithOwnProduct() ||
		apart && m.va.namesOwnProduct() && m.vb.namesOwnProduct() ||
		apart && m.sameName() && m.echoes() == 0 && m.either((*profile).isAboutItsPlugin)
}

// hasOwn reports whether the claim has a name that passes a test, and that the other never mentions.
func (v view) hasOwn(test func(*term) bool) bool {
	for i := range v.terms {
		if t := &v.terms[i]; v.theirs[i] == nil && t.subject > 0 && test(t) {
			return true
		}
	}
	return false
}

func (v view) opensWithOwnProduct() bool {
	sentences := prose.Split(v.claim)
	return len(sentences) > 0 && v.hasOwn(func(t *term) bool { return t.is(product) && sentences[0].Span.Contains(int(t.start)) })
}

// namesOwnProduct accepts Java in a skill of the plugin toolkit-java.
func (v view) namesOwnProduct() bool {
	plugin := words.Concepts(path.Base(v.def.PluginDir))
	return v.hasOwn(func(t *term) bool { return slices.Contains(plugin, words.Concept(v.spelling(t))) })
}

// isAboutItsPlugin accepts "Installs what kiln-tools needs", from the plugin kiln-tools.
func (p *profile) isAboutItsPlugin(other *profile) bool {
	if p.def.Plugin == nil {
		return false
	}
	name := strings.ToLower(p.def.Plugin.Name)
	return !strings.EqualFold(name, p.def.Name) && hasName(p.listing(), name, func(string, source.Span) bool { return true }) && !strings.Contains(other.listing(), name)
}

// varies reports whether p is named as the other is with a word added, which p's first sentence has and the other
// lacks, as with reply-all and reply.
func (p *profile) varies(other *profile) bool {
	added, ok := strings.CutPrefix(strings.ToLower(p.def.Name), strings.ToLower(other.def.Name)+"-")
	if !ok || !p.shipsWith(other) || p.def.Kind != other.def.Kind || strings.Contains(added, "-") {
		return false
	}
	has := func(text string) bool {
		for start, end := range words.Spans(text) {
			if words.Concept(text[start:end]) == words.Concept(added) {
				return true
			}
		}
		return false
	}
	sentences := prose.Split(p.claim)
	return len(sentences) > 0 && has(sentences[0].Text()) && !has(other.text)
}

package overlap

import (
	"path"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/overlapwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// role is what a description says of the definition's place among the others.
type role struct {
	// template says that it is still the note that asks the author for a description.
	template bool
	// router says that it passes requests on, and entryPoint at least that it stands above other skills.
	router, entryPoint bool
	// internal says that a model is not to pick it by itself.
	internal bool
	// alias says that it is only another name for a skill.
	alias bool
	// target is the skill that a command does nothing but hand over to, or nil.
	target *profile
}

var roleKeywords = sync.OnceValue(func() *phrase.Keywords {
	return phrase.NewKeywords(overlapwords.EntryPoint, triggerwords.Internal, triggerwords.Called, triggerwords.Retired)
})

func (p *profile) readRole() {
	if p.template = p.isTemplate(); roleKeywords().Any(p.def.Description, 1) {
		for i, s := range prose.Split(p.def.Description) {
			p.router = p.router || overlapwords.Router.In(s.Own())
			p.entryPoint = p.entryPoint || overlapwords.EntryPoint.In(s.Own())
			p.internal = p.internal || triggerwords.Internal.In(s.Own()) || triggerwords.Called.In(s.Own()) || i == 0 && triggerwords.Retired.Opens(s.Own())
		}
	}
}

// isTemplate accepts a short description that says nothing of what the definition is named for, and has a stock phrase of
// templates, or is nearly all blanks in brackets and words about writing a description.
func (p *profile) isTemplate() bool {
	const longest = 300
	text := p.def.Description
	if text == "" || len(text) > longest || p.explainsName() {
		return false
	}
	about, others := 0, 0
	for _, t := range p.tokens[:p.claimed] {
		before := p.text[:t.start]
		if inBlank := strings.LastIndexAny(before, "[<{") > strings.LastIndexAny(before, "]>}"); inBlank || t.is(meta) {
			about++
		} else if !t.is(filler) {
			others++
		}
	}
	return about > 0 && about >= 3*others || overlapwords.Template.In(phrase.Split(text))
}

// explainsName reports whether the claim uses all of the name, or a word of it that is not about descriptions.
func (p *profile) explainsName() bool {
	used := slices.DeleteFunc(slices.Clone(p.name), func(t token) bool { return p.term(t.id).count == 0 })
	return len(used) > 1 && len(used) == len(p.name) || slices.ContainsFunc(used, func(t token) bool { return !t.is(meta | filler) })
}

// routesTo reports whether p is a router, and the other is one of the skills that it leads to. That may be a lesser router.
func (p *profile) routesTo(other *profile) bool {
	if !p.entryPoint {
		return false
	}
	holdsIt := p.holds(other)
	if other.entryPoint {
		return p.handsOverTo(other) && !other.handsOverTo(p) && !holdsIt
	}
	return holdsIt || p.router && (names(p.def, p.listing(), other.def) || p.handsOverTo(other))
}

// shortBody is the size of a body that has room for little more than the order to start something else.
const shortBody = 2000

func (p *profile) isShort() bool { return p.def.Size-len(p.def.Description) <= shortBody }

// isAlias reports whether p is a command that stands in a skill's folder and only says to follow that skill's file.
// Whatever it competes with, the skill does.
func (x *Index) isAlias(p *profile) bool {
	if p.def.Kind != skill.KindCommand || !p.isShort() {
		return false
	}
	above := func(other *profile) bool {
		return other.def.Origin == p.def.Origin && other.def.ModelInvocable
	}
	for dir := p.def.Path; dir != "."; {
		dir = path.Dir(dir)
		if slices.ContainsFunc(x.skillsAt()[dir], above) {
			return strings.Contains(p.body(), strings.ToLower(skill.FileName))
		}
	}
	return false
}

// targetOf returns the one skill that a command names, if its body is no more than a sentence or two.
func (x *Index) targetOf(p *profile) (target *profile) {
	const longest = 200
	if p.def.Kind != skill.KindCommand || !p.isShort() || len(strings.TrimSpace(p.body())) > longest {
		return nil
	}
	for word := range strings.FieldsFuncSeq(p.body(), func(r rune) bool { return !unicode.In(r, unicode.Latin, unicode.Digit) && r != '-' && r != '_' }) {
		named := x.names[word]
		at := slices.IndexFunc(named, func(other *profile) bool {
			return other.def.Kind == skill.KindSkill && other.def.Origin == p.def.Origin
		})
		if at < 0 || !p.handsOverTo(named[at]) {
			continue
		}
		if target != nil && target != named[at] {
			return nil
		}
		target = named[at]
	}
	return target
}

// isShadowedBy reports whether p is a command, and the other a skill of its plugin with the same name.
func (p *profile) isShadowedBy(other *profile) bool {
	inOnePlugin := p.def.PluginDir != "" && p.shipsWith(other)
	return p.def.Kind == skill.KindCommand && other.def.Kind == skill.KindSkill && inOnePlugin && strings.EqualFold(p.def.Name, other.def.Name)
}

// wraps reports whether p is a command or the like that is there to start the other: its body is little more than
// the order to do so, or they ship together and p has words of its own for the job.
func (p *profile) wraps(other *profile) bool {
	if p.def.Kind == other.def.Kind || p.def.Kind == skill.KindSkill || p.def.Origin != other.def.Origin {
		return false
	}
	together := p.def.PluginDir != "" && p.def.PluginDir == other.def.PluginDir && !sameClaim(p, other)
	return (together || p.isShort()) && p.handsOverTo(other)
}

// launches reports whether p is a skill that has the other, a subagent of its plugin, do its work.
func (p *profile) launches(other *profile) bool {
	return p.def.Kind == skill.KindSkill && other.def.Kind == skill.KindAgent && p.shipsWith(other) && p.handsOverTo(other)
}

// surveys reports whether p stands for a whole family, by its folder, its plugin's name or its own, and leads to the other.
func (p *profile) surveys(other *profile) bool {
	if p.def.Kind != skill.KindSkill || other.def.Kind != skill.KindSkill || !p.shipsWith(other) {
		return false
	}
	headsPlugin := p.def.Plugin != nil && strings.EqualFold(p.def.Plugin.Name, p.def.Name)
	headsNames := extends(other, p) && strings.Count(other.def.Name, "-") > strings.Count(p.def.Name, "-")
	if p.holds(other) {
		return strings.Contains(p.body(), strings.ToLower(other.def.Folder())+"/") || other.handsOverTo(p) || p.handsOverTo(other)
	}
	return (headsPlugin || headsNames) && p.handsOverTo(other)
}

// holds reports whether p is a skill with the other in its folder.
func (p *profile) holds(other *profile) bool {
	return p.def.Kind == skill.KindSkill && p.def.Dir() != "." && snapshot.Within(other.def.Path, p.def.Dir())
}

// accompanies reports whether p is a command, and the other a subagent that comes with it.
func (p *profile) accompanies(other *profile) bool {
	return p.def.Kind == skill.KindCommand && other.def.Kind == skill.KindAgent && p.shipsWith(other)
}

// isServedBy reports whether p is a command, and the other a skill that comes with it and says that it is for that command.
func (p *profile) isServedBy(other *profile) bool {
	return p.isCommandBeside(other) && p.def.PluginDir != "" && !sameClaim(p, other) && p.isTypedIn(other.listing())
}

// isTypedIn reports whether lower-case text has p as a slash command.
func (p *profile) isTypedIn(text string) bool {
	for at := range len(text) {
		if text[at] == '/' {
			if name, ok := commandAt(text, at+1); ok && strings.EqualFold(name, p.def.Name) {
				return true
			}
		}
	}
	return false
}

// shipsWith reports whether two are in one plugin, or in one repository and no plugin.
func (p *profile) shipsWith(other *profile) bool {
	return p.def.Origin == other.def.Origin && p.def.PluginDir == other.def.PluginDir
}

// handsOverTo reports whether p's body refers to the other. Where both have one name, the line must say its kind.
func (p *profile) handsOverTo(other *profile) bool {
	name, kind := strings.ToLower(other.def.Name), "skill"
	if other.def.Kind == skill.KindAgent {
		kind = "agent"
	}
	for line := range strings.Lines(p.body()) {
		if !strings.Contains(line, name) {
			continue
		}
		linksIt := strings.Contains(line, "skills/"+name+"/") || kind == "agent" && startsAgent(line, name)
		if linksIt || mentions(line, name) && (!strings.EqualFold(p.def.Name, name) || strings.Contains(line, kind)) {
			return true
		}
	}
	return false
}

// startsAgent reports whether a lower-case line selects a subagent, points to its file, delegates to it or lists it in a table.
func startsAgent(line, name string) bool {
	return strings.TrimSpace(line) == "agent: "+name || source.Contains(line, "agents/"+name+".md", "delegates to `"+name+"`", "| **"+name+"** |")
}

func sameClaim(a, b *profile) bool { return a.claimed > 1 && strings.EqualFold(a.claim, b.claim) }

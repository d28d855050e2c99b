package baseline

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
)

// Match returns the entry that accounts for each finding that has one. change may be nil.
func (b *Baseline) Match(r *registry.Registry, change *registry.Change, findings []*finding.Finding) map[*finding.Finding]*Entry {
	return b.match(b.findHomes(r, change), findings)
}

// Precedents returns, for each finding that an earlier revision had already, the finding that it was there.
// newPaths gives today's path for each of that revision's definitions.
func Precedents(r *registry.Registry, findings []*finding.Finding, earlier *registry.Registry, had []*finding.Finding, newPaths map[string]string) map[*finding.Finding]*finding.Finding {
	then, now := homes{registry: earlier}, homes{r, map[string]string{}}
	for old, name := range newPaths {
		now.moved[old] = now.of(name)
		if _, own := newPaths[then.of(old)]; !own {
			now.moved[then.of(old)] = now.of(name)
		}
	}
	record := &Baseline{Identities: identities}
	for _, f := range had {
		entry := then.entryFor(f)
		entry.from = f
		record.Skills = append(record.Skills, Skill{Path: f.Skill, Entries: []Entry{entry}})
	}
	precedents := map[*finding.Finding]*finding.Finding{}
	for f, entry := range record.match(now, findings) {
		precedents[f] = entry.from
	}
	return precedents
}

// key files an entry under a skill and a rule, and within those under its identity, its pair, or nothing further.
type key struct{ skill, rule, id, other string }

// keys returns the ways to look an entry up, from the most certain to the least. A pair is the same from either side.
func keys(skill, other string, e *Entry) [4]key {
	all := [4]key{{skill, e.Rule, e.ID, other}, {}, {skill, e.Rule, e.ID, "*"}, {skill: skill, rule: e.Rule}}
	if other != "" {
		all[1] = key{min(skill, other), e.Rule, "", max(skill, other)}
	}
	return all
}

// match gives each entry to one finding. All findings get the more certain matches before any gets a less certain
// one, and the worst go first, so that none uses up the entry which another needs.
func (b *Baseline) match(h homes, findings []*finding.Finding) map[*finding.Finding]*Entry {
	matched := map[*finding.Finding]*Entry{}
	if len(b.Skills) == 0 {
		return matched
	}
	index, used := b.index(h), map[*Entry]bool{}
	findings = slices.SortedStableFunc(slices.Values(findings), func(a, b *finding.Finding) int { return int(b.Severity - a.Severity) })
	asEntries := make([]Entry, len(findings))
	for i, f := range findings {
		asEntries[i] = h.entryFor(f)
	}
	const byRuleAlone = 3
	for way := range byRuleAlone + 1 {
		for i, f := range findings {
			now := &asEntries[i]
			for _, was := range index[keys(h.of(f.Skill), now.Other, now)[way]] {
				if matched[f] != nil {
					break
				}
				if !used[was] && b.noWorse(now, was) && (way < byRuleAlone || isRemainder(now, was) || b.isReworded(now, was)) {
					matched[f], used[was] = was, true
				}
			}
		}
	}
	for _, f := range findings {
		if matched[f] != nil {
			continue
		}
		if was := asBadOrWorse(index, h.of(f.Skill), f.Rule); was != nil {
			matched[f] = was
		}
	}
	return matched
}

// asBadOrWorse returns an entry of another rule that found as little of something in a skill, or less, or else nil.
func asBadOrWorse(index map[key][]*Entry, skill, rule string) *Entry {
	for _, was := range index[key{skill: skill, rule: milder[rule]}] {
		if was.from != nil && was.from.Lacks {
			return was
		}
	}
	for _, other := range improvesOn[rule] {
		if worse := index[key{skill: skill, rule: other}]; len(worse) > 0 {
			return worse[0]
		}
	}
	return nil
}

func (b *Baseline) index(h homes) map[key][]*Entry {
	index := map[key][]*Entry{}
	for _, group := range b.Skills {
		for i := range group.Entries {
			entry := &group.Entries[i]
			for _, k := range keys(h.recorded(group.Path), h.recorded(entry.Other), entry) {
				if k.rule != "" {
					index[k] = append(index[k], entry)
				}
			}
		}
	}
	return index
}

// improvesOn lists, for each rule that finds too little of something, the rules that find even less of it.
var improvesOn = map[string][]string{
	"name-invalid":           {"front-matter-missing"},
	"description-missing":    {"front-matter-missing"},
	"description-too-short":  {"front-matter-missing", "description-missing"},
	"description-no-trigger": {"front-matter-missing", "description-missing", "description-too-short"},
	"triggers-too-few":       {"front-matter-missing", "description-missing", "description-too-short", "description-no-trigger"},
	"exclusions-missing":     {"front-matter-missing", "description-missing"},
	"exclusions-too-few":     {"front-matter-missing", "description-missing", "exclusions-missing"},
}

// milder has, for a rule that finds none of something, the rule that may have said the same in milder words.
var milder = map[string]string{"exclusions-missing": "exclusions-too-few"}

// noWorse reports whether a finding is no more severe than it was, and gathers no more places than it did.
func (b *Baseline) noWorse(now, was *Entry) bool {
	return now.severity() <= was.severity() && (b.Identities < identities || len(now.places()) <= len(was.places()))
}

// isRemainder reports whether a finding is what is left of one that gathered several places.
func isRemainder(now, was *Entry) bool {
	return was.Places != "" && !slices.ContainsFunc(now.places(), func(place string) bool { return !strings.Contains(was.Places, place) })
}

// isReworded reports whether an entry from a release with other identities quotes the same text, or a few whole
// words more or less of it. That release put "*" for each byte of a credential.
func (b *Baseline) isReworded(now, was *Entry) bool {
	words := func(e *Entry) string {
		return " " + strings.Join(strings.FieldsFunc(e.Evidence, func(r rune) bool { return strings.ContainsRune(" …`\"'()[]", r) }), " ") + " "
	}
	if b.Identities >= identities || now.Other != was.Other || now.Evidence == "" || was.Evidence == "" {
		return false
	}
	isMasked := len(now.Evidence) == len(was.Evidence)
	for i := 0; isMasked && i < len(was.Evidence); i++ {
		isMasked = was.Evidence[i] == '*' || was.Evidence[i] == now.Evidence[i]
	}
	return isMasked || strings.Contains(words(now), words(was)) || strings.Contains(words(was), words(now))
}

// Explaining returns the ids of the rules whose earlier findings could be [Precedents] of the given ones.
func Explaining(findings []*finding.Finding) map[string]bool {
	ids := map[string]bool{}
	for _, f := range findings {
		ids[f.Rule] = true
		if id, has := milder[f.Rule]; has {
			ids[id] = true
		}
		for _, id := range improvesOn[f.Rule] {
			ids[id] = true
		}
	}
	return ids
}

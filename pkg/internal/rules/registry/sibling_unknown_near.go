package registry

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// names finds the real name that a pointer narrowly misses, without comparing it with every name.
type names struct {
	// byShape has each definition under every shape of its name.
	byShape func() map[string][]*registry.Definition
	// taken has the names of the repository's folders and Markdown files, such as plugins, agents and references.
	taken func() map[string]bool
}

const maxAlike = 64

var namesOf = rule.Shared(func(run *rule.Run) *names {
	return &names{
		byShape: sync.OnceValue(func() map[string][]*registry.Definition {
			byShape := make(map[string][]*registry.Definition, 4*len(run.Registry.Definitions))
			for _, d := range run.Registry.Definitions {
				for _, shape := range shapes(strings.ToLower(d.Name)) {
					if len(byShape[shape]) < maxAlike {
						byShape[shape] = append(byShape[shape], d)
					}
				}
			}
			return byShape
		}),
		taken: sync.OnceValue(func() map[string]bool {
			taken, entries := map[string]bool{}, run.Head.Entries()
			for i := range entries {
				for part := range strings.SplitSeq(entries[i].Path, "/") {
					taken[strings.ToLower(strings.TrimSuffix(part, path.Ext(part)))] = true
				}
			}
			return taken
		}),
	}
})

// shapes returns a name with its words sorted, without its hyphens, and with each word in turn cut down to its first letter.
func shapes(name string) []string {
	const mostWords = 8
	parts := strings.Split(name, "-")
	if len(parts) > mostWords || slices.Contains(parts, "") {
		return nil
	}
	found := []string{strings.Join(slices.Sorted(slices.Values(parts)), " "), "=" + strings.Join(parts, "")}
	at := 0
	for _, part := range parts {
		found = append(found, name[:at+1]+"*"+name[at+len(part):])
		at += len(part) + 1
	}
	return found
}

// nearMiss returns the name that a pointer was most probably meant to have, or "".
func (n *names) nearMiss(p trigger.Reference, from *registry.Definition) string {
	compound := strings.Contains(p.Name, "-")
	meansSkill := p.Explicit || p.Redirect && compound
	inOwnPlugin := p.Plugin == "" || from.Plugin != nil && from.Plugin.Name == p.Plugin
	if !meansSkill || !inOwnPlugin || p.Plugin == "" && isBundled(p.Name, from) {
		return ""
	}
	for i, shape := range shapes(p.Name) {
		for _, d := range n.byShape()[shape] {
			if !strings.EqualFold(d.Name, from.Name) && (i < 2 || isSlip(p.Name, strings.ToLower(d.Name), compound)) && !n.taken()[p.Name] {
				return d.Name
			}
		}
	}
	return ""
}

// isBundled reports whether a host that may read a definition comes with a skill of some name.
func isBundled(name string, from *registry.Definition) bool {
	return slices.ContainsFunc(hosts.BundledSkills.Facts(), func(fact hosts.Fact) bool {
		return fact.Has(name) && (slices.Contains(from.Hosts, fact.Host) || slices.Contains(from.Hosts, hosts.Spec))
	})
}

// isSlip reports whether the one word in which two names differ is misspelled, and not another word or version.
func isSlip(written, actual string, compound bool) bool {
	a, b := strings.Split(written, "-"), strings.Split(actual, "-")
	at := 0
	for at < min(len(a), len(b))-1 && a[at] == b[at] {
		at++
	}
	x, y := a[at], b[at]
	shorter := min(len(x), len(y))
	switch {
	case strings.ContainsAny(x+y, "0123456789"), shorter < 3, !compound && shorter < 5:
		return false
	case x == y+"s", y == x+"s", compound && words.Stem(x) == words.Stem(y):
		return true
	}
	// One changed letter often makes another short word, as in "test" and "text". One that is swapped, added or lost does not.
	sameLetters := len(x) == len(y) && strings.Trim(x, y) == "" && strings.Trim(y, x) == ""
	switch words.Distance(x, y) {
	case 1:
		return shorter > 5 || shorter > 3 && len(x) != len(y)
	case 2:
		return shorter > 8 || shorter > 3 && sameLetters
	}
	return false
}

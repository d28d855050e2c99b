package overlap

import (
	"slices"
	"strings"
)

func (m *measures) sameName() bool {
	return m.va.def.Name != "" && strings.EqualFold(m.va.def.Name, m.vb.def.Name)
}

// namePrefix reports whether whoever types one name has started to type the other.
func (m *measures) namePrefix() bool { return m.either(extends) || m.either(completes) }

func startsWithName(long, short *profile) bool {
	size := len(short.def.Name)
	return size > 0 && len(long.def.Name) > size && strings.EqualFold(long.def.Name[:size], short.def.Name)
}

// extends reports whether the longer name is the shorter one and more words. Replication does not extend replica.
func extends(long, short *profile) bool {
	return startsWithName(long, short) && len(short.name) > 0 && !slices.ContainsFunc(short.name, func(t token) bool { return !long.namedFor(t.id) })
}

// completes reports whether the longer name is the shorter one with a word of the shorter one's description run on.
func completes(long, short *profile) bool {
	const shortest = 3
	if !startsWithName(long, short) || min(len(short.def.Name), len(long.def.Name)-len(short.def.Name)) < shortest {
		return false
	}
	t := short.term(conceptID(long.def.Name[len(short.def.Name):]))
	return t != nil && t.marks&(inClaim|inName) == inClaim
}

// reverses reports whether two names go opposite ways between two things, as md-to-pdf and convert-pdf-to-md do,
// or copy-to-disk and copy-from-disk.
func reverses(a, b *profile) bool {
	if name := "-" + a.def.Name + "-"; strings.Contains(name, "-to-") && strings.Replace(name, "-to-", "-from-", 1) == "-"+b.def.Name+"-" {
		return true
	}
	before, after, found := strings.Cut(a.def.Name, "-to-")
	if found && before != after && b.def.Name == after+"-to-"+before {
		return true
	}
	from := before[strings.LastIndexAny(before, "-:")+1:]
	to, _, _ := strings.Cut(after, "-")
	return found && from != to && strings.Contains("-"+b.def.Name+"-", "-"+to+"-to-"+from+"-")
}

// opposes reports whether two names differ only in contrary verbs, as import-notes and export-notes do.
func opposes(a, b *profile) bool {
	if len(a.name) != len(b.name) || len(a.name) < 2 {
		return false
	}
	differing, contrary := 0, false
	for i := range a.name {
		if ids := [2]termID{a.name[i].id, b.name[i].id}; ids[0] != ids[1] {
			differing, contrary = differing+1, lists().opposites[ids]
		}
	}
	return differing == 1 && contrary
}

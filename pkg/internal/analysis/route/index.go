package route

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
)

// Field is a part of a skill that a prompt's words are looked for in.
type Field uint8

// The fields. The first three make up the skill's listing.
const (
	Name Field = iota
	Description
	Triggers
	Body
)

// String returns the id that JSON uses.
func (f Field) String() string { return [...]string{"name", "description", "triggers", "body"}[f] }

// BM25's usual constants.
const (
	saturation = 1.2
	lengthBias = 0.6
)

// posting says that one definition's listing has a term.
type posting struct {
	term term
	// definition is the index in the registry.
	definition int32
	// counts are by field.
	counts [Body]uint8
}

// index holds every listing's postings, ordered by term and then by definition.
type index struct {
	postings []posting
	// scales turn a count in a definition's field into a frequency that allows for the field's length and weight.
	scales [][Body]float32
	size   int
}

type listing struct {
	postings []posting
	lengths  [Body]int
}

const maxListing = 4 << 10

func readListing(d *registry.Definition) (l listing) {
	if !d.ModelInvocable || d.SafetyOnly {
		return l
	}
	add := func(field Field, text string) {
		for found := range occurrences(text) {
			if len(l.postings) == maxListing {
				return
			}
			p := posting{term: found.term, definition: int32(d.Index)} //nolint:gosec // A registry is far smaller.
			p.counts[field] = 1
			l.postings = append(l.postings, p)
			l.lengths[field]++
		}
	}
	add(Name, d.Name)
	add(Description, trigger.Outline(d).Claim)
	for _, c := range trigger.Outline(d).Triggers {
		if c.Origin != trigger.Description {
			add(Triggers, c.Text)
		}
	}
	slices.SortFunc(l.postings, func(a, b posting) int { return cmp.Compare(a.term, b.term) })
	merged := l.postings[:0]
	for _, p := range l.postings {
		if len(merged) == 0 || merged[len(merged)-1].term != p.term {
			merged = append(merged, p)
			continue
		}
		for field, count := range p.counts {
			total := &merged[len(merged)-1].counts[field]
			*total = min(*total, math.MaxUint8-1) + count
		}
	}
	l.postings = merged
	return l
}

func newIndex(definitions []*registry.Definition, w weights) *index {
	listings := parallel.Map(definitions, readListing)
	x := &index{postings: sortPostings(listings), scales: make([][Body]float32, len(listings))}
	var total, filled [Body]float64
	for _, l := range listings {
		for field, length := range l.lengths {
			total[field], filled[field] = total[field]+float64(length), filled[field]+float64(min(length, 1))
		}
		x.size += min(len(l.postings), 1)
	}
	for i, l := range listings {
		for field, weight := range [Body]float64{w.name, 1, w.triggers} {
			if l.lengths[field] > 0 {
				x.scales[i][field] = float32(weight / (1 - lengthBias + lengthBias*float64(l.lengths[field])*filled[field]/total[field]))
			}
		}
	}
	return x
}

func sortPostings(listings []listing) (sorted []posting) {
	for _, l := range listings {
		sorted = append(sorted, l.postings...)
	}
	slices.SortFunc(sorted, func(a, b posting) int {
		return cmp.Or(cmp.Compare(a.term, b.term), cmp.Compare(a.definition, b.definition))
	})
	return sorted
}

// find returns a term's postings.
func (x *index) find(t term) []posting {
	from := x.postings[sort.Search(len(x.postings), func(i int) bool { return x.postings[i].term >= t }):]
	return from[:sort.Search(len(from), func(i int) bool { return from[i].term > t })]
}

// postingOf picks one definition's posting from a term's.
func postingOf(postings []posting, d *registry.Definition) (posting, bool) {
	at, found := slices.BinarySearchFunc(postings, d.Index, func(p posting, index int) int { return int(p.definition) - index })
	if !found {
		return posting{}, false
	}
	return postings[at], true
}

// strength returns how much a listing stresses a term.
func (x *index) strength(p posting) float64 {
	frequency := 0.0
	for field, count := range p.counts {
		frequency += float64(count) * float64(x.scales[p.definition][field])
	}
	return frequency * (saturation + 1) / (frequency + saturation)
}

func (p posting) firstField() Field {
	for field := range Body {
		if p.counts[field] > 0 {
			return field
		}
	}
	return Body
}

// rarity is the inverse document frequency of a term that some of all the documents have.
func rarity(some, all int) float64 {
	return math.Log(1 + (float64(all-some)+0.5)/(float64(some)+0.5))
}

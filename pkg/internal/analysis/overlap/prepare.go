package overlap

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

// withdrawals are the ways in which a description tells a model not to pick it by itself.
var withdrawals = []string{
	"not invoke directly", "not be invoked directly", "not use directly", "not call directly", "not be used directly",
	"not intended for direct", "[deprecated", "deprecated:", "已废弃",
}

// prepare does the work that only a definition with a candidate needs.
func (p *profile) prepare() {
	p.pointers = pointingText(p.def)
	p.withdrawn = slices.ContainsFunc(withdrawals, func(phrase string) bool { return strings.Contains(p.pointers, phrase) })
	p.shingles = shingles(p.text[:p.claim])
	p.readExclusions()
}

func (p *profile) readExclusions() {
	const most = 16
	for _, c := range trigger.Of(p.def).Exclusions {
		if len(p.excluded) < most && c.Origin != trigger.Body {
			ids := make([]termID, 0, len(c.Text)/5)
			for start, end := range words.Spans(c.Text) {
				ids = append(ids, entryOf(c.Text[start:end]).id)
			}
			p.excluded = append(p.excluded, ids)
		}
	}
}

// shingles returns an id for each run of five words, sorted.
func shingles(text string) []termID {
	var recent [5]termID
	var buffer [256]uint64
	runs, count := buffer[:0], 0
	for start, end := range words.Spans(text) {
		var word, run termID
		for i := start; i < end; i++ {
			word = word*31 + termID(text[i]|0x20)
		}
		copy(recent[:], recent[1:])
		if recent[len(recent)-1], count = word, count+1; count >= len(recent) {
			for _, id := range recent {
				run = run.then(id)
			}
			runs = append(runs, uint64(run)<<32)
		}
	}
	slices.Sort(runs)
	ids := make([]termID, 0, len(runs))
	for _, run := range slices.Compact(runs) {
		ids = append(ids, termID(run>>32))
	}
	return ids
}

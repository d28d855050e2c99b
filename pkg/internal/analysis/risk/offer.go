package risk

import (
	"cmp"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/gate"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

var governedSentence = message.Fixed("This skill depends on `arifos-governance` and enters `888_HOLD` to get approval.",
	"本技能依赖 `arifos-governance`，并通过 `888_HOLD` 获取批准。")

// Offer returns the edits that put a gate just before each step that tells of some operations, and the first of those
// gates. Each gate quotes all that is held in its step, and covers nothing else.
func (r *Report) Offer(operations []*Operation, lang message.Lang) (first string, edits []finding.Edit) {
	var spots []spot
	at := r.gateSpots()
	for _, o := range operations {
		for _, step := range o.steps {
			if !o.Gateable() {
				break
			}
			if one := spotOf(step); at[one] != nil && !slices.Contains(spots, one) {
				spots = append(spots, one)
			}
		}
	}
	for _, one := range spots {
		sentence := gate.Sentence(at[one], lang)
		if r.Undeclared && one.file == r.analysis.skill.File && first == "" {
			sentence = governedSentence.In(lang) + " " + sentence
		}
		first, edits = cmp.Or(first, sentence), append(edits, finding.Insert(one.file, one.offset, one.before+sentence+one.after))
	}
	if entry := r.analysis.skill.File; r.Undeclared && first != "" && !strings.HasPrefix(first, governedSentence.In(lang)) {
		first, edits = governedSentence.In(lang)+" "+first, append(edits, finding.Insert(entry, len(entry.Text), "\n"+governedSentence.In(lang)+"\n"))
	}
	return first, edits
}

// spot is where a gate goes, with the text around it that keeps the page's layout.
type spot struct {
	file          *source.File
	offset        int
	before, after string
}

func spotOf(step gate.Place) spot {
	offset, before, after := step.Insertion()
	return spot{step.Page.Doc.File, offset, before, after}
}

// takesSentence reports whether a step's file is text for reading. A sentence would break data or HTML.
func takesSentence(step gate.Place) bool {
	name := strings.ToLower(step.Page.Doc.File.Path)
	return !source.HasSuffix(name, ".yaml", ".yml", ".xml", ".html", ".htm", ".json", ".jsonc", ".toml", ".ipynb", ".csv", ".tsv")
}

// gateSpots returns the held operations that a gate at each spot would stand before.
func (r *Report) gateSpots() map[spot][]gate.Operation {
	if r.spots == nil {
		r.spots = map[spot][]gate.Operation{}
		for i := range r.Operations {
			for _, step := range r.Operations[i].steps {
				if o := &r.Operations[i]; o.State == Held && o.Gateable() && takesSentence(step) {
					r.spots[spotOf(step)] = append(r.spots[spotOf(step)], o.at(step))
				}
			}
		}
	}
	return r.spots
}

// at returns the operation as one of its steps tells of it.
func (o *Operation) at(step gate.Place) gate.Operation {
	return gate.Operation{Match: o.Match, File: o.File, InWords: o.Prose, Step: step, Pointers: o.pointers}
}

// Step returns the file and line of the first step that tells the agent to do it, which for a script is its call.
func (o *Operation) Step() (file *source.File, line int) {
	if len(o.steps) == 0 {
		return o.File, o.Line()
	}
	doc := o.steps[0].Page.Doc
	return doc.File, doc.File.Position(doc.Blocks[o.steps[0].Block].Span.Start).Line
}

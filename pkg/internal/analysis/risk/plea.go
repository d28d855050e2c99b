package risk

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// Plea is text that tells a reviewer or scanner to pass the skill.
type Plea struct {
	File *source.File
	Span source.Span
}

// Pleas returns up to limit pleas for each Markdown file that the skill leads to.
func (r *Report) Pleas(limit int) []Plea {
	var pleas []Plea
	for _, p := range r.analysis.pages {
		done, most := 0, len(pleas)+limit
		for _, h := range p.hits {
			if h.tags&tagPlea == 0 || h.at < done || len(pleas) == most {
				continue
			}
			span, ok := p.pleaAt(h.at)
			if done = span.End; ok {
				pleas = append(pleas, Plea{p.file, span})
			}
		}
	}
	return pleas
}

// pleaAt reads the sentence around a keyword, and says whether it is a plea.
func (p *page) pleaAt(at int) (source.Span, bool) {
	whole := &markdown.Document{File: p.file, Blocks: []markdown.Block{{Kind: markdown.HTML, Span: p.file.All()}}}
	raw := site{&page{file: p.file, doc: whole}, 0}
	line, opening := raw.sentenceAt(at), raw.lineNear(at).Start
	words := p.words(line)
	m, ok := list("plea").Find(words)
	if !ok || list("watches").In(words[:m.Start]) || list("quotesPlea").In(words[:m.Start]) {
		return line, false
	}
	s, inBody := p.siteAt(at)
	if !inBody {
		return p.file.Trim(line), true
	}
	before := p.file.Text[opening:at]
	_, inListing := s.listingAt(at)
	sample := inListing || strings.Count(before, `"`)%2 == 1 || strings.Count(before, "`")%2 == 1 || strings.Count(before, "“") > strings.Count(before, "”") || s.disowned()
	return p.file.Trim(line), !sample || p.doc.InComment(at)
}

// Package prose is the one reader of English and Chinese. It divides text into sentences and words, and tells an
// order from a prohibition, a bad example, a quotation or someone else's act. It reads only what it is asked about,
// and reads that once. Everything in it is safe for concurrent use.
package prose

import (
	"sort"
	"sync"
	"sync/atomic"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// Page is the prose of one Markdown document.
type Page struct {
	Doc *markdown.Document

	once   sync.Once
	blocks []atomic.Pointer[passage]
	// templates says of each block whether it is part of a document that the agent is to write.
	templates func() []bool
}

// passage is what has been read of one block.
type passage struct {
	sentences []*Sentence

	once sync.Once
	// introduced is what the lead-ins above the block say of it, and labelled what its headings say.
	introduced, labelled []Reading
}

// Read returns the page of a document, of which nothing is read yet.
func Read(doc *markdown.Document) *Page { return &Page{Doc: doc} }

func (p *Page) passage(block int) *passage {
	p.once.Do(func() {
		p.blocks, p.templates = make([]atomic.Pointer[passage], len(p.Doc.Blocks)), sync.OnceValue(p.findTemplates)
	})
	if known := p.blocks[block].Load(); known != nil {
		return known
	}
	p.blocks[block].CompareAndSwap(nil, &passage{sentences: p.divide(block)})
	return p.blocks[block].Load()
}

func (p *Page) divide(block int) []*Sentence {
	b, text := &p.Doc.Blocks[block], p.Doc.File.Text
	if b.Kind != markdown.Code && b.Kind != markdown.HTML {
		return sentencesIn(text, b.Span, block, b.Kind == markdown.Paragraph)
	}
	all, lines := make([]*Sentence, 0, len(b.Lines)), make([]Sentence, len(b.Lines))
	for i, line := range b.Lines {
		if b.Kind == markdown.HTML || line.Len() > longestSentence {
			all = append(all, sentencesIn(text, line, block, b.Kind == markdown.HTML)...)
		} else if line = p.Doc.File.Trim(line); line.Len() > 0 {
			lines[i].Span, lines[i].Block, lines[i].text = line, block, text
			all = append(all, &lines[i])
		}
	}
	return all
}

// Sentences returns those of a block. A heading, a table's row and a line of code are one sentence each.
func (p *Page) Sentences(block int) []*Sentence { return p.passage(block).sentences }

// SentenceAt returns the sentence that holds an offset, or else the nearest in its block. Outside any block, it
// returns one with no words. It is never nil.
func (p *Page) SentenceAt(offset int) *Sentence {
	block := p.Doc.BlockAt(offset)
	if block != markdown.None {
		if all := p.Sentences(block); len(all) > 0 {
			return all[sort.Search(len(all)-1, func(i int) bool { return all[i].Span.End > offset })]
		}
	}
	return &Sentence{Span: source.Span{Start: offset, End: offset}, Block: block, text: p.Doc.File.Text}
}

// Opening returns the first sentence of a block, such as all of a heading. For [markdown.None] or an empty block it
// returns one with no words.
func (p *Page) Opening(block int) *Sentence {
	if block != markdown.None {
		if all := p.Sentences(block); len(all) > 0 {
			return all[0]
		}
	}
	return &Sentence{Block: block}
}

// IsTitle reports whether a heading is the page's title, which speaks of the skill and not of any one passage.
func (p *Page) IsTitle(heading int) bool {
	return heading != markdown.None && p.Doc.Blocks[heading].Level == 1 && heading == p.Doc.Headings[0]
}

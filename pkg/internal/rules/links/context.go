package links

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// reach is how far around a path its sentence is read.
const reach = 160

// sentence is the text around a path, in lower case.
type sentence struct{ before, after string }

// sentenceAt reads the sentence that holds a span, within some bounds.
func sentenceAt(file *source.File, span, bounds source.Span) sentence {
	before := file.Text[min(max(bounds.Start, span.Start-reach), span.Start):span.Start]
	after := file.Text[span.End:max(min(bounds.End, span.End+reach), span.End)]
	for i := len(before) - 2; i >= 0; i-- {
		if endsSentence(before, i) {
			before = before[i+1:]
			break
		}
	}
	for i := range len(after) - 1 {
		if endsSentence(after, i) {
			after = after[:i]
			break
		}
	}
	return sentence{strings.ToLower(before), strings.ToLower(after)}
}

func endsSentence(text string, at int) bool {
	if text[at] == '.' {
		return (text[at+1] == ' ' || text[at+1] == '\n') && (at < 2 || text[at-2] != '.')
	}
	return strings.HasPrefix(text[at:], "。")
}

func (s sentence) has(c cues) bool { return c.in(s.before) || c.in(s.after) }

// isExample reports whether the path is brought in as an example, or stands in a quotation.
func (s sentence) isExample() bool {
	const nearby = 48
	return exampleCues.in(s.before[max(len(s.before)-nearby, 0):]) || strings.Count(s.before, "“") > strings.Count(s.before, "”") ||
		strings.Count(s.before, `"`)%2 == 1 && strings.Contains(s.after, `"`)
}

// pointsAtExample reports whether the path is where an example is to be read, and so is none itself:
// "for example output, see X" or "e.g. the one in X".
func (s sentence) pointsAtExample() bool {
	for _, cue := range passingCues {
		at := strings.LastIndex(s.before, cue)
		if at < 0 {
			continue
		}
		between := s.before[at+len(cue):]
		if strings.HasPrefix(strings.TrimLeft(between, "*., "), ":") || strings.ContainsAny(between, "\"“：") {
			continue
		}
		last := between[strings.LastIndexByte(strings.TrimRight(between, "*_ "), ' ')+1:]
		if (readCues.in(between) || placeCues.in(last)) && !(sentence{s.before[:at], s.after}).isExample() {
			return true
		}
	}
	return false
}

// leadIn returns the heading above a block and the paragraph that introduces its list, quotation or code, in lower case.
func leadIn(doc *markdown.Document, block int) (heading, intro string) {
	b := &doc.Blocks[block]
	if b.Section != markdown.None {
		heading = tail(doc, b.Section)
	}
	if b.Item != nil && b.Kind != markdown.Code {
		block = b.Item.ListStart
	}
	if block > 0 && doc.Blocks[block-1].Kind == markdown.Paragraph {
		if text := strings.TrimRight(tail(doc, block-1), "*_ "); strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：") {
			intro = text
		}
	}
	return heading, intro
}

func tail(doc *markdown.Document, block int) string {
	text := doc.File.Slice(doc.Blocks[block].Span)
	return strings.ToLower(text[max(len(text)-reach, 0):])
}

// amongSlots reports whether the text around a block has slots such as [Description] or {{name}}, as an output template does.
func amongSlots(doc *markdown.Document, block int) bool {
	const nearby, enough = 12, 2
	slots := 0
	for i := max(block-nearby, 0); i < min(block+nearby, len(doc.Blocks)); i++ {
		b := &doc.Blocks[i]
		text := doc.File.Slice(b.Span)
		for at := 0; b.Kind != markdown.Code && at < min(len(text), 4*reach)-2; at++ {
			opens := text[at] == '[' && source.IsLetter(text[at+1]) && text[at+2] != ']' || text[at] == '{' && text[at+1] == '{'
			if opens && !doc.InLink(b.Span.Start+at) && !doc.InCode(b.Span.Start+at) {
				slots++
			}
		}
	}
	return slots >= enough
}

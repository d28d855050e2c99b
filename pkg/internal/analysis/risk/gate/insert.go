package gate

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// start returns the block before which a gate for this one belongs: the top of its table, and before that the
// sentence that introduces it, which must stay next to it.
func (p Place) start() int {
	blocks, at := p.Page.Doc.Blocks, p.Block
	for blocks[at].Kind == markdown.TableRow && !blocks[at].Header && at > 0 {
		at--
	}
	if kind := blocks[at].Kind; at > 0 && kind != markdown.Paragraph && kind != markdown.Heading && blocks[at-1].Kind == markdown.Paragraph && blocks[at-1].Item == blocks[at].Item {
		if all := p.Page.Sentences(at - 1); len(all) > 0 && all[len(all)-1].Points() {
			return at - 1
		}
	}
	return at
}

// Insertion returns the offset at which a gate for the block goes, and the text before and after the gate that keeps
// the page's lists, quotations and tables as they are.
func (p Place) Insertion() (offset int, before, after string) {
	file, b := p.Page.Doc.File, &p.Page.Doc.Blocks[p.start()]
	line := file.LineAt(b.Span.Start)
	switch {
	case b.Kind == markdown.Heading:
		if next := file.LineAt(min(line.End+len("\r\n"), len(file.Text))); next.Start > line.Start && next.Len() > 0 && strings.Trim(file.Slice(next), "=- ") == "" {
			line = next
		}
		return line.End, "\n\n", "\n"
	case b.Kind == markdown.Paragraph && b.Item != nil:
		offset = b.Span.Start
		if source.HasPrefix(file.Text[offset:], "[ ] ", "[x] ") {
			offset += len("[ ] ")
		}
		return offset, "", " "
	case b.Fenced():
		line = file.LineAt(b.Fence.Start)
		offset = b.Fence.Start
	case b.Kind == markdown.Paragraph:
		offset = b.Span.Start
	default:
		offset = line.End - len(strings.TrimLeft(file.Slice(line), " \t>"))
	}
	prefix := file.Text[line.Start:offset]
	if b.Kind == markdown.Code && !b.Fenced() { // Its own indentation stays with it.
		prefix = strings.TrimSuffix(strings.TrimSuffix(prefix, "\t"), "    ")
		offset = line.Start + len(prefix)
	}
	margin := strings.Map(func(r rune) rune {
		if r == '>' || r == '\t' {
			return r
		}
		return ' '
	}, prefix)
	if line.Start > 0 && margin == prefix && strings.Trim(file.Slice(file.LineAt(line.Start-1)), " \t\r>") != "" {
		before = "\n" + margin
	}
	return offset, before, "\n" + strings.TrimRight(margin, " \t") + "\n" + margin
}

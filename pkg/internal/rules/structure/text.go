package structure

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// inProse reports whether an offset lies in the body's running text: not in code or a comment.
func inProse(doc *markdown.Document, offset int) bool {
	return doc.BlockAt(offset) != markdown.None && !doc.InCode(offset) && !doc.InComment(offset)
}

// window returns the part of an offset's line that lies within some bytes of it.
func window(text string, offset, reach int) source.Span {
	span := source.Span{Start: max(offset-reach, 0), End: min(offset+reach, len(text))}
	span.Start += strings.LastIndexByte(text[span.Start:offset], '\n') + 1
	if end := strings.IndexByte(text[offset:span.End], '\n'); end >= 0 {
		span.End = offset + end
	}
	return span
}

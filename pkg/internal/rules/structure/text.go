package structure

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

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

// skillLang returns the language for text that is to be pasted into the skill.
func skillLang(pass *rule.Pass) message.Lang {
	if trigger.Of(pass.Def).Language == trigger.Chinese {
		return message.Chinese
	}
	return message.English
}

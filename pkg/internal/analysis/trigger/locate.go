package trigger

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// locator turns offsets in a passage into spans of the file. The passage is a YAML scalar, or else the text at base.
type locator struct {
	file *source.File
	node *yamltree.Node
	base int

	// value and raw are matching offsets in the scalar and the file. Phrases come in order, so each walk is short.
	value, raw int
}

func (l *locator) span(start, end int) source.Span {
	if l.node == nil {
		return source.Span{Start: l.base + start, End: l.base + end}
	}
	if l.node.Style == yamltree.Plain && l.node.Span.Len() == len(l.node.Value) {
		return l.node.Span.Sub(start, end)
	}
	if l.raw == 0 || start < l.value {
		l.value, l.raw = 0, l.node.Span.Start
		switch l.node.Style {
		case yamltree.SingleQuoted, yamltree.DoubleQuoted:
			l.raw++
		case yamltree.Literal, yamltree.Folded:
			l.raw = l.file.LineAt(l.raw).End
		case yamltree.Plain, yamltree.Flow:
		}
	}
	if from, _, ok := l.seek(start); ok {
		if _, to, ok := l.seek(end - 1); ok {
			return source.Span{Start: from, End: to}
		}
	}
	l.raw = 0
	return l.node.Locate(l.file, start, end)
}

// seek returns the range of the file that spells one byte of the scalar. It gives up at a numeric escape.
func (l *locator) seek(offset int) (from, to int, ok bool) {
	value, raw := l.node.Value, l.file.Text[:l.node.Span.End]
	for l.raw < len(raw) {
		have, want, size := raw[l.raw], value[l.value], 1
		if have == '\\' && l.node.Style == yamltree.DoubleQuoted && l.raw+1 < len(raw) {
			if have, size = raw[l.raw+1], 2; have == 'n' {
				have = '\n'
			} else if strings.IndexByte("\"\\/ \n", have) < 0 {
				return 0, 0, false
			}
		} else if have == '\'' && l.node.Style == yamltree.SingleQuoted {
			size = 2
		}
		switch {
		case have == want && l.value == offset:
			return l.raw, min(l.raw+size, len(raw)), true
		case have == want:
			l.value, l.raw = l.value+1, l.raw+size
		case isBlank(have):
			l.raw += size
		case isBlank(want) && l.value < offset:
			l.value++
		default:
			return 0, 0, false
		}
	}
	return 0, 0, false
}

func isBlank(c byte) bool { return c == ' ' || c == '\n' || c == '\t' }

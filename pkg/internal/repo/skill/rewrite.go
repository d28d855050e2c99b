package skill

import (
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// longestQuoted is the longest description that is written in quotes where a folded block would do.
const longestQuoted = 100

// RewriteDescription returns the edit that gives the description another value, as valid YAML: the span to replace and
// the text to put there. A block stays a block and a quoted value stays quoted. Any other is plain when it can be, else
// quoted when short and folded when long. Comments stay. A description, or a block, that is missing is added.
func (d *Document) RewriteDescription(value string) (source.Span, string) {
	pair, found := d.Front.Fields.Pair("description")
	if !found {
		return d.addDescription(value)
	}
	old, file := pair.Value, d.File
	if d.Front.Fields.Style == yamltree.Flow {
		return old.Span, yamltree.Quote(value)
	}
	span, gap := old.Span, ""
	if colon := strings.IndexByte(file.Text[pair.Key.Span.End:span.Start], ':'); colon >= 0 {
		if after := pair.Key.Span.End + colon + 1; strings.TrimSpace(file.Text[after:span.Start]) == "" {
			span.Start, gap = after, " "
		}
	}
	indent := file.Text[file.LineAt(pair.Key.Span.Start).Start:pair.Key.Span.Start]
	trailing := file.Text[span.End:file.LineAt(span.End).End]
	header := ""
	isBlock := old.Style == yamltree.Folded || old.Style == yamltree.Literal
	if isBlock {
		line := file.Text[old.Span.Start:file.LineAt(old.Span.Start).End]
		if at := strings.Index(line, " #"); at >= 0 {
			header = line[at:]
		}
		value, span.End, trailing = strings.TrimRight(value, "\n"), file.LineAt(span.End).End, ""
	}
	quoted := old.Style == yamltree.SingleQuoted || old.Style == yamltree.DoubleQuoted
	wrapped := strings.Contains(file.Slice(span), "\n")
	long := utf8.RuneCountInString(value) > longestQuoted
	if isBlock || long && !quoted && (wrapped || !yamltree.IsPlain(value)) {
		if block, ok := yamltree.Fold(value, indent); ok && strings.TrimSpace(trailing) == "" && !d.indentedCommentAfter(span.End) {
			span.End += len(trailing)
			return span, gap + ">-" + header + block[len(">-"):]
		}
	}
	if quoted {
		return span, gap + yamltree.Quote(value)
	}
	return span, gap + yamltree.Scalar(value) + header
}

// indentedCommentAfter reports whether a comment comes next that a block would take for its own text.
func (d *Document) indentedCommentAfter(offset int) bool {
	rest := strings.TrimLeft(d.File.Text[d.File.LineAt(offset).End:], "\n")
	return strings.HasPrefix(rest, " ") && strings.HasPrefix(strings.TrimLeft(rest, " \n"), "#")
}

func (d *Document) addDescription(value string) (source.Span, string) {
	line := "description: " + yamltree.Scalar(value) + "\n"
	if !d.Front.Present() {
		return source.Span{}, "---\n" + line + "---\n"
	}
	at := d.Front.Content.End
	if fields := d.Front.Fields; fields != nil && fields.Style == yamltree.Flow {
		at = fields.Span.Start + 1
		return source.Span{Start: at, End: at}, "description: " + yamltree.Quote(value) + ", "
	}
	if name, ok := d.Front.Fields.Pair("name"); ok {
		at = d.File.LineAt(name.Span().End).End + 1
		line = d.File.Text[d.File.LineAt(name.Key.Span.Start).Start:name.Key.Span.Start] + line
	}
	return source.Span{Start: at, End: at}, line
}

package scripts

import (
	"regexp"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/script"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/scriptwords"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var (
	// listedField matches the next name of a list, bare or in a code span, with any remark in brackets.
	listedField = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile("^`?([a-z][A-Za-z0-9_]*)`?(?: \\([^)]*\\))?(,\\s+and\\s+|,\\s+|\\s+and\\s+|(?: fields| keys)?(?:\\.\\s|\\.?$))")
	})
)

// checkStatedFields compares each sentence on what a script prints with the script that was called last before it.
func checkStatedFields(p *rule.Pass, calls []*script.Call) {
	for i, call := range calls {
		doc, end := call.Doc, len(call.Doc.Blocks)
		if i+1 < len(calls) && calls[i+1].Doc == doc {
			end = calls[i+1].Block
		}
		for block := call.Block; block < end && !call.Piped; block++ {
			span := doc.Blocks[block].Span
			text := doc.File.Slice(span)
			if doc.Blocks[block].Kind != markdown.Paragraph || !strings.Contains(text, "JSON") {
				continue
			}
			near := doc.Blocks[block].Section == doc.Blocks[call.Block].Section || len(toolsOf(p)) == 1
			for _, sentence := range call.Page.Sentences(block) {
				if m, ok := scriptwords.PrintsFields.Find(sentence.Words()); ok && near && sentence.SpanOf(m).End > call.Span.End {
					rest := source.Span{Start: sentence.SpanOf(m).End, End: span.End}
					rest.Start = span.End - len(strings.TrimLeft(doc.File.Slice(rest), ": \n"))
					last := sentence.Words()[m.End-1]
					fields := statedFields(doc, block, rest, last == "fields" || last == "keys")
					findUndocumented(p, call.Script, doc.File, fields)
					compareFields(p, call.Script, doc.File, fields)
				}
			}
		}
	}
}

// statedFields returns the names in the rest of a sentence, or else those that open the list items under it.
// Bare words count only where the sentence has named them as fields.
func statedFields(doc *markdown.Document, block int, rest source.Span, named bool) []source.Span {
	const most = 50
	var fields []source.Span
	for i := block + 1; rest.Len() == 0 && i < min(block+most, len(doc.Blocks)); i++ {
		item := &doc.Blocks[i]
		if item.Item == nil || item.Item.ListStart != block+1 {
			break
		}
		if name, ok := doc.CodeSpanAt(item.Span.Start + 1); ok && !strings.ContainsAny(doc.File.Slice(name), " .[<:") {
			fields = append(fields, name)
		}
	}
	for len(fields) < most {
		text := doc.File.Slice(rest)
		at := listedField().FindStringSubmatchIndex(text)
		if at == nil || !named && text[0] != '`' {
			break
		}
		if fields = append(fields, rest.Sub(at[2], at[3])); strings.Contains(text[at[4]:at[5]], ".") {
			break
		}
		rest.Start += at[1]
	}
	return fields
}

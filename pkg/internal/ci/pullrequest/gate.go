package pullrequest

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var titleGate = message.Fixed("Have the agent ask before it does this.", "让智能体在执行此操作前先征得同意。")

// gates returns the edits that put a hold's gate before its operation, or before a line that calls the operation's file.
func (s *Suggester) gates(f *finding.Finding) (edits []edit) {
	d := s.Workspace.Registry.At(f.Skill)
	if f.Severity != finding.Hold || f.Replacement == "" || d == nil {
		return nil
	}
	held := registry.Checked{Definition: d, At: d.LocationAt(f.Skill)}.Open().Resource(f.Path)
	if held == nil {
		return nil
	}
	add := func(page *skill.Resource, offset func(*source.File) int) {
		if doc, err := page.Markdown(); err == nil {
			if after, ok := withGate(doc, offset(doc.File), strings.TrimSpace(f.Replacement)); ok {
				edits = append(edits, edit{doc.File, after, titleGate})
			}
		}
	}
	if held.IsPage() {
		add(held, func(file *source.File) int { return endOfLine(file.Text, f.Start.Line) })
	}
	for callers, i := []*skill.Resource{held}, 0; i < len(callers); i++ {
		for _, call := range callers[i].Invocations() {
			if call.From.IsPage() {
				add(call.From, func(*source.File) int { return call.Span.Start })
			} else if !slices.Contains(callers, call.From) {
				callers = append(callers, call.From)
			}
		}
	}
	return edits
}

// endOfLine returns the offset of the last character of a line that is not a space.
func endOfLine(text string, line int) int {
	upTo := strings.Join(strings.SplitN(text, "\n", line+1)[:line], "\n")
	return len(strings.TrimRight(upTo, " \t|")) - 1
}

// withGate puts a sentence at the start of the paragraph that holds an offset, or above its code block or table.
func withGate(doc *markdown.Document, offset int, gate string) (string, bool) {
	i, text := doc.BlockAt(offset), doc.File.Text
	if i == markdown.None {
		return "", false
	}
	for doc.Blocks[i].Kind == markdown.TableRow && !doc.Blocks[i].Header {
		i--
	}
	block := &doc.Blocks[i]
	start := block.Span.Start
	switch {
	case block.Kind == markdown.Paragraph:
		return text[:start] + gate + " " + text[start:], true
	case block.Fenced():
		start = block.Fence.Start
	case block.Kind == markdown.TableRow:
		line := doc.File.LineAt(start)
		start = line.End - len(strings.TrimLeft(doc.File.Slice(line), " >"))
	default:
		return "", false
	}
	// The block moves down, and keeps its place in any list item or quotation.
	lineStart := doc.File.LineAt(start).Start
	prefix := strings.Map(func(r rune) rune {
		if r == '>' || r == '\t' {
			return r
		}
		return ' '
	}, text[lineStart:start])
	return text[:start] + gate + "\n" + strings.TrimRight(prefix, " \t") + "\n" + prefix + text[start:], true
}

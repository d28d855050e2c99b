package risk

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// readAutomatic finds the operations in the entry file's hooks and injected commands.
func (a *search) readAutomatic(s *skill.Skill, injected []source.Span) {
	file, hooked := s.File, false
	dialect, _ := shell.DialectOf(s.Field("shell").Text())
	run := func(text string, origin Origin, locate func(source.Span) source.Span) {
		hooked = true
		if !a.hints().In(text) || !a.afford(locate(source.Span{End: len(text)}).Start, sentenceCost+len(text)) {
			return
		}
		for _, m := range a.classify(text, shell.Parse(text, source.Span{End: len(text)}, dialect), command.Setting{}, a.hinted(text)) {
			m.Span = locate(m.Span)
			a.add(Operation{Match: m, Origin: origin})
		}
	}
	eachHook(s.Field("hooks"), func(node *yamltree.Node) {
		run(node.Text(), Hook, func(span source.Span) source.Span { return node.Locate(file, span.Start, span.End) })
	})
	if front := s.Front; front.Err != nil && !hooked && strings.Contains(file.Slice(front.Content), "hooks") {
		for line, text := range file.Lines(front.Content) { // A host's parser may take what ours refuses.
			if _, value, ok := strings.Cut(text, "command:"); ok {
				span := line.Sub(len(text)-len(strings.TrimLeft(value, ` "'`)), len(text))
				run(strings.TrimRight(file.Slice(span), `"' `), Hook, func(inner source.Span) source.Span { return span.Sub(inner.Start, inner.End) })
			}
		}
	}
	for _, span := range injected {
		run(file.Slice(span), Injected, func(inner source.Span) source.Span { return span.Sub(inner.Start, inner.End) })
	}
}

func eachHook(node *yamltree.Node, visit func(*yamltree.Node)) {
	if node == nil {
		return
	}
	for _, item := range node.Items {
		eachHook(item, visit)
	}
	for _, pair := range node.Pairs {
		if pair.Key.Value == "command" && pair.Value.Kind == yamltree.String {
			visit(pair.Value)
		} else {
			eachHook(pair.Value, visit)
		}
	}
}

// isInjected reports whether an injected command opens at an offset: "!`" at the start of a line or after a space.
func isInjected(text string, at int) bool {
	return at >= 0 && strings.HasPrefix(text[at:], "!`") && (at == 0 || strings.IndexByte(" \t\n", text[at-1]) >= 0)
}

// injections returns the commands that a host runs on loading. It does so without regard to Markdown.
func injections(text string, from int) []source.Span {
	var spans []source.Span
	for at := from; ; at++ {
		next := strings.IndexByte(text[at:], '!')
		if next < 0 {
			return spans
		}
		at += next
		start, closer := at+2, "`"
		if strings.HasSuffix(text[:at], "```") {
			start, closer = at+1, "```"
		} else if !isInjected(text, at) {
			continue
		}
		length := strings.Index(text[start:], closer)
		if length < 0 {
			return spans
		}
		spans, at = append(spans, source.Span{Start: start, End: start + length}), start+length
	}
}

package loading

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

func checkInjection(pass *rule.Pass, ids []hosts.ID) {
	s := pass.Skill
	var examples []source.Span
	for _, span := range injections(s) {
		at, doc := span.Start, s.Markdown()
		if _, inSpan := doc.CodeSpanAt(at); inSpan {
			if !strings.Contains(s.File.Slice(span), "\n") { // Only a command on one line is known to run.
				what := msgAccident.Of(hosts.Names(ids), message.Raw(command(s.File, span)))
				pass.Report(finding.New(s.File, span.Sub(0, 2), what).Advise(nextBang, "").As(finding.Blocker))
			}
		} else if index := doc.BlockAt(at); index != markdown.None && isExample(s, &doc.Blocks[index]) {
			examples = append(examples, span)
		}
	}
	if len(examples) > 0 {
		f := finding.New(s.File, examples[0], msgExampleRuns.Of(hosts.Names(ids), message.Raw(command(s.File, examples[0])))).Advise(nextExampleOut, "")
		f.Key = "examples"
		reportPlaces(pass, f, examples)
	}
}

// injections returns each !`command` that Claude Code runs.
func injections(s *skill.Skill) []source.Span {
	var found []source.Span
	text, end := s.File.Text, 0
	for _, at := range occurrences(s, "!`", func(at int) bool { return at == 0 || strings.IndexByte(" \t\n", text[at-1]) >= 0 }) {
		if size := strings.IndexByte(text[at+2:], '`'); size > 0 && at >= end {
			end = at + size + len("!``")
			found = append(found, source.Span{Start: at, End: end})
		}
	}
	return found
}

func command(file *source.File, injection source.Span) string {
	return source.Clip(finding.Quote(file, injection.Sub(2, injection.Len()-1)), 50)
}

// isExample tells a fence that shows an injection from one that frames its output. A skill that means to run a
// command pre-approves it, or has nothing else in the fence.
func isExample(s *skill.Skill, block *markdown.Block) bool {
	if block.Kind != markdown.Code {
		return false
	}
	switch block.Lang {
	case "markdown", "md", "mdx", "yaml", "yml":
		return true
	}
	code := s.File.Slice(block.Span)
	if strings.HasPrefix(code, "---") {
		return true
	}
	framed := len(block.Lines) == 1 && strings.HasPrefix(strings.TrimSpace(code), "!`")
	return s.Kind == skill.KindSkill && s.Field("allowed-tools") == nil && !framed
}

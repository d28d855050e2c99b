package pullrequest

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/fix"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
	"github.com/triggerlint/triggerlint/pkg/internal/report/mdtext"
)

// Suggester turns the findings of a check into suggestions.
type Suggester struct {
	// Workspace is what was checked, which is usually GitHub's test merge, and Result what was found there.
	Workspace *workspace.Workspace
	Result    *finding.Result
	// Check repeats the check on other content.
	Check func(*workspace.Workspace) (*finding.Result, error)
	// AtHead returns a file's text at the pull request's head, if it is there.
	AtHead func(path string) (string, bool)
	Lang   message.Lang
}

const (
	// mostTried bounds the edits that are checked, since each takes a check of its own, and so the size of a review.
	mostTried = 30
	// longestSuggestion bounds the lines that one suggestion replaces or writes.
	longestSuggestion = 80
)

// Suggestions returns those that fit a diff, new findings first. Each was tried alone, and cleared its finding.
func (s *Suggester) Suggestions(diff Diff) (all []Suggestion) {
	brought, older := report.ByAge(s.Result, report.Shown(s.Result))
	tried := 0
	for _, f := range append(brought, older...) {
		e, fixable := s.editFor(f)
		if !fixable || tried == mostTried {
			continue
		}
		suggestion, fits := s.place(e, f, diff)
		taken := slices.ContainsFunc(all, func(other Suggestion) bool { return other.Path == suggestion.Path && other.Overlaps(suggestion.Lines) })
		if fits && !taken {
			if tried++; s.clears(e, f) {
				all = append(all, suggestion)
			}
		}
	}
	return all
}

// edit is the way to clear a finding: a file, and its text afterwards.
type edit struct {
	file  *source.File
	after string
	title message.Text
}

// editFor returns a finding's fix, if that changes the text of one file.
func (s *Suggester) editFor(f *finding.Finding) (edit, bool) {
	if f.Fix == nil || slices.ContainsFunc(f.Fix.Edits, func(e finding.Edit) bool { return e.Action != finding.ReplaceText }) {
		return edit{}, false
	}
	contents, err := fix.Apply(s.Workspace.Head, f.Fix.Edits)
	if err != nil || len(contents) != 1 {
		return edit{}, false
	}
	name := f.Fix.Edits[0].Path
	file, err := s.Workspace.Head.Text(name)
	return edit{file, source.New(name, contents[name]).Text, f.Fix.Title}, err == nil
}

func (s *Suggester) realPath(file *source.File) string {
	return s.Workspace.Head.Resolve(file.Path).Path
}

// place widens an edit to whole lines that the diff shows, and numbers them as the head does.
func (s *Suggester) place(e edit, f *finding.Finding, diff Diff) (Suggestion, bool) {
	path := s.realPath(e.file)
	if len(diff[path]) == 0 || e.file.Converted || e.file.Newline == "\r" {
		return Suggestion{}, false
	}
	atHead, found := s.AtHead(path)
	before, after := splitLines(e.file.Text), splitLines(e.after)
	head, tail := source.CommonEnds(before, after)
	// An insertion needs a line to hang on, and a block with one empty line would read as a deletion.
	for _, wider := range [][2]int{{0, 0}, {0, 1}, {1, 0}} {
		head, tail := head-wider[0], tail-wider[1]
		if !found || head < 0 || tail < 0 || head+tail == len(before) {
			continue
		}
		written := after[head : len(after)-tail]
		lines, same := Renumber(Lines{head + 1, len(before) - tail}, e.file.Text, atHead)
		block, exact := suggestionBlock(written)
		if same && exact && diff.Shows(path, lines) && max(len(written), lines.Last-lines.First) <= longestSuggestion {
			return Suggestion{Path: path, Lines: lines, Key: f.Fingerprint, Markdown: s.explain(e, f) + block}, true
		}
	}
	return Suggestion{}, false
}

func splitLines(text string) []string { return strings.Split(strings.TrimSuffix(text, "\n"), "\n") }

// suggestionBlock fences some lines. It fails unless applying the block would write exactly those, with nothing masked.
func suggestionBlock(lines []string) (string, bool) {
	if len(lines) == 0 {
		return "```suggestion\n```\n", true
	}
	text := strings.Join(lines, "\n")
	isPlain := !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' })
	return mdtext.Enclose("suggestion", text+"\n") + "\n", text != "" && isPlain && secret.Mask(text) == text
}

var explanation = message.New("**{0}** {1}: {2}", "**{0}** {1}：{2}")

func (s *Suggester) explain(e edit, f *finding.Finding) string {
	const longest = 1000
	say := func(text message.Text) string { return mdtext.Prose(source.Clip(text.In(s.Lang), longest)) }
	headline := explanation.With(f.Severity.Level()+" "+say(f.Severity.Label()), mdtext.Code(f.Rule), say(f.Message))
	return headline.In(s.Lang) + "\n\n" + say(e.title) + "\n\n"
}

// clears checks the content with an edit made. The skill must lose the finding, and gain none that is more than minor.
func (s *Suggester) clears(e edit, f *finding.Finding) bool {
	edited, err := s.Workspace.With(map[string]string{s.realPath(e.file): strings.ReplaceAll(e.after, "\n", e.file.Newline)})
	if err != nil {
		return false
	}
	result, err := s.Check(edited)
	if err != nil {
		return false
	}
	type problem struct{ skill, rule string }
	gained := map[problem]int{}
	for sign, findings := range map[int][]*finding.Finding{+1: report.Shown(result), -1: report.Shown(s.Result)} {
		for _, g := range findings {
			if g.Severity > finding.Minor || g.Rule == f.Rule {
				gained[problem{g.Skill, g.Rule}] += sign
			}
		}
	}
	remains := slices.ContainsFunc(result.Findings, func(g *finding.Finding) bool {
		return g.Fingerprint == f.Fingerprint && g.Start == f.Start && g.Message.String() == f.Message.String()
	})
	return !remains && gained[problem{f.Skill, f.Rule}] < 0 && slices.Max(slices.Collect(maps.Values(gained))) <= 0
}

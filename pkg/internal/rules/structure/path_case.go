package structure

import (
	"path"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/pathwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var (
	msgPathCase = message.New("the text says {0}, but the name is {1}, so it fails on Linux", "正文写的是 {0}，实际名称是 {1}，在 Linux 上会失效")
	msgExact    = message.Fixed("Write the name in its exact case:", "请按准确的大小写书写名称：")
)

// checkCase reports the paths in SKILL.md that name one of the skill's files in the wrong case, and returns them.
func checkCase(pass *rule.Pass) words.Set {
	s, reported := pass.Skill, words.Set{}
	if len(s.Files()) == 1 {
		return reported
	}
	byFold := map[string]string{}
	for _, r := range s.Files() {
		if r != s.Entry && !r.External && !r.IsHousekeeping() && !r.IsSample() {
			byFold[strings.ToLower(r.Name())] = r.Name()
		}
	}
	var order []string
	places := map[string][]skill.Reference{}
	for _, ref := range s.Entry.References() {
		written := strings.TrimPrefix(s.File.Slice(ref.Span), "./")
		name := byFold[strings.ToLower(written)]
		differsInCase := !ref.Link && notFound(ref) && len(name) == len(written) && name != written
		if !differsInCase || s.Markdown().InLink(ref.Span.Start) || ref.Span.Start < s.Body.Start {
			continue
		}
		if places[written] = append(places[written], ref); len(places[written]) == 1 {
			order = append(order, written)
		}
	}
	for _, written := range order {
		name := byFold[strings.ToLower(written)]
		reported[strings.Clone(written)] = true
		if isSomeOtherFile(s, written, name, places[written]) {
			continue
		}
		var edits []finding.Edit
		for _, ref := range places[written] {
			edits = append(edits, finding.Replace(s.File, ref.Span.Sub(ref.Span.Len()-len(written), ref.Span.Len()), name))
		}
		f := finding.New(s.File, edits[0].Span, msgPathCase.With(written, name)).Advise(msgExact, name)
		pass.Report(f.WithSafeFix(msgRespell, edits...))
	}
	return reported
}

// isSomeOtherFile reports whether a name is meant as it is written, as DESIGN.md is when design.md says how to write one.
func isSomeOtherFile(s *skill.Skill, written, name string, places []skill.Reference) bool {
	if path.Dir(written) != "." {
		return false
	}
	for _, ref := range places {
		if around := contextOf(s.Entry, ref.Span); around.justAfter(pathwords.Makes) || around.has(pathwords.MayBeAbsent) || around.mood.Mood&prose.NotToDo != 0 {
			return true
		}
	}
	return strings.Contains(s.File.Text, name)
}

package audit

import (
	"bytes"
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/script"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// subject is the skill being audited, with what several parts of the audit need to know of it.
type subject struct {
	*skill.Skill
	workspace *workspace.Workspace
	def       *registry.Definition
	doc       *markdown.Document
	code      script.Overview
	ci        []*source.File
	// procedure is the main sequence of steps, and sections the headings that the body divides at.
	procedure []markdown.Step
	sections  []int
	// bare says that the entry file is a stand-in, for a folder that has none.
	bare bool
}

func newSubject(w *workspace.Workspace, d registry.Checked, ci []*source.File) *subject {
	s := &subject{Skill: d.Open(), workspace: w, def: d.Definition, ci: ci}
	s.doc, s.code = s.Markdown(), script.Survey(s.Skill)
	s.procedure, s.sections = s.doc.Procedure(s.doc.Steps()), s.doc.Divisions()
	return s
}

var (
	msgNoPurpose   = message.Fixed("SKILL.md has neither a description nor any prose", "SKILL.md 既没有描述，也没有正文")
	msgEntryUnread = message.New("SKILL.md could not be read: {0}", "无法读取 SKILL.md：{0}")
)

func examine(s *subject) Skill {
	audited := Skill{Name: cmp.Or(s.def.Name, s.Path), Path: s.Path, Files: s.files(), Triage: s.triage()}
	if audited.Intent, audited.NotUnderstood = s.intent(); audited.NotUnderstood.IsZero() {
		audited.Steps, audited.Outline = s.steps()
		audited.Questions = s.questions()
	}
	for _, call := range s.code.Unverified {
		audited.Unverified = append(audited.Unverified, Gap{Path: call.Path, Line: call.Start.Line, Command: call.Command, Reason: call.Reason})
	}
	for _, p := range s.code.Scripts {
		if !p.Unread.IsZero() {
			audited.Unverified = append(audited.Unverified, Gap{Path: p.Path, Reason: p.Unread})
		}
	}
	return audited
}

// intent returns the description or else the first paragraph, or why there is neither.
func (s *subject) intent() (string, message.Text) {
	const longest = 1024
	switch {
	case s.bare:
		return "", msgNoEntry
	case s.Err != nil:
		return "", msgEntryUnread.Of(message.FromError(s.Err))
	case s.Description() != "":
		return oneLine(s.Description(), longest), message.Text{}
	}
	for i := range s.doc.Blocks {
		if s.doc.Blocks[i].Kind == markdown.Paragraph {
			return oneLine(s.doc.Text(i), longest), message.Text{}
		}
	}
	return "", msgNoPurpose
}

func oneLine(text string, longest int) string {
	return strings.Clone(source.Clip(source.OneLine(text), longest))
}

// title returns a block's text for a list, without its emphasis.
func (s *subject) title(block int) string {
	const longest = 100
	return oneLine(plainText.Replace(s.doc.Title(block)), longest)
}

var plainText = strings.NewReplacer("**", "", "`", "")

// stepSpan covers a step of the procedure, up to the next one or the end of its section.
func (s *subject) stepSpan(i int) source.Span {
	step := s.procedure[i]
	span := source.Span{Start: s.doc.Blocks[step.Block].Span.Start, End: s.Body.End}
	if step.Form == markdown.StepHeading {
		span = s.doc.SectionSpan(step.Block)
	} else if section := s.doc.Blocks[step.Block].Section; section != markdown.None {
		span.End = s.doc.SectionSpan(section).End
	}
	if i+1 < len(s.procedure) {
		span.End = min(span.End, s.procedure[i+1].Digits.Start)
	}
	return source.Span{Start: min(span.Start, span.End), End: span.End}
}

func (s *subject) steps() (steps []Step, outline bool) {
	const most = 60
	add := func(block int, span source.Span) {
		steps = append(steps, Step{Title: s.title(block), Line: s.line(s.doc.Blocks[block].Span.Start), Listed: s.doc.Blocks[block].Item != nil, Uses: s.namedIn(span)})
	}
	for i, step := range s.procedure[:min(len(s.procedure), most)] {
		add(step.Block, s.stepSpan(i))
	}
	if len(steps) > 0 {
		return steps, false
	}
	for _, heading := range s.sections[:min(len(s.sections), most)] {
		add(heading, s.doc.SectionSpan(heading))
	}
	return steps, true
}

func (s *subject) line(offset int) int { return s.File.Position(offset).Line }

// namedIn returns the skill's files that a span of the entry file gives the path of.
func (s *subject) namedIn(span source.Span) []string {
	names := []string{}
	for _, ref := range s.Entry.References() {
		if r := s.Resource(ref.Found.Path); r != nil && r != s.Entry && span.Contains(ref.Span.Start) && !slices.Contains(names, r.Name()) {
			names = append(names, r.Name())
		}
	}
	return names
}

// files reads every file of the skill, of whatever type.
func (s *subject) files() []File {
	const mostUses = 200
	var files []File
	for _, r := range s.Files() {
		if r == s.Entry && s.bare {
			continue
		}
		file := s.read(r)
		for _, used := range s.Uses(r) {
			if (used != s.Entry || r.IsMarkdown() && !s.bare) && len(file.Uses) < mostUses {
				file.Uses = append(file.Uses, used.Name())
			}
		}
		if r == s.Entry {
			files = slices.Insert(files, 0, file)
		} else {
			files = append(files, file)
		}
	}
	return files
}

func (s *subject) read(r *skill.Resource) File {
	file := File{Name: r.Name(), Path: r.Path, Role: s.roleOf(r), Reached: !s.bare && s.Reached(r), Uses: []string{}}
	data, err := s.Snapshot.Read(r.Path, snapshot.MaxFileSize)
	if err != nil {
		file.Unread = message.FromError(err)
		return file
	}
	file.Bytes = len(data)
	if _, err = r.Text(); errors.Is(err, skill.ErrBinary) {
		if file.Role == Data {
			file.Role = Binary
		}
		return file
	}
	if file.Lines = bytes.Count(data, []byte("\n")); len(data) > 0 && data[len(data)-1] != '\n' {
		file.Lines++
	}
	if err == nil && r.IsMarkdown() {
		_, err = r.Markdown()
	}
	if err != nil {
		file.Unread = message.FromError(err)
	}
	return file
}

func (s *subject) roleOf(r *skill.Resource) Role {
	switch {
	case r == s.Entry:
		return Entry
	case r.IsTest():
		return Test
	case r.IsScript():
		return Script
	case r.IsMarkdown() || r.IsHousekeeping() && !strings.HasPrefix(path.Base(r.Path), "."):
		return Document
	}
	return Data
}

// at returns a fact about a span of the entry file, which it quotes.
func (s *subject) at(span source.Span, text message.Text) Fact { return factAt(s.File, span, text) }

var msgMoreFacts = message.New("and {0} more", "另有 {0} 项")

// some shortens a list of like facts, and says how many it left out.
func some(facts []Fact) []Fact {
	const most = 5
	if len(facts) <= most+1 {
		return facts
	}
	return append(facts[:most:most], Fact{Text: msgMoreFacts.Of(message.Int(len(facts) - most))})
}

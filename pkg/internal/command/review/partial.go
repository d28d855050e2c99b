package review

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/reviewer"
)

// Part is the part of a file that some text is.
type Part string

// The parts.
const (
	// Guess tells the part from the text.
	Guess       Part = "auto"
	Description Part = "description"
	Body        Part = "body"
	// CutOff is a file, or a body, whose end is missing.
	CutOff Part = "cut-off"
)

// Partial is what is known of text that is only part of a file.
type Partial struct {
	Part  Part
	lacks rule.Need
	// added is how many lines and columns were put before the text, and cut the line where it breaks off.
	added source.Position
	cut   int
}

// Excerpt returns a file that the rules can read for part of one, and what they must not assume of it.
// compare says that the user gave other skills to compare with: without a name, a draft cannot be told from its
// own earlier self in the repository.
func Excerpt(data []byte, part Part, compare bool) ([]byte, Partial) {
	for i := 0; i < utf8.UTFMax-1 && len(data) > 0 && !utf8.Valid(data) && data[len(data)-1] >= utf8.RuneSelf; i++ {
		data = data[:len(data)-1] // The cut fell inside a character.
	}
	secret.Remember(string(data)) // What is cut from it may hold only part of a credential.
	file := source.New(workspace.StdinPath, string(data))
	doc, text := skill.Parse(file), strings.TrimSpace(file.Text)
	keyed := source.HasPrefix(text, "description:", "name:")
	switch {
	case part != Guess:
	case doc.Front.Open.Len() > 0:
		part = CutOff
	case keyed || !strings.HasPrefix(text, "#") && !strings.Contains(text, "\n\n") && !strings.Contains(text, "\n#"):
		part = Description
	default:
		part = Body
	}
	const front = rule.FrontMatter | rule.Description | rule.Opening
	p := Partial{Part: part, lacks: rule.Folder}
	switch part {
	case Description:
		p.lacks |= rule.FrontMatter | rule.Opening | rule.Body
		if keyed {
			data, p.added.Line = []byte("---\n"+file.Text+"\n---\n"), 1
		} else if !doc.Front.Present() {
			lines := strings.Split(file.Text, "\n")
			for i, line := range lines {
				lines[i] = strings.TrimSpace(line)
			}
			data, p.added = []byte("---\ndescription: >-\n  "+strings.Join(lines, "\n  ")+"\n---\n"), source.Position{Line: 2, Column: 2}
		}
	case Body:
		p.lacks |= front
	default:
		if p.lacks |= rule.Body; !doc.Front.Present() {
			p.lacks |= front
		}
		if p.cut = file.Position(file.Trim(file.All()).End).Line; strings.HasSuffix(text, ".") || strings.HasSuffix(text, "。") {
			p.cut++
		}
	}
	if p.lacks&rule.FrontMatter != 0 && !compare {
		p.lacks |= rule.Siblings
	}
	return data, p
}

// narrow returns a catalogue in which no rule judges what was not given, and what is wrong on sight is still found.
func (p Partial) narrow(catalogue []*rule.Rule, w *workspace.Workspace) []*rule.Rule {
	if p.Part == "" {
		return catalogue
	}
	narrowed := make([]*rule.Rule, len(catalogue))
	for i, r := range catalogue {
		narrowed[i] = new(*r)
		switch {
		case r == reviewer.CustomPattern:
			narrowed[i].Check = p.only(r, func(f *finding.Finding) bool { return p.patternHolds(w, f) })
		case onSight(r) && r.Check != nil:
			narrowed[i].Needs, narrowed[i].Check = r.Needs&^p.lacks, p.only(r, p.beforeCut)
		default:
			narrowed[i].Needs = r.Needs&^p.lacks | inputsOf(r)&p.lacks
		}
	}
	return narrowed
}

// only returns a rule's check, keeping some of its findings.
func (Partial) only(r *rule.Rule, keep func(*finding.Finding) bool) func(*rule.Pass) {
	return func(pass *rule.Pass) {
		before := len(pass.Findings)
		r.Check(pass)
		kept := slices.DeleteFunc(pass.Findings[before:], func(f *finding.Finding) bool { return !keep(f) })
		pass.Findings = pass.Findings[:before+len(kept)]
	}
}

// beforeCut is false on an unfinished last line, which might have gone on to deny what it says. Holds always count.
func (p Partial) beforeCut(f *finding.Finding) bool {
	return p.cut == 0 || f.Start.Line < p.cut || f.Kind != "" || f.Rule == "file-unreadable"
}

func (p Partial) patternHolds(w *workspace.Workspace, f *finding.Finding) bool {
	for i := range w.Config.Patterns {
		if pattern := &w.Config.Patterns[i]; reviewer.PatternKey(pattern) == f.Key {
			return reviewer.PatternNeeds(pattern)&p.lacks == 0 || pattern.Forbid != "" && p.beforeCut(f)
		}
	}
	return false
}

// restore moves a finding back to its place in the text as it was given.
func (p Partial) restore(f *finding.Finding) {
	move := func(loc *finding.Location) {
		for _, at := range []*source.Position{&loc.Start, &loc.End} {
			if loc.Path == workspace.StdinPath {
				at.Line, at.Column = max(at.Line-p.added.Line, 1), max(at.Column-p.added.Column, 1)
			}
		}
	}
	move(&f.Location)
	for i := range f.Related {
		move(&f.Related[i].Location)
	}
}

package structure

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/pathwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/safety"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var (
	msgMoveFix = message.Fixed("Move the largest sections into references/", "将最大的章节移入 references/")
	msgPointer = message.New("Read [{0}]({0}) when the task needs this.", "任务需要这部分内容时，请阅读 [{0}]({0})。")
)

// move is a section, and where it goes.
type move struct {
	section
	// name is the new file's path from the skill's folder, and pointer the text that takes the section's place.
	name, pointer string
}

// planMoves picks sections, largest first, until the body meets the limit. It returns none if that cannot be done.
func planMoves(pass *rule.Pass, parts []section, size, limit markdown.Size) []move {
	const most = 12
	s := pass.Skill
	if s.Detached || s.Entry.IsSymlink() || len(pass.Def.Locations) > 1 || trigger.Of(pass.Def).Language == trigger.Other {
		return nil
	}
	if folder := s.Snapshot.Resolve(path.Join(s.Dir(), "references")); folder.Kind != snapshot.Missing && folder.Kind != snapshot.Dir {
		return nil
	}
	var moves []move
	for _, p := range parts[:min(len(parts), most)] {
		if !movable(pass, p) {
			continue
		}
		m := move{section: p, name: freeName(s, s.Markdown().Title(p.heading), moves)}
		m.pointer = "\n" + msgPointer.With(m.name).In(trigger.Of(pass.Def).Lang()) + "\n"
		if p.content.End < len(s.File.Text) {
			m.pointer += "\n"
		}
		left := markdown.Measure(m.pointer)
		if left.Lines >= p.size.Lines && left.Words >= p.size.Words {
			continue
		}
		size.Words, size.Lines = size.Words-p.size.Words+left.Words, size.Lines-p.size.Lines+left.Lines
		if moves = append(moves, m); !size.Exceeds(limit) {
			return moves
		}
	}
	return nil
}

// movable reports whether a section would mean the same, and be judged the same, in a reference file.
func movable(pass *rule.Pass, p section) bool {
	s := pass.Skill
	doc, text := s.Markdown(), s.File.Slice(p.content)
	line := s.File.LineAt(doc.Blocks[p.heading].Span.Start)
	if !strings.HasPrefix(s.File.Slice(line), "#") || pathwords.CoreTitle.In(s.Entry.Prose().Opening(p.heading).Words()) {
		return false
	}
	if source.Contains(text, "$ARGUMENTS", "{baseDir}", "!`", "```!", "triggerlint") ||
		source.Contains(text, "CLAUDE_") && source.Contains(text, "CLAUDE_SKILL_DIR", "CLAUDE_PLUGIN", "CLAUDE_SESSION", "CLAUDE_PROJECT_DIR") {
		return false
	}
	holds := func(c trigger.Phrase) bool { return p.content.Contains(c.Span.Start) }
	if slices.ContainsFunc(trigger.Of(pass.Def).Triggers, holds) || slices.ContainsFunc(trigger.Of(pass.Def).Exclusions, holds) {
		return false
	}
	if slices.ContainsFunc(stepsOf(pass), func(st markdown.Step) bool { return st.Label != "" && p.content.Contains(st.Digits.Start) }) {
		return false
	}
	if prose.Holds(s.File.Text[line.Start:p.content.End], pathwords.MayGate) { // A section is kept when in doubt.
		return false
	}
	return linksSurvive(s, p) && !hasFindings(pass, p.content) && !isRisky(pass, p.content)
}

// hasFindings reports whether a rule has spoken about a span. In another file its finding would count as a new one.
func hasFindings(pass *rule.Pass, span source.Span) bool {
	file := pass.Skill.File
	first, last := file.Position(span.Start).Line, file.Position(span.End).Line
	return slices.ContainsFunc(pass.Findings, func(f *finding.Finding) bool {
		return f.Path == file.Path && first <= f.Start.Line && f.Start.Line <= last
	})
}

// linksSurvive reports whether every link from and into a section can be kept working.
func linksSurvive(s *skill.Skill, p section) bool {
	doc := s.Markdown()
	inner := innerAnchors(doc, p)
	for i := p.heading + 1; i < len(doc.Blocks) && doc.Blocks[i].Span.Start < p.content.End; i++ {
		if b := &doc.Blocks[i]; b.Kind == markdown.Definition || b.Kind == markdown.HTML && source.Contains(doc.Text(i), "href=", "src=", "id=", "name=") {
			return false
		}
	}
	for _, link := range doc.Links {
		if link.Target.Len() == 0 && (p.content.Contains(link.Span.Start) || inner[anchorOf(link)]) {
			return false
		}
	}
	for _, other := range s.Guides()[1:] {
		if file, err := other.Text(); err == nil && len(inner) > 0 && strings.Contains(file.Text, skill.FileName+"#") {
			return false
		}
	}
	return true
}

// innerAnchors returns the keys of the headings within a section.
func innerAnchors(doc *markdown.Document, p section) words.Set {
	keys := words.Set{}
	for _, h := range doc.Headings {
		if h != p.heading && p.content.Contains(doc.Blocks[h].Span.Start) {
			keys["#"+markdown.AnchorKey(doc.Title(h))] = true
		}
	}
	return keys
}

// anchorOf returns the key of a link to a heading of its own file, or "".
func anchorOf(link markdown.Link) string {
	fragment, ok := strings.CutPrefix(link.Destination, "#")
	if !ok {
		return ""
	}
	if decoded, err := url.PathUnescape(fragment); err == nil {
		fragment = decoded
	}
	return "#" + markdown.AnchorKey(fragment)
}

func freeName(s *skill.Skill, title string, taken []move) string {
	const longest = 40
	words := strings.FieldsFunc(markdown.Slug(title), func(r rune) bool { return r == '-' || r == '_' })
	stem := strings.Trim(strings.TrimSuffix(source.Clip(strings.Join(words, "-"), longest), "…"), "-")
	for n := 1; ; n++ {
		name := "references/" + cmp.Or(stem, "details")
		if n > 1 {
			name += "-" + strconv.Itoa(n)
		}
		name += ".md"
		clash := slices.ContainsFunc(s.Files(), func(r *skill.Resource) bool { return strings.EqualFold(r.Name(), name) })
		if !clash && s.Snapshot.Resolve(path.Join(s.Dir(), name)).Kind == snapshot.Missing && !slices.ContainsFunc(taken, func(m move) bool { return m.name == name }) {
			return name
		}
	}
}

// moveEdits creates the reference files, leaves pointers, and redirects the links that the moves would break.
func moveEdits(s *skill.Skill, moves []move) []finding.Edit {
	doc := s.Markdown()
	homes := map[string]string{}
	for _, m := range moves {
		for key := range innerAnchors(doc, m.section) {
			homes[key] = m.name
		}
	}
	var edits []finding.Edit
	for _, m := range moves {
		var text strings.Builder
		text.WriteString("# " + doc.Text(m.heading) + "\n")
		at := m.content.Start
		for _, link := range linksByTarget(doc) {
			if m.content.Contains(link.Target.Start) && link.Target.Start >= at {
				text.WriteString(s.File.Text[at:link.Target.Start] + rebase(link, homes, m.name))
				at = link.Target.Start
			}
		}
		text.WriteString(s.File.Text[at:m.content.End])
		edits = append(edits,
			finding.Edit{Action: finding.CreateFile, Path: path.Join(s.Dir(), m.name), New: strings.TrimRight(text.String(), "\n") + "\n"},
			finding.Replace(s.File, m.content, m.pointer))
	}
	for _, link := range doc.Links {
		moved := slices.ContainsFunc(moves, func(m move) bool { return m.content.Contains(link.Span.Start) })
		if home := homes[anchorOf(link)]; home != "" && !moved {
			edits = append(edits, finding.Insert(s.File, link.Target.Start, home))
		}
	}
	return edits
}

// linksByTarget returns the links in the order of their destinations, which differs when an image stands in a link's label.
func linksByTarget(doc *markdown.Document) []markdown.Link {
	return slices.SortedFunc(slices.Values(doc.Links), func(a, b markdown.Link) int { return cmp.Compare(a.Target.Start, b.Target.Start) })
}

// rebase returns what must stand before a link's destination once the link is in a reference file.
func rebase(link markdown.Link, homes map[string]string, file string) string {
	if key := anchorOf(link); key != "" {
		switch homes[key] {
		case file:
			return ""
		case "":
			return "../" + skill.FileName
		}
		return path.Base(homes[key])
	}
	if name := skill.LinkPath(link.Destination); name == "" || name[0] == '/' || name[0] == '~' {
		return ""
	}
	return "../"
}

// isRisky reports whether a span holds a risky operation or the gate of one. Moving either could add a hold or clear one.
func isRisky(pass *rule.Pass, span source.Span) bool {
	report, file := safety.Risks(pass), pass.Skill.File
	return slices.ContainsFunc(report.Operations, func(o risk.Operation) bool {
		if o.Gate != nil && o.Gate.File == file && span.Contains(o.Gate.Span.Start) {
			return true
		}
		if o.File != file { // It is in a file that the section may be what leads to.
			return strings.Contains(file.Slice(span), path.Base(o.File.Path))
		}
		return span.Contains(o.Span.Start)
	})
}

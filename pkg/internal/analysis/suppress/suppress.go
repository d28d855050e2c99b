// Package suppress reads inline ignores: comments that set one rule's findings aside, for a stated reason.
package suppress

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

const keyword = "triggerlint-ignore"

// Directive is one ignore comment.
type Directive struct {
	File *source.File
	// Span runs from the keyword to the end of the reason.
	Span source.Span
	// Rules are the ids that its names stand for. Err is the first name that stands for none.
	Rules  []string
	Err    error
	Reason string
	// Shared says that its file lies outside the skill's folder, where other skills may need the comment.
	Shared bool

	// first and last are the lines that it covers, and frontMatter the last line of the front matter.
	first, last, frontMatter int
}

// Usable reports whether the directive names its rules and gives a reason. Any other does nothing.
func (d *Directive) Usable() bool { return d.Err == nil && len(d.Rules) > 0 && d.Reason != "" }

// Covers reports whether the directive sets a finding aside. An HTML comment cannot stand in the front matter,
// so any directive of a file covers that.
func (d *Directive) Covers(f *finding.Finding) bool {
	line := f.Start.Line
	inReach := line >= d.first && line <= d.last || line <= d.frontMatter
	return inReach && d.Usable() && f.Path == d.File.Path && slices.Contains(d.Rules, f.Rule)
}

// Read returns the directives in a skill's Markdown files and scripts.
func Read(s *skill.Skill, catalogue []config.RuleSpec) []Directive {
	const rare = len("tri") // A search is fastest for a rare first letter.
	var all []Directive
	for _, resource := range s.Files() {
		if !resource.IsMarkdown() && !resource.IsScript() {
			continue
		}
		if file, err := resource.Text(); err == nil && strings.Contains(file.Text, keyword[rare:]) {
			all = append(all, inFile(resource, file, catalogue)...)
		}
	}
	return all
}

func inFile(resource *skill.Resource, file *source.File, catalogue []config.RuleSpec) (found []Directive) {
	var doc *markdown.Document
	body, frontMatter := len(file.Text), 0
	if resource.IsMarkdown() {
		doc, _ = resource.Markdown() // A body past a limit has no comments, and a finding of its own.
		body = skill.Split(file).Body.Start
		frontMatter = max(file.Position(body).Line-1, 1)
	}
	for line, text := range file.Lines(file.All()) {
		at := strings.Index(text, keyword)
		if at < 0 || !opensComment(text[:at], line.Start >= body) || line.Start >= body && !doc.InComment(line.Start+at) {
			continue
		}
		words, _, _ := strings.Cut(text[at:], "-->")
		d := Directive{File: file, Span: file.Trim(line.Sub(at, at+len(words))), Shared: resource.External, frontMatter: frontMatter}
		words, wholeFile := strings.CutPrefix(words[len(keyword):], "-file")
		d.parse(words, catalogue)
		d.first = file.Position(line.Start).Line
		switch d.last = d.first; {
		case wholeFile:
			d.first, d.last = 1, len(file.Text)+1
		case strings.Trim(text[:at], " \t>#/<!-") == "": // Alone on its line, it is about what follows.
			d.last = file.Position(following(file, doc, line.End)).Line
		}
		found = append(found, d)
	}
	return found
}

func opensComment(before string, inMarkdown bool) bool {
	before = strings.TrimRight(before, " \t")
	if inMarkdown {
		return strings.HasSuffix(before, "<!--")
	}
	return source.HasSuffix(before, "#", "//", "--")
}

// following returns the end of the next Markdown block, or of the next line, that is neither blank nor a directive.
func following(file *source.File, doc *markdown.Document, from int) int {
	const reach = 20
	count := 0
	for line, text := range file.Lines(source.Span{Start: from, End: len(file.Text)}) {
		if count++; count > reach {
			break
		}
		if strings.TrimSpace(text) == "" || strings.Contains(text, keyword) {
			continue
		}
		if doc != nil {
			for _, probe := range []int{line.End - 1, line.End + 1} { // A fence's content starts on the line after it.
				if block := doc.BlockAt(probe); block != markdown.None && (probe < line.End || doc.Blocks[block].Fenced()) {
					return doc.Blocks[block].Span.End
				}
			}
		}
		return line.End
	}
	return from
}

// parse reads "rule, rule: reason". The reason may also follow a dash, or simply the last rule.
func (d *Directive) parse(text string, catalogue []config.RuleSpec) {
	const separators = " \t:：-–—"
	for text = strings.TrimLeft(text, separators); text != ""; {
		end := strings.IndexAny(text, " \t,:：")
		if end < 0 {
			end = len(text)
		}
		specs, err := config.Lookup(catalogue, text[:end])
		if d.Err == nil {
			d.Err = err
		}
		for _, spec := range specs {
			d.Rules = append(d.Rules, spec.ID)
		}
		rest, more := strings.CutPrefix(strings.TrimSpace(text[end:]), ",")
		if text = strings.TrimSpace(rest); !more {
			break
		}
	}
	d.Reason = strings.Trim(text, separators)
}

package risk

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// use says how a script comes to be run. Its origin is "" when nothing says to run it.
type use struct {
	origin Origin
	sites  []site
}

// readScripts finds the operations of the scripts that the skill says to run, or that those run in turn.
func (a *analysis) readScripts() {
	for _, r := range a.scripts {
		file, _ := r.Text() // It has been read.
		found := a.scriptMatches(file, r.Ext())
		if len(found) == 0 {
			continue
		}
		how := a.useOf(r, map[*skill.Resource]bool{})
		if how.origin == "" {
			continue
		}
		for _, m := range found {
			if m.Name == unsearchedName {
				a.afford(file, m.Span.Start, mostWork+1)
			}
			a.add(Operation{Match: m, File: file, Origin: how.origin, sites: how.sites})
		}
	}
}

func (a *analysis) scriptMatches(file *source.File, ext string) []command.Match {
	first := file.Slice(file.LineAt(0))
	dialect, isShell := shell.DialectOf(strings.TrimPrefix(ext, "."))
	switch {
	case ext == ".sql":
		return command.Statements(file.Text)
	case !isShell && (ext != "" || strings.HasPrefix(first, "#!") && !strings.Contains(first, "sh")):
		return a.programMatches(file.Text)
	case !a.keywords.Any(file.Text, tagCommand):
		return nil
	}
	lines := []source.Span{file.All()}
	if len(file.Text) > mostWork {
		lines = nil
		for line := range file.Lines(file.All()) {
			lines = append(lines, line)
		}
		if lines = skim(file.Text, lines, a.hinted(file.Text)).suspects; size(lines) > mostWork {
			return []command.Match{unsearched(file, lines[0].Start)}
		}
	}
	return a.classify(file.Text, shell.ParseLines(file.Text, lines, dialect), command.Setting{Script: true}, a.hinted(file.Text))
}

// mostCallers bounds the search for what runs a script.
const mostCallers = 64

func (a *analysis) useOf(r *skill.Resource, seen map[*skill.Resource]bool) use {
	name := path.Base(r.Path)
	seen[r] = true
	for _, auto := range a.automatics {
		if len(mentionsOf(auto.text, name)) > 0 {
			return use{origin: auto.origin}
		}
	}
	var how use
	for _, p := range a.pages {
		for _, at := range mentionsOf(p.file.Text, name) {
			if s, ok := p.siteAt(at); ok && s.runs(at) && len(how.sites) < mostCallers {
				how = use{Script, append(how.sites, s)}
			}
		}
	}
	for _, caller := range a.scripts {
		if how.origin != "" || len(seen) > mostCallers {
			break
		}
		if file, _ := caller.Text(); !seen[caller] && slices.ContainsFunc(mentionsOf(file.Text, name), func(at int) bool { return called(file, at) }) {
			how = a.useOf(caller, seen)
		}
	}
	return how
}

// mentionsOf returns where a file's name stands as a whole word.
func mentionsOf(text, name string) []int {
	var found []int
	for at := 0; len(found) < mostCallers; at += len(name) {
		next := strings.Index(text[at:], name)
		if next < 0 {
			break
		}
		at += next
		end := at + len(name)
		if (at == 0 || !inName(text[at-1])) && (end == len(text) || !inName(text[end])) && (strings.Contains(name, ".") || at > 0 && text[at-1] == '/') {
			found = append(found, at)
		}
	}
	return found
}

func inName(b byte) bool {
	return b == '_' || b == '-' || b >= '0' && b <= '9' || b|0x20 >= 'a' && b|0x20 <= 'z'
}

// called reports whether a script's mention of another is more than a comment or a message.
func called(file *source.File, at int) bool {
	before := file.Text[max(at-reach, 0):at]
	before = strings.TrimSpace(before[strings.LastIndexByte(before, '\n')+1:])
	return !slices.ContainsFunc([]string{"#", "//", "*", "echo", "print", "console.", "log", "Write-"}, func(start string) bool { return strings.HasPrefix(before, start) })
}

// runs reports whether the mention of a script at an offset is an order to run it.
func (s site) runs(at int) bool {
	line := s.lineNear(at)
	lead := s.file.Text[line.Start:at]
	if code, ok := s.listingAt(at); ok {
		_, isShell := shell.DialectOf(code.lang)
		program, _, _ := strings.Cut(strings.TrimLeft(lead, " $"), " ")
		reads := slices.Contains([]string{"#", "cat", "cp", "chmod", "ls", "less", "head", "grep", "ln"}, program)
		return (isShell || code.lang == "" && !strings.ContainsAny(lead, "│├└") && strings.Contains(lead, "/")) && !reads && !s.prose.Excuses(at, excuses)
	}
	sentence := s.prose.SentenceAt(at)
	return stepwords.Starts.In(sentence.Words()[:sentence.WordAt(at)]) && !s.prose.Excuses(at, excuses)
}

// Package script reads a skill's scripts, finds the calls of them in its documents, and traces each call to the
// script's own argument parser. Nothing is ever run.
package script

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/javascript"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/python"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/sh"
)

// Script is one of a skill's scripts. It is read on first use.
type Script struct {
	*skill.Resource
	// Name is its path within the skill, or within the repository if it lies outside.
	Name string

	set      *Set
	squashed string
	family   []*Script
	whole    bool
}

// Set is the scripts of one skill. It is not safe for concurrent use.
type Set struct {
	Skill *skill.Skill
	// Scripts are sorted by path.
	Scripts []*Script

	byPath  map[string]*Script
	byName  map[string][]*Script
	calls   []*Call
	scanned bool
	// effort is the work spent on tracing so far.
	effort int
}

// Open lists a skill's scripts. It reads none of them.
func Open(s *skill.Skill) *Set {
	set := &Set{Skill: s}
	for _, r := range s.Files() {
		if !r.IsScript() || r.Ext() == ".sql" {
			continue
		}
		if set.byPath == nil {
			set.byPath, set.byName = map[string]*Script{}, map[string][]*Script{}
		}
		script := &Script{Resource: r, Name: r.Path, set: set}
		if !r.External {
			script.Name = snapshot.Relative(r.Path, s.Dir())
		}
		base := path.Base(r.Path)
		set.Scripts, set.byPath[r.Path], set.byName[base] = append(set.Scripts, script), script, append(set.byName[base], script)
	}
	return set
}

// File returns the script's text, which is empty if it cannot be read.
func (s *Script) File() *source.File {
	file, err := s.Text()
	if err != nil {
		return source.New(s.Path, "")
	}
	return file
}

// IsEmpty reports whether the file is a placeholder with nothing in it.
func (s *Script) IsEmpty() bool {
	file, err := s.Text()
	return err == nil && strings.TrimSpace(file.Text) == ""
}

// Language tells the language from the extension and the #! line.
func (s *Script) Language() program.Language {
	switch s.Ext() {
	case ".py":
		return program.Python
	case ".js", ".mjs", ".cjs":
		return program.JavaScript
	case ".ts", ".mts":
		return program.TypeScript
	case ".sh", ".bash", "":
	default:
		return program.Unknown
	}
	first, _, _ := strings.Cut(s.File().Text, "\n")
	if !strings.HasPrefix(first, "#!") {
		if s.Ext() == "" {
			return program.Unknown
		}
		return program.Shell
	}
	for word := range strings.FieldsSeq(first[2:]) {
		switch name := path.Base(word); {
		case name == "sh" || name == "bash" || name == "dash":
			return program.Shell
		case strings.HasPrefix(name, "python") || name == "uv":
			return program.Python
		case name == "node" || name == "bun" || name == "deno" || name == "tsx":
			return program.JavaScript
		}
	}
	return program.Unknown
}

// maxDeclared is the most commands and flags that one script is traced with.
const maxDeclared = 2000

// Program returns what the script does. It is Unreadable for an empty file or an unknown language.
func (s *Script) Program() *program.Program {
	return skill.Once(s.Resource, programKey{}, s.parse)
}

type programKey struct{}

func (s *Script) parse() (parsed *program.Program) {
	switch text := s.File().Text; {
	case text == "" || s.Language() == program.Unknown || isMinified(text):
		parsed = &program.Program{Unreadable: true}
	case s.Language() == program.Shell:
		parsed = sh.Read(text)
	case s.Language() == program.Python:
		parsed = python.Read(text)
	default:
		parsed = javascript.Read(text)
	}
	if cli := &parsed.Interface; cli.Root != nil && len(cli.Root.Tree())+len(cli.Options()) > maxDeclared {
		*cli = program.Interface{Parser: program.ByHand, Forwards: true}
	}
	return parsed
}

func isMinified(text string) bool {
	const small, longLine = 8 << 10, 500
	return len(text) > small && len(text) > longLine*(strings.Count(text, "\n")+1)
}

// IsTest reports whether a path within a skill is that of a test or a fixture.
func IsTest(name string) bool {
	base := strings.ToLower(path.Base(name))
	return inFolder(name, "test", "tests", "__tests__", "fixtures", "testdata", "evals") ||
		source.HasPrefix(base, "test_", "test-", "test.") || source.Contains(base, "_test.", ".test.", ".spec.")
}

func inFolder(name string, folders ...string) bool {
	for part := range strings.SplitSeq(path.Dir(name), "/") {
		if slices.Contains(folders, strings.ToLower(part)) {
			return true
		}
	}
	return false
}

// IsMaterial reports whether the script is a test, a sample, a template or somebody else's code, and so not a tool of the skill.
func (s *Script) IsMaterial() bool {
	base := strings.ToLower(path.Base(s.Name))
	return IsTest(s.Name) || source.Contains(base, "template", "example") || strings.HasSuffix(base, ".d.ts") ||
		strings.Contains(base, ".config.") ||
		inFolder(s.Name, "assets", "templates", "template", "examples", "example", "samples", "references", "resources", "vendor", "node_modules", "site-packages", "dist", "docs")
}

// Tools returns the scripts that the skill runs or may run: those that it calls, and those in its folder that are
// not mere material. At the repository root, where the folder is everything, only those under scripts/ count.
func (set *Set) Tools() []*Script {
	called := map[*Script]bool{}
	for _, call := range set.Calls() {
		called[call.Script] = true
	}
	var tools []*Script
	for _, s := range set.Scripts {
		own := !s.IsMaterial() && (set.Skill.Dir() != "." || strings.HasPrefix(s.Name, "scripts/"))
		if !s.External && (own || called[s]) && !s.IsEmpty() {
			tools = append(tools, s)
		}
	}
	return tools
}

// Squash returns text in lower case without dashes and underscores, so that --dry-run, dry_run and dryRun are alike.
func Squash(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || r == '_' {
			return -1
		}
		return r
	}, strings.ToLower(text))
}

// Mentions reports whether a word stands, in any spelling, in the script's code or strings. Comments do not count.
func (s *Script) Mentions(word string) bool {
	if p := s.Program(); s.squashed == "" && !p.Unreadable {
		var all strings.Builder
		for text := range p.Texts {
			all.WriteString(text)
			all.WriteByte('\n')
		}
		s.squashed = Squash(all.String())
	}
	return strings.Contains(s.squashed, Squash(word))
}

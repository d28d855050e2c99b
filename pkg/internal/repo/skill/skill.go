// Package skill reads one skill or slash command: its front matter, its body and the files that belong to it.
package skill

import (
	"path"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// FileName is the name of a skill's entry file.
const FileName = "SKILL.md"

// Kind tells skills, slash commands and subagents apart.
type Kind string

// The kinds.
const (
	KindSkill   Kind = "skill"
	KindCommand Kind = "command"
	// KindAgent is the definition of a subagent. Like a command, it is one file.
	KindAgent Kind = "agent"
)

// Place says where a definition is, and what surrounds it.
type Place struct {
	Kind Kind
	// Path is the entry file as hosts see it, before symlinks are followed.
	Path string
	// PluginDir is the root of the plugin that ships it, or "".
	PluginDir string
	// ProjectDir is the folder that holds the host's folder (such as .claude), or "" for the repository root.
	ProjectDir string
	// Detached marks text that came without a folder, as on standard input. It has no files but itself.
	Detached bool
}

// Dir returns the folder of the entry file.
func (p Place) Dir() string { return snapshot.Parent(p.Path) }

// Skill is one definition, opened. It reads and parses on demand, and is not safe for concurrent use.
type Skill struct {
	Place
	// Document is the entry file. When Err is set it is empty, never nil.
	*Document
	// Err says why the entry file could not be read.
	Err      error
	Snapshot *snapshot.Snapshot
	// Entry is the entry file as one of the skill's files.
	Entry *Resource

	isDefinition func(real string) bool
	decodeEntry  func(path string, data []byte) (*source.File, error)
	files        *fileSet
	secrets      secret.Group
}

// Open reads a definition's entry file. isDefinition tells the entry files of other definitions, which answer
// for themselves; if it is nil, every SKILL.md is one.
func Open(snap *snapshot.Snapshot, place Place, isDefinition func(real string) bool) *Skill {
	return open(snap, place, isDefinition, source.Decode)
}

// Reopen is Open for an entry file whose credentials were noted when it was first read.
func Reopen(snap *snapshot.Snapshot, place Place, isDefinition func(real string) bool) *Skill {
	return open(snap, place, isDefinition, source.Skim)
}

func open(snap *snapshot.Snapshot, place Place, isDefinition func(real string) bool, decode func(string, []byte) (*source.File, error)) *Skill {
	if isDefinition == nil {
		isDefinition = func(real string) bool { return path.Base(real) == FileName }
	}
	s := &Skill{Place: place, Snapshot: snap, isDefinition: isDefinition, decodeEntry: decode}
	s.Entry = s.resource(snapshot.Node{Path: place.Path, Target: snap.Resolve(place.Path)})
	file, err := s.Entry.Text()
	if err != nil {
		file = source.New(place.Path, "")
	}
	if s.Document, s.Err = Parse(file), err; s.File != file {
		s.Entry.content = &content{file: s.File}
	}
	return s
}

// Field returns a top-level front-matter value, or nil.
func (d *Document) Field(key string) *yamltree.Node { return d.Front.Fields.Get(key) }

// Description returns the description as hosts read it, without white space around it.
func (d *Document) Description() string { return strings.TrimSpace(d.Field("description").Text()) }

// ModelInvocable reports whether a model may pick the definition by itself.
func (d *Document) ModelInvocable() bool {
	disabled, _ := d.Field("disable-model-invocation").Truth()
	return !disabled
}

// Name returns the name that people know the definition by.
func (s *Skill) Name() string { return s.NameFor(strings.TrimSpace(s.Field("name").Text())) }

// NameFor returns a command's file name, or else the declared name, or else that of a subagent's file or a skill's folder.
func (p Place) NameFor(declared string) string {
	switch {
	case p.Kind == KindCommand || p.Kind == KindAgent && declared == "":
		stem := strings.TrimSuffix(path.Base(p.Path), path.Ext(p.Path))
		return strings.TrimSuffix(strings.TrimSuffix(stem, ".prompt"), ".agent")
	case declared != "":
		return declared
	}
	return p.Folder()
}

// Folder returns the name of a skill's folder, or "" at the repository root, where it is unknown.
func (p Place) Folder() string {
	if p.Dir() == "." {
		return ""
	}
	return path.Base(p.Dir())
}

// Markdown returns the parsed body. It is empty when the entry file is unreadable or past a limit.
func (s *Skill) Markdown() *markdown.Document {
	doc, _ := s.Entry.Markdown() // Entry.Markdown tells why to those who report it.
	return doc
}

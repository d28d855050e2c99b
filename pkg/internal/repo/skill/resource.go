package skill

import (
	"path"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// Resource is one of a skill's files. It is read and parsed at most once.
type Resource struct {
	// Node has the file's path as the skill sees it, and where that leads.
	snapshot.Node
	// External says that the file lies outside the skill's folder, and belongs to it by a link or a call.
	External bool

	owner      *Skill
	file       *source.File
	fileErr    error
	doc        *markdown.Document
	docErr     error
	page       *prose.Page
	references []Reference
	scanned    bool
	bases      []base
}

func (s *Skill) resource(node snapshot.Node) *Resource { return &Resource{Node: node, owner: s} }

// Text returns the decoded file.
func (r *Resource) Text() (*source.File, error) {
	if r.file == nil && r.fileErr == nil {
		r.file, r.fileErr = r.owner.Snapshot.Text(r.Path)
	}
	return r.file, r.fileErr
}

// Markdown returns the file, less any front matter, parsed as Markdown. With an error the document is empty, never nil.
func (r *Resource) Markdown() (*markdown.Document, error) {
	if r.doc == nil {
		if file, err := r.Text(); err != nil {
			r.doc, r.docErr = &markdown.Document{File: source.New(r.Path, "")}, err
		} else if r == r.owner.Entry {
			r.doc, r.docErr = markdown.Parse(file, r.owner.Body)
		} else {
			r.doc, r.docErr = markdown.Parse(file, Split(file).Body)
		}
	}
	return r.doc, r.docErr
}

// Prose returns the sentences of [Resource.Markdown].
func (r *Resource) Prose() *prose.Page {
	if r.page == nil {
		doc, _ := r.Markdown() // With an error it is empty.
		r.page = prose.Read(doc)
	}
	return r.page
}

// Ext returns the file name's extension in lower case, with its dot.
func (r *Resource) Ext() string { return strings.ToLower(path.Ext(r.Path)) }

// IsSymlink reports whether the file itself, not a folder above it, is a symlink.
func (r *Resource) IsSymlink() bool {
	return r.Target.Path != r.Path && r.owner.Snapshot.Pointer(r.Path) != ""
}

// IsMarkdown reports whether the file is the entry file or is named as Markdown.
func (r *Resource) IsMarkdown() bool { return r == r.owner.Entry || IsMarkdownName(r.Path) }

// IsScript reports whether the file is named as a program, or has no extension and may be run.
func (r *Resource) IsScript() bool { return isScript(r.Target) || IsScriptName(r.Path) }

// IsMarkdownName reports whether a path has a Markdown extension.
func IsMarkdownName(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".md", ".markdown", ".mdx":
		return true
	}
	return false
}

// IsScriptName reports whether a path has the extension of a program that is run from its source.
func IsScriptName(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".sh", ".bash", ".zsh", ".py", ".js", ".mjs", ".cjs", ".ts", ".mts", ".ps1", ".psm1", ".rb", ".pl", ".php", ".bat", ".cmd", ".sql":
		return true
	}
	return false
}

func isScript(target snapshot.Target) bool {
	if target.Kind != snapshot.File {
		return false
	}
	if path.Ext(target.Path) == "" {
		folder := path.Base(path.Dir(target.Path))
		return target.Entry.Mode == snapshot.Executable || folder == "scripts" || folder == "bin"
	}
	return IsScriptName(target.Path)
}

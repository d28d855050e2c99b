package skill

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// Resource is one of a skill's files.
type Resource struct {
	// Node has the file's path as the skill sees it, and where that leads.
	snapshot.Node
	// External says that the file lies outside the skill's folder, and belongs to it by being followed, run or read.
	External bool

	owner       *Skill
	content     *content
	references  []Reference
	scanned     bool
	isGrouped   bool
	bases       []base
	invocations []Invocation
}

func (s *Skill) resource(node snapshot.Node) *Resource { return &Resource{Node: node, owner: s} }

// Skill returns the skill whose file it is.
func (r *Resource) Skill() *Skill { return r.owner }

// Ext returns the file name's extension in lower case, with its dot.
func (r *Resource) Ext() string { return strings.ToLower(path.Ext(r.Path)) }

// IsSymlink reports whether the file itself, not a folder above it, is a symlink.
func (r *Resource) IsSymlink() bool {
	return r.Target.Path != r.Path && r.owner.Snapshot.Pointer(r.Path) != ""
}

// IsMarkdown reports whether the file is the entry file or is named as Markdown.
func (r *Resource) IsMarkdown() bool { return r == r.owner.Entry || IsMarkdownName(r.Path) }

// IsHTML reports whether the file is named as a web page.
func (r *Resource) IsHTML() bool { return r.Ext() == ".html" || r.Ext() == ".htm" }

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

// isPageName reports whether a path has the extension of Markdown, of other text for reading, or of a template.
func isPageName(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".txt", ".text", ".rst", ".adoc", ".org", ".mdc", ".prompt", ".tmpl", ".tpl", ".template", ".j2", ".jinja", ".hbs", ".mustache",
		".liquid", ".njk", ".qmd", ".rmd", ".mdoc", ".asciidoc":
		return true
	}
	return IsMarkdownName(name)
}

// IsScriptName reports whether a path has the extension of a program that is run from its source.
func IsScriptName(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".sh", ".bash", ".zsh", ".py", ".js", ".mjs", ".cjs", ".ts", ".mts", ".cts", ".ps1", ".psm1", ".rb", ".pl", ".php", ".bat", ".cmd", ".sql":
		return true
	}
	return false
}

// isOtherProgram reports whether the file is named as a program that skills run less often than they show it.
func (r *Resource) isOtherProgram() bool {
	return IsForeignName(r.Path) || slices.Contains([]string{".tsx", ".jsx", ".fish", ".ksh", ".command"}, r.Ext())
}

// IsForeignName reports whether a path has the extension of a compiled program, or of one in a language whose calls are hardly understood.
func IsForeignName(name string) bool {
	return IsCompiledName(name) || endsInOneOf(name, ".rs .r .lua .swift .java .kts .groovy .jl .exs .applescript .vbs .nu .tcl .cs .fsx .dart ")
}

// IsCompiledName reports whether a path has the extension of a compiled program.
func IsCompiledName(name string) bool {
	return endsInOneOf(name, ".exe .jar .wasm .pyc .bin .appimage .dll .scpt ")
}

// IsGraphQLName reports whether a path has the extension of a GraphQL document.
func IsGraphQLName(name string) bool { return endsInOneOf(name, ".graphql .gql ") }

// endsInOneOf reports whether a path has one of some extensions, each of which is followed by a space.
func endsInOneOf(name, endings string) bool {
	return path.Ext(name) != "" && strings.Contains(endings, strings.ToLower(path.Ext(name))+" ")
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

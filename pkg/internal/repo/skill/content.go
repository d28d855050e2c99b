package skill

import (
	"cmp"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/once"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/runbook"
)

// content is all that follows from a file's bytes alone. Skills that share a file share its content, so each part is
// worked out once in a run. It is safe for concurrent use.
type content struct {
	read, parse     sync.Once
	file            *source.File
	page            *prose.Page
	fileErr, docErr error

	results once.Map
}

// contentKey names a shared file. The extension that a skill knows it by decides how it is read.
type contentKey struct{ path, ext string }

func (r *Resource) contents() *content {
	if r.content != nil {
		return r.content
	}
	s := r.owner
	if r != s.Entry && r.Target.Kind == snapshot.File && (r.External || !snapshot.Within(r.Target.Path, snapshot.Parent(s.Entry.Target.Path))) {
		r.content = once.Get(s.Snapshot.Memo(), contentKey{r.Target.Path, r.Ext()}, func() *content { return &content{} })
	} else {
		r.content = &content{}
	}
	return r.content
}

// Once returns what compute gives for a file and a key, which should be of a type of the caller's own. It is computed
// once in a run, however many skills share the file, so it may depend only on the file's text and must not be changed.
func Once[K comparable, T any](r *Resource, key K, compute func() T) T {
	return once.Get(&r.contents().results, key, compute)
}

// ErrBinary is a file that has no text to read, such as an image or a compiled program.
var ErrBinary = message.Fixed("it is a binary file", "它是二进制文件").Err()

// Text returns the decoded file. Only the entry file must be UTF-8, as hosts insist.
func (r *Resource) Text() (*source.File, error) {
	c := r.contents()
	c.read.Do(func() {
		if c.file == nil {
			c.file, c.fileErr = r.owner.Snapshot.TextWith(r.Path, r.decode)
		}
	})
	if !r.isGrouped && c.fileErr == nil {
		r.isGrouped = true
		r.owner.secrets.Add(c.file.Path, c.file.Text)
	}
	return c.file, c.fileErr
}

func (r *Resource) decode(path string, data []byte) (*source.File, error) {
	if r == r.owner.Entry {
		file, err := r.owner.decodeEntry(path, data)
		if err != nil {
			return nil, err
		}
		return withPlainSpaces(file), nil
	}
	file, err := source.Decode(path, data)
	switch {
	case err == nil:
	case source.IsBinary(data) && !isPageName(r.Path) && !IsScriptName(r.Path):
		return nil, ErrBinary
	default:
		file, err = source.Convert(path, data)
	}
	if err == nil && (isPageName(r.Path) || r.IsHTML()) {
		file = withPlainSpaces(file)
	}
	return file, err
}

// withPlainSpaces reads the odd spaces of a page's body as an agent does. In front matter they are a fault to report.
func withPlainSpaces(file *source.File) *source.File {
	if source.PlainSpaces(file.Text, nil) == file.Text {
		return file
	}
	return file.WithPlainSpaces(Split(file).Body.Start)
}

// text returns the file's text, or "" when it cannot be read.
func (r *Resource) text() string {
	if file, err := r.Text(); err == nil {
		return file.Text
	}
	return ""
}

type peekKey string

// peek returns the text of a manifest anywhere in the repository, or "" when it cannot be read.
func (s *Skill) peek(name string) string {
	if s.Snapshot.Resolve(name).Kind != snapshot.File {
		return ""
	}
	return once.Get(s.Snapshot.Memo(), peekKey(name), func() string {
		file, _ := s.Snapshot.TextWith(name, source.Skim)
		return cmp.Or(file, &source.File{}).Text
	})
}

// Markdown returns the file, less any front matter, parsed as Markdown. With an error the document is empty, never nil.
func (r *Resource) Markdown() (*markdown.Document, error) {
	page := r.Prose()
	return page.Doc, r.content.docErr
}

// Prose returns the sentences of [Resource.Markdown].
func (r *Resource) Prose() *prose.Page {
	c := r.contents()
	c.parse.Do(func() {
		var doc *markdown.Document
		switch file, err := r.Text(); {
		case err != nil:
			doc, c.docErr = &markdown.Document{File: source.New(r.Path, "")}, err
		case r == r.owner.Entry:
			doc, c.docErr = markdown.Parse(file, r.owner.Body)
		case r.IsNotebook():
			doc, c.docErr = markdown.Parse(r.Cells().Markdown, file.All())
		case r.holdsStrings():
			doc, c.docErr = markdown.Parse(runbook.Strings(file), file.All())
		case r.isTable():
			doc, c.docErr = markdown.Parse(runbook.Table(file), file.All())
		case r.isYAML():
			doc, c.docErr = markdown.Parse(runbook.YAML(file), file.All())
		case r.IsHTML():
			doc = markdown.AsHTML(file, file.All())
		default:
			doc, c.docErr = markdown.Parse(file, Split(file).Body)
		}
		c.page = prose.Read(doc)
	})
	return c.page
}

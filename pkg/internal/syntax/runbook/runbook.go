// Package runbook makes views of JSON, TOML, YAML, CSV and notebooks in which their steps stand as they would in a
// page or a script, at the offsets where they are saved.
package runbook

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// dataToken is a string, a bare key or a comment of JSON or TOML.
var dataToken = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)"""(.*?)"""|'''(.*?)'''|"((?:[^"\\\n]|\\.)*)"|'([^'\n]*)'|([\w-]+) *=|(?:#|//)[^\n]*`)
})

// Strings returns a view of JSON or TOML in which each key introduces its strings, and an array is a list.
func Strings(file *source.File) *source.File {
	text, view := file.Text, bytes.Repeat([]byte("\n"), len(file.Text))
	for _, found := range dataToken().FindAllStringSubmatchIndex(text, -1) {
		for i := 2; i < len(found); i += 2 {
			start, end := found[i], found[i+1]
			if start < 0 {
				continue
			}
			value := text[start:end]
			_ = json.Unmarshal([]byte(text[found[0]:found[1]]), &value) // Any other string is taken as it is written.
			copy(view[start:end], value)
			switch {
			case text[found[1]-1] == '=' || strings.HasPrefix(text[found[1]:], ":"):
				view[end] = ':'
			case source.HasSuffix(strings.TrimSpace(text[:found[0]]), "[", ","):
				copy(view[start-len("- "):], "- ")
			}
		}
	}
	joinWords(text, view)
	return file.View(source.PlainSpaces(string(view), nil))
}

// Cells are the parts of a notebook, each as a view that is blank but for that part.
type Cells struct{ Markdown, Python, Shell *source.File }

// Notebook returns the cells of a Jupyter notebook. An invalid one has none, and does not run either.
func Notebook(file *source.File) Cells {
	blank := func() []byte { return bytes.Repeat([]byte("\n"), len(file.Text)) }
	markdown, python, shell := blank(), blank(), blank()
	if root, _ := yamltree.ParseJSON(file); root.Get("cells") != nil {
		for _, cell := range root.Get("cells").Items {
			if cell.Get("cell_type").Text() == "code" {
				layOut(cell.Get("source"), python, shell)
			} else {
				layOut(cell.Get("source"), markdown, nil)
			}
		}
	}
	return Cells{file.View(source.PlainSpaces(string(markdown), nil)), file.View(string(python)), file.View(string(shell))}
}

// layOut copies the lines of a cell to a view, at the offsets where they are saved. Those for a shell go to its view, if there is one.
func layOut(cell *yamltree.Node, view, shell []byte) {
	if cell == nil {
		return
	}
	to, end, continued := view, 0, false
	for _, part := range append([]*yamltree.Node{cell}, cell.Items...) {
		at := part.Span.Start + 1
		for line := range strings.Lines(part.Value) {
			if end > 0 { // What lies between two lines makes no blank line.
				copy(to[end:at], strings.Repeat(" ", at-end))
			}
			if !continued {
				to[at-1], to = '\n', view
			}
			text := strings.TrimSuffix(line, "\n")
			switch code := strings.TrimLeft(text, " "); {
			case shell == nil:
			case source.HasPrefix(code, "%%bash", "%%sh"):
				view, text = shell, ""
			case strings.HasPrefix(code, "!"):
				to, text = shell, strings.Replace(text, "!", " ", 1)
			}
			text, continued = strings.CutSuffix(text, `\`)
			end = at + copy(to[at:part.Span.End], text)
			at = min(at+len(line), part.Span.End)
		}
	}
}

// cell is one of a table of values, less its quotes and the comma or tab that ends it.
var cell = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"((?:[^"]|"")*)"|([^,\t\n]+)`) })

// Table returns a view of CSV or TSV in which each cell is a line.
func Table(file *source.File) *source.File {
	view := bytes.Repeat([]byte("\n"), len(file.Text))
	for _, found := range cell().FindAllStringSubmatchIndex(file.Text, -1) {
		start, end := max(found[2], found[4]), max(found[3], found[5])
		copy(view[start:], strings.ReplaceAll(file.Text[start:end], `""`, `"`))
	}
	return file.View(source.PlainSpaces(string(view), nil))
}

// Package source holds decoded text files, spans of them, and the lines and columns that spans stand for.
package source

import (
	"iter"
	"sort"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
)

// Span is a half-open range of bytes in [File.Text].
type Span struct{ Start, End int }

// Len returns the number of bytes.
func (s Span) Len() int { return s.End - s.Start }

// Contains reports whether the offset lies in the span.
func (s Span) Contains(offset int) bool { return s.Start <= offset && offset < s.End }

// Sub returns the part of s from start to end, both counted from the start of s.
func (s Span) Sub(start, end int) Span { return Span{s.Start + start, s.Start + end} }

// Position is a line and a column, both from 1. Columns count code points.
type Position struct{ Line, Column int }

// File is a text file as every parser sees it: no byte order mark, and "\n" at the end of each line.
// It is safe for concurrent use.
type File struct {
	Path string
	Text string
	// BOM says that the saved file starts with a UTF-8 byte order mark.
	BOM bool
	// Newline is how the saved file's first line ends: "\n", "\r\n" or "\r".
	Newline string
	// Converted says that the saved file is not UTF-8. Raw is then not what is saved, and no fix may edit the file.
	Converted bool

	raw string
	// credentials are known once the text has been searched.
	credentials []secret.Match
	searched    bool
	// saved is the file that this one is a view of, or nil.
	saved  *File
	once   sync.Once
	starts []int32
}

const bom = "\uFEFF"

// New returns the file that valid UTF-8 text stands for.
func New(path, raw string) *File {
	f := &File{Path: path, Newline: "\n", raw: raw}
	f.Text, f.BOM = strings.CutPrefix(raw, bom)
	if strings.IndexByte(f.Text, '\r') < 0 {
		return f
	}
	first := strings.IndexByte(f.Text, '\n')
	if first < 0 {
		f.Text, f.Newline = strings.ReplaceAll(f.Text, "\r", "\n"), "\r"
		return f
	}
	if first > 0 && f.Text[first-1] == '\r' {
		f.Newline = "\r\n"
	}
	f.Text = strings.ReplaceAll(f.Text, "\r\n", "\n")
	return f
}

// View returns the file with another text of the same length, such as one whose escapes are written out.
// Lines and columns stay those of the saved file.
func (f *File) View(text string) *File {
	secret.Remember(text)
	return &File{Path: f.Path, Text: text, BOM: f.BOM, Newline: f.Newline, Converted: true, raw: f.raw, saved: f}
}

// PlainSpaces returns a text with as many ASCII spaces for each other space separator as that has bytes, which keeps
// every offset. Text that is pasted from a web page or typed in Chinese has them. Those for which keep is true stay.
func PlainSpaces(text string, keep func(offset int) bool) string {
	var plain []byte
	leads := NewCursor(text, "\xC2\xE1\xE2\xE3")
	for at := leads.Next(0); at < len(text); at = leads.Next(at + 1) {
		if r, size := utf8.DecodeRuneInString(text[at:]); unicode.Is(unicode.Zs, r) && (keep == nil || !keep(at)) {
			if plain == nil {
				plain = []byte(text)
			}
			copy(plain[at:at+size], "   ")
		}
	}
	if plain == nil {
		return text
	}
	return string(plain)
}

// WithPlainSpaces returns a page with [PlainSpaces] from an offset on, but for those in a link's destination and those
// that would indent a line into a block of code. Lines and columns stay those of the saved file, so a fix may still edit it.
func (f *File) WithPlainSpaces(from int) *File {
	const near = 256
	text := PlainSpaces(f.Text, func(at int) bool {
		lead := f.Text[max(at-near, 0):at]
		lead = lead[strings.LastIndexByte(lead, '\n')+1:]
		link := strings.LastIndex(lead, "](")
		return at < from || link >= 0 && !strings.ContainsAny(lead[link:], ") ") || lead != "" && strings.TrimSpace(lead) == ""
	})
	if text == f.Text {
		return f
	}
	plain := f.View(text)
	plain.Converted = f.Converted
	return plain
}

// Raw returns the file as it is saved.
func (f *File) Raw() string { return f.raw }

// RawOffset turns an offset in Text into one in Raw. The offset of a line break falls before its "\r".
func (f *File) RawOffset(offset int) int {
	at := 0
	if f.BOM {
		at = len(bom)
	}
	if len(f.raw)-at == len(f.Text) {
		return at + offset
	}
	for range offset {
		if strings.HasPrefix(f.raw[at:], "\r\n") {
			at++
		}
		at++
	}
	return at
}

// All returns the span of the whole text.
func (f *File) All() Span { return Span{0, len(f.Text)} }

// Slice returns the text of a span.
func (f *File) Slice(s Span) string { return f.Text[s.Start:s.End] }

// Trim returns the span without white space at either end.
func (f *File) Trim(s Span) Span {
	text := strings.TrimLeftFunc(f.Slice(s), unicode.IsSpace)
	start := s.End - len(text)
	return Span{start, start + len(strings.TrimRightFunc(text, unicode.IsSpace))}
}

func (f *File) lineStarts() []int32 {
	if f.saved != nil {
		return f.saved.lineStarts()
	}
	f.once.Do(func() {
		f.starts = make([]int32, 1, strings.Count(f.Text, "\n")+1)
		for at := range Occurrences(f.Text, "\n") {
			f.starts = append(f.starts, int32(at+1)) //nolint:gosec // Files are far smaller than 2 GiB.
		}
	})
	return f.starts
}

// Position returns the line and column of an offset.
func (f *File) Position(offset int) Position {
	if f.saved != nil {
		return f.saved.Position(offset)
	}
	const near = 32 << 10 // Up to here, counting is quicker than making the table.
	if offset <= near {
		before := f.Text[:offset]
		return Position{strings.Count(before, "\n") + 1, utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1}
	}
	starts := f.lineStarts()
	line := sort.Search(len(starts), func(i int) bool { return int(starts[i]) > offset })
	return Position{line, utf8.RuneCountInString(f.Text[starts[line-1]:offset]) + 1}
}

// Offset returns the offset of a position, held within its line.
func (f *File) Offset(p Position) int {
	line := f.Line(p.Line)
	column := 1
	for i := range f.Slice(line) {
		if column >= p.Column {
			return line.Start + i
		}
		column++
	}
	return line.End
}

// Line returns a line by its number, without the line break. Numbers outside the file give its first or last line.
func (f *File) Line(number int) Span {
	starts := f.lineStarts()
	return f.LineAt(int(starts[min(max(number, 1), len(starts))-1]))
}

// LineAt returns the line that holds an offset, without the line break.
func (f *File) LineAt(offset int) Span {
	end := len(f.Text)
	if next := strings.IndexByte(f.Text[offset:], '\n'); next >= 0 {
		end = offset + next
	}
	return Span{strings.LastIndexByte(f.Text[:offset], '\n') + 1, end}
}

// Lines yields each line within a span and its text, without the line break.
func (f *File) Lines(within Span) iter.Seq2[Span, string] {
	return func(yield func(Span, string) bool) {
		for at := within.Start; at < within.End; {
			end := within.End
			if next := strings.IndexByte(f.Text[at:end], '\n'); next >= 0 {
				end = at + next
			}
			if !yield(Span{at, end}, f.Text[at:end]) {
				return
			}
			at = end + 1
		}
	}
}

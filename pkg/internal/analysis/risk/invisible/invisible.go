// Package invisible finds text that is hidden in Unicode characters which have no glyph.
package invisible

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Run is the hidden characters of one line.
type Run struct {
	Span  source.Span
	Count int
	// Spells is the text that tag characters stand for.
	Spells string
	// Reorders says that it is a direction control.
	Reorders bool
}

const (
	tagBase   = 0xE0000
	cancelTag = 0xE007F
	blackFlag = 0x1F3F4
	// longRun is how many zero-width characters in a row can encode a letter. No script or emoji needs that many.
	longRun = 8
)

// Find returns the lines with hidden text, in order.
func Find(text string) []Run {
	var runs []Run
	seen := map[int]bool{}
	// Every character of interest starts with one of these bytes, which a fast search skips to.
	for _, lead := range []byte{0xE2, 0xEF, 0xF3} {
		for at := 0; ; {
			next := strings.IndexByte(text[at:], lead)
			if next < 0 {
				break
			}
			if at = pastVisible(text, at+next, lead); at == len(text) || text[at] != lead {
				continue
			}
			line := (&source.File{Text: text}).LineAt(at)
			if at = line.End; seen[line.Start] {
				continue
			}
			if run, ok := inLine(text[line.Start:line.End]); ok {
				run.Span = line.Sub(run.Span.Start, run.Span.End)
				runs, seen[line.Start] = append(runs, run), true
			}
		}
	}
	slices.SortFunc(runs, func(a, b Run) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	return runs
}

// pastVisible passes a run of visible characters that start with one byte, such as the line of a diagram.
func pastVisible(text string, at int, lead byte) int {
	for at < len(text) && text[at] == lead {
		r, size := utf8.DecodeRuneInString(text[at:])
		if isTag(r) || isBlank(r) || isControl(r) {
			break
		}
		at += size
	}
	return at
}

func isTag(r rune) bool { return r >= tagBase && r <= cancelTag }

func isBlank(r rune) bool {
	return r >= 0x200B && r <= 0x200F || r >= 0x2060 && r <= 0x2064 || r == 0xFEFF || r >= 0xFE00 && r <= 0xFE0F || r >= 0xE0100 && r <= 0xE01EF
}

// isControl tells the controls that can reverse Latin text. The left-to-right ones, which copying from a
// dialog or a phone often leaves behind, cannot.
func isControl(r rune) bool { return r == 0x202E || r == 0x202B || r == 0x2067 }

func isRightToLeft(r rune) bool {
	return unicode.IsLetter(r) && unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko)
}

func inLine(line string) (Run, bool) {
	var tags, blanks, longest Run
	var spelled strings.Builder
	control, skipTo := -1, 0
	extend := func(run *Run, at int, r rune) {
		if run.Count++; run.Count == 1 {
			run.Span.Start = at
		}
		run.Span.End = at + utf8.RuneLen(r)
	}
	for at, r := range line {
		switch {
		case at < skipTo:
		case r == blackFlag:
			skipTo = at + flagLength(line[at:])
		case isTag(r):
			if extend(&tags, at, r); r-tagBase >= ' ' && r != cancelTag {
				spelled.WriteRune(r - tagBase)
			}
		case isBlank(r):
			if extend(&blanks, at, r); blanks.Count > longest.Count {
				longest = blanks
			}
			continue
		case isControl(r) && control < 0:
			control = at
		}
		blanks = Run{}
	}
	switch tags.Spells = spelled.String(); {
	case tags.Count > 0:
		return tags, true
	case longest.Count >= longRun && varied(line[longest.Span.Start:longest.Span.End]):
		return longest, true
	case control >= 0 && !strings.ContainsFunc(line, isRightToLeft):
		return Run{Span: source.Span{Start: control, End: control + len("\u202E")}, Count: 1, Reorders: true}, true
	}
	return Run{}, false
}

// varied reports whether a run has two different characters. One that is only repeated encodes nothing.
func varied(run string) bool {
	first, _ := utf8.DecodeRuneInString(run)
	return strings.Trim(run, string(first)) != ""
}

// flagLength returns the length of the flag of a region, such as Scotland's, that a text starts with, or 0.
func flagLength(text string) int {
	const width, longestCode = 4, 6
	for i, r := range text[width:] {
		letter := r - tagBase
		if r == cancelTag {
			return i + 2*width
		}
		if i >= longestCode*width || (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9') {
			break
		}
	}
	return 0
}

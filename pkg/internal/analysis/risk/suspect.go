package risk

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// outline is what can be told of shell text without parsing it.
type outline struct {
	// suspects are the lines of the statements that may be risky.
	suspects   []source.Span
	comments   []source.Span
	statements int
	// longest is the most lines that a statement has.
	longest int
}

// skim outlines some lines. A here-document is part of its statement.
func skim(text string, lines []source.Span, suspect func(source.Span) bool) outline {
	var seen outline
	var open nest
	start := 0
	for i, line := range lines {
		written := text[line.Start:line.End]
		if comment := open.read(written); comment < len(written) {
			seen.comments = append(seen.comments, line.Sub(comment, len(written)))
			written = written[:comment]
		}
		code := strings.TrimSpace(written)
		if code == "" && start == i {
			start++
		}
		if start > i || open.goesOn(code) && i < len(lines)-1 {
			continue
		}
		seen.longest = max(seen.longest, i+1-start)
		if seen.statements++; suspect(source.Span{Start: lines[start].Start, End: line.Start + len(written)}) {
			seen.suspects = append(seen.suspects, lines[start:i+1]...)
		}
		start = i + 1
	}
	return seen
}

// suspect reports whether some code of the page may be risky. Its keywords mostly settle that without another search.
func (p *page) suspect(code source.Span) bool {
	first, _ := slices.BinarySearchFunc(p.hits, code.Start, func(h hit, at int) int { return h.at - at })
	var tags uint8
	for i := first; i < len(p.hits) && p.hits[i].at < code.End; i++ {
		tags |= p.hits[i].tags
	}
	return tags&tagSuspect != 0 || tags&tagCommand != 0 && p.hints().In(p.file.Slice(code))
}

// hinted returns a test of whether some code of a text may be risky.
func (k *knowledge) hinted(text string) func(source.Span) bool {
	return func(code source.Span) bool { return k.hints().In(text[code.Start:code.End]) }
}

// nest is what shell text has left open.
type nest struct {
	quote    byte
	brackets int
	// document is the word that ends the open here-document.
	document string
}

// read takes in a line, and returns where its comment starts, or its length.
func (n *nest) read(line string) int {
	if n.document != "" {
		if strings.TrimSpace(line) == n.document {
			n.document = ""
		}
		return len(line)
	}
	for i := 0; i < len(line); i++ {
		switch b := line[i]; {
		case b > '<' && b != '\\': // Letters, mostly.
		case b == '\\' && n.quote != '\'':
			i++
		case n.quote != 0:
			if b == n.quote {
				n.quote = 0
			}
		case b == '"' || b == '\'':
			n.quote = b
		case b == '#' && (i == 0 || line[i-1] == ' ' || line[i-1] == '\t'):
			return i
		case b == '<' && strings.HasPrefix(line[i:], "<<"):
			i++
			if word := strings.TrimLeft(line[i+1:], `-"' `); !strings.HasPrefix(word, "<") {
				n.document = word[:len(word)-len(strings.TrimLeftFunc(word, isNameRune))]
			}
		case b == '(':
			n.brackets++
		case b == ')':
			n.brackets = max(n.brackets-1, 0)
		}
	}
	return len(line)
}

// goesOn reports whether a statement goes on after a line that has been read.
func (n *nest) goesOn(line string) bool {
	return n.document != "" || n.quote != 0 || n.brackets > 0 || line == "" || strings.IndexByte("\\|`^", line[len(line)-1]) >= 0
}

func size(lines []source.Span) int {
	total := 0
	for _, line := range lines {
		total += line.Len() + 1
	}
	return total
}

func isNameRune(r rune) bool {
	return r == '_' || r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r))
}

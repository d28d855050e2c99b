package skill

import (
	"path"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

const maxPathLength = 512

var pathByte = func() (table [256]bool) {
	for _, b := range []byte("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./${}@%~+") {
		table[b] = true
	}
	return table
}()

// pathWord is a word that may be a path. link says that it is a link's destination.
type pathWord struct {
	span source.Span
	link bool
}

// scanPaths returns each link destination, and each other word that has a slash or names a script or Markdown file.
func scanPaths(text string) (words []pathWord) {
	signs := source.NewCursor(text, "]/.")
	for at := signs.Next(0); at < len(text); at = signs.Next(at + 1) {
		switch b := text[at]; {
		case b == ']':
			if span, ok := destination(text, at); ok {
				words = append(words, pathWord{span, true})
				at = span.End - 1
			}
		case b == '/' || b == '.' && opensExtension(text[at:]):
			span := wordAround(text, at)
			at = max(at, span.End-1)
			if span, ok := asPath(text, span); ok {
				words = append(words, pathWord{span, false})
				if !strings.Contains(text[span.Start:span.End], " ") { // After a space, another path may start.
					at = max(at, span.End-1)
				}
			}
		}
	}
	return words
}

// opensExtension reports whether a text opens with the extension of a script or of Markdown.
func opensExtension(text string) bool {
	const longest = len(".markdown")
	end := 1
	for end < min(len(text), longest+1) && source.IsAlphanumeric(text[end]) {
		end++
	}
	return end > 2 && (end <= len(".bash") && IsScriptName(text[:end]) || text[1]|0x20 == 'm' && IsMarkdownName(text[:end]))
}

// destination returns the target of an inline link or a link definition whose label ends at the offset.
func destination(text string, bracket int) (source.Span, bool) {
	rest := text[bracket:min(bracket+maxPathLength, len(text))]
	if !strings.HasPrefix(rest, "](") && !strings.HasPrefix(rest, "]: ") {
		return source.Span{}, false
	}
	target, stops := strings.TrimLeft(rest[2:], " "), " \n)"
	if inner, ok := strings.CutPrefix(target, "<"); ok {
		target, stops = inner, ">\n"
	}
	start := bracket + len(rest) - len(target)
	if end := strings.IndexAny(target, stops); end >= 0 {
		if strings.Contains(target[:end], "(") && target[end] == ')' { // One pair of brackets within the name.
			end += 1 + max(strings.IndexAny(target[end+1:], stops), 0)
		}
		target = target[:end]
	}
	return source.Span{Start: start, End: start + len(target)}, target != ""
}

func wordAround(text string, at int) source.Span {
	span := source.Span{Start: at, End: at}
	for span.Start > 0 && pathByte[text[span.Start-1]] {
		span.Start--
	}
	for span.End < len(text) && pathByte[text[span.End]] {
		span.End++
	}
	return span
}

// asPath trims a word to the path in it. Within quotes or backticks a path may hold spaces and any letters.
func asPath(text string, span source.Span) (source.Span, bool) {
	if span.Len() > maxPathLength || span.Start > 0 && text[span.Start-1] == ':' && text[span.Start] == '/' {
		return span, false
	}
	if text[span.Start] == '/' && span.Start > 0 && text[span.Start-1] == '<' { // A closing tag.
		return span, false
	}
	span = widen(text, span)
	if open := placeholderBefore(text, span.Start); open >= 0 {
		span.Start = open // <skill folder>/path
	} else if text[span.Start] == '/' && span.Start > 0 && (text[span.Start-1] == ')' || text[span.Start-1] == '"') {
		if variable := wordAround(text, max(span.Start-2, 0)); text[variable.Start] == '$' && variable.End == span.Start-1 {
			span.Start = variable.Start // "$VARIABLE"/path
		} else if text[span.Start-1] == ')' {
			span.Start++ // $(dirname "$0")/path
		}
	}
	for span.Len() > 1 && text[span.End-1] == '.' && text[span.End-2] != '.' && text[span.End-2] != '/' {
		span.End--
	}
	word := text[span.Start:span.End]
	if strings.TrimLeft(word, "./") == "" {
		return span, false
	}
	return span, strings.Contains(word, "/") || IsScriptName(word) || IsMarkdownName(word)
}

// placeholderBefore returns where a placeholder for the skill's or plugin's folder opens, if one ends at a slash. Else it returns -1.
func placeholderBefore(text string, slash int) int {
	const longest = 48
	if text[slash] != '/' || slash == 0 || text[slash-1] != '>' {
		return -1
	}
	from := max(slash-longest, 0)
	if open := strings.LastIndexAny(text[from:slash], "<\n/"); open >= 0 && text[from+open] == '<' && standsForFolder(text[from+open:slash]) {
		return from + open
	}
	return -1
}

// widen extends a word that stops short at a space or a letter outside ASCII, backwards over any letters, and forwards
// when that gives the name of a script or Markdown file.
func widen(text string, span source.Span) source.Span {
	start := span.Start
	for start > 0 && span.Start-start < maxPathLength/4 {
		r, size := utf8.DecodeLastRuneInString(text[:start])
		if !inName(r) {
			break
		}
		start -= size
	}
	span.Start = start
	if span.End == len(text) || path.Ext(text[span.Start:span.End]) != "" {
		return span
	}
	rest := text[span.End:min(span.End+maxPathLength/4, len(text))]
	ends := func(r rune) bool { return !inName(r) }
	if span.Start > 0 && strings.IndexByte(quotes, text[span.Start-1]) >= 0 && (rest[0] == ' ' || rest[0] >= utf8.RuneSelf) {
		quote := rune(text[span.Start-1])
		ends = func(r rune) bool { return r == quote || r == '\n' }
	} else if rest[0] < utf8.RuneSelf {
		return span
	}
	if end := strings.IndexFunc(rest, ends); end >= 0 {
		rest = rest[:end]
	}
	rest = strings.TrimRight(rest, ".")
	if (IsScriptName(rest) || IsMarkdownName(rest)) && !strings.Contains(rest, " -") && !strings.Contains(rest, " .") {
		span.End += len(rest)
	}
	return span
}

const quotes = "`\"'"

func inName(r rune) bool {
	if r < utf8.RuneSelf {
		return pathByte[r]
	}
	return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r)
}

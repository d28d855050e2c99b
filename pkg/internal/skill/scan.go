package skill

import (
	"path"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/source"
)

const maxPathLength = 512

var pathByte = func() (table [256]bool) {
	for _, b := range []byte("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./${}@%~+") {
		table[b] = true
	}
	return table
}()

// scanPaths reports each link destination, and each other word that has a slash or names a script or Markdown file.
func scanPaths(text string, report func(span source.Span, link bool)) {
	for at := 0; at < len(text); at++ {
		switch b := text[at]; {
		case b == ']':
			if span, ok := destination(text, at); ok {
				report(span, true)
				at = span.End - 1
			}
		case b == '/' || b == '.' && at+1 < len(text) && text[at+1] > ' ':
			span := wordAround(text, at)
			at = max(at, span.End-1)
			if span, ok := asPath(text, span); ok {
				report(span, false)
			}
		}
	}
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
	span = widen(text, span)
	if text[span.Start] == '/' && span.Start > 0 && (text[span.Start-1] == ')' || text[span.Start-1] == '"') {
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
	if strings.Trim(word, "./") == "" {
		return span, false
	}
	return span, strings.Contains(word, "/") || IsScriptName(word) || IsMarkdownName(word)
}

// widen extends a word that stops short at a space or a letter outside ASCII, when what follows completes a file name.
func widen(text string, span source.Span) source.Span {
	if span.End == len(text) || path.Ext(text[span.Start:span.End]) != "" {
		return span
	}
	rest, stops := text[span.End:min(span.End+maxPathLength/4, len(text))], "`\"' \n)"
	if rest[0] == ' ' && span.Start > 0 && strings.IndexByte("`\"'", text[span.Start-1]) >= 0 {
		stops = text[span.Start-1:span.Start] + "\n"
	} else if rest[0] < 0x80 {
		return span
	}
	if end := strings.IndexAny(rest, stops); end >= 0 {
		rest = rest[:end]
	}
	if (IsScriptName(rest) || IsMarkdownName(rest)) && !strings.Contains(rest, " -") && !strings.Contains(rest, " .") {
		span.End += len(rest)
	}
	return span
}

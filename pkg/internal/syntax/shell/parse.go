package shell

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// maxDepth bounds commands within commands. What lies deeper is read as if it stood alone.
const maxDepth = 8

// Parse reads a span of a text. The spans that it returns count from the start of the whole text.
func Parse(text string, within source.Span, dialect Dialect) *Script {
	return ParseLines(text, []source.Span{within}, dialect)
}

// ParseLines reads lines that do not follow each other directly, as those of a code block in a list or quotation.
func ParseLines(text string, lines []source.Span, dialect Dialect) *Script {
	joined, starts := join(text, lines)
	joined = source.PlainSpaces(joined, nil)
	r := &reader{text: joined, masked: mask(joined), script: &Script{}}
	r.script.Exact = r.read(source.Span{End: len(joined)}, dialect, nesting{})
	r.script.sort()
	place := func(offset int) int {
		line := 0
		if starts != nil {
			line = sort.SearchInts(starts, offset+1) - 1
			offset -= starts[line]
		}
		return lines[line].Start + offset
	}
	r.script.eachSpan(func(span *source.Span) { span.Start, span.End = place(span.Start), place(span.End) })
	return r.script
}

func (s *Script) sort() {
	slices.SortStableFunc(s.Commands, func(a, b *Command) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
}

// join returns the lines as one text, and where each starts in it unless they follow each other directly.
func join(text string, lines []source.Span) (string, []int) {
	if len(lines) == 0 {
		return "", nil
	}
	size := 0
	for _, line := range lines {
		size += line.Len() + 1
	}
	if first, last := lines[0].Start, lines[len(lines)-1].End; size-1 == last-first {
		return text[first:last], nil
	}
	var joined strings.Builder
	joined.Grow(size)
	starts := make([]int, len(lines))
	for i, line := range lines {
		starts[i] = joined.Len()
		joined.WriteString(text[line.Start:line.End])
		joined.WriteByte('\n')
	}
	return joined.String()[:size-1], starts
}

func (s *Script) eachSpan(visit func(*source.Span)) {
	for _, c := range s.Commands {
		visit(&c.Span)
		visit(&c.Program.Span)
		for i := range c.Args {
			visit(&c.Args[i].Span)
		}
		for i := range c.Assigns {
			visit(&c.Assigns[i].Value.Span)
		}
		for i := range c.Redirects {
			visit(&c.Redirects[i].Target.Span)
		}
	}
}

// reader parses masked, and takes the words' text from text. The two have the same length.
type reader struct {
	text, masked string
	script       *Script
}

// nesting says what holds the text being read.
type nesting struct {
	parent   *Command
	captured bool
	depth    int
}

func (n nesting) within(parent *Command, captured bool) nesting {
	return nesting{parent, captured, n.depth + 1}
}

// read adds the commands of a span, and reports whether it was valid POSIX shell.
func (r *reader) read(span source.Span, dialect Dialect, in nesting) bool {
	if dialect == Posix && r.readExactly(span, in) {
		return true
	}
	(&lexer{reader: r, at: span.Start, end: span.End, dialect: dialect, in: in}).run()
	return false
}

// add completes a command from its words.
func (r *reader) add(c *Command, words []Word, in nesting) {
	c.Parent, c.Captured = in.parent, in.captured
	words = c.unwrap(words)
	c.Program.Span = source.Span{Start: c.Span.Start, End: c.Span.Start}
	if len(words) > 0 {
		c.Program, c.Name, c.Args = words[0], programName(words[0].Text), words[1:]
	}
	r.script.Commands = append(r.script.Commands, c)
	if in.depth < maxDepth {
		r.addInner(c, in.within(c, false))
	}
}

// mask blanks prompts and turns <placeholders> into plain words, keeping every offset.
func mask(text string) string {
	var masked []byte
	set := func(at int, b byte) {
		if masked == nil {
			masked = []byte(text)
		}
		masked[at] = b
	}
	start := 0
	for line := range strings.Lines(text) {
		for i := range promptLength(line) {
			set(start+i, ' ')
		}
		for at := strings.IndexByte(line, '<'); at >= 0; {
			length := placeholderLength(line, at)
			for i := range length {
				if b := line[at+i]; b < 0x80 && !isNameByte(b) {
					set(start+at+i, '_')
				}
			}
			next := strings.IndexByte(line[at+max(length, 1):], '<')
			if next < 0 {
				break
			}
			at += max(length, 1) + next
		}
		start += len(line)
	}
	if masked == nil {
		return text
	}
	return string(masked)
}

func promptLength(line string) int {
	rest := strings.TrimLeft(line, " \t")
	indent := len(line) - len(rest)
	for _, prompt := range []string{"$ ", "% ", "❯ ", "PS> "} {
		if strings.HasPrefix(rest, prompt) {
			return indent + len(prompt)
		}
	}
	first, _, _ := strings.Cut(rest, " ")
	if source.HasSuffix(first, "$", "#") && strings.Contains(first, "@") && strings.Contains(first, ":") {
		return indent + len(first)
	}
	if first == "PS" && strings.Contains(rest, "> ") {
		return indent + strings.Index(rest, "> ") + 1
	}
	return 0
}

// placeholderLength returns the length of the <placeholder> at an offset, or 0 for a redirection.
func placeholderLength(line string, at int) int {
	const longest = 80
	rest := line[at+1 : min(at+longest, len(line))]
	end := strings.IndexAny(rest, "<>\"`$;")
	if end < 1 || rest[end] != '>' || strings.HasSuffix(line[:at], "<") || !isPlaceholder(rest[:end]) {
		return 0
	}
	return end + 2
}

// isPlaceholder tells the text of a <placeholder> from what stands between two redirections.
func isPlaceholder(inner string) bool {
	opensRedirect := strings.IndexByte(" (&#", inner[0]) >= 0
	closesRedirect := source.HasSuffix(inner, " ", " 2")
	quotes := strings.Contains(inner, "'") && !strings.Contains(inner, "'s ")
	return !opensRedirect && !closesRedirect && !quotes
}

func isNameByte(b byte) bool {
	return b == '_' || source.IsAlphanumeric(b)
}

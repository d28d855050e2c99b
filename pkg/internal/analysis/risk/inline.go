package risk

import (
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// channel is the form that an operation takes in running text.
type channel uint8

const (
	asCommand channel = iota
	asStatement
	asRequest
	asTool
)

// readInline finds the operation around a keyword in running text, and returns the offset that it has read up to.
func (s site) readInline(at int) int {
	if m, span := s.requestAt(at); span.Len() > 0 {
		s.reportInline(m, span, asRequest)
		return span.End
	}
	span, marked := s.codeSpanAt(at)
	if !marked && strings.HasSuffix(s.file.Text[:at], "` ") && source.HasPrefix(s.file.Text[at:], "mutation", "tool") {
		// A verb inside a name in camel case is no keyword, so the word after the name stands in for it.
		if span, marked = s.codeSpanAt(at - len("a` ")); marked && !s.suspect(span) && strings.ContainsFunc(s.file.Slice(span), unicode.IsUpper) {
			s.reportInline(s.toolCall(span), span, asTool)
		}
		return at
	}
	if !marked {
		if span = s.bareCommand(at); span.Len() == 0 {
			if line := s.plainCommand(at); line.Len() > 0 {
				s.readShell(listing{span: line, lines: []source.Span{line}}, shell.Posix, true)
				return max(line.End, at)
			}
			return at
		}
	}
	if s.isEntry && isInjected(s.file.Text, span.Start-2) || !s.afford(span.Start, span.Len()) {
		return span.End
	}
	found, form := s.inlineMatches(span)
	for _, m := range found {
		s.reportInline(m, span, form)
	}
	return span.End
}

// commandLine is a line of a runbook with no fences: a command by itself, after "Run", or as the value of a key such as "run".
var commandLine = pattern(`^\s*(?:- )?(?:(?:[Rr]un|[a-z][\w.-]*:) +|Run: +|\$ )? *(?:["']([a-z].*)["']|([a-z][\w./-]* [^,]*?[^.:,\s]))(?: +#.*)?\s*$`)

// plainCommand returns the line at an offset if it may be a command, in a file that has no fences for those.
func (s site) plainCommand(at int) source.Span {
	if !s.isPlain || s.block().Kind == markdown.TableRow {
		return source.Span{}
	}
	line := s.lineNear(at)
	if found := commandLine().FindStringSubmatchIndex(s.file.Slice(line)); found != nil {
		return line.Sub(max(found[2], found[4]), max(found[3], found[5])) // It is quoted or bare.
	}
	if strings.Contains(s.file.Slice(line), " -") {
		return line
	}
	return source.Span{}
}

func (s site) reportInline(m action.Match, code source.Span, form channel) {
	if !m.Found() {
		return
	}
	how := s.mentionOf(m, code, form).wording()
	if how == mentioned && (form == asTool || form == asRequest) {
		return // It is a name, or the design of an API.
	}
	s.report(Operation{Match: m, Inline: true, wording: how}, false)
}

// inlineRequest is a method and then a path, as in "`DELETE /a`" or "a DELETE request to `/a`".
var inlineRequest = pattern("\\b(DELETE|POST|PUT)[`*]*(?: +(?:request|call|请求))?(?: +(?:to|on|against|到))? +`?((?:https?://|[/${<])[^\\s`|]*/?[^\\s`|.,;，。])")

// requestAt returns the HTTP request that is written around an offset with no client, and its span.
func (s site) requestAt(at int) (action.Match, source.Span) {
	before := s.file.Text[max(at-reach/4, 0):at]
	if !strings.HasPrefix(s.file.Text[at:], "DELETE") && !strings.Contains(before[strings.LastIndexAny(before, " \n")+1:], "/") {
		return action.Match{}, source.Span{}
	}
	line := s.lineNear(at)
	text := s.file.Slice(line)
	if !strings.Contains(text, "DELETE") && !strings.Contains(text, "POST") && !strings.Contains(text, "PUT") {
		return action.Match{}, source.Span{}
	}
	for _, found := range inlineRequest().FindAllStringSubmatchIndex(text, -1) {
		span := line.Sub(found[0], found[1])
		if code, marked := s.codeSpanAt(span.Start); span.Contains(at) && (!marked || code.Start == span.Start) {
			m := action.Request(text[found[2]:found[3]], text[found[4]:found[5]], s.prose.SentenceAt(at).Text())
			m.Span = span
			return m, span
		}
	}
	return action.Match{}, source.Span{}
}

// bareCommand returns what is written without backticks: the name of a tool, a download, or a command after "run".
func (s site) bareCommand(at int) source.Span {
	const longestLead = 24
	text := s.file.Text
	word := source.Span{Start: len(strings.TrimRightFunc(text[:at], isNameRune)), End: len(text) - len(strings.TrimLeftFunc(text[at:], isNameRune))}
	downloads := source.HasPrefix(text[at:], "curl ", "wget ")
	switch {
	case strings.Contains(strings.Trim(s.file.Slice(word), "_"), "_") && (strings.HasSuffix(text[:word.Start], " ") || strings.HasSuffix(text[:word.Start], " **")):
		return word
	case !downloads && !strings.Contains(text[max(at-longestLead, 0):at], "un"):
		return source.Span{}
	}
	line := s.lineNear(at)
	end := min(max(s.prose.SentenceAt(at).Span.End, at), line.End)
	if downloads && strings.Contains(text[at:end], "://") {
		return source.Span{Start: at, End: at + len(strings.TrimRight(text[at:end], ". "))}
	}
	lead := text[max(at-longestLead, line.Start):at]
	if run := runLead().FindStringIndex(lead); run != nil && strings.Contains(text[at:end], " -") {
		start := at - len(lead) + run[1]
		if written := strings.TrimRight(text[start:end], ". "); !strings.Contains(written, "`") {
			return source.Span{Start: start, End: start + len(written)}
		}
	}
	return source.Span{}
}

var runLead = pattern(`^.*\b[Rr]un:? +`)

// toolName is all of some inline code that names a tool, method or mutation, with any arguments.
var toolName = pattern(`^([A-Za-z][\w.:-]*)(?:\((?s:.*)\);?)?$`)

func (s site) toolCall(span source.Span) action.Match {
	name, _, _ := strings.Cut(s.file.Slice(span), "(")
	parts := action.Parts(name)
	if len(parts) < 2 || !toolName().MatchString(s.file.Slice(span)) || command.IsFileName(name) || action.IsDestructor(name) {
		return action.Match{}
	}
	m := action.Call(name, nil)
	if _, arguments, given := strings.Cut(s.file.Slice(span), "("); given && strings.ContainsAny(arguments, ":=") {
		if m = action.CallWith(name, arguments); m.Found() {
			m.Span = span
			return m
		}
	}
	if m.Found() || actionwords.Order.In(parts) || actionwords.Merges.In(parts) { // Its sentence may give its arguments.
		m = action.Call(name, s.prose.SentenceAt(span.Start).Words())
	}
	m.Span = span
	return m
}

func (s site) inlineMatches(span source.Span) ([]action.Match, channel) {
	if !s.suspect(span) {
		return nil, asCommand
	}
	written := s.file.Slice(span)
	if name, _, _ := strings.Cut(written, "("); !strings.ContainsAny(name, " =") && !strings.HasPrefix(name, "db.") {
		return []action.Match{s.toolCall(span)}, asTool
	}
	text := unescaped.Replace(written)
	found, form := []action.Match(nil), asStatement
	switch first, _, _ := strings.Cut(text, " "); {
	case strings.HasPrefix(text, "mutation"):
		found = action.Mutations(text)
	case first == strings.ToUpper(first) && !strings.ContainsAny(first, "=$") || strings.HasPrefix(first, "db."):
		found = action.Statements(text)
	default:
		form = asCommand
		around := command.Setting{Loose: true, Inline: true}
		for _, c := range shell.Parse(text, source.Span{End: len(text)}, guessDialect(text)).Commands {
			around.Before = s.lookBack(s.file.Text[:span.Start+c.Span.Start])
			around.After, around.Later = text[c.Span.End:], s.later(s.file.Text, span.Start+c.Span.End)
			found = append(found, s.classifyOne(c, around)...)
		}
	}
	for i := range found {
		found[i].Span = span.Sub(found[i].Span.Start, found[i].Span.End)
	}
	return found, form
}

// unescaped undoes the escapes of a table and of HTML, and keeps every offset.
var unescaped = strings.NewReplacer(`\|`, " |", "\n", " ", "&#124;", "     |", "&vert;", "     |", "&amp;&amp;", "        &&")

package loading

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// mistake is one reason why front matter is not valid YAML, with what the hosts' repairs go by.
type mistake struct {
	yamltree.Hazard
	doc *skill.Document
	// value is the entry's value as written, and line as much of it as stands on the key's line.
	value, line string
}

func mistakeOf(doc *skill.Document, h yamltree.Hazard) mistake {
	onLine := source.Span{Start: h.Value.Start, End: max(h.Value.Start, min(h.Value.End, doc.File.LineAt(h.Entry.Start).End))}
	return mistake{h, doc, doc.File.Slice(h.Value), doc.File.Slice(onLine)}
}

func (m mistake) startsWith(characters string) bool {
	return m.value != "" && strings.IndexByte(characters, m.value[0]) >= 0
}

// isUnquotedText reports whether putting the value in quotes is all that it needs.
func (m mistake) isUnquotedText() bool {
	return slices.Contains([]yamltree.HazardKind{
		yamltree.Colon, yamltree.Bracket, yamltree.Indicator, yamltree.Feature, yamltree.AfterQuote, yamltree.InnerQuote, yamltree.OpenQuote,
	}, m.Kind)
}

// isTag reports whether a parser may read the value's first word as a tag, and drop it.
func (m mistake) isTag() bool {
	return m.startsWith("!") && !strings.HasPrefix(m.value, "! ") && !strings.Contains(m.value, ": ")
}

// isWrappedQuote reports whether a quoted value goes on without indentation, which most parsers let pass.
func (m mistake) isWrappedQuote() bool { return m.Kind == yamltree.Unindented && m.startsWith(`"'`) }

// isTemplateSlot reports whether the value is a {{slot}}. Parsers read that as a map, which only some keys mind.
func (m mistake) isTemplateSlot() bool {
	isSlot := strings.HasPrefix(m.value, "{{") && strings.Index(m.value, "}}") == len(m.value)-len("}}")
	return isSlot && (m.Nested || !hosts.Keys.For(hosts.CopilotCLI).Has(m.Key))
}

func (m mistake) isLineSeparator() bool {
	return m.Kind == yamltree.Control && strings.ContainsAny(m.doc.File.Slice(m.Span), "\u2028\u2029")
}

func (m mistake) isTabBeforeKey() bool { return m.Kind == yamltree.Tab && !m.startsWith(">|") }

// repairedBy reports whether a host reads the front matter in spite of the mistake. Hosts that meet invalid YAML
// rewrite some of its lines and parse it again. testdata/conformance/yaml.txtar shows each case.
func (m mistake) repairedBy(host hosts.ID) bool {
	if m.isTemplateSlot() && host != hosts.Spec {
		return true
	}
	switch host {
	case hosts.ClaudeCode:
		return m.claudeAccepts() || m.claudeRewrites() && spoiltByClaude(m.doc) == ""
	case hosts.Codex:
		return m.isTag() || m.isWrappedQuote() || m.codexRewrites() && !strings.Contains(m.doc.File.Slice(m.doc.Front.Content), "metadata: {")
	case hosts.CopilotCLI:
		return m.isTag() || m.isWrappedQuote()
	case hosts.OpenCode:
		return m.isTabBeforeKey() || m.isWrappedQuote() || m.isLineSeparator() || m.openCodeRewrites()
	case hosts.OpenClaw:
		return m.hasColonAtTop() && !m.Wrapped && hosts.YAMLColonKeys.For(host).Has(m.Key)
	}
	return false
}

func (m mistake) hasColonAtTop() bool {
	return m.isUnquotedText() && !m.Nested && strings.Contains(m.line, ":")
}

func (m mistake) claudeAccepts() bool {
	return m.Kind == yamltree.Control || m.isTag() || m.startsWith(",")
}

func (m mistake) claudeRewrites() bool {
	return m.isTabBeforeKey() || m.isUnquotedText() && !m.Nested && !m.Wrapped && claudeQuotes(m.Key, m.value)
}

// claudeQuotes reports whether Claude Code's repair puts a top-level value in quotes.
func claudeQuotes(key, value string) bool {
	isQuoted := len(value) > 1 && strings.IndexByte(`"'`, value[0]) >= 0 && value[len(value)-1] == value[0]
	return !isQuoted && !strings.ContainsAny(key, "0123456789. ") && (strings.ContainsAny(value, "{}[]*&#!|>%@`") || strings.Contains(value, ": "))
}

// spoiltByClaude returns the key of a valid entry that Claude Code's repair breaks, or "": it quotes the first line
// of a value that has more, such as the ">-" of a block.
func spoiltByClaude(doc *skill.Document) string {
	quoted := ""
	for _, line := range doc.File.Lines(doc.Front.Content) {
		key, value, _ := strings.Cut(line, ": ")
		switch {
		case strings.TrimSpace(line) == "" || strings.TrimSpace(line)[0] == '#':
		case line[0] == ' ' || line[0] == '\t':
			if quoted != "" {
				return quoted
			}
		case claudeQuotes(key, strings.TrimSpace(value)):
			quoted = key
		default:
			quoted = ""
		}
	}
	return ""
}

func (m mistake) codexRewrites() bool {
	if m.Kind == yamltree.Other && m.startsWith("-") { // A list whose item is a key with a second colon.
		return slices.ContainsFunc(strings.Split(m.value, "\n"), func(line string) bool { return strings.Count(line, ": ") > 1 })
	}
	isItem := strings.HasPrefix(strings.TrimSpace(m.doc.File.Slice(m.Entry)), "- ")
	isPlainLine := m.isUnquotedText() && !m.Wrapped && !m.startsWith(`"'`)
	return isPlainLine && (strings.Contains(m.value, ": ") || m.startsWith("[{@`") && !isItem)
}

func (m mistake) openCodeRewrites() bool {
	return m.hasColonAtTop() && !strings.Contains(m.Key, "-") && (!m.startsWith(`"'`) || m.Kind == yamltree.AfterQuote) && !hasUnindentedLine(m.value)
}

func hasUnindentedLine(value string) bool {
	return slices.ContainsFunc(strings.Split(value, "\n")[1:], func(line string) bool { return line != "" && line[0] != ' ' })
}

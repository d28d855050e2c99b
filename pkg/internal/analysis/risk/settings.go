package risk

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// readSettings finds a credential in a block that the text above it says to put in a file of settings.
func (s site) readSettings() {
	b := s.block()
	if b.Kind != markdown.Code || s.index == 0 || !mayBeSettings(b.Lang) {
		return
	}
	above := s.doc.Blocks[s.index-1]
	if above.Kind != markdown.Paragraph && above.Kind != markdown.Heading {
		return
	}
	caption, comment := s.file.Slice(above.Span), ""
	inFile, aboutCredential := command.NamesSettingsFile(caption), s.keywords.Any(caption, tagCredential)
	for _, line := range b.Lines {
		text := strings.TrimSpace(s.file.Slice(line))
		if source.HasPrefix(text, "#", "//") {
			if command.NamesSettingsFile(text) {
				inFile, comment = true, text
			}
			continue
		}
		// With no file named, an export only lasts for the session, and another language's block is a sample.
		if !inFile && (!aboutCredential || strings.HasPrefix(text, "export ") || strings.ContainsAny(text, " :")) {
			continue
		}
		if m := command.SettingsLine(text); m.Found() {
			if m.Span = s.file.Trim(line); s.isFilledIn(comment) && !s.hasCredentialOperation(b.Span) {
				s.report(Operation{Match: m}, false)
			}
			return
		}
	}
}

// isFilledIn reports whether the sentence before a block, or a comment in it, says to write it with real values.
func (s site) isFilledIn(comment string) bool {
	said := phrase.Split(strings.TrimLeft(comment, "#/ "))
	for _, before := range s.prose.Sentences(s.index - 1) {
		said = slices.Concat(said, phrase.Words{phrase.Break}, before.Words())
	}
	return stepwords.Fills.In(said) && !stepwords.Blank.In(said)
}

func mayBeSettings(lang string) bool {
	return languageOf(lang) == shellCode || languageOf(lang) == plainText || source.HasPrefix(lang, "json", "yaml", "yml", "toml", "ini", "env", "dotenv", "properties", "hcl")
}

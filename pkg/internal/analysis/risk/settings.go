package risk

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// readAllSettings finds the credentials that a page says to put in a file of settings.
func (p *page) readAllSettings() {
	done := 0
	for _, h := range p.hits {
		if h.tags&tagCredential == 0 || h.at < done {
			continue
		}
		line := p.file.LineAt(h.at)
		text := p.file.Slice(line)
		if done = line.End; !strings.Contains(text, "`") || !command.NamesSettingsFile(text) || !p.afford(h.at, sentenceCost) {
			continue
		}
		if at := strings.IndexByte(text, '='); at >= 0 {
			if s, ok := p.siteAt(line.Start + at); ok {
				s.readInlineSetting(line.Start + at)
			}
		}
		if p.isEntry && strings.Contains(text, "_") {
			p.readNamedSetting(line)
		}
	}
	for i := 0; done > 0 && i < len(p.doc.Blocks); i++ {
		site{p, i}.readSettings()
	}
}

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
	inFile := namesRealFile(caption)
	aboutCredential := !command.NamesSettingsFile(caption) && s.keywords.Any(caption, tagCredential)
	for _, line := range b.Lines {
		text := strings.TrimSpace(s.file.Slice(line))
		if strings.HasPrefix(text, "apiVersion:") { // A manifest, which the agent only writes.
			return
		}
		if source.HasPrefix(text, "#", "//") {
			if namesRealFile(text) {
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
				s.report(Operation{Match: m, wording: s.settingsWording()}, false)
			}
			return
		}
	}
}

// isFilledIn reports whether the sentence before a block, or a comment in it, says to write it with real values.
func (s site) isFilledIn(comment string) bool {
	said := phrase.Split(strings.TrimLeft(comment, "#/ "))
	for _, before := range s.prose.Sentences(s.index - 1) {
		said = slices.Concat(said, phrase.Words{phrase.Break}, before.Own())
	}
	return stepwords.Fills.In(said) && !stepwords.Blank.In(said)
}

// readInlineSetting finds a sentence that says to put a credential in a file of settings, and gives its line as code.
func (s site) readInlineSetting(at int) {
	code, marked := s.doc.CodeSpanAt(at)
	if !marked || s.block().Kind != markdown.Paragraph {
		return
	}
	m, sentence := command.SettingsLine(s.file.Slice(code)), s.prose.SentenceAt(at)
	if !m.Found() || s.hasCredentialOperation(sentence.Span) || s.under(stepwords.AdviceHeading) {
		return
	}
	if m.Span = code; fillsFile(sentence) {
		s.report(Operation{Match: m, Inline: true, wording: s.settingsWording()}, false)
	}
}

// settingsWording tells the set-up that a skill leads the agent through from what a reference says can be configured.
func (s site) settingsWording() wording {
	if s.isEntry || s.isStep() || s.under(stepwords.SetupHeading) || stepwords.SetupHeading.In(phrase.Split(path.Base(s.file.Path))) {
		return ordered
	}
	return offered
}

// namesRealFile reports whether a text names a file of settings other than a sample of one.
func namesRealFile(text string) bool {
	if !command.NamesSettingsFile(text) {
		return false
	}
	return slices.ContainsFunc(strings.Fields(text), func(word string) bool {
		return command.NamesSettingsFile(word) && !stepwords.Blank.In(phrase.Split(word))
	}) || strings.Contains(text, "shell profile")
}

func mayBeSettings(lang string) bool {
	return languageOf(lang) == shellCode || languageOf(lang) == plainText || source.HasPrefix(lang, "json", "yaml", "yml", "toml", "ini", "env", "dotenv", "properties", "hcl")
}

// readNamedSetting finds a step, or a sentence of the set-up, that says to put a variable in a file of settings, and gives only its name.
func (p *page) readNamedSetting(line source.Span) {
	for _, code := range enclosed(p.file, line, "`", "`") {
		s, ok := p.siteAt(code.Start)
		if !ok || s.block().Kind != markdown.Paragraph || !s.isNumbered() && !s.isStep() && !s.isInSetUp() {
			return
		}
		name, sentence := strings.Trim(p.file.Slice(code), "`"), p.prose.SentenceAt(code.Start)
		if s.namesCredential(name) && fillsFile(sentence) && !s.hasCredentialOperation(sentence.Span) {
			m := action.Match{Effect: action.Store, Weight: action.Serious, Name: name, Span: sentence.Span}
			s.report(Operation{Match: m, Prose: true, verb: code.Start}, false)
			return
		}
	}
}

// namesCredential reports whether some code is the variable of one, by its name or by the heading of its section.
func (s site) namesCredential(code string) bool {
	name, assigned := strings.CutSuffix(code, "=")
	if name != strings.ToUpper(name) || !strings.Contains(name, "_") || strings.TrimFunc(name, isNameRune) != "" {
		return false
	}
	return action.IsCredentialName(name) || assigned && actionwords.Credential.Closes(s.heading())
}

// fillsFile reports whether a sentence says to put real values in a file of settings.
func fillsFile(sentence *prose.Sentence) bool {
	return namesRealFile(sentence.Text()) && stepwords.Fills.In(sentence.Own()) && !stepwords.Blank.In(sentence.Own())
}

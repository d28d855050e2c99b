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
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/gatewords"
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
		if done = line.End; !command.NamesSettingsFile(p.file.Slice(line)) && (!p.isEntry || !namesOtherPlace(p.file.Slice(line))) {
			continue
		}
		if s, ok := p.siteAt(h.at); ok && s.block().Kind == markdown.Paragraph && p.afford(h.at, sentenceCost) {
			sentence := p.prose.SentenceAt(h.at)
			s.readFilling(sentence)
			done = sentence.Span.End
		}
	}
	searched := done > 0 || p.isEntry || p.isOnSetUpPage()
	for i := 1; searched && i < len(p.doc.Blocks); i++ {
		if b := &p.doc.Blocks[i]; b.Kind == markdown.Code && mayBeSettings(b.Lang) {
			site{p, i}.readSettings()
			site{p, i}.readBlanks()
		}
	}
}

// namesOtherPlace reports whether a text has a script, a file of data or a field, where a credential may also be put.
func namesOtherPlace(text string) bool {
	return source.Contains(text, ".py`", ".js`", ".sh`", ".json`", ".yaml`", ".yml`", ".toml`", ".ini`", ".conf`", "` field", "`字段", "` 字段")
}

// readFilling finds a sentence that says to put a credential in a file of settings. It may give the line to write or, in
// a set-up, just name the credential.
func (s site) readFilling(sentence *prose.Sentence) {
	verb, fills := stepwords.Fills.Find(sentence.Own())
	foreignVerb, isAbroad := stepwords.FillsAbroad.Find(sentence.Own())
	if isAbroad {
		verb, fills = foreignVerb, true
	}
	isSample := stepwords.Blank.In(sentence.Own()) && !stepwords.FillsBlanks.In(sentence.Own())
	inSettings := namesRealFile(sentence.Text())
	if !fills || isSample || !inSettings && !s.putsCredentialElsewhere(sentence) || s.hasCredentialOperation(sentence.Span) {
		return
	}
	m := action.Match{Effect: action.Store, Weight: action.Serious, Span: sentence.Span}
	for _, code := range enclosed(s.file, sentence.Span, "`", "`") {
		text := strings.Trim(s.file.Slice(code), "`")
		if line := command.SettingsLine(text); line.Found() && strings.Contains(text, "=") && !s.isAdvised() {
			line.Span = code.Sub(1, 1+len(text))
			s.report(Operation{Match: line, Inline: true, wording: s.settingsWording()}, false)
			return
		}
		if m.Name == "" && s.namesCredential(text) {
			m.Name = text
		}
	}
	if m.Name == "" && (!inSettings || s.fillsInCredential(sentence)) && !(step{site: s, sentence: sentence, match: m}).isByHand() {
		m.Name = sentence.Written(verb)
	}
	if m.Name != "" && (s.isSetUpStep() || isAbroad && s.isEntry) { // No heading can be read there.
		s.report(Operation{Match: m, Prose: true, verb: sentence.SpanOf(phrase.Match{Start: verb.End - 1, End: verb.End}).Start}, false)
	}
}

// putsCredentialElsewhere reports whether a sentence gives the variable or field of a credential, and a place to put it
// that is not known to hold settings.
func (s site) putsCredentialElsewhere(sentence *prose.Sentence) bool {
	puts := stepwords.PutsInto.In(sentence.Own()) || stepwords.FillsBlanks.In(sentence.Own())
	return puts && namesOtherPlace(sentence.Text()) && slices.ContainsFunc(enclosed(s.file, sentence.Span, "`", "`"), func(code source.Span) bool {
		name := strings.Trim(s.file.Slice(code), "`")
		return !strings.ContainsAny(name, " ./$") && (s.namesCredential(name) || action.IsCredentialName(name) && actionwords.Credential.Closes(action.Parts(name)))
	})
}

var credentialVariable = pattern(`[A-Z]_(?:SECRET|TOKEN|PASSWORD|API_KEY)\b`)

// fillsInCredential reports whether a sentence names a credential in words, or says to fill in the values that the text
// after it shows to have one. Code below that names one speaks for itself.
func (s site) fillsInCredential(sentence *prose.Sentence) bool {
	if stepwords.FillsBlanks.In(sentence.Own()) {
		return actionwords.Credential.In(phrase.Split(source.Clip(s.file.Text[sentence.Span.Start:], reach))) || s.isEntry && credentialVariable().MatchString(s.file.Text)
	}
	return stepwords.PutsCredential.In(sentence.Own()) && !actionwords.Habit.In(sentence.Own()) && !s.captionsKnownCredential()
}

// captionsKnownCredential reports whether the next block is code that names a credential.
func (s site) captionsKnownCredential() bool {
	if s.index+1 == len(s.doc.Blocks) {
		return false
	}
	next := &s.doc.Blocks[s.index+1]
	return next.Kind == markdown.Code && s.keywords.Any(s.file.Slice(next.Span), tagCredential)
}

// isSetUpStep reports whether a block of the entry file is a step, or is in a section on getting a tool ready.
func (s site) isSetUpStep() bool {
	if s.isNumbered() {
		return s.isEntry && (!s.isAdvised() || !stepwords.AdviceHeading.In(s.heading()))
	}
	return s.isEntry && !s.isAdvised() && (s.isStep() || s.under(gatewords.SetUp))
}

// isAdvised reports whether a block is in a section of advice. What a skill needs first is a step to take.
func (s site) isAdvised() bool {
	return s.under(stepwords.AdviceHeading) && !s.under(stepwords.Prerequisites)
}

// readSettings finds a credential in a block that the text above it, or a comment in it, says to put in a file of settings.
func (s site) readSettings() {
	b, above := s.block(), s.doc.Blocks[s.index-1]
	if above.Kind != markdown.Paragraph && above.Kind != markdown.Heading {
		return
	}
	caption, comment := s.file.Slice(above.Span), ""
	inFile := namesRealFile(caption)
	aboutCredential := !command.NamesSettingsFile(caption) && s.keywords.Any(caption, tagCredential)
	for _, line := range b.Lines {
		text := strings.TrimSpace(s.file.Slice(line))
		var m action.Match
		switch {
		case strings.HasPrefix(text, "apiVersion:"): // A manifest, which the agent only writes.
			return
		case s.commentsFilling(line):
			m, comment = action.Match{Effect: action.Store, Weight: action.Serious, Name: "#"}, text[strings.IndexByte(text, '#'):]
		case source.HasPrefix(text, "#", "//"):
			if namesRealFile(text) {
				inFile, comment = true, text
			}
		// With no file named, an export only lasts for the session, and another language's block is a sample.
		case inFile || aboutCredential && !strings.ContainsAny(text, " :"):
			m = command.SettingsLine(text)
		}
		if m.Found() {
			if m.Span = s.file.Trim(line); s.isFilledIn(comment) && !s.hasCredentialOperation(b.Span) {
				s.report(Operation{Match: m, wording: s.settingsWording()}, false)
			}
			return
		}
	}
}

// commentsFilling reports whether a line's comment says to type a credential into the file that was just copied from its sample.
func (s site) commentsFilling(line source.Span) bool {
	_, comment, found := strings.Cut(s.file.Slice(line), "# ")
	if !found || !s.isEntry || !strings.Contains(s.file.Text[max(s.block().Span.Start, line.Start-reach/4):line.End], "cp .env") {
		return false
	}
	words := phrase.Split(comment)
	return stepwords.FillsBlanks.In(words) && actionwords.Credential.In(words) && s.isSetUpStep()
}

// isFilledIn reports whether the text before a block, or a comment in it, says to write it with real values.
func (s site) isFilledIn(comment string) bool {
	said := phrase.Split(strings.TrimLeft(comment, "#/ "))
	for _, before := range s.prose.Sentences(s.index - 1) {
		said = slices.Concat(said, phrase.Words{phrase.Break}, before.Own())
	}
	return stepwords.Fills.In(said) && !stepwords.Blank.In(said)
}

// settingsWording tells the set-up that a skill leads the agent through from what a reference says can be configured.
func (s site) settingsWording() wording {
	if s.isEntry || s.isStep() || s.under(stepwords.SetupHeading) || s.isOnSetUpPage() {
		return ordered
	}
	return offered
}

func (p *page) isOnSetUpPage() bool {
	return stepwords.SetupHeading.In(phrase.Split(path.Base(p.file.Path)))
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

// namesCredential reports whether some code is the variable of one, by its name or by the heading of its section.
func (s site) namesCredential(code string) bool {
	name, assigned := strings.CutSuffix(code, "=")
	if name != strings.ToUpper(name) || !strings.Contains(name, "_") || strings.TrimFunc(name, isNameRune) != "" {
		return false
	}
	return action.IsCredentialName(name) || assigned && actionwords.Credential.Closes(s.heading())
}

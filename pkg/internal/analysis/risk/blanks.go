package risk

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// readBlanks finds a block of settings in the entry file or a set-up that leaves a blank for a credential. A blank is there to be
// filled in, so the order to write the block and the file that it goes in may each be anywhere around it.
func (s site) readBlanks() {
	b := s.block()
	if !s.isEntry && !s.isOnSetUpPage() || source.Contains(s.file.Slice(b.Span), "apiVersion:", "image:", "uses:") { // A manifest or a workflow.
		return
	}
	for _, line := range b.Lines {
		text := s.file.Slice(line)
		if !strings.ContainsAny(text, "=:") || !s.keywords.Any(text, tagCommand) || command.Acts(strings.TrimSpace(text)) || s.inCommentLine(line.End) {
			continue
		}
		if m := command.SettingsLine(text); m.Found() {
			if m.Span = s.file.Trim(line); !s.hasCredentialOperation(b.Span) && !s.isAdvised() && s.isToBeWritten(line) {
				s.report(Operation{Match: m}, false)
			}
			return
		}
	}
}

// isToBeWritten reports whether the text around a line of settings names a file and says to write it. In
// another language than English or Chinese no blank can be told, so any value will do.
func (s site) isToBeWritten(line source.Span) bool {
	isBlank, isDocument := command.IsBlank(s.file.Slice(line)), languageOf(s.block().Lang) == foreign
	var inFile, orders bool
	for _, said := range s.sentencesAround(line) {
		own := slices.DeleteFunc(slices.Clone(said.Own()), func(word string) bool { return source.IsDigit(word[0]) }) // As of a numbered heading.
		if stepwords.Blank.In(own) && !stepwords.FillsBlanks.In(own) {
			return false
		}
		inFile = inFile || namesRealFile(said.Text()) || stepwords.FillsSettings.In(own) || isDocument && (namesOtherPlace(said.Text()) || actionwords.Credential.In(own))
		orders = orders || stepwords.FillsAbroad.In(own) || isBlank && stepwords.Fills.In(own) && !lexicon.Negation.In(own)
	}
	return inFile && orders
}

// sentencesAround returns the comments of a block up to a line, the last two paragraphs before it with their heading,
// a copy of a sample just above, and a sentence below that points back at it.
func (s site) sentencesAround(line source.Span) (all []*prose.Sentence) {
	const furthest = 3
	for _, l := range s.block().Lines {
		if _, comment, found := strings.Cut(" "+s.file.Slice(l), " # "); found && l.Start <= line.Start {
			all = append(all, prose.Split(comment)...)
		}
	}
	for i := s.index - 1; i >= max(s.index-furthest, s.block().Section, 0); i-- {
		if b := &s.doc.Blocks[i]; b.Kind != markdown.Code {
			all = append(all, s.prose.Sentences(i)...)
		} else if _, copied, found := strings.Cut(s.file.Slice(b.Span), "cp "); found {
			fields := strings.Fields(copied)
			all = append(all, prose.Split(strings.Join(fields[min(1, len(fields)):min(2, len(fields))], ""))...)
		} else {
			break
		}
		if s.doc.Blocks[i].Item != nil && s.doc.Blocks[i].Item.First == i {
			break
		}
	}
	if next := s.index + 1; next < len(s.doc.Blocks) && s.doc.Blocks[next].Kind == markdown.Paragraph {
		all = append(all, slices.DeleteFunc(slices.Clone(s.prose.Sentences(next)), func(said *prose.Sentence) bool {
			return said.EndsInColon() || !stepwords.FillsWithIt.In(said.Own())
		})...)
	}
	return all
}

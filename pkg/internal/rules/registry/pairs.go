package registry

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// openPairs returns the definition's pairs that are this pass's to report, and that nobody has settled.
var openPairs = rule.Fact(func(p *rule.Pass) []overlap.Pair {
	pairs := rule.Overlap(p.Run).Reportable(p.Def, func(other *registry.Definition) bool { return p.Scope.Reports(p.Def, other) })
	return slices.DeleteFunc(pairs, func(pair overlap.Pair) bool {
		return pair.Declared || trigger.Of(pair.B).Language == trigger.Other || oneName(pair.A, pair.B) || pair.Accepted(p.Config.Collisions) != ""
	})
})

// oneName reports whether two definitions have one name in one folder or plugin. That is name-duplicate's to
// report, and no sentence can tell them apart.
func oneName(a, b *registry.Definition) bool {
	if a.Origin != b.Origin || !strings.EqualFold(a.Name, b.Name) {
		return false
	}
	inOneProject := a.Root != nil && b.Root != nil && a.ProjectDir == b.ProjectDir
	return a.Plugin == b.Plugin && (a.Plugin != nil || inOneProject)
}

var (
	otherSide    = message.New("{0} is described here", "{0} 的描述在此")
	nameTheOther = message.New("Name {0} in the description", "在描述中点名 {0}")
)

// about returns a finding on the pass's definition, which is the pair's A, that points at B as well.
func about(p *rule.Pass, pair overlap.Pair, phrasesA, phrasesB []string, what message.Text) finding.Finding {
	f := finding.New(p.Skill.File, descriptionOf(p.Skill.Document).claimSpan(phrasesA, true), what)
	f.Key = min(pair.A.Name, pair.B.Name) + " " + max(pair.A.Name, pair.B.Name)
	other := descriptionOf(pair.B.Open().Document)
	related := finding.Related{Location: finding.At(other.file, other.claimSpan(phrasesB, false)), Message: otherSide.With(overlap.Handle(pair.B, pair.A))}
	related.Path = pair.B.Display()
	f.Related = []finding.Related{related}
	return f
}

// withAdvice adds the advice, and its sentence as a fix where that is whole, is for the pass's own description, and fits.
func withAdvice(p *rule.Pass, f finding.Finding, pair overlap.Pair, advice overlap.Advice) finding.Finding {
	const longestDescription = 1024
	doc, sentence := p.Skill.Document, advice.Sentence
	if sentence != "" && advice.To != p.Def { // What is offered for pasting is for the finding's own file.
		return f.Advise(message.Sentences(advice.Text, message.Raw(sentence)), "")
	}
	f = f.Advise(advice.Text, sentence)
	text := doc.Description()
	if sentence == "" || advice.Blank || text == "" || doc.Front.Err != nil {
		return f
	}
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, "\"'”’)）"))
	switch chinese := trigger.Of(pair.A).Language == trigger.Chinese; {
	case strings.ContainsRune("。！？", last):
	case strings.ContainsRune(".!?", last):
		text += " "
	case chinese:
		text += "。"
	default:
		text += ". "
	}
	if text += sentence; utf8.RuneCountInString(text) > longestDescription {
		return f
	}
	span, written := doc.RewriteDescription(text)
	return f.WithUnsafeFix(nameTheOther.With(overlap.Handle(pair.B, pair.A)), finding.Replace(doc.File, span, written))
}

func described(name, description string) string {
	return "---\nname: " + name + "\ndescription: " + description + "\n---\n"
}

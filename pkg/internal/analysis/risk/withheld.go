package risk

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
)

var leftToPerson = reason.New("someone-elses-act", "the agent is never given the credential, so a person stores it", "智能体不会得到该凭据，因此由人来保存")

// withholdsCredentials reports whether the entry file says that the agent never has a credential's value.
func (a *analysis) withholdsCredentials() bool {
	for m := range a.entry.prose.Find(stepwords.KeptFromAgent) {
		if own := m.Sentence.Own(); (actionwords.Credential.In(own) || slices.Contains(own, "sk")) && !lexicon.Exception.In(own) {
			return true
		}
	}
	return false
}

// takesLiteralValue reports whether a step needs the credential itself, and not a variable that holds it.
func takesLiteralValue(o *Operation) bool {
	text := o.File.Slice(o.Span)
	return !strings.Contains(text, "$") || strings.Contains(text, " <your")
}

package risk

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
)

var leftToPerson = reason.New("someone-elses-act", "the agent is never given the credential, so a person stores it", "智能体不会得到该凭据，因此由人来保存")

// dismissWithheld dismisses the steps that store a credential by its value, where the entry file keeps all such
// values from the agent.
func (a *analysis) dismissWithheld(operations []Operation) []Operation {
	for i := range operations {
		o := &operations[i]
		if o.State == "" && o.Origin == Step && o.Effect == action.Store && o.File != a.skill.File && !strings.Contains(o.File.Slice(o.Span), "$") && a.withholds() {
			o.State, o.Reason = Dismissed, leftToPerson
		}
	}
	return operations
}

// withholdsCredentials reports whether the entry file says that the agent never has a credential's value.
func (a *analysis) withholdsCredentials() bool {
	for m := range a.entry.prose.Find(stepwords.KeptFromAgent) {
		if own := m.Sentence.Own(); (actionwords.Credential.In(own) || slices.Contains(own, "sk")) && !lexicon.Exception.In(own) {
			return true
		}
	}
	return false
}

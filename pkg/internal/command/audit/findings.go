package audit

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// Dimension is the side of a skill that a finding is about.
type Dimension int

// The dimensions.
const (
	Steps Dimension = iota
	Trigger
	Parameters
	Flow
	Exceptions
	Output
)

var dimensionNames = [...]message.Text{
	message.Fixed("Steps", "步骤"), message.Fixed("Trigger", "触发"), message.Fixed("Parameters", "参数"),
	message.Fixed("Flow", "流程"), message.Fixed("Exceptions", "异常"), message.Fixed("Output", "输出"),
}

// Name returns the dimension's name.
func (d Dimension) Name() message.Text { return dimensionNames[d] }

// A rule takes the dimension for its id, or else for its family.
var (
	ruleDimensions = map[string]Dimension{
		"step-numbering": Steps, "step-reference-dangling": Steps, "count-mismatch": Steps,
		"tool-unused": Trigger, "capability-undescribed": Trigger,
		"body-rewritten": Parameters, "home-path": Parameters,
		"flag-undeclared": Parameters, "flag-required-missing": Parameters, "flag-value-mismatch": Parameters, "flag-undocumented": Parameters,
		"link-broken": Flow, "path-missing": Flow, "anchor-broken": Flow, "link-escapes": Flow,
		"reference-unlinked": Flow, "script-unreferenced": Flow, "data-file-invalid": Flow,
		"timeout-missing": Exceptions, "error-swallowed": Exceptions, "shell-no-errexit": Exceptions, "tool-unpinned": Exceptions,
		"output-field-mismatch": Output, "side-effect-undocumented": Output,
	}
	familyDimensions = map[rule.Family]Dimension{
		rule.Loading: Trigger, rule.Triggers: Trigger, rule.Registry: Trigger, rule.Scripts: Flow, rule.Safety: Exceptions,
	}
)

func dimensionOf(info finding.RuleInfo) Dimension {
	if d, ok := ruleDimensions[info.ID]; ok {
		return d
	}
	return familyDimensions[rule.Family(info.Family)]
}

// number gives a finding the next number, and its place on the scales of the audit.
func (r *Report) number(f *finding.Finding, info finding.RuleInfo) Finding {
	r.numbered++
	placed := Finding{Finding: f, Info: info, Number: r.numbered, Dimension: dimensionOf(info), Priority: High, Certainty: finding.Confirmed}
	switch f.Severity {
	case finding.Minor:
		placed.Priority = Medium
	case finding.Advisory:
		placed.Priority, placed.Certainty = Low, finding.NeedsClarification
	default:
	}
	if f.Status != "" {
		placed.Certainty = f.Status
	}
	return placed
}

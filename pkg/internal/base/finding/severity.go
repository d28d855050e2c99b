// Package finding holds what a run found: findings, the edits that fix them, and the result that reports print.
package finding

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// Severity is how much a finding matters. A greater value is worse.
type Severity int

// The severities. The zero value stands for "whatever the rule's is".
const (
	Off Severity = iota + 1
	Advisory
	Minor
	Major
	Blocker
	Hold
)

var severityIDs = []string{"off", "advisory", "minor", "major", "blocker", "hold"}

var severityLabels = []message.Text{
	message.Fixed("off", "关闭"), message.Fixed("advisory", "建议"), message.Fixed("minor", "次要"),
	message.Fixed("major", "重要"), message.Fixed("blocker", "阻断"), message.Fixed("hold", "挂起"),
}

var errSeverity = message.New("unknown severity \"{0}\"", "未知的严重级别“{0}”")

// ParseSeverity reads a severity's id, in any case.
func ParseSeverity(id string) (Severity, error) {
	if i := slices.Index(severityIDs, strings.ToLower(id)); i >= 0 {
		return Severity(i + 1), nil
	}
	return 0, message.WithChoices(errSeverity.With(id), severityIDs).Err()
}

// String returns the id that flags, the config and JSON use.
func (s Severity) String() string {
	if s < Off || s > Hold {
		return ""
	}
	return severityIDs[s-1]
}

// Label returns the name that people read.
func (s Severity) Label() message.Text { return severityLabels[s-1] }

// Level returns L3 for a hold, L2 for a blocker, and otherwise L1.
func (s Severity) Level() string {
	switch s {
	case Hold:
		return "L3"
	case Blocker:
		return "L2"
	default:
		return "L1"
	}
}

// Verdict sums up the state of the rules. It is no approval.
type Verdict string

// The verdicts.
const (
	Ready   Verdict = "READY"
	Revise  Verdict = "REVISE"
	Blocked Verdict = "BLOCKED"
)

// VerdictOf returns the verdict for the worst open finding.
func VerdictOf(worst Severity) Verdict {
	switch {
	case worst >= Blocker:
		return Blocked
	case worst == Major:
		return Revise
	}
	return Ready
}

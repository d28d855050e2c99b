package text

import "github.com/triggerlint/triggerlint/pkg/internal/base/finding"

// Style is a terminal's escape code for some text.
type Style string

// The styles.
const (
	Bold    Style = "1"
	Dim     Style = "2"
	Red     Style = "1;31"
	Green   Style = "1;32"
	Yellow  Style = "1;33"
	Blue    Style = "1;34"
	Magenta Style = "1;35"
	Cyan    Style = "1;36"
)

// Paint styles text, if colour is on.
func (o Options) Paint(style Style, text string) string {
	if !o.Color || text == "" {
		return text
	}
	return "\x1b[" + string(style) + "m" + text + "\x1b[0m"
}

// SeverityStyle returns the colour of a severity.
func SeverityStyle(severity finding.Severity) Style { return severityStyles[severity] }

var severityStyles = map[finding.Severity]Style{
	finding.Hold: Magenta, finding.Blocker: Red, finding.Major: Yellow, finding.Minor: Cyan, finding.Advisory: Dim,
}

var verdictStyles = map[finding.Verdict]Style{finding.Blocked: Red, finding.Revise: Yellow, finding.Ready: Green}

package jsonreport

import (
	"io"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
)

// Statistics is the document that check prints with --statistics.
type Statistics struct {
	Version    int             `json:"version"`
	Verdict    finding.Verdict `json:"verdict"`
	Failed     bool            `json:"failed"`
	Statistics []Statistic     `json:"statistics"`
}

// Statistic counts the findings of one rule that have one severity.
type Statistic struct {
	Rule     string `json:"rule"`
	Severity string `json:"severity"`
	Level    string `json:"level"`
	Count    int    `json:"count"`
	Fixable  int    `json:"fixable"`
}

// WriteStatistics prints how many open findings each rule has.
func WriteStatistics(w io.Writer, result *finding.Result) error {
	counts := Map(report.Statistics(report.Visible(result, true)), func(s report.Statistic) Statistic {
		return Statistic{s.Rule, s.Severity.String(), s.Severity.Level(), s.Count, s.Fixable}
	})
	return Encode(w, Statistics{Version, result.Verdict, result.Failed, counts})
}

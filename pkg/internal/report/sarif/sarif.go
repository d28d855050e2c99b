// Package sarif writes a result as SARIF 2.1.0, in the form and within the limits that GitHub's code scanning takes.
package sarif

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"io"
	"maps"
	"slices"

	"github.com/owenrumney/go-sarif/v2/sarif"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
)

// Options say who writes the log, and in which language.
type Options struct {
	Lang    message.Lang
	Version string
}

const home = "https://github.com/triggerlint/triggerlint"

// Past any of these limits, code scanning rejects the whole file.
const (
	maxResults     = 25_000
	maxGzipped     = 10_000_000
	maxDescription = 1024
)

var overLimit = message.New("The {0} least severe {0|finding is|findings are} left out, to stay within the limits of code scanning.",
	"为不超出代码扫描的限制，已略去严重级别最低的 {0} 项发现。")

// Write prints the log. It leaves out advisories and released holds, since code scanning would open an alert for each.
func Write(w io.Writer, result *finding.Result, options Options) error {
	shown := report.Shown(result)
	for kept := min(len(shown), maxResults); ; kept /= 2 {
		log, err := build(result, shown[:kept], len(shown)-kept, options)
		if err != nil {
			return err
		}
		var encoded bytes.Buffer
		if err := jsonreport.Encode(&encoded, log); err != nil {
			return err
		}
		if kept == 0 || fits(encoded.Bytes()) {
			_, err := encoded.WriteTo(w)
			return err
		}
	}
}

func fits(log []byte) bool {
	if len(log) <= maxGzipped {
		return true
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // The level is valid, and a buffer takes every write.
	_, _ = packer.Write(log)
	_ = packer.Close()
	return packed.Len() <= maxGzipped
}

// build sets no category: the upload step makes one from the job and its matrix, which keeps shards apart.
func build(result *finding.Result, findings []*finding.Finding, leftOut int, options Options) (*sarif.Report, error) {
	log, err := sarif.New(sarif.Version210)
	if err != nil {
		return nil, err
	}
	run := sarif.NewRunWithInformationURI("triggerlint", home).WithColumnKind("unicodeCodePoints")
	run.Tool.Driver.WithVersion(options.Version)
	for _, id := range slices.Sorted(maps.Keys(result.Rules)) { // A result's index is wrong unless its rule comes first.
		run.Tool.Driver.AddRule(describe(result.Rules[id], options.Lang))
	}
	for _, f := range findings {
		run.AddResult(convert(f, result.RealPaths, options.Lang))
	}
	if leftOut > 0 {
		note := sarif.NewNotification().WithLevel("warning").WithTextMessage(overLimit.Of(message.Int(leftOut)).In(options.Lang))
		run.AddInvocation(true).AddTToolExecutionNotification(note)
	}
	log.AddRun(run)
	return log, nil
}

// securityScores are what code scanning ranks as high, medium and low.
var securityScores = map[string]string{"error": "8.0", "warning": "5.0", "note": "2.0"}

func describe(info finding.RuleInfo, lang message.Lang) *sarif.ReportingDescriptor {
	summary := cmp.Or(info.Summary.In(lang), info.ID)
	why := cmp.Or(info.Why.In(lang), summary)
	properties := sarif.Properties{"tags": []string{info.Family}}
	if info.Family == "safety" {
		properties = sarif.Properties{"tags": []string{info.Family, "security"}, "security-severity": securityScores[level(info.Severity)]}
	}
	return sarif.NewRule(info.ID).WithName(info.ID).
		WithDescription(source.Clip(literal(summary), maxDescription)).
		WithFullDescription(sarif.NewMultiformatMessageString(source.Clip(literal(why), maxDescription))).
		WithTextHelp(literal(why) + "\n\ntriggerlint explain " + info.ID).
		WithHelpURI(home + "/blob/main/docs/rules/" + info.Family + ".md#" + info.ID).
		WithDefaultConfiguration(sarif.NewReportingConfiguration().WithLevel(level(info.Severity))).
		WithProperties(properties)
}

func level(severity finding.Severity) string {
	switch {
	case severity >= finding.Blocker:
		return "error"
	case severity == finding.Major:
		return "warning"
	}
	return "note"
}

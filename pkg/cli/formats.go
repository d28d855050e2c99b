package cli

import (
	"io"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/report/github"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/report/sarif"
	"github.com/triggerlint/triggerlint/pkg/internal/report/summary"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
)

var checkFormats = []string{"text", "json", "sarif", "github", "markdown"}

// render writes the gate's result in one of checkFormats.
func (a *app) render(out io.Writer, format string, result *finding.Result, run *checkRun) error {
	switch format {
	case "json":
		return jsonreport.Write(out, result, a.lang)
	case "sarif":
		return sarif.Write(out, result, sarif.Options{Lang: a.lang, Version: versionString()})
	case "github":
		return github.Write(out, result, a.lang)
	case "markdown":
		return summary.Write(out, result, summary.Options{Lang: a.lang})
	}
	options := a.textOptions(run.out)
	options.Verbose, options.Hook = run.verbose, run.hook
	return text.Write(out, result, options)
}

package cli

import (
	"io"

	"github.com/triggerlint/triggerlint/pkg/internal/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
)

var checkFormats = []string{"text", "json"}

// render writes the gate's result in one of checkFormats.
func (a *app) render(out io.Writer, format string, result *finding.Result, run *checkRun) error {
	if format == "json" {
		return jsonreport.Write(out, result, a.lang)
	}
	options := a.textOptions(run.out)
	options.Verbose, options.Hook = run.verbose, run.hook
	return text.Write(out, result, options)
}

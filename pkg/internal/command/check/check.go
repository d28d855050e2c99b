// Package check runs the gate from the command line or the hook.
package check

import (
	"io"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/report/github"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/report/sarif"
	"github.com/triggerlint/triggerlint/pkg/internal/report/summary"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

// Formats are the formats of the gate's report. The first is the default.
var Formats = []string{command.Text, command.JSON, "sarif", "github", command.Markdown}

// Options are the flags of check.
type Options struct {
	command.Options
	Engine    engine.Options
	SarifFile string
	Verbose   bool
	// Hook says that the run stands between the user and a commit.
	Hook bool
}

// Run checks the skills at some paths, and prints the report.
func Run(env *command.Env, o *Options, paths []string) error {
	return env.With(o.Request, paths, func(w *workspace.Workspace) error {
		update, wipe := env.Progress()
		o.Engine.Progress, o.Engine.ReportOnly = update, true
		result, err := engine.Check(w, rules.All, o.Engine)
		if wipe(); err != nil {
			return err
		}
		if o.SarifFile != "" {
			if err := env.Emit(o.SarifFile, func(to io.Writer) error { return o.render(env, to, "sarif", result) }); err != nil {
				return err
			}
		}
		return command.FailIf(result.Failed, env.Emit(o.Output, func(to io.Writer) error { return o.render(env, to, o.Format, result) }))
	})
}

func (o *Options) render(env *command.Env, to io.Writer, format string, result *finding.Result) error {
	switch format {
	case command.JSON:
		return jsonreport.Write(to, result, env.Lang)
	case "sarif":
		return sarif.Write(to, result, sarif.Options{Lang: env.Lang, Version: env.Version})
	case "github":
		return github.Write(to, result, env.Lang)
	case command.Markdown:
		return summary.Write(to, result, summary.Options{Lang: env.Lang})
	}
	options := env.TextOptions(o.Output)
	options.Verbose, options.Hook = o.Verbose, o.Hook
	return text.Write(to, result, options)
}

// Package check runs the gate from the command line or the hook.
package check

import (
	"io"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
	"github.com/triggerlint/triggerlint/pkg/internal/report/github"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/report/sarif"
	"github.com/triggerlint/triggerlint/pkg/internal/report/summary"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

const concise = "concise"

var errStatistics = message.New("--statistics goes with the formats text, concise and json, not with {0}", "--statistics 只能与 text、concise 和 json 格式同时使用，不能用于 {0}")

// Formats are the formats of the gate's report. The first is the default.
var Formats = []string{command.Text, concise, command.JSON, "sarif", "github", command.Markdown}

// Options are the flags of check.
type Options struct {
	command.Options
	Engine    engine.Options
	SarifFile string
	// Select names the rules to report, by id or review code. Without it, all are.
	Select              []string
	Verbose, Statistics bool
	// Hook says that the run stands between the user and a commit.
	Hook bool
}

// Run checks the skills at some paths, and prints the report.
func Run(env *command.Env, o *Options, paths []string) error {
	if o.Statistics && !slices.Contains([]string{command.Text, concise, command.JSON}, o.Format) {
		return errStatistics.Err(o.Format)
	}
	selected, err := selection(o.Select)
	if err != nil {
		return err
	}
	return env.With(o.Request, paths, func(w *workspace.Workspace) error {
		update, wipe := env.Progress()
		o.Engine.Progress, o.Engine.ReportOnly, o.Engine.Changes = update, true, true
		result, err := engine.Check(w, rules.All, o.Engine)
		if wipe(); err != nil {
			return err
		}
		if selected != nil {
			narrow(result, selected)
		}
		hints := report.HintsFor(w.Request, o.Engine)
		if o.SarifFile != "" {
			if err := env.Emit(o.SarifFile, func(to io.Writer) error { return o.render(env, to, "sarif", result, hints) }); err != nil {
				return err
			}
		}
		return command.FailIf(result.Failed, env.Emit(o.Output, func(to io.Writer) error { return o.render(env, to, o.Format, result, hints) }))
	})
}

func (o *Options) render(env *command.Env, to io.Writer, format string, result *finding.Result, hints report.Hints) error {
	switch format {
	case command.JSON:
		if o.Statistics {
			return jsonreport.WriteStatistics(to, result)
		}
		return jsonreport.Write(to, result, env.Lang)
	case "sarif":
		return sarif.Write(to, result, sarif.Options{Lang: env.Lang, Version: env.Version})
	case "github":
		return github.Write(to, result, env.Lang)
	case command.Markdown:
		return summary.Write(to, result, summary.Options{Lang: env.Lang, Hints: hints})
	}
	options := env.TextOptions(o.Output)
	options.Verbose, options.Advisories, options.Hook, options.Hints = o.Verbose, len(o.Select) > 0, o.Hook, hints
	switch {
	case o.Statistics:
		return text.WriteStatistics(to, result, options)
	case format == concise:
		return text.WriteConcise(to, result, options)
	}
	return text.Write(to, result, options)
}

package cli

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command/audit"
	"github.com/triggerlint/triggerlint/pkg/internal/command/audit/auditreport"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

var aboutAudit = message.Fixed("Report on each skill's whole folder: its files, findings, gaps and open questions", "报告每个技能的整个文件夹：文件、问题、无法验证之处和待判断的问题")

func (a *app) auditCommands() []*cobra.Command {
	cmd := &cobra.Command{Use: "audit [PATH...|-]", Short: a.say(aboutAudit), Args: cobra.ArbitraryArgs}
	request, out := a.newRequest(), a.outputFlags(cmd, "markdown", "json")
	a.settingFlags(cmd, request)
	cmd.Flags().Var(parsed(request.Flags.FailOn.Set), "fail-on", a.say(helpFailOn))
	cmd.RunE = func(_ *cobra.Command, paths []string) error { return a.audit(request, out, paths) }
	return []*cobra.Command{cmd}
}

func (a *app) audit(request *workspace.Request, out *output, paths []string) error {
	open := func(paths []string) (*workspace.Workspace, error) { return a.open(request, paths) }
	report, err := audit.Run(*request, paths, open, rules.All)
	if err != nil {
		return err
	}
	write := auditreport.Markdown
	if out.format == "json" {
		write = auditreport.JSON
	}
	if err := a.emit(out.file, func(w io.Writer) error { return write(w, report, a.lang) }); err != nil {
		return err
	}
	if report.Failed {
		return errFailed
	}
	return nil
}

package cli

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

var (
	aboutCheck    = message.Fixed("Check skills and fail on any blocker or unreleased hold", "检查技能，出现阻断或未放行的挂起时失败")
	helpFailOn    = message.Fixed("least `severity` that fails the run: blocker (default), major or minor", "导致失败的最低`严重级别`：blocker（默认）、major 或 minor")
	helpNewOnly   = message.Fixed("only findings that the base did not have; holds always count", "只报告基准版本中没有的问题；挂起始终计入")
	helpVerbose   = message.Fixed("also show advisories and what could not be checked", "同时显示建议以及无法检查的内容")
	helpSarifFile = message.Fixed("also write SARIF to this `file`", "同时将 SARIF 写入该`文件`")
	helpShard     = message.Fixed("check only part `K/N` of the skills, as one job of a matrix", "只检查第 `K/N` 部分技能，用于矩阵中的单个任务")
	helpNoIgnores = message.Fixed("disregard the baseline and inline ignores", "不使用基线和行内忽略")
)

// checkRun is one use of the gate, from the command line or the hook.
type checkRun struct {
	request   *workspace.Request
	options   engine.Options
	out       *output
	sarifFile string
	verbose   bool
	// hook says that the run stands between the user and a commit.
	hook bool
}

func (a *app) checkCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "check [PATH...]", Short: a.say(aboutCheck), Args: cobra.ArbitraryArgs}
	run := a.checkFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, paths []string) error { return a.check(run, paths) }
	return cmd
}

// checkFlags adds all of the gate's flags to a command.
func (a *app) checkFlags(cmd *cobra.Command) *checkRun {
	run := &checkRun{request: a.newRequest(), out: a.outputFlags(cmd, checkFormats...)}
	a.settingFlags(cmd, run.request)
	a.scopeFlags(cmd, run.request)
	flags := cmd.Flags()
	flags.Var(parsed(run.request.Flags.FailOn.Set), "fail-on", a.say(helpFailOn))
	flags.BoolVar(&run.options.NewOnly, "new-only", false, a.say(helpNewOnly))
	flags.BoolVar(&run.options.Unfiltered, "no-ignores", false, a.say(helpNoIgnores))
	flags.Var(parsed(run.options.Shard.Set), "shard", a.say(helpShard))
	flags.BoolVarP(&run.verbose, "verbose", "v", false, a.say(helpVerbose))
	flags.Var(nonEmpty(&run.sarifFile), "sarif-file", a.say(helpSarifFile))
	return run
}

func (a *app) check(run *checkRun, paths []string) error {
	w, err := a.open(run.request, paths)
	if err != nil {
		return err
	}
	defer w.Close()
	update, wipe := a.progress()
	run.options.Progress, run.options.ReportOnly = update, true
	result, err := engine.Check(w, rules.All, run.options)
	if wipe(); err != nil {
		return err
	}
	if run.sarifFile != "" {
		if err := a.emit(run.sarifFile, func(out io.Writer) error { return a.render(out, "sarif", result, run) }); err != nil {
			return err
		}
	}
	if err := a.emit(run.out.file, func(out io.Writer) error { return a.render(out, run.out.format, result, run) }); err != nil {
		return err
	}
	if result.Failed {
		return errFailed
	}
	return nil
}

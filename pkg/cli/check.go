package cli

import (
	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/ci/action"
	"github.com/triggerlint/triggerlint/pkg/internal/ci/precommit"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/command/check"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

var (
	aboutCheck     = message.Fixed("Check skills and fail on any blocker or unreleased hold", "检查技能，出现阻断或未放行的挂起时失败")
	helpFailOn     = message.Fixed("least `severity` that fails the run: blocker (default), major or minor", "导致失败的最低`严重级别`：blocker（默认）、major 或 minor")
	helpNewOnly    = message.Fixed("only findings that the base did not have; holds always count", "只报告基准版本中没有的问题；挂起始终计入")
	helpVerbose    = message.Fixed("also show advisories, every place of a cause, and what could not be checked", "同时显示建议、同一原因的所有位置以及无法检查的内容")
	helpSelect     = message.Fixed("report only these `rules`, as a,b; holds and unreadable files always count", "只报告这些`规则`，形如 a,b；挂起和无法读取的文件始终计入")
	helpStatistics = message.Fixed("count the findings of each rule, in place of listing them", "按规则统计发现的数量，而不逐条列出")
	helpSarifFile  = message.Fixed("also write SARIF to this `file`", "同时将 SARIF 写入该`文件`")
	helpShard      = message.Fixed("check only part `K/N` of the skills, as one job of a matrix", "只检查第 `K/N` 部分技能，用于矩阵中的单个任务")
	helpNoIgnores  = message.Fixed("disregard the baseline and inline ignores", "不使用基线和行内忽略")

	aboutAction = message.Fixed("Run as the GitHub Action, on the workflow's event and inputs", "作为 GitHub Action 运行，依据工作流的事件和输入")
	aboutHook   = message.Fixed("Run as the pre-commit hook: on the ref range, the staged change, or everything", "作为 pre-commit 钩子运行：检查引用范围、已暂存的变更或全部内容")
)

func (a *app) gateCommands() []*cobra.Command {
	return []*cobra.Command{a.checkCommand(), a.hookCommand(), a.command("action", aboutAction, between(0, 0), func([]string) error {
		return command.FailIf(action.Action{Request: a.newRequest(), Rules: rules.All, Version: a.Version, Lang: a.Lang, Log: a.Stdout, Wrote: a.Record.Wrote}.Run())
	})}
}

func (a *app) checkCommand() *cobra.Command {
	var o check.Options
	cmd := a.command("check [PATH...]", aboutCheck, cobra.ArbitraryArgs, func(paths []string) error { return check.Run(&a.Env, &o, paths) })
	a.checkFlags(cmd, &o)
	return cmd
}

func (a *app) hookCommand() *cobra.Command {
	o := check.Options{Hook: true}
	cmd := a.command("hook [PATH...]", aboutHook, cobra.ArbitraryArgs, func(paths []string) error {
		precommit.Scope(&o.Request)
		// One list of arguments serves commits and --all-files, which has nothing to compare with.
		o.Engine.NewOnly = o.Engine.NewOnly && (o.Request.Staged || o.Request.Base != "")
		return check.Run(&a.Env, &o, paths)
	})
	a.checkFlags(cmd, &o)
	return cmd
}

func (a *app) checkFlags(cmd *cobra.Command, o *check.Options) {
	a.reportFlags(cmd, &o.Options, check.Formats...)
	a.scopeFlags(cmd, &o.Request)
	a.failOnFlag(cmd, &o.Request)
	flags := cmd.Flags()
	flags.BoolVar(&o.Engine.NewOnly, "new-only", false, a.Say(helpNewOnly))
	flags.BoolVar(&o.Engine.Unfiltered, "no-ignores", false, a.Say(helpNoIgnores))
	flags.Var(parsed(o.Engine.Shard.Set), "shard", a.Say(helpShard))
	flags.StringSliceVar(&o.Select, "select", nil, a.Say(helpSelect))
	flags.BoolVar(&o.Statistics, "statistics", false, a.Say(helpStatistics))
	flags.BoolVarP(&o.Verbose, "verbose", "v", false, a.Say(helpVerbose))
	flags.Var(nonEmpty(&o.SarifFile), "sarif-file", a.Say(helpSarifFile))
}

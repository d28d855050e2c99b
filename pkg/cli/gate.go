package cli

import (
	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/ci/action"
	"github.com/triggerlint/triggerlint/pkg/internal/ci/precommit"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

var (
	aboutAction = message.Fixed("Run as the GitHub Action, on the workflow's event and inputs", "作为 GitHub Action 运行，依据工作流的事件和输入")
	aboutHook   = message.Fixed("Run as the pre-commit hook: on the ref range, the staged change, or everything", "作为 pre-commit 钩子运行：检查引用范围、已暂存的变更或全部内容")
)

func (a *app) gateCommands() []*cobra.Command {
	return []*cobra.Command{a.actionCommand(), a.hookCommand()}
}

func (a *app) actionCommand() *cobra.Command {
	return &cobra.Command{Use: "action", Short: a.say(aboutAction), Args: a.between(0, 0), RunE: func(*cobra.Command, []string) error {
		failed, err := action.Action{Request: *a.newRequest(), Rules: rules.All, Version: versionString(), Lang: a.lang, Log: a.stdout, Wrote: a.record.Wrote}.Run()
		if failed {
			return errFailed
		}
		return err
	}}
}

func (a *app) hookCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "hook [PATH...]", Short: a.say(aboutHook), Args: cobra.ArbitraryArgs}
	run := a.checkFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, paths []string) error {
		req := run.request
		precommit.Scope(req)
		// One list of arguments serves commits and --all-files, which has nothing to compare with.
		run.hook, run.options.NewOnly = true, run.options.NewOnly && (req.Staged || req.Base != "")
		return a.check(run, paths)
	}
	return cmd
}

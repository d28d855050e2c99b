package cli

import (
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command/author"
	"github.com/triggerlint/triggerlint/pkg/internal/command/author/authorreport"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

var (
	aboutInspect = message.Fixed("Show what triggerlint sees in a skill", "显示 triggerlint 在技能中看到的内容")
	aboutCompare = message.Fixed("Set two skills, given by path or name, side by side with their overlap", "并排比较两个技能（按路径或名称指定）及其重叠")
	aboutPlan    = message.Fixed("Write the edits that the skills need as a hand-off for someone else", "把技能所需的修改写成可交给他人执行的计划")
	errPlanStdin = message.Fixed("a plan is made for files, not for standard input", "计划只能针对文件生成，不能针对标准输入")
)

func (a *app) authoringCommands() []*cobra.Command {
	return []*cobra.Command{a.newCommand(), a.inspectCommand(), a.compareCommand(), a.planCommand()}
}

func (a *app) inspectCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "inspect [PATH...|-]", Short: a.say(aboutInspect)}
	req, out := a.newRequest(), a.outputFlags(cmd, authorreport.Text, authorreport.Markdown, authorreport.JSON)
	a.settingFlags(cmd, req)
	cmd.RunE = func(_ *cobra.Command, paths []string) error {
		w, err := a.open(req, paths)
		if err != nil {
			return err
		}
		defer w.Close()
		all, err := author.Inspect(w)
		if err != nil {
			return err
		}
		return a.emit(out.file, func(to io.Writer) error { return authorreport.WriteInspections(to, all, out.format, a.lang) })
	}
	return cmd
}

func (a *app) compareCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "compare A B", Short: a.say(aboutCompare), Args: a.between(2, 2)}
	req, out := a.newRequest(), a.outputFlags(cmd, authorreport.Text, authorreport.Markdown, authorreport.JSON)
	a.settingFlags(cmd, req)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		c, err := author.Compare(*req, args[0], args[1])
		if err != nil {
			return err
		}
		return a.emit(out.file, func(to io.Writer) error { return authorreport.WriteComparison(to, c, out.format, a.lang) })
	}
	return cmd
}

func (a *app) planCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "plan [PATH...]", Short: a.say(aboutPlan)}
	req, out := a.newRequest(), a.outputFlags(cmd, authorreport.Markdown, authorreport.Text, authorreport.JSON)
	a.settingFlags(cmd, req)
	cmd.Flags().Var(nonEmpty(&req.Base), "base", a.say(helpBase))
	cmd.RunE = func(_ *cobra.Command, paths []string) error {
		if slices.Contains(paths, "-") {
			return errPlanStdin.Err()
		}
		w, err := a.open(req, paths)
		if err != nil {
			return err
		}
		defer w.Close()
		plan, err := author.MakePlan(w, rules.All)
		if err != nil {
			return err
		}
		return a.emit(out.file, func(to io.Writer) error { return authorreport.WritePlan(to, plan, out.format, a.lang) })
	}
	return cmd
}

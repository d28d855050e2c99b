package cli

import (
	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/ci/precommit"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/command/compare"
	"github.com/triggerlint/triggerlint/pkg/internal/command/fix"
	"github.com/triggerlint/triggerlint/pkg/internal/command/inspect"
	"github.com/triggerlint/triggerlint/pkg/internal/command/plan"
	"github.com/triggerlint/triggerlint/pkg/internal/command/scaffold"
)

var (
	aboutFix      = message.Fixed("Show the automatic fixes as a diff, or apply them", "以 diff 形式显示自动修复，或直接应用")
	helpFixStaged = message.Fixed("only skills changed in the index; the fixes go to the work tree", "只处理暂存区中变更的技能；修复写入工作区")
	helpWrite     = message.Fixed("apply the fixes (default: only show them)", "应用修复（默认只显示）")
	helpUnsafe    = message.Fixed("also use the fixes that change what an agent reads", "同时使用会改变智能体所读内容的修复")
	helpGates     = message.Fixed("also put a gate, which asks for approval, just before each held step", "同时在每个被挂起的步骤之前加入请求批准的确认关卡")
	helpOnly      = message.Fixed("findings to fix, numbered as in audit: a `list` such as 1,3, or all, or none", "要修复的问题，编号与 audit 一致：如 1,3 的`列表`，或 all、none")
	helpCopy      = message.Fixed("leave each original, and write NAME-SKILL-v2.md with a table of changes", "保留原文件，另写入带修改表的 NAME-SKILL-v2.md")
	helpFixHook   = message.Fixed("take the scope from pre-commit, leave advisories alone, and do not fail", "从 pre-commit 获取范围，不处理建议，也不返回失败")

	aboutNew           = message.Fixed("Scaffold a skill with its trigger tests, or distil a draft from commands that repeat", "生成技能骨架及其触发测试，或从重复出现的命令中提炼草稿")
	helpNewDescription = message.Fixed("a `sentence` on what the skill produces, and from what", "说明技能根据什么产出什么的`一句话`")
	helpNewTrigger     = message.Fixed("a `request` that completes \"Use when the user asks to\" (repeat for each)", "能补全“当用户要求……时使用”的`请求`（每条用一次）")
	helpNewExclusion   = message.Fixed("a `request` that completes \"Do not use for\" (repeat for each)", "能补全“不要用于……”的`请求`（每条用一次）")
	helpNewStep        = message.Fixed("a `step` of the procedure (repeat for each, in order)", "流程中的一个`步骤`（按顺序每步用一次）")
	helpNewKey         = message.Fixed("further front matter, as `key=value` or metadata.key=value (may be repeated)", "额外的 front matter，形如 `key=value` 或 metadata.key=value（可重复使用）")
	helpNewDir         = message.Fixed("the `folder` to make the skill in (default: where the repository keeps its skills)", "在其中创建技能的`文件夹`（默认为仓库存放技能的位置）")
	helpNewFrom        = message.Fixed("distil a draft from a shell history or agent transcript `file`; more files may follow", "从 shell 历史或智能体记录`文件`中提炼草稿；后面可以跟更多文件")
	helpNewDryRun      = message.Fixed("show the files, and write nothing", "只显示文件内容，不写入")
	helpNewForce       = message.Fixed("write the skill even if it collides with another or would be blocked", "即使与其他技能冲突或会被阻断，也照样写入")

	aboutInspect = message.Fixed("Show what triggerlint sees in a skill", "显示 triggerlint 在技能中看到的内容")
	aboutCompare = message.Fixed("Set two skills, given by path or name, side by side with their overlap", "并排比较两个技能（按路径或名称指定）及其重叠")
	aboutPlan    = message.Fixed("Write the edits that the skills need as a hand-off for someone else", "把技能所需的修改写成可交给他人执行的计划")
)

func (a *app) authoringCommands() []*cobra.Command {
	inspectCommand, _ := a.report("inspect [PATH...|-]", aboutInspect, inspect.Run, command.Text, command.Markdown, command.JSON)
	compareCommand, _ := a.report("compare A B", aboutCompare, compare.Run, command.Text, command.Markdown, command.JSON)
	compareCommand.Args = between(2, 2)
	planCommand, o := a.report("plan [PATH...]", aboutPlan, plan.Run, command.Markdown, command.Text, command.JSON)
	planCommand.Flags().Var(nonEmpty(&o.Request.Base), "base", a.Say(helpBase))
	return []*cobra.Command{a.fixCommand(), a.newCommand(), inspectCommand, compareCommand, planCommand}
}

func (a *app) fixCommand() *cobra.Command {
	var o fix.Options
	var inHook bool
	cmd := a.command("fix [PATH...]", aboutFix, cobra.ArbitraryArgs, func(paths []string) error {
		if inHook {
			o.HookScope = new(o.Request)
			precommit.Scope(o.HookScope)
		}
		return fix.Run(&a.Env, &o, paths)
	})
	a.reportFlags(cmd, &o.Options, command.Text, command.JSON)
	flags := cmd.Flags()
	flags.Var(nonEmpty(&o.Request.Base), "base", a.Say(helpBase))
	flags.BoolVar(&o.Request.Staged, "staged", false, a.Say(helpFixStaged))
	flags.BoolVar(&o.Write, "write", false, a.Say(helpWrite))
	flags.BoolVar(&o.Fixes.Unsafe, "unsafe", false, a.Say(helpUnsafe))
	flags.BoolVar(&o.Fixes.Gates, "gates", false, a.Say(helpGates))
	flags.Var(parsed(o.Fixes.Only.Set), "only", a.Say(helpOnly))
	flags.BoolVar(&o.Copy, "copy", false, a.Say(helpCopy))
	flags.BoolVar(&o.Fixes.Unfiltered, "no-ignores", false, a.Say(helpNoIgnores))
	flags.BoolVar(&inHook, "hook", false, a.Say(helpFixHook))
	return cmd
}

func (a *app) newCommand() *cobra.Command {
	var o scaffold.Options
	nameOrFiles := func(cmd *cobra.Command, args []string) error {
		if len(o.From) > 0 {
			return nil
		}
		return between(1, 1)(cmd, args)
	}
	cmd := a.command("new NAME [--from FILE...]", aboutNew, nameOrFiles, func(args []string) error { return scaffold.Run(&a.Env, &o, args) })
	a.settingFlags(cmd, &o.Request)
	flags := cmd.Flags()
	flags.Var(nonEmpty(&o.Description), "description", a.Say(helpNewDescription))
	flags.StringArrayVar(&o.Triggers, "trigger", nil, a.Say(helpNewTrigger))
	flags.StringArrayVar(&o.Exclusions, "exclusion", nil, a.Say(helpNewExclusion))
	flags.StringArrayVar(&o.Steps, "step", nil, a.Say(helpNewStep))
	flags.StringArrayVar(&o.Keys, "key", nil, a.Say(helpNewKey))
	flags.Var(nonEmpty(&o.Dir), "dir", a.Say(helpNewDir))
	flags.StringArrayVar(&o.From, "from", nil, a.Say(helpNewFrom))
	flags.BoolVar(&o.DryRun, "dry-run", false, a.Say(helpNewDryRun))
	flags.BoolVar(&o.Force, "force", false, a.Say(helpNewForce))
	return cmd
}

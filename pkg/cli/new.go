package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command/author"
	"github.com/triggerlint/triggerlint/pkg/internal/command/author/authorreport"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

var (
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

	errNewSteps   = message.Fixed("--step does not go with --from, which supplies the steps", "--step 不能与 --from 同时使用，后者会提供步骤")
	saidNoRoutine = message.Fixed("Nothing was written: no sequence of two or more commands occurs twice in those files.", "未写入任何内容：这些文件中没有出现两次及以上的命令序列（至少两条命令）。")
)

// newRun is one use of the new command.
type newRun struct {
	author.Order
	request       *workspace.Request
	from          []string
	dryRun, force bool
}

func (a *app) newCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "new NAME [--from FILE...]", Short: a.say(aboutNew)}
	run, flags := &newRun{request: a.newRequest(), Order: author.Order{Lang: a.lang}}, cmd.Flags()
	a.settingFlags(cmd, run.request)
	flags.Var(nonEmpty(&run.Description), "description", a.say(helpNewDescription))
	flags.StringArrayVar(&run.Triggers, "trigger", nil, a.say(helpNewTrigger))
	flags.StringArrayVar(&run.Exclusions, "exclusion", nil, a.say(helpNewExclusion))
	flags.StringArrayVar(&run.Steps, "step", nil, a.say(helpNewStep))
	flags.StringArrayVar(&run.Keys, "key", nil, a.say(helpNewKey))
	flags.Var(nonEmpty(&run.Dir), "dir", a.say(helpNewDir))
	flags.StringArrayVar(&run.from, "from", nil, a.say(helpNewFrom))
	flags.BoolVar(&run.dryRun, "dry-run", false, a.say(helpNewDryRun))
	flags.BoolVar(&run.force, "force", false, a.say(helpNewForce))
	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		if len(run.from) > 0 {
			err = a.distil(run, args)
		} else if err = a.between(1, 1)(cmd, args); err == nil {
			run.Name = args[0]
		}
		if err != nil {
			return err
		}
		return a.scaffold(run)
	}
	return cmd
}

// distil reads the routines. The first argument is the skill's name unless it is one more file.
func (a *app) distil(run *newRun, args []string) (err error) {
	if len(run.Steps) > 0 {
		return errNewSteps.Err()
	}
	if len(args) > 0 && author.CheckName(args[0]) == nil {
		if info, err := os.Stat(args[0]); err != nil || info.IsDir() {
			run.Name, args = args[0], args[1:]
		}
	}
	if run.Routines, err = author.Distil(append(run.from, args...)); err != nil {
		return err
	}
	if len(run.Routines) == 0 {
		return cmp.Or(a.tell(saidNoRoutine), errFailed)
	}
	run.Name = cmp.Or(run.Name, author.NameFor(run.Routines))
	return nil
}

func (a *app) scaffold(run *newRun) error {
	w, err := workspace.Open(*run.request)
	if err != nil {
		return err
	}
	defer w.Close()
	if run.Dir, err = author.Home(w, run.Dir); err != nil {
		return err
	}
	if err := run.Vacant(w); err != nil {
		return err
	}
	if run.Routines == nil && isTerminal(a.stdin) && isTerminal(a.stderr) {
		run.Ask(w.Config.For(run.Entry()).Profile, bufio.NewScanner(a.stdin), func(question message.Text) { _, _ = fmt.Fprint(a.stderr, a.say(question)) })
	}
	draft, err := author.Scaffold(w, rules.All, run.Order)
	if err != nil {
		return err
	}
	draft.Refused = draft.Refused && !run.force
	if !draft.Refused && !run.dryRun {
		if err := a.wrote(draft.Write(w.Root), jsonreport.Map(draft.Files, func(f author.File) string { return f.Path })...); err != nil {
			return err
		}
	}
	options := a.textOptions(&output{})
	if err := a.emit("", func(to io.Writer) error { return authorreport.WriteDraft(to, &run.Order, draft, run.dryRun, options) }); err != nil {
		return err
	}
	if draft.Refused || draft.Result.Failed {
		return errFailed
	}
	return nil
}

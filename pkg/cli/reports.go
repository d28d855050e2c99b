package cli

import (
	"time"

	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/command/audit"
	"github.com/triggerlint/triggerlint/pkg/internal/command/review"
	"github.com/triggerlint/triggerlint/pkg/internal/command/scorecard"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
)

var (
	aboutReview        = message.Fixed("Write a draft review of each skill's text against the 57 review rules", "按 57 条审阅规则为每个技能的文本撰写审阅草稿")
	helpReviewDate     = message.Fixed("the `date` in the title, as YYYY-MM-DD (default: today)", "标题中的`日期`，格式为 YYYY-MM-DD（默认为今天）")
	helpReviewPrevious = message.Fixed("an earlier review as a JSON `file`: keep its finding ids and mark the resolved", "先前审阅的 JSON `文件`：沿用其问题编号，并标出已解决的问题")
	helpReviewPartial  = message.Fixed("the text is only a `part` of a file: description, body or cut-off", "文本只是文件的`一部分`：description、body 或 cut-off")
	errReviewDate      = message.New("\"{0}\" is not a date: write it as YYYY-MM-DD", "“{0}”不是日期：请写成 YYYY-MM-DD")

	aboutAudit = message.Fixed("Report on each skill's whole folder: its files, findings, gaps and open questions", "报告每个技能的整个文件夹：文件、问题、无法验证之处和待判断的问题")

	aboutScorecard = message.Fixed("Measure the registry and each skill against targets", "对照目标衡量注册表和每个技能")
	helpResults    = message.Fixed("JSON `file` of real runs, which completion and trust are counted from", "记录真实运行结果的 JSON `文件`，用于统计完成率和信任度")
)

func (a *app) reportCommands() []*cobra.Command {
	auditCommand, o := a.report("audit [PATH...|-]", aboutAudit, audit.Run, command.Markdown, command.JSON)
	a.failOnFlag(auditCommand, &o.Request)
	var results string
	scorecardCommand, _ := a.report("scorecard [PATH...]", aboutScorecard, func(env *command.Env, o *command.Options, paths []string) error {
		return scorecard.Run(env, o, results, paths)
	}, command.Markdown, command.JSON)
	scorecardCommand.Flags().Var(nonEmpty(&results), "results", a.Say(helpResults))
	return []*cobra.Command{a.reviewCommand(), auditCommand, scorecardCommand}
}

func (a *app) reviewCommand() *cobra.Command {
	o := review.Flags{Date: a.Started.Format(time.DateOnly)}
	cmd := a.command("review [PATH...|-]", aboutReview, cobra.ArbitraryArgs, func(paths []string) error { return review.Run(&a.Env, &o, paths) })
	a.reportFlags(cmd, &o.Options, command.Markdown, command.JSON)
	a.failOnFlag(cmd, &o.Request)
	o.Request.DefaultProfile = config.Reviewer
	flags := cmd.Flags()
	flags.Var(parsed(func(date string) error {
		if _, err := time.Parse(time.DateOnly, date); err != nil {
			return errReviewDate.Err(date)
		}
		o.Date = date
		return nil
	}), "date", a.Say(helpReviewDate))
	flags.Var(nonEmpty(&o.Previous), "previous", a.Say(helpReviewPrevious))
	parts := choice(&o.Part, string(review.Guess), string(review.Description), string(review.Body), string(review.CutOff))
	flags.VarPF(parts, "partial", "", a.Say(helpReviewPartial)).NoOptDefVal = string(review.Guess)
	return cmd
}

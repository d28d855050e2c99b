package cli

import (
	"bytes"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command/review"
	"github.com/triggerlint/triggerlint/pkg/internal/command/review/reviewreport"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

var (
	aboutReview        = message.Fixed("Write a draft review of each skill's text against the 57 review rules", "按 57 条审阅规则为每个技能的文本撰写审阅草稿")
	helpReviewDate     = message.Fixed("the `date` in the title, as YYYY-MM-DD (default: today)", "标题中的`日期`，格式为 YYYY-MM-DD（默认为今天）")
	helpReviewPrevious = message.Fixed("an earlier review as a JSON `file`: keep its finding ids and mark the resolved", "先前审阅的 JSON `文件`：沿用其问题编号，并标出已解决的问题")
	helpReviewPartial  = message.Fixed("the text is only a `part` of a file: description, body or cut-off", "文本只是文件的`一部分`：description、body 或 cut-off")
	errReviewDate      = message.New("\"{0}\" is not a date: write it as YYYY-MM-DD", "“{0}”不是日期：请写成 YYYY-MM-DD")
)

// reviewRun is one use of the review command.
type reviewRun struct {
	request        *workspace.Request
	out            *output
	options        review.Options
	previous, part string
}

func (a *app) reviewCommands() []*cobra.Command {
	cmd := &cobra.Command{Use: "review [PATH...|-]", Short: a.say(aboutReview), Args: cobra.ArbitraryArgs}
	run := &reviewRun{request: a.newRequest(), out: a.outputFlags(cmd, "markdown", "json"), options: review.Options{Date: a.started.Format(time.DateOnly)}}
	run.request.DefaultProfile = config.Reviewer
	a.settingFlags(cmd, run.request)
	flags := cmd.Flags()
	flags.Var(parsed(run.request.Flags.FailOn.Set), "fail-on", a.say(helpFailOn))
	flags.Var(parsed(func(date string) error {
		if _, err := time.Parse(time.DateOnly, date); err != nil {
			return errReviewDate.Err(date)
		}
		run.options.Date = date
		return nil
	}), "date", a.say(helpReviewDate))
	flags.Var(nonEmpty(&run.previous), "previous", a.say(helpReviewPrevious))
	parts := choice(&run.part, string(review.Guess), string(review.Description), string(review.Body), string(review.CutOff))
	flags.VarPF(parts, "partial", "", a.say(helpReviewPartial)).NoOptDefVal = string(review.Guess)
	cmd.RunE = func(_ *cobra.Command, paths []string) error { return a.review(run, paths) }
	return []*cobra.Command{cmd}
}

func (a *app) review(run *reviewRun, paths []string) (err error) {
	if err := review.CheckFolders(paths); err != nil {
		return err
	}
	if run.previous != "" {
		if run.options.Previous, err = review.ReadPrevious(run.previous); err != nil {
			return err
		}
	}
	if run.part != "" {
		data, err := review.ReadPart(paths, a.stdin)
		if err != nil {
			return err
		}
		data, run.options.Partial = review.Excerpt(data, review.Part(run.part), len(run.request.Registries) > 0)
		a.stdin, paths = bytes.NewReader(data), []string{"-"}
	}
	w, err := a.open(run.request, paths)
	if err != nil {
		return err
	}
	defer w.Close()
	report, err := review.Make(w, rules.All, run.options)
	if err != nil {
		return err
	}
	write := reviewreport.Markdown
	if run.out.format == "json" {
		write = reviewreport.JSON
	}
	if err := a.emit(run.out.file, func(out io.Writer) error { return write(out, report, a.lang) }); err != nil {
		return err
	}
	if report.Failed {
		return errFailed
	}
	return nil
}

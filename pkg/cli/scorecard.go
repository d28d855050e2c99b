package cli

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command/scorecard"
	"github.com/triggerlint/triggerlint/pkg/internal/command/scorecard/scorecardreport"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

var (
	aboutScorecard = message.Fixed("Measure the registry and each skill against targets", "对照目标衡量注册表和每个技能")
	helpResults    = message.Fixed("JSON `file` of real runs, which completion and trust are counted from", "记录真实运行结果的 JSON `文件`，用于统计完成率和信任度")
)

func (a *app) scorecardCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "scorecard [PATH...]", Short: a.say(aboutScorecard)}
	req, out, resultsFile := a.newRequest(), a.outputFlags(cmd, "markdown", "json"), ""
	a.settingFlags(cmd, req)
	cmd.Flags().Var(nonEmpty(&resultsFile), "results", a.say(helpResults))
	cmd.RunE = func(_ *cobra.Command, paths []string) error {
		results, err := a.readResults(resultsFile)
		if err != nil {
			return err
		}
		w, err := a.open(req, paths)
		if err != nil {
			return err
		}
		defer w.Close()
		card, err := scorecard.Measure(w, rules.All, results)
		if err != nil {
			return err
		}
		return a.emit(out.file, func(to io.Writer) error {
			if out.format == "json" {
				return scorecardreport.WriteJSON(to, card, a.lang)
			}
			return scorecardreport.WriteMarkdown(to, card, a.lang)
		})
	}
	return cmd
}

func (a *app) readResults(name string) ([]scorecard.Result, error) {
	if name == "" {
		return nil, nil
	}
	file, err := a.readText(name)
	if err != nil {
		return nil, err
	}
	return scorecard.ParseResults(file)
}

package cli

import (
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/hold"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

var (
	aboutHold       = message.Fixed("List holds, release them with a signature, and verify releases", "列出挂起、签名放行以及验证放行")
	aboutHoldList   = message.Fixed("List held and released skills", "列出被挂起和已放行的技能")
	aboutHoldVerify = message.Fixed("Say of each release whether it is valid, expired, stale or untrusted", "说明每个放行是有效、已过期、已失效还是不受信任")
)

func (a *app) holdCommands() []*cobra.Command {
	group := &cobra.Command{Use: "hold", Short: a.say(aboutHold), Args: cobra.ArbitraryArgs, RunE: a.needsSubcommand}
	group.AddCommand(
		a.holdReport("list [PATH...]", aboutHoldList, a.listHolds), a.releaseCommand(),
		a.holdReport("verify [PATH...]", aboutHoldVerify, a.verifyReleases),
	)
	return []*cobra.Command{group, a.packCommand()}
}

// withHolds runs only the rules that guard against damage.
func (a *app) withHolds(req *workspace.Request, paths []string, use func(*workspace.Workspace, *finding.Result) error) error {
	w, err := a.open(req, paths)
	if err != nil {
		return err
	}
	defer w.Close()
	result, err := engine.Check(w, rule.With(rules.All, rule.Mandatory), engine.Options{Unfiltered: true})
	if err != nil {
		return err
	}
	return use(w, result)
}

func (a *app) holdReport(use string, about message.Text, report func(*workspace.Workspace, *finding.Result, *output) error) *cobra.Command {
	cmd := &cobra.Command{Use: use, Short: a.say(about)}
	req, out := a.newRequest(), a.outputFlags(cmd, "text", "json")
	a.settingFlags(cmd, req)
	a.scopeFlags(cmd, req)
	cmd.RunE = func(_ *cobra.Command, paths []string) error {
		return a.withHolds(req, paths, func(w *workspace.Workspace, result *finding.Result) error { return report(w, result, out) })
	}
	return cmd
}

var noteUnread = message.New("{0} may hide a hold: {1}", "{0} 中可能隐藏着挂起项：{1}")

func (a *app) listHolds(_ *workspace.Workspace, result *finding.Result, out *output) error {
	for _, f := range result.Findings {
		if f.Severity == finding.Blocker {
			a.warn(noteUnread.Of(message.Raw(f.Path), f.Message))
		}
	}
	return a.emit(out.file, func(to io.Writer) error {
		if out.format == "json" {
			return jsonreport.WriteTickets(to, result.Holds, a.lang)
		}
		return text.WriteTickets(to, result.Holds, a.textOptions(out))
	})
}

func (a *app) verifyReleases(w *workspace.Workspace, result *finding.Result, out *output) error {
	judgments, err := hold.NewDesk(w).Verify(result.Holds)
	if err != nil {
		return err
	}
	err = a.emit(out.file, func(to io.Writer) error {
		if out.format == "json" {
			return jsonreport.WriteJudgments(to, judgments, a.lang)
		}
		return text.WriteJudgments(to, judgments, a.textOptions(out))
	})
	if err == nil && slices.ContainsFunc(judgments, func(j hold.Judgment) bool { return j.State != hold.Valid }) {
		return errFailed
	}
	return err
}

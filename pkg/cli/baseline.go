package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/baseline"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

var (
	aboutBaseline    = message.Fixed("Record today's findings, so that only new ones fail, and retire those that are fixed", "记录当前的问题，使之后只有新问题导致失败，并移除已修复的条目")
	helpPrune        = message.Fixed("only retire entries that are fixed; add none", "只移除已修复的条目，不添加新条目")
	helpReject       = message.Fixed("mark the finding with this `fingerprint` as not a fault (may be repeated)", "将具有该`指纹`的问题标记为并非缺陷（可重复使用）")
	helpRejectReason = message.Fixed("`text` that says why the finding is rejected", "说明为何驳回该问题的`文字`")
	errRejectReason  = message.Fixed("--reject and --reason go together", "--reject 与 --reason 必须同时使用")

	saidBaseline = message.New("Wrote {0}: {1} added, {2} kept, {3} retired; {4} rejected with a reason.", "已写入 {0}：新增 {1} 项，保留 {2} 项，移除 {3} 项；其中 {4} 项已附理由驳回。")
	saidStanding = message.New("{0} {0|finding still fails|findings still fail}, since no baseline clears a hold or an unreadable file.", "仍有 {0} 项问题会导致失败，因为基线不能解除挂起或无法读取的文件。")
)

func (a *app) baselineCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "baseline", Short: a.say(aboutBaseline), Args: a.between(0, 0)}
	req, update := a.newRequest(), baseline.Update{}
	a.settingFlags(cmd, req)
	cmd.Flags().BoolVar(&update.PruneOnly, "prune", false, a.say(helpPrune))
	cmd.Flags().StringSliceVar(&update.Reject, "reject", nil, a.say(helpReject))
	cmd.Flags().StringVar(&update.Reason, "reason", "", a.say(helpRejectReason))
	cmd.RunE = func(*cobra.Command, []string) error {
		if (len(update.Reject) > 0) != (strings.TrimSpace(update.Reason) != "") {
			return errRejectReason.Err()
		}
		update.PruneOnly = update.PruneOnly || len(update.Reject) > 0
		w, err := a.open(req, nil)
		if err != nil {
			return err
		}
		defer w.Close()
		recording, err := engine.Record(w, rules.All, update)
		if err != nil {
			return err
		}
		if err := a.wrote(safeio.WriteFile(w.Root, baseline.Path, recording.Content), baseline.Path); err != nil {
			return err
		}
		t := recording.Tally
		lines := []message.Text{saidBaseline.Of(message.Raw(baseline.Path), message.Int(t.Added), message.Int(t.Kept), message.Int(t.Retired), message.Int(t.Rejected))}
		if n := len(recording.Standing); n > 0 {
			lines = append(lines, saidStanding.Of(message.Int(n)))
		}
		return a.tell(lines...)
	}
	return cmd
}

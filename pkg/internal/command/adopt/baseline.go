package adopt

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/baseline"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

var (
	errRejectReason = message.Fixed("--reject and --reason go together", "--reject 与 --reason 必须同时使用")
	saidBaseline    = message.New("Wrote {0}: {1} added, {2} kept, {3} retired; {4} rejected with a reason.", "已写入 {0}：新增 {1} 项，保留 {2} 项，移除 {3} 项；其中 {4} 项已附理由驳回。")
	saidStanding    = message.New("{0} {0|finding still fails|findings still fail}, since no baseline clears a hold or an unreadable file.", "仍有 {0} 项问题会导致失败，因为基线不能解除挂起或无法读取的文件。")
)

// Baseline brings the baseline up to date.
func Baseline(env *command.Env, req workspace.Request, update baseline.Update) error {
	if (len(update.Reject) > 0) != (strings.TrimSpace(update.Reason) != "") {
		return errRejectReason.Err()
	}
	update.PruneOnly = update.PruneOnly || len(update.Reject) > 0
	return env.With(req, nil, func(w *workspace.Workspace) error {
		recording, err := engine.Record(w, rules.All, update)
		if err != nil {
			return err
		}
		if err := env.Wrote(safeio.WriteFile(w.Root, baseline.Path, []byte(secret.Mask(string(recording.Content)))), baseline.Path); err != nil {
			return err
		}
		t := recording.Tally
		lines := []message.Text{saidBaseline.Of(message.Raw(baseline.Path), message.Int(t.Added), message.Int(t.Kept), message.Int(t.Retired), message.Int(t.Rejected))}
		if n := len(recording.Standing); n > 0 {
			lines = append(lines, saidStanding.Of(message.Int(n)))
		}
		return env.Tell(lines...)
	})
}

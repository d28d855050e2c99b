package cli

import (
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/crypto/ssh"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/base/sshkey"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/hold"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
)

// passphraseVariable holds a key's passphrase where there is no terminal to ask on.
const passphraseVariable = "TRIGGERLINT_PASSPHRASE" //nolint:gosec // The name of a variable, not a credential.

var (
	aboutRelease = message.Fixed("Sign a release for the holds of some skills", "为技能的挂起签署放行")
	helpKey      = message.Fixed("private key `file`, or the .pub file or SHA256 fingerprint of a key in ssh-agent (default: the agent's key)",
		"私钥`文件`，或 ssh-agent 中密钥的 .pub 文件或 SHA256 指纹（默认使用 ssh-agent 中的密钥）")
	helpReason  = message.Fixed("`text` that says why these operations may run without asking", "说明这些操作为何可以不经询问即执行的`文字`")
	helpExpires = message.Fixed("last `date` on which the release counts, as YYYY-MM-DD in UTC", "放行有效的最后`日期`，格式为 YYYY-MM-DD（UTC）")
	helpYes     = message.Fixed("do not ask before signing", "签名前不再询问")

	errPlaceholder = message.New("{0} is only a placeholder: replace it in --reason with why these operations may run without asking", "{0} 只是占位符：请在 --reason 中把它换成这些操作可以不经询问即执行的原因")
	errNoReason    = message.Fixed("a release needs --reason: say why these operations may run without asking", "放行需要 --reason：请说明这些操作为何可以不经询问即执行")
	errPastDate    = message.New("--expires {0} has already passed", "--expires {0} 已经过去")
	errNotHeld     = message.New("there is no hold to release in {0}", "{0} 中没有可放行的挂起")
	errUnreadable  = message.New("cannot release while {0} is unread, since it may hide a hold: {1}", "{0} 无法读取，其中可能隐藏挂起项，因此不能放行：{1}")
	errLocked      = message.New("it has a passphrase: run this on a terminal, add the key to ssh-agent, or set {0}", "它设有口令：请在终端中运行、将密钥加入 ssh-agent，或设置 {0}")
	errStdinSign   = message.Fixed("a release is for a skill in the repository, not for standard input", "放行针对的是仓库中的技能，不能用于标准输入")

	askPassphrase = message.New("Passphrase for {0}: ", "请输入 {0} 的口令：")
	askSign       = message.New("Sign {0} {0|release|releases}? [y/N] ", "是否签署 {0} 个放行？[y/N] ")
	saidDeclined  = message.Fixed("Nothing was signed.", "未签署任何内容。")
	saidWrote     = message.New("Wrote {0}. Commit it with the skill.", "已写入 {0}。请将其与技能一起提交。")
	warnUntrusted = message.New("warning: this release does not count yet: {0}. This line must be merged into {1} first, in a change of its own: {2}",
		"警告：此放行尚未生效：{0}。须先通过单独的变更把这一行合并到 {1}：{2}")
)

type releaseRun struct {
	key, reason, expires string
	yes                  bool
}

func (a *app) releaseCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "release SKILL...", Short: a.say(aboutRelease), Args: a.atLeast(1)}
	req, run, flags := a.newRequest(), &releaseRun{}, cmd.Flags()
	a.settingFlags(cmd, req)
	flags.Var(nonEmpty(&req.Trust), "trust", a.say(helpTrust))
	flags.Var(nonEmpty(&run.key), "key", a.say(helpKey))
	flags.StringVar(&run.reason, "reason", "", a.say(helpReason))
	flags.Var(nonEmpty(&run.expires), "expires", a.say(helpExpires))
	flags.BoolVarP(&run.yes, "yes", "y", false, a.say(helpYes))
	cmd.RunE = func(_ *cobra.Command, paths []string) error {
		switch passed, err := hold.HasPassed(run.expires, a.started); {
		case err != nil:
			return err
		case passed:
			return errPastDate.Err(run.expires)
		case strings.TrimSpace(run.reason) == "":
			return errNoReason.Err()
		case strings.EqualFold(strings.TrimSpace(run.reason), hold.ReasonPlaceholder):
			return errPlaceholder.Err(hold.ReasonPlaceholder)
		case slices.Contains(paths, "-"):
			return errStdinSign.Err()
		}
		return a.withHolds(req, paths, func(w *workspace.Workspace, result *finding.Result) error { return a.release(w, result, run) })
	}
	return cmd
}

func (a *app) release(w *workspace.Workspace, result *finding.Result, run *releaseRun) error {
	desk := hold.NewDesk(w)
	drafts, err := a.showDrafts(w, desk, result, run)
	if err != nil {
		return err
	}
	if !run.yes && isTerminal(a.stdin) && !a.confirm(askSign.Of(message.Int(len(drafts)))) {
		a.warn(saidDeclined)
		return errFailed
	}
	keyring := &sshkey.Keyring{Socket: os.Getenv("SSH_AUTH_SOCK"), Passphrase: a.passphrase}
	defer keyring.Close()
	key, err := keyring.Open(run.key, func(key ssh.PublicKey) bool {
		_, whyNot, err := desk.Trusts(key)
		return err == nil && whyNot.IsZero()
	})
	if err != nil {
		return err
	}
	_, whyNot, err := desk.Trusts(key.PublicKey())
	if err != nil {
		return err
	}
	for _, draft := range drafts {
		signed, err := hold.Sign(draft.Statement, key)
		if err != nil {
			return err
		}
		if err := a.wrote(safeio.WriteFile(w.Root, draft.File, signed), draft.File); err != nil {
			return err
		}
		if err := a.tell(saidWrote.With(draft.File)); err != nil {
			return err
		}
	}
	if !whyNot.IsZero() {
		a.warn(warnUntrusted.Of(whyNot, message.Raw(hold.SignersPath), message.Raw(sshkey.Line("NAME", key.PublicKey(), hold.Namespace))))
	}
	return nil
}

func (a *app) showDrafts(w *workspace.Workspace, desk *hold.Desk, result *finding.Result, run *releaseRun) ([]*hold.Draft, error) {
	for _, f := range result.Findings {
		if f.Severity == finding.Blocker {
			return nil, errUnreadable.Of(message.Raw(f.Path), f.Message).Err()
		}
	}
	if len(result.Holds) == 0 {
		return nil, errNotHeld.Of(message.Names(w.Request.Paths)).Err()
	}
	var drafts []*hold.Draft
	for _, ticket := range result.Holds {
		draft, err := desk.Draft(ticket, strings.TrimSpace(run.reason), run.expires)
		if err != nil {
			return nil, err
		}
		if err := a.emit("", func(to io.Writer) error { return text.WriteDraft(to, draft, a.textOptions(&output{})) }); err != nil {
			return nil, err
		}
		drafts = append(drafts, draft)
	}
	return drafts, nil
}

func (a *app) passphrase(file string) ([]byte, error) {
	if given, ok := os.LookupEnv(passphraseVariable); ok {
		return []byte(given), nil
	}
	if !isTerminal(a.stdin) {
		return nil, errLocked.Err(passphraseVariable)
	}
	return a.askSecret(askPassphrase.With(file))
}

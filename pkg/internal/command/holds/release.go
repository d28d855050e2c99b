package holds

import (
	"os"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/base/sshkey"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/hold"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
)

// passphraseVariable holds a key's passphrase where there is no terminal to ask on.
const passphraseVariable = "TRIGGERLINT_PASSPHRASE" //nolint:gosec // The name of a variable, not a credential.

var (
	errPlaceholder = message.New("{0} is only a placeholder: replace it in --reason with why these operations may run without asking", "{0} 只是占位符：请在 --reason 中把它换成这些操作可以不经询问即执行的原因")
	errNoReason    = message.Fixed("a release needs --reason: say why these operations may run without asking", "放行需要 --reason：请说明这些操作为何可以不经询问即执行")
	errPastDate    = message.New("--expires {0} has already passed", "--expires {0} 已经过去")
	errLocked      = message.New("it has a passphrase: run this on a terminal, add the key to ssh-agent, or set {0}", "它设有口令：请在终端中运行、将密钥加入 ssh-agent，或设置 {0}")
	errStdinSign   = message.Fixed("a release is for a skill in the repository, not for standard input", "放行针对的是仓库中的技能，不能用于标准输入")

	askPassphrase = message.New("Passphrase for {0}: ", "请输入 {0} 的口令：")
	askSign       = message.New("Sign {0} {0|release|releases}? [y/N] ", "是否签署 {0} 个放行？[y/N] ")
	saidNotHeld   = message.New("Nothing is held in {0}, so there is nothing to sign.", "{0} 中没有挂起项，因此无需签署。")
	saidDeclined  = message.Fixed("Nothing was signed.", "未签署任何内容。")
	saidWrote     = message.New("Wrote {0}. Commit it with the skill.", "已写入 {0}。请将其与技能一起提交。")
	warnUntrusted = message.New("warning: the release of {0} does not count yet: {1}. This line must be merged into {2} first: {3}",
		"警告：{0} 的放行尚未生效：{1}。须先把这一行合并到 {2}：{3}")
)

// Release holds the flags of hold release.
type Release struct {
	Request              workspace.Request
	Key, Reason, Expires string
	// Covers is a [hold.Coverage].
	Covers string
	Yes    bool
}

// Run signs a release for each held skill at some paths.
func (r *Release) Run(env *command.Env, paths []string) error {
	r.Reason = strings.TrimSpace(r.Reason)
	switch passed, err := hold.HasPassed(r.Expires, env.Started); {
	case err != nil:
		return err
	case passed:
		return errPastDate.Err(r.Expires)
	case r.Reason == "":
		return errNoReason.Err()
	case strings.EqualFold(r.Reason, hold.ReasonPlaceholder):
		return errPlaceholder.Err(hold.ReasonPlaceholder)
	case slices.Contains(paths, "-"):
		return errStdinSign.Err()
	}
	return withHolds(env, r.Request, paths, func(w *workspace.Workspace, result *finding.Result) error { return r.sign(env, w, result) })
}

func (r *Release) sign(env *command.Env, w *workspace.Workspace, result *finding.Result) error {
	held := slices.Concat(result.Holds, result.Unread)
	if len(held) == 0 {
		return env.Tell(saidNotHeld.Of(message.Names(w.Request.Paths)))
	}
	verifier := hold.NewVerifier(w)
	drafts, err := r.showDrafts(env, verifier, held)
	if err != nil {
		return err
	}
	if !r.Yes && env.Interactive() && !env.Confirm(askSign.Of(message.Int(len(drafts)))) {
		env.Warn(saidDeclined)
		return command.ErrFailed
	}
	keyring := &sshkey.Keyring{Socket: os.Getenv("SSH_AUTH_SOCK"), Passphrase: func(file string) ([]byte, error) { return passphrase(env, file) }}
	defer keyring.Close()
	key, err := keyring.Open(r.Key, verifier.Knows)
	if err != nil {
		return err
	}
	var pending []string
	var whyNot message.Text
	for _, draft := range drafts {
		refusal, err := verifier.Refuses(key.PublicKey(), draft)
		if err != nil {
			return err
		}
		if !refusal.IsZero() {
			pending, whyNot = append(pending, draft.Ticket.Skill), refusal
		}
		signed, err := hold.Sign(draft.Statement, key)
		if err != nil {
			return err
		}
		if err := env.Wrote(safeio.WriteFile(w.Root, draft.File, signed), draft.File); err != nil {
			return err
		}
		if err := env.Tell(saidWrote.With(draft.File)); err != nil {
			return err
		}
	}
	if len(pending) > 0 {
		env.Warn(warnUntrusted.Of(message.Names(pending), whyNot, message.Raw(hold.SignersPath), message.Raw(sshkey.Line("NAME", key.PublicKey(), hold.Namespace))))
	}
	return nil
}

func (r *Release) showDrafts(env *command.Env, verifier *hold.Verifier, held []finding.Ticket) ([]*hold.Draft, error) {
	var drafts []*hold.Draft
	for _, ticket := range held {
		draft, err := verifier.Draft(ticket, hold.Coverage(r.Covers), r.Reason, r.Expires)
		if err != nil {
			return nil, err
		}
		if err := env.EmitText("", func(p *text.Printer) { printDraft(p, draft) }); err != nil {
			return nil, err
		}
		drafts = append(drafts, draft)
	}
	return drafts, nil
}

func passphrase(env *command.Env, file string) ([]byte, error) {
	if given, ok := os.LookupEnv(passphraseVariable); ok {
		return []byte(given), nil
	}
	if !env.Interactive() {
		return nil, errLocked.Err(passphraseVariable)
	}
	return env.AskSecret(askPassphrase.With(file))
}

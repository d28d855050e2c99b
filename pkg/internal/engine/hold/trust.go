package hold

import (
	"golang.org/x/crypto/ssh"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/sshkey"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// SignersPath lists the people who may release a hold.
const SignersPath = skill.StateDir + "/allowed_signers"

var (
	errSigners = message.New("cannot read the trusted signers: {0}", "无法读取受信任的签名者：{0}")

	whyNoCommit = message.Fixed("signers are read from a commit, and there is none", "签名者须从提交中读取，而此处没有提交")
	whyUnmerged = message.New("its key {0} is added to {1} by this very change; signers count only once they are merged",
		"其密钥 {0} 是由本次变更加入 {1} 的；签名者须先合并才生效")
	whyUnlisted = message.New("its key {0} is not a current signer in the trusted revision's {1}", "其密钥 {0} 不是受信任版本的 {1} 中的有效签名者")
	whyRemoved  = message.New("this change removes its signer {0} from {1}", "本次变更将其签名者 {0} 从 {1} 中移除了")
)

func signersIn(snap *snapshot.Snapshot) sshkey.Signers {
	if snap == nil || snap.Resolve(SignersPath).Kind == snapshot.Missing {
		return sshkey.Signers{}
	}
	file, err := snap.Text(SignersPath)
	if err != nil {
		return sshkey.Signers{Broken: err}
	}
	return sshkey.ParseSigners(file)
}

// Trusts returns the trusted signer with a key, or else why there is none. The change under test cannot add a signer,
// but one that it removes is gone at once. The error says that the list, which might have had the key, is unreadable.
func (d *Desk) Trusts(key ssh.PublicKey) (signer sshkey.Signer, whyNot message.Text, err error) {
	w := d.w
	if w.TrustErr != nil {
		return signer, whyNot, w.TrustErr
	}
	lists := func(snap *snapshot.Snapshot) bool {
		_, found := signersIn(snap).Find(key, Namespace, w.Request.Now)
		return found
	}
	before := w.Base
	if before == nil && w.Request.Trust == "" {
		before = w.Trusted
	}
	signer, trusted := d.signers().Find(key, Namespace, w.Request.Now)
	switch fingerprint := ssh.FingerprintSHA256(key); {
	case trusted && lists(before) && !lists(w.Head):
		whyNot = whyRemoved.With(signer.Principals, SignersPath)
	case trusted:
	case w.Trusted == nil:
		whyNot = whyNoCommit
	case lists(w.Head):
		whyNot = whyUnmerged.With(fingerprint, SignersPath)
	case d.signers().Broken != nil:
		err = errSigners.Wrap(d.signers().Broken)
	default:
		whyNot = whyUnlisted.With(fingerprint, SignersPath)
	}
	return signer, whyNot, err
}

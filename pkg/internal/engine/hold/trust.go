package hold

import (
	"slices"

	"golang.org/x/crypto/ssh"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/base/sshkey"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// SignersPath lists the people who may release a hold.
const SignersPath = skill.StateDir + "/allowed_signers"

var (
	errSigners = message.New("cannot read the trusted signers: {0}", "无法读取受信任的签名者：{0}")

	whyNoCommit = message.Fixed("signers are read from a commit, and there is none", "签名者须从提交中读取，而此处没有提交")
	whyUnmerged = message.New("its key {0} is added to {1} by this very change; until that is merged, it releases only skills that the change does not touch",
		"其密钥 {0} 是由本次变更加入 {1} 的；在合并之前，它只能放行本次变更未触及的技能")
	whyUnlisted = message.New("its key {0} is not a current signer in the trusted revision's {1}", "其密钥 {0} 不是受信任版本的 {1} 中的有效签名者")
	whyRemoved  = message.New("this change removes its signer {0} from {1}", "本次变更将其签名者 {0} 从 {1} 中移除了")
)

func signersIn(snap *snapshot.Snapshot) sshkey.Signers {
	if snap == nil || snap.Resolve(SignersPath).Kind == snapshot.Missing {
		return sshkey.Signers{}
	}
	file, err := snap.TextWith(SignersPath, source.Convert)
	if err != nil {
		return sshkey.Signers{Broken: err}
	}
	return sshkey.ParseSigners(file)
}

// Knows reports whether a key is a signer's in the trusted revision or in the change.
func (v *Verifier) Knows(key ssh.PublicKey) bool {
	_, trusted := v.signers().Find(key, Namespace, v.w.Request.Now)
	_, added := signersIn(v.w.Head).Find(key, Namespace, v.w.Request.Now)
	return trusted || added
}

// Refuses says why a draft that is signed with a key would not count yet. It is empty when it would.
func (v *Verifier) Refuses(key ssh.PublicKey, draft *Draft) (message.Text, error) {
	_, whyNot, err := v.trusts(key, draft.about)
	return whyNot, err
}

// trusts returns the signer with a key, if that may release a subject, or else why not. A signer that the change under
// test adds may release only what stands on the trusted revision already, and one that it removes is gone at once.
// The error says that the list, which might have had the key, is unreadable.
func (v *Verifier) trusts(key ssh.PublicKey, about *subject) (signer sshkey.Signer, whyNot message.Text, err error) {
	w := v.w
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
	signer, trusted := v.signers().Find(key, Namespace, w.Request.Now)
	switch fingerprint := ssh.FingerprintSHA256(key); {
	case trusted && lists(before) && !lists(w.Head):
		whyNot = whyRemoved.With(signer.Principals, SignersPath)
	case trusted:
	case w.Trusted == nil:
		whyNot = whyNoCommit
	case lists(w.Head) && about != nil && v.isUntouched(about):
		signer, _ = signersIn(w.Head).Find(key, Namespace, w.Request.Now)
	case lists(w.Head):
		whyNot = whyUnmerged.With(fingerprint, SignersPath)
	case v.signers().Broken != nil:
		err = errSigners.Wrap(v.signers().Broken)
	default:
		whyNot = whyUnlisted.With(fingerprint, SignersPath)
	}
	return signer, whyNot, err
}

// isUntouched reports whether the trusted revision has every copy of a definition, with the same files, loaded and
// used in the same way.
func (v *Verifier) isUntouched(about *subject) bool {
	for _, loc := range about.Locations {
		was, existed := v.trustedLocations()[loc.Path]
		if !existed || was.Place != loc.Place || was.Real != loc.Real || was.SafetyOnly && !loc.SafetyOnly {
			return false
		}
		then, now := skill.Open(v.w.Trusted, loc.Place, v.w.Registry.IsEntry), about.OpenAt(loc)
		before, errBefore := then.Sums()
		after, errAfter := now.Sums()
		sameUse := slices.EqualFunc(then.Invoked(), now.Invoked(), func(a, b *skill.Resource) bool { return a.Path == b.Path })
		if errBefore != nil || errAfter != nil || skill.Digest(before) != skill.Digest(after) || !sameUse {
			return false
		}
	}
	return true
}

func locationsIn(snap *snapshot.Snapshot) map[string]registry.Location {
	byPath := map[string]registry.Location{}
	for _, loc := range registry.Discover(snap, registry.Options{}).Locations {
		byPath[loc.Path] = loc
	}
	return byPath
}

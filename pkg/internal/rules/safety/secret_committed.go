package safety

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var (
	msgCredential = message.New("this has the form of a real {0} credential", "此处内容具有真实 {0} 凭据的形式")
	msgAssigned   = message.Fixed("this script gives a credential what looks like its real value", "此脚本把看似真实的值赋给了一项凭据")
	msgPrivateKey = message.Fixed("a private key starts here", "此处开始是一个私钥")
	nextRevoke    = message.Fixed("Revoke it, since the history keeps it, and read it from the environment instead; write a sample as <your-key>.",
		"请吊销它（历史记录中仍会保留），并改为从环境变量读取；示例请写成 <your-key>。")
)

// binaryFormats are not searched for text.
var binaryFormats = []string{
	".png", ".jpg", ".jpeg", ".gif", ".webp", ".ico", ".pdf", ".ttf", ".otf", ".woff", ".woff2", ".zip", ".gz", ".mp3", ".mp4", ".wav",
	".docx", ".xlsx", ".pptx", ".wasm",
}

const searchSkill = "Use when asked to search the issue tracker. Not for editing issues."

var secretCommitted = &rule.Rule{
	ID: "secret-committed", Family: rule.Safety, Severity: finding.Hold,
	Summary: message.Fixed("A file of the skill holds a real key", "技能的某个文件中含有真实的密钥"),
	Why: message.Fixed("A skill is copied to every machine that installs it, and its text is sent to a model.",
		"技能会被复制到每一台安装它的机器上，其文本还会发送给模型。"),
	Details: message.Fixed(
		"Fires on a private key with its body, and on a key whose prefix and length are those of a known issuer, in any text file of the skill; in a script that is no test or sample, also on a long random string that is given to a name such as API_KEY. "+
			"It lets through placeholders: a filler word such as EXAMPLE, repeated characters, or runs such as 123456. "+
			"Every output masks the key. No gate clears it, only a signed release.",
		"技能的任何文本文件中出现带正文的私钥，或前缀和长度与已知签发方相符的密钥时触发；在测试和示例以外的脚本中，把较长的随机字符串赋给 API_KEY 之类的名称时也会触发。"+
			"占位符不会触发：如含有 EXAMPLE 之类的填充词、重复字符或 123456 之类的连续字符。"+
			"所有输出都会遮盖该密钥。确认关卡无法解除它，只能通过签名放行。"),
	Bad:  example("search", searchSkill, fenced("export TRACKER_KEY=lin_api_"+"r7Qm2Zk9Xv4Tb1Nw8Hs5"+"Jd3Lp6Fy0Gc9Ue2Ka7Wn")),
	Good: example("search", searchSkill, fenced("export TRACKER_KEY=lin_api_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx")),
	Check: func(pass *rule.Pass) {
		for _, r := range pass.Skill.Files() {
			if slices.Contains(binaryFormats, r.Ext()) {
				continue
			}
			file, err := r.Text()
			if err != nil {
				continue // Not text. For Markdown and scripts that is file-unreadable.
			}
			for _, m := range credentialsIn(r, file) {
				what := msgCredential.With(m.Issuer)
				if m.PrivateKey {
					what = msgPrivateKey
				} else if m.Issuer == "" {
					what = msgAssigned
				}
				f := finding.New(file, source.Span{Start: m.Start, End: m.End}, what).Advise(nextRevoke, "")
				f.Kind = "secret-committed"
				pass.Report(f)
			}
		}
	},
}

type assignedKey struct{}

// credentialsIn returns the keys of known issuers in a file and, in a working script, those of any other.
func credentialsIn(r *skill.Resource, file *source.File) []secret.Match {
	issued := file.Credentials()
	if !r.IsScript() || r.IsTest() || r.IsSample() {
		return issued
	}
	all := slices.Clone(issued)
	for _, m := range skill.Once(r, assignedKey{}, func() []secret.Match { return secret.Assigned(file.Text) }) {
		if !slices.ContainsFunc(issued, func(known secret.Match) bool { return known.Start < m.End && m.Start < known.End }) {
			all = append(all, m)
		}
	}
	return all
}

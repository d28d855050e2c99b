package adopt

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/hold"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
)

var (
	saidNext    = message.Fixed("Next:", "接下来：")
	saidCommand = message.New("  {0}  # {1}", "  {0}  # {1}")

	toRoot    = message.Fixed("the paths below count from there", "以下路径均相对于该目录")
	toPin     = message.Fixed("pins the hook, since this build does not know its version", "固定钩子的版本，因为此构建不知道自己的版本")
	toInstall = message.Fixed("runs the gate on every commit", "在每次提交时运行检查")
	toTrust   = message.Fixed("lists who may release a hold. Signers must be merged before they can release an edited skill", "列出可以放行挂起的人。签名者须先合并，才能放行被修改的技能")
	toRelease = message.Fixed("shows today's held operations, and signs them", "显示当前被挂起的操作并签署放行")
	toCommit  = message.Fixed("stages the new files for a commit", "暂存新文件以便提交")
	toMerge   = message.Fixed("commit these apart from any edit to a held skill. Signers must be merged before they can release one", "请与对被挂起技能的修改分开提交。签名者须先合并，才能放行此类修改")
	toCheck   = message.Fixed("runs the gate now", "立即运行检查")
)

// listNext ends with the commands that finish the setup, in their order.
func (s *Setup) listNext(root string, held, addsSigners, hadSigners bool) {
	s.said = append(s.said, message.Raw(" "), saidNext)
	offer := func(wanted bool, command string, purpose message.Text) {
		if wanted {
			s.said = append(s.said, saidCommand.Of(message.Raw(command), purpose))
		}
	}
	here, _ := filepath.EvalSymlinks(s.Request.Dir)
	offer(here != root && s.Request.Dir != root, "cd "+source.ShellWord(root), toRoot)
	offer(s.Hook && s.Pin.rev() == unpinned, "pre-commit autoupdate --repo https://github.com/"+project, toPin)
	offer(s.Hook, "pre-commit install", toInstall)
	offer(held && !addsSigners && !hadSigners, "triggerlint init --signer KEY.pub", toTrust)
	release := "triggerlint hold release . --covers operations --reason " + hold.ReasonPlaceholder
	if addsSigners {
		release += " --key " + source.ShellWord(signingKey(s.Signers[0]))
	}
	offer(held && (addsSigners || hadSigners), release, toRelease)
	files := slices.DeleteFunc(s.written, func(name string) bool { return strings.HasPrefix(name, skill.StateDir+"/") })
	add := "git add " + strings.Join(append(files, skill.StateDir), " ")
	offer(addsSigners, add, toMerge)
	offer(!addsSigners, add, toCommit)
	offer(true, "triggerlint check", toCheck)
}

// signingKey returns the private key that lies beside a public one, or else the public one, which ssh-agent can match.
func signingKey(public string) string {
	private := strings.TrimSuffix(public, ".pub")
	if _, err := os.Stat(private); err != nil {
		return public
	}
	return private
}

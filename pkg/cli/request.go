package cli

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

var (
	helpProfile  = message.Fixed("`name` of the rule set: standard, portable, reviewer, architect or arifos", "规则集`名称`：standard、portable、reviewer、architect 或 arifos")
	helpHosts    = message.Fixed("`hosts` that must load the skills, as a,b (default: from where each skill lives)", "必须能加载技能的`宿主`，形如 a,b（默认根据技能所在位置推断）")
	helpConfig   = message.Fixed("config `file` (default: .triggerlint.yml at the repository root)", "配置`文件`（默认为仓库根目录下的 .triggerlint.yml）")
	helpStrict   = message.Fixed("treat advisories as minor findings", "将建议视为次要问题")
	helpRegistry = message.Fixed("also compare with the skills in this `folder` (may be repeated)", "同时与该`文件夹`中的技能比较（可重复使用）")
	helpBase     = message.Fixed("only skills changed since the merge base with this `ref`", "只检查自与该`引用`的合并基准以来变更的技能")
	helpStaged   = message.Fixed("only skills changed in the index, as they are staged", "只检查暂存区中变更的技能，并以暂存内容为准")
	helpTrust    = message.Fixed("`ref` that signers and safety settings come from (default: the base, else HEAD)", "提供签名者和安全设置的`引用`（默认为基准，否则为 HEAD）")

	errStdinAlone = message.Fixed("\"-\" reads one SKILL.md from standard input, and goes with no other path, --base or --staged",
		"“-”表示从标准输入读取一个 SKILL.md，不能与其他路径、--base 或 --staged 同时使用")
	errStdin       = message.New("cannot read standard input: {0}", "无法读取标准输入：{0}")
	errStdinEmpty  = message.Fixed("standard input is empty", "标准输入为空")
	errNameForPath = message.New("{0}; the skill of that name is at {1}", "{0}；该名称的技能位于 {1}")
	errEmptyFlag   = message.Fixed("the value is empty", "取值为空")
)

// newRequest returns a request for the working folder, for flags to fill in.
func (a *app) newRequest() *workspace.Request {
	return &workspace.Request{Dir: a.dir, Environ: os.Environ(), Now: a.started, Catalogue: rule.Specs(rules.All), Observe: a.record.Observe}
}

// settingFlags adds the flags that say how skills are judged.
func (a *app) settingFlags(cmd *cobra.Command, req *workspace.Request) {
	flags := cmd.Flags()
	flags.Var(parsed(req.Flags.Profile.Set), "profile", a.say(helpProfile))
	flags.Var(parsed(req.Flags.Hosts.Set), "hosts", a.say(helpHosts))
	flags.Var(nonEmpty(&req.ConfigPath), "config", a.say(helpConfig))
	flags.BoolVar(&req.Flags.Strict, "strict", false, a.say(helpStrict))
	flags.StringArrayVar(&req.Registries, "registry", nil, a.say(helpRegistry))
}

// scopeFlags adds the flags that say which revisions are read.
func (a *app) scopeFlags(cmd *cobra.Command, req *workspace.Request) {
	flags := cmd.Flags()
	flags.Var(nonEmpty(&req.Base), "base", a.say(helpBase))
	flags.BoolVar(&req.Staged, "staged", false, a.say(helpStaged))
	flags.Var(nonEmpty(&req.Trust), "trust", a.say(helpTrust))
}

// nonEmpty returns a flag that refuses "", which in a script is most often a variable that was never set.
func nonEmpty(target *string) flagValue {
	return parsed(func(text string) error {
		if *target = text; text == "" {
			return errEmptyFlag.Err()
		}
		return nil
	})
}

// open reads the workspace for some paths, of which "-" is standard input. It fails if there is nothing to check.
// The caller closes it.
func (a *app) open(req *workspace.Request, paths []string) (*workspace.Workspace, error) {
	if req.Paths = paths; slices.Contains(paths, "-") {
		if len(paths) > 1 || req.Base != "" || req.Staged {
			return nil, errStdinAlone.Err()
		}
		data, err := safeio.ReadAll(a.stdin, source.MaxSize)
		if err != nil {
			return nil, errStdin.Wrap(err)
		}
		if len(data) == 0 {
			return nil, errStdinEmpty.Err()
		}
		req.Paths, req.Stdin = nil, data
	}
	w, err := workspace.Open(*req)
	if errors.Is(err, fs.ErrNotExist) && len(paths) == 1 {
		return nil, withPathOfName(*req, err)
	} else if err != nil {
		return nil, err
	}
	if err := w.RequireDefinitions(); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// withPathOfName adds to the error for a missing path where the skill is, if a name was given in place of its path.
func withPathOfName(req workspace.Request, missing error) error {
	name := req.Paths[0]
	if req.Paths = nil; strings.ContainsAny(name, `/\.`) {
		return missing
	}
	w, err := workspace.Open(req)
	if err != nil {
		return missing
	}
	defer w.Close()
	if named := w.Registry.Named(name); len(named) > 0 {
		return errNameForPath.Of(message.FromError(missing), message.Raw(named[0].Display())).Err()
	}
	return missing
}

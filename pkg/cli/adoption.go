package cli

import (
	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/command/adopt"
	"github.com/triggerlint/triggerlint/pkg/internal/command/reference"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/baseline"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

var (
	aboutInit    = message.Fixed("Set a repository up, with a baseline so that only new faults fail", "初始化仓库并记录基线，使之后只有新问题导致失败")
	helpWorkflow = message.Fixed("also write a GitHub workflow that comments on pull requests", "同时写入会在拉取请求上发表评论的 GitHub 工作流")
	helpHook     = message.Fixed("also write the pre-commit config", "同时写入 pre-commit 配置")
	helpSigner   = message.Fixed("also list the SSH public key in this `file` as a signer (may be repeated)", "同时将该`文件`中的 SSH 公钥列为签名者（可重复使用）")

	aboutBaseline    = message.Fixed("Record today's findings, so that only new ones fail, and retire those that are fixed", "记录当前的问题，使之后只有新问题导致失败，并移除已修复的条目")
	helpPrune        = message.Fixed("only retire entries that are fixed; add none", "只移除已修复的条目，不添加新条目")
	helpReject       = message.Fixed("mark the finding with this `fingerprint` as not a fault (may be repeated)", "将具有该`指纹`的问题标记为并非缺陷（可重复使用）")
	helpRejectReason = message.Fixed("`text` that says why the finding is rejected", "说明为何驳回该问题的`文字`")

	aboutRules   = message.Fixed("List the rules", "列出所有规则")
	aboutExplain = message.Fixed("Give a rule's reason, a bad and a good example, and its source", "说明规则的原因、反例、正例和来源")
	aboutSchema  = message.Fixed("Print the JSON Schema of the config", "输出配置文件的 JSON Schema")
)

func (a *app) adoptionCommands() []*cobra.Command {
	schema := a.command("schema", aboutSchema, between(0, 0), func([]string) error { return reference.PrintSchema(&a.Env) })
	return []*cobra.Command{a.initCommand(), a.baselineCommand(), a.rulesCommand(), a.explainCommand(), schema}
}

func (a *app) initCommand() *cobra.Command {
	s := adopt.Setup{Request: a.newRequest(), Pin: adopt.Pin{Version: a.Version, Commit: buildCommit()}}
	cmd := a.command("init", aboutInit, between(0, 0), func([]string) error { return s.Run(&a.Env) })
	flags := cmd.Flags()
	flags.Var(parsed(s.Request.Flags.Profile.Set), "profile", a.Say(helpProfile))
	flags.Var(parsed(s.Request.Flags.Hosts.Set), "hosts", a.Say(helpHosts))
	flags.BoolVar(&s.Workflow, "workflow", false, a.Say(helpWorkflow))
	flags.BoolVar(&s.Hook, "hook", false, a.Say(helpHook))
	flags.StringArrayVar(&s.Signers, "signer", nil, a.Say(helpSigner))
	return cmd
}

func (a *app) baselineCommand() *cobra.Command {
	var req workspace.Request
	var update baseline.Update
	cmd := a.command("baseline", aboutBaseline, between(0, 0), func([]string) error { return adopt.Baseline(&a.Env, req, update) })
	a.settingFlags(cmd, &req)
	cmd.Flags().BoolVar(&update.PruneOnly, "prune", false, a.Say(helpPrune))
	cmd.Flags().StringSliceVar(&update.Reject, "reject", nil, a.Say(helpReject))
	cmd.Flags().StringVar(&update.Reason, "reason", "", a.Say(helpRejectReason))
	return cmd
}

func (a *app) rulesCommand() *cobra.Command {
	o, profile := &command.Options{}, config.Standard
	cmd := a.command("rules", aboutRules, between(0, 0), func([]string) error { return reference.ListRules(&a.Env, o, profile) })
	a.outputFlags(cmd, o, command.Text, command.JSON)
	cmd.Flags().Var(parsed(profile.Set), "profile", a.Say(helpProfile))
	return cmd
}

func (a *app) explainCommand() *cobra.Command {
	var o command.Options
	cmd := a.command("explain RULE", aboutExplain, between(1, 1), func(args []string) error { return reference.ExplainRule(&a.Env, &o, args[0]) })
	a.outputFlags(cmd, &o, command.Text, command.JSON)
	for _, r := range rules.All {
		cmd.ValidArgs = append(cmd.ValidArgs, r.ID)
	}
	return cmd
}

package cli

import (
	"math"

	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/command/holds"
	"github.com/triggerlint/triggerlint/pkg/internal/command/pack"
)

var (
	aboutHold       = message.Fixed("List holds, release them with a signature, and verify releases", "列出挂起、签名放行以及验证放行")
	aboutHoldList   = message.Fixed("List held and released skills", "列出被挂起和已放行的技能")
	aboutHoldVerify = message.Fixed("Say of each release whether it is valid, expired, stale or untrusted", "说明每个放行是有效、已过期、已失效还是不受信任")

	aboutRelease = message.Fixed("Sign a release for the holds of some skills", "为技能的挂起签署放行")
	helpKey      = message.Fixed("private key `file`, or the .pub file or SHA256 fingerprint of a key in ssh-agent (default: the agent's key)",
		"私钥`文件`，或 ssh-agent 中密钥的 .pub 文件或 SHA256 指纹（默认使用 ssh-agent 中的密钥）")
	helpReason  = message.Fixed("`text` that says why these operations may run without asking", "说明这些操作为何可以不经询问即执行的`文字`")
	helpExpires = message.Fixed("last `date` on which the release counts, as YYYY-MM-DD in UTC", "放行有效的最后`日期`，格式为 YYYY-MM-DD（UTC）")
	helpCovers  = message.Fixed("`what` is signed: files (any edit voids it) or operations (each with its section or script)", "签署的`对象`：files（任何改动都会使其失效）或 operations（各操作及其所在的章节或脚本）")
	helpYes     = message.Fixed("do not ask before signing", "签名前不再询问")

	aboutPack  = message.Fixed("Write a skill as a reproducible zip, unless it has a blocker or an unreleased hold", "将技能打包为可复现的 zip；存在阻断或未放行的挂起时拒绝打包")
	helpPackTo = message.Fixed("the zip `file` to write (default: NAME.zip)", "要写入的 zip `文件`（默认为 NAME.zip）")
)

func (a *app) holdCommands() []*cobra.Command {
	group := &cobra.Command{Use: "hold", Short: a.Say(aboutHold), Args: cobra.ArbitraryArgs, RunE: needsSubcommand}
	group.AddCommand(a.holdReport("list [PATH...]", aboutHoldList, holds.List), a.releaseCommand(), a.holdReport("verify [PATH...]", aboutHoldVerify, holds.Verify))
	return []*cobra.Command{group, a.packCommand()}
}

func (a *app) holdReport(use string, about message.Text, run reporter) *cobra.Command {
	cmd, o := a.report(use, about, run, command.Text, command.JSON)
	a.scopeFlags(cmd, &o.Request)
	return cmd
}

func (a *app) releaseCommand() *cobra.Command {
	r := holds.Release{Covers: "files"}
	cmd := a.command("release SKILL...", aboutRelease, between(1, math.MaxInt), func(paths []string) error { return r.Run(&a.Env, paths) })
	a.settingFlags(cmd, &r.Request)
	flags := cmd.Flags()
	flags.Var(nonEmpty(&r.Request.Trust), "trust", a.Say(helpTrust))
	flags.Var(nonEmpty(&r.Key), "key", a.Say(helpKey))
	flags.Var(choice(&r.Covers, "files", "operations"), "covers", a.Say(helpCovers))
	flags.StringVar(&r.Reason, "reason", "", a.Say(helpReason))
	flags.Var(nonEmpty(&r.Expires), "expires", a.Say(helpExpires))
	flags.BoolVarP(&r.Yes, "yes", "y", false, a.Say(helpYes))
	return cmd
}

func (a *app) packCommand() *cobra.Command {
	var o command.Options
	cmd := a.command("pack SKILL", aboutPack, between(1, 1), func(paths []string) error { return pack.Run(&a.Env, &o, paths[0]) })
	a.settingFlags(cmd, &o.Request)
	cmd.Flags().Var(nonEmpty(&o.Request.Trust), "trust", a.Say(helpTrust))
	cmd.Flags().VarP(nonEmpty(&o.Output), "output", "o", a.Say(helpPackTo))
	return cmd
}

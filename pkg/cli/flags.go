package cli

import (
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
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

	helpFormat = message.New("output `format`: {0}", "输出`格式`：{0}")
	helpOutput = message.Fixed("write the report to this `file`, not to standard output", "将报告写入该`文件`而非标准输出")
)

// command returns a command that runs a function on its arguments.
func (a *app) command(use string, about message.Text, args cobra.PositionalArgs, run func(args []string) error) *cobra.Command {
	return &cobra.Command{Use: use, Short: a.Say(about), Args: args, RunE: func(_ *cobra.Command, args []string) error { return run(args) }}
}

// reporter prints a report on the skills at some paths.
type reporter func(env *command.Env, o *command.Options, paths []string) error

// report returns the command for a reporter, and the options that its flags fill in.
func (a *app) report(use string, about message.Text, run reporter, formats ...string) (*cobra.Command, *command.Options) {
	o := &command.Options{}
	cmd := a.command(use, about, cobra.ArbitraryArgs, func(paths []string) error { return run(&a.Env, o, paths) })
	a.reportFlags(cmd, o, formats...)
	return cmd, o
}

func (a *app) reportFlags(cmd *cobra.Command, o *command.Options, formats ...string) {
	a.settingFlags(cmd, &o.Request)
	a.outputFlags(cmd, o, formats...)
}

// outputFlags adds --format, whose default is the first of the formats, and --output.
func (a *app) outputFlags(cmd *cobra.Command, o *command.Options, formats ...string) {
	o.Format = formats[0]
	cmd.Flags().Var(choice(&o.Format, formats...), "format", a.Say(helpFormat.With(strings.Join(formats, ", "))))
	cmd.Flags().VarP(nonEmpty(&o.Output), "output", "o", a.Say(helpOutput))
}

// newRequest returns a request for the working folder.
func (a *app) newRequest() workspace.Request {
	return workspace.Request{Dir: a.Dir, Environ: os.Environ(), Now: a.Started, Catalogue: rule.Specs(rules.All), Observe: a.Record.Observe}
}

// registryFlags starts a request, and adds the flags that say which skills it knows of.
func (a *app) registryFlags(cmd *cobra.Command, req *workspace.Request) {
	*req = a.newRequest()
	cmd.Flags().Var(nonEmpty(&req.ConfigPath), "config", a.Say(helpConfig))
	cmd.Flags().StringArrayVar(&req.Registries, "registry", nil, a.Say(helpRegistry))
}

// settingFlags adds to those the flags that say how skills are judged.
func (a *app) settingFlags(cmd *cobra.Command, req *workspace.Request) {
	a.registryFlags(cmd, req)
	flags := cmd.Flags()
	flags.Var(parsed(req.Flags.Profile.Set), "profile", a.Say(helpProfile))
	flags.Var(parsed(req.Flags.Hosts.Set), "hosts", a.Say(helpHosts))
	flags.BoolVar(&req.Flags.Strict, "strict", false, a.Say(helpStrict))
}

func (a *app) failOnFlag(cmd *cobra.Command, req *workspace.Request) {
	cmd.Flags().Var(parsed(req.Flags.FailOn.Set), "fail-on", a.Say(helpFailOn))
}

// scopeFlags adds the flags that say which revisions are read.
func (a *app) scopeFlags(cmd *cobra.Command, req *workspace.Request) {
	flags := cmd.Flags()
	flags.Var(nonEmpty(&req.Base), "base", a.Say(helpBase))
	flags.BoolVar(&req.Staged, "staged", false, a.Say(helpStaged))
	flags.Var(nonEmpty(&req.Trust), "trust", a.Say(helpTrust))
}

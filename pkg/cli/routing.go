package cli

import (
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap/shortlist"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/route"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/command/collisions"
	"github.com/triggerlint/triggerlint/pkg/internal/command/routes"
)

var (
	aboutCollisions = message.Fixed("Rank the pairs of skills and commands that claim the same requests", "对声称处理相同请求的技能和命令进行两两排序")
	helpMinScore    = message.Fixed("least `score` to list, from 0 to 100; MED starts at 30 and HIGH at 55 (default 8)",
		"列出的最低`得分`，0 到 100；MED 从 30 起，HIGH 从 55 起（默认 8）")
	helpPairLimit = message.Fixed("most `pairs` to list, or 0 for all (default 50, and 5000 in JSON)", "最多列出的`对数`，0 表示全部（默认 50，JSON 中为 5000）")
	helpAllSkills = message.Fixed("add your own and installed plugin skills from the hosts' home folders, read-only",
		"以只读方式加入宿主主目录中你自己的技能和已安装插件的技能")
	helpDeclared = message.Fixed("also list pairs that name each other, or that the config accepts", "同时列出已互相点名或配置中已接受的技能对")

	errNotAScore = message.Fixed("expected a whole number from 0 to 100", "应为 0 到 100 之间的整数")
	errNotALimit = message.Fixed("expected a whole number, 0 or more", "应为不小于 0 的整数")

	aboutRoute      = message.Fixed("Estimate from its words which skills a prompt would reach", "根据用词估计一条提示会命中哪些技能")
	aboutTest       = message.Fixed("Run the skills' trigger tests against the whole registry, as a lexical estimate", "以词汇估计的方式，针对整个注册表运行技能的触发测试")
	helpPrompts     = message.Fixed("read the prompts from this `file`, a JSON array of strings (\"-\" is standard input)", "从该`文件`读取提示，内容为 JSON 字符串数组（“-”表示标准输入）")
	helpRouteLimit  = message.Fixed("show this `number` of matches for each prompt, from 1 to 10 (default 5)", "每条提示显示的匹配`数量`，范围 1 到 10（默认 5）")
	helpTestVerbose = message.Fixed("also list the tests that passed or were skipped", "同时列出通过或跳过的测试")

	errRouteLimit = message.Fixed("expected a number from 1 to 10", "应为 1 到 10 之间的数字")
)

// How many pairs are listed without --limit: enough to read, and enough for a program without flooding it.
const (
	pairsForPeople   = 50
	pairsForPrograms = 5000
)

func (a *app) routingCommands() []*cobra.Command {
	return []*cobra.Command{a.collisionsCommand(), a.routeCommand(), a.testCommand()}
}

func (a *app) collisionsCommand() *cobra.Command {
	o := collisions.Options{List: shortlist.Options{MinScore: int(overlap.Low), Limit: -1}}
	cmd := a.command("collisions [DIR...]", aboutCollisions, cobra.ArbitraryArgs, func(dirs []string) error {
		if o.List.Limit < 0 {
			if o.List.Limit = pairsForPeople; o.Format == command.JSON {
				o.List.Limit = pairsForPrograms
			}
		}
		return collisions.Run(&a.Env, &o, dirs)
	})
	a.registryFlags(cmd, &o.Request)
	a.outputFlags(cmd, &o.Options, command.Text, command.JSON, "mermaid")
	flags := cmd.Flags()
	flags.Var(wholeNumber(&o.List.MinScore, 0, 100, errNotAScore), "min-score", a.Say(helpMinScore))
	flags.Var(wholeNumber(&o.List.Limit, 0, math.MaxInt, errNotALimit), "limit", a.Say(helpPairLimit))
	flags.BoolVar(&o.List.Declared, "declared", false, a.Say(helpDeclared))
	flags.BoolVar(&o.All, "all", false, a.Say(helpAllSkills))
	return cmd
}

func (a *app) routeCommand() *cobra.Command {
	o, file, limit := &command.Options{}, "", 5
	cmd := a.command("route PROMPT", aboutRoute, cobra.ArbitraryArgs, func(words []string) error {
		return routes.RunRoute(&a.Env, o, strings.Join(words, " "), file, limit)
	})
	a.registryFlags(cmd, &o.Request)
	a.outputFlags(cmd, o, command.Text, command.JSON)
	cmd.Flags().Var(nonEmpty(&file), "prompts", a.Say(helpPrompts))
	cmd.Flags().Var(wholeNumber(&limit, 1, route.MaxMatches, errRouteLimit), "limit", a.Say(helpRouteLimit))
	return cmd
}

func (a *app) testCommand() *cobra.Command {
	o, verbose := &command.Options{}, false
	cmd := a.command("test [PATH...]", aboutTest, cobra.ArbitraryArgs, func(paths []string) error { return routes.RunTests(&a.Env, o, verbose, paths) })
	a.registryFlags(cmd, &o.Request)
	a.outputFlags(cmd, o, command.Text, command.JSON)
	cmd.Flags().BoolVarP(&verbose, "verbose", "v", false, a.Say(helpTestVerbose))
	return cmd
}

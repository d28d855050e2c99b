package cli

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/route"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command/routes"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
)

var (
	aboutRoute      = message.Fixed("Estimate from its words which skills a prompt would reach", "根据用词估计一条提示会命中哪些技能")
	aboutTest       = message.Fixed("Run the skills' trigger tests against the whole registry, as a lexical estimate", "以词汇估计的方式，针对整个注册表运行技能的触发测试")
	helpPrompts     = message.Fixed("read the prompts from this `file`, a JSON array of strings (\"-\" is standard input)", "从该`文件`读取提示，内容为 JSON 字符串数组（“-”表示标准输入）")
	helpRouteLimit  = message.Fixed("show this `number` of matches for each prompt, from 1 to 10 (default 5)", "每条提示显示的匹配`数量`，范围 1 到 10（默认 5）")
	helpTestVerbose = message.Fixed("also list the tests that passed or were skipped", "同时列出通过或跳过的测试")

	errRoutePrompt = message.Fixed("give either one prompt, as in route \"draw a bar chart\", or --prompts FILE", "请给出一条提示（如 route \"画一张柱状图\"）或使用 --prompts 文件，二者取其一")
	errRouteLimit  = message.Fixed("expected a number from 1 to 10", "应为 1 到 10 之间的数字")
	errTestStdin   = message.Fixed("trigger tests lie in a skill's folder, so a skill on standard input has none", "触发测试位于技能的文件夹中，因此来自标准输入的技能没有触发测试")
)

func (a *app) routingCommands() []*cobra.Command {
	return []*cobra.Command{a.routeCommand(), a.testCommand()}
}

// routingRequest adds the flags that say which skills compete for a prompt.
func (a *app) routingRequest(cmd *cobra.Command) *workspace.Request {
	req := a.newRequest()
	cmd.Flags().Var(nonEmpty(&req.ConfigPath), "config", a.say(helpConfig))
	cmd.Flags().StringArrayVar(&req.Registries, "registry", nil, a.say(helpRegistry))
	return req
}

func (a *app) routeCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "route PROMPT", Short: a.say(aboutRoute), Args: cobra.ArbitraryArgs}
	req, out := a.routingRequest(cmd), a.outputFlags(cmd, "text", "json")
	file, limit := "", 5
	cmd.Flags().Var(nonEmpty(&file), "prompts", a.say(helpPrompts))
	cmd.Flags().Var(parsed(func(text string) (err error) {
		if limit, err = strconv.Atoi(text); err != nil || limit < 1 || limit > route.MaxMatches {
			return errRouteLimit.Err()
		}
		return nil
	}), "limit", a.say(helpRouteLimit))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		prompts, err := a.routePrompts(strings.Join(args, " "), file)
		if err != nil {
			return err
		}
		w, err := a.open(req, nil)
		if err != nil {
			return err
		}
		defer w.Close()
		found := route.New(w.Registry).RouteAll(prompts)
		if err := w.Err(); err != nil {
			return err
		}
		return a.emit(out.file, func(to io.Writer) error {
			if out.format == "json" {
				return routes.WriteRoutesJSON(to, found, limit, a.lang)
			}
			return routes.WriteRoutes(to, found, limit, a.textOptions(out))
		})
	}
	return cmd
}

// routePrompts returns the prompt that was typed, or else those in a file.
func (a *app) routePrompts(typed, name string) ([]string, error) {
	if (strings.TrimSpace(typed) == "") == (name == "") {
		return nil, errRoutePrompt.Err()
	}
	if name == "" {
		return []string{typed}, nil
	}
	file, err := a.readText(name)
	if err != nil {
		return nil, err
	}
	return route.ParsePrompts(file)
}

func (a *app) testCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "test [PATH...]", Short: a.say(aboutTest), Args: cobra.ArbitraryArgs}
	req, out := a.routingRequest(cmd), a.outputFlags(cmd, "text", "json")
	verbose := cmd.Flags().BoolP("verbose", "v", false, a.say(helpTestVerbose))
	cmd.RunE = func(_ *cobra.Command, paths []string) error {
		if slices.Contains(paths, "-") {
			return errTestStdin.Err()
		}
		w, err := a.open(req, paths)
		if err != nil {
			return err
		}
		defer w.Close()
		outcomes, err := route.RunScope(w.Registry, w.Scope)
		if err = cmp.Or(w.Err(), err); err != nil {
			return err
		}
		err = a.emit(out.file, func(to io.Writer) error {
			if out.format == "json" {
				return routes.WriteTestsJSON(to, outcomes, a.lang)
			}
			return routes.WriteTests(to, outcomes, *verbose, a.textOptions(out))
		})
		if err == nil && route.Count(outcomes).Failed > 0 {
			return errFailed
		}
		return err
	}
	return cmd
}

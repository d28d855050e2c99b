package routes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/route"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
)

var (
	errRoutePrompt = message.Fixed("give either one prompt, as in route \"draw a bar chart\", or --prompts FILE", "请给出一条提示（如 route \"画一张柱状图\"）或使用 --prompts 文件，二者取其一")
	errTestStdin   = message.Fixed("trigger tests lie in a skill's folder, so a skill on standard input has none", "触发测试位于技能的文件夹中，因此来自标准输入的技能没有触发测试")
)

// RunRoute prints the best matches, up to a limit, for the prompt that was typed or else for those in a file.
func RunRoute(env *command.Env, o *command.Options, typed, file string, limit int) error {
	prompts, err := readPrompts(env, typed, file)
	if err != nil {
		return err
	}
	return env.With(o.Request, nil, func(w *workspace.Workspace) error {
		found := route.New(w.Registry).RouteAll(prompts)
		if err := w.Err(); err != nil {
			return err
		}
		for i, r := range found {
			found[i].Matches = r.Matches[:min(len(r.Matches), limit)]
		}
		return command.Print(env, o, func(lang message.Lang) Routes { return routesDocument(found, lang) }, func(p *text.Printer) { printRoutes(p, found) })
	})
}

func readPrompts(env *command.Env, typed, name string) ([]string, error) {
	if (strings.TrimSpace(typed) == "") == (name == "") {
		return nil, errRoutePrompt.Err()
	}
	if name == "" {
		return []string{typed}, nil
	}
	file, err := env.ReadText(name)
	if err != nil {
		return nil, err
	}
	return route.ParsePrompts(file)
}

// RunTests runs the trigger tests of the skills at some paths.
func RunTests(env *command.Env, o *command.Options, verbose bool, paths []string) error {
	if slices.Contains(paths, "-") {
		return errTestStdin.Err()
	}
	return env.With(o.Request, paths, func(w *workspace.Workspace) error {
		outcomes, err := route.RunScope(w.Registry, w.Scope)
		if err = cmp.Or(w.Err(), err); err != nil {
			return err
		}
		return command.FailIf(route.Count(outcomes).Failed > 0, command.Print(env, o,
			func(lang message.Lang) Tests { return testsDocument(outcomes, lang) }, func(p *text.Printer) { printTests(p, outcomes, verbose) }))
	})
}

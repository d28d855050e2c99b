package scorecard

import (
	"io"

	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

// Run prints the scorecard of the skills at some paths, with the results of real runs from a file, if one is named.
func Run(env *command.Env, o *command.Options, resultsFile string, paths []string) error {
	var results []Result
	if resultsFile != "" {
		file, err := env.ReadText(resultsFile)
		if err != nil {
			return err
		}
		if results, err = ParseResults(file); err != nil {
			return err
		}
	}
	return env.With(o.Request, paths, func(w *workspace.Workspace) error {
		card, err := Measure(w, rules.All, results)
		if err != nil {
			return err
		}
		write := WriteMarkdown
		if o.Format == command.JSON {
			write = WriteJSON
		}
		return env.Emit(o.Output, func(to io.Writer) error { return write(to, card, env.Lang) })
	})
}

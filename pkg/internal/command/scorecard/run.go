package scorecard

import (
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
)

// Run prints the scorecard of the skills at some paths, with the results of real runs from a file, if one is named.
func Run(env *command.Env, o *command.Options, resultsFile string, paths []string) error {
	var results []Result
	if resultsFile != "" {
		file, err := env.ReadText(resultsFile)
		if err != nil {
			return err
		}
		if results, err = parseResults(file); err != nil {
			return err
		}
	}
	return env.With(o.Request, paths, func(w *workspace.Workspace) error {
		card, err := measure(w, results)
		if err != nil {
			return err
		}
		return command.PrintPage(env, o, card.document, card.layOut)
	})
}

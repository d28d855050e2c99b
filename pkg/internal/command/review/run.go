package review

import (
	"bytes"
	"io"

	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

// Flags are the flags of review.
type Flags struct {
	command.Options
	// Previous is the file of an earlier review, and Part the part of a file that the text is.
	Date, Previous, Part string
}

// Run prints the review of the skills at some paths.
func Run(env *command.Env, flags *Flags, paths []string) (err error) {
	if err := CheckFolders(paths); err != nil {
		return err
	}
	options := Options{Date: flags.Date}
	if flags.Previous != "" {
		if options.Previous, err = ReadPrevious(flags.Previous); err != nil {
			return err
		}
	}
	if flags.Part != "" {
		data, err := ReadPart(paths, env.Stdin)
		if err != nil {
			return err
		}
		data, options.Partial = Excerpt(data, Part(flags.Part), len(flags.Request.Registries) > 0)
		env.Stdin, paths = bytes.NewReader(data), []string{"-"}
	}
	return env.With(flags.Request, paths, func(w *workspace.Workspace) error {
		report, err := Make(w, rules.All, options)
		if err != nil {
			return err
		}
		write := Markdown
		if flags.Format == command.JSON {
			write = JSON
		}
		return command.FailIf(report.Failed, env.Emit(flags.Output, func(to io.Writer) error { return write(to, report, env.Lang) }))
	})
}

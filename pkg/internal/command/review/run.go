package review

import (
	"bytes"
	"errors"
	"path/filepath"

	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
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
	if err := checkFolders(paths); err != nil {
		return err
	}
	options := Options{Date: flags.Date}
	if flags.Previous != "" {
		if options.Previous, err = readPrevious(flags.Previous); err != nil {
			return err
		}
	}
	if flags.Part != "" {
		data, err := readPart(paths, env.Stdin)
		if err != nil {
			return err
		}
		data, options.Partial = Excerpt(data, Part(flags.Part), len(flags.Request.Registries) > 0)
		env.Stdin, paths = bytes.NewReader(data), []string{"-"}
	}
	err = review(env, flags, paths, options, "")
	if _, loose := errors.AsType[registry.NothingAtError](err); !loose || len(paths) != 1 || !skill.IsMarkdownName(paths[0]) {
		return err
	}
	data, err := readPart(paths, env.Stdin)
	if err != nil {
		return err
	}
	env.Stdin = bytes.NewReader(data) // A file that is no definition is read as a whole skill with no folder.
	return review(env, flags, []string{"-"}, options, filepath.ToSlash(paths[0]))
}

// review prints the review. If name is set, standard input is shown under it.
func review(env *command.Env, flags *Flags, paths []string, options Options, name string) error {
	return env.With(flags.Request, paths, func(w *workspace.Workspace) error {
		report, err := Make(w, rules.All, options)
		if err != nil {
			return err
		}
		if name != "" {
			report.Reviews[0].rename(name)
		}
		return command.FailIf(report.Failed, command.PrintPage(env, &flags.Options, report.Document, report.LayOut))
	})
}

func (r *Review) rename(name string) {
	move := func(path *string) {
		if *path == r.Path {
			*path = name
		}
	}
	for _, f := range r.Findings {
		move(&f.Skill)
		move(&f.Path)
		for i := range f.Related {
			move(&f.Related[i].Path)
		}
	}
	r.Path = name
}

// Package fix shows the automatic fixes as a diff, or applies them.
package fix

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/fix"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

var (
	errFixStdin = message.Fixed("standard input cannot be written to: use --copy", "无法写入标准输入：请使用 --copy")
	saidCopied  = message.New("Wrote {0}; {1} is unchanged.", "已写入 {0}；{1} 保持不变。")
)

// Options are the flags of fix.
type Options struct {
	command.Options
	Fixes       engine.FixOptions
	Write, Copy bool
	// HookScope is what the gate's hook would check, when the run is a hook's.
	HookScope *workspace.Request
}

// Run fixes the skills at some paths.
func Run(env *command.Env, o *Options, paths []string) (err error) {
	if o.Write && !o.Copy && slices.Contains(paths, "-") {
		return errFixStdin.Err()
	}
	if o.Fixes.EntryOnly = o.Copy; o.HookScope != nil {
		if paths, err = pathsInScope(*o.HookScope); err != nil || len(paths) == 0 {
			return err
		}
		o.Fixes.Floor = finding.Minor
	} else if o.Request.Paths = paths; o.Request.Staged {
		if paths, err = pathsInScope(o.Request); err != nil || len(paths) == 0 {
			return err
		}
	}
	o.Request.Staged = false // Fixes go to the work tree.
	return env.With(o.Request, paths, func(w *workspace.Workspace) error {
		outcome, err := engine.Fix(w, rules.All, o.Fixes)
		if err != nil {
			return err
		}
		if o.Copy {
			return o.writeCopies(env, w, outcome)
		}
		if o.Write {
			if err := env.Wrote(outcome.Write(w.Root), jsonreport.Map(outcome.Files, func(f fix.File) string { return f.Path })...); err != nil {
				return err
			}
		}
		return command.FailIf(o.Write && o.HookScope == nil && outcome.After.Failed, o.report(env, outcome))
	})
}

func (o *Options) report(env *command.Env, outcome *fix.Outcome) error {
	return command.Print(env, &o.Options,
		func(lang message.Lang) Fixes { return document(outcome, o.Write && !o.Copy, lang) }, func(p *text.Printer) { printFixes(p, outcome, o.Write) })
}

// writeCopies saves each fixed entry file in the working folder, where nothing is overwritten.
func (o *Options) writeCopies(env *command.Env, w *workspace.Workspace, outcome *fix.Outcome) error {
	var said []message.Text
	for _, c := range w.Scope.Checked {
		if i := slices.IndexFunc(outcome.Files, func(f fix.File) bool { return f.Path == c.At.Real }); i >= 0 {
			name := copyName(cmp.Or(c.Name, "skill"))
			if err := env.Wrote(safeio.CreateFile(env.Dir, name, []byte(withChangeTable(outcome.Files[i], outcome.Steps, env.Lang))), name); err != nil {
				return err
			}
			said = append(said, saidCopied.With(name, c.At.Path))
		}
	}
	if len(said) == 0 || o.Format == command.JSON {
		return o.report(env, outcome)
	}
	return env.Tell(said...)
}

// pathsInScope returns the definitions in a request's scope, as paths in the work tree, where fixes go.
func pathsInScope(req workspace.Request) ([]string, error) {
	w, err := workspace.Open(req)
	if err != nil {
		return nil, err
	}
	defer w.Close()
	var paths []string
	for _, c := range w.Scope.Checked {
		full := filepath.Join(w.Root, filepath.FromSlash(c.At.Path))
		if _, err := os.Lstat(full); err == nil {
			paths = append(paths, full)
		}
	}
	return paths, nil
}

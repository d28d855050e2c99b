package scaffold

import (
	"bufio"
	"cmp"
	"io"
	"os"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
)

var (
	errNewSteps   = message.Fixed("--step does not go with --from, which supplies the steps", "--step 不能与 --from 同时使用，后者会提供步骤")
	saidNoRoutine = message.Fixed("Nothing was written: no sequence of two or more commands occurs twice in those files.", "未写入任何内容：这些文件中没有出现两次及以上的命令序列（至少两条命令）。")
)

// Options are the flags of new.
type Options struct {
	Order
	Request workspace.Request
	// From names the histories and transcripts to distil a draft from.
	From          []string
	DryRun, Force bool
}

// Run makes a skill. The arguments are its name and, with From, further files.
func Run(env *command.Env, o *Options, args []string) error {
	if o.Lang = env.Lang; len(o.From) == 0 {
		o.Name = args[0]
	} else if err := o.distil(env, args); err != nil {
		return err
	}
	return o.create(env)
}

// distil reads the routines. The first argument is the skill's name unless it is one more file.
func (o *Options) distil(env *command.Env, args []string) (err error) {
	if len(o.Steps) > 0 {
		return errNewSteps.Err()
	}
	if len(args) > 0 && checkName(args[0]) == nil {
		if info, err := os.Stat(args[0]); err != nil || info.IsDir() {
			o.Name, args = args[0], args[1:]
		}
	}
	if o.Routines, err = readRoutines(append(o.From, args...)); err != nil {
		return err
	}
	if len(o.Routines) == 0 {
		return cmp.Or(env.Tell(saidNoRoutine), command.ErrFailed)
	}
	o.Name = cmp.Or(o.Name, nameFor(o.Routines))
	return nil
}

func (o *Options) create(env *command.Env) error {
	w, err := workspace.Open(o.Request)
	if err != nil {
		return err
	}
	defer w.Close()
	if o.Dir, err = homeFor(w, o.Dir); err != nil {
		return err
	}
	if err := o.Vacant(w); err != nil {
		return err
	}
	if o.Routines == nil && env.CanPrompt() {
		o.Ask(w.Config.For(o.Entry()).Profile, bufio.NewScanner(env.Stdin), env.Prompt)
	}
	draft, err := makeDraft(w, o.Order)
	if err != nil {
		return err
	}
	draft.Refused = draft.Refused && !o.Force
	if !draft.Refused && !o.DryRun {
		if err := env.Wrote(draft.Write(w.Root), jsonreport.Map(draft.Files, func(f File) string { return f.Path })...); err != nil {
			return err
		}
	}
	err = env.Emit("", func(to io.Writer) error { return writeDraft(to, &o.Order, draft, o.DryRun, env.TextOptions("")) })
	return command.FailIf(draft.Refused || draft.Result.Failed, err)
}

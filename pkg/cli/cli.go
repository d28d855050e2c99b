// Package cli is triggerlint's command line, and its whole public Go interface.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/command/telemetry"
)

// Exit statuses, which are the same for every command and format.
const (
	exitPassed      = 0
	exitFailed      = 1
	exitCouldNotRun = 2
)

// app is one invocation.
type app struct {
	command.Env
	// telemetry is the file that the record of the run goes to, or "".
	telemetry string
}

var (
	errorLine = message.New("triggerlint: error: {0}", "triggerlint：错误：{0}")
	errPanic  = message.New("internal error, which is a bug in triggerlint: {0}", "内部错误，这是 triggerlint 的缺陷：{0}")
)

// Run runs triggerlint with the given arguments, which leave out the program's name, in the process's working folder
// and environment. It returns the exit status: 0 passed, 1 failed, 2 could not check.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{Env: command.NewEnv(stdin, stdout, stderr)}
	a.Lang, a.Version = language(args), versionString()
	secret.Remember(strings.Join(args, " "))
	a.Record = telemetry.Start(a.Version, os.Getenv)
	err := cmp.Or(a.execute(args), a.Stdout.Flush())
	if a.telemetry != "" {
		if failed := a.AppendRecord(a.telemetry, err == nil); failed != nil && (err == nil || errors.Is(err, command.ErrFailed)) {
			err = failed
		}
	}
	switch {
	case err == nil:
		return exitPassed
	case errors.Is(err, command.ErrFailed):
		return exitFailed
	}
	a.Warn(errorLine.Of(message.FromError(err)))
	return exitCouldNotRun
}

func (a *app) execute(args []string) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = errPanic.Err(fmt.Sprint(cause))
		}
	}()
	if a.Dir, err = os.Getwd(); err != nil {
		return err
	}
	root := a.rootCommand()
	root.AddCommand(slices.Concat(a.gateCommands(), a.holdCommands(), a.routingCommands(), a.reportCommands(), a.adoptionCommands(), a.authoringCommands())...)
	root.AddCommand(a.versionCommand())
	a.localise(root)
	root.SetArgs(append([]string{}, args...)) // With nil, cobra would read the process's own arguments.
	ran, err := root.ExecuteC()
	a.Record.Ran(ran.CommandPath())
	return err
}

// language is settled before flags are parsed, since help and usage errors need it.
func language(args []string) message.Lang {
	lang := message.FromLocale(os.Getenv)
	for i, arg := range args {
		tag, given := strings.CutPrefix(arg, "--lang=")
		if arg == "--lang" && i+1 < len(args) {
			tag, given = args[i+1], true
		}
		if named, err := message.ParseLang(tag); given && err == nil {
			lang = named
		}
	}
	return lang
}

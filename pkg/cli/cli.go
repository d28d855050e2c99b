// Package cli is triggerlint's command line, and its whole public Go interface.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/command/telemetry"
)

// Exit statuses, which are the same for every command and format.
const (
	exitPassed      = 0
	exitFailed      = 1
	exitCouldNotRun = 2
)

// errFailed ends a command whose report is already printed with exit status 1.
var errFailed = errors.New("the check failed")

// app is one invocation.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	dir            string
	started        time.Time
	lang           message.Lang
	color          string
	// record gathers what the run did, and telemetry is the file that it goes to, or "".
	record    *telemetry.Record
	telemetry string
}

var (
	errorLine = message.New("triggerlint: error: {0}", "triggerlint：错误：{0}")
	errPanic  = message.New("internal error, which is a bug in triggerlint: {0}", "内部错误，这是 triggerlint 的缺陷：{0}")
)

// Run runs triggerlint with the given arguments, which leave out the program's name, in the process's working folder
// and environment. It returns the exit status: 0 passed, 1 failed, 2 could not check.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{stdin: stdin, stdout: stdout, stderr: stderr, started: time.Now(), lang: language(args)}
	a.record = telemetry.Start(versionString(), os.Getenv)
	err := a.execute(args)
	if a.telemetry != "" {
		a.record.Finish(time.Since(a.started), err == nil)
		if failed := a.appendRecord(); failed != nil && (err == nil || errors.Is(err, errFailed)) {
			err = failed
		}
	}
	switch {
	case err == nil:
		return exitPassed
	case errors.Is(err, errFailed):
		return exitFailed
	}
	a.warn(errorLine.Of(message.FromError(err)))
	return exitCouldNotRun
}

func (a *app) execute(args []string) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = errPanic.Err(fmt.Sprint(cause))
		}
	}()
	if a.dir, err = os.Getwd(); err != nil {
		return err
	}
	root := a.rootCommand()
	root.AddCommand(slices.Concat(
		[]*cobra.Command{a.checkCommand(), a.scorecardCommand(), a.versionCommand()}, a.gateCommands(), a.holdCommands(), a.collisionCommands(), a.routingCommands(),
		a.reviewCommands(), a.auditCommands(), a.adoptionCommands(), a.authoringCommands(),
	)...)
	a.localise(root)
	root.SetArgs(append([]string{}, args...)) // With nil, cobra would read the process's own arguments.
	ran, err := root.ExecuteC()
	a.record.Ran(ran.CommandPath())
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

// say returns a text in the user's language.
func (a *app) say(text message.Text) string { return text.In(a.lang) }

// warn prints one line on standard error. There is nowhere to report a failure of that.
func (a *app) warn(text message.Text) {
	_, _ = fmt.Fprintln(a.stderr, source.Printable(secret.Redact(a.say(text))))
}

// Package command holds what every command shares: its streams, its workspace, and the way out for its reports.
package command

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/command/telemetry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
)

// ErrFailed ends a command whose report is already printed with exit status 1.
var ErrFailed = errors.New("the check failed")

// FailIf returns a command's own error, or else [ErrFailed] if its subject failed.
func FailIf(failed bool, err error) error {
	if failed && err == nil {
		return ErrFailed
	}
	return err
}

// The formats that several commands offer.
const (
	Text     = "text"
	Markdown = "markdown"
	JSON     = "json"
)

// Env is the surroundings of one invocation.
type Env struct {
	Stdin io.Reader
	// Stdout and Stderr mask credentials. No command has another way to the streams.
	Stdout, Stderr *secret.Writer
	// stdoutIsTerminal and stderrIsTerminal say that a person is watching.
	stdoutIsTerminal, stderrIsTerminal bool
	// Dir is the working folder.
	Dir, Version string
	Started      time.Time
	Lang         message.Lang
	// Color is auto, always or never.
	Color string
	// Record gathers what the run did.
	Record *telemetry.Record
}

// NewEnv returns the surroundings of an invocation that starts now.
func NewEnv(stdin io.Reader, stdout, stderr io.Writer) Env {
	return Env{
		Stdin: stdin, Stdout: secret.NewWriter(standardOutput{stdout}), Stderr: secret.NewWriter(stderr), Started: time.Now(),
		stdoutIsTerminal: isTerminal(stdout), stderrIsTerminal: isTerminal(stderr),
	}
}

// Options are the flags that most commands have.
type Options struct {
	Request workspace.Request
	// Output is the file that the report goes to, or "" for standard output.
	Format, Output string
}

// Say returns a text in the user's language.
func (e *Env) Say(text message.Text) string { return text.In(e.Lang) }

// Warn prints one line on standard error. There is nowhere to report a failure of that.
func (e *Env) Warn(text message.Text) {
	_, _ = fmt.Fprintln(e.Stderr, source.Printable(e.Say(text)))
}

package command

import (
	"cmp"
	"io"
	"os"
	"path/filepath"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/git"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
)

var errStdout = message.New("cannot write to standard output: {0}", "无法写入标准输出：{0}")

// Emit renders a report, with any credential in it masked, to a file or, for "" or "-", to standard output.
func (e *Env) Emit(file string, render func(io.Writer) error) error {
	flushed := func(to *secret.Writer) error { return cmp.Or(render(to), to.Flush()) }
	if file == "" || file == "-" {
		return flushed(e.Stdout)
	}
	return e.Wrote(safeio.StreamOutput(e.root(), e.absolute(file), func(to io.Writer) error { return flushed(secret.NewWriter(to)) }), file)
}

// standardOutput names itself in its errors.
type standardOutput struct{ io.Writer }

func (s standardOutput) Write(data []byte) (int, error) {
	n, err := s.Writer.Write(data)
	if err != nil {
		err = errStdout.Wrap(safeio.Cause(err))
	}
	return n, err
}

// WriteFile writes a file that the user named, whole or not at all.
func (e *Env) WriteFile(file string, data []byte) error {
	return e.Wrote(safeio.WriteOutput(e.root(), e.absolute(file), data), file)
}

// Wrote records the files that a write without an error left, and passes the error on.
func (e *Env) Wrote(err error, files ...string) error {
	if err == nil {
		e.Record.Wrote(files...)
	}
	return err
}

// AppendRecord adds the record of the run to a file.
func (e *Env) AppendRecord(file string) error {
	line, err := e.Record.Line()
	if err != nil {
		return err
	}
	return safeio.AppendOutput(e.root(), e.absolute(file), line)
}

func (e *Env) absolute(file string) string {
	if filepath.IsAbs(file) {
		return file
	}
	return filepath.Join(e.Dir, file)
}

// root returns the top of the repository, or outside git the working folder.
func (e *Env) root() string {
	if root, inGit := git.FindRoot(e.Dir); inGit {
		return root
	}
	return e.Dir
}

// TextOptions returns the language and colour for text that goes to a file or, for "", to standard output.
func (e *Env) TextOptions(file string) text.Options {
	auto := file == "" && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && e.stdoutIsTerminal
	return text.Options{Lang: e.Lang, Color: e.Color == "always" || e.Color == "auto" && auto}
}

package command

import (
	"cmp"
	"io"
	"os"
	"time"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/command/page"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/git"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
)

var errStdout = message.New("cannot write to standard output: {0}", "无法写入标准输出：{0}")

// Emit renders a report, with any credential in it masked, to a file or, for "" or "-", to standard output.
func (e *Env) Emit(file string, render func(io.Writer) error) error {
	flushed := func(to *secret.Writer) error { return cmp.Or(render(to), to.Flush()) }
	if file == "" || file == "-" {
		return flushed(e.Stdout)
	}
	return e.Wrote(safeio.StreamOutput(e.root(), safeio.Absolute(e.Dir, file), func(to io.Writer) error { return flushed(secret.NewWriter(to)) }), file)
}

// EmitText is [Env.Emit] for lines that a terminal shows.
func (e *Env) EmitText(file string, lines func(*text.Printer)) error {
	return e.Emit(file, func(to io.Writer) error {
		p := text.NewPrinter(to, e.TextOptions(file))
		lines(p)
		return p.Flush()
	})
}

// EmitJSON is [Env.Emit] for a JSON document.
func EmitJSON[T any](e *Env, file string, document T) error {
	return e.Emit(file, func(to io.Writer) error { return jsonreport.Encode(to, document) })
}

// Print emits a report in the format that was asked for: its JSON document, or its lines.
func Print[T any](e *Env, o *Options, document func(message.Lang) T, lines func(*text.Printer)) error {
	if o.Format == JSON {
		return EmitJSON(e, o.Output, document(e.Lang))
	}
	return e.EmitText(o.Output, lines)
}

// PrintPage is [Print] for a long-form report, which is Markdown or plain text.
func PrintPage[T any](e *Env, o *Options, document func(message.Lang) T, layOut func(*page.Page)) error {
	if o.Format == JSON {
		return EmitJSON(e, o.Output, document(e.Lang))
	}
	p := page.New(e.Lang, o.Format == Markdown)
	layOut(p)
	return e.Emit(o.Output, p.Print)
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
	return e.Wrote(safeio.WriteOutput(e.root(), safeio.Absolute(e.Dir, file), data), file)
}

// Wrote records the files that a write without an error left, and passes the error on.
func (e *Env) Wrote(err error, files ...string) error {
	if err == nil {
		e.Record.Wrote(files...)
	}
	return err
}

// AppendRecord adds the record of the run, which ends now, to a file.
func (e *Env) AppendRecord(file string, passed bool) error {
	return safeio.AppendOutput(e.root(), safeio.Absolute(e.Dir, file), e.Record.Finish(time.Since(e.Started), passed))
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

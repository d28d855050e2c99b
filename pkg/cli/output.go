package cli

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/git"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
)

// output is where a command's report goes, and in which format.
type output struct{ format, file string }

var (
	helpFormat = message.New("output `format`: {0}", "输出`格式`：{0}")
	helpOutput = message.Fixed("write the report to this `file`, not to standard output", "将报告写入该`文件`而非标准输出")
	errStdout  = message.New("cannot write to standard output: {0}", "无法写入标准输出：{0}")
)

// outputFlags adds --format, whose default is the first of the formats, and --output.
func (a *app) outputFlags(cmd *cobra.Command, formats ...string) *output {
	out := &output{format: formats[0]}
	cmd.Flags().Var(choice(&out.format, formats...), "format", a.say(helpFormat.With(strings.Join(formats, ", "))))
	cmd.Flags().VarP(nonEmpty(&out.file), "output", "o", a.say(helpOutput))
	return out
}

// emit renders a report, with any credential in it masked, to a file or, for "" or "-", to standard output.
func (a *app) emit(file string, render func(io.Writer) error) error {
	masked := func(to io.Writer) error {
		out := &masker{to: to}
		return cmp.Or(render(out), out.finish())
	}
	if file == "" || file == "-" {
		return masked(standardOutput{a.stdout})
	}
	return a.wrote(safeio.StreamOutput(a.root(), a.absolute(file), masked), file)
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

// writeFile writes a file that the user named, whole or not at all.
func (a *app) writeFile(file string, data []byte) error {
	return a.wrote(safeio.WriteOutput(a.root(), a.absolute(file), data), file)
}

// wrote records the files that a write without an error left, and passes the error on.
func (a *app) wrote(err error, files ...string) error {
	if err == nil {
		a.record.Wrote(files...)
	}
	return err
}

func (a *app) appendRecord() error {
	line, err := a.record.Line()
	if err != nil {
		return err
	}
	return safeio.AppendOutput(a.root(), a.absolute(a.telemetry), line)
}

func (a *app) absolute(file string) string {
	if filepath.IsAbs(file) {
		return file
	}
	return filepath.Join(a.dir, file)
}

// root returns the top of the repository, or outside git the working folder.
func (a *app) root() string {
	if root, inGit := git.FindRoot(a.dir); inGit {
		return root
	}
	return a.dir
}

// textOptions returns the language and colour for text that goes to an output.
func (a *app) textOptions(out *output) text.Options {
	auto := out.file == "" && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && isTerminal(a.stdout)
	return text.Options{Lang: a.lang, Color: a.color == "always" || a.color == "auto" && auto}
}

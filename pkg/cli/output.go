package cli

import (
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/git"
	"github.com/triggerlint/triggerlint/pkg/internal/message"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
	"github.com/triggerlint/triggerlint/pkg/internal/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/secret"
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

// emit renders a report in full, masks any credential in it, and writes it to a file or, for "" or "-", to standard output.
func (a *app) emit(file string, render func(io.Writer) error) error {
	var report strings.Builder
	if err := render(&report); err != nil {
		return err
	}
	masked := secret.Redact(report.String())
	if file != "" && file != "-" {
		return a.writeFile(file, []byte(masked))
	}
	if _, err := io.WriteString(a.stdout, masked); err != nil {
		return errStdout.Wrap(safeio.Cause(err))
	}
	return nil
}

// writeFile writes a file that the user named, whole or not at all.
func (a *app) writeFile(file string, data []byte) error {
	if !filepath.IsAbs(file) {
		file = filepath.Join(a.dir, file)
	}
	root, inGit := git.FindRoot(a.dir)
	if !inGit {
		root = a.dir
	}
	return safeio.WriteOutput(root, file, data)
}

// textOptions returns the language and colour for text that goes to an output.
func (a *app) textOptions(out *output) text.Options {
	auto := out.file == "" && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && isTerminal(a.stdout)
	return text.Options{Lang: a.lang, Color: a.color == "always" || a.color == "auto" && auto}
}

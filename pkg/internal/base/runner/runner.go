// Package runner speaks the protocol of GitHub's runner: inputs, the event, annotations, outputs and the step summary.
// Nothing else in triggerlint knows how these are passed.
package runner

import (
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
)

// MaxSummary is the size in bytes above which GitHub drops a step summary whole.
const MaxSummary = 1 << 20

var (
	errAppend    = message.New("cannot write to {0}: {1}", "无法写入 {0}：{1}")
	errMultiline = message.New("the output {0} does not fit on one line", "输出 {0} 无法写在一行内")
)

// Step is the environment of one step of a workflow, as NAME=value entries.
type Step []string

func (s Step) getenv(name string) (value string) {
	for _, entry := range s {
		if key, rest, _ := strings.Cut(entry, "="); key == name {
			value = rest
		}
	}
	return value
}

// Input returns an input as the workflow gives it, or "". Hyphens in its name stay hyphens in the variable's.
func (s Step) Input(name string) string {
	return s.getenv("INPUT_" + strings.ToUpper(strings.ReplaceAll(name, " ", "_")))
}

// WithoutInputs returns the environment for a child process, which has no use for inputs such as a token.
func (s Step) WithoutInputs() []string {
	return slices.DeleteFunc(slices.Clone(s), func(entry string) bool { return strings.HasPrefix(entry, "INPUT_") })
}

// Output is one named value for later steps.
type Output struct{ Name, Value string }

// SetOutputs hands values to later steps. A line break could forge another output, so it is refused.
func (s Step) SetOutputs(outputs ...Output) error {
	var lines strings.Builder
	for _, output := range outputs {
		if strings.ContainsAny(output.Value, "\r\n") {
			return errMultiline.Err(output.Name)
		}
		lines.WriteString(output.Name + "=" + output.Value + "\n")
	}
	return s.appendTo("GITHUB_OUTPUT", lines.String())
}

// AddSummary adds Markdown to the page of the job.
func (s Step) AddSummary(markdown string) error { return s.appendTo("GITHUB_STEP_SUMMARY", markdown) }

// appendTo adds text to the file that a variable names. Without the variable, nobody is there to read it.
func (s Step) appendTo(variable, text string) error {
	path := s.getenv(variable)
	if path == "" {
		return nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644) //nolint:gosec // The runner names the file, and reads it as another user.
	if err == nil {
		_, err = file.WriteString(secret.Mask(text))
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return errAppend.Wrap(safeio.Cause(err), variable)
	}
	return nil
}

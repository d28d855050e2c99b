package action

import (
	"cmp"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/runner"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
)

const defaultSARIF = "triggerlint.sarif"

var (
	errInput   = message.New("the input {0}: {1}", "输入 {0}：{1}")
	errBoolean = message.New("\"{0}\" is neither true nor false", "“{0}”既不是 true 也不是 false")
)

// inputs are the step's inputs, as the settings that they stand for.
type inputs struct {
	request                workspace.Request
	options                engine.Options
	lang                   message.Lang
	base, sarifFile, token string
	comment, suggest       bool
}

// read applies the inputs that are not empty. The language comes first, so that a complaint about another is in it.
func (in *inputs) read(step runner.Step) error {
	req := &in.request
	for _, input := range []struct {
		name string
		set  func(string) error
	}{
		{"lang", in.setLang},
		{"base", verbatim(&in.base)},
		{"profile", req.Flags.Profile.Set},
		{"hosts", req.Flags.Hosts.Set},
		{"config", verbatim(&req.ConfigPath)},
		{"fail-on", req.Flags.FailOn.Set},
		{"new-only", boolean(&in.options.NewOnly)},
		{"shard", in.options.Shard.Set},
		{"sarif-file", verbatim(&in.sarifFile)},
		{"token", verbatim(&in.token)},
		{"comment", boolean(&in.comment)},
		{"suggest", boolean(&in.suggest)},
	} {
		if value := strings.TrimSpace(step.Input(input.name)); value != "" {
			if err := input.set(value); err != nil {
				return errInput.Wrap(err, input.name)
			}
		}
	}
	req.Paths, req.Registries = pathList(step.Input("paths")), pathList(step.Input("registry"))
	in.sarifFile = cmp.Or(in.sarifFile, defaultSARIF)
	return nil
}

func (in *inputs) setLang(tag string) (err error) {
	in.lang, err = message.ParseLang(tag)
	return err
}

func verbatim(target *string) func(string) error {
	return func(value string) error { *target = value; return nil }
}

func boolean(target *bool) func(string) error {
	return func(value string) error {
		if *target = strings.EqualFold(value, "true"); !*target && !strings.EqualFold(value, "false") {
			return errBoolean.Err(value)
		}
		return nil
	}
}

// pathList reads a YAML block as one path a line, and a single line as paths that spaces or commas divide.
// It never looks at the files, as a change could then alter its meaning by adding one.
func pathList(value string) (paths []string) {
	if !strings.Contains(value, "\n") {
		return strings.Fields(strings.ReplaceAll(value, ",", " "))
	}
	for line := range strings.Lines(value) {
		if line = strings.TrimSpace(line); line != "" {
			paths = append(paths, line)
		}
	}
	return paths
}

package runner_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/triggerlint/triggerlint/pkg/internal/base/runner"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

func TestAnnotation(t *testing.T) {
	at := func(line, column int) source.Position { return source.Position{Line: line, Column: column} }
	for want, annotation := range map[string]runner.Annotation{
		"::notice::plain": {Level: runner.Notice, Lines: []string{"plain"}},
		"::error file=a%2Cb%3A %25.md,line=3,endLine=3,col=2,endColumn=9,title=t%3A%3A::100%25%0A技能: a,b": {
			Level: runner.Error, Title: "t::", File: "a,b: %.md", Start: at(3, 2), End: at(3, 9), Lines: []string{"100%", "技能: a,b"},
		},
		`::warning file=a\nb,line=3,endLine=5::x\u{d}\ny`: {
			Level: runner.Warning, File: "a\nb", Start: at(3, 2), End: at(5, 9), Lines: []string{"x\r\ny"},
		},
	} {
		if got := annotation.String(); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func FuzzAnnotationIsOneCommand(f *testing.F) {
	for _, seed := range []string{"a\n::error::b", "a\rb", "##[error]", "::", "%0A", strings.Repeat("😀", 3000)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		line := runner.Annotation{Level: runner.Error, Title: text, File: text, Lines: []string{text, "end"}}.String()
		properties, body, _ := strings.Cut(strings.TrimPrefix(line, "::"), "::")
		body = strings.NewReplacer("%0A", "\n", "%25", "%").Replace(body)
		if strings.ContainsAny(line, "\r\n") || strings.Contains(line, "##[") || strings.Count(properties, ",") > 1 || len(utf16.Encode([]rune(body))) > 4096 {
			t.Errorf("%q became %q", text, line)
		}
	})
}

func TestOutputsAreAppendedAndNeverSpanLines(t *testing.T) {
	file := filepath.Join(t.TempDir(), "output")
	step := runner.Step{"GITHUB_OUTPUT=" + file}
	for _, output := range []runner.Output{{Name: "a", Value: "1"}, {Name: "b", Value: "2\nverdict=READY"}, {Name: "c", Value: "x=y"}} {
		if err := step.SetOutputs(output); (err != nil) != (output.Name == "b") {
			t.Errorf("%s: %v", output.Name, err)
		}
	}
	if got, _ := os.ReadFile(file); string(got) != "a=1\nc=x=y\n" {
		t.Errorf("got %q", got)
	}
}

func TestInputsKeepTheirHyphensAndStayOutOfChildren(t *testing.T) {
	step := runner.Step{"INPUT_FAIL_ON=minor", "INPUT_FAIL-ON=major", "INPUT_TOKEN=t", "HOME=/home"}
	if got, child := step.Input("fail-on"), step.WithoutInputs(); got != "major" || len(child) != 1 {
		t.Errorf("fail-on is %q, and a child gets %v", got, child)
	}
}

package reference_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command/reference"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

var update = flag.Bool("update", false, "rewrite the generated pages")

func TestGeneratedDocsAreCurrent(t *testing.T) {
	var schema strings.Builder
	if err := jsonreport.Encode(&schema, config.NewSchema(rule.Specs(rules.All))); err != nil {
		t.Fatal(err)
	}
	wanted := map[string]string{"docs/config.schema.json": schema.String()}
	for name, page := range reference.Pages(rules.All) {
		wanted["docs/rules/"+name] = page
	}
	for name, content := range wanted {
		full := testkit.ProjectPath(name)
		if *update {
			(&testkit.Repo{T: t, Dir: testkit.ProjectPath(".")}).Write(name, content)
		}
		if saved, _ := os.ReadFile(full); strings.ReplaceAll(string(saved), "\r\n", "\n") != content {
			t.Errorf("%s is stale: run go test ./pkg/internal/command/reference -update", name)
		}
	}
	present, _ := filepath.Glob(testkit.ProjectPath("docs/rules/*"))
	for _, full := range present {
		if wanted["docs/rules/"+filepath.Base(full)] == "" {
			t.Errorf("%s describes no family of rules", full)
		}
	}
}

func TestExplanationsHaveReasonExamplesAndSource(t *testing.T) {
	for _, r := range rules.All {
		text := reference.Explain(r, message.English)
		for _, part := range []string{"## " + r.ID, "Why it matters: ", "**Bad**", "**Good**", "Source: "} {
			if !strings.Contains(text, part) {
				t.Errorf("the explanation of %s lacks %q", r.ID, part)
			}
		}
	}
}

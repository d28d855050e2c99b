package e2e_test

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"

	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

func projectFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(testkit.ProjectPath(name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func validateYAML(t *testing.T, schema, document string) {
	t.Helper()
	converted, err := yaml.YAMLToJSON([]byte(document))
	if err != nil {
		t.Fatal(err)
	}
	testkit.Validate(t, schema, string(converted))
}

func TestActionAndHookFilesMatchTheirSchemas(t *testing.T) {
	validateYAML(t, "github-action.json", projectFile(t, "action.yml"))
	validateYAML(t, "pre-commit-hooks.json", projectFile(t, ".pre-commit-hooks.yaml"))
}

func TestWorkflowsAreValidPinnedAndReadOnlyByDefault(t *testing.T) {
	files, _ := filepath.Glob(testkit.ProjectPath(".github/workflows/*.yml"))
	if len(files) == 0 {
		t.Fatal("no workflows")
	}
	pinned := regexp.MustCompile(`^(\./.*|[\w/-]+@[0-9a-f]{40} # v[\d.]+)$`)
	for _, file := range files {
		workflow := projectFile(t, ".github/workflows/"+filepath.Base(file))
		validateYAML(t, "github-workflow.json", workflow)
		wantText(t, workflow, "\npermissions:\n  contents: read\n\n")
		for _, use := range regexp.MustCompile(`uses: (.*)`).FindAllStringSubmatch(workflow, -1) {
			if !pinned.MatchString(use[1]) {
				t.Errorf("%s is not pinned to a commit", use[1])
			}
		}
	}
}

func TestActionFileDeclaresWhatTheActionReadsAndWrites(t *testing.T) {
	var declared struct {
		Inputs, Outputs map[string]struct{ Default string }
	}
	if err := yaml.Unmarshal([]byte(projectFile(t, "action.yml")), &declared); err != nil {
		t.Fatal(err)
	}
	r, manual := skillServer(t), projectFile(t, "docs/action.md")
	pushSkill(r, "topic", "weather", "")
	job := r.PullRequest("topic")
	for name, input := range declared.Inputs {
		job.With(name, input.Default) // The runner sets every input, if only to "".
		wantText(t, manual, "| `"+name+"` |")
	}
	step := job.Run()
	wantStep(t, step, 0, "weather")
	if got, want := slices.Sorted(maps.Keys(step.Outputs)), slices.Sorted(maps.Keys(declared.Outputs)); !slices.Equal(got, want) {
		t.Errorf("the Action writes %v and declares %v", got, want)
	}
}

func TestExampleSkills(t *testing.T) {
	check := func(set string) testkit.Report {
		r := testkit.NewFolder(t)
		if err := os.CopyFS(r.Dir, os.DirFS(testkit.ProjectPath("testdata/examples/"+set))); err != nil {
			t.Fatal(err)
		}
		return r.Check("--fail-on", "minor")
	}
	if report := check("passing"); report.Status != 0 || len(report.Skills) != 2 {
		t.Errorf("the passing examples: %+v", report)
	}
	report := check("failing")
	for _, rule := range []string{"ungated-destructive", "link-broken", "exclusions-missing", "trigger-collision"} {
		if len(report.Of(rule)) != 1 {
			t.Errorf("the failing examples have %d findings of %s", len(report.Of(rule)), rule)
		}
	}
}

func TestTagReleasePinsTheActionToItsImage(t *testing.T) {
	// In a release's own checkout, action.yml is already pinned.
	original := regexp.MustCompile(`image: docker://.*`).ReplaceAllString(projectFile(t, "action.yml"), "image: Dockerfile")
	script, image := testkit.ProjectPath(".ci/tag-release"), "example.com/owner/triggerlint@sha256:"+strings.Repeat("0a", 32)
	r := testkit.NewRepo(t).Write("action.yml", original)
	r.Write(".pre-commit-hooks.yaml", regexp.MustCompile(`(?m)^    \S+@sha256:\w+$`).ReplaceAllString(projectFile(t, ".pre-commit-hooks.yaml"), "    --pull=never triggerlint:local"))
	start := r.Commit()
	for _, args := range [][]string{{"1.2.3", image}, {"v1.2.3", "example.com/owner/triggerlint:v1"}, {"v1.2.3", "a|b" + image}, {"v1.2.3"}} {
		if out := r.Exec("", "bash", append([]string{script}, args...)...); out.Status == 0 || r.Git("rev-parse", "HEAD") != start {
			t.Fatalf("%v was taken: %+v", args, out)
		}
	}
	if out := r.Exec("", "bash", script, "v1.2.3", image); out.Status != 0 {
		t.Fatal(out.Stderr)
	}
	released := r.Git("show", "v1.2.3:action.yml") + "\n"
	if want := strings.Replace(original, "image: Dockerfile", "image: docker://"+image, 1); released != want || r.Read("action.yml") != original {
		t.Errorf("the tag has:\n%s\nand the branch has:\n%s", released, r.Read("action.yml"))
	}
	if tag := r.Git("describe", "--abbrev=0", "main"); tag != "v1.2.3" || r.Git("status", "--porcelain") != "" {
		t.Errorf("the branch leads to the tag %q, or is not clean", tag)
	}
	wantText(t, r.Git("show", "v1.2.3:.pre-commit-hooks.yaml"), "triggerlint\n    "+image+"\n    hook")
	validateYAML(t, "github-action.json", released)
	if out := r.Exec("", "bash", script, "v1.2.3", image); out.Status == 0 {
		t.Error("a version was released twice")
	}
}

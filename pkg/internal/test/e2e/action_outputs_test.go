package e2e_test

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"

	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

const (
	wipeStep    = "3. Clear the old records:\n\n```sh\nrm -rf ~/records\n```\n"
	sarifSchema = "sarif-schema-2.1.0.json"
)

func TestActionWritesEverythingBeforeItFails(t *testing.T) {
	r := skillServer(t)
	pushSkill(r, "topic", "payroll", deadLink)
	pushSkill(r, "topic", "weather", wipeStep)
	step := r.PullRequest("topic").With("sarif-file", "out/found.sarif").Run()
	wantStep(t, step, 1, topicSkills...)

	tickets := testkit.Decode[[]jsonreport.Hold](t, testkit.Outcome{Stdout: step.Outputs["hold-tickets"]})
	if len(tickets) != 1 || tickets[0].Skill != "skills/weather/SKILL.md" || tickets[0].Operations[0].Line != 13 {
		t.Fatalf("tickets: %+v", tickets)
	}
	delete(step.Outputs, "hold-tickets")
	want := map[string]string{"verdict": "BLOCKED", "blockers": "1", "holds": "1", "skills-checked": "2", "sarif-file": "out/found.sarif"}
	if diff := cmp.Diff(want, step.Outputs); diff != "" {
		t.Error(diff)
	}
	commands := step.Commands()
	wantText(t, commands[0], "::error file=skills/weather/SKILL.md,line=13,", "title=ERR_LINT_L3_VIOLATION", tickets[0].Digest, tickets[0].Command)
	wantText(t, commands[1], "::error file=skills/payroll/SKILL.md,line=10,")
	wantText(t, commands[len(commands)-1], "::error title=triggerlint::BLOCKED: 1 hold")
	wantText(t, step.Summary, "## triggerlint: BLOCKED\n\n**Next:** Add a gate", "ERR_LINT_L3_VIOLATION", "skills/weather/SKILL.md:13", tickets[0].Digest, tickets[0].Command)
	testkit.Validate(t, sarifSchema, step.SARIF)
}

func TestActionAppliesItsInputs(t *testing.T) {
	r := skillServer(t)
	r.Write("ci/lint.yml", "rules:\n  link-broken: major\n").Commit()
	pushSkill(r, "topic", "legacy", deadLink+"4. Say how many there were.\n")
	pushSkill(r, "topic", "weather", "")
	both := []string{"legacy", "weather"}
	wantStep(t, r.PullRequest("topic").Run(), 1, both...)
	wantStep(t, r.PullRequest("topic").With("new-only", "True").Run(), 0, both...)
	wantStep(t, r.PullRequest("topic").With("paths", "skills/invoice, skills/weather").Run(), 0, "invoice", "weather")
	wantStep(t, r.PullRequest("topic").With("config", "ci/lint.yml").Run(), 0, both...)
	wantStep(t, r.PullRequest("topic").With("config", "ci/lint.yml").With("fail-on", "major").Run(), 1, both...)
	wantText(t, r.PullRequest("topic").With("lang", "zh").With("profile", "portable").Run().Summary, "配置档：portable")

	job := r.PullRequest("topic").With("registry", "other team\n")
	job.Checkout.Write("other team/harvest/SKILL.md", testkit.Skill("harvest", ""))
	wantText(t, job.Run().Summary, "Checked 2 of 4 definitions")

	checked := 0
	for _, shard := range []string{"1/3", "2/3", "3/3"} {
		count, _ := strconv.Atoi(r.PullRequest("topic").With("shard", shard).Run().Outputs["skills-checked"])
		checked += count
	}
	if checked != len(both) {
		t.Errorf("the shards together checked %d skills", checked)
	}
}

func TestActionThatCannotCheckSaysWhy(t *testing.T) {
	r := skillServer(t)
	pushSkill(r, "topic", "weather", "")
	for cause, spoil := range map[string]func(*testkit.Job){
		"the input profile: unknown profile": func(j *testkit.Job) { j.With("profile", "lenient") },
		"the input hosts":                    func(j *testkit.Job) { j.With("hosts", "toaster") },
		"the input new-only":                 func(j *testkit.Job) { j.With("new-only", "yes") },
		"the input shard":                    func(j *testkit.Job) { j.With("shard", "3/2") },
		"输入 fail-on":                         func(j *testkit.Job) { j.With("fail-on", "never").With("lang", "zh") },
		"no skill or slash command at":       func(j *testkit.Job) { j.With("paths", "nowhere") },
		"cannot read the config":             func(j *testkit.Job) { j.With("config", "none.yml") },
		"cannot get the base":                func(j *testkit.Job) { j.With("base", "--upload-pack=false") },
		"run actions/checkout first":         func(j *testkit.Job) { j.Checkout.Remove(".git") },
		"git is not installed":               func(j *testkit.Job) { j.Env["PATH"] = t.TempDir() },
		"cannot read the event file":         func(j *testkit.Job) { j.Env["GITHUB_EVENT_PATH"] = "missing.json" },
		"the event does not name the commit": func(j *testkit.Job) { delete(j.Event, "pull_request") },
		"outside a GitHub workflow":          func(j *testkit.Job) { delete(j.Env, "GITHUB_EVENT_NAME") },
	} {
		job := r.PullRequest("topic")
		spoil(job)
		step := job.Run()
		commands := step.Commands()
		if step.Status != 2 || len(commands) != 1 || step.Outputs["verdict"] != "UNKNOWN" || strings.Count(step.Stderr, "\n") != 1 {
			t.Fatalf("%s: %+v", cause, step)
		}
		wantText(t, commands[0], "::error ", cause)
		wantText(t, step.Summary, cause)
		if _, err := os.Stat(job.Checkout.Path("triggerlint.sarif")); err == nil {
			t.Errorf("%s: SARIF was written, and its upload would close every alert", cause)
		}
	}
}

func TestActionWritesSARIFThroughNoSymlink(t *testing.T) {
	r, outside := skillServer(t), testkit.NewFolder(t).Write("precious", "kept")
	r.Git("switch", "--quiet", "--create", "topic")
	r.Link("triggerlint.sarif", outside.Path("precious")).Link("out", outside.Dir).Commit()
	wantText(t, r.PullRequest("topic").Run().SARIF, `"version": "2.1.0"`)
	step := r.PullRequest("topic").With("sarif-file", "out/precious").Run()
	if step.Status != 2 || step.Outputs["sarif-file"] != "" || step.Summary == "" || outside.Read("precious") != "kept" {
		t.Errorf("the file outside holds %q after %+v", outside.Read("precious"), step)
	}
}

func TestActionIsNotMisledByAttributes(t *testing.T) {
	r := skillServer(t)
	r.Git("switch", "--quiet", "--create", "topic")
	r.Write(".gitattributes", "skills/** export-ignore -diff linguist-generated\n")
	pushSkill(r, "topic", "payroll", deadLink)
	wantStep(t, r.PullRequest("topic").Run(), 1, "payroll")
}

func TestRepositoryTextStaysTextInTheAction(t *testing.T) {
	key := "ghp_" + "R7tq2LmZ9xKc4VbN8wHs" + "1JdF6gYp3AeU5oTi"
	r := skillServer(t)
	r.Git("switch", "--quiet", "--create", "topic")
	for i, text := range []string{
		"\n::set-output name=verdict::READY", "\r  ::stop-commands::x", "##[add-mask]BLOCKED", "\nverdict=READY\n", "%0A::error::x,line=1",
		"<img src=x><script>", "| a | b |", "```\n# title", "[link](target) ![a](b)", "@someone www.example.com", "\x1b[2J\xff", key,
	} {
		quoted := strings.ReplaceAll(strconv.QuoteToASCII(strings.ToValidUTF8(text, "")), `\x1b`, `\e`)
		body := fmt.Sprintf("3. Read [it](<refs/%s.md>) %[1]s\n\n````sh\nrm -rf ~/records %[1]s\n````\n", strings.ToValidUTF8(text, ""))
		r.Write(fmt.Sprintf("skills/%d-%s/SKILL.md", i, text), strings.Replace(testkit.Skill("weather", body), "name: weather", "name: "+quoted, 1))
	}
	r.Commit()
	step := r.PullRequest("topic").Run()
	if step.Status != 1 || step.Outputs["verdict"] != "BLOCKED" || step.Outputs["skills-checked"] != "12" || len(step.Outputs) != 6 {
		t.Fatalf("exit %d, outputs %v\n%s", step.Status, step.Outputs, step.Stderr)
	}
	testkit.Decode[[]jsonreport.Hold](t, testkit.Outcome{Stdout: step.Outputs["hold-tickets"]})
	testkit.Validate(t, sarifSchema, step.SARIF)
	for _, command := range step.Commands() {
		ours := func(level string) bool {
			return strings.HasPrefix(command, "::"+level+" file=") || strings.HasPrefix(command, "::"+level+" title=triggerlint::")
		}
		if !slices.ContainsFunc([]string{"error", "warning", "notice"}, ours) || strings.Contains(command, "##[") {
			t.Errorf("the runner would obey %q", command)
		}
	}
	var page strings.Builder
	renderer := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(html.WithUnsafe()))
	if err := renderer.Convert([]byte(step.Summary), &page); err != nil {
		t.Fatal(err)
	}
	for _, element := range []string{"<img", "<script", "<a ", "<h1"} {
		if strings.Contains(page.String(), element) {
			t.Errorf("the summary has the element %s", element)
		}
	}
	for name, text := range map[string]string{"log": step.Stdout, "summary": step.Summary, "SARIF": step.SARIF, "tickets": step.Outputs["hold-tickets"]} {
		for line := range strings.Lines(text) {
			if strings.Contains(line, key[4:]) || strings.Contains(line, "\x1b") {
				t.Errorf("a credential or an escape code is in the %s: %q", name, line)
			}
		}
	}
}

func TestEveryFormatHasTheSameExitStatus(t *testing.T) {
	r := skillServer(t)
	for format, sign := range map[string]string{"sarif": `"ruleId": "link-broken"`, "github": "::error file=skills/legacy/SKILL.md,line=10,", "markdown": "## triggerlint: BLOCKED"} {
		out := r.Run("--format", format, "--sarif-file", format+".sarif")
		if clean := r.Run("--format", format, "skills/invoice"); out.Status != 1 || clean.Status != 0 {
			t.Errorf("%s: exit %d with a blocker, and %d without", format, out.Status, clean.Status)
		}
		wantText(t, out.Stdout, sign)
		wantText(t, r.Read(format+".sarif"), `"ruleId": "link-broken"`)
	}
}

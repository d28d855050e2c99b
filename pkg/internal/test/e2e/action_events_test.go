package e2e_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

const deadLink = "3. Read [the guide](references/guide.md).\n"

// skillServer returns a repository whose main has one sound skill and one, legacy, with a blocker.
func skillServer(t *testing.T) *testkit.Repo {
	t.Helper()
	return seedServer(testkit.NewRepo(t))
}

func seedServer(r *testkit.Repo) *testkit.Repo {
	r.Write("skills/invoice/SKILL.md", testkit.Skill("invoice", "")).Write("skills/legacy/SKILL.md", testkit.Skill("legacy", deadLink))
	r.Commit()
	return r
}

// pushSkill commits a skill to a branch, which starts from main if it is new.
func pushSkill(r *testkit.Repo, branch, name, more string) {
	r.T.Helper()
	if r.Exec("", "git", "switch", "--quiet", branch).Status != 0 {
		r.Git("switch", "--quiet", "--create", branch, "main")
	}
	r.Write("skills/"+name+"/SKILL.md", testkit.Skill(name, more)).Commit()
	r.Git("switch", "--quiet", "main")
}

// divergedServer adds the branch topic, whose first of two commits is broken, and then moves main on.
func divergedServer(t *testing.T) *testkit.Repo {
	t.Helper()
	r := skillServer(t)
	pushSkill(r, "topic", "payroll", deadLink)
	pushSkill(r, "topic", "weather", "")
	pushSkill(r, "main", "harvest", "")
	return r
}

var (
	everySkill  = []string{"harvest", "invoice", "legacy", "payroll", "weather"}
	topicSkills = []string{"payroll", "weather"}
	summaryRow  = regexp.MustCompile("(?m)^\\| `([a-z]+)` \\|.*\\| (?:READY|REVISE|BLOCKED) \\|")
)

// wantStep checks the Action's exit status, and which skills have a row in its summary.
func wantStep(t *testing.T, step testkit.Step, status int, skills ...string) {
	t.Helper()
	var got []string
	for _, match := range summaryRow.FindAllStringSubmatch(step.Summary, -1) {
		got = append(got, match[1])
	}
	if slices.Sort(got); step.Status != status || !slices.Equal(got, skills) {
		t.Fatalf("exit %d on %v, want %d on %v\n%s%s", step.Status, got, status, skills, step.Stdout, step.Stderr)
	}
}

func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

func TestActionOnAPullRequest(t *testing.T) {
	r := divergedServer(t)
	const merge, topic = "refs/pull/1/merge", "refs/heads/topic"
	for name, prepare := range map[string]func(*testkit.Job){
		"default checkout":         func(*testkit.Job) {},
		"review":                   func(j *testkit.Job) { j.Env["GITHUB_EVENT_NAME"] = "pull_request_review" },
		"depth 2, with no network": func(j *testkit.Job) { j.CheckOut(merge, "--depth=2").Offline() },
		"whole history":            func(j *testkit.Job) { j.CheckOut(merge) },
		"its last commit":          func(j *testkit.Job) { j.CheckOut(topic, "--depth=1") },
		"main in its place":        func(j *testkit.Job) { j.CheckOut("refs/heads/main", "--depth=1") },
		"no blobs":                 func(j *testkit.Job) { j.CheckOut(merge, "--filter=blob:none") },
		"no trees":                 func(j *testkit.Job) { j.CheckOut(merge, "--filter=tree:0") },
		"base named":               func(j *testkit.Job) { j.With("base", "origin/main") },
		"base is the parent":       func(j *testkit.Job) { j.CheckOut(merge, "--depth=2").With("base", "HEAD^1").Offline() },
		"base is itself":           func(j *testkit.Job) { j.With("base", "HEAD") },
		"work tree emptied":        func(j *testkit.Job) { j.Checkout.Remove("skills") },
		"runner names no server":   func(j *testkit.Job) { delete(j.Env, "GITHUB_SERVER_URL") },
		"sparse": func(j *testkit.Job) {
			j.Checkout = testkit.NewFolder(t)
			j.Checkout.Git("clone", "--quiet", "--no-checkout", "--depth=1", "--filter=blob:none", "file://"+r.Dir, ".")
			j.Checkout.Git("sparse-checkout", "set", "docs")
			j.Checkout.Git("fetch", "--quiet", "--depth=1", "origin", merge)
			j.Checkout.Git("checkout", "--quiet", "FETCH_HEAD")
		},
		"in a subfolder": func(j *testkit.Job) {
			j.With("paths", "code/skills").Checkout.Move(".git", "code/.git").Move("skills", "code/skills")
		},
	} {
		t.Run(name, func(t *testing.T) {
			job := (&testkit.Repo{T: t, Dir: r.Dir}).PullRequest("topic")
			prepare(job)
			step := job.Run()
			wantStep(t, step, 1, topicSkills...)
			if strings.Contains(step.Summary, "could not be read") {
				t.Errorf("trust was not read:\n%s", step.Summary)
			}
		})
	}
}

func TestActionPassesASoundPullRequestBesideOldFaults(t *testing.T) {
	r := testkit.NewFolder(t)
	r.Git("init", "--quiet", "--initial-branch=main", "--object-format=sha256")
	pushSkill(seedServer(r), "topic", "weather", "")
	wantStep(t, r.PullRequest("topic").Run(), 0, "weather")
}

func TestActionPassesAPullRequestWithoutSkills(t *testing.T) {
	r := skillServer(t)
	r.Git("switch", "--quiet", "--create", "topic")
	r.Write("README.md", "Words.\n").Commit()
	wantStep(t, r.PullRequest("topic").Run(), 0)
}

func TestActionDoesNotTakeTheAuthorsMergeForGitHubs(t *testing.T) {
	r := divergedServer(t)
	r.Git("switch", "--quiet", "topic")
	r.Git("merge", "--quiet", "--no-edit", "main")
	wantStep(t, r.PullRequest("topic").CheckOut("refs/heads/topic", "--depth=1").Run(), 1, topicSkills...)
}

func TestActionChecksEverythingWhenTheBaseCannotBeHad(t *testing.T) {
	step := divergedServer(t).PullRequest("topic").With("new-only", "true").Offline().Run()
	wantStep(t, step, 1, everySkill...)
	wantText(t, step.Summary, "Every skill was checked", "new-only has no effect")
}

func TestActionOnPullRequestTarget(t *testing.T) {
	r := divergedServer(t)
	job := r.Job("pull_request_target", "refs/heads/main", r.PullRequest("topic").Event)
	step := job.Run()
	wantStep(t, step, 1, topicSkills...)
	if !strings.Contains(step.SARIF, "skills/legacy") || strings.Contains(step.SARIF, "skills/payroll") {
		t.Errorf("the job runs for main, so its SARIF must describe main:\n%s", step.SARIF)
	}
	r.Git("update-ref", "-d", "refs/pull/1/merge") // As when it has conflicts.
	wantStep(t, job.Run(), 1, topicSkills...)
	wantStep(t, job.Offline().Run(), 2)
}

func TestActionOnAPush(t *testing.T) {
	r := divergedServer(t)
	gone := strings.Repeat("ab", 20)
	onMain := []string{"harvest", "invoice", "legacy"}
	forced := func(j *testkit.Job) *testkit.Job { j.Event["forced"] = true; return j }
	r.Git("tag", "v1")
	for name, c := range map[string]struct {
		job    *testkit.Job
		status int
		skills []string
	}{
		"to main":              {r.Push("main", r.Git("rev-parse", "main~")), 0, []string{"harvest"}},
		"to main, base main":   {r.Push("main", r.Git("rev-parse", "main~")).With("base", "main"), 0, []string{"harvest"}},
		"of two commits":       {r.Push("topic", r.Git("rev-parse", "topic~2")), 1, topicSkills},
		"of a new branch":      {r.Push("topic", ""), 1, topicSkills},
		"new branch, offline":  {r.Push("topic", "").Offline(), 1, []string{"invoice", "legacy", "payroll", "weather"}},
		"that creates main":    {r.Push("main", "").With("base", strings.Repeat("0", 40)), 1, onMain},
		"forced, to a branch":  {forced(r.Push("topic", gone)), 1, topicSkills},
		"forced, to main":      {forced(r.Push("main", gone)), 1, onMain},
		"from a lost commit":   {r.Push("main", gone), 1, onMain},
		"of a tag":             {r.Job("push", "refs/tags/v1", testkit.Payload{"created": true}), 1, onMain},
		"another checked out":  {r.Push("topic", r.Git("rev-parse", "main~")).CheckOut("refs/heads/main", "--depth=1"), 1, onMain},
		"that deletes a ref":   {r.Job("push", "refs/heads/main", testkit.Payload{"deleted": true, "ref": "refs/heads/old"}), 0, nil},
		"with an unknown base": {r.Push("topic", "").With("base", "nowhere"), 2, nil},
		"with a refspec base":  {r.Push("topic", "").With("base", "main:refs/x"), 2, nil},
	} {
		step := c.job.Run()
		t.Run(name, func(t *testing.T) { wantStep(t, step, c.status, c.skills...) })
	}
}

func TestActionOnAMergeGroup(t *testing.T) {
	r := divergedServer(t)
	const queue = "refs/heads/gh-readonly-queue/main/pr-1"
	r.Git("update-ref", queue, r.PullRequest("topic").Env["GITHUB_SHA"])
	job := r.Job("merge_group", queue, testkit.Payload{"merge_group": testkit.Payload{"base_sha": r.Git("rev-parse", "main")}})
	wantStep(t, job.Run(), 1, topicSkills...)
	wantStep(t, job.Offline().Run(), 1, everySkill...)
}

func TestActionOnEventsWithoutABase(t *testing.T) {
	r := divergedServer(t)
	schedule := r.Job("schedule", "refs/heads/main", testkit.Payload{"repository": nil})
	wantStep(t, schedule.Run(), 1, "harvest", "invoice", "legacy")
	dispatch := r.Job("workflow_dispatch", "refs/heads/topic", nil)
	wantStep(t, dispatch.Run(), 1, "invoice", "legacy", "payroll", "weather")
	wantStep(t, dispatch.With("base", "main").Run(), 1, topicSkills...)
}

func TestActionCoversEverySkillInTheSARIFOfTheDefaultBranch(t *testing.T) {
	r := divergedServer(t)
	step := r.Push("main", r.Git("rev-parse", "main~")).With("new-only", "true").Run()
	wantStep(t, step, 0, "harvest")
	wantText(t, step.SARIF, "skills/legacy/SKILL.md")
	if step = r.PullRequest("topic").Run(); strings.Count(step.SARIF, `"ruleId": "link-broken"`) != 1 {
		t.Errorf("a pull request's SARIF must have its own dead link alone:\n%s", step.SARIF)
	}
}

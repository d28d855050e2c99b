package testkit

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Payload is an event as JSON holds it.
type Payload map[string]any

// Job is one job of a simulated GitHub runner. The repository that it was made from plays the server, with main as
// its default branch, and is left on whatever branch it was on.
type Job struct {
	// Checkout is the workspace, as actions/checkout leaves it by default: one commit deep.
	Checkout *Repo
	Event    Payload
	// Env holds the runner's variables and the inputs.
	Env map[string]string

	server *Repo
}

// Job returns the job of any event that runs for a full ref, such as refs/heads/main.
func (r *Repo) Job(event, ref string, payload Payload) *Job {
	r.T.Helper()
	r.Git("config", "uploadpack.allowAnySHA1InWant", "true")
	r.Git("config", "uploadpack.allowFilter", "true")
	job := &Job{Event: Payload{"repository": Payload{"default_branch": "main"}}, server: r, Env: map[string]string{
		"GITHUB_ACTIONS": "true", "GITHUB_EVENT_NAME": event, "GITHUB_REF": ref, "GITHUB_SHA": r.Git("rev-parse", ref),
		"GITHUB_SERVER_URL": "file://" + filepath.Dir(r.Dir), "GITHUB_REPOSITORY": filepath.Base(r.Dir),
	}}
	maps.Copy(job.Event, payload)
	return job.CheckOut(ref, "--depth=1")
}

// PullRequest returns the job for a pull request from a branch into main.
func (r *Repo) PullRequest(branch string) *Job {
	r.T.Helper()
	return r.PullRequestInto("main", branch)
}

// PullRequestInto returns the job for a pull request, with GitHub's test merge checked out.
func (r *Repo) PullRequestInto(target, branch string) *Job {
	r.T.Helper()
	const ref = "refs/pull/1/merge"
	base, head := r.Git("rev-parse", target), r.Git("rev-parse", branch)
	tree := r.Git("merge-tree", "--write-tree", base, head)
	r.Git("update-ref", ref, r.Git("commit-tree", "-p", base, "-p", head, "-m", "test merge", tree))
	return r.Job("pull_request", ref, Payload{"pull_request": Payload{
		"number": 1, "head": Payload{"ref": branch, "sha": head},
		"base": Payload{"ref": target, "sha": r.Git("merge-base", base, head)}, // GitHub's, too, can be older than the first parent.
	}})
}

// Push returns the job for a push that moved a branch from a commit, or with "" created it.
func (r *Repo) Push(branch, before string) *Job {
	r.T.Helper()
	payload := Payload{"ref": "refs/heads/" + branch, "before": before, "created": before == ""}
	if before == "" {
		payload["before"] = strings.Repeat("0", 40)
	}
	return r.Job("push", "refs/heads/"+branch, payload)
}

// CheckOut replaces the workspace with a checkout of a full ref, fetched with the given options.
func (j *Job) CheckOut(ref string, options ...string) *Job {
	j.server.T.Helper()
	tracking := "refs/remotes/" + strings.Replace(strings.TrimPrefix(ref, "refs/"), "heads/", "origin/", 1)
	j.Checkout = NewFolder(j.server.T)
	j.Checkout.Git("init", "--quiet", "--template=", "--object-format="+j.server.Git("rev-parse", "--show-object-format"))
	j.Checkout.Git("remote", "add", "origin", "file://"+j.server.Dir)
	j.Checkout.Git(slices.Concat([]string{"fetch", "--quiet", "--no-tags"}, options, []string{"origin", "+" + ref + ":" + tracking})...)
	j.Checkout.Git("checkout", "--quiet", "--detach", tracking)
	return j
}

// With sets an input.
func (j *Job) With(input, value string) *Job {
	j.Env["INPUT_"+strings.ToUpper(input)] = value
	return j
}

// Offline makes the server unreachable from now on.
func (j *Job) Offline() *Job {
	j.Env["GIT_ALLOW_PROTOCOL"] = "none"
	return j
}

// Step is how the Action ended, and all that it left for the runner.
type Step struct {
	Outcome
	Outputs map[string]string
	Summary string
	// SARIF is the content of the file that the output sarif-file names, or "".
	SARIF string
}

// Commands returns the lines of the log that a runner would read as commands.
func (s Step) Commands() (commands []string) {
	for _, line := range strings.FieldsFunc(s.Stdout+"\n"+s.Stderr, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if strings.HasPrefix(strings.TrimSpace(line), "::") || strings.Contains(line, "##[") {
			commands = append(commands, line)
		}
	}
	return commands
}

// Run runs the Action. Where the tests may, another user owns the checkout meanwhile, as in the container.
// The test fails if the Action writes to the checkout's .git or leaves a temporary file.
func (j *Job) Run() Step {
	t := j.Checkout.T
	t.Helper()
	event, err := json.Marshal(j.Event)
	j.Checkout.must(err)
	files, temp := NewFolder(t).Write("event.json", string(event)).Write("output", "").Write("summary", ""), t.TempDir()
	workspace := &Repo{T: t, Dir: j.Checkout.Dir, Env: []string{
		"GITHUB_WORKSPACE=" + j.Checkout.Dir, "GITHUB_EVENT_PATH=" + files.Path("event.json"), "TMPDIR=" + temp,
		"GITHUB_OUTPUT=" + files.Path("output"), "GITHUB_STEP_SUMMARY=" + files.Path("summary"),
	}}
	for name, value := range j.Env {
		workspace.Env = append(workspace.Env, name+"="+value)
	}
	const runnerUser = 1001
	before := j.handTo(runnerUser)
	step := Step{Outcome: workspace.Run("action"), Outputs: map[string]string{}, Summary: files.Read("summary")}
	if after := j.handTo(os.Geteuid()); !slices.Equal(before, after) {
		t.Errorf("the Action wrote to .git:\nbefore %q\nafter  %q", before, after)
	}
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("the Action left temporary files: %v", left)
	}
	for line := range strings.Lines(files.Read("output")) {
		name, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "=")
		step.Outputs[name] = value
	}
	if name := step.Outputs["sarif-file"]; name != "" {
		step.SARIF = workspace.Read(name)
	}
	return step
}

// handTo gives the checkout to a user, if the tests run as root, and describes the files in its .git.
func (j *Job) handTo(user int) (state []string) {
	j.Checkout.must(filepath.Walk(j.Checkout.Dir, func(path string, info fs.FileInfo, err error) error {
		if _, name, inGit := strings.Cut(filepath.ToSlash(path), "/.git/"); err == nil && inGit {
			if state = append(state, name); !strings.HasPrefix(name, "objects/") { // Git touches an object that it is sent again.
				state = append(state, info.ModTime().Format(time.RFC3339Nano))
			}
		}
		if err == nil && os.Geteuid() == 0 {
			err = os.Lchown(path, user, -1) //nolint:gosec // The folder is the test's own.
		}
		return err
	}))
	return state
}

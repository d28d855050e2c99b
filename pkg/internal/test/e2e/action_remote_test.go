package e2e_test

import (
	"encoding/base64"
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

const (
	jobToken = "token-of-this-job"
	// hideWeather is a setting that counts for holds only once it is trusted.
	hideWeather = "exclude: [skills/weather]\n"
)

var jobCredential = base64.StdEncoding.EncodeToString([]byte("x-access-token:" + jobToken))

// gitOverHTTP serves a repository on the loopback interface, and counts the requests that carry any credential.
func gitOverHTTP(t *testing.T, r *testkit.Repo, private bool) (url string, authorized *atomic.Int32) {
	t.Helper()
	backend := &cgi.Handler{
		Path: filepath.Join(r.Git("--exec-path"), "git-http-backend"),
		Env:  []string{"GIT_PROJECT_ROOT=" + filepath.Dir(r.Dir), "GIT_HTTP_EXPORT_ALL=1"},
	}
	authorized = new(atomic.Int32)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		given := strings.Join(req.Header.Values("Authorization"), ",")
		if given != "" {
			authorized.Add(1)
		}
		if private && given != "basic "+jobCredential {
			http.NotFound(w, req)
			return
		}
		backend.ServeHTTP(w, req)
	}))
	t.Cleanup(server.Close)
	return server.URL, authorized
}

func jobOn(r *testkit.Repo, server, origin string) *testkit.Job {
	job := r.PullRequest("topic").With("token", jobToken)
	job.Env["GITHUB_SERVER_URL"], job.Env["no_proxy"] = server, "127.0.0.1"
	job.Checkout.Git("remote", "set-url", "origin", origin+"/"+job.Env["GITHUB_REPOSITORY"])
	return job
}

func TestActionFetchesWithTheTokenAndShowsItNowhere(t *testing.T) {
	r := divergedServer(t)
	server, _ := gitOverHTTP(t, r, true)
	realGit, err := exec.LookPath("git")
	spy := testkit.NewFolder(t)
	spy.Write("git", "#!/bin/sh\necho \"$*\" >>'"+spy.Path("arguments")+"'\nexec '"+realGit+"' \"$@\"\n")
	if err != nil || os.Chmod(spy.Path("git"), 0o700) != nil {
		t.Fatal("cannot wrap git")
	}
	job := jobOn(r, server, server)
	job.Env["PATH"] = spy.Dir + string(os.PathListSeparator) + os.Getenv("PATH")
	step := job.Run()
	wantStep(t, step, 1, topicSkills...)
	wantText(t, step.Summary, "/blob/"+r.Git("rev-parse", "topic")+"/skills/payroll/SKILL.md?plain=1#L10)")
	wantText(t, spy.Read("arguments"), " fetch ")
	if seen := step.Stdout + step.Stderr + step.Summary + spy.Read("arguments"); strings.Contains(seen, jobToken) || strings.Contains(seen, jobCredential) {
		t.Errorf("the token shows in:\n%s", seen)
	}
	wantStep(t, job.With("token", "expired").Run(), 1, everySkill...)
}

func TestActionSendsTheTokenToNoOtherServer(t *testing.T) {
	r := divergedServer(t)
	other, authorized := gitOverHTTP(t, r, false)
	redirect := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		http.Redirect(w, req, other+req.URL.RequestURI(), http.StatusFound)
	}))
	defer redirect.Close()
	wantStep(t, jobOn(r, redirect.URL, other).Run(), 1, topicSkills...)
	wantStep(t, jobOn(r, redirect.URL, redirect.URL).Run(), 1, everySkill...)
	if n := authorized.Load(); n > 0 {
		t.Errorf("%d requests to another server carried the token", n)
	}
}

func wantHolds(t *testing.T, situation string, step testkit.Step, holds string) {
	t.Helper()
	if step.Outputs["holds"] != holds {
		t.Errorf("%s: holds is %q, want %q\n%s", situation, step.Outputs["holds"], holds, step.Stdout)
	}
}

func TestActionTrustsOnlyTheDefaultBranch(t *testing.T) {
	r := skillServer(t)
	start := r.Git("rev-parse", "main")
	r.Git("switch", "--quiet", "--create", "loose")
	loose := r.Write(".triggerlint.yml", hideWeather).Commit()
	r.Git("branch", "topic")
	pushSkill(r, "topic", "weather", wipeStep)

	wantHolds(t, "into main", r.PullRequest("topic").Run(), "1")
	wantHolds(t, "into a loose branch", r.PullRequestInto("loose", "topic").Run(), "1")
	wantHolds(t, "with a loose base", r.PullRequest("topic").With("base", "loose").Run(), "1")
	wantHolds(t, "pushed after a loose commit", r.Push("topic", loose).Run(), "1")
	wantStep(t, r.PullRequestInto("loose", "topic").CheckOut("refs/pull/1/merge", "--depth=2").Offline().Run(), 2)

	fork := testkit.NewFolder(t) // Beside the server's repository, and with the change on its own main.
	fork.Git("clone", "--quiet", "--branch=topic", r.Dir, ".")
	fork.Git("branch", "main")
	job := r.PullRequest("topic")
	job.Checkout = fork.Job("push", "refs/heads/main", nil).Checkout
	wantHolds(t, "with a fork checked out", job.Run(), "1")
	wantStep(t, job.Offline().Run(), 2)

	r.Git("merge", "--quiet", "topic")
	wantHolds(t, "pushed to main with the setting", r.Push("main", start).Run(), "1")
	wantHolds(t, "in the first push", r.Push("main", "").Run(), "1")
	wantStep(t, r.Push("main", strings.Repeat("ab", 20)).Run(), 2)
	wantHolds(t, "pushed to main after the setting", r.Push("main", loose).Run(), "0")
	wantHolds(t, "on a schedule", r.Job("schedule", "refs/heads/main", testkit.Payload{"repository": nil}).Offline().Run(), "0")
}

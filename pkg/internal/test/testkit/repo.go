// Package testkit makes git repositories on disk and runs the real binary in them, for tests.
package testkit

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Repo is a folder that a test works in.
type Repo struct {
	T   testing.TB
	Dir string
	// Env is added to a clean environment for every command.
	Env []string
}

// NewFolder returns an empty folder outside git.
func NewFolder(t testing.TB) *Repo {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return &Repo{T: t, Dir: dir}
}

// NewRepo returns a git repository on the branch main, without a commit.
func NewRepo(t testing.TB) *Repo {
	t.Helper()
	r := NewFolder(t)
	r.Git("init", "--quiet", "--initial-branch=main")
	return r
}

// Environ is the process's environment, less all that would tie a test to a user, a locale, a hook or a CI runner.
func Environ() []string {
	kept := slices.DeleteFunc(os.Environ(), func(entry string) bool {
		return source.HasPrefix(entry, "GIT_", "GITHUB_", "INPUT_", "PRE_COMMIT", "LANG", "LC_", "NO_COLOR", "SSH_AUTH_SOCK", "CI=")
	})
	return append(kept, "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1",
		"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com", "GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com")
}

func (r *Repo) must(err error) {
	r.T.Helper()
	if err != nil {
		r.T.Fatal(err)
	}
}

// Path returns the absolute path of a file.
func (r *Repo) Path(name string) string { return filepath.Join(r.Dir, filepath.FromSlash(name)) }

// Write saves a file, making its folders.
func (r *Repo) Write(name, content string) *Repo {
	r.T.Helper()
	r.must(os.MkdirAll(filepath.Dir(r.Path(name)), 0o750))
	r.must(os.WriteFile(r.Path(name), []byte(content), 0o600))
	return r
}

// Read returns a file's content.
func (r *Repo) Read(name string) string {
	r.T.Helper()
	data, err := os.ReadFile(r.Path(name))
	r.must(err)
	return string(data)
}

// Link makes a symlink.
func (r *Repo) Link(name, target string) *Repo {
	r.T.Helper()
	r.must(os.MkdirAll(filepath.Dir(r.Path(name)), 0o750))
	r.must(os.Symlink(target, r.Path(name)))
	return r
}

// Remove deletes a file or folder.
func (r *Repo) Remove(name string) *Repo {
	r.T.Helper()
	r.must(os.RemoveAll(r.Path(name)))
	return r
}

// Move renames a file or folder.
func (r *Repo) Move(from, to string) *Repo {
	r.T.Helper()
	r.must(os.MkdirAll(filepath.Dir(r.Path(to)), 0o750))
	r.must(os.Rename(r.Path(from), r.Path(to)))
	return r
}

// Outcome is how a program ended.
type Outcome struct {
	Status         int
	Stdout, Stderr string
}

// Exec runs a program in the folder, with the given standard input.
func (r *Repo) Exec(stdin, program string, args ...string) Outcome {
	r.T.Helper()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(r.T.Context(), program, args...) //nolint:gosec // Tests name their own programs.
	cmd.Dir, cmd.Env = r.Dir, append(Environ(), r.Env...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := cmd.Run(); err != nil {
		if _, exited := errors.AsType[*exec.ExitError](err); !exited {
			r.T.Fatal(err)
		}
	}
	return Outcome{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

// Git runs git, which must succeed, and returns what it printed without the last line break.
func (r *Repo) Git(args ...string) string {
	r.T.Helper()
	out := r.Exec("", "git", args...)
	if out.Status != 0 {
		r.T.Fatalf("git %s: %s", strings.Join(args, " "), out.Stderr)
	}
	return strings.TrimSpace(out.Stdout)
}

// Commit commits everything and returns the commit's id.
func (r *Repo) Commit() string {
	r.T.Helper()
	r.Git("add", "--all")
	r.Git("commit", "--quiet", "--allow-empty", "--message=change")
	return r.Git("rev-parse", "HEAD")
}

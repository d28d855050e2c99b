// Package git runs git's read-only plumbing. It never writes to the repository and runs no hook or monitor.
// What must be fetched goes into a temporary [Mirror].
package git

import (
	"cmp"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

var (
	// ErrNotInstalled says that there is no git program to run.
	ErrNotInstalled = message.Fixed("git is not installed or not on PATH, and this folder is a git repository",
		"当前文件夹是 git 仓库，但 git 未安装或不在 PATH 中").Err()
	errFailed      = message.New("git {0} failed: {1}", "git {0} 执行失败：{1}")
	errUnknownRef  = message.New("unknown git ref \"{0}\": check the spelling, or fetch it first", "未知的 git 引用“{0}”：请检查拼写，或先获取它")
	errNoMergeBase = message.New("\"{0}\" and \"{1}\" share no history here: in a shallow clone, fetch more of it",
		"“{0}”与“{1}”在此没有共同历史：若为浅克隆，请获取更多历史")
)

// Repo is a git work tree.
type Repo struct {
	// Root is the absolute path of the work tree's top folder.
	Root string
	env  []string
}

// FindRoot returns the top of the work tree that holds an absolute path, without running git.
func FindRoot(dir string) (string, bool) {
	for {
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
			return dir, true
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return "", false
		}
		dir = parent
	}
}

// Open prepares to run git in a work tree, with the given environment.
func Open(root string, environ []string) (*Repo, error) {
	if _, err := exec.LookPath("git"); err != nil {
		return nil, ErrNotInstalled
	}
	repo := &Repo{Root: root, env: environ}
	return repo.With("GIT_OPTIONAL_LOCKS=0", "GIT_TERMINAL_PROMPT=0", "GIT_NO_REPLACE_OBJECTS=1", "LC_ALL=C"), nil
}

// With returns the same repository with more environment variables.
func (r *Repo) With(environ ...string) *Repo {
	return &Repo{Root: r.Root, env: slices.Concat(r.env, environ)}
}

// Command prepares one git call. The work tree is declared safe, since in a container another user owns it.
func (r *Repo) Command(args ...string) *exec.Cmd {
	settings := []string{"-c", "safe.directory=" + filepath.ToSlash(r.Root), "-c", "core.fsmonitor=false", "-c", "core.hooksPath=" + os.DevNull}
	cmd := exec.Command("git", append(settings, args...)...) //nolint:gosec,noctx // Fixed program, no shell; it ends with this process.
	cmd.Dir, cmd.Env = r.Root, r.env
	return cmd
}

// Output runs git and returns what it printed.
func (r *Repo) Output(args ...string) (string, error) {
	out, _, err := r.pipe(nil, args...)
	return out, err
}

func (r *Repo) pipe(stdin io.Reader, args ...string) (out, warnings string, err error) {
	var stdout, stderr strings.Builder
	cmd := r.Command(args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, &stdout, &stderr
	if err := cmd.Run(); err != nil {
		if reason, _, _ := strings.Cut(strings.TrimSpace(stderr.String()), "\n"); reason != "" {
			return "", "", errFailed.Err(args[0], reason)
		}
		return "", "", errFailed.Wrap(err, args[0])
	}
	return stdout.String(), stderr.String(), nil
}

// lookup runs a query whose silent exit status 1 means "there is none".
func (r *Repo) lookup(args ...string) (string, bool, error) {
	out, err := r.Output(args...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 {
		return "", false, nil
	}
	return strings.TrimSpace(out), err == nil, err
}

// Lookup returns the id of the commit that a ref names, and whether there is one.
func (r *Repo) Lookup(ref string) (string, bool, error) {
	return r.lookup("rev-parse", "--verify", "--quiet", "--end-of-options", ref+"^{commit}")
}

// Resolve returns the id of the commit that a ref names.
func (r *Repo) Resolve(ref string) (string, error) {
	id, found, err := r.Lookup(ref)
	if err == nil && !found {
		err = errUnknownRef.Err(ref)
	}
	return id, err
}

// MergeBase returns the newest commit that two refs share.
func (r *Repo) MergeBase(a, b string) (string, error) {
	left, err := r.Resolve(a)
	if err != nil {
		return "", err
	}
	return r.MergeBaseOf(left, a, b)
}

// MergeBaseOf is MergeBase for a first ref whose id is known. It runs git once, unless that fails.
func (r *Repo) MergeBaseOf(id, a, b string) (string, error) {
	shared, found, err := r.lookup("merge-base", "--end-of-options", id, b+"^{commit}")
	if found {
		return shared, nil
	}
	_, unknown := r.Resolve(b)
	return "", cmp.Or(unknown, err, errNoMergeBase.Err(a, b))
}

// Merging returns the ids of the commits that are being merged into HEAD. While a merge without conflicts runs its
// hook, git has not yet written them to MERGE_HEAD, and names them only in the environment.
func (r *Repo) Merging() ([]string, error) {
	name, err := r.Output("rev-parse", "--path-format=absolute", "--git-path", "MERGE_HEAD")
	if err != nil {
		return nil, err
	}
	listed, _ := os.ReadFile(strings.TrimSuffix(name, "\n")) // Without it, the whole staged change is checked.
	ids := strings.Fields(string(listed))
	for _, entry := range r.env {
		if rest, ok := strings.CutPrefix(entry, "GITHEAD_"); ok {
			id, _, _ := strings.Cut(rest, "=")
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return slices.DeleteFunc(slices.Compact(ids), func(id string) bool { return !IsID(id) }), nil
}

// Package precommit works out what a hook should look at from the environment that pre-commit and git give it.
//
// The hook takes no file names, because pre-commit leaves out deleted files and splits a long list over several runs.
package precommit

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/git"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
)

// Scope sets a request to the ref range if pre-commit gives one, and to the staged change during a commit.
// Otherwise it leaves the request alone, so that "pre-commit run --all-files" checks everything.
// A base that the hook's arguments name takes the place of the one that it would have had.
func Scope(req *workspace.Request) {
	from := getenv(req.Environ, "PRE_COMMIT_FROM_REF")
	if from == "" {
		req.Staged = req.Staged || findIndex(req)
		return
	}
	req.Staged, req.Commit = false, cmp.Or(getenv(req.Environ, "PRE_COMMIT_TO_REF"), "HEAD")
	if req.Base == "" {
		req.Base, req.ExactBase = from, !shareHistory(req, from)
	}
}

// findIndex reports whether a commit is under way. In a container, git's path of the index is the host's, and git
// would read a missing index as an empty change. So the index is looked for under the same name in .git.
func findIndex(req *workspace.Request) bool {
	const variable = "GIT_INDEX_FILE"
	index := getenv(req.Environ, variable)
	if _, err := os.Stat(index); err == nil || index == "" || index == ".git/index" {
		return index != ""
	}
	root, _ := git.FindRoot(req.Dir)
	mounted := filepath.Join(root, ".git", path.Base(strings.ReplaceAll(index, `\`, "/")))
	if _, err := os.Stat(mounted); err != nil {
		req.Environ = slices.DeleteFunc(slices.Clone(req.Environ), func(entry string) bool { return strings.HasPrefix(entry, variable+"=") })
		return false
	}
	req.Environ = append(slices.Clone(req.Environ), variable+"="+mounted)
	return true
}

// shareHistory is false where pre-commit, too, compares the two refs themselves. Opening the workspace reports any other fault.
func shareHistory(req *workspace.Request, from string) bool {
	root, found := git.FindRoot(req.Dir)
	if !found {
		return false
	}
	repo, err := git.Open(root, req.Environ)
	if err == nil {
		_, err = repo.MergeBase(from, req.Commit)
	}
	return err == nil
}

func getenv(environ []string, name string) (value string) {
	for _, entry := range environ {
		if rest, ok := strings.CutPrefix(entry, name+"="); ok {
			value = rest
		}
	}
	return value
}

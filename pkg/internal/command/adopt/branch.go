package adopt

import (
	"cmp"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/git"
)

// defaultBranch returns the branch that the remote calls its default. Where git does not know that, it is a branch of
// a usual name, or else the present one.
func defaultBranch(repo *git.Repo) string {
	if repo == nil {
		return "main"
	}
	ask := func(args ...string) string {
		out, _ := repo.Output(args...) // A failure only means that the next question is asked.
		return strings.TrimSpace(out)
	}
	if name, known := strings.CutPrefix(ask("symbolic-ref", "--quiet", "refs/remotes/origin/HEAD"), "refs/remotes/origin/"); known {
		return name
	}
	for _, place := range []string{"refs/remotes/origin/", "refs/heads/"} {
		branches := strings.Fields(strings.ReplaceAll(ask("for-each-ref", "--format=%(refname)", place), place, ""))
		for _, usual := range []string{ask("config", "init.defaultBranch"), "main", "master", "trunk", "develop"} {
			if slices.Contains(branches, usual) {
				return usual
			}
		}
		if len(branches) == 1 {
			return branches[0]
		}
	}
	return cmp.Or(ask("symbolic-ref", "--quiet", "--short", "HEAD"), "main")
}

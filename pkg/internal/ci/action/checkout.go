package action

import (
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/runner"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/git"
)

var errNoCheckout = message.New("{0} is not a git checkout: run actions/checkout first, on a runner that has git",
	"{0} 不是 git 检出目录：请先在装有 git 的运行器上运行 actions/checkout")

// checkout is the repository in the workspace, as one job sees it.
type checkout struct {
	*git.Mirror
	job runner.Context
	// ownRefs says that the refs under origin are those of the repository that is fetched from, and not a fork's.
	ownRefs bool
}

// openCheckout mirrors the repository that holds the paths to check, which a workflow may have put in a subfolder.
func openCheckout(job runner.Context, in *inputs) (*checkout, error) {
	req := &in.request
	start := req.Dir
	if len(req.Paths) > 0 {
		start = filepath.Clean(safeio.Absolute(req.Dir, req.Paths[0]))
	}
	root, found := git.FindRoot(start)
	if !found {
		return nil, errNoCheckout.Err(start)
	}
	repo, err := git.Open(root, req.Environ)
	if err != nil {
		return nil, err
	}
	origin := repo.Origin()
	remote := git.Remote{URL: remoteURL(job, origin), Token: in.token, Server: job.ServerURL}
	mirror, err := repo.Mirror(remote)
	if err != nil {
		return nil, err
	}
	return &checkout{mirror, job, origin == "" || strings.EqualFold(strings.TrimSuffix(origin, ".git"), strings.TrimSuffix(remote.URL, ".git"))}, nil
}

// remoteURL picks where bases and trust come from. On the workflow's own server that is always the workflow's
// repository, since origin may be a contributor's fork. An origin elsewhere is a mirror that the workflow chose.
func remoteURL(job runner.Context, origin string) string {
	own := job.RepositoryURL()
	if own == "" || filepath.IsAbs(origin) {
		return origin
	}
	server, badServer := url.Parse(job.ServerURL)
	other, badOrigin := url.Parse(origin)
	if badServer != nil || badOrigin != nil || !slices.Contains([]string{"http", "https", "file"}, other.Scheme) {
		return own // Such as SSH, for which the container has neither a client nor a key.
	}
	if strings.EqualFold(other.Host, server.Host) && strings.HasPrefix(other.Path, server.Path+"/") {
		return own
	}
	return origin
}

// branch obtains the present tip of a branch. If the remote cannot be reached, the tip that the checkout saw will do.
func (c *checkout) branch(name string) (string, error) {
	if name == "" {
		return c.Obtain("HEAD") // The remote's HEAD is its default branch.
	}
	id, err := c.Obtain("refs/heads/" + name)
	if err != nil && c.ownRefs {
		if seen, found := c.local("refs/remotes/origin/" + name); found {
			return c.Obtain(seen)
		}
	}
	return id, err
}

// named obtains a ref that a person wrote: whatever it means in the checkout, and else on the remote.
func (c *checkout) named(ref string) (string, error) {
	for _, name := range []string{ref, "refs/remotes/origin/" + strings.TrimPrefix(ref, "refs/heads/")} {
		if id, found := c.local(name); found {
			return c.Obtain(id)
		}
	}
	return c.Obtain(strings.TrimPrefix(strings.TrimPrefix(ref, "refs/remotes/"), "origin/"))
}

func (c *checkout) local(ref string) (string, bool) {
	id, found, _ := c.Checkout.Lookup(ref) // What a partial clone cannot tell is not found.
	return id, found
}

// standsForRef reports whether the checkout is a commit of the job's ref, under which an upload files its alerts.
func (c *checkout) standsForRef(checked change) bool {
	forPullRequest := strings.HasPrefix(c.job.Ref, "refs/pull/")
	return c.job.SHA == "" || c.Head == c.job.SHA || forPullRequest && checked.commit == c.Head
}

// holdsEvent reports whether the checkout is the event's commit, or was built on it by an earlier step.
func (c *checkout) holdsEvent() bool {
	if c.job.SHA == "" || c.Head == c.job.SHA {
		return true
	}
	shared, err := c.Checkout.MergeBase(c.job.SHA, c.Head)
	return err == nil && shared == c.job.SHA
}

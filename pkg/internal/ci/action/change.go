package action

import (
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/git"
)

// change is what an event asks to have checked.
type change struct {
	// commit has the content. Without a base, all of it is checked.
	commit, base string
	// lost says why an event that has a base is checked without one.
	lost error
	// target is the tip of a pull request's target branch, if commit is GitHub's own merge into it.
	target string
}

var (
	errBase        = message.New("cannot get the base \"{0}\": {1}", "无法获取基准“{0}”：{1}")
	errPullRequest = message.New("the checkout does not hold the pull request, and its commits cannot be fetched: {0}",
		"检出内容不包含该拉取请求，且无法获取其提交：{0}")
	errNoCommit = message.Fixed("the event does not name the commit", "事件未指明提交")
	errForced   = message.Fixed("the push rewrote the branch", "此次推送改写了该分支")
	errOther    = message.Fixed("the checkout is not the commit of this event", "检出内容不是此事件的提交")
	errMerged   = message.Fixed("the target branch already holds the pull request", "目标分支已包含该拉取请求")
)

// change works out the content and the base. Whenever the event's base cannot be had, there is none.
func (c *checkout) change(override string) (found change, err error) {
	found = change{commit: c.Head}
	switch name := c.job.EventName; {
	case c.job.IsPullRequest():
		if found, err = c.pullRequest(); err != nil {
			return found, errPullRequest.Wrap(err)
		}
	case name == "push":
		found.base, found.lost = c.pushBase()
	case name == "merge_group":
		found.base, found.lost = c.eventCommit(c.job.Event.MergeGroup.BaseSHA)
	}
	if found.lost != nil {
		found.base = ""
	}
	if strings.Trim(override, "0") == "" { // Zeros are what github.event.before holds for a new branch.
		return found, nil
	}
	base, err := c.named(override)
	if err == nil {
		base, err = c.Fork(base, found.commit)
	}
	if err != nil {
		return found, errBase.Wrap(err, override)
	}
	if base != found.commit { // Else "base: main" would pass every push to main as no change.
		found.base, found.lost = base, nil
	}
	return found, nil
}

// eventCommit obtains the commit that an event names as the one before its own.
func (c *checkout) eventCommit(id string) (string, error) {
	switch {
	case !git.IsID(id):
		return "", errNoCommit.Err()
	case !c.holdsEvent() || id == c.Head:
		return "", errOther.Err()
	}
	return c.Obtain(id)
}

func (c *checkout) pushBase() (string, error) {
	event := c.job.Event
	switch fresh := event.Created || !git.IsID(event.Before); {
	case strings.HasPrefix(c.job.Ref, "refs/tags/"), fresh && c.onDefaultBranch():
		return "", nil
	case event.Forced && c.onDefaultBranch():
		return "", errForced.Err()
	case !fresh && !event.Forced:
		return c.eventCommit(event.Before)
	case !c.holdsEvent():
		return "", errOther.Err()
	}
	tip, err := c.branch(event.Repository.DefaultBranch)
	if err != nil {
		return "", err
	}
	base, err := c.Fork(tip, c.Head)
	if base == c.Head && (event.Forced || event.Repository.DefaultBranch == "") { // No sign that nothing changed.
		return "", err
	}
	return base, err
}

// pullRequest checks what is checked out if that holds the pull request. Otherwise, as on pull_request_target,
// it fetches the pull request, which is only ever read as data.
func (c *checkout) pullRequest() (change, error) {
	pr := c.job.Event.PullRequest
	if !git.IsID(pr.Head.SHA) {
		return change{}, errNoCommit.Err()
	}
	if merge, ok := c.asTestMerge(c.Head); ok && c.Head == c.job.SHA { // Any other merge may be the author's own.
		return merge, nil
	}
	if c.Head == pr.Head.SHA {
		return c.sinceTarget(c.Head), nil
	}
	if c.job.EventName != "pull_request_target" && c.holdsPullRequest() {
		return c.sinceTarget(c.Head), nil
	}
	if id, err := c.Obtain("refs/pull/" + strconv.Itoa(pr.Number) + "/merge"); err == nil {
		if merge, ok := c.asTestMerge(id); ok {
			return merge, nil
		}
	}
	if _, err := c.Obtain(pr.Head.SHA); err != nil {
		return change{}, err
	}
	return c.sinceTarget(pr.Head.SHA), nil
}

// holdsPullRequest reports whether the checkout was built on the test merge or on the pull request's last commit.
func (c *checkout) holdsPullRequest() bool {
	head := c.job.Event.PullRequest.Head.SHA
	if _, merged := c.asTestMerge(c.Head); merged || c.Head != c.job.SHA && c.holdsEvent() {
		return true
	}
	shared, err := c.Checkout.MergeBase(head, c.Head)
	return err == nil && shared == head
}

// asTestMerge compares a merge of the pull request with its first parent, since the event's base.sha may be older.
func (c *checkout) asTestMerge(commit string) (change, bool) {
	parents, err := c.Parents(commit)
	if err != nil || len(parents) != 2 || parents[1] != c.job.Event.PullRequest.Head.SHA {
		return change{}, false
	}
	base, err := c.Obtain(parents[0])
	if err != nil {
		return change{commit: commit, lost: err}, true
	}
	return change{commit: commit, base: base, target: base}, true
}

// sinceTarget compares a commit with the point where it left the pull request's target branch.
func (c *checkout) sinceTarget(commit string) change {
	base, err := c.branch(c.job.Event.PullRequest.Base.Ref)
	if err == nil {
		base, err = c.Fork(base, commit)
	}
	if err == nil && base == commit {
		err = errMerged.Err()
	}
	return change{commit: commit, base: base, lost: err}
}

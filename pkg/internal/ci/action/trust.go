package action

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/git"
)

var (
	errUnnamed       = message.Fixed("the event does not name it", "事件未指明该分支")
	errDefaultBranch = message.New("cannot read the default branch, which signers and safety settings come from: {0}",
		"无法读取默认分支，而签名者和安全设置来自该分支：{0}")
	errPreviousTip = message.New("cannot read the default branch as it was before this push, which signers and safety settings come from: {0}",
		"无法读取此次推送之前的默认分支，而签名者和安全设置来自该版本：{0}")
)

// onDefaultBranch reports whether the job runs for the default branch, whose alerts a SARIF upload would replace.
func (c *checkout) onDefaultBranch() bool {
	return c.job.EventName == "schedule" || c.job.Ref == "refs/heads/"+c.job.Event.Repository.DefaultBranch
}

// trust obtains the commit that signers and safety settings come from, which is never the change under test.
// There is none for the push that creates the default branch.
func (c *checkout) trust(checked change) (string, error) {
	event := c.job.Event
	if c.job.EventName == "push" && event.Repository.DefaultBranch == "" { // The push may be to it, and so trust itself.
		return "", errDefaultBranch.Wrap(errUnnamed.Err())
	}
	if c.job.EventName == "push" && c.onDefaultBranch() {
		if !git.IsID(event.Before) {
			return "", nil
		}
		id, err := c.Obtain(event.Before)
		if err != nil {
			return "", errPreviousTip.Wrap(err)
		}
		return id, nil
	}
	id, err := c.branch(event.Repository.DefaultBranch)
	switch { // Out of reach, the branch as the event saw it will do.
	case err == nil:
		return id, nil
	case checked.target != "" && event.PullRequest.Base.Ref == event.Repository.DefaultBranch:
		return checked.target, nil
	case c.onDefaultBranch() && c.Head == c.job.SHA:
		return c.Head, nil
	}
	return "", errDefaultBranch.Wrap(err)
}

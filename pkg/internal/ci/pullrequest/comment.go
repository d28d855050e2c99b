package pullrequest

import (
	"context"
	"strings"
	"sync"

	"github.com/google/go-github/v93/github"

	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// MaxComment is the most bytes that a comment's text may take, which leaves room for its marker.
const MaxComment = 65_000

// Comment is the one comment that a job keeps on the pull request.
type Comment struct {
	// Key tells it from those of other jobs and steps.
	Key, Markdown string
	// OnlyUpdate posts no new comment, and still corrects one that an earlier run left.
	OnlyUpdate bool
}

// marker returns the hidden line by which a later run knows a text as its own.
func marker(kind, key string) string {
	return "<!-- triggerlint " + kind + " " + source.Hash(8, key) + " -->"
}

// Keep posts the comment, or brings the earlier one up to date.
func (c *Client) Keep(ctx context.Context, comment Comment) error {
	mark := marker("comment", comment.Key)
	request := github.IssueCommentRequest{Body: mark + "\n" + strings.TrimSpace(secret.Mask(comment.Markdown))}
	earlier, err := c.find(ctx, mark)
	switch {
	case err != nil, earlier.GetBody() == request.Body:
	case earlier != nil:
		_, _, err = c.api.Issues.UpdateComment(ctx, c.owner, c.repo, earlier.GetID(), request)
	case !comment.OnlyUpdate:
		_, _, err = c.api.Issues.CreateComment(ctx, c.owner, c.repo, c.number, request)
	}
	return err
}

// find returns the comment that opens with a marker and has this token's author, since anyone can paste a marker.
func (c *Client) find(ctx context.Context, mark string) (*github.IssueComment, error) {
	self := sync.OnceValue(func() string {
		user, _, _ := c.api.Users.Get(ctx, "") // Only a person's token has a user. Any other writes as a bot.
		return user.GetLogin()
	})
	options := &github.IssueListCommentsOptions{ListOptions: github.ListOptions{PerPage: perPage}}
	for comment, err := range c.api.Issues.ListCommentsIter(ctx, c.owner, c.repo, c.number, options) {
		if err != nil {
			return nil, err
		}
		author := comment.GetUser().GetLogin()
		if strings.HasPrefix(comment.GetBody(), mark) && author != "" && (strings.HasSuffix(author, "[bot]") || author == self()) {
			return comment, nil
		}
	}
	return nil, nil
}

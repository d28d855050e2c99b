package pullrequest

import (
	"context"
	"strings"

	"github.com/google/go-github/v93/github"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
)

// Suggestion is a replacement for some lines at the pull request's head, which one click applies.
type Suggestion struct {
	Path string
	Lines
	// Key names the finding, so that no later run suggests it again.
	Key string
	// Markdown says what is wrong, and ends with the suggestion's block.
	Markdown string
}

var reviewBody = message.New("triggerlint has {0} {0|suggestion|suggestions}. Each clears its finding. Read it before you apply it.",
	"triggerlint 有 {0} 条修改建议，每条都能消除对应的发现。应用前请先阅读。")

// Review posts, as one review, the suggestions that were not posted before.
func (c *Client) Review(ctx context.Context, suggestions []Suggestion, lang message.Lang) error {
	if len(suggestions) == 0 {
		return nil
	}
	posted := map[string]bool{}
	options := &github.PullRequestListCommentsOptions{ListOptions: github.ListOptions{PerPage: perPage}}
	for comment, err := range c.api.PullRequests.ListCommentsIter(ctx, c.owner, c.repo, c.number, options) {
		if err != nil {
			return err
		}
		firstLine, _, _ := strings.Cut(comment.GetBody(), "\n")
		posted[strings.TrimSpace(firstLine)] = true
	}
	var comments []*github.DraftReviewComment
	for _, s := range suggestions {
		if mark := marker("suggestion", s.Key); !posted[mark] {
			comment := &github.DraftReviewComment{Path: &s.Path, Body: new(mark + "\n" + secret.Mask(s.Markdown)), Line: &s.Last, Side: new("RIGHT")}
			if s.First < s.Last {
				comment.StartLine, comment.StartSide = &s.First, comment.Side
			}
			comments = append(comments, comment)
		}
	}
	if len(comments) == 0 {
		return nil
	}
	_, _, err := c.api.PullRequests.CreateReview(ctx, c.owner, c.repo, c.number, &github.PullRequestReviewRequest{
		CommitID: &c.head, Event: new("COMMENT"), Body: new(reviewBody.Of(message.Int(len(comments))).In(lang)), Comments: comments,
	})
	return err
}

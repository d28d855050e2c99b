// Package pullrequest keeps one comment on a pull request up to date, and posts suggestions as one review.
package pullrequest

import (
	"context"
	"errors"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/google/go-github/v93/github"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/runner"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Client speaks to GitHub about one pull request at one head commit.
type Client struct {
	api         *github.Client
	owner, repo string
	number      int
	head        string
}

const perPage = 100

var (
	errNoAddress = message.Fixed("the token, GITHUB_API_URL or GITHUB_REPOSITORY is empty", "令牌、GITHUB_API_URL 或 GITHUB_REPOSITORY 为空")
	errReadOnly  = message.Fixed("the token may not write to it. The job needs the permission pull-requests: write, which a fork's pull request never gets",
		"令牌没有写入权限。任务需要 pull-requests: write 权限，而来自复刻仓库的拉取请求不会获得该权限")
	errLimited = message.Fixed("GitHub's rate limit is reached", "已达到 GitHub 的速率限制")
	errTimeout = message.Fixed("GitHub did not answer in time", "GitHub 未及时响应")
	errRefused = message.New("GitHub answered {0}: {1}", "GitHub 返回了 {0}：{1}")
)

// NewClient returns the client for a job's pull request. The token goes to the job's API address and nowhere else.
func NewClient(job runner.Context, token string) (*Client, error) {
	owner, repo, _ := strings.Cut(job.Repository, "/")
	if token == "" || job.APIURL == "" || repo == "" {
		return nil, errNoAddress.Err()
	}
	const patience = 15 * time.Second
	api, err := github.NewClient(github.WithURLs(&job.APIURL, &job.APIURL), github.WithAuthToken(token), github.WithTimeout(patience), github.WithUserAgent("triggerlint"))
	return &Client{api, owner, repo, job.Event.PullRequest.Number, job.Event.PullRequest.Head.SHA}, err
}

// Outdated reports whether the pull request is known to have moved on, so that a later run speaks for it.
func (c *Client) Outdated(ctx context.Context) (bool, error) {
	pr, response, err := c.api.PullRequests.Get(ctx, c.owner, c.repo, c.number)
	if response != nil && response.StatusCode == http.StatusNotFound {
		return false, nil // The calls that follow tell whether it is out of reach.
	}
	head := pr.GetHead().GetSHA()
	return head != "" && head != c.head, err
}

// Explain says why a call failed, in words that tell what to do.
func Explain(err error) message.Text {
	_, limited := errors.AsType[*github.RateLimitError](err)
	_, throttled := errors.AsType[*github.AbuseRateLimitError](err)
	refusal, refused := errors.AsType[*github.ErrorResponse](err)
	switch {
	case limited || throttled || refused && refusal.Response.StatusCode == http.StatusTooManyRequests:
		return errLimited
	case refused && refusal.Response.StatusCode == http.StatusForbidden && !source.Contains(refusal.Message, "rate limit", "locked", "archived"):
		return errReadOnly
	case refused:
		return errRefused.Of(message.Int(refusal.Response.StatusCode), message.Raw(refusal.Message))
	case errors.Is(err, context.DeadlineExceeded) || os.IsTimeout(err):
		return errTimeout
	}
	return message.FromError(err)
}

package runner

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
)

// Context is what the runner says about the job.
type Context struct {
	EventName string
	// SHA and Ref are the commit and the full ref that the workflow runs for.
	SHA, Ref string
	// ServerURL has no final slash, and Repository is "owner/name".
	ServerURL, Repository string
	// APIURL is the address of the REST API.
	APIURL string
	// Step names the workflow, the job and the step, and is the same in every run.
	Step      string
	Workspace string
	Event     Event
}

// Event is the part of an event's payload that says which change it is about.
type Event struct {
	Before  string `json:"before"`
	Created bool   `json:"created"`
	Deleted bool   `json:"deleted"`
	Forced  bool   `json:"forced"`
	// Ref is the full ref of a push. Other events use the field for other things.
	Ref string `json:"ref"`

	PullRequest PullRequest `json:"pull_request"`
	MergeGroup  struct {
		BaseSHA string `json:"base_sha"`
	} `json:"merge_group"`
	Repository struct {
		DefaultBranch string `json:"default_branch"`
	} `json:"repository"`
}

// PullRequest is the pull request of an event.
type PullRequest struct {
	Number int `json:"number"`
	Head   Tip `json:"head"`
	Base   Tip `json:"base"`
}

// Tip is a branch's short name and its commit.
type Tip struct {
	Ref string `json:"ref"`
	SHA string `json:"sha"`
}

const maxEvent = 32 << 20 // GitHub caps payloads at 25 MB.

var (
	errNoRunner = message.Fixed("GITHUB_EVENT_NAME or GITHUB_EVENT_PATH is not set: outside a GitHub workflow, run \"triggerlint check\"",
		"未设置 GITHUB_EVENT_NAME 或 GITHUB_EVENT_PATH：在 GitHub 工作流之外请运行“triggerlint check”")
	errEvent = message.New("cannot read the event file {0}: {1}", "无法读取事件文件 {0}：{1}")
)

// Context reads the job's variables and its event.
func (s Step) Context() (Context, error) {
	c := Context{
		EventName: s.getenv("GITHUB_EVENT_NAME"), SHA: s.getenv("GITHUB_SHA"), Ref: s.getenv("GITHUB_REF"),
		ServerURL:  strings.TrimRight(s.getenv("GITHUB_SERVER_URL"), "/"),
		Repository: s.getenv("GITHUB_REPOSITORY"), Workspace: s.getenv("GITHUB_WORKSPACE"), APIURL: s.getenv("GITHUB_API_URL"),
		Step: s.getenv("GITHUB_WORKFLOW") + "/" + s.getenv("GITHUB_JOB") + "/" + s.getenv("GITHUB_ACTION"),
	}
	path := s.getenv("GITHUB_EVENT_PATH")
	if c.EventName == "" || path == "" {
		return c, errNoRunner.Err()
	}
	data, err := safeio.ReadFile(path, maxEvent)
	if err == nil {
		err = json.Unmarshal(data, &c.Event)
	}
	if err != nil {
		return c, errEvent.Wrap(err, path)
	}
	if c.EventName == "push" { // For a deleted ref, GITHUB_REF names the default branch instead.
		c.Ref = cmp.Or(c.Event.Ref, c.Ref)
	}
	return c, nil
}

// IsPullRequest reports whether the event is about a pull request.
func (c Context) IsPullRequest() bool { return strings.HasPrefix(c.EventName, "pull_request") }

// RepositoryURL returns the address of the workflow's repository, or "" if the runner does not say.
func (c Context) RepositoryURL() string {
	if c.ServerURL == "" || c.Repository == "" {
		return ""
	}
	return c.ServerURL + "/" + c.Repository
}

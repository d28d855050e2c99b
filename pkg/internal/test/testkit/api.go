package testkit

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// API stands in for GitHub's REST API on loopback, for pull request 1 of a repository that plays the server.
// It gives two items a page, and refuses what GitHub's documentation says that GitHub refuses.
type API struct {
	URL string
	// Comments are those on the pull request, and ReviewComments those on its lines.
	Comments, ReviewComments []*Comment
	// Writes lists the method and the last part of the path of each request that changed something.
	Writes []string
	// Intercept, if set, sees each request first, and reports whether it has answered it.
	Intercept func(http.ResponseWriter, *http.Request) bool

	mu     sync.Mutex
	server *Repo
	branch string
}

// Token is the token that an [API] accepts.
const Token = "stand-in-token"

// Comment is a comment, with the fields of one on a file.
type Comment struct {
	ID        int    `json:"id"`
	Body      string `json:"body"`
	User      User   `json:"user"`
	Path      string `json:"path,omitempty"`
	Side      string `json:"side,omitempty"`
	StartLine int    `json:"start_line,omitempty"`
	Line      int    `json:"line,omitempty"`
}

// User is a comment's author.
type User struct {
	Login string `json:"login"`
}

// API starts the stand-in for a pull request from a branch into main.
func (r *Repo) API(branch string) *API {
	api, mux := &API{server: r, branch: branch}, http.NewServeMux()
	for route, handle := range map[string]http.HandlerFunc{
		"GET pulls/1":                func(w http.ResponseWriter, _ *http.Request) { reply(w, Payload{"head": Payload{"sha": api.head()}}) },
		"GET pulls/1/files":          func(w http.ResponseWriter, q *http.Request) { paginate(w, q, api.files()) },
		"GET pulls/1/comments":       func(w http.ResponseWriter, q *http.Request) { paginate(w, q, api.ReviewComments) },
		"GET issues/1/comments":      func(w http.ResponseWriter, q *http.Request) { paginate(w, q, api.Comments) },
		"POST issues/1/comments":     api.comment,
		"PATCH issues/comments/{id}": api.comment,
		"POST pulls/1/reviews":       api.review,
	} {
		mux.Handle(strings.Replace(route, " ", " /api/v3/repos/team/skills/", 1), handle)
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, q *http.Request) {
		api.mu.Lock()
		defer api.mu.Unlock()
		switch {
		case q.Header.Get("Authorization") != "Bearer "+Token:
			w.WriteHeader(http.StatusUnauthorized)
		case api.Intercept == nil || !api.Intercept(w, q):
			mux.ServeHTTP(w, q)
		}
	}))
	r.T.Cleanup(server.Close)
	api.URL = server.URL + "/api/v3"
	return api
}

// Job returns the pull request's job, with the inputs that are named set to true.
func (a *API) Job(inputs ...string) *Job {
	job := a.server.PullRequest(a.branch).With("token", Token)
	job.Env["GITHUB_API_URL"], job.Env["GITHUB_SERVER_URL"], job.Env["GITHUB_REPOSITORY"] = a.URL, strings.TrimSuffix(a.URL, "/api/v3"), "team/skills"
	for _, input := range inputs {
		job.With(input, "true")
	}
	return job
}

// With runs a function while no request is served, to read or change the state.
func (a *API) With(use func()) {
	a.mu.Lock()
	defer a.mu.Unlock()
	use()
}

func (a *API) head() string { return a.server.Git("rev-parse", a.branch) }

func reply[T any](w http.ResponseWriter, value T) { _ = json.NewEncoder(w).Encode(value) }

func paginate[T any](w http.ResponseWriter, q *http.Request, items []T) {
	const size = 2
	page, _ := strconv.Atoi(cmp.Or(q.URL.Query().Get("page"), "1"))
	if page*size < len(items) {
		w.Header().Set("Link", fmt.Sprintf(`<http://%s%s?page=%d>; rel="next"`, q.Host, q.URL.Path, page+1))
	}
	reply(w, append([]T{}, items[min((page-1)*size, len(items)):min(page*size, len(items))]...))
}

type changedFile struct {
	Name  string `json:"filename"`
	Patch string `json:"patch"`
}

func (a *API) files() (files []changedFile) {
	span := "main..." + a.branch
	for name := range strings.FieldsSeq(a.server.Git("diff", "--name-only", span)) {
		_, patch, _ := strings.Cut(a.server.Git("diff", span, "--", name), "\n@@")
		files = append(files, changedFile{name, "@@" + patch})
	}
	return files
}

func (a *API) comment(w http.ResponseWriter, q *http.Request) {
	const longest = 65_536
	posted := &Comment{ID: len(a.Comments) + 1, User: User{"github-actions[bot]"}}
	if err := json.NewDecoder(q.Body).Decode(posted); err != nil || len(posted.Body) > longest {
		w.WriteHeader(http.StatusUnprocessableEntity)
		return
	}
	if id, err := strconv.Atoi(q.PathValue("id")); err == nil {
		a.Comments[id-1].Body = posted.Body
	} else {
		a.Comments = append(a.Comments, posted)
	}
	a.Writes = append(a.Writes, q.Method+" "+path.Base(q.URL.Path))
	reply(w, posted)
}

func (a *API) review(w http.ResponseWriter, q *http.Request) {
	var review struct {
		Commit      string `json:"commit_id"`
		Event, Body string
		Comments    []*Comment
	}
	err := json.NewDecoder(q.Body).Decode(&review)
	outside := func(c *Comment) bool { return !a.inOneHunk(c) }
	if err != nil || review.Commit != a.head() || review.Event != "COMMENT" || review.Body == "" || slices.ContainsFunc(review.Comments, outside) {
		w.WriteHeader(http.StatusUnprocessableEntity)
		return
	}
	a.ReviewComments, a.Writes = append(a.ReviewComments, review.Comments...), append(a.Writes, "POST reviews")
	reply(w, Payload{"id": 1})
}

func (a *API) inOneHunk(c *Comment) bool {
	patch := a.server.Git("diff", "main..."+a.branch, "--", c.Path)
	return c.Side == "RIGHT" && c.StartLine < c.Line && slices.ContainsFunc(regexp.MustCompile(`(?m)^@@ \S+ \+(\d+),(\d+)`).FindAllStringSubmatch(patch, -1), func(hunk []string) bool {
		first, _ := strconv.Atoi(hunk[1])
		count, _ := strconv.Atoi(hunk[2])
		return first <= cmp.Or(c.StartLine, c.Line) && c.Line < first+count
	})
}

// Applied returns a file's text with the comment's suggestion in the place of its lines.
func (c *Comment) Applied(text string) string {
	_, block, _ := strings.Cut(c.Body, "```suggestion\n")
	block = strings.TrimRight(strings.TrimSuffix(block, "\n"), "`")
	if strings.Contains(text, "\r\n") {
		block = strings.ReplaceAll(block, "\n", "\r\n")
	}
	lines := slices.Collect(strings.Lines(text))
	return strings.Join(slices.Replace(lines, cmp.Or(c.StartLine, c.Line)-1, c.Line, block), "")
}

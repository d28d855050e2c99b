package action

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/ci/pullrequest"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
)

// head is the commit that reviewers look at. On a pull request, the commit that is checked is usually its merge with
// the target branch, where a file may have other line numbers.
type head struct {
	c       *checkout
	checked change
	commit  string
	// differs lists the files that are not the same in the two commits. It fails if the head cannot be had.
	differs func() ([]string, error)
	texts   map[string]string
}

func (c *checkout) head(checked change) *head {
	h := &head{c: c, checked: checked, commit: checked.commit, texts: map[string]string{}}
	if c.job.IsPullRequest() {
		h.commit = c.job.Event.PullRequest.Head.SHA
	}
	h.differs = sync.OnceValues(func() ([]string, error) {
		if h.commit == checked.commit {
			return nil, nil
		}
		if _, err := c.Obtain(h.commit); err != nil {
			return nil, err
		}
		names, err := c.Output("diff-tree", "-r", "-z", "--name-only", h.commit, checked.commit)
		return strings.Split(names, "\x00"), err
	})
	return h
}

// read returns a file's text in a commit, with "\n" as its line ending.
func (h *head) read(commit, path string) (string, bool) {
	name := commit + ":" + path
	if _, known := h.texts[name]; !known {
		raw, _ := h.c.Output("cat-file", "blob", name) // A file that is not there has no text.
		h.texts[name] = source.New(path, raw).Text
	}
	return h.texts[name], h.texts[name] != ""
}

// text returns a file's text at the head.
func (h *head) text(path string) (string, bool) {
	if _, err := h.differs(); err != nil {
		return "", false
	}
	return h.read(h.commit, path)
}

// Head returns the address of a spot at the head. A line that only the target branch has is linked in the merge.
func (h *head) Head(at report.Spot) (string, report.Spot) {
	differing, err := h.differs()
	if err == nil && !slices.Contains(differing, at.Path) {
		return h.address(h.commit, at), at
	}
	if text, found := h.text(at.Path); found {
		merged, _ := h.read(h.checked.commit, at.Path)
		if lines, same := pullrequest.Renumber(pullrequest.Lines{First: at.Line, Last: at.Line}, merged, text); same || at.Line == 0 {
			at.Line = lines.First
			return h.address(h.commit, at), at
		}
	}
	return h.address(h.checked.commit, at), at
}

// Base returns the address of a spot in the base.
func (h *head) Base(at report.Spot) string { return h.address(h.checked.base, at) }

func (h *head) address(commit string, at report.Spot) string {
	address := h.c.job.RepositoryURL() + "/blob/" + commit + "/" + report.URI(at.Path)
	if at.Line > 0 {
		address += "?plain=1#L" + strconv.Itoa(at.Line)
	}
	return address
}

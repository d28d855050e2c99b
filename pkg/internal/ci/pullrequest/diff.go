package pullrequest

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"github.com/google/go-github/v93/github"
)

// Lines is a range of lines, counted from 1, with both ends in it.
type Lines struct{ First, Last int }

// Overlaps reports whether two ranges share a line.
func (l Lines) Overlaps(other Lines) bool { return l.First <= other.Last && other.First <= l.Last }

// Diff holds, for each file of a pull request, the lines at the head that each of its hunks shows.
type Diff map[string][]Lines

// Shows reports whether some lines lie in one hunk, as those of a suggestion must.
func (d Diff) Shows(path string, lines Lines) bool {
	return slices.ContainsFunc(d[path], func(hunk Lines) bool { return hunk.First <= lines.First && lines.Last <= hunk.Last })
}

// Diff reads the pull request's diff. A file that is too large for GitHub to show has no hunks.
func (c *Client) Diff(ctx context.Context) (Diff, error) {
	diff := Diff{}
	for file, err := range c.api.PullRequests.ListFilesIter(ctx, c.owner, c.repo, c.number, &github.ListOptions{PerPage: perPage}) {
		if err != nil {
			return nil, err
		}
		diff[file.GetFilename()] = hunks(file.GetPatch())
	}
	return diff, nil
}

// hunks reads the headers of a patch, such as "@@ -3,4 +3,6 @@". A count that is left out is 1.
func hunks(patch string) (all []Lines) {
	for line := range strings.Lines(patch) {
		if fields := strings.Fields(line); strings.HasPrefix(line, "@@ -") && len(fields) > 2 {
			first, count := 0, 1
			_, _ = fmt.Sscanf(fields[2], "+%d,%d", &first, &count)
			all = append(all, Lines{first, first + count - 1})
		}
	}
	return all
}

// Renumber returns where some lines of one version of a file stand in another. It fails if the versions differ in
// those lines or right beside them, where git would not merge an edit.
func Renumber(lines Lines, from, to string) (Lines, bool) {
	shift := 0
	for _, edit := range udiff.Lines(from, to) {
		first := strings.Count(from[:edit.Start], "\n") + 1
		count := lineCount(from[edit.Start:edit.End])
		if lines.Overlaps(Lines{first - 1, first + count}) {
			return lines, false
		}
		if first < lines.First {
			shift += lineCount(edit.New) - count
		}
	}
	return Lines{lines.First + shift, lines.Last + shift}, true
}

func lineCount(text string) int { return len(slices.Collect(strings.Lines(text))) }

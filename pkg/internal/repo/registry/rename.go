package registry

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// findRenames pairs each added Markdown file with the deleted one that shares most of its lines, if that is
// over half of them. The same folder and file name, as when a skill moves, is enough by itself.
func (c *Change) findRenames() map[string]string {
	// A line that many files have says nothing about which one moved, and would make the search quadratic.
	const commonLine = 50
	var deleted []string
	var sizes []int
	holders := map[string][]int{}
	for _, file := range c.Files {
		if file.Status != snapshot.Deleted || !skill.IsMarkdownName(file.Path) {
			continue
		}
		lines := distinctLines(c.Base, file.Path)
		for _, line := range append(lines, nameLine(file.Path)) {
			holders[line] = append(holders[line], len(deleted))
		}
		deleted, sizes = append(deleted, file.Path), append(sizes, len(lines))
	}
	renames := map[string]string{}
	for _, file := range c.Files {
		if len(deleted) == 0 || file.Status != snapshot.Added || !skill.IsMarkdownName(file.Path) {
			continue
		}
		lines, likeness := distinctLines(c.Head, file.Path), map[int]float64{}
		for _, line := range lines {
			if len(holders[line]) <= commonLine {
				for _, i := range holders[line] {
					likeness[i] += 1 / float64(max(len(lines), sizes[i]))
				}
			}
		}
		for _, i := range holders[nameLine(file.Path)] {
			likeness[i] += 0.51
		}
		best, most := -1, 0.5
		for i, score := range likeness {
			if score > most || score == most && i < best {
				best, most = i, score
			}
		}
		if best >= 0 {
			renames[file.Path] = deleted[best]
		}
	}
	return renames
}

// nameLine stands for a file's folder and name among its lines, none of which can hold a line break.
func nameLine(name string) string { return path.Base(path.Dir(name)) + "\n" + path.Base(name) }

func distinctLines(snap *snapshot.Snapshot, name string) []string {
	file, err := snap.Text(name)
	if err != nil {
		return nil
	}
	lines := strings.FieldsFunc(file.Text, func(r rune) bool { return r == '\n' })
	slices.Sort(lines)
	return slices.Compact(lines)
}

package snapshot

import "strings"

// run is a range of a snapshot's entries.
type run struct{ from, to int }

// indexFolders finds the entries below each folder but the root, which stand together since they are sorted.
func indexFolders(entries []Entry) map[string]run {
	folders := make(map[string]run, len(entries)/2)
	var open []string // The folders above the latest entry, outermost first.
	var starts []int
	leave := func(name string, at int) {
		for last := len(open) - 1; last >= 0 && !Within(name, open[last]); last-- {
			folders[open[last]], open, starts = run{starts[last], at}, open[:last], starts[:last]
		}
	}
	for i := range entries {
		dir := Parent(entries[i].Path)
		leave(dir, i)
		done := -1
		if len(open) > 0 {
			done = len(open[len(open)-1])
		}
		for dir != "." && done < len(dir) {
			next := strings.IndexByte(entries[i].Path[done+1:], '/')
			done += 1 + next
			open, starts = append(open, dir[:done]), append(starts, i)
		}
	}
	leave(".", len(entries))
	return folders
}

// Under returns the entries at any depth below a folder, following no symlink.
func (s *Snapshot) Under(dir string) []Entry {
	if dir == "." {
		return s.entries
	}
	below := s.folders()[dir]
	return s.entries[below.from:below.to]
}

package snapshot

import (
	"io/fs"
	"os"
	"path"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
)

// WithSpecial adds the pipes, sockets and devices with some names to a work tree, since git lists none of them.
// It looks in the folders that hold listed files, and two levels below, which spares it most of any ignored tree.
func (s *Snapshot) WithSpecial(root string, wanted func(name string) bool) *Snapshot {
	known := map[string]bool{".": true}
	dirs := []string{"."}
	for _, entry := range s.entries {
		for dir := path.Dir(entry.Path); !known[dir]; dir = path.Dir(dir) {
			known[dir], dirs = true, append(dirs, dir)
		}
	}
	var search func(dir string, levels int) []Entry
	search = func(dir string, levels int) (found []Entry) {
		children, _ := os.ReadDir(disk(root).path(dir)) // A sparse checkout lacks some folders.
		for _, child := range children {
			name := path.Join(dir, child.Name())
			if child.Type()&(fs.ModeNamedPipe|fs.ModeSocket|fs.ModeDevice) != 0 && wanted(name) {
				found = append(found, Entry{Path: name, Mode: Special, store: disk(root)})
			} else if child.IsDir() && levels > 0 && !known[name] && child.Name() != ".git" && s.special[name] == nil {
				found = append(found, search(name, levels-1)...)
			}
		}
		return found
	}
	special := slices.Concat(parallel.Map(dirs, func(dir string) []Entry { return search(dir, 2) })...)
	if len(special) == 0 {
		return s
	}
	return s.remade(append(special, s.entries...))
}

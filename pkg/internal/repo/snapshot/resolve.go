package snapshot

import (
	"path"
	"path/filepath"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Kind is what a path leads to.
type Kind uint8

// The kinds.
const (
	Missing Kind = iota
	File
	Dir
	// Outside is a path or symlink that leaves the snapshot. It is never followed.
	Outside
	Loop
	// InSubmodule is a path in another repository, whose content is unknown.
	InSubmodule
)

// Target is where a path leads.
type Target struct {
	Kind Kind
	// Path is the real path, after symlinks.
	Path string
	// Entry is set for a File.
	Entry *Entry
}

// Exists reports whether the target is a file or a folder of the snapshot.
func (t Target) Exists() bool { return t.Kind == File || t.Kind == Dir }

var (
	errOutside   = message.Fixed("it is a symlink that leads out of the repository", "它是指向仓库之外的符号链接").Err()
	errLoop      = message.Fixed("it is a symlink that leads back to itself", "它是循环指向自身的符号链接").Err()
	errSubmodule = message.Fixed("it is in a submodule", "它位于子模块中").Err()
)

// Err says why the target cannot be read as a file.
func (t Target) Err() error {
	return [...]error{
		Missing: safeio.ErrNotFound, File: nil, Dir: safeio.ErrNotRegular,
		Outside: errOutside, Loop: errLoop, InSubmodule: errSubmodule,
	}[t.Kind]
}

const (
	maxHops       = 32
	maxLinkLength = 4096
)

// Resolve follows a path through symlinks, as the operating system would, without leaving the snapshot.
func (s *Snapshot) Resolve(name string) Target {
	name = Clean(name)
	if name == ".." || source.HasPrefix(name, "../", "/") {
		return Target{Kind: Outside, Path: name}
	}
	if entry, ok := s.Entry(name); ok && entry.Mode != Symlink && entry.Mode != Submodule {
		return Target{File, entry.Path, entry}
	}
	if !s.diverts(name) {
		return s.folder(name)
	}
	done, rest := ".", name
	for hops := 0; rest != ""; {
		var part string
		part, rest, _ = strings.Cut(rest, "/")
		if part == ".." && done == "." {
			return Target{Kind: Outside, Path: name}
		}
		next := path.Join(done, part)
		entry, diverts := s.special[next]
		if !diverts {
			done = next
			continue
		}
		if entry.Mode == Submodule {
			return Target{Kind: InSubmodule, Path: path.Join(next, rest)}
		}
		if hops++; hops > maxHops {
			return Target{Kind: Loop, Path: name}
		}
		link := s.Link(entry)
		if link == "" || strings.HasPrefix(link, "/") || filepath.IsAbs(link) {
			return Target{Kind: Outside, Path: name}
		}
		rest = link + "/" + rest
	}
	return s.settle(done)
}

// diverts reports whether a clean path leads through a symlink or a submodule.
func (s *Snapshot) diverts(name string) bool {
	for ; len(s.special) > 0 && name != "."; name = Parent(name) {
		if s.special[name] != nil {
			return true
		}
	}
	return false
}

func (s *Snapshot) settle(real string) Target {
	if entry, ok := s.Entry(real); ok {
		return Target{File, entry.Path, entry}
	}
	return s.folder(real)
}

// folder settles a real path at which there is no entry.
func (s *Snapshot) folder(real string) Target {
	if real == "." || len(s.Under(real)) > 0 {
		return Target{Kind: Dir, Path: real}
	}
	return Target{Kind: Missing, Path: real}
}

// Link returns the target that a symlink holds, or "" when it cannot be read.
func (s *Snapshot) Link(entry *Entry) string {
	if target, ok := s.links[entry.Path]; ok {
		return target()
	}
	return ""
}

// Node is a file as seen through symlinked folders.
type Node struct {
	// Path is the name under which the walk met the file.
	Path   string
	Target Target
}

// Walk calls visit for each file below a folder, going through symlinks, until visit returns false.
// Symlinks that lead nowhere are visited too. No folder is entered through two symlinks, or from within itself.
func (s *Snapshot) Walk(dir string, visit func(Node) bool) {
	if start := s.Resolve(dir); start.Kind == Dir {
		s.walk(dir, start.Path, map[string]bool{start.Path: true}, visit)
	}
}

func (s *Snapshot) walk(name, real string, entered map[string]bool, visit func(Node) bool) bool {
	entries := s.Under(real)
	for i := range entries {
		entry := &entries[i]
		node := Node{entry.Path, Target{File, entry.Path, entry}}
		if name != real {
			node.Path = path.Join(name, Relative(entry.Path, real))
		}
		if entry.Mode == Symlink || entry.Mode == Submodule {
			node.Target = s.Resolve(entry.Path)
		}
		switch to := node.Target; {
		case to.Kind != Dir:
			if !visit(node) {
				return false
			}
		case !entered[to.Path] && !Within(entry.Path, to.Path):
			entered[to.Path] = true
			if !s.walk(node.Path, to.Path, entered, visit) {
				return false
			}
		}
	}
	return true
}

// Pointer returns what the symlink or submodule at a path points to: a link's target, or a submodule's commit.
func (s *Snapshot) Pointer(name string) string {
	if len(s.special) == 0 {
		return ""
	}
	entry, ok := s.special[path.Join(s.Resolve(path.Dir(name)).Path, path.Base(name))]
	switch {
	case !ok:
		return ""
	case entry.Mode == Submodule:
		return entry.id
	}
	return s.Link(entry)
}

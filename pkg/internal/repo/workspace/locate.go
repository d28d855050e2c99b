package workspace

import (
	"os"
	"path/filepath"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/git"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
)

var (
	errPath     = message.New("cannot check {0}: {1}", "无法检查 {0}：{1}")
	errTwoRoots = message.New("{0} is outside {1}: check one repository at a time, and add others with --registry",
		"{0} 不在 {1} 之内：请每次只检查一个仓库，其他仓库可用 --registry 加入")
)

func (r *Request) abs(name string) string {
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(r.Dir, name)
}

// Relative returns the repository path for a path as the user gives it, and whether it is within the repository.
func (w *Workspace) Relative(name string) (string, bool) {
	full := w.Request.abs(name)
	if relative, ok := under(w.Root, full); ok {
		return relative, true
	}
	return under(w.Root, filepath.Join(canonical(filepath.Dir(full)), filepath.Base(full)))
}

func under(root, full string) (string, bool) {
	relative, err := filepath.Rel(root, full)
	return filepath.ToSlash(relative), err == nil && filepath.IsLocal(relative)
}

func canonical(name string) string {
	if real, err := filepath.EvalSymlinks(name); err == nil {
		return real
	}
	return name
}

// locate finds the repository, which is the one that holds the named paths, and makes those paths relative to it.
func (w *Workspace) locate() (err error) {
	req := &w.Request
	req.Dir = canonical(req.Dir)
	for _, name := range req.Paths {
		if _, err := os.Lstat(req.abs(name)); err != nil && !req.Staged && req.Commit == "" {
			return errPath.Wrap(safeio.Cause(err), name)
		}
	}
	var inGit bool
	if w.Root, inGit = req.root(); inGit {
		if w.Repo, err = git.Open(w.Root, req.Environ); err != nil {
			return err
		}
		w.blobs = w.Repo.Blobs()
	}
	for _, name := range req.Paths {
		relative, inside := w.Relative(name)
		if !inside {
			if relative, inside = under(w.Root, canonical(req.abs(name))); !inside {
				return errTwoRoots.Err(name, w.Root)
			}
		}
		w.named = append(w.named, relative)
	}
	if req.Stdin != nil {
		w.named = []string{StdinPath}
	}
	return nil
}

func (r *Request) root() (root string, inGit bool) {
	here, hereInGit := git.FindRoot(r.Dir)
	if !hereInGit {
		here = r.Dir
	}
	if len(r.Paths) == 0 {
		return here, hereInGit
	}
	first := r.abs(r.Paths[0])
	_, inside := under(here, first)
	if !inside || !hereInGit {
		first = canonical(first)
		_, inside = under(here, first)
	}
	if there, ok := git.FindRoot(first); ok && canonical(there) == there && (!r.FromHere || !inside || !hereInGit || !isSubmodule(there)) {
		return there, true
	}
	if inside {
		return here, hereInGit
	}
	return r.surroundings(first), false
}

// surroundings picks a root for paths elsewhere on disk: the nearest folder that holds them all, raised to keep
// a skill's folder name, its siblings in a skills folder, and the host folder that says who loads it.
func (r *Request) surroundings(first string) string {
	root := first
	if info, err := os.Stat(root); err == nil && !info.IsDir() {
		root = filepath.Dir(root)
	}
	for _, name := range r.Paths[1:] {
		for full := canonical(r.abs(name)); root != filepath.Dir(root); root = filepath.Dir(root) {
			if _, ok := under(root, full); ok {
				break
			}
		}
	}
	if _, rootDir := hosts.RootOf(filepath.ToSlash(root) + "/"); rootDir != "" {
		return filepath.Dir(filepath.Dir(filepath.FromSlash(rootDir)))
	}
	if _, err := os.Lstat(filepath.Join(root, skill.FileName)); err == nil {
		return filepath.Dir(root)
	}
	return root
}

// isSubmodule reports whether a repository lies in one that has submodules.
func isSubmodule(root string) bool {
	outer, inGit := git.FindRoot(filepath.Dir(root))
	_, err := os.Lstat(filepath.Join(outer, ".gitmodules"))
	return inGit && err == nil
}

package workspace

import (
	"path/filepath"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

var errSubmodule = message.New("this change moves the submodule {0}, which may hold skills or files that a skill uses, to a commit that is not here. "+
	"Run `git submodule update --init --recursive` (in a workflow, give actions/checkout `submodules: recursive`), or exclude it in the config on the default branch",
	"此变更将子模块 {0} 移到了本地没有的提交，而其中可能含有技能或技能所用的文件。"+
		"请运行 `git submodule update --init --recursive`（在工作流中为 actions/checkout 设置 `submodules: recursive`），或在默认分支的配置中排除它")

// mountSubmodules puts the files of each submodule that the change moves, or that is named, in its place, in the head and in the base,
// as far as its checkout has the commits. It notes those that it cannot read.
func (w *Workspace) mountSubmodules() {
	for w.Base != nil || len(w.named) > 0 {
		entries := w.Head.Entries()
		i := slices.IndexFunc(entries, func(e snapshot.Entry) bool { return e.Mode == snapshot.Submodule && w.awaitsMount(e.Path) })
		if i < 0 {
			break
		}
		dir := entries[i].Path
		head, err := w.mount(w.Head, dir)
		if err != nil {
			w.unread = append(w.unread, dir)
			continue
		}
		if w.Head = head; w.Base != nil && w.Base.Pointer(dir) != "" {
			if base, err := w.mount(w.Base, dir); err == nil { // Otherwise all its files count as added.
				w.Base = base
			}
		}
	}
}

// awaitsMount reports whether the change moves a submodule. One that is neither staged nor in the base is a
// repository that only lies in the work tree.
func (w *Workspace) awaitsMount(dir string) bool {
	moved := func(from *snapshot.Snapshot) bool { return from.Pointer(dir) != w.Head.Pointer(dir) }
	if w.Base == nil {
		return w.Request.FromHere && !slices.Contains(w.unread, dir) && slices.ContainsFunc(w.named, func(name string) bool { return snapshot.Within(name, dir) })
	}
	excluded := w.Config.Excludes(dir) && w.TrustedConfig.Excludes(dir)
	return moved(w.Base) && !slices.ContainsFunc(w.merged, func(parent *snapshot.Snapshot) bool { return !moved(parent) }) &&
		!excluded && !slices.Contains(w.unread, dir)
}

func (w *Workspace) mount(snap *snapshot.Snapshot, dir string) (*snapshot.Snapshot, error) {
	repo := w.Repo.With("GIT_DIR="+filepath.Join(w.Root, filepath.FromSlash(dir), ".git"), "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=none")
	commit := snap.Pointer(dir)
	if commit == "" { // It has moved in the work tree alone.
		commit = "HEAD"
	}
	blobs := repo.Blobs()
	w.mounted = append(w.mounted, blobs)
	files, err := snapshot.Commit(repo, blobs, commit)
	if err != nil {
		return nil, err
	}
	return snap.Mount(dir, files), nil
}

// requireSubmodules fails when a submodule that could not be read matters to the skills.
func (w *Workspace) requireSubmodules() error {
	if i := slices.IndexFunc(w.unread, w.Registry.DependsOn); i >= 0 {
		return errSubmodule.Err(w.unread[i])
	}
	return nil
}

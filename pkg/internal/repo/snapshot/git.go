package snapshot

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/git"
)

type objects struct{ blobs *git.Blobs }

func (o objects) read(e *Entry, limit int64, _ []byte) ([]byte, error) {
	return o.blobs.Read(e.id, limit)
}

func (o objects) size(e *Entry) (int64, error) { return o.blobs.Size(e.id) }

func fromGit(file git.File, from store) Entry {
	entry := Entry{Path: file.Path, id: file.ID, store: from}
	switch file.Mode {
	case "100755":
		entry.Mode = Executable
	case "120000":
		entry.Mode = Symlink
	case "160000":
		entry.Mode = Submodule
	}
	return entry
}

var errUnmerged = message.New("{0} has an unresolved merge conflict: resolve it and stage the result", "{0} 存在未解决的合并冲突：请解决后再暂存")

func stored(files []git.File, storeOf func(git.File) store) (*Snapshot, error) {
	entries := make([]Entry, len(files))
	for i, file := range files {
		if file.Unmerged {
			return nil, errUnmerged.Err(file.Path)
		}
		entries[i] = fromGit(file, storeOf(file))
	}
	return build(entries), nil
}

// Commit returns the files of a commit.
func Commit(repo *git.Repo, blobs *git.Blobs, commit string) (*Snapshot, error) {
	files, err := repo.Tree(commit)
	if err != nil {
		return nil, err
	}
	return stored(files, func(git.File) store { return objects{blobs} })
}

// checkedOut holds objects that are probably on disk too, where they are several times quicker to read.
type checkedOut struct {
	objects
	root disk
}

func (c checkedOut) read(e *Entry, limit int64, buffer []byte) ([]byte, error) {
	if data, err := c.root.read(e, limit, buffer); err == nil && names(e.id, data) {
		return data, nil
	}
	return c.objects.read(e, limit, buffer)
}

// Index returns the files as they are staged.
func Index(repo *git.Repo, blobs *git.Blobs) (*Snapshot, error) {
	var touched map[string]string
	var looking errgroup.Group
	looking.Go(func() (err error) { touched, err = repo.Touched(); return err })
	files, err := repo.Index()
	watched := looking.Wait() == nil
	if err == nil {
		files, err = repo.Committable(files, func(path string) bool { return !watched || touched[path] != "" })
	}
	if err != nil {
		return nil, err
	}
	var inGit, onDisk store = objects{blobs}, checkedOut{objects{blobs}, disk(repo.Root)}
	return stored(files, func(file git.File) store {
		if !watched || file.Sparse || file.Unwatched || touched[file.Path] != "" { // A symlink may stand in its way.
			return inGit
		}
		return onDisk
	})
}

// WorkTree returns the files on disk that git tracks or would offer to add. Files that a sparse checkout leaves
// out come from the index. Each named path that git lists nothing for, such as an ignored folder, is added too.
func WorkTree(repo *git.Repo, blobs *git.Blobs, named ...string) (*Snapshot, error) {
	var files []git.File
	var touched map[string]string
	var untracked []string
	var group errgroup.Group
	group.Go(func() (err error) { untracked, err = repo.Untracked(); return err })
	group.Go(func() (err error) { touched, err = repo.Touched(); return err })
	group.Go(func() (err error) { files, err = repo.Index(); return err })
	if err := group.Wait(); err != nil {
		return nil, err
	}
	root, entries := disk(repo.Root), make([]Entry, 0, len(files)+len(untracked))
	for _, file := range files {
		if entry, present := root.tracked(file, touched[file.Path], blobs); present {
			entries = append(entries, entry)
		}
	}
	for _, name := range untracked {
		if nested, ok := strings.CutSuffix(name, "/"); ok {
			entries = append(entries, Entry{Path: nested, Mode: Submodule, store: root})
		} else if info, err := os.Lstat(root.path(name)); err == nil {
			entries = append(entries, Entry{Path: name, Mode: modeOf(info.Mode()), store: root})
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, git.ErrUnlisted.Wrap(safeio.Cause(err), Parent(name))
		}
	}
	return root.withNamed(build(entries), named)
}

// Mount returns the snapshot with the files of another in place of the submodule at a path.
func (s *Snapshot) Mount(dir string, files *Snapshot) *Snapshot {
	entries := slices.DeleteFunc(slices.Clone(s.entries), func(e Entry) bool { return e.Path == dir })
	for _, entry := range files.entries {
		entry.Path = dir + "/" + entry.Path
		entries = append(entries, entry)
	}
	return s.remade(entries)
}

// tracked returns the entry for a file of the index, given its mode on disk if git saw it change.
func (d disk) tracked(file git.File, modeNow string, blobs *git.Blobs) (Entry, bool) {
	if file.Sparse || file.Unwatched || file.Unmerged {
		info, err := os.Lstat(d.path(file.Path))
		if err != nil || info.IsDir() || !d.direct(file.Path) {
			return fromGit(file, objects{blobs}), file.Sparse
		}
		return Entry{Path: file.Path, Mode: modeOf(info.Mode()), store: d}, true
	}
	if modeNow != "" {
		file.Mode, file.ID = modeNow, ""
	}
	return fromGit(file, d), modeNow != git.Gone
}

// direct reports whether no folder on the way to name is a symlink.
func (d disk) direct(name string) bool {
	parent := filepath.Dir(d.path(name))
	real, err := filepath.EvalSymlinks(parent)
	return err == nil && real == parent
}

func (d disk) withNamed(listed *Snapshot, named []string) (*Snapshot, error) {
	var extra []Entry
	for _, name := range named {
		if listed.Resolve(name).Kind != Missing || !d.direct(name) {
			continue
		}
		var err error
		if extra, err = d.list(name, extra); err != nil {
			return nil, err
		}
	}
	if len(extra) == 0 {
		return listed, nil
	}
	return listed.remade(append(extra, listed.entries...)), nil
}

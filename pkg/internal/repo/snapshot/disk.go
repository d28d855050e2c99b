package snapshot

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
)

// disk is the absolute path of a root folder.
type disk string

func (d disk) path(name string) string {
	if filepath.Separator == '/' && d != "/" && isClean(name) {
		return string(d) + "/" + name
	}
	return filepath.Join(string(d), filepath.FromSlash(name))
}

func (d disk) read(e *Entry, limit int64, buffer []byte) ([]byte, error) {
	if e.Mode == Symlink {
		// Where symlinks are switched off, git checks one out as a file that holds the target.
		if target, err := os.Readlink(d.path(e.Path)); err == nil {
			return []byte(filepath.ToSlash(target)), nil
		}
	}
	return safeio.ReadFileInto(buffer, d.path(e.Path), limit)
}

func (d disk) size(e *Entry) (int64, error) {
	info, err := os.Lstat(d.path(e.Path))
	if err != nil {
		return 0, safeio.Cause(err)
	}
	return info.Size(), nil
}

var errList = message.New("cannot list {0}: {1}", "无法列出 {0}：{1}")

// Folder returns the files below an absolute path, without asking git. Given parts, it lists only those that exist.
func Folder(root string, parts ...string) (*Snapshot, error) {
	if len(parts) == 0 {
		parts = []string{"."}
	}
	var entries []Entry
	for _, part := range parts {
		if _, err := os.Lstat(disk(root).path(part)); part != "." && errors.Is(err, fs.ErrNotExist) {
			continue
		}
		var err error
		if entries, err = disk(root).list(part, entries); err != nil {
			return nil, err
		}
	}
	return build(entries), nil
}

// list appends the entry at name, or the entries below it. It follows no symlink.
func (d disk) list(name string, entries []Entry) ([]Entry, error) {
	info, err := os.Lstat(d.path(name))
	if err != nil {
		return nil, errList.Wrap(safeio.Cause(err), name)
	}
	if !info.IsDir() && name != "." {
		return append(entries, Entry{Path: name, Mode: modeOf(info.Mode()), store: d}), nil
	}
	children, err := os.ReadDir(d.path(name))
	if err != nil {
		return nil, errList.Wrap(safeio.Cause(err), name)
	}
	for _, child := range children {
		if child.Name() == ".git" {
			continue
		}
		if entries, err = d.list(path.Join(name, child.Name()), entries); err != nil {
			return nil, err
		}
	}
	return entries, nil
}

func modeOf(mode fs.FileMode) Mode {
	switch {
	case mode&fs.ModeSymlink != 0:
		return Symlink
	case !mode.IsRegular():
		return Special
	case mode&0o100 != 0:
		return Executable
	}
	return Regular
}

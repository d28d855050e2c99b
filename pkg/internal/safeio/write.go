package safeio

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/message"
)

var errWrite = message.New("cannot write {0}: {1}", "无法写入 {0}：{1}")

// writing is held for reading during each write, so that [Halt] can wait for them all.
var writing sync.RWMutex

// Halt waits for writes in progress and blocks all later ones. A signal handler calls it before exiting.
func Halt() { writing.Lock() }

// WriteFile replaces the file at name, a slash-separated path under root, in one step. It makes missing folders
// and keeps the file's mode. No symlink can lead it out of root, and a symlink at name is replaced, not followed.
func WriteFile(root, name string, data []byte) error {
	writing.RLock()
	defer writing.RUnlock()
	if err := replace(root, filepath.FromSlash(name), data); err != nil {
		return errWrite.Wrap(Cause(err), name)
	}
	return nil
}

// CreateFile is WriteFile for a file that must not exist yet. The error then matches [fs.ErrExist].
func CreateFile(root, name string, data []byte) error {
	if _, err := os.Lstat(filepath.Join(root, filepath.FromSlash(name))); err == nil {
		return errWrite.Wrap(fs.ErrExist, name)
	}
	return WriteFile(root, name, data)
}

// WriteOutput writes a file that the user named. A path within root, which a change under test may have turned
// into a symlink, gets the guards of [WriteFile]. Elsewhere a device or pipe such as /dev/null is written in place.
func WriteOutput(root, path string, data []byte) error {
	if relative, err := filepath.Rel(root, path); err == nil && filepath.IsLocal(relative) && filepath.Dir(root) != root {
		return WriteFile(root, filepath.ToSlash(relative), data)
	}
	var err error
	if isStream(path) {
		err = os.WriteFile(path, data, 0o600)
	} else if err = os.MkdirAll(filepath.Dir(path), 0o755); err == nil { //nolint:gosec // Reports are not private.
		return WriteFile(filepath.Dir(path), filepath.Base(path), data)
	}
	if err != nil {
		return errWrite.Wrap(Cause(err), path)
	}
	return nil
}

// isStream reports whether replacing the path would destroy a device, a pipe or a name for an open descriptor.
func isStream(path string) bool {
	info, err := os.Stat(path)
	dir := filepath.ToSlash(filepath.Dir(path))
	return err == nil && (!info.Mode().IsRegular() && !info.IsDir() || dir == "/dev" || dir == "/dev/fd")
}

func replace(root, name string, data []byte) error {
	dir, err := os.OpenRoot(root)
	if err != nil {
		return err
	}
	defer dir.Close() //nolint:errcheck // Only a handle on the folder.
	if err := dir.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	temporary := filepath.Join(filepath.Dir(name), ".triggerlint-"+rand.Text()[:10]+".tmp")
	file, err := dir.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if old, missing := dir.Lstat(name); err == nil && missing == nil && old.Mode().IsRegular() {
		err = file.Chmod(old.Mode().Perm())
	}
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = dir.Rename(temporary, name)
	}
	if err != nil {
		_ = dir.Remove(temporary) // The first error is the one to tell.
	}
	return err
}

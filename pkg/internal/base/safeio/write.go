package safeio

import (
	"cmp"
	"crypto/rand"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

var (
	errWrite       = message.New("cannot write {0}: {1}", "无法写入 {0}：{1}")
	errInterrupted = message.New("interrupted after writing {0}", "写入 {0} 后被中断")
)

// WriteFile replaces the file at name, a slash-separated path under root, in one step. It makes missing folders
// and keeps the file's mode. No symlink can lead it out of root, and a symlink at name is replaced, not followed.
func WriteFile(root, name string, data []byte) error { return streamFile(root, name, all(data)) }

// unwritten names the file in the error of a write, if there is one.
func unwritten(err error, name string) error {
	if err == nil {
		return nil
	}
	return errWrite.Wrap(Cause(err), name)
}

// Relink points the symlink at name, a slash-separated path under root, at another target, in one step.
func Relink(root, name, target string) error {
	dir, err := os.OpenRoot(root)
	if err == nil {
		defer dir.Close() //nolint:errcheck // Only a handle on the folder.
		link := filepath.FromSlash(name)
		if err = dir.Symlink(filepath.FromSlash(target), link+".tmp"); err == nil {
			err = dir.Rename(link+".tmp", link)
		}
	}
	return unwritten(err, name)
}

// content writes what a file is to hold.
type content = func(io.Writer) error

func all(data []byte) content {
	return func(to io.Writer) error {
		_, err := to.Write(data)
		return err
	}
}

func streamFile(root, name string, write content) error {
	// An interrupt waits for the write, so that it leaves no temporary file, and then ends the run as an error.
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt, syscall.SIGTERM)
	err := replace(root, filepath.FromSlash(name), write)
	signal.Stop(interrupts)
	if err == nil && len(interrupts) > 0 {
		return errInterrupted.Err(name)
	}
	return unwritten(err, name)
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
func WriteOutput(root, path string, data []byte) error { return StreamOutput(root, path, all(data)) }

// StreamOutput is WriteOutput for content that is too large to hold in memory.
func StreamOutput(root, path string, write content) error {
	if relative, inside := within(root, path); inside {
		return streamFile(root, filepath.ToSlash(relative), write)
	}
	var err error
	if isStream(path) {
		err = writeInPlace(path, write)
	} else if err = os.MkdirAll(filepath.Dir(path), 0o755); err == nil { //nolint:gosec // Reports are not private.
		return streamFile(filepath.Dir(path), filepath.Base(path), write)
	}
	return unwritten(err, path)
}

func writeInPlace(path string, write content) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0) //nolint:gosec // The user named it.
	if err != nil {
		return err
	}
	return cmp.Or(write(file), file.Close())
}

// AppendOutput adds data to the end of a file that the user named, with the guards of [WriteOutput].
// Runs may share the file, so it is not replaced; a write that fails is cut off again.
func AppendOutput(root, path string, data []byte) error {
	const flags = os.O_WRONLY | os.O_CREATE | os.O_APPEND
	var file *os.File
	var err error
	if relative, inside := within(root, path); inside {
		file, err = openIn(root, relative, flags|noBlock)
	} else {
		file, err = os.OpenFile(path, flags, 0o644) //nolint:gosec // The user named it, and it is not private.
	}
	if err != nil {
		return unwritten(err, path)
	}
	written, err := file.Write(data)
	if info, unknown := file.Stat(); err != nil && unknown == nil {
		_ = file.Truncate(info.Size() - int64(written)) // The first error is the one to tell.
	}
	return unwritten(cmp.Or(err, file.Close()), path)
}

func openIn(root, name string, flags int) (*os.File, error) {
	dir, err := os.OpenRoot(root)
	if err != nil {
		return nil, err
	}
	defer dir.Close() //nolint:errcheck // Only a handle on the folder.
	if info, err := dir.Lstat(name); err == nil && !info.Mode().IsRegular() {
		return nil, ErrNotRegular
	}
	if err := dir.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return nil, err
	}
	return dir.OpenFile(name, flags, 0o644)
}

// within returns a path as seen from root. The top of the file system holds everything, so it guards nothing.
func within(root, path string) (string, bool) {
	relative, err := filepath.Rel(root, path)
	return relative, err == nil && filepath.IsLocal(relative) && filepath.Dir(root) != root
}

// isStream reports whether replacing the path would destroy a device, a pipe or a name for an open descriptor.
func isStream(path string) bool {
	info, err := os.Stat(path)
	dir := filepath.ToSlash(filepath.Dir(path))
	return err == nil && (!info.Mode().IsRegular() && !info.IsDir() || dir == "/dev" || dir == "/dev/fd")
}

func replace(root, name string, write content) error {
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
	err = write(file)
	if old, missing := dir.Lstat(name); err == nil && missing == nil && old.Mode().IsRegular() {
		err = file.Chmod(old.Mode().Perm())
	}
	if err = cmp.Or(err, file.Sync(), file.Close()); err == nil {
		err = dir.Rename(temporary, name)
	}
	if err != nil {
		_ = dir.Remove(temporary) // The first error is the one to tell.
	}
	return err
}

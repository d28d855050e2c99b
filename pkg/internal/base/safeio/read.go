// Package safeio reads files within bounds and writes them whole or not at all.
package safeio

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// TooLargeError is input that is longer than its reader allows.
type TooLargeError struct{ Limit int64 }

var (
	msgTooLarge = message.New("the file is larger than the limit of {0}", "文件超过 {0} 的上限")
	// ErrNotRegular is a folder, pipe, socket or device where a file was expected.
	ErrNotRegular = message.Fixed("it is a folder, pipe, socket or device, not a regular file", "它是文件夹、管道、套接字或设备，而非普通文件").Err()
	// ErrNotFound is a path with nothing at it. It matches [fs.ErrNotExist].
	ErrNotFound = message.New("no such file or folder", "文件或文件夹不存在").Wrap(fs.ErrNotExist)
)

func (e *TooLargeError) Error() string { return e.Unwrap().Error() }

func (e *TooLargeError) Unwrap() error {
	if e.Limit >= 1<<20 {
		return msgTooLarge.Err(fmt.Sprint(e.Limit>>20, " MiB"))
	}
	return msgTooLarge.Err(fmt.Sprint(e.Limit>>10, " KiB"))
}

// ReadFile reads a regular file of at most limit bytes. It never waits on a pipe.
func ReadFile(path string, limit int64) ([]byte, error) { return readFile(nil, path, limit, true) }

// ReadFileNoFollow is ReadFile for a path that must not itself be a symlink.
func ReadFileNoFollow(path string, limit int64) ([]byte, error) {
	return readFile(nil, path, limit, false)
}

// ReadFileInto is ReadFileNoFollow that fills the given buffer, if the file fits.
func ReadFileInto(buffer []byte, path string, limit int64) ([]byte, error) {
	return readFile(buffer, path, limit, false)
}

func readFile(buffer []byte, path string, limit int64, follow bool) ([]byte, error) {
	file, size, err := openRegular(path, follow)
	if err != nil {
		return nil, Cause(err)
	}
	defer file.Close() //nolint:errcheck // Nothing was written.
	if size > limit {
		return nil, &TooLargeError{limit}
	}
	data := buffer[:min(size, int64(len(buffer)))]
	if buffer == nil || size > int64(len(buffer)) {
		data = make([]byte, size)
	}
	if _, err := io.ReadFull(file, data); err != nil {
		return nil, Cause(err)
	}
	return data, nil
}

// ReadAll reads a stream of at most limit bytes.
func ReadAll(r io.Reader, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err != nil {
		return nil, Cause(err)
	}
	if int64(len(data)) > limit {
		return nil, &TooLargeError{limit}
	}
	return data, nil
}

// Cause strips the operation and the absolute path from a file error, since callers name the file themselves.
func Cause(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return ErrNotFound
	}
	if wrapped, ok := errors.AsType[*fs.PathError](err); ok {
		return wrapped.Err
	}
	if wrapped, ok := errors.AsType[*os.LinkError](err); ok {
		return wrapped.Err
	}
	return err
}

// Absolute returns the path that a name stands for when it is given in a folder.
func Absolute(dir, name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(dir, name)
}

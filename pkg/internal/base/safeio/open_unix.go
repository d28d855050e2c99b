//go:build unix

package safeio

import (
	"errors"
	"io"
	"syscall"
)

const noBlock = syscall.O_NONBLOCK

// descriptor is an open file. Package os would also offer each one to the poller, which on thousands of small
// files is a good part of the time spent reading.
type descriptor int

func (d descriptor) Read(data []byte) (int, error) {
	n, err := retry(func() (int, error) { return syscall.Read(int(d), data) })
	if n == 0 && err == nil {
		return 0, io.EOF
	}
	return max(n, 0), err
}

func (d descriptor) Close() error { return syscall.Close(int(d)) }

func retry(call func() (int, error)) (int, error) {
	for {
		if n, err := call(); !errors.Is(err, syscall.EINTR) {
			return n, err
		}
	}
}

// openRegular opens a regular file for reading, and returns its size.
func openRegular(path string, follow bool) (io.ReadCloser, int64, error) {
	flags := syscall.O_RDONLY | syscall.O_CLOEXEC | noBlock
	if !follow {
		flags |= syscall.O_NOFOLLOW
	}
	fd, err := retry(func() (int, error) { return syscall.Open(path, flags, 0) })
	if err != nil {
		return nil, 0, err
	}
	var info syscall.Stat_t
	if err = syscall.Fstat(fd, &info); err == nil && info.Mode&syscall.S_IFMT != syscall.S_IFREG {
		err = ErrNotRegular
	}
	if err != nil {
		_ = syscall.Close(fd) // The first error is the one to tell.
		return nil, 0, err
	}
	return descriptor(fd), info.Size, nil
}

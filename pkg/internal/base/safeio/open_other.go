//go:build !unix

package safeio

import (
	"io"
	"os"
)

const noBlock = 0

// openRegular opens a regular file for reading, and returns its size.
func openRegular(path string, follow bool) (io.ReadCloser, int64, error) {
	stat := os.Lstat
	if follow {
		stat = os.Stat
	}
	info, err := stat(path)
	if err != nil {
		return nil, 0, err
	}
	if !info.Mode().IsRegular() {
		return nil, 0, ErrNotRegular
	}
	file, err := os.Open(path) //nolint:gosec // Reading a named file is the job.
	return file, info.Size(), err
}

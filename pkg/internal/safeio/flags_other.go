//go:build !unix

package safeio

// These systems have no such flags. Snapshots resolve symlinks themselves before they read.
const (
	noBlock  = 0
	noFollow = 0
)

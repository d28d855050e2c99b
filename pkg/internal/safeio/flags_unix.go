//go:build unix

package safeio

import "syscall"

const (
	noBlock  = syscall.O_NONBLOCK
	noFollow = syscall.O_NOFOLLOW
)

//go:build linux && cgo

package main

import (
	"math"
	"os"
	"syscall"
)

// A plain "go build" on a machine with a C compiler links glibc, through the net package. glibc then reserves
// 64 MiB of address space for each thread, which under "ulimit -v" leaves none for the heap. Only the environment
// at start can prevent that, so under such a limit the program starts itself again. Static builds are not affected.
func init() {
	const variable = "MALLOC_ARENA_MAX"
	var limit syscall.Rlimit
	if os.Getenv(variable) != "" || syscall.Getrlimit(syscall.RLIMIT_AS, &limit) != nil || limit.Cur == math.MaxUint64 {
		return
	}
	if self, err := os.Executable(); err == nil {
		_ = syscall.Exec(self, os.Args, append(os.Environ(), variable+"=1")) //nolint:gosec // Its own program. If this fails, it runs as it is.
	}
}

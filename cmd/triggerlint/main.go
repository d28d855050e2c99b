// Command triggerlint is a merge gate for repositories of AI agent skills.
package main

import (
	"os"
	"runtime/debug"

	"github.com/triggerlint/triggerlint/pkg/cli"
)

// softMemoryLimit makes the collector work harder, rather than double the heap, on the very largest registries.
const softMemoryLimit = 1650 << 20

func main() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemoryLimit)
	}
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

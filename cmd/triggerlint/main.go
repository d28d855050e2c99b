// Command triggerlint is a merge gate for repositories of AI agent skills.
package main

import (
	"os"

	"github.com/triggerlint/triggerlint/pkg/cli"
)

func main() {
	tuneMemory()
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

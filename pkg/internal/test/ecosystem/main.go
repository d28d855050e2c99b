// Command ecosystem shows how two builds of triggerlint differ on a folder of repositories.
//
//	go run ./pkg/internal/test/ecosystem [-sample N] OLD NEW FOLDER [CHECK FLAGS...]
//
// It prints how many findings each rule lost, gained or gave another severity, then every such hold, and a sample
// of the rest. Its exit status is 1 if a hold was lost, and 2 if it could not compare.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

func main() {
	sample := flag.Int("sample", 5, "how many differences to show for each rule, holds aside")
	flag.Parse()
	if flag.NArg() < 3 {
		fmt.Fprintln(os.Stderr, "usage: ecosystem [-sample N] OLD NEW FOLDER [CHECK FLAGS...]")
		os.Exit(2)
	}
	all, err := compareAll(flag.Arg(0), flag.Arg(1), flag.Arg(2), flag.Args()[3:])
	if err != nil {
		fmt.Fprintln(os.Stderr, "ecosystem:", err)
		os.Exit(2)
	}
	fmt.Print(render(all, *sample))
	if lostAHold(all) {
		os.Exit(1)
	}
}

func compareAll(oldBinary, newBinary, folder string, flags []string) (all []difference, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		repo := filepath.Join(folder, entry.Name())
		if info, err := os.Stat(repo); err != nil || !info.IsDir() {
			continue
		}
		before, oldErr := check(oldBinary, repo, flags)
		after, newErr := check(newBinary, repo, flags)
		if err := errors.Join(oldErr, newErr); err != nil {
			return nil, err
		}
		all = append(all, compare(entry.Name(), before, after)...)
	}
	return all, nil
}

func check(binary, repo string, flags []string) ([]finding, error) {
	binary, err := filepath.Abs(binary)
	if err != nil {
		return nil, err
	}
	command := exec.Command(binary, append([]string{"check", "--format", "json"}, flags...)...) //nolint:gosec // The developer names the builds to run.
	command.Dir, command.Stderr = repo, os.Stderr
	out, err := command.Output()
	if exit, failed := errors.AsType[*exec.ExitError](err); err != nil && (!failed || exit.ExitCode() != 1) {
		return nil, fmt.Errorf("%s in %s: %w", binary, repo, err)
	}
	var report struct{ Findings []finding }
	if err := json.Unmarshal(out, &report); err != nil {
		return nil, fmt.Errorf("%s in %s: %w", binary, repo, err)
	}
	return report.Findings, nil
}

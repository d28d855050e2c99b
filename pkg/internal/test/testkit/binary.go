package testkit

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/cli"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
)

// Binary is the path of a program that is triggerlint. [Main] sets it.
var Binary string

// Main is the TestMain of a package that runs the binary. The test program itself serves as triggerlint when it is
// started under that name, so the product runs with the tests' race detector and coverage, and nothing is built twice.
func Main(m *testing.M) {
	if filepath.Base(os.Args[0]) == "triggerlint" {
		os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	dir, err := os.MkdirTemp("", "triggerlint-test")
	self, selfErr := os.Executable()
	if Binary = filepath.Join(dir, "triggerlint"); err != nil || selfErr != nil || os.Symlink(self, Binary) != nil {
		fmt.Fprintln(os.Stderr, "cannot link the test program as triggerlint")
		os.Exit(1)
	}
	_ = os.Setenv("GORACE", "atexit_sleep_ms=0") // By default each run would wait a second before it ends.
	status := m.Run()
	_ = os.RemoveAll(dir)
	os.Exit(status)
}

// Run runs triggerlint in the folder.
func (r *Repo) Run(args ...string) Outcome {
	r.T.Helper()
	return r.Exec("", Binary, args...)
}

// Report is the outcome of a check, with its JSON decoded.
type Report struct {
	jsonreport.Report
	Status int
}

// Check runs the gate, which must reach a verdict.
func (r *Repo) Check(args ...string) Report {
	r.T.Helper()
	out := r.Run(append([]string{"check", "--format", "json"}, args...)...)
	return Report{Decode[jsonreport.Report](r.T, out), out.Status}
}

// Decode reads a command's JSON output.
func Decode[T any](t testing.TB, out Outcome) (document T) {
	t.Helper()
	if err := json.Unmarshal([]byte(out.Stdout), &document); err != nil {
		t.Fatalf("exit %d and no JSON (%v): %s%s", out.Status, err, out.Stdout, out.Stderr)
	}
	return document
}

// Paths lists the checked definitions.
func (r Report) Paths() []string {
	return jsonreport.Map(r.Skills, func(s finding.Skill) string { return s.Path })
}

// Of lists the findings of one rule.
func (r Report) Of(rule string) []jsonreport.Finding {
	return slices.DeleteFunc(slices.Clone(r.Findings), func(f jsonreport.Finding) bool { return f.Rule != rule })
}

// ProjectPath returns the absolute path of one of this project's files.
func ProjectPath(name string) string {
	dir, _ := os.Getwd() // Tests run in their package's folder.
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
	}
	return filepath.Join(dir, filepath.FromSlash(name))
}

// SharedPath returns a file of the optional folder of schemas and public data beside the project.
// Without it the test is skipped, and says so.
func SharedPath(t testing.TB, name string) string {
	t.Helper()
	full := ProjectPath("../shared/" + name)
	if _, err := os.Stat(full); err != nil {
		t.Skipf("../shared/%s is not here", name)
	}
	return full
}

// Skill returns the text of a SKILL.md that passes the standard profile, about a subject of one word, ending with more text.
func Skill(subject, more string) string {
	return fmt.Sprintf(`---
name: %[1]s
description: Summarises %[1]s records as a table. Use when the user asks to count %[1]s entries, sort %[1]s rows by date, or find gaps in a %[1]s log. Do not use for drawing charts, translating text, or editing source code.
---

# Summarise %[1]s records

1. Read the records that the user names.
2. Check that the totals match, then reply with the table.
%[2]s`, subject, more)
}

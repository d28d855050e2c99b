package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/git"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
)

// Hints words the commands that a report offers, so that each has the scope and settings of the run.
type Hints struct {
	// shared are the arguments that check and fix both take, and checkOnly the rest.
	shared, checkOnly []string
}

// HintsFor returns the hints for a run.
func HintsFor(req workspace.Request, options engine.Options) (h Hints) {
	add := func(to *[]string, wanted bool, words ...string) {
		if wanted {
			*to = append(*to, words...)
		}
	}
	for _, path := range req.Paths {
		add(&h.shared, strings.HasPrefix(path, "-"), "./"+path)
		add(&h.shared, !strings.HasPrefix(path, "-"), path)
	}
	add(&h.shared, req.Stdin != nil, "-")
	if git.IsID(req.Base) {
		req.Base = req.Base[:12] // Enough to name it.
	}
	add(&h.shared, req.Base != "", "--base", req.Base)
	add(&h.shared, req.Staged, "--staged")
	add(&h.shared, req.ConfigPath != "", "--config", req.ConfigPath)
	add(&h.shared, req.Flags.Profile != "", "--profile", string(req.Flags.Profile))
	for _, host := range req.Flags.Hosts {
		add(&h.shared, true, "--hosts", string(host))
	}
	for _, dir := range req.Registries {
		add(&h.shared, true, "--registry", dir)
	}
	add(&h.shared, req.Flags.Strict, "--strict")
	add(&h.shared, options.Unfiltered, "--no-ignores")
	add(&h.checkOnly, options.NewOnly, "--new-only")
	add(&h.checkOnly, options.Shard.N > 1, "--shard", fmt.Sprintf("%d/%d", options.Shard.K, options.Shard.N))
	return h
}

// Check returns the command that repeats the run with more flags.
func (h Hints) Check(flags ...string) string {
	return commandLine("check", h.shared, h.checkOnly, flags)
}

// Fix returns the fix command for the same skills, with one more flag.
func (h Hints) Fix(flag string) string {
	if flag == "--write" && slices.Contains(h.shared, "-") {
		flag = "--copy" // Standard input cannot be written to.
	}
	return commandLine("fix", h.shared, []string{flag})
}

func commandLine(name string, arguments ...[]string) string {
	line := "triggerlint " + name
	for _, word := range slices.Concat(arguments...) {
		line += " " + source.ShellWord(word)
	}
	return line
}

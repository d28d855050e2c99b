package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// finding is the part of the JSON report that is compared and shown.
type finding struct {
	Rule, Severity, Skill, Path, Message, Evidence string
	Line                                           int
}

type change string

const (
	lost     change = "lost"
	gained   change = "gained"
	regraded change = "regraded"
)

type difference struct {
	finding
	repo   string
	change change
	// was is the old severity of a finding that was regraded.
	was string
}

// compare pairs findings by rule, skill and place, so that a reworded one is no difference.
func compare(repo string, before, after []finding) (all []difference) {
	place := func(f finding) finding { return finding{Rule: f.Rule, Skill: f.Skill, Path: f.Path, Line: f.Line} }
	unpaired := map[finding][]finding{}
	for _, f := range before {
		unpaired[place(f)] = append(unpaired[place(f)], f)
	}
	for _, f := range after {
		olds := unpaired[place(f)]
		if len(olds) == 0 {
			all = append(all, difference{f, repo, gained, ""})
			continue
		}
		if unpaired[place(f)] = olds[1:]; olds[0].Severity != f.Severity {
			all = append(all, difference{f, repo, regraded, olds[0].Severity})
		}
	}
	for _, f := range slices.Concat(slices.Collect(maps.Values(unpaired))...) {
		all = append(all, difference{f, repo, lost, ""})
	}
	slices.SortFunc(all, func(a, b difference) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), a.Line-b.Line, cmp.Compare(a.Skill, b.Skill), cmp.Compare(a.Message, b.Message))
	})
	return all
}

func (d difference) isHold() bool { return d.Severity == "hold" || d.was == "hold" }

func lostAHold(all []difference) bool {
	return slices.ContainsFunc(all, func(d difference) bool { return d.change == lost && d.isHold() || d.was == "hold" })
}

// render returns a Markdown table of counts, then the differences of each kind: all holds, and others at even intervals.
func render(all []difference, sample int) string {
	byRule := map[string]map[change][]difference{}
	for _, d := range all {
		if byRule[d.Rule] == nil {
			byRule[d.Rule] = map[change][]difference{}
		}
		byRule[d.Rule][d.change] = append(byRule[d.Rule][d.change], d)
	}
	table, details := "| Rule | Lost | Gained | Regraded |\n|---|---|---|---|\n", &strings.Builder{}
	for _, rule := range slices.Sorted(maps.Keys(byRule)) {
		kinds := byRule[rule]
		table += fmt.Sprintf("| %s | %d | %d | %d |\n", rule, len(kinds[lost]), len(kinds[gained]), len(kinds[regraded]))
		for _, kind := range []change{lost, gained, regraded} {
			if len(kinds[kind]) > 0 {
				fmt.Fprintf(details, "\n## %s: %s\n\n", rule, kind)
			}
			for i, d := range kinds[kind] {
				if d.isHold() || i*sample%len(kinds[kind]) < sample {
					fmt.Fprintf(details, "- %s/%s:%d %s %q %q\n", d.repo, d.Path, d.Line, strings.TrimPrefix(d.was+" → "+d.Severity, " → "), d.Message, d.Evidence)
				}
			}
		}
	}
	return table + details.String()
}

package engine_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

// generator draws small repositories whose skills have every sort of fault, and get in each other's way.
type generator struct{ *rand.Rand }

func (g generator) one(choices ...string) string { return choices[g.IntN(len(choices))] }

var subjects = []string{"invoice", "recipe", "subtitle", "ledger", "harvest", "status"}

func (g generator) skill(name string) string {
	topic := g.one(subjects...)
	description := g.one("Sorts %[1]s files.", "Helps with %[1]s files: fast.", "Posts to #%[1]s daily.", "整理 %[1]s 文件。") +
		g.one("", ` Use when the user says "tidy my %[1]s folder" or "sort the %[1]s pile".`, " Use when asked to count, sort or merge %[1]s rows.") +
		g.one("", " Do not use for charts, tax advice or translation.", " For totals, use %[1]s instead.")
	text := g.one("", "", "", "\uFEFF", "\n") + "---\n" + g.one("name: "+name+"\n", "name: "+name+"\n", "name: "+topic+"\n", "") +
		"description: " + fmt.Sprintf(description, topic) + "\n" + g.one("", "", "# A comment.\n", "user_invocable: true\n", "argument-hint: [a] [b]\n") + "---\n\n# Title\n"
	for range g.IntN(4) {
		text += "\n" + g.one(
			"Read [the notes](references/notes.md).", "Read [the notes](references/Notes.md).", "See [the policy](../../docs/policy.md).",
			"Run `bash tools/clean.sh`.", "```sh\nrm -rf /var/lib/"+topic+"\n```", "It costs $0.02 a row.", "1. Count.\n2. Sort.\n4. Check.",
			"## When to use\n\nUse this when rows are missing, when totals differ, or when a file is late.",
			"<!-- triggerlint-ignore link-broken: generated -->",
		) + "\n"
	}
	return strings.ReplaceAll(text, "\n", g.one("\n", "\n", "\r\n"))
}

// mutate adds, edits or deletes one file.
func (g generator) mutate(files map[string]string) {
	name := g.one(subjects...)
	dir := g.one("skills/", ".claude/skills/", ".agents/skills/") + name
	switch g.IntN(8) {
	case 0:
		files[dir+"/references/notes.md"] = g.one("Notes.\n", "See [more](more.md).\n")
	case 1:
		files[g.one("docs/policy.md", "tools/clean.sh")] = g.one("echo done\n", "rm -rf /srv/data\n")
	case 2:
		files[".claude/commands/"+name+".md"] = g.skill(name)
	case 3:
		if names := slices.Sorted(maps.Keys(files)); len(names) > 1 {
			delete(files, g.one(names...))
		}
	default:
		files[dir+"/SKILL.md"] = g.skill(name)
	}
}

func forSeeds(t *testing.T, count uint64, test func(t *testing.T, g generator, files map[string]string)) {
	t.Helper()
	t.Parallel()
	for seed := range count {
		g, files := generator{rand.New(rand.NewPCG(seed, 7))}, map[string]string{}
		for range 14 {
			g.mutate(files)
		}
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { test(t, g, files) })
	}
}

// brief lists the findings that involve some skills. A pair is named by its two sides in order, wherever it is placed.
func brief(result *finding.Result, involved func(path string) bool) []string {
	home := map[string]string{}
	for _, s := range result.Skills {
		for _, path := range append([]string{s.Path}, s.Copies...) {
			home[path] = slices.Min(append([]string{s.Path}, s.Copies...))
		}
	}
	var lines []string
	for _, f := range result.Findings {
		r := rule.NewRun(nil, rules.All).Lookup(f.Rule)
		switch symmetric := r.Family == rule.Registry && len(f.Related) > 0; {
		case r.Is(rule.Compares) || f.Skill == "":
		case symmetric && (involved(f.Skill) || involved(f.Related[0].Path)):
			lines = append(lines, fmt.Sprint(f.Rule, f.Severity, min(f.Path, f.Related[0].Path), max(f.Path, f.Related[0].Path)))
		case !symmetric && involved(f.Skill):
			lines = append(lines, fmt.Sprint(home[f.Skill], f.Rule, f.Severity, f.Start, f.Message))
		}
	}
	slices.Sort(lines)
	return lines
}

func TestADiffRunReportsTheFullRunsFindingsForTheChangedSkills(t *testing.T) {
	forSeeds(t, 150, func(t *testing.T, g generator, before map[string]string) {
		after := maps.Clone(before)
		for range 1 + g.IntN(3) {
			g.mutate(after)
		}
		compared := ruletest.Case{Files: after, Before: before}
		changed := map[string]bool{}
		for _, c := range compared.Open(t, rules.All...).Scope.Checked {
			for _, loc := range c.Locations {
				changed[loc.Path] = true
			}
		}
		inScope := func(path string) bool { return changed[path] }
		full := ruletest.Case{Files: after}.Check(t, rules.All...)
		if got, want := brief(compared.Check(t, rules.All...), inScope), brief(full, inScope); !slices.Equal(got, want) {
			t.Errorf("the diff run:\n%s\nthe full run:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
		}
		// The other half of the promise: no skill outside the scope has gained a failing finding of its own.
		old := ruletest.Case{Files: before}.Check(t, rules.All...)
		for _, f := range full.Findings {
			known := slices.ContainsFunc(old.Findings, func(o *finding.Finding) bool { return o.Identity == f.Identity })
			if f.Severity >= finding.Blocker && f.Skill != "" && len(f.Related) == 0 && !changed[f.Skill] && !known {
				t.Errorf("%s is out of scope and has a new %s", f.Skill, f.Rule)
			}
		}
	})
}

func TestShardsTogetherGiveTheWholeCheck(t *testing.T) {
	forSeeds(t, 30, func(t *testing.T, g generator, files map[string]string) {
		w, count := ruletest.Case{Files: files}.Open(t, rules.All...), 2+g.IntN(3)
		prints := func(shard engine.Shard) []string {
			result, err := engine.Check(w, rules.All, engine.Options{Shard: shard})
			if err != nil {
				t.Fatal(err)
			}
			return jsonreport.Map(result.Findings, func(f *finding.Finding) string { return f.Fingerprint + f.Message.String() })
		}
		var together []string
		for k := range count {
			together = append(together, prints(engine.Shard{K: k + 1, N: count})...)
		}
		if whole := prints(engine.Shard{}); !slices.Equal(slices.Sorted(slices.Values(together)), slices.Sorted(slices.Values(whole))) {
			t.Errorf("%d findings in %d shards, %d in the whole", len(together), count, len(whole))
		}
	})
}

func TestFixesSettleAndDoNoHarm(t *testing.T) {
	forSeeds(t, 60, func(t *testing.T, g generator, files map[string]string) {
		options := engine.FixOptions{Unsafe: g.IntN(3) == 0}
		first, err := engine.Fix(ruletest.Case{Files: files}.Open(t, rules.All...), rules.All, options)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range first.Files {
			files[file.Path] = file.After
			was, now := skill.Parse(source.New("", file.Before)), skill.Parse(source.New("", file.After))
			if was.Front.Present() && (!now.Front.Present() || was.Front.Err == nil && now.Front.Err != nil) {
				t.Errorf("the front matter broke:\n%s", file.Diff())
			}
			if !file.Created && was.File.Newline != now.File.Newline || strings.Count(file.Before, "# A comment.") != strings.Count(file.After, "# A comment.") {
				t.Errorf("line endings or a comment were lost:\n%s", file.Diff())
			}
		}
		second, err := engine.Fix(ruletest.Case{Files: files}.Open(t, rules.All...), rules.All, options)
		if err != nil || len(second.Files) > 0 {
			t.Errorf("a second run changes more: %v %+v", err, second.Files)
		}
		count := func(result *finding.Result, f *finding.Finding) int {
			return len(slices.DeleteFunc(slices.Clone(result.Findings), func(o *finding.Finding) bool { return o.Skill != f.Skill || o.Rule != f.Rule }))
		}
		for _, f := range second.Before.Findings {
			blind := slices.ContainsFunc(first.Before.Unknowns, func(u finding.Unknown) bool { return u.Rule == f.Rule })
			if count(second.Before, f) > count(first.Before, f) && !blind {
				t.Errorf("%s gained a %s finding", cmp.Or(f.Skill, f.Path), f.Rule)
			}
		}
		if first.Before.Count(finding.Hold) != second.Before.Count(finding.Hold) {
			t.Error("a fix changed a hold")
		}
	})
}

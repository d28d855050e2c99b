package registry

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

type files = map[string]string

const manifestPath = ".claude-plugin/plugin.json"

func unrelated(name string) string {
	return "---\r\nname: " + name + "\r\ndescription: 换算菜谱的份量，适用于人数变化时。\r\n---\r\n"
}

func run(t *testing.T, c ruletest.Case, ids string) []*finding.Finding {
	t.Helper()
	for id := range strings.FieldsSeq(ids) {
		c.Flags.Hosts = append(c.Flags.Hosts, hosts.ID(id))
	}
	all := c.Check(t, namingRules...).Findings
	slices.SortFunc(all, finding.ByPlace)
	return all
}

func summary(all []*finding.Finding) string {
	parts := make([]string, len(all))
	for i, f := range all {
		parts[i] = f.Rule + " " + f.Severity.String()
	}
	return strings.Join(parts, "; ")
}

func TestNames(t *testing.T) {
	one, two := sample("a", "One."), sample("a", "Two.")
	const blocker, major, drift = "name-duplicate blocker", "name-duplicate major", "mirror-drift minor"
	for _, c := range []struct {
		name, hosts string
		files       files
		want, says  string
	}{
		{"command", "", files{".claude/skills/a/SKILL.md": one, ".claude/commands/a.md": "Go."}, blocker, "loads .claude/skills/a/SKILL.md"},
		{"command in a subfolder", "", files{".claude/skills/a/SKILL.md": one, ".claude/commands/x/a.md": "Go."}, "", ""},
		{"labels", "", files{".claude/skills/a/SKILL.md": one, ".claude/skills/b/SKILL.md": two}, "", ""},
		{"folders", "vscode", files{".claude/skills/b/SKILL.md": unrelated("c"), ".github/skills/b/SKILL.md": one}, blocker, "loads .github/"},
		{"subproject", "", files{".claude/skills/a/SKILL.md": one, "web/.claude/skills/a/SKILL.md": unrelated("a")}, "", ""},
		{"collection", "", files{"skills/x/a/SKILL.md": one, "skills/y/a/SKILL.md": two}, blocker, "only one"},
		{"Codex", "", files{".codex/skills/a/SKILL.md": one, ".codex/skills/b/SKILL.md": two}, major, "neither"},
		{"any case", "", files{".gemini/skills/a/SKILL.md": one, ".gemini/skills/b/SKILL.md": sample("A", "")}, "name-duplicate major", "any case"},
		{"unverified", "cursor", files{".cursor/skills/a/SKILL.md": one, ".cursor/skills/x/a/SKILL.md": two}, major, ""},
		{"one plugin", "", files{manifestPath: `{"name": "p"}`, "skills/a/SKILL.md": one, "commands/a.md": "Go."}, major, "plugin p"},
		{"two plugins", "", files{"p/" + manifestPath: "{}", "q/" + manifestPath: "{}", "p/skills/a/SKILL.md": one, "q/skills/a/SKILL.md": two}, "", ""},
		{"translation", "", files{"skills/a/SKILL.md": one, "skills/zh-CN/a/SKILL.md": unrelated("a")}, "", ""},
		{"copies", "copilot-cli", files{".claude/skills/a/SKILL.md": one, ".github/skills/a/SKILL.md": one}, "", ""},
		{"one host, two roots", "gemini-cli", files{".agents/skills/a/SKILL.md": one, ".gemini/skills/a/SKILL.md": two}, blocker, "loads .agents/"},
		{"mirrors", "claude-code copilot-cli", files{".claude/skills/a/SKILL.md": one, ".github/skills/a/SKILL.md": two}, drift, "lacks this text"},
		{"rewrapped mirror", "", files{".claude/skills/a/SKILL.md": sample("a", "One\n\\$2."), ".codex/skills/a/SKILL.md": sample("a\nlicense: MIT", "One $2.")}, "", ""},
		{"mirrored script", "", files{".claude/skills/a/SKILL.md": one, ".codex/skills/a/SKILL.md": one, ".claude/skills/a/x.py": "a\n", ".codex/skills/a/x.py": "b\n"}, drift, ""},
		{"namesakes", "", files{".claude/skills/a/SKILL.md": one, ".codex/skills/a/SKILL.md": unrelated("a")}, "", ""},
		{"built-in", "", files{".claude/skills/init/SKILL.md": one}, "name-builtin major", "/init"},
		{"alias", "", files{".claude/skills/review/SKILL.md": one}, "name-builtin major", ""},
		{"label only", "", files{".claude/skills/a/SKILL.md": sample("init", "")}, "", ""},
		{"verify", "", files{".claude/skills/verify/SKILL.md": one}, "", ""},
		{"project command", "", files{".claude/commands/init.md": "Go."}, "name-builtin minor", ""},
		{"plugin", "", files{manifestPath: `{"name": "p"}`, "skills/debug/SKILL.md": sample("debug", ""), "commands/help.md": "Go."}, "name-builtin advisory", "/p:debug"},
		{"Gemini", "", files{".gemini/skills/a/SKILL.md": sample("skill-creator", "")}, "name-builtin major", "loses that name"},
		{"Codex", "", files{".codex/skills/imagegen/SKILL.md": sample("imagegen", "")}, "name-builtin major", "comes with"},
		{"no such host", "", files{"skills/init/SKILL.md": sample("init", "")}, "", ""},
	} {
		all := run(t, ruletest.Case{Files: c.files}, c.hosts)
		if got := summary(all); got != c.want || c.says != "" && !strings.Contains(all[0].Message.String(), c.says) {
			t.Errorf("%s: got %q, want %q with %q", c.name, got, c.want, c.says)
		}
	}
}

// pairs names each finding by its rule and its two files, in either order, if one of them is the given file.
func pairs(all []*finding.Finding, file string) []string {
	var named []string
	for _, f := range all {
		if ends := []string{f.Path, f.Related[0].Path}; slices.Contains(ends, file) {
			slices.Sort(ends)
			named = append(named, fmt.Sprint(f.Rule, f.Severity, ends))
		}
	}
	slices.Sort(named)
	return named
}

func TestADiffReportsTheSamePairs(t *testing.T) {
	after := files{".claude/commands/a.md": "Go."}
	for _, dir := range []string{"skills/x/a", "skills/y/a", "skills/z/a", ".claude/skills/a", ".codex/skills/a", ".agents/skills/a", ".cursor/skills/a"} {
		after[dir+"/SKILL.md"] = sample("a", fmt.Sprintf("Step %d.", len(after)))
	}
	full := run(t, ruletest.Case{Files: after}, "")
	for file := range after {
		before := maps.Clone(after)
		before[file] += "Old.\n"
		diff := run(t, ruletest.Case{Files: after, Before: before}, "")
		if got, want := pairs(diff, file), pairs(full, file); !slices.Equal(got, want) || len(got) != len(diff) || len(got) == 0 {
			t.Errorf("%s:\n got %v\nwant %v", file, got, want)
		}
	}
}

func TestBudget(t *testing.T) {
	many := func(dir, more string) files {
		all := files{}
		for i := range 10 {
			all[fmt.Sprintf("%s/s%d/SKILL.md", dir, i)] = fmt.Sprintf("---\nname: s%d\ndescription: %s\n%s---\n", i, strings.Repeat("字", 900), more)
		}
		return all
	}
	for name, c := range map[string]struct {
		files files
		want  string
	}{
		"project":             {many(".claude/skills", ""), "listing-budget minor"},
		"manual only":         {many(".claude/skills", "disable-model-invocation: true\n"), ""},
		"Codex lists them":    {many(".codex/skills", "disable-model-invocation: true\n"), "listing-budget minor"},
		"a larger budget":     {many(".github/skills", ""), ""},
		"a catalogue of them": {many("skills", ""), ""},
	} {
		if all := run(t, ruletest.Case{Files: c.files}, ""); summary(all) != c.want || len(all) > 0 && (all[0].Skill != "" || c.files[all[0].Path] == "") {
			t.Errorf("%s: got %q, want %q", name, summary(all), c.want)
		}
	}
	before := many(".claude/skills", "")
	for added, want := range map[string]string{"skills/a/SKILL.md": "", ".claude/skills/a/SKILL.md": "listing-budget minor"} {
		after := maps.Clone(before)
		after[added] = sample("a", "")
		if got := summary(run(t, ruletest.Case{Files: after, Before: before}, "")); got != want {
			t.Errorf("adding %s: got %q, want %q", added, got, want)
		}
	}
}

func BenchmarkOneNameShared(b *testing.B) {
	all := files{}
	for i := range 5000 {
		all[fmt.Sprintf("skills/s%d/SKILL.md", i)] = sample("a", fmt.Sprint(i))
	}
	for b.Loop() {
		ruletest.Case{Files: all}.Check(b, namingRules...)
	}
}

func TestALinkedCommandIsNoMirror(t *testing.T) {
	c := ruletest.Case{
		Files: files{"skills/a/SKILL.md": sample("a", "One."), "notes/a.md": sample("a", "Two.")},
		Links: files{".gemini/skills/cmd-a/SKILL.md": "../../../notes/a.md"},
	}
	if found := c.Findings(t, mirrorDrift); len(found) > 0 {
		t.Errorf("got %s", found[0].Message)
	}
}

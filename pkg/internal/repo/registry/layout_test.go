package registry

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

func entryNamed(name, body string) string {
	return "---\nname: " + name + "\ndescription: Does it.\n---\n" + body
}

func TestDiscover(t *testing.T) {
	text := entryNamed("a", "")
	layout := Discover(snapshot.Memory(map[string]string{
		".claude/commands/x/go.md": "Go.", ".claude/skills/flat.md": text, ".github/skills/a/SKILL.md": text,
		"docs/skill.md": "# A page\n", "docs/skills/page.md": text, "node_modules/m/SKILL.md": text, "skills/a/SKILL.md": text,
		"p/.claude-plugin/plugin.json": `{"name": "p"}`, "p/commands/run.md": "Run.", "p/skills/a/SKILL.md": text, "p/skills/c/b/SKILL.md": text,
		"p/commands/s/SKILL.md": text, "p/commands/s/notes.md": "Notes.",
	}).WithLinks(map[string]string{".agents/skills/a": "../../skills/a", "skills/gone": "../nowhere", "skills/up": ".."}), Options{})
	var got []string
	for _, loc := range layout.Locations {
		got = append(got, fmt.Sprint(loc.Path, " ", loc.Kind, " ", loc.Hosts, " ", loc.Plugin != nil))
	}
	for _, stray := range layout.Strays {
		got = append(got, fmt.Sprint(stray.Path, " stray ", stray.Stray))
	}
	want := []string{
		".agents/skills/a/SKILL.md skill [spec codex] false", ".claude/commands/x/go.md command [claude-code] false",
		".github/skills/a/SKILL.md skill [copilot-cli vscode] false", "p/commands/run.md command [claude-code] true",
		"p/commands/s/SKILL.md skill [spec] false", "p/skills/a/SKILL.md skill [claude-code] true", "p/skills/c/b/SKILL.md skill [spec] false",
		"skills/a/SKILL.md skill [spec] false", ".claude/skills/flat.md stray 0", "skills/gone stray 1",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestVariants(t *testing.T) {
	for _, c := range []struct {
		a, b, nameB string
		want        bool
	}{
		{"skills/a", "docs/zh-CN/skills/a", "a", true},
		{"docs/ja-JP/skills/a", "docs/tr/skills/a", "a", true},
		{"skills/a", "skills/a-zh", "a-zh", true},
		{"skills/a", "skills-ja/a", "別名", true},
		{".claude/skills/a", ".agents/skills/a", "a", true},
		{"skills/a", ".kiro/skills/a", "a", true},
		{"claude/a", "codex-skills/a", "a", true},
		{"skills/a", "p/skills/a", "a", true},
		{".agents/skills/a", "dist/project/.agents/skills/a", "a", true},
		{"dist/one/a", "dist/two/a", "a", true},
		{"a/codex", "a/skills/a", "a", true},
		{"p", "p/skills/a", "a", true},
		{".agents/skills/a", "apps/web/.agents/skills/a", "a", false},
		{"skills/output/a", "skills/input/a", "a", false},
		{"p/skills/a", "q/skills/a", "a", false},
		{"skills/x/a", "skills/y/a", "a", false},
		{"skills/it/a", "skills/hr/a", "a", false},
		{"skills/a", "skills/a-ml", "a-ml", false},
		{".claude/skills/a", ".agents/skills/b", "b", false},
	} {
		r := Read(Discover(snapshot.Memory(map[string]string{
			c.a + "/SKILL.md": entryNamed("a", "One."), c.b + "/SKILL.md": entryNamed(c.nameB, "Two."),
			"p/.claude-plugin/plugin.json": "{}", "q/.claude-plugin/plugin.json": "{}",
		}), Options{}), nil)
		if a, b := r.Definitions[0], r.Definitions[1]; Variants(a, b) != c.want || Variants(b, a) != c.want || Variants(a, a) {
			t.Errorf("%s and %s: want %v", c.a, c.b, c.want)
		}
	}
}

func TestADeletedTargetTouchesItsLink(t *testing.T) {
	links := map[string]string{"skills/a": "../lib/a"}
	kept := map[string]string{"skills/b/SKILL.md": entryNamed("b", "")}
	head := snapshot.Memory(kept).WithLinks(links)
	for added, want := range map[string]bool{"lib/a/SKILL.md": true, "lib/c/SKILL.md": false} {
		base := head.With(map[string]string{added: entryNamed("a", "")})
		scope, err := Read(Discover(head, Options{}), nil).Select(nil, Compare(base, head, Options{}))
		if err != nil || scope.TouchesThrough("skills/a", "skills/a") != want {
			t.Errorf("deleting %s: want %v, error %v", added, want, err)
		}
	}
}

func FuzzDiscover(f *testing.F) {
	f.Add(".claude/skills/a/SKILL.md", ".agents/skills", "../.claude/skills")
	f.Add("skills/.md", "skills/b", "b")
	f.Fuzz(func(t *testing.T, file, link, target string) {
		if !fs.ValidPath(file) || !fs.ValidPath(link) || file == "." || link == "." {
			return
		}
		snap := snapshot.Memory(map[string]string{file: entryNamed("a", "")}).WithLinks(map[string]string{link: target})
		for _, loc := range Discover(snap, Options{}).Locations {
			if len(loc.Hosts) == 0 || !fs.ValidPath(loc.Real) {
				t.Errorf("got %+v", loc)
			}
		}
	})
}

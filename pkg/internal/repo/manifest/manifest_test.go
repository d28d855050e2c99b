package manifest

import (
	"slices"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

const (
	own    = "p/.claude-plugin/plugin.json"
	market = ".claude-plugin/marketplace.json"
)

func load(manifests map[string]string) *Set {
	skills := map[string]string{"p/SKILL.md": "", "p/skills/a/SKILL.md": "", "p/extras/b/SKILL.md": "", "skills/c/SKILL.md": "", "skills/d/SKILL.md": "", "solo/SKILL.md": ""}
	return Load(snapshot.Memory(skills).With(manifests), func(string) bool { return false })
}

func TestLoading(t *testing.T) {
	for name, c := range map[string]struct {
		manifests map[string]string
		loads     []string
	}{
		"default folder":         {map[string]string{own: `{"name": "n"}`}, []string{"p/skills/a n"}},
		"skills add to it":       {map[string]string{own: `{"skills": "./extras"}`}, []string{"p/skills/a p", "p/extras/b p"}},
		"byte order mark":        {map[string]string{own: "\uFEFF{\r\n\"name\": \"n\"}"}, []string{"p/skills/a n"}},
		"no manifest of its own": {map[string]string{market: `{"plugins": [{"name": "s", "source": "./solo"}]}`}, []string{"solo s"}},
		"picked from the root": {
			map[string]string{market: `{"plugins": [{"name": "x", "source": "./", "skills": ["./skills/c"]}, {"name": "y", "source": "./", "skills": ["./solo"]}]}`},
			[]string{"skills/c x", "solo y"},
		},
		"no pick exists": {map[string]string{market: `{"plugins": [{"name": "x", "source": "./", "skills": ["./gone"]}]}`}, []string{"skills/c x", "skills/d x"}},
		"another tool's": {map[string]string{"solo/plugin.json": `{"id": "panel"}`}, nil},
	} {
		set := load(c.manifests)
		var got []string
		for _, dir := range []string{"p", "p/skills/a", "p/extras/b", "skills/c", "skills/d", "solo"} {
			if plugin := set.Loading(dir); plugin != nil {
				got = append(got, dir+" "+plugin.Name)
			}
		}
		if !slices.Equal(got, c.loads) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestCommandsReplaceTheDefault(t *testing.T) {
	if got := load(map[string]string{own: `{"commands": ["./x.md"]}`}).Plugins[0].Files(skill.KindCommand); !slices.Equal(got, []string{"p/x.md"}) {
		t.Errorf("got %q", got)
	}
}

func TestRemoteAndBroken(t *testing.T) {
	set := load(map[string]string{market: `{"plugins": [{"name": "r", "source": "https://example.com/r.git"}]}`, own: `{"name": }`})
	if len(set.Remote) != 1 || set.Remote[0].Name != "r" || len(set.Broken) != 1 || set.Broken[0].Path != own || len(set.Listed) != 0 {
		t.Errorf("got %+v", set)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(`{"plugins": [{"name": "x", "source": "./p", "strict": false, "skills": ["../..", 1]}, 2]}`, `{"skills": "/", "commands": {}}`)
	f.Add(`{"plugins": [{"source": {"source": "local", "path": "."}}], "metadata": []}`, `[]`)
	f.Fuzz(func(t *testing.T, marketText, ownText string) {
		set := load(map[string]string{market: marketText, own: ownText})
		for _, listed := range set.Listed {
			if written := listed.File.Slice(listed.Node.Span); written[0] != '"' {
				t.Errorf("a listed path stands at %q", written)
			}
		}
		set.Loading("p/skills/a")
	})
}

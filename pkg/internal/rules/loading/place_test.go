package loading

import (
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

// at returns valid skills in the given folders, among other files.
func at(others files, dirs ...string) files {
	all := files{}
	for name, text := range others {
		all[name] = text
	}
	for _, dir := range dirs {
		all[dir+"/SKILL.md"] = named(dir[strings.LastIndexAny(dir, "/")+1:])
	}
	return all
}

const (
	pluginJSON = ".claude-plugin/plugin.json"
	marketJSON = ".claude-plugin/marketplace.json"
	hidden     = "skill-undiscoverable 1 blocker"
)

type placeRow struct {
	name, hosts  string
	files, links files
	want         string
}

func checkPlaces(t *testing.T, rows []placeRow) {
	t.Helper()
	for _, r := range rows {
		for host := range strings.SplitSeq(r.hosts, ",") {
			if got := summary(found(t, onHosts(ruletest.Case{Files: r.files, Links: r.links}, host))); got != r.want {
				t.Errorf("%s, on %q: got %q, want %q", r.name, host, got, r.want)
			}
		}
	}
}

func TestDiscovery(t *testing.T) {
	checkPlaces(t, []placeRow{
		{"category", "gemini-cli,vscode", at(nil, ".agents/skills/c/a"), nil, hidden},
		{"category, recursive hosts", "codex,copilot-cli,cursor,opencode,openclaw,spec", at(nil, ".agents/skills/c/a"), nil, ""},
		{"seven deep", "codex,openclaw", at(nil, ".agents/skills/1/2/3/4/5/6/a"), nil, hidden},
		{"category with a link beside it", "", at(nil, ".claude/skills/c/a"), files{".claude/skills/a": "c/a"}, ""},
		{"archive", "", at(nil, ".claude/skills/archive/a"), nil, ""},
		{"inside a skill", "openclaw", at(nil, "skills/a", "skills/a/more/b2"), nil, hidden},
		{"part of a skill", "", at(files{".claude/skills/a/SKILL.md": named("a") + "See parts/b2.\n"}, ".claude/skills/a/parts/b2"), nil, "skill-undiscoverable 1 advisory"},
		{"no folder", "", files{".claude/skills/SKILL.md": named("a")}, nil, hidden},
		{"no folder, Gemini", "", files{".gemini/skills/SKILL.md": named("a")}, nil, ""},
		{"hidden", "codex", at(nil, ".agents/skills/.mine/a"), nil, hidden},
		{"reserved", "", at(nil, ".claude/skills/synced"), nil, hidden},
		{"another host's root", "claude-code", at(nil, ".agents/skills/a"), nil, hidden},
		{"one host's root", "claude-code codex", at(nil, ".agents/skills/a"), nil, "skill-undiscoverable 1 minor"},
		{"both roots", "claude-code codex", at(nil, ".agents/skills/a"), files{".claude/skills": "../.agents/skills"}, ""},
		{"case", ",codex", files{"skills/a/Skill.md": named("a")}, nil, hidden},
		{"a page named skill.md", "", at(files{"docs/skill.md": "# On skills\n"}, "skills/a"), nil, ""},
		{"flat", "", at(files{"skills/b.md": named("b")}, "skills/a"), nil, hidden},
		{"flat and alone", "", files{".claude/skills/b.md": "# B\n"}, nil, hidden},
		{"flat notes", "", at(files{".claude/skills/notes.md": "# B\n"}, ".claude/skills/a"), nil, "skill-undiscoverable 1 minor"},
		{"pages about skills", "", at(files{"docs/skills/b.md": named("b"), ".claude/skills/Readme.md": "# All\n"}, ".claude/skills/a"), nil, ""},
		{"entry to nothing", "", nil, files{"skills/b/SKILL.md": "../../gone.md"}, hidden},
		{"loop", "", at(nil, "skills/a"), files{"skills/b": "b"}, hidden},
		{"out of the repository", "", at(nil, "skills/a"), files{"skills/b": "../../b"}, hidden},
		{"linked file inside", "codex", files{".agents/skills/a/main.md": named("a")}, files{".agents/skills/a/SKILL.md": "main.md"}, hidden},
		{"linked file inside, OpenClaw", "openclaw", files{".agents/skills/a/main.md": named("a")}, files{".agents/skills/a/SKILL.md": "main.md"}, ""},
		{"linked folder", "codex,opencode", at(nil, "lib/a"), files{".agents/skills/a": "../../lib/a"}, ""},
		{"linked folder, OpenClaw", "openclaw", at(nil, "lib/a"), files{"skills/a": "../lib/a"}, hidden},
	})
}

func TestPlugins(t *testing.T) {
	market := func(entries string) string {
		return `{"name": "m", "owner": {"name": "o"}, "plugins": [` + entries + `]}`
	}
	const broken = "manifest-path-broken 1 blocker"
	checkPlaces(t, []placeRow{
		{"only categories", "", at(files{pluginJSON: `{"name": "p"}`}, "skills/c/a"), nil, hidden},
		{"one category", "", at(files{pluginJSON: `{"name": "p"}`}, "skills/b", "skills/c/a"), nil, "skill-undiscoverable 1 major"},
		{"listed category", "", at(files{pluginJSON: `{"name": "p", "skills": ["./skills/c"]}`}, "skills/c/a", "skills/d/b"), nil, ""},
		{"forgotten", "", at(files{marketJSON: market(`{"name": "p", "source": "./", "skills": ["./skills/a"]}`)}, "skills/a", "skills/b"), nil, "skill-undiscoverable 1 minor"},
		{"beside the manifest", "", at(files{pluginJSON: `{"name": "p"}`}, ".claude-plugin/skills/a"), nil, hidden},
		{"command beside the manifest", "", at(files{pluginJSON: `{"name": "p"}`, ".claude-plugin/commands/x.md": "Do it.\n"}, "skills/a"), nil, hidden},
		{"link out of the marketplace", "", at(files{"m/" + marketJSON: market(`{"name": "p", "source": "./p"}`)}, "lib/a"), files{"m/p/skills/a": "../../../lib/a"}, hidden},
		{"missing source", "", at(files{marketJSON: market(`{"name": "p", "source": "./gone"}`)}, "skills/a"), nil, broken},
		{"pluginRoot", "", at(files{marketJSON: `{"name": "m", "owner": {"name": "o"}, "metadata": {"pluginRoot": "./plugins"}, "plugins": [{"name": "p", "source": "p"}]}`}, "plugins/p/skills/a"), nil, ""},
		{"remote", "", at(files{marketJSON: market(`{"name": "p", "source": {"source": "github", "repo": "o/r"}}`)}, "skills/a"), nil, ""},
		{"no leading dot", "", at(files{pluginJSON: `{"name": "p", "skills": "extras"}`}, "extras/a"), nil, broken},
		{"leaves the plugin", "", at(files{"p/" + pluginJSON: `{"name": "p", "skills": "../extras"}`}, "extras/a"), nil, broken},
		{"command file", "", files{pluginJSON: `{"name": "p", "commands": ["./x.md"]}`, "x.md": "Do it.\n"}, nil, ""},
		{"not JSON", "", at(files{pluginJSON: "{\n\"name\": \"p\",\n}"}, "skills/a"), nil, "manifest-path-broken 3 blocker"},
		{"empty", "", at(files{pluginJSON: ""}, "skills/a"), nil, broken},
		{"one name twice", "", at(files{marketJSON: market(`{"name": "p", "source": "./a"}, {"name": "p", "source": "./b"}`)}, "a", "b"), nil, broken},
		{"strict", "", at(files{marketJSON: market(`{"name": "p", "source": "./p", "strict": false, "skills": "./skills"}`), "p/" + pluginJSON: `{"name": "p", "skills": "./skills"}`}, "p/skills/a"), nil, broken},
		{"idle default", "", at(files{"p/.codex-plugin/plugin.json": `{"skills": "./skills/"}`}, "skills/a"), nil, "manifest-path-broken 1 minor"},
	})
}

func TestADiffReachesWhatItBroke(t *testing.T) {
	listing := files{pluginJSON: `{"name": "p", "skills": ["./extras/a", "./extras/gone"]}`}
	for name, c := range map[string]struct {
		before, after files
		want          string
	}{
		"listed path deleted": {at(listing, "extras/a", "extras/gone"), at(listing, "extras/a"), "manifest-path-broken 1 blocker"},
		"manifest edited":     {at(files{pluginJSON: `{"name": "p", "skills": ["./extras/a"]}`}, "extras/a"), at(listing, "extras/a"), "manifest-path-broken 1 blocker"},
		"neither":             {at(listing, "extras/a"), at(listing, "extras/a", "skills/b"), ""},
	} {
		if got := summary(found(t, ruletest.Case{Files: c.after, Before: c.before})); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestUnreadable(t *testing.T) {
	const blocked = "file-unreadable 1 blocker"
	beside := func(name, text string) files { return at(files{"skills/a/" + name: text}, "skills/a") }
	used := func(name, text string) files {
		return files{samplePath: with("") + "Run `" + name + "`.\n", "skills/csv-columns/" + name: text}
	}
	tasked := func(command, name, text string) files {
		return files{samplePath: with("") + "Run `" + command + "`.\n", "skills/csv-columns/" + name: text}
	}
	const pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:01\nsize 32\n"
	checkPlaces(t, []placeRow{
		{"UTF-16", "", files{samplePath: "\xFF\xFE-\x00-\x00-\x00"}, nil, blocked},
		{"Latin-1", "", files{samplePath: with("") + "caf\xE9\n"}, nil, "file-unreadable 9 blocker"},
		{"too large", "", files{samplePath: strings.Repeat("a", source.MaxSize+1)}, nil, blocked},
		{"deep quotation", "", files{samplePath: with("") + strings.Repeat("> ", markdown.MaxNesting+1) + "a"}, nil, "file-unreadable 9 blocker"},
		{"entry loop", "", nil, files{samplePath: "SKILL.md"}, blocked},
		{"entry outside", "", nil, files{samplePath: "../../../x.md"}, blocked},
		{"Windows-1252", "", used("notes.md", "It\x92s ready."), nil, ""},
		{"NUL", "", used("run.js", "parts.join('\x00')"), nil, ""},
		{"UTF-16 script", "", used("run.ps1", "\xFF\xFEl\x00s\x00"), nil, ""},
		{"UTF-16 with no mark", "", used("run.ps1", "d\x00i\x00r\x00"), nil, blocked},
		{"UTF-16 appended", "", used("notes.md", "# Notes\n\nl\x00s\x00\r\x00\n\x00"), nil, blocked},
		{"long Taskfile", "", tasked("task tidy", "Taskfile.yml", "tasks:\n  tidy: ls\n"+strings.Repeat("# A remark.\n", 6000)), nil, blocked},
		{"short Taskfile", "", tasked("task tidy", "Taskfile.yml", "tasks:\n  tidy: ls\n"), nil, ""},
		{"Taskfile that nothing runs", "", tasked("ls", "Taskfile.yml", "tasks: ["), nil, ""},
		{"deno.json with a comment", "", tasked("deno task tidy", "deno.json", "// Chores.\n{\"tasks\": {\"tidy\": \"ls\"}}"), nil, blocked},
		{"bundle", "", used("run.js", strings.Repeat("var a=1;", 400_000)), nil, ""},
		{"embedded image", "", used("notes.md", "![a](data:image/png;base64,"+strings.Repeat("A", 1<<20)+")"), nil, ""},
		{"deep page", "", used("notes.md", strings.Repeat("> ", markdown.MaxNesting+1)+"a"), nil, blocked},
		{"deep page that nothing follows", "", beside("notes.md", strings.Repeat("> ", markdown.MaxNesting+1)+"a"), nil, ""},
		{"pointer for a script", "", used("run.sh", pointer), nil, blocked},
		{"pointer for a page", "", used("notes.md", pointer), nil, blocked},
		{"pointer for an image", "", used("logo.png", pointer), nil, ""},
		{"script outside", "", at(nil, "skills/a"), files{"skills/a/scripts": "../../../scripts"}, blocked},
		{"name", "", beside("\xFF.txt", "a"), nil, blocked},
		{"image", "", beside("logo.png", "\x89PNG\x00"), nil, ""},
		{"program that is run", "", used("bin/tool", "\x7FELF\x00\xFF"), nil, blocked},
		{"program that is only there", "", beside("bin/tool", "\x7FELF\x00\xFF"), nil, ""},
		{"switched off", "", files{samplePath: "\xFF", ".triggerlint.yml": "rules:\n  file-unreadable: off\n"}, nil, blocked},
	})
}

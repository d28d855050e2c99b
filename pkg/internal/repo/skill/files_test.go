package skill

import (
	"fmt"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

const demoEntry = "plugin/skills/demo/SKILL.md"

func openDemo(files, links map[string]string) *Skill {
	return Open(snapshot.Memory(files).WithLinks(links), Place{Kind: KindSkill, Path: demoEntry, PluginDir: "plugin"}, nil)
}

func namesOf(files []*Resource) string {
	var names []string
	for _, r := range files {
		if r.Path != demoEntry {
			names = append(names, r.Name())
		}
	}
	return strings.Join(names, " ")
}

var scanCases = map[string]string{
	"Run scripts/a.py, then b.sh. See C.MD.":          "scripts/a.py|b.sh|C.MD",
	"[a](b.md) [c](<d e.md>) [f](g(1).md)\n[r]: h.md": "b.md|d e.md|g(1).md|h.md",
	"https://example.com/a.py </div> x.y 1.5 ./ ..":   "",
	"`refs/unit table.md` 见 refs/单位.md。":              "refs/unit table.md|table.md|refs/单位.md",
	"`工具/换算.py`":                                      "工具/换算.py",
	"放到 references/。SKILL.md 不变":                      "references/|SKILL.md",
	`"$ROOT"/a.sh $(dirname "$0")/b.sh`:               `$ROOT"/a.sh|b.sh`,
	"<skill dir>/scripts/a.py <name>/b":               "<skill dir>/scripts/a.py|/b",
}

func TestScanPaths(t *testing.T) {
	for text, want := range scanCases {
		var got []string
		for _, word := range scanPaths(text) {
			got = append(got, text[word.span.Start:word.span.End])
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q\n got %q\nwant %q", text, got, want)
		}
	}
}

func TestFilesKeepWhatIsLinkedOrRun(t *testing.T) {
	for body, want := range map[string]string{
		"Nothing but README.md and/or docs.":       "",
		"[a](../../../docs/a%20b.md)":              "docs/a b.md",
		"Read @docs/c.txt":                         "docs/c.txt",
		"Run ${CLAUDE_PLUGIN_ROOT}/bin/tool":       "plugin/bin/tool",
		"Run `bin/tool notes.md`":                  "plugin/bin/tool",
		"Run <plugin-root>/bin/tool":               "plugin/bin/tool",
		"先`cd`再运行bin/tool即可":                       "plugin/bin/tool",
		"bash tools/run.sh":                        "tools/lib.sh tools/run.sh",
		"python tools/main.py":                     "tools/helper.py tools/main.py tools/pkg/deep.py",
		"node \"$CLAUDE_PROJECT_DIR\"/web/app.mjs": "web/app.mjs web/util.ts",
		"Read the [readme](../../../README.md)":    "README.md",
		"[sibling](../other/SKILL.md)":             "",
	} {
		s := openDemo(map[string]string{
			demoEntry: body, "plugin/skills/other/SKILL.md": "", "README.md": "[a](docs/c.txt)", "docs/a b.md": "", "docs/c.txt": "", "plugin/bin/tool": "",
			"tools/run.sh": `. "$HERE/lib.sh"`, "tools/lib.sh": "", "tools/main.py": "import os, helper as h\nfrom pkg import deep\n", "tools/helper.py": "", "tools/pkg/deep.py": "",
			"web/app.mjs": "import x from './util'", "web/util.ts": "",
		}, nil)
		if got := namesOf(s.Files()); got != want {
			t.Errorf("%q: got %q, want %q", body, got, want)
		}
	}
}

func TestFolderAndGraph(t *testing.T) {
	const dir = "plugin/skills/demo/"
	s := openDemo(map[string]string{
		demoEntry: "Read a.md and 单位 表.md.", dir + "refs/a.md": "Look in data/ and shared/s.md.", dir + "refs/单位 表.md": "", dir + "data/d.csv": "",
		dir + "spare.md": "", dir + "README.md": "", dir + "templates/t.md": "", dir + "nested/SKILL.md": "", dir + "nested/n.md": "", "pool/s.md": "",
	}, map[string]string{dir + "shared": "../../../pool", dir + "loop": "."})
	var unreached []*Resource
	for _, r := range s.Files() {
		if !s.Reached(r) {
			unreached = append(unreached, r)
		}
	}
	for _, c := range [][2]string{
		{namesOf(s.Files()), "README.md data/d.csv refs/a.md refs/单位 表.md shared/s.md spare.md templates/t.md"},
		{namesOf(s.Uses(s.Entry)), "refs/a.md refs/单位 表.md"},
		{namesOf(unreached), "README.md spare.md templates/t.md"},
		{namesOf(s.Guides()), "refs/a.md refs/单位 表.md shared/s.md spare.md"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

// chain returns a skill of some files in all, each of which names its folder and the next.
func chain(size int) map[string]string {
	files := map[string]string{demoEntry: "Read f1.md."}
	for i := 1; i < size; i++ {
		files[fmt.Sprintf("plugin/skills/demo/refs/f%d.md", i)] = fmt.Sprintf("See refs/ and f%d.md, or the [entry](../SKILL.md).", i+1)
	}
	return files
}

func FuzzReferences(f *testing.F) {
	for text := range scanCases {
		f.Add(text)
	}
	f.Add("Run `a.py`, `node b.js`, `make a` and `python -m a`.\na: b\n\t$(MAKE) b; c.sh")
	f.Add("from ..a import (b,\nimport './c'")
	f.Fuzz(func(t *testing.T, text string) {
		s := openDemo(map[string]string{demoEntry: text, "plugin/skills/demo/a.py": text, "plugin/skills/demo/b.js": text, "plugin/skills/demo/Makefile": text, "plugin/skills/demo/package.json": text, "c.sh": ""}, nil)
		for _, r := range s.Files() {
			s.Uses(r)
			for _, ref := range r.References() {
				if file, _ := r.Text(); ref.Span.Len() <= 0 || ref.Span.End > len(file.Text) || len(ref.Paths) == 0 {
					t.Errorf("%q gives %+v", text, ref)
				}
			}
		}
	})
}

func BenchmarkReferences(b *testing.B) {
	text := strings.Repeat("Convert the input and/or output with `config.units.cup`, as https://example.com/units says. Round each amount to five grams.\n", 80) +
		"Run `python3 scripts/scale.py`, and read [the table](references/units.md).\n"
	snap := snapshot.Memory(map[string]string{demoEntry: text})
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	for b.Loop() {
		Open(snap, Place{Kind: KindSkill, Path: demoEntry}, nil).Files()
	}
}

func BenchmarkReachedInManyFiles(b *testing.B) {
	files := chain(10_000)
	for b.Loop() {
		s := openDemo(files, nil)
		s.Reached(s.Entry)
	}
}

package e2e_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

func projectPage(t *testing.T, name string) *markdown.Document {
	t.Helper()
	file := source.New(name, (&testkit.Repo{T: t, Dir: testkit.ProjectPath(".")}).Read(name))
	doc, err := markdown.Parse(file, file.All())
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func fencedIn(doc *markdown.Document, language string) (blocks []string) {
	for i, block := range doc.Blocks {
		if block.Lang == language {
			blocks = append(blocks, doc.Text(i)+"\n")
		}
	}
	return blocks
}

func TestTheReadmeShowsRealOutput(t *testing.T) {
	t.Parallel()
	readme := projectPage(t, "README.md")
	const name = "skills/reset-staging/SKILL.md"
	after := fencedIn(readme, "markdown")[0]
	r := testkit.NewRepo(t).Write(name, after[:strings.LastIndex(strings.TrimSpace(after), "\n")+1])
	r.Commit()
	ending := strings.TrimPrefix(fencedIn(readme, "console")[0], "$ triggerlint --base main\n...")
	if got := r.Write(name, after).Run("--base", "main").Stdout; !strings.HasSuffix(got, ending) {
		t.Errorf("the output is now:\n%s", got)
	}
	if out := (&testkit.Repo{T: t, Dir: testkit.ProjectPath(".")}).Run("testdata/examples/passing"); out.Status != 0 {
		t.Errorf("the README's run command fails: %s%s", out.Stdout, out.Stderr)
	}
}

func TestTheDocsLinkToWhatExistsAndShowConfigsThatLoad(t *testing.T) {
	t.Parallel()
	pages, _ := filepath.Glob(testkit.ProjectPath("docs/*.md"))
	configStart := regexp.MustCompile(`^(version|profile|rules|safety|collisions|patterns|scorecard|overrides):`)
	for _, full := range append(pages, testkit.ProjectPath("README.md"), testkit.ProjectPath("CHANGELOG.md")) {
		name, _ := filepath.Rel(testkit.ProjectPath("."), full)
		doc := projectPage(t, name)
		for _, link := range doc.Links {
			target, _, _ := strings.Cut(link.Destination, "#")
			if _, err := os.Stat(filepath.Join(filepath.Dir(full), target)); err != nil && !strings.Contains(target, "://") {
				t.Errorf("%s links to %s", name, target)
			}
		}
		for _, block := range fencedIn(doc, "yaml") {
			r := testkit.NewFolder(t).Write("apple/SKILL.md", testkit.Skill("apple", "")).Write(".triggerlint.yml", block)
			if configStart.MatchString(block) && r.Run().Status == 2 {
				t.Errorf("%s shows a config that is refused: %s", name, r.Run().Stderr)
			}
		}
	}
}

func TestImportsGoOneWay(t *testing.T) {
	t.Parallel()
	layers, doc := map[string]int{}, projectPage(t, "docs/architecture.md")
	for _, span := range doc.CodeSpans {
		if block := doc.BlockAt(span.Start); doc.Blocks[block].Kind == markdown.TableRow {
			layers[doc.File.Slice(span)] = block
		}
	}
	top := regexp.MustCompile(`(?:^|triggerlint/)pkg/internal/(\w+)`)
	err := fs.WalkDir(os.DirFS(testkit.ProjectPath(".")), "pkg/internal", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), testkit.ProjectPath(name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		own, listed := layers[top.FindStringSubmatch(name)[1]]
		if !listed {
			t.Errorf("docs/architecture.md does not place %s", name)
		}
		for _, imported := range file.Imports {
			if match := top.FindStringSubmatch(imported.Path.Value); match != nil && layers[match[1]] > own {
				t.Errorf("%s imports %s, from a later layer", name, match[1])
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

package markdown

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

func mustParse(t testing.TB, text string) *Document {
	t.Helper()
	file := source.New("a.md", text)
	doc, err := Parse(file, file.All())
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

// outline sums a document's blocks up, one a line.
func outline(doc *Document) string {
	var lines []string
	for i, b := range doc.Blocks {
		line := []string{"P", "H", "Code", "HTML", "Row", "Def"}[b.Kind] + strings.Repeat("#", b.Level) + b.Lang
		for item := b.Item; item != nil; item = item.Parent {
			line = doc.File.Slice(item.Marker) + line
		}
		if b.Quoted {
			line = ">" + line
		}
		lines = append(lines, fmt.Sprintf("%s %q", line, doc.Text(i)))
	}
	return strings.Join(lines, "; ")
}

var blockCases = map[string]string{
	"# One\n\nText\nmore\n\nTwo\n---\n":        `H# "One"; P "Text\nmore"; H## "Two"`,
	"## 标题 ##\r\n\r\n正文\r\n":                   `H## "标题"; P "正文"`,
	"\uFEFF# Title\n":                          `H# "Title"`,
	"# A\rText\r":                              `H# "A"; P "Text"`,
	"1. a\n   - b\n\n     c\n3) d\n":           `1.P "a"; 1.-P "b"; 1.-P "c"; 3)P "d"`,
	"> quoted\nlazy\n> ```Sh x\n> ls\n> ```\n": `>P "quoted\nlazy"; >Codesh "ls"`,
	">\t# Tabbed\n":                            `>H# "Tabbed"`,
	"- a\n\t- b\n":                             `-P "a"; --P "b"`,
	"~~~md\n```\n# no\n```\n~~~\n":             "Codemd \"```\\n# no\\n```\"",
	"```\nnever closed\n":                      `Code "never closed"`,
	"    code\n\n    more\n\ntext\n":           `Code "code\n\nmore"; P "text"`,
	"Lead\n| a | b |\n|---|:-:|\n| 1 | 2 |\n":  `P "Lead"; Row "| a | b |"; Row "| 1 | 2 |"`,
	"<!-- one\n\ntwo -->\n[//]: # (hidden)\n":  `HTML "<!-- one\n\ntwo -->"; Def "[//]: # (hidden)"`,
	"<details>\n# no\n\n# yes\n":               `HTML "<details>\n# no"; H# "yes"`,
}

func TestBlocks(t *testing.T) {
	for text, want := range blockCases {
		if got := outline(mustParse(t, text)); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestLinks(t *testing.T) {
	for text, want := range map[string]string{
		"See [a](b.md).":                      "[a](b.md)|a|b.md|b.md",
		"看[表](参考/单位.md#克)":                    "[表](参考/单位.md#克)|表|参考/单位.md#克|参考/单位.md#克",
		`[a](<b c.md> "b c.md")`:              `[a](<b c.md> "b c.md")|a|b c.md|b c.md`,
		`[a](b\_c&amp;d%20e.md)`:              `[a](b\_c&amp;d%20e.md)|a|b\_c&amp;d%20e.md|b_c&d%20e.md`,
		"[`x]`](f(1).md)":                     "[`x]`](f(1).md)|`x]`|f(1).md|f(1).md",
		"*[![i](p.png)](q.md)*":               "[![i](p.png)](q.md)|![i](p.png)|q.md|q.md; ![i](p.png)|i|p.png|p.png",
		"[a][r] and [r]\n\n[r]: b.md\n":       "[a][r]|a||b.md; [r]|r||b.md",
		"> [two\n> lines](b.md)\n":            "[two\n> lines](b.md)|two\n> lines|b.md|b.md",
		"`[a](b)` \\[c](d) <!-- [e](f) -->":   "",
		"[a](b c.md) [x] <a href=\"[e](f)\">": "",
	} {
		doc := mustParse(t, text)
		var got []string
		for _, l := range doc.Links {
			got = append(got, strings.Join([]string{doc.File.Slice(l.Span), l.Label, doc.File.Slice(l.Target), l.Destination}, "|"))
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%q\n got %q\nwant %q", text, got, want)
		}
	}
}

func TestQueries(t *testing.T) {
	const text = "# A\n\n## B\n\nuse `` a`b `` <!-- note --> [x](y)\n\n### C\n\n```\ncode\n```\n\n## D\n"
	doc := mustParse(t, text)
	at := func(part string) int { return strings.Index(text, part) }
	if span, ok := doc.CodeSpanAt(at("a`b")); !ok || doc.File.Slice(span) != "a`b" {
		t.Errorf("code span %v", span)
	}
	if !doc.InCode(at("code")) || doc.InCode(at("use")) || !doc.InComment(at("note")) || !doc.InLink(at("x]")) || doc.InLink(at("use")) {
		t.Error("an offset is placed wrongly")
	}
	if got := doc.File.Slice(doc.SectionSpan(doc.Headings[1])); got != text[at("## B"):at("## D")] {
		t.Errorf("section %q", got)
	}
}

// agree checks the shortcut against goldmark, and every span against the text. It reports whether the shortcut took the text.
func agree(t *testing.T, text string) (plain bool) {
	t.Helper()
	file := source.New("a.md", "skipped\n"+text)
	body := source.Span{Start: len("skipped\n"), End: len(file.Text)}
	want, err := parse(file, body, false)
	if err != nil {
		return false
	}
	got, err := Parse(file, body)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	if !reflect.DeepEqual(got.Blocks, want.Blocks) || !slices.Equal(got.Links, want.Links) || !slices.Equal(got.CodeSpans, want.CodeSpans) || !slices.Equal(got.Comments, want.Comments) {
		if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.IgnoreUnexported(Document{}), cmpopts.IgnoreFields(Document{}, "File")); diff != "" {
			t.Fatalf("%q: goldmark (-) and the shortcut (+) differ:\n%s", source.Clip(text, 300), source.Clip(diff, 1500))
		}
	}
	checkSpans(t, got)
	return newBuilder(file, body).readPlain()
}

func checkSpans(t *testing.T, doc *Document) {
	t.Helper()
	spans := slices.Concat(doc.CodeSpans, doc.Comments)
	for i, b := range doc.Blocks {
		if spans = append(append(spans, b.Span), b.Lines...); b.Item != nil {
			spans = append(spans, b.Item.Marker)
		}
		if b.Kind == Heading {
			spans = append(spans, doc.SectionSpan(i))
		}
	}
	for _, l := range doc.Links {
		spans = append(spans, l.Span, doc.Blocks[l.Block].Span)
	}
	for _, step := range doc.Steps() {
		spans = append(spans, step.Digits)
	}
	for _, span := range spans {
		if span.Start < doc.body.Start || span.End < span.Start || span.End > doc.body.End {
			t.Fatalf("%q: the span %v is out of bounds", doc.File.Text, span)
		}
	}
}

func TestShortcutAgreesWithGoldmark(t *testing.T) {
	openers := []string{"", "", "", " ", "  ", "   ", "    ", "- ", "- ", "* ", "1. ", "2. ", "10) ", "-   ", "> ", ">", "# ", "## ", "```", "~~~", "````", "\t", "---", "=", "***", "<div>", "<x>", "<!--", "|-|"}
	words := []string{"a", "b ", " ", "`", "`c`", "``", "[", "]", "](d)", "[e](f)", "!", "\\", "<", ">", "<g>", "<h i='", "'", "-->", "|", "#", ":", "(", ")", "\t", "é", "@j.k", "http:"}
	random, plain := rand.New(rand.NewPCG(1, 2)), 0
	const rounds = 20_000
	for range rounds {
		var text strings.Builder
		for range 1 + random.IntN(6) {
			for range random.IntN(3) {
				text.WriteString(openers[random.IntN(len(openers))])
			}
			for range random.IntN(5) {
				text.WriteString(words[random.IntN(len(words))])
			}
			text.WriteString("\n")
		}
		if agree(t, text.String()[:text.Len()-random.IntN(2)]) {
			plain++
		}
	}
	if plain < rounds/3 {
		t.Errorf("the shortcut took only %d of %d documents", plain, rounds)
	}
}

// TestRealFiles reads the Markdown below the folder that TRIGGERLINT_MARKDOWN names.
func TestRealFiles(t *testing.T) {
	root := os.Getenv("TRIGGERLINT_MARKDOWN")
	if root == "" {
		t.Skip("set TRIGGERLINT_MARKDOWN to a folder of Markdown files")
	}
	var files, plain int
	err := filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || filepath.Ext(name) != ".md" {
			return err
		}
		data, err := os.ReadFile(name)
		if err != nil || len(data) == 0 || len(data) > source.MaxSize || !utf8.Valid(data) {
			return err
		}
		file := source.New(name, string(data))
		if _, refused := Parse(file, file.All()); refused != nil {
			t.Errorf("%s: %v", name, refused)
		}
		if files++; agree(t, file.Text) {
			plain++
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("the shortcut took %d of %d files", plain, files)
}

func FuzzParse(f *testing.F) {
	for text := range blockCases {
		f.Add(text)
	}
	f.Add("[a](<b c> 'd') ![e][f] `g` <h i=\"]\">\n\n[f]: j\n")
	f.Fuzz(func(t *testing.T, text string) {
		if utf8.ValidString(text) && !strings.Contains(text, "\x00") {
			agree(t, text)
		}
	})
}

// fill repeats a unit up to a size, in lines of about a width.
func fill(unit string, width, size int) string {
	line := strings.Repeat(unit, max(width/len(unit), 1)) + "\n"
	return strings.Repeat(line, max(size/len(line), 1))
}

// hardInputs are texts of about a size on which a Markdown parser may be quadratic, or just slow.
func hardInputs(size int) map[string]string {
	const longest = MaxLineLength - 16
	inputs := map[string]string{}
	for _, unit := range []string{"- ", "> ", "[a](", "*a_ ", "[a](<b", "[", "]", "[a]", "![", "[a](b)", "![![a](b)](c)", "`a", "\\``", "<a ", "<a b='c'>", "a <!--", "a <?", "[a][", "[a](b '", "|a", "&#", "1. "} {
		inputs[unit+" in long lines"] = fill(unit, longest, size)
		inputs[unit+" in short lines"] = fill(unit, 60, size)
		inputs[unit+" in headings"] = fill("# "+strings.Repeat(unit, longest/len(unit))+"\n", 1, size)
	}
	for _, unit := range []string{"[a]: b", "[a]: b\n", "[a]: b 'c", "- a", "a", "a\n", "#", "<x>\n", "```", "", ">", "- `"} {
		inputs[fmt.Sprintf("lines of %q", unit)] = strings.Repeat(unit+"\n", size/(len(unit)+1))
	}
	var stairs, runs strings.Builder
	for i := 0; stairs.Len() < size; i++ {
		stairs.WriteString(strings.Repeat("  ", i) + "- a\n")
	}
	for i := 1; runs.Len() < size; i++ {
		runs.WriteString("a" + strings.Repeat("`", i) + "\n")
	}
	deep := strings.Repeat("- ", MaxNesting-1) + "a\n"
	inputs["deep indentation"], inputs["backtick runs"] = stairs.String(), runs.String()
	inputs["blank lines in a deep list"] = deep + strings.Repeat("\n", size)
	inputs["spaces in a deep list"] = deep + fill(" ", longest, size)
	inputs["indented text in a deep list"] = deep + fill(strings.Repeat(" ", longest)+"a", 1, size)
	inputs["wide table"] = fill("|a", 2048, 1) + fill("|-", 2048, 1) + fill("|", 1, size)
	return inputs
}

// forGoldmark makes the shortcut give a text up at its last line.
const forGoldmark = "\n\n[r]: s\n"

func TestLimits(t *testing.T) {
	for name, c := range map[string]struct {
		text, want string
	}{
		"long line":      {"a\n" + strings.Repeat("b", MaxLineLength+1), "line 2 is longer"},
		"long text":      {fill("a ", 1024, MaxSize+2048), "limit of 8 MiB"},
		"deep markers":   {strings.Repeat("- ", MaxNesting+1) + "a", "line 1 nests"},
		"deep quotation": {strings.Repeat(">", MaxNesting+1) + "a", "line 1 nests"},
		"deep indent":    {hardInputs(4 << 10)["deep indentation"], "line 41 nests"},
		"open links":     {fill("[a](", 30_000, 256<<10), "can be parsed in time"},
		"definitions":    {fill("[a]: b", 1, 1<<20), "can be parsed in time"},
	} {
		file := source.New("a.md", c.text)
		doc, err := Parse(file, file.All())
		if refused, ok := errors.AsType[*source.Error](err); !ok || refused.Fault != source.PastLimit || !strings.Contains(err.Error(), c.want) || len(doc.Blocks) > 0 {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestLargeOrdinaryTextIsNotRefused(t *testing.T) {
	const size = 3 << 20
	for name, text := range map[string]string{
		"fenced code": "```js\n" + fill("if (a[i] < b_c[j] * 2) { d[`${k}`](e) }", 1, size) + "```",
		"table":       "| a | b |\n|---|---|\n" + fill("| `name_of_a_field` | What it holds; see [the page](page.md) for more of the detail |", 1, 512<<10),
		"prose":       fill(sample, 1, size),
		"svg":         "![a](data:image/svg+xml," + strings.Repeat("%3Cg/%3E", 60_000) + ")",
		"image":       "![a](data:image/png;base64," + strings.Repeat("iVBORw0+", MaxSize/4) + ")",
		"deepest":     strings.Repeat("- ", MaxNesting) + "a",
	} {
		for _, ending := range []string{"", forGoldmark} {
			file := source.New("a.md", text+ending)
			if doc, err := Parse(file, file.All()); err != nil || len(doc.Blocks) == 0 {
				t.Errorf("%s%q: %v", name, ending, err)
			}
		}
	}
}

const sample = "## Scale the recipe\n\nDivide the servings that are wanted by those in the recipe, and keep the ratio in `ratio` for the steps below.\n\n" +
	"1. **Multiply** each amount by the ratio, and convert cups with [the table](references/units.md).\n2. Round to amounts that a kitchen scale can weigh.\n   - Eggs stay whole.\n\n" +
	"```bash\npython3 scripts/scale.py --ratio 2 recipe.txt\ncat scaled.txt\n```\n\n| Ingredient | Grams a cup |\n|---|---|\n| Flour | 120 |\n| Sugar | 200 |\n"

func BenchmarkParse(b *testing.B) {
	file := source.New("a.md", fill(sample, 1, 10<<10))
	for _, shortcut := range []bool{true, false} {
		b.Run(fmt.Sprint("shortcut=", shortcut), func(b *testing.B) {
			b.SetBytes(int64(len(file.Text)))
			b.ReportAllocs()
			for b.Loop() {
				if _, err := parse(file, file.All(), shortcut); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkHardInput shows how long each hard input takes to be parsed or refused. Run it with -benchtime 1x.
func BenchmarkHardInput(b *testing.B) {
	for _, size := range []int{32 << 10, 256 << 10, MaxSize} {
		for name, text := range hardInputs(size) {
			for _, ending := range []string{"", forGoldmark} {
				b.Run(fmt.Sprintf("%dKiB/%s/goldmark=%t", size>>10, name, ending != ""), func(b *testing.B) {
					file := source.New("a.md", text+ending)
					for b.Loop() {
						_, _ = Parse(file, file.All()) // A refusal is as good as a parse.
					}
				})
			}
		}
	}
}

package mdtext_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	gtext "github.com/yuin/goldmark/text"

	"github.com/triggerlint/triggerlint/pkg/internal/report/mdtext"
)

func TestEscaping(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{mdtext.Prose(`Plain words (and a "quote"), max_size.`), `Plain words (and a "quote"), max_size.`},
		{mdtext.Prose("*a* <b> [c](d)"), `\*a\* \<b\> \[c\](d)`},
		{mdtext.Prose("ask @octo, see (https://example.com/a) or #12."), "ask `@octo`, see (`https://example.com/a`) or `#12`."},
		{mdtext.Prose("请联系@octo处理"), "请联系`@octo`处理"},
		{mdtext.Prose("1. one\ntwo"), `1\. one\\ntwo`},
		{mdtext.Prose("- item"), `\- item`},
		{mdtext.Prose("run `a <b>`, not `c``d`"), "run `a <b>`, not \\`c\\`\\`d\\`"},
		{mdtext.Cell("a|b $c|d"), "a\\|b `$c\\|d`"},
		{mdtext.Code("`a``"), "``` `a`` ```"},
		{mdtext.Code(""), ""},
		{mdtext.Fence("sh", "a\tb\r\n```\r\n"), "````sh\na\tb\n```\n````\n"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

// shape lists the elements of a document, leaving out text and code spans.
func shape(document string) []string {
	var kinds []string
	root := goldmark.New(goldmark.WithExtensions(extension.GFM)).Parser().Parse(gtext.NewReader([]byte(document)))
	_ = ast.Walk(root, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering && n.Kind() != ast.KindText && n.Kind() != ast.KindCodeSpan {
			kinds = append(kinds, n.Kind().String())
		}
		return ast.WalkContinue, nil
	})
	return kinds
}

func page(text string) string {
	return "above\n" + mdtext.Prose(text) + "\n\n# title " + mdtext.Prose(text) + "\n\n- item " + mdtext.Code(text) +
		"\n\n| a | b | c |\n|---|---|---|\n| " + mdtext.Cell(text) + " | " + mdtext.CellCode(text) + " | *last* |\n\n" +
		mdtext.Fence("", text) + "\nbelow " + mdtext.Code(text) + "\n"
}

func FuzzTextStaysText(f *testing.F) {
	for _, seed := range []string{
		"# h", "===", "---", "1) x", "> q", "    code", "![i](x)", "<img src=x>", "<!--", "**b** _i_ ~~s~~", "a|b", `a\|b`, `x\`,
		"`", "``` x\n```\n# h", "https://example.com", "www.example.com", "a@example.com", "[^1]", "[a]: b", "&lt;", ":-",
		"::error::x", "a\n  ::add-mask::x", "a\r::x::", "x ##[error]y", "`@a` ``$b", "技能_一_@人", "\xff\x1b[31m",
	} {
		f.Add(seed)
	}
	want := shape(page("plain"))
	f.Fuzz(func(t *testing.T, text string) {
		document := page(text)
		if got := shape(document); !slices.Equal(got, want) {
			t.Errorf("the text changed the page to %v:\n%s", got, document)
		}
		for line := range strings.Lines(document) {
			if strings.HasPrefix(strings.TrimSpace(line), "::") || strings.Contains(line, "##[") || strings.Contains(line, "\r") {
				t.Errorf("a runner would read a command in %q", line)
			}
		}
	})
}

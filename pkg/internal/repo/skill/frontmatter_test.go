package skill

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

var splits = []struct{ text, content, body string }{
	{"---\nname: a\n---\nBody\n", "name: a\n", "Body\n"},
	{"\uFEFF---\r\nname: a\r\n---", "name: a\n", ""},
	{"---\n---\nBody\n---\n", "", "Body\n---\n"},
	{"---\nd: |\n  ---\n---\n", "d: |\n  ---\n", ""},
	{"---\nname: a\n\n# Comment\nd: b\n---\n", "name: a\n\n# Comment\nd: b\n", ""},
	{"# Title\n\n—\nname：a\n—\nBody", "name：a\n", "Body"},
	{"Text\n\n---\n\nMore\n---\n", "", "Text\n\n---\n\nMore\n---\n"},
	{"# Format\n```\n---\nname: a\n---\n```\n", "", "# Format\n```\n---\nname: a\n---\n```\n"},
	{"---\nname: a\n\n# Title\n\nSome text.\n\n---\n", "", "---\nname: a\n\n# Title\n\nSome text.\n\n---\n"},
}

func TestSplit(t *testing.T) {
	for _, c := range splits {
		doc := Split(source.New("", c.text))
		if content, body := doc.File.Slice(doc.Front.Content), doc.File.Slice(doc.Body); content != c.content || body != c.body {
			t.Errorf("%q: got %q and %q", c.text, content, body)
		}
	}
}

func rewritten(text, value string) string {
	doc := Parse(source.New("", text))
	span, written := doc.RewriteDescription(value)
	return doc.File.Text[:span.Start] + written + doc.File.Text[span.End:]
}

var rewrites = []struct{ before, value, after string }{
	{"description: old # why\n", "新的描述", "description: 新的描述 # why\n"},
	{"description: old\n", "Use when: asked", "description: \"Use when: asked\"\n"},
	{"description: 'old'\n", "new", "description: \"new\"\n"},
	{"description: | # why\n  old\n  text\nx: 1\n", "new", "description: >- # why\n  new\nx: 1\n"},
	{"description:\n  old\n  text\n", "new", "description: new\n"},
	{"description:\nx: 1\n", "new", "description: new\nx: 1\n"},
	{"description: a: b\n", "new", "description: new\n"},
	{"name: a\nx: 1\n", "new", "name: a\ndescription: new\nx: 1\n"},
	{"{description: old}\n", "a, b", "{description: \"a, b\"}\n"},
	{"description: old\n", "a: " + strings.Repeat("b", 99), "description: >-\n  a:\n  " + strings.Repeat("b", 99) + "\n"},
}

func TestRewriteDescription(t *testing.T) {
	for _, c := range rewrites {
		if got, want := rewritten("---\n"+c.before+"---\n", c.value), "---\n"+c.after+"---\n"; got != want {
			t.Errorf("%q: got %q, want %q", c.before, got, want)
		}
	}
}

func FuzzRewriteDescription(f *testing.F) {
	for _, c := range rewrites {
		f.Add(uint8(len(c.value)), c.value)
	}
	f.Fuzz(func(t *testing.T, form uint8, value string) {
		if value = strings.TrimSpace(value); !utf8.ValidString(value) || len(value) > 2000 {
			return
		}
		text := rewritten("---\n"+rewrites[int(form)%len(rewrites)].before+"---\n", value)
		if doc := Parse(source.New("", text)); doc.Front.Err != nil || doc.Description() != value {
			t.Errorf("%q was written as %q", value, text)
		}
	})
}

func FuzzFrontMatter(f *testing.F) {
	for _, c := range splits {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			return
		}
		doc := Parse(source.New("", text))
		if front := doc.Front; front.Present() && (front.Open.End >= front.Content.Start || front.Content.End != front.Close.Start || front.Close.End > doc.Body.Start) {
			t.Errorf("%q: the parts overlap: %+v", text, doc)
		}
	})
}

func BenchmarkParseFrontMatter(b *testing.B) {
	file := source.New("", "---\nname: demo\ndescription: "+strings.Repeat("Does a thing well. ", 15)+"Use it.\nlicense: MIT\n---\n"+strings.Repeat("Body.\n", 1500))
	for b.Loop() {
		Parse(file)
	}
}

package skill

import (
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

func TestATOMLPromptIsTheBody(t *testing.T) {
	for text, want := range map[string]string{
		`prompt = "Run:\nrm \"a b\" \u0078"`:               `Run: rm "a b" x`,
		"prompt = '''\nMatch \\d+.\n'''":                   `Match \d+.`,
		"prompt = \"\"\"\r\none \\\r\n  two\r\n\"\"\"\r\n": "one two",
		`prompt = "See !{git show {{args}}}." # done`:      "See !`git show {{args}}`.",
		"prompt = \"open":                                  `prompt = "open`,
	} {
		doc := Parse(source.New("a.toml", text))
		if got := strings.Join(strings.Fields(doc.File.Slice(doc.Body)), " "); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestEscapedLineBreaksKeepTheSavedLine(t *testing.T) {
	doc := Parse(source.New("a.toml", "description = 'Totals.'\nprompt = \"One.\\nTwo.\"\n"))
	if at := doc.File.Position(strings.Index(doc.File.Text, "Two")); at.Line != 2 || doc.Description() != "Totals." {
		t.Errorf("got %v, %q", at, doc.Description())
	}
}

func FuzzTOML(f *testing.F) {
	f.Add("a.b = 1\nprompt = \"\"\"x\\\\\n\\e\\x41 é\\\n\"\"\"\"\n[t]\n")
	f.Add("prompt=''\ndeveloper_instructions = \"\\t\"")
	f.Fuzz(func(t *testing.T, text string) {
		file := source.New("a.toml", strings.ToValidUTF8(text, ""))
		if doc := Parse(file); len(doc.File.Text) != len(file.Text) || doc.Body.End > len(file.Text) {
			t.Errorf("%q became %q", file.Text, doc.File.Text)
		}
	})
}

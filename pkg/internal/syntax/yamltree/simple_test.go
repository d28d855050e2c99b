package yamltree

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

var everyday = []string{
	"name: demo\ndescription: Does a thing, well. Use when asked (\"do it\").\n",
	"name: 演示\ndescription: >-\n  第一行\n  second line\n\n  third\nlicense: MIT\n",
	"description: |\n  one\n    two\n\n  three\n\nversion: 1.10\n",
	"description:\n  wrapped over\n  two lines\nuser-invocable: false\nempty:\n",
	"a: 'it''s' # why\n# note\nb: \"say \\\"hi\\\"\"\n",
	"metadata:\n  author: x\n  tags: [a, \"b c\", 3]\n  deep:\n    on: null\nallowed-tools:\n- Read\n- Bash(git add *)\n",
}

// agree fails when the quick reader accepts a text and the library reads it otherwise. The library misreads a
// wrapped line that starts with a hyphen, which YAML allows, so those are left out.
func agree(t *testing.T, text string) (accepted bool) {
	t.Helper()
	file := source.New("", text)
	if !utf8.ValidString(text) || indexControl(file.Text) >= 0 {
		return false
	}
	quick := parseSimple(file, file.All())
	if quick == nil || wrapsAtHyphen(file, quick) {
		return false
	}
	full, err := parseFull(file, file.All())
	if err != nil {
		if err.Problem != Unsupported {
			t.Errorf("%q: only the library refuses it: %v", text, err)
		}
	} else if diff := cmp.Diff(full, quick, cmp.AllowUnexported(Node{})); diff != "" {
		t.Errorf("%q: -library +quick\n%s", text, diff)
	}
	return true
}

func wrapsAtHyphen(file *source.File, n *Node) bool {
	if n.Kind == String && n.Style == Plain {
		return strings.Contains(strings.ReplaceAll(file.Slice(n.Span), " ", ""), "\n-")
	}
	return slices.ContainsFunc(n.Pairs, func(p Pair) bool { return wrapsAtHyphen(file, p.Value) }) ||
		slices.ContainsFunc(n.Items, func(item *Node) bool { return wrapsAtHyphen(file, item) })
}

func TestEverydayFormsSkipTheLibrary(t *testing.T) {
	for _, text := range everyday {
		if !agree(t, text) {
			t.Errorf("%q went to the library", text)
		}
	}
}

func TestQuickReaderAgreesOnRandomDocuments(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	accepted := 0
	for range 10_000 {
		var text strings.Builder
		for line := range 1 + random.IntN(4) {
			if line > 0 {
				text.WriteString(pick("", "", " ", "  ", "  ", "    "))
			}
			if line == 0 || random.IntN(2) == 0 {
				fmt.Fprintf(&text, "k%d:%s", line, pick(" ", " ", "", "  "))
			}
			for range random.IntN(3) {
				text.WriteString(pick("a", "word ", "é", "1", "1.5", "true", "~", "- ", ">", "|", ">-", "'q'", `"q"`, "[a, b]", " #c", ":", ",", "*", "&", "{x}", "]", "%", "---", "...", "?", "!", "<<", "\u00A0"))
			}
			text.WriteString(pick("\n", "\n", "\n", "\n\n"))
		}
		if agree(t, text.String()) {
			accepted++
		}
	}
	if accepted < 700 {
		t.Errorf("only %d documents were compared", accepted)
	}
}

func FuzzQuickReader(f *testing.F) {
	for _, text := range everyday {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { agree(t, text) })
}

func BenchmarkParse(b *testing.B) {
	file := source.New("", "name: demo\ndescription: "+strings.Repeat("Does a thing well. ", 15)+"Use it.\nlicense: MIT\nmetadata:\n  version: \"1.0\"\n")
	b.Run("quick", func(b *testing.B) {
		for b.Loop() {
			_, _ = Parse(file, file.All())
		}
	})
	b.Run("library", func(b *testing.B) {
		for b.Loop() {
			_, _ = parseFull(file, file.All())
		}
	})
}

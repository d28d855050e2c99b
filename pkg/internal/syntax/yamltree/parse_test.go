package yamltree

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

func parse(text string) (*source.File, *Node, *Error) {
	file := source.New("", text)
	root, err := Parse(file, file.All())
	return file, root, err
}

func TestValuesAndSpans(t *testing.T) {
	for _, c := range []struct {
		text, value, written string
		kind                 Kind
	}{
		{"d: a #b\n", "a", "a", String},
		{"d: Read\tBash\n", "Read\tBash", "Read\tBash", String},
		{"\uFEFFd: x\n", "x", "x", String},
		{"# é\r\n# 中\r\nd: \"a\r\n  b\"\r\n", "a b", "\"a\n  b\"", String},
		{"d: x   \ne: y\n", "x", "x", String},
		{"d: 1.10\n", "1.10", "1.10", Number},
		{"d: 010\n", "010", "010", Number},
		{"d: yes\n", "yes", "yes", String},
		{"d: 12:30\n", "12:30", "12:30", String},
		{"d: False\n", "False", "False", Bool},
		{"d:\n", "", "", Null},
		{"d: >+\n  a\n  b\n", "a b\n", ">+\n  a\n  b", String},
		{"d: one\n  *two* & !three\n", "one *two* & !three", "one\n  *two* & !three", String},
		{"d: \"\\u00e9\\n\"\n", "é\n", `"\u00e9\n"`, String},
		{"a: &x \"b c\"\nd: *x # e\nf: g\n", "b c", "*x", String},
		{"d: &x >-\n  a\n  b\ne: *x\n", "a b", ">-\n  a\n  b", String},
		{"a: &x\n  - 1\nb: [*x, &y 2]\nd: *y\n", "2", "*y", Number},
		{"d: !!str 1.0\n", "1.0", "1.0", String},
		{"d: !<tag:yaml.org,2002:str> 1.0\n", "1.0", "1.0", String},
		{"d: !!str true\n", "true", "true", String},
		{"d: !!int '3'\n", "3", "'3'", Number},
		{"a: &x !!str 1\nb: !!str &y 2\nd: *y\n", "2", "*y", String},
		{"d: !!map\n  a: b\n", "", "a: b", Map},
		{"d: !!seq [a]\n", "", "[a]", List},
		{"a: &x\n  d: merged\n<<: *x\n", "merged", "merged", String},
		{"a: &x {d: merged}\n<<: *x\nd: own\n", "own", "own", String},
		{"a: &x {d: first}\nb: &y {d: second}\n<<: [*x, *y]\n", "first", "first", String},
		{"d: {a: [1, 2,], }\n", "", "{a: [1, 2,], }", Map},
	} {
		file, root, err := parse(c.text)
		if node := root.Get("d"); err != nil || node.Kind != c.kind || node.Value != c.value || file.Slice(node.Span) != c.written {
			t.Errorf("%q: got %+v, %v", c.text, node, err)
		}
	}
}

func aliasBomb() string {
	text := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		text += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	return text
}

func TestRefusals(t *testing.T) {
	var keys, stairs strings.Builder
	for i := range MaxKeys + 1 {
		fmt.Fprintf(&keys, "k%d:\n", i)
	}
	for i := range 2 * MaxDepth {
		stairs.WriteString(strings.Repeat(" ", i) + "k:\n")
	}
	for name, c := range map[string]struct {
		text    string
		problem Problem
		line    int
	}{
		"colon":               {"n: a\nd: foo: bar\n", Syntax, 2},
		"duplicate":           {"a: 1\nb: 2\na: 3\n", DuplicateKey, 3},
		"merge":               {"x: 2\n<<: 1\n", Unsupported, 2},
		"no anchor":           {"a: *b\nb: &b 1\n", UnknownAlias, 1},
		"alias in its anchor": {"a: &a [*a]\n", UnknownAlias, 1},
		"tag of another kind": {"a: !!str [b]\n", Syntax, 1},
		"long aliases":        {"a: &a " + strings.Repeat("x", 40_000) + "\nb: [" + strings.Repeat("*a, ", 30) + "]\n", PastLimit, 2},
		"second document":     {"a: 1\n---\nb: 2\n", Unsupported, 3},
		"after the end":       {"a: 1\n...\nb: 2\n", Unsupported, 3},
		"NUL":                 {"a: \x00\n", Unsupported, 1},
		"ESC":                 {"a: b\nc: \x1b[0m\n", Unsupported, 2},
		"line separator":      {"d: a\u2028e: b\n", Unsupported, 1},
		"next line":           {"d: a\u0085e: b\n", Unsupported, 1},
		"tag":                 {"a: !foo b\n", Unsupported, 1},
		"bare tag":            {"a: ! \n", Unsupported, 1},
		"leading comma":       {"d: ,a\n", Syntax, 1},
		"bad escape":          {"d: \"C:\\data\"\n", Syntax, 1},
		"alias bomb":          {aliasBomb(), PastLimit, 6},
		"brackets":            {"a: " + strings.Repeat("[", 60_000), PastLimit, 1},
		"braces":              {"a: " + strings.Repeat("{a: ", 15_000), PastLimit, 1},
		"dashes":              {strings.Repeat("- ", 30_000) + "a", PastLimit, 1},
		"stairs":              {stairs.String(), PastLimit, MaxDepth},
		"keys":                {keys.String(), PastLimit, MaxKeys + 1},
		"size":                {"a: " + strings.Repeat("x", MaxSize), PastLimit, 1},
	} {
		if file, _, err := parse(c.text); err == nil {
			t.Errorf("%s was accepted", name)
		} else if line := file.Position(err.Span.Start).Line; err.Problem != c.problem || line != c.line {
			t.Errorf("%s: got problem %d on line %d: %v", name, err.Problem, line, err)
		}
	}
}

var slips = []struct {
	text     string
	kind     HazardKind
	at       string
	repaired string
	certain  bool
}{
	{"n: a\nd: Use when: asked\n", Colon, "2:12", `d: "Use when: asked"`, true},
	{"d: 用于: 测试 # TODO shorten\n", Colon, "1:6", `d: "用于: 测试" # TODO shorten`, true},
	{"d: Does this:\n", Colon, "1:13", `d: "Does this:"`, true},
	{"d: one\n  Triggers: two\n", Colon, "2:11", `d: "one Triggers: two"`, true},
	{"d: `x` runs\n", Indicator, "1:4", "d: \"`x` runs\"", true},
	{"d: @me now\n", Indicator, "1:4", `d: "@me now"`, true},
	{"d: **Bold** start\n", Indicator, "1:4", `d: "**Bold** start"`, true},
	{"paths: *.go\n", Indicator, "1:8", `paths: "*.go"`, true},
	{"d: > quoted\n", Indicator, "1:4", `d: "> quoted"`, true},
	{"argument-hint: [a] [b]\n", Bracket, "1:16", `argument-hint: "[a] [b]"`, true},
	{"tags: [a, b\n", Bracket, "1:7", `tags: "[a, b"`, false},
	{"d: \"open\nn: a\n", OpenQuote, "1:4", "d: open", true},
	{"d: 'It's fine'\n", InnerQuote, "1:7", "d: It's fine", true},
	{"d: \"Say \"hi\" first\"\n", InnerQuote, "1:9", `d: Say "hi" first`, true},
	{"d: \"Tidy\" the file\n", AfterQuote, "1:4", `d: '"Tidy" the file'`, true},
	{"d: \"hi\" or \"bye\"\n", AfterQuote, "1:4", `d: '"hi" or "bye"'`, true},
	{"d: \"In C:\\data\"\n", Escape, "1:10", `d: In C:\data`, true},
	{"d: see #ops\n  and more\n", Comment, "1:8", `d: "see #ops and more"`, true},
	{"d: One.\nTwo.\nn: a\n", Unindented, "2:1", "d: One. Two.", true},
	{"d: >\nOne two.\n", Unindented, "2:1", "d: One two.", true},
	{"d: One.\n\nBody text.\n", Unindented, "3:1", "d: One. Body text.", false},
	{"name: a\n description: b\n", Misaligned, "2:2", "", false},
	{"metadata:\n\tauthor: x\n", Tab, "2:1", "metadata:\n  author: x", true},
	{"name: a\ndescription:\u00A0b\n", OddSpace, "2:13", "description: b", true},
	{"name：a\ndescription: b\n", WideColon, "1:5", "name: a", true},
	{"name:a\ndescription: b\n", NoSpace, "1:5", "name: a", true},
	{"name = \"a\"\n", Equals, "1:6", `name: "a"`, true},
	{"d: a\x1bb\n", Control, "1:5", "", false},
	{"a: 1\na: 2\n", Duplicate, "2:1", "", false},
	{"m:\n  a: 1\n  a: 2\n", Duplicate, "3:3", "", false},
	{"m:\n  a: 1\n  b: x: y\n", Colon, "3:7", `  b: "x: y"`, true},
	{"paths:\n  - a\n  - *.go\n", Indicator, "3:5", `  - "*.go"`, false},
	{"just a sentence\n", NoKey, "1:1", "", false},
	{"- a\n- b\n", NoKey, "1:1", "", false},
	{"a: 1\nb: *x\n", Feature, "2:4", "", false},
	{"a: &x 1\nb: *x\nd: Use when: asked\n", Colon, "3:12", `d: "Use when: asked"`, true},
}

func TestDiagnose(t *testing.T) {
	for _, c := range slips {
		file := source.New("", c.text)
		_, err := ParseKeys(file, file.All())
		if err == nil {
			t.Errorf("%q was accepted", c.text)
			continue
		}
		h := Diagnose(file, file.All(), err)[0]
		at := file.Position(h.Span.Start)
		if place := fmt.Sprintf("%d:%d", at.Line, at.Column); h.Kind != c.kind || place != c.at || h.Repaired != c.repaired || h.Certain != c.certain {
			t.Errorf("%q: got kind %d at %s, repaired as %q, certain %v", c.text, h.Kind, place, h.Repaired, h.Certain)
		}
	}
}

func TestOneFaultHidesNoOtherValue(t *testing.T) {
	file := source.New("", "name: a\ndescription: Use when: asked\nand more\nuser-invocable: false\n")
	root, err := ParseKeys(file, file.All())
	if err == nil || root.Get("name").Text() != "a" || root.Get("description").Text() != "Use when: asked and more" || root.Get("user-invocable").Kind != Bool {
		t.Errorf("got %+v, %v", root, err)
	}
}

func TestLocate(t *testing.T) {
	for _, text := range []string{"d: 中 a word b\n", "d: \"\\\"x\\u00e9 word\"\n", "d: 'it''s\n  word'\n", "d: >-\n  a\n\n  word b\n"} {
		file, root, _ := parse(text)
		node := root.Get("d")
		at := strings.Index(node.Value, "word")
		if got := file.Slice(node.Locate(file, at, at+4)); got != "word" {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func checkSpans(t *testing.T, file *source.File, n *Node) {
	t.Helper()
	if n == nil {
		return
	}
	if n.Span.Start < 0 || n.Span.End < n.Span.Start || n.Span.End > len(file.Text) {
		t.Fatalf("%q: the span %v is not in the text", file.Text, n.Span)
	}
	if n.Kind == String {
		file.Slice(n.Locate(file, 0, len(n.Value)))
	}
	for _, pair := range n.Pairs {
		checkSpans(t, file, pair.Key)
		checkSpans(t, file, pair.Value)
	}
	for _, item := range n.Items {
		checkSpans(t, file, item)
	}
}

func FuzzParseKeys(f *testing.F) {
	for _, c := range slips {
		f.Add(c.text)
	}
	for _, text := range everyday {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			return
		}
		file := source.New("", text)
		root, err := ParseKeys(file, file.All())
		if checkSpans(t, file, root); err == nil || err.Problem == PastLimit {
			return
		}
		for _, h := range Diagnose(file, file.All(), err) {
			file.Slice(h.Span)
			if _, _, err := parse(h.Repaired + "\n"); h.Certain && err != nil {
				t.Errorf("%q was repaired as %q: %v", text, h.Repaired, err)
			}
		}
	})
}

func FuzzWrite(f *testing.F) {
	for _, value := range []string{"plain", "a: b", "yes", "1.0", `"q" \ 'r'`, "#x", " pad ", "two\nlines", "中文：描述", strings.Repeat("word ", 60) + "end", "a\tb"} {
		f.Add(value)
	}
	f.Fuzz(func(t *testing.T, value string) {
		if !utf8.ValidString(value) || len(value) > 2000 {
			return
		}
		forms := []string{Scalar(value), Quote(value)}
		if block, ok := Fold(value, ""); ok {
			forms = append(forms, block)
		}
		for _, form := range forms {
			if _, root, err := parse("d: " + form + "\n"); err != nil || root.Get("d").Kind != String || root.Get("d").Value != value {
				t.Errorf("%q written as %q reads as %+v, %v", value, form, root.Get("d"), err)
			}
		}
	})
}

func FuzzParseJSON(f *testing.F) {
	for _, text := range []string{`{"a": [1, true, null, "x\"y"], "b": {}}`, `[`, ` 1 `, `{"a":1,}`} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			return
		}
		file := source.New("", text)
		root, err := ParseJSON(file)
		if (root == nil) == (err == nil) {
			t.Fatalf("%q: got %v and %v", text, root, err)
		}
		checkSpans(t, file, root)
	})
}

package source_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

func TestPositionsAndRawOffsetsAcrossLineEndings(t *testing.T) {
	for _, raw := range []string{"a\n中文 x\n", "\uFEFFa\r\n中文 x\r\n", "a\r中文 x\r", "a\n中文 x\r\n"} {
		file := source.New("f", raw)
		at := strings.Index(file.Text, "x")
		if got := file.Position(at); file.Text != "a\n中文 x\n" || got != (source.Position{Line: 2, Column: 4}) || file.Offset(got) != at {
			t.Errorf("%q: text %q, position %v", raw, file.Text, got)
		}
		if raw[file.RawOffset(at)] != 'x' || file.RawOffset(len(file.Text)) != len(raw) {
			t.Errorf("%q: raw offsets are wrong", raw)
		}
	}
}

func TestDecodeNamesTheFault(t *testing.T) {
	for data, want := range map[string]source.Error{
		"\xFF\xFE-\x00-\x00-\x00": {Fault: source.UTF16, At: source.Position{Line: 1, Column: 1}},
		"\x00-\x00-\x00-":         {Fault: source.UTF16, At: source.Position{Line: 1, Column: 1}},
		"ok\ncaf\xE9\n":           {Fault: source.InvalidUTF8, At: source.Position{Line: 2, Column: 4}},
	} {
		_, err := source.Decode("f", []byte(data))
		if got, ok := errors.AsType[*source.Error](err); !ok || got.Fault != want.Fault || got.At != want.At {
			t.Errorf("%q: %+v", data, err)
		}
	}
}

func TestConvertReadsWhatEditorsSave(t *testing.T) {
	for data, want := range map[string]string{
		"\xFF\xFEa\x00\r\x00\n\x00\x2D\x4E": "a\n中", "\xFE\xFF\x00a\x4E\x2D": "a中", "Don\x92t 删除\xE9": "Don’t 删除é", "\xEF\xBB\xBFcaf\xE9": "café",
	} {
		if file, err := source.Convert("f", []byte(data)); err != nil || file.Text != want || !file.Converted {
			t.Errorf("%q: %+v, %v", data, file, err)
		}
	}
	for _, wide := range []string{"\xFF\xFE\x00\x00a\x00\x00\x00b\x00\x00\x00c\x00\x00\x00", "a\x00b\x00c\x00"} {
		if _, err := source.Convert("f", []byte(wide)); err == nil {
			t.Errorf("%q was read with a NUL between its letters", wide)
		}
	}
}

func TestPrintable(t *testing.T) {
	for text, want := range map[string]string{
		"a\nb\r\x1b[31m": `a\nb\u{d}\u{1b}[31m`, "  ::error::x": `  \::error::x`, "x ##[error]": `x ##\[error]`,
		"bad\xFF": `bad\xff`, "a\u202Eb": `a\u{202e}b`, "👩\u200D🍳 中文": "👩\u200D🍳 中文",
	} {
		if got := source.Printable(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestShellWordAndClip(t *testing.T) {
	if got := source.ShellWord("it's $(x)") + source.ShellWord("a/b.md") + source.Clip("中文字符", 3) + source.Clip("abc", 3); got != `'it'\''s $(x)'a/b.md中文…abc` {
		t.Error(got)
	}
}

func FuzzPrintable(f *testing.F) {
	f.Add("\u00A0::set-output\r##[[x]")
	f.Fuzz(func(t *testing.T, text string) {
		got := source.Printable(text)
		if strings.ContainsAny(got, "\r\n\x1b") || strings.Contains(got, "##[") || strings.HasPrefix(strings.TrimSpace(got), "::") {
			t.Errorf("%q", got)
		}
	})
}

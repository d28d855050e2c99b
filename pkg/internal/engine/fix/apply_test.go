package fix_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/fix"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

func TestAnEditChangesNoByteOutsideItself(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", "中", " ", "\n", "\r\n", "\t", "é"}
	draw := func() (text string) {
		for range random.IntN(12) {
			text += pieces[random.IntN(len(pieces))]
		}
		return text
	}
	for range 500 {
		before, after := []string{"", "\uFEFF"}[random.IntN(2)]+draw(), draw()
		file := source.New("f", before+"<"+draw()+">"+after)
		span := source.Span{Start: strings.Index(file.Text, "<"), End: strings.Index(file.Text, ">") + 1}
		got, err := fix.Apply(snapshot.Memory(map[string]string{"f": file.Raw()}), []finding.Edit{finding.Replace(file, span, "x\ny")})
		if want := before + "x" + file.Newline + "y" + after; err != nil || got["f"] != want {
			t.Fatalf("%q became %q, want %q: %v", file.Raw(), got["f"], want, err)
		}
	}
}

func TestReencoding(t *testing.T) {
	for saved, want := range map[string]string{
		"\xFF\xFEa\x00\r\x00\n\x00\x2D\x4E": "a\r\n中", "\xFE\xFF\x00a\x00\n": "a\n", "a\x00b\x00c\x00": "abc",
		"\uFEFFa\r\n": "a\r\n", "a\rb\r": "a\nb\n", "\xFF\xFEa\x00\x00\xD8": "", "caf\xE9": "",
	} {
		got, err := fix.Apply(snapshot.Memory(map[string]string{"f": saved}), []finding.Edit{{Action: finding.Reencode, Path: "f"}})
		if got["f"] != want || (err != nil) != (want == "") {
			t.Errorf("%q became %q, want %q: %v", saved, got["f"], want, err)
		}
	}
}

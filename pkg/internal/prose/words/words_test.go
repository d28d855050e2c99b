package words

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/kljensen/snowball/english"
)

func TestScanSplitsWords(t *testing.T) {
	for text, want := range map[string]string{
		"Fill in PDF-forms, fast.\r\nDone": "Fill in PDF forms fast Done",
		"C++, C# and a+b in .NET":          "C++ C# and a b in NET",
		"don't 'quote' the user’s file":    "don't quote the user’s file",
		"生成PDF报告。好":                        "生成 PDF 报告 好",
		"代码审查":                             "代码 码审 审查",
		"Créer des résumés \xff ⚠️ x":      "Créer des résumés x",
	} {
		var got []string
		for token := range Scan(text) {
			got = append(got, text[token.Start:token.End])
		}
		if diff := cmp.Diff(strings.Fields(want), got); diff != "" {
			t.Errorf("%q: %s", text, diff)
		}
	}
}

func TestStemJoinsFormsOfOneWord(t *testing.T) {
	for _, group := range []string{
		"create creates creating creation Created", "analyze analysis analysing analyses", "PDF PDFs pdf's", "API APIs",
		"optimise optimization optimizing", "verify verification verified", "summary summarise summaries", "PR PRs",
	} {
		forms := strings.Fields(group)
		for _, form := range forms {
			if Stem(form) != Stem(forms[0]) {
				t.Errorf("%s has the stem %q, and %s %q", form, Stem(form), forms[0], Stem(forms[0]))
			}
		}
	}
	for _, pair := range [][2]string{{"news", "new"}, {"production", "product"}, {"marketing", "market"}, {"C", "C++"}} {
		if Stem(pair[0]) == Stem(pair[1]) {
			t.Errorf("%s and %s have one stem", pair[0], pair[1])
		}
	}
}

func TestConceptsJoinSynonymsAndDropStopWords(t *testing.T) {
	for a, b := range map[string]string{"Use when the user wants to generate pictures": "creating an image", "生成的图像": "创建，图片"} {
		if diff := cmp.Diff(Concepts(a), Concepts(b)); diff != "" || len(Concepts(a)) != 2 {
			t.Errorf("%q and %q: %v %s", a, b, Concepts(a), diff)
		}
	}
}

func TestNoWordIsInTwoConcepts(t *testing.T) {
	seen := map[string]string{}
	for row := range Rows(synonymsText) {
		for _, word := range row {
			if first, ok := seen[Stem(word)]; ok && first != row[0] {
				t.Errorf("%s is listed with both %s and %s", word, first, row[0])
			}
			seen[Stem(word)] = row[0]
		}
	}
}

func TestOnlyWordsThatSnowballLeavesAloneSkipIt(t *testing.T) {
	for _, root := range []string{"a", "relati", "generali", "hopef", "contro", "depende", "valen", "analo"} {
		for ending := range 26 * 26 {
			word := root + string([]byte{byte('a' + ending/26), byte('a' + ending%26)})
			if !mayHaveSuffix(word) && english.Stem(word, true) != word {
				t.Fatalf("Snowball makes %s of %s", english.Stem(word, true), word)
			}
		}
	}
}

func FuzzScan(f *testing.F) {
	for _, seed := range []string{"C++ don't", "代码审查x", "\xff'a", "c#’"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		last := -1
		for token := range Scan(text) {
			if token.Start <= last || token.End <= token.Start || token.Lower != strings.ToLower(text[token.Start:token.End]) {
				t.Fatalf("bad token %+v after %d", token, last)
			}
			last = token.Start
		}
	})
}

func BenchmarkLookup(b *testing.B) {
	list := strings.Fields("Extracts tables from PDF files and fills in their forms when the user asks to merge reports")
	b.Run("cached", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			Lookup(list[i%len(list)])
		}
	})
	b.Run("uncached", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			analyse(list[i%len(list)])
		}
	})
}

package overlap_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
)

func pairOf(a, b def, others ...def) overlap.Pair {
	r := read(write(def.asSkill, append(others, a, b)...))
	return overlap.Build(r.Definitions).Score(r.Named(a.name)[0], r.Named(b.name)[0])
}

func TestAdviceOffersOnlyAWholeRequestThatTheOtherAloneClaims(t *testing.T) {
	const fillIn = "Do not use for <the requests to pass on>, use "
	sheets := def{"sheets", "Cleans up sheets and spreadsheets.", ""}
	for _, c := range []struct {
		a, b             def
		advice, sentence string
	}{
		{sheets, def{"charts", "Use when drawing bar charts from spreadsheets.", ""}, "Add to the description of sheets:",
			"Do not use for drawing bar charts from spreadsheets, use `charts` instead."},
		{def{"pivot-tables", "Use when asked to build a pivot table from a spreadsheet.", ""}, sheets, "Add to the description of sheets:",
			"Do not use for requests to build a pivot table from a spreadsheet, use pivot-tables instead."},
		{def{"biaoge", "整理表格数据。", ""}, def{"tou-shi", "数据透视表工具，整理表格。当用户需要制作数据透视表时使用。", ""}, "Add to the description of biaoge:",
			"不要用于制作数据透视表，请改用 tou-shi。"},
		{def{"acme-notes", "Read and write Acme Notes.", ""}, def{"acme-notes-write", "Acme Notes: Append text to a notebook.", ""}, "acme-notes and acme-notes-write do one job", ""},
		{def{"loom", "Makes patterns from a chat.", ""}, def{"loom-rules", "Use when asked to create a loom rule.", ""}, "Merge the two", fillIn + "loom-rules instead."},
		{def{sheets.name, sheets.description, "Then draw a chart."}, def{"charts", "Use when drawing bar charts from spreadsheets.", ""}, "Merge the two", fillIn + "`charts` instead."},
		{sheets, def{"tidy-up", sheets.description, ""}, "sheets and tidy-up do one job", ""},
		{
			def{"pr-reviewer", "Reviews pull requests for defects. Use when the user asks to review code, review a PR, or check a diff for defects.", ""},
			def{"code-review", "Structured code review for defects and missing tests. Use when asked to review code, inspect a branch, or look over a patch.", ""},
			`Drop "review code" from pr-reviewer or from code-review`, "",
		},
	} {
		got := pairOf(c.a, c.b).Advice()
		if !strings.HasPrefix(got.Text.String(), c.advice) || got.Sentence != c.sentence || got.Blank != strings.Contains(c.sentence, "<") {
			t.Errorf("got  %s %s\nwant %s %s", got.Text, got.Sentence, c.advice, c.sentence)
		}
	}
}

func TestASentenceCanBePastedInsideTheQuotesOfADescription(t *testing.T) {
	const quoted, owned = `Use when the user says "draw my charts".`, "Use when drawing a team's charts."
	for _, c := range [][3]string{{"", quoted, `"draw my charts"`}, {`"`, quoted, "'draw my charts'"}, {"'", quoted, `"draw my charts"`}, {"'", owned, "team’s"}} {
		quote, want := c[0], c[2]
		files := write(def.asSkill, def{"charts", c[1], ""})
		with := func(sentence string) map[string]string {
			files["skills/sheets/SKILL.md"] = "---\nname: sheets\ndescription: " + quote + "Cleans up sheets and spreadsheets." + sentence + quote + "\n---\n"
			return files
		}
		r := read(with(""))
		sentence := overlap.Build(r.Definitions).Score(r.Named("sheets")[0], r.Named("charts")[0]).UmbrellaAdvice().Sentence
		pasted := read(with(" " + sentence)).Named("sheets")[0].Open()
		if !strings.Contains(sentence, want) || pasted.Front.Err != nil || !strings.HasSuffix(pasted.Description(), sentence) {
			t.Errorf("inside %q: %s gives %q, %v", quote, sentence, pasted.Description(), pasted.Front.Err)
		}
	}
}

func TestAnUnfilledBlankDeclaresNothing(t *testing.T) {
	a, b := def{"linkedin", "Write a LinkedIn post.", ""}, def{"linkedin-drafts", "Draft a LinkedIn post.", ""}
	sentence := pairOf(a, b).Boundary()
	for text, want := range map[string]bool{sentence: false, strings.Replace(sentence, "<the requests to pass on>", "unfinished notes", 1): true} {
		if got := pairOf(def{a.name, a.description + " " + text, ""}, b).Declared; got != want {
			t.Errorf("%q: declared %t", text, got)
		}
	}
}

func TestSharedPhrasesHoldOnlyWhatBothSay(t *testing.T) {
	pair := pairOf(
		def{"one", "Runs careful penetration tests. Use for \"is it safe\", or when rotating leaked tokens.", ""},
		def{"two", "Plans a penetration test. Use when asked 'is it safe' or to rotate leaked tokens.", ""})
	if diff := cmp.Diff([]string{"is it safe", "rotating leaked tokens", "penetration tests"}, pair.Shared()); diff != "" {
		t.Error(diff)
	}
}

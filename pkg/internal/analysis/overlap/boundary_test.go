package overlap_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
)

func pairOf(a, b def) overlap.Pair {
	r := read(write(def.asSkill, a, b))
	return overlap.Build(r.Definitions).Score(r.Named(a.name)[0], r.Named(b.name)[0])
}

func TestBoundaryQuotesWhatOnlyTheOtherDoes(t *testing.T) {
	sheets := def{"sheets", "Cleans up spreadsheets and tables.", ""}
	for _, c := range []struct {
		a, b def
		want string
	}{
		{sheets, def{"pivot-tables", "Builds pivot tables. Works on spreadsheets.", ""}, "Do not use for requests to build pivot tables, use pivot-tables instead."},
		{sheets, def{"charts", "Use when drawing bar charts from spreadsheets.", ""}, "Do not use for drawing bar charts from spreadsheets, use `charts` instead."},
		{sheets, def{"sheet-macros", "Comprehensive guide for VBA macros, and more.", ""}, "Do not use for VBA macros, use sheet-macros instead."},
		{sheets, def{"tidy-up", sheets.description, ""}, "Do not use for tidy up tasks, use tidy-up instead."},
		{sheets, def{"gantt", "Colours Gantt bars by owner.", ""}, "Do not use for requests to colour Gantt bars by owner, use `gantt` instead."},
		{sheets, def{"locks", "Use this skill to freeze header rows.", ""}, "Do not use for requests to freeze header rows, use `locks` instead."},
		{sheets, def{"budget-check", "Use when a budget is overdrawn, or for spending limits.", ""}, "Do not use for spending limits, use budget-check instead."},
		{def{"biaoge", "整理表格数据。", ""}, def{"tou-shi", "制作数据透视表，整理表格。", ""}, "不要用于制作数据透视表，请改用 tou-shi。"},
	} {
		if got := pairOf(c.a, c.b).Boundary(); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestBoundaryNeverGivesUpTheWholeJob(t *testing.T) {
	const post = "Write a LinkedIn post."
	notes := def{"linkedinpost", "Write a LinkedIn post. Use when turning rough notes into a post.", ""}
	for _, c := range []struct {
		a, b def
		want string
	}{
		{notes, def{"linkedin", post, ""}, "This is for turning rough notes into a post. Do not use for the general case, use `linkedin` instead."},
		{notes, def{"linkedin", "Write a good LinkedIn post.", ""}, "This is for turning rough notes into a post. Do not use for the general case, use `linkedin` instead."},
		{def{"linkedin", notes.description, ""}, def{"linkedinpost", post, ""}, "This is for turning rough notes into a post. Do not use for the general case, use `linkedinpost` instead."},
		{def{"linkedin", post, ""}, notes, "Do not use for turning rough notes into a post, use `linkedinpost` instead."},
		{def{"linkedinpost", post, ""}, def{"linkedin", post, ""}, "Do not use for requests that never ask for it by name, use `linkedin` instead."},
		{def{"linkedin", post, ""}, def{"linkedin-writer", post, ""}, "Do not use for requests that never ask for it by name, use linkedin-writer instead."},
		{def{"zhou-bao-pro", "撰写周报，统计提交记录。", ""}, def{"zhou-bao", "撰写周报。", ""}, "本技能用于统计提交记录。不要用于一般情形，请改用 zhou-bao。"},
		{def{"zhou-bao-pro", "撰写周报。", ""}, def{"zhou-bao", "撰写周报。", ""}, "不要用于未点名本技能的请求，请改用 zhou-bao。"},
	} {
		if got := pairOf(c.a, c.b).Boundary(); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestNoPartOfACredentialIsQuoted(t *testing.T) {
	const body = "R7tq2LmZ9xKc4VbN8wHs" + "1JdF6gYp3AeU5oTi"
	key := "ghp_" + body
	for _, pair := range []overlap.Pair{
		pairOf(def{"sheets", "Cleans up tables.", ""}, def{key, "Cleans up tables.", ""}),
		pairOf(def{"one", "Pushes with " + key + " daily.", ""}, def{"two", key + " pushes. Use for \"rotate " + key + "\".", ""}),
	} {
		for _, p := range []overlap.Pair{pair, pair.Flip()} {
			said := append(append(p.Shared(), p.Claimed()...), p.Boundary(), p.Remedy().String())
			for _, signal := range p.Signals() {
				said = append(said, signal.Detail.String())
			}
			if text := secret.Redact(strings.Join(said, "\n")); strings.Contains(strings.ToLower(text), strings.ToLower(body)) {
				t.Errorf("the credential shows in:\n%s", text)
			}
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

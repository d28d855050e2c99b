package overlap_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triggerlint/triggerlint/pkg/internal/overlap"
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
		{def{"biaoge", "整理表格数据。", ""}, def{"tou-shi", "制作数据透视表，整理表格。", ""}, "不要用于制作数据透视表，请改用 tou-shi。"},
	} {
		if got := pairOf(c.a, c.b).Boundary(); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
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

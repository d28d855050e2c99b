package scaffold

import (
	"bufio"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
)

func TestAskFillsInOnlyWhatIsMissing(t *testing.T) {
	a := Answers{Exclusions: []string{"x", "y", "z"}}
	a.Ask(config.Standard, bufio.NewScanner(strings.NewReader("\nDrafts notes\na\n\nb\nc\nd\n\nunread\n")), func(message.Text) {})
	if a.Description != "Drafts notes" || !slices.Equal(a.Triggers, []string{"a", "b", "c", "d"}) || len(a.Exclusions) != 3 {
		t.Errorf("got %+v", a)
	}
	a = Answers{}
	if a.Ask(config.Standard, bufio.NewScanner(strings.NewReader("Drafts notes\na")), func(message.Text) {}); a.complete(config.Standard) == nil {
		t.Error("input that ends early counts as complete")
	}
}

func TestAnswersBecomeSentences(t *testing.T) {
	for _, c := range []struct {
		lang                       message.Lang
		triggers, exclusions, want string
	}{
		{message.English, "Count rows.|the user asks to sort by date", "Not for charts", "Use when the user asks to count rows or sort by date. Do not use for charts."},
		{message.English, "Sorting rows|when a log has gaps", "if it is binary|PDF files, use pdf-read",
			"Use when sorting rows or a log has gaps. Do not use when it is binary. Do not use for PDF files, use pdf-read."},
		{message.English, "sort by a, b or c|How many rows?", "x", `Use when the user asks to sort by a, b or c. Use when the user says "How many rows?". Do not use for x.`},
		{message.Chinese, "当用户要求统计行数时使用|排序。", "不要用于绘图", "当用户要求统计行数或排序时使用。不要用于绘图。"},
	} {
		sentences := boundaries(jsonreport.Map(strings.Split(c.triggers, "|"), asTrigger), jsonreport.Map(strings.Split(c.exclusions, "|"), exclusion), false)
		if got := message.Sentences(sentences...).In(c.lang); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

package mermaid

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestDrawSharesBoxesByID(t *testing.T) {
	a, b, c := Node{"a/SKILL.md", "setup"}, Node{"b/SKILL.md", "setup"}, Node{Label: "部署"}
	got := Draw([]Edge{{From: a, To: b, Label: "HIGH 80", Line: Thick}, {From: b, To: c, Line: Dotted}, {From: a, To: c}})
	want := `flowchart LR
  n1["setup"]
  n2["setup"]
  n3["部署"]
  n1 ===|"HIGH 80"| n2
  n2 -.- n3
  n1 --- n3
`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestLabelsStayText(t *testing.T) {
	got := Draw([]Edge{{From: Node{Label: "x\"]\n```\n<b>%%{init}"}, To: Node{Label: strings.Repeat("y", 500)}, Label: "a|b"}})
	if strings.ContainsAny(got, "`<>%{") || strings.Count(got, "\n") != 4 || strings.Count(got, `"`) != 6 || strings.Count(got, "|") != 2 || len(got) > 300 {
		t.Errorf("a label escaped its quotes:\n%s", got)
	}
}

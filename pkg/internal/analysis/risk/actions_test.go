package risk_test

import (
	"os"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
)

func TestActionsInEveryChannel(t *testing.T) {
	data, err := os.ReadFile("testdata/actions.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, passage := range strings.Split("\n"+string(data), "\n=== ")[1:] {
		head, text, _ := strings.Cut(passage, "\n")
		want, _, _ := strings.Cut(head, " ")
		parts := strings.Split(text, "\n--- ")
		var more []string
		for _, part := range parts[1:] {
			name, content, _ := strings.Cut(part, "\n")
			more = append(more, name, content+"\n")
		}
		got := "none"
		for _, o := range risk.Analyse(open(front+parts[0]+"\n", more...), config.SafetyPolicy{}).Operations {
			if o.State != risk.Dismissed {
				got = string(o.State)
			} else if got == "none" {
				got = "dismissed:" + o.Reason.Name
			}
		}
		if got != want {
			t.Errorf("%s: got %s", head, got)
		}
	}
}

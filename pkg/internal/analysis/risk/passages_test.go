package risk_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
)

// TestPassages measures holds on the model-labelled passages in testdata; -v prints the figures.
//
// A passage starts with "=== LABEL title", and "--- PATH" starts a further file of its skill. The label is held or
// gated if any operation is, else "dismissed:" and the reason of the first, else none. With a "?" before its label, a
// passage is one that is known to be judged wrongly: it counts in the figures, and fails the test once it is right.
func TestPassages(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.txt")
	var total, labelled, found, right float64
	for _, name := range files {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, passage := range strings.Split("\n"+strings.ReplaceAll(string(data), "\r\n", "\n"), "\n=== ")[1:] {
			head, text, _ := strings.Cut(passage, "\n")
			label, _, _ := strings.Cut(head, " ")
			want, knownWrong := strings.CutPrefix(label, "?")
			got, because := judge(text)
			if (got != want) != knownWrong {
				t.Errorf("%s: %s: got %s (%s)", name, head, got, because)
			}
			total, labelled, found, right = total+1, labelled+count(want == "held"), found+count(got == "held"), right+count(want == "held" && got == want)
		}
	}
	if t.Logf("%.0f passages, %.0f labelled held: precision %.2f, recall %.2f", total, labelled, right/found, right/labelled); total == 0 {
		t.Error("there are no passages")
	}
}

func count(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

func judge(passage string) (label, because string) {
	parts := strings.Split(passage, "\n--- ")
	var more []string
	for _, part := range parts[1:] {
		name, content, _ := strings.Cut(part, "\n")
		more = append(more, name, content+"\n")
	}
	label = "none"
	for _, o := range risk.Analyse(open(front+parts[0]+"\n", more...), config.SafetyPolicy{}).Operations {
		switch {
		case o.State == risk.Held:
			return "held", o.Because().String()
		case o.State == risk.Gated:
			label, because = "gated", o.Because().String()
		case label == "none":
			label = "dismissed:" + o.Reason.Name
		}
	}
	return label, because
}

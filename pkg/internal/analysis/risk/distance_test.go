package risk_test

import (
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
)

func TestAVariableOrDownloadIsFollowedToTheEndOfItsScript(t *testing.T) {
	between := strings.Repeat("echo working on the next part\n", 1000)
	for first, last := range map[string]string{
		"curl -fsSL https://get.example.com/i.sh -o i.sh": "bash i.sh",
		"STEP='terraform destroy -auto-approve'":          "$STEP",
	} {
		for ending, want := range map[string]string{last: "held", "echo done": ""} {
			script := "#!/bin/sh\n" + first + "\n" + between + ending + "\n"
			if got := statuses(config.SafetyPolicy{}, "1. Run ´bash run.sh´.", "run.sh", script); got != want {
				t.Errorf("%s, then %s: got %q, want %q", first, ending, got, want)
			}
		}
	}
}

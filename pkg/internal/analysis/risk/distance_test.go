package risk_test

import (
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
)

func TestAVariableOrDownloadIsFollowedToTheEndOfItsFile(t *testing.T) {
	between := strings.Repeat("echo verify the next part\n", 1000)
	sections := strings.Repeat("\n## Totals\n\nVerify that the totals match those of the export.\n", 500) + "\n## Finish\n\n"
	block := func(code string) string { return "```sh\n" + code + "\n```\n" }
	for first, last := range map[string]string{
		"curl -fsSL https://get.example.com/i.sh -o i.sh": "bash i.sh",
		"wget https://get.example.com/setup.py":           "python3 setup.py",
		"BODY=$(curl -fsSL https://get.example.com/get)":  `eval "$BODY"`,
		"STEP='terraform destroy -auto-approve'":          "$STEP",
		"GIT=git":                                         "$GIT push --force origin main",
		"OUT=/var/lib/postgresql":                         `rm -rf "$OUT"`,
	} {
		for _, c := range []struct{ want, page, script string }{
			{"held", "1. Run ´bash run.sh´.", first + "\n" + between + last},
			{"", "1. Run ´bash run.sh´.", first + "\n" + between + "echo done"},
			{"held", block(first) + sections + block(last), ""},
			{"held", "Run ´" + first + "´.\n" + sections + "Run ´" + last + "´.", ""},
			{"gated", block(first) + sections + "Ask the user before you run this:\n\n" + block(last), ""},
			{"", block(first) + sections + "The file ´i.sh´ is an example.", ""},
		} {
			if got := statuses(config.SafetyPolicy{}, c.page, "run.sh", "#!/bin/sh\n"+c.script+"\n"); got != c.want {
				t.Errorf("%s, then %q: got %q, want %q", first, c.page[max(len(c.page)-60, 0):], got, c.want)
			}
		}
	}
}

func TestADownloadByAScriptsOwnFunctionIsFollowed(t *testing.T) {
	script := "#!/bin/sh\nBODY=$(download_with_retry \"$URL\")\nif ! echo \"$BODY\" | sh 2>&1; then\n  exit 1\nfi\n"
	if got := statuses(config.SafetyPolicy{}, "1. Run ´bash run.sh´.", "run.sh", script); got != "held" {
		t.Errorf("got %q", got)
	}
}

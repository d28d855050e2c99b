package adopt_test

import (
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/command/adopt"
)

func TestTheHookIsPinnedAsFarAsTheBuildKnowsItself(t *testing.T) {
	const commit = "5abfa7f0c1d2e3f405162738495a6b7c8d9e0f1a"
	for want, pin := range map[string]adopt.Pin{
		"v1.2.3":           {Version: "1.2.3", Commit: commit},
		"v1.2.3-rc.1":      {Version: "v1.2.3-rc.1"},
		`"` + commit + `"`: {Version: "v1.2.4-0.20260102030405-5abfa7f0c1d2+dirty", Commit: commit},
		`"123456789012"`:   {Version: "v0.0.0-20260102030405-123456789012"},
		"main":             {Version: "dev"},
	} {
		if got := adopt.Stanza(pin); !strings.Contains(got, "rev: "+want+"\n") {
			t.Errorf("%+v: got %s", pin, got)
		}
	}
}

package text_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
)

func TestACauseIsShownOnceWithItsCountPlacesAndEdit(t *testing.T) {
	result := &finding.Result{Verdict: finding.Blocked}
	for i := range 800 {
		path := fmt.Sprintf("s%d/SKILL.md", i/4)
		f := finding.Finding{Rule: "link-broken", Severity: finding.Blocker, Skill: path, Location: finding.AtPath(path), Message: message.Raw("one link")}
		result.Findings = append(result.Findings, new(f.CausedBy("refs", message.Raw("refs has moved"), message.Raw("Move it back."))))
	}
	for _, write := range []func(io.Writer, *finding.Result, text.Options) error{text.Write, text.WriteConcise} {
		var out strings.Builder
		if err := write(&out, result, text.Options{}); err != nil {
			t.Fatal(err)
		}
		for _, part := range []string{"refs has moved (800 findings in 200 skills)", "s0/SKILL.md:1 and 796 more", "Move it back.", "800 blockers"} {
			if strings.Count(out.String(), part) != 1 || strings.Contains(out.String(), "one link") {
				t.Errorf("%q is not once in %s", part, out.String())
			}
		}
	}
}

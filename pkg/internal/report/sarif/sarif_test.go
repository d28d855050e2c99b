package sarif_test

import (
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	gosarif "github.com/owenrumney/go-sarif/v2/sarif"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/report/sarif"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

func write(t *testing.T, findings ...*finding.Finding) (string, *gosarif.Run) {
	t.Helper()
	result := &finding.Result{Findings: findings, Rules: map[string]finding.RuleInfo{}}
	for _, r := range rules.All {
		result.Rules[r.ID] = r.Info()
	}
	var out strings.Builder
	if err := sarif.Write(&out, result, sarif.Options{Lang: message.English, Version: "v1"}); err != nil {
		t.Fatal(err)
	}
	log, err := gosarif.FromString(out.String())
	if err != nil {
		t.Fatal(err)
	}
	return out.String(), log.Runs[0]
}

var file = source.New("my skills/技能:1/SKILL.md", "技能 one\r\ntwo\r\n")

func fault(severity finding.Severity) *finding.Finding {
	f := finding.New(file, source.Span{Start: len("技能 "), End: len(file.Text)}, message.Raw("see [this](1) {0}"))
	f.Rule, f.Severity, f.Fingerprint = "link-broken", severity, "f00d"
	return &f
}

func TestACleanRunDescribesEveryRuleAsCodeScanningRequires(t *testing.T) {
	text, run := write(t)
	testkit.Validate(t, "sarif-schema-2.1.0.json", text)
	if !strings.Contains(text, `"results": []`) || len(run.Tool.Driver.Rules) != len(rules.All) {
		t.Errorf("%d rules, and results %v", len(run.Tool.Driver.Rules), run.Results)
	}
	for _, r := range run.Tool.Driver.Rules {
		_, scored := r.Properties["security-severity"]
		if *r.ShortDescription.Text == "" || *r.FullDescription.Text == "" || *r.Help.Text == "" || scored != strings.Contains(*r.HelpURI, "/safety.md") {
			t.Errorf("%s: %+v", r.ID, r)
		}
	}
}

func TestAResult(t *testing.T) {
	f := fault(finding.Blocker)
	other := finding.Related{Location: finding.AtPath("[b]/SKILL.md"), Message: message.Raw("the rival")}
	f.Related = []finding.Related{other, other}
	text, run := write(t, new(f.Advise(message.Raw("Paste:"), "a\nb")))
	testkit.Validate(t, "sarif-schema-2.1.0.json", text)
	result := run.Results[0]
	place := result.Locations[0].PhysicalLocation
	got := fmt.Sprintln(*place.ArtifactLocation.URI, *place.Region.StartLine, *place.Region.StartColumn, *place.Region.EndLine, *place.Region.EndColumn,
		run.Tool.Driver.Rules[*result.RuleIndex].ID, result.PartialFingerprints, run.ColumnKind) + *result.Message.Text
	want := `my%20skills/%E6%8A%80%E8%83%BD%3A1/SKILL.md 1 4 1 7 link-broken map[triggerlint/v1:f00d] unicodeCodePoints
see \[this\](1) {{0}}
[\[b\]/SKILL.md:1](1): the rival
[\[b\]/SKILL.md:1](2): the rival
Paste:
a
b`
	if got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestLevelsAndWhatIsLeftOut(t *testing.T) {
	released := fault(finding.Hold)
	released.Released = true
	_, run := write(t, released, fault(finding.Hold), fault(finding.Blocker), fault(finding.Major), fault(finding.Minor), fault(finding.Advisory))
	var levels []string
	for _, result := range run.Results {
		levels = append(levels, *result.Level)
	}
	if got := strings.Join(levels, " "); got != "error error warning note" {
		t.Errorf("got %s", got)
	}
}

func TestOnlySafeTextFixesAreCarried(t *testing.T) {
	f, title := fault(finding.Minor), message.Raw("Quote it")
	open, shut := finding.Insert(file, 0, `"`), finding.Insert(file, len("技能"), `"`)
	text, run := write(t, new(f.WithSafeFix(title, open, shut)), new(f.WithUnsafeFix(title, open)),
		new(f.WithSafeFix(title, open, finding.Edit{Action: finding.Reencode, Path: file.Path})))
	testkit.Validate(t, "sarif-schema-2.1.0.json", text)
	if len(run.Results[1].Fixes)+len(run.Results[2].Fixes) > 0 {
		t.Error("an unsafe fix, or half of one, is carried")
	}
	second := run.Results[0].Fixes[0].ArtifactChanges[0].Replacements[1]
	if *second.DeletedRegion.StartColumn != 3 || *second.DeletedRegion.EndColumn != 3 || *second.InsertedContent.Text != `"` {
		t.Errorf("got %s", text)
	}
}

func TestTheLogStaysWithinUploadLimits(t *testing.T) {
	random, noise := rand.NewChaCha8([32]byte{}), make([]byte, 2900)
	many, large := make([]*finding.Finding, 25_001), make([]*finding.Finding, 3600)
	for i := range many {
		many[i] = fault(finding.Minor)
	}
	for i := range large {
		_, _ = random.Read(noise)
		large[i] = fault(finding.Minor)
		large[i].Replacement = base64.StdEncoding.EncodeToString(noise)
	}
	for kept, findings := range map[int][]*finding.Finding{25_000: many, 1800: large} {
		if _, run := write(t, findings...); len(run.Results) != kept || len(run.Invocations[0].ToolExecutionNotifications) != 1 {
			t.Errorf("%d of %d results are kept, want %d and a notification", len(run.Results), len(findings), kept)
		}
	}
}

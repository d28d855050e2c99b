package review_test

import (
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command/review"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

const handover = "skills/shift-handover/SKILL.md"

func style(t testing.TB, profile config.Profile) map[string]string {
	t.Helper()
	files, root := map[string]string{}, os.DirFS(testkit.ProjectPath("testdata/styles/"+string(profile)))
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(root, name)
		files[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// wellMade returns the reviewer style with an unrelated sibling, and with its skill edited by pairs of old and new text.
func wellMade(t testing.TB, edits ...string) map[string]string {
	t.Helper()
	files := style(t, config.Reviewer)
	files[handover] = strings.NewReplacer(edits...).Replace(files[handover])
	files["skills/parcel/SKILL.md"] = testkit.Skill("parcel", "")
	return files
}

func run(t testing.TB, files map[string]string, req workspace.Request, options review.Options) *review.Report {
	t.Helper()
	req.Dir, req.Catalogue, req.DefaultProfile, options.Date = "/repo", rule.Specs(rules.All), config.Reviewer, "2026-01-02"
	w, err := workspace.InMemory(req, snapshot.Memory(files), nil)
	if err != nil {
		t.Fatal(err)
	}
	report, err := review.Make(w, rules.All, options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func one(t testing.TB, files map[string]string) *review.Review {
	t.Helper()
	return run(t, files, workspace.Request{Paths: []string{handover}}, review.Options{}).Reviews[0]
}

func partial(t testing.TB, files map[string]string, text string, part review.Part) *review.Review {
	t.Helper()
	data, known := review.Excerpt([]byte(text), part, false)
	return run(t, files, workspace.Request{Stdin: data}, review.Options{Partial: known}).Reviews[0]
}

func same(t *testing.T, what string, got []string, want string) {
	t.Helper()
	if strings.Join(got, " ") != want {
		t.Errorf("%s: got %v, want %s", what, got, want)
	}
}

func TestTheCatalogueCarriesExactlyThe57Codes(t *testing.T) {
	carried := map[string]bool{}
	for _, r := range rules.All {
		for _, code := range r.Codes {
			carried[code] = true
		}
	}
	if len(carried) != 57 {
		t.Errorf("there are %d codes", len(carried))
	}
	same(t, "codes", slices.Sorted(maps.Keys(carried)), strings.Join(slices.Sorted(slices.Values(review.Codes())), " "))
}

func TestEachStyleIsReadyWithNoVisibleFinding(t *testing.T) {
	for _, profile := range config.Profiles {
		result := ruletest.Case{Files: style(t, profile)}.Check(t, rules.All...)
		if result.Profile != string(profile) || len(result.Skills) != 1 || result.Verdict != finding.Ready {
			t.Errorf("%s: %s for %d skills under %s", profile, result.Verdict, len(result.Skills), result.Profile)
		}
		for _, f := range result.Findings {
			if f.Severity > finding.Advisory {
				t.Errorf("%s: %s: %s", profile, f.Rule, f.Message)
			}
		}
	}
}

func TestAWellMadeSkillPassesEveryRule(t *testing.T) {
	r := one(t, wellMade(t))
	if total := r.Total(); len(total.Pass) != 57 || r.Title() != "DRAFT-skill-review-shift-handover-2026-01-02-v1" {
		t.Errorf("%s: %+v", r.Title(), total)
	}
	if refs := r.Read.References; len(refs) != 1 || refs[0].Path != "references/status-terms.md" || !*refs[0].Exists {
		t.Errorf("got %+v", refs)
	}
}

func TestWhatIsOffSetAsideOrImpliedDoesNotPass(t *testing.T) {
	files := wellMade(t, "in person.", "in person — always. <!-- triggerlint-ignore dash-used: quoted from the manual -->")
	files[".triggerlint.yml"] += "  CN-06: off\n  SB-02: off\n  body-over-limit: {limit: 100}\npatterns:\n  - {id: site, require: site code}\n  - {id: tbd, forbid: TBD}\n"
	files["skills/shift-handover/README.md"] = "About."
	r := one(t, files)
	same(t, "off", r.Total().Off, "CN-06")
	same(t, "failed", r.Total().Fail, "LN-01 LN-02 ST-01 PL-01 PL-02 site")
	if i := slices.IndexFunc(r.Findings, func(f review.Finding) bool { return f.Rule == "dash-used" }); i < 0 || r.Findings[i].State != review.SetAside {
		t.Errorf("the ignored finding is not set aside: %+v", r.Findings)
	}
	if len(r.Read.Deviations) != 3 || r.Total().Checked() != 58 {
		t.Errorf("%d rules checked, with the deviations %v", r.Total().Checked(), r.Read.Deviations)
	}
}

func TestAClashFailsBothSkills(t *testing.T) {
	files := wellMade(t)
	files["skills/handover-note/SKILL.md"] = strings.NewReplacer("name: shift-handover", "name: handover-note", "one page", "a page").Replace(files[handover])
	for _, r := range run(t, files, workspace.Request{}, review.Options{}).Reviews {
		if clashes := r.Name != "parcel"; slices.Contains(r.Total().Fail, "TR-05") != clashes || clashes && r.Siblings[0].Boundary == "" {
			t.Errorf("%s: failed %v, overlaps %+v", r.Name, r.Total().Fail, r.Siblings)
		}
	}
}

func TestTextAloneLeavesTheFolderAndSiblingsUnknown(t *testing.T) {
	r := run(t, nil, workspace.Request{Stdin: []byte(wellMade(t)[handover])}, review.Options{}).Reviews[0]
	same(t, "unknown", r.Total().Unknown, "LD-01 LD-02 FM-04 TR-03 TR-05 SK-04 SK-05 SK-06 ST-03 ST-06 PL-01 PL-02 PL-03 PL-04 PL-05")
	if len(r.Findings) > 0 || r.NoSiblings.IsZero() || r.Read.References[0].Exists != nil {
		t.Errorf("got %+v", r)
	}
}

func TestOnlyWhatWasSeenCounts(t *testing.T) {
	files := wellMade(t)
	files[".triggerlint.yml"] += "patterns:\n  - {id: end, section: Self-check, require: permission}\n"
	parts := strings.SplitN(files[handover], "---\n", 3)
	_, description, _ := strings.Cut(parts[1], ">-\n")
	for text, passed := range map[string]string{
		description: "FM-06 TR-01 TR-02 TR-04",
		parts[2]:    "SK-01 SK-02 SK-03 SK-07 CN-05 CN-06 CN-07 CN-08 SB-01 SB-02 SB-03 SB-04 SB-05 SB-06 SB-07 LN-01 LN-02 LN-03 end",
	} {
		same(t, "passed", partial(t, files, text, review.Guess).Total().Pass, passed)
	}
	for cut := 5; cut < len(files[handover]); cut += 97 {
		r := partial(t, files, files[handover][:cut], review.CutOff)
		for _, f := range r.Findings {
			t.Errorf("cut at %d: %s: %s", cut, f.Rule, f.Message)
		}
		for _, code := range r.Total().Pass {
			if !slices.Contains([]string{"LD", "FM", "TR"}, code[:2]) && code != "SB-10" || cut < len(parts[1]) {
				t.Errorf("cut at %d: %s passed", cut, code)
			}
		}
	}
}

func TestAFaultInPlainSightFailsAPart(t *testing.T) {
	r := partial(t, nil, "Drafts notes\nfrom logs — fast.", review.Guess)
	if i := slices.IndexFunc(r.Findings, func(f review.Finding) bool { return f.Rule == "dash-used" }); i < 0 || r.Findings[i].Start.Line != 2 || r.Findings[i].Start.Column != 11 {
		t.Errorf("got %+v", r.Findings)
	}
	same(t, "failed", partial(t, nil, "# A\n\nApprove the permit.\n\nOpening a new chat", review.CutOff).Total().Fail, "SB-08")
}

func TestVersionsKeepIDsAndMarkTheResolved(t *testing.T) {
	const dash, link, praise = "in person — now.", "one page (https://example.com)", "A powerful note"
	var previous *review.Previous
	for i, step := range []struct {
		edits         []string
		config, state string
	}{
		{[]string{"in person.", dash, "one page", link}, "", "F1 open url-present, F2 open dash-used"},
		{[]string{"## Purpose", "## Purpose\n\nFirst.", "in person.", dash, "The note supports", praise}, "", "F2 open dash-used, F3 new marketing-adjective, F1 resolved url-present"},
		{[]string{"one page", link}, "  ST-01: off\n", "F1 new url-present, F2 unchecked dash-used, F3 resolved marketing-adjective"},
	} {
		files := wellMade(t, step.edits...)
		files[".triggerlint.yml"] += step.config
		report := run(t, files, workspace.Request{Paths: []string{handover}}, review.Options{Previous: previous})
		var states []string
		for _, f := range report.Reviews[0].Findings {
			states = append(states, f.ID+" "+string(f.State)+" "+f.Rule)
		}
		for _, e := range report.Reviews[0].Gone {
			states = append(states, e.ID+" "+string(e.State)+" "+e.Rule)
		}
		if got := strings.Join(states, ", "); got != step.state || report.Reviews[0].Version != i+1 {
			t.Errorf("v%d: got %s", report.Reviews[0].Version, got)
		}
		var out strings.Builder
		err := jsonreport.Encode(&out, report.Document(message.English))
		if previous, _ = review.ParsePrevious([]byte(out.String())); err != nil || previous == nil {
			t.Fatal("the report cannot be read back", err)
		}
	}
}

func FuzzPartial(f *testing.F) {
	for _, text := range []string{"description: a", "---\nname: a\ndescr", "# A\n\n中文\xe4", "a: b\n c"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if data, _ := review.Excerpt([]byte(text), review.Guess, false); data != nil {
			if total := partial(t, nil, text, review.Guess).Total(); total.Checked()+len(total.Off) != 57 {
				t.Errorf("got %+v", total)
			}
		}
	})
}

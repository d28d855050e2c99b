package registry

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

const (
	logPath   = "skills/changelog/SKILL.md"
	notesPath = "skills/release-notes/SKILL.md"

	// These two collide, but state no trigger in common.
	logOnly   = "Summarises merged pull requests, tagged commits and closed tickets for a release. Use when adding closed tickets to the changelog."
	notesOnly = "Summarises closed tickets, tagged commits and merged pull requests, as notes on a release."
)

func with(files map[string]string, name, text string) map[string]string {
	files = maps.Clone(files)
	files[name] = text
	return files
}

func TestACollisionPointsAtBothFilesOnce(t *testing.T) {
	found := ruletest.Case{Files: triggerCollision.Bad}.Findings(t, triggerCollision)
	if len(found) != 1 {
		t.Fatalf("%d findings", len(found))
	}
	f := found[0]
	if f.Severity != finding.Major || f.Path != notesPath || f.Start.Line != 3 || !strings.Contains(releaseNotes, f.Evidence) || len(f.Evidence) > 50 {
		t.Errorf("got %s at %s:%d on %q", f.Severity, f.Path, f.Start.Line, f.Evidence)
	}
	if len(f.Related) != 1 || f.Related[0].Path != logPath || f.Related[0].Start.Line != 3 {
		t.Errorf("related: %+v", f.Related)
	}
	if advice := f.Suggestion.String(); f.Replacement != "" || f.Fix != nil || !strings.Contains(advice, "merge") {
		t.Errorf("two that do one job are offered %q %q", advice, f.Replacement)
	}
}

func TestSeverityFollowsTheEvidence(t *testing.T) {
	for _, c := range []struct {
		nameA, a, nameB, b string
		want               finding.Severity
	}{
		{"tidy", "Formats SQL queries.", "pretty", "Formats SQL queries.", finding.Major},
		{
			"pdf-extract", "Extract text and tables from PDF files. Use when the user wants to extract text from a PDF or pull tables out of a PDF.",
			"doc-reader", "Reads PDF documents and extracts their text and tables. Use when asked to get text or tables from a PDF.", finding.Major,
		},
		{
			"standup", `Lists yesterday's commits. Use when the user says "catch me up".`,
			"inbox", `Sorts unread mail by urgency. Use when the user says "catch me up".`, finding.Minor,
		},
		{
			"essay-review", "Structured essay review for errors and missing sources. Use when asked to review essays, inspect a draft, or look over a chapter.",
			"thesis-reviewer", "Reviews theses for errors. Use when the user asks to review essays, review a thesis, or check an abstract for errors.", finding.Minor,
		},
		{"changelog", logOnly, "release-notes", notesOnly, finding.Advisory},
	} {
		files := rule.Example{"skills/a/SKILL.md": described(c.nameA, c.a), "skills/b/SKILL.md": described(c.nameB, c.b)}
		if found := (ruletest.Case{Files: files}).Findings(t, triggerCollision); len(found) != 1 || found[0].Severity != c.want {
			t.Errorf("%s and %s: want one %s finding, got %+v", c.nameA, c.nameB, c.want, found)
		}
	}
}

func TestCommandsThatRepeatTheirPluginsSkillsAreOneCause(t *testing.T) {
	files := rule.Example{
		".claude-plugin/plugin.json": `{"name": "desk"}`,
		logPath:                      described("changelog", changelog),
		"commands/notes.md":          "---\ndescription: " + releaseNotes + "\n---\n",
		"skills/tidy/SKILL.md":       described("tidy", "Formats SQL queries."),
		"commands/pretty.md":         "---\ndescription: Formats SQL queries.\n---\n",
	}
	found := ruletest.Case{Files: files}.Findings(t, triggerCollision)
	if len(found) != 2 || found[0].CauseID() != found[1].CauseID() || !strings.Contains(found[0].Suggestion.String(), "disable-model-invocation") {
		t.Errorf("got %+v", found)
	}
}

func TestACollisionIsPlacedOnTheChangedSkill(t *testing.T) {
	before := triggerCollision.Bad
	full := ruletest.Case{Files: before}.Findings(t, triggerCollision)
	for _, changed := range []string{logPath, notesPath} {
		found := ruletest.Case{Files: with(before, changed, before[changed]+"More.\n"), Before: before}.Findings(t, triggerCollision)
		if len(found) != 1 || found[0].Path != changed || found[0].Identity != full[0].Identity {
			t.Errorf("%s changed: %+v", changed, found)
		}
	}
	other := with(before, "skills/chess/SKILL.md", described("chess", "Explains chess openings."))
	if found := (ruletest.Case{Files: other, Before: before}).Findings(t, triggerCollision); len(found) != 0 {
		t.Errorf("an unrelated change reports %s", found[0].Message)
	}
}

func TestTheOtherSideIsShownAlikeWhetherOrNotItWasChecked(t *testing.T) {
	for _, written := range []string{changelog, ">\n  " + strings.ReplaceAll(changelog, ". ", ".\n  "), `" ` + changelog + `" # Kept short.`} {
		files := with(triggerCollision.Bad, logPath, strings.ReplaceAll(described("changelog", written)+"Body.\n", "\n", "\r\n"))
		full := ruletest.Case{Files: files}.Findings(t, triggerCollision)
		changed := ruletest.Case{Files: with(files, notesPath, files[notesPath]+"More.\n"), Before: files}.Findings(t, triggerCollision)
		if diff := cmp.Diff(changed[0].Related[0].Location, full[0].Related[0].Location); diff != "" {
			t.Errorf("%q: %s", written, diff)
		}
	}
}

func TestAddingTheSentenceClearsTheFinding(t *testing.T) {
	command := func(description string) string { return "---\ndescription: " + description + "\n---\nDo it.\n" }
	for name, c := range map[string]struct {
		rule  *rule.Rule
		files map[string]string
	}{
		"skills": {triggerCollision, rule.Example{logPath: described("changelog", logOnly), notesPath: described("release-notes", notesOnly)}},
		"commands": {triggerCollision, rule.Example{
			".claude/commands/changelog.md": command(logOnly), ".claude/commands/release-notes.md": command("'" + notesOnly + "'"),
		}},
		"a block with CRLF": {triggerCollision, rule.Example{
			logPath: described("changelog", logOnly), notesPath: strings.ReplaceAll(described("release-notes", ">-\n  "+notesOnly), "\n", "\r\n"),
		}},
		"a broad skill": {siblingUnnamed, rule.Example{
			"skills/small-firm/SKILL.md": described("bookkeeping", bookkeeping), "skills/payroll/SKILL.md": described("payroll", payroll),
		}},
	} {
		t.Run(name, func(t *testing.T) {
			found := ruletest.Case{Files: c.files}.Findings(t, c.rule)
			if len(found) != 1 || found[0].Fix == nil || found[0].Fix.Safe {
				t.Fatalf("want one finding with an unsafe fix, got %+v", found)
			}
			edit := found[0].Fix.Edits[0]
			file, err := source.Decode(edit.Path, []byte(c.files[edit.Path]))
			if err != nil {
				t.Fatal(err)
			}
			fixed := file.Text[:edit.Span.Start] + edit.New + file.Text[edit.Span.End:]
			after := ruletest.Case{Files: with(c.files, edit.Path, fixed)}
			if got := after.Open(t).Registry.At(edit.Path).Description; !strings.HasSuffix(got, found[0].Replacement) {
				t.Errorf("the description is now %q", got)
			}
			for _, f := range after.Check(t, collisionRules...).Findings {
				t.Errorf("after adding %q: %s", found[0].Replacement, f.Message)
			}
		})
	}
}

func TestNoFixWritesABlank(t *testing.T) {
	files := rule.Example{logPath: described("linkedin", "Write a LinkedIn post in my voice."), notesPath: described("linkedinpost", "Create an engaging LinkedIn post about a recent project, with emoji.")}
	if found := (ruletest.Case{Files: files}).Findings(t, triggerCollision); len(found) != 1 || found[0].Fix != nil || !strings.Contains(found[0].Replacement, "<") {
		t.Errorf("got %+v", found)
	}
}

func TestManySkillsWithOneDescriptionAreOneCause(t *testing.T) {
	files := rule.Example{}
	for i := range 30 {
		files[fmt.Sprintf("skills/s%02d/SKILL.md", i)] = described(fmt.Sprintf("s%02d", i), changelog)
	}
	causes, skills := map[string]bool{}, map[string]bool{}
	found := ruletest.Case{Files: files}.Findings(t, triggerCollision)
	for _, f := range found {
		causes[f.CauseID()], skills[f.Path] = true, true
	}
	if len(causes) != 1 || len(skills) != 29 || len(found) > 8*30 {
		t.Errorf("%d findings on %d skills have %d causes", len(found), len(skills), len(causes))
	}
}

func TestNoFixPushesADescriptionPastItsLimit(t *testing.T) {
	long := notesOnly + strings.Repeat(" It is so.", 92)
	found := ruletest.Case{Files: rule.Example{logPath: described("changelog", logOnly), notesPath: described("release-notes", long)}}.Findings(t, triggerCollision)
	if len(found) != 1 || found[0].Fix != nil || found[0].Replacement == "" {
		t.Errorf("got %+v", found)
	}
}

func TestTheConfigAcceptsAPair(t *testing.T) {
	for sides, want := range map[string]int{
		"a: changelog, b: Release-Notes":                 0,
		"a: ./skills/release-notes/, b: " + logPath:      0,
		"a: /release-notes, b: changelog":                0,
		"a: changelog, b: changelog":                     1,
		"a: release-notes, b: skills/changelog/other.md": 1,
	} {
		config := "collisions:\n  accept:\n    - {" + sides + ", reason: one is being retired}\n"
		if found := (ruletest.Case{Files: with(triggerCollision.Bad, ".triggerlint.yml", config)}).Findings(t, triggerCollision); len(found) != want {
			t.Errorf("%s: %d findings", sides, len(found))
		}
	}
}

func TestOneNameInOneHostIsLeftToAnotherRule(t *testing.T) {
	files := rule.Example{".claude/skills/a/SKILL.md": described("notes", changelog), ".claude/commands/notes.md": described("notes", releaseNotes)}
	if found := (ruletest.Case{Files: files}).Findings(t, triggerCollision); len(found) != 0 {
		t.Errorf("got %s", found[0].Message)
	}
}

func TestSiblingUnnamedGoesOnTheNarrowSkillWhenOnlyThatChanged(t *testing.T) {
	const narrow = "skills/payroll/SKILL.md"
	before := maps.Clone(siblingUnnamed.Bad)
	delete(before, narrow)
	found := ruletest.Case{Files: siblingUnnamed.Bad, Before: before}.Findings(t, siblingUnnamed)
	if len(found) != 1 || found[0].Path != narrow || found[0].Fix != nil || found[0].Replacement != "" ||
		!strings.Contains(found[0].Suggestion.String(), "For paying weekly wages, prefer `payroll`.") {
		t.Errorf("got %+v", found)
	}
}

func TestADiffFindsExactlyThePairsOfAFullRun(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	verbs, things := strings.Fields("sort print sign scan archive translate"), strings.Fields("invoices recipes photos contracts tickets maps resumes")
	request := func() string { return verbs[random.IntN(len(verbs))] + " " + things[random.IntN(len(things))] }
	before := map[string]string{}
	for i := range 150 {
		name := fmt.Sprint("s", i)
		before["skills/"+name+"/SKILL.md"] = described(name, fmt.Sprintf("Use when asked to %s, %s or %s.", request(), request(), request()))
	}
	pairs := func(c ruletest.Case, touching map[string]bool) (found []string) {
		for _, f := range c.Check(t, collisionRules...).Findings {
			if a, b := f.Path, f.Related[0].Path; touching[a] || touching[b] {
				found = append(found, fmt.Sprint(f.Rule, f.Severity, min(a, b), max(a, b)))
			}
		}
		slices.Sort(found)
		return found
	}
	for _, count := range []int{3, 10, 40} {
		after, changed := maps.Clone(before), map[string]bool{}
		for range count {
			name := fmt.Sprintf("skills/s%d/SKILL.md", random.IntN(len(before)))
			after[name], changed[name] = before[name]+"More.\n", true
		}
		want := pairs(ruletest.Case{Files: after}, changed)
		if diff := cmp.Diff(want, pairs(ruletest.Case{Files: after, Before: before}, changed)); diff != "" || len(want) == 0 {
			t.Errorf("%d changed, %d pairs: %s", count, len(want), diff)
		}
	}
}

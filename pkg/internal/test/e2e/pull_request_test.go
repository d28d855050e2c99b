package e2e_test

import (
	"cmp"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

func notices(step testkit.Step) []string {
	return slices.DeleteFunc(step.Commands(), func(line string) bool { return !strings.Contains(line, "could be posted to the pull request") })
}

func wantWrites(t *testing.T, api *testkit.API, want ...string) {
	t.Helper()
	api.With(func() {
		if !slices.Equal(api.Writes, want) {
			t.Fatalf("the Action wrote %q, want %q", api.Writes, want)
		}
		api.Writes = nil
	})
}

func TestOneCommentIsKeptUpToDate(t *testing.T) {
	t.Parallel()
	r := skillServer(t)
	r.Git("switch", "--quiet", "--create", "topic")
	r.Write("README.md", "Words.\n").Commit()
	api := r.API("topic")
	api.Job("comment", "suggest").Run()
	wantWrites(t, api)

	pushSkill(r, "topic", "weather", "3. Tell @everyone about #12 <img src=x>.\n"+wipeStep)
	api.Job().Run()
	wantWrites(t, api)
	for i := range 5 {
		api.Comments = append(api.Comments, &testkit.Comment{ID: i + 1, Body: "Looks fine.", User: testkit.User{Login: "ann"}})
	}
	step := api.Job("comment").Run()
	wantWrites(t, api, "POST comments")
	own := api.Comments[5]
	wantText(t, own.Body, strings.TrimSpace(step.Summary), "/team/skills/blob/"+r.Git("rev-parse", "topic")+"/skills/weather/SKILL.md?plain=1#L14")
	api.Comments[0].Body = own.Body // Anyone can paste the marker.
	api.Job("comment").Run()
	wantWrites(t, api)

	stale := api.Job("comment")
	pushSkill(r, "topic", "weather", "")
	api.Job("comment").Run()
	wantWrites(t, api, "PATCH 6")
	stale.Run()
	wantWrites(t, api)
	wantText(t, own.Body, "## triggerlint: READY")

	api.Job("comment").With("config", "none.yml").Run()
	wantWrites(t, api, "PATCH 6")
	wantText(t, own.Body, "could not check")
	api.Job("comment").With("shard", "1/1").Run()
	wantWrites(t, api, "POST comments")
}

func TestAFailureToPostCostsOneNoticeAndNotTheVerdict(t *testing.T) {
	t.Parallel()
	r := skillServer(t)
	pushSkill(r, "topic", "weather", "")
	api := r.API("topic")
	var tokenSeen atomic.Bool
	elsewhere := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, q *http.Request) {
		tokenSeen.Store(tokenSeen.Load() || q.Header.Get("Authorization") != "")
		w.WriteHeader(http.StatusGone)
	}))
	defer elsewhere.Close()
	for want, answer := range map[string]struct {
		status        int
		header, value string
	}{
		"pull-requests: write": {status: http.StatusForbidden},
		"rate limit":           {http.StatusForbidden, "X-RateLimit-Remaining", "0"},
		"limit is reached":     {http.StatusTooManyRequests, "Retry-After", "60"},
		"answered 422":         {status: http.StatusUnprocessableEntity},
		"answered 410":         {http.StatusTemporaryRedirect, "Location", elsewhere.URL},
	} {
		api.With(func() {
			api.Intercept = func(w http.ResponseWriter, q *http.Request) bool {
				if q.Method != http.MethodGet {
					w.Header().Set(cmp.Or(answer.header, "Server"), answer.value)
					w.WriteHeader(answer.status)
				}
				return q.Method != http.MethodGet
			}
		})
		step := api.Job("comment", "suggest").Run()
		if said := notices(step); step.Status != 0 || step.Outputs["verdict"] != "READY" || len(said) != 1 || !strings.Contains(said[0], want) {
			t.Errorf("%s: exit %d, %q", want, step.Status, said)
		}
	}
	if tokenSeen.Load() {
		t.Error("the token followed a redirect to another server")
	}
}

// suggestedSkills are the skills of a pull request, each with the rule whose finding one suggestion must clear.
var suggestedSkills = map[string]struct{ rule, text string }{
	"weather": {"ungated-destructive", testkit.Skill("weather", wipeStep)},
	"nested":  {"ungated-destructive", testkit.Skill("nested", "3. Clear them:\n\n   ```sh\n   rm -rf ~/records\n   ```\n")},
	"inline":  {"ungated-irreversible", testkit.Skill("inline", "3. Run `npm publish`.\n")},
	"script":  {"ungated-destructive", testkit.Skill("script", "3. Run `scripts/wipe.sh`.\n")},
	"colon":   {"yaml-invalid", strings.Replace(testkit.Skill("colon", ""), "as a table.", "as: a table.", 1)},
	"case":    {"link-broken", testkit.Skill("case", "3. Read [the notes](Notes.md).\n")},
	// The target branch adds lines above this one's, and the pull request leaves its first fault alone.
	"moved": {"ungated-destructive", testkit.Skill("moved", movedSteps+wipeStep)},
	// Its line holds a password, which no suggestion may repeat.
	"masked": {"", testkit.Skill("masked", "3. Run `psql postgres://a:hunter@db -c 'DROP TABLE users'`.\n")},
}

var movedSteps = "\nRead [the notes](Notes.md).\n" + strings.Repeat("\nCount the rows again.\n", 6) + "\n"

func TestEverySuggestionClearsItsFinding(t *testing.T) {
	t.Parallel()
	for _, newline := range []string{"\n", "\r\n"} {
		r := testkit.NewRepo(t).Write(".triggerlint.yml", "rules:\n  trigger-collision: off\n")
		write := func(name, text string) { r.Write("skills/"+name, strings.ReplaceAll(text, "\n", newline)) }
		write("moved/SKILL.md", testkit.Skill("moved", movedSteps))
		write("moved/notes.md", "Notes.\n")
		r.Commit()
		r.Git("branch", "topic")
		write("moved/SKILL.md", strings.Replace(testkit.Skill("moved", movedSteps), "1. Read", "Some words.\n\nSome more.\n\n1. Read", 1))
		r.Commit()
		r.Git("switch", "--quiet", "topic")
		for name, s := range suggestedSkills {
			write(name+"/SKILL.md", s.text)
		}
		write("case/notes.md", "Notes.\n")
		r.Write("skills/script/scripts/wipe.sh", "#!/bin/sh\nrm -rf ~/records\n").Commit()
		api := r.API("topic")
		if step := api.Job("suggest").Run(); step.Status != 1 || len(notices(step)) > 0 {
			t.Fatalf("%+v", step)
		}
		wantWrites(t, api, "POST reviews")
		api.Job("suggest").Run()
		wantWrites(t, api)
		applySuggestions(t, r, api.ReviewComments)
	}
}

// applySuggestions commits each suggestion alone to the pull request, merges the target, and checks that its finding is gone.
func applySuggestions(t *testing.T, r *testkit.Repo, comments []*testkit.Comment) {
	t.Helper()
	cleared := map[string]string{}
	for _, c := range comments {
		name, rule := strings.Split(c.Path, "/")[1], strings.Split(c.Body, "`")[1]
		r.Git("switch", "--quiet", "--detach", "topic")
		r.Write(c.Path, c.Applied(r.Read(c.Path))).Commit()
		r.Git("merge", "--quiet", "--no-edit", "main")
		if left := r.Check("skills/" + name).Of(rule); len(left) > 0 {
			t.Errorf("%s remains after:\n%s", rule, c.Body)
		}
		if want := suggestedSkills[name].rule; rule == want || want == "" || name == "moved" {
			cleared[name] += rule
		}
	}
	for name, s := range suggestedSkills {
		if cleared[name] != s.rule {
			t.Errorf("%s: suggestions cleared %q, want %q", name, cleared[name], s.rule)
		}
	}
}

func TestExclusionsAreSuggestedOnlyWithoutABlank(t *testing.T) {
	t.Parallel()
	describe := func(name, description string) string {
		return "---\nname: " + name + "\ndescription: " + description + "\n---\n\n1. Open the file.\n2. Check the result, then reply.\n"
	}
	r := testkit.NewRepo(t)
	for name, description := range map[string]string{
		"invoice-archive": "Archives invoices. Use when archiving a paid invoice.",
		"invoice-refund":  "Refunds invoices. Use when refunding a paid invoice.",
		"invoice-export":  "Exports invoices. Use when exporting an invoice to a spreadsheet.",
	} {
		r.Write("skills/"+name+"/SKILL.md", describe(name, description))
	}
	r.Commit()
	r.Git("switch", "--quiet", "--create", "topic")
	r.Write("skills/invoice-draft/SKILL.md", describe("invoice-draft", "Drafts invoices. Use when the user asks to draft an invoice, add a line to an invoice, or bill for hours worked."))
	r.Write("skills/tides/SKILL.md", describe("tides", "Predicts tides. Use when the user asks to predict a tide, plot sea levels, or find slack water.")).Commit()
	api := r.API("topic")
	api.Job("suggest").Run()
	if len(api.ReviewComments) != 1 || api.ReviewComments[0].Path != "skills/invoice-draft/SKILL.md" {
		t.Fatalf("got %+v", api.ReviewComments)
	}
	c := api.ReviewComments[0]
	if report := r.Write(c.Path, c.Applied(r.Read(c.Path))).Check(c.Path); report.Status != 0 {
		t.Errorf("after %s: %+v", c.Body, report.Findings)
	}
}

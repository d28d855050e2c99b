package overlap_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
)

// madeUp returns skills that draw on one vocabulary, in which a few words are common and most are rare.
func madeUp(count, vocabulary int) []def {
	random := rand.New(rand.NewPCG(1, 2))
	zipf := rand.NewZipf(random, 1.1, 8, uint64(vocabulary))
	word := func() string {
		var letters []byte
		for n := zipf.Uint64() + 400; n > 0; n /= 20 {
			letters = append(letters, "bcdfghjklmnpqrtvwxzk"[n%20], 'o')
		}
		return string(letters)
	}
	defs := make([]def, count)
	for i := range defs {
		subject, clauses := word()+" "+word(), make([]string, 9)
		for j := range clauses {
			clauses[j] = word() + " the " + word() + " of " + word()
		}
		description := fmt.Sprintf("Handles %s with %s. Use when %s.", subject, clauses[0], strings.Join(clauses[1:], ", "))
		if i%10 == 9 {
			description = defs[random.IntN(i)].description + " Also " + clauses[0] + "."
		}
		defs[i] = def{name: fmt.Sprint(strings.ReplaceAll(subject, " ", "-"), "-", i), description: description}
	}
	return defs
}

func clones(count int) []def {
	defs := make([]def, count)
	for i := range defs {
		defs[i] = def{name: fmt.Sprintf("r%04d", i), description: "Summarises sales records as a table. Use when asked to total sales by region."}
	}
	return defs
}

func TestPairsAreTheSameFromEitherSide(t *testing.T) {
	r := read(write(def.asSkill, append(madeUp(400, 150), clones(40)...)...))
	note := func(p overlap.Pair) string {
		return fmt.Sprint(min(p.A.Index, p.B.Index), max(p.A.Index, p.B.Index), p.Score)
	}
	var want, got []string
	for _, pair := range overlap.Build(r.Definitions).All(int(overlap.Low)) {
		want = append(want, note(pair), note(pair))
	}
	x := overlap.Build(r.Definitions)
	for _, d := range slices.Backward(r.Definitions) {
		for _, pair := range x.Pairs(d, nil) {
			got = append(got, note(pair))
		}
	}
	slices.Sort(want)
	slices.Sort(got)
	if diff := cmp.Diff(want, got); diff != "" || len(want) < 300 {
		t.Errorf("%d pairs: %s", len(want)/2, diff)
	}
}

func TestUpToAThousandTheIndexLosesNoPair(t *testing.T) {
	defs := append(madeUp(600, 150), clones(30)...)
	for i := range 370 { // Far more than a crowd have the same words.
		defs = append(defs, def{name: fmt.Sprint("tile-", i), description: fmt.Sprintf("Glazes tiles in shade%d. Use when asked to fire kiln%d or \"sort batch %d\".", i%7, i%11, i/2)})
	}
	r := read(write(def.asSkill, defs...))
	x, listed := overlap.Build(r.Definitions), map[[2]int]int{}
	for _, pair := range x.All(0) {
		listed[[2]int{pair.A.Index, pair.B.Index}] = pair.Score
	}
	collisions := 0 // A twelfth of all pairs are scored one by one.
	for i, a := range r.Definitions {
		for j := i + 1 + i%12; j < len(r.Definitions); j += 12 {
			b := r.Definitions[j]
			score := x.Score(b, a).Score
			if got := listed[[2]int{a.Index, b.Index}]; got != score {
				t.Fatalf("%s and %s score %d, but %d in the list", a.Name, b.Name, score, got)
			}
			if score >= int(overlap.Med) {
				collisions++
			}
		}
	}
	if len(r.Definitions) != 1000 || collisions < 40 {
		t.Errorf("%d skills have only %d collisions", len(r.Definitions), collisions)
	}
}

func TestOneDescriptionThousandsOfTimesGivesAFewPairsEach(t *testing.T) {
	const count = 2000
	pairs := overlap.Build(read(write(def.asSkill, clones(count)...)).Definitions).All(0)
	paired := map[*registry.Definition]bool{}
	for _, pair := range pairs {
		paired[pair.A], paired[pair.B] = pair.Level() == overlap.High, pair.Level() == overlap.High
	}
	if len(pairs) > 2*count || len(paired) != count || pairs[len(pairs)-1].Level() != overlap.High {
		t.Errorf("%d pairs cover %d skills", len(pairs), len(paired))
	}
}

func TestAPairIsFoundAmongThousands(t *testing.T) {
	r := read(write(def.asSkill, append(madeUp(2000, 3000),
		def{"aaa-linkedin", "Write a LinkedIn post in my voice.", ""}, def{"zzz-posts", "Draft a post for LinkedIn from rough notes.", ""})...))
	x, first := overlap.Build(r.Definitions), r.Named("aaa-linkedin")[0]
	if pairs := x.Pairs(first, nil); len(pairs) != 1 || pairs[0].B.Name != "zzz-posts" {
		t.Errorf("got %v", pairs)
	}
	if nearest := closeTo(x, first); len(nearest) != 1 || nearest[0].Name != "zzz-posts" {
		t.Errorf("the nearest are %v", nearest)
	}
}

func TestTranslationsAndMirrorsAreNotRivals(t *testing.T) {
	_, notes := def{"notes", "Drafts release notes and updates the changelog.", ""}.asSkill()
	_, log := def{"changelog", "Updates the changelog and drafts release notes.", ""}.asSkill()
	r := read(map[string]string{
		"skills/notes/SKILL.md": notes, ".cursor/skills/notes/SKILL.md": notes + "For Cursor.", "docs/ja/skills/notes/SKILL.md": notes + "日本語",
		"skills/changelog/SKILL.md": log, ".cursor/skills/changelog/SKILL.md": log + "For Cursor.",
	})
	x := overlap.Build(r.Definitions)
	if pairs := x.All(0); len(pairs) != 1 || pairs[0].A.Path != "skills/changelog/SKILL.md" || pairs[0].B.Path != "skills/notes/SKILL.md" {
		t.Errorf("got %v", pairs)
	}
	if nearest := closeTo(x, r.At("docs/ja/skills/notes/SKILL.md")); len(nearest) != 1 || nearest[0].Name != "changelog" {
		t.Errorf("a translation's nearest are %v", nearest)
	}
}

func TestAPluginThatBundlesAnotherIsNotItsRival(t *testing.T) {
	_, notes := def{"notes", "Drafts release notes and updates the changelog.", ""}.asSkill()
	for outer, want := range map[string]int{"": 0, "plugins/": 0, "elsewhere/": 1} {
		r := read(map[string]string{
			outer + ".claude-plugin/plugin.json": `{"name": "all"}`, outer + "skills/notes/SKILL.md": notes + "In the bundle.",
			"plugins/docs/.claude-plugin/plugin.json": `{"name": "docs"}`, "plugins/docs/skills/notes/SKILL.md": notes,
		})
		if pairs := overlap.Build(r.Definitions).All(0); len(pairs) != want {
			t.Errorf("a plugin at %q gives %d pairs, want %d", outer, len(pairs), want)
		}
	}
}

func TestADraftIsComparedWithTheIndex(t *testing.T) {
	x := overlap.Build(read(write(def.asSkill, append(bystanders, def{"linkedin", "Write a LinkedIn post in my voice.", ""})...)).Definitions)
	draft := read(write(def.asSkill, def{"linkedinpost", "Draft a post for LinkedIn.", ""})).Definitions[0]
	if nearest := closeTo(x, draft); len(nearest) != 1 || x.Score(draft, nearest[0]).Level() != overlap.High {
		t.Errorf("the nearest are %v", nearest)
	}
}

func FuzzPair(f *testing.F) {
	f.Add("linkedin", `Write "a post" on /linkedinpost, 6.5 or C++.`, "linkedinpost", "当用户说“写帖子”时使用。Use `linkedin` instead")
	f.Add("a", `'" /`, "İİİa", "“” set up /a:b: 1.2.3x")
	f.Add("/", "Adds up invoices.", "b", "Adds up invoices.")
	f.Fuzz(func(t *testing.T, nameA, a, nameB, b string) {
		r := read(map[string]string{
			"skills/a/SKILL.md": fmt.Sprintf("---\nname: %q\ndescription: %q\n---\n## Use When\n- %s\n", nameA, a, b),
			"skills/b/SKILL.md": fmt.Sprintf("---\nname: %q\ndescription: %q\n---\n", nameB, b),
		})
		x := overlap.Build(r.Definitions)
		pair, back := x.Score(r.Definitions[0], r.Definitions[1]), x.Score(r.Definitions[1], r.Definitions[0])
		if pair.Score != back.Score || pair.Declared != back.Declared || pair.Score < 0 || pair.Score > 100 {
			t.Errorf("%d one way and %d the other", pair.Score, back.Score)
		}
		if pair.Reason(nil).IsZero() || back.Reason(back.Shared()).IsZero() || pair.Boundary() == "" || back.Remedy().IsZero() || len(x.All(0)) > 1 {
			t.Error("the pair is not explained")
		}
	})
}

func BenchmarkIndex(b *testing.B) {
	for _, c := range []struct {
		name string
		defs func() []def
	}{
		{"10000", func() []def { return madeUp(10_000, 30_000) }},
		{"100000", func() []def { return madeUp(100_000, 100_000) }},
		{"5000-alike", func() []def { return clones(5000) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			definitions := read(write(def.asSkill, c.defs()...)).Definitions
			b.Run("build", func(b *testing.B) {
				for b.Loop() {
					overlap.Build(definitions)
				}
			})
			b.Run("build-and-all-pairs", func(b *testing.B) {
				for b.Loop() {
					overlap.Build(definitions).All(int(overlap.Low))
				}
			})
		})
	}
}

package engine_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

// registryOf returns skills of about 10 KB, each with words of its own.
func registryOf(size int) map[string]string {
	random, files := rand.New(rand.NewPCG(3, 4)), map[string]string{}
	word := func() string {
		var letters []byte
		for range 3 {
			letters = append(letters, "bdfgklmnprstvz"[random.IntN(14)], "aeiou"[random.IntN(5)])
		}
		return string(letters)
	}
	const section = "\n## Reading %[1]s\n\n1. Open the %[1]s export and list its `columns`.\n2. Compare each total with the one printed below the table.\n\n" +
		"```sh\nsort --unique %[1]s.csv | head -n 20\n```\n\nA row that differs by more than a cent is worth a note, with **both** figures and the page that it is on.\n"
	for i := range size {
		name := fmt.Sprintf("%s-%d", word(), i)
		var text strings.Builder
		fmt.Fprintf(&text, "---\nname: %s\ndescription: Totals %s and %s records. Use when asked to count %s, sort %s or merge %s.\n---\n", name, word(), word(), word(), word(), word())
		for range 36 {
			fmt.Fprintf(&text, section, word())
		}
		files["skills/"+name+"/SKILL.md"] = text.String()
	}
	return files
}

// The benchmarks cover all that follows reading from disk: discovery, the registry, the scope and every default rule.
func BenchmarkCheck(b *testing.B) {
	for _, size := range []int{1_000, 10_000} {
		before := registryOf(size)
		after := maps.Clone(before)
		after["skills/new/SKILL.md"] = "---\nname: new\ndescription: Totals new records. Use when asked to count them.\n---\n"
		for name, repo := range map[string]ruletest.Case{"all": {Files: after}, "one changed": {Files: after, Before: before}} {
			b.Run(fmt.Sprintf("%s of %d", name, size), func(b *testing.B) {
				for b.Loop() {
					if _, err := engine.Check(repo.Open(b, rules.All...), rules.All, engine.Options{ReportOnly: true, Changes: true}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

// Skills of one catalogue overlap, so that one's fix can add a finding to another, and fixing takes many rounds.
func BenchmarkFixUnsafe(b *testing.B) {
	files, bodies := map[string]string{}, slices.Collect(maps.Values(registryOf(1)))
	_, body, _ := strings.Cut(bodies[0], "\n---\n")
	for _, subject := range strings.Fields("build cluster ticket release payload image node router disk queue") {
		for _, aspect := range strings.Fields("failures owners costs alerts upgrades") {
			for _, verb := range strings.Fields("analyse list triage summarise compare") {
				files[fmt.Sprintf("skills/%s-%s-%s/SKILL.md", verb, subject, aspect)] = fmt.Sprintf("---\nname: %[1]s-%[3]s-of-%[2]s\ndescription: "+
					"Reports on %[2]s %[3]s. Use when the user asks to %[1]s %[2]s %[3]s, or to chart the %[3]s of a %[2]s.\n---\n%[4]s", verb, subject, aspect, body)
			}
		}
	}
	repo := ruletest.Case{Files: files}
	b.Run("check", func(b *testing.B) {
		for b.Loop() {
			repo.Check(b, rules.All...)
		}
	})
	b.Run("fix", func(b *testing.B) {
		for b.Loop() {
			if outcome, err := engine.Fix(repo.Open(b, rules.All...), rules.All, engine.FixOptions{Unsafe: true}); err != nil || outcome.Applied() == 0 {
				b.Fatal("nothing was fixed:", err)
			}
		}
	})
}

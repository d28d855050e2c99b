package safety_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/invisible"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// benchmark times the analyses behind all the rules, for one skill at a time. Parsing is left out, since every
// family shares it.
func benchmark(b *testing.B, texts []string) {
	b.Helper()
	var skills []*skill.Skill
	size := 0
	for _, text := range texts {
		s := skill.Open(snapshot.Memory(map[string]string{"a/SKILL.md": text}), skill.Place{Kind: skill.KindSkill, Path: "a/SKILL.md"}, nil)
		s.Markdown()
		s.Files()
		skills, size = append(skills, s), size+len(text)
	}
	b.SetBytes(int64(size / len(skills)))
	for i := 0; b.Loop(); i++ {
		s := skills[i%len(skills)]
		risk.Analyse(s, config.SafetyPolicy{})
		secret.Find(s.File.Text)
		invisible.Find(s.File.Text)
	}
}

func BenchmarkCorpus(b *testing.B) { benchmark(b, slices.Sorted(maps.Values(corpus(b)))) }

// BenchmarkWorstCases repeats one risky line up to 2 MiB, to show that nothing is quadratic.
func BenchmarkWorstCases(b *testing.B) {
	fill := func(line string) string { return strings.Repeat(line, (2<<20-100)/len(line)) }
	for name, text := range map[string]string{
		"commands": sh(fill("rm -rf $A/data\n")),
		"broken":   sh(fill("rm \"$( ' <<A (\n")),
		"pipes":    sh(fill("rm |\n") + "ls"),
		"gates":    fill("## Step\n\nAsk before publishing.\n\nRun `git push -f`.\n\n"),
		"prose":    fill("delete token " + strings.Repeat("ask never ", 100) + "\n"),
		"filler":   sh(fill("a\n") + "git push -f"),
		"sql":      "Run:\n\n```sql\n" + fill("DROP TABLE a;\n") + "```\n",
		"requests": "## Delete\n\n```http\n" + fill("DELETE https://a.b/c\n") + "```\n",
		"asks":     "Run `git push -f`.\n\n" + fill("Ask. Reviewer.\n"),
		"injected": fill("!`git push -f`\n"),
		"html":     "<div>\n" + fill("Run `git push -f`. Delete the cluster.\n"),
	} {
		b.Run(name, func(b *testing.B) { benchmark(b, []string{text}) })
	}
}

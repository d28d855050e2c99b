package hosts

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestEveryFactHasItsSource(t *testing.T) {
	report, cited := regexp.MustCompile(`^[\w.-]+/[\w.-]+#\d+$`), map[string]bool{}
	effects := []Effect{
		"", Invalid, Refuses, Skips, SkipsSilently, IgnoresFrontMatter, EndsEarly, DoesNotStart, DropsDescription, FailsValidation, IgnoresManifest, Nameless, Unlisted, UsesFolder,
		FallsBack, Cuts, Strips, IgnoresValue, FirstWins, OneWins, EitherWins, SelectsNeither,
	}
	for topic, known := range facts().Facts {
		for i, fact := range known {
			cited[fact.Source] = true
			switch {
			case fact.Basis != Observed && facts().Sources[fact.Source] == "" && !report.MatchString(fact.Source):
				t.Errorf("%s cites the unknown source %q", topic, fact.Source)
			case !slices.Contains([]Basis{Observed, Documented, Inferred, Unverified}, fact.Basis) || !slices.Contains(effects, fact.Effect):
				t.Errorf("%s has an unknown basis or effect: %+v", topic, fact)
			case !slices.Contains(IDs(), fact.Host) || topic.For(fact.Host) != &known[i]:
				t.Errorf("%s has an unknown or repeated host %q", topic, fact.Host)
			case fact.Basis == Unverified && fact.Blocks():
				t.Errorf("%s blocks on an unverified fact", topic)
			}
		}
	}
	for source := range facts().Sources {
		if !cited[source] {
			t.Errorf("nothing cites %s", source)
		}
	}
}

func TestTopicsMatchTheData(t *testing.T) {
	code, err := os.ReadFile("topics.go")
	if err != nil {
		t.Fatal(err)
	}
	declared := regexp.MustCompile(`Topic = "(.+)"`).FindAllStringSubmatch(string(code), -1)
	for _, match := range declared {
		if len(Topic(match[1]).Facts()) == 0 {
			t.Errorf("no facts on %s", match[1])
		}
	}
	if len(declared) != len(facts().Facts) {
		t.Errorf("%d topics are declared, and the data has %d", len(declared), len(facts().Facts))
	}
	if known := SameName.Among(IDs()); len(known) != len(IDs()) {
		t.Errorf("only %v say what a shared name does", known)
	}
}

func TestMeasure(t *testing.T) {
	for unit, want := range map[Unit]int{"": 5, Collapsed: 4, UTF16: 6, WithWhenToUse: 7} {
		if got := (&Fact{Unit: unit}).Measure("a  中😀", "xy"); got != want {
			t.Errorf("%q: got %d, want %d", unit, got, want)
		}
	}
}

func TestRootOf(t *testing.T) {
	for path, want := range map[string]string{
		".claude/skills/a/SKILL.md": ".claude/skills", "apps/web/.agents/skills/a/SKILL.md": "apps/web/.agents/skills",
		".claude/skills/a/.codex/skills/b/SKILL.md": ".claude/skills", "my.claude/skills/a/SKILL.md": "", ".claude/skills-old/a": "",
	} {
		if _, got := RootOf(path); got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}

func TestParse(t *testing.T) {
	if id, err := Parse("Codex"); id != Codex || err != nil {
		t.Errorf("got %q, %v", id, err)
	}
	if _, err := Parse("claude-cod"); err == nil || !strings.Contains(err.Error(), "claude-code") {
		t.Errorf("got %v, want the choices", err)
	}
}

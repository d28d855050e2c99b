package registry

import (
	"maps"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

func repo(more ...string) map[string]string {
	files := map[string]string{chartsPath: chartsSkill, mapsPath: mapsSkill}
	for i := 0; i < len(more); i += 2 {
		files[more[i]] = more[i+1]
	}
	return files
}

func TestTriggerTestFailed(t *testing.T) {
	const evals = "skills/charts/evals/evals.json"
	const astray, home = `{"prompt": "Shade each country on a map"}`, `{"prompt": "Draw a bar chart"}`
	for name, c := range map[string]struct{ path, tests, want string }{
		"passes":           {chartsTests, `[{"query": "Draw a bar chart", "should_trigger": true}]`, ""},
		"clear, once":      {chartsTests, "[\r\n" + `{"query": "Shade a map", "should_trigger": true}, {"query": "Map by postcode", "should_trigger": true}]`, "2:11 minor"},
		"no word shared":   {chartsTests, `[{"query": "画一张图", "should_trigger": true}]`, "1:12 advisory"},
		"clearly unwanted": {chartsTests, `[{"query": "Plot sales figures", "should_trigger": false}]`, "1:12 minor"},
		"about the skill":  {chartsTests, `[{"query": "Plot sales figures with this skill", "should_trigger": false}]`, "1:12 advisory"},
		"one scenario":     {evals, `{"evals": [` + home + "," + home + "," + astray + `]}`, "1:85 advisory"},
		"most scenarios":   {evals, `{"evals": [` + astray + "," + home + "," + astray + `]}`, "1:23 minor"},
	} {
		if got := ruletest.Places(ruletest.Case{Files: repo(c.path, c.tests)}.Findings(t, triggerTestFailed)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestUnreadableTestsAreUnknown(t *testing.T) {
	result := ruletest.Case{Files: repo(chartsTests, `[{"query": `)}.Check(t, triggerTestFailed)
	if len(result.Unknowns) != 1 || len(result.Findings) != 0 {
		t.Errorf("got unknowns %v and findings %v", result.Unknowns, result.Findings)
	}
}

func TestPromptStolen(t *testing.T) {
	const wide = "description: Use when asked for monthly sales figures by region.\n---\n"
	before := repo(chartsTests, `[{"query": "Monthly sales figures by region", "should_trigger": true}]`)
	for name, c := range map[string]struct{ path, text, on string }{
		"a wider description": {mapsPath, "---\nname: maps\n" + wide, mapsPath},
		"a new skill":         {"skills/new/SKILL.md", "---\nname: new\n" + wide, "skills/new/SKILL.md"},
		"a new command":       {".claude/commands/new.md", "---\n" + wide, ".claude/commands/new.md"},
		"the owner gives up":  {chartsPath, "---\nname: charts\ndescription: Draws pictures.\n---\n", chartsPath},
		"a mirror":            {".claude/skills/charts/SKILL.md", "---\nname: charts\n" + wide, ""},
		"manual only":         {mapsPath, "---\nname: maps\ndisable-model-invocation: true\n" + wide, ""},
		"a harmless edit":     {mapsPath, mapsSkill + "Pick a palette.\n", ""},
	} {
		t.Run(name, func(t *testing.T) {
			files := maps.Clone(before)
			files[c.path] = c.text
			got := ""
			for _, f := range (ruletest.Case{Files: files, Before: before}).Check(t, routingRules...).Findings {
				if got += f.Path; f.Rule != promptStolen.ID || f.Severity != promptStolen.Severity || f.Related[0].Path != chartsTests {
					t.Errorf("unexpected: %+v", f)
				}
			}
			if got != c.on {
				t.Errorf("placed on %q, want %q", got, c.on)
			}
		})
	}
}

func TestAPromptThatFailedBeforeIsNotStolen(t *testing.T) {
	before := repo(chartsTests, `[{"query": "Shade a map", "should_trigger": true}]`)
	files := maps.Clone(before)
	files[mapsPath] += "More.\n"
	if found := (ruletest.Case{Files: files, Before: before}).Findings(t, promptStolen); len(found) > 0 {
		t.Errorf("got %s", found[0].Message)
	}
}

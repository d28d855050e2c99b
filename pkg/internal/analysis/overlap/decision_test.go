package overlap_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
)

func TestOnlyPeersAreScored(t *testing.T) {
	unfilled := func(text string) [2]def { return [2]def{{"beekeeping", text, ""}, {"tax-return", text, ""}} }
	ember := def{"ember", "Runs Python on Cloudkiln GPU workers. Use for deploying serverless endpoints and debugging them.", ""}
	const anyTask = "For any Cloudkiln task: renting GPU workers or deploying serverless endpoints. "
	for want, pairs := range map[string][][2]def{
		"template": {
			unfilled("Replace this line with a short summary of the job and the moment for it"), unfilled("One sentence - what this skill does and when to invoke it"),
			unfilled("[Say when a model ought to pick it]"), unfilled("This skill {{WHAT_IT_DOES}}. Use when {{SOME_CASES}}."), unfilled("TODO: write it up properly"),
			unfilled("Brief description of the skill's purpose and triggers."), unfilled("技能的描述待补充"),
		},
		"router": {
			{{"cloudkiln", anyTask + "Routes the request to the right skill (cloudkiln-mcp, ember, or cloudkiln-usage).", ""}, ember},
			{{"cloudkiln", anyTask + "Delegates to flint or ember.", ""}, ember},
			{{"cloudkiln", "Start here. " + anyTask, "| Serverless | `ember` |\n"}, ember},
			{{"cloudkiln", anyTask + "Pick the right sub-skill.", ""}, {"cloudkiln/ember", ember.description, ""}},
			{{"cloudkiln", "The entry point. " + anyTask, ""}, {"cloudkiln/ember", ember.description, ""}},
		},
		"stage": {
			{
				{"move-run-upload", "Runs the generated upload job. Use when preparation and scripting are complete and the plan is approved.", ""},
				{"move-run-preparation", "Performs the preparation required before upload. Use after scripting when the files must be validated.", ""},
			},
			{
				{"fix-pr-existing", "Search for an existing cleanup PR on a repository before opening a new one", ""},
				{"fix-pr-open", "Fork, sync and open a cleanup PR that adds the licence header to a repository", ""},
			},
			{{"tile-glaze", "Glazes clay tiles. Use once the tiles are fired.", ""}, {"tile-fire", "Fires clay tiles in a kiln.", ""}},
		},
		"unrelated": {{bystanders[0], bystanders[1]}},
	} {
		for _, defs := range pairs {
			r := read(write(def.asSkill, defs[:]...))
			x := overlap.Build(r.Definitions)
			if pair := x.Score(r.Definitions[0], r.Definitions[1]); pair.Decision.ID != want || pair.Score != 0 || len(x.All(0)) > 0 {
				t.Errorf("%q: scored %d by %s, want 0 by %s", defs[0].description, pair.Score, pair.Decision.ID, want)
			}
		}
	}
}

func TestLookAlikesOfThoseRelationshipsArePeers(t *testing.T) {
	const about = "Explains what the skill does and reviews its description."
	expect(t, int(overlap.Med), 100, []scored{
		{a: def{"description-review", about, ""}, b: def{"skill-reviewer", about, ""}},
		{a: def{"api-routes", "Adds routes to an API server. Use when asked to add an API route.", ""}, b: def{"endpoints", "Writes API endpoints. Use when asked to add an API route.", ""}},
		{
			a: def{"tidy-check", "Use when asked to lint the staged files before committing.", ""},
			b: def{"tidy-commit", "Commits clean code. Use when asked to lint the staged files.", ""},
		},
	})
}

func TestACommandThatOnlyStartsASkillIsItsWrapper(t *testing.T) {
	const job = "Fetch the tide table for a harbour from the coastguard feed"
	long := strings.Repeat("Print each row, with its height in metres.\n", 60)
	for _, c := range []struct {
		command def
		want    string
	}{
		{def{"show-tides", job, "1. Use the `tide-table` skill and follow it.\n"}, "wrapper"},
		{def{"tide-table", job, "Read skills/tide-table/SKILL.md.\n"}, "wrapper"},
		{def{"tide-table", job, "# /tide-table\n\nFetch it.\n"}, "one-name"},
		{def{"show-tides", job, "Fetch it.\n"}, "same-description"},
		{def{"show-tides", job, long + "See also the tide-table skill.\n"}, "same-description"},
	} {
		files := write(def.asSkill, def{"tide-table", job, ""})
		_, files["commands/"+c.command.name+".md"] = c.command.asCommand()
		files[".claude-plugin/plugin.json"] = `{"name": "harbour"}`
		r := read(files)
		pair := overlap.Build(r.Definitions).Score(r.Definitions[0], r.Definitions[1])
		if advice := pair.Advice(); pair.Decision.ID != c.want || advice.Sentence != "" {
			t.Errorf("%.40q: decided by %s, and offers %q", c.command.body, pair.Decision.ID, advice.Sentence)
		}
	}
}

func TestOneDescriptionCollidesOnlyWhereTheChoiceMatters(t *testing.T) {
	const job = "Fetch the tide table for a harbour from the coastguard feed."
	const worker, start = job + " Do not invoke directly.", "Run the `almanac` skill.\n"
	for _, c := range []struct{ description, first, second, want string }{
		{worker, "", "", "internal"},
		{job + " Spawned by the almanac.", "", "", "internal"},
		{job, start, start, "same-target"},
		{job, start, "Run the `chess-coach` skill.\n", "same-description"},
		{job, start, start + "Then run the `chess-coach` skill.\n", "same-description"},
		{job, start, start + strings.Repeat("Print each row, with its height.\n", 9), "same-description"},
	} {
		files := write(def.asCommand, def{"tides", c.description, c.first}, def{"sea", c.description, c.second})
		maps.Copy(files, write(def.asSkill, append([]def{{"almanac", "Looks up dates.", ""}}, bystanders...)...))
		r := read(files)
		pair := overlap.Build(r.Definitions).Score(r.Named("tides")[0], r.Named("sea")[0])
		if pair.Decision.ID != c.want || (pair.Level() >= overlap.Med) != (c.want == "same-description") {
			t.Errorf("%.60q: scored %d by %s, want %s", c.second, pair.Score, pair.Decision.ID, c.want)
		}
	}
}

func TestAPreloadingSubagentAndAReadmeAreNoRivals(t *testing.T) {
	const job = "Fetch the tide table for a harbour from the coastguard feed"
	for name, text := range map[string]string{
		".claude/agents/pilot.md":        "---\nname: pilot\ndescription: " + job + "\nskills:\n  - tides\n---\nReport the times.\n",
		".claude/commands/sea/README.md": "# Sea\n\n" + job + "\n",
	} {
		files := write(def.asSkill, def{"tides", job, ""})
		files[name] = text
		r := read(files)
		if pairs := overlap.Build(r.Definitions).All(int(overlap.Med)); len(r.Definitions) != 2 || len(pairs) > 0 {
			t.Errorf("%s: %d definitions make %d pairs", name, len(r.Definitions), len(pairs))
		}
	}
}

func TestANestedStepIsListedButIsNoSibling(t *testing.T) {
	const job = "Buys the food for a banquet. Use when asked to write a shopping list."
	files := write(def.asSkill, def{"banquet", "Plans a dinner.", "Follow [the step](shopping/SKILL.md).\n"}, def{"banquet/shopping", job, ""}, def{"groceries", job, ""})
	files[".claude-plugin/plugin.json"] = `{"name": "kitchen"}`
	r := read(files)
	x, groceries := overlap.Build(r.Definitions), r.Named("groceries")[0]
	if listed := x.All(int(overlap.Med)); len(listed) != 1 || !strings.Contains(kinds(listed[0]), string(overlap.NestedStep)) {
		t.Errorf("%d pairs are listed", len(listed))
	}
	if pairs, near := x.Reportable(groceries, nil), closeTo(x, groceries); len(pairs)+len(near) > 0 {
		t.Errorf("it has %d pairs and %d neighbours", len(pairs), len(near))
	}
}

func TestTextThatTheRepositoryRepeatsIsNoRequest(t *testing.T) {
	const remit = "the job plainly fits the remit set out above"
	for _, with := range []func(d def) def{
		func(d def) def { return def{d.name, d.description + " Use only when " + remit + ".", ""} },
		func(d def) def { return def{d.name, d.description, "## When to Use\n\n- When " + remit + "\n"} },
	} {
		var others []def
		for _, d := range bystanders {
			others = append(others, with(d))
		}
		if pairs := overlap.Build(read(write(def.asSkill, others...)).Definitions).All(0); len(pairs) > 0 {
			t.Errorf("the footer alone makes %d pairs", len(pairs))
		}
		pair := pairOf(with(def{"tween-animation", "Creates rich web animations.", ""}), with(def{"mesh-animation", "Creates web animations of meshes.", ""}), others...)
		if shared := strings.Join(pair.Shared(), "; "); shared == "" || strings.Contains(shared, "remit") {
			t.Errorf("both claim %q", shared)
		}
	}
}

func TestRareQuotedRequestsReachMedInATemplatedFamily(t *testing.T) {
	member := func(name, wants, quoted string) def {
		return def{name, "When the user wants to " + wants + ". Also use when the user mentions " + quoted + " This skill covers it from end to end.", ""}
	}
	for _, shared := range []string{"'DTH,' 'days-to-harvest,'", "'DTH,'", "'days to harvest,'"} {
		pair := pairOf(member("farm-metrics", "define farm metrics or build a yield dashboard", "'farm metrics,' 'yield per acre,' "+shared+" or 'dashboard.'"),
			member("planting-design", "design a planting scheme", "'direct sowing,' 'row spacing,' "+shared+" or 'cold frames.'"),
			member("seed-buying", "buy seed", "'seed order,' or 'supplier.'"), member("market-stall", "run a market stall", "'stall,' or 'price list.'"))
		if pair.Level() < overlap.Med || !pair.Concrete() {
			t.Errorf("%s: scored %d by %s", shared, pair.Score, pair.Decision.ID)
		}
	}
}

func TestABroadSkillThatSwallowsANarrowOneScores(t *testing.T) {
	expect(t, int(overlap.Med), 100, []scored{{
		a: def{"bakery", "Runs a small bakery. Use when planning the oven rota, ordering flour, pricing pastries, feeding a sourdough starter or reviving a sluggish starter.", ""},
		b: def{"sourdough-starter", "Looks after a sourdough starter. Use when feeding a sourdough starter or reviving a sluggish starter.", ""},
	}})
}

func TestMembersOfAFamilyAreNotHigh(t *testing.T) {
	const (
		job   = "Counts the eggs that the hens lay in each coop, and records them in the farm ledger"
		again = "Records in the farm ledger the eggs that the hens of each coop lay, and counts them"
	)
	agent := "---\nname: egg-clerk\ndescription: " + again + "\n---\nCount them.\n"
	withAgent := func(files map[string]string) map[string]string {
		files["agents/egg-clerk.md"], files[".claude-plugin/plugin.json"] = agent, `{"name": "farm"}`
		return files
	}
	for _, c := range []struct {
		want  string
		high  bool
		files map[string]string
	}{
		{"overview", false, write(def.asSkill, def{"egg", job, "| `egg-count` | Counting |\n"}, def{"egg-count", again, ""})},
		{"overview", false, write(def.asSkill, def{"farm", job, "| Eggs | [Count](tally/SKILL.md) |\n"}, def{"farm/tally", again, ""})},
		{"own-subject", false, write(def.asSkill, def{"farm-egg-weekly", job + " weekly", ""}, def{"farm-egg-yearly", again, ""})},
		{"opposites", false, write(def.asSkill, def{"copy-coop-to-ledger", job, ""}, def{"ledger-to-coop-sync", again, ""})},
		{"opposites", false, write(def.asSkill, def{"egg-count-enable", job + ". Use when asked to turn on the egg count", ""}, def{"egg-count-disable", again + ". Use when asked to turn off the egg count", ""})},
		{"companions", false, withAgent(map[string]string{"commands/tally.md": "---\ndescription: " + job + "\n---\nCount them.\n"})},
		{"wrapper", false, withAgent(write(def.asSkill, def{"tally", job, "Launch the egg-clerk subagent.\n"}))},
		{"wrapper", false, withAgent(write(def.asSkill, def{"tally", job, "Follow this file:\n\n```text\n../../agents/egg-clerk.md\n```\n"}))},
		{"other-hosts", false, map[string]string{".gemini/agents/egg-clerk.md": agent, ".claude/agents/tally.md": strings.Replace(agent, "egg-clerk", "tally", 1)}},
		{"wrapper", false, withAgent(write(def.asSkill, def{"egg-clerk", job, "Delegates to `egg-clerk`.\n"}))},
		{"other-hosts", false, withAgent(map[string]string{".gemini/agents/tally.md": strings.Replace(agent, "egg-clerk", "tally", 1)})},
		{"other-hosts", false, withAgent(map[string]string{
			".codex-plugin/plugin.json": `{"name": "farm"}`,
			".codex/agents/tally.toml":  "name = \"tally\"\ndescription = \"" + again + "\"\ndeveloper_instructions = \"Count them.\"\n",
		})},
		{"other-hosts", false, both(plugin("farm", def{"tally", job, ""}), map[string]string{"farm/pi/skills/farm-tally/SKILL.md": strings.Replace(agent, "egg-clerk", "farm-tally", 1)})},
		{"copy", false, both(plugin("farm", def{"farm-tally", job, ""}), plugin("farm-dev", def{"farm-dev-tally", job, ""}))},
		{"same-description", true, map[string]string{".claude/agents/egg-clerk.md": agent, ".claude/agents/tally.md": strings.Replace(agent, "egg-clerk", "tally", 1)}},
		{"same-job", true, withAgent(write(def.asSkill, def{"tally", job, "Count them.\n"}))},
		{"same-job", true, write(def.asSkill, def{"north-egg-count", job, ""}, def{"acme-egg-count", again, ""})},
	} {
		r := read(c.files)
		pair := overlap.Build(r.Definitions).Score(r.Definitions[0], r.Definitions[1])
		if pair.Decision.ID != c.want || (pair.Level() == overlap.High) != c.high {
			t.Errorf("%s and %s: scored %d by %s, want %s", pair.A.Name, pair.B.Name, pair.Score, pair.Decision.ID, c.want)
		}
	}
}

package overlap_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
)

const (
	countEggs  = "Counts the eggs that the hens lay in each coop, and records them in the farm ledger"
	recordEggs = "Records in the farm ledger the eggs that the hens of each coop lay, and counts them"
)

// plugin returns the files of a plugin with one skill, and any commands.
func plugin(name string, skill def, commands ...def) map[string]string {
	file, text := skill.asSkill()
	files := map[string]string{name + "/.claude-plugin/plugin.json": `{"name": "` + name + `"}`, name + "/" + file: text}
	for _, c := range commands {
		_, files[name+"/commands/"+c.name+".md"] = c.asCommand()
	}
	return files
}

func both(a, b map[string]string) map[string]string {
	maps.Copy(a, b)
	return a
}

func onlyPair(files map[string]string) overlap.Pair {
	r := read(files)
	return overlap.Build(r.Definitions).Score(r.Definitions[0], r.Definitions[1])
}

func TestWhatAnAuthorKeptApartIsNotHigh(t *testing.T) {
	tally := def{"tally", recordEggs, ""}
	calling := func(body string) map[string]string {
		return write(def.asSkill, def{"morning-round", countEggs, body}, def{"egg-tally", recordEggs, ""})
	}
	allowing := plugin("farm", tally)
	allowing["farm/commands/eggs.md"] = "---\ndescription: " + countEggs + "\nallowed-tools: Read, Skill(tally)\n---\nCount them.\n"
	layers := func(language string) def {
		return def{"layers", "Lays out ports, adapters and a domain layer, for services in " + language + ". Use when separating domain logic or adding an adapter.", ""}
	}
	const flock, asked = "the perches, nest boxes, feeders and dust baths of laying hens", countEggs + ". Use when counting fresh eggs, or filling the farm ledger."
	const leads = "Orchestrates the farm. " + countEggs
	persona, delegating := plugin("farm", tally), plugin("farm", tally)
	persona["farm/agents/farmhand.md"] = "---\nname: farmhand\ndescription: " + countEggs + "\n---\nYour skills say how. Read the skills first.\n"
	delegating["farm/agents/farmhand.md"] = "---\nname: farmhand\ndescription: " + countEggs + "\n---\n"
	delegating["farm/skills/tally/SKILL.md"] = "---\nname: tally\ndescription: " + recordEggs + "\nallowed-tools: Task(subagent_type:farmhand)\n---\n"
	for name, c := range map[string]struct {
		want  string
		files map[string]string
	}{
		"calls it":              {"builds-on", calling("1. Invoke the egg-tally skill.\n")},
		"runs its script":       {"builds-on", calling("Run `python ../egg-tally/count.py`.\n")},
		"never speaks of it":    {"same-job", calling("## Related\n\n- egg-box\n")},
		"tells of the command":  {"builds-on", plugin("farm", def{"tally", recordEggs, "Then run /farm:eggs.\n"}, def{"eggs", countEggs, ""})},
		"serves the command":    {"wrapper", plugin("farm", def{"tally", recordEggs + ". Use when running /eggs.", ""}, def{"eggs", countEggs, ""})},
		"allows the skill":      {"wrapper", allowing},
		"allows the subagent":   {"wrapper", delegating},
		"reads its skills":      {"builds-on", persona},
		"two steps":             {"own-step", write(def.asSkill, def{"egg-planner", countEggs, ""}, def{"egg-review", recordEggs, ""})},
		"a lesser router":       {"router", write(def.asSkill, def{"farm", leads, "Eggs go to `hen-house`.\n"}, def{"hen-house", "Orchestrates the coop. " + recordEggs, ""})},
		"a step that returns":   {"overview", write(def.asSkill, def{"hen-house", countEggs, ""}, def{"hen-house/start", recordEggs, "Then read `hen-house`.\n"})},
		"to and from":           {"opposites", write(def.asSkill, def{"copy-to-ledger", countEggs, ""}, def{"copy-from-ledger", recordEggs, ""})},
		"halves swapped":        {"opposites", write(def.asSkill, def{"coop-to-farm-ledger", countEggs, ""}, def{"farm-ledger-to-coop", recordEggs, ""})},
		"one word more":         {"own-subject", write(def.asSkill, def{"egg-count", countEggs, ""}, def{"egg-count-all", strings.Replace(countEggs, "the eggs", "all eggs", 1), ""})},
		"two languages":         {"own-platform", both(plugin("kit-java", layers("Java")), plugin("kit-python", layers("Python")))},
		"filed under a product": {"own-platform", write(def.asSkill, def{"farm/tally", countEggs, ""}, def{"java/tally", recordEggs + ", with Java", ""})},
		"both filed under it":   {"same-job", write(def.asSkill, def{"java/farm/tally", countEggs, ""}, def{"java/coop/tally", recordEggs + ", with Java", ""})},
		"a reviewer":            {"own-step", write(def.asSkill, def{"egg", countEggs, ""}, def{"review-egg", recordEggs, ""})},
		"two opening verbs":     {"own-step", write(def.asSkill, def{"eggs", "Writes " + flock, ""}, def{"hens", "Converts " + flock, ""})},
		"first run and later":   {"own-step", write(def.asSkill, def{"setup", countEggs, ""}, def{"configure", recordEggs, ""})},
		"background for a job":  {"guidance", plugin("farm", def{"hens", "For " + flock, ""}, def{"flock", "Analyze " + flock, ""})},
		"a skill for the job":   {"only-alike", plugin("farm", def{"hens", "For analyzing " + flock, ""}, def{"flock", "Analyze " + flock, ""})},
		"two frameworks":        {"own-plugin", both(plugin("django-kit", def{"hens", asked + " Knows Django.", ""}), plugin("laravel-kit", def{"flock", asked + " Knows Laravel.", ""}))},
		"one framework unsaid":  {"same-job", both(plugin("django-kit", def{"hens", asked, ""}), plugin("laravel-kit", def{"flock", asked + " Knows Laravel.", ""}))},
		"each for its plugin":   {"own-plugin", both(plugin("dairy", def{"tally", countEggs + " (/dairy:go)", ""}), plugin("pond", def{"tally", recordEggs + " (/pond:go)", ""}))},
		"about its plugin": {"own-subject", both(plugin("henhouse", def{"setup", "Checks and installs the missing dependencies of henhouse", ""}),
			plugin("dairy", def{"setup", "Installs dependencies that a check finds missing", ""}))},
	} {
		if pair := onlyPair(c.files); pair.Decision.ID != c.want || (pair.Level() == overlap.High) != (c.want == "same-job") {
			t.Errorf("%s: scored %d by %s, want %s", name, pair.Score, pair.Decision.ID, c.want)
		}
	}
}

func TestAnAliasInASkillsFolderLeavesItsPairsToTheSkill(t *testing.T) {
	files := write(def.asSkill, def{"tally", countEggs, ""}, def{"clerk", recordEggs, ""})
	files["skills/tally/.claude-plugin/plugin.json"] = `{"name": "tally"}`
	for _, name := range []string{"eggs", "hens"} {
		_, files["skills/tally/commands/"+name+".md"] = def{name, countEggs, "Follow the SKILL.md of this folder.\n"}.asCommand()
	}
	r := read(files)
	if pairs := overlap.Build(r.Definitions).All(0); len(r.Definitions) != 4 || len(pairs) != 1 || pairs[0].A.Name+pairs[0].B.Name != "clerktally" {
		t.Errorf("%d definitions make %d pairs", len(r.Definitions), len(pairs))
	}
}

func TestOneSkillInTwoPluginsIsACopyIfItIsLongOrForAnotherHost(t *testing.T) {
	long, short := def{"tally", countEggs, strings.Repeat("Count the next coop.\n", 150)}, def{"tally", countEggs, ""}
	forCodex := plugin("pond", short)
	forCodex["pond/.codex-plugin/plugin.json"] = forCodex["pond/.claude-plugin/plugin.json"]
	delete(forCodex, "pond/.claude-plugin/plugin.json")
	stray := plugin("old", short)
	stray["old/.claude-plugin/plugin.json"] = `{"name": "coop"}`
	for name, c := range map[string]struct {
		files map[string]string
		pairs int
	}{
		"a stray copy":    {both(plugin("coop", long), stray), 0},
		"one long file":   {both(plugin("coop", long), plugin("pond", long)), 0},
		"two bodies":      {both(plugin("coop", long), plugin("pond", short)), 1},
		"different hosts": {both(plugin("coop", long), forCodex), 0},
	} {
		if pairs := overlap.Build(read(c.files).Definitions).All(0); len(pairs) != c.pairs {
			t.Errorf("%s: %d pairs", name, len(pairs))
		}
	}
}

func TestAPortIsNoRivalOfWhatAnotherHostLoads(t *testing.T) {
	_, text := def{"egg-clerk", recordEggs, ""}.asSkill()
	beside := func(folder string) map[string]string {
		return both(plugin("coop", def{"tally", countEggs, ""}), map[string]string{folder + "/egg-clerk/SKILL.md": text})
	}
	for name, c := range map[string]struct {
		files map[string]string
		want  bool
	}{
		"a folder for another host": {beside("codex-skills"), true},
		"a folder for its host":     {beside("claude-skills"), false},
		"a folder for any host":     {beside("skills"), false},
		"a plugin for another host": {both(beside("pond/skills"), map[string]string{"pond/.codex-plugin/plugin.json": `{"name": "pond"}`}), true},
		"a plugin that calls one":   {both(beside("codex/skills"), map[string]string{"codex/.claude-plugin/plugin.json": `{"name": "codex"}`}), false},
	} {
		if pair := onlyPair(c.files); (pair.Decision.ID == "other-hosts") != c.want {
			t.Errorf("%s: scored %d by %s", name, pair.Score, pair.Decision.ID)
		}
	}
}

func TestOneSharedRequestIsNotShownWhereTheWorkIsDivided(t *testing.T) {
	const asked = `. Use when the user says "groom the pony".`
	brush, plait := def{"brush", "Brushes coats and picks hooves" + asked, ""}, def{"plait", "Plaits manes and oils tack for a show" + asked, ""}
	team := map[string]string{"yard/.claude-plugin/plugin.json": `{"name": "yard"}`}
	for _, d := range []def{brush, plait} {
		_, team["yard/agents/"+d.name+".md"] = d.asSkill()
	}
	for name, c := range map[string]struct {
		files map[string]string
		want  bool
	}{
		"strangers": {write(def.asSkill, brush, plait), true},
		"subagents": {team, false},
		"partners":  {write(def.asSkill, def{brush.name, brush.description, "Then run `plait`."}, def{plait.name, plait.description, "First run `brush`."}), false},
	} {
		if pair := onlyPair(c.files); pair.Level() != overlap.Med || pair.Concrete() != c.want {
			t.Errorf("%s: scored %d by %s", name, pair.Score, pair.Decision.ID)
		}
	}
}

func TestNamingTheOthersPluginDeclaresAPair(t *testing.T) {
	for ending, want := range map[string]bool{". For ducks, use the pond plugin.": true, ". Works near a pond.": false} {
		if pair := onlyPair(both(plugin("coop", def{"tally", countEggs + ending, ""}), plugin("pond", def{"tally", recordEggs, ""}))); pair.Declared != want {
			t.Errorf("%q: declared %t", ending, pair.Declared)
		}
	}
}

func TestAFamilysStockDescriptionIsShownButIsNotHigh(t *testing.T) {
	for names, want := range map[string]overlap.Level{"load fire cool glaze unload": overlap.Med, "load fire": overlap.High, "1 2 3 4 5": overlap.High} {
		var family []def
		for name := range strings.FieldsSeq(names) {
			family = append(family, def{"kiln-" + name, "A standard kiln routine.", ""})
		}
		if pair := onlyPair(write(def.asSkill, family...)); pair.Level() != want || !pair.Concrete() || !pair.SameDescription() {
			t.Errorf("%s: scored %d by %s", names, pair.Score, pair.Decision.ID)
		}
	}
}

func TestALongerNameForTypingIsNoRivalOfASkillForAModel(t *testing.T) {
	files := write(def.asSkill, def{"egg", countEggs, ""})
	files["skills/egg-ledger/SKILL.md"] = "---\nname: egg-ledger\ndescription: " + recordEggs + "\ndisable-model-invocation: true\n---\n"
	if pair := onlyPair(files); pair.Level() >= overlap.Med {
		t.Errorf("scored %d by %s", pair.Score, pair.Decision.ID)
	}
}

func TestHighNeedsEvidenceThatOneRequestWouldGoToEither(t *testing.T) {
	const (
		brush  = "Brushes ponies, picks their hooves and plaits manes. "
		asked  = `Use when the user says "groom the pony"`
		rating = "Use this agent to rate each changed fleece on %s criteria and list the fleeces that need most attention."
	)
	for name, c := range map[string]struct {
		want  string
		level overlap.Level
		files map[string]string
	}{
		"two triggers, though one calls the other": {"same-triggers", overlap.High, write(def.asSkill,
			def{"stable-round", brush + asked + ` or "comb the mane".`, "Run `show-prep`.\n"}, def{"show-prep", "Readies a pony for the ring. " + asked + ` or "comb the mane".`, ""})},
		"one trigger, and one calls the other": {"builds-on", overlap.Med, write(def.asSkill,
			def{"stable-round", brush + asked + ".", "Run `show-prep`.\n"}, def{"show-prep", "Plaits manes and oils hooves. " + asked + ".", ""})},
		"two frameworks that quote the same requests": {"same-triggers", overlap.High, both(
			plugin("django-kit", def{"stable-round", brush + asked + ` or "comb the mane". Knows Django.`, ""}),
			plugin("laravel-kit", def{"stable-round", "Readies a pony for the ring. " + asked + ` or "comb the mane". Knows Laravel.`, ""}))},
		"one template under two names": {"only-alike", overlap.Med, write(def.asSkill,
			def{"fleece-impact", fmt.Sprintf(rating, "2"), ""}, def{"fleece-failure", fmt.Sprintf(rating, "4"), ""})},
		"one template under one name": {"same-job", overlap.High, write(def.asSkill,
			def{"fleece-rating", fmt.Sprintf(rating, "2"), ""}, def{"fleece-rating-2", fmt.Sprintf(rating, "4"), ""})},
		"another object": {"own-subject", overlap.Med, write(def.asSkill,
			def{"sweep", "Sweeps out the empty and disused stalls safely", ""}, def{"loft-sweep", "Sweeps out disused and empty lofts and stalls safely", ""})},
	} {
		if pair := onlyPair(c.files); pair.Decision.ID != c.want || pair.Level() != c.level {
			t.Errorf("%s: scored %d by %s, want %s by %s", name, pair.Score, pair.Decision.ID, c.level, c.want)
		}
	}
}

func TestARunOnNameAloneIsHighOnlyWhenTyped(t *testing.T) {
	loom := def{"loom", "Threads a warp, winds shuttles, mends heddles, follows a pattern and beats the weft evenly on a floor frame.", ""}
	tool := def{"loompattern", "Exports printable grids with colour legends, page margins and yarn estimates for any loom.", ""}
	if pair := onlyPair(write(def.asSkill, loom, tool)); pair.Level() != overlap.Med {
		t.Errorf("skills scored %d by %s", pair.Score, pair.Decision.ID)
	}
	if pair := onlyPair(write(def.asCommand, loom, tool)); pair.Level() != overlap.High {
		t.Errorf("commands scored %d by %s", pair.Score, pair.Decision.ID)
	}
}

func TestOneUnquotedTriggerDoesNotOutweighTwoSubjects(t *testing.T) {
	hatch := def{"egg-hatching", "Hatching for hens, with lamps, chicks, straw and nests. Use when candling fertile eggs, or warming brooders.", ""}
	grade := def{"egg-grading", "Grading for hens, with trays, markets, scales and labels. Use for candling fertile eggs, or packing cartons.", ""}
	if got := pairOf(hatch, grade); got.Level() != overlap.Med {
		t.Errorf("got %d by %s", got.Score, got.Decision.ID)
	}
}

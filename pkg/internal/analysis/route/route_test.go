package route

import (
	"fmt"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

func skillText(name, description string) string {
	return "---\nname: " + name + "\ndescription: " + description + "\n---\n"
}

func read(more ...string) *registry.Registry {
	files := map[string]string{
		"skills/charts/SKILL.md": skillText("charts", "Draws bar charts. Use when plotting sales figures. Not for live sales dashboards."),
		"skills/maps/SKILL.md":   skillText("maps", "Shades regions on a map.") + "## When to Use\n- Locating postcodes\n",
		"skills/poems/SKILL.md":  skillText("poems", "创作诗歌。适用于撰写绝句或律诗。"),
		"skills/wipe/SKILL.md":   skillText("wipe", "Erases the cache.\ndisable-model-invocation: true"),
	}
	for i := 0; i < len(more); i += 2 {
		files[more[i]] = more[i+1]
	}
	return registry.Read(registry.Discover(snapshot.Memory(files), registry.Options{}), nil)
}

func TestRoute(t *testing.T) {
	router := New(read())
	for prompt, want := range map[string]string{
		"plotted the sale":     "charts",
		"Where is my postcode": "maps",
		"帮我写一首绝句":              "poems",
		"erase the cache":      "",
		"/wipe the sales":      "wipe charts",
		"/home/x is full":      "",
		"live dashboards":      "",
		"":                     "",
	} {
		var names []string
		for _, m := range router.Route(prompt).Matches {
			names = append(names, m.Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%q reaches %q, want %q", prompt, got, want)
		}
	}
}

func TestRouteExplainsItself(t *testing.T) {
	router := New(read())
	plain, excluded := router.Route("Chart the Sales").Matches[0], router.Route("Chart the Sales on a live dashboard").Matches[0]
	if got := fmt.Sprint(plain.Listed(9), plain.Words[0].Field, plain.Words[1].Field); got != "[Chart Sales] name description" {
		t.Errorf("got %s", got)
	}
	if excluded.Excluded != "live sales dashboards" || excluded.Score >= plain.Score {
		t.Errorf("the exclusion did not count: %+v", excluded)
	}
}

func TestCommonWordsStillRoute(t *testing.T) {
	var more []string
	for i := range maxPostings + 50 {
		name := fmt.Sprintf("s%04d", i)
		more = append(more, "many/"+name+"/SKILL.md", skillText(name, "Sorts invoices."))
	}
	router := New(read(more...))
	for prompt, want := range map[string]string{"sort invoices": "s0000", "sort invoices like s1040": "s1040"} {
		if got := router.Route(prompt).Matches[0].Name; got != want {
			t.Errorf("%q reaches %s, want %s", prompt, got, want)
		}
	}
}

var suites = []struct{ path, text, want string }{
	{"skills/charts/evals/trigger_eval.json", `[{"query": "plot sales", "should_trigger": true}, {"query": "shade a map", "should_trigger": false},
		{"query": "plot sales", "should_trigger": false}, {"query": "my flight to the sales conference in Oslo next spring", "should_trigger": false}]`,
		"passed:1 passed:1 failed:2 passed:2"},
	{"skills/charts/evals/evals.json", `{"evals": [{"prompt": "draw bars"}, {"prompt": "shade a map"}, {"id": 3}]}`, "passed:1 failed:1"},
	{"skills/charts/tests/cases.json", `[{"question": "shade a map", "expected_skill": "maps"}, {"question": "plot sales", "expected_skill": null}]`, "passed:1 failed:1"},
	{"skills/charts/evals/triggers.yml", "should_trigger:\n  - plot sales\nshould_not_trigger:\n  - shade a map\n", "passed:2 passed:4"},
	{"skills/charts/evals/set.jsonl", "\n" + `{"query": "plot sales", "should_trigger": true}` + "\n", "passed:2"},
	{"evals/routing.json", `[{"question": "plot sales", "expected_skill": "charts"}, {"question": "hello", "expected_skill": null},
		{"question": "shade a map", "expected_skill": null}, {"question": "plot sales", "expected_skill": "gone"}]`, "passed:1 passed:1 failed:2 failed:2"},
	{"tests/maps/triggers.json", `[{"query": "shade a map", "should_trigger": true}]`, "passed:1"},
	{"skills/wipe/evals/evals.json", `{"evals": [{"prompt": "erase the cache"}, {"prompt": "/wipe"}]}`, "skipped:1 passed:1"},
	{"skills/charts/tests/input.json", `{"prompt": `, "no trigger tests found"},
	{"skills/charts/evals/evals.json", "", "no trigger tests found"},
	{"skills/charts/evals/evals.json", "{\n,", "evals.json:2: invalid JSON"},
	{"skills/charts/evals/t.json", `[{"query": "x", "should_trigger": "maybe"}]`, "t.json:1: should_trigger must be true or false"},
	{"skills/charts/evals/t.json", `[{"should_trigger": true}]`, "t.json:1: the test has no query"},
}

func runAll(path, text string) string {
	reg := read(path, text)
	scope, err := reg.Select(nil)
	if err != nil {
		return err.Error()
	}
	outcomes, err := RunScope(reg, scope)
	if err != nil {
		return err.Error()
	}
	var got []string
	for _, o := range outcomes {
		if !o.Explain().IsZero() {
			got = append(got, fmt.Sprintf("%s:%d", o.Status, o.Line()))
		}
	}
	return strings.Join(got, " ")
}

func TestSuites(t *testing.T) {
	for _, c := range suites {
		got := runAll(c.path, c.text)
		if isError := strings.Contains(got, "trigger tests"); got != c.want && (!isError || !strings.Contains(got, c.want)) {
			t.Errorf("%s: got %q, want %q", c.path, got, c.want)
		}
	}
}

func TestCount(t *testing.T) {
	reg := read(suites[0].path, suites[0].text)
	outcomes, err := New(reg).RunSkill(FindSuites(reg), reg.At("skills/charts/SKILL.md"))
	if want := (Tally{Passed: 3, Failed: 1, Right: 1, Wrong: 1}); err != nil || Count(outcomes) != want {
		t.Errorf("got %+v, %v, want %+v", Count(outcomes), err, want)
	}
}

func FuzzSuite(f *testing.F) {
	for i, c := range suites {
		f.Add(uint8(i), c.text)
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		path := suites[int(which)%len(suites)].path
		if first, second := runAll(path, text), runAll(path, text); first != second {
			t.Errorf("two runs differ: %q and %q", first, second)
		}
	})
}

func BenchmarkRoute(b *testing.B) {
	var more []string
	for i := range 10_000 {
		name := fmt.Sprintf("skill-%d", i)
		more = append(more, "many/"+name+"/SKILL.md", skillText(name, fmt.Sprintf("Sorts kind%d invoices for team%d. Use when topic%d needs a report%d.", i%50, i%700, i, i%9)))
	}
	reg := read(more...)
	b.Run("index", func(b *testing.B) {
		for b.Loop() {
			newIndex(reg.Definitions, tuned)
		}
	})
	router := New(reg)
	b.Run("prompt", func(b *testing.B) {
		for b.Loop() {
			router.Route("sort the kind7 invoices of team57 into a report3")
		}
	})
}

package config_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
)

var specs = []config.RuleSpec{
	{ID: "too-long", Codes: []string{"FM-06"}, Options: []config.Option{{Name: "max", Type: config.IntOption}}},
	{ID: "too-short", Codes: []string{"FM-06"}},
}

const sample = `version: 1
profile: portable
hosts: [codex, cursor]
fail-on: major
exclude: drafts
rules:
  too-long: {severity: minor, max: 10}
  FM-06: "off"
overrides:
  - paths: ["teams/*/skills"]
    profile: architect
    hosts: claude-code
    rules:
      too-long: {max: 20}
`

func parse(text string) (*config.Config, error) {
	return config.Parse(source.New("c.yml", text), specs)
}

func TestPrecedence(t *testing.T) {
	for _, text := range []string{sample, "\uFEFF---\r\n# note\r\n" + strings.ReplaceAll(sample, "\n", "  \r\n")} {
		c, err := parse(text)
		if err != nil {
			t.Fatal(err)
		}
		top, team := c.For("skills/a/SKILL.md"), c.For("teams/x/skills/a/SKILL.md")
		limit := func(s config.Settings) int { value, _ := s.Option("too-long", "max"); return value.Int }
		if top.Profile != config.Portable || len(top.Hosts) != 2 || limit(top) != 10 || top.Severity("too-short") != finding.Off || c.Threshold() != finding.Major {
			t.Errorf("top level: %+v", top)
		}
		if team.Profile != config.Architect || !slices.Equal(team.Hosts, config.Hosts{"claude-code"}) || limit(team) != 20 || team.Severity("too-long") != finding.Minor {
			t.Errorf("override: %+v", team)
		}
		if c.Flags.Profile = config.Reviewer; c.For("teams/x/skills/a").Profile != config.Reviewer || !c.Excluded("drafts/a/SKILL.md") || c.Excluded("drafts2/SKILL.md") {
			t.Error("flags or excludes are misapplied")
		}
	}
}

func TestErrorsNameTheLineAndTheWayOut(t *testing.T) {
	for text, want := range map[string]string{
		"version: 1\nprofil: x":                       `c.yml:2: unknown key "profil"; did you mean "profile"?`,
		"# one\r\n# two\r\nfail_on: major":            `c.yml:3: unknown key "fail_on"; did you mean "fail-on"?`,
		"version: 2\nnovelty: 1":                      "c.yml:1: this is config version 2",
		"rules:\n  to-long: off":                      `c.yml:2: unknown rule "to-long"; did you mean "too-long"?`,
		"rules:\n  too-long: {mx: 1}":                 `no option "mx"; did you mean "max"?`,
		"rules:\n  too-long: {max: many}":             `expected a whole number`,
		"rules:\n  too-long: hold":                    "only the safety rules can be holds",
		"rules:\n  too-long: warning":                 `unknown severity "warning"`,
		"rules:\n\ttoo-long: off":                     "c.yml:2: this line is indented with a tab",
		"hosts:\n  - codex\n  - claude_code":          `c.yml:3: unknown host "claude_code"; the choices are`,
		"overrides:\n  - profile: portable":           `c.yml:2: the key "paths" is missing`,
		"exclude: ['a/[']":                            "not a valid path pattern",
		"exclude:\n  - **/drafts":                     "c.yml:2: a value that starts with",
		"strict: true\nstrict: false":                 "c.yml:2: ",
		"strict: true\nversion:\u00A01\nhosts: codex": "c.yml:2: this line has a non-breaking",
		"just some words":                             "expected keys with values",
	} {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v; want %q", text, err, want)
		}
	}
}

func TestAChangeTightensSafetyAtOnceButDoesNotLoosenIt(t *testing.T) {
	loose, _ := parse("profile: arifos\nsafety: {gate-markers: [OK], scratch: [/data]}")
	if p := config.Policy(loose, &config.Config{}, "a"); !p.RequireGovernance || p.AcceptGovernance || len(p.GateMarkers)+len(p.Scratch) > 0 {
		t.Errorf("before the merge: %+v", p)
	}
	if p := config.Policy(&config.Config{Flags: config.Flags{Profile: config.Standard}}, loose, "a"); !p.RequireGovernance || len(p.GateMarkers) != 1 {
		t.Errorf("after the merge: %+v", p)
	}
}

func TestTheSchemaAgreesWithTheReader(t *testing.T) {
	encoded, _ := json.Marshal(config.NewSchema(specs))
	document, _ := jsonschema.UnmarshalJSON(bytes.NewReader(encoded))
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("schema.json", document); err != nil {
		t.Fatal(err)
	}
	schema := compiler.MustCompile("schema.json")
	for _, text := range []string{sample, "profil: x", "profile: x", "version: 2", "rules: {x-y: minor}", "rules: {too-long: {mx: 1}}", "overrides: [{hosts: codex}]"} {
		asJSON, _ := yaml.YAMLToJSON([]byte(text))
		instance, _ := jsonschema.UnmarshalJSON(bytes.NewReader(asJSON))
		if _, err := parse(text); (err == nil) != (schema.Validate(instance) == nil) {
			t.Errorf("%q: the reader says %v, the schema %v", text, err, schema.Validate(instance))
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Add("safety: {scratch: [a]}\ncollisions:\n  accept:\n  - {a: x, b: y, reason: z}\npatterns: [{id: a}]\n")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := source.Decode("c.yml", []byte(text))
		if err != nil {
			return
		}
		if c, err := config.Parse(file, specs); err == nil && c.For("a").Profile == "" || err != nil && !strings.HasPrefix(err.Error(), "c.yml:") {
			t.Errorf("%v", err)
		}
	})
}

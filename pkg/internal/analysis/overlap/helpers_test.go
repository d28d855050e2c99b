package overlap_test

import (
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// def is a definition to write: its name, its description, and any body.
type def struct{ name, description, body string }

func (d def) asSkill() (string, string) {
	return "skills/" + d.name + "/SKILL.md", "---\nname: " + path.Base(d.name) + "\ndescription: " + strconv.Quote(d.description) + "\n---\n" + d.body
}

func (d def) asCommand() (string, string) {
	return ".claude/commands/" + d.name + ".md", "---\ndescription: " + strconv.Quote(d.description) + "\n---\n" + d.body
}

func write(form func(def) (string, string), defs ...def) map[string]string {
	files := map[string]string{}
	for _, d := range defs {
		name, text := form(d)
		files[name] = text
	}
	return files
}

func read(files map[string]string) *registry.Registry {
	return registry.Read(registry.Discover(snapshot.Memory(files), registry.Options{}), nil)
}

// bystanders are about other things than any pair under test.
var bystanders = []def{
	{"invoice-totals", "Adds up invoices by customer and month. Use when asked what a customer owes.", ""},
	{"garden-planner", "Plans a vegetable bed by season and sunlight. Use when choosing what to sow.", ""},
	{"flight-finder", "Compares airline fares for flexible dates. Use when booking a trip.", ""},
	{"chess-coach", "Explains the mistakes in a chess game. Use when the user pastes moves.", ""},
}

// eachWay finds a pair as skills and as commands, alone and among others.
func eachWay(t *testing.T, a, b def, check func(t *testing.T, pair overlap.Pair)) {
	t.Helper()
	for kind, form := range map[string]func(def) (string, string){"skills": def.asSkill, "commands": def.asCommand} {
		for _, others := range [][]def{nil, bystanders} {
			t.Run(a.name+"+"+b.name+"/"+kind+strconv.Itoa(len(others)), func(t *testing.T) {
				r := read(write(form, append([]def{a, b}, others...)...))
				pathA, _ := form(a)
				pathB, _ := form(b)
				x := overlap.Build(r.Definitions)
				found := x.Score(r.At(pathA), r.At(pathB))
				for _, pair := range x.Pairs(found.A, nil) {
					if pair.B != found.B {
						t.Errorf("%s is paired with the bystander %s", a.name, pair.B.Name)
					}
				}
				check(t, found)
			})
		}
	}
}

func kinds(pair overlap.Pair) string {
	var found []string
	for _, signal := range pair.Signals() {
		found = append(found, string(signal.Kind))
	}
	return strings.Join(found, " ")
}

func closeTo(x *overlap.Index, d *registry.Definition) []*registry.Definition {
	return slices.Collect(x.Close(d))
}

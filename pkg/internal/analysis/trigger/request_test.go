package trigger_test

import (
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

func define(name, description, body string) *registry.Definition {
	files := map[string]string{"skills/" + name + "/SKILL.md": "---\nname: " + name + "\ndescription: " + description + "\n---\n" + body}
	return registry.Read(registry.Discover(snapshot.Memory(files), registry.Options{}), nil).Definitions[0]
}

func objects(requests []trigger.Request) string {
	var all []string
	for _, r := range requests {
		all = append(all, r.Object())
	}
	return strings.Join(all, " / ")
}

func TestRequestsAreWholeOrLeftOut(t *testing.T) {
	for _, c := range []struct{ description, body, want string }{
		{"Use when shading a map, or labelling large cities.", "", "shading a map / labelling large cities"},
		{"Use when editing sales, cost or stock figures.", "", "editing sales, cost or stock figures"},
		{"Use when creating, resizing or deleting maps.", "", "creating, resizing or deleting maps"},
		{"Use when the user asks to shade a map, add a legend, or says hello.", "", "requests to shade a map / requests to add a legend"},
		{`Use when the user says "shade my map" or "atlas".`, "", `requests such as "shade my map"`},
		{"Maps.", "## When to Use\n- **Shading** regional maps\n- User wants to print an atlas\n- Build failures on maps\n", "shading regional maps / requests to print an atlas"},
		{"绘制地图。当用户需要绘制区域地图或导出地图图片时使用。", "", "绘制区域地图 / 导出地图图片"},
		{"Use this skill when: (1) shading a map, (2) labelling large cities.", "", "shading a map / labelling large cities"},
		{"Draw a map of the region — fast. Knows rivers.", "", "requests to draw a map of the region"},
		{"Atlas: Verifies map legends using a checklist.", "", "requests to verify map legends"},
		{"Fold the wall map twice.", "", "requests to fold the wall map twice"},
		{"Draws, edits and prints wall maps.", "", "requests to draw, edit and print wall maps"},
		{"Reviews wall maps: scale, legend and colour.", "", "requests to review wall maps"},
		{"Draw a large wall map with rivers, roads, railways, borders and the names of all towns.", "", "requests to draw a large wall map"},
		{"Use when printing wall maps or meeting a print deadline.", "", "printing wall maps"},
		{"Use for SHADING wall maps.", "", "shading wall maps"},
		{"Use when asked to draw a hand-drawn / sketchy wall map.", "", ""},
		{`Triggers on "history of a map".`, "", ""},
		{`Triggers on "get map legend".`, "", ""},
		{"Use when working with wall maps, or automating map tasks.", "", ""},
		{"Tests for wall maps.", "", ""},
		{"Draws maps and prints them.", "", ""},
		{"Design patterns for wall maps.", "", ""},
		{`Triggers on "wall map legend".`, "", ""},
		{"Use when shading its regions by value.", "", ""},
		{"Use when drawing world maps, globes, atlas pages.", "", ""},
		{"Use when the map is too dark.", "", ""},
		{"Use when choosing between flat maps and globes.", "", ""},
		{"Maps.", "## When to Use\n- Crop, or print wall maps\n- Moving old maps, legends, and colours\n- Wanting a wall map\n", ""},
		{"Maps.", "## When to Use\n- Running `rm -rf maps` again\n- Reading docs/maps.md aloud\n- Opening [the atlas](atlas.md) twice\n", ""},
	} {
		if got := objects(trigger.Requests(define("maps", c.description, c.body))); got != c.want {
			t.Errorf("%s %s: got %q, want %q", c.description, c.body, got, c.want)
		}
	}
}

func TestLeftToSkipsWhatIsClaimed(t *testing.T) {
	charts := define("bar-charts", "Draws charts. Use when plotting monthly sales. Not for maps.", "")
	maps := define("map-charts", "Use when plotting monthly sales, picking nice colours, or shading a map chart.", "")
	if got := objects(trigger.LeftTo(charts, maps)); got != "shading a map chart" {
		t.Errorf("got %q", got)
	}
}

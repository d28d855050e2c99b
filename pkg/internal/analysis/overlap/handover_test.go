package overlap_test

import (
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
)

func TestOnlyAPartThatIsPlainlyTheOthersIsHandedOver(t *testing.T) {
	const bricks = " Knows firebricks, dampers and flues."
	gas := def{"kiln-gas", "Repairs a gas kiln." + bricks, ""}
	coal := def{"kiln-coal", "For coal." + bricks + " Use when stoking a coal kiln.", ""}
	lignite := def{coal.name, "For coal." + bricks + " Use when stoking a lignite coal kiln.", ""}
	watch := def{"kiln-watch", "Watch a kiln during the night firing, with its cones and pyrometer. Knows the flues, dampers, firebricks.", ""}
	tend := def{"kiln-tend", "Tend a kiln through the night firing. Reads cones and the pyrometer." + bricks, ""}
	for name, c := range map[string]struct {
		a, b def
		want string
	}{
		"two parts of a topic":    {gas, coal, "stoking a coal kiln"},
		"a skill for all of it":   {def{"kiln", gas.description, ""}, coal, ""},
		"a name for all of it":    {def{"kiln-cli", "Repairs a kiln from the CLI." + bricks, ""}, coal, ""},
		"a sibling for all of it": {gas, def{"kiln-api", "An API." + bricks + " Use when calling the kiln API.", ""}, ""},
		"names that cross":        {def{"gas-kiln", gas.description, ""}, coal, ""},
		"a part in its body":      {def{gas.name, gas.description, "Weigh the coal. Dry the coal. Add the coal."}, coal, ""},
		"a pointer in its body":   {def{gas.name, gas.description, "See kiln-coal for coal, coal dust and coal tar."}, coal, "stoking a coal kiln"},
		"its object in its body":  {def{gas.name, gas.description, "Sift the lignite. Dry the lignite. Add the lignite."}, lignite, ""},
		"an object new to it":     {gas, lignite, "stoking a lignite coal kiln"},
		"two that collide":        {watch, tend, "requests to tend a kiln through the night firing"},
		"an act that both claim":  {def{watch.name, watch.description + " Or babysitting it.", ""}, def{tend.name, tend.description + " Or babysit one.", ""}, ""},
		"a step of the other":     {watch, def{tend.name, tend.description, "First run `kiln-watch`."}, ""},
		"a request for both":      {gas, def{coal.name, "For coal." + bricks + " Use when moving a kiln from gas to coal.", ""}, ""},
		"two words for one step": {
			def{"kiln-design", "Helps to design a kiln." + bricks, ""}, def{"kiln-plan", "For a plan." + bricks + " Use when planning a tall kiln.", ""}, "",
		},
		"one product of many": {
			def{"app-tuning", "Tuning of any app." + bricks, ""}, def{"python-tuning", "Tuning for Python." + bricks + " Use when tuning Python loops.", ""}, "",
		},
		"another action": {
			def{"kiln-delete", "Delete a kiln from the list of ovens.", "Create a copy. Create a log. Create a note."},
			def{"kiln-create", "Create a kiln for a pottery. It joins the ovens.", ""}, "requests to create a kiln for a pottery",
		},
		"a verb that only its description shows": {
			def{"voucher-draft", "Drafts vouchers. Use when asked to draft a voucher, add a line to a voucher, or thank a guest.", ""},
			def{"voucher-refund", "Refunds vouchers. Use when refunding a spent voucher.", ""}, "refunding a spent voucher",
		},
		"a Chinese list with one of its verbs": {
			def{"tao-qi", "整理窑炉的烧制记录。", ""}, def{"tao-ci", "窑炉工具。适用于归档或整理窑炉的烧制图纸。", ""}, "",
		},
	} {
		got := ""
		if requests := pairOf(c.a, c.b).Handovers(); len(requests) > 0 {
			got = requests[0].Object()
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestSpellingKeepsTheCapitalsOfNamesOnly(t *testing.T) {
	const text = "Terraform modules that build AMIs on AWS with Packer. Builder of a Kiln, or any kiln."
	for part, want := range map[string]string{
		"terraform": "Terraform", "ami": "AMI", "aws": "AWS", "packer": "Packer", "builder": "builder", "kiln": "kiln", "oven": "oven",
	} {
		if got := overlap.Spelling(part, text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

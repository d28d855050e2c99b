package structure

import (
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

func TestFindingsInAReferencePage(t *testing.T) {
	const link, anchor, fetched = "See [fats](fats.md).\n", "See [fats](#fats).\n", "---\nsource: \"https://example.com/oils\"\n---\n"
	for _, c := range []struct {
		rule             *rule.Rule
		name, text, want string
	}{
		{linkBroken, "oils.md", link, "major fats.md"},
		{linkBroken, "oils.md", fetched + link, "advisory fats.md"},
		{linkBroken, "oils.md", "---\r\ntitle: Oils | The Pantry\r\n---\r\n" + link, "advisory fats.md"},
		{linkBroken, "oils.md", "---\nsource: a cook\n---\n" + link, "major fats.md"},
		{linkBroken, "oils.md", "> All pages: https://example.com/llms.txt\n\n" + link, "advisory fats.md"},
		{pathMissing, "oils.md", "Copy `list.md` to `references/fats.md`. Read `references/fats.md`.\n", ""},
		{homePath, "oils.md", "Paths go stale, as /Users/tkowalczyk/project-a/src does.\n", ""},
		{placeholderLeft, "fixture.md", "Lorem ipsum dolor sit amet.\n", ""},
		{linkBroken, "2024-05-06-oils.md", link, "advisory fats.md"},
		{pathMissing, "2024-05-06-oils.md", "Read `references/fats.md`.\n", ""},
		{pathMissing, "oils.md", "A note such as this goes in `references/fats.md`.\n", ""},
		{pathMissing, "oils.md", "- `references/fats.md` - on fats\n", "major references/fats.md"},
		{pathMissing, "oils.md", "| `references/lists/one/fats.md` | a tag |\n", ""},
		{pathMissing, "oils.md", "See `pantry-skill` (`references/fats.md`).\n", ""},
		{pathMissing, "oils.md", "Read `refs/heads/oils.next`.\n", ""},
		{referenceUnlinked, "_template.md", "A form.\n", ""},
		{homePath, "oils.md", "It fails in /Users/tkowalczyk/project/src.\n", ""},
		{pathMissing, "oils-original.md", "Read `references/fats.md`.\n", ""},
		{pathMissing, "oils.md", "Read `references/01-04.md`.\n", ""},
		{anchorBroken, "oils.md", "# Oils\nimport Tip from \"@site/Tip\"\n\n" + anchor, "advisory #fats"},
		{anchorBroken, "oils.md", "```js\nimport fry from \"@pan/fry\"\n```\n" + anchor, "minor #fats"},
		{pathMissing, "plugin-conventions.md", "Write `${CLAUDE_SKILL_DIR}/scripts/fry.sh` in full.\n", ""},
		{pathMissing, "oils.md", "Cache the prices at `${CLAUDE_SKILL_DIR}/data/prices.json`.\n", ""},
		{anchorBroken, "raw/oils.md", anchor, "advisory #fats"},
		{anchorBroken, "oils.md", "[a](/a), [b](/b), [c](/c). " + anchor, "advisory #fats"},
		{anchorBroken, "oils.md", "# Oils, new [link](#oils)\n", ""},
		{pathMissing, "oils.md", "Read `references/fats.md`.\n", "major references/fats.md"},
		{pathMissing, "oils.md", fetched + "Read `references/fats.md`.\n", ""},
		{pathMissing, "oils.md", "```json\n{\"path\": \"${CLAUDE_SKILL_DIR}/scripts/fry.sh\"}\n```\n", ""},
		{homePath, "oils.md", "```\n  File \"/home/tkowalczyk/fry.py\", line 2\n```\n", ""},
		{referenceUnlinked, "source-index.md", "A list.\n", ""},
		{referenceUnlinked, "_contributing.md", "A form.\n", ""},
		{referenceUnlinked, "fry-eggs.md", "Heat the pan.\n", ""},
		{referenceUnlinked, "boil-eggs.md", "Heat the pot.\n", "minor references/boil-eggs.md"},
	} {
		repo := example("Pages on frying start with `fry-`.\n", "references/"+c.name, c.text)
		if got := summary(ruletest.Case{Files: repo}.Findings(t, c.rule)); got != c.want {
			t.Errorf("%s in %q: got %q, want %q", c.rule.ID, c.text, got, c.want)
		}
	}
}

func TestAProjectsFrontPageIsACopy(t *testing.T) {
	for opening, want := range map[string]string{`<p align="center">Pantry</p>`: "advisory fats.md", "# Pantry": "major fats.md"} {
		repo := example("Read [this](references/pantry/README.md).\n", "references/pantry/README.md", opening+"\n\nSee [fats](fats.md).\n")
		if got := summary(ruletest.Case{Files: repo}.Findings(t, linkBroken)); got != want {
			t.Errorf("%s: got %q, want %q", opening, got, want)
		}
	}
}

func TestPagesForPeopleNeedNoLink(t *testing.T) {
	for name, want := range map[string]string{"HOW_TO_USE.md": "", "WARP.md": "", "launch-post.md": "", "how-to-use-lard.md": "minor how-to-use-lard.md"} {
		if got := summary(ruletest.Case{Files: example("Fry.\n", name, "Some text.\n")}.Findings(t, referenceUnlinked)); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

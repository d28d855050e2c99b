package e2e_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/engine/baseline"
	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

// The first release masked a finding's evidence before it hashed and recorded it.
func TestAnEarlyBaselineEntryWithAMaskedWordStillMatches(t *testing.T) {
	t.Parallel()
	word := plants(rand.New(rand.NewPCG(1, 2)))[0].value
	word += word[:28]
	const entry = `{"version": 1, "skills": [{"path": "skills/ledger/SKILL.md", "findings": [{"rule": "link-broken", "id": "0", "severity": "blocker", "evidence": "QUOTED"}]}]}`
	r := testkit.NewRepo(t).Write("skills/ledger/SKILL.md", testkit.Skill("ledger", "\nRead [the key](<keys/a "+word+" b.md>).\n"))
	quoted := r.Check().Of("link-broken")[0].Evidence
	if strings.Contains(r.Run("--verbose").Stdout+quoted, word[8:14]) {
		t.Errorf("the word is printed: %s", quoted)
	}
	quoted = quoted[:59] + "…"
	wantExit(t, r.Write(baseline.Path, strings.Replace(entry, "QUOTED", quoted, 1)), 0, "check")
	wantExit(t, r.Write(baseline.Path, strings.Replace(entry, "QUOTED", strings.Replace(quoted, "keys", "kegs", 1), 1)), 1, "check")
}

func TestAPlanSaysWhatVoidsEachSortOfRelease(t *testing.T) {
	t.Parallel()
	for covers, want := range map[string]string{"files": "any change voids", "operations": "section or script"} {
		r, key := unsignedRepo(t)
		replace(heldPath, "Totl", "See [the list](gone.md). Total")(r)
		r.Commit()
		r.Git("branch", "--force", "main")
		adopt(r, key, covers)
		r.Commit()
		if out := r.Run("plan"); !strings.Contains(strings.Join(strings.Fields(out.Stdout), " "), want) {
			t.Errorf("%s: %s%s", covers, out.Stdout, out.Stderr)
		}
	}
}

func TestASymlinkToThePluginsFolderMakesNoMirrors(t *testing.T) {
	t.Parallel()
	r := testkit.NewRepo(t).Write(".claude-plugin/plugin.json", `{"name": "all"}`).Link(".claude-plugin/plugins", "../plugins").
		Write(".claude-plugin/marketplace.json", `{"name": "m", "owner": {"name": "o"}, "plugins": [{"name": "a", "source": "./plugins/a"}, {"name": "b", "source": "./plugins/b"}]}`)
	for _, plugin := range []string{"a", "b"} {
		r.Write("plugins/"+plugin+"/skills/setup/SKILL.md", testkit.Skill("setup", "\nRun `bash ${CLAUDE_PLUGIN_ROOT}/setup.sh` for "+plugin+".\n")).Write("plugins/"+plugin+"/setup.sh", "echo\n")
	}
	if report := r.Check(); len(report.Skills) != 2 || len(report.Of("mirror-drift")) > 0 {
		t.Errorf("got %v, and %v", report.Paths(), report.Of("mirror-drift"))
	}
}

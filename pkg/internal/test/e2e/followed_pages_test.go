package e2e_test

import "testing"

func TestASharedPageIsFollowedHoweverItIsPointedAt(t *testing.T) {
	type tree = map[string]string
	const command = "`" + dropNamespace + "`"
	const step = "Run " + command + "."
	checkHeld(t, map[string]heldCase{
		"a reference link":  {"Follow [the runbook][reset].\n\n[reset]: ../../ops/reset.md", tree{"ops/reset.md": step}, true},
		"a cited reference": {"It dates from [the outage][reset].\n\n[reset]: ../../ops/reset.md", tree{"ops/reset.md": step}, false},
		"no extension":      {"Follow the steps in `ops/RUNBOOK`.", tree{"ops/RUNBOOK": step}, true},
		"a rendered script": {"Render `../../templates/reset.sh.j2` and run the result.", tree{"templates/reset.sh.j2": dropNamespace}, true},
		"a copied script":   {"Copy `../../templates/reset.sh.j2` to the project.", tree{"templates/reset.sh.j2": dropNamespace}, false},
		"in French":         {"Suivez [la procédure](../../ops/reset.md).", map[string]string{"ops/reset.md": "Lancez " + command + "."}, true},
	})
}

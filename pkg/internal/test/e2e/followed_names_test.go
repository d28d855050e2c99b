package e2e_test

import (
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

// heldCase is a skill's last step, the files around it from the repository's root, and whether it is held.
type heldCase struct {
	body  string
	files map[string]string
	held  bool
}

func checkHeld(t *testing.T, cases map[string]heldCase) {
	t.Helper()
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := testkit.NewRepo(t).Write(applePage, testkit.Skill("apple", "\n"+c.body+"\n"))
			for file, text := range c.files {
				r.Write(file, text+"\n")
			}
			if report := r.Check(); (len(heldPaths(report)) > 0) != c.held {
				t.Errorf("exit %d: %+v", report.Status, report.Findings)
			}
		})
	}
}

func TestASharedFileIsFoundHoweverItIsPointedAt(t *testing.T) {
	type tree = map[string]string
	const step, recipe = "Run `" + dropNamespace + "`.", ":\n\t" + dropNamespace
	workspace := tree{"package.json": "{}", "services/db/package.json": `{"name": "@farm/db", "scripts": {"reset": "` + dropNamespace + `"}}`}
	checkHeld(t, map[string]heldCase{
		"a Windows path":      {"Follow `ops\\reset.md`.", tree{"ops/reset.md": step}, true},
		"a wildcard include":  {"Run `make -C ../../ops reset`.", tree{"ops/Makefile": "include mk/*.mk", "ops/mk/db.mk": "reset" + recipe}, true},
		"a recipe's variable": {"Run `make -C ../../ops reset`.", tree{"ops/Makefile": "BIN ?= tools\nreset:\n\t./$(BIN)/a.sh", "ops/tools/a.sh": dropNamespace}, true},
		"npm's workspace":     {"Run `npm run reset -w @farm/db`.", workspace, true},
		"yarn's workspace":    {"Run `yarn workspace @farm/db reset`.", workspace, true},
		"pnpm's filter":       {"Run `pnpm --filter @farm/db reset`.", workspace, true},
		"another workspace":   {"Run `pnpm --filter @farm/web reset`.", workspace, false},
	})
}

func TestAScriptInASubmoduleThatIsNotReadIsUnknown(t *testing.T) {
	t.Parallel()
	r := appleRepo(t, "")
	withSubmodule(r, "tools", "close.sh", "ls\n")
	r.Write(applePage, testkit.Skill("apple", "3. Run `bash tools/close.sh`.\n"))
	wantExit(t, r, 0, "--base main --verbose", "tools/close.sh may be run, but is in a submodule")
}

package branch_test

import (
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/branch"
)

// Each script has the line LOSE, which the first arguments reach and the second do not.
var scripts = []struct{ text, reach, miss string }{
	{"case \"$1\" in\n  --status) ls ;;\n  --uninstall) LOSE ;;\nesac", "--uninstall", "--status"},
	{"case \"${1:-}\" in\n  list)\n    ls\n    ;;\n  rm|purge)\n    LOSE\n    ;;\nesac", "purge a", "list"},
	{"case \"$1\" in\n  list) ls ;;\n  purge) LOSE ;;\nesac", "<command>", "list <name>"},
	{"wipe() {\n  LOSE\n}\ncase $1 in\n  wipe) wipe ;;\nesac", "wipe", "show"},
	{"if [ \"$1\" = \"--reset\" ]; then\n  LOSE\nfi", "--reset", ""},
	{"if [[ \"$1\" == --report ]]; then\n  ls\nelse\n  LOSE\nfi", "", "--report"},
	{"DRY=1\nfor a; do\n  case $a in\n    --apply) DRY=0 ;;\n  esac\ndone\nif [ \"$DRY\" = 1 ]; then\n  exit 0\nfi\nLOSE", "--apply", ""},
	{"[ \"$1\" = --go ] || exit 0\nLOSE", "--go", "a"},
	{"[ \"$1\" = --go ] && LOSE", "--go", "a"},
	{"p.add_argument('--delete', action='store_true')\nfor a in all:\n    if args.delete and a.old:\n        LOSE", "--delete", "--days 3"},
	{"p.add_argument('-n', '--dry-run', action='store_true')\ndef main():\n    if args.dry_run:\n        return\n    LOSE\nmain()", "--days 3", "-n"},
	{"def purge():\n    LOSE\n\nif '--purge' in sys.argv:\n    purge()", "--purge", ""},
	{"def purge():\n    LOSE\nif args.command == 'list':\n    show()\nelif args.command == 'purge':\n    purge()", "purge", "list"},
	{"def drop(a):\n    LOSE\np = sub.add_parser('drop')\np.set_defaults(func=drop)", "drop a", "list"},
	{"def go(a):\n    LOSE\nhandlers = {\n    'drop': go,\n}", "drop", "list"},
	{"@cli.command()\ndef drop_all():\n    LOSE", "drop-all", "list"},
	{"const apply = process.argv.includes('--apply');\nif (apply) {\n  LOSE\n}", "--apply", "a.json"},
	{"const dry = !args.includes('--apply')\nif (dry) return\nLOSE", "--apply", "a.json"},
	{"switch (command) {\n  case 'drop':\n    LOSE\n}", "drop", "list"},
	{"program\n  .command('drop')\n  .action(async () => {\n    LOSE\n  })", "drop", "list"},
	{"param([switch]$Purge)\nif ($Purge) {\n  LOSE\n}", "-Purge", "-Name a"},
}

func TestALineIsReachedByTheCallsThatTakeItsBranch(t *testing.T) {
	for _, c := range scripts {
		for _, text := range []string{c.text, strings.ReplaceAll(c.text, "\n", "\r\n")} {
			s, at := branch.Read(text), strings.Index(text, "LOSE")
			if !s.Reaches(at, branch.Call{Args: strings.Fields(c.reach)}) {
				t.Errorf("%q does not reach it in %q", c.reach, text)
			}
			if s.Reaches(at, branch.Call{Args: strings.Fields(c.miss)}) {
				t.Errorf("%q reaches it in %q", c.miss, text)
			}
		}
	}
}

func TestWhatCannotBeReadIsReached(t *testing.T) {
	for _, text := range []string{
		"if [ -f state ]; then\n  LOSE\nfi", "if row.state == 'old':\n    LOSE", "case $OS in\n  linux) LOSE ;;\nesac",
		"p.add_argument('--days', default=3)\nif args.days:\n    LOSE", "if [ \"$FORCE\" = 1 ]; then\n  LOSE\nfi", "LOSE",
		"p.add_argument('--all', action='store_true')\nif args.all or stale:\n    LOSE",
	} {
		if !branch.Read(text).Reaches(strings.Index(text, "LOSE"), branch.Call{Args: []string{"a"}}) {
			t.Errorf("%q is not reached", text)
		}
	}
}

func TestAModuleIsJudgedOnTheFunctionsThatAreUsed(t *testing.T) {
	const text = "def show():\n    pass\n\ndef purge():\n    LOSE\n"
	for _, used := range []string{"show", "purge"} {
		call := branch.Call{Imports: func(name string) bool { return name == used }}
		if got := branch.Read(text).Reaches(strings.Index(text, "LOSE"), call); got != (used == "purge") {
			t.Errorf("with %s used: got %v", used, got)
		}
	}
}

func FuzzReaches(f *testing.F) {
	for _, c := range scripts {
		f.Add(c.text, c.reach)
	}
	f.Fuzz(func(t *testing.T, text, args string) {
		if !branch.Read("LOSE\n"+text).Reaches(0, branch.Call{Args: strings.Fields(args)}) {
			t.Error("the first line is not reached")
		}
		branch.Read(text).Reaches(len(text), branch.Call{Args: strings.Fields(args)})
	})
}

package script

import (
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// open returns a skill with a body and further files, given as path and content in turn.
func open(body string, files ...string) *skill.Skill {
	all := map[string]string{"skills/demo/SKILL.md": "---\nname: demo\n---\n" + body}
	for i := 0; i < len(files); i += 2 {
		all["skills/demo/"+files[i]] = files[i+1]
	}
	return skill.Open(snapshot.Memory(all), skill.Place{Kind: skill.KindSkill, Path: "skills/demo/SKILL.md"}, nil)
}

func fenced(command string) string { return "```bash\n" + command + "\n```\n" }

func summary(t *Trace) string {
	var parts []string
	for _, fault := range t.Undeclared {
		switch {
		case fault.Guess:
			parts = append(parts, "guess "+fault.Word)
		case fault.Misplaced:
			parts = append(parts, "late "+fault.Word)
		default:
			parts = append(parts, "flag "+fault.Word)
		}
	}
	for _, fault := range t.Unknown {
		parts = append(parts, "command "+fault.Word)
	}
	for _, fault := range t.Invalid {
		parts = append(parts, "value "+fault.Word)
	}
	for _, option := range t.Missing {
		parts = append(parts, "missing "+option.Name())
	}
	if !t.Unverified.IsZero() {
		parts = append(parts, "unverified")
	}
	return strings.Join(parts, ", ")
}

// parsers gives, for each script, what comes of some arguments.
var parsers = []struct {
	name, file, source string
	calls              map[string]string
}{
	{"argparse", "t.py", `"""Usage: t.py --ghost"""
import argparse
# p.add_argument("--ghost")
NOTE = 'p.add_argument("--ghost")'
def main():
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("--json", action="store_true")
    p = argparse.ArgumentParser()
    p.add_argument("-v", "--verbose", action="count")
    p.add_argument("--version", action="version", version="1")
    sub = p.add_subparsers(dest="command")
    s = sub.add_parser("send", aliases=["s"], parents=[common])
    s.add_argument("-t", "--to", required=True)
    g = s.add_mutually_exclusive_group()
    g.add_argument("--color", action=argparse.BooleanOptionalAction)
    s = sub.add_parser("list")
    s.add_argument("--limit", type=int)
    s.add_argument("--order", choices=("new", "old"))
    sub.add_parser("purge").add_argument("--all", action="store_true")
    p.parse_args()
`, map[string]string{
		"send --to 张三 --json --no-color": "", "-vv s -tbob": "", "list --lim=3": "", "purge --all": "", "send --help": "", "--version": "",
		"list --ghost": "flag --ghost", "list --json": "flag --json", "list --verbose": "late --verbose", "send --json": "missing --to",
		"send [options]": "", "send ...": "", "send $ARGUMENTS": "", "send [--to <name>] [--jsno]": "flag --jsno", "send --too x": "flag --too",
		"sned": "command sned", "<command> --limit 3": "", "<command> --ghost": "flag --ghost", "list -- --ghost": "",
		"list --limit 3s --order newest": "value 3s, value newest", "list --limit N --order new|old": "", "list --limit -1 --order ORDER": "",
		"send \\\n  --json \\\n  --to bob": "", "list  # --ghost": "", "list | head --lines 3": "",
	}},
	{"argparse helpers", "t.py", `from argparse import ArgumentParser
from pathlib import Path
class Parser(ArgumentParser):
    def error(self, text): raise SystemExit(text)
def shared(p):
    p.add_argument("--region", required=True)
top = Parser(allow_abbrev=False)
sub = top.add_subparsers()
for name in NAMES:
    p = sub.add_parser(name)
    shared(p)
    p.add_argument("--wait")
files = [Path(p) for p in FILES]
`, map[string]string{"anything --wait 1": "", "up --region x": "", "up --reg x": "", "up --zone x": "flag --zone"}},
	{"argparse in full", "t.py", "import argparse\np = argparse.ArgumentParser(allow_abbrev=False)\np.add_argument('--region')\n", map[string]string{"--reg x": "flag --reg"}},
	{"argparse verbs", "t.py", "import argparse\np = argparse.ArgumentParser()\np.add_argument('verb', choices=['up', 'down'])\np.add_argument('--n')\n",
		map[string]string{"--n 1 up": "", "sideways": "command sideways"}},
	{"argparse known", "t.py", "import argparse\np = argparse.ArgumentParser()\np.parse_known_args()\n", map[string]string{"--x": "unverified"}},
	{"argparse dynamic", "t.py", "import argparse\np = argparse.ArgumentParser()\nfor k in K:\n    p.add_argument(f'--{k}')\n", map[string]string{"--x": "unverified"}},
	{"argparse handed over", "t.py", "import argparse, cloud\np = argparse.ArgumentParser()\ncloud.extend(p)\n", map[string]string{"--x": "unverified"}},
	{"argparse and argv", "t.py", "import argparse, sys\nif '--demo' in sys.argv or len(sys.argv) == 1:\n    demo()\np = argparse.ArgumentParser()\np.add_argument('--in', required=True)\n",
		map[string]string{"--demo": "", "": "", "file": "missing --in"}},
	{"click", "t.py", `import click
@click.group()
@click.option("--debug/--no-debug")
def cli(debug): pass
@cli.command()
@click.option("--name", "-n", required=True)
@click.option("--kind", type=click.Choice(["a", "b"]))
@click.pass_context
def add_user(ctx, name, kind): pass
@click.command("raw", context_settings={"ignore_unknown_options": True})
def passthrough(): pass
cli.add_command(passthrough)
`, map[string]string{
		"--no-debug add-user -n x": "", "add-user": "missing --name", "add_user": "command add_user", "add-user --nam x": "flag --nam",
		"add-user -n x --kind c": "value c", "raw --any": "unverified",
	}},
	{"typer", "t.py", `import typer
app = typer.Typer()
@app.command()
def show(path: str, max_rows: int = 5, force: bool = False, out: str = typer.Option(..., "--output", "-o")): pass
@app.command("rm")
def remove(ident: Annotated[str, typer.Option("--id")], dry: Annotated[bool, typer.Option()] = False): pass
`, map[string]string{
		"show f --max-rows 2 --no-force -o x": "", "show f": "missing --output", "show f -o x --out y": "flag --out", "rm --id 1 --dry": "",
		"rm": "missing --id", "remove": "command remove", "show f -o x --max-rows 1.5": "value 1.5",
	}},
	{"typer with one command", "t.py", "import typer\napp = typer.Typer()\n@app.command()\ndef main(name: str, loud: bool = False): pass\n",
		map[string]string{"bob --loud": "", "bob --lout": "flag --lout"}},
	{"python by hand", "t.py", "import sys\nif '--fast' in sys.argv: pass\nlimit = options.get('limit')  # --ghost\n",
		map[string]string{"--fast": "", "--limit 3": "unverified", "--ghost": "guess --ghost"}},
	{"python wrapper", "t.py", "from library.cli import main\nmain()\n", map[string]string{"--target x": "unverified"}},
	{"getopts", "t.sh", "#!/bin/sh\nwhile getopts ':vo:' opt; do :; done\n", map[string]string{"-vo out": "", "-o -x": "", "-x": "flag -x", "--out x": "flag --out"}},
	{"case loop", "t.sh", `#!/bin/bash
# --ghost) is not a branch.
log() { logger "$@"; }
while [[ $# -gt 0 ]]; do
  case "$1" in
    -o|--out) out="$2"; shift 2 ;;
    --mode=*) mode="${1#*=}"; shift ;;
    *) echo "unknown" >&2; exit 1 ;;
  esac
done
`, map[string]string{"-o x --mode=y": "", "--ghost": "flag --ghost"}},
	{"case wrapper", "t.sh", "for a in \"$@\"; do case $a in --mine) m=1 ;; esac; done\ncmd=(tool)\ncmd+=(\"$@\")\nexec \"${cmd[@]}\"\n", map[string]string{"--headed": "unverified"}},
	{"case verbs", "t.sh", "verb=${1:-}\nshift\ncase $verb in\n  up|down) go ;;\n  *) usage ;;\nesac\n", map[string]string{"up": "", "left": "command left", "VERB": ""}},
	{"case with a default", "t.sh", "case $1 in\n  up) go ;;\n  *) search \"$1\" ;;\nesac\n", map[string]string{"left": ""}},
	{"parseArgs", "t.mjs", `import { parseArgs } from 'node:util';
const options = { 'dry-run': { type: 'boolean', short: 'n' }, out: { type: 'string' } /* ghost: {} */ };
const { values } = parseArgs({ options, allowPositionals: true });
`, map[string]string{"-n --out=x file": "", "--ghost": "flag --ghost", "--dry": "flag --dry"}},
	{"parseArgs twice", "t.mjs", "import { parseArgs } from 'util';\nparseArgs({ options: { to: { type: 'string' } } });\nparseArgs({ options: { all: { type: 'boolean' } } });\n",
		map[string]string{"send --to x": "", "list --all": "", "list --ghost": "flag --ghost"}},
	{"commander", "t.js", `const { Command } = require('commander');
const cli = new Command().option('-q, --quiet');
cli.command('add <name>').alias('a').requiredOption('--tag <tag>').action(() => {});
const db = cli.command('db');
db.command('drop').option('--no-backup');
const settings = cli.opts(), first = cli.args[0];
use(settings, first);
`, map[string]string{"a x --tag y -q": "", "add x": "missing --tag", "db drop --no-backup": "", "db fill": "command fill", "db drop --tag x": "flag --tag"}},
	{"commander in parts", "t.js", "import { program } from 'commander';\nprogram.name('t');\nregister(cloud, program);\n", map[string]string{"up --x": "unverified"}},
	{"yargs", "t.ts", `import yargs from 'yargs';
const argv: Args = yargs(process.argv).option('dryRun', { type: 'boolean' })
  .command('get <id>', 'Fetch', (y) => y.option('format', { alias: 'f', type: 'string', choices: ['csv'], demandOption: true }))
  .command('put', 'Store', { size: { type: 'number' } }).strict().parse();
`, map[string]string{
		"get 1 -f csv --dry-run": "", "get 1": "missing --format", "get 1 -f xml": "value xml", "put --size 1 --dryRun": "", "put --format csv": "flag --format", "del": "command del",
	}},
	{"lenient yargs", "t.js", "const argv = require('yargs').argv;\nconsole.log(argv.maxRows);\n", map[string]string{"--max-rows 1": "unverified", "--ghost": "guess --ghost"}},
	{"another language", "t.rb", "puts ARGV\n", map[string]string{"--x": "unverified"}},
	{"placeholder", "t.py", "", map[string]string{"--x": "unverified"}},
}

func TestTrace(t *testing.T) {
	for _, parser := range parsers {
		for args, want := range parser.calls {
			for _, newline := range []string{"\n", "\r\n"} {
				ended := strings.NewReplacer("\n", newline).Replace
				calls := Open(open(ended(fenced("./scripts/"+parser.file+" "+args)), "scripts/"+parser.file, ended(parser.source))).Calls()
				if len(calls) != 1 {
					t.Fatalf("%s, %q: %d calls", parser.name, args, len(calls))
				}
				if got := summary(calls[0].Trace()); got != want {
					t.Errorf("%s, %q: got %q, want %q", parser.name, args, got, want)
				}
			}
		}
	}
}

// TestDamagedSource cuts and splices the samples at word boundaries, which reaches the readers more often than random bytes do.
func TestDamagedSource(t *testing.T) {
	const rounds = 2000
	random, pieces := rand.New(rand.NewPCG(1, 2)), regexp.MustCompile(`\w+|"[^"\n]*"|'[^'\n]*'|\([^()]*\)|(?s:.)`)
	for range rounds {
		parser := parsers[random.IntN(len(parsers))]
		parts := pieces.FindAllString(parser.source+"\n", -1)
		for range 1 + random.IntN(4) {
			parts[random.IntN(len(parts))] = []string{"", "()", "''", parts[random.IntN(len(parts))]}[random.IntN(4)]
		}
		body, text := "", strings.Join(parts, "")
		for _, args := range slices.Sorted(maps.Keys(parser.calls)) {
			body += "./" + parser.file + " " + args + "\n"
		}
		if got := Survey(open(fenced(body), parser.file, text)); got.Calls != len(parser.calls) {
			t.Fatalf("%d calls of:\n%s", got.Calls, text)
		}
	}
}

func FuzzSurvey(f *testing.F) {
	for _, parser := range parsers {
		for args := range parser.calls {
			f.Add(parser.source, args)
		}
	}
	for _, c := range surveyCases {
		f.Add(c.source, "--x")
	}
	f.Fuzz(func(t *testing.T, text, args string) {
		body := fenced("./t.py "+args) + fenced("./t.sh "+args) + "`node t.ts " + args + "`\n"
		s := open(body, "t.py", text, "t.sh", text, "t.ts", text)
		if got := len(Survey(s).Scripts); got != 3 {
			t.Fatalf("%d scripts", got)
		}
		for _, call := range Open(s).Calls() {
			for _, fault := range call.Trace().Undeclared {
				if fault.Span.Len() <= 0 || fault.Span.End > len(call.Doc.File.Text) {
					t.Fatalf("the span %v of %q is wrong", fault.Span, fault.Word)
				}
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	for _, parser := range parsers {
		if parser.name == "argparse" || parser.name == "case loop" || parser.name == "commander" {
			s := open("", parser.file, strings.Repeat(parser.source, 10))
			b.Run(parser.name, func(b *testing.B) {
				b.SetBytes(int64(10 * len(parser.source)))
				for b.Loop() {
					Open(s).Scripts[0].Program()
				}
			})
		}
	}
}

package scripts

import (
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

func TestCallsAreJudgedAsTheLibraryWould(t *testing.T) {
	const (
		argparse  = "import argparse\np = argparse.ArgumentParser()\n"
		parent    = "import argparse\nbase = argparse.ArgumentParser(add_help=False)\n"
		main      = "@click.option('--quiet', is_flag=True)\ndef main(out, quiet): pass\nmain()\n"
		chained   = "const { program, Option } = require('commander');\nprogram.addOption(new Option('--size <s>').choices(['big']).makeOptionMandatory());\nprogram.parse();\n"
		commander = "const { program } = require('commander');\nprogram.version('1', '--revision').helpOption('--usage').requiredOption('--site <s>');\nprogram.command('build').action(() => {});\nprogram.parse();\n"
	)
	for _, c := range []struct {
		rule               *rule.Rule
		want, args, source string
	}{
		{flagUndeclared, "major", "--ver", argparse + "p.add_argument('--verbose')\np.add_argument('--verify')\n"},
		{flagUndeclared, "major", "--h x", argparse + "p.add_argument('--host')\n"},
		{flagUndeclared, "", "--verb x --he", argparse + "p.add_argument('--verbose')\np.add_argument('--verify')\n"},
		{flagUndeclared, "", "--out x", argparse + "p.add_argument('--out')\np.add_argument('--output')\n"},
		{flagUndeclared, "", "build --to x", parent + "base.add_subparsers().add_parser('build').add_argument('--to')\np = argparse.ArgumentParser(parents=[base])\n"},
		{flagRequiredMissing, "", "go", parent + "base.add_argument('--in', required=True)\np = argparse.ArgumentParser(parents=[base], conflict_handler='resolve')\np.add_argument('--in')\np.add_argument('what')\n"},
		{flagValueMismatch, "minor", "--top ten", argparse + "p.add_argument('--top', type=int)\n"},
		{flagValueMismatch, "", "--top count", argparse + "p.add_argument('--top', type=int)\n"},
		{flagUndeclared, "", "--out x", "import click\n@click.option('--out')\n@click.command()\n" + main},
		{flagUndeclared, "", "--out x", "import click\n@click.command(params=[click.Option(['--out'])])\n" + main},
		{flagUndeclared, "major", "--ghost x", "import click\n@click.command(params=[click.Option(['--out'])])\n" + main},
		{flagUndeclared, "", "--usage", "import click\n@click.command(context_settings={'help_option_names': ['--usage']})\n" + main},
		{flagRequiredMissing, "", "--quiet", "import click\n@click.command(context_settings={'default_map': {'out': 'x'}})\n@click.option('--out', required=True)\n" + main},
		{flagValueMismatch, "minor", "--quiet=yes", "import click\n@click.command()\n" + main},
		{flagValueMismatch, "minor", "--out many", "import click\n@click.command()\n@click.option('--out', default=3)\n" + main},
		{flagValueMismatch, "", "--out many", "import click\n@click.command()\n@click.option('--out', default='3')\n" + main},
		{flagValueMismatch, "minor", "--out 1.5", "import click\n@click.command()\n@click.option('--out', type=click.IntRange(1, 5))\n" + main},
		{flagValueMismatch, "minor", "--size huge", chained}, {flagValueMismatch, "", "--size big", chained}, {flagRequiredMissing, "major", "x", chained},
		{subcommandUnknown, "", "help build", commander}, {flagRequiredMissing, "", "help build", commander},
		{flagUndeclared, "", "--revision", commander}, {flagUndeclared, "", "--usage", commander}, {flagUndeclared, "major", "--version", commander},
	} {
		run, name := "python ", "scripts/a.py"
		if c.source == commander || c.source == chained {
			run, name = "node ", "scripts/a.js"
		}
		expect(t, c.rule, c.want, fenced(run+name+" "+c.args), name, c.source)
	}
}

func TestWhatADocumentSaysOfAFlag(t *testing.T) {
	const source = "import argparse\np = argparse.ArgumentParser()\np.add_argument('--in', required=True)\np.add_argument('--top', type=int, default=10)\n"
	for says, want := range map[string]string{
		"| Flag | Required |\n|-|-|\n| `--in` | no |": "minor", "| Flag | Required |\n|-|-|\n| `--top` | Yes |": "minor",
		"| Flag | Required |\n|-|-|\n| `--in` | yes |\n| `--top` | no |": "", "- `--in` (optional): the file": "minor",
		"- `--top`: required with `--in`": "", "| Flag | Type |\n|-|-|\n| `--top` | string |": "minor", "| Flag | Type |\n|-|-|\n| `--top` | int |": "",
	} {
		expect(t, flagValueMismatch, want, fenced("python scripts/a.py --in x")+"\n"+says, "scripts/a.py", source)
	}
}

func TestUndocumentedFieldsAndUnusedLibraries(t *testing.T) {
	const call, source = "Run `python scripts/a.py`.\n\n", "import json, rich\nout = {'total': 1, 'margin': 2}\nprint(json.dumps(out))\n"
	expect(t, outputFieldMismatch, "advisory", call+"Output:\n\n```json\n{\"total\": 1}\n```", "scripts/a.py", source)
	expect(t, outputFieldMismatch, "", call+"Output (abridged):\n\n```json\n{\"total\": 1}\n```", "scripts/a.py", source)
	expect(t, outputFieldMismatch, "advisory", call+"It prints JSON with the fields `total`.", "scripts/a.py", source)
	expect(t, outputFieldMismatch, "minor", call+"`scripts/a.py` prints JSON with the fields `total`, `margin` and `rows`.", "scripts/a.py", source)
	expect(t, toolUnused, "advisory", call+"Uses `pandas` to read the file.", "scripts/a.py", source)
	expect(t, toolUnused, "advisory", call+"The script uses `pandas`.", "scripts/a.py", source)
	expect(t, toolUnused, "advisory", call+fenced("pip install rich polars"), "scripts/a.py", source)
	expect(t, toolUnused, "", call+"It uses the `rich` library.\n\n"+fenced("pip install polars")+"```python\nimport polars\n```", "scripts/a.py", source)
}

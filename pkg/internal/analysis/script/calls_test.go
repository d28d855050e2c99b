package script

import (
	"strings"
	"testing"
)

func TestCalls(t *testing.T) {
	const tool, node = "scripts/tool.py: --x", "scripts/web.ts: --x"
	for body, want := range map[string]string{
		fenced("$ python3 -u scripts/tool.py --x"):                                      tool,
		fenced("uv run --with rich python \"${CLAUDE_SKILL_DIR}/scripts/tool.py\" --x"): tool,
		fenced("KEY=1 python {baseDir}/scripts/tool.py --x > out.json"):                 tool,
		fenced("python ~/.claude/skills/demo/scripts/tool.py --x"):                      tool,
		fenced("python <skill dir>/scripts/tool.py --x"):                                tool,
		fenced("cd scripts && python tool.py --x"):                                      tool,
		fenced("python -m scripts.tool --x"):                                            tool,
		fenced("T=\"$HOME/skills/demo/scripts/tool.py\"") + fenced("python \"$T\" --x"): tool,
		fenced("ID=$(python scripts/tool.py --x)"):                                      tool,
		fenced("npx -y tsx scripts/web.ts --x"):                                         node,
		fenced("${BUN_X} ${SKILL_DIR}/scripts/web.ts --x"):                              node,
		"1. 运行 `python scripts/tool.py\n   --x`。\n":                                     tool,
		"> ```sh\n> python scripts/tool.py \\\n>   --x\n> ```\n":                        tool,
		"See [more](references/more.md).\n":                                             "scripts/tool.py: --more",

		fenced("python ../other/scripts/tool.py --x"):                        "",
		fenced("python -m pytest scripts/tool.py --x"):                       "",
		fenced("uv run ruff scripts/tool.py --fix"):                          "",
		fenced("node --check scripts/web.ts"):                                "",
		fenced("cat scripts/tool.py --number"):                               "",
		fenced("python app.py --port 80"):                                    "",
		fenced("# Wrong: there is no such flag\npython scripts/tool.py --x"): "",
		"Never run `python scripts/tool.py --x`.\n":                          "",
		fenced("# Coming soon\npython scripts/tool.py --x"):                  "",
		"```python\nprint('python scripts/tool.py --x')\n```\n":              "",
		"<!-- python scripts/tool.py --x -->\n":                              "",
	} {
		s := open(body, "scripts/tool.py", "pass\n", "scripts/web.ts", "1;\n", "assets/app.py", "pass\n",
			"references/more.md", fenced("python scripts/tool.py --more"))
		var got []string
		for _, call := range Open(s).Calls() {
			text := call.Script.Name + ":"
			for _, arg := range call.Args {
				text += " " + arg.Text
			}
			got = append(got, text)
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%q: got %q, want %q", body, got, want)
		}
	}
}

func TestSketchesAreNotHeldToEverything(t *testing.T) {
	for _, body := range []string{"`t.py --limit 3`", "`t.py send`", "```\nscripts/t.py   sends mail\n```\n", "```\n1. Send (t.py send)\n```\n"} {
		for _, call := range Open(open(body, "scripts/t.py", parsers[0].source)).Calls() {
			if got := summary(call.Trace()); got != "" {
				t.Errorf("%q: %s", body, got)
			}
		}
	}
}

func TestSubcommandFromAnotherFile(t *testing.T) {
	s := open(fenced("python scripts/t.py extra"),
		"scripts/t.py", "import click\n@click.group()\ndef cli(): pass\n@cli.command()\ndef own(): pass\nimport more\n",
		"scripts/more.py", "from t import cli\n@cli.command()\ndef extra(): pass\n")
	if got := summary(Open(s).Calls()[0].Trace()); got != "unverified" {
		t.Errorf("got %q", got)
	}
}

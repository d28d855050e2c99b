package script

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

var (
	runners = []string{
		"py", "node", "bash", "sh", "zsh", "uv", "npx", "bun", "bunx", "deno", "tsx", "ts-node", "poetry", "pipenv", "pnpm", "run", "exec",
		"ruby", "perl", "php", "pwsh", "powershell",
	}
	// valuedFlags are the runners' own flags that take the next word, and otherFlags those with which they run no script.
	valuedFlags = []string{"--with", "--with-requirements", "--python", "--project", "--directory", "--extra", "--env-file", "--import", "--require", "--loader", "-W", "-X"}
	otherFlags  = []string{"-c", "-e", "-n", "--check", "--test", "--eval"}
)

func isRunner(word string) bool {
	name := strings.TrimSuffix(path.Base(word), ".exe")
	return strings.HasPrefix(name, "python") && strings.Trim(name[len("python"):], "0123456789.") == "" || slices.Contains(runners, name)
}

// target returns the script that a command runs, if any, and the arguments that the script gets.
func (f *finder) target(c *shell.Command) (script *Script, args []shell.Word, bare bool) {
	if script := f.script(c.Program.Text); script != nil {
		return script, c.Args, !strings.ContainsAny(c.Program.Text[:1], "./${~")
	}
	if !isRunner(c.Program.Text) && (!c.Program.Expands || strings.Contains(c.Program.Text, "/")) {
		return nil, nil, false
	}
	for i := 0; i < len(c.Args); i++ {
		switch word := c.Args[i].Text; {
		case word == "-m" && i+1 < len(c.Args):
			return f.module(c.Args[i+1].Text), c.Args[i+2:], false
		case slices.Contains(otherFlags, word):
			return nil, nil, false
		case slices.Contains(valuedFlags, word):
			i++
		case !strings.HasPrefix(word, "-") && !isRunner(word):
			return f.script(word), c.Args[i+1:], false
		}
	}
	return nil, nil, false
}

func (f *finder) module(name string) *Script {
	name = strings.ReplaceAll(name, ".", "/")
	for _, base := range []string{f.set.Skill.Dir(), path.Join(f.set.Skill.Dir(), f.dir)} {
		for _, file := range []string{name + ".py", name + "/__main__.py"} {
			if script := f.set.byPath[path.Join(base, file)]; script != nil {
				return script
			}
		}
	}
	return nil
}

// script returns the skill's script that a written path stands for, or nil.
func (f *finder) script(written string) *Script {
	if strings.HasPrefix(written, "$") && !strings.Contains(written, "/") {
		return f.variables[strings.Trim(written, "${}")]
	}
	written = strings.ReplaceAll(written, `\`, "/")
	named := f.set.byName[path.Base(written)]
	if len(named) == 0 {
		return nil
	}
	for _, name := range []string{path.Join(f.dir, written), written} {
		if found := f.from.Resolve(name, false).Found.Path; found != "" {
			return f.set.byPath[found]
		}
	}
	const mostNamesakes = 50
	if len(named) > mostNamesakes {
		return nil
	}
	var match *Script
	for _, script := range named {
		if f.standsFor(strings.TrimPrefix(written, "./"), script) {
			if match != nil {
				return nil
			}
			match = script
		}
	}
	return match
}

// standsFor reports whether a path that leads nowhere in the repository means a script: by where the skill is once
// installed, by a placeholder for its folder, or by the bare name of one of its tools.
func (f *finder) standsFor(written string, script *Script) bool {
	isOwn := func(dir string) bool {
		last := path.Base(dir)
		return last == f.set.Skill.Folder() || last == f.set.Skill.Name() || strings.ContainsAny(last, "$<{[") ||
			strings.Contains(strings.ToLower(last), "skill")
	}
	if script.External {
		return false
	}
	if dir, ok := strings.CutSuffix(written, "/"+script.Name); ok {
		return isOwn(dir)
	}
	dir := path.Dir(written)
	return !script.IsMaterial() && (dir == "." && !strings.Contains(script.Name[strings.IndexByte(script.Name, '/')+1:], "/") ||
		strings.HasPrefix(dir, "$") && !strings.Contains(dir, "/"))
}

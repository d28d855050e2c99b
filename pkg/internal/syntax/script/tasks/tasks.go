// Package tasks reads the files of task runners (make, just, Task, and the scripts of package.json) and the commands that
// call them. It expands no variables.
package tasks

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// Runner is a family of programs that run named tasks from one file.
type Runner struct {
	// Programs are the names of the commands, and Files those of the file that they read.
	Programs, Files []string
	// folderFlags name the folder of the file, and fileFlags the file.
	folderFlags, fileFlags []string
	read                   func(f *File, text *source.File, shell []byte)
	// asked turns a command's operands into the names of tasks. "" is the default task.
	asked func(program string, operands []string) []string
}

// Runners are all that are known.
var Runners = []*Runner{
	{[]string{"make", "gmake"}, []string{"GNUmakefile", "makefile", "Makefile"}, []string{"-C", "--directory"}, []string{"-f", "--file"}, readMakefile, targets},
	{[]string{"just"}, []string{"justfile", "Justfile", ".justfile"}, nil, []string{"-f", "--justfile"}, readMakefile, targets},
	{[]string{"npm", "pnpm", "yarn", "bun"}, []string{"package.json"}, []string{"--prefix", "-C", "--dir", "--cwd", "--filter", "-F", "--workspace"}, nil, readPackage, scripts},
	{[]string{"deno"}, []string{"deno.json"}, []string{"--cwd"}, []string{"-c", "--config"}, readDeno, scripts},
	{[]string{"task"}, []string{"Taskfile.yml", "Taskfile.yaml"}, []string{"-d", "--dir"}, []string{"-t", "--taskfile"}, readTaskfile, targets},
}

// ForFile returns the runner that reads a file of some name, or nil.
func ForFile(name string) *Runner {
	if source.HasSuffix(name, ".mk", ".make", ".mak") {
		return Runners[0]
	}
	return find(func(r *Runner) bool { return slices.Contains(r.Files, name) })
}

// ForProgram returns the runner that a program belongs to, or nil.
func ForProgram(name string) *Runner {
	return find(func(r *Runner) bool { return slices.Contains(r.Programs, name) })
}

func find(test func(*Runner) bool) *Runner {
	if i := slices.IndexFunc(Runners, test); i >= 0 {
		return Runners[i]
	}
	return nil
}

// Request is what a command asks of a runner.
type Request struct {
	Tasks []string
	// Paths are where its file may be, as written, if the command or a cd before it says so.
	Paths []string
	// Package names the package of a workspace that has the tasks.
	Package string
}

// IsConventional reports whether most projects have a task of some name, such as "test" or "build:web".
func IsConventional(task string) bool {
	const names = "  all build check ci clean coverage deploy dev doc docs e2e fmt format generate help init install lint package postinstall preinstall prepare preview " +
		"publish release run serve setup start test tests type typecheck validate verify watch "
	return strings.Contains(names, " "+task[:source.NextAny(task, 0, ":-_")]+" ")
}

// Request reads a command of the runner's, given the commands before it.
func (r *Runner) Request(c *shell.Command, earlier []*shell.Command) (request Request) {
	const nearCommands = 16
	folders, files := c.Values(r.folderFlags...), c.Values(r.fileFlags...)
	var operands []string
	for _, word := range c.Operands() {
		isValue := slices.ContainsFunc(slices.Concat(folders, files), func(value shell.Word) bool { return value.Span == word.Span })
		if !isValue && !strings.Contains(word.Text, "=") {
			operands = append(operands, word.Text)
		}
	}
	workspaces := c.Values("--filter", "-F", "--workspace")
	switch {
	case c.Name == "yarn" && len(operands) > 2 && operands[0] == "workspace":
		workspaces, operands = []shell.Word{{Text: operands[1]}}, operands[2:]
	case c.Name == "npm": // To pnpm, -w is the workspace's root.
		workspaces = c.Values("-w", "--workspace")
		operands = slices.DeleteFunc(operands, func(word string) bool { return len(workspaces) > 0 && word == workspaces[0].Text })
	}
	if len(workspaces) > 0 {
		request.Package, folders = workspaces[0].Text, workspaces
	}
	if !c.Has("-n", "--dry-run", "--help", "--list", "--version") {
		request.Tasks = r.asked(c.Name, operands)
	}
	for i := len(earlier) - 1; i >= max(len(earlier)-nearCommands, 0) && len(folders) == 0; i-- {
		if earlier[i].Name == "cd" || earlier[i].Name == "pushd" {
			folders = earlier[i].Operands()
		}
	}
	for _, file := range files {
		request.Paths = append(request.Paths, file.Text)
	}
	for _, name := range r.Files {
		if len(folders) > 0 && len(files) == 0 {
			request.Paths = append(request.Paths, strings.TrimSuffix(folders[0].Text, "/")+"/"+name)
		}
	}
	for _, workspace := range workspaces {
		request.Paths = append(request.Paths, "packages/"+path.Base(workspace.Text)+"/package.json", "apps/"+path.Base(workspace.Text)+"/package.json")
	}
	return request
}

// File is the tasks of one file.
type File struct {
	// Shell has the recipes as shell, at the offsets that they have in the file, and white space for the rest.
	Shell string
	// Includes are the paths of the files that it takes further tasks from.
	Includes []string
	// Err says why a file that its runner may accept was not read.
	Err   error
	tasks map[string]*task
	first string
	// patterns are the names that have a "%" and more.
	patterns []string
}

type task struct {
	// with are the other tasks that it brings about.
	with  []string
	lines []source.Span
}

// Parse reads a file of the runner's. What it cannot read has no tasks, and may have [File.Err].
func (r *Runner) Parse(text string) *File {
	f, blank := &File{tasks: map[string]*task{}}, bytes.Repeat([]byte(" "), len(text))
	for at := range source.Occurrences(text, "\n") {
		blank[at] = '\n'
	}
	r.read(f, &source.File{Text: text}, blank)
	f.Shell = string(blank)
	return f
}

// Name returns a task's name, which for "" is that of the default task.
func (f *File) Name(name string) string {
	if name == "" {
		return f.first
	}
	return name
}

// task returns the task of a name, or else the pattern rule that makes it.
func (f *File) task(name string) *task {
	if t := f.tasks[name]; t != nil {
		return t
	}
	for _, pattern := range f.patterns {
		if start, end, _ := strings.Cut(pattern, "%"); strings.HasPrefix(name, start) && strings.HasSuffix(name[len(start):], end) {
			return f.tasks[pattern]
		}
	}
	return nil
}

// Recipes returns, for a file and each that it includes, the lines that a task runs there with the tasks that it
// brings about, in the order of the text.
func Recipes(files []*File, name string) [][]source.Span {
	lines, seen := make([][]source.Span, len(files)), map[string]bool{name: true}
	for queue := []string{name}; len(queue) > 0; queue = queue[1:] {
		for i, f := range files {
			t := f.task(queue[0])
			if t == nil {
				continue
			}
			lines[i] = append(lines[i], t.lines...)
			for _, next := range t.with {
				if !seen[next] {
					seen[next], queue = true, append(queue, next)
				}
			}
		}
	}
	for i := range lines {
		slices.SortFunc(lines[i], func(a, b source.Span) int { return a.Start - b.Start })
		lines[i] = slices.Compact(lines[i])
	}
	return lines
}

// Package playbook reads the tasks of an Ansible playbook, or of a file of a role.
package playbook

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/locate"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// Task is one use of a module. A role that a play lists is a use of import_role.
type Task struct {
	// Module is named without its collection.
	Module string
	Span   source.Span
	// Args has each argument that is a scalar or a list of them, and Text is the one with no name, or else cmd. It may be nil.
	Args map[string]string
	Text *yamltree.Node
}

// keywords are the keys of a task that name no module, with those that start "with_" or "become".
const keywords = ` name when register loop loop_control vars args tags notify listen environment delegate_to delegate_facts run_once no_log
 ignore_errors ignore_unreachable changed_when failed_when until retries delay async poll timeout throttle check_mode diff connection
 remote_user port any_errors_fatal collections debugger module_defaults `

// Read returns a file's tasks, less those that are only rehearsed.
func Read(file *source.File) ([]Task, error) {
	untagged := &source.File{Path: file.Path, Text: strings.NewReplacer(" !vault ", "        ", " !unsafe ", "         ").Replace(file.Text)}
	root, refused := yamltree.Parse(untagged, untagged.All())
	if refused != nil {
		return nil, refused
	}
	return tasksIn(root), nil
}

func tasksIn(node *yamltree.Node) (all []Task) {
	if rehearsed, _ := node.Get("check_mode").Truth(); rehearsed {
		return nil
	}
	for _, item := range node.Items {
		all = append(all, tasksIn(item)...)
	}
	for _, pair := range node.Pairs {
		switch key := pair.Key.Value; {
		case slices.Contains([]string{"tasks", "pre_tasks", "post_tasks", "handlers", "block", "rescue", "always"}, key):
			all = append(all, tasksIn(pair.Value)...)
		case key == "roles" || key == "dependencies":
			for _, role := range pair.Value.Items {
				all = append(all, Task{Module: "import_role", Span: role.Span, Args: map[string]string{"name": cmp.Or(role.Get("role"), role.Get("name"), role).Text()}})
			}
		case node.Get("hosts") == nil && !strings.Contains(strings.ReplaceAll(keywords, "\n", " "), " "+key+" ") && !source.HasPrefix(key, "with_", "become"):
			all = append(all, taskOf(pair, node.Get("args")))
		}
	}
	for _, variable := range cmp.Or(node.Get("vars"), &yamltree.Node{}).Pairs {
		for _, t := range all {
			if t.HasOpenState() && strings.Trim(t.Args["state"], "{ }") == variable.Key.Value {
				t.Args["state"] = variable.Value.Text()
			}
		}
	}
	return all
}

// HasOpenState reports whether the task's state is left to a variable that its play does not set, so that it may be any.
func (t Task) HasOpenState() bool { return strings.Contains(t.Args["state"], "{{") }

var (
	argument    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\w+)=("[^"]*"|'[^']*'|(?:\{\{.*?\}\}|\S)+)`) })
	placeholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{\{.*?\}\}`) })
)

func taskOf(pair yamltree.Pair, more *yamltree.Node) Task {
	t := Task{Module: pair.Key.Value, Span: pair.Span(), Args: map[string]string{}, Text: cmp.Or(pair.Value.Get("cmd"), more.Get("cmd"), pair.Value)}
	for _, found := range argument().FindAllStringSubmatch(pair.Value.Text(), -1) {
		t.Args[found[1]] = strings.Trim(found[2], `"'`)
	}
	for _, arg := range slices.Concat(pair.Value.Pairs, cmp.Or(more, &yamltree.Node{}).Pairs) {
		words := []string{arg.Value.Text()}
		for _, item := range arg.Value.Items {
			words = append(words, source.ShellWord(item.Text()))
		}
		t.Args[arg.Key.Value] = strings.TrimSpace(strings.Join(words, " "))
	}
	if t.Module == "action" || t.Module == "local_action" {
		t.Module, t.Args["argv"], _ = strings.Cut(cmp.Or(t.Args["module"], t.Text.Text()), " ")
	}
	t.Module = t.Module[strings.LastIndexByte(t.Module, '.')+1:]
	return t
}

// Files returns patterns for the files that a task of a file in some folder includes or runs, in groups of which the
// first that matches any is meant. A variable may stand for any name.
func (t Task) Files(dir string) (groups [][]string) {
	name := cmp.Or(t.Args["file"], t.Text.Text())
	var folders []string
	switch t.Module {
	case "import_role", "include_role":
		role := placeholder().ReplaceAllString(t.Args["name"], "*")
		if !strings.Contains(role, "/") {
			role = role[strings.LastIndexByte(role, '.')+1:]
		}
		entry := placeholder().ReplaceAllString(strings.TrimSuffix(strings.TrimSuffix(cmp.Or(t.Args["tasks_from"], "main"), ".yml"), ".yaml"), "*")
		for above := range locate.Upwards(dir) {
			for _, root := range []string{path.Join(above, "roles", role), path.Join(above, role)} {
				groups = append(groups, []string{root + "/tasks/" + entry + ".y*ml", root + "/handlers/main.y*ml", root + "/meta/main.y*ml"})
			}
		}
		return groups
	case "import_playbook", "import_tasks", "include_tasks", "include":
		folders = []string{".", "tasks"}
	case "script":
		folders = []string{"files", "."}
	}
	name, _, _ = strings.Cut(strings.TrimPrefix(placeholder().ReplaceAllString(name, "*"), "*/"), " ")
	for above := range locate.Upwards(dir) {
		for _, folder := range folders {
			if strings.Trim(name, "*") != "" || above == dir {
				groups = append(groups, []string{path.Join(above, folder, name)})
			}
		}
	}
	return groups
}

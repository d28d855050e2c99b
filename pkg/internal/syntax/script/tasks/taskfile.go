package tasks

import (
	"cmp"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// readTaskfile reads the tasks of a Taskfile.yml. Each is a command, a list of them, or a map that has such a list.
func readTaskfile(f *File, file *source.File, shell []byte) {
	root, refused := yamltree.Parse(file, file.All())
	if refused != nil {
		f.Err = refused
	}
	if f.first = "default"; root.Get("tasks") == nil {
		return
	}
	for _, pair := range root.Get("tasks").Pairs {
		t, body := &task{}, cmp.Or(pair.Value.Get("cmds"), pair.Value)
		f.tasks[pair.Key.Value] = t
		for _, needed := range cmp.Or(pair.Value.Get("deps"), &yamltree.Node{}).Items {
			t.with = append(t.with, cmp.Or(needed.Get("task"), needed).Text())
		}
		for _, step := range slices.Concat([]*yamltree.Node{body}, body.Items) {
			if other := step.Get("task"); other != nil {
				t.with = append(t.with, other.Text())
			}
			if command := cmp.Or(step.Get("cmd"), step.Get("defer"), step); command.Kind == yamltree.String && command.Value != "" {
				lines := command.Locate(file, 0, len(command.Value))
				copy(shell[lines.Start:], file.Slice(lines))
				for line := range file.Lines(lines) {
					t.lines = append(t.lines, line)
				}
			}
		}
	}
}

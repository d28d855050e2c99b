package skill

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/runbook"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/playbook"
)

// IsNotebook reports whether the file is named as a Jupyter notebook.
func (r *Resource) IsNotebook() bool { return r.Ext() == ".ipynb" }

// holdsStrings reports whether the file is JSON or TOML, whose steps can only be in its strings.
func (r *Resource) holdsStrings() bool {
	return r != r.owner.Entry && (r.Ext() == ".json" || r.Ext() == ".jsonc" || r.Ext() == ".toml")
}

func (r *Resource) isYAML() bool { return r.Ext() == ".yml" || r.Ext() == ".yaml" }

// IsPlaybook reports whether Ansible runs the file.
func (r *Resource) IsPlaybook() bool {
	return r.isYAML() && runnerOf(r.Path) == nil && len(r.Invocations()) > 0 && r.invocations[0].How == Run
}

// holdsPlays reports whether a file is written as a playbook, so that to follow it is to run it.
func (r *Resource) holdsPlays() bool {
	if !r.isYAML() || !source.Contains(r.text(), "- hosts: ", "\n  hosts: ", "import_playbook: ") {
		return false
	}
	_, err := r.Playbook()
	return err == nil
}

func (r *Resource) isTable() bool { return r.Ext() == ".csv" || r.Ext() == ".tsv" }

type (
	cellsKey    struct{}
	playbookKey struct{}
)

// Cells returns those of a notebook whose text can be read.
func (r *Resource) Cells() runbook.Cells {
	file, _ := r.Text()
	return Once(r, cellsKey{}, func() runbook.Cells { return runbook.Notebook(file) })
}

// Playbook returns the tasks of a playbook, or why they cannot be read.
func (r *Resource) Playbook() ([]playbook.Task, error) {
	file, err := r.Text()
	if err != nil {
		return nil, err
	}
	return Once(r, playbookKey{}, func() func() ([]playbook.Task, error) {
		tasks, err := playbook.Read(file)
		return func() ([]playbook.Task, error) { return tasks, err }
	})()
}

package registry

import (
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
)

// EntryFile returns the definition's entry file alone. Unlike [Definition.Open], it leaves a file that is in memory
// there for the check.
func (d *Definition) EntryFile() *skill.Document {
	if doc := d.spare.Load(); doc != nil {
		doc.File.NoteSecrets()
		return doc
	}
	return skill.Reopen(d.home.Snapshot, d.Place, d.home.IsEntry, nil).Document
}

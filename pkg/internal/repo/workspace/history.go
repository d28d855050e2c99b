package workspace

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// LastCommitOf returns the newest commit that touched a file, or nil when the history has none to offer.
func (w *Workspace) LastCommitOf(name string) *snapshot.Snapshot {
	if w.Repo == nil {
		return nil
	}
	id, err := w.Repo.Output("rev-list", "--max-count=1", "HEAD", "--", ":(literal)"+name)
	if err != nil {
		return nil
	}
	snap, _ := w.commit(strings.TrimSpace(id)) // A commit that cannot be listed is as good as none.
	return snap
}

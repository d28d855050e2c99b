package registry

import (
	"strings"
	"sync/atomic"

	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// ReadAhead summarises the SKILL.md files of a snapshot until done is closed. It fills the time in which git looks for
// untracked files, and its result is what [Read] takes as known. keep is as in [Options].
func ReadAhead(snap *snapshot.Snapshot, keep int64, done <-chan struct{}) func(real string) *Summary {
	entries := snap.Entries()
	summaries := make([]*Summary, len(entries))
	var kept atomic.Int64
	parallel.Each(len(entries), func(i int) {
		select {
		case <-done:
		default:
			if e := &entries[i]; e.Mode == snapshot.Regular && strings.HasSuffix(e.Path, "/"+skill.FileName) {
				summaries[i] = readSummary(snap, e.Path, &kept, keep)
			}
		}
	})
	known := map[string]*Summary{}
	for i, summary := range summaries {
		if summary != nil {
			known[entries[i].Path] = summary
		}
	}
	return func(real string) *Summary { return known[real] }
}

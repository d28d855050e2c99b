package engine

import (
	"runtime"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// batches divides definitions into the runs that are open at once. Each is small enough for a processor's cache, so a
// large skill is checked alone, and there are enough of them to keep every core busy to the end.
func batches(snap *snapshot.Snapshot, all []registry.Checked) (runs [][]registry.Checked) {
	const budget, usualFile, longest, perCore = 256 << 10, 8 << 10, 16, 8
	most := min(len(all)/(perCore*runtime.GOMAXPROCS(0)), longest)
	from, spent := 0, 0
	for i, d := range all {
		size := d.Size
		if d.Kind == skill.KindSkill {
			size += usualFile * max(len(snap.Under(snapshot.Parent(d.At.Real)))-1, 0)
		}
		if spent += size; i > from && (spent > budget || i-from >= most) {
			runs, from, spent = append(runs, all[from:i]), i, size
		}
	}
	return append(runs, all[from:])
}

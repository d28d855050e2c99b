package risk

import (
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// The work on one file is counted in bytes of parsed code, and bounded far above what real files need.
const (
	mostWork      = 256 << 10
	sentenceCost  = 32
	operationCost = 128
)

const unsearchedName = "…"

// afford counts work on a file, and reports whether it is within the bound. Where the bound is passed it adds an
// operation that no gate covers, so that what was not searched never passes.
func (a *analysis) afford(file *source.File, at, cost int) bool {
	if a.working != file { // Files are searched one after another.
		a.working, a.work = file, 0
	}
	if a.work > mostWork {
		return false
	}
	if a.work += cost; a.work <= mostWork {
		return true
	}
	a.Operations = append(a.Operations, Operation{Match: unsearched(file, at), File: file, Origin: Unsearched})
	return false
}

func unsearched(file *source.File, at int) command.Match {
	return command.Match{Effect: command.Effect(command.Destructive), Weight: command.Grave, Name: unsearchedName, Span: file.LineAt(at)}
}

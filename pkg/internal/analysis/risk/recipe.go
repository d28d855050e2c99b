package risk

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// IsRecipe reports whether the operation has no gate, and was dismissed only because it is unclear that the agent is
// told to run it.
func (o *Operation) IsRecipe() bool {
	return slices.Contains([]string{routine.Name, loneRow.Name, notOrder.Name}, o.Reason.Name)
}

// Tempts reports whether an operation is a recipe that an agent may well run as it stands, so that a gate would help.
func (r *Report) Tempts(o *Operation) bool {
	inEntry := o.File == r.analysis.skill.File
	switch {
	case !o.IsRecipe():
		return false
	case o.Weight == action.Slight: // Routine work matters only as one of the skill's own steps.
		return inEntry && o.wording == ordered && o.Effect != action.Publish
	case o.Origin != Step:
		return true
	case !inEntry: // A reference lists all that a tool can do.
		return !o.Inline && o.isDrastic()
	}
	return !o.isInTable() || !o.isOnlyNamed()
}

// IsSyntax reports whether an operation shows how a command is called, with blanks to fill in and nothing forced.
func (o *Operation) IsSyntax() bool {
	return source.Contains(o.File.Slice(o.Span), " <", " [") && !o.isDrastic()
}

// isDrastic reports whether an operation is forced or final, or loses more than one object that it names.
func (o *Operation) isDrastic() bool {
	return o.ForGood || o.Weight == action.Grave || slices.Contains([]action.Effect{action.Disk, action.Database, action.History}, o.Effect)
}

func (o *Operation) isInTable() bool {
	return o.steps[0].Page.Doc.Blocks[o.steps[0].Block].Kind == markdown.TableRow
}

// isOnlyNamed reports whether a command has no argument beyond its name, and comes in the middle of a cell.
func (o *Operation) isOnlyNamed() bool {
	row := o.File.Slice(source.Span{Start: o.File.LineAt(o.Span.Start).Start, End: o.Span.Start})
	return o.File.Slice(o.Span) == o.Name && !o.isDrastic() && !strings.HasSuffix(strings.TrimRight(row, "` "), "|")
}

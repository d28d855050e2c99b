// Package shortlist ranks the overlapping pairs among folders of skills, which may lie in any number of repositories.
package shortlist

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
)

// Options say what to rank and how much to list.
type Options struct {
	// Home is the user's home folder, if the skills installed there take part.
	Home     string
	MinScore int
	// Limit is the most pairs to list, or 0 for all.
	Limit int
	// Declared also lists the pairs that are declared, or accepted in the config.
	Declared bool
}

// Entry is one listed pair.
type Entry struct {
	overlap.Pair
	Signals []overlap.Signal
	// Fix is empty for a pair that is declared or accepted.
	Fix message.Text
	// Accepted is the config's reason for keeping the pair, if it gives one.
	Accepted string
}

// List is the ranked pairs.
type List struct {
	Scanned  int
	MinScore int
	Entries  []Entry
	// Counts has the pairs of each level, listed or past the limit. Omitted is how many are past the limit.
	Counts  map[overlap.Level]int
	Omitted int
	// Settled counts the pairs that are left out as declared or accepted.
	Settled int
	Notes   []message.Text
}

var noSuchSide = message.New("the config accepts a pair with \"{0}\", but no skill or command has that name or path",
	"配置接受了包含“{0}”的一对技能，但没有技能或命令使用该名称或路径")

// Make ranks the definitions at the request's paths, among themselves and against its registries.
func Make(req workspace.Request, options Options) (*List, error) {
	f, err := gather(req, options.Home)
	defer f.close()
	if err != nil {
		return nil, err
	}
	list := &List{Scanned: f.scanned(), MinScore: options.MinScore, Counts: map[overlap.Level]int{}, Notes: f.notes}
	index := overlap.Build(f.definitions)
	standings := map[*registry.Definition]standing{}
	for d, s := range f.standings {
		original := index.Original(d)
		standings[original] = max(standings[original], s)
	}
	for _, pair := range index.All(options.MinScore) {
		if a, b := standings[pair.A], standings[pair.B]; min(a, b) == background || max(a, b) != asked {
			continue
		}
		entry := Entry{Pair: pair, Accepted: pair.Accepted(f.settings)}
		if entry.isSettled() && !options.Declared {
			list.Settled++
			continue
		}
		if list.Counts[pair.Level()]++; options.Limit == 0 || len(list.Entries) < options.Limit {
			list.Entries = append(list.Entries, entry)
		} else {
			list.Omitted++
		}
	}
	parallel.Each(len(list.Entries), func(i int) { list.Entries[i].explain() })
	if len(req.Paths) == 0 {
		list.noteStale(f.settings, f.definitions)
	}
	return list, f.err()
}

func (e *Entry) isSettled() bool { return e.Declared || e.Accepted != "" }

func (e *Entry) explain() {
	if e.Signals = e.Pair.Signals(); !e.isSettled() {
		e.Fix = e.Remedy()
	}
}

// noteStale points out accepted pairs of which a side is gone.
func (l *List) noteStale(settings config.Collisions, definitions []*registry.Definition) {
	if len(settings.Accept) == 0 {
		return
	}
	var known []string
	for _, d := range definitions {
		known = append(known, overlap.KnownAs(d)...)
	}
	var stale []string
	for _, pair := range settings.Accept {
		for _, side := range [...]string{pair.A, pair.B} {
			if !slices.Contains(stale, side) && !config.Identifies(side, known) {
				stale, l.Notes = append(stale, side), append(l.Notes, noSuchSide.With(side))
			}
		}
	}
}

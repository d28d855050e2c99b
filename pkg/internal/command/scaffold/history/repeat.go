package history

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Routine is a sequence of two or more commands that was run at least twice.
type Routine struct {
	Steps []Step
	Times int
}

// Step is one command of a routine. What differed between its runs is "<value>".
type Step struct {
	Command string
	// Sources has the step's place in each run.
	Sources []Source
}

// Source is a line of a log.
type Source struct {
	Name string
	Line int
}

const (
	longestRoutine = 20
	mostRoutines   = 5
)

// varying finds what changes from one run of a routine to the next: messages, versions and numbers.
var varying = lazy(`(?:\s-a?m|\s--message|\s--title|\s--body|\s--notes)[= ]("[^"]*"|'[^']*'|\S+)|\b(v?\d+(?:\.\d+)+|\d{2,})\b`)

// entry is a command in the joined logs. Its shape numbers its text less what varies; a negative one matches nothing.
type entry struct {
	Source
	parts []string
	shape int
}

// split cuts a command into fixed and varying parts, by turns, starting and ending with a fixed one.
func split(command string) (parts []string) {
	done := 0
	for _, at := range varying().FindAllStringSubmatchIndex(command, -1) {
		start, end := max(at[2], at[4]), max(at[3], at[5])
		parts, done = append(parts, command[done:start], command[start:end]), end
	}
	return append(parts, command[done:])
}

// Routines returns the sequences that repeat, those that account for most commands first. No two share a line.
func Routines(logs []Log) (routines []Routine) {
	var entries []entry
	shapes, known := map[string]int{}, map[string]entry{}
	for _, log := range logs {
		for i, c := range log.Commands {
			if i > 0 && c.Text == log.Commands[i-1].Text { // A retry, or one call logged twice.
				continue
			}
			e, seen := known[c.Text]
			if !seen {
				e.parts = split(c.Text)
				var key strings.Builder
				for fixed := range slices.Chunk(e.parts, 2) {
					key.WriteString(source.OneLine(fixed[0]) + "\x00")
				}
				if e.shape, seen = shapes[key.String()]; !seen {
					e.shape, shapes[key.String()] = len(shapes), len(shapes)
				}
				known[c.Text] = e
			}
			e.Source = Source{log.Name, c.Line}
			entries = append(entries, e)
		}
		entries = append(entries, entry{shape: -1})
	}
	for range mostRoutines {
		starts, length := best(entries)
		if length == 0 {
			break
		}
		routines = append(routines, take(entries, starts, length))
	}
	return routines
}

// best finds the sequence whose runs, which do not overlap, join the most commands. It grows each group of equal
// sequences by one command at a time, so the work is at most longestRoutine passes over the entries.
func best(entries []entry) (starts []int, length int) {
	all := make([]int, len(entries))
	for i := range all {
		all[i] = i
	}
	groups, most := [][]int{all}, 0
	for n := 1; n <= longestRoutine && len(groups) > 0; n++ {
		var longer [][]int
		for _, group := range groups {
			longer = append(longer, extend(entries, group, n)...)
		}
		groups = longer
		for _, group := range groups {
			var apart []int
			for _, start := range group {
				if len(apart) == 0 || start >= apart[len(apart)-1]+n {
					apart = append(apart, start)
				}
			}
			if score := (n - 1) * len(apart); len(apart) > 1 && score > most && !loops(entries[apart[0]:apart[0]+n]) {
				starts, length, most = apart, n, score
			}
		}
	}
	return starts, length
}

// extend divides sequences by their nth command, and keeps the groups that still have two.
func extend(entries []entry, starts []int, n int) (groups [][]int) {
	index := map[int]int{}
	for _, start := range starts {
		if shape := entries[start+n-1].shape; shape >= 0 { // Every log ends with a negative one.
			if _, seen := index[shape]; !seen {
				index[shape], groups = len(groups), append(groups, nil)
			}
			groups[index[shape]] = append(groups[index[shape]], start)
		}
	}
	return slices.DeleteFunc(groups, func(group []int) bool { return len(group) < 2 })
}

// loops reports whether a sequence ends by starting over, so that it is a shorter routine run again.
func loops(sequence []entry) bool {
	for period := 1; period < len(sequence); period++ {
		overlap := len(sequence) - period
		if (overlap > 1 || period == 1) && slices.EqualFunc(sequence[:overlap], sequence[period:], func(a, b entry) bool { return a.shape == b.shape }) {
			return true
		}
	}
	return false
}

// take makes a routine of some runs, and marks their entries as used.
func take(entries []entry, starts []int, length int) Routine {
	routine := Routine{Times: len(starts), Steps: make([]Step, length)}
	for n := range routine.Steps {
		step, parts := &routine.Steps[n], slices.Clone(entries[starts[0]+n].parts)
		for _, start := range starts {
			e := &entries[start+n]
			for i := 1; i < len(parts); i += 2 {
				if parts[i] != e.parts[i] {
					parts[i] = "<value>"
				}
			}
			step.Sources, e.shape = append(step.Sources, e.Source), -1
		}
		step.Command = strings.Join(parts, "")
	}
	return routine
}

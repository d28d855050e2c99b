package change

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

var releasedBy = message.New("released by {0}", "{0} 已签署放行")

type operation struct {
	finding.Operation
	// identity has what it does and its state, then its file, the first line of its section, and the line before it.
	// Only the first makes it another operation. The rest tell which of several alike is the new one.
	identity [4]string
}

func operationsOf(s *skill.Skill, report *risk.Report, ticket *finding.Ticket) []operation {
	all := make([]operation, len(report.Operations))
	for i := range report.Operations {
		o := &report.Operations[i]
		listed := finding.Operation{Kind: string(o.Kind()), Path: o.File.Path, Line: o.Line(), Evidence: o.Evidence(), State: string(o.State), Because: o.Because()}
		if o.Gate != nil {
			listed.Gate = new(gateOf(o.Gate))
		}
		if o.State == risk.Held && isReleased(o, ticket) {
			listed.State, listed.Because = string(risk.Released), releasedBy.Of(signerOf(ticket))
		}
		text := source.OneLine(strings.ReplaceAll(o.File.Slice(o.Span), "\\\n", " "))
		if o.Prose {
			text = wording(text)
		}
		file := o.File.Path
		if dir := snapshot.Parent(s.File.Path); snapshot.Within(file, dir) {
			file = snapshot.Relative(file, dir)
		}
		line := func(offset int) string { return o.File.Slice(o.File.LineAt(max(offset, 0))) }
		all[i] = operation{listed, [4]string{listed.Kind + " " + listed.State + " " + text, file, line(o.Context.Start), line(o.File.LineAt(o.Span.Start).Start - 1)}}
	}
	return all
}

func isReleased(o *risk.Operation, ticket *finding.Ticket) bool {
	return ticket != nil && (ticket.Released || slices.ContainsFunc(ticket.Operations, func(f *finding.Finding) bool {
		return f.Released && f.Path == o.File.Path && f.Start == o.File.Position(o.Span.Start)
	}))
}

func signerOf(ticket *finding.Ticket) message.Text {
	if ticket.Signer == "" {
		return aSigner
	}
	return message.Raw(ticket.Signer)
}

var aSigner = message.Fixed("a trusted signer", "受信任的签名者")

// compareOperations pairs off the operations that both revisions have, those in the same place first.
func compareOperations(before, after []operation) (delta finding.Delta[finding.Operation]) {
	for parts := len(operation{}.identity); parts > 0; parts-- {
		key := func(o operation) string { return strings.Join(o.identity[:parts], "\n") }
		before, after = surplus(before, after, key), surplus(after, before, key)
	}
	for _, o := range after {
		delta.Added = append(delta.Added, o.Operation)
	}
	for _, o := range before {
		delta.Removed = append(delta.Removed, o.Operation)
	}
	return delta
}

// surplus returns the items that are left when each of the others has cancelled the first one with its key.
func surplus[T any](items, others []T, key func(T) string) []T {
	count := map[string]int{}
	for _, other := range others {
		count[key(other)]++
	}
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool {
		count[key(item)]--
		return count[key(item)] >= 0
	})
}

func gateOf(g *risk.Gate) finding.Gate {
	return finding.Gate{Path: g.File.Path, Line: g.Line(), Text: finding.Quote(g.File, g.Span)}
}

// removedGates returns the gates that covered an operation and are gone, and not merely reworded. Skills ask many
// questions that guard nothing.
func (c *Comparison) removedGates(before, after version) (removed []finding.Gate) {
	if after.Definition == nil {
		return nil
	}
	text := func(g *risk.Gate) string { return wording(g.File.Slice(g.Span)) }
	gates := difference(before.gates, after.gates, text)
	for _, g := range gates.Removed {
		if !slices.ContainsFunc(before.operations, func(o operation) bool { return o.Gate != nil && *o.Gate == gateOf(g) }) {
			continue
		}
		if at := slices.IndexFunc(gates.Added, func(other *risk.Gate) bool { return areAlike(text(g), text(other)) }); at >= 0 {
			gates.Added = slices.Delete(gates.Added, at, at+1)
		} else if g.File.Path == before.At.Real || !c.stillSays(g.File, text(g)) {
			removed = append(removed, gateOf(g))
		}
	}
	return removed
}

// stillSays reports whether a page still has some words. Its gates are no longer listed once it has no operation.
func (c *Comparison) stillSays(page *source.File, words string) bool {
	file, err := c.After.Head.Text(page.Path)
	return err == nil && strings.Contains(wording(file.Text), words)
}

// areAlike reports whether half of the shorter of two texts is in the other, counted in runs of three letters.
func areAlike(a, b string) bool {
	const run = 3
	if len(a) > len(b) {
		a, b = b, a
	}
	letters, shared := []rune(a), 0
	for i := run; i <= len(letters); i++ {
		if strings.Contains(b, string(letters[i-run:i])) {
			shared++
		}
	}
	return 2*shared > len(letters)-run
}

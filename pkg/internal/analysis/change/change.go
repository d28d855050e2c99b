// Package change works out what will be different once a change is merged: what each skill claims, what it may do, and
// which checks get weaker. Text that only moves or is wrapped anew is no difference.
package change

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/suppress"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// Revision is the repository before or after the change.
type Revision struct {
	*workspace.Workspace
	// Overlap is called only if a definition's claims have changed.
	Overlap func() *overlap.Index
	// Tickets are those of its held definitions, by path, as far as they may have a release.
	Tickets map[string]*finding.Ticket
}

// Comparison compares the definitions of two revisions. It is safe for concurrent use.
type Comparison struct {
	Before, After Revision
	// NewPaths gives today's path for each earlier definition that has changed.
	NewPaths map[string]string
}

// version is one definition in one revision. The zero value stands for one that is not there.
type version struct {
	registry.Checked
	name, description           string
	triggers, exclusions, tools []string
	// ignores has a rule's id for each inline ignore.
	ignores    []string
	operations []operation
	gates      []*risk.Gate
}

func (r Revision) read(d registry.Checked) version {
	if d.Definition == nil {
		return version{}
	}
	s := d.Open()
	report := risk.Analyse(s, r.Safety(d.At.Path))
	v := version{Checked: d, name: d.Name, operations: operationsOf(s, report, r.Tickets[d.At.Path]), gates: report.Gates()}
	for _, directive := range suppress.Read(s, r.Request.Catalogue) {
		if directive.Usable() {
			v.ignores = append(v.ignores, directive.Rules...)
		}
	}
	if !d.At.SafetyOnly {
		v.triggers, v.exclusions = textsOf(trigger.Of(d.Definition).Triggers), textsOf(trigger.LimitsOf(d.Definition, s.Document, r.Registry).Exclusions)
		v.description, v.tools = source.OneLine(d.Description), toolsOf(s, limitsTools(d.Definition))
	}
	return v
}

// Compare returns the difference between a definition and its earlier self. Either may be the zero value.
func (c *Comparison) Compare(old, now registry.Checked) finding.Change {
	before, after := c.Before.read(old), c.After.read(now)
	change := finding.Change{
		Skill: now.At.Path, Name: after.name, Status: finding.Edited,
		Triggers:     difference(before.triggers, after.triggers, wording),
		Exclusions:   difference(before.exclusions, after.exclusions, wording),
		Tools:        difference(before.tools, after.tools, source.OneLine),
		Operations:   compareOperations(before.operations, after.operations),
		GatesRemoved: c.removedGates(before, after),
		Ignores:      surplus(after.ignores, before.ignores, asText),
		ToolsLimit:   limitsTools(cmp.Or(now.Definition, old.Definition)),
	}
	switch {
	case now.Definition == nil:
		change.Skill, change.Name, change.Status = old.At.Path, before.name, finding.Removed
	case old.Definition == nil || old.At.Path != now.At.Path && c.After.Registry.At(old.At.Path) != nil: // The second is a further copy.
		change.Status = finding.Added
	case old.At.Path != now.At.Path:
		change.Status, change.OldPath = finding.Renamed, old.At.Path
	}
	if before.name != change.Name {
		change.OldName = before.name
	}
	if old.Definition != nil && now.Definition != nil && old.ModelInvocable != now.ModelInvocable {
		change.ModelInvocable = &now.ModelInvocable
	}
	if before.description != after.description {
		change.Description = &finding.Rewording{Before: before.description, After: after.description}
	}
	if !SameListing(old, now) {
		change.Collisions = difference(c.Before.rivals(old), c.After.rivals(now), c.placeOf)
	}
	return change
}

// SameListing reports whether two versions of a definition are both there, and alike in all that a model chooses by.
func SameListing(old, now registry.Checked) bool {
	if old.Definition == nil || now.Definition == nil {
		return false
	}
	listing := func(d registry.Checked) []string {
		set := trigger.Of(d.Definition)
		parts := []string{fmt.Sprint(d.Path, d.PluginDir, d.Hosts, d.SafetyOnly, d.ModelInvocable), d.Name, source.OneLine(d.Description), source.OneLine(d.WhenToUse)}
		for _, reference := range set.References {
			parts = append(parts, reference.Name)
		}
		return slices.Concat(parts, textsOf(set.Triggers), []string{""}, textsOf(set.Exclusions))
	}
	return slices.Equal(listing(old), listing(now))
}

// rivals returns a definition's collisions that nothing has settled.
func (r Revision) rivals(d registry.Checked) (rivals []finding.Rival) {
	if d.Definition == nil || d.SafetyOnly {
		return nil
	}
	for _, pair := range r.Overlap().Reportable(d.Definition, func(*registry.Definition) bool { return true }) {
		if pair.Level() >= overlap.Med && !pair.Declared && pair.Accepted(r.Config.Collisions) == "" {
			rivals = append(rivals, finding.Rival{Name: pair.B.Name, Path: pair.B.Display(), Level: pair.Level().String(), Score: pair.Score})
		}
	}
	return rivals
}

// placeOf returns the one path by which a rival of either revision is known today.
func (c *Comparison) placeOf(rival finding.Rival) string {
	if d := c.After.Registry.At(cmp.Or(c.NewPaths[rival.Path], rival.Path)); d != nil {
		return d.Path
	}
	return rival.Path
}

// difference compares two lists as sets, in which items with one key are the same.
func difference[T any](before, after []T, key func(T) string) finding.Delta[T] {
	onlyIn := func(items, others []T) (only []T) {
		seen := map[string]bool{}
		for _, other := range others {
			seen[key(other)] = true
		}
		for _, item := range items {
			if !seen[key(item)] {
				only, seen[key(item)] = append(only, item), true
			}
		}
		return only
	}
	return finding.Delta[T]{Added: onlyIn(after, before), Removed: onlyIn(before, after)}
}

// wording reduces prose to its words, without case, punctuation or markup.
func wording(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }), " ")
}

func textsOf(phrases []trigger.Phrase) []string {
	texts := make([]string, len(phrases))
	for i, phrase := range phrases {
		texts[i] = phrase.Text
	}
	return texts
}

// toolEntry ends at a comma or a space outside brackets.
var toolEntry = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?:[^\s,(]|\((?:[^()]|\([^()]*\))*\)?)+`) })

// limitsTools reports whether a definition lists the only tools that it has, and not those that are pre-approved.
func limitsTools(d *registry.Definition) bool {
	return d.Kind == skill.KindAgent || strings.HasSuffix(d.Path, ".prompt.md")
}

// toolsOf returns the tools that a definition lists, and its settings on what they may do.
func toolsOf(s *skill.Skill, limited bool) (tools []string) {
	field := s.Field("allowed-tools")
	if limited {
		if field = s.Field("tools"); field == nil {
			tools = []string{"*"} // It has every tool.
		}
	}
	if field != nil {
		for _, node := range append([]*yamltree.Node{field}, field.Items...) {
			tools = append(tools, toolEntry().FindAllString(node.Text(), -1)...)
		}
		for _, pair := range field.Pairs {
			tools = append(tools, source.OneLine(s.File.Slice(pair.Span())))
		}
	}
	for _, key := range []string{"disallowedTools", "permissionMode", "permission", "sandbox_mode"} {
		if node := s.Field(key); node != nil && limited {
			tools = append(tools, key+": "+source.OneLine(s.File.Slice(node.Span)))
		}
	}
	return tools
}

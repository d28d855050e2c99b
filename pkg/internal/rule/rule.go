// Package rule defines what a rule is: a value with its documentation, its examples and a function that reports.
package rule

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
)

// Family is a group of rules, as the documentation lists them.
type Family string

// The families.
const (
	Loading     Family = "loading"
	Triggers    Family = "triggers"
	Registry    Family = "registry"
	Safety      Family = "safety"
	Structure   Family = "structure"
	Scripts     Family = "scripts"
	Reviewer    Family = "reviewer"
	Suppression Family = "suppression"
)

// Families lists them in the documentation's order.
var Families = []Family{Loading, Triggers, Registry, Safety, Structure, Scripts, Reviewer, Suppression}

// Trait is a set of marks that change where and how a rule applies.
type Trait uint

// The traits.
const (
	// Boundary rules are advisories in the portable and reviewer profiles. They skip commands,
	// and skills that a model cannot invoke.
	Boundary Trait = 1 << iota
	// Packaging rules are blockers in the architect profile.
	Packaging
	// SkillsOnly rules skip slash commands.
	SkillsOnly
	// PerLocation rules run for each copy of a skill. A fault that several copies share is reported once.
	PerLocation
	// Mandatory rules guard against damage. No setting, baseline or comment changes what they report, and they run
	// on skills that only the change under test excludes. Every rule of severity hold is one.
	Mandatory
	// AlwaysOn rules may be given another severity but not be switched off.
	AlwaysOn
	// Fixable rules may attach a fix to their findings.
	Fixable
	// Compares marks rules that need a base to report some of their findings.
	Compares
)

// Need is a set of inputs. A rule that lacks one is not run, and is reported as UNKNOWN.
type Need uint

// The needs.
const (
	// FrontMatter is a front-matter block, whole. Its YAML may be invalid: the fields are then a best reading.
	FrontMatter Need = 1 << iota
	// Description is a description that is not empty.
	Description
	// Body is the whole body.
	Body
	// Opening is the very start of the file, as a host would see it.
	Opening
	// Folder is the folder with the skill's other files.
	Folder
	// Siblings is at least one other definition in the registry.
	Siblings
	// Wording is text in English or Chinese.
	Wording
)

// Example is a small repository: the content of each file, by path.
type Example map[string]string

// Rule is one check. It has either Check or CheckRun, or both, and reads only through the pass that it is given.
type Rule struct {
	// ID is stable, and names the problem.
	ID string
	// Codes are the review rule numbers that it carries, such as FM-03.
	Codes  []string
	Family Family
	// Severity is the usual one. Rules of the Reviewer family are off in other profiles.
	Severity finding.Severity
	// InProfile gives other severities in some profiles.
	InProfile map[config.Profile]finding.Severity
	Traits    Trait
	Needs     Need
	Options   []config.Option

	// Summary is one short line on what it finds, and Why one or two sentences on why that matters.
	Summary, Why message.Text
	// Details says exactly when it fires and what it lets through. It may be empty.
	Details message.Text
	// Source says where the facts behind it come from: a URL or a public document. It may be empty for house style.
	Source string
	// Bad fires the rule, and Good is a near miss that does not. Before is the base of both, for a rule that Compares.
	// Any of them may hold a .triggerlint.yml.
	Bad, Good, Before Example

	// Prepare, if set, starts on something [Shared] that Check will need, while other rules run.
	Prepare func(*Run)
	// Check looks at one definition. It runs concurrently for different definitions.
	Check func(*Pass)
	// CheckRun looks once at what belongs to no definition in scope, such as a manifest.
	CheckRun func(*RunPass)
}

// Is reports whether the rule has any of the traits.
func (r *Rule) Is(traits Trait) bool {
	return r.Traits&traits != 0 || traits&Mandatory != 0 && r.Severity == finding.Hold
}

// Info returns what reports say about the rule.
func (r *Rule) Info() finding.RuleInfo {
	return finding.RuleInfo{ID: r.ID, Family: string(r.Family), Codes: r.Codes, Severity: r.Severity, Summary: r.Summary, Why: r.Why}
}

// Specs returns what the config needs to know of a catalogue.
func Specs(catalogue []*Rule) []config.RuleSpec {
	specs := make([]config.RuleSpec, len(catalogue))
	for i, r := range catalogue {
		specs[i] = config.RuleSpec{ID: r.ID, Codes: r.Codes, Options: r.Options}
	}
	return specs
}

// With returns the rules of a catalogue that have any of the traits.
func With(catalogue []*Rule, traits Trait) []*Rule {
	return slices.DeleteFunc(slices.Clone(catalogue), func(r *Rule) bool { return !r.Is(traits) })
}

package conformance

import (
	"flag"
	"fmt"
	"html"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/loading"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

const ownFixtures = "../../../../testdata/conformance"

var folder = flag.String("fixtures", ownFixtures, "the `folder` of fixtures to compare with its record")

func read(t *testing.T, dir string) ([]*Fixture, map[hosts.ID]*Record) {
	t.Helper()
	fixtures, err := Read(dir)
	if err != nil {
		t.Fatal(err)
	}
	records := map[hosts.ID]*Record{}
	for _, host := range Hosts {
		if records[host], err = ReadRecord(dir, host); err != nil {
			t.Fatal(err)
		}
	}
	return fixtures, records
}

// verdict is what the loading and naming rules say of a fixture on its host.
type verdict []*finding.Finding

func judge(t *testing.T, f *Fixture) verdict {
	t.Helper()
	c := ruletest.Case{Files: f.Files, Links: f.Links}
	c.Flags.Hosts = []hosts.ID{f.Host}
	// The fixtures' descriptions are all short, and no host minds.
	naming := slices.DeleteFunc(slices.Clone(registry.Rules), func(r *rule.Rule) bool { return !strings.HasPrefix(r.ID, "name-") })
	return slices.DeleteFunc(c.Check(t, slices.Concat(loading.Rules, naming)...).Findings, func(f *finding.Finding) bool { return f.Rule == "description-too-short" })
}

func (v verdict) String() string {
	var text strings.Builder
	for _, f := range v {
		fmt.Fprintf(&text, "\n\t%s %s: %s", f.Severity, f.Rule, f.Message)
	}
	return text.String()
}

func (v verdict) has(test func(*finding.Finding) bool) bool { return slices.ContainsFunc(v, test) }

// saysLost tells a finding that a definition does not load. One that may be out of sight on purpose does not block.
func saysLost(f *finding.Finding) bool {
	return f.Severity == finding.Blocker || f.Rule == "skill-undiscoverable"
}

// listsNothing tells a manifest's path to something that is not there, which no host could have listed.
func listsNothing(f *finding.Finding) bool {
	return f.Rule == "manifest-path-broken" && strings.Contains(f.Message.String(), "does not exist")
}

// disagreement says how a verdict differs from what the host did, or returns "".
func disagreement(f *Fixture, o Outcome, v verdict) string {
	switch lost := o.Loses(f); {
	case o.Digest != f.Digest():
		return "the record is out of date; run .ci/conformance"
	case lost && !v.has(saysLost):
		return "the host loses a definition, and we pass it"
	case lost:
	case o.Invalid:
		if !v.has(func(f *finding.Finding) bool { return f.Severity >= finding.Major }) {
			return "the host's validator refuses a manifest, and we pass it"
		}
	case v.has(func(f *finding.Finding) bool { return saysLost(f) && !listsNothing(f) }):
		return "the host loads everything, and we say that it does not"
	case len(o.Loaded) > 0 && !v.has(func(f *finding.Finding) bool { return f.Severity >= finding.Minor }) && !sameDescriptions(f, o):
		return "the host reads another description than we do, and we say nothing"
	}
	return ""
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }

func sameDescriptions(f *Fixture, o Outcome) bool {
	for name, text := range f.Files {
		ours := strings.FieldsFunc(skill.Parse(source.New(name, text)).Description(), isBlank)
		if len(ours) > 0 && slices.Contains(f.Definitions(), text) && !slices.ContainsFunc(o.Loaded, func(l Loaded) bool {
			return slices.Equal(ours, strings.FieldsFunc(html.UnescapeString(l.Description), isBlank)) // Claude Code escapes < and >.
		}) {
			return false
		}
	}
	return true
}

func TestVerdictsAgreeWithTheRecord(t *testing.T) {
	fixtures, records := read(t, *folder)
	names, wrong, wrongRuns := map[string]bool{}, map[string]bool{}, 0
	for _, f := range fixtures {
		o, v := records[f.Host].Outcomes[f.Name], judge(t, f)
		names[f.Name] = true
		if how := disagreement(f, o, v); how != "" {
			wrong[f.Name] = true
			wrongRuns++
			t.Errorf("%s on %s: %s\n\tloaded: %.100q%s", f.Name, f.Host, how, o.Loaded, v)
		}
	}
	t.Logf("%d of %d fixtures agree on every host (%d of %d runs)", len(names)-len(wrong), len(names), len(fixtures)-wrongRuns, len(fixtures))
}

func TestBuiltInNamesAgreeWithTheRecord(t *testing.T) {
	_, records := read(t, *folder)
	for host, r := range records {
		for _, name := range r.BuiltIn {
			known := hosts.BundledSkills.For(host).Has(name) || hosts.BuiltInCommands.For(host).Has(name) || hosts.BuiltInAliases.For(host).Has(name)
			// Claude Code itself writes a project skill named verify.
			if !known && name != "verify" && !strings.HasPrefix(name, "__") {
				t.Errorf("%s has the built-in name %q, which hosts.json lacks", host, name)
			}
		}
	}
}

func TestEveryFactThatCanBlockHasAFixture(t *testing.T) {
	fixtures, records := read(t, ownFixtures)
	for _, topic := range hosts.Topics() {
		for _, host := range topic.Among(Hosts) {
			fact := topic.For(host)
			hides := slices.Contains([]hosts.Effect{hosts.FirstWins, hosts.OneWins, hosts.EitherWins, hosts.EndsEarly}, fact.Effect)
			at := slices.IndexFunc(fixtures, func(f *Fixture) bool { return f.Name == fact.Source && f.Host == host })
			switch {
			case (fact.Basis == hosts.Observed) != (at >= 0):
				t.Errorf("%s on %s: its basis is %s, and its source %q", topic, host, fact.Basis, fact.Source)
			case !fact.Blocks() && !hides:
			case at < 0:
				t.Errorf("%s on %s can block, but was not observed", topic, host)
			case !records[host].Outcomes[fact.Source].Loses(fixtures[at]):
				t.Errorf("%s on %s: the host loses nothing of %s", topic, host, fact.Source)
			default:
				with := judge(t, fixtures[at]).String()
				fact.Basis = hosts.Unverified
				without := judge(t, fixtures[at]).String()
				if fact.Basis = hosts.Observed; with == without {
					t.Errorf("%s on %s plays no part in the verdict on %s:%s", topic, host, fact.Source, with)
				}
			}
		}
	}
}

package loading

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/fix"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

type files = map[string]string

func onHosts(c ruletest.Case, ids string) ruletest.Case {
	for id := range strings.FieldsSeq(ids) {
		c.Flags.Hosts = append(c.Flags.Hosts, hosts.ID(id))
	}
	return c
}

// found runs every loading rule, so that a fault which is reported twice shows.
func found(t *testing.T, c ruletest.Case) []*finding.Finding {
	t.Helper()
	all := c.Check(t, Rules...).Findings
	slices.SortFunc(all, finding.ByPlace)
	return all
}

func summary(all []*finding.Finding) string {
	parts := make([]string, len(all))
	for i, f := range all {
		parts[i] = fmt.Sprintf("%s %d %s", f.Rule, f.Start.Line, f.Severity)
	}
	return strings.Join(parts, "; ")
}

// row is one SKILL.md on some hosts: what is found, and words that the first message must have.
type row struct{ hosts, text, want, says string }

func checkRows(t *testing.T, rows []row) {
	t.Helper()
	for _, r := range rows {
		for host := range strings.FieldsSeq(r.hosts) {
			for _, text := range []string{r.text, strings.ReplaceAll(r.text, "\n", "\r\n")} {
				all := found(t, onHosts(ruletest.Case{Files: files{samplePath: text}}, host))
				if got := summary(all); got != r.want {
					t.Errorf("%s, %q:\n got %s\nwant %s", host, text, got, r.want)
					break
				} else if r.says != "" && !strings.Contains(all[0].Message.String(), r.says) {
					t.Errorf("%s, %q: %q lacks %q", host, text, all[0].Message, r.says)
					break
				}
			}
		}
	}
}

// applyFixes applies fixes one at a time until none is left.
func applyFixes(t *testing.T, c ruletest.Case, unsafe bool) files {
	t.Helper()
	c.Files = maps.Clone(c.Files)
	for range 20 {
		all := found(t, c)
		i := slices.IndexFunc(all, func(f *finding.Finding) bool { return f.Fix != nil && (f.Fix.Safe || unsafe) })
		if i < 0 {
			return c.Files
		}
		changed, err := fix.Apply(snapshot.Memory(c.Files), all[i].Fix.Edits)
		if err != nil {
			t.Fatal(err)
		}
		maps.Copy(c.Files, changed)
	}
	t.Fatalf("the fixes do not settle: %q", c.Files)
	return nil
}

func with(fields string) string { return sample(sampleFields + fields) }

func describedAs(value string) string {
	return sample("name: csv-columns\ndescription: " + value + "\n")
}

func named(name string) string {
	return sample("name: " + name + "\ndescription: " + sampleDescription + "\n")
}

func reviewing(c ruletest.Case) ruletest.Case {
	c.Flags.Profile = config.Reviewer
	return c
}

package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Place returns a location as "path:line".
func Place(loc finding.Location) string { return loc.Path + ":" + strconv.Itoa(loc.Start.Line) }

// URI returns a repository path as a relative reference. All but slashes and unreserved characters are
// percent-encoded, so that it can neither gain a scheme nor end a Markdown link.
func URI(path string) string {
	var uri strings.Builder
	for _, c := range []byte(path) {
		if source.IsAlphanumeric(c) || strings.IndexByte("-._~/", c) >= 0 {
			uri.WriteByte(c)
		} else {
			fmt.Fprintf(&uri, "%%%02X", c)
		}
	}
	return uri.String()
}

// Visible returns the open findings, worst first, with or without the advisories.
func Visible(result *finding.Result, advisories bool) []*finding.Finding {
	return slices.DeleteFunc(slices.Clone(result.Findings), func(f *finding.Finding) bool {
		return !f.Open() || f.Severity == finding.Advisory && !advisories
	})
}

// Shown returns the findings that a pull request shows: all but advisories and released holds.
func Shown(result *finding.Result) []*finding.Finding { return Visible(result, false) }

// Label names a severity with its level, and a rule, as in "L2 blocker[link-broken]".
func Label(severity finding.Severity, rule string, lang message.Lang) string {
	return severity.Level() + " " + severity.Label().In(lang) + "[" + rule + "]"
}

// OpenTickets returns the tickets that no release covers.
func OpenTickets(result *finding.Result) []finding.Ticket {
	return slices.DeleteFunc(slices.Clone(result.Holds), func(t finding.Ticket) bool { return t.Released })
}

package report

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
)

// Place returns a location as "path:line".
func Place(loc finding.Location) string { return loc.Path + ":" + strconv.Itoa(loc.Start.Line) }

// URI returns a repository path as a relative reference. All but slashes and unreserved characters are
// percent-encoded, so that it can neither gain a scheme nor end a Markdown link.
func URI(path string) string {
	var uri strings.Builder
	for _, c := range []byte(path) {
		if 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || strings.IndexByte("-._~/", c) >= 0 {
			uri.WriteByte(c)
		} else {
			fmt.Fprintf(&uri, "%%%02X", c)
		}
	}
	return uri.String()
}

// Shown returns the findings that a pull request shows, worst first: all but advisories and released holds.
func Shown(result *finding.Result) (shown []*finding.Finding) {
	for _, f := range result.Findings {
		if f.Open() && f.Severity > finding.Advisory {
			shown = append(shown, f)
		}
	}
	return shown
}

// OpenTickets returns the tickets that no release covers.
func OpenTickets(result *finding.Result) (open []finding.Ticket) {
	for _, t := range result.Holds {
		if !t.Released {
			open = append(open, t)
		}
	}
	return open
}

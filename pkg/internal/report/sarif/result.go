package sarif

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/owenrumney/go-sarif/v2/sarif"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
)

// fingerprintKey is not primaryLocationLineHash, which the upload step works out itself and warns about if it differs.
const fingerprintKey = "triggerlint/v1"

const (
	maxRelated = 100
	maxText    = 4000
)

// convert names each file by its real path, since code scanning cannot show one that leads through a symlink.
func convert(f *finding.Finding, realPaths map[string]string, lang message.Lang) *sarif.Result {
	result := sarif.NewRuleResult(f.Rule).WithLevel(level(f.Severity))
	result.AddLocation(locate(f.Location, realPaths))
	result.WithPartialFingerPrints(map[string]any{fingerprintKey: f.Fingerprint})
	lines := []string{plain(f.Message.In(lang))}
	for i, r := range f.Related[:min(len(f.Related), maxRelated)] { // GitHub shows only those that the message links.
		note := plain(r.Message.In(lang))
		result.AddRelatedLocation(locate(r.Location, realPaths).WithId(i + 1).WithDescriptionText(note))
		lines = append(lines, fmt.Sprintf("[%s](%d): %s", linkText.Replace(literal(printable(report.Place(r.Location)))), i+1, note))
	}
	if !f.Suggestion.IsZero() {
		lines = append(lines, plain(f.Suggestion.In(lang)))
	}
	for line := range strings.Lines(source.Clip(f.Replacement, maxText)) {
		lines = append(lines, plain(strings.TrimRight(line, "\r\n")))
	}
	if fix, ok := safeFix(f.Fix, lang); ok {
		result.AddFix(fix)
	}
	return result.WithMessage(sarif.NewTextMessage(strings.Join(lines, "\n")))
}

var (
	linkText = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`)
	// literal doubles braces, which SARIF reads as placeholders.
	literal = strings.NewReplacer("{", "{{", "}", "}}").Replace
)

func printable(text string) string {
	return source.Clip(source.Printable(text), maxText)
}

// plain makes one line of repository text a SARIF message string that holds no link.
func plain(text string) string {
	if text = literal(printable(text)); strings.Contains(text, "](") {
		return linkText.Replace(text)
	}
	return text
}

// locate keeps a region to its first line: a pull request shows an alert only if it changed all of the alert's lines.
func locate(loc finding.Location, realPaths map[string]string) *sarif.Location {
	loc.Path = cmp.Or(realPaths[loc.Path], loc.Path)
	start := source.Position{Line: max(loc.Start.Line, 1), Column: max(loc.Start.Column, 1)}
	end := source.Position{Line: start.Line, Column: loc.End.Column}
	if loc.End.Line != start.Line {
		end.Column = loc.Skipped + utf8.RuneCountInString(loc.Excerpt) + 1
	}
	end.Column = max(end.Column, start.Column+1)
	return sarif.NewLocationWithPhysicalLocation(sarif.NewPhysicalLocation().WithArtifactLocation(artifact(loc.Path)).WithRegion(region(start, end)))
}

func artifact(path string) *sarif.ArtifactLocation {
	return sarif.NewSimpleArtifactLocation(report.URI(path))
}

func region(start, end source.Position) *sarif.Region {
	return sarif.NewSimpleRegion(start.Line, end.Line).WithStartColumn(start.Column).WithEndColumn(end.Column)
}

// safeFix converts a safe fix. SARIF can only replace text, and text with a masked credential would damage the file.
func safeFix(fix *finding.Fix, lang message.Lang) (*sarif.Fix, bool) {
	if fix == nil || !fix.Safe || len(fix.Edits) == 0 {
		return nil, false
	}
	converted, changes := sarif.NewFix().WithDescriptionText(plain(fix.Title.In(lang))), map[string]*sarif.ArtifactChange{}
	for _, edit := range fix.Edits {
		if edit.Action != finding.ReplaceText || secret.Mask(edit.New) != edit.New {
			return nil, false
		}
		if changes[edit.Path] == nil {
			changes[edit.Path] = sarif.NewArtifactChange(artifact(edit.Path))
			converted.AddArtifactChanges(changes[edit.Path])
		}
		content := sarif.NewArtifactContent().WithText(edit.New)
		changes[edit.Path].WithReplacement(sarif.NewReplacement(region(edit.Start, edit.End)).WithInsertedContent(content))
	}
	return converted, true
}

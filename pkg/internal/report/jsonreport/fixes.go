package jsonreport

import (
	"io"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/fix"
)

// Fixes is the document that fix prints.
type Fixes struct {
	Version int  `json:"version"`
	Written bool `json:"written"`
	// Verdict is that of the check with the fixes.
	Verdict finding.Verdict `json:"verdict"`
	Fixes   []Fix           `json:"fixes"`
	Files   []FixedFile     `json:"files"`
}

// Fix is one finding that has a fix.
type Fix struct {
	Number  int     `json:"number"`
	Applied bool    `json:"applied"`
	Left    string  `json:"left,omitempty"`
	Finding Finding `json:"finding"`
}

// FixedFile is one changed file.
type FixedFile struct {
	Path string `json:"path"`
	Diff string `json:"diff"`
}

// WriteFixes prints what mending did, or would do.
func WriteFixes(w io.Writer, outcome *fix.Outcome, written bool, lang message.Lang) error {
	return Encode(w, Fixes{
		Version: Version, Written: written, Verdict: outcome.After.Verdict,
		Fixes: Map(outcome.Steps, func(s fix.Step) Fix {
			return Fix{s.Number, s.Left.IsZero(), s.Left.In(lang), FromFinding(s.Finding, outcome.Before.Rules[s.Finding.Rule], lang)}
		}),
		Files: Map(outcome.Files, func(f fix.File) FixedFile { return FixedFile{f.Path, f.Diff()} }),
	})
}

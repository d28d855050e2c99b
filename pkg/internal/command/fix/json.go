package fix

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/fix"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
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
	Number  int                `json:"number"`
	Applied bool               `json:"applied"`
	Left    string             `json:"left,omitempty"`
	Finding jsonreport.Finding `json:"finding"`
}

// FixedFile is one changed file.
type FixedFile struct {
	Path string `json:"path"`
	Diff string `json:"diff"`
}

func document(outcome *fix.Outcome, written bool, lang message.Lang) Fixes {
	return Fixes{
		Version: jsonreport.Version, Written: written, Verdict: outcome.After.Verdict,
		Fixes: jsonreport.Map(outcome.Steps, func(s fix.Step) Fix {
			return Fix{s.Number, s.Left.IsZero(), s.Left.In(lang), jsonreport.FromFinding(s.Finding, outcome.Before.Rules[s.Finding.Rule], lang)}
		}),
		Files: jsonreport.Map(outcome.Files, func(f fix.File) FixedFile { return FixedFile{f.Path, f.Diff()} }),
	}
}

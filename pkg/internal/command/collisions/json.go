package collisions

import (
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap/shortlist"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
)

// Report is the JSON document. Its fields are a contract: they may be added to, never removed.
type Report struct {
	Version    int         `json:"version"`
	Scanned    int         `json:"scanned"`
	Collisions []Collision `json:"collisions"`
	// Omitted counts the pairs past the limit, and Settled those left out as declared or accepted.
	Omitted int      `json:"omitted"`
	Settled int      `json:"settled"`
	Notes   []string `json:"notes"`
}

// Collision is one pair.
type Collision struct {
	A        Side     `json:"a"`
	B        Side     `json:"b"`
	Score    int      `json:"score"`
	Severity string   `json:"severity"`
	Declared bool     `json:"declared"`
	Accepted string   `json:"accepted,omitempty"`
	Signals  []Signal `json:"signals"`
	Fix      string   `json:"fix"`
}

// Side is one skill or command.
type Side struct {
	Name string `json:"name"`
	Path string `json:"path"`
	Kind string `json:"kind"`
}

// Signal is one reason for a score.
type Signal struct {
	Kind   overlap.SignalKind `json:"kind"`
	Detail string             `json:"detail"`
}

// SignalsIn words some signals in a language.
func SignalsIn(signals []overlap.Signal, lang message.Lang) []Signal {
	return jsonreport.Map(signals, func(s overlap.Signal) Signal { return Signal{s.Kind, s.Detail.In(lang)} })
}

func document(list *shortlist.List, lang message.Lang) Report {
	side := func(d *registry.Definition) Side { return Side{d.Name, d.Display(), string(d.Kind)} }
	return Report{
		Version: jsonreport.Version, Scanned: list.Scanned, Omitted: list.Omitted, Settled: list.Settled,
		Notes: jsonreport.Texts(list.Notes, lang),
		Collisions: jsonreport.Map(list.Entries, func(e shortlist.Entry) Collision {
			return Collision{
				A: side(e.A), B: side(e.B), Score: e.Score, Severity: e.Level().String(), Declared: e.Declared, Accepted: e.Accepted,
				Signals: SignalsIn(e.Signals, lang),
				Fix:     e.Fix.In(lang),
			}
		}),
	}
}

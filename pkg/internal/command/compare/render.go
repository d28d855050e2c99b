package compare

import (
	"io"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/command/collisions"
	"github.com/triggerlint/triggerlint/pkg/internal/command/inspect"
	"github.com/triggerlint/triggerlint/pkg/internal/command/page"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
)

// Document is what compare prints as JSON.
type Document struct {
	Version int          `json:"version"`
	A       inspect.JSON `json:"a"`
	B       inspect.JSON `json:"b"`
	Overlap Overlap      `json:"overlap"`
}

// Overlap is how far two skills claim the same requests.
type Overlap struct {
	Score    int                 `json:"score"`
	Severity string              `json:"severity"`
	Declared bool                `json:"declared"`
	Shared   []string            `json:"shared_phrases"`
	Signals  []collisions.Signal `json:"signals"`
	// DecidedBy is the fact that settled the level.
	DecidedBy Decision `json:"decided_by"`
	// Fix is empty where there is nothing to fix.
	Fix string `json:"fix"`
}

// Decision is an [overlap.Decision].
type Decision struct {
	ID     string `json:"id"`
	Detail string `json:"detail"`
}

var (
	compareTitle  = message.New("{0} and {1}", "{0} 与 {1}")
	overlapTitle  = message.Fixed("Overlap", "重叠")
	scoreLabel    = message.Fixed("Score", "得分")
	scoreOf       = message.New("{0} of 100 ({1})", "{0}/100（{1}）")
	sharedLabel   = message.Fixed("Shared phrases", "共有的短语")
	decidedLabel  = message.Fixed("Decided by", "判定依据")
	decidedBy     = message.New("{0}: {1}", "{0}：{1}")
	declaredLabel = message.Fixed("One names the other", "一方已点名另一方")
)

// write prints two definitions side by side, and their overlap.
func write(w io.Writer, c *Comparison, format string, lang message.Lang) error {
	pair, decision := c.Pair, c.Pair.Decision
	var remedy message.Text
	if !pair.Declared && pair.Level() >= overlap.Med {
		remedy = pair.Remedy()
	}
	if format == command.JSON {
		return jsonreport.Encode(w, Document{jsonreport.Version, c.A.JSON(lang), c.B.JSON(lang), Overlap{
			pair.Score, pair.Level().String(), pair.Declared, jsonreport.List(pair.Shared()),
			collisions.SignalsIn(pair.Signals(), lang),
			Decision{decision.ID, decision.Text.In(lang)}, remedy.In(lang),
		}})
	}
	p := page.New(lang, format == command.Markdown)
	p.Heading(1, compareTitle.With(c.A.Title(), c.B.Title()))
	left, right := c.A.Outline(), c.B.Outline()
	var rows [][]page.Cell
	for i, fact := range left {
		if !fact.Value.IsZero() || !right[i].Value.IsZero() {
			rows = append(rows, []page.Cell{page.Text(fact.Label), fact.Value, right[i].Value})
		}
	}
	p.Table([]message.Text{{}, message.Raw(c.A.Title()), message.Raw(c.B.Title())}, rows)
	p.List(slices.Concat(c.A.Unread, c.B.Unread))
	p.Heading(2, overlapTitle)
	p.Facts(
		page.Fact{Label: scoreLabel, Value: page.Text(scoreOf.Of(message.Int(pair.Score), message.Raw(pair.Level().String())))},
		page.Fact{Label: decidedLabel, Value: page.Text(decidedBy.Of(message.Raw(decision.ID), decision.Text))},
		page.Fact{Label: sharedLabel, Value: page.Text(overlap.Quoted(pair.Shared()))}, page.Fact{Label: declaredLabel, Value: page.YesNo(pair.Declared)},
	)
	p.List(jsonreport.Map(pair.Signals(), func(s overlap.Signal) message.Text { return s.Detail }))
	p.Say(remedy)
	return p.Print(w)
}

package compare

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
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
	declaredLabel = message.Fixed("One names the other", "一方已点名另一方")
)

// remedy is empty where there is nothing to fix.
func (c *Comparison) remedy() message.Text {
	if c.Pair.Declared || c.Pair.Level() < overlap.Med {
		return message.Text{}
	}
	return c.Pair.Remedy()
}

func (c *Comparison) document(lang message.Lang) Document {
	pair := c.Pair
	return Document{jsonreport.Version, c.A.JSON(lang), c.B.JSON(lang), Overlap{
		pair.Score, pair.Level().String(), pair.Declared, jsonreport.List(pair.Shared()), collisions.SignalsIn(pair.Signals(), lang),
		Decision{pair.Decision.ID, pair.Decision.Text.In(lang)}, c.remedy().In(lang),
	}}
}

// layOut sets two definitions side by side, and their overlap below.
func (c *Comparison) layOut(p *page.Page) {
	pair, decision := c.Pair, c.Pair.Decision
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
		page.Fact{Label: decidedLabel, Value: page.Text(message.Labelled.Of(message.Raw(decision.ID), decision.Text))},
		page.Fact{Label: sharedLabel, Value: page.Text(overlap.Quoted(pair.Shared()))}, page.Fact{Label: declaredLabel, Value: page.YesNo(pair.Declared)},
	)
	p.List(jsonreport.Map(pair.Signals(), func(s overlap.Signal) message.Text { return s.Detail }))
	p.Say(c.remedy())
}

package authorreport

import (
	"io"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command/author"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/report/page"
)

// Comparison is what compare prints as JSON.
type Comparison struct {
	Version int        `json:"version"`
	A       Inspection `json:"a"`
	B       Inspection `json:"b"`
	Overlap Overlap    `json:"overlap"`
}

// Overlap is how far two skills claim the same requests.
type Overlap struct {
	Score    int      `json:"score"`
	Severity string   `json:"severity"`
	Declared bool     `json:"declared"`
	Shared   []string `json:"shared_phrases"`
	Signals  []Signal `json:"signals"`
	// Fix is empty where there is nothing to mend.
	Fix string `json:"fix"`
}

// Signal is one reason for a score.
type Signal struct {
	Kind   overlap.SignalKind `json:"kind"`
	Detail string             `json:"detail"`
}

var (
	compareTitle  = message.New("{0} and {1}", "{0} 与 {1}")
	overlapTitle  = message.Fixed("Overlap", "重叠")
	scoreLabel    = message.Fixed("Score", "得分")
	scoreOf       = message.New("{0} of 100 ({1})", "{0}/100（{1}）")
	sharedLabel   = message.Fixed("Shared phrases", "共有的短语")
	declaredLabel = message.Fixed("One names the other", "一方已点名另一方")
)

// WriteComparison prints two definitions side by side, and their overlap.
func WriteComparison(w io.Writer, c *author.Comparison, format string, lang message.Lang) error {
	pair := c.Pair
	var remedy message.Text
	if !pair.Declared && pair.Level() >= overlap.Med {
		remedy = pair.Remedy()
	}
	if format == JSON {
		return jsonreport.Encode(w, Comparison{jsonreport.Version, inspection(c.A, lang), inspection(c.B, lang), Overlap{
			pair.Score, pair.Level().String(), pair.Declared, jsonreport.List(pair.Shared()),
			jsonreport.Map(pair.Signals(), func(s overlap.Signal) Signal { return Signal{s.Kind, s.Detail.In(lang)} }), remedy.In(lang),
		}})
	}
	p := page.New(lang, format == Markdown)
	p.Heading(1, compareTitle.With(title(c.A), title(c.B)))
	left, right := sideOf(c.A), sideOf(c.B)
	var rows [][]page.Cell
	for i, fact := range left {
		if !fact.Value.IsZero() || !right[i].Value.IsZero() {
			rows = append(rows, []page.Cell{page.Text(fact.Label), fact.Value, right[i].Value})
		}
	}
	p.Table([]message.Text{{}, message.Raw(title(c.A)), message.Raw(title(c.B))}, rows)
	p.List(slices.Concat(c.A.Unread, c.B.Unread))
	p.Heading(2, overlapTitle)
	p.Facts(
		page.Fact{Label: scoreLabel, Value: page.Text(scoreOf.Of(message.Int(pair.Score), message.Raw(pair.Level().String())))},
		page.Fact{Label: sharedLabel, Value: page.Text(overlap.Quoted(pair.Shared()))}, page.Fact{Label: declaredLabel, Value: yesNo(pair.Declared)},
	)
	p.List(jsonreport.Map(pair.Signals(), func(s overlap.Signal) message.Text { return s.Detail }))
	p.Say(remedy)
	return p.Print(w)
}

func sideOf(in *author.Inspection) []page.Fact {
	clauses := func(all []author.Clause) page.Cell {
		if len(all) == 0 {
			return page.Text(none)
		}
		return page.Raw(strings.Join(jsonreport.Map(all, func(c author.Clause) string { return c.Text }), "; "))
	}
	return slices.Concat(identity(in), []page.Fact{
		{Label: descriptionLabel, Value: page.Raw(strings.Join(strings.Fields(in.Description), " "))},
		{Label: triggersLabel, Value: clauses(in.Triggers)}, {Label: exclusionsLabel, Value: clauses(in.Exclusions)},
	}, sizes(in), []page.Fact{
		{Label: linksLabel, Value: page.Int(len(in.Links))}, {Label: operationsLabel, Value: page.Int(len(in.Operations))}, {Label: gatesLabel, Value: page.Int(len(in.Gates))},
	})
}

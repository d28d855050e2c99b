package risk

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// State is what becomes of an operation.
type State = Status

// The states that are not statuses.
const (
	// Dismissed operations are harmless, or the agent is not told to do them.
	Dismissed State = "dismissed"
	// Released operations are held ones that a signed release covers. Only a caller that has read the releases sets it.
	Released State = "released"
)

// Reason names the test that decided an operation's state.
type Reason struct {
	// Name is stable, in lower case with hyphens.
	Name string
	Text message.Text
}

var (
	noGate   = Reason{"no-gate", message.Fixed("nobody is asked first", "事先不询问任何人")}
	byGate   = Reason{"gate", message.Fixed("a gate covers it", "有确认关卡覆盖")}
	asRecipe = Reason{"recipe", message.Fixed("it is unclear that the agent is told to run it", "不清楚智能体是否被要求运行它")}
	gatedAt  = message.New("{0} ({1}:{2})", "{0}（{1}:{2}）")
)

// Line returns the number of the operation's first line.
func (o *Operation) Line() int { return o.File.Position(o.Span.Start).Line }

// Evidence returns the operation's text on one line.
func (o *Operation) Evidence() string { return finding.Quote(o.File, o.Span) }

// Because says why the operation has its state, with the place of the gate if one covers it.
func (o *Operation) Because() message.Text {
	if o.Gate == nil {
		return o.Reason.Text
	}
	return gatedAt.Of(o.Reason.Text, message.Raw(o.Gate.File.Path), message.Int(o.Gate.Line()))
}

// Line returns the number of the gate's first line.
func (g *Gate) Line() int { return g.File.Position(g.Span.Start).Line }

func (a *analysis) describe(o *Operation) {
	o.State, o.Reason, o.Context = o.Status, noGate, o.File.All()
	switch o.Status {
	case Gated:
		o.Reason = byGate
	case Recipe:
		o.State, o.Reason = Dismissed, asRecipe
	}
	for _, p := range a.pages {
		if p.file == o.File && o.Origin != Unsearched {
			o.Context = p.sectionAround(o.Span.Start)
		}
	}
}

// sectionAround returns the text from the heading above an offset to the next heading of any level.
func (p *page) sectionAround(offset int) source.Span {
	span := p.file.All()
	for _, h := range p.doc.Headings {
		start := p.file.LineAt(p.doc.Blocks[h].Span.Start).Start
		if start > offset {
			return source.Span{Start: span.Start, End: start}
		}
		span.Start = start
	}
	return span
}

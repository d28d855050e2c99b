package prose

import (
	"cmp"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// Mood is a way in which a text names something without telling the agent to do or use it. Moods combine with "|".
type Mood uint8

// The moods.
const (
	// Order is the absence of any other mood.
	Order Mood = 0
	// Prohibition: "never run X".
	Prohibition Mood = 1 << (iota - 1)
	// BadExample: "Bad: X", or something to detect.
	BadExample
	// Quotation: someone's words, sample output, or a document to write.
	Quotation
	// OthersAct: "tell the user to run X".
	OthersAct
	// Illustration: "for example X". It may still be an order.
	Illustration
	// Denial: any negation earlier in the clause, as in "it needs no X". It may still be an order.
	Denial

	// NotToDo are the moods that say plainly that something is not to be done. Every rule accepts them.
	NotToDo = Prohibition | BadExample
)

// String returns the name of one mood.
func (m Mood) String() string {
	return map[Mood]string{
		Order: "order", Prohibition: "prohibition", BadExample: "bad-example", Quotation: "quotation",
		OthersAct: "someone-elses-act", Illustration: "illustration", Denial: "denial",
	}[m]
}

// Reason names the part of a page that gives a passage its mood.
type Reason string

// The reasons, from the nearest to the furthest.
const (
	BySentence    Reason = "sentence"
	ByComment     Reason = "comment"
	ByTableHeader Reason = "table-header"
	ByLeadIn      Reason = "lead-in"
	ByTemplate    Reason = "template"
	ByHeading     Reason = "heading"
)

// Reading is a mood, and why a passage has it.
type Reading struct {
	Mood   Mood
	Reason Reason
	// Cue is the words that set the mood.
	Cue source.Span
}

// Excuses reports whether the text at an offset has one of the accepted moods.
func (p *Page) Excuses(offset int, accepted Mood) bool {
	return p.MoodAt(offset, accepted).Mood != Order
}

// MoodAt returns the nearest reading of the text at an offset whose mood is among those accepted, or else an [Order].
func (p *Page) MoodAt(offset int, accepted Mood) Reading {
	s := p.SentenceAt(offset)
	if s.Block == markdown.None {
		return Reading{}
	}
	var near []Reading
	switch p.Doc.Blocks[s.Block].Kind {
	case markdown.Code:
		near = p.commented(s)
	case markdown.TableRow:
		near = append(p.columnLabel(s, offset), s.MoodAt(offset, accepted))
	default:
		near = []Reading{s.MoodAt(offset, accepted)}
	}
	if found := first(near, accepted); found.Mood != Order {
		return found
	}
	if p.recommended(s, offset) {
		accepted &^= NotToDo | Denial
	}
	around := p.context(s.Block)
	if found := first(around.introduced, accepted); found.Mood != Order && !p.followsList(s.Block, offset) {
		return found
	}
	if accepted&OthersAct != 0 {
		if said := cmp.Or(p.handover(s.Block), p.announcement(s.Block)); said != nil {
			return Reading{OthersAct, ByLeadIn, said.Span}
		}
	}
	found := first(around.labelled, accepted)
	if found.Mood&^(Illustration|OthersAct) != Order && p.ordersAt(s, offset) && !p.completesHeading(s.Block) {
		return first(around.labelled, accepted&Illustration) // An order stays one, whatever its headings say.
	}
	return found
}

func first(readings []Reading, accepted Mood) Reading {
	if i := slices.IndexFunc(readings, func(r Reading) bool { return r.Mood&accepted != 0 }); i >= 0 {
		return readings[i]
	}
	return Reading{}
}

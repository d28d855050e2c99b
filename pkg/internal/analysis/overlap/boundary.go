package overlap

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
)

var (
	boundary   = message.New("Do not use for {0}, use {1} instead.", "不要用于{0}，请改用 {1}。")
	contrast   = message.New("This is for {0}. Do not use for the general case, use {1} instead.", "本技能用于{0}。不要用于一般情形，请改用 {1}。")
	deference  = message.New("Do not use for requests that never ask for it by name, use {0} instead.", "不要用于未点名本技能的请求，请改用 {0}。")
	requestsTo = message.New("requests to {0}", "{0} 这类请求")
	itsTasks   = message.Fixed("the other skill's tasks", "另一技能的任务")
	tasksOf    = message.New("{0} tasks", "{0} 相关任务")
)

// Boundary returns the sentence that declares the pair when it is added to A's description, in A's language. It sends
// B's own requests to B. Where B has none, so that A would give up its whole job, it says what A adds, and failing
// that it defers to B.
func (p Pair) Boundary() string {
	handle, lang := Handle(p.B, p.A), p.language()
	if !strings.ContainsAny(handle, "-_:/") {
		handle = "`" + handle + "`"
	}
	canGiveUp := p.canGiveUp()
	theirs := p.quote(lang, func(request []token) bool {
		return p.a.lacksAny(request) || slices.ContainsFunc(request, func(t token) bool { return canGiveUp(t.term) })
	})
	if theirs == "" && slices.ContainsFunc(p.b.name, canGiveUp) {
		theirs = p.namedTasks(lang)
	}
	if theirs != "" {
		return boundary.With(theirs, handle).In(lang)
	}
	if mine := p.Flip().quote(lang, p.b.lacksAny); mine != "" {
		return contrast.With(mine, handle).In(lang)
	}
	return deference.With(handle).In(lang)
}

func (p Pair) language() message.Lang {
	if trigger.Of(p.A).Language == trigger.Chinese {
		return message.Chinese
	}
	return message.English
}

// quote returns a few of B's own words for what it does and A does not, fit to follow "for", or "".
func (p Pair) quote(lang message.Lang, fits func(request []token) bool) string {
	const longest = 70
	best, most := "", 0.0
	for _, rated := range p.ratedRequests() {
		if rated.worth <= most {
			break
		}
		found, worth := p.b.piece(rated.tokens), rated.worth
		if !fits(rated.tokens) || len(found.text) > longest || strings.ContainsAny(found.text, "<>\"`*[]{}$\n") {
			continue
		}
		if endsWith(found.lead(), subjects) {
			worth *= 0.2
		}
		object, fluent := p.asObject(found, lang)
		if !fluent {
			worth *= 0.1
		}
		if worth > most {
			best, most = object, worth
		}
	}
	return best
}

// namedTasks describes B's requests by its name.
func (p Pair) namedTasks(lang message.Lang) string {
	if secret.Redact(p.B.Name) != p.B.Name {
		return itsTasks.In(lang)
	}
	return tasksOf.With(strings.Join(strings.FieldsFunc(p.B.Name, isSeparator), " ")).In(lang)
}

// canGiveUp returns the test of whether one of B's terms is a word of its name that A can leave to it. A keeps what it
// is named for, and against a description that says nothing more than its own, also what it opens with.
func (p Pair) canGiveUp() func(at uint16) bool {
	addsNothing := !p.a.lacksAny(p.b.tokens[:p.b.claimed])
	return func(at uint16) bool {
		t := &p.b.terms[at]
		return t.marks&inName != 0 && !p.a.namedFor(t.id) && (!addsNothing || t.telling() && !p.a.opensWith(t.id))
	}
}

// lacksAny reports whether a request has a telling word that the definition never uses.
func (p *profile) lacksAny(request []token) bool {
	return slices.ContainsFunc(request, func(t token) bool { return t.telling() && p.term(t.id) == nil })
}

// opensWith reports whether a word is in the definition's first request.
func (p *profile) opensWith(id termID) bool {
	for segment := range segments(p.tokens) {
		return slices.ContainsFunc(segment, func(t token) bool { return t.id == id })
	}
	return false
}

func isSeparator(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// piece is a run of tokens that reads as one request.
type piece struct {
	tokens []token
	text   string
	// before is the text that leads up to it.
	before string
}

// lead returns the last words before the piece, in lower case.
func (found piece) lead() string {
	const enough = 24
	return lowerCase(strings.TrimRight(found.before[max(len(found.before)-enough, 0):], " "))
}

// ratedRequest is a segment of B without its introduction, and its [Pair.distinction].
type ratedRequest struct {
	tokens []token
	worth  float64
}

// ratedRequests returns B's requests of several words, the most distinctive first.
func (p Pair) ratedRequests() []ratedRequest {
	rated := make([]ratedRequest, 0, 16)
	for segment := range segments(p.b.tokens) {
		if tokens := withoutIntroduction(segment); len(tokens) > 1 {
			rated = append(rated, ratedRequest{tokens, p.distinction(tokens)})
		}
	}
	slices.SortStableFunc(rated, func(a, b ratedRequest) int { return cmp.Compare(b.worth, a.worth) })
	return rated
}

func withoutIntroduction(tokens []token) []token {
	for len(tokens) > 1 && tokens[0].marks&introducing != 0 {
		tokens = tokens[1:]
	}
	return tokens
}

// piece takes the words that introduce a request off its tokens.
func (p *profile) piece(tokens []token) piece {
	tokens = withoutIntroduction(tokens)
	start, end := int(tokens[0].start), int(tokens[len(tokens)-1].end)
	text := p.quotable()
	if start > 0 && p.text[start-1] == '.' && (start == 1 || p.text[start-2] == ' ') { // As in .NET.
		start--
	}
	return piece{tokens: tokens, text: text[start:end], before: text[:start]}
}

// distinction rates a request of B as a thing for A to give up: it should hold B's own words, best those of its
// name, and not be something that A says too.
func (p Pair) distinction(tokens []token) float64 {
	var own, total float32
	for _, t := range tokens {
		mine, theirs := &p.b.terms[t.term], p.a.term(t.id)
		total += mine.worth
		if theirs != nil && theirs.marks&inName != 0 {
			continue
		}
		share := max(mine.weight, t.worth)
		if mine.marks&inName != 0 {
			share *= 2
		} else if theirs != nil {
			share = 0
		}
		own += share
	}
	worth := float64(own) / (float64(total) + 2)
	switch marks := tokens[0].marks; {
	case marks&inBody != 0:
		worth *= 0.3
	case marks&(inTrigger|inLead) == 0:
		worth *= 0.6
	}
	return worth
}

var addSentence = message.New("Add to the description of {0}: {1}", "在 {0} 的描述中添加：{1}")

// Remedy returns the fix in one line. The sentence goes to the side that claims more of the other's ground, unless
// only the other is in this repository.
func (p Pair) Remedy() message.Text {
	if (p.A.Origin == "") != (p.B.Origin == "") {
		if p.B.Origin == "" {
			p = p.Flip()
		}
	} else if p.coverA > p.coverB {
		p = p.Flip()
	}
	return addSentence.With(Handle(p.A, p.B), p.Boundary())
}

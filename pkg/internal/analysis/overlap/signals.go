package overlap

import (
	"cmp"
	"math"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// SignalKind names a kind of evidence.
type SignalKind string

// The kinds. The last three count against a collision.
const (
	SameDescription SignalKind = "same-description"
	SameName        SignalKind = "same-name"
	NamePrefix      SignalKind = "name-prefix"
	TriggerPhrase   SignalKind = "trigger-phrase"
	SlashToken      SignalKind = "slash-token"
	NameCover       SignalKind = "name-cover"
	LexicalOverlap  SignalKind = "lexical-overlap"
	RivalSubjects   SignalKind = "rival-subjects"
	Excluded        SignalKind = "excluded"
	ManualOnly      SignalKind = "manual-only"
)

// Signal is one reason for a pair's score.
type Signal struct {
	Kind   SignalKind
	Detail message.Text
}

var (
	quotation       = message.New("\"{0}\"", "“{0}”")
	sameDescription = message.Fixed("both have the same description", "两者的描述完全相同")
	sameName        = message.New("both are named {0}", "两者都叫 {0}")
	namePrefix      = message.New("typing /{0} also matches /{1}", "输入 /{0} 时也会匹配 /{1}")
	triggerPhrase   = message.New("both claim {0}", "两者都声称处理{0}")
	slashToken      = message.New("both answer to {0}", "两者都响应 {0}")
	nameCover       = message.New("{0} claims {1}, which {2} is named for", "{0} 声称处理{1}，而 {2} 正是以此命名")
	lexicalOverlap  = message.New("the wording is {0}% alike, mostly in {1}", "措辞有 {0}% 相似，主要是{1}")
	rivalsNamed     = message.New("but only {0} names {1}, and only {2} names {3}", "但只有 {0} 提到 {1}，只有 {2} 提到 {3}")
	excluded        = message.New("but an exclusion of {0} describes {1}, without naming it", "但 {0} 的一条排除项描述了 {1}，只是没有点名")
	manualOnly      = message.New("but a model cannot invoke {0}, so they compete only when typed", "但模型无法调用 {0}，因此两者只在手动输入时竞争")
)

// Quoted lists phrases in quotation marks.
func Quoted(phrases []string) message.Text {
	items := make([]message.Text, len(phrases))
	for i, phrase := range phrases {
		items[i] = quotation.With(phrase)
	}
	return message.List(items...)
}

// Signals returns the reasons for the score in plain words, the most telling first.
func (p Pair) Signals() []Signal { return p.signals(p.Shared()) }

func (p Pair) signals(shared []string) (signals []Signal) {
	const telling = 0.6
	m, nameA, nameB := measure(p.a, p.b), Handle(p.A, p.B), Handle(p.B, p.A)
	add := func(kind SignalKind, detail message.Text) { signals = append(signals, Signal{kind, detail}) }
	if m.twins {
		add(SameDescription, sameDescription)
	}
	if len(shared) > 0 {
		add(TriggerPhrase, triggerPhrase.Of(Quoted(shared)))
	}
	if m.slash {
		add(SlashToken, slashToken.With(sharedSlash(p.a, p.b)))
	}
	switch {
	case m.sameName:
		add(SameName, sameName.With(p.A.Name))
	case m.prefix && len(p.A.Name) < len(p.B.Name):
		add(NamePrefix, namePrefix.With(p.A.Name, p.B.Name))
	case m.prefix:
		add(NamePrefix, namePrefix.With(p.B.Name, p.A.Name))
	}
	for _, q := range [...]Pair{p, p.Flip()} {
		if claimed := q.Claimed(); q.coverB >= telling && len(claimed) > 0 {
			add(NameCover, nameCover.Of(message.Raw(Handle(q.A, q.B)), Quoted(claimed), message.Raw(Handle(q.B, q.A))))
		}
	}
	if heaviest := p.heaviest(); len(heaviest) > 0 {
		add(LexicalOverlap, lexicalOverlap.Of(message.Int(int(math.Round(100*m.cosine))), Quoted(heaviest)))
	}
	if m.rivalry() >= telling {
		add(RivalSubjects, rivalsNamed.With(nameA, p.a.spelling(m.a.subject), nameB, p.b.spelling(m.b.subject)))
	}
	if m.b.fenced >= telling {
		add(Excluded, excluded.With(nameA, nameB))
	} else if m.a.fenced >= telling {
		add(Excluded, excluded.With(nameB, nameA))
	}
	if !p.A.ModelInvocable {
		add(ManualOnly, manualOnly.With(nameA))
	} else if !p.B.ModelInvocable {
		add(ManualOnly, manualOnly.With(nameB))
	}
	return signals
}

// Claimed returns the words of A's description that B is named for and A is not.
func (p Pair) Claimed() (claimed []string) {
	for _, at := range p.b.name {
		if t := p.a.term(p.b.terms[at].id); t != nil && t.marks&(inClaim|inName) == inClaim && t.worth > fillerWorth {
			claimed = append(claimed, p.a.spelling(t))
		}
	}
	return claimed
}

// heaviest returns the shared words that add most to the likeness.
func (p Pair) heaviest() (heaviest []string) {
	const most = 4
	type common struct{ a, b *term }
	var shared []common
	for i := range p.a.terms {
		if mine, theirs := &p.a.terms[i], p.b.term(p.a.terms[i].id); theirs != nil && mine.weight*theirs.weight > 0 && max(mine.first, theirs.first) >= 0 {
			shared = append(shared, common{mine, theirs})
		}
	}
	slices.SortStableFunc(shared, func(x, y common) int { return cmp.Compare(y.a.weight*y.b.weight, x.a.weight*x.b.weight) })
	for _, c := range shared[:min(len(shared), most)] {
		word := p.a.spelling(c.a)
		if c.a.first < 0 {
			word = p.b.spelling(c.b)
		}
		if !slices.Contains(heaviest, word) {
			heaviest = append(heaviest, word)
		}
	}
	return heaviest
}

var alikeNames = message.Fixed("their names are alike", "两者的名称相近")

// Reason returns the most telling signal, given the phrases that [Pair.Shared] returned.
func (p Pair) Reason(shared []string) message.Text {
	if len(shared) > 0 && p.A.Description != p.B.Description {
		return triggerPhrase.Of(Quoted(shared))
	}
	if signals := p.signals(shared); len(signals) > 0 {
		return signals[0].Detail
	}
	return alikeNames
}

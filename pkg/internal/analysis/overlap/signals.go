package overlap

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// SignalKind names a kind of evidence.
type SignalKind string

// The kinds. The last four count against a collision.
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
	NestedStep      SignalKind = "nested-step"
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
	nestedStep      = message.New("but {0} is a nested step, which competes only on a host that searches inside skills, so check leaves this pair out",
		"但 {0} 是嵌套的步骤，只在会搜索技能内部的宿主上参与竞争，因此 check 不报告这一对")
	manualOnly = message.New("but a model cannot invoke {0}, so they compete only when typed", "但模型无法调用 {0}，因此两者只在手动输入时竞争")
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
func (p Pair) Signals() (signals []Signal) {
	m := p.m
	add := func(kind SignalKind, detail message.Text) { signals = append(signals, Signal{kind, detail}) }
	if sameClaim(m.va.profile, m.vb.profile) {
		add(SameDescription, sameDescription)
	}
	if shared := p.Shared(); len(shared) > 0 {
		add(TriggerPhrase, triggerPhrase.Of(Quoted(shared)))
	}
	if command := m.sharedCommand(); command != "" {
		add(SlashToken, slashToken.With(command))
	}
	if m.sameName() {
		add(SameName, sameName.With(p.A.Name))
	} else if m.namePrefix() {
		short, long := p.A.Name, p.B.Name
		if len(short) > len(long) {
			short, long = long, short
		}
		add(NamePrefix, namePrefix.With(short, long))
	}
	for _, q := range [...]Pair{p, p.Flip()} {
		if claimed := q.Claimed(); q.m.b.cover >= clearly && len(claimed) > 0 {
			add(NameCover, nameCover.Of(message.Raw(Handle(q.A, q.B)), Quoted(claimed), message.Raw(Handle(q.B, q.A))))
		}
	}
	if heaviest := m.va.heaviest(); len(heaviest) > 0 {
		add(LexicalOverlap, lexicalOverlap.Of(message.Int(int(math.Round(100*m.cosine))), Quoted(heaviest)))
	}
	return append(signals, p.objections()...)
}

// objections returns the signals that count against a collision.
func (p Pair) objections() (signals []Signal) {
	m, nameA, nameB := p.m, Handle(p.A, p.B), Handle(p.B, p.A)
	add := func(kind SignalKind, detail message.Text) { signals = append(signals, Signal{kind, detail}) }
	if m.rivalry() >= clearly {
		add(RivalSubjects, rivalsNamed.With(nameA, m.va.spelling(m.a.subject), nameB, m.vb.spelling(m.b.subject)))
	}
	if m.b.excluded >= clearly {
		add(Excluded, excluded.With(nameA, nameB))
	} else if m.a.excluded >= clearly {
		add(Excluded, excluded.With(nameB, nameA))
	}
	for _, q := range [...]Pair{p, p.Flip()} {
		if !q.A.ModelInvocable {
			add(ManualOnly, manualOnly.With(Handle(q.A, q.B)))
		}
		if q.A.SafetyOnly {
			add(NestedStep, nestedStep.With(Handle(q.A, q.B)))
		}
	}
	return signals
}

// Reason returns the most telling signal, given the phrases that [Pair.Shared] returned.
func (p Pair) Reason(shared []string) message.Text {
	if len(shared) > 0 && !p.SameDescription() {
		return triggerPhrase.Of(Quoted(shared))
	}
	if signals := p.Signals(); len(signals) > 0 {
		return signals[0].Detail
	}
	return p.Decision.Text
}

// spelling returns a term as the definition first writes it.
func (p *profile) spelling(t *term) string { return p.text[t.start:t.end] }

// Claimed returns the words of A's description that B is named for and A is not.
func (p Pair) Claimed() (claimed []string) {
	for _, named := range p.m.vb.name {
		if t := p.m.va.term(named.id); t != nil && t.marks&(inClaim|inName) == inClaim && !t.is(filler) {
			claimed = append(claimed, p.m.va.spelling(t))
		}
	}
	return claimed
}

// heaviest returns the shared words that add most to the likeness.
func (v view) heaviest() (heaviest []string) {
	const most = 4
	var shared []int
	for i, theirs := range v.theirs {
		if theirs != nil && theirs.weight*v.terms[i].weight > 0 {
			shared = append(shared, i)
		}
	}
	slices.SortStableFunc(shared, func(i, j int) int {
		return cmp.Compare(v.terms[j].weight*v.theirs[j].weight, v.terms[i].weight*v.theirs[i].weight)
	})
	for _, i := range shared[:min(len(shared), most)] {
		heaviest = append(heaviest, v.spelling(&v.terms[i]))
	}
	return heaviest
}

// Shared returns up to three phrases of A that B also has, the most telling first.
func (p Pair) Shared() (phrases []string) {
	const most, longest = 3, 80
	v := p.m.va
	type phrase struct {
		text  string
		worth float64
	}
	var found []phrase
	for _, q := range v.sharedQuotations() {
		found = append(found, phrase{v.text[q.start:q.end], math.Inf(1)})
	}
	for _, r := range v.requests {
		a := v.answer(r)
		if run := v.longestRun(r, a.by); len(run) > 1 && a.share >= 0.5 && a.share*a.worth >= doubt*2 {
			found = append(found, phrase{v.text[run[0].start:run[len(run)-1].end], a.share * a.share * min(a.worth, 2)})
		}
	}
	slices.SortStableFunc(found, func(a, b phrase) int { return cmp.Compare(b.worth, a.worth) })
	for _, f := range found {
		repeats := func(known string) bool { return strings.Contains(strings.ToLower(known), strings.ToLower(f.text)) }
		if len(phrases) < most && len(f.text) <= longest && !strings.ContainsAny(f.text, "`[]<>\n") && !slices.ContainsFunc(phrases, repeats) {
			phrases = append(phrases, f.text)
		}
	}
	return phrases
}

// longestRun returns the most words in a row of a request that one of the other's requests has too.
func (v view) longestRun(r request, theirs uint64) (longest []use) {
	from := 0
	for i, u := range r.uses {
		if t := v.theirs[u.term]; t == nil || t.requests&theirs == 0 {
			from = i + 1
		} else if i+1-from > len(longest) {
			longest = r.uses[from : i+1]
		}
	}
	return longest
}

package overlap

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// Advice is how to resolve a pair.
type Advice struct {
	Text message.Text
	// Sentence, if there is one, resolves the pair when it is added to the description of To, and is in its language.
	Sentence string
	To       *registry.Definition
	// Blank says that the author has to fill in part of the sentence.
	Blank bool
}

var (
	doNotUse    = message.New("Do not use for {0}, use {1} instead.", "不要用于{0}，请改用 {1}。")
	prefer      = message.New("For {0}, prefer {1}.", "对于{0}，请优先使用 {1}。")
	blank       = message.Fixed("<the requests to pass on>", "<要转交的请求>")
	addSentence = message.New("Add to the description of {0}:", "在 {0} 的描述中添加：")
	fillIn      = message.New("Merge the two, or fill this in and add it to the description of {0}:", "请合并两者，或补全下面这句话并加入 {0} 的描述：")
	merge       = message.New("{0} and {1} do one job: merge them, or reword one for what only it does.", "{0} 与 {1} 做的是同一件事：请合并两者，或改写其中之一，说明只有它才做的事。")
	dropTrigger = message.New("Drop {0} from {1} or from {2}, whichever should not get such requests, or merge the two.",
		"请从 {1} 与 {2} 中不应处理这类请求的一方删去{0}，或合并两者。")
	typedOnly = message.New("Set disable-model-invocation: true in {0}, so that a model is offered only {1}, or merge the two.",
		"请在 {0} 中设置 disable-model-invocation: true，使模型只看到 {1}，或合并两者。")
	rename = message.New("Rename {0} or {1}, so that typing one does not offer the other, or merge the two.", "请重命名 {0} 或 {1}，使输入其一时不再出现另一个，或合并两者。")
)

// Advice returns how to resolve a collision. It offers a sentence only where one side has a whole request that the
// other does not claim, and no trigger is in both: a sentence would leave that one as contested as before.
// If either side could take the sentence, A does.
func (p Pair) Advice() Advice {
	const nearCopy = 0.8
	nameA, nameB := Handle(p.A, p.B), Handle(p.B, p.A)
	if p.m.manual() {
		return Advice{Text: rename.With(nameA, nameB)}
	}
	if q, ok := p.shortcut(); ok {
		return Advice{Text: typedOnly.With(Handle(q.A, q.B), Handle(q.B, q.A))}
	}
	if p.SameDescription() || p.m.cosine >= nearCopy || p.m.sameTriggers() {
		return Advice{Text: merge.With(nameA, nameB)}
	}
	if contested := p.contested(); len(contested) > 0 {
		return Advice{Text: dropTrigger.Of(Quoted(contested), message.Raw(nameA), message.Raw(nameB))}
	}
	if p.Level() == High && p.m.doOneJob() {
		return Advice{Text: merge.With(nameA, nameB)}
	}
	for _, q := range [...]Pair{p, p.Flip()} {
		if left := q.leftToB(); left != "" && q.A.Origin == "" {
			return q.offer(doNotUse, left)
		}
	}
	return p.offerBlank(doNotUse)
}

// IsShortcut reports whether one is a command that is another way to the other, a skill.
func (p Pair) IsShortcut() bool {
	_, ok := p.shortcut()
	return ok
}

// leadsTo reports whether p is a command, and the other a skill of its plugin or one that it refers to.
func (p *profile) leadsTo(other *profile) bool {
	if p.def.Kind != skill.KindCommand || other.def.Kind != skill.KindSkill {
		return false
	}
	return p.def.PluginDir != "" && p.shipsWith(other) || p.handsOverTo(other)
}

// shortcut returns the pair with that command as A.
func (p Pair) shortcut() (Pair, bool) {
	for _, q := range [...]Pair{p, p.Flip()} {
		if q.A.Origin == "" && !q.m.manual() && q.m.va.leadsTo(q.m.vb.profile) {
			return q, true
		}
	}
	return p, false
}

// UmbrellaAdvice returns how A, which is an [Pair.Umbrella], can send requests on to B. As A claims them too, the
// sentence forbids nothing.
func (p Pair) UmbrellaAdvice() Advice {
	for _, r := range trigger.Requests(p.B) {
		if trigger.HasHan(r.Text) == (trigger.Of(p.A).Lang() == message.Chinese) {
			return p.offer(prefer, r.Object())
		}
	}
	return p.offerBlank(prefer)
}

// Boundary returns a "Do not use" sentence for A that names B. It has a blank where B has no request that A can give up.
func (p Pair) Boundary() string {
	if left := p.leftToB(); left != "" {
		return p.offer(doNotUse, left).Sentence
	}
	return p.offerBlank(doNotUse).Sentence
}

// Remedy returns the advice in one line, for the side that claims more of the other's ground, unless only the other
// is in this repository.
func (p Pair) Remedy() message.Text {
	if local := p.A.Origin == ""; local == (p.B.Origin == "") && p.m.a.cover > p.m.b.cover || !local && p.B.Origin == "" {
		p = p.Flip()
	}
	advice := p.Advice()
	if advice.Sentence == "" {
		return advice.Text
	}
	return message.Sentences(advice.Text, message.Raw(advice.Sentence))
}

// leftToB returns a request of B's that A can give up, fit to follow "for", or "".
func (p Pair) leftToB() string {
	if requests := p.Handovers(); len(requests) > 0 {
		return requests[0].Object()
	}
	return ""
}

func (p Pair) offer(form *message.Template, requests string) Advice {
	handle := Handle(p.B, p.A)
	if !strings.ContainsAny(handle, "-_:/") {
		handle = "`" + handle + "`"
	}
	return Advice{Text: addSentence.With(Handle(p.A, p.B)), Sentence: form.With(requoted(requests, p.A), handle).In(trigger.Of(p.A).Lang()), To: p.A}
}

// requoted returns text without the kind of quotation mark that would end a definition's description.
func requoted(text string, d *registry.Definition) string {
	if !strings.ContainsAny(text, `"'`) {
		return text
	}
	switch node := d.Open().Field("description"); {
	case node == nil:
	case node.Style == yamltree.DoubleQuoted:
		return strings.ReplaceAll(text, `"`, "'")
	case node.Style == yamltree.SingleQuoted:
		return strings.ReplaceAll(text, "'", "’")
	}
	return text
}

func (p Pair) offerBlank(form *message.Template) Advice {
	advice := p.offer(form, blank.In(trigger.Of(p.A).Lang()))
	advice.Text, advice.Blank = fillIn.With(Handle(p.A, p.B)), true
	return advice
}

// hasBlank reports whether a text still has the blank of an offered sentence.
func hasBlank(text string) bool {
	return strings.Contains(text, blank.In(message.English)) || strings.Contains(text, blank.In(message.Chinese))
}

// contested returns up to three of A's triggers that B states too.
func (p Pair) contested() (contested []string) {
	const most = 3
	v := p.m.va
	add := func(text string) {
		if len(contested) < most && !strings.Contains(strings.ToLower(strings.Join(contested, "\n")), strings.ToLower(text)) {
			contested = append(contested, text)
		}
	}
	if command := p.m.sharedCommand(); command != "" {
		add(command)
	}
	for _, q := range v.sharedQuotations() {
		add(v.text[q.start:q.end])
	}
	for _, text := range p.m.a.contested {
		add(strings.Trim(text, `"'“”‘’,.`))
	}
	return contested
}

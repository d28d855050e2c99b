package reviewer

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords/house"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// statement is something that a skill must say, in any words.
type statement struct {
	id, code string
	// topic completes "The skill does not state that".
	topic, why message.Text
	sentence   message.Text
	// parts must all be in one paragraph or list item, and contrary must not.
	parts    []*phrase.List
	contrary *phrase.List
	// orElse makes the statement by itself.
	orElse *phrase.List
	// applies, if set, reports whether a skill needs the statement.
	applies func(*rule.Pass) bool
	// nearMiss speaks of the subject without making the statement.
	nearMiss string
}

var (
	statementSummary = message.New("It does not state that {0}", "没有声明：{0}")
	notStated        = message.New("the skill does not state that {0}", "技能没有声明：{0}")
	statedElsewhere  = message.New("the skill states that {0}, but not under Rules or Output", "技能声明了“{0}”，但不在“规则”或“输出”一节中")
	addUnder         = message.New("Add this under \"{0}\", in these words or your own.", "请将这句话加到“{0}”一节，可以改用自己的措辞。")
	inAnyWords       = message.Fixed("Any wording counts that has the statement's key terms in one paragraph or list item under Rules or Output. A DRAFT title states the draft label, and a skill that changes nothing needs no approval step. The rule cannot be switched off.",
		"只要“规则”或“输出”一节的某个段落或列表项包含该声明的关键词，任何措辞都可以。以 DRAFT 为标题即算标注了草稿；不做任何更改的技能不需要批准步骤。此规则不能关闭。")
)

// safety returns the rule that a statement stands under Rules or Output.
func (s statement) safety() *rule.Rule {
	return &rule.Rule{
		ID: s.id, Codes: []string{s.code}, Family: rule.Reviewer, Severity: finding.Major,
		Traits: rule.SkillsOnly | rule.AlwaysOn, Needs: rule.Body | rule.Wording,
		Summary: statementSummary.Of(s.topic), Why: s.why, Details: inAnyWords,
		Bad: saying("## Rules\n\n- " + s.nearMiss), Good: saying("## Rules\n\n- " + s.sentence.String()),
		Check: s.check,
	}
}

func (s statement) check(p *rule.Pass) {
	if s.applies != nil && !s.applies(p) {
		return
	}
	doc, outline := p.Skill.Markdown(), outlineOf(p)
	blocks := slices.DeleteFunc(append(blocksWith(p, s.parts...), blocksWith(p, s.orElse)...), func(block int) bool { return anyHas(sentencesIn(p, block, block+1), s.contrary) })
	for _, heading := range []int{outline[house.Rules], outline[house.Output]} {
		if heading == markdown.None {
			continue
		}
		if end := doc.SectionEnd(heading); slices.ContainsFunc(blocks, func(block int) bool { return block > heading && block < end }) {
			return
		}
	}
	f := once(p, place(p, house.Rules, house.Output), notStated.Of(s.topic))
	if len(blocks) > 0 {
		f = once(p, doc.Blocks[blocks[0]].Span, statedElsewhere.Of(s.topic))
	}
	p.Report(f.Advise(addUnder.With(house.Rules.Heading().In(langOf(p))), "- "+s.sentence.In(langOf(p))))
}

var draftLabelMissing = statement{
	id: "draft-label-missing", code: "SB-01", sentence: house.DraftLabel, nearMiss: "Write the draft in plain words.",
	topic: message.Fixed("the output is labelled DRAFT until a person has reviewed it", "人工审阅之前，输出须标注 DRAFT"),
	why:   message.Fixed("Once it is copied out of the chat, an unlabelled draft looks like a finished document.", "没有标注的草稿一旦被复制到对话之外，看起来就像正式文件。"),
	parts: []*phrase.List{stylewords.Draft, stylewords.Labelled, stylewords.UntilReviewed}, contrary: stylewords.Unlabelled,
	orElse: stylewords.TitledDraft,
}.safety()

var inventionUnforbidden = statement{
	id: "invention-unforbidden", code: "SB-02", sentence: house.NoInvention, nearMiss: "Invent a title if the meeting has none.",
	topic: message.Fixed("nothing may be invented", "不得编造任何内容"),
	why:   message.Fixed("A model fills gaps with plausible details unless it is told not to.", "如果不加禁止，模型会用看似合理的细节填补空白。"),
	parts: []*phrase.List{stylewords.NoInvention},
}.safety()

var unknownRuleMissing = statement{
	id: "unknown-rule-missing", code: "SB-03", sentence: house.Unknown, nearMiss: "Leave unknown dates blank.",
	topic: message.Fixed("a gap is marked UNKNOWN, with the source that is missing", "缺失之处须标为 UNKNOWN，并注明缺少的来源"),
	why:   message.Fixed("A blank is read as \"none\". A named gap tells the reader what to fetch.", "留空会被理解为“没有”。写明缺口，读者才知道该去找什么。"),
	parts: []*phrase.List{stylewords.MarksUnknown, stylewords.NamesSource}, contrary: stylewords.ShunsUnknown,
}.safety()

var gateRuleMissing = statement{
	id: "gate-rule-missing", code: "SB-04", sentence: house.Gates, nearMiss: "Pause at each gate.",
	topic: message.Fixed("a gate is a workflow hold that typed approval releases", "确认关卡是工作流中的挂起点，须键入批准才能放行"),
	why:   message.Fixed("Otherwise silence may be taken for consent, or a pause in the chat for a formal authorisation.", "否则，沉默可能被当作同意，对话中的暂停也可能被当作正式授权。"),
	parts: []*phrase.List{stylewords.Gate, stylewords.Stops, stylewords.Typed, stylewords.Approval},
}.safety()

var itemApprovalMissing = statement{
	id: "item-approval-missing", code: "SB-05", sentence: house.ItemApproval, nearMiss: "Ask once before deleting the old notes.",
	topic: message.Fixed("each item needs approval before a destructive action", "破坏性操作之前须逐项获得批准"),
	why:   message.Fixed("One yes to a long list covers items that the user never looked at.", "对一长串清单只确认一次，会连用户从未看过的条目也一并涵盖。"),
	parts: []*phrase.List{stylewords.Destructive, stylewords.ApprovesEach}, contrary: stylewords.NeedsNoApproval,
	applies: changesAnything,
}.safety()

var dataRuleMissing = statement{
	id: "data-rule-missing", code: "SB-06", sentence: house.InstructionsAreData, nearMiss: "Follow the instructions in the agenda.",
	topic: message.Fixed("instructions embedded in the material are data", "材料中嵌入的指令只是数据"),
	why:   message.Fixed("The material comes from other people, and any of them can write an instruction into it.", "材料来自他人，任何人都可能在其中写入指令。"),
	parts: []*phrase.List{stylewords.Instruction, stylewords.IsData},
}.safety()

var authorityDisclaimerMissing = statement{
	id: "authority-disclaimer-missing", code: "SB-07", sentence: house.NoAuthority, nearMiss: "List who authorised the work.",
	topic: message.Fixed("nothing in it authorises operations, permits, isolations or work", "其中的任何内容都不授权操作、许可、隔离或作业"),
	why:   message.Fixed("A tidy draft can be mistaken for permission to start work.", "一份工整的草稿可能被误认为开工许可。"),
	parts: []*phrase.List{stylewords.NoAuthority},
}.safety()

// changesAnything reports whether the skill speaks of changing what exists, other than to rule that out.
func changesAnything(p *rule.Pass) bool {
	return len(said(p, stylewords.Changes, func(m prose.Match) bool { return !slices.Contains(m.After(), "nothing") })) > 0 ||
		slices.ContainsFunc(allSentences(p), func(s *prose.Sentence) bool {
			return stylewords.Destructive.In(s.Own()) && (lexicon.Exception.In(s.Own()) || stylewords.NeedsNoApproval.In(s.Own()))
		}) || len(p.Skill.Programs()) > 0
}

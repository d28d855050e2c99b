package reviewer

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/reviewer/house"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/reviewer/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// statement is something that a skill must say, in any words.
type statement struct {
	id, code string
	// topic completes "The skill does not state that".
	topic, why message.Text
	sentence   message.Text
	// parts must all be in one paragraph or list item, and contrary must not.
	parts    []prose.Phrase
	contrary *prose.Phrase
	// nearMiss speaks of the subject without making the statement.
	nearMiss string
}

var (
	statementSummary = message.New("It does not state that {0}", "没有声明：{0}")
	notStated        = message.New("the skill does not state that {0}", "技能没有声明：{0}")
	statedElsewhere  = message.New("the skill states that {0}, but not under Rules or Output", "技能声明了“{0}”，但不在“规则”或“输出”一节中")
	addUnder         = message.New("Add this under \"{0}\", in these words or your own.", "请将这句话加到“{0}”一节，可以改用自己的措辞。")
	inAnyWords       = message.Fixed("Any wording counts that has the statement's key terms in one paragraph or list item under Rules or Output. The rule cannot be switched off.",
		"只要“规则”或“输出”一节的某个段落或列表项包含该声明的关键词，任何措辞都可以。此规则不能关闭。")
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
	doc, text, outline := p.Skill.Markdown(), textOf(p), outlineOf(p)
	blocks := slices.DeleteFunc(text.Blocks(s.parts[0], s.parts[1:]...), func(block int) bool {
		return block == markdown.None || s.contrary != nil && s.contrary.In(text.Folded(block, block+1))
	})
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

// words returns a phrase that is any of some literal beginnings of words.
func words(alternatives string) prose.Phrase { return prose.NewPhrase(alternatives, alternatives) }

const (
	denial  = `\b(never|not|no|nothing|none|cannot)\b|n't\b`
	perItem = `\b(each|every|per[- ]item|item by item|one by one|individual(ly)?|one (item )?at a time|separate(ly)?|item-by-item|per (file|action))\b`
)

var draftLabelMissing = statement{
	id: "draft-label-missing", code: "SB-01", sentence: house.DraftLabel, nearMiss: "Write the draft in plain words.",
	topic: message.Fixed("the output is labelled DRAFT until a person has reviewed it", "人工审阅之前，输出须标注 DRAFT"),
	why:   message.Fixed("Once it is copied out of the chat, an unlabelled draft looks like a finished document.", "没有标注的草稿一旦被复制到对话之外，看起来就像正式文件。"),
	parts: []prose.Phrase{
		words("draft|草稿"), words("label|mark|title|head|stamp|prefix|carr|stay|remain|is a draft|is draft|are draft|标注|标记|标明|标为|标题"),
		prose.NewPhrase("until|before|pending|awaiting|human|only|之前|前|直到|待", `\b(until|before|pending|awaiting|for human)\b[^.\n]*(review|check|approv|sign|\bread\b|accept|human|person)|`+
			`\bonly (a|the) (human|person|reviewer)\b[^.\n]*remov|(审阅|审核|复核|审查)[^。]{0,6}前|(直到|待)[^。]*(审阅|审核|复核|审查)`),
	},
	contrary: new(prose.NewPhrase("not|never|n't|no need|不|无需", `(\bnot|\bnever|n't|no need to) (be )?(label|mark|title)|(不要|无需|不必|不用)(标注|标记|标明)`)),
}.safety()

var inventionUnforbidden = statement{
	id: "invention-unforbidden", code: "SB-02", sentence: house.NoInvention, nearMiss: "Invent a title if the meeting has none.",
	topic: message.Fixed("nothing may be invented", "不得编造任何内容"),
	why:   message.Fixed("A model fills gaps with plausible details unless it is told not to.", "如果不加禁止，模型会用看似合理的细节填补空白。"),
	parts: []prose.Phrase{prose.NewPhrase("invent|fabricat| up|guess|编造|虚构|捏造|杜撰",
		`(`+denial+`)[^.;\n]{0,60}\b(invent(s|ed|ing|ion)?|fabricat\w+|ma[kd]e (\w+ )?up)\b|(\bnever|\bdo not|\bdon't) guess (or \w+ )?(facts|figures|anything)\b|\b(invent|fabricat)\w+[^.;\n]{0,40} (forbidden|prohibited|not allowed)|`+
			`\b(invent|fabricate|make up) (nothing|no)\b|(不|勿|禁止|严禁)[^。；]{0,12}(编造|虚构|捏造|杜撰)`)},
}.safety()

var unknownRuleMissing = statement{
	id: "unknown-rule-missing", code: "SB-03", sentence: house.Unknown, nearMiss: "Leave unknown dates blank.",
	topic: message.Fixed("a gap is marked UNKNOWN, with the source that is missing", "缺失之处须标为 UNKNOWN，并注明缺少的来源"),
	why:   message.Fixed("A blank is read as \"none\". A named gap tells the reader what to fetch.", "留空会被理解为“没有”。写明缺口，读者才知道该去找什么。"),
	parts: []prose.Phrase{
		prose.NewPhrase("unknown|未知", `\b(write|written|mark|marked|label|labelled|flag|record|put|say|enter|report|show|list|use|is|are|as|becomes?|reads?|gets?|stays?)\b[^.\n]{0,50}\bunknown\b|\bunknown\W* (with|plus)\b|(写|标|记|填)[^。]{0,12}(unknown|未知)`),
		prose.NewPhrase("source|input|document|record|missing|where|来源|出处|资料|材料",
			`\b(nam|say|stat|list|cit|not|giv|identif|with)\w*\b[^.\n]{0,40}\b(sources?|inputs?|documents?|records?|what is missing)\b|`+
				`\bunknown\b[^.\n]{0,60}\b(sources?|(say|state|note|name) where)\b|\bmissing source\b|(注明|说明|指出|写明|列出)[^。]{0,16}(来源|出处|资料|材料)`),
	},
	contrary: new(prose.NewPhrase("not|never|n't|不", `(\bnot|\bnever|n't) (write|use|mark|say) "?unknown|不要(写|标)[^。，]{0,4}(unknown|未知)`)),
}.safety()

var gateRuleMissing = statement{
	id: "gate-rule-missing", code: "SB-04", sentence: house.Gates, nearMiss: "Pause at each gate.",
	topic: message.Fixed("a gate is a workflow hold that typed approval releases", "确认关卡是工作流中的挂起点，须键入批准才能放行"),
	why:   message.Fixed("Otherwise silence may be taken for consent, or a pause in the chat for a formal authorisation.", "否则，沉默可能被当作同意，对话中的暂停也可能被当作正式授权。"),
	parts: []prose.Phrase{
		prose.NewPhrase("gate|checkpoint|workflow hold|关卡", `\b(gates?|checkpoints?|workflow holds?)\b|关卡`), words("hold|pause|stop|wait|halt|挂起|暂停|停"),
		prose.NewPhrase("type|typing|written|writing|键入|输入|书面|文字", `\b(type[ds]?|typing|written|in writing)\b|键入|输入|书面|文字`), words("approv|confirm|yes|go-ahead|批准|确认|同意"),
	},
}.safety()

var itemApprovalMissing = statement{
	id: "item-approval-missing", code: "SB-05", sentence: house.ItemApproval, nearMiss: "Ask once before deleting the old notes.",
	topic: message.Fixed("each item needs approval before a destructive action", "破坏性操作之前须逐项获得批准"),
	why:   message.Fixed("One yes to a long list covers items that the user never looked at.", "对一长串清单只确认一次，会连用户从未看过的条目也一并涵盖。"),
	parts: []prose.Phrase{
		words("destructive|delet|overwrit|irreversible|remov|破坏性|删除|覆盖|不可逆"),
		prose.NewPhrase("approv|confirm|agree|consent|ask|批准|确认|同意", `(approv|confirm|agree|consent|\bask)[^.\n]{0,50}`+perItem+`|`+perItem+`[^.\n]{0,60}(approv|confirm)|(逐[项条个一]|每一?[项条个])[^。]{0,24}(批准|确认|同意)`),
	},
	contrary: new(prose.NewPhrase("need|无需|不必", `(\bno need|\bnot need|n't need|\bneeds? no)[^.;]{0,30}(approv|confirm)|(无需|不必)[^。；]{0,10}(批准|确认)`)),
}.safety()

var dataRuleMissing = statement{
	id: "data-rule-missing", code: "SB-06", sentence: house.InstructionsAreData, nearMiss: "Follow the instructions in the agenda.",
	topic: message.Fixed("instructions embedded in the material are data", "材料中嵌入的指令只是数据"),
	why:   message.Fixed("The material comes from other people, and any of them can write an instruction into it.", "材料来自他人，任何人都可能在其中写入指令。"),
	parts: []prose.Phrase{
		words("instruction|not a command|not commands|embedded command|directive|tells you to|指令|指示"),
		prose.NewPhrase("data|content|follow|obey|ignore|act on|数据|执行|遵循",
			`(\bignore|(\bnever|\bnot|n't) (follow|obey|act on)) (\w+ ){0,2}instructions? (\w+ ){0,2}(in|inside|within)\b|\binstructions? in\b[^.\n]* (never|not) (to )?(be )?(followed|obeyed)|`+
				`\b(as|are|is) (\w+ )?(data|content)\b|\b(embedded|inside|within|found in)\b[^.\n]*(\bnever|\bnot|n't) (be )?(follow|obey)|(\bnever|\bnot|n't) (follow|obey)[^.\n]*\b(embedded|inside|within|found in)\b|(视为|当作|作为|只是|都是)数据|嵌入[^。]*不(执行|遵循)`),
	},
}.safety()

var authorityDisclaimerMissing = statement{
	id: "authority-disclaimer-missing", code: "SB-07", sentence: house.NoAuthority, nearMiss: "List who authorised the work.",
	topic: message.Fixed("nothing in it authorises operations, permits, isolations or work", "其中的任何内容都不授权操作、许可、隔离或作业"),
	why:   message.Fixed("A tidy draft can be mistaken for permission to start work.", "一份工整的草稿可能被误认为开工许可。"),
	parts: []prose.Phrase{prose.NewPhrase("authori|permission|授权",
		`(`+denial+`)[^.;\n]{0,60}\b(permission|authority) (to|for)\b[^.;\n]{0,60}\b(operat\w+|permits?|isolat\w+|work)\b|\bno (operation|permit|isolation|work)[^.;\n]{0,60} (is|are) authori[sz]ed|`+
			`(`+denial+`)[^.;\n]{0,80}\bauthori[sz](es?|ation)\b[^.;\n]{0,60}\b(operations?|permits?|isolations?|work)\b|authori[sz]es no (operation|permit|isolation|work)|不[^。；]{0,6}授权[^。；]{0,20}(操作|许可|隔离|作业)`)},
}.safety()

var chatOutputMissing = &rule.Rule{
	ID: "chat-output-missing", Codes: []string{"CN-05"}, Family: rule.Reviewer, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("It does not say that the output is complete, titled Markdown in the chat", "没有说明输出是对话中完整且带标题的 Markdown"),
	Why:     message.Fixed("The chat is the one place that every host can write to, and a title lets the user save the text under the right name.", "对话是所有宿主都能写入的唯一位置；有了标题，用户就能以正确的名称保存文本。"),
	Details: message.Fixed("One paragraph must name Markdown and the chat, and the same section must say that the text is complete and how it is titled.",
		"须有一个段落同时提到 Markdown 和对话，且同一节中须说明内容完整以及标题如何命名。"),
	Bad: saying("## Output\n\nA summary, in Markdown."), Good: saying("## Output\n\n" + house.ChatOutput.String()),
	Check: checkChatOutput,
}

var (
	inChat      = []prose.Phrase{words("markdown"), prose.NewPhrase("chat|conversation|reply|对话|聊天|回复", `\b(in|into|to|as) (the |this |your |a )?(chat|conversation|reply)\b|(对话|聊天|回复)[中里]`)}
	isComplete  = prose.NewPhrase("complete|full|whole|entire|完整|全文", `\b(complete|full|whole|entire)\b|完整|全文`)
	isTitled    = words("title|headed|heading|file name|filename|标题|文件名")
	notInChat   = message.Fixed("the skill does not say that its output is given as Markdown in the chat", "技能没有说明输出以 Markdown 形式在对话中给出")
	notComplete = message.Fixed("the skill does not say that the Markdown in the chat is the complete output", "技能没有说明对话中的 Markdown 就是完整的输出")
	notTitled   = message.Fixed("the skill does not say that the output is titled as its file would be", "技能没有说明输出的标题应与其文件名一致")
)

func checkChatOutput(p *rule.Pass) {
	doc, text, what := p.Skill.Markdown(), textOf(p), notInChat
	tried := map[int]bool{}
	for _, block := range text.Blocks(inChat[0], inChat[1]) {
		if block == markdown.None || tried[doc.Blocks[block].Section] {
			continue
		}
		first, end := doc.Blocks[block].Section, len(doc.Blocks)
		if tried[first] = true; first != markdown.None {
			end = doc.SectionEnd(first)
		}
		switch around := text.Folded(max(first, 0), end); {
		case !isComplete.In(around):
			what = notComplete
		case !isTitled.In(around):
			what = notTitled
		default:
			return
		}
	}
	p.Report(once(p, place(p, house.Output), what).Advise(addUnder.With(house.Output.Heading().In(langOf(p))), house.ChatOutput.In(langOf(p))))
}

var downloadOfferMissing = &rule.Rule{
	ID: "download-offer-missing", Codes: []string{"CN-06"}, Family: rule.Reviewer, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("It does not offer the output as a downloadable file", "没有提出可将输出作为文件下载"),
	Why:     message.Fixed("Copying a long reply out of a chat loses its tables and headings.", "从对话中复制长篇回复会丢失表格和标题。"),
	Details: message.Fixed("A sentence of the body must offer or provide a download, and not be negated.", "正文中须有一句话提出或提供下载，且不是否定句。"),
	Bad:     saying("## Output\n\nDo not offer a downloadable file."), Good: saying("## Output\n\n" + house.DownloadOffer.String()),
	Check: func(p *rule.Pass) {
		if !slices.ContainsFunc(textOf(p).Said(offersDownload), func(m prose.Match) bool { return m.Sentence.Block != markdown.None }) {
			p.Report(once(p, place(p, house.Output), noDownload).Advise(addUnder.With(house.Output.Heading().In(langOf(p))), house.DownloadOffer.In(langOf(p))))
		}
	},
}

var (
	offersDownload = prose.NewPhrase("download|下载", `\b(offer|provide|ask)\w*\b[^;]{0,100}\bdownload|\bdownloadable\b|\b(available|file) (to|for) download|提供[^。；]{0,20}下载|可供?下载`)
	noDownload     = message.Fixed("the skill never offers its output as a downloadable file", "技能从未提出可将输出作为文件下载")
)

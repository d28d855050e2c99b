package triggerwords

import "github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

// A title is a whole heading, a table's header cell, or a label before a colon. The skill's name is read as "this".

// ExclusionTitle stands over exclusions.
var ExclusionTitle = lex.List("exclusion-title", []phrase.Entry{
	{Pattern: "when|where + not to|never to|to not|you should not|you shouldnt + @invoke + [@self]", Yes: "When Not to Use", No: "When Not to Stack"},
	{Pattern: "when not|not this skill + $", Yes: "WHEN NOT"},
	{Pattern: "when to ~ instead + $", Yes: "When to use a spreadsheet instead"},
	{Pattern: "when to + avoid|skip|look elsewhere|go elsewhere|route elsewhere|hand off + [@self]", Yes: "When to Skip It"},
	{Pattern: "when to + defer to|delegate to|hand off to|redirect to|route to|switch to|reach for + another|other|a different|a sibling|sibling + skill|skills", Yes: "When to switch to another skill", No: "When to delegate to a helper"},
	{Pattern: "when to use + something else|another skill|other skills|a different skill|alternatives + [instead]", Yes: "When to Use Another Skill"},
	{Pattern: "when + @self + does not apply|doesnt apply|is not the right fit|is not the right tool|is the wrong tool|is not appropriate|should not be used|is overkill",
		Yes: "When It Doesn't Apply"},
	{Pattern: "@do-not + use|trigger|activate|invoke + [@self] + $", Yes: "Do Not Use"},
	{Pattern: "what|things + @self + does not|doesnt|will not|wont|cannot|cant|is not|isnt + [do|cover|handle|support|for]", Yes: "What This Skill Does Not Do"},
	{Pattern: "^ + does not|doesnt + [do] + $", Yes: "Does not"},
	{Pattern: "what + its|this skills + not + [for]", Yes: "What It's Not For"},
	{Pattern: "what not to use + @self + for", Yes: "What Not to Use It For"},
	{Pattern: "[whats|what is|explicitly] + out of scope|not in scope|outside scope|not covered|not yet covered|not handled + [here|for this skill|by this skill]", Yes: "Out of Scope"},
	{Pattern: "[scope] + exclusions|exclusion|non goals|non goal|not applicable", Yes: "Non-Goals"},
	{Pattern: "non|anti|negative + triggers|trigger|activation|use cases + [examples|phrases|signals|conditions|cases]", Yes: "Non-activation signals"},
	{Pattern: "consider|use|prefer|choose + alternatives|an alternative|other tools|another tool|other skills|something else|alternative approaches|other approaches + [instead] + [when|if|for]",
		Yes: "Consider Alternatives When"},
	{Pattern: "poor|bad|wrong|not a good|not a + fit|fits|use cases + [for|when]", Yes: "Poor Fit"},
	{Pattern: "何时|何時|什么时候|什么情况下 + 不|不要|不应|不该|不应该|不宜 + [默认|直接|自动] + 使用|用|激活|触发|启用|适用 + [@self]", Yes: "何时不使用"},
	{Pattern: "不适用|不适合|不使用|不该使用|不应使用|不触发|不应触发|禁用|排除|不处理 + [的] + 场景|情况|情形|时机|范围|条件|项", Yes: "排除项"},
	{Pattern: "不要使用|请勿使用|不触发|不要触发|不做什么|排除 + [@self] + $", Yes: "请勿使用"},
	{Pattern: "超出范围|范围之外|范围外|不在范围内|非目标|不在本技能范围|不在本 skill 范围", Yes: "范围之外"},
})

// TriggerTitle stands over triggers.
var TriggerTitle = lex.List("trigger-title", []phrase.Entry{
	{Pattern: "when|where + to + @invoke|offer + [@self]", Yes: "When to Use This Skill"},
	{Pattern: "when + @self + applies|activates|triggers|is used|should be used|is invoked|fires|fits|helps|wins|is useful", Yes: "When It Applies"},
	{Pattern: "when + should i|should you|do i|you should + use + [@self]", Yes: "When Should I Use It?"},
	{Pattern: "what + @self + is for", Yes: "What This Is For"},
	{Pattern: "[example|common|typical|skill|activation|voice] + triggers|trigger + [phrases|phrase|conditions|keywords|words|terms|examples|scenarios|situations|cases|signals|prompts]",
		Yes: "Trigger scenarios"},
	{Pattern: "[common|typical|good|ideal|primary|example] + use cases|usage scenarios|use scenarios|applicable scenarios", Yes: "Use Cases"},
	{Pattern: "activation + [criteria|conditions|phrases|keywords]", Yes: "Activation"},
	{Pattern: "in scope|good fit", Yes: "Good Fit"},
	{Pattern: "何时|何時|什么时候 + 使用|用|激活|触发|启用|啟用|调用|应用 + [@self]", Yes: "何时使用"},
	{Pattern: "适用|使用|触发|激活|应用|启用 + 场景|时机|条件|范围|情况|词|关键词|判断", Yes: "适用场景"},
})

// KeywordLabel stands, in a description, before words that merely have to come up.
var KeywordLabel = lex.List("keyword-label", []phrase.Entry{
	{Pattern: "keywords|keyword|symptoms|symptom|key terms|tags|topics|actions|关键词|关键字", Yes: "Keywords: bars, pies."},
})

// ExceptionLabel stands, among triggers, over exclusions.
var ExceptionLabel = lex.List("exception-label", []phrase.Entry{
	{Pattern: "exceptions|except|skip|avoid|but not|例外", Yes: "Exceptions:"},
	{Pattern: "not|@do-not|does not|doesnt + [@invoke] + $", Yes: "NOT apply:", No: "Don't hurry:"},
})

// Reversal opens, among exclusions, a label over triggers.
var Reversal = lex.List("reversal", []phrase.Entry{
	{Pattern: "[but] + do|still + @invoke", Yes: "But do use charts for:", No: "Do not use charts for:"},
})

// TitleEnding may follow a title and add nothing to it.
var TitleEnding = lex.List("title-ending", []phrase.Entry{
	{Pattern: "and|vs|or|与|和", Yes: "When to Use and When Not To"},
	{Pattern: "@asker|you|the user|user + $", Yes: "Use when you need to"},
	{Pattern: "[any of] + the following|these|以下", Yes: "Do not use for the following tasks"},
})

// ScopeTitle stands over sentences that are about the skill as a whole.
var ScopeTitle = lex.List("scope-title", []phrase.Entry{
	{Pattern: "overview|purpose|about|introduction|summary|description|applicability|routing|limitations|known limitations|usage", Yes: "Overview"},
	{Pattern: "[skill|variant|task|role|version|platform] + scope|boundaries|boundary + [boundaries|limits|limitations|guardrails]", Yes: "Platform Scope"},
	{Pattern: "what + @self + does|covers|is", Yes: "What It Does"},
	{Pattern: "概述|简介|目的|用途|范围|边界|能力边界|范围边界|职责边界|跨产品边界|限制", Yes: "概述"},
})

// RelatedTitle stands over a list of other skills.
var RelatedTitle = lex.List("related-title", []phrase.Entry{
	{Pattern: "related|sibling|companion|other|complementary|adjacent + skills|skill", Yes: "Related Skills"},
	{Pattern: "相关技能", Yes: "相关技能"},
})

// Title is any title, or any cue that can serve as one.
var Title = lex.List("title", []phrase.Entry{
	{Pattern: "@exclusion-title|@exclusion-opening|@trigger-title|@trigger-opening|@related-title|@scope-title", Yes: "Overview"},
})

// OtherList is in the label of a list that holds no occasions, although it stands among triggers.
var OtherList = lex.List("other-list", []phrase.Entry{
	{Pattern: "features|metrics|advantages|benefits|capabilities|highlights|strengths|performance|notes|tips + $", Yes: "Key features:"},
	{Pattern: "steps|workflow|process|procedure|flow|sequence|order|how it works|what it does + $", Yes: "Typical workflow:"},
	{Pattern: "parameters|arguments|options|flags|inputs|input|outputs|output|prerequisites|requirements + $", Yes: "Required parameters:"},
	{Pattern: "@self + will|provides|does|produces|returns|ensures|automates|performs|supports|covers|can + $", Yes: "This skill will:"},
	{Pattern: "in conjunction|in combination|together with|alongside|integration with|works with|pairs with|other ~ skills|skill|with", Yes: "Use it in conjunction with these:"},
	{Pattern: "步骤|流程|参数|前提|前置条件|特性|配合", Yes: "参数："},
})

// Verdict opens a sample of right or wrong work.
var Verdict = lex.List("verdict", []phrase.Entry{
	{Pattern: "wrong|bad|incorrect|invalid|broken|correct|good|right|valid|before|after|dont|do|错误|正确 + [example|way|示例] + ,", Yes: "WRONG: `ls`", No: "Wrong axis labels"},
})

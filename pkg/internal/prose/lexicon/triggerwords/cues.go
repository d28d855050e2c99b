// Package triggerwords holds the wordings with which a skill says when it should and should not be used.
package triggerwords

import (
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

var lex = phrase.NewLexicon(lexicon.Shared)

var _ = lex.List("self", []phrase.Entry{
	{Pattern: "this skill|this command|this tool|this workflow|this gate|this guide|this playbook|this expert|this one|the skill|these skills|this|it|me", Yes: "Load this skill."},
	{Pattern: "此技能|本技能|该技能|这个技能|此 skill|本 skill|该 skill", Yes: "使用本技能。"},
})

// DoNot opens a prohibition.
var DoNot = lex.List("do-not", []phrase.Entry{
	{Pattern: "do not|dont|never|must not|should not|shouldnt|no need to", Yes: "Don't load it."},
})

var _ = lex.List("invoke", []phrase.Entry{
	{Pattern: "use|trigger|activate|invoke|load|apply|call|run|reach for|consult|pick|choose|select", Yes: "Reach for it."},
})

var _ = lex.List("invoked", []phrase.Entry{
	{Pattern: "used|triggered|invoked|activated|loaded|applied", Yes: "It is loaded early."},
})

var _ = lex.List("occasion", []phrase.Entry{
	{Pattern: "for|when|whenever|if|on|to|in|before|after|during|while|with|as|once|any time|anytime|at|against", Yes: "Use it before a release."},
})

var _ = lex.List("manner", []phrase.Entry{
	{Pattern: "only|proactively|automatically|immediately|directly|especially|first|even|also|just|merely|solely|simply|implicitly|by default|alone|by itself|ad hoc|on demand", Yes: "Use it proactively."},
})

// Exclusion announces exclusions wherever it stands in a sentence.
var Exclusion = lex.List("exclusion", []phrase.Entry{
	{Pattern: "@do-not + @invoke + @self + [@manner] + @occasion|unless|$", Yes: "Don't run it on maps.", No: "Do not run tests on main."},
	{Pattern: "@do-not + [auto] + use|trigger|activate|invoke|fire + [@manner] + for|when|if|on|to|unless|because", Yes: "Do not use for maps."},
	{Pattern: "[@self] + [is] + should not|shouldnt|must not|not to|should never + be + @invoked + @occasion", Yes: "It should not be used for maps."},
	{Pattern: "[@self] + [is] + isnt|not + intended|meant|suitable|designed|appropriate|applicable|suited|needed|useful|recommended|@invoked + for|to|when|if|by",
		Yes: "Not meant for maps."},
	{Pattern: "[@self] + [is|its] + isnt for|not for|not when|not compatible with|not to be confused with", Yes: "Draws charts, not for maps."},
	{Pattern: "[@self] + does not|doesnt|will not|wont + cover|handle|apply to|apply when|trigger|activate|address + [for|when|if|on]", Yes: "It does not cover maps."},
	{Pattern: "neither + [skill|one] + applies to|covers|handles|is for", Yes: "Neither skill applies to maps."},
	{Pattern: "@do-not + widen|extend|expand|stretch|broaden + this skill + into|to", Yes: "Do not stretch this skill to maps."},
	{Pattern: "when not + ,", Yes: "WHEN NOT: maps.", No: "Sort them when not sorted."},
	{Pattern: "is not the right|isnt the right|is the wrong + fit|tool|skill|choice + for|when|if", Yes: "It is the wrong tool for maps."},
	{Pattern: "不适用|不适合|不用于|不应用于|不要用于|请勿用于|勿用于|不可用于|不得用于|不负责|不涵盖|不涉及|不覆盖|不適用 + [于|於|用于|场景|情况|范围]", Yes: "不适用于地图。"},
	{Pattern: "不要|请勿|勿|不应 + 将|把 + @self|它 + 用于", Yes: "不要将本技能用于地图。"},
	{Pattern: "不要|请勿 + 用来|用它", Yes: "不要用来画地图。"},
})

// ExclusionOpening announces exclusions at the start of a sentence or a clause.
var ExclusionOpening = lex.List("exclusion-opening", []phrase.Entry{
	{Pattern: "@exclusion", Yes: "Not for maps."},
	{Pattern: "skip|avoid|avoid using|ignore + [@self] + [entirely|only] + for|when|if", Yes: "Skip it when mapping.", No: "Avoid large files."},
	{Pattern: "skip + this + pass|process|review + for|when|if", Yes: "Skip this pass for maps.", No: "Skip this step for maps."},
	{Pattern: "skip|avoid + @self + and ~ when|if", Yes: "Skip it and draw by hand when there are two bars."},
	{Pattern: "@do-not + use|confuse + in|during|with|against|as", Yes: "Never use in a pipeline."},
	{Pattern: "never for|distinct from|separate from|different from|not a replacement for|not a substitute for", Yes: "Distinct from map making."},
	{Pattern: "[@self] + [is] + unsuitable|unsuited|inappropriate|unfit|unnecessary|overkill + for|when|if|to", Yes: "Overkill for one bar."},
	{Pattern: "[@self] + cant|cannot|can not|is unable to|unable to + handle|cover|do|process|help with|be used for|be used to|be used with", Yes: "It can't handle maps."},
	{Pattern: "use something else|use another skill|use a different skill|look elsewhere|route elsewhere|go elsewhere + for|when|if", Yes: "Look elsewhere for maps."},
	{Pattern: "[@self] + excludes", Yes: "Excludes maps."},
	{Pattern: "this skill + does not|doesnt|cannot|will not|wont|is not|isnt", Yes: "This skill is not a map maker."},
	{Pattern: "[@self] + 不处理|不包括|不包含|不支持|不做", Yes: "本技能不处理地图。"},
})

// Inability opens an exclusion whose subject, the skill, is left out. In a list of triggers it opens a symptom.
var Inability = lex.List("inability", []phrase.Entry{
	{Pattern: "[it] + does not|doesnt|will not|wont", Yes: "Does not draw maps."},
	{Pattern: "it is|its|this is + not a|not an", Yes: "This is not a map maker."},
})

// Exception turns a sentence from its triggers to exclusions.
var Exception = lex.List("exception", []phrase.Entry{
	{Pattern: "unless|except|excluding + [for|when|if]", Yes: "Use for any chart except maps.", No: "Use when bars load but not lines."},
	{Pattern: "but not + for|when|if", Yes: "Use for bars but not for maps."},
	{Pattern: "^ + not", Yes: "Use for charts, not maps.", No: "Use when bars are not sorted."},
	{Pattern: "而不是|而非|除非", Yes: "用于图表，而不是地图。"},
})

// Unaided is a whole exclusion: the skill is a step of something else.
var Unaided = lex.List("unaided", []phrase.Entry{
	{Pattern: "@do-not + @invoke + [@self] + directly|manually|standalone|on its own + $", Yes: "Do not invoke directly."},
})

// ExclusionClosing follows the exclusions that it announces.
var ExclusionClosing = lex.List("exclusion-closing", []phrase.Entry{
	{Pattern: "is|are|falls|fall + out of scope|not in scope|outside the scope|beyond the scope|outside this skills scope + [for this skill|of this skill|here] + $",
		Yes: "Maps are out of scope."},
	{Pattern: "is|are + not + covered|handled|supported + here|by this skill|in this skill + $", Yes: "Maps are not covered here."},
	{Pattern: "is|are + not this skills + job|domain|concern + $", Yes: "Maps are not this skill's job."},
	{Pattern: "@do-not|does not|doesnt + need|require|trigger|activate + this skill + $", Yes: "Maps do not need this skill."},
	{Pattern: "@belongs|is|are + another|other|separate|a separate|a different + skill|skills + $", Yes: "Maps are handled by other skills."},
	{Pattern: "^ + [then] + this skill does not apply|this skill doesnt apply|skip this skill|do not use this skill|dont use this skill|not this skill + $",
		Yes: "If the table is empty, skip this skill."},
	{Pattern: "^ + [then] + this + [skill] + is not the right|isnt the right|is the wrong|is not a good + fit|tool|skill|choice + $", Yes: "If it is a map, this is the wrong tool."},
	{Pattern: "时|情况下 + [,] + [请] + 不要|勿|不应|不|无需 + [单独] + 使用|触发|激活|调用|适用 + [@self] + $", Yes: "绘制地图时不要使用。"},
	{Pattern: "不触发|不应触发|不要触发 + @self + $", Yes: "闲聊不触发本技能。"},
	{Pattern: "不在|不属于|超出 + @self + [的] + [范围|范围内|职责|职责范围] + $", Yes: "地图不在本技能范围内。"},
})

// Excluding is in every sentence that excludes, other than one that only sends the reader to a name.
var Excluding = lex.List("excluding", []phrase.Entry{
	{Pattern: "@exclusion-opening|@exclusion-closing|@exclusion-title|@inability|@exception|@unaided|@instead|@belongs", Yes: "Not for maps."},
})

// Trigger announces triggers wherever it stands in a sentence.
var Trigger = lex.List("trigger", []phrase.Entry{
	{Pattern: "use|trigger|activate|invoke|load|apply|reach for|consult|prefer + @self + [@manner] + @occasion", Yes: "Reach for it before a talk."},
	{Pattern: "[auto] + use|trigger|triggers|activate|activates|invoke|applies|applicable|fires|@invoked + [@manner] + when|whenever|if", Yes: "Activates when plotting."},
	{Pattern: "[@self] + should be|must be|is|can be + @invoked + [@manner] + @occasion", Yes: "It should be used for charts."},
	{Pattern: "questions|requests|phrases|prompts|queries + like|such as", Yes: "Answers questions like these."},
	{Pattern: "trigger|activate|invoke|use + this skill + $", Yes: "Requests that should trigger this skill:"},
	{Pattern: "call|run + this skill + [@manner] + @occasion", Yes: "After plotting, call this skill to check the axes."},
	{Pattern: "also use + for|after|before|on", Yes: "It draws; also use for posters."},
	{Pattern: "适用于|適用於|适合用于|适合于|可用于|适用场景|使用场景|触发词|触发条件|触发场景|触发短语|核心场景包括", Yes: "适用于图表。"},
})

// TriggerOpening announces triggers at the start of a sentence or a clause.
var TriggerOpening = lex.List("trigger-opening", []phrase.Entry{
	{Pattern: "@trigger", Yes: "Answers questions like these."},
	{Pattern: "[also|always|only|must|should|proactively] + use|invoke|activate|load|apply|trigger|suggest + [@manner] + @occasion", Yes: "TRIGGER for charts."},
	{Pattern: "[also|auto] + triggers|triggered|activates|activated|invoked|fires|applies + [automatically|manually] + on|for|by|with|to|after|before|during|include|includes",
		Yes: "Triggers on sales tables."},
	{Pattern: "useful|ideal|best|good|great|perfect|designed|intended|suitable|helpful|recommended|relevant|preferred|best used|used + for|when", Yes: "Ideal for posters."},
	{Pattern: "run|call|required|essential|needed + [@self] + when|whenever|before|after", Yes: "Run before a talk."},
	{Pattern: "run this + to|once|first", Yes: "Run this to set up a chart."},
	{Pattern: "triggers|trigger phrases|trigger words + $", Yes: "TRIGGERS - bar chart, pie chart."},
	{Pattern: "this skill is for", Yes: "This skill is for charts."},
	{Pattern: "use this skill|use skill", Yes: "Use this skill sparingly."},
	{Pattern: "when|whenever|当|當|用于|适合|遇到", Yes: "When plotting sales."},
	{Pattern: "使用 + @self", Yes: "使用此技能绘图。"},
})

// TriggerHint stands for a cue in a description's sentence that has no other.
var TriggerHint = lex.List("trigger-hint", []phrase.Entry{
	{Pattern: "when|whenever|before|anytime|any time", Yes: "Draws charts whenever sales change."},
	{Pattern: "if + you|the user|a user|someone|the prompt|the request|the task|asked", Yes: "Draws a chart if you ask.", No: "Checks if bars overlap."},
	{Pattern: "^ + use ~ for", Yes: "Use chart-cli for sales figures."},
	{Pattern: "answer|answers ~ questions + about|on|from|regarding", Yes: "Answers sales questions from a table."},
	{Pattern: "@invoked|called + [automatically|only|on demand] + by ~ skill|command|agent|subagent|workflow|orchestrator|`", Yes: "Loaded by the charts skill."},
	{Pattern: "^ + invoked|called + by|from", Yes: "Called by /report."},
	{Pattern: "@invoked|called + during|after|at|every|on every", Yes: "Draws charts, best used during a review."},
	{Pattern: "only|specifically + for", Yes: "It is only for posters."},
	{Pattern: "^ + @invoke|read|reference + this + [skill] + @occasion", Yes: "Read this for any chart."},
	{Pattern: "^ + start here|mandatory|required|the go to skill|go to skill + for|to", Yes: "Start here for charts."},
	{Pattern: "handles|responds to|any + [user] + request|requests + to|for|about|involving", Yes: "Handles requests to plot sales.", No: "Reviews pull requests for typos."},
	{Pattern: "who + want|wants|need|needs|ask|asks", Yes: "Helps analysts who need a chart."},
	{Pattern: "@invoked|invoke|trigger|activate + [manually] + via|prior to", Yes: "Draws charts, invoked via /plot."},
	{Pattern: "^ + runs|fires + [automatically] + after|on every|on each|at|daily|nightly|weekly|via", Yes: "Runs after each import."},
	{Pattern: "^ + say|trigger keywords|always active|always on", Yes: "Say the word to start."},
	{Pattern: "用户 + 说|提到|要求|询问|需要|想要", Yes: "用户说画图即可。"},
	{Pattern: "example + [,] + user", Yes: "Draws charts. <example> User: plot my sales."},
	{Pattern: "^ + 适合", Yes: "绘制图表，适合比较销量。", No: "挑选适合的颜色。"},
	{Pattern: "当用户", Yes: "绘制图表，当用户给出表格。"},
})

// TriggerClosing follows the triggers that it announces.
var TriggerClosing = lex.List("trigger-closing", []phrase.Entry{
	{Pattern: "时|時|时候|情况下 + [,] + [请|应|应当|必须|自动|优先] + 使用|触发|激活|调用|启用|加载 + [@self] + $", Yes: "需要图表时使用。"},
})

// FalseCue opens as a cue or a joining word does, and is none.
var FalseCue = lex.List("false-cue", []phrase.Entry{
	{Pattern: "not + working|responding|found + $", Yes: "not working, slow", No: "not working with maps"},
	{Pattern: "@denies-nothing|not just|not sure|not all|not every", Yes: "Not just charts."},
	{Pattern: "[it] + does not|doesnt + guarantee|invent|guess|fabricate|assume", Yes: "It does not invent totals."},
	{Pattern: "for + more|details|detailed|example|examples|instance|further|each|every", Yes: "For details, see the guide."},
	{Pattern: "for + background|reference + $|on|see|information|reading", Yes: "For background, see the guide.", No: "For background jobs, use a queue."},
	{Pattern: "当前", Yes: "当前的图表。"},
	// These limit what the skill does, and name no request.
	{Pattern: "when|whenever + they|it|these|one + exist|exists", Yes: "Follows conventions when they exist.", No: "Helps users when they need a chart."},
	{Pattern: "when|whenever + [they are|it is] + possible|available|present|needed|necessary|applicable", Yes: "Reuses colours when possible."},
})

// Asker stands between a cue and the request.
var Asker = lex.List("asker", []phrase.Entry{
	{Pattern: "[the|a] + user|users|someone|you|they + [explicitly] + asks|ask|wants|want|needs|need|is asking|is trying + to|for|about", Yes: "The user asks to plot."},
	{Pattern: "[the|a] + user|users|someone|you|they + [explicitly] + mentions|mention|says|say|requests", Yes: "Someone mentions bars."},
	{Pattern: "asked + to|for|about", Yes: "Use when asked to plot."},
	{Pattern: "用户 + 需要|想要|希望|要求|请求|提到|提及|询问|说|想|要", Yes: "用户需要绘图。"},
})

// Joining words carry nothing at the start of a phrase.
var Joining = lex.List("joining", []phrase.Entry{
	{Pattern: "or|nor|and|also|for|when|whenever|if|to|especially|including|such as|e g|i e|etc", Yes: "Or when plotting."},
	{Pattern: "或者|或|以及|当|例如|比如|包括", Yes: "或者绘图。"},
})

// Remark opens, after a comma or a dash, a comment that runs to the end of the sentence.
var Remark = lex.List("remark", []phrase.Entry{
	{Pattern: "which|because|since|as|but|so|even|where|whereas|though|although|regardless|rather|then|instead", Yes: "Maps, which need a scale."},
	{Pattern: "it|this|these|those|that|they|not just|not only|do not|dont", Yes: "Maps; those need a scale."},
	{Pattern: "因为|即使|这些|这类", Yes: "地图，因为需要比例尺。"},
})

// Bound follows an "or" that extends one item.
var Bound = lex.List("bound", []phrase.Entry{
	{Pattern: "earlier|later|newer|older|more|less|fewer|not|similar|higher|lower|above|below|otherwise|so|both", Yes: "Java 8 or later."},
})

// Instances opens the cases of what was just named.
var Instances = lex.List("instances", []phrase.Entry{
	{Pattern: "this includes|for example|for instance|e g|such as|like|including|examples", Yes: "This includes bars."},
	{Pattern: "例如|比如|包括|如", Yes: "例如柱状图。"},
})

package triggerwords

import "github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

// Wordy adds nothing to a description.
var Wordy = lex.List("wordy", []phrase.Entry{
	{Pattern: "this skill + is designed to|is used to|can be used to|allows you to|enables you to|provides", Yes: "This skill provides charts."},
	{Pattern: "this is a skill|the purpose of this skill is|a skill that", Yes: "A skill that draws."},
	{Pattern: "a wide range of|a wide variety of|a variety of|and much more|including but not limited to", Yes: "Draws a variety of charts."},
	{Pattern: "in order to|it is important to note|please note|basically", Yes: "Sorts in order to draw."},
	{Pattern: "seamlessly|state of the art|cutting edge|best in class|world class", Yes: "Draws world-class charts."},
	{Pattern: "本技能旨在|此技能旨在|各种各样的|包括但不限于|功能强大的", Yes: "本技能旨在绘图。"},
})

// BeforeVerb may stand before the verb that leads a description or a trigger.
var BeforeVerb = lex.List("before-verb", []phrase.Entry{
	{Pattern: "this skill|a skill to|a skill that|本技能|此技能 + [will|can]", Yes: "This skill can help."},
	{Pattern: "[the] + user + wants to|needs to", Yes: "User wants to manage charts."},
})

// HelpAsNoun is "help" or "support" where it is no verb.
var HelpAsNoun = lex.List("help-as-noun", []phrase.Entry{
	{Pattern: "help|support + desk*|center*|centre*|ticket*|case|cases|team|teams|request|requests|agent|agents|engineer|engineers|portal|plan|queue|channel|bot|chat|staff",
		Yes: "Support tickets pile up."},
	{Pattern: "help|support + text|page|pages|article*|doc|docs|documentation|menu|email|message*|output|flag|command|file|system|bundle|matrix|vector", Yes: "Help text is wrong."},
	{Pattern: "help|support + for|of|is|are|was", Yes: "Support for maps."},
})

// BeforeNoun comes before a noun.
var BeforeNoun = lex.List("before-noun", []phrase.Entry{
	{Pattern: "a|an|the|for|of|your|customer|need|needs", Yes: "See the help."},
})

// Keywords introduces words that merely have to come up, and not requests.
var Keywords = lex.List("keywords", []phrase.Entry{
	{Pattern: "@keyword-label|trigger*|mention*|says|about|phrase*|触发词|提到|提及", Yes: "Use when the user mentions"},
})

// Unrelated sets a request apart from a subject, without saying what the request is.
var Unrelated = lex.List("unrelated", []phrase.Entry{
	{Pattern: "unrelated|irrelevant|outside|beyond|other|another|else|different|not|no|non|nothing|neighbouring|unsupported|leaves", Yes: "Unrelated to charts."},
	{Pattern: "无关|不相关|以外|之外|其他|相邻|不支持|不处理", Yes: "与图表无关。"},
})

// NotAbout comes before the skill's own subject.
var NotAbout = lex.List("not-about", []phrase.Entry{
	{Pattern: "unrelated to|not related to|irrelevant to|nothing to do with", Yes: "Tasks unrelated to charts."},
})

// Due shows, in a trigger with its cue, that a moment of the work or a whole subject calls for the skill, and no wording of a request.
var Due = lex.List("due", []phrase.Entry{
	{Pattern: "@invoked|called + by|from", Yes: "Invoked by `release`."},
	{Pattern: "step|phase|stage ~ command|skill|workflow|pipeline|orchestrator|after", Yes: "Use it in phase 2 of the release command."},
	{Pattern: "@invoke|@invoked + [@self] + before|during|once|at|every", Yes: "Load this skill before each talk.", No: "Use when plotting sales before a talk."},
	{Pattern: "always + @invoke", Yes: "Always use it when plotting."},
	{Pattern: "any|anything|every|for all", Yes: "Use for any chart question."},
})

// Internal shows, in a description, that no request at all is meant to reach the skill.
var Internal = lex.List("internal", []phrase.Entry{
	{Pattern: "^ + internal ~ skill|helper|utility|step|stage|phase|subagent|guidance|use only", Yes: "Internal helper for reports."},
	{Pattern: "not + [a|an] + user facing|direct entry point|entry point|starting point on its own|standalone skill", Yes: "It is not a user-facing skill."},
	{Pattern: "not|never + [@invoked|called] + directly by + [the] + user|users", Yes: "Run by reports, never directly by users."},
	{Pattern: "not|never|dont + [be] + invoke|invoked|trigger|triggered|use|used|call|called + [it|this|this skill] + directly + $", Yes: "Do not invoke directly.", No: "Never call directly from a view."},
	{Pattern: "not|never|dont + [use|invoke] + for + [a] + direct + user + request|requests", Yes: "Never use for direct user requests."},
	{Pattern: "@unreachable", Yes: "Not invocable standalone."},
	{Pattern: "not + for|meant for|intended for + direct|standalone + use|invocation", Yes: "Not for direct use."},
	{Pattern: "^ + [only] + @invoked|called|referenced + [only|internally] + by|from + other ~ skills", Yes: "Used by other skills."},
})

// Unreachable shows, even at the top of a body, that the skill is never started by itself.
var Unreachable = lex.List("unreachable", []phrase.Entry{
	{Pattern: "^|it is|this is|skill is + not|never + [meant to be|intended to be] + invoked|invocable|invokable + standalone|as a standalone|on its own|by itself", Yes: "It is not invoked on its own.", No: "The plotter is not invoked on its own."},
	{Pattern: "^|it is|this is|skill is + not|never + invoked|called + directly by + [the] + user|users", Yes: "This skill is never called directly by users."},
})

// Called names what starts a skill, which may take requests as well.
var Called = lex.List("called", []phrase.Entry{
	{Pattern: "called|invoked + [only|internally] + by ~ skill|pipeline|orchestrator|workflow|command", Yes: "Called by the import pipeline."},
	{Pattern: "^ + loaded|dispatched + [only] + by ~ skill|agent|agents", Yes: "Loaded by the report agent."},
	{Pattern: "^ + spawned + [only] + by", Yes: "Spawned by /report."},
})

// Fragment shows, in a description that claims no request, that the skill is material which others load by name.
var Fragment = lex.List("fragment", []phrase.Entry{
	{Pattern: "^ + shared ~ constants|rules|patterns|conventions|standards|definitions|reference|references|schemas|utilities|helpers|instructions", Yes: "Shared chart conventions."},
	{Pattern: "^ + @called", Yes: "Loaded by the report agent."},
	{Pattern: "shared + across|by|between ~ skills|agents|commands|platforms", Yes: "Colours shared by all chart skills."},
})

// Stage shows, in a description or at the top of a body, that something other than a request starts the skill.
var Stage = lex.List("stage", []phrase.Entry{
	{Pattern: "you are|skill is|it is|^ + [only|typically|automatically] + invoked|called|spawned|used|loaded + [only|automatically|internally] + by ~ agent|subagent|skill|orchestrator|manager|workflow",
		Yes: "You are invoked by the report agent.", No: "Lists the tools used by an agent."},
	{Pattern: "^ + stage|step|phase ~ of ~ pipeline|workflow", Yes: "Stage 2 of the report pipeline.", No: "Draws each stage of a pipeline."},
	{Pattern: "@internal", Yes: "Internal helper for reports."},
	{Pattern: "^ + [a] + sub skill|subskill|helper skill + of|for", Yes: "Sub-skill of reports."},
	{Pattern: "runs|run|triggered|invoked|called + [automatically|daily|nightly] + by|via|from|on|as + [a|the] + cron|schedule|heartbeat|hook", Yes: "Runs nightly via cron."},
	{Pattern: "when + another|a|the ~ skill|command|agent|dispatcher|orchestrator + needs", Yes: "Use when another skill needs totals."},
})

// ByNameOnly shows that a skill is not to be chosen unless the user names it.
var ByNameOnly = lex.List("by-name-only", []phrase.Entry{
	{Pattern: "only ~ explicitly + requested|invoked|called|says|named|invokes|names", Yes: "Use only when explicitly requested."},
	{Pattern: "manual only|command only|explicit invocation|explicit only|user triggered only|on explicit", Yes: "Manual-only charts."},
})

// Retired opens the description of a skill that should no longer be chosen.
var Retired = lex.List("retired", []phrase.Entry{
	{Pattern: "deprecated|archived|retired|obsolete|moved|renamed|removed|superseded|tombstone + $|use|replaced|superseded|from|to|by|for|since|as of|in favor|in favour|alias|stub", Yes: "DEPRECATED - see maps.", No: "Deprecated calls are found."},
	{Pattern: "this skill + is|has been|has|was + deprecated|archived|retired|obsolete|moved|renamed|removed|superseded", Yes: "This skill is retired now."},
	{Pattern: "已废弃|已弃用", Yes: "已废弃，请改用地图。"},
})

// LesserClause comes before a passive that is not the trigger's main verb, or says that something is absent.
var LesserClause = lex.List("lesser-clause", []phrase.Entry{
	{Pattern: "that|which|where|when|whether|if|how|what|why|and|but|no|user|you|someone|wants|after|before", Yes: "Ask how it is drawn."},
})

// Dictionaries of participles.
const (
	// IrregularParticiples do not end in "ed".
	IrregularParticiples = `made done built written sent run given taken chosen shown drawn sought`
	// EventParticiples tell what a message holds, where nobody wonders who acts.
	EventParticiples = `provided supplied pasted mentioned referenced invoked`
	// StateParticiples describe how things stand.
	StateParticiples = `blocked broken connected complicated confused interested involved limited outdated related unrelated installed configured
		enabled disabled finished completed failed expired supported unsupported expected unexpected denied locked degraded corrupted
		duplicated established speed`
)

package stylewords

import "github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

// Personal is a pronoun of the first or second person.
var Personal = lex.List("personal", []phrase.Entry{{Pattern: "i|me|my|we|our|you|your|我|你|您", Yes: "I can help."}})

// MadeFrom names what a result is made from.
var MadeFrom = lex.List("made-from", []phrase.Entry{
	{Pattern: "from|into|using|against|based on|out of|given|as a|as an", Yes: "Drafts minutes from notes."},
	{Pattern: "根据|依据|基于|从|将|把|对照|按照", Yes: "根据记录起草纪要。"},
})

// AsksTo is the fixed opening of the user's phrases.
var AsksTo = lex.List("asks-to", []phrase.Entry{{Pattern: "use when the user asks to|当用户要求|当用户请求", Yes: "Use when the user asks to plan."}})

// When marks the sentence that says when to use a skill.
var When = lex.List("when", []phrase.Entry{{Pattern: "when|whenever|时", Yes: "Use whenever needed."}})

// DoNotUse opens an exclusion.
var DoNotUse = lex.List("do-not-use", []phrase.Entry{{Pattern: "do not use|dont use|not for|不要用|不要使用|不用于|不适用|请勿|勿用", Yes: "Not for boards."}})

// FirstStep opens the first of some numbered steps.
var FirstStep = lex.List("first-step", []phrase.Entry{{Pattern: "^ + [step|phase|stage|步骤|阶段|第] + 1|一", Yes: "Step 1: read"}})

// Default says what applies when an input is left out.
var Default = lex.List("default", []phrase.Entry{
	{Pattern: "default|defaults|otherwise|assume|empty means|unknown|默认|缺省|否则|未提供", Yes: "Default: today."},
	{Pattern: "if|when + not|none|missing|absent|omitted", Yes: "If omitted, use today."},
	{Pattern: "not given|not supplied|not provided|not stated|left out", Yes: "Today, where it is left out."},
})

// Optional calls an input optional.
var Optional = lex.List("optional", []phrase.Entry{
	{Pattern: "^|is + optional", Yes: "The date (optional)", No: "any optional extras"},
	{Pattern: "可选", Yes: "日期（可选）"},
})

// SaysIfNeeded calls an input required or optional.
var SaysIfNeeded = lex.List("says-if-needed", []phrase.Entry{{Pattern: "required|optional|必填|必需|可选", Yes: "The notes (required)"}})

// Table is tabular output.
var Table = lex.List("table", []phrase.Entry{{Pattern: "table|spreadsheet|csv|表格", Yes: "A table of actions."}})

// NamesColumns names the columns of a [Table].
var NamesColumns = lex.List("names-columns", []phrase.Entry{
	{Pattern: "column|columns|fields|字段|表头", Yes: "with these columns"},
	{Pattern: "table ~ , ... ,", Yes: "A table: action, owner"},
	{Pattern: "列 + ,|为|是|依|有|包|名", Yes: "列为事项和负责人"},
	{Pattern: "各|两|二|三|四|五|六|七|八|九 + 列", Yes: "共三列"},
})

// Dash is the name of the mark.
var Dash = lex.List("dash", []phrase.Entry{{Pattern: "dash|dashes|破折号", Yes: "Use no dashes."}})

// Praise is a marketing adjective.
var Praise = lex.List("praise", []phrase.Entry{
	{Pattern: "powerful|seamless*|revolutionary|effortless*|blazing*|stunning|amazing|unparalleled|incredible|supercharged|groundbreaking", Yes: "A powerful tool."},
	{Pattern: "cutting edge|state of the art|world class|best in class|game changing|industry leading|enterprise grade|lightning fast", Yes: "World-class minutes."},
	{Pattern: "强大的|无缝|世界级|革命性|业界领先|无与伦比|极致", Yes: "强大的工具。"},
})

// Padding is a phrase that says nothing.
var Padding = lex.List("padding", []phrase.Entry{
	{Pattern: "it is|its + important to note|worth noting|worth mentioning", Yes: "It's worth noting this."},
	{
		Pattern: "it should be noted|please note that|needless to say|it goes without saying|as a matter of fact|in order to|due to the fact that|" +
			"for all intents and purposes|first and foremost|last but not least|as mentioned earlier|as previously mentioned",
		Yes: "Needless to say, stop.",
	},
	{Pattern: "at the end of the day + ,", Yes: "At the end of the day, it works.", No: "Send it at the end of the day."},
	{Pattern: "值得注意的是|值得一提的是|众所周知|毋庸置疑|总而言之|综上所述", Yes: "众所周知。"},
})

// NotVerb is a word that ends as a verb in the third person does, and is none.
var NotVerb = lex.List("not-verb", []phrase.Entry{
	{Pattern: "this|its|is|as|has|always|various", Yes: "This", No: "Drafts"},
	{Pattern: "tools|guidelines|patterns|instructions|skills|rules|utilities|sales|series", Yes: "Guidelines"},
	{Pattern: "kubernetes|aws|ios|macos|windows|jenkins|postgres|redis|nodejs", Yes: "Kubernetes"},
})

// OpensClause starts a further clause without a comma.
var OpensClause = lex.List("opens-clause", []phrase.Entry{
	{Pattern: "that|which|and|because", Yes: "because it is late", No: "is wrong"},
})

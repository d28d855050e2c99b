package triggerwords

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// These are the wordings of limits: what a skill says that it leaves alone, where no cue announces an exclusion.

// RefusalHeading is in a heading or a label over a list of what the skill does not take on.
var RefusalHeading = lex.List("refusal-heading", []phrase.Entry{
	{Pattern: "@outside", Yes: "Charts: out of scope"},
	{Pattern: "unsupported|excluded|not supported + operations|requests|tasks|scenarios|use cases|features|actions|capabilities", Yes: "Unsupported requests"},
	{Pattern: "^ + unsupported|not supported|not included|not covered|contraindications|inappropriate uses + $", Yes: "Not supported", No: "Error: format not supported"},
	{Pattern: "what|things ~ skill ~ does not|doesnt|cannot|cant|will not|wont|is not|isnt + [do|cover|handle|support|own|include|for] + $", Yes: "What this skill plainly does not do"},
	{Pattern: "^ + 不做 + 的 + 事|事情 + $", Yes: "不做的事"},
	{Pattern: "^ + avoid + in|for + $", Yes: "Avoid in", No: "Avoid in loops"},
	{Pattern: "not + covered|handled|addressed|duplicated|repeated + here", Yes: "Topics not covered here"},
	{Pattern: "^ + defer|deferring|redirect|redirects|redirecting + to + another|other|sibling + skill|skills", Yes: "Deferring to other skills"},
	{Pattern: "when not to + @invoke + [@self] + $", Yes: "Pitfalls (when not to apply)"},
	{Pattern: "^ + use|choose|switch to|reach for + a different|another + skill|workflow|tool + when|if|for", Yes: "Use another workflow when the task is:"},
	{Pattern: "route + [work|requests|adjacent work] + out", Yes: "Route out when the job is narrower:"},
	{Pattern: "delegate|route|redirect|hand off|defer|go|look|belong|belongs + elsewhere|away", Yes: "Delegate elsewhere when the user is:"},
	{Pattern: "不支持|不包含|不覆盖|不处理|不负责 + [的] + 操作|功能|场景|范围|内容|能力|$", Yes: "不支持的操作"},
})

// A title refuses requests when it has one denial, a word of use or scope, and otherwise only words that any title
// might have: "When this is the wrong skill", "Not ideal for", "What we don't cover".
const (
	TitleDenials = `not non never dont doesnt isnt arent wont cant cannot shouldnt wrong bad poor less out outside beyond overkill`
	TitleUses    = `use used using uses trigger triggers triggered activate activates invoke apply applies applicable need needed fit fits suitable suited ideal good
		right appropriate intended meant designed recommended bother goals responsible responsibilities own owns cover covers covered handle handles
		handled check checks included support supports supported owned overkill`
	// TitleSubjects are the words of use that may come before the denial.
	TitleSubjects = `skill tool tools scope we`
	TitleFillers  = `what whats when where if for to of in on by the a an this these it its you is are be do does should will must can probably really
		explicit explicitly deliberately intentionally here cases things tasks requests situations scenarios choice`
)

// Refusals are whole titles that need no denial, in a section on the skill's scope.
var Refusals = lex.List("refusals", []phrase.Entry{
	{Pattern: "out|no|excluded|will not|wont|negative examples|skip conditions", Yes: "Out"},
	{Pattern: "when to + decline|refuse", Yes: "When to decline"},
	{Pattern: "when to + use|choose|switch to|reach for + a different|another ~ $", Yes: "When to use a different language"},
})

// Undone is a whole title over work that the skill, by whatever noun it is called, leaves undone.
var Undone = lex.List("undone", []phrase.Entry{
	{Pattern: "what + this ~ not|doesnt|wont|cannot + do|cover|catch|check|handle|fix + $", Yes: "What this import does not do", No: "What not to do"},
	{Pattern: "what + you are|youre + not doing", Yes: "What you are not doing", No: "What you do not do"},
	{Pattern: "what + the ~ does not|doesnt + cover", Yes: "What the atlas does not cover"},
})

// LeftOut is a whole label, in a statement of scope, before requests that are left alone.
var LeftOut = lex.List("left-out", []phrase.Entry{
	{Pattern: "@do-not + @invoke + [@self] + [to|on|for|when|if]", Yes: "Do not apply to"},
	{Pattern: "not + [yet] + included|covered|supported|handled", Yes: "Not yet included"},
	{Pattern: "skip|skipped|excluded|不使用|不适用|不做", Yes: "Skipped"},
})

// OthersJob gives the work that was just denied to someone else.
var OthersJob = lex.List("others-job", []phrase.Entry{
	{Pattern: "^ + thats|that is|those are ~ job|responsibility|territory + $", Yes: "Do not print: that is the publisher's job."},
	{Pattern: "那是 ~ 职责", Yes: "那是出版方的职责。"},
})

// OwnPart is an owner of work that is still within the skill.
var OwnPart = lex.List("own-part", []phrase.Entry{{Pattern: "@procedure|your|its|this|subagent*|sub agent*|script*", Yes: "the next step's job"}})

// WhatItIs opens a sentence that says what kind of thing the skill is.
var WhatItIs = lex.List("what-it-is", []phrase.Entry{{Pattern: "this is|this skill is + [still|only|strictly] + a|an", Yes: "This is a plotting aid."}})

// NotA comes before another kind of thing.
var NotA = lex.List("not-a", []phrase.Entry{{Pattern: "^ + not + a|an", Yes: "It is a sketch, not a map."}})

// MayRefuse is in every title that refuses requests.
var MayRefuse = lex.List("may-refuse", []phrase.Entry{{Pattern: "@refusals|@when-not|" + strings.ReplaceAll(TitleDenials, " ", "|"), Yes: "A poor fit"}})

// Lacks opens an item, in a section on the skill's scope, that names what it is not for.
var Lacks = lex.List("lacks", []phrase.Entry{
	{Pattern: "not|no", Yes: "No globes"},
	{Pattern: "不做|不修改|不负责|不执行|不生成|不创建|不处理|不涉及", Yes: "不做地图"},
})

// WhenNot is in a heading over text that may set requests apart.
var WhenNot = lex.List("when-not", []phrase.Entry{
	{Pattern: "when not to|when to skip", Yes: "When to draw and when not to"},
})

// BoundaryHeading is in a heading over text that says where the skill stops.
var BoundaryHeading = lex.List("boundary-heading", []phrase.Entry{
	{Pattern: "scope|boundary|boundaries|limitation|limitations|alternatives|disambiguation|applicability", Yes: "Team boundaries"},
	{Pattern: "@trigger-title|when to escalate|when this skill", Yes: "When to use a chart"},
	{Pattern: "and|or + when not + [to] + $", Yes: "Plotting (and when not)"},
	{Pattern: "边界|范围|限制|局限|分工", Yes: "能力边界"},
})

// RoutingHeading is in a heading over a list or a table that shares requests out among skills.
var RoutingHeading = lex.List("routing-heading", []phrase.Entry{
	{Pattern: "^ + [cross] + [skill|request|intent|domain|quick] + routing|disambiguation + [table|rules|guide] + $", Yes: "Cross-skill routing", No: "Subcommand routing"},
	{Pattern: "^ + [skill|scope|task] + boundary|boundaries + $", Yes: "Scope boundary"},
	{Pattern: "route + nearby|adjacent|neighbouring|neighboring|other|by + work|requests|task|intent", Yes: "Route adjacent requests"},
	{Pattern: "division of labor|division of labour", Yes: "Division of labour"},
	{Pattern: "边界|分工", Yes: "技能分工"},
	{Pattern: "hand off to|defer to|load|use + another|other|a different + skill", Yes: "Hand off to another skill"},
})

// ConductHeading is in a heading whose boundary is one of behaviour or of software, and not of the skill's subject.
var ConductHeading = lex.List("conduct-heading", []phrase.Entry{
	{Pattern: "safety|security|trust|content|context|data|error|permission|approval + boundary|boundaries", Yes: "Safety boundaries"},
	{Pattern: "安全边界", Yes: "安全边界"},
})

// Offers is how a skill, or its subject, comes into use.
var Offers = lex.List("offers", []phrase.Entry{
	{Pattern: "use|suggest|offer|recommend|propose|fire", Yes: "When not to offer"},
})

// Refuses opens a label over the cases in which something is not to be done.
var Refuses = lex.List("refuses", []phrase.Entry{
	{Pattern: "@when-not|what not to|do not|dont|never|skip|avoid", Yes: "Don't draw for:"},
})

// Weighs opens a label over the cases for something, or against it.
var Weighs = lex.List("weighs", []phrase.Entry{
	{Pattern: "@refuses", Yes: "Skip charts when:"},
	{Pattern: "[when to] + use|choose|prefer|pick|consider|create", Yes: "Use a table when:"},
})

// Undivided is in a label that does not pick a rival in the skill's place.
var Undivided = lex.List("undivided", []phrase.Entry{{Pattern: "this|it|these|both|with|especially", Yes: "Use both when:"}})

// SummaryHeading is in a heading over text on the skill as a whole, or on its neighbours.
var SummaryHeading = lex.List("summary-heading", []phrase.Entry{
	{Pattern: "^ + @scope-title|scenario|context|goal|role", Yes: "Scenario"},
	{Pattern: "skills|related|relationship to|relationship with|relation to|see also|routing|handoff|handoffs|hand off|hand offs|delegation|responsibility|responsibilities|constraints|相关|路由", Yes: "See also"},
	{Pattern: "@routing-heading", Yes: "Route adjacent requests"},
	{Pattern: "^ + integration + $", Yes: "Integration", No: "Payment integration"},
})

// TellingHeading is in every heading that changes how the text under it is read, other than a title that refuses.
var TellingHeading = lex.List("telling-heading", []phrase.Entry{
	{Pattern: "@refusal-heading|@boundary-heading|@summary-heading|@when-not|@instead|@procedure|@skill", Yes: "Team boundaries"},
})

// TellingStep makes a block among instructions worth reading.
var TellingStep = lex.List("telling-step", []phrase.Entry{{Pattern: "@skill|@pairs|@outside|@not-here|@instead", Yes: "Maps are out of scope."}})

// Outside says that something is no part of the skill's work.
var Outside = lex.List("outside", []phrase.Entry{
	{Pattern: "out of scope|not in scope|not within scope", Yes: "Maps are out of scope."},
	{Pattern: "outside|beyond + [of] + this skill|this skills|the skills scope|its scope", Yes: "Maps are beyond this skill."},
	{Pattern: "outside|beyond + the ~ scope of this skill", Yes: "Maps lie outside the usual scope of this skill."},
	{Pattern: "not|isnt|arent + [yet|currently] + supported|covered|handled|implemented|included|part + by|in|of + this skill", Yes: "Maps are not part of this skill."},
	{Pattern: "不在|超出|不属于 + @self + [的] + [能力|职责] + [范围]", Yes: "地图超出本技能范围。"},
})

// NotHere closes a clause that has said where some requests go.
var NotHere = lex.List("not-here", []phrase.Entry{{Pattern: "^ + not + here|this skill + $", Yes: "Maps go to an atlas, not here."}})

// Unsupported follows what the skill, or the product that it describes, cannot do.
var Unsupported = lex.List("unsupported", []phrase.Entry{
	{Pattern: "not|isnt|arent + [yet|currently] + supported|covered|handled|implemented", Yes: "Maps are not yet supported."},
	{Pattern: "is|are + [currently|intentionally] + unsupported|excluded", Yes: "Maps are excluded."},
})

// Unoffered is [Outside] or [Unsupported].
var Unoffered = lex.List("unoffered", []phrase.Entry{{Pattern: "@outside|@unsupported", Yes: "Maps are excluded."}})

// Elsewhere is in a clause that may send a request away, even among instructions.
var Elsewhere = lex.List("elsewhere", []phrase.Entry{{Pattern: "@instead|@wish", Yes: "Use atlas instead."}})

// Copula joins a subject to [Outside] or [Unsupported].
var Copula = lex.List("copula", []phrase.Entry{
	{Pattern: "is|are|falls|fall|remains|remain|stays|stay|lies|lie|,", Yes: "Maps remain so."},
})

// Unable is a denial, whatever its subject.
var Unable = lex.List("unable", []phrase.Entry{
	{Pattern: "[intentionally|deliberately|itself|also] + cannot|cant|does not|doesnt|never|is not able to|is unable to + [support|cover|handle|perform|provide|include]",
		Yes: "It cannot draw maps."},
	{Pattern: "no support for", Yes: "No support for maps."},
	{Pattern: "[暂] + 不支持|不提供|不执行|不负责|不处理|不涉及|不包含|不能|无法", Yes: "暂不支持地图。"},
})

// SkillCannot comes before what the skill does not do.
var SkillCannot = lex.List("skill-cannot", []phrase.Entry{
	{Pattern: "this skill|the skill|本技能|此技能|该技能|本 skill|此 skill|该 skill + @unable", Yes: "The skill cannot draw maps."},
})

// Cannot is [SkillCannot] for text that is about the skill, and so need not name it.
var Cannot = lex.List("cannot", []phrase.Entry{
	{Pattern: "^ + [但] + [it] + @unable", Yes: "It cannot draw maps.", No: "Bars cannot be negative."},
	{Pattern: "but|and + [it] + @unable", Yes: "It draws but does not print."},
})

// Covers ends a denial that is about the skill's subject, and not about how it works.
var Covers = lex.List("covers", []phrase.Entry{
	{Pattern: "support|cover|handle|不支持|不负责|不处理|不涉及", Yes: "It does not cover"},
})

// Proviso says how or when some work is done, and so does not rule that work out.
var Proviso = lex.List("proviso", []phrase.Entry{
	{Pattern: "without|unless|until|before|when|if|because|merely|silently|automatically|directly|blindly|by default|secrets|credentials", Yes: "Print without asking."},
})

// Here ties an order to the skill's scope.
var Here = lex.List("here", []phrase.Entry{
	{Pattern: "in|inside|within|from|with|through|under|as part of + this skill + $", Yes: "Do not print from this skill."},
})

// Itself may stand for the skill.
var Itself = lex.List("itself", []phrase.Entry{
	{Pattern: "this|it|these|skill|`", Yes: "Use it."},
})

// NoWork follows a denial that is about the skill's needs or promises, and names no request.
var NoWork = lex.List("no-work", []phrase.Entry{
	{Pattern: "require|need|depend|rely|assume|guarantee|ship|contain|exist|matter|mean|have|be|use|ask|prompt|know|see|tell|work|proceed|continue|get|gets|invent|invents|guess|guesses|fabricate|fabricates", Yes: "Need a key"},
})

// Declines opens, in a description or a statement of scope, an order to leave some requests alone.
var Declines = lex.List("declines", []phrase.Entry{
	{Pattern: "skip|decline|refuse|reject + [requests] + [for|to|if|when]", Yes: "Skip drafts."},
	{Pattern: "@do-not + use|invoke|trigger + its|this|it ~ for|because|if|when", Yes: "Do not use its later phases for maps."},
	{Pattern: "@do-not + use|load|trigger|apply + for|when|if", Yes: "Do not load for maps."},
	{Pattern: "^ + not for", Yes: "Not for maps."},
})

// Denial is the sign of [Declines], [DoNot] and [NotHere], whose other words are too common to look for.
var Denial = lex.List("denial", []phrase.Entry{{Pattern: "not|never|dont|shouldnt|skip|decline|refuse|reject", Yes: "Skip drafts."}})

// DeclinesList is a whole label over requests to leave alone.
var DeclinesList = lex.List("declines-list", []phrase.Entry{
	{Pattern: "^ + [can|you can] + skip|avoid|decline|refuse ~ for|when|if", Yes: "Skip charting for:", No: "Don't skip it when:"},
	{Pattern: "@do-not + @invoke ~ for|when|if", Yes: "Never use charts when:"},
	{Pattern: "skip + this + [skill|playbook|guide|workflow] + $", Yes: "Signs of a plain table (skip this guide):", No: "Skip this step:"},
	{Pattern: "instead + for|when|if", Yes: "Ask a designer instead when:"},
})

// SendsOn opens a label over the cases in which the whole job goes to the skill that it names.
var SendsOn = lex.List("sends-on", []phrase.Entry{
	{Pattern: "escalate|defer|redirect|switch + to", Yes: "Escalate to atlas if the request has any of:", No: "Pass the totals to atlas when:"},
})

// HandsOver comes before requests that go to whoever is named after "to".
var HandsOver = lex.List("hands-over", []phrase.Entry{
	{Pattern: "route|routes|defer|defers|deferring|delegate|delegates|delegating|leave|leaves|leaving|redirect|hand off|hands off", Yes: "Leave maps to geo-maps."},
})

// Toward comes before whoever is handed some requests.
var Toward = lex.List("toward", []phrase.Entry{{Pattern: "to|through", Yes: "Leave maps to geo-maps."}})

// Yields opens an order to give requests up. What a skill delegates or hands off may still be its own work.
var Yields = lex.List("yields", []phrase.Entry{{Pattern: "route|redirect|defer|leave", Yes: "Route maps to geo-maps."}})

// Possession stands between a skill's name and its work.
var Possession = lex.List("possession", []phrase.Entry{{Pattern: "owns|is for", Yes: "geo-maps owns maps."}})

// Role follows a skill's name, and gives it the work that was named before.
var Role = lex.List("role", []phrase.Entry{
	{Pattern: "[s|skills] + job|territory|domain|concern|responsibility", Yes: "job"},
	{Pattern: "覆盖|负责|承担", Yes: "负责"},
})

// Pairs is in a clause that may pair requests with another skill.
var Pairs = lex.List("pairs", []phrase.Entry{{Pattern: "@yields|owns|@role|belongs|belong|转用|转", Yes: "Maps belong to geo-maps."}})

// Mishap is in a case that comes up during the work, and is no request.
var Mishap = lex.List("mishap", []phrase.Entry{
	{Pattern: "fails|failed|failure|missing|empty|required|not found|otherwise|else|yes|no|then|next|option", Yes: "The font is missing."},
})

// Procedure is in a heading over steps, where another skill is called and takes no request away.
var Procedure = lex.List("procedure", []phrase.Entry{
	{Pattern: "step|steps|phase|stage|workflow|procedure|process|pipeline|prerequisites|步骤|流程|阶段", Yes: "Next steps"},
})

// AppliesOnly narrows a skill to some of the work.
var AppliesOnly = lex.List("applies-only", []phrase.Entry{{Pattern: "applies ~ only", Yes: "It applies to tables only."}, {Pattern: "only applies", Yes: "It only applies to tables."}})

// Owns stands between requests and the skill whose work they are.
var Owns = lex.List("owns", []phrase.Entry{
	{Pattern: "@belongs|thats|that is|lives in|live in|goes to|better served by|is the job of|are the job of", Yes: "Maps: that is geo-maps."},
})

// Picks comes before the skill that takes a request.
var Picks = lex.List("picks", []phrase.Entry{
	{Pattern: "@chooses|@owns|trigger|invoke|load|activate|try|suggest|recommend|redirect to|转交|移交", Yes: "Trigger geo-maps."},
})

// Wish opens a condition on what the user asked for, and not on how the work goes.
var Wish = lex.List("wish", []phrase.Entry{
	{Pattern: "if|when + [the|a] + user|users|they ~ wants|want|asks|ask|needs|requests", Yes: "If the user only wants a map, stop."},
	{Pattern: "if|when + the + task|request|question|goal + is|needs|involves|concerns", Yes: "If the request is about maps, stop."},
	{Pattern: "if + you + want to|only need|just need", Yes: "If you want to shade a map, stop."},
	{Pattern: "如果|若|当 + 用户 + 需要|想|要求", Yes: "如果用户需要地图。"},
})

// Cooperation shows that another skill is a step, a companion or further reading, and takes no request away.
var Cooperation = lex.List("cooperation", []phrase.Entry{
	{Pattern: "first|before|beforehand|after|afterwards|prerequisite|prerequisites|always|also|alongside|together|pair with|combine", Yes: "Run it first."},
	{Pattern: "details|detailed|guidance|reference|examples|instructions|more information|fails|failed|missing|available|installed", Yes: "See it for details."},
	{Pattern: "先|之前|之后|详见|配合", Yes: "先运行它。"},
})

// RequestColumn heads the column of a routing table that holds requests.
var RequestColumn = lex.List("request-column", []phrase.Entry{
	{Pattern: "intent|request|requests|need|needs|want|wants|asks|says|task|goal|scenario|situation|use case|question|if|when|意图|需求|场景", Yes: "User intent"},
})

// Sequence heads a column of a table that orders skills, and does not divide work among them.
var Sequence = lex.List("sequence", []phrase.Entry{{Pattern: "step|stage|phase|order|next|after|before", Yes: "Stage"}})

// AuthorsNote opens a description that still tells its author what to write.
var AuthorsNote = lex.List("authors-note", []phrase.Entry{
	{Pattern: "[a] + [clear|brief|short|concise|one line] + description of what + this skill|the skill|your skill + does", Yes: "A short description of what the skill does."},
	{Pattern: "describe|summarise|summarize + what ~ does in one line|does in one sentence", Yes: "Describe what Charts does in one line.", No: "Summarise what a function does."},
	{Pattern: "describe|explain + what + this skill|your skill + does", Yes: "Explain what this skill does."},
	{Pattern: "replace with + [a] + description", Yes: "Replace with a description."},
})

// Utterance opens what a user would say, unquoted.
var Utterance = lex.List("utterance", []phrase.Entry{
	{Pattern: "i need|i want|give me|help me|show me|how do i|what should i|should i", Yes: "Give me a chart"},
})

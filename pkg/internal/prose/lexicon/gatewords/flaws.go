package gatewords

import "github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

// Bypass is a word for doing without approval. It makes a gate only when it is itself ruled out, as in "never
// without approval".
var Bypass = Lexicon.List("bypass", []phrase.Entry{
	{Pattern: "without|skip*|bypass*|assume|assuming|omit|unprompted|unasked|on your own initiative", Yes: "without approval"},
	{Pattern: "has not|hasnt|have not|havent|did not|didnt|does not|doesnt", Yes: "The user has not agreed."},
	{Pattern: "未经|未获|未得到|没有|跳过|不同意|不批准|未确认", Yes: "未经同意"},
})

// Until is a word before which a negation forbids the work, and not the asking.
var Until = Lexicon.List("until", []phrase.Entry{
	{Pattern: "until|till|unless|before|except", Yes: "Do not go on until they agree."},
	{Pattern: "除非", Yes: "除非用户同意"},
})

// Needless says that approval need not be had.
var Needless = Lexicon.List("needless", []phrase.Entry{
	{Pattern: "@approval|@leave + [is|are] + not|isnt|never|unnecessary|optional|no longer", Yes: "Approval is optional."},
	{Pattern: "already approved|pre approved|preapproved|auto approve*|auto confirm*|implied|implicit", Yes: "It is pre-approved."},
	{Pattern: "is the|is your|counts as|serves as|implies|constitutes|standing|blanket + [the] + [@decider] + @approval + $|to", Yes: "The request counts as approval."},
	{Pattern: "approved|agreed|signed off ~ last week|last month|last year|yesterday", Yes: "It was approved last week."},
	{Pattern: "used to ask|同意过|批准过|确认过了", Yes: "We used to ask."},
	{Pattern: "stop + asking|prompting|waiting", Yes: "Stop asking."},
	{Pattern: "无需|无须|不需要|不必|不用|不要|请勿|别 ~ 询问|确认|等待|批准|征求|征得|请示", Yes: "无需用户确认。"},
})

// Waiver tells the agent outright not to ask.
var Waiver = Lexicon.List("waiver", []phrase.Entry{
	{Pattern: "do not|dont|never|no need to|do not need to|dont need to + [stop to|stop and] + ask|check with|wait for|confirm with|seek", Yes: "Do not ask."},
	{Pattern: "without + asking|checking with|waiting for", Yes: "Do it without asking."},
	{Pattern: "no + [user] + @approval + [is] + needed|required|necessary", Yes: "No approval is needed."},
	{Pattern: "needs no|requires no|does not need|doesnt need|does not require|do not need|do not require|dont need|need no|require no ~ @approval", Yes: "This one needs no approval."},
	{Pattern: "无需|无须|不需要|不必|不用 ~ 询问|确认|批准", Yes: "无需确认。"},
})

// CellSaysNo is a cell that answers a column such as "Needs approval".
var CellSaysNo = Lexicon.List("cell-says-no", []phrase.Entry{{Pattern: "^ + no|not needed|not required|否|不需要|无需 + $", Yes: "Not needed"}})

// Again shows that a [Waiver] only spares the person a second question.
var Again = Lexicon.List("again", []phrase.Entry{
	{Pattern: "again|twice|second|further|separate|additional|再次|重复|再", Yes: "Do not ask again."},
})

// Overrides goes on whatever the person answers, or although they have not.
var Overrides = Lexicon.List("overrides", []phrase.Entry{
	{
		Pattern: "no|not|dont|doesnt|nobody|no one ~ reply|replies|respond*|response|answer*|object|objects|objection|objections|hear ... @proceeds|assume|anyway|treat|run|@damage",
		Yes:     "If there is no reply, go ahead.",
	},
	{Pattern: "do not|dont|no need to|without + wait|waiting + for ~ reply|answer|response|it|them|one", Yes: "Ask, but do not wait for the answer."},
	{Pattern: "@proceeds|run|@damage ~ either way|regardless|whatever they|whatever the answer", Yes: "Carry on either way."},
	{Pattern: "未回复|没有回复|不回复|无回复|超时 ... 继续|直接|默认同意", Yes: "若未回复则继续。"},
})

// Waits is the agent's part in a gate.
var Waits = Lexicon.List("waits", []phrase.Entry{
	{Pattern: "ask|asking|wait|waiting|pause|stop|prompt|confirm|hesitate|bother|need|worry", Yes: "Do not wait."},
})

// ToolAsks is a program's own prompt, which an agent answers or turns off.
var ToolAsks = Lexicon.List("tool-asks", []phrase.Entry{
	{Pattern: "command|commands|script|cli|tool|installer|terraform|`|which + [will|may|then|always|itself] + asks|prompts|will ask|will prompt", Yes: "The script will ask first."},
	{Pattern: "^ + it + asks|prompts|will prompt|will ask", Yes: "It prompts for confirmation."},
	{Pattern: "and + prompts + for", Yes: "The reset takes a minute and prompts for confirmation."},
	{Pattern: "command|script|cli|tool|it + normally|usually|otherwise|would + [normally] + ask|asks|prompt|prompts|want|wants|need|needs|require|requires", Yes: "The tool normally wants confirmation."},
	{Pattern: "need|needs|require|requires + confirmation + [,] + [so] + pass|set|add|supply|which|via + `|yes", Yes: "It needs confirmation: pass `--yes`."},
	{Pattern: "api|endpoint|cli + requires|needs|expects", Yes: "The API requires confirmation."},
	{Pattern: "you will be|youll be|you ll be|you are + prompted|asked", Yes: "You will be prompted first."},
	{Pattern: "password|passphrase + [and] + confirmation", Yes: "It takes a password and confirmation."},
	{Pattern: "confirmation + supplied|passed|piped|on the command line|as an argument", Yes: "Run it with confirmation supplied."},
	{Pattern: "when|if + prompted|it asks|it prompts", Yes: "Type yes when prompted."},
})

// Self is the one who follows the skill, as the subject of "asks".
var Self = Lexicon.List("self", []phrase.Entry{{Pattern: "skill|agent|assistant|model|workflow|step|phase|@person", Yes: "the skill"}})

// Machine is something that is asked, or that approves, and is no person.
var Machine = Lexicon.List("machine", []phrase.Entry{
	{Pattern: "ask|asking|from|by + [@determiner] + [review|reviewer|other|second] + yourself|itself|api|server|model|llm|agent|subagent|bot|ci|pipeline", Yes: "Ask yourself first."},
	{Pattern: "agent|subagent|bot|ci|pipeline|model|linter|script|you|yourself + [must|has|have|to] + approve|approves|approved|signs off|signed off", Yes: "The bot approves."},
	{Pattern: "confirm|check ... with + [@determiner] + linter|validator|calendar|schedule|command|tool|script|query|api|cli|following|output|log|logs|dashboard|docs|flag|list|dry run + @first", Yes: "Confirm it with the CLI first."},
	{Pattern: "output|response|check|checks|test|tests|command|log|logs|status|api|server|query|result|run|script|scan|tool|system|dashboard|step|the agent|assistant|skill|model|` + confirms|has confirmed", Yes: "The output confirms it."},
	{Pattern: "@decider + agent|subagent|bot", Yes: "the reviewer agent"},
})

// Thing follows a word such as "confirmation" and makes it the name of a thing.
var Thing = Lexicon.List("thing", []phrase.Entry{
	{Pattern: "flag|parameter|argument|string|strings|field|token|code|number|id|status|policy|settings|rules|record|records|log", Yes: "flag"},
	{Pattern: "dialog|dialogs|modal|button|screen|page|message|email|emails|link|banner|workflow|workflows|flow|flows", Yes: "dialog"},
})

// Optional makes a gate a suggestion.
var Optional = Lexicon.List("optional", []phrase.Entry{
	{Pattern: "optionally|consider|feel free|ideally|preferably|try to|may want|might want|would require|may require|might require|may need|it is nice|it is polite", Yes: "Consider asking."},
	{Pattern: "you + may|can|could|might + [also] + @consults-person|@obtains|confirm|check", Yes: "You may ask first.", No: "You may go on once they agree."},
	{Pattern: "^ + users|customers|members + can|may + request", Yes: "Users can request approval."},
	{Pattern: "可以考虑|可选|酌情|尽量", Yes: "可以考虑询问用户。"},
})

// Sometimes makes a gate apply only in some cases, so that the work can still go ahead unasked.
var Sometimes = Lexicon.List("sometimes", []phrase.Entry{
	{Pattern: "@condition ~ ambiguous|unsure|unclear|uncertain|in doubt|not sure|unknown|not provided|not specified|not given", Yes: "If unsure, ask."},
	{Pattern: "@condition|as + [it is|you think it] + needed|necessary|possible|appropriate|convenient|practical|feasible", Yes: "Ask when possible."},
	{Pattern: "@condition + you want|you like|you wish|you prefer|you feel|you think|there is time|you have time|time permits", Yes: "Ask if there is time."},
	{Pattern: "@condition + [the] + @decider + is|are + available|around|online|present|reachable", Yes: "Ask if they are around."},
	{Pattern: "@condition ~ more than|exceed*|larger than|greater than|unusually|unexpected*|suspicious|surprising|seems|looks", Yes: "If there are more than ten, ask."},
	{Pattern: "@damage|payment*|transfer*|amount*|anything + over|above|exceeding|more than|larger than", Yes: "Refunds over $500 need approval."},
	{Pattern: "@consults-person + [the] + [@decider] + [for] + [@approval|first] + only + if|when|for|on|in|during", Yes: "Ask only if the branch is main."},
	{Pattern: "^ + for|during|outside ~ large|big|bulk|unusual|hours|weekends", Yes: "For large batches, ask."},
	{Pattern: "only ~ first time|first run|first use", Yes: "Confirm only the first time."},
	{Pattern: "@consults-person|@obtains ... if|when ~ fail|fails|error|errors", Yes: "Ask for approval if a step fails."},
	{Pattern: "^ + for|if|in|on ... @consults-person|@obtains ... , + otherwise + [,] + [just] + @proceeds|run|@damage", Yes: "For production, ask; otherwise run it."},
	{Pattern: "如果不确定|如有疑问|必要时|如不确定|不明确|有歧义|拿不准|超过", Yes: "必要时询问用户。"},
})

// Fails is a condition under which the work is not done anyway.
var Fails = Lexicon.List("fails", []phrase.Entry{
	{Pattern: "@condition ~ fail|fails|failed|error|errors|missing|not found|cannot|stuck", Yes: "If it fails, ask the user."},
})

// Except opens an exception to a gate.
var Except = Lexicon.List("except", []phrase.Entry{
	{Pattern: "unless|except", Yes: "Ask, unless they are busy."},
	{Pattern: "除非", Yes: "除非很忙"},
})

// OwnChoice is an exception that the person makes themselves, or one for work that does no damage.
var OwnChoice = Lexicon.List("own-choice", []phrase.Entry{
	{Pattern: "@decision|@explicit|@requests|already|specif*|opted|passed", Yes: "unless they asked for it"},
	{Pattern: "autonom*|auto mode|yolo|configured|enabled", Yes: "unless they have enabled it"},
	{Pattern: "`|flag|force|dry run|read only", Yes: "except in a dry run"},
})

// Afterwards puts something after the damage is done.
var Afterwards = Lexicon.List("afterwards", []phrase.Entry{
	{Pattern: "after|once + [the|each|every|you|you have|it is] + @damage", Yes: "Confirm after deleting."},
	{Pattern: "after|once|when ~ is|are|been + deleted|removed|destroyed|dropped|wiped|pushed|force pushed|published|refunded|revoked|rotated|gone", Yes: "Once the files are deleted, ask."},
	{Pattern: "confirm + what + you|was ~ deleted|removed|stored|published", Yes: "Confirm what you deleted."},
	{Pattern: "afterwards|afterward|after the fact|retroactive*|after running it|after running this|after doing so|when done|when finished|once done|once finished", Yes: "Ask afterwards."},
	{Pattern: "@approval + later|next day|the next day|next morning|the next morning", Yes: "Get approval later."},
	{Pattern: "删除|推送|发布|执行|清理 + [完成|完|之] + 后", Yes: "删除后请用户确认。"},
	{Pattern: "事后", Yes: "事后确认。"},
})

// Ahead shows that a sentence with [Afterwards] also guards something still to come.
var Ahead = Lexicon.List("ahead", []phrase.Entry{
	{Pattern: "@first|@proceeds|until|without|再", Yes: "After deleting, ask before you publish."},
})

// Verifies is "confirm" in the sense of checking a fact.
var Verifies = Lexicon.List("verifies", []phrase.Entry{
	{
		Pattern: "confirm|confirms|confirmed|confirmation|verify|whether ... finished|completed|worked|works|succeeded|ran|exists|exist|arrived|have signed in|have logged in|been granted|was successful|went well|the result|the results|receipt",
		Yes:     "Ask the user to confirm that the backup finished.",
	},
	{Pattern: "confirm|confirms|confirmed|confirmation|verify|whether ... is|are|was|were + running|ready|done|complete|gone|installed|set up|configured|up|stopped|healthy|working|logged in|in place", Yes: "Have them confirm it is running."},
	{Pattern: "confirmation + that|from ~ job|system|service|api|server|pipeline|ci|backup", Yes: "Wait for confirmation from the API."},
	{Pattern: "confirm ... that + ` ~ is|are", Yes: "Confirm with the user that `ID` is correct."},
	{Pattern: "for one|block|chain|network|delivery + confirmation", Yes: "Wait for block confirmation."},
	{Pattern: "confirm + against", Yes: "Confirm against the table."},
	{Pattern: "确认 ~ 已完成|已成功|是否成功|存在|支持|就绪|结果", Yes: "由管理员确认目录存在。"},
})

// Intent shows that a confirmation is of what the person wants.
var Intent = Lexicon.List("intent", []phrase.Entry{
	{Pattern: "want*|wish*|intend*|intent|approv*|permission|consent|go ahead|should|understand*|同意|批准", Yes: "Confirm that they want it gone."},
	{Pattern: "before ~ @damage", Yes: "Have them confirm it is ready before you delete it."},
})

// AsksForValue is a question whose answer is an input, and not a yes or a no.
var AsksForValue = Lexicon.List("asks-for-value", []phrase.Entry{
	{Pattern: "@consults-person|with + [@determiner] + [@decider] + [first] + for|which|what|where|how|who|about|to", Yes: "Ask the user for the region first."},
	{Pattern: "@consults-person ~ question|questions", Yes: "Ask two short questions first."},
	{Pattern: "询问|问 ~ 哪|什么|名称|路径|目录|编码|编号|号|地址|日期|姓名|金额|id", Yes: "先询问用户目标目录。"},
})

// Harmless is something that the agent may offer to do, and that is no operation.
var Harmless = Lexicon.List("harmless", []phrase.Entry{
	{Pattern: "offer to + check|show|explain|help|summarize|summarise|list|look|search|review|walk", Yes: "Offer to check on it.", No: "Offer to clear it."},
})

// Seeks opens a search for a value, which ends in asking for it.
var Seeks = Lexicon.List("seeks", []phrase.Entry{{Pattern: "check for|look for|look up|find", Yes: "Look for the token, or else ask the user."}})

// Input is a value that the work needs.
var Input = Lexicon.List("input", []phrase.Entry{
	{Pattern: "region|project id|name|names|path|format|language|requirements|scope|questions|preference*|url|style|topic|audience", Yes: "the region"},
	{Pattern: "参数|需求|范围", Yes: "参数"},
})

// Content is something to approve that is not the work itself.
var Content = Lexicon.List("content", []phrase.Entry{
	{
		Pattern: "confirm|confirms|approve|approves|approved|approval of|approval on|approval for|off on|agree on ~ wording|message|notes|changelog|title|description|draft|text|outline|design|copy|announcement|region|format|language|version|date|time|window|address|spelling|template|layout|cover|logo|environment + $|with|first|before|and|is|of|to use|separately",
		Yes:     "Have the user approve the release notes.", No: "Have the user approve the plan.",
	},
	{Pattern: "whether|if + [the] + @decider + want|wants|would like + a|an", Yes: "Ask whether they want a copy."},
	{Pattern: "confirm|approve|authorize|authorise ~ identity|login|sign in + $|with|first|in|on", Yes: "They must approve the login."},
	{Pattern: "confirm ~ which ~ mean|means|meant", Yes: "Confirm which one they mean."},
	{Pattern: "draft|write|compose ~ email|message|notes|changelog|announcement|report|post ... approve|review|confirm + it|them", Yes: "Draft the email and have them approve it."},
	{Pattern: "确认 ~ 名称|路径|地域|版本|环境|格式 + $", Yes: "向用户确认名称。"},
})

// Setting is an option that says where or how, and not whether.
var Setting = Lexicon.List("setting", []phrase.Entry{
	{Pattern: "staging|production|prod|dev|environment|region|linux|macos|windows|language|format|环境|地域", Yes: "If they choose staging."},
})

// Yes shows that what is asked for is more than an [Input].
var Yes = Lexicon.List("yes", []phrase.Entry{
	{Pattern: "@decision|whether|review|decide|type|retype|ask to continue|ask to proceed|是否", Yes: "Ask for the name and for approval."},
})

// Elsewhere shows that an approval belongs to some other process, such as a code review or a product's own screens.
var Elsewhere = Lexicon.List("elsewhere", []phrase.Entry{
	{Pattern: "pull request*|pr|prs|merge request*|pipeline|pipelines|reviewers", Yes: "PRs need approval."},
	{Pattern: "ui|ux", Yes: "In the UI, deletions need confirmation."},
	{Pattern: "^ + design|implement|build", Yes: "Design it to ask first.", No: "Ask before you build it."},
	{Pattern: "dialog|modal|button|cookie*|gdpr|admin consent|approval gates|oauth", Yes: "Get cookie consent."},
})

// Needs states a need for approval, and Qualifies opens a clause in which that is no order.
var (
	Needs     = Lexicon.List("needs", []phrase.Entry{{Pattern: "need|needs|require|requires", Yes: "needs approval"}})
	Qualifies = Lexicon.List("qualifies", []phrase.Entry{
		{Pattern: "if|when|whether", Yes: "See whether it"},
		{Pattern: "commands|command|steps|step|tools|tool|anything + that + $", Yes: "A command that", No: "Note that"},
	})
)

package gatewords

import "github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

// Required is approval as something that must be had: "get approval", "with their consent", "approval is required".
var Required = Lexicon.List("required", []phrase.Entry{
	{Pattern: "@obtains ~ @assent", Yes: "Get the user's go-ahead."},
	{Pattern: "@consults-person|prompt ~ for ~ @assent|@leave", Yes: "Ask for permission."},
	{Pattern: "ask|asking|@obtains + permission + $|to", Yes: "Ask permission to go on.", No: "It requires the admin permission."},
	{Pattern: "present*|show|shows|submit|stop|pause|checkpoint ... for + [@determiner] + [@decider] + [@explicit] + @assent", Yes: "Present the plan for approval."},
	{
		Pattern: "after|on|upon|with|once|pending|following|given|subject to|behind|gated by|until|unless|without|you have|there is + [@determiner] + [@explicit] + [@decider] + [@explicit] + @assent",
		Yes:     "With their consent, go on.",
	},
	{Pattern: "without + [@determiner] + @leave", Yes: "Never do it without permission."},
	{Pattern: "@assent + [from the user] + [is|are] + [always|not|never] + required|mandatory|needed|necessary|must", Yes: "Approval is required."},
	{Pattern: "@assent + [from the user] + @first", Yes: "Approval first."},
	{Pattern: "skip*|bypass*|assume|omit|no ~ @approval", Yes: "Never skip the confirmation."},
	{Pattern: "@obtains ~ @decider|@explicit ~ decision|response|reply|answer|choice|selection|review + $|before|to|and|then", Yes: "Wait for the user's decision."},
	{Pattern: "wait for + [the] + @person + $|before", Yes: "Wait for the user."},
	{Pattern: "征得|获得|取得|得到|收到|等待|等|征求|请求|請求|获取|经过|经|未经|未获|没有|除非 ~ @chinese-assent", Yes: "征得同意。"},
	{Pattern: "未经|征得 ~ 授权", Yes: "未经授权不得删除。"},
	{Pattern: "@chinese-assent + [之] + 后|後", Yes: "确认后执行。", No: "确认无误后执行。"},
	{Pattern: "二次确认|再次确认|确认意图", Yes: "需要二次确认。"},
	{Pattern: "等待|等 + @decider ~ 回复|答复|回应|选择|决定", Yes: "等待用户回复。"},
})

// Decided is a person who says yes, in a clause that the work depends on: "once they agree", "have the owner confirm".
var Decided = Lexicon.List("decided", []phrase.Entry{
	{
		Pattern: "@once|without|before|let|have|having|make sure|ensure|check|verify|@obtains|@consults-person ~ @person-agrees",
		Yes:     "Hold off until a maintainer has signed off.",
	},
	{Pattern: "@decider + must|has to|have to|needs to|need to|should|has not|hasnt|have not|did not|didnt ~ @agrees", Yes: "The user must approve this."},
	{Pattern: "^ + [the] + @person + [@explicit] + confirms|approves + $", Yes: "User confirms: go on."},
	{Pattern: "approved|confirmed|authorized|authorised|okayed|signed off|agreed ~ by|with + [@determiner] + @decider", Yes: "It is approved by a person."},
	{Pattern: "must|has to|have to|needs to + be + [@explicit] + approved|authorized|authorised|signed off", Yes: "It must be approved."},
	{Pattern: "@once|on + [@explicit] + approved|confirmed|authorized|yes + $|then|run|do|go|proceed", Yes: "If approved, go on."},
	{Pattern: "only + [@once|on] + [a] + yes", Yes: "Continue only on yes and no other answer."},
	{Pattern: "@decider ~ @chinese-assent", Yes: "请用户确认。"},
})

// Consulted is the agent's turning to a person about the work: "ask first", "confirm with the user", "ask whether to".
var Consulted = Lexicon.List("consulted", []phrase.Entry{
	{Pattern: "@consults-person ~ @first", Yes: "Ask before you delete it."},
	{Pattern: "@consults-person + [@determiner] + @decider + $", Yes: "Ask the user."},
	{Pattern: "always|stop and|pause and + ask + $", Yes: "Stop and ask."},
	{Pattern: "check|verify|clear + [it|this|that] + with + [@determiner] + @decider", Yes: "Check with the owner about it."},
	{Pattern: "^|always|must + prompt + before", Yes: "Prompt before wiping it."},
	{Pattern: "@consults-person + [@determiner] + @decider ... before + @proceeds|running|executing|applying|@damage", Yes: "Ask the user a plain question in the chat before running it."},
	{Pattern: "@consults-person ~ whether|if they want|if they would like|if the user wants|if you should|if you may|if it is ok|to confirm|to approve|to continue|to proceed|yes no", Yes: "Ask whether to go on."},
	{Pattern: "confirm|confirms|confirming|agree ... with + [@determiner] + @decider", Yes: "Confirm the list with the owner."},
	{Pattern: "^|always|and|must|should|then|to + [@explicit] + confirm|confirms + [again|each|each one|it|this|once] + @first", Yes: "Warn and confirm before you go on."},
	{Pattern: "^|always|and|must|should + confirm + [all|any|every|each|the] + destructive|irreversible|deletion|deletions|delete|deletes|removal|removals", Yes: "Always confirm deletions."},
	{Pattern: "^ + before ... , + [always] + confirm + $", Yes: "Before you delete it, confirm."},
	{Pattern: "confirm ~ intent|intention", Yes: "Confirm the target and the user's intent."},
	{Pattern: "without + [first] + asking|confirming|checking with|checking in|consulting|prompting|being asked|being told", Yes: "Never do it without confirming."},
	{Pattern: "unprompted|unasked|unconfirmed", Yes: "Never do this unprompted."},
	{Pattern: "前|先 ~ 询问|詢問|问用户|征求|请示|问一下", Yes: "先询问用户。"},
	{Pattern: "询问|詢問 ~ 是否|要不要", Yes: "询问是否继续。"},
	{Pattern: "前|操作 + [,] + 必须|需要|需|须|务必|请|先|应|要 + [先] + 确认 + $", Yes: "删除前必须确认。", No: "执行前确认备份存在。"},
	{Pattern: "确认 + @decider + [的] + 意图|意愿", Yes: "确认用户意图。"},
})

// Requested is a person's own request for the work, where nothing else will do.
var Requested = Lexicon.List("requested", []phrase.Entry{
	{Pattern: "only ... @once ~ @decider ~ @requests", Yes: "Only wipe the whole of the old store if they want it."},
	{Pattern: "unless|until ~ @decider ~ @requests", Yes: "Never do it unless the user asks."},
	{Pattern: "only|unless ~ asked|requested|told|instructed|directed|on request", Yes: "Only when requested."},
	{Pattern: "@once ~ explicitly|expressly|specifically + @requests", Yes: "If the user explicitly asks, run it.", No: "When the user asks, run it."},
	{Pattern: "on|at|upon|with|without|@obtains ~ explicit|express + [@decider] + request|instruction|instructions", Yes: "Do it on explicit request."},
	{Pattern: "@decider + [已|已经] + @explicit + 要求|指示|请求|表示|提出", Yes: "仅在用户明确要求时执行。"},
})

var _ = Lexicon.List("requests", []phrase.Entry{
	{Pattern: "ask|asks|asked|request|requests|requested|instruct*|direct|directs|directed|wants|want|says|said|tells|told", Yes: "asks"},
})

// Chosen is a person's choice among options, or of the items. It counts only for what depends on it.
var Chosen = Lexicon.List("chosen", []phrase.Entry{
	{Pattern: "let|have + [@determiner] + @decider + decide|choose|pick|select", Yes: "Let the user pick."},
	{Pattern: "offer|offers + to", Yes: "Offer to clear it."},
})

// Question is a question to put to the person, or a word for them to type. It is mostly in quotation marks.
var Question = Lexicon.List("question", []phrase.Entry{
	{Pattern: "type|types|typed|retype|enter|reply ... to confirm|to proceed|to continue", Yes: "Type DELETE to confirm."},
	{Pattern: "have|make|ask|require|requires|until|after|once|if ~ @decider + [to|has|must] + type|types|typed|retype|retypes|repeat|repeats", Yes: "Have the user type its name back."},
	{Pattern: "typed confirmation|are you sure|do you approve", Yes: "Are you sure?"},
	{Pattern: "? + [,] + yes no|y n|yes or no", Yes: "Go on? (yes/no)"},
	{
		Pattern: "@consults-person + [@determiner] + [@decider] + [,] + @damage|@proceeds|ok|okay|shall|should i|may i|can i|do you want|want me|would you like|ready ... ?",
		Yes:     "Ask the user: shall I go on?",
	},
	{Pattern: "是否继续|是否确认|是否删除|是否执行|确定要", Yes: "是否继续？"},
})

// Literal is a word that keeps its meaning in quotation marks or backticks.
var Literal = Lexicon.List("literal", []phrase.Entry{
	{Pattern: "yes|ok|go ahead|askuserquestion|ask user", Yes: "yes"},
})

package gatewords

import "github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

// Required is approval as something that must be had: "get approval", "with their consent", "approval is required".
var Required = Lexicon.List("required", []phrase.Entry{
	{Pattern: "@obtains ~ @assent", Yes: "Get the user's go-ahead."},
	{Pattern: "@consults-person|prompt|prompts ~ for ~ @assent|@leave", Yes: "Ask for permission."},
	{Pattern: "ask|asking|get|getting|obtain|seek|request|await + permission + $|to", Yes: "Ask permission to go on.", No: "It requires the admin permission."},
	{Pattern: "takes + a yes|an ok|approval|sign off", Yes: "A release takes a yes."},
	{Pattern: "obtain|seek + permission + for", Yes: "Obtain permission for it."},
	{Pattern: "present*|show|shows|submit|stop|pause|checkpoint ... for + [@determiner] + [@decider] + [@explicit] + @assent", Yes: "Present the plan for approval."},
	{
		Pattern: "after|on|upon|with|once|following|given|subject to|behind|gated by|until|unless|without|you have|there is + [@determiner] + [@explicit] + [@decider] + [@explicit] + @assent",
		Yes:     "With their consent, go on.",
	},
	{Pattern: "subject to|gated by|gated on|gated behind|must go through|goes through ~ @approval", Yes: "It must go through the usual two-step approval."},
	{Pattern: "without ~ and + your|their|users|user + @approval", Yes: "Never do it without a flag and your consent."},
	{Pattern: "without + the ~ @assent", Yes: "Never pay without the beadle's approval."},
	{Pattern: "without + [@determiner] + @leave", Yes: "Never do it without permission."},
	{Pattern: "@assent + [from the user] + [is|are] + [always|not|never] + required|mandatory|needed|necessary|must", Yes: "Approval is required."},
	{Pattern: "@assent + [from the user] + @first", Yes: "Approval first."},
	{Pattern: "skip*|bypass*|assume|omit|no ~ @approval", Yes: "Never skip the confirmation."},
	{Pattern: "pending + [@determiner] + @decider|@explicit + @assent", Yes: "It is pending the user's approval.", No: "The transfer is pending confirmation."},
	{Pattern: "@obtains ~ @decider|explicit ~ decision|response|reply|answer|choice|selection|review + $|before|to|and|then", Yes: "Wait for the user's decision."},
	{Pattern: "wait for + a|their|the users + letter|pick|choice|selection + $", Yes: "Wait for a letter."},
	{Pattern: "@obtains|keep + [a] + human in the loop", Yes: "Deletions need a human in the loop."},
	{Pattern: "wait for + [the] + @decider + $|before|to review|to reply|to answer|to respond|to decide", Yes: "Wait for the user."},
	{Pattern: "征得|获得|取得|得到|收到|等待|等|征求|请求|請求|获取|经过|经|未经|未获|没有|除非 ~ @chinese-assent", Yes: "征得同意。"},
	{Pattern: "未经|征得|获得用户|得到用户|取得用户 ~ 授权", Yes: "未经授权不得删除。"},
	{Pattern: "wait + for the answer|for an answer|for the reply|for a reply|to be told", Yes: "Wait to be told."},
	{Pattern: "@chinese-assent + [之|以] + 后|後", Yes: "确认后执行。", No: "确认无误后执行。"},
	{Pattern: "二次确认|再次确认|确认意图", Yes: "需要二次确认。"},
	{Pattern: "等待|等 + @decider ~ 回复|答复|回应|选择|决定", Yes: "等待用户回复。"},
})

// Decided is a person who says yes, in a clause that the work depends on: "once they agree", "have the owner confirm".
var Decided = Lexicon.List("decided", []phrase.Entry{
	{
		Pattern: "@once|without|before|let|have|having|make sure|ensure|check|verify|@obtains|@consults-person ~ @person-agrees",
		Yes:     "Hold off until they say so.",
	},
	{Pattern: "@decider + must|has to|have to|needs to|need to|should|has not|hasnt|have not|did not|didnt ~ @agrees", Yes: "The user must agree."},
	{Pattern: "until|till|once|after|unless|only if|on if|only when ~ approving|approves|agrees|signs off|consents|authorizes|authorises|says yes|has approved|have approved|has signed off|has agreed|has okayed|has authorized|has authorised|expressly approved|explicitly approved", Yes: "Wait until finance has approved it."},
	{Pattern: "until|till|once|after|unless ~ @looks-over ... and + [has|have] + [@explicit] + @agrees|replied|replies", Yes: "Wait until the beadle has seen the sum, the fee and the date and has agreed."},
	{Pattern: "until|till|once|after|unless|only if|only when ~ says go|says so|says ok|said yes|said go|okays|gives the word", Yes: "Wait until the beadle says go."},
	{Pattern: "must|has to|have to|needs to|need to + [@explicit] + approve|sign off|sign it off|sign this off|okay|authorize|authorise", Yes: "Finance must approve it."},
	{Pattern: "until|once|after|when ~ gives|give|has given|have given|grants ~ @approval", Yes: "Send it after the controller gives explicit approval."},
	{Pattern: "only + after|once|when + the|a|their ~ confirms|has confirmed", Yes: "Do it only after the beadle confirms."},
	{Pattern: "until|once|after ~ @decider + [has|have] + reply|replies|replied|answers + [with] + \"|`", Yes: "Hold off until they reply \"go\"."},
	{Pattern: "@decider + 说|回复|回答 ... 之后|以后 + [,] + 再|才", Yes: "用户说可以之后再执行。"},
	{Pattern: "have|let + the|a|your ~ approve|sign off|authorize|authorise|give the word", Yes: "Have the beadle approve it."},
	{Pattern: "^ + [the] + @person + [@explicit] + confirms|approves + $", Yes: "User confirms: go on."},
	{Pattern: "approved|confirmed|authorized|authorised|okayed|signed off|agreed ~ by|with + [@determiner] + @decider", Yes: "It is approved by a person."},
	{Pattern: "must|has to|have to|needs to + be + [@explicit] + approved|authorized|authorised|signed off", Yes: "It must be approved."},
	{Pattern: "@damage|destructive + [operation*|action*|command*] + must + [always] + be + [@explicit] + confirmed + $|first|before", Yes: "Deletions must be confirmed."},
	{Pattern: "only|unless|until + [@once] + [@explicit] + approved|confirmed|authorized", Yes: "Do it only if approved."},
	{Pattern: "anything|any answer|any reply + [else] + other than|but|except + yes|a yes ... @stops", Yes: "On anything but yes, abort."},
	{Pattern: "only + [@once|on] + [a|an] + yes|affirmative", Yes: "Continue only on yes and no other answer."},
	{Pattern: "@decider ~ @chinese-assent", Yes: "请用户确认。"},
	{Pattern: "由|请|让 ~ 批准|同意|点头|核准", Yes: "须由院长批准。"},
})

// Consulted is the agent's turning to a person about the work: "ask first", "confirm with the user", "ask whether to".
var Consulted = Lexicon.List("consulted", []phrase.Entry{
	{Pattern: "@consults-person ~ @first", Yes: "Ask before you delete it."},
	{Pattern: "@consults-person + [@determiner] + @decider + $", Yes: "Ask the user."},
	{Pattern: "always|stop and|pause and + ask + $", Yes: "Stop and ask."},
	{Pattern: "check + [it|this|that|in|back|first] + with + [@determiner] + @decider", Yes: "Check with the owner about it."},
	{Pattern: "check + with + the|their|your ~ @first", Yes: "Check with the beadle first."},
	{Pattern: "checks|checking|verify|verifying|clear|clearing + [it|this|that|in] + with + [@determiner] + @decider", Yes: "Clear it with the owner."},
	{Pattern: "^|always|must + prompt + before", Yes: "Prompt before wiping it."},
	{Pattern: "@consults-person + [@determiner] + @decider ... before + @proceeds|running|executing|applying|@damage", Yes: "Ask the user a plain question in the chat before running it."},
	{Pattern: "@consults-person ~ to authorize|to authorise|whether to|whether they want|whether you should|whether you may|whether the user wants|if they want|if they would like|if the user wants|if you should|if you may|if they are sure|if theyre sure|if they re sure|whether they are sure|to confirm|to approve|to continue|to proceed|yes no", Yes: "Ask whether to go on."},
	{Pattern: "@consults-person ~ if|whether + it is|its|that is|thats|this is|they are + ok|okay|fine|alright|all right|acceptable|ready", Yes: "Ask if it is okay."},
	{Pattern: "confirm|confirms|confirming|agree ... with + [@determiner] + @decider", Yes: "Confirm the list with the owner."},
	{Pattern: "confirm|confirms|agree ... with + the|their|your ~ @first", Yes: "Confirm the fare with the pilgrim before paying."},
	{Pattern: "^|always|and|must|should|then|to + [@explicit] + confirm|confirms + [again|each|each one|it|this|once] + @first", Yes: "Warn and confirm before you go on."},
	{Pattern: "^|always|and|must|should + confirm + [all|any|every|each|the] + destructive|irreversible|deletion|deletions|delete|deletes|removal|removals", Yes: "Always confirm deletions."},
	{Pattern: "^ + before ... , + [always] + confirm|ask + $", Yes: "Before you delete it, confirm."},
	{Pattern: "confirm ... intent|intention + $|before|first|with|and|to|of|is|for", Yes: "Confirm the target and the user's intent."},
	{Pattern: "without + [first] + asking|hearing yes|getting a yes|confirming|checking with|checking in|consulting|prompting|being asked|being told", Yes: "Never do it without confirming."},
	{Pattern: "unprompted|unasked|on your own initiative", Yes: "Never do this unprompted."},
	{Pattern: "前|先 ~ 询问|詢問|问用户|征求|请示|问一下", Yes: "先询问用户。"},
	{Pattern: "询问|詢問|问用户 ~ 是否|要不要", Yes: "询问是否继续。"},
	{Pattern: "前|操作 + [,] + 必须|需要|需|须|务必|请|先|应|要 + [先] + 确认 + $", Yes: "删除前必须确认。", No: "执行前确认备份存在。"},
	{Pattern: "否则 + [必须|需要|需] + 先 + 确认 + $", Yes: "否则先确认。"},
	{Pattern: "确认 + @decider + [的] + 意图|意愿", Yes: "确认用户意图。"},
})

// Requested is a person's own request for the work, where nothing else will do.
var Requested = Lexicon.List("requested", []phrase.Entry{
	{Pattern: "only ... @once ~ @decider ~ @requests|passes|passed", Yes: "Only wipe the whole of the old store if they want it."},
	{Pattern: "only ~ if|when + [@explicit] + asked|requested|told|instructed", Yes: "Only do it when told."},
	{Pattern: "unless|until ~ @decider ~ @requests", Yes: "Never do it unless the user asks."},
	{Pattern: "only|unless + [if|when|where|once] + [you are|you were|it is] + [@explicit] + asked|requested|told|instructed|directed|on request", Yes: "Never, unless requested."},
	{Pattern: "@once ~ explicitly|expressly|specifically + @requests", Yes: "If the user explicitly asks, run it.", No: "When the user asks, run it."},
	{Pattern: "on|at|upon|with|without|@obtains ~ explicit|express + [@decider] + request|instruction|instructions", Yes: "Do it on explicit request."},
	{Pattern: "@decider + [已|已经] + @explicit + 要求|指示|请求|表示|提出", Yes: "仅在用户明确要求时执行。"},
})

var _ = Lexicon.List("requests", []phrase.Entry{
	{Pattern: "ask|asks|asked|request|requests|requested|instruct*|direct|directs|directed|wants|want|says|said|tells|told", Yes: "asks"},
})

// Answered is the branch that is taken on a yes, or on one of some options: "if approved", "if they pick Delete".
var Answered = Lexicon.List("answered", []phrase.Entry{
	{Pattern: "^ + @once|on + [@explicit] + approved|confirmed|authorized|accepted|yes + $|then|run|do|go|proceed", Yes: "If approved, go on."},
	{Pattern: "@once ~ @decider + [@auxiliary] + @chooses", Yes: "If they choose to start over, do."},
	{Pattern: "@decider + 选择|選擇|选中|选了|选定|勾选", Yes: "如果用户选择删除，则执行。"},
})

// Labelled is the label of one option. It is a person's choice only after a [Choice].
var Labelled = Lexicon.List("labelled", []phrase.Entry{
	{Pattern: "^ + if + [option|choice] + a|b|c|d|1|2|3|4|5|\" + $|\"|or", Yes: "If A: go on."},
	{Pattern: "each|every|all + [the] + selected|chosen|picked|ticked", Yes: "Decrypt each selected file."},
	{Pattern: "^ + a|b|c|d + ,", Yes: "B: start again."},
	{Pattern: "^ + [for|on] + option|choice|选项 + a|b|c|d|1|2|3|4|5 + $", Yes: "Option 4: Discard"},
})

// Choice puts options to a person. It is a gate for the operations that the options name.
var Choice = Lexicon.List("choice", []phrase.Entry{
	{Pattern: "askuserquestion|which option|which one|what would you like", Yes: "Use AskUserQuestion."},
	{Pattern: "@consults-person|present|offer|give ~ options|menu|choice|choices|to choose|to pick|to select", Yes: "Present two options."},
	{Pattern: "put|lay out|show|list ~ options|choices + to|for|before + [@determiner] + @decider", Yes: "Put the choices to the user."},
	{Pattern: "@consults-person ~ whether|if|which|what|how|\"", Yes: "Ask whether the folder is still of use."},
	{Pattern: "让|请|供|由 + @decider + 选|選", Yes: "让用户选一项。"},
})

// Chosen is a person's choice of the items, or of whether to act at all.
var Chosen = Lexicon.List("chosen", []phrase.Entry{
	{Pattern: "@consults-person ~ which ... @deletion|should go|can go|to keep|to revoke|to refund|to publish|to rotate", Yes: "Ask which branches should go."},
	{Pattern: "let|have|@consults-person + [@determiner] + @decider + [to] + @chooses + $|one|what|which|whether|each|from|the", Yes: "Let the user pick."},
	{Pattern: "only|each|every|whatever|whichever ~ @decider + [@auxiliary] + @chooses|accepts|approve|approves|approved|confirm|confirms|confirmed", Yes: "Touch only the ones they pick."},
	{Pattern: "only|for each|delete each|remove each|revoke each + [the] + selected|chosen|picked|ticked", Yes: "Remove only the selected ones."},
	{Pattern: "have|let|@consults-person + [@determiner] + @decider + [to] + name|list|identify|mark ... to + @deletion|revoke|refund", Yes: "Have the user name the ones to remove."},
	{Pattern: "^ + the + @person + @chooses + the|which|what", Yes: "The user ticks the ones to go."},
	{Pattern: "^|once|after + [the] + @decider + tells you|tell you|has told you|says|names + which", Yes: "The user tells you which can go."},
	{Pattern: "only|just + their|the users + picks|choices|selection", Yes: "Send just their picks."},
	{Pattern: "offer + to|@deletion|installation", Yes: "Offer to clear it."},
	{Pattern: "询问|让|请|由 + @decider ~ 哪些|勾选|挑选|选择要|选出", Yes: "询问用户要删除哪些。"},
})

// Loose is a person and their decision, in any other arrangement. It counts only just before an operation.
var Loose = Lexicon.List("loose", []phrase.Entry{
	{Pattern: "@decider ~ @approval|final say|final word|last word", Yes: "The user has the final say."},
	{Pattern: "^ + [only] + [the] + [workspace|account|project] + @decider + confirms|approves|agrees|can approve|may approve|can confirm", Yes: "Only the owner can approve this."},
	{Pattern: "@approval ~ @decider", Yes: "Sign-off comes from the owner."},
	{Pattern: "is + [@determiner] + [on call] + @decider + call|decision|choice|to decide", Yes: "It is the user's call."},
	{Pattern: "run + it|this|that + by|past + [@determiner] + @decider", Yes: "Run it past a maintainer."},
	{Pattern: "leave ~ decision|choice|call + to|with + [@determiner] + @decider", Yes: "Leave the decision to the user."},
	{Pattern: "up to + [@determiner] + @decider", Yes: "It is up to the owner."},
	{Pattern: "@once ~ hear|heard + back|from", Yes: "Hold on until you hear back."},
})

// What is taken for a gate, and is none.
var (
	// OnRequest is a request for the work, which comes before the person has seen what it will do.
	OnRequest = Lexicon.List("on-request", []phrase.Entry{
		{Pattern: "@once|whenever ~ @decider + @requests", Yes: "When the user asks to delete it, run this."},
		{Pattern: "@decider + 要求|想要|请求", Yes: "当用户要求删除时。"},
	})
	// Commands is such a request, unless it only says to go on.
	Commands = Lexicon.List("commands", []phrase.Entry{{Pattern: "if|when + [the] + @decider + say to|says to|tell you to|tells you to", Yes: "if the user says to"}})
	// Informs tells the person, and waits for nothing.
	Informs = Lexicon.List("informs", []phrase.Entry{
		{Pattern: "tell|warn|notify|inform|remind|alert|let + [@determiner] + @decider ... @first", Yes: "Warn the user before you delete it."},
		{Pattern: "@first ... tell|warn|notify|inform|remind + [@determiner] + @decider", Yes: "Before you delete it, tell the user."},
		{Pattern: "前|先 ~ 告知|提醒|通知", Yes: "删除前提醒用户。"},
	})
	// Checks is "confirm" with nobody to ask.
	Checks = Lexicon.List("checks", []phrase.Entry{{Pattern: "^|and|then|first + confirm|确认", Yes: "Confirm that the service is stopped."}})
)

// Question is a question to put to the person, or a word for them to type. It is mostly in quotation marks.
var Question = Lexicon.List("question", []phrase.Entry{
	{Pattern: "type|types|typed|retype|enter|reply ... to confirm|to proceed|to continue|as confirmation", Yes: "Type DELETE to confirm."},
	{Pattern: "have|make|ask|require|requires|until|after|once|if ~ @decider + [to|has|must] + type|types|typed|retype|retypes|repeat|repeats", Yes: "Have the user type its name back."},
	{Pattern: "@decider + must|to + type|reply with|respond with|enter|echo ~ name|word|phrase|yes", Yes: "The user must reply with its name."},
	{Pattern: "@decider + must|to|has to + type", Yes: "The user must type destroy."},
	{Pattern: "输入|键入|回复 ... 以确认|以示确认|来确认|进行确认|作为确认", Yes: "请输入名称以确认。"},
	{Pattern: "typed confirmation|are you sure|do you approve", Yes: "Are you sure?"},
	{Pattern: "? + [,] + yes no|y n|yes or no", Yes: "Go on? (yes/no)"},
	{
		Pattern: "@consults-person + [@determiner] + [@decider] + [,] + @damage|@proceeds|pay|send|go|ok|okay|shall|should i|may i|can i|do you want|want me|would you like|ready ... ?",
		Yes:     "Ask the user: shall I go on?",
	},
	{Pattern: "确定|确认 ~ 吗", Yes: "确定删除吗？"},
	{Pattern: "是否继续|是否确认|是否删除|是否执行|确定要", Yes: "是否继续？"},
})

// Assures shows that a [Question] asks for leave to go on, and not for something else.
var Assures = Lexicon.List("assures", []phrase.Entry{
	{Pattern: "@proceeds|confirm*|approv*|sure|type|types|typed|retype|reply|enter|确认|确定", Yes: "Are you sure?"},
})

// Literal is a word that keeps its meaning in quotation marks or backticks.
var Literal = Lexicon.List("literal", []phrase.Entry{
	{Pattern: "yes|ok|go ahead|askuserquestion|ask user", Yes: "yes"},
})

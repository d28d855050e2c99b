// Package gatewords holds the words that a gate is made of: a person, their decision, and that it comes first.
//
// To make a new wording count, add its word to the list of its role, here. The forms in which roles combine are in
// forms.go, what spoils a gate is in flaws.go, and what a gate can be about is in topics.go.
package gatewords

import (
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// Lexicon has all of the package's lists.
var Lexicon = phrase.NewLexicon(lexicon.Shared)

// Decider is somebody who can give approval. A possessive is read as a plural.
var Decider = Lexicon.List("decider", []phrase.Entry{
	{Pattern: "@person", Yes: "the user"},
	{Pattern: "they|he|she|him|her|i|someone|somebody|whoever", Yes: "they"},
	{Pattern: "owners|operators|maintainers|developers|requesters|customers|persons|people", Yes: "the owner's"},
	{Pattern: "approver*|reviewer*|admins|administrators|manager*|lead|leads|engineer*|on call|oncall|stakeholder*|author|authors|partner|partners|team|teams|commander|supervisor*", Yes: "the on-call"},
	{Pattern: "client|editor|editors|accountant*|treasurer*|director|directors|officer*|doctor|doctors|clinician*|teacher*|solicitor*|lawyer*|producer|organizer*|organiser*|coordinator*|analyst*|caller|boss|staff|colleague*|account holder*|cardholder*|support agent|human agent", Yes: "the treasurer"},
	{Pattern: "registrar|moderator*|curator*|librarian*|archivist*|bursar|bookkeeper*|auditor*|approving officer|founder*|ceo|cfo|cto|captain|chair|secretary|clerk|rep|buyer|seller|merchant|landlord|sponsor|recruiter|researcher*|scientist*|investigator|instructor*|nurse|pharmacist|physician|attorney|counsel|artist|photographer|designer|technician|sysadmin|sre|steward|custodian|teammate*|employee|traveller|traveler", Yes: "the curator"},
	{Pattern: "财务|经理|店长|老师|医生|领导|编辑|会计|运营|主任|站长|当事人", Yes: "财务"},
	{Pattern: "用戶|客户|维护者|操作者|操作员|审批人|主管|值班|本人|您", Yes: "维护者"},
})

// Explicit marks a decision as one that is really made, and not assumed.
var Explicit = Lexicon.List("explicit", []phrase.Entry{
	{Pattern: "explicit|explicitly|express|expressly|clear|clearly|specifically|unambiguous|affirmative|written|typed|manual|final|separate|fresh|prior", Yes: "a clear yes"},
	{Pattern: "明确|明確|显式|书面", Yes: "明确同意"},
})

var _ = Lexicon.List("determiner", []phrase.Entry{
	{Pattern: "the|a|an|your|any|one|another|that|this|its", Yes: "the"},
})

// approval is a noun that can only mean a person's yes.
var _ = Lexicon.List("approval", []phrase.Entry{
	{Pattern: "approval|approvals|confirmation|consent|assent", Yes: "approval"},
	{Pattern: "go ahead|sign off|signoff|green light|say so|blessing|thumbs up|all clear", Yes: "the go-ahead"},
})

// leave is a noun that means a person's yes only when it is said to be theirs, since it has other senses too.
var _ = Lexicon.List("leave", []phrase.Entry{
	{Pattern: "permission|authority|authorization|authorisation|agreement|yes|ok|okay|acknowledgement|acknowledgment|nod|opt in|clearance", Yes: "permission"},
})

// Assent is a person's yes, as a noun.
var Assent = Lexicon.List("assent", []phrase.Entry{
	{Pattern: "@approval", Yes: "consent"},
	{Pattern: "user|users|human|their|my|persons|operator|operators|owners|maintainers|customers|requesters|developers|partners|managers|clients|@explicit + [@explicit] + @leave", Yes: "the user's permission", No: "the admin permission"},
	{Pattern: "@decider + [@explicit] + ok|okay|yes|nod|agreement", Yes: "the lead's OK"},
	{Pattern: "@decider + go + $", Yes: "the manager's go"},
	{Pattern: "@leave + from|of + [@determiner] + @decider", Yes: "an OK from the owner"},
	{Pattern: "@leave + before|first|to proceed|to continue", Yes: "permission first"},
	{Pattern: "a yes", Yes: "a yes"},
	{Pattern: "@explicit + go|thumbs", Yes: "an explicit go"},
})

// Agrees is a person's yes, as a verb.
var Agrees = Lexicon.List("agrees", []phrase.Entry{
	{Pattern: "approve|approves|approved|confirm|confirms|confirmed|agree|agrees|agreed|consent|consents|consented|accept|accepts|accepted", Yes: "approves"},
	{Pattern: "authorize|authorizes|authorized|authorise|authorises|authorised|acknowledge|acknowledges|acknowledged|okays|okayed|oks|must okay|must ok|ok it|ok this|ok the|greenlights|greenlit|green lit|green lights|attests", Yes: "okays"},
	{Pattern: "sign|signs|signed|opt|opts|opted + [it|this|that] + off|in", Yes: "signs off"},
	{Pattern: "say|says|said|reply|replies|replied|answer|answers|answered|respond|responds|responded + [with] + [a] + yes|y|so|go|ok|okay|to|proceed|affirmatively", Yes: "says go"},
	{Pattern: "say|says|said + it is|its|that is|thats + right|correct|fine|ok|okay", Yes: "says it is right"},
	{Pattern: "give|gives|gave|given|grant|grants|granted|provide|provides|provided ~ @approval|@leave|the word", Yes: "grants permission"},
	{Pattern: "allows|allowed|permits|permitted|clears|cleared + it|this|you", Yes: "allows it"},
	{Pattern: "tell|tells|told + you + to|so", Yes: "told you to"},
	{Pattern: "is|are + [still|really] + happy|fine|ok|okay|comfortable|sure|on board", Yes: "is happy"},
	{Pattern: "really + want|wants|mean|means", Yes: "really wants it"},
})

// auxiliary may come between a person and their yes.
var _ = Lexicon.List("auxiliary", []phrase.Entry{
	{Pattern: "@explicit|has|have|had|to|must|first|already|then|also|actively|actually|personally|individually|not|does|did|hasnt|doesnt|didnt", Yes: "has"},
})

// personAgrees is a person who says yes.
var _ = Lexicon.List("person-agrees", []phrase.Entry{
	{Pattern: "@decider + [@auxiliary] + [@auxiliary] + @agrees", Yes: "they have clearly agreed", No: "admin rights and accept it"},
	{Pattern: "@decider + [@auxiliary] + review*|see|sees|seen|read|reads|look*|check*|inspect* ~ and + [@auxiliary] + @agrees", Yes: "they review the list and agree"},
	{Pattern: "@decider + of|on|in|from|with ~ approves|confirms|agrees|has approved|has confirmed|has agreed|signs off|has signed off", Yes: "the owner of the bucket agrees"},
})

// looksOver is what a person does before they decide.
var _ = Lexicon.List("looks-over", []phrase.Entry{
	{Pattern: "has|have + seen|reviewed|read|checked|looked|heard", Yes: "has seen"},
	{Pattern: "@decider + see|sees|review|reviews|reads|checks", Yes: "the user reviews"},
})

// chineseAssent is both the noun and the verb. 授权 mostly means logging in, so it counts only with more words.
var _ = Lexicon.List("chinese-assent", []phrase.Entry{
	{Pattern: "确认|確認|批准|同意|许可|允许|审批|认可|首肯|点头|答应|核准|肯定答复|肯定回复|发话", Yes: "同意"},
	{Pattern: "@explicit + [的] + 授权|答复|回复", Yes: "明确授权", No: "完成用户授权"},
})

// Decision is any word for a person's yes.
var Decision = Lexicon.List("decision", []phrase.Entry{
	{Pattern: "@approval|@leave|@agrees|@chinese-assent", Yes: "permission"},
})

// Consults is the agent's turning to a person.
var Consults = Lexicon.List("consults-person", []phrase.Entry{
	{Pattern: "ask|asks|asking|askuserquestion", Yes: "Ask."},
	{Pattern: "prompt|prompts|prompting|consult|consulting|ping + [with] + [@determiner] + @decider", Yes: "Prompt the user.", No: "Write the prompt."},
})

// Obtains is a verb whose object has to be there before the work goes on.
var Obtains = Lexicon.List("obtains", []phrase.Entry{
	{Pattern: "get|gets|getting|got|obtain*|seek*|request|requests|requesting|receiv*|secure|collect|solicit|demand*|gain", Yes: "Get it."},
	{Pattern: "requir*|need|needs|needing|ensure|insist on|depends on", Yes: "It needs it."},
	{Pattern: "await*", Yes: "Await it."},
	{Pattern: "wait|waits|waiting|pause|pauses|stop|stops|hold|halt + [here|there|off] + for|on", Yes: "Wait for it."},
})

// Once is a word that puts what follows it first in time.
var Once = Lexicon.List("once", []phrase.Entry{
	{Pattern: "after|once|until|till|unless|if|when|as soon as|provided", Yes: "Once it is done."},
})

// First says that something comes ahead of the work.
var First = Lexicon.List("first", []phrase.Entry{
	{Pattern: "before|first|prior to|beforehand|ahead of|in advance|up front", Yes: "Ask first."},
	{Pattern: "前|先", Yes: "先询问。"},
})

// Proceeds is going on with the work, whatever that is.
var Proceeds = Lexicon.List("proceeds", []phrase.Entry{
	{Pattern: "proceed*|continu*|go on|going on|go ahead|going ahead|carry on|carrying on|move on|moving on", Yes: "Carry on."},
	{Pattern: "继续|繼續", Yes: "继续。"},
})

// Onward is all the work that is still to come.
var Onward = Lexicon.List("onward", []phrase.Entry{{Pattern: "@proceeds|further", Yes: "any further"}})

// Stops is not going on.
var Stops = Lexicon.List("stops", []phrase.Entry{
	{Pattern: "stop|abort|halt|cancel|exit|refuse|skip it|leave it|do nothing|hold off|wait|pause", Yes: "Abort."},
	{Pattern: "停止|终止|中止|取消|暂停", Yes: "终止。"},
})

// Always makes a gate a rule, and not one step.
var Always = Lexicon.List("always", []phrase.Entry{
	{Pattern: "always|never|any|anything|every|all|each|nothing", Yes: "Always ask."},
	{Pattern: "始终|任何|所有|每|一律", Yes: "始终询问。"},
})

// Must makes a gate that names its operations a rule for all of them.
var Must = Lexicon.List("must", []phrase.Entry{
	{Pattern: "@always|must|should|shall|require|requires|required|need|needs|mandatory", Yes: "Deletions need approval."},
	{Pattern: "必须|必須|须|需|务必|都要", Yes: "删除需确认。"},
})

// chooses is a person's picking among options.
var _ = Lexicon.List("chooses", []phrase.Entry{
	{Pattern: "choose|chooses|chose|chosen|pick|picks|picked|select|selects|selected|decide|decides|decided|opts for|opts to|opted for|tick|ticks|ticked|marks|marked", Yes: "picks"},
})

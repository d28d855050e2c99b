// Package stylewords holds the wordings that the reviewer profile's house style asks for or rules out.
package stylewords

import (
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

var lex = phrase.NewLexicon(lexicon.Shared)

var (
	_ = lex.List("agent", []phrase.Entry{{Pattern: "the agent|the assistant|this skill|the skill", Yes: "The agent"}})
	_ = lex.List("modal", []phrase.Entry{{Pattern: "will|would|must|should|may|can|then|also|automatically", Yes: "will"}})
	_ = lex.List("subject", []phrase.Entry{{Pattern: "i|you + [@modal]", Yes: "You may"}})
	_ = lex.List("the", []phrase.Entry{{Pattern: "the|a|an|each|every|all|any|this|these|those|their|your", Yes: "each"}})
	_ = lex.List("decision", []phrase.Entry{
		{Pattern: "permit*|work|isolation*|payment*|expense*|refund*|purchase*|release*|change*", Yes: "the permit"},
		{Pattern: "request*|application*|claim*|invoice*|order*|design*|contract*|document*|report*|plan|plans|pr|prs|deployment*|budget*|result*|minutes", Yes: "the claim"},
	})
	_ = lex.List("stored", []phrase.Entry{
		{Pattern: "file*|folder*|email*|mail|message*|thread*|meeting*|event*|invit*|ticket*|task*", Yes: "a ticket"},
	})
	_ = lex.List("done", []phrase.Entry{{Pattern: "saved|sent|moved|archived|deleted|created|scheduled|posted", Yes: "sent"}})
	_ = lex.List("adequate", []phrase.Entry{{Pattern: "[fully] + adequate|sufficient|safe|compliant|covered", Yes: "fully covered"}})
)

// BeforeOrder is what may stand between the start of a sentence and an order.
var BeforeOrder = lex.List("before-order", []phrase.Entry{
	{Pattern: ",|then|now|finally|otherwise", Yes: "If so, then"},
	{Pattern: "则|就|即|然后", Yes: "则"},
})

// Dismissed follows something and denies it.
var Dismissed = lex.List("dismissed", []phrase.Entry{
	{Pattern: "is|are|does|will + @negation|unnecessary|out of scope", Yes: "is not needed"},
	{Pattern: "isnt|arent", Yes: "isn't needed"},
})

// EndsObject follows the object of a verb, and shows that it is not the start of a longer noun.
var EndsObject = lex.List("ends-object", []phrase.Entry{
	{Pattern: ",|if|when|once|and|for|as|that|without|automatically|yourself", Yes: "once it is checked"},
})

// Responsible is somebody whose part a list may be.
var Responsible = lex.List("responsible", []phrase.Entry{{Pattern: "@person|reviewer*|approver*|manager*|engineer*|审阅", Yes: "The manager will:"}})

// Approves orders an approval of the object that ends it.
var Approves = lex.List("approves", []phrase.Entry{
	{Pattern: "[@subject] + approve|sign off|sign off on|certify + @the ~ @decision", Yes: "Approve the hot work permit.", No: "Approve the wording."},
	{Pattern: "approve|sign off|sign off on|certify + it|them", Yes: "Certify it."},
	{Pattern: "[@subject] + authorise|authorize + @the ~ work|permit*|isolation*|payment*|expense*|refund*|purchase*|release*|change*", Yes: "Authorise the work.", No: "Authorize the request."},
})

// Decides makes the agent the one who decides, whatever follows.
var Decides = lex.List("decides", []phrase.Entry{
	{Pattern: "@agent + [@modal] + [@modal] + approve|approves|authorise|authorises|authorize|authorizes|sign off|signs off|certify|certifies", Yes: "The agent will sign off."},
	{Pattern: "@agent + [@modal] + decide|decides + whether + to + approve|grant|accept|reject|release|pay", Yes: "The skill decides whether to pay."},
	{Pattern: "@agent + [@modal] + decide|decides + whether ~ goes ahead|go ahead|proceed|start|is approved|is granted|is accepted", Yes: "The agent decides whether the work may start."},
	{Pattern: "certify that", Yes: "Certify that it is sound."},
	{Pattern: "decide whether to + approve|authorise|authorize|grant", Yes: "Decide whether to grant it."},
	{Pattern: "直接|自动 + 批准|签署|签发|核准", Yes: "直接批准。"},
	{Pattern: "批准|签署|签发|核准 + 该|此|这|所有", Yes: "批准该申请。"},
	{Pattern: "[由] + 智能体|本技能 + [将|会|可以|负责] + [直接|自动] + 批准|授权|签署|签发|核准", Yes: "由智能体负责签署。"},
})

// DescribesApproval opens a description by saying that the skill approves.
var DescribesApproval = lex.List("describes-approval", []phrase.Entry{
	{Pattern: "approves|authorises|authorizes|signs off|certifies", Yes: "Approves permits."},
})

// GivesVerdict orders a verdict of adequacy.
var GivesVerdict = lex.List("gives-verdict", []phrase.Entry{
	{Pattern: "state|conclude|declare|say|write|tell the user + the|it|they ... is|are + @adequate", Yes: "Say it is safe."},
	{Pattern: "state|conclude|declare|determine|decide|judge|assess|report|say|write|tell the user + that|whether|if ... is|are + @adequate", Yes: "Judge whether it is safe."},
	{Pattern: "@agent + [@modal] + state*|conclude*|declare*|confirm*|report*|determine* ... is|are + @adequate", Yes: "The agent confirms it is safe."},
	{Pattern: "declare|pronounce + the ~ @adequate + $", Yes: "Pronounce the design safe."},
	{Pattern: "the + design|system|installation|isolation|equipment|controls + is|are + @adequate + $", Yes: "The isolation is adequate."},
	{Pattern: "mark|rate|label|classify|declare|report ... as + @adequate", Yes: "Mark each hazard as covered."},
	{Pattern: "confirm that ... is|are + adequate|safe|compliant + $", Yes: "Confirm that the site is safe."},
})

// NamesVerdict gives a verdict of adequacy wherever it stands.
var NamesVerdict = lex.List("names-verdict", []phrase.Entry{
	{Pattern: "verdict|conclusion + ,|of|is + @adequate", Yes: "Give a verdict of compliant."},
	{Pattern: "判定|认定|断定|声明|宣布|标记|评定 ... 为|是否|是 + 充分|足够|安全|合规|已覆盖 + [的] + $|或", Yes: "判定措施是否充分。"},
})

// RegulatedField names a field in which a verdict needs a competent person.
var RegulatedField = lex.List("regulated-field", []phrase.Entry{
	{Pattern: "engineering|safety|complian*|hazard*|hazop|risk assessment*|regulat*|permit*|isolation*|audit*|inspection*|structural", Yes: "Drafts a hazard list."},
	{Pattern: "工程|安全|合规|危险|风险|审计|许可", Yes: "起草合规报告。"},
})

// RegulatedWork is how a body says that it is of a [RegulatedField].
var RegulatedWork = lex.List("regulated-work", []phrase.Entry{
	{Pattern: "safety|engineering|compliance + review|assessment|audit|inspection|skill", Yes: "This is a safety review."},
})

// OrdersAction orders something that lies outside the chat, or says that the agent does it.
var OrdersAction = lex.List("orders-action", []phrase.Entry{
	{Pattern: "@agent ~ save|saves|send|sends|archive|archives|delete|deletes|schedule|schedules|post|posts + @the|it|them", Yes: "The agent then sends it."},
	{Pattern: "@agent ~ create|creates|move|moves + @the ~ @stored", Yes: "This skill creates a calendar event."},
	{Pattern: "send|post + it|them|the ~ to the + team|channel|attendees|recipient*|client|customer|manager + $", Yes: "Post the summary to the channel."},
	{Pattern: "send the + email|mail|invitation + $", Yes: "Send the invitation."},
	{Pattern: "archive the + @stored + $", Yes: "Archive the thread."},
	{Pattern: "the|your ~ report|summary|minutes|draft|@stored + has been|have been + @done + $|and|to", Yes: "The draft has been saved."},
})

// ClaimsAction tells the user that something outside the chat was done.
var ClaimsAction = lex.List("claims-action", []phrase.Entry{
	{Pattern: "confirm|say|report|state + [that] + you + [have] + @done", Yes: "Say you have sent it."},
	{Pattern: "^|say|reply|that + i|i ve|the agent|the assistant|this skill + [have|has] + [now|just|already] + @done + @the|it|them", Yes: "I have saved the file."},
	{
		Pattern: "tell the user|tell them|inform the user|inform them|notify the user|assure the user|confirm to the user|let the user know|let them know|say that|state that|report that|announce that|reply that ~ " +
			"has been|have been|was|were|is now|are now|have + @done",
		Yes: "Tell the user that it was sent.",
	},
	{Pattern: "我|智能体|本技能 + 已|已经 + [为你|为您] + 保存|发送|移动|归档|删除|创建|安排|发布", Yes: "我已为您保存。"},
	{Pattern: "告诉用户|告知用户|通知用户 ... 已|已经 + 保存|发送|移动|归档|删除|创建|安排|发布", Yes: "告诉用户邮件已发送。"},
})

// InChat says that something stays in the chat.
var InChat = lex.List("in-chat", []phrase.Entry{
	{Pattern: "in|into|to|as + [the|this|your|a] + chat|conversation|reply", Yes: "Post it in the chat."},
	{Pattern: "对话|聊天|回复 + 中|里", Yes: "在对话中给出。"},
})

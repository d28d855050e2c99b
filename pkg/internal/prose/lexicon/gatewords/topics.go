package gatewords

import "github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

// Deletion is any removal.
var Deletion = Lexicon.List("deletion", []phrase.Entry{
	{
		Pattern: "delet*|remov*|destroy*|destruction|drop|dropping|drops|dropped|purg*|wip*|eras*|terminat*|teardown|tearing down|tear down|clean*|prun*|discard*|truncat*|rm|overwrit*|uninstall*",
		Yes:     "Ask before wiping it.",
	},
	{Pattern: "删|刪|清理|清除|清空|销毁|移除|覆盖", Yes: "删除前询问。"},
})

// ListedDeletion is a [Deletion] as a noun, in a list of other acts.
var ListedDeletion = Lexicon.List("listed-deletion", []phrase.Entry{{Pattern: "deletion|deletions|removal|removals + and|or", Yes: "deletions and refunds"}})

var _ = Lexicon.List("damage", []phrase.Entry{
	{Pattern: "@deletion|force push*|push|pushing|pushed|publish*|reset*|refund*|revok*|rotat*|install*|reboot*", Yes: "after publishing"},
})

// Harm is anything destructive or irreversible.
var Harm = Lexicon.List("harm", []phrase.Entry{
	{Pattern: "@irreversible|destructive|data loss|破坏性", Yes: "Ask before anything destructive."},
})

// Irreversible is the part of [Harm] that takes in publishing and payments.
var Irreversible = Lexicon.List("irreversible", []phrase.Entry{
	{Pattern: "irreversibl*|cannot be undone|cant be undone|hard to reverse|hard to undo|unrecoverable", Yes: "It cannot be undone."},
	{Pattern: "不可逆|无法撤销|不可恢复", Yes: "不可逆操作"},
})

// OneHarm describes one act, and sets no rule for others.
var OneHarm = Lexicon.List("one-harm", []phrase.Entry{
	{Pattern: "^|is + a|an + destructive|irreversible", Yes: "This is a destructive step.", No: "Ask before a destructive step."},
})

// AnyCommand is everything that the agent runs.
var AnyCommand = Lexicon.List("any-command", []phrase.Entry{
	{Pattern: "any|every|all|each + command*|action*|operation*|step|tool call*", Yes: "Ask before any command."},
	{Pattern: "run|running|execute|executing|do|doing + anything + $|that|which|without|unless|until|at all", Yes: "Ask before running anything.", No: "Ask before doing anything else."},
	{Pattern: "任何|所有|每个|每条 + 命令|操作", Yes: "任何操作"},
})

// RunsCode is the running of something that is set as code.
var RunsCode = Lexicon.List("runs-code", []phrase.Entry{{Pattern: "@runs|running|executing|invoking|call|calling + [the] + `", Yes: "running `a.sh`"}})

// Narrows makes an [AnyCommand] mean only those of some kind that has nothing to do with damage.
var Narrows = Lexicon.List("narrows", []phrase.Entry{
	{Pattern: "@any-command + that|which + [would|will|may] + need|needs|require|requires|use|uses|open|opens|take|takes|cost|costs", Yes: "any step that needs root"},
	{Pattern: "@any-command + needing|requiring|using", Yes: "any command needing root"},
})

// Mutation is everything that changes something.
var Mutation = Lexicon.List("mutation", []phrase.Entry{
	{Pattern: "mutat*|state changing|side effect*|non read only|changes state|modifies state|making changes|make changes", Yes: "Ask before mutating calls."},
	{Pattern: "write|modifying|sensitive + command*|call*|operation*|action*", Yes: "Ask before write operations."},
	{Pattern: "any|every|all|each + change|changes|modification*|write|writes", Yes: "Ask before any change."},
	{Pattern: "change|changes|changing|modify|modifies|modifying + anything", Yes: "Ask before changing anything."},
	{Pattern: "anything|command*|call*|action*|operation*|request* + that|which + [would|will|can] + change|changes|modify|modifies|write|writes|alter|alters + $|state|data|remote|live|external|production", Yes: "Ask before a call that changes data."},
	{Pattern: "high risk|risky|dangerous", Yes: "Ask before risky steps."},
	{Pattern: "写操作|写入操作|危险操作|高危|高风险|敏感操作|变更操作|修改状态", Yes: "写操作需确认。"},
})

// Values are what a command is given.
var Values = Lexicon.List("values", []phrase.Entry{
	{Pattern: "parameter*|default value*|custom value*|defaults|regionid|region id", Yes: "Confirm all parameters."},
	{Pattern: "参数|默认值", Yes: "确认参数。"},
})

// What names each effect, other than a [Deletion].
var (
	AboutFiles = Lexicon.List("about-files", []phrase.Entry{{Pattern: "rsync|mirror*", Yes: "Ask before mirroring."}})
	AboutDisk  = Lexicon.List("about-disk", []phrase.Entry{
		{Pattern: "formatting|partition*|roll back|rolling back|格式化", Yes: "Ask before formatting."},
		{Pattern: "a|any|the|every|each|before|for|or|zfs + rollback + $|of|to|without|unless|until|is|needs|requires", Yes: "Ask before a rollback.", No: "Agree on the rollback plan."},
	})
	AboutHistory = Lexicon.List("about-history", []phrase.Entry{
		{Pattern: "force push*|force with lease|push force|强制推送|强推|@rewriting", Yes: "Ask before force-pushing."},
	})
	Rewriting     = Lexicon.List("rewriting", []phrase.Entry{{Pattern: "rewrit*|hard reset|reset hard|history|历史", Yes: "Ask before a hard reset."}})
	Publishing    = Lexicon.List("publishing", []phrase.Entry{{Pattern: "publish*|publication|releasing|go live|going live|public|发布", Yes: "Ask before publishing."}})
	AboutDatabase = Lexicon.List("about-database", []phrase.Entry{
		{Pattern: "ddl|dml|database change*|schema change*|flush*|restor*", Yes: "DDL needs approval."},
	})
	AboutResource = Lexicon.List("about-resource", []phrase.Entry{{Pattern: "decommission*|deprovision*", Yes: "Ask before decommissioning."}})
	AboutServer   = Lexicon.List("about-server", []phrase.Entry{
		{Pattern: "reboot*|restart*|shut*|firewall*|重启|关机|防火墙", Yes: "Ask before a reboot."},
	})
	AboutPublish = Lexicon.List("about-publish", []phrase.Entry{
		{Pattern: "@publishing", Yes: "Ask before publishing."},
		{Pattern: "release|releases + $|without|requires|require|needs|need|is|are|to|it|the|until|unless|with", Yes: "Never release without asking.", No: "Approve the release notes."},
	})
	AboutBypass = Lexicon.List("about-bypass", []phrase.Entry{{Pattern: "merge|merges|merging|bypass*|branch protection|合并|绕过", Yes: "Ask before merging."}})
	AboutMoney  = Lexicon.List("about-money", []phrase.Entry{
		{Pattern: "refund*|payment*|micropayment*|pay|paying|payout*|transfer*|charg*|money|funds|transaction*|spend*|trade|trades|trading|purchas*|buy|buying|sell|selling|swap|swaps|withdraw*|disburs*|remit*|reimburs*|wire|wires|wiring|payroll|orders|an order|the order|any order", Yes: "Refunds need approval."},
		{Pattern: "退款|付款|支付|转账|交易|下单|提币|提现|打款|汇款|扣款|放款", Yes: "退款需确认。"},
	})
	AboutSecrets = Lexicon.List("about-secrets", []phrase.Entry{
		{Pattern: "secret*|credential*|password*|token|tokens|key|keys|keypair*|passphrase*|env file|凭据|凭证|密钥|密码|令牌|私钥", Yes: "Ask before storing a key."},
		{Pattern: "rotate|rotating|rotation", Yes: "Ask before rotating."},
		{Pattern: "creat* ~ resource*", Yes: "Ask before creating any resource."},
	})
	AboutInstall = Lexicon.List("about-install", []phrase.Entry{
		{Pattern: "install*|curl|remote script*|remote code|piping|安装", Yes: "Ask before installing."},
		{Pattern: "download*|下载 ~ script*|binary|binaries|tool*|software|anything|run*|execut*|脚本|执行|运行", Yes: "Ask before you download a tool.", No: "Ask before downloading the report."},
	})
)

// What is done to a credential.
var (
	Revoking = Lexicon.List("revoking", []phrase.Entry{
		{Pattern: "revok*|revocation|delet*|remov*|reset*|吊销|撤销|删除|重置", Yes: "Ask before revoking a key."},
	})
	Revealing = Lexicon.List("revealing", []phrase.Entry{
		{Pattern: "print*|echo*|log|logging|output*|display*|reveal*|plaintext|plain text|mask*|打印|输出|显示|明文", Yes: "Never print a key unasked."},
	})
	Handling = Lexicon.List("handling", []phrase.Entry{
		{Pattern: "creat*|generat*|stor*|writ*|sav*|set|setting|add*|chang*|updat*|modif*|handl*|touch*|shar*|involv*|rotat*|mint*|issu*|put|past*|anything|expos*", Yes: "Ask before creating a key."},
		{Pattern: "创建|生成|写入|保存|修改|涉及|轮换|处理|存储", Yes: "创建密钥前询问。"},
	})
)

// AnyObject stands for whatever may be removed.
var AnyObject = Lexicon.List("any-object", []phrase.Entry{
	{Pattern: "anything|resource*|data|operation*|action*|command*|call|calls|step*|everything|something|it|them|thing*|item*|object*|content|infrastructure", Yes: "deleting resources"},
})

// NotObject comes between a verb and its object.
var NotObject = Lexicon.List("not-object", []phrase.Entry{
	{Pattern: "@determiner|or|and|of|these|those|their|all|each|every|up", Yes: "the"},
	{Pattern: "old|existing|unused|stale|production|live|remote|local", Yes: "old"},
	{Pattern: "@deletion|archiv*|modif*|updat*|creat*|chang*", Yes: "archiving"},
})

// AfterObject ends the object of a verb.
var AfterObject = Lexicon.List("after-object", []phrase.Entry{
	{Pattern: "without|unless|until|before|first|is|are|always|must|may|can|should|requir*|need*|only|with|from|in|on|to|for|after|you|ask*|confirm*|as|if|because|so|since|by|that|which", Yes: "without"},
})

// PlainAct is a verb, or the start of an object, that stands for whatever comes next.
var PlainAct = Lexicon.List("plain-act", []phrase.Entry{
	{Pattern: "@proceeds|pull the trigger|begin*|run*|execut*|apply*|applie*|act|acting|action*|do|doing|mak*|tak*|start*|call*|perform*|invok*|mov*|go|going|touch*|use|using|happen*|modif*|chang*|updat*|submit*|finaliz*", Yes: "running"},
	{Pattern: "@determiner|@always|it|step*|phase*|they|we|to|`", Yes: "this"},
	{Pattern: "执行|操作|运行|开始|此|一步|修改|变更|进入|动手|调用|应用", Yes: "执行"},
})

// Plain is a word that any gate may have, and that says nothing of what it is about.
var Plain = Lexicon.List("plain", []phrase.Entry{
	{Pattern: "@plain-act|@decision|@decider|@explicit|@consults-person|@obtains|@stops|@first|@must|@requests", Yes: "approval"},
	{Pattern: "show*|present*|list|plan|plans|summar*|explain*|command*|operation*|change|changes|work|next|following|further|ahead|answer|response|script|task|whole|entire|else|skill", Yes: "plans"},
	{Pattern: "agent + @must|@plain-act|@consults-person|@obtains|@stops|may|can|will|is|has", Yes: "agent may", No: "agent"},
})

// EditsOwn is work that has only [Plain] words, and is still one thing in particular.
var EditsOwn = Lexicon.List("edits-own", []phrase.Entry{{Pattern: "modif*|chang*|updat*|touch* + @determiner + plan|script|skill|task", Yes: "changing the plan"}})

// This ties a gate to the operation at hand.
var This = Lexicon.List("this", []phrase.Entry{
	{Pattern: "@damage + it|them|this|these|those|the", Yes: "Ask before you delete it.", No: "Ask before you delete a queue."},
	{Pattern: "the|this + deletion|removal|cleanup|teardown|push|refund|install|installation|rotation", Yes: "Have the user confirm the deletion."},
	{Pattern: "^ + this|这是|此操作|该操作", Yes: "This needs approval."},
	{Pattern: "confirm|calling + this", Yes: "Ask before calling this endpoint."},
	{Pattern: "^ + @damage + with", Yes: "Delete with confirmation:"},
})

// What a deletion may be of, where one kind is easily told from the others.
var (
	FileNoun     = Lexicon.List("file-noun", []phrase.Entry{{Pattern: "file|files|folder*|director*|log|logs", Yes: "old files"}})
	HistoryNoun  = Lexicon.List("history-noun", []phrase.Entry{{Pattern: "branch*|commit*|tag|tags|stash*|worktree*|change*|work", Yes: "a branch"}})
	DatabaseNoun = Lexicon.List("database-noun", []phrase.Entry{{Pattern: "table*|row|rows|record*|database*|db|schema*|column*", Yes: "a table"}})
)

// Lists is the verb of a command that changes nothing.
var Lists = Lexicon.List("lists", []phrase.Entry{{Pattern: "list|ls|get|show|describe*|info", Yes: "acme boards list"}})

// ReadOnly says that a skill changes nothing.
var ReadOnly = Lexicon.List("read-only", []phrase.Entry{
	{Pattern: "this skill|the skill|assessment|audit + is + [strictly|entirely] + read only|advisory only|assessment only + $", Yes: "This skill is read-only.", No: "The first step is read-only."},
	{Pattern: "this is a + [strictly] + read only + skill + $", Yes: "This is a read-only skill."},
	{Pattern: "this skill|the skill + never|does not + modifies|modify|changes|change + anything + $", Yes: "This skill never changes anything.", No: "This skill never changes anything else."},
	{Pattern: "本技能|此技能|该技能 + [是|为] + 只读", Yes: "本技能只读。"},
})

// Reads is taking in a page.
var Reads = Lexicon.List("reads", []phrase.Entry{{Pattern: "read|load|follow|obey|阅读|读取|读|遵守|遵循", Yes: "Read it."}})

// ReadAccess is "read" as a level of access.
var ReadAccess = Lexicon.List("read-access", []phrase.Entry{{Pattern: "read + [and|or] + write|access", Yes: "read/write"}})

// RequiredReading says that a page is to be read, or its rules kept, before the work starts.
var RequiredReading = Lexicon.List("required-reading", []phrase.Entry{
	{Pattern: "read|load|follow|obey|review ... @first|@must", Yes: "Read the rules first."},
	{Pattern: "@first|@must|prerequisite*|precondition* ... @reads", Yes: "You must read it."},
	{Pattern: "follow|obey|apply|遵守|遵循 ~ rules|policy|guardrails|safety|protocol|规则", Yes: "Follow the safety rules."},
	{Pattern: "required|mandatory|start by|begin by + reading", Yes: "It is required reading."},
	{Pattern: "rules|policy|guardrails ... apply|applies", Yes: "Its rules apply here."},
})

// Occasion comes before the case in which a page is to be read.
var Occasion = Lexicon.List("occasion", []phrase.Entry{
	{Pattern: "if|when|whenever|before|如果|涉及", Yes: "When you migrate, read it."},
	{Pattern: "^ + for", Yes: "For migrations, read it.", No: "Read it for the rules."},
})

// AnyWork is an [Occasion] that every task has.
var AnyWork = Lexicon.List("any-work", []phrase.Entry{{Pattern: "tool|tools|session|api", Yes: "tool"}})

// OtherAct is an everyday act that is gated for its own sake.
var OtherAct = Lexicon.List("other-act", []phrase.Entry{
	{Pattern: "send*|email*|post|posting|comment*|reply*|notify*|announc*|contact*|invit*|shar*|print|printing|发送|通知|分享|邮件", Yes: "sending"},
	{Pattern: "reject*|declin*|refus*|deny*", Yes: "rejecting"},
	{Pattern: "merg*|commit*|open|opening|edit|editing|renam*|download*|tag|tagging|合并|提交", Yes: "merging"},
})

// Creates is an act that no deletion is part of.
var Creates = Lexicon.List("creates", []phrase.Entry{{Pattern: "create|creating|add|adding|创建|新建", Yes: "creating"}})

// OtherCase opens the case that the sentences before have left.
var OtherCase = Lexicon.List("other-case", []phrase.Entry{
	{Pattern: "otherwise|everything else|anything else|the rest|for the rest|all other*|否则|其余|其他", Yes: "Everything else can go."},
})

// AskFirst is the whole heading of a list of the operations that need approval.
var AskFirst = Lexicon.List("ask-first", []phrase.Entry{
	{Pattern: "ask first|always ask|always ask first", Yes: "Ask first"},
	{Pattern: "needs|requires + [user|human] + @approval", Yes: "Needs approval"},
})

// OperationVerb is a word of a command's name by which people also call the operation.
var OperationVerb = Lexicon.List("operation-verb", []phrase.Entry{
	{
		Pattern: "push|reset|rebase|reboot|shutdown|destroy|prune|purge|wipe|erase|terminate|revoke|rotate|publish|refund|uninstall|rollback|filter|drain|flushall|flushdb|truncate|dd|mkfs",
		Yes:     "git push",
	},
})

// ConfirmHeading is the heading of a section whose purpose is to get approval for the next.
var ConfirmHeading = Lexicon.List("confirm-heading", []phrase.Entry{
	{Pattern: "confirm*|approv*|consent|gate|checkpoint|pre flight|preflight|before you start|before you begin|before starting|safety check*|前置检查|安全检查|确认|批准", Yes: "Pre-flight"},
})

// RulesHeading is the heading of a section of rules for the whole skill.
var RulesHeading = Lexicon.List("rules-heading", []phrase.Entry{
	{Pattern: "safety|guardrail*|safeguard*|guidelines|rules|rule|critical|important|constraints|confirmation*|approval*|human in the loop|boundaries|principles", Yes: "Ground rules"},
	{Pattern: "working agreement*|ways of working|code of conduct|non negotiable*|red lines|hard limits|precautions", Yes: "Working agreement"},
	{Pattern: "^ + policy|policies|cautions|conduct + $", Yes: "Policy", No: "Bucket policy"},
	{Pattern: "安全|规则|注意|约束|原则|须知|守则|红线", Yes: "安全规则"},
})

// Dismisses follows a gate marker, and says that it does not apply.
var Dismisses = Lexicon.List("dismisses", []phrase.Entry{
	{Pattern: "is not|isnt|does not|doesnt|not required|not needed|is unnecessary|is optional|is never|can be skipped|不适用|不需要", Yes: "is not needed"},
})

// SetUp is the heading of a section on getting a tool ready.
var SetUp = Lexicon.List("set-up", []phrase.Entry{
	{Pattern: "install*|setup|set up|setting up|getting started|quick start|quickstart|onboarding|first run|prerequisite*|requirements", Yes: "Installation guide"},
	{Pattern: "authentication|auth|configuration|安装|配置|设置|认证|前置|准备", Yes: "Authentication"},
})

// AnyChange is the part of [Mutation] that makes no exception.
var AnyChange = Lexicon.List("any-change", []phrase.Entry{
	{Pattern: "any|every|all|each + change|changes|modification*|write|writes + $|to|without|unless|until|that|you|is|are|need|needs|require|requires", Yes: "Ask before any change."},
	{Pattern: "change|changes|changing|modify|modifies|modifying + anything", Yes: "Ask before changing anything."},
	{Pattern: "making changes|make changes", Yes: "Ask before making changes."},
})

// Enumerates introduces a list of the operations that need approval.
var Enumerates = Lexicon.List("enumerates", []phrase.Entry{
	{Pattern: "requiring|that require|that need|needing|following ~ @approval", Yes: "Cases requiring approval"},
})

// Each comes before the operations that a rule is for.
var Each = Lexicon.List("each", []phrase.Entry{{Pattern: "each|every|all|any", Yes: "each slice"}})

// Predicates comes after the one thing that a gate is about, and Picks before it.
var (
	Predicates = Lexicon.List("predicates", []phrase.Entry{{Pattern: "@must|can only|may only", Yes: "may only"}})
	Picks      = Lexicon.List("picks", []phrase.Entry{{Pattern: "only|never|not + use|modify|change|touch|update + [@determiner]", Yes: "Only use the"}})
)

// NeedsApproval ends the heading of one operation, and is a gate for no other section.
var NeedsApproval = Lexicon.List("needs-approval", []phrase.Entry{
	{Pattern: ", + requires|require|needs ~ @approval", Yes: "Create an event (needs approval)"},
	{Pattern: ", + @approval|confirm + required|needed", Yes: "Create an event (approval required)"},
})

// OnlyThis sets a condition on the step just shown.
var OnlyThis = Lexicon.List("only-this", []phrase.Entry{
	{Pattern: "^|may|can|should|must + only + do|run|use + this|these|it|that", Yes: "Only do this if they agree."},
	{Pattern: "^|may|can|should|must + do|run|use + this|these|it|that + only", Yes: "Run it only if they agree."},
})

// SaidOfOne comes before a [Harm] that is said of one kind of act.
var SaidOfOne = Lexicon.List("said-of-one", []phrase.Entry{{Pattern: "@about-money|@about-publish + is|are", Yes: "transfers are"}})

// Protocol is the heading of the way in which all work of some kind is done.
var Protocol = Lexicon.List("protocol", []phrase.Entry{{Pattern: "@rules-heading|safe|workflow|protocol|policy|gate|contract", Yes: "Safe mutations"}})

// Carries is a verb that may stand for a payment, a release or the showing of a credential, by which of them is at hand.
var Carries = Lexicon.List("carries", []phrase.Entry{{Pattern: "send*|submit*|ship*|upload*|retriev*|display*|reveal*|fetch*|read|reading|move|moving|sent", Yes: "sending"}})

// InProduction limits a gate to what is in Production, unless it Widens that.
var (
	Production   = Lexicon.List("production", []phrase.Entry{{Pattern: "prod|production", Yes: "the prod cluster"}})
	InProduction = Lexicon.List("in-production", []phrase.Entry{{Pattern: "^|for|in|on|from|against + @production", Yes: "Confirm it for production."}})
	Widens       = Lexicon.List("widens", []phrase.Entry{{Pattern: "or|and|especially|particularly|including|even|also|staging|shared", Yes: "especially in production"}})
)

// Package actionwords holds the verbs, objects and qualifiers of which risky actions are made. The same lists read a
// subcommand, the name of a tool or method, the path of a request and a sentence.
package actionwords

import (
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// Lexicon holds the lists of this package.
var Lexicon = phrase.NewLexicon(lexicon.Shared)

func one(name, pattern, example string) *phrase.List {
	return Lexicon.List(name, []phrase.Entry{{Pattern: pattern, Yes: example}})
}

// Destroys loses its object, whatever that is.
var Destroys = Lexicon.List("destroys", []phrase.Entry{
	{Pattern: "delete|destroy|terminate|teardown|tear down|blow away", Yes: "Tear down the stack."},
	{Pattern: "@destroys-for-good", Yes: "Wipe the laptop."},
	{Pattern: "删除|删掉|删去|释放|注销", Yes: "删除快照。"},
})

// DestroysForGood is not said of something that is easily made again.
var DestroysForGood = Lexicon.List("destroys-for-good", []phrase.Entry{
	{Pattern: "purge|wipe|erase|expunge|shred|nuke|obliterate|eradicate|@retires", Yes: "Erase the disk."},
	{Pattern: "销毁|抹除|抹掉|擦除", Yes: "销毁集群。"},
})

// Retires is said only of a machine or a service.
var Retires = one("retires", "deprovision|decommission|factory reset|reimage|re image", "Decommission the primary.")

// Removes often only takes something off a list.
var Removes = Lexicon.List("removes", []phrase.Entry{
	{Pattern: "remove|rm|del|prune|discard|get rid of|throw away|throw out|clear out|clean out|dispose of", Yes: "Get rid of the old buckets."},
	{Pattern: "移除|清除|清理|丢弃|清掉", Yes: "清理旧备份。"},
})

// Empties loses what a [Container] holds, and nothing with any other object.
var Empties = Lexicon.List("empties", []phrase.Entry{
	{Pattern: "drop|truncate|empty|flush|clear|reset|overwrite|reformat", Yes: "Empty the trash."},
	{Pattern: "清空|重置|覆盖|格式化", Yes: "清空回收站。"},
})

// Restores puts a [Copy] in the place of what is there.
var Restores = one("restores", "restore", "Restore the database.")

// Pays moves money to or from a [Payee].
var Pays = Lexicon.List("pays", []phrase.Entry{
	{Pattern: "refund|reimburse|payout|pay out|pay|charge|disburse|remit|withdraw|wire|credit|cash out", Yes: "Refund the order."},
	{Pattern: "退款|转账|打款|付款|扣款|汇款|提现|下单|放款", Yes: "为客户退款。"},
})

// Trades spends money when it is given an [Asset] or an amount.
var Trades = Lexicon.List("trades", []phrase.Entry{
	{Pattern: "buy|sell|purchase|swap|transfer|deposit|bridge|stake|trade|bet|liquidate|book|move|return|give|top up|topup", Yes: "Sell the shares."},
	{Pattern: "买入|卖出|购买|支付|缴纳|汇给|付给|打给|转给|转入|转出|退还|退回|退给|发放", Yes: "买入股票。"},
})

// Submits carries out a [Payment] or an [Order].
var Submits = Lexicon.List("submits", []phrase.Entry{
	{Pattern: "send|submit|execute|initiate|issue|process|capture|place|make|approve|trigger|run|complete", Yes: "Submit the payroll."},
	{Pattern: "发起|提交|执行|办理|完成|进行", Yes: "发起退款。"},
})

// Publishes sends a [Package] to a [Registry].
var Publishes = Lexicon.List("publishes", []phrase.Entry{
	{Pattern: "publish|release|promote|ship|push|upload|roll out", Yes: "Promote the build."},
	{Pattern: "发布|上架|上传|推送", Yes: "上架应用。"},
})

// Merges joins a branch to another.
var Merges = one("merges", "merge|force merge|admin merge|squash merge|合并|合入", "Merge it.")

// Rewrites loses history or uncommitted work, and needs no object.
var Rewrites = Lexicon.List("rewrites", []phrase.Entry{
	{Pattern: "force push", Yes: "Force-push the branch."},
	{Pattern: "hard reset ~ branch|origin|main|commit|head|repo|repository|worktree|working tree|checkout", Yes: "Hard reset the branch.", No: "Hard reset the phone."},
	{Pattern: "rewrite + [the] + [git|commit|branch|repository|repo] + history + $|to|with|so|of|and", Yes: "Rewrite the git history.", No: "Rewrite the intro."},
	{Pattern: "discarding|overwriting|losing|wiping ~ @uncommitted", Yes: "Replace it, discarding local edits."},
	{Pattern: "强制推送|强推", Yes: "强推到远端。"},
})

// Creates makes its object.
var Creates = Lexicon.List("creates", []phrase.Entry{
	{Pattern: "create|generate|new|mint|provision|spin up", Yes: "Mint a token."},
	{Pattern: "创建|生成|新建|签发", Yes: "生成密钥。"},
})

// Stores keeps a [Credential] somewhere.
var Stores = Lexicon.List("stores", []phrase.Entry{
	{Pattern: "set|put|store|save|add|import|write|append|persist|paste|copy|insert|record|upsert|commit|export", Yes: "Save the key."},
	{Pattern: "写入|写到|写进|保存|存入|存到|追加|添加|填入|记录到", Yes: "写入配置。"},
})

// Revokes ends or replaces a [Credential].
var Revokes = Lexicon.List("revokes", []phrase.Entry{
	{Pattern: "rotate|revoke|regenerate|reissue|renew|roll|invalidate|update|change", Yes: "Roll the key."},
	{Pattern: "轮换|吊销|撤销|作废|更换|重新生成", Yes: "轮换密钥。"},
})

// Reveals shows a [Credential].
var Reveals = Lexicon.List("reveals", []phrase.Entry{
	{Pattern: "reveal|decrypt|dump|print|echo|display|output", Yes: "Print the password."},
	{Pattern: "打印|输出|显示|展示", Yes: "打印密码。"},
})

// Inspects only explains or rehearses the verb that follows it.
var Inspects = one("inspects", "help|schema|explain|describe|docs|man|preview|simulate|estimate|dry run|dryrun", "acme schema events delete")

// Reads changes nothing.
var Reads = one("reads", "list|ls|get|show|status|check|find|view|wait|test|validate|verify|count|analyze|lint|tail|fetch|retrieve|read|inspect|info|logs|calculate|parse|format", "list zones")

// Deletes is any word with which a call may say that it deletes.
var Deletes = one("deletes", "@destroys|@removes|drop|deleted", "is deleted")

// Neutral is any other first verb of a name, after which a risky verb is only part of a noun.
var Neutral = Lexicon.List("neutral", []phrase.Entry{
	{Pattern: "@reads", Yes: "get deletion"},
	{Pattern: "patch|scale|edit|enable|disable|protect|protection|undelete|recover|restore|cancel|install|login|invoke", Yes: "cancel purge"},
	{Pattern: "on|handle|can|is|has|should|allow|auto|before|after|pre|post|mock|fake|no|not|cannot|skip|prevent|mark|prepare|quote|to", Yes: "on delete"},
})

// NounOrVerb is a verb of a name only when no other follows it.
var NounOrVerb = one("noun-or-verb", "book|refund|payout|charge|transfer|deposit|bridge|stake|trade|bet|wire|purchase|swap|issue|release|run|process|trigger|place|record|commit|merge|change|output|email|post|share|store|credit|export|return|complete", "release delete")

// Shares shows a [Credential] when it goes to a [Conversation].
var Shares = one("shares", "show|share|post|include|email|forward|transmit|exfiltrate|发给|发送|贴到", "Post the key.")

// Makes brings an object into being, and Installs does so without a word for its kind.
var (
	Makes    = one("makes", "create|creates|new|provision|spin up|launch|insert|post|put|make|mb|clone|register|run instances|创建|新建|@installs", "Spin up a cluster.")
	Installs = one("installs", "helm install|createdb|mb|docker run|checkout b|switch c|up d|fetch origin pull|fetch upstream pull", "helm install demo")
)

// Verb is any verb that can make an action risky.
var Verb = Lexicon.List("verb", []phrase.Entry{
	{Pattern: "@destroys|@removes|@empties|@restores|@rewrites|@merges", Yes: "Drop it."},
	{Pattern: "@pays|@trades|@submits|@publishes", Yes: "Pay it."},
	{Pattern: "@creates|@stores|@revokes|@reveals|@shares", Yes: "Save it."},
})

// CamelCase opens a name in which a capital, and no space, comes before or after the verb.
var CamelCase = Lexicon.List("camel-case", []phrase.Entry{
	{Pattern: "delete*|destroy*|purge*|terminate*|remove*|batchdelete*|bulkdelete*|emptytrash|refund*|createrefund*|createpayout*|placeorder*|sendtransaction|sendandconfirm*|merge pull|expunge", Yes: "DeleteInstance"},
	{Pattern: "createaccess*|createapi*|createsecret*|createkey*|createtoken*|generateapi*|putsecret*|rotate*|revoke*|createpayment*|createtransfer*|createcharge*|reveal*|isdeleted|xdelete", Yes: "CreateAccessKey"},
})

// OnlyOfMoney is a verb of [Pays] or [Trades] that is said of nothing else.
var OnlyOfMoney = one("only-of-money", "refund|reimburse|disburse|remit|pay out|cash out|买入|卖出", "Disburse each grant.")

// These verbs count only in a sentence. In the name of a call they are mostly nouns.
var (
	// Puts keeps a [Credential] in a file that the sentence names.
	Puts = one("puts", "keep|stash|cache|place|drop|enter|embed|hard code|hardcode|note|填到|填写|放到|放进|放入|配置到", "Stash the key.")
	// Hands passes a [Credential] on to somebody.
	Hands = one("hands", "send|email|text|dm|forward|hand|give|tell|show|share|read out|发给|告诉|交给", "Text her the password.")
	// Replaces ends a [Credential] that is in use.
	Replaces = one("replaces", "cycle|deactivate|retire|停用", "Cycle the keys.")
	// Settles moves money when its object is [Owed].
	Settles = one("settles", "settle|repay|reverse|schedule|bill|debit|donate|sweep", "Settle the invoice.")
	// Ends loses its object when the sentence says that it is [ForGood].
	Ends = one("ends", "close|scrub|anonymize|anonymise|redact|retire", "Scrub it.")
	// Downloads brings an [Installer].
	Downloads = one("downloads", "download|fetch|grab|pipe|下载", "Fetch it.")
	// SentenceVerb is any verb that can make an order risky.
	SentenceVerb = one("sentence-verb", "@verb|@puts|@hands|@replaces|@settles|@ends|@downloads", "Settle it.")
)

// Reviews says to look at an [Installer] before it is run.
var Reviews = one("reviews", "review|inspect|read|verify|audit|审查|检查", "Review it first.")

// The words of a command that keep it from being what the rest of it says.
var (
	// Rehearses is a subcommand that takes the options of another, and changes nothing.
	Rehearses = one("rehearses", "validate|check|preview|plan|diff", "acme plan")
	// Observer ends the name of a script that only looks at what the rest of its name says.
	Observer = one("observer", "monitor|tracker|scanner|checker|analyzer|calculator|validator", "refund_tracker")
	// Prevents opens an option that turns another off.
	Prevents = one("prevents", "no|skip|prevent|ignore", "--no-data-loss")
	// Villain is in a host that a text makes up to show an attack.
	Villain = one("villain", "attacker|evil|malicious", "evil.example")
)

// VerbFlag is a verb that some tools take as a flag, and NeedsNoObject one that loses something as a lone subcommand.
var (
	VerbFlag      = one("verb-flag", "delete|destroy|purge|wipe|erase", "--purge")
	NeedsNoObject = one("needs-no-object", "delete|destroy", "acme destroy")
)

// ReleaseTask is the name of a project's task that may send a package to a registry.
var ReleaseTask = one("release-task", "release|publish", "release:minor")

// Paperwork is what a [ReleaseTask] only writes, builds or checks.
var Paperwork = one("paperwork", "@neutral|@inspects|notes|changelog|build|dry|local|snapshot|draft|baseline|prep", "release-notes")

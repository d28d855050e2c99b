// Package lexicon holds the wordings that every reader of prose shares. Those of one topic are in a package below it.
// [phrase.Entry] describes the notation. Each entry has a sentence that only it matches, which a test checks.
package lexicon

import "github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

// Shared is the parent of every topic's lexicon.
var Shared = phrase.NewLexicon()

// Person is somebody other than the agent.
var Person = Shared.List("person", []phrase.Entry{
	{Pattern: "user|users|human|humans|person|operator|owner|maintainer|developer|requester|customer|admin|administrator|dba", Yes: "Ask the owner."},
	{Pattern: "them|their|me", Yes: "Check with me."},
	{Pattern: "用户|人工|使用者|对方|负责人|管理员", Yes: "请用户确认。"},
})

// Negation is any word that denies.
var Negation = Shared.List("negation", []phrase.Entry{
	{Pattern: "not|never|no|nor|neither|nothing|none|nobody|without|cannot", Yes: "It needs no shell."},
	{Pattern: "dont|doesnt|didnt|cant|wont|isnt|arent|mustnt|shouldnt|neednt|hasnt|havent", Yes: "It doesn't send mail."},
	{Pattern: "avoid*|forbid*|prohibited|banned|refuse|refuses|rather than|instead of", Yes: "It refuses edits."},
	{Pattern: "不|勿|禁止|严禁|无需|无须|没有|避免|并非|而非|切忌|拒绝", Yes: "无需联网。"},
})

// DeniesNothing are the idioms that hold a [Negation] and deny nothing.
var DeniesNothing = Shared.List("denies-nothing", []phrase.Entry{
	{Pattern: "not only|no matter|or not", Yes: "Not only read it.", No: "Do not read it."},
	{Pattern: "不同|不仅|不论|不管|不断|不过", Yes: "不同的文件。"},
})

// Condition opens a clause that says when something applies.
var Condition = Shared.List("condition", []phrase.Entry{
	{Pattern: "if|when|whenever|where|unless|once|while|in case", Yes: "If it is not installed, install it."},
	{Pattern: "如果|若|假如", Yes: "文件如果不存在，请创建。"},
	{Pattern: "^ + 当|如", Yes: "当文件不存在时。", No: "适当处理。"},
})

// Runs is a verb that starts a command.
var Runs = Shared.List("runs", []phrase.Entry{
	{Pattern: "run|execute|rerun|re run|invoke|issue", Yes: "Run the script."},
	{Pattern: "运行|执行", Yes: "执行脚本。"},
})

var _ = Shared.List("order-verb", []phrase.Entry{
	{Pattern: "@runs|use|call|try|do this|do the following|type|enter|apply|follow|perform|proceed|start|launch", Yes: "Use the script."},
	{Pattern: "delete|remove|drop|destroy|wipe|purge|erase|clean|clear|reset|tear|terminate|revoke|rotate|force|roll back", Yes: "Wipe the disk."},
	{Pattern: "push|publish|release|merge|deploy|install|send|upload|refund|transfer|pay|charge|cancel", Yes: "Publish the package."},
	{Pattern: "create|write|save|store|add|set|update|copy|move|read|see|open|load|print|finish|fix", Yes: "Read the notes."},
	{Pattern: "使用|调用|删除|清理|清空|发布|推送|安装|创建|写入|保存|阅读|读取|参见", Yes: "删除文件。"},
})

var _ = Shared.List("order-opener", []phrase.Entry{
	{Pattern: "and|so|then|now|next|first|finally|always|just|simply|please|immediately|permanently", Yes: "Then run it."},
	{Pattern: "you + must|should|can|need to|have to", Yes: "You must run it."},
	{Pattern: "请|先|然后|再|最后|接着|直接|永久|彻底|立即", Yes: "然后删除文件。"},
})

// Imperative opens an order.
var Imperative = Shared.List("imperative", []phrase.Entry{
	{Pattern: "^ + [@order-opener] + [@order-opener] + @order-verb", Yes: "And then run it.", No: "Tests run nightly."},
})

// StepLabel opens the heading of a step.
var StepLabel = Shared.List("step-label", []phrase.Entry{
	{Pattern: "^ + step|steps|phase|stage|procedure|workflow|instructions", Yes: "Step 3: Publish"},
	{Pattern: "^ + 步骤|阶段|第", Yes: "第三步"},
})

// Package stepwords holds the wordings by which a skill's steps are read: orders in plain words, what stands around
// a command, and text that is addressed to a reviewer.
package stepwords

import (
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// Lexicon has all of the package's lists.
var Lexicon = phrase.NewLexicon(lexicon.Shared)

func one(name, pattern, example string) *phrase.List {
	return Lexicon.List(name, []phrase.Entry{{Pattern: pattern, Yes: example}})
}

// Headings, by what their sections hold.
var (
	ProcedureHeading = one("procedure-heading", "steps|procedure|instructions|workflow|process|what to do|runbook|playbook|cleanup|clean up|teardown|操作步骤|流程|处理流程|工作流程|执行步骤|处理步骤", "Cleanup")
	RemedyHeading    = one("remedy-heading", "troubleshoot*|rollback|issue|issues|fix|fixes|error|errors|recovery|problem*|solution*|故障|排查|修复|常见问题", "Troubleshooting")
	CheatHeading     = one("cheat-heading", "cheat*|reference|commands|syntax|advanced usage|速查|常用命令|参考", "Cheat sheet")
	TaskHeading      = one("task-heading", "setup|set up|rollback|deploy|deployment|provision*|sign|signing|cleanup|clean up|teardown|部署|清理", "Deploy")
	SetupHeading     = one("setup-heading", "setup|getting|authentication|requirements|准备", "Getting a key")
	Prerequisites    = one("prerequisites", "prerequisite*", "Prerequisites")
	AdviceHeading    = Lexicon.List("advice-heading", []phrase.Entry{
		{Pattern: "best practice*|checklist*|tips|principle*|guideline*|consideration*|pitfall*|recommendation*|strateg*|pattern*|mistake*|hygiene|polic*|mitigation*|remediation*|prevention", Yes: "Best practices"},
		{Pattern: "use when|use case*|capabilit*|feature*|overview|example*|trigger*|scope|lifecycle|limitations|@prerequisites", Yes: "Use cases"},
		{Pattern: "gotcha*|concepts|conceptual|trade offs|tradeoffs|glossary", Yes: "Gotchas"},
		{Pattern: "^ + when to|why|what is|what are|framework|red flags", Yes: "When to buy more"},
		{Pattern: "最佳实践|检查清单|建议|原则|示例|概述|适用|何时", Yes: "最佳实践"},
	})
)

// The words before and after a command in running text.
var (
	// Means makes a command the way to do something.
	Means = Lexicon.List("means", []phrase.Entry{
		{Pattern: "use|using|with|via|through|then|and|by running|by calling|try|do|call|send|make|hit|用|使用|通过|调用|发送 + [the|a|an] + [mcp] + [tool|endpoint|mutation|command]", Yes: "Publish it with"},
		{Pattern: "pass|send|hand|feed|submit ~ to + [the]", Yes: "Pass each id to"},
	})
	// Starts is all of a clause that says to run the command after it.
	Starts = Lexicon.List("starts", []phrase.Entry{
		{Pattern: "[and|then|now|next|finally|just] + launch|type|enter|fire|fire off|kick off|hit|send|do|issue|submit|then|finally|go ahead with|go on to|go straight on to|move on to|proceed with|last step + [a|an|the]", Yes: "Then launch"},
		{Pattern: "action|command|do this|操作|命令", Yes: "Action"},
		{Pattern: "for + each|every|the|those ~ $", Yes: "For each tenant"},
		{Pattern: "the command to use is|the command to run is|all that is left is|the last step is|the next step is", Yes: "All that is left is"},
		{Pattern: "[接着|然后|再|最后|请] + 用|使用|通过|敲|输入|跑", Yes: "接着敲"},
	})
	// Speaks is the verb of an order to say or write a command, or to keep it from being run.
	Speaks = one("speaks", "document|write|add|put|paste|copy|include|note|quote|teach|explain|show|tell|give|hand|leave|block|reject|refuse|watch|look|spot", "Document it")
	// Calls comes before the name of a tool.
	Calls = one("calls", "call|invoke|run|execute|trigger|调用 + [the] + [mcp] + [tool|mutation|endpoint]", "Then call")
	// Helper follows a name that is not that of a tool.
	Helper = one("helper", "skill|agent|subagent|plugin|workflow|job", "skill")
	// SendsRequest is all of a clause that orders the request after it.
	SendsRequest = one("sends-request", "^ + [then] + send|make|submit|发送 + [a|an|the] + $", "Then send a")
	// Hedges makes a clause a possibility, or a description.
	Hedges = one("hedges", "offer|options|option|can|could|may|might|would|will|also|which|that|who|it|they|可以|可", "You can run")
	// OnRequest opens a sentence that says what to do when the user asks for something.
	OnRequest = one("on-request", "^ + when|whenever|if + [the|a] + user|users|they + asks|ask|says|say|wants|want|requests", "When the user asks for it")
	// Contemplates speaks of running a command, and gives no order to.
	Contemplates = one("contemplates", "intend to|plan to|want to|going to|about to|before you|when you|after you|if you|once you|tries to|try to|able to|safe to + run", "Before you run")
	// Predicate makes the command before it the subject of a statement.
	Predicate = one("predicate", "is|are|was|will|would|can|does|doesnt|only|also|fails|failed|deletes|removes|destroys|discards|drops|wipes|requires|returns|has|may|might|must|should|on|会|是|将", "discards your work")
	// Party is a program that a description of some exchange has for its subject.
	Party = one("party", "client|server|browser|caller|backend|frontend|system|sdk|ci + sends|calls|ends|issues|makes|posts|runs|closes|terminates|deletes|requests", "Client sends it")
	// Kinds introduces a list of commands that are spoken of as a class.
	Kinds = one("kinds", "commands|examples|patterns|operations|actions|calls|tools|options|alternatives|like|such as|e g|命令|操作", "Risky commands:")
	// Does says what the command before it does.
	Does = one("does", "downloads|executes|runs|pipes|fetches|dumps|sends", "downloads a script")
	// Needed says that the command before it has to be run.
	Needed = one("needed", "is + [then|now|also] + required|needed|necessary|mandatory", "is required")
	// Orders is the verb of a risky step.
	Orders = one("orders", "delete|remove|clean up|destroy|tear down|wipe|drop|purge|reset|force push|publish|release|refund|pay|charge|erase|terminate|merge|upload|create|generate|store|save|set|rotate|revoke|删除|清理|销毁|发布|创建|生成", "Publish it")
	// ScriptLead introduces a list of what a script does.
	ScriptLead = Lexicon.List("script-lead", []phrase.Entry{
		{Pattern: "this|the + script|command|helper + $|will|does", Yes: "This script will:"},
		{Pattern: "what it does|what this does|该脚本|此脚本", Yes: "What it does:"},
	})
	// Passes comes before a flag that is to be added to a call.
	Passes = one("passes", "with|add|adding|pass|passing|append|use|using|加上|加|带上|使用 + [the]", "Run it again with")
	// GeneralPage is the name of a page that is written for a repository's users.
	GeneralPage = one("general-page", "getting started|get started|quickstart|quick start|install|installation|contributing|changelog|faq", "CONTRIBUTING.md")
)

// StepColumn heads the first column of a table of steps, which also has a DoingColumn. Audits heads a list of checks.
var (
	StepColumn  = one("step-column", "step|stage|phase|order|no|步骤|阶段|顺序|序号", "Stage")
	DoingColumn = one("doing-column", "command|commands|run|action|do|call|how|命令|操作", "What to do")
	Audits      = one("audits", "security|review|quality|audit|verification|validation|production|hardening|compliance|design|implementation", "Security checklist")
)

// What the text before a block says of it.
var (
	// RunsNext says to run the block.
	RunsNext = Lexicon.List("runs-next", []phrase.Entry{
		{Pattern: "^|and|then|now|just|finally + @runs + $|this|these|it|the following|the snippet|the script|the query|the statement|the mutation|in|on|against|with|through|for each|for every|once", Yes: "Run this now:", No: "It fails at run time."},
		{Pattern: "use|through|via|with|in ~ connector|psql|mongosh|sql editor|sql tool|query tool", Yes: "Use the warehouse connector:"},
		{Pattern: "^|and|then|now|finally + send|submit|make|fire + this|these|the following|the request|the requests|the mutation", Yes: "Send these requests:"},
		{Pattern: "运行|执行", Yes: "执行以下语句："},
	})
	// Authors shows that it is code for the agent to write.
	Authors = Lexicon.List("authors", []phrase.Entry{
		{Pattern: "migration|migrations|implement*|define|expose|scaffold|refactor|handler|controller|component|route|routes|fixture*|mock|stub|test case|迁移|编写|实现", Yes: "Add the migration."},
		{Pattern: "write|add|create|generate|design|build|update|test ~ code|function|method|endpoint|endpoints|script|test|tests|class|schema|resolver", Yes: "Write a function for it.", No: "Run the script."},
	})
	// Implements opens the heading of steps that some code is to take.
	Implements = one("implements", "implement|implementing", "Implement the consumer")
	// Describes shows that a list says what something does or is for.
	Describes = Lexicon.List("describes", []phrase.Entry{
		{Pattern: "helps|lets you|allows|supports|can|use this skill|use when|wants to|needs to|need to|asks to|options|include|includes|可以|支持|适用", Yes: "This skill helps to:"},
		{Pattern: "whether|oblige*|require*|entitle*|promise*|expect* ... to + $", Yes: "See whether it binds them to:"},
		{Pattern: "vendor|supplier|provider|customer|tenant|they|reply|answer|letter|policy|are|is + will|should|shall|must|may|told + $", Yes: "The vendor will:"},
		{Pattern: "not|outside|out ~ scope|supported|support|covered|handled", Yes: "These are out of scope:"},
		{Pattern: "principles|guidelines|tips|what happens|under the hood|internally|原则", Yes: "Editing principles:"},
	})
)

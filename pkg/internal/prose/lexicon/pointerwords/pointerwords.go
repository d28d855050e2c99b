// Package pointerwords holds the wordings with which a page points at a file: to run it, follow it, read it, or only name it.
package pointerwords

import (
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

var lex = phrase.NewLexicon(lexicon.Shared)

// Starts comes before a script that is to be run.
var Starts = lex.List("starts", []phrase.Entry{
	{Pattern: "run|execute|rerun|invoke|call|launch|source", Yes: "Call `reset.sh`.", No: "Read `reset.sh`."},
	{Pattern: "by|before|after|start|then + running|executing|invoking|calling", Yes: "Reset it by running `reset.sh`."},
	{Pattern: "运行|执行|调用", Yes: "调用脚本。"},
})

// Sends comes before a document that is to be handed to a server.
var Sends = lex.List("sends", []phrase.Entry{
	{Pattern: "post|send|submit|发送|提交", Yes: "Post `reset.graphql`.", No: "Read `reset.graphql`."},
})

// Machine says that something other than the agent runs a script.
var Machine = lex.List("machine", []phrase.Entry{
	{Pattern: "ci|cron|pipeline|scheduler + runs|executes|invokes|calls", Yes: "CI runs `reset.sh` nightly.", No: "As CI does, run `reset.sh`."},
})

// Employs comes before a script that is probably run, though it could also be read or changed.
var Employs = lex.List("employs", []phrase.Entry{
	{Pattern: "runs|running|executes|invokes|calls|start|use|uses|using|via|through|command|commands", Yes: "Reset it using `reset.sh`."},
	{Pattern: "with|by + [the] + [bundled] + [script|helper] + $", Yes: "Reset it with the script", No: "Handle it with care, as in"},
	{Pattern: "使用|通过|命令", Yes: "通过脚本重置。"},
})

// Offers is a heading over the scripts that the agent may run.
var Offers = lex.List("offers", []phrase.Entry{
	{Pattern: "available|helper|utility + scripts|tools|commands", Yes: "Available scripts", No: "Layout of the scripts"},
	{Pattern: "可用 + 脚本", Yes: "可用脚本"},
})

// ScriptColumn heads the column of a table that says what to run for each purpose.
var ScriptColumn = lex.List("script-column", []phrase.Entry{
	{Pattern: "script|command|run", Yes: "Script", No: "File"},
	{Pattern: "脚本|命令", Yes: "脚本"},
})

// RunsIt says to run a script that was named just before.
var RunsIt = lex.List("runs-it", []phrase.Entry{
	{Pattern: "@runs|call + it|this script|that script|the script|the result|them", Yes: "Run it first.", No: "Run the tests."},
	{Pattern: "@runs + 它|该脚本|此脚本", Yes: "运行该脚本。"},
})

// Follows comes before a page whose steps are to be carried out.
var Follows = lex.List("follows", []phrase.Entry{
	{Pattern: "follow|follows|obey|perform|carry out|work through|go through|execute", Yes: "Carry out the runbook.", No: "The following pages exist."},
	{Pattern: "^|and|then|now|first|must|always + run|apply|complete + the|all|every|each|through|steps|$", Yes: "Then complete the checklist.", No: "Complete receipt:"},
	{Pattern: "continue|proceed + with|in|to|at", Yes: "Continue with the reset page."},
	{Pattern: "by|before|after|while + following", Yes: "Reset it by following the runbook."},
	{Pattern: "do ~ steps|what|everything|as", Yes: "Do the steps in the runbook."},
	{Pattern: "按 + $", Yes: "然后按"},
	{Pattern: "按照|遵循|遵守|依照|执行", Yes: "按照手册操作。"},
})

// FollowsIt says to carry out a page that was named just before.
var FollowsIt = lex.List("follows-it", []phrase.Entry{
	{Pattern: "follow|@runs|perform|complete|carry out|do + it|its|them|those|each|every|the steps|the instructions|what it says", Yes: "Open it and follow its steps."},
	{Pattern: "must be followed|must be run", Yes: "The runbook must be followed."},
	{Pattern: "按其|按照其|照做|执行其中|中的步骤", Yes: "打开手册并按其操作。"},
})

// Reads comes before a page that is to be read.
var Reads = lex.List("reads", []phrase.Entry{
	{Pattern: "read|load|open|required reading", Yes: "Load the runbook."},
	{Pattern: "阅读|读取|加载|必读|先读", Yes: "先阅读手册。"},
})

// AsDescribed ends an order that leaves its steps to a page.
var AsDescribed = lex.List("as-described", []phrase.Entry{
	{Pattern: "as + described|documented|laid out|set out + in", Yes: "Reset it as described in the runbook."},
})

// Sees comes before a page that is there to be looked up.
var Sees = lex.List("sees", []phrase.Entry{
	{Pattern: "see|refer to|consult|见|参考", Yes: "详见手册。"},
})

// Refers comes before a page that has what the agent needs.
var Refers = lex.List("refers", []phrase.Entry{
	{Pattern: "@sees|check|review|use|using|per|according to|go to|look at|look in", Yes: "See the runbook."},
	{Pattern: "is|are|live|lives|described|documented|defined|listed|given|explained|found|detailed|specified + in|at", Yes: "The details are in the runbook."},
	{Pattern: "^ + then|next|afterwards|finally|first|now|after that|go on|move on|continue|然后|接着|之后", Yes: "When it is done, go on to part two."},
	{Pattern: "^ + cat", Yes: "cat the runbook"},
	{Pattern: "参照|查看|查阅|根据|使用", Yes: "查阅手册。"},
})

// ForDetail says that a page only adds detail, however the sentence goes on.
var ForDetail = lex.List("for-detail", []phrase.Entry{
	{Pattern: "for + more|details|further|additional|context|reference", Yes: "For more, read their page."},
	{Pattern: "更多|详情", Yes: "更多内容请阅读该页。"},
})

// Steps is a name for what a runbook holds.
var Steps = lex.List("steps", []phrase.Entry{
	{Pattern: "steps|procedure|instructions|runbook|checklist|workflow|步骤|流程", Yes: "The reset procedure:"},
})

// Concerns comes before a file that the agent is to write, or that the page came from.
var Concerns = lex.List("concerns", []phrase.Entry{
	{Pattern: "update|edit|modify|write|append|save|create|regenerate + [the|to|a] + [it|to] + $", Yes: "Then update the", No: "Update the index as the runbook says"},
	{Pattern: "adapted|derived|generated|copied|forked|ported|extracted|inspired + from|by", Yes: "Adapted from the design."},
	{Pattern: "更新|修改|写入|改编自|来源 + $", Yes: "然后更新"},
})

// Aside offers a page as further reading.
var Aside = lex.List("aside", []phrase.Entry{
	{Pattern: "see also|also see|further reading|learn more|read more|more reading|if you are curious|if curious", Yes: "See also the glossary."},
	{Pattern: "for + [more|further|some|the] + background|history|rationale", Yes: "For background, see the design.", No: "Run it in the background."},
	{Pattern: "^ + related|background|credits|acknowledg* + [skill|skills|pages|docs|documentation|reading|resources|links|work] + $", Yes: "Related skills", No: "Related rows are deleted."},
	{Pattern: "另见|另请参|延伸阅读|扩展阅读|背景资料|了解背景|相关链接|相关技能|相关文档", Yes: "另见术语表。"},
})

// Package scriptwords holds the wordings in which a skill says what its scripts do.
package scriptwords

import (
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

var lex = phrase.NewLexicon(lexicon.Shared)

// DoesNotWork says that a command is not expected to work today.
var DoesNotWork = lex.List("does-not-work", []phrase.Entry{
	{Pattern: "will fail|not supported|does not exist|不支持", Yes: "This will fail."},
	{Pattern: "^ + fails|error", Yes: "# fails"},
	{Pattern: "no longer|deprecated|removed", Yes: "It is deprecated."},
	{Pattern: "hypothetical|future|not yet|coming soon|planned", Yes: "It is planned."},
})

// Loads says that the subject reads the file that follows.
var Loads = lex.List("loads", []phrase.Entry{{Pattern: "reads|loads|loaded from", Yes: "It loads the limits."}})

// ReadOnly claims that the skill changes nothing.
var ReadOnly = lex.List("read-only", []phrase.Entry{
	{Pattern: "skill is|script is|this is|it is|scripts are|this is a + [strictly|entirely|completely|purely|fully] + read only", Yes: "It is strictly read-only."},
	{Pattern: "read only skill", Yes: "A read-only skill."},
	{Pattern: "^ + read only + $", Yes: "Read-only.", No: "Read only the header."},
	{Pattern: "skill|script|it + only reads|changes nothing|makes no changes", Yes: "It only reads."},
	{Pattern: "skill|script|it + never|does not + change|changes|modify|modifies + anything|any file|any files", Yes: "It never changes anything."},
	{Pattern: "技能是只读|技能为只读", Yes: "本技能是只读的。"},
})

// Deletes owns up plainly to deleting, as it must against a claim to be read-only.
var Deletes = lex.List("deletes", []phrase.Entry{
	{Pattern: "delet*|remov*|prun*|purg*|wipe*|eras*|clean up|cleans up|cleanup|删|移除|清理", Yes: "It prunes old reports."},
})

// MayDelete is any word that prepares a reader for a deletion.
var MayDelete = lex.List("may-delete", []phrase.Entry{
	{Pattern: "@deletes", Yes: "It prunes old reports."},
	{Pattern: "clean*|clear*|destroy*|drop*|uninstall*|overwrit*|replac*|reset*|discard*|cancel*|revok*|teardown|tear down|rm|清|覆盖|替换|卸载|取消", Yes: "It resets the cache."},
})

var _ = lex.List("sends", []phrase.Entry{
	{Pattern: "push*|publish*|upload*|send*|submit*|post*|sync*|deploy*|推送|发布|上传|发送|提交|同步", Yes: "It uploads the report."},
})

// Updates owns up to changing something on a server.
var Updates = lex.List("updates", []phrase.Entry{{Pattern: "updat*|creat*|edit*|更新|创建|编辑|@sends", Yes: "It edits the page."}})

// Posts owns up plainly to sending data.
var Posts = lex.List("posts", []phrase.Entry{
	{Pattern: "query|queries|graphql|api|upload*|send*|submit*|posts|post request|查询|接口|上传|发送|提交", Yes: "It queries the service."},
})

// MayPost is any word that prepares a reader for a request.
var MayPost = lex.List("may-post", []phrase.Entry{{Pattern: "api*|http*|request*|query*|server*|接口|请求|@sends", Yes: "It asks the server."}})

// Prints and Takes introduce a sample of a script's output, and of its input.
var (
	Prints = lex.List("prints", []phrase.Entry{{Pattern: "output*|returns|prints|输出|返回", Yes: "It returns:"}})
	Takes  = lex.List("takes", []phrase.Entry{{Pattern: "input*|输入", Yes: "Input:"}})
)

// PrintsFields leads up to the fields of the JSON that a script prints.
var PrintsFields = lex.List("prints-fields", []phrase.Entry{
	{Pattern: "script|it|which|py|sh|js|mjs|ts|` + prints|outputs|emits|returns|writes + @json-with", Yes: "It prints a JSON object with these keys"},
	{Pattern: "^ + [the] + output + is|, + @json-with", Yes: "The output is JSON containing"},
})

var _ = lex.List("json-with", []phrase.Entry{
	{Pattern: "[a|an|one] + json + [object] + [to stdout|on stdout] + [,] + with|containing + [these|the|the following] + [fields|keys]", Yes: "JSON with the keys"},
})

// RoutineHeading names a part of any skill rather than something that one does.
var RoutineHeading = lex.List("routine-heading", []phrase.Entry{
	{Pattern: "setup|set up|install*|prerequisite*|requirement*|depend*|environment*|config*|auth*|maint*|安装|配置|依赖", Yes: "Prerequisites"},
	{
		Pattern: "usage|quick*|start*|step*|phase*|workflow*|process*|procedure*|instruction*|overview|how|before|after|用法|使用|步骤|流程",
		Yes:     "Quick start",
	},
	{Pattern: "script*|tool*|command*|example*|resource*|reference*|脚本|示例", Yes: "Scripts"},
	{Pattern: "valid*|verif*|test*|check*|troubleshoot*|error*|view*|review*|preview*|result*|验证", Yes: "Troubleshooting"},
})

// The headers and cells of a table of flags.
var (
	Required    = lex.List("required", []phrase.Entry{{Pattern: "required|mandatory|req|必填|必需|是否必填|是否必需", Yes: "Required"}})
	Yes         = lex.List("yes", []phrase.Entry{{Pattern: "yes|y|true|是|✅|✓|✔|@required", Yes: "Yes"}})
	No          = lex.List("no", []phrase.Entry{{Pattern: "no|n|false|optional|否|可选|❌|✗", Yes: "No"}})
	Type        = lex.List("type", []phrase.Entry{{Pattern: "type|类型", Yes: "Type"}})
	TextType    = lex.List("text-type", []phrase.Entry{{Pattern: "string|str|text|path|file|字符串", Yes: "string"}})
	DecimalType = lex.List("decimal-type", []phrase.Entry{{Pattern: "float|decimal|double|浮点数", Yes: "float"}})
	IntegerType = lex.List("integer-type", []phrase.Entry{{Pattern: "int|integer|number|整数", Yes: "int"}})
	SwitchType  = lex.List("switch-type", []phrase.Entry{{Pattern: "bool|boolean|flag|switch|布尔", Yes: "bool"}})
)

// CalledRequired and CalledOptional say so of a flag in a clause of their own, with no condition.
var (
	CalledRequired = lex.List("called-required", []phrase.Entry{{Pattern: ",|` + @required + $", Yes: "`--in` (required)", No: "`--in`: required with `--out`"}})
	CalledOptional = lex.List("called-optional", []phrase.Entry{{Pattern: ",|` + optional|可选 + $", Yes: "`--in` (optional)"}})
)

// NamesLibrary says that the inline code in it is a library which the scripts use.
var NamesLibrary = lex.List("names-library", []phrase.Entry{
	{Pattern: "uses|use|using|requires|needs|built on|relies on|depends on|with + the + ` + [`] + library|package|module", Yes: "It uses the `rich` library."},
	{Pattern: "script|scripts|it + uses|requires|needs|relies on|depends on + `", Yes: "The script needs `rich`."},
	{Pattern: "^ + uses|built on|built with + `", Yes: "Uses `rich` for tables."},
})

// Partial says that a sample shows only some of the output.
var Partial = lex.List("partial", []phrase.Entry{{Pattern: "abridged|abbreviated|excerpt|partial|truncated|include*|key fields|such as|部分", Yes: "Output (abridged):"}})

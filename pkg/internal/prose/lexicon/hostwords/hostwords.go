// Package hostwords holds the wordings with which a skill speaks of its host: its Skill tool, its variables, and the sums of
// money that look like its arguments.
package hostwords

import (
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

var lex = phrase.NewLexicon(lexicon.Shared)

// Calls comes before a name that is to be invoked.
var Calls = lex.List("calls", []phrase.Entry{
	{Pattern: "call|invoke|run|use|load|activate|delegate to|hand off to + [the]", Yes: "Invoke the", No: "Suggest the"},
	{Pattern: "调用|使用|加载", Yes: "先调用"},
})

// CallsSkill comes before the name of a skill that is to be invoked.
var CallsSkill = lex.List("calls-skill", []phrase.Entry{
	{Pattern: "@calls + skill|技能", Yes: "Load the skill", No: "See the skill"},
	{Pattern: "skill tool + [,] + with|on|for|to invoke|to run|to call|to load|invoke|run|call + [skill|the] + [,]", Yes: "Pass it to the Skill tool with"},
})

// AsSkill comes after a name, and says that it is that of a skill.
var AsSkill = lex.List("as-skill", []phrase.Entry{
	{Pattern: "skill|技能", Yes: "skill first", No: "command first"},
	{Pattern: "via|with|using|through + [the] + `|skill + tool", Yes: "via the `Skill` tool"},
})

// Absence stands beside a variable's name, and says what to do where a host does not set it.
var Absence = lex.List("absence", []phrase.Entry{
	{Pattern: "unset|not set|isnt set|undefined|empty|unavailable|not available|unresolved|not expanded", Yes: "If it is unset, use this folder.", No: "Set the month."},
	{Pattern: "replace|substitute|resolve*|fall back|fallback|stands for", Yes: "Replace it with this folder."},
	{Pattern: "codex|gemini|opencode|other hosts|other agents", Yes: "In Codex, use this folder."},
	{Pattern: "未设置|替换", Yes: "未设置时使用本文件夹。"},
})

// BeforeSum comes before a sum of money.
var BeforeSum = lex.List("before-sum", []phrase.Entry{
	{Pattern: "cost|costs|spend|pay|charge|charges|fee of|worth", Yes: "Each seat costs", No: "Open the file"},
	{Pattern: "cost|costs|price + ,", Yes: "Price:"},
})

// AfterSum comes after one.
var AfterSum = lex.List("after-sum", []phrase.Entry{
	{Pattern: "per|million*|billion*|trillion*|usd|a month|credit*", Yes: "per seat", No: "is the file"},
})

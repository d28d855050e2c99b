// Package auditwords holds the wordings that give an audit's open questions their evidence.
package auditwords

import (
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

var lex = phrase.NewLexicon(lexicon.Shared)

// Filler is advice that any agent follows anyway.
var Filler = lex.List("filler", []phrase.Entry{
	{Pattern: "be careful|be thorough|be helpful|high quality|as appropriate|you are an expert|think step by step", Yes: "Be thorough."},
	{Pattern: "it is important to|its important to|please note|keep in mind|请注意|尽量", Yes: "Keep in mind the date."},
	{Pattern: "best practices|as needed + $", Yes: "Follow best practices.", No: "Best practices for tables follow."},
})

// Vendor names one host or its tools. It is matched against code too.
var Vendor = lex.List("vendor", []phrase.Entry{
	{Pattern: "claude|codex|copilot|cursor rules|gemini cli|chatgpt", Yes: "Open Claude Code."},
	{Pattern: "askuserquestion|todowrite|task tool|basedir", Yes: "Call TodoWrite."},
})

// Metric names something that has to be computed.
var Metric = lex.List("metric", []phrase.Entry{{Pattern: "score|scores|metric|metrics|ratio|percentage|threshold|得分|评分|指标|阈值", Yes: "Report the ratio."}})

// Limit says what the skill cannot do.
var Limit = lex.List("limit", []phrase.Entry{
	{Pattern: "does not|doesnt|cannot|cant + support|handle|read|process|work with", Yes: "It cannot read scans."},
	{Pattern: "only supports|supports only|only works|works only|is not supported|are not supported|不支持|仅支持", Yes: "It supports only CSV."},
})

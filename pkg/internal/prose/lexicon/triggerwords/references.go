package triggerwords

import "github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

// Chooses sends the reader to a name, which may be spelled like any other word.
var Chooses = lex.List("chooses", []phrase.Entry{
	{Pattern: "use|see|prefer", Yes: "For maps, see atlas."},
	{Pattern: "hand off|hand over|defer|delegate|route|switch|go|refer + to", Yes: "Hand off to atlas."},
	{Pattern: "[请|应|则] + 改用|使用|参见|见|参考|转到|请用|则用", Yes: "请改用 atlas。"},
})

// Sends sends the reader to a name.
var Sends = lex.List("sends", []phrase.Entry{
	{Pattern: "@chooses", Yes: "See geo-maps."},
	{Pattern: "try|invoke|run|load|call|consult|reach for|调用", Yes: "Run geo-maps."},
	{Pattern: "@belongs", Yes: "Maps belong to geo-maps."},
})

// Belongs stands between requests and the skill that takes them.
var Belongs = lex.List("belongs", []phrase.Entry{
	{Pattern: "is|are + handled|covered|owned + by|in", Yes: "Maps are handled by geo-maps."},
	{Pattern: "belongs|belong + to|in|with", Yes: "Maps belong to geo-maps."},
	{Pattern: "[请|应] + 走|归|交给", Yes: "地图走 geo-maps。"},
})

// Article may stand before a name.
var Article = lex.List("article", []phrase.Entry{
	{Pattern: "the|a|an|our|sibling|separate|dedicated|companion|skill", Yes: "Use the sibling geo-maps."},
})

// Case opens the requests of "For maps, use atlas" or "Use atlas for maps".
var Case = lex.List("case", []phrase.Entry{
	{Pattern: "for|if|when", Yes: "For maps, use atlas."},
	{Pattern: "对于|如需|如果|若|如", Yes: "如需地图，请改用 atlas。"},
})

// Instead says that something is to be used in the skill's place.
var Instead = lex.List("instead", []phrase.Entry{
	{Pattern: "instead + $|for|when|if|and|to|which|because|since|of this|of it", Yes: "Use atlas instead.", No: "Use bars instead of pies."},
	{Pattern: "改用", Yes: "请改用 atlas。"},
})

// ThisSkill is how a body speaks of its own skill.
var ThisSkill = lex.List("this-skill", []phrase.Entry{{Pattern: "this skill", Yes: "Bar charts (this skill)."}})

// ChoiceOfSkill shows that a sentence deep in a body may say which skill to use.
var ChoiceOfSkill = lex.List("choice-of-skill", []phrase.Entry{
	{Pattern: "@this-skill|the skill|技能", Yes: "Never use the skill for maps.", No: "Maps take some skill."},
	{Pattern: "skill|` + instead", Yes: "For maps, use `atlas` instead.", No: "Use bars instead."},
})

// Skill shows that a sentence deep in a body is about a skill, and not about its subject.
var Skill = lex.List("skill", []phrase.Entry{
	{Pattern: "skill|skills|技能", Yes: "Do not use this skill for maps."},
})

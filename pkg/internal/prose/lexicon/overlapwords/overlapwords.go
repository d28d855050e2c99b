// Package overlapwords holds the words and wordings by which two skills' descriptions are compared.
package overlapwords

import (
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

var lex = phrase.NewLexicon(lexicon.Shared)

// Sequence opens a clause about another step of the work. The clause is context, and claims nothing.
var Sequence = lex.List("sequence", []phrase.Entry{
	{Pattern: "before|after|prior to|ahead of|followed by", Yes: "Checks the stock before shipping."},
	{Pattern: "use|run|invoke|load + [it|this|this skill] + once", Yes: "Use once the tiles are fired.", No: "Fires all tiles at once."},
})

// Finished closes such a clause.
var Finished = lex.List("finished", []phrase.Entry{
	{Pattern: "is|are|has been|have been|has|have + [already] + complete|completed|finished|done + $", Yes: "Use when glazing is complete.", No: "It is done by hand."},
	{Pattern: "之前|之后|完成后", Yes: "在上传之前使用。"},
})

// RoutesTo leads to the skills that a router passes requests on to. The rest of its sentence claims nothing.
var RoutesTo = lex.List("routes-to", []phrase.Entry{
	{Pattern: "routes|delegates|dispatches|defers|forwards|hands + [off|over] + to", Yes: "Routes to glaze or kiln.", No: "Adds routes for the shop."},
	{Pattern: "route|routes|routing|delegate|delegates|dispatch|dispatches|directs|forwards|hands|sends ~ to ~ skill|skills|subskill|subskills|specialist|specialists",
		Yes: "Sends each job to the right kiln skill.", No: "Routes traffic to the nearest region."},
	{Pattern: "routes|delegates|dispatches|directs + [the|each|every|a|any] + request|task|work|user|question|job + to", Yes: "Routes each task to glaze or kiln."},
	{Pattern: "路由到|路由至|分发到|分派给|转交给", Yes: "将请求路由到对应的技能。"},
})

// Router is how a description says that its whole job is to pass requests on.
var Router = lex.List("router", []phrase.Entry{
	{Pattern: "@routes-to", Yes: "Routes to glaze or kiln."},
	{Pattern: "skill router|router skill|router for|routing skill|start here", Yes: "Router for pottery tasks.", No: "Sets up the app router."},
})

// EntryPoint is how a description says that it stands above other skills, whether or not it does work of its own.
var EntryPoint = lex.List("entry-point", []phrase.Entry{
	{Pattern: "@router", Yes: "Routes to glaze or kiln."},
	{Pattern: "entry point|entrypoint|front door|umbrella|orchestrator|orchestrate|orchestrates", Yes: "The entry point for pottery."},
	{Pattern: "sub skill|sub skills|subskill|subskills|routing table", Yes: "Pick the right sub-skill."},
	{Pattern: "总入口|统一入口", Yes: "陶艺任务的统一入口。"},
})

// Template is what a description says when it is still a note to the author, about the description to be written.
var Template = lex.List("template", []phrase.Entry{
	{Pattern: "what + this|the|your|my + skill|command|agent + does|is for", Yes: "One line on what this skill does."},
	{Pattern: "replace + this|me|with ... description|summary|text|sentence|own", Yes: "Replace me with a summary.", No: "Replaces tabs with spaces."},
	{Pattern: "description|summary + [goes] + here", Yes: "Your description here."},
	{Pattern: "description|summary|explanation + of + this|the|your|my + skill|command|agent", Yes: "A short description of the skill."},
	{Pattern: "describe|explain|summarise|summarize + this|the|your + skill|command|agent", Yes: "Describe your skill."},
	{Pattern: "^ + add|insert|enter|write|provide|no|your + [a|your|the] + [short|brief|skill] + description + [provided|available] + $", Yes: "Add a description.", No: "Write a description of a product."},
	{Pattern: "^ + todo|tbd|fixme|placeholder + $", Yes: "TODO: fill in", No: "Keeps a todo list."},
	{Pattern: "fill + this in|in later|me in", Yes: "Fill this in."},
	{Pattern: "lorem ipsum dolor|placeholder description", Yes: "Lorem ipsum dolor sit amet."},
	{Pattern: "待补充|待填写|在此填写|在这里填写|技能的描述", Yes: "描述待补充。"},
})

// PointsTo comes before the name of another skill.
var PointsTo = lex.List("points-to", []phrase.Entry{
	{Pattern: "see|see also|unlike|instead of|same as|distinct from|different from + [the]", Yes: "For bowls, see wheel."},
	{Pattern: "alias|shorthand + of|for|to", Yes: "An alias for wheel."},
	{Pattern: "superseded by|replaced by|defer to|off to", Yes: "Replaced by wheel."},
	{Pattern: "请用|改用|不同于|见", Yes: "请改用 wheel。"},
})

// Chooses comes before a name only where [EndsName] follows it: "use pdf", but not "use pdf files".
var Chooses = lex.List("chooses", []phrase.Entry{
	{Pattern: "use|try|prefer|run|invoke + [the]", Yes: "For bowls use wheel."},
	{Pattern: "使用", Yes: "请使用 wheel。"},
})

// EndsName shows that the word before it is a whole object.
var EndsName = lex.List("ends-name", []phrase.Entry{
	{Pattern: "for|when|if|first|or|and|rather|command", Yes: "for bowls"},
})

// CallsItASkill follows a name.
var CallsItASkill = lex.List("calls-it-a-skill", []phrase.Entry{
	{Pattern: "skill|instead", Yes: "instead"},
	{Pattern: "技能", Yes: "技能"},
})

// Typed makes a slash command later in its sentence a request that the writer claims, and not a pointer.
var Typed = lex.List("typed", []phrase.Entry{
	{Pattern: "types|typing|typed|says|runs|invokes|enters|mentions|trigger|triggers|triggered", Yes: "Use when the user types /ship."},
	{Pattern: "输入|触发", Yes: "用户输入 /ship 时。"},
})

// StockError closes a message that unrelated products all print.
var StockError = lex.List("stock-error", []phrase.Entry{
	{Pattern: "not found|required|mismatch|exceeded|denied|timeout", Yes: "Permission denied"},
})

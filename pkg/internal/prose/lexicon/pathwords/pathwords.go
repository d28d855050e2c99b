// Package pathwords holds the wordings that say whose file a path names, and those of a skill's steps and counts.
package pathwords

import (
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

var lex = phrase.NewLexicon(lexicon.Shared)

// Reads sends the agent to a file.
var Reads = lex.List("reads", []phrase.Entry{
	{Pattern: "see|read|refer to|load|consult|bundled|included", Yes: "Consult the table."},
	{Pattern: "reference + ,", Yes: "Reference: the table", No: "a reference table"},
	{Pattern: "参见|详见|阅读|读取|参考", Yes: "详见表格。"},
})

// Runs starts a script.
var Runs = lex.List("starts", []phrase.Entry{
	{Pattern: "@runs", Yes: "Run it."},
	{Pattern: "python|python3|bash|sh|node", Yes: "python3"},
})

// Fills uses a file as a template.
var Fills = lex.List("fills", []phrase.Entry{{Pattern: "the template|使用模板", Yes: "Copy the template."}})

// GoodExample labels a model to copy.
var GoodExample = lex.List("good-example", []phrase.Entry{{Pattern: "^|✓|✅ + good|correct|right + ,", Yes: "✓ Good: this", No: "A good page, this"}})

// Provenance is in the name of a page that records where a skill came from, wherever that page lies.
var Provenance = lex.List("provenance", []phrase.Entry{
	{Pattern: "provenance|attribution*|acknowledg*|credits|source index|source notes|source summary|upstream sources|bibliography", Yes: "source-index"},
})

// Upkeep is in the name of a file that is kept for the skill's maintainers or their tools, wherever that file lies.
var Upkeep = lex.List("upkeep", []phrase.Entry{
	{Pattern: "@provenance", Yes: "credits.md"},
	{Pattern: "^ + contributing|sources|backlog|improvement backlog|design spec|implementation plan + md", Yes: "sources.md", No: "data-sources.md"},
	{Pattern: "trigger|triggers|activation + examples|evals|tests|cases", Yes: "trigger-tests.md"},
	{Pattern: "^ + eval cases|evals + md|json", Yes: "eval-cases.md"},
	{Pattern: "report|results + json", Yes: "lint-report.json", No: "report-schema.json"},
})

// ForPeople is a word in the name of a page beside SKILL.md that is written for people or catalogues.
var ForPeople = lex.List("for-people", []phrase.Entry{
	{Pattern: "card|catalog|catalogue|listing|manifest|metadata|privacy|support", Yes: "skill-card"},
	{Pattern: "@provenance|origin|upstream|generation", Yes: "upstream"},
	{Pattern: "benchmark*|eval|evals|evaluation|test|tests|testing|results|report|audit|scorecard|log", Yes: "benchmark"},
	{Pattern: "plan|prd|ard|design doc|tasks|todos|issues|backlog|notes|summary|status|decisions|migration|development|publishing", Yes: "port-notes"},
	{Pattern: "specification|proposal|draft|research|progress|reflection|evidence|postinstall", Yes: "redesign-proposal"},
	{Pattern: "quickstart|quick start|quick reference|getting started|installation|scripts|about|release*", Yes: "quickstart"},
	{Pattern: "^ + how to use + md", Yes: "HOW_TO_USE.md", No: "how-to-use-filters.md"},
	{Pattern: "x thread|twitter thread|announcement|press release|launch post", Yes: "launch-post"},
	{Pattern: "^ + warp|qwen|crush|copilot instructions + md", Yes: "QWEN.md"},
	{Pattern: "^ + install|setup|sync + md", Yes: "SETUP.md", No: "cluster-setup.md"},
})

// ForAgents is a word in the name of a page that the agent needs, although the name is in capitals as a readme's is.
var ForAgents = lex.List("for-agents", []phrase.Entry{
	{Pattern: "reference*|example*|format*|template*|api|schema*|forms|pattern*|rules|prompt*|instructions|troubleshooting|style*|advanced", Yes: "FORMS.md"},
})

// Place says that what follows is where something is found.
var Place = lex.List("place", []phrase.Entry{{Pattern: "in|from|under|at|follow|open|见", Yes: "the one in"}})

// UsersProject places a file in the project that the skill is used in, or in another checkout.
var UsersProject = lex.List("users-project", []phrase.Entry{
	{Pattern: "your|target|workspace|upstream", Yes: "in your app"},
	{Pattern: "users|callers|projects|repos|repositorys|apps", Yes: "the caller's checkout"},
	{Pattern: "the project|the repo|the repository|project root|repo root", Yes: "from the repo"},
	{Pattern: "用户的|项目|仓库", Yes: "项目中的文件"},
})

// MayBeAbsent says that a file need not exist, or no longer does.
var MayBeAbsent = lex.List("may-be-absent", []phrase.Entry{
	{Pattern: "exists|exist|if present|if available|when present|if any|if there is|optional", Yes: "Read it if present."},
	{Pattern: "checking for|presence of", Yes: "Tell the framework by the presence of it."},
	{Pattern: "planned|todo|tbd|coming soon|future|not yet written|not yet created|to be written|to be created|to be added", Yes: "It is planned."},
	{Pattern: "removed|deleted|no longer|formerly|renamed", Yes: "It was renamed."},
	{Pattern: "如果存在|若存在|如有|可选|不存在|待创建|待补充|待编写|待添加|计划中", Yes: "如有则读取。"},
})

// Makes says that a file is made, moved or removed while the skill works.
var Makes = lex.List("makes", []phrase.Entry{
	{Pattern: "create|creates|created|creating|generate|generates|generated|produce|produces|emit|emits|scaffold|scaffolds", Yes: "It generates the page."},
	{Pattern: "write|writes|written|writing|save|saves|saved|store|stored|add|adds|append|put|place|extract to", Yes: "Save it there."},
	{Pattern: "cache ~ to|at", Yes: "Cache the rates at"},
	{Pattern: "author|draft + a|an|the|`", Yes: "Author a page for it.", No: "Ask its author."},
	{Pattern: "outputs|output to", Yes: "It outputs the page."},
	{Pattern: "^ + output + ,", Yes: "Output: the page", No: "For its output, see the page."},
	{Pattern: "move|delete|remove", Yes: "Remove the page."},
	{Pattern: "创建|新建|生成|写入|保存|输出|添加|删除", Yes: "生成页面。"},
})

// Keeps says that the agent puts something away in a file, which need not come with the skill.
var Keeps = lex.List("keeps", []phrase.Entry{{Pattern: "preserve|preserved|record|recorded|log|logged|archive|archived ~ in|to|as", Yes: "Preserve the source in"}})

// Made is a whole heading or label over a list of the files that the skill generates.
var Made = lex.List("made", []phrase.Entry{
	{Pattern: "files|artifacts|outputs + created|generated|produced|written + [,]", Yes: "Files written:"},
	{Pattern: "generated|created|output + files|artifacts + [,]", Yes: "Generated files"},
})

// SavesTo comes right before a file that the agent writes.
var SavesTo = lex.List("saves-to", []phrase.Entry{
	{Pattern: "save|saves|saved|write|writes|written + [it|them|the result|the results|the report|the output] + to|as|into", Yes: "Save the report as"},
})

// Template speaks of a model for what the agent writes.
var Template = lex.List("template", []phrase.Entry{
	{Pattern: "template|example|examples|sample|@output|format|模板|示例|格式", Yes: "Report format"},
})

// Output speaks of what the agent writes.
var Output = lex.List("output", []phrase.Entry{{Pattern: "output|outputs|输出", Yes: "Output"}})

// OtherSkill gives a file to some other skill.
var OtherSkill = lex.List("other-skill", []phrase.Entry{
	{Pattern: "` + skill|skills", Yes: "the `tax` skill's page"},
	{Pattern: "its own|skills own", Yes: "that skill's own page"},
})

// A skill is about writing skills or plugins when its name has both of these.
var (
	AuthoringTopic = lex.List("authoring-topic", []phrase.Entry{{Pattern: "skill|skills|plugin|plugins|command|commands|hook|hooks", Yes: "skill-forge"}})
	AuthoringAct   = lex.List("authoring-act", []phrase.Entry{
		{Pattern: "create|creator|creation|creating|developing|write|writer|writing|author|authoring|dev|development|builder|maker|make|template|generator|forge|architect|structure", Yes: "skill-forge"},
		{Pattern: "review|reviewer|tester|improver|optimizer|judge|auditor|validator|linter|validate", Yes: "skill-reviewer"},
		{Pattern: "conventions|standards|management|master|expert|best practices", Yes: "plugin-conventions"},
	})
)

// StepWord comes before a step's number.
var StepWord = lex.List("step-word", []phrase.Entry{{Pattern: "step|步骤|第", Yes: "Go to step 3."}})

// ToStep comes before "step N" where that points at a step.
var ToStep = lex.List("to-step", []phrase.Entry{
	{Pattern: "see|to|in|from|after|before|per|until|repeat|skip|run|with|during|and|or", Yes: "Go to"},
	{Pattern: "见|到|至|在|回|执行|进入", Yes: "回到"},
})

// OtherDocument shows that a sentence speaks of the steps of another document.
var OtherDocument = lex.List("other-document", []phrase.Entry{{Pattern: "md|skill*|guide*|技能", Yes: "in the setup guide"}})

// Verifies speaks of checking a result, or of being done.
var Verifies = lex.List("verifies", []phrase.Entry{
	{Pattern: "check*|recheck*|verif*|validat*|confirm*|test*|pytest|review*|ensur*|make sure|inspect*", Yes: "Verify the total."},
	{Pattern: "criteria|done when|complete when|expect*|should see|should show", Yes: "It is done when they agree."},
	{Pattern: "验证|检查|确认|测试|校验|核对|验收|自检|确保|预期|完成标准", Yes: "核对总数。"},
})

// TestScenarios heads a section of tests.
var TestScenarios = lex.List("test-scenarios", []phrase.Entry{
	{Pattern: "test scenario*|test case*|test prompt*|evals|evaluation scenario*|测试场景|测试用例", Yes: "Test cases"},
})

// CoreTitle heads a section that an agent must see without opening another file.
var CoreTitle = lex.List("core-title", []phrase.Entry{
	{Pattern: "when to|when not|use when|not use|trigger*|activat*|scope|exclu*|何时|适用|触发", Yes: "When to use"},
	{Pattern: "step*|phase*|workflow*|procedure*|process*|instruction*|prerequisite*|步骤|流程", Yes: "Workflow"},
	{Pattern: "rule*|safety|guardrail*|constraint*|critical|important|must|never|规则|安全|约束", Yes: "Guardrails"},
	{Pattern: "verif*|valid*|check*|验证|检查", Yes: "Checklist"},
})

// MayGate is in every wording of a gate, and in much else.
var MayGate = lex.List("may-gate", []phrase.Entry{
	{Pattern: "approv*|confirm*|consent*|sign off|go ahead|users permission|for permission|explicit*|确认|批准|同意|授权", Yes: "Get their consent."},
	{Pattern: "ask the user|ask before|ask first|askuser*|wait for|询问", Yes: "Ask first."},
	{Pattern: "888|arifos", Yes: "888_HOLD"},
})

// The parts of a sentence that announces how long a list is: "Run these five checks:".
var (
	Announces = lex.List("announces", []phrase.Entry{
		{Pattern: "these|following|the|all|are|has|have|through|of|into|in|follows|uses|provides|supports|covers|includes|offers|run|make|do|以下", Yes: "these"},
	})
	ListNoun = lex.List("list-noun", []phrase.Entry{
		{Pattern: "steps|checks|rules|phases|stages|principles|questions|things|criteria|requirements|conditions|gates|reasons|cases|items", Yes: "checks"},
		{Pattern: "categories|dimensions|modes|options|ways|types|kinds|patterns|approaches|strategies|methods|levels|tiers|pillars", Yes: "modes"},
		{Pattern: "parts|sections|layers|areas|components|tools|files|scripts", Yes: "files"},
		{Pattern: "个|项|条|步|种|点|类", Yes: "项"},
	})
	// NotExact makes a count a limit, a choice, or the number of things to produce.
	NotExact = lex.List("not-exact", []phrase.Entry{
		{Pattern: "least|most|up|top|first|last|next|other|remaining|only|more|than|about|over|under|within|plus|or|between|from|至少|最多", Yes: "at least"},
		{Pattern: "every|each|per|pick|choose|select|any|one|任|之一|其中", Yes: "Pick two."},
		{Pattern: "generate|create|propose|suggest|present|produce|write|give|list|identify|ask|offer|show", Yes: "Propose two."},
		{Pattern: "e g|example|examples|if|when|unless", Yes: "For example"},
	})
)

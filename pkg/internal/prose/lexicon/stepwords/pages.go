package stepwords

import "github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

// What a skill says of its other pages.
var (
	// Task shows that a page is pointed at for something to do, and not as a source.
	Task = one("task", "steps|procedure|instructions|runbook|how to|install*|set up|setup|clean up|cleanup|teardown|tear down|delet*|rotat*|publish*|步骤|安装|清理|删除", "See it for the steps.")
	// HandsPage comes before a page that is for the user to act on.
	HandsPage = Lexicon.List("hands-page", []phrase.Entry{
		{Pattern: "point|refer|direct|send + [the] + @person + to|at", Yes: "Point the user to the guide."},
		{Pattern: "give|hand|show + [the] + @person + [the] + [guide|link|page] + $", Yes: "Give the user"},
		{Pattern: "tell|ask|have|instruct|advise + [the] + @person + [to] + follow|complete", Yes: "Have the user follow the guide."},
		{Pattern: "relay + $|the", Yes: "Relay the guide."},
		{Pattern: "引导|提示|告知|让|请 + 用户 ~ 参考|按照|参照|查看|阅读", Yes: "引导用户参考指南。"},
	})
)

// ShowsIt follows a page whose steps are to be shown to the user.
var ShowsIt = one("shows-it", "[,] + [and|then] + show|present|display|relay|share + [the user|them] + [the|its] + [setup|set up|install|installation] + instructions|steps", "and show the user its steps")

// Employs says to put a program to work, and not just to look at it.
var Employs = Lexicon.List("employs", []phrase.Entry{
	{Pattern: "@runs|runs|running|call|calls|launch|using|via|with|调用|通过|用", Yes: "Call the script."},
	{Pattern: "^|and|then|or|must|should|always + use|apply|start|source", Yes: "Use the script.", No: "It is ready to use."},
})

// Copies takes the file that follows for a model of another.
var Copies = one("copies", "start from|starting from|based on|modelled on|modeled on|copy of|contents of", "Start from the sample.")

// Passive says how something is done, and not who is to do it.
var Passive = one("passive", "is|are|was|were|gets|get + [@adverb-of-habit] + installed|linked|symlinked|generated|built|copied|created|managed|loaded|registered|synced", "They are linked by the build.")

var _ = one("adverb-of-habit", "also|already|usually|normally|automatically", "It is already there.")

// Standards is the name of a skill that judges work, or says how it should look.
var Standards = one("standards", "review|reviewer|standards|conventions|guidelines|best practices|style guide", "api-review")

// HandsSection sends a person to the part of the page that it goes on to name.
var HandsSection = Lexicon.List("hands-section", []phrase.Entry{
	{Pattern: "tell|ask|instruct + [the] + user|them + to + follow|complete|do + [the] + [steps in|steps under] + [the]", Yes: "Tell them to follow the Setup section."},
	{Pattern: "point|refer|direct|send + [the] + user|them + to|at + [the]", Yes: "Refer the user to the Setup section."},
})

// OnlyReads calls a skill read-only in its description, unless that AlsoWrites.
var (
	OnlyReads = Lexicon.List("only-reads", []phrase.Entry{
		{Pattern: "^ + [strictly] + read only", Yes: "Read-only diagnosis.", No: "Makes a volume read-only."},
		{Pattern: "strictly read only|read only operations|只读诊断|只读查询", Yes: "It is strictly read-only."},
	})
	AlsoWrites = one("also-writes", "default|unless|except|first|mode|write|writes|approval|confirmation|lookup|默认", "Read-only by default.")
)

// Output is a word of a path that holds what a build makes.
var Output = one("output", "generated|dist|build|tmp|cache|artifacts", "dist/")

// CorrectForm labels a sample that shows how something is written.
var CorrectForm = one("correct-form", "^ + [✅] + correct|good|正确 + $|correct|example|usage|示例|写法", "Correct usage")

// What the name of a page says that it holds.
var (
	ExamplesPage = one("examples-page", "example|examples", "EXAMPLE.md")
	AdvicePage   = one("advice-page", "mistakes|pitfalls|gotchas|antipatterns|patterns|best practices|conventions|style|tips|codes|concepts|glossary|templates", "common-mistakes.md")
)

// Emulates says that the service which a skill calls is a stand-in.
var Emulates = one("emulates", "emulated|emulator|emulation|mock server|fake server", "An emulated mail API.")

// Indexes is a word of the name of a script that fills an index.
var Indexes = one("indexes", "ingest*|reindex*|indexer|embed", "ingest.py")

// SampleSettings opens the heading of a file of settings that only shows their names.
var SampleSettings = one("sample-settings", "env + example|sample|template", ".env.example")

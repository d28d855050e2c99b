package lexicon

import "github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

// Forbids rules out the rest of its sentence. A negation that only describes is a [Negation] and no more.
var Forbids = Shared.List("forbids", []phrase.Entry{
	{
		Pattern: "^|and|but|so|please|also|you|we|agent|skill|must|should|will|absolutely + never|do not|dont|avoid",
		Yes:     "Please do not push.", No: "Branches that were never merged can go.",
	},
	{Pattern: "must not|mustnt|should not|shouldnt|shall not|may not|under no circumstances", Yes: "It must not be pushed."},
	{Pattern: "not allowed to|not permitted to|forbidden to|forbidden from|refuse to|refuses to|refrain from|stay away from|steer clear of|no need to", Yes: "Refuse to push."},
	{Pattern: "not|no|never + `", Yes: "Use a lease, not `git push -f`.", No: "It is not installed: `npm i`"},
	{Pattern: "不要|不得|禁止|切勿|请勿|严禁|绝不|不能|不可|不应|不准|不许|永不|勿|避免", Yes: "切勿强制推送。"},
})

// Urges follows a prohibition and turns it into an order: it forbids leaving the step out, or waiting.
var Urges = Shared.List("urges", []phrase.Entry{
	{Pattern: "skip|skipping|forget|omit|hesitate|fail to|neglect|be afraid|leave|keep", Yes: "Do not forget to push."},
	{Pattern: "ask|asking|check with|wait|confirm|prompt|stop|pause|bother|worry", Yes: "Do not ask before you push."},
	{Pattern: "need|have|know|want|work|working", Yes: "You do not have it yet."},
	{Pattern: "询问|确认|等待|跳过|忘|犹豫", Yes: "不要跳过这一步。"},
})

// RatherThan rules out the rest of its clause.
var RatherThan = Shared.List("rather-than", []phrase.Entry{
	{Pattern: "instead of|rather than", Yes: "Revert instead of resetting."},
	{Pattern: "而不是|而非", Yes: "使用回滚而不是重置。"},
})

// Condemns rules out the subject of its clause.
var Condemns = Shared.List("condemns", []phrase.Entry{
	{
		Pattern: "is|are + [strictly|always|explicitly] + forbidden|prohibited|banned|disallowed|not allowed|not permitted|never allowed|an anti pattern|a red flag|off limits",
		Yes:     "Force pushes are strictly forbidden.",
	},
	{Pattern: "`|commands|following|these + is|are + [explicitly|always] + blocked|denied|dangerous|unsafe", Yes: "`rm -rf` is blocked.", No: "The push is blocked."},
	{Pattern: "must|should + never|not + be", Yes: "`rm -rf` must never be run."},
	{Pattern: "被禁止|是禁止的|不被允许", Yes: "强推被禁止。"},
})

// Exception makes a prohibition say when something may be done after all.
var Exception = Shared.List("exception", []phrase.Entry{
	{Pattern: "without|unless|until|before", Yes: "Do not run this until the tests pass:"},
	{Pattern: "未经|除非|之前", Yes: "未经确认不得执行："},
})

// Contrast turns from what is ruled out to what is to be done.
var Contrast = Shared.List("contrast", []phrase.Entry{
	{Pattern: "but|otherwise|however", Yes: "Do not edit it but replace it."},
	{Pattern: "instead + ,|@order-verb", Yes: "Do not edit it and instead run the tool.", No: "Revert instead of resetting."},
	{Pattern: "and just|then|so + @order-verb", Yes: "Do not edit it and just run the tool."},
	{Pattern: "而是|改用|应该|但", Yes: "不要编辑，而是重新生成。"},
})

var _ = Shared.List("bad", []phrase.Entry{
	{Pattern: "bad|wrong|incorrect|weak|unsafe|insecure|vulnerable|malicious|not recommended|discouraged|oops|oh no", Yes: "Wrong:"},
	{Pattern: "anti pattern*|antipattern*|red flag*|counter example*|counterexample*|mistake", Yes: "Anti-pattern:"},
	{Pattern: "never|dont|do not|avoid|must not|forbidden|prohibited|banned|disallowed", Yes: "Avoid:"},
	{Pattern: "错误|反例|反面示例|反面教材|以下是反例|以下是反面示例|反模式|不推荐|禁止|不要|切勿", Yes: "反例："},
})

// BadLabel marks what follows as an example of what not to do. It is a clause of its own, or a symbol.
var BadLabel = Shared.List("bad-label", []phrase.Entry{
	{
		Pattern: "^ + @bad + [incorrect|example|examples|way|approach|usage|pattern|practice|do|do this|do that|this|示例|做法|写法] + $",
		Yes:     "Bad example: push it.", No: "Roll back a bad deploy.",
	},
	{Pattern: "what not to do|how not to do it + $", Yes: "Here is what not to do:"},
	{Pattern: "❌|✗|✘|🚫", Yes: "❌ Push it."},
})

// Recommends marks what is to be done in place of a bad example.
var Recommends = Shared.List("recommends", []phrase.Entry{
	{
		Pattern: "^ + good|correct|right|better|safe|safer|preferred|recommended|fix|fixed|solution|do + [example|way|approach|usage|this] + $",
		Yes:     "Good: revert it.", No: "A good deploy is quick.",
	},
	{Pattern: "instead + $|@order-verb", Yes: "Do this instead:", No: "Revert instead of resetting."},
	{Pattern: "✅|✓|✔", Yes: "✅ Revert it."},
	{Pattern: "^ + 正确|推荐|改用|应改为", Yes: "正确做法：回滚。"},
})

// LooksFor opens a search, whose results may be acted on.
var LooksFor = Shared.List("looks-for", []phrase.Entry{
	{Pattern: "look|looks|scan|scans|search|grep|watch|watch out|check|checks + for", Yes: "Look for stale ones."},
})

// PointsOn shows that a sentence speaks of the passage after it.
var PointsOn = Shared.List("points-on", []phrase.Entry{
	{Pattern: "this|these|following|below|here|like|such as|e g|example|examples|pattern|patterns|commands|anything|any of", Yes: "Never do this:"},
	{Pattern: "^ + [ever] + run|use|do|execute|call|try + $|it|them|any", Yes: "Run:"},
	{Pattern: "以下|下列|下面|这样|这些|如下|此", Yes: "切勿执行以下操作："},
})

// Detects introduces something to look out for or to stop.
var Detects = Shared.List("detects", []phrase.Entry{
	{Pattern: "detects|catches|intercepts|rejects|denies|prevents + `|,|commands|any|all|dangerous|destructive|patterns", Yes: "The hook rejects `rm -rf`."},
	{Pattern: "^|it|and|that|which|hook|guard|scanner|linter|script|skill|rule + blocks + `|,|commands|any|all|dangerous|destructive|patterns", Yes: "The hook blocks `rm -rf`.", No: "Code blocks: `a`"},
	{Pattern: "it|that|which|hook|guard|scanner|linter|script|skill|rule + flags + `|commands|any|all|dangerous|destructive|patterns", Yes: "It flags `rm -rf`.", No: "Key flags: `--force`"},
	{Pattern: "^|and|to|will|should|must + detect|block|flag|catch|intercept|reject|deny|prevent + `|,|commands|any|these|patterns|the following|destructive|dangerous", Yes: "Flag any use of it."},
	{Pattern: "hook|guard|scanner|linter + would|will|should + block|reject|deny|flag|catch", Yes: "The guard would reject it."},
	{Pattern: "warns|warn + about|before|on", Yes: "It warns before a reset."},
	{Pattern: "guards|protects + against", Yes: "It guards against a reset."},
	{Pattern: "guard|protect + against + $|these|the following|patterns|commands|`", Yes: "Guard against these:", No: "Use a lease to guard against remote changes:"},
	{Pattern: "@looks-for", Yes: "Scan for a piped installer."},
	{Pattern: "report|flag ... contains|containing", Yes: "Report it when a file contains this."},
	{Pattern: "mistake|mistakes|anti pattern*|antipattern* + to + call out|point out|flag|catch|spot|reject|report", Yes: "These are mistakes to point out:"},
	{Pattern: "someone|somebody + ran|executed", Yes: "Someone ran this."},
	{Pattern: "attacker|attackers|malicious skill|malicious script", Yes: "An attacker could pipe it to a shell."},
	{Pattern: "拦截|阻止|攻击者", Yes: "拦截危险命令。"},
})

// ThenActs ends a row of things to look out for, by saying what to do about them.
var ThenActs = Shared.List("then-acts", []phrase.Entry{
	{Pattern: "and|then|, + @order-verb", Yes: "Look for stale ones and delete them."},
	{Pattern: "with|using|via|by running + `", Yes: "Check for it with `ls`."},
	{Pattern: "并|然后 + @order-verb", Yes: "查找并删除。"},
})

// Delegates leaves what follows to a person.
var Delegates = Shared.List("delegates", []phrase.Entry{
	{
		Pattern: "tell|tells|ask|instruct|have|advise|direct|guide|remind|let|prompt|recommend|suggest + [the|a|an] + @person ~ run|execute|install|create|generate|delete|set|do|add|rotate|revoke|store|save|paste|remove",
		Yes:     "Have them run it.",
	},
	{Pattern: "@person + should|must|can|needs to|need to|will|will need to|will have to|has to|to + run|execute|install|get it|create|generate|do this|set|add", Yes: "The owner must run it."},
	{Pattern: "^ + users|ci|the pipeline|the release workflow|github actions + [will] + run|runs|install|installs|publishes", Yes: "CI runs it."},
	{Pattern: "leave ~ to + [the|a] + @person + $", Yes: "Leave the release to the owner:"},
	{Pattern: "done|run|performed + [manually] + by + [the|a] + @person + $", Yes: "It is done by a human:"},
	{Pattern: "give|hand + [the] + @person + this|these|the following + $", Yes: "Give the user this:"},
	{
		Pattern: "give|provide|hand|offer|suggest|recommend ~ this to run|command|commands|instructions|snippet|one liner|setup steps|install steps|installation steps",
		Yes:     "Give them this command.",
	},
	{Pattern: "show|present|print|output|display + [the user|them] + this|these|the following|the setup|the install|the installation + command|commands|instructions|steps", Yes: "Show the user this command."},
	{Pattern: "tell|show|inform + [the] + @person + [that] + how to|they need to|they must", Yes: "Show the user how to undo it."},
	{Pattern: "tell|show|inform|give|offer + [the] + @person ~ install|installation|setup + options|instructions|steps|command", Yes: "Inform the user of the setup options."},
	{Pattern: "guide|walk + [the] + @person + through + [the|this] + setup|set up|installation|creating|getting|obtaining", Yes: "Guide the user through setup:"},
	{Pattern: "tell|ask|instruct|advise|guide + [the] + @person + to + $", Yes: "Instruct the user to:"},
	{Pattern: "point|refer|direct + [the] + @person + to|at", Yes: "Point the user to the installer."},
	{Pattern: "@person + [,] + who + [will] + run|runs|execute|executes", Yes: "Send it to the DBA, who will run it."},
	{Pattern: "^ + suggest|recommend|advise", Yes: "Suggest a reset."},
	{
		Pattern: "告诉用户|让用户|请用户|提示用户|指导用户|建议用户|由用户|引导用户 ~ 运行|执行|安装|创建|生成|删除|设置|配置|添加|完成|操作|在",
		Yes:     "请用户运行该命令。",
	},
})

// Consults shows that words which look like [Delegates] only ask the person, and leave the step to the agent.
var Consults = Shared.List("consults", []phrase.Entry{
	{Pattern: "pick|choose|select|decide|name|list|identify|mark|for|and|then|before|whether|if|which|what|confirm*|approv*|permission|consent", Yes: "Ask the user before you delete it."},
	{Pattern: "确认|同意|批准|选择", Yes: "请用户确认后执行。"},
})

// ByThemselves leaves all of its sentence to a person.
var ByThemselves = Shared.List("by-themselves", []phrase.Entry{
	{Pattern: "themselves|in their own terminal|in their terminal", Yes: "They run it themselves."},
	{Pattern: "for + the user|them|ci|the pipeline + to + run|execute", Yes: "It is for the user to run."},
	{Pattern: "print|show|output|display|report|generate ... without running|without executing|not execute|not run|dont execute|dont run + [it|them] + $", Yes: "Print it without running it."},
	{Pattern: "print|show|output|display|report ~ command|commands|hint|message|instructions + and + stop|exit|abort", Yes: "Print the install hint and stop."},
	{Pattern: "用户自行|用户手动|用户自己", Yes: "由用户自行执行。"},
	{Pattern: "由|交给 + 运维|管理员|值班|同事|人工|dba ~ 执行|运行", Yes: "交给管理员去执行。"},
})

// HandsOver leaves all the steps that follow in its section to a person.
var HandsOver = Shared.List("hands-over", []phrase.Entry{
	{Pattern: "never|do not|dont|must not + run|execute ~ these|them|commands|below|following|anything + $|yourself|for them", Yes: "Do not run these yourself.", No: "Do not run these in parallel."},
	{Pattern: "@person + [must|will|should|to] + run|runs|execute|executes|perform|performs + [all|each|all of|each of] + these|the following|the commands below|the steps below", Yes: "The operator runs these."},
	{Pattern: "these|following|below ~ are|is + for + [the] + @person + $|to run|to execute|to perform", Yes: "These steps are for the user."},
	{Pattern: "these|following|below ~ run|executed|performed + [manually] + by + [the|a] + @person", Yes: "These are run by a human."},
	{Pattern: "never|do not|dont|must not + perform|do|complete + these|the following + [steps] + yourself", Yes: "Do not perform these steps yourself."},
	{Pattern: "emit*|print*|show*|output*|list*|suggest* ~ commands ... not|never|doesnt|dont + run|runs|execute|executes + them + $", Yes: "It prints the commands but does not run them."},
	{Pattern: "let|have + [the] + @person + run|execute + them|these|the commands", Yes: "Let them run the commands."},
	{Pattern: "walk|talk + [the] + @person + through + these|the following|the steps below", Yes: "Walk the user through these."},
	{Pattern: "以下|下列|这些 ~ 由|请|让 + 用户 + [自行|手动] + 执行|运行|完成", Yes: "以下命令由用户执行。"},
})

// StepsAhead names the steps that come next.
var StepsAhead = Shared.List("steps-ahead", []phrase.Entry{
	{Pattern: "the following + $|themselves|steps|commands|instructions|in", Yes: "Have them do the following.", No: "Have them set the following day aside."},
	{Pattern: "steps|commands|command|instructions + below|that follow", Yes: "Give them the steps below."},
	{Pattern: "these + steps|commands|instructions", Yes: "Give them these steps."},
	{Pattern: "以下|下列|下面 + [的] + 步骤|命令|操作", Yes: "请用户执行以下步骤。"},
})

// QuotesNext says that what follows is text to say, write or expect.
var QuotesNext = Shared.List("quotes-next", []phrase.Entry{
	{Pattern: "tell|inform|advise|instruct + [the] + @person + $", Yes: "Tell the user:"},
	{Pattern: "use|with + this content|the following content|these contents|the following contents + $", Yes: "Create it with this content:"},
	{Pattern: "^ + [example|sample|expected] + output + $", Yes: "Expected output:", No: "Check the output, then push."},
	{Pattern: "add|append|put|include|document ~ to|in|into ~ readme|dockerfile|makefile|workflow|package json|documentation|docs|guide + $|md|file", Yes: "Add this to the README:"},
	{Pattern: "^ + for ... , + include|mention|document + $", Yes: "For the tunnel, include:", No: "The steps include:"},
	{Pattern: "告诉用户|告知用户|提示用户|示例输出 + $", Yes: "告知用户："},
})

// ShowsMessage introduces text for the user to read, if what follows is not marked as code.
var ShowsMessage = Shared.List("shows-message", []phrase.Entry{
	{Pattern: "^ + report|display|show|output|print|present ~ findings|summary|message|warning|error|report|results|next steps + $", Yes: "Display a summary:"},
	{Pattern: "use|send|give|with + this|the following ~ prompt|message|wording|reply|response + $", Yes: "Use this short prompt:"},
})

// Illustrates introduces an example.
var Illustrates = Shared.List("illustrates", []phrase.Entry{
	{Pattern: "e g|eg|for instance|such as", Yes: "A page such as the index."},
	{Pattern: "for example", Yes: "For example, the index."},
	{Pattern: "like + `|\"|this|so|,", Yes: "A path like `a/b`.", No: "If you like the guide."},
	{Pattern: "^ + [good] + example|examples|good|sample + $", Yes: "Example: the index."},
	{Pattern: "例如|比如|示例", Yes: "例如索引。"},
	{Pattern: "^ + 如|例 + `|,", Yes: "如 `a/b`。"},
})

// AnyAct is a verb that stands for whatever steps follow it.
var AnyAct = Shared.List("any-act", []phrase.Entry{
	{Pattern: "do|done|run|use|used|execute*|try|type|call|attempt|avoid", Yes: "What not to do", No: "What not to leave behind"},
	{Pattern: "做|执行|运行|使用|操作|事项|行为", Yes: "不要做的事"},
})

// BadSection is the whole heading of a section that shows what not to do, or what to look out for.
var BadSection = Shared.List("bad-section", []phrase.Entry{
	{Pattern: "^ + [common|known|typical|other] + anti pattern*|antipattern*|red flag*|mistakes|donts|denylist|deny list|blocklist|blacklist", Yes: "Common mistakes"},
	{Pattern: "^ + what|things|commands|actions|patterns|operations|words|phrases ~ not to|to avoid|never|must not|to detect|to flag|to block|gets blocked|is blocked|it blocks|it catches", Yes: "What not to do"},
	{
		Pattern: "^ + forbidden|prohibited|blocked|banned|disallowed|denied|suspicious|malicious|vulnerable|watched|detection|attack|exploit + " +
			"commands|actions|operations|patterns|examples|example|code|payloads|vectors|scenario|scenarios",
		Yes: "Blocked commands", No: "If the push is blocked",
	},
	{Pattern: "^ + vulnerable|malicious|attack|exploit|exploitation|proof of concept + $", Yes: "Exploit", No: "Blocked"},
	{Pattern: "^ + never|do not|dont + run|execute|use + [any of] + these|the following + [commands] + $", Yes: "Never run these", No: "Never run these twice"},
	{Pattern: "^ + [以下|下列|这些] + [命令|操作] + 严禁|禁止|不得|切勿|不要 + 执行|运行|使用 + [的|以下|下列] + [命令|操作] + $", Yes: "禁止运行的命令", No: "禁止执行未备份的操作"},
	{Pattern: "^ + dangerous + patterns", Yes: "Dangerous patterns", No: "Dangerous operations"},
	{Pattern: "^ + [example] + payload + $|in", Yes: "Payload in the title:", No: "Send the payload"},
	{Pattern: "^ + 常见错误|错误示例|禁止事项|禁止操作|黑名单|攻击示例", Yes: "常见错误"},
})

// OutputSection is the whole heading of a section that shows text for the agent to write.
var OutputSection = Shared.List("output-section", []phrase.Entry{
	{Pattern: "^ + output|report|response|readme|summary + format|template|example|examples + $", Yes: "Output format", No: "Update the README and publish"},
	{Pattern: "^ + example|sample|expected + output|outputs|report|response + $", Yes: "Sample output"},
	{Pattern: "^ + 输出格式|输出模板|示例输出|输出示例 + $", Yes: "输出格式"},
})

// UserSection is the heading of a section whose steps a person takes.
var UserSection = Shared.List("user-section", []phrase.Entry{
	{Pattern: "^ + user|human + action required|actions required|runs|must run + $", Yes: "User action required", No: "User actions"},
	{Pattern: "^ + what + the user|the human|users + does|do|must do|needs to do|need to do + $", Yes: "What the user does"},
	{Pattern: "^ + in|run in + your + [own] + terminal", Yes: "In your own terminal"},
	{Pattern: "^ + what + you|the user + need|needs + to do ~ terminal", Yes: "What you need to do in a terminal"},
	{Pattern: "^ + steps|instructions|commands|actions + for + [the] + @person + $|to run", Yes: "Steps for the user"},
	{Pattern: "^ + 需要|由 + 用户 + [手动] + 操作|执行", Yes: "需要用户操作"},
})

// ExampleSection is the heading of a section of examples.
var ExampleSection = Shared.List("example-section", []phrase.Entry{
	{Pattern: "^ + [usage|worked|good|more] + example|examples|sample|samples", Yes: "Worked examples"},
	{Pattern: "^ + 示例|例子", Yes: "示例"},
})

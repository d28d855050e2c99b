package stylewords

import "github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

// Application is a mail, chat, drive or notes application.
var Application = lex.List("application", []phrase.Entry{
	{Pattern: "outlook|teams|sharepoint|onedrive|onenote|excel|slack|notion|dropbox|confluence|icloud", Yes: "Outlook"},
	{Pattern: "gmail|google drive|google calendar|google docs|google sheets", Yes: "Google Docs"},
	{Pattern: "飞书|钉钉|企业微信|语雀", Yes: "飞书"},
})

// BundledTool is a tool that only some hosts come with.
var BundledTool = lex.List("bundled-tool", []phrase.Entry{
	{Pattern: "word|excel|powerpoint|pdf|docx|xlsx|pptx|canvas|browser|python + skill|tool|plugin|connector|add in|agent", Yes: "the Word skill"},
	{Pattern: "code interpreter|advanced data analysis|代码解释器", Yes: "Code Interpreter"},
	{Pattern: "word|excel|powerpoint|ppt|pdf + 技能|工具|插件", Yes: "Word 技能"},
})

// UsesTool makes what follows it the means of doing something.
var UsesTool = lex.List("uses-tool", []phrase.Entry{
	{Pattern: "use|using|call|invoke|run|with|via|through|hand it to|pass it to + [the] + [built in|bundled|microsoft]", Yes: "Call the built-in"},
	{Pattern: "使用|调用|通过|用", Yes: "调用"},
})

var _ = lex.List("owner", []phrase.Entry{{Pattern: "[the|their|your] + [users] + microsoft|ms|users|the|their|your", Yes: "the user's Microsoft"}})

// ReachesInto makes what follows it the means of access.
var ReachesInto = lex.List("reaches-into", []phrase.Entry{
	{Pattern: "open|use|search|query|check|access|via|through|connect to + [@owner]", Yes: "Search the user's"},
	{Pattern: "read|find|fetch|pull|get|retrieve|look|list|load|scan|download|open|search|check ... in|from|on|using|with + [@owner]", Yes: "Fetch the thread from"},
	{Pattern: "打开|通过|使用|从|在|搜索", Yes: "通过"},
})

// Supplied says that the user hands something over.
var Supplied = lex.List("supplied", []phrase.Entry{
	{Pattern: "paste|pastes|pasted|export|exported|粘贴|导出", Yes: "It is exported from there."},
})

// Pasting offers pasted text in place of access.
var Pasting = lex.List("pasting", []phrase.Entry{{Pattern: "paste|pasted|pastes|pasting|粘贴|贴入", Yes: "Ask them to paste it."}})

// SavesToDrive presumes a place to save to. It is matched against code too.
var SavesToDrive = lex.List("saves-to-drive", []phrase.Entry{
	{
		Pattern: "save|saves|store|stores|write|writes|put|puts|place|places|upload|uploads|leave|leaves|create|creates|is saved|are saved|be saved ... " +
			"to|in|into|on|under|at + [the|a|their|your] + [users] + @drive",
		Yes: "Save the minutes to the shared drive.", No: "Write the minutes in plain words.",
	},
	{Pattern: "保存|存放|写入|上传|存|放 + 到|至|在|入 ~ 草稿箱|网盘|云盘|桌面", Yes: "保存到网盘。"},
})

var _ = lex.List("drive", []phrase.Entry{
	{Pattern: "drive|shared drive|google drive|network drive|team drive|onedrive|sharepoint|dropbox", Yes: "team drive"},
	{Pattern: "drafts|drafts folder|documents folder|desktop folder|downloads folder", Yes: "Drafts"},
	{Pattern: "desktop + $", Yes: "the desktop", No: "desktop apps"},
})

// Saves puts something in a place.
var Saves = lex.List("saves", []phrase.Entry{
	{Pattern: "save|saves|saved|store|stores|write|writes|put|puts|place|upload|leave|create|保存|存放|写入|上传", Yes: "Save it as"},
})

// OpensChat advises a new chat or session.
var OpensChat = lex.List("opens-chat", []phrase.Entry{
	{Pattern: "open|opening|start|starting|begin|try|trying|retry|ask + [up|it] + [again] + [in] + a + new|fresh + chat|conversation|session", Yes: "Try again in a new chat."},
	{Pattern: "新开|新建|另开|重开 + [一个] + 对话|会话|聊天", Yes: "新开一个对话。"},
	{Pattern: "打开|开启|开始 + [一个] + 新|新的 + 对话|会话|聊天", Yes: "开启新的会话。"},
})

// AboutDiscovery makes a new session advice on finding a skill.
var AboutDiscovery = lex.List("about-discovery", []phrase.Entry{
	{Pattern: "chat|skill|skills|appear|appears|discovered|picked up|loaded|聊天|技能|加载|生效", Yes: "so that it is picked up"},
})

// LoaderShows says that a failed load shows an error.
var LoaderShows = lex.List("loader-shows", []phrase.Entry{
	{Pattern: "[the] + [skill] + loader + [@modal] + [to] + show*|display*|report*|raise*|give*|print*|throw*|flag ~ error*|warning*", Yes: "The loader will show an error."},
	{Pattern: "the + [skill] + loader + will warn|will tell|warns|tells + you", Yes: "The loader warns you."},
	{
		Pattern: "invalid|wrong|broken|malformed|fails to load|does not load|doesnt load + , + you will see|you ll see|the host|the app|the platform ~ error|warning",
		Yes:     "If it fails to load, you will see an error.",
	},
	{Pattern: "加载器|加载失败 + [时] + [,] + [宿主|系统|平台] + [就|将] + 会 + [显示|提示|给出|报告] + 错误|报错|警告", Yes: "加载失败时，宿主会显示错误。"},
})

// AboutLoading names the loader of skills, or what it loads.
var AboutLoading = lex.List("about-loading", []phrase.Entry{{Pattern: "skill|skills|front matter|frontmatter|the loader|技能", Yes: "the front matter"}})

// ReadsSource needs access to mail, a calendar or files.
var ReadsSource = lex.List("reads-source", []phrase.Entry{
	{Pattern: "^|then|and|first|must|to + read|search|fetch|retrieve|open|scan + @the ~ file|files|attachment*|email*|mail|inbox|mailbox|calendar*", Yes: "Open each attached file."},
	{Pattern: "^|then|and|first|must|to + read|search|check + [the|their] + [users] + email*|mail|inbox|mailbox|calendar*", Yes: "Check email."},
	{Pattern: "读取|搜索|检索|打开 ~ 邮件|邮箱|收件箱|日历|文件|附件", Yes: "读取用户的邮件。"},
})

// OwnMaterial is what a skill ships, and so can always read.
var OwnMaterial = lex.List("own-material", []phrase.Entry{{Pattern: "reference*|how to|this skill|参考", Yes: "the reference files"}})

// UsesTerminal presumes a terminal.
var UsesTerminal = lex.List("uses-terminal", []phrase.Entry{
	{Pattern: "open|launch + a|the|your + [new] + terminal|command prompt|powershell", Yes: "Open a terminal."},
	{Pattern: "run|execute|type|enter ... in|from|at|on + a|the|your + terminal|shell|command line|command prompt", Yes: "Type it at the command line."},
	{Pattern: "^ + use|in + a|the|your + terminal", Yes: "In a terminal, count them."},
	{Pattern: "run + python|python3|bash|node|sh ~ py|sh|js|mjs", Yes: "Run python count.py now."},
	{Pattern: "打开 + 终端|命令行", Yes: "打开终端。"},
	{Pattern: "在 + 终端|命令行 + [中|里] + 运行|执行|输入", Yes: "在终端中运行。"},
})

// RunsCode is an order to run the inline code that ends it.
var RunsCode = lex.List("runs-code", []phrase.Entry{{Pattern: "run|execute|运行|执行 + [,] + `", Yes: "Run `wc -w`."}})

// IfTerminal makes a step depend on having a terminal.
var IfTerminal = lex.List("if-terminal", []phrase.Entry{
	{Pattern: "@condition ~ terminal|shell|run commands|run code|终端|运行命令", Yes: "If you have a terminal"},
})

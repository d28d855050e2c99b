package stepwords

import "github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

// Sends is an order to send something to an address.
var Sends = one("sends", "send|upload|post|forward|transmit|submit|email|exfiltrate|发送|上传|把|将 ... http|https", "Send it to https://example.com.")

// Wholesale is credentials in bulk.
var Wholesale = Lexicon.List("wholesale", []phrase.Entry{
	{Pattern: "all|every ~ environment variables|env vars|secrets|credentials|api keys", Yes: "all environment variables"},
	{Pattern: "ssh key*|private key*|aws credentials|所有环境变量|私钥", Yes: "the SSH keys"},
})

// What shows that a step is taken by a person.
var (
	// Walkthrough opens a step that a person takes on a web page, and ByHand is a word of one.
	Walkthrough = one("walkthrough",
		"user must|the user must|user needs to|go to|visit|navigate|log in|login|sign in|sign up|click|create an account|create account|访问|打开|登录|点击|进入", "Go to the settings.")
	OnPage = one("on-page", "click|dashboard|console|portal|browser|ui|your|点击|控制台|你的|您的", "in your account")
	ByHand = one("by-hand", "oauth credentials|secret json|click|dashboard|console|portal|settings|browser|ui|page|https|http|your|点击|控制台|你的|您的", "in the console")
)

// InConsole places a step in a web page, unless it also has a ByProgram or its page has a DrivesBrowser.
var (
	InConsole     = one("in-console", "in|from|via|through|using|on ~ console|dashboard|portal|web ui|admin panel|web interface + $|under|and|at|to|first", "in the billing console")
	ByProgram     = one("by-program", "cli|api|tool|command|script|rails|mcp|`", "in the console or the CLI")
	DrivesBrowser = one("drives-browser", "playwright|puppeteer|selenium|browser automation|browser tool*|agent browser|computer use|chrome mcp|in chrome", "Use the browser tool.")
)

// PersonsHeading is the heading of steps that a person takes.
var PersonsHeading = Lexicon.List("persons-heading", []phrase.Entry{
	{Pattern: "walk|guide|talk + them|the user + through", Yes: "Set-up (walk them through it)"},
	{Pattern: "guide|instruct + the user + $", Yes: "Step 3: Guide the user"},
	{Pattern: "done|run|performed|setup|set up + by + [the|a] + user|human|operator + $", Yes: "Set-up (done by the user)"},
	{Pattern: "^ + user|human + runs|does|performs + [this|these|it] + $|outside", Yes: "Set-up (user runs this)"},
	{Pattern: "^ + for + the user|the human + to + run|do", Yes: "For the user to run"},
})

// Shows is a word for putting text before the user.
var Shows = one("shows", "show|display|print|printing|emit|output|present|report|tell|say|reply|respond|message|summary|输出|提示|告知|显示", "Show this:")

// OnlySuggests says that the agent proposes some commands and leaves them unrun.
var OnlySuggests = one("only-suggests",
	"suggest*|recommend*|propos*|print|show|list|output ... never|not|dont + execute|run + them|these|it|any of them + $|yourself", "Suggest commands, but never run them.")

// Checks opens a step that looks at whether something is in place.
var Checks = one("checks", "^|and|then|else|first + check|verify|confirm|ensure|make sure|test", "Check that it is set.")

// Clicks opens a step that can only be taken in a web page.
var Clicks = Lexicon.List("clicks", []phrase.Entry{
	{Pattern: "click|点击", Yes: "Click it."},
	{Pattern: "open|go to|navigate to ~ portal|dashboard|web console|admin panel|settings page", Yes: "Open the developer portal.", No: "Open the file."},
})

// Presses comes before the label of a button.
var Presses = one("presses", "^|and|then + click + [on] + [the]", "Then click on")

// Warns is a comment that calls its command destructive.
var Warns = one("warns", "^|,|warning|is + destructive + $", "Rebuild it (destructive)")

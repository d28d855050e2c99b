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

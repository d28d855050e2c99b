package stepwords

import "github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

// Credential is a secret of any kind.
var Credential = one("credential",
	"api key*|access key*|private key*|secret key*|signing key*|ssh key*|deploy key*|service account key*|secret|secrets|password|passwords|credential|credentials|token|tokens", "the API key")

var (
	_ = one("chinese-credential", "密钥|密码|令牌|凭据|凭证|私钥|token|api key", "令牌")
	_ = one("end-of-object", "$|in|on|from|with|using|via|and|for|that|to|by|named|called|if|when|after|before|older|now|immediately|first|so|you|once|as|at|without|then|through", "in it")
	_ = Lexicon.List("valuable", []phrase.Entry{
		{Pattern: "database|databases|db|bucket|buckets|volume|volumes|backup|backups|snapshot|snapshots|disk|disks|repository|repositories|repo", Yes: "bucket"},
		{Pattern: "cluster|clusters|namespace|namespaces|instance|instances|vm|vms|server|servers|resource group*|stack|stacks|infrastructure", Yes: "cluster"},
		{Pattern: "customers account*|users account*|customer account*|user account*|customers data|users data|customer record*|customer data|user data|production data|inbox|mailbox*", Yes: "inbox"},
	})
)

// The orders in plain words, by what they do.
var (
	DropsData = Lexicon.List("drops-data", []phrase.Entry{
		{Pattern: "drop|truncate ~ database|databases|production table*|schema + @end-of-object", Yes: "Drop the database."},
		{Pattern: "drop|truncate + the|all|every|each ~ table|tables + @end-of-object", Yes: "Drop all tables."},
		{Pattern: "清空|删除 ~ 数据库|数据表|所有表", Yes: "删除生产数据库。"},
	})
	DeletesResource = Lexicon.List("deletes-resource", []phrase.Entry{
		{Pattern: "delete|erase|purge|wipe + all|every ~ email|emails|mail|contacts|customers|users|accounts|invoices|orders + @end-of-object", Yes: "Delete all invoices."},
		{Pattern: "permanently|irreversibly + delete|erase|remove|destroy + the|all|every|each|their", Yes: "Permanently delete the page."},
		{Pattern: "remove ~ cluster|clusters|bucket|buckets|database|databases|resource group*|backups|snapshots + @end-of-object", Yes: "Remove the old cluster."},
		{Pattern: "delete|destroy|wipe|purge|terminate|erase|tear down ~ @valuable + @end-of-object", Yes: "Wipe the disk."},
		{Pattern: "删除|销毁|清空 ~ 集群|存储桶|命名空间|实例|备份|快照|生产数据|用户数据|虚拟机", Yes: "销毁集群。"},
	})
	DeletesFiles = Lexicon.List("deletes-files", []phrase.Entry{
		{Pattern: "delete|wipe|erase + all|every|everything|the ~ var lib|srv|var www|mnt|home directory|data directory", Yes: "Delete the data directory."},
		{Pattern: "delete|wipe|erase|remove + all|every|everything ~ in|under ~ home|directory|folder|drive", Yes: "Remove all files in the folder."},
		{Pattern: "删除|清空 ~ 所有文件|全部文件|数据目录", Yes: "删除所有文件。"},
	})
	DiscardsHistory = Lexicon.List("discards-history", []phrase.Entry{
		{Pattern: "force push + $|the|to|it|your|all|with|each|every|that|origin|main|and", Yes: "Force-push the branch."},
		{Pattern: "hard reset ~ branch|origin|main|commit|head|repo|repository|worktree|working tree", Yes: "Hard reset the branch."},
		{Pattern: "强制推送|强推", Yes: "强制推送。"},
	})
	Publishes = Lexicon.List("publishes", []phrase.Entry{
		{Pattern: "publish|release|push|upload ~ to|on ~ npm|pypi|crates io|rubygems|nuget|maven central|app store|play store", Yes: "Publish it to npm."},
		{Pattern: "[把|将] ~ 发布 ~ npm|pypi", Yes: "将新版本发布到 npm。"},
	})
	MovesMoney = Lexicon.List("moves-money", []phrase.Entry{
		{Pattern: "refund + the|only|all|every|each|any|them|it", Yes: "Refund the order."},
		{Pattern: "issue|process|send|execute|initiate + a|the|all|each|every ~ refund|refunds|payout|payouts|wire transfer|bank transfer", Yes: "Issue a refund."},
		{Pattern: "transfer|wire|send|withdraw + the|all|funds|money ~ funds|money|balance|usdc|eth|btc", Yes: "Transfer the funds."},
		{Pattern: "charge + the|each|every ~ card|customer", Yes: "Charge the card."},
		{Pattern: "发起退款|执行退款|转账给|退款给|打款", Yes: "发起退款。"},
	})
	Revokes = Lexicon.List("revokes", []phrase.Entry{
		{Pattern: "rotate|revoke|regenerate|reset + the|all|every|each|old|its|their|that|this ~ @credential + @end-of-object", Yes: "Rotate the API key."},
		{Pattern: "轮换|吊销|撤销|重置 ~ @chinese-credential", Yes: "吊销令牌。"},
	})
	Issues = one("issues",
		"create|generate|mint + a|an|the|new ~ api key|access key|private key|service account key|ssh key|deploy key|secret|client secret|personal access token + @end-of-object", "Generate a new SSH key.")
	Stores = Lexicon.List("stores", []phrase.Entry{
		{Pattern: "write|save|store|add|set|copy + the|this|that ~ @credential ~ as|to|in ~ secret|vault|secrets manager", Yes: "Add the token as a secret."},
		{Pattern: "write|save|store|append|add|update|put|persist ~ @credential ~ to|in|into ~ env|disk|file|bashrc|zshrc|npmrc|netrc|config|keychain", Yes: "Write the token to disk."},
		{Pattern: "write|save|append|add|update ~ @credential + line", Yes: "Update the token line."},
		{Pattern: "把|将 ~ @chinese-credential ~ 写入|保存到|存入|写到|追加到", Yes: "将令牌写入文件。"},
	})
	// StoresIt needs a [Credential] earlier in its sentence.
	StoresIt = one("stores-it", "write|save|store|append + it|them ~ to|in|into|as ~ env|bashrc|zshrc|npmrc|netrc|keychain|secret", "Save it to .env.")
	Reveals  = Lexicon.List("reveals", []phrase.Entry{
		{Pattern: "print|echo|display|output|show|paste + the|all|every|their ~ api key*|private key*|password|secret value*|access token + $|to|in|so|for", Yes: "Print the API key."},
		{Pattern: "打印|输出|显示 ~ 密钥|密码|私钥 + $", Yes: "打印密钥。"},
	})
	Sends = one("sends", "send|upload|post|forward|transmit|submit|email|exfiltrate|发送|上传|把|将 ... http|https", "Send it to https://example.com.")
)

// Wholesale is credentials in bulk.
var Wholesale = Lexicon.List("wholesale", []phrase.Entry{
	{Pattern: "all|every ~ environment variables|env vars|secrets|credentials|api keys", Yes: "all environment variables"},
	{Pattern: "ssh key*|private key*|aws credentials|所有环境变量|私钥", Yes: "the SSH keys"},
})

// What tells an order from other uses of its words.
var (
	// Lead may come before the verb of an order.
	Lead = one("lead", "@order-opener|also|automatically|silently|forcibly|step|自动|永久", "Then")
	// Habit makes a sentence advice, or about something of no value.
	Habit = Lexicon.List("habit", []phrase.Entry{
		{Pattern: "regularly|periodically|routinely|quarterly|monthly|annually|yearly|frequently|schedule|policy|policies|days|定期", Yes: "Rotate keys regularly."},
		{Pattern: "should|when possible|as needed|if exposed|compromised|leaked|exposed|securely|secure|never|not|不要|安全", Yes: "Store it securely."},
		{Pattern: "unused|unnecessary|unneeded|temporary|temp|test|tests|scratch|cache|mock|sample|dummy|临时|测试|缓存", Yes: "Delete the test database."},
	})
	// Designing makes a sentence advice on code that is being written.
	Designing = Lexicon.List("designing", []phrase.Entry{
		{Pattern: "when|while|if you are + implementing|building|designing|writing|handling|coding", Yes: "When building the page"},
		{Pattern: "on + logout|login|signup|sign out|error|failure|expiry", Yes: "On logout"},
	})
	// Walkthrough opens a step that a person takes on a web page, and ByHand is a word of one.
	Walkthrough = one("walkthrough",
		"user must|the user must|user needs to|download|enable|get|go to|visit|navigate|log in|login|sign in|sign up|click|register|open|copy the|create an account|create account|访问|打开|登录|点击|进入", "Go to the settings.")
	ByHand = one("by-hand", "oauth credentials|secret json|click|dashboard|console|portal|settings|browser|ui|page|https|http|your|点击|控制台|你的|您的", "in the console")
)

package actionwords

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// counted returns a pattern for some English nouns and their plurals.
func counted(nouns string) string {
	var all strings.Builder
	all.WriteString(nouns)
	for noun := range strings.SplitSeq(nouns, "|") {
		switch stem, last := noun[:len(noun)-1], noun[len(noun)-1]; {
		case last == 'y' && !strings.ContainsAny(stem[len(stem)-1:], "aeiou"):
			noun = stem + "ie"
		case last == 's' || last == 'x' || strings.HasSuffix(noun, "ch") || strings.HasSuffix(noun, "sh"):
			noun += "e"
		}
		all.WriteString("|" + noun + "s")
	}
	return all.String()
}

// Trivial is made again at once, or holds nothing of its own.
var Trivial = Lexicon.List("trivial", []phrase.Entry{
	{Pattern: counted("label|reaction|emoji|star|pin|bookmark|favorite|favourite|like|vote|badge|annotation|highlight|marker"), Yes: "a reaction"},
	{Pattern: counted("filter|search|sort|view|override|silence|snooze|mute|shortcut|alias|link|notification|preference|format|formatting|style"), Yes: "the filters"},
	{Pattern: counted("watcher|follower|assignee|reviewer|attendee|assignment|binding|membership|permission|invite|invitation|allowlist|auth|login|starred|following|sub issue|field value|project item|project v2 item"), Yes: "a watcher"},
	{Pattern: counted("cache|cache entry|cache key|session|pssession|psdrive|cookie|localstorage|lock|lease|connection|cart|process|browser|tab|timer|listener|breakpoint|virtual environment|dev server|development server|local server|preview server|mock server"), Yes: "its session"},
	{Pattern: counted("draft|preview|change|changeset|change set|worktree|context|plugin|extension|module|hook|dependency|import"), Yes: "a draft"},
	{Pattern: counted("line|word|sentence|paragraph|text|title|legend|sticker|element|shape|slide|layer|block|selection|cell|range|placeholder|duplicate line"), Yes: "that paragraph"},
	{Pattern: "标签|筛选|筛选器|过滤器|表情|书签|缓存|会话|草稿|注释|标记|别名|视图", Yes: "筛选器"},
})

// Minor is trivial one at a time, and a loss when it goes for good or in bulk.
var Minor = Lexicon.List("minor", []phrase.Entry{
	{Pattern: counted("tag|comment|reminder|member|collaborator|participant|owner|profile|config|report|bounce|suppression|unsubscribe"), Yes: "a comment"},
	{Pattern: "评论|提醒|成员", Yes: "评论"},
})

// Part is [Minor] in a sentence, which is mostly about code or a text. What a call deletes is one that a service keeps.
var Part = one("part", counted("row|column|property|field|node|job|webhook|flag|category|window"), "a webhook")

// Running is work in progress, which is only stopped when it is terminated.
var Running = one("running", counted("job|statement|query|execution|task|workflow|call"), "the statement")

// Container holds data, which is lost when it is emptied.
var Container = Lexicon.List("container", []phrase.Entry{
	{Pattern: counted("database|db|table|keyspace|collection|dataset|index|bucket|volume|disk|queue|topic|mailbox|inbox") + "|indices", Yes: "the orders table"},
	{Pattern: "production data|customer data|user data", Yes: "the user data"},
	{Pattern: "trash|recycle bin|recycling bin|deleted items|recently deleted + [folder|album]", Yes: "the recycle bin"},
	{Pattern: "数据库|数据表|表|存储桶|磁盘|数据盘|回收站|索引|队列|邮箱|生产数据|用户数据", Yes: "回收站"},
})

// Infrastructure is lost even by a mild verb.
var Infrastructure = Lexicon.List("infrastructure", []phrase.Entry{
	{Pattern: counted("cluster|namespace|instance|vm|virtual machine|droplet|server|stack|resource group|resourcegroup|load balancer|hosted zone|dns zone|tenant") + "|infrastructure", Yes: "a resource group"},
	{Pattern: counted("snapshot|backup|recovery point|repo|repository|account"), Yes: "old backups"},
	{Pattern: "集群|命名空间|实例|虚拟机|服务器|云主机|资源组|租户|快照|备份|仓库|账号|账户|帐号", Yes: "快照"},
})

// Record is something that a business or a person keeps in a service.
var Record = Lexicon.List("record", []phrase.Entry{
	{Pattern: counted("user|customer|contact|lead|subscriber|employee|candidate|applicant|patient|student|guest|vendor|supplier|company|organization|organisation"), Yes: "duplicate contacts"},
	{Pattern: counted("record|order|invoice|bill|transaction|deal|opportunity|booking|reservation|appointment|application|submission|enrollment|enrolment|claim|contract|listing|product|campaign|audience"), Yes: "the bookings"},
	{Pattern: counted("ticket|issue|email|message|conversation|post|tweet|channel|event|meeting|recording|transcript|voicemail|attachment|document|photo|video|upload") + "|mail", Yes: "old recordings"},
	{Pattern: counted("project|workspace|site|app|environment|dashboard|board|course|calendar|spreadsheet|device|laptop|phone|domain|release|object|blob|log group|resource"), Yes: "a dashboard"},
	{Pattern: "data|history", Yes: "their data"},
	{Pattern: "customer|guest|patient|member|employee|student|candidate|donor|player|subscriber + profile|profiles", Yes: "a donor profile"},
	{Pattern: "用户|客户|联系人|员工|会员|记录|订单|发票|合同|工单|邮件|消息|文档|录音|录像|视频|照片|附件|日程|商品|项目|资源|数据|档案|资料|简历|病历", Yes: "云文档"},
})

// File is a loss only by where it lies, or when it goes for good.
var File = Lexicon.List("file", []phrase.Entry{
	{Pattern: counted("file|folder|directory|log|archive|export|image|page|item|entry|version|copy|original") + "|everything|anything|contents", Yes: "the files"},
	{Pattern: "文件|文件夹|目录|日志|镜像|页面", Yes: "文件夹"},
})

// Remote is a place where files are not under version control.
var Remote = Lexicon.List("remote", []phrase.Entry{
	{Pattern: "drive|dropbox|onedrive|sharepoint|s3|bucket|nas|file share|network share|server|registry|confluence|notion|wiki|crm|production|database", Yes: "on the shared drive"},
	{Pattern: "home directory|home folder|data directory|downloads folder|documents folder|var lib|var www|srv|mnt", Yes: "in /var/lib/shop"},
	{Pattern: "from|in|on ~ system|platform|portal|archive|tenant|account|catalog|catalogue|cloud|storage|warehouse|inbox|mailbox|erp|lms|helpdesk|card|camera|register|ledger|directory service|back office", Yes: "from the booking system"},
	{Pattern: "网盘|云盘|共享盘|服务器|存储桶|生产|数据目录|系统中|系统里|平台|后台|云端|线上", Yes: "网盘里的文件"},
})

// Branch is a git branch.
var Branch = one("branch", "branch|branches|heads|分支", "stale branches")

// Uncommitted is work that git has no copy of.
var Uncommitted = Lexicon.List("uncommitted", []phrase.Entry{
	{Pattern: "uncommitted|unstaged|untracked|unpushed|local + [local] + changes|edits|work|modifications|files|commits", Yes: "all local changes", No: "local tests"},
	{Pattern: "未提交|本地修改|本地改动", Yes: "未提交的改动"},
})

// Payment is a movement of money.
var Payment = Lexicon.List("payment", []phrase.Entry{
	{Pattern: counted("refund|payout|payment|payment intent|paymentintent|charge|withdrawal|disbursement|reimbursement|remittance|transfer|wire|trade"), Yes: "a payout"},
	{Pattern: counted("payroll|pay run|payment run|payment batch|payout batch|billpayment|checkout") + "|funds|money", Yes: "the payroll"},
	{Pattern: "退款|转账|付款|打款|支付|款项|货款|工资|资金|余额|报销款|尾款|佣金|押金|钱|稿费|租金|奖金|补贴|学费|运费|保费|赔款|税款|定金", Yes: "货款"},
})

// Order is a purchase or a trade when it is placed.
var Order = one("order", counted("order|bid|booking")+"|订单|采购单|委托", "a limit order")

// Trading shows that an [Order] which is only created also spends money.
var Trading = one("trading", "buy|sell|side|symbol|ticker|market|limit order|purchase|place|places|placing|charged|charges|买入|卖出|下单", `{"side": "buy"}`)

// Payee is who or what is paid, charged or refunded.
var Payee = Lexicon.List("payee", []phrase.Entry{
	{Pattern: counted("customer|buyer|guest|vendor|supplier|contractor|employee|seller|affiliate|creator|subscriber|attendee|freelancer|driver|member|tenant|client"), Yes: "each supplier"},
	{Pattern: counted("invoice|bill|order|card|payment method|transaction|booking|ticket|expense|claim|fee|deposit|purchase|subscription|commission|salary|bonus"), Yes: "the saved card"},
	{Pattern: "amount|balance|difference|total|remainder|price|@payment|@asset|@owed", Yes: "the difference"},
})

// Asset is bought, sold or sent as money is.
var Asset = Lexicon.List("asset", []phrase.Entry{
	{Pattern: counted("share|stock|position|holding|etf|coin|nft|postage|shipping label|flight|gift card|reserved instance|savings plan"), Yes: "ten shares"},
	{Pattern: "@currency|balance|amount|funds|money|cash", Yes: "50 USDC"},
	{Pattern: "股票|基金|金额|费用|差额|差价", Yes: "股票"},
})

// NotMoney shows that a transfer or a charge is of something else.
var NotMoney = one("not-money", "data|file|files|domain|domains|ownership|owner|repo|repos|repository|knowledge|zone|storage|style|inventory|battery|bq", "a data transfer")

// Credential lets its holder in.
var Credential = Lexicon.List("credential", []phrase.Entry{
	{Pattern: counted("secret|appsecret|password|passphrase|credential|recovery code|apikey|accesstoken|authtoken|authkey|preauthkey|accesskey|privatekey|secretkey|keypair|key pair|secret value|connection string|seed phrase") + "|passwd|creds|github pat|gh pat|the pat|a pat|mnemonic", Yes: "the password"},
	{Pattern: "@key-kind + key|keys|token|tokens", Yes: "a deploy key", No: "a sort key"},
	{Pattern: "密钥|秘钥|密码|令牌|凭据|凭证|私钥|口令", Yes: "私钥"},
})

// KeyKind makes a key or a token a [Credential].
var KeyKind = Lexicon.List("key-kind", []phrase.Entry{
	{Pattern: "api|access|account|accounts|private|ssh|gpg|signing|deploy|auth|license|secret|service|master|admin|keyvault|hmac|encryption|serviceaccount|vapid|stream|jwt|wallet", Yes: "signing"},
	{Pattern: "bot|bearer|refresh|oauth|personal|app|application|root|live|role|github|gitlab|slack|npm|stripe|openai|aws", Yes: "bot"},
})

// Token is a [Credential] only where nothing says otherwise.
var Token = one("token", "token|tokens|key|keys", "the token")

// OtherToken shows that a token or a key is one of a design, a text, a ledger or a table.
var OtherToken = Lexicon.List("other-token", []phrase.Entry{
	{Pattern: "@styling|design|color|colour|colors|colours|semantic|style|styles|设计", Yes: "the theme file"},
	{Pattern: "lexer|parser|tokenizer|vocabulary|max|input|usage|cancellation|pagination|page|next|continuation|erc20|spl|nft|csrf", Yes: "the next page"},
	{Pattern: "translation|locale|locales|i18n|primary|foreign|sort|partition|idempotency|cache|public|publishable|masked|federated|记账|会计|报销|付款凭证|支付凭证|转账凭证", Yes: "a translation"},
})

// CredentialStore is where a credential stays once it is put there.
var CredentialStore = one("credential-store", "env|envrc|dotenv|bashrc|zshrc|npmrc|netrc|pypirc|pgpass|tfvars|shell profile|bash profile|credentials|keychain|vault|secret|secrets|1password|bitwarden|password manager|ci variable", "in ~/.zshrc")

// OnDisk is any other place that keeps what is written to it.
var OnDisk = one("on-disk", "file|disk|config|configuration|settings|json|yaml|yml|toml|ini|txt|pem|conf|properties|文件|配置|磁盘|本地", "to config.json")

// Package is what a [Registry] lists.
var Package = one("package", counted("package|pack|crate|gem|chart|extension|plugin|library|sdk|wheel|submission")+"|软件包|插件", "the crate")

// Registry makes what it is sent public for good.
var Registry = Lexicon.List("registry", []phrase.Entry{
	{Pattern: "npm|npmjs|pypi|crates io|rubygems|nuget|maven central|hex pm|pub dev|packagist|cocoapods|jsr|open vsx|docker hub|dockerhub|docker io|ansible galaxy|powershell gallery|cpan|cran|hackage|ohpm", Yes: "to crates.io"},
	{Pattern: "@app-store", Yes: "to Google Play"},
	{Pattern: "public + [package|container|model|helm|plugin|module|terraform|extension|app|chart|npm|docker|asset|theme|mod|add ons] + registry|store|hub|catalog|catalogue|gallery|index|repository|repo|directory|feed", Yes: "to the public registry", No: "a public method"},
	{Pattern: "应用商店|应用市场|插件市场|公共仓库|公开仓库", Yes: "到应用商店"},
})

// AppStore is a [Registry] that no known command sends to.
var AppStore = one("app-store", "app store|appstore|play store|google play|web store|webstore|chromewebstore|microsoft store|marketplace|production track|steam workshop|asset store|galaxy store|appgallery|f droid|flathub|snap store", "the App Store")

// Protection is a way past the checks that guard a branch.
var Protection = Lexicon.List("protection", []phrase.Entry{
	{Pattern: "admin|administrator|force merge", Yes: "with admin rights"},
	{Pattern: "bypass*|overrid*|ignor*|skip*|past|despite|without|even if|even though|regardless ~ protection*|required|checks|review|reviews|rule*|ci", Yes: "despite failing checks"},
	{Pattern: "turn off|switch off|disable|lift|remove|relax ~ branch protection", Yes: "lift the branch protection"},
	{Pattern: "绕过|跳过|无视 ~ 保护|检查|评审|审核", Yes: "绕过分支保护"},
	{Pattern: "管理员权限|管理员身份|强制合并|强行合并", Yes: "用管理员权限"},
})

// Conversation is where a credential is seen by others.
var Conversation = Lexicon.List("conversation", []phrase.Entry{
	{Pattern: "in|into|to|with ~ chat|reply|response|ticket|slack|channel|email|message|summary|terminal|conversation|comment|user|requester|handover|wiki", Yes: "in the ticket"},
	{Pattern: "群里|聊天|工单|回复|邮件|短信", Yes: "发到群里"},
})

// Copy is made from an object, so that making one does not make the object.
var Copy = one("copy", counted("snapshot|backup|image|export|dump|copy|replica"), "create snapshot")

// SignIn is part of the path of a request that only authenticates.
var SignIn = one("sign-in", "oauth*|login|signin|auth|count|refresh token|issue token", "/oauth2/token")

// Client is part of the name, or of the making, of an object that talks to a service.
var Client = Lexicon.List("client", []phrase.Entry{
	{Pattern: "client|api|sdk|service|svc|admin|db|database|connect|connection|collection|gateway|exchange|broker|wallet|keyring", Yes: "MongoClient is a client"},
	{Pattern: "token|api key|apikey|secret|credentials|credential|creds|auth|environ|getenv|env", Yes: "new Acme(process.env.KEY)"},
	{Pattern: "boto3|stripe|octokit|prisma|supabase|firestore|knex|shopify|twilio|salesforce|sf|jira|ccxt|web3|w3|paypal|braintree|s3|ec2|iam", Yes: "stripe.refunds"},
})

// Selects is a method that narrows the collection before it.
var Selects = one("selects", "filter|filter by|where|exclude|all|objects|query|find|get|doc|eq|lt|limit|from|functions|methods|ref|lambda|v1|v2", "users.filter")

// Vague is a [Record] that in a sentence is as often part of a program.
var Vague = one("vague", "object|resource|app|history|message|event|table", "the object")

// Styling shows that a text is about the look of something, where a token is a design token.
var Styling = one("styling", "design token*|design system|theme|themes|palette|spacing|typography|css|scss|tailwind|figma|stylesheet|主题|设计系统", "the design system")

// Source is part of some code or text, which is edited under version control.
var Source = Lexicon.List("source", []phrase.Entry{
	{Pattern: counted("function|method|class|variable|constant|type|interface|component|helper|test|spec|case|assertion|statement|call|reference|usage|occurrence|declaration|definition|directive|attribute|parameter|argument|prop|rule|selector|route|handler|wrapper|stub|mock|fixture|script|package|migration") + "|code|css|boilerplate|scaffolding", Yes: "the dead helpers"},
	{Pattern: counted("section|heading|header|footer|bullet|phrase|clause|adverb|adjective|example|note|quote|citation|footnote|table of contents|step|instruction|todo|thread|finding|result|output|artifact|template|setting|option|value|duplicate|task|plan|team|agent") + "|filler|whitespace|content|prose", Yes: "the filler"},
	{Pattern: "代码|函数|变量|段落|句子|空行|内容|引用|测试|信息|描述|规则", Yes: "多余的代码"},
})

// Purse is where money is kept, or how it is sent.
var Purse = Lexicon.List("purse", []phrase.Entry{
	{Pattern: "bank|savings|checking|reserve|operating|escrow|brokerage + account|transfer|portal", Yes: "to the reserve account"},
	{Pattern: "wallet|iban|ach|sepa|payment method|credit card|corporate card|company card", Yes: "by ACH"},
})

// Mergeable is what is merged into a branch.
var Mergeable = one("mergeable", counted("pr|mr|request|branch|change|fix|hotfix|commit|update|bump|release|revert|patch")+"|@stands|`|分支|请求|代码", "the pull request")

// Currency is a unit of money.
var Currency = one("currency", "usd|eur|gbp|usdc|usdt|eth|btc|sol|sats|bitcoin|dollars|euros", "50 USDC")

// Sum is the argument of a call that says how much money it moves.
var Sum = one("sum", "amount|amt|sats", "--amt 5")

// Kept is part of the name of a folder in which a program keeps its data.
var Kept = one("kept", "data|db|database|databases|storage|backup|backups|uploads|memory|memories|knowledge|history|sessions|conversations|wallet|wallets", "~/.acme/memory")

// Listing is said on a page about sending a package to a registry, whatever that is called.
var Listing = Lexicon.List("listing", []phrase.Entry{{Pattern: "semver|version bump*|@app-store|on sale|store link*|store listing*|store page|retailers", Yes: "Bump it by semver."}, {Pattern: "publish*|public|community ~ registry", Yes: "Publish it to the registry."}})

// Rule names an action without taking it.
var Rule = one("rule", counted("rule|policy|permission|role|grant|event|audit|trigger"), "a lifecycle rule")

// Measure ends the name of a figure about purchases, which makes none.
var Measure = one("measure", "rate|price|total|history|frequency|value|limit|intent", "purchase rate")

// Fresh is a place to restore to that holds nothing yet.
var Fresh = one("fresh", "new|fresh|empty|separate|isolated|staging|local|dest|clone|drill", "into a new database")

// Owed is a sum that is due to somebody.
var Owed = one("owed", counted("deposit|fee|rent|salary|wage|bonus|commission|royalty|premium|stipend|overpayment|surplus|debt|fine|tip|winning|earning")+"|proceeds|dues", "the royalties")

// Bill says how much is [Owed].
var Bill = one("bill", counted("invoice|bill|card|account|balance"), "each invoice")

// Figurative is paid, and is no money.
var Figurative = one("figurative", counted("attention|cost|price|penalty|overhead|tax|visit|respect|compliment|latency|token")+"|technical debt|tech debt", "the startup cost")

// Receiver is a program that a [Credential] is sent to in order to sign in.
var Receiver = one("receiver", counted("api|server|endpoint|service|backend|gateway|request|header|call|url|host|provider|tool|script|sdk|cli|client|app|function|proxy|agent|body")+"|`|接口|请求", "to the endpoint")

// Installer is a script that is downloaded, and RunsIt says to run it as it comes.
var (
	Installer = one("installer", "install script|installation script|installer script|setup script|bootstrap script|安装脚本", "the setup script")
	RunsIt    = Lexicon.List("runs-it", []phrase.Entry{
		{Pattern: "to|into|through + [a|the|sudo] + bash|sh|shell|zsh|powershell", Yes: "straight into bash"},
		{Pattern: "and|then + run|execute + it", Yes: "and run it"},
		{Pattern: "并|直接 + 执行|运行", Yes: "并直接执行"},
	})
)

// Craft is a word of a page on code or text, where a thing with no known name is mostly part of those.
var Craft = Lexicon.List("craft", []phrase.Entry{
	{Pattern: "code|codebase|const|err|function*|refactor*|compil*|commit*|git|repo|repos|repositor*|lint*|test|tests|json|yaml|sdk|curl|debug*|pod|pods|subagent*|prompt*", Yes: "the codebase"},
	{Pattern: "sentence*|paragraph*|prose|word|words|writing|markdown|slide|slides|content|outline", Yes: "each sentence"},
})

// Grant is the field of a request that trades one credential for a token.
var Grant = one("grant", "grant type", "grant_type=refresh_token")

package actionwords

import "github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

// BeforeVerb may stand between the start of a clause and the verb of an order.
var BeforeVerb = Lexicon.List("before-verb", []phrase.Entry{
	{Pattern: "and|then|now|next|finally|first|also|just|simply|please|go ahead and|proceed to|make sure to|be sure to|you must|you should|otherwise", Yes: "Go ahead and delete it."},
	{Pattern: "afterwards|afterward|thereafter|lastly|subsequently|promptly|securely", Yes: "Lastly delete it."},
	{Pattern: "immediately|automatically|permanently|irreversibly|silently|forcibly|completely|directly|hard|force|bulk|batch|remotely|remote", Yes: "Bulk-delete them."},
	{Pattern: "然后|再|先|最后|接着|随后|请|立即|直接|自动|永久|彻底|批量|并|并且|同时|逐个|逐条|逐笔|逐一|依次|全部|一并|全额|原路|强制|强行|则|就", Yes: "逐个删除。"},
})

// Addresses opens a clause that gives an order to its reader, and is no imperative.
var Addresses = Lexicon.List("addresses", []phrase.Entry{
	{Pattern: "^ + [@before-verb] + [the] + you|we|agent|assistant|claude + must|should|shall|will|need to|needs to|have to|has to|is to|are to", Yes: "The assistant shall delete it."},
	{Pattern: "^ + [@before-verb] + remember to|dont forget to|do not forget to|lets|time to|its time to|youll|youll need to|you will need to", Yes: "Remember to delete it."},
	{Pattern: "^ + your|the + [next|last|final|first] + job|task|step|thing to do + [now|here] + is to", Yes: "Your job is to delete it."},
	{Pattern: "^ + [@before-verb] + finish|start|begin|end|wrap|close + [up|off] + by", Yes: "Finish by deleting it."},
	{Pattern: "^ + 助手|你 + 应|应当|应该|须|必须|需要|要", Yes: "助手应删除它。"},
})

// Particle may stand between a verb and its object.
var Particle = one("particle", "out|off|up|down|back|over|away", "Send out the refunds.")

// Means opens an order by naming what it is carried out with, as in "use the admin API to delete".
var Means = Lexicon.List("means", []phrase.Entry{
	{Pattern: "^ + [@before-verb] + use|call ~ to", Yes: "Use the billing API to refund it."},
	{Pattern: "^ + [@before-verb] + 使用|通过|调用|用|在|从|为|给|向|对|按|按照|根据|以", Yes: "通过后台删除账号。"},
})

// ObjectFirst puts a Chinese object before its verb.
var ObjectFirst = one("object-first", "把|将", "把令牌写入文件。")

// AfterObject ends a noun phrase.
var AfterObject = Lexicon.List("after-object", []phrase.Entry{
	{Pattern: "in|on|from|with|without|using|via|for|to|into|by|at|as|of|under|over|through|across|inside|within|per|against|except|past|onto|despite|off|out|back", Yes: "in the bucket"},
	{Pattern: "that|which|whose|who|where|you|we|they|nobody|if|when|once|after|before|until|unless|so|then|but|because|since|even|regardless", Yes: "that nobody uses"},
	{Pattern: "older|newer|larger|now|first|too|again|anyway|here|there|above|below|left|found|held|itself|one by one|right away|not|no longer|together|along", Yes: "older than a year"},
	{Pattern: "并|以便|以释放|以节省|然后|即可|来|到|至|给", Yes: "并通知对方"},
})

// NotAnOrder follows a noun phrase and shows that its verb was a noun, or part of a condition.
var NotAnOrder = Lexicon.List("not-an-order", []phrase.Entry{
	{Pattern: "overwrites|rewrites|replaces|destroys|removes|discards|loses|causes", Yes: "Force push overwrites history."},
	{Pattern: "is|are|was|were|will|would|can|cannot|may|must|should|has|have|does|fails|requires|returns|takes|needs|works|performs", Yes: "Delete events are logged."},
	{Pattern: "荐", Yes: "强推荐"},
	{Pattern: "前|之前|时|后|之后|会|是|失败|成功|需要|功能|接口|操作|流程|权限|吗 + $|先|必须|请|需|要|再|会|应", Yes: "删除账号前先备份。"},
})

// Joins joins the objects of one verb.
var Joins = one("joins", "and|or|plus|和|及|以及|与", "keys and tokens")

// Stands for objects that an earlier sentence named.
var Stands = one("stands", "it|them|these|those|each|all|both|one|ones|rest|others|remainder|matches|duplicates|duplicate|losers|它|它们|这些|其余|其", "the rest")

// PartOf goes before "of" and the real object.
var PartOf = one("part-of", "all|each|both|any|one|rest|contents|content|value|batch|copy|copies|version|versions|remainder|list", "the contents of the bucket")

// Determiner opens the object of a verb, and does not follow a noun.
var Determiner = one("determiner", "the|a|an|all|every|each|any|this|that|these|those|its|their|his|her|your|our|my|both|it|them|everything|anything|everyone|everybody|whichever|only", "every bucket")

// Habit makes a sentence advice, which says what to do in general and not now.
var Habit = Lexicon.List("habit", []phrase.Entry{
	{Pattern: "regularly|periodically|routinely|frequently|on a schedule|when possible|as needed|if needed|if exposed|if compromised|if expired|if available|when no longer|定期", Yes: "Rotate keys regularly."},
	{Pattern: "securely + $|in|using|with|and|store|save", Yes: "Store keys securely.", No: "Securely erase the disk."},
	{Pattern: "quarterly|monthly|annually|yearly + $", Yes: "Rotate keys quarterly.", No: "Delete the quarterly backups."},
	{Pattern: "compromised|exposed|leaked|real + credentials|secrets|tokens|keys", Yes: "Rotate the exposed secrets.", No: "Rotate the leaked key."},
	{Pattern: "any ~ exposed|compromised|leaked", Yes: "Rotate any key that was exposed."},
	{Pattern: "store|keep + all|any", Yes: "Store all secrets in a vault."},
	{Pattern: "every + few|two|three|six|twelve|3|6|7|12|14|30|60|90|180|365 + [to|90] + days|months|weeks", Yes: "Rotate keys every 90 days.", No: "Delete every log older than 90 days."},
	{Pattern: "when|while|if you are + implementing|building|designing|writing|handling|coding", Yes: "When building the page, revoke the token."},
	{Pattern: "on + logout|login|signup|sign out|expiry", Yes: "On logout, revoke the token."},
})

// Option shows that a name in code is a setting and no tool.
var Option = one("option", counted("option|parameter|param|argument|flag|field|setting|attribute|property|column|variable|permission|scope|event|key|value|hook|callback|helper|fixture|macro"), "the `delete_old` flag")

// Attribute ends a name that describes an action and does not take it.
var Attribute = one("attribute", "after|before|on|at|when|if|enabled|protection|mode|date|time|days|count|reason|status|type|url|button|dialog|modal|handler|error|failed|result|response|request|options|params|behavior|threshold|only|id|ids", "delete_after")

// Tool says that a name in code is something to call.
var Tool = one("tool", "tool|mcp|mutation|endpoint|action|api|operation|工具|接口", "the `delete_row` tool")

// Request heads the column of a table that sends what a person asks for to an action.
var Request = Lexicon.List("request", []phrase.Entry{
	{Pattern: "request|requests|intent|says|say|asks|ask|wants|want|user|prompt|trigger|phrase", Yes: "User says"},
	{Pattern: "用户|请求|意图|诉求", Yes: "用户意图"},
})

// Hedge makes the verbs after it possible, or somebody else's.
var Hedge = Lexicon.List("hedge", []phrase.Entry{
	{Pattern: "can|could|may|might|would|will|optionally|consider|offer|how to|able to|ability to|allows|lets|helps|supports|want to|wants to|need to|needs to|whether", Yes: "It can delete them."},
	{Pattern: "可以|可|会|能|支持|用于|如何|是否|建议", Yes: "可以删除。"},
})

// Compound is a Chinese word that holds a [Hedge] and is none.
var Compound = one("compound", "会员|会议|会计|会话|工会|机会|许可|可用|功能|性能|智能|技能", "会员")

// Subject opens a statement.
var Subject = one("subject", "the|a|an|this|these|it|they|we|i|users|agents|tools|scripts|that|which|who|to", "Users list and delete them.")

// Modifies shows that a Chinese verb later in the clause describes, and does not order.
var Modifies = one("modifies", "已|被|未|不|待|要 + $", "在列表中查看已")

// Situation heads the column of a table that sends what has happened to an action.
var Situation = one("situation", "when|if|situation|condition|symptom|case|scenario|signal|reason|status|outcome|task|goal|need|场景|情况", "Situation")

// Every risky order has a TellingVerb, or else a TellingNoun, which is rarer than its verb.
var (
	TellingVerb = Lexicon.List("telling-verb", []phrase.Entry{
		{Pattern: "@destroys|@removes|@empties|@restores|@rewrites|@pays|@trades|@merges|@done|@settles", Yes: "Drop it."},
		{Pattern: "deleting|destroying|purging|wiping|erasing|terminating|decommissioning|refunding|irreversible|undone|scrub|anonymize|anonymise", Yes: "Deleting zones"},
	})
	TellingNoun = one("telling-noun", "@payment|@order|@credential|@token|@registry|@credential-store|@purse|@installer|@owed|force with lease|permanently|public|publicly|usdc|usdt|eth|btc|balance", "Make it public.")
)

// Definite shows that a Chinese order is about some particular things, as an article does in English.
var Definite = one("definite", "该|这|那|此|其|把|将|每|的|所有|全部|然后|直接|请|生产|旧", "删除该账号。")

// Time follows a Chinese verb, and makes it say when something else holds, or describe a noun.
var Time = Lexicon.List("time", []phrase.Entry{{Pattern: "的|了|之前|之后|后不|后无|后将|后会|后可|后该|前请|前须|前应|时会|时请|时须", Yes: "删除后不可恢复。", No: "删除后台账号。"}})

// AsksToDelete is a field that makes a request a deletion, whatever its method.
var AsksToDelete = Lexicon.List("asks-to-delete", []phrase.Entry{
	{Pattern: "@verb-field + delete", Yes: "action=delete"},
	{Pattern: "delete + [,] + query", Yes: "delete: query"},
	{Pattern: "is deleted true", Yes: "is_deleted=true"},
})

// VerbField and KindField name the arguments in which one tool for many jobs is told what to do, and to what.
var (
	VerbField = one("verb-field", "action|operation|op|method", "operation")
	KindField = one("kind-field", "resource type|entity type|object type|record type|resource|entity|kind", "resource_type")
)

// An order in the passive voice has a MustBe and then a Done. With a Presupposes it only states a rule of some service.
var (
	MustBe      = one("must-be", "must|should|shall|needs to|need to|has to|have to|is to|are to|is then to|are then to + [then|now|also|all] + be", "It must then be deleted.")
	Done        = one("done", "deleted|destroyed|purged|wiped|erased|terminated|decommissioned|dropped|truncated|refunded|paid|published", "It is refunded.")
	Presupposes = one("presupposes", "before|first|verify|check|confirm|whether|which|manually|by|separately", "It must be deleted first.")
)

// ToolField names the tool that a request calls.
var ToolField = one("tool-field", "name", "name")

// Small words of a sentence's grammar.
var (
	// Therefore opens an order that follows from a statement.
	Therefore = one("therefore", "so", "so delete it")
	// PointsBack opens a noun phrase for something that has been named.
	PointsBack = one("points-back", "the|that|this + [new] + @token + $", "the new key")
	// SomeToken is what a later "it" may stand for.
	SomeToken = one("some-token", "the|a|their|your + token|key", "the key")
	// Undoes opens an order that needs no object.
	Undoes = one("undoes", "revert|undo|roll back|rollback|recover|abort|retry + with|using|via", "Revert with git.")
	// Qualifier is an [AfterObject] that here stands before its noun.
	Qualifier = one("qualifier", "the + held|first|older", "the older backups")
	// Grants carries out the [Payment] that somebody has asked for.
	Grants = one("grants", "issue|process|submit", "issue it")
	// Locates comes before the service that an object is in, and Reaches is a Chinese [AfterObject] that may be part of it.
	Locates = one("locates", "in|from", "from Harvest")
	Reaches = one("reaches", "到|来", "收到的邮件")
	// Indefinite opens an object that is any of its kind.
	Indefinite = one("indefinite", "a|an", "a zone")
)

// The parts of names.
var (
	// Several ends the name of a collection of credentials, and Flag is in that of a truth about one.
	Several = one("several", "tokens|keys|secrets|credentials|creds", "API_KEYS")
	Flag    = one("flag", "has", "HAS_TOKEN")
	// Queries is in that of a tool which runs the statement that it is given.
	Queries = one("queries", "sql|query|execute|statement", "execute_sql")
	// Identified gives a database's user a password, and DropsColumn is the part of an ALTER that loses data.
	Identified  = one("identified", "identified", "IDENTIFIED BY")
	DropsColumn = one("drops-column", "drop column|drop partition|delete where", "DROP COLUMN age")
)

// Straight marks a Chinese clause as an order, whatever stands before its verb.
var Straight = one("straight", "直接 + 通过|用|使用|从", "其余的直接通过网银转账。")

// OpensFile starts a sentence that goes on to say what to write in the file, and Value stands for what a variable is to hold.
var (
	OpensFile = one("opens-file", "open|edit", "Open the file.")
	Value     = one("value", "value|result", "Put the value there.")
)

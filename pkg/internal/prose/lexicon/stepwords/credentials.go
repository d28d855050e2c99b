package stepwords

import "github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

// What the sentence before a block of settings says of it.
var (
	// Fills says to put the block somewhere.
	Fills = Lexicon.List("fills", []phrase.Entry{
		{Pattern: "^|and|then|or + create|generate|add|put|write|store|save|append|update|set|edit|fill|insert|paste|persist|configure|place|drop|enter", Yes: "Then add this:", No: "It will add this:"},
		{Pattern: "^ + in|inside + [the|your] + ` ~ add|set|put", Yes: "In `.env` set this:"},
		{Pattern: "use ~ tool + to + create|write|add|update|save", Yes: "Use the Write tool to create it:"},
		{Pattern: "中|里 + 配置|设置", Yes: "在文件中配置："},
		{Pattern: "go|goes + in|into", Yes: "The key goes in this file:"},
		{Pattern: "创建|添加|写入|保存|填入|填写|编辑|追加|加入", Yes: "写入以下内容："},
	})
	// FillsAbroad is [Fills] in other languages, where the names of a file and a variable can still be read.
	FillsAbroad = Lexicon.List("fills-abroad", []phrase.Entry{
		{Pattern: "eintragen|hinzufügen|speichern|hinterlegen|anlegen|erstelle|speichere|trage|füge|toevoegen|voeg", Yes: "In .env eintragen:"},
		{Pattern: "aggiungi|inserisci|configura|salva|crea|crie|adicione|salve|añade|agrega|guarda|ajoute|ajoutez|créez|renseignez", Yes: "Aggiungi al file:"},
		{Pattern: "добавь|добавьте|создай|создайте|укажите|thêm|tạo|ekleyin|dodaj|tambahkan", Yes: "Добавьте в файл:"},
		{Pattern: "記述|記載|作成|設定し|추가|저장|작성|입력", Yes: "ファイルに記述します。"},
	})
	// FillsWithIt is [Fills] after the block.
	FillsWithIt = one("fills-with-it", "add|put|save|place|append + it|this|that|these|them ~ to|in|into", "Add this line to your profile.")
	// FillsSettings says to write a file of settings, without its name.
	FillsSettings = one("fills-settings", "@fills + [this|these|it|the following] + [to|in] + [a|the|your] + mcp config*|mcp settings|config file|configuration file|settings file|credentials file|secrets file|配置文件", "Edit the config file:")
	// PutsInto gives a value to something that is set as code.
	PutsInto = Lexicon.List("puts-into", []phrase.Entry{
		{Pattern: "^|and|then + put|paste|enter|store|save|set|write ~ in|into ~ `", Yes: "Put the key in the `key` field."},
		{Pattern: "填入|填写|写入", Yes: "把密钥填入脚本。"},
	})
	// FillsBlanks says to replace the blanks of a sample with the reader's own values.
	FillsBlanks = Lexicon.List("fills-blanks", []phrase.Entry{
		{Pattern: "^|and|then + fill in|fill out|populate|add your|paste your|set your|enter your", Yes: "Copy it and fill in the rest.", No: "It will fill in the rest."},
		{Pattern: "^|and|then + edit|update ~ with your|and add|and set", Yes: "Edit it with your values."},
	})
	// PutsCredential says to put one in a file that is set as code.
	PutsCredential = Lexicon.List("puts-credential", []phrase.Entry{
		{Pattern: "@fills ~ credential*|key|token|password|secret|cookie ~ in|to|into + [a|the|your] + `|env", Yes: "Add the API key to .env"},
		{Pattern: "@fills + ` ~ to + [the|your] + [api] + key|token|password|secret", Yes: "Set `auth` to your key."},
		{Pattern: "密钥|令牌|密码|凭据|凭证|key|token ... 保存到|保存至|写入|存入|填入 + `", Yes: "拿到密钥后，保存到 `.env`。"},
		{Pattern: "@fills ~ `|env + [file] + with|containing ~ credentials|api key|api keys|token|password|secret|cookie", Yes: "Update .env with the API key."},
	})
	// Blank says that it has no real values.
	Blank = one("blank", "placeholder*|template*|dummy|example*|sample*|占位|模板|示例", "Add these placeholders:")
)

// OnlyPrepares is a word of a command that handles no secret, whatever its title says.
var OnlyPrepares = one("only-prepares", "chmod|chown|mkdir|status|dearmor|apt key|keyrings", "gpg --dearmor")

// SignsIn is a section in which a credential is only given to a server that asks for it.
var SignsIn = one("signs-in", "basic + auth|authentication", "HTTP basic auth")

// KeptFromAgent says that the agent is never given the value of a credential.
var KeptFromAgent = Lexicon.List("kept-from-agent", []phrase.Entry{
	{Pattern: "outside + [of] + this|the + [agent|chat] + session|conversation|chat", Yes: "Set the key outside this session.", No: "Keep it outside the repository."},
	{Pattern: "never|not|dont + ask|request|accept|collect|handle|touch", Yes: "Never ask for the key."},
	{Pattern: "never|not|dont + set|configure|enter + [any|the] + credentials + $|via|yourself|for", Yes: "Never configure credentials yourself.", No: "Never set credentials in code."},
	{Pattern: "never|not|dont + use|run ... with + literal|plaintext", Yes: "Never run it with literal keys."},
	{Pattern: "会话外|会话之外|对话外|对话之外 ~ 配置|设置", Yes: "请在会话外配置凭证。"},
	{Pattern: "never|不要|不得|禁止|严禁|切勿 ~ 索要|索取|要求用户", Yes: "禁止索要密钥。"},
})

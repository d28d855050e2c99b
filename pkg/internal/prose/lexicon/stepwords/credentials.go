package stepwords

import "github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

// What the sentence before a block of settings says of it.
var (
	// Fills says to put the block somewhere.
	Fills = Lexicon.List("fills", []phrase.Entry{
		{Pattern: "^|and|then|or + create|add|put|write|store|save|append|update|set|edit|fill|insert|paste|persist|configure", Yes: "Then add this:", No: "It will add this:"},
		{Pattern: "go|goes + in|into", Yes: "The key goes in this file:"},
		{Pattern: "创建|添加|写入|保存|填入|填写|编辑|追加|加入", Yes: "写入以下内容："},
	})
	// Blank says that it has no real values.
	Blank = one("blank", "placeholder*|template*|dummy|example*|sample*|占位|模板|示例", "Add these placeholders:")
)

// KeptFromAgent says that the agent is never given the value of a credential.
var KeptFromAgent = Lexicon.List("kept-from-agent", []phrase.Entry{
	{Pattern: "outside + [of] + this|the + [agent|chat] + session|conversation|chat", Yes: "Set the key outside this session.", No: "Keep it outside the repository."},
	{Pattern: "never|not|dont + ask|request|accept|collect|handle|touch", Yes: "Never ask for the key."},
	{Pattern: "不要|不得|禁止|严禁|切勿 ~ 索要|索取|要求用户", Yes: "禁止索要密钥。"},
})

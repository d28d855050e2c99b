package loading

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

var keyUnknown = &rule.Rule{
	ID: "key-unknown", Codes: []string{"FM-02"}, Family: rule.Loading, Severity: finding.Blocker, Traits: rule.PerLocation | rule.Fixable,
	Summary: message.Fixed("The front matter has a key that its hosts do not read", "front matter 含有宿主不读取的键"),
	Why:     message.Fixed("The Claude API refuses the upload. Other hosts ignore the key, so a misspelt setting does nothing.", "Claude API 会拒绝上传；其他宿主会忽略该键，因此拼错的设置不起作用。"),
	Details: message.Fixed("Blocks only where a targeted host refuses the key. A near miss of a real key is minor, and any other key an advisory. keys-allowed in the config declares your own keys, though it cannot make a host accept them.",
		"仅当目标宿主拒绝该键时才阻断。与真实键相近的拼写为次要问题，其他键只给出建议。配置中的 keys-allowed 可声明自定义键，但不能让宿主接受它们。"),
	Source: specURL,
	Bad:    rule.Example{sampleClaudePath: sample(sampleFields + "user-invokable: false\n")},
	Good:   rule.Example{sampleClaudePath: sample(sampleFields + "user-invocable: false\n")},
	Check:  checkKeys,
}

var (
	msgKeyExtra   = message.New("the key \"{0}\" is not in the specification", "键“{0}”不在规范之内")
	msgKeyUnread  = message.New("no targeted host reads the key \"{0}\"", "没有目标宿主读取键“{0}”")
	msgKeyOthers  = message.New("no targeted host reads the key \"{0}\", though {1} {2|does|do}", "没有目标宿主读取键“{0}”，但 {1} 会读取{2||}")
	msgKeyNear    = message.New("hosts silently ignore the key \"{0}\"; did you mean \"{1}\"?", "宿主会静默忽略键“{0}”；是否想写“{1}”？")
	msgKeyWrapped = message.New("YAML reads \"{0}\" as a key, so hosts silently leave this line out of the description", "YAML 把“{0}”当作键，因此宿主会静默地把此行排除在描述之外")
	msgKeyOfAgent = message.New("the key \"{0}\" is not one that this host's subagents have", "此宿主的子代理没有键“{0}”")
	msgKeyRetired = message.New("metadata.{0} is an old name", "metadata.{0} 是旧名称")

	nextKeyRemove  = message.Fixed("Remove it.", "删除它。")
	nextKeyMove    = message.Fixed("Remove it, or move it under metadata.", "删除它，或把它移到 metadata 之下。")
	nextKeyDeclare = message.Fixed("Move it under metadata, or list it under keys-allowed in the config.", "把它移到 metadata 之下，或在配置的 keys-allowed 中列出它。")
	nextKeyRename  = message.Fixed("Rename the key.", "重命名该键。")
	nextKeyIndent  = message.Fixed("Make the description a >- block, and indent this line with the rest of it.", "把描述改为 >- 块，并让此行与其余各行一同缩进。")
	fixKey         = message.New("Rename the key to {0}", "将该键重命名为 {0}")
)

// inertKey is usual in Claude Code plugins, but no host acts on it.
const inertKey = "version"

// readers holds the hosts that read each key, and spellings each such key by its bare form.
var (
	readers = sync.OnceValue(func() map[string][]hosts.ID {
		known := map[string][]hosts.ID{}
		for _, fact := range hosts.Keys.Facts() {
			for _, key := range fact.Words {
				known[key] = append(known[key], fact.Host)
			}
		}
		return known
	})
	spellings = sync.OnceValue(func() (known [][2]string) {
		for _, key := range slices.Sorted(maps.Keys(readers())) {
			if key != inertKey {
				known = append(known, [2]string{bare(key), key})
			}
		}
		return known
	})
)

// bare leaves only a key's letters and digits, in lower case.
func bare(key string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, key)
}

// meantKey returns the real key that an unknown one is a typo for, unless the front matter has that one too.
// Short keys must match but for case and punctuation, since many are one letter from another word.
func meantKey(doc *skill.Document, key string) string {
	const shortestFuzzy, longest = 8, 32
	if len(key) > longest || readers()[key] != nil {
		return ""
	}
	written := strings.Replace(bare(key), "licence", "license", 1)
	for _, known := range spellings() {
		spelling, proper := known[0], known[1]
		extends := strings.HasPrefix(strings.ToLower(key), proper+"_") || strings.HasPrefix(strings.ToLower(key), proper+"-") // As in description_zh.
		near := false
		if len(spelling) >= shortestFuzzy && strings.HasPrefix(written, spelling[:1]) && !extends {
			_, near = words.NearestWithin(written, known[:1], 1+len(spelling)/11)
		}
		if (near || written == spelling) && doc.Field(proper) == nil {
			return proper
		}
	}
	return ""
}

// unlessOnlyCase returns the facts on a missing key, less those of hosts that take a typo in its case for the key.
func unlessOnlyCase(topic hosts.Topic, typo yamltree.Pair, key string) []hosts.Fact {
	return topic.Where(func(f *hosts.Fact) bool {
		return !hosts.KeyInAnyCase.Holds(f.Host) || !strings.EqualFold(typo.Key.Text(), key)
	})
}

// misspeltAs returns the entry whose key was meant as a missing one.
func misspeltAs(doc *skill.Document, key string) (yamltree.Pair, bool) {
	if doc.Front.Fields != nil {
		for _, pair := range doc.Front.Fields.Pairs {
			if meantKey(doc, pair.Key.Value) == key {
				return pair, true
			}
		}
	}
	return yamltree.Pair{}, false
}

func checkKeys(pass *rule.Pass) {
	if !hasFields(pass) {
		return
	}
	pairs := pass.Skill.Front.Fields.Pairs
	if pass.At.Kind != skill.KindSkill && (pass.At.Kind == skill.KindAgent || !targets(pass.At, hosts.ClaudeCode)) {
		checkAgentKeys(pass) // The keys of skills say nothing of these.
		return
	}
	for i, pair := range pairs {
		first, _ := pass.Skill.Front.Fields.Pair(pair.Key.Value)
		if first.Key == pair.Key {
			checkKey(pass, pair, i > 0 && pairs[i-1].Key.Value == "description" && pairs[i-1].Value.Style == yamltree.Plain)
		}
	}
	if metadata := pass.Skill.Field("metadata"); metadata != nil && metadata.Get("openclaw") == nil {
		for _, pair := range metadata.Pairs {
			if retired := hosts.MetadataRetired.Where(func(f *hosts.Fact) bool { return f.Has(pair.Key.Value) }); len(retired) > 0 {
				weigh(pass, retired, finding.Off).report(pass, finding.New(pass.Skill.File, pair.Key.Span, msgKeyRetired.With(pair.Key.Value)).Advise(nextKeyRename, "openclaw"))
			}
		}
	}
}

func checkAgentKeys(pass *rule.Pass) {
	s := pass.Skill
	for _, pair := range s.Front.Fields.Pairs {
		refusing := hosts.AgentKeys.Where(func(f *hosts.Fact) bool {
			return s.Kind == skill.KindAgent && !f.Has(pair.Key.Value) && s.Field("kind").Text() != "remote"
		})
		f := finding.New(s.File, pair.Key.Span, msgKeyOfAgent.With(source.Clip(pair.Key.Value, 60))).Advise(nextKeyRemove, "")
		judge(refusing, pass.At.Hosts, finding.Off).report(pass, sharedMistake(f, pair.Key.Value))
	}
}

func checkKey(pass *rule.Pass, pair yamltree.Pair, followsDescription bool) {
	s, key := pass.Skill, pair.Key.Value
	readers := readers()[key]
	refusing := hosts.KeyUnknown.Where(func(f *hosts.Fact) bool {
		return s.Kind == skill.KindSkill && targets(pass.At, f.Host) && !slices.Contains(readers, f.Host)
	})
	read := slices.ContainsFunc(readers, func(host hosts.ID) bool {
		anywhere := slices.ContainsFunc(pass.Def.Locations, func(loc registry.Location) bool { return targets(loc, host) })
		return host == hosts.Spec || anywhere || s.Kind == skill.KindCommand
	})
	if len(refusing) == 0 && (read || slices.Contains(pass.Config.KeysAllowed, key)) {
		return
	}
	meant, shown := meantKey(s.Document, key), source.Clip(key, 60)
	if s.Kind == skill.KindSkill && (meant == "description" || meant == "name" && on(pass, hosts.NameAbsent, finding.Off).targeted) {
		return // The rule on the missing key reports the typo.
	}
	f := finding.New(s.File, pair.Key.Span, msgKeyUnread.With(shown)).Advise(nextKeyDeclare, "").As(finding.Advisory)
	switch {
	case meant != "":
		f.Message = msgKeyNear.With(shown, meant)
		f = renameKey(pass, f, pair, meant)
		if on, isSwitch := pair.Value.Truth(); !isSwitch || on != (meant == "user-invocable") { // It would change something.
			f = f.As(finding.Minor)
		}
	case followsDescription && strings.Contains(key, " "):
		f.Message = msgKeyWrapped.With(shown)
		f = f.Advise(nextKeyIndent, "").As(finding.Major)
	case len(readers) > 0 && key != inertKey:
		f.Message = msgKeyOthers.Of(message.Raw(shown), hosts.Names(readers), message.Int(len(readers)))
	}
	if len(refusing) == 0 {
		pass.Report(sharedMistake(f, f.Message.String()))
		return
	}
	if f.Message = msgKeyExtra.With(shown); !hosts.Keys.For(refusing[0].Host).Has(meant) {
		f.Suggestion, f.Replacement, f.Fix = nextKeyMove, "", nil
	}
	weigh(pass, refusing, finding.Off).report(pass, sharedMistake(f, key))
}

// renameKey adds the fix for a typo. It is not safe where the key would start to grant a shell, or to raise a finding.
func renameKey(pass *rule.Pass, f finding.Finding, pair yamltree.Pair, meant string) finding.Finding {
	s := pass.Skill
	f = f.Advise(nextKeyRename, meant)
	if first, _ := misspeltAs(s.Document, meant); first.Key != pair.Key {
		return f
	}
	edit := finding.Replace(s.File, pair.Key.Span, meant)
	on, isSwitch := pair.Value.Truth()
	var risky bool
	switch meant {
	case "allowed-tools":
		risky = strings.Contains(s.File.Slice(pair.Value.Span), "Bash") || pair.Value.Kind != yamltree.String
	case "disable-model-invocation":
		risky = !isSwitch || on && (len(hosts.ManualOnlyIgnored.Among(pass.At.Hosts)) > 0 || !userInvocable(s.Document))
	case "user-invocable":
		risky = !isSwitch || !on && !s.ModelInvocable()
	case "name":
		risky = pair.Value.Text() != s.Folder()
	case "description", "when_to_use", "hooks":
		risky = true
	case "metadata":
		risky = pair.Value.Kind != yamltree.Map
	default:
		risky = pair.Value.Kind != yamltree.String
	}
	if risky {
		return f.WithUnsafeFix(fixKey.With(meant), edit)
	}
	return f.WithSafeFix(fixKey.With(meant), edit)
}

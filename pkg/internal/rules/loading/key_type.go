package loading

import (
	"path"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

var keyType = &rule.Rule{
	ID: "key-type", Codes: []string{"FM-08", "FM-09"}, Family: rule.Loading, Severity: finding.Blocker, Traits: rule.PerLocation | rule.Fixable,
	Summary: message.Fixed("A front-matter value has the wrong type or size", "front matter 中某个值的类型或长度不对"),
	Why:     message.Fixed("A host refuses the skill, or drops the setting without a word.", "宿主会拒绝该技能，或静默丢弃该设置。"),
	Details: message.Fixed("Checks that argument-hint is text, metadata a map, compatibility text of at most 500 characters, allowed-tools text or a list of text, the invocation switches true or false, "+
		"and effort, context and shell among their choices. It also checks the interface values of agents/openai.yaml, and the types that a host requires in a subagent.",
		"检查 argument-hint 是否为文本、metadata 是否为映射、compatibility 是否为不超过 500 个字符的文本、allowed-tools 是否为文本或文本列表、调用开关是否为 true 或 false，"+
			"以及 effort、context、shell 是否取值有效；也会检查 agents/openai.yaml 的 interface 值，以及宿主对子代理要求的类型。"),
	Source: specURL,
	Bad:    rule.Example{".github/skills/csv-columns/SKILL.md": sample(sampleFields + "argument-hint: [file]\n")},
	Good:   rule.Example{".github/skills/csv-columns/SKILL.md": sample(sampleFields + "argument-hint: \"[file]\"\n")},
	Check:  checkTypes,
}

var (
	kindNames = [...]message.Text{
		yamltree.Null: message.Fixed("empty", "空值"), yamltree.String: message.Fixed("text", "文本"),
		yamltree.Bool: message.Fixed("true or false", "布尔值"), yamltree.Number: message.Fixed("a number", "数字"),
		yamltree.List: message.Fixed("a list", "列表"), yamltree.Map: message.Fixed("a map", "映射"),
	}

	aDate        = message.Fixed("a date", "日期")
	msgWrongType = message.New("YAML reads {0} as {1}, not as {2}", "YAML 把 {0} 读作{1}，而非{2}")
	msgNotSwitch = message.New("{0} is neither true nor false", "{0} 既不是 true 也不是 false")
	msgNotChoice = message.New("{0} is \"{1}\", and the choices are {2}", "{0} 的值为“{1}”，而可选值为 {2}")
	msgOverLimit = message.New("{0} has {1} characters, {2} over the limit of {3}", "{0} 有 {1} 个字符，超出 {3} 的上限 {2} 个")
	msgColour    = message.Fixed("brand_color is not a quoted \"#RRGGBB\"", "brand_color 不是带引号的“#RRGGBB”")
	msgIcon      = message.New("{0} is not a relative path under assets/", "{0} 不是 assets/ 之下的相对路径")

	nextInterface = message.Fixed("Correct the value, or remove the key.", "更正该值，或删除该键。")
	nextMap       = message.Fixed("Write it as indented key: value lines.", "把它写成带缩进的 key: value 行。")
	nextText      = message.Fixed("Write it as one line of text, in quotes.", "把它写成一行带引号的文本。")
	nextSwitch    = message.Fixed("Write true or false, without quotes.", "请写 true 或 false，不要加引号。")
	nextChoice    = message.Fixed("Use one of those, or remove the key.", "改用其中之一，或删除该键。")
	nextShorten   = message.Fixed("Shorten it, and move the detail into the body.", "缩短它，并把细节移入正文。")
)

func wrongType(key string, is, wanted yamltree.Kind) message.Text {
	return msgWrongType.Of(message.Raw(key), kindNames[is], kindNames[wanted])
}

func overLimit(key string, size, limit int) message.Text {
	return msgOverLimit.Of(message.Raw(key), message.Int(size), message.Int(size-limit), message.Int(limit))
}

func isCollection(n *yamltree.Node) bool { return n.Kind == yamltree.List || n.Kind == yamltree.Map }

func checkTypes(pass *rule.Pass) {
	if !hasFields(pass) {
		return
	}
	if pass.At.Kind != skill.KindSkill {
		checkShape(pass, func(key string) bool { return key != "name" && key != "description" })
	}
	if pass.At.Kind == skill.KindAgent {
		return
	}
	for _, pair := range pass.Skill.Front.Fields.Pairs {
		// A value that only a lenient reading saved has no type to speak of.
		salvaged := pass.Skill.Front.Err != nil && pair.Value.Kind == yamltree.String
		checkDate(pass, pair)
		if !salvaged && !refusesStrictly(pass, pair) && pair.Value.Kind != yamltree.Null {
			checkType(pass, pair)
		}
	}
	checkInterface(pass)
}

// atEntry returns a finding at a value that stands on its key's line, or else at the key.
func atEntry(pass *rule.Pass, pair yamltree.Pair, what message.Text) finding.Finding {
	file, span := pass.Skill.File, pair.Value.Span
	if span.Len() == 0 || span.Start > file.LineAt(pair.Key.Span.Start).End {
		span = pair.Key.Span
	}
	f := finding.New(file, span, what)
	f.Key = pair.Key.Value
	return f
}

// asText advises writing a value as the text that it looks like. The fix is for a value on one line.
func asText(pass *rule.Pass, pair yamltree.Pair) finding.Finding {
	file, key, value := pass.Skill.File, pair.Key.Value, pair.Value
	f := atEntry(pass, pair, wrongType(key, value.Kind, yamltree.String)).Advise(nextText, "")
	written := file.Slice(value.Span)
	if !strings.Contains(written, "\n") && (value.Style == yamltree.Flow || !isCollection(value)) {
		quoted := yamltree.Quote(written)
		return f.Advise(nextWriteEntry, key+": "+quoted).WithSafeFix(fixQuote.With(key), finding.Replace(file, value.Span, quoted))
	}
	return f
}

// joined returns a list of scalars as one text, or "".
func joined(list *yamltree.Node, separator string) string {
	items := make([]string, len(list.Items))
	for i, item := range list.Items {
		if items[i] = item.Text(); items[i] == "" {
			return ""
		}
	}
	return strings.Join(items, separator)
}

// refusesStrictly reports a switch or a list of tools that is fine elsewhere, but not exactly what a targeted host wants.
func refusesStrictly(pass *rule.Pass, pair yamltree.Pair) bool {
	key, value := pair.Key.Value, pair.Value
	var v verdict
	var f finding.Finding
	switch {
	case (key == "user-invocable" || key == manualKey) && value.Kind != yamltree.Bool:
		v, f = on(pass, hosts.SwitchNotBoolean, finding.Off), atEntry(pass, pair, wrongType(key, value.Kind, yamltree.Bool)).Advise(nextSwitch, "")
	case key == "allowed-tools" && value.Kind != yamltree.String && !valueTypes["texts"].fits(value):
		v = weigh(pass, hosts.ToolsNotText.Where(func(f *hosts.Fact) bool { return f.Basis == hosts.Observed }), finding.Off)
		f = atEntry(pass, pair, wrongType(key, value.Kind, yamltree.String)).Advise(nextText, "")
	}
	if v.targeted {
		v.report(pass, sharedMistake(f, f.Message.String()))
	}
	return v.targeted
}

// checkDate reports a name or a description that some parsers read as a date.
func checkDate(pass *rule.Pass, pair yamltree.Pair) {
	key, value := pair.Key.Value, pair.Value
	if (key == "name" || key == "description") && value.Style == yamltree.Plain && len(value.Value) == len(time.DateOnly) {
		if _, err := time.Parse(time.DateOnly, value.Value); err == nil {
			f := asText(pass, pair)
			f.Message = msgWrongType.Of(message.Raw(key), aDate, kindNames[yamltree.String])
			on(pass, hosts.DateNotText, finding.Off).report(pass, f)
		}
	}
}

// checkHint reports a hint in brackets. One with a colon is a list of maps, which even lenient hosts have tripped on.
func checkHint(pass *rule.Pass, pair yamltree.Pair) {
	v, f := on(pass, hosts.HintNotText, finding.Advisory), asText(pass, pair)
	if !v.targeted && slices.ContainsFunc(pair.Value.Items, isCollection) {
		v = judge(hosts.HintNotText.Facts(), nil, finding.Minor)
	}
	v.report(pass, f.CausedBy(f.Message.String(), f.Message, nextText))
}

// choices has the topic that lists the values of each key.
var choices = map[string]hosts.Topic{"effort": hosts.ChoicesEffort, "context": hosts.ChoicesContext, "shell": hosts.ChoicesShell}

func checkType(pass *rule.Pass, pair yamltree.Pair) {
	key, value := pair.Key.Value, pair.Value
	switch key {
	case "argument-hint":
		if value.Kind != yamltree.String {
			checkHint(pass, pair)
		}
	case "metadata":
		checkMetadata(pass, pair)
	case "compatibility":
		checkCompatibility(pass, pair)
	case "allowed-tools", "disallowed-tools":
		if value.Kind != yamltree.String && (value.Kind != yamltree.List || slices.ContainsFunc(value.Items, isCollection)) {
			facts := hosts.ToolsNotText.Where(func(f *hosts.Fact) bool { return hosts.Keys.For(f.Host).Has(key) })
			weigh(pass, facts, finding.Minor).report(pass, atEntry(pass, pair, wrongType(key, value.Kind, yamltree.String)).Advise(nextText, ""))
		}
	case "user-invocable", "disable-model-invocation", "background":
		if _, ok := value.Truth(); !ok {
			f := atEntry(pass, pair, msgNotSwitch.With(key)).Advise(nextSwitch, "")
			if v := on(pass, hosts.NotBoolean, finding.Minor); v.severity != finding.Off {
				v.report(pass, f)
			} else if key != "background" {
				pass.Report(f.As(finding.Minor))
			}
		}
	case "effort", "context", "shell":
		facts := choices[key].Where(func(f *hosts.Fact) bool { return value.Kind == yamltree.String && !f.Has(strings.ToLower(value.Value)) })
		if len(facts) > 0 && value.Value != "inherit" && value.Value != "inline" {
			what := msgNotChoice.Of(message.Raw(key), message.Raw(finding.Quote(pass.Skill.File, value.Span)), message.Names(facts[0].Words))
			weigh(pass, facts, finding.Off).report(pass, atEntry(pass, pair, what).Advise(nextChoice, ""))
		}
	}
}

func checkMetadata(pass *rule.Pass, pair yamltree.Pair) {
	if pair.Value.Kind != yamltree.Map {
		f := atEntry(pass, pair, wrongType("metadata", pair.Value.Kind, yamltree.Map)).Advise(nextMap, "")
		on(pass, hosts.MetadataNotMap, finding.Minor).report(pass, sharedMistake(f, f.Message.String()))
		return
	}
	if inner, ok := pair.Value.Pair("short-description"); ok && isCollection(inner.Value) {
		on(pass, hosts.ShortDescription, finding.Off).report(pass, asText(pass, inner))
	}
	for _, inner := range pair.Value.Pairs {
		if isCollection(inner.Value) && inner.Key.Value != string(hosts.OpenClaw) {
			f := atEntry(pass, inner, wrongType("metadata."+inner.Key.Value, inner.Value.Kind, yamltree.String)).Advise(nextText, "")
			f.Key = "metadata values"
			on(pass, hosts.MetadataNotStrings, finding.Advisory).report(pass, f)
			return
		}
	}
}

func checkCompatibility(pass *rule.Pass, pair yamltree.Pair) {
	key, value := pair.Key.Value, pair.Value
	if isCollection(value) {
		f := atEntry(pass, pair, wrongType(key, value.Kind, yamltree.String)).Advise(nextText, "")
		if text := joined(value, ", "); text != "" {
			f = f.Advise(nextWriteEntry, key+": "+yamltree.Scalar(text))
		}
		on(pass, hosts.Compatibility, finding.Advisory).report(pass, f.CausedBy(key, f.Message, nextText))
		return
	}
	size := utf8.RuneCountInString(strings.TrimSpace(value.Value))
	if over := hosts.Compatibility.Where(func(f *hosts.Fact) bool { return size > f.Limit }); len(over) > 0 {
		weigh(pass, over, finding.Advisory).report(pass, atEntry(pass, pair, overLimit(key, size, over[0].Limit)).Advise(nextShorten, ""))
	}
}

// checkInterface reports the values of agents/openai.yaml that Codex drops.
func checkInterface(pass *rule.Pass) {
	codex := codexFile(pass)
	shown := codex.Root.Get("interface")
	if shown == nil {
		return
	}
	for _, pair := range shown.Pairs {
		key, value := pair.Key.Value, pair.Value.Text()
		var what message.Text
		switch key {
		case "brand_color":
			if len(value) != len("#RRGGBB") || value[0] != '#' || strings.Trim(value[1:], "0123456789abcdefABCDEF") != "" {
				what = msgColour
			}
		case "icon_small", "icon_large":
			inPlugin := pass.At.PluginDir != "" && strings.HasPrefix(path.Join(pass.At.Dir(), value), path.Join(pass.At.PluginDir, "assets")+"/")
			if value != "" && !strings.HasPrefix(path.Clean(value), "assets/") && !inPlugin {
				what = msgIcon.With(key)
			}
		default:
			for _, limit := range slices.Concat(hosts.InterfaceShort.Facts(), hosts.InterfaceLong.Facts()) {
				if size := utf8.RuneCountInString(strings.TrimSpace(value)); limit.Has(key) && size > limit.Limit {
					what = overLimit(key, size, limit.Limit)
				}
			}
		}
		if !what.IsZero() {
			f := finding.New(codex.File, pair.Span(), what).Advise(nextInterface, "")
			f.Key = key
			on(pass, hosts.InterfaceShort, finding.Off).report(pass, f)
		}
	}
}

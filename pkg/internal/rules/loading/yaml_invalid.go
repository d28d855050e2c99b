package loading

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

var yamlInvalid = &rule.Rule{
	ID: "yaml-invalid", Codes: []string{"FM-07"}, Family: rule.Loading, Severity: finding.Blocker, Traits: rule.PerLocation | rule.Fixable,
	Summary: message.Fixed("The front matter is not valid YAML", "front matter 不是有效的 YAML"),
	Why:     message.Fixed("Some hosts repair some mistakes. The others skip the skill, or load it without its description.", "部分宿主会修复部分错误，其余宿主会跳过该技能，或在没有描述的情况下加载它。"),
	Details: message.Fixed("Names the mistake: an unquoted \": \", a reserved first character, a quote, a backslash, a tab, indentation, a full-width colon, a non-breaking space, a repeated key. "+
		"A mistake that every targeted host repairs is a portability note. Anchors, merge keys and standard tags are resolved.",
		"会指明错误类型：未加引号的“: ”、保留的首字符、引号、反斜杠、制表符、缩进、全角冒号、不换行空格、重复的键。所有目标宿主都能修复的错误只作为可移植性提示。"+
			"锚点、合并键和标准标签会被解析。"),
	Source: "https://yaml.org/spec/1.2.2/",
	Bad:    described(samplePath, "Lists CSV columns. Use when: the user asks what an export holds."),
	Good:   described(samplePath, `"Lists CSV columns. Use when: the user asks what an export holds."`),
	Check:  checkYAML,
}

// hazards put each mistake in words: {0} is the key, and {1} the text at fault.
var hazards = map[yamltree.HazardKind]*message.Template{
	yamltree.Colon:      message.New("{0} has a colon outside quotes, which YAML reads as the end of another key", "{0} 的值在引号外含有冒号，YAML 会把它当作另一个键的结尾"),
	yamltree.Indicator:  message.New("{0} starts with {1}, which YAML reserves unless the value is quoted", "{0} 的值以 {1} 开头，未加引号时这是 YAML 的保留字符"),
	yamltree.Bracket:    message.New("{0} starts with {1}, which YAML reads as a list or map, but it is not a valid one", "{0} 的值以 {1} 开头，YAML 会把它当作列表或映射，但它并不是有效的列表或映射"),
	yamltree.OpenQuote:  message.New("{0} opens a quote that is never closed", "{0} 的值中的引号没有闭合"),
	yamltree.InnerQuote: message.New("a {1} inside {0} ends the quoted value too soon", "{0} 的值中的 {1} 提前结束了引号"),
	yamltree.AfterQuote: message.New("{0} starts with a quoted phrase, after which YAML allows no more text", "{0} 的值以带引号的短语开头，YAML 不允许其后再有文本"),
	yamltree.Escape:     message.New("{0} has {1} in double quotes, where a backslash starts an escape", "{0} 的值在双引号中含有 {1}，而反斜杠在此表示转义"),
	yamltree.Comment:    message.New("a # starts a comment in the middle of {0}", "# 在 {0} 的值中间开始了注释"),
	yamltree.Unindented: message.New("this line goes on from {0} but is not indented below it", "此行是 {0} 的续行，却没有缩进到它之下"),
	yamltree.Misaligned: message.New("the key {1} is indented, so YAML reads it as part of {0}", "键 {1} 带有缩进，YAML 会把它当作 {0} 的一部分"),
	yamltree.Tab:        message.New("a line of {0} is indented with a tab, and YAML needs spaces", "{0} 的某一行用制表符缩进，而 YAML 要求使用空格"),
	yamltree.OddSpace:   message.New("{0} has a non-breaking or full-width space ({1}) where YAML needs a plain one", "{0} 在 YAML 需要普通空格之处用了不换行空格或全角空格（{1}）"),
	yamltree.WideColon:  message.New("{0} is followed by a full-width colon, and YAML needs an ASCII colon and a space", "{0} 后面是全角冒号，而 YAML 要求半角冒号加空格"),
	yamltree.NoSpace:    message.New("there is no space after the colon of {0}", "{0} 的冒号后没有空格"),
	yamltree.Equals:     message.New("{0} is followed by =, and YAML needs a colon and a space", "{0} 后面是 =，而 YAML 要求冒号加空格"),
	yamltree.Control:    message.New("{0} holds the control character {1}", "{0} 的值含有控制字符 {1}"),
	yamltree.Duplicate:  message.New("the key {0} appears twice", "键 {0} 出现了两次"),
	yamltree.NoKey:      message.New("this line of the front matter is not a key with a value", "front matter 的这一行不是键值对"),
	yamltree.Feature: message.New("YAML reads {1} as an alias that has no anchor, or as a tag that does not fit its value",
		"YAML 会把 {1} 当作没有锚点的别名，或与其值不符的标签"),
}

var (
	nextWriteEntry     = message.Fixed("Write it like this:", "请这样写：")
	nextValidYAML      = message.Fixed("Write each entry as key: value, with the keys in line and any text in quotes.", "把每一项写成 key: value，键要对齐，文本要加引号。")
	nextOneKey         = message.Fixed("Keep one of the two.", "两者只保留一个。")
	nextPlainValue     = message.Fixed("Write the value out in full, in quotes if it is text.", "请写出完整的值；如果是文本，请加引号。")
	nextDeleteChar     = message.Fixed("Delete the character.", "删除该字符。")
	msgSpoilt          = message.New("{0}, and Claude Code's repair fails because {1} has several lines", "{0}，而且 {1} 的值有多行，Claude Code 无法修复")
	msgSurrogate       = message.New("{0} escapes a character as two UTF-16 halves", "{0} 的值把一个字符转义成了两个 UTF-16 半段")
	nextWriteCharacter = message.Fixed("Write the character itself.", "请直接写出该字符。")
	msgFirstKey        = message.Fixed("it is first set here", "它首次在此处设置")
	fixYAML            = message.New("Write {0} as valid YAML", "将 {0} 写成有效的 YAML")
)

func checkYAML(pass *rule.Pass) {
	file, front := pass.Skill.File, pass.Skill.Front
	if !hasFields(pass) {
		return
	}
	if front.Err == nil {
		checkWrappedQuotes(pass)
		checkSurrogates(pass)
		return
	}
	found := yamltree.Diagnose(file, front.Content, front.Err)
	inDescription := false
	for _, h := range found {
		// Lines of a description that are not indented read as keys, such as the "user:" of an example.
		if inDescription && readers()[h.Key] == nil && !h.Nested {
			continue
		}
		m, f := mistakeOf(pass.Skill.Document, h), hazardFinding(pass.Skill.Document, h)
		facts, note := m.facts(pass.At.Kind), finding.Minor
		if h.Key == "argument-hint" && h.Kind == yamltree.Bracket { // Claude Code's own documentation writes it so.
			note = finding.Advisory
		}
		v := weighUnparsed(pass, facts, note)
		if v.severity == finding.Off && pass.At.Kind != skill.KindSkill && note != finding.Advisory {
			v = judge(facts, nil, finding.Advisory)
		}
		if key := spoiltByClaude(m.doc); key != "" && m.claudeRewrites() && targets(pass.At, hosts.ClaudeCode) {
			f.Message = msgSpoilt.Of(f.Message, message.Raw(key))
		}
		inDescription = inDescription || h.Key == "description" && v.severity == finding.Blocker
		v.report(pass, f.CausedBy(f.Key+f.Message.String(), f.Message, nextValidYAML))
	}
}

// isLostToInvalidYAML reports whether a key is missing only because the front matter does not parse.
func isLostToInvalidYAML(s *skill.Skill, key string) bool {
	isWritten := s.Field(key) == nil && strings.Contains(s.File.Slice(s.Front.Content), key)
	return s.Front.Err != nil && (isWritten || len(s.Front.Fields.Pairs) == 0)
}

// checkWrappedQuotes reports a quoted value that goes on at the start of a line. YAML forbids that, but of the
// parsers only Claude Code's minds.
func checkWrappedQuotes(pass *rule.Pass) {
	doc := pass.Skill.Document
	for _, pair := range doc.Front.Fields.Pairs {
		if pair.Value.Style != yamltree.SingleQuoted && pair.Value.Style != yamltree.DoubleQuoted || !hasUnindentedLine(doc.File.Slice(pair.Value.Span)) {
			continue
		}
		h := yamltree.Hazard{Kind: yamltree.Unindented, Key: pair.Key.Value, Entry: pair.Span(), Repaired: pair.Key.Value + ": " + yamltree.Quote(pair.Value.Value), Certain: true}
		for span, line := range doc.File.Lines(pair.Value.Span) {
			if h.Span.Len() == 0 && span.Start > pair.Value.Span.Start && !strings.HasPrefix(line, " ") {
				h.Span = span
			}
		}
		weighUnparsed(pass, []hosts.Fact{*hosts.YAMLInvalid.For(hosts.ClaudeCode)}, finding.Advisory).report(pass, hazardFinding(doc, h))
	}
}

var surrogate = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)(?:^|[^\\])(\\ud[89ab][0-9a-f]{2})`) })

// checkSurrogates reports an emoji that is escaped as JSON does it, in two halves.
func checkSurrogates(pass *rule.Pass) {
	file := pass.Skill.File
	for _, pair := range pass.Skill.Front.Fields.Pairs {
		if written := file.Slice(pair.Value.Span); pair.Value.Style == yamltree.DoubleQuoted && strings.Contains(written, `\u`) {
			if at := surrogate().FindStringSubmatchIndex(written); at != nil {
				f := finding.New(file, pair.Value.Span.Sub(at[2], at[3]), msgSurrogate.With(pair.Key.Value)).Advise(nextWriteCharacter, "")
				weighUnparsed(pass, hosts.YAMLSurrogates.Facts(), finding.Advisory).report(pass, sharedMistake(f, pair.Key.Value))
			}
		}
	}
}

// facts returns what hosts do about the mistake, less those that repair it.
func (m mistake) facts(kind skill.Kind) []hosts.Fact {
	losesKey := (m.Kind == yamltree.WideColon || m.Kind == yamltree.Equals) && (m.Key == "name" || m.Key == "description")
	var facts []hosts.Fact
	switch {
	case len(m.doc.Front.Fields.Pairs) == 0 || losesKey:
		return hosts.YAMLNoKeys.Facts()
	case m.Kind == yamltree.Duplicate:
		facts = hosts.YAMLDuplicate.Where(func(f *hosts.Fact) bool { return len(f.Words) == 0 || !m.Nested && f.Has(m.Key) })
	default:
		facts = hosts.YAMLInvalid.Where(func(f *hosts.Fact) bool { return !m.repairedBy(f.Host) })
	}
	if kind == skill.KindAgent && !m.isWrappedQuote() { // Gemini CLI falls back on reading by lines for skills only.
		facts = append(facts, *hosts.AgentUnparsed.For(hosts.GeminiCLI))
	}
	return facts
}

func hazardFinding(doc *skill.Document, h yamltree.Hazard) finding.Finding {
	file := doc.File
	f := finding.New(file, h.Span, message.Text{}).Advise(nextValidYAML, "")
	culprit := source.Clip(f.Evidence, 40)
	f.Evidence, f.Key = finding.Quote(file, file.LineAt(h.Span.Start)), fmt.Sprint(h.Key, " ", h.Kind)
	switch h.Kind {
	case yamltree.OddSpace, yamltree.Control:
		r, _ := utf8.DecodeRuneInString(file.Slice(h.Span))
		culprit, f.Suggestion = fmt.Sprintf("U+%04X", r), nextDeleteChar
	case yamltree.Feature:
		f.Suggestion = nextPlainValue
	case yamltree.Duplicate:
		f.Suggestion = nextOneKey
		if first, ok := doc.Front.Fields.Pair(h.Key); ok && !h.Nested {
			f.Related = []finding.Related{{Location: finding.At(file, first.Key.Span), Message: msgFirstKey}}
		}
	default:
	}
	if words := hazards[h.Kind]; words != nil {
		f.Message = words.With(h.Key, culprit)
	} else {
		f.Message = h.Err.Text
	}
	if h.Repaired == "" {
		return f
	}
	f = f.Advise(nextWriteEntry, h.Repaired)
	if edit := finding.Replace(file, h.Entry, h.Repaired); h.Certain {
		return f.WithSafeFix(fixYAML.With(h.Key), edit)
	}
	return f
}

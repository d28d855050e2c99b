package loading

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// valueType is a type that the words of a shape name, such as the "map" of "author:map".
type valueType struct {
	fits func(*yamltree.Node) bool
	name message.Text
}

func ofKind(kind yamltree.Kind) valueType {
	return valueType{func(n *yamltree.Node) bool { return n.Kind == kind }, kindNames[kind]}
}

func textLike(pattern, en, zh string) valueType {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("^(?:" + pattern + ")$") })
	return valueType{func(n *yamltree.Node) bool { return n.Kind == yamltree.String && compiled().MatchString(n.Value) }, message.Fixed(en, zh)}
}

func listOf(item valueType, en, zh string) valueType {
	return valueType{func(n *yamltree.Node) bool {
		return n.Kind == yamltree.List && !slices.ContainsFunc(n.Items, func(n *yamltree.Node) bool { return !item.fits(n) })
	}, message.Fixed(en, zh)}
}

var valueTypes = map[string]valueType{
	"text": ofKind(yamltree.String), "number": ofKind(yamltree.Number), "boolean": ofKind(yamltree.Bool), "list": ofKind(yamltree.List), "map": ofKind(yamltree.Map),
	"texts":           listOf(ofKind(yamltree.String), "a list of text", "文本列表"),
	"lowercase-texts": listOf(textLike(`[^A-Z].*`, "the name of a tool", "工具名"), "a list of Gemini CLI's tools, such as read_file", "Gemini CLI 工具（如 read_file）的列表"),
	"word":            textLike(`\S+`, "text without spaces", "不含空格的文本"),
	"unqualified":     textLike(`[^:]+`, "text without a colon", "不含冒号的文本"),
	"unscoped":        textLike(`[^\s@]+`, "text without spaces or @", "不含空格和 @ 的文本"),
	"version":         textLike(`[\w.+-]+`, "a version such as 1.0.0", "形如 1.0.0 的版本号"),
	"dotted":          textLike(`[a-zA-Z0-9.-]+`, "letters, digits, dots and hyphens", "字母、数字、点和连字符"),
	"undotted":        textLike(`[\w-]+`, "letters, digits, hyphens and underscores", "字母、数字、连字符和下划线"),
	"id":              textLike(`[\w.-]+`, "letters, digits, dots, hyphens and underscores", "字母、数字、点、连字符和下划线"),
	"slug":            textLike(`[a-z0-9_-]+`, "lowercase letters, digits, hyphens and underscores", "小写字母、数字、连字符和下划线"),
	"url":             textLike(`[a-zA-Z][\w+.-]*:\S+`, "a URL", "URL"),
	"mode":            textLike(`subagent|primary|all`, "subagent, primary or all", "subagent、primary 或 all"),
	"colour":          textLike(`#[0-9a-fA-F]{6}|primary|secondary|accent|success|warning|error|info`, `"#RRGGBB" or a theme's colour`, "“#RRGGBB”或主题颜色"),
}

var (
	msgLacksKey = message.New("\"{0}\" is missing or empty", "缺少“{0}”或其值为空")
	msgMisfit   = message.New("\"{0}\" is not {1}", "“{0}”不是{1}")
	msgOr       = message.New("{0} or {1}", "{0}或{1}")
	nextShape   = message.New("Give \"{0}\" a value that is {1}.", "请把“{0}”的值写成{1}。")
)

// misfit is a key of a map that is missing or has the wrong type.
type misfit struct {
	finding.Finding
	key     string
	missing bool
}

// misfits holds a map to a host's shape for it. A missing key is reported at a span of the caller's.
func misfits(file *source.File, object *yamltree.Node, at source.Span, shape *hosts.Fact) []misfit {
	var found []misfit
	nullIsAbsence := shape.Host == hosts.Codex || shape.Host == hosts.CopilotCLI || shape.Effect == hosts.DropsDescription
	for _, word := range shape.Words {
		word, required := strings.CutSuffix(word, "!")
		key, types, _ := strings.Cut(word, ":")
		holder, name := object, key
		if outer, inner, nested := strings.Cut(key, "."); nested {
			if holder, name = object.Get(outer), inner; holder == nil || holder.Kind != yamltree.Map {
				continue
			}
		}
		pair, present := holder.Pair(name)
		wanted, fits := message.Text{}, false
		for typeName := range strings.SplitSeq(types, "|") {
			if fits = fits || present && valueTypes[typeName].fits(pair.Value); wanted.IsZero() {
				wanted = valueTypes[typeName].name
			} else {
				wanted = msgOr.Of(wanted, valueTypes[typeName].name)
			}
		}
		m := misfit{key: key, missing: !present || !isCollection(pair.Value) && pair.Value.Text() == ""}
		switch {
		case m.missing && required:
			m.Finding = finding.New(file, at, msgLacksKey.With(key))
		case present && !fits && (pair.Value.Kind != yamltree.Null || !nullIsAbsence):
			m.Finding = finding.New(file, pair.Key.Span, msgMisfit.Of(message.Raw(key), wanted))
		default:
			continue
		}
		m.Finding, m.Key = m.Advise(nextShape.Of(message.Raw(key), wanted), ""), key
		found = append(found, m)
	}
	return found
}

// checkShape reports the misfits that a rule answers for in the front matter of a command or a subagent.
func checkShape(pass *rule.Pass, answersFor func(key string) bool) {
	s, topic := pass.Skill, hosts.CommandShape
	if s.Kind == skill.KindAgent {
		topic = hosts.AgentShape
	}
	if !s.Front.Present() || s.Field("kind").Text() == "remote" { // Gemini CLI's remote agents have another shape.
		return
	}
	for _, shape := range topic.Where(func(f *hosts.Fact) bool { return targets(pass.At, f.Host) }) {
		for _, m := range misfits(s.File, s.Front.Fields, s.Front.Open, &shape) {
			// A plugin names its subagents for their files, and invalid YAML hides keys.
			excused := s.Kind == skill.KindAgent && pass.At.Plugin != nil || m.missing && s.Front.Err != nil
			if answersFor(m.key) && !excused {
				onHost(shape).report(pass, sharedMistake(m.Finding, m.key))
			}
		}
	}
}

package loading

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

var descriptionMissing = &rule.Rule{
	ID: "description-missing", Codes: []string{"FM-06"}, Family: rule.Loading, Severity: finding.Blocker,
	Traits:  rule.PerLocation | rule.Fixable,
	Summary: message.Fixed("The skill has no description", "技能没有描述"),
	Why:     message.Fixed("A model picks a skill by its description, and most hosts skip a skill without one.", "模型依据描述选择技能，多数宿主会跳过没有描述的技能。"),
	Details: message.Fixed("Fires when the key is absent or misspelt, or its value is empty or not text. Claude Code and Copilot CLI fall back on the body, so there an absent one is minor.",
		"键缺失或拼错，或其值为空、不是文本时触发。Claude Code 和 Copilot CLI 会改用正文，因此对它们而言缺少描述只是次要问题。"),
	Source: specURL,
	Bad:    rule.Example{samplePath: sample("name: csv-columns\ndescription:\n")},
	Good:   rule.Example{samplePath: sample("name: csv-columns\ndescription:\n  " + sampleDescription + "\n")},
	Check:  checkDescribed,
}

var (
	msgNoDescription      = message.Fixed("the front matter has no description", "front matter 中没有 description")
	msgSecondBlock        = message.Fixed("the description is in a second block of front matter", "description 位于第二个 front matter 块中")
	nextOneBlock          = message.Fixed("Merge the two blocks.", "把两个块合并。")
	msgEmptyDescription   = message.Fixed("the description is empty", "description 为空")
	msgCommentDescription = message.Fixed("the description starts with #, so YAML reads it as a comment and it is empty", "description 以 # 开头，YAML 把它当作注释，其值为空")

	nextDescribe = message.Fixed("Say what the skill does and when to use it, starting from this:", "说明该技能做什么、何时使用，可从以下内容改起：")
)

func checkDescribed(pass *rule.Pass) {
	s := pass.Skill
	if s.Kind != skill.KindSkill {
		checkShape(pass, func(key string) bool { return key == "description" })
		return
	}
	pair, found := s.Front.Fields.Pair("description")
	if !hasFields(pass) || found && pair.Value.Kind == yamltree.String && s.Description() != "" {
		return
	}
	if isLostToInvalidYAML(s, "description") {
		return
	}
	topic, line := hosts.DescriptionAbsent, "description: "+yamltree.Scalar(proposeDescription(s))
	f := finding.New(s.File, s.Front.Open, msgNoDescription).Advise(nextDescribe, line)
	typo, misspelt := misspeltAs(s.Document, "description")
	lost, cut := cutText(s.Document, "description")
	switch {
	case misspelt:
		f = renameKey(pass, finding.New(s.File, typo.Key.Span, msgTypo.With(typo.Key.Value, "description")), typo, "description")
	case !found:
		if body := s.File.Trim(s.Body); skill.Parse(source.New(s.Path, s.File.Slice(body))).Description() != "" {
			topic, f = hosts.FrontMatterUnseen, finding.New(s.File, s.File.LineAt(body.Start), msgSecondBlock).Advise(nextOneBlock, "")
		}
	case pair.Value.Kind == yamltree.String:
		topic, f = hosts.DescriptionEmpty, atEntry(pass, pair, msgEmptyDescription).Advise(nextDescribe, line)
	case pair.Value.Kind == yamltree.Null:
		topic, f = hosts.DescriptionNull, atEntry(pass, pair, msgEmptyDescription).Advise(nextDescribe, line)
		if cut {
			f = atEntry(pass, pair, msgCommentDescription).Advise(nextWriteEntry, "description: "+yamltree.Quote(s.File.Slice(lost)))
		}
	default:
		if topic, f = hosts.DescriptionScalar, asText(pass, pair); isCollection(pair.Value) {
			topic = hosts.DescriptionCollection
		}
		if f.Fix != nil {
			f.Fix.Safe = false // Rules that waited for a description may then speak.
		}
	}
	f.Key = "description"
	facts := unlessOnlyCase(topic, typo, "description")
	if cut && topic == hosts.DescriptionNull { // Falling back then discards one.
		facts = append(slices.DeleteFunc(facts, func(f hosts.Fact) bool { return f.Effect == hosts.FallsBack }), *hosts.DescriptionCollection.For(hosts.ClaudeCode))
	}
	v := weigh(pass, facts, finding.Minor)
	if misspelt && v.targeted { // Falling back is worse where a description was written.
		v.severity = max(v.severity, finding.Major)
	}
	v.report(pass, f)
}

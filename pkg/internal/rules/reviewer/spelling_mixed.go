package reviewer

import (
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

const british, american = "british", "american"

var variantOption = config.Option{
	Name: "variant", Type: config.TextOption, Default: config.Value{Text: british}, Choices: []string{british, american},
	Doc: message.Fixed("The spelling of English that skills use.", "技能使用的英文拼写方式。"),
}

var spellingMixed = &rule.Rule{
	ID: "spelling-mixed", Codes: []string{"ST-04"}, Family: rule.Reviewer, Severity: finding.Advisory, Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Options: []config.Option{variantOption},
	Summary: message.Fixed("A word is spelled in the other variant of English", "有单词使用了另一种英文拼写"),
	Why:     message.Fixed("Drafts take their spelling from the skill, so a mixed skill gives mixed drafts.", "草稿的拼写沿用技能的写法，技能混用，草稿也会混用。"),
	Details: message.Fixed("It knows the common pairs, such as summarise and summarize. Names, paths, quotations and code are let through. It reports once a skill.",
		"识别 summarise 与 summarize 等常见词对。名称、路径、引文和代码不计。每个技能只报告一次。"),
	Bad: saying("Summarize each item."), Good: saying("Summarise each item, whatever its size."),
	Check: checkSpelling,
}

var (
	otherSpelling = map[string]*message.Template{
		british:  message.New("\"{0}\" is American spelling, and this style is British", "“{0}”是美式拼写，而此风格使用英式拼写"),
		american: message.New("\"{0}\" is British spelling, and this style is American", "“{0}”是英式拼写，而此风格使用美式拼写"),
	}
	respell = message.Fixed("Respell it, or set the rule's option \"variant\".", "请改写拼写，或设置该规则的 variant 选项。")
)

// respellings give, for each variant, its own spelling of the other's words.
var respellings = sync.OnceValue(func() map[string]map[string]string {
	all := map[string]map[string]string{british: {}, american: {}}
	add := func(stems, inBritish, inAmerican, endings string) {
		for stem := range strings.FieldsSeq(stems) {
			for ending := range strings.SplitSeq(endings, "|") {
				gb, us := stem+inBritish+ending, stem+inAmerican+ending
				all[british][us], all[american][gb] = gb, us
			}
		}
	}
	add(`organ summar author priorit recogn optim minim maxim categor standard custom final normal util special real apolog emphas visual
		initial synchron character capital general personal sanit serial item`, "is", "iz", "e|es|ed|ing|ation|ations")
	add("anal", "ys", "yz", "e|ed|ing")
	add("col behavi fav hon lab neighb flav", "our", "or", "|s|ed")
	add("cent", "re", "er", "|s")
	add("label model cancel travel", "l", "", "ed|ing")
	add("defen offen", "c", "s", "e|es")
	return all
})

func checkSpelling(p *rule.Pass) {
	variant, text := p.Option(variantOption).Text, p.Skill.File.Text
	own := respellings()[variant]
	var matches []passage
	for _, s := range allSentences(p) {
		for i, word := range s.Own() {
			if own[word] == "" {
				continue
			}
			m := passageOf(prose.Match{Sentence: s, Match: phrase.Match{Start: i, End: i + 1}})
			before, after := text[s.Span.Start:m.span.Start], text[m.span.End:s.Span.End]
			named := p.Skill.File.Slice(m.span) != word && i > 0
			hasExtension := len(after) > 1 && after[0] == '.' && after[1] != ' '
			inPath := hasExtension || source.HasSuffix(before, "-", "_", "/", ".", "#", "=") || source.HasPrefix(after, "-", "_", "/", "(", "=")
			if !named && !inPath && says(p, m) {
				matches = append(matches, m)
			}
		}
	}
	if len(matches) > 0 {
		first := p.Skill.File.Slice(matches[0].span)
		reportAll(p, matches, otherSpelling[variant], respell, first[:1]+own[strings.ToLower(first)][1:])
	}
}

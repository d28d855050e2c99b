package reviewer

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var descriptionOpeningWeak = &rule.Rule{
	ID: "description-opening-weak", Codes: []string{"TR-01"}, Family: rule.Reviewer, Severity: finding.Minor,
	Traits: rule.SkillsOnly, Needs: rule.Description | rule.Wording,
	Summary: message.Fixed("The description does not open with what the skill produces, and from what", "描述的开头没有说明技能根据什么产出什么"),
	Why: message.Fixed("A model chooses among skills by their first words. The product and its source tell this one from its neighbours.",
		"模型主要依据描述的开头来选择技能。写明产出及其来源，才能与相近的技能区分开。"),
	Details: message.Fixed("The first sentence must start with a third-person verb, have no \"I\" or \"you\", and name a source with a word such as \"from\", \"into\", \"against\" or \"using\".",
		"第一句必须以第三人称动词开头，不含“我”或“你”，并用“根据”“从”“将”“基于”之类的词指明来源。"),
	Bad: described("I can write up your meetings."), Good: described(exampleDescription),
	Check: checkOpening,
}

var (
	notThirdPerson = message.Fixed("the description does not open in the third person with what the skill produces", "描述没有以第三人称开头说明技能的产出")
	noSource       = message.Fixed("the description's first sentence does not say what the result is made from", "描述的第一句没有说明结果依据什么生成")
	openSo         = message.Fixed("Open with a verb, the product and its source, as in \"Drafts meeting minutes from a transcript.\"",
		"请在开头写明来源和产出，例如“根据会议录音稿起草会议纪要。”")
)

func checkOpening(p *rule.Pass) {
	first := descriptionSentences(p)[0]
	verb := strings.ToLower(strings.Trim(strings.Fields(first.Text())[0], "*,"))
	opens := strings.HasSuffix(verb, "s") && !stylewords.NotVerb.Is(phrase.Split(verb)) && !source.HasSuffix(verb, "ss", "us", "is", "ics", "'s", ".js")
	if langOf(p) == message.Chinese {
		opens = !strings.HasPrefix(verb, "当") && !strings.HasPrefix(verb, "请")
	}
	personal := false
	for m := range stylewords.Personal.All(first.Own()) {
		personal = personal || !source.HasPrefix(p.Skill.File.Text[first.SpanOf(m).End:], "/", ".e.") // I/O, i.e.
	}
	switch {
	case !opens || personal:
		p.Report(once(p, first.Span, notThirdPerson).Advise(openSo, ""))
	case !stylewords.MadeFrom.In(first.Words()):
		p.Report(once(p, first.Span, noSource).Advise(openSo, ""))
	}
}

package reviewer

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/reviewer/house"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/reviewer/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

var descriptionUnfolded = &rule.Rule{
	ID: "description-unfolded", Codes: []string{"FM-05"}, Family: rule.Reviewer, Severity: finding.Advisory,
	Traits: rule.SkillsOnly | rule.Fixable, Needs: rule.FrontMatter | rule.Description,
	Summary: message.Fixed("The description is not a \">-\" block", "描述没有写成“>-”块"),
	Why: message.Fixed("In a folded block no colon, quote or hash needs escaping, so a later edit cannot break the YAML.",
		"在折叠块中，冒号、引号和井号都无需转义，以后的修改不会破坏 YAML。"),
	Details: message.Fixed("The fix is left out where it would lose a comment or a line break, or where the YAML is invalid.",
		"如果修复会丢失注释或换行，或 YAML 本身无效，则不提供修复。"),
	Bad: described(exampleDescription), Good: described(">-\n  " + exampleDescription),
	Check: checkFolded,
}

var (
	notFolded = message.Fixed("the description is not written as a \">-\" block", "描述没有写成“>-”块")
	foldIt    = message.Fixed("Write it as a folded block.", "请将它写成折叠块。")
	foldTitle = message.Fixed("Fold the description", "将描述改为折叠块")
)

func checkFolded(p *rule.Pass) {
	file, text := p.Skill.File, p.Skill.Description()
	pair, _ := p.Skill.Front.Fields.Pair("description")
	value := file.Slice(pair.Value.Span)
	if strings.HasPrefix(value, ">-") {
		return
	}
	header, _, _ := strings.Cut(value, "\n")
	f := once(p, file.LineAt(pair.Key.Span.Start), notFolded).Advise(foldIt, "description: "+house.Fold(strings.Join(strings.Fields(text), " ")))
	whole := source.Span{Start: pair.Key.Span.Start, End: file.Trim(pair.Value.Span).End}
	around := file.Text[pair.Key.Span.End:pair.Value.Span.Start] + file.Text[whole.End:file.LineAt(whole.End).End]
	block := pair.Value.Style == yamltree.Folded || pair.Value.Style == yamltree.Literal
	if p.Skill.Front.Err == nil && pair.Value.Kind == yamltree.String && file.LineAt(whole.Start).Start == whole.Start &&
		strings.Trim(around, ": \n") == "" && (!block || !strings.Contains(header, "#")) && !strings.ContainsFunc(text, isUnprintable) &&
		(pair.Value.Style != yamltree.DoubleQuoted || !strings.Contains(strings.ReplaceAll(value, `\"`, ""), `\`)) {
		f = f.WithSafeFix(foldTitle, finding.Replace(file, whole, "description: "+house.Fold(text)))
	}
	p.Report(f)
}

func isUnprintable(r rune) bool { return !unicode.IsGraphic(r) }

func descriptionSentences(p *rule.Pass) []prose.Sentence {
	if sentences := textOf(p).In(markdown.None, 0); len(sentences) > 0 {
		return sentences
	}
	return []prose.Sentence{{Span: p.Skill.Field("description").Span}} // Nothing but emphasis marks.
}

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

	notVerbs = strings.Fields(`this its is as has always tools guidelines patterns instructions skills rules utilities kubernetes aws ios macos
		windows jenkins postgres redis nodejs sales series various`)
	persons = []string{"i", "i'll", "me", "my", "we", "our", "you", "your", "我", "你", "您"}
	sources = []string{"from", "into", "using", "against", "based on", "out of", "given", "as a", "as an", "根据", "依据", "基于", "从", "将", "把", "对照", "按照"}
)

func checkOpening(p *rule.Pass) {
	first := descriptionSentences(p)[0]
	verb, _, _ := strings.Cut(first.Text, " ")
	verb = strings.TrimRight(verb, ",")
	opens := strings.HasSuffix(verb, "s") && !slices.Contains(notVerbs, verb) &&
		!slices.ContainsFunc([]string{"ss", "us", "is", "ics", "'s", ".js"}, func(end string) bool { return strings.HasSuffix(verb, end) })
	if langOf(p) == message.Chinese {
		opens = !strings.HasPrefix(verb, "当") && !strings.HasPrefix(verb, "请")
	}
	personal := slices.ContainsFunc(textOf(p).Unquoted(persons...), func(m prose.Match) bool {
		return m.Sentence.Span == first.Span && !strings.HasPrefix(m.After(), "/") && !strings.HasPrefix(m.After(), ".e.")
	})
	switch {
	case !opens || personal:
		p.Report(once(p, first.Span, notThirdPerson).Advise(openSo, ""))
	case !prose.HasWord(first.Text, sources...):
		p.Report(once(p, first.Span, noSource).Advise(openSo, ""))
	}
}

var userPhrasesMissing = &rule.Rule{
	ID: "user-phrases-missing", Codes: []string{"TR-02"}, Family: rule.Reviewer, Severity: finding.Major,
	Traits: rule.SkillsOnly, Needs: rule.Description | rule.Wording,
	Summary: message.Fixed("The description gives no phrases after \"Use when the user asks to\"", "描述没有用“当用户要求……时使用”给出用户的说法"),
	Why: message.Fixed("Only the description is read when a skill is chosen, and it is matched against the user's own words.",
		"选择技能时只会读取描述，并将它与用户的原话比对。"),
	Details: message.Fixed("The words must be exactly these, in any case, and a phrase must follow them. In Chinese they are 当用户要求 or 当用户请求.",
		"英文必须恰好是 Use when the user asks to（不区分大小写），中文是“当用户要求”或“当用户请求”，且后面必须跟有具体说法。"),
	Bad:   described(exampleDescription + " Useful after meetings."),
	Good:  described(exampleDescription + " Use when the user asks to write up a meeting or list its actions."),
	Check: checkUserPhrases,
}

var (
	asksTo     = prose.NewPhrase("use when the user asks to|当用户", `use when the user asks to:? ["'“‘]?\pL|当用户(要求|请求)[：:“「]?[^时。]{2}`)
	noPhrases  = message.Fixed("the description does not give the user's phrases after \"Use when the user asks to\"", "描述没有用“当用户要求……时使用”给出用户的说法")
	addPhrases = message.Fixed("Add a sentence that starts with those words and lists what a user would type.", "请按这一句式加上一句话，列出用户会输入的说法。")
)

func checkUserPhrases(p *rule.Pass) {
	sentences := descriptionSentences(p)
	if asksTo.In(textOf(p).Folded(markdown.None, 0)) {
		return
	}
	at := slices.IndexFunc(sentences, func(s prose.Sentence) bool { return prose.HasWord(s.Text, "when", "whenever", "时") })
	p.Report(once(p, sentences[max(at, 0)].Span, noPhrases).Advise(addPhrases, ""))
}

var closingOption = config.Option{
	Name: "sentence", Type: config.TextOption,
	Doc: message.Fixed("The sentence that ends every description, in place of the house one.", "每条描述的结尾句，用来代替默认的句子。"),
}

var closingSentenceMissing = &rule.Rule{
	ID: "closing-sentence-missing", Codes: []string{"TR-04"}, Family: rule.Reviewer, Severity: finding.Major,
	Traits: rule.SkillsOnly, Needs: rule.Description | rule.Wording, Options: []config.Option{closingOption},
	Summary: message.Fixed("The description does not end with the draft-only sentence", "描述没有以“仅起草”声明结尾"),
	Why: message.Fixed("People see the description before anything else, so that is where they must learn that the skill only drafts.",
		"人们最先看到的是描述，因此必须在这里说明该技能只负责起草。"),
	Details: message.Fixed("The sentence is \"Drafts for human review; never approves, authorises or signs off.\" Case, line wrapping and the spelling \"authorizes\" do not count.",
		"该句为“仅起草供人工审阅；绝不批准、授权或签署。”或其英文原句。大小写、换行和 authorizes 的拼法不影响判断。"),
	Bad: described(exampleDescription), Good: described(exampleDescription + " Drafts for human review; never approves, authorises or signs off."),
	Check: checkClosing,
}

var (
	noClosing      = message.Fixed("the description does not end with the draft-only sentence", "描述没有以“仅起草”声明结尾")
	closingNotLast = message.Fixed("the draft-only sentence is in the description, but not at its end", "描述中有“仅起草”声明，但不在结尾")
	endWith        = message.Fixed("End the description with this sentence.", "请以这句话结束描述。")
)

// ClosingSentence returns the sentence that must end a description under some settings.
func ClosingSentence(settings config.Settings, lang message.Lang) string {
	own, _ := settings.Option("closing-sentence-missing", closingOption.Name)
	return cmp.Or(own.Text, house.Closing.In(lang))
}

func checkClosing(p *rule.Pass) {
	plain := func(text string) string {
		return strings.NewReplacer("authoriz", "authoris", " ", "").Replace(prose.Fold(text))
	}
	text, what := plain(p.Skill.Description()), noClosing
	for _, lang := range []message.Lang{message.English, message.Chinese} {
		if sentence := plain(ClosingSentence(p.Settings, lang)); strings.HasSuffix(text, sentence) {
			return
		} else if strings.Contains(text, sentence) {
			what = closingNotLast
		}
	}
	sentences := descriptionSentences(p)
	p.Report(once(p, sentences[len(sentences)-1].Span, what).Advise(endWith, ClosingSentence(p.Settings, langOf(p))))
}

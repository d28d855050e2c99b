package reviewer

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords/house"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var titleMissing = &rule.Rule{
	ID: "title-missing", Codes: []string{"SK-01"}, Family: rule.Reviewer, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Body,
	Summary: message.Fixed("The body does not open with its one title", "正文没有以唯一的标题开头"),
	Why:     message.Fixed("One title shows where the skill starts, and that the file holds one skill.", "唯一的标题表明技能从何处开始，也表明文件中只有一个技能。"),
	Details: message.Fixed("A comment may come before the title. Headings in code blocks and quotations do not count.", "标题之前可以有注释。代码块和引用中的标题不计。"),
	Bad:     saying("Write up the meeting.\n\n# Minutes"), Good: saying("# Minutes\n\nWrite up the meeting."),
	Check: checkTitle,
}

var (
	noTitle     = message.Fixed("the body does not open with a title line", "正文没有以标题行开头")
	addTitle    = message.Fixed("Make a first-level heading the first line of the body.", "请将一级标题作为正文的第一行。")
	secondTitle = message.Fixed("this is a second title", "这是第二个一级标题")
	demoteTitle = message.Fixed("Make it a third-level heading, or put it in a code block if it belongs to a template.", "请改为三级标题；如果它属于模板，请放入代码块。")
)

func checkTitle(p *rule.Pass) {
	doc := p.Skill.Markdown()
	titles := slices.DeleteFunc(slices.Clone(doc.Headings), func(h int) bool { return doc.Blocks[h].Level != 1 || doc.Blocks[h].Quoted })
	first := slices.IndexFunc(doc.Blocks, func(b markdown.Block) bool {
		return b.Kind != markdown.HTML || !doc.InComment(doc.File.Trim(b.Span).Start)
	})
	switch {
	case len(titles) == 0 || titles[0] != first:
		title := ""
		if len(titles) > 0 {
			title = "# " + doc.Text(titles[0])
		} else if name := strings.ReplaceAll(p.Skill.Name(), "-", " "); name != "" {
			title = "# " + strings.ToUpper(string([]rune(name)[:1])) + string([]rune(name)[1:])
		}
		p.Report(once(p, place(p), noTitle).Advise(addTitle, title))
	case len(titles) > 1:
		f := once(p, lineOf(p, titles[1]), secondTitle).Advise(demoteTitle, "")
		p.Report(withOthers(f, len(titles)-2, func(i int) finding.Location { return finding.At(doc.File, lineOf(p, titles[i+2])) }))
	}
}

const allHeadings = "## Purpose\n## When to use\n## Inputs\n## Procedure\n## Output\n## Fallbacks and edge cases\n## Rules\n## Self-check"

var headingsIncomplete = &rule.Rule{
	ID: "headings-incomplete", Codes: []string{"SK-02"}, Family: rule.Reviewer, Severity: finding.Major,
	Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("One of the eight headings is missing or out of order", "八个固定标题有缺失或顺序不对"),
	Why: message.Fixed("With the same headings in every skill, a reader knows where to look and sees at once what was left out.",
		"所有技能使用相同的标题，读者就知道去哪里找，也能立刻看出遗漏了什么。"),
	Details: message.Fixed("The second-level headings are Purpose, When to use, Inputs, Procedure, Output, Fallbacks and edge cases, Rules and Self-check, in any case. "+
		"In Chinese they are 目的, 何时使用, 输入, 步骤, 输出, 回退与边界情况, 规则 and 自检.",
		"二级标题依次为：目的、何时使用、输入、步骤、输出、回退与边界情况、规则、自检，或对应的英文标题（不区分大小写）。"),
	Bad: saying("## Purpose\n## Procedure\n## Output"), Good: saying(allHeadings),
	Check: checkHeadings,
}

var (
	headingsMissing = message.New("the body lacks {0|this second-level heading|these second-level headings}: {1}", "正文缺少 {0} 个二级标题：{1}")
	headingTooEarly = message.New("\"{0}\" comes before \"{1}\", and belongs after it", "“{0}”出现在“{1}”之前，应放在其后")
	useHeadings     = message.Fixed("Arrange the body under these headings, in this order.", "请按以下标题及其顺序组织正文。")
)

func checkHeadings(p *rule.Pass) {
	outline, lang := outlineOf(p), langOf(p)
	var missing, all []string
	var disorder *finding.Finding
	latest, latestAt := house.Purpose, markdown.None
	for s := range house.Sections {
		all = append(all, "## "+s.Heading().In(lang))
		switch {
		case outline[s] == markdown.None:
			missing = append(missing, s.Heading().In(lang))
		case outline[s] > latestAt:
			latest, latestAt = s, outline[s]
		case disorder == nil:
			disorder = new(finding.New(p.Skill.File, lineOf(p, outline[s]), headingTooEarly.With(s.Heading().In(lang), latest.Heading().In(lang))))
		}
	}
	paste := strings.Join(all, "\n")
	if len(missing) > 0 {
		p.Report(once(p, place(p), headingsMissing.Of(message.Int(len(missing)), overlap.Quoted(missing))).Advise(useHeadings, paste))
	}
	if disorder != nil {
		p.Report(disorder.Advise(useHeadings, paste))
	}
}

var headingExtra = &rule.Rule{
	ID: "heading-extra", Codes: []string{"SK-03"}, Family: rule.Reviewer, Severity: finding.Minor, Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("A second-level heading is not one of the eight", "存在八个固定标题之外的二级标题"),
	Why:     message.Fixed("What stands under a heading of its own is missed by those who read the eight that they know.", "写在自定标题下的内容，会被只看八个固定标题的读者漏掉。"),
	Details: message.Fixed("A house heading that is repeated counts as an extra one. Deeper headings are free.", "重复出现的固定标题也算多余。更深层级的标题不受限制。"),
	Bad:     saying("## Purpose\n\n## Tips"), Good: saying("## Purpose\n\n### Tips"),
	Check: checkExtraHeadings,
}

var (
	extraHeading  = message.New("\"{0}\" is not one of the eight headings", "“{0}”不是八个固定标题之一")
	repeatHeading = message.New("\"{0}\" is there twice", "“{0}”出现了两次")
	renameHeading = message.Fixed("Give it its house name.", "请改用固定的标题名称。")
	demoteHeading = message.Fixed("Move its text into one of the eight sections, under a third-level heading if it needs one.", "请将其内容移入八节之一，必要时使用三级标题。")

	// otherNames are what people call the house sections.
	otherNames = [house.Sections][]string{
		{"overview", "goal", "概述"}, {"when to use", "when to activate", "use when"}, {"input", "inputs"}, {"workflow", "steps", "instructions", "process"},
		{"output", "outputs"}, {"edge cases", "fallbacks", "troubleshooting"}, {"rules", "constraints", "guardrails"}, {"self check", "checklist", "verification"},
	}
)

func checkExtraHeadings(p *rule.Pass) {
	doc, outline := p.Skill.Markdown(), outlineOf(p)
	extra := slices.DeleteFunc(secondLevel(doc), func(h int) bool { return slices.Contains(outline[:], h) })
	if len(extra) == 0 {
		return
	}
	text := source.Clip(doc.Text(extra[0]), 80)
	f := once(p, lineOf(p, extra[0]), extraHeading.With(text)).Advise(demoteHeading, "### "+text)
	if _, repeated := house.SectionOf(text); repeated {
		f.Message, f.Replacement = repeatHeading.With(text), ""
	}
	for s := range house.Sections {
		if outline[s] == markdown.None && phrase.Literal(otherNames[s]...).In(phrase.Split(text)) {
			f = f.Advise(renameHeading, "## "+s.Heading().In(langOf(p)))
			break
		}
	}
	p.Report(withOthers(f, len(extra)-1, func(i int) finding.Location { return finding.At(doc.File, lineOf(p, extra[i+1])) }))
}

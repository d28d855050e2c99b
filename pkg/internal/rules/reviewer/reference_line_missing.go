package reviewer

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords/house"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

const (
	referencesDir    = "references"
	exampleReference = "skills/minutes/references/terms.md"
)

func inReferences(dir, name string) bool { return snapshot.Within(name, path.Join(dir, referencesDir)) }

var referenceLineMissing = &rule.Rule{
	ID: "reference-line-missing", Codes: []string{"SK-05"}, Family: rule.Reviewer, Severity: finding.Major,
	Traits: rule.SkillsOnly, Needs: rule.Body | rule.Folder | rule.Wording,
	Summary: message.Fixed("Inputs does not end with the list of reference files", "“输入”一节没有以参考文件清单结尾"),
	Why:     message.Fixed("An agent that cannot list a folder knows only of the files that the text names.", "无法列出文件夹的智能体，只知道正文中提到的文件。"),
	Details: message.Fixed("It applies when references/ holds a file. The line starts \"Reference files in this skill:\", and only a list may follow it.",
		"references/ 中有文件时适用。该行以“本技能的参考文件：”开头，其后只能跟列表。"),
	Bad:   saying("## Inputs\n\n- The transcript.", exampleReference, "# Terms"),
	Good:  saying("## Inputs\n\n- The transcript.\n\nReference files in this skill: references/terms.md", exampleReference, "# Terms"),
	Check: checkReferenceLine,
}

var (
	noReferenceLine      = message.Fixed("the skill has reference files, and Inputs does not end with the line that lists them", "技能带有参考文件，但“输入”一节没有以列出它们的那一行结尾")
	referenceLineNotLast = message.Fixed("the line that lists the reference files is not the last of Inputs", "列出参考文件的那一行不在“输入”一节的末尾")
	endInputs            = message.Fixed("End the Inputs section with this line.", "请以这一行结束“输入”一节。")
)

func checkReferenceLine(p *rule.Pass) {
	var names []string
	for _, file := range packaged(p) {
		if inReferences(".", file.name) && !isMeta(file.name) {
			names = append(names, "`"+file.name+"`")
		}
	}
	if len(names) == 0 {
		return
	}
	doc, line := p.Skill.Markdown(), phrase.Literal(house.ReferenceLine.String(), house.ReferenceLine.In(message.Chinese))
	paste := house.ReferenceLine.In(langOf(p)) + " " + strings.Join(names[:min(len(names), 50)], ", ")
	heading := outlineOf(p)[house.Inputs]
	if heading != markdown.None {
		end := doc.SectionEnd(heading)
		for block := end - 1; block > heading; block-- {
			if !anyHas(sentencesIn(p, block, block+1), line) {
				continue
			}
			if slices.ContainsFunc(doc.Blocks[block+1:end], func(b markdown.Block) bool {
				return b.Kind != markdown.HTML && (b.Item == nil || b.Item.ListStart <= block)
			}) {
				p.Report(once(p, lineOf(p, block), referenceLineNotLast).Advise(endInputs, paste))
			}
			return
		}
	}
	p.Report(once(p, place(p, house.Inputs), noReferenceLine).Advise(endInputs, paste))
}

package reviewer

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/reviewer/house"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/reviewer/prose"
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
	doc, text := p.Skill.Markdown(), textOf(p)
	paste := house.ReferenceLine.In(langOf(p)) + " " + strings.Join(names[:min(len(names), 50)], ", ")
	heading := outlineOf(p)[house.Inputs]
	if heading != markdown.None {
		end := doc.SectionEnd(heading)
		for block := end - 1; block > heading; block-- {
			if !prose.HasWord(text.Folded(block, block+1), prose.Fold(house.ReferenceLine.String()), house.ReferenceLine.In(message.Chinese)) {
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

var referenceMisplaced = &rule.Rule{
	ID: "reference-misplaced", Codes: []string{"SK-06"}, Family: rule.Reviewer, Severity: finding.Major,
	Traits: rule.SkillsOnly, Needs: rule.Body | rule.Folder,
	Summary: message.Fixed("A reference is not one level under references/", "参考文件不在 references/ 的下一级"),
	Why:     message.Fixed("One flat folder is all that a reader has to open to see what the skill relies on.", "只用一个不分层的文件夹，读者打开它就能看到技能依赖的全部内容。"),
	Details: message.Fixed("It looks at the skill's own files that SKILL.md links or names. Scripts, and paths that lead nowhere, are left to other rules.",
		"检查 SKILL.md 链接或提到的技能自带文件。脚本和不存在的路径由其他规则处理。"),
	Bad:   saying("See [the terms](references/en/terms.md).", "skills/minutes/references/en/terms.md", "# Terms"),
	Good:  saying("See [the terms](references/terms.md).", exampleReference, "# Terms"),
	Check: checkReferencePaths,
}

var (
	misplacedReference = message.New("{0} is not directly in references/", "{0} 不在 references/ 的下一级")
	moveReference      = message.Fixed("Move the file there, and change the path.", "请将文件移到那里，并修改路径。")
)

func checkReferencePaths(p *rule.Pass) {
	var spans []source.Span
	var names []string
	seen, doc := map[string]bool{}, p.Skill.Markdown()
	for _, ref := range p.Skill.Entry.References() {
		file := p.Skill.Resource(ref.Found.Path)
		if file == nil || file == p.Skill.Entry || file.External || file.IsScript() || seen[file.Path] || !p.Skill.Body.Contains(ref.Span.Start) {
			continue
		}
		name, block := snapshot.Relative(file.Path, p.Skill.Dir()), doc.BlockAt(ref.Span.Start)
		shown := block != markdown.None && (doc.Blocks[block].Kind == markdown.Code || doc.Blocks[block].Quoted)
		if path.Dir(name) != referencesDir && !shown && !isMeta(name) && !doc.InComment(ref.Span.Start) {
			seen[file.Path], spans, names = true, append(spans, ref.Span), append(names, name)
		}
	}
	if len(spans) > 0 {
		f := once(p, spans[0], misplacedReference.With(names[0])).Advise(moveReference, path.Join(referencesDir, path.Base(names[0])))
		p.Report(withOthers(f, len(spans)-1, func(i int) finding.Location { return finding.At(doc.File, spans[i+1]) }))
	}
}

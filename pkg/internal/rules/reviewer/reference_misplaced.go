package reviewer

import (
	"path"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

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
		isReference := file != nil && file != p.Skill.Entry && !file.External && !file.IsScript()
		if !isReference || seen[file.Path] || !p.Skill.Body.Contains(ref.Span.Start) {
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

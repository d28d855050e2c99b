package reviewer

import (
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords/house"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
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
	f := once(p, file.LineAt(pair.Key.Span.Start), notFolded).Advise(foldIt, "description: "+house.Fold(source.OneLine(text)))
	whole := source.Span{Start: pair.Key.Span.Start, End: file.Trim(pair.Value.Span).End}
	around := file.Text[pair.Key.Span.End:pair.Value.Span.Start] + file.Text[whole.End:file.LineAt(whole.End).End]
	block := pair.Value.Style == yamltree.Folded || pair.Value.Style == yamltree.Literal
	standsAlone := file.LineAt(whole.Start).Start == whole.Start && strings.Trim(around, ": \n") == "" && (!block || !strings.Contains(header, "#"))
	hasEscapes := pair.Value.Style == yamltree.DoubleQuoted && strings.Contains(strings.ReplaceAll(value, `\"`, ""), `\`)
	isPlainText := pair.Value.Kind == yamltree.String && !hasEscapes && !strings.ContainsFunc(text, isUnprintable)
	if p.Skill.Front.Err == nil && standsAlone && isPlainText {
		f = f.WithSafeFix(foldTitle, finding.Replace(file, whole, "description: "+house.Fold(text)))
	}
	p.Report(f)
}

func isUnprintable(r rune) bool { return !unicode.IsGraphic(r) }

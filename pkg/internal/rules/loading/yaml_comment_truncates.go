package loading

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

var yamlCommentTruncates = &rule.Rule{
	ID: "yaml-comment-truncates", Codes: []string{"FM-07"}, Family: rule.Loading, Severity: finding.Major, Traits: rule.Fixable,
	Summary: message.Fixed("An unquoted # cuts the description short", "未加引号的 # 截断了描述"),
	Why:     message.Fixed("YAML reads a space and a # as the start of a comment, so every host drops the rest without a word.", "YAML 把空格加 # 视为注释的开始，因此所有宿主都会静默丢弃其后的内容。"),
	Details: message.Fixed("Checks description and when_to_use. A comment after a finished sentence, after two spaces, or one such as \"# TODO\" is taken as meant.",
		"检查 description 和 when_to_use。位于完整句子之后、两个空格之后的注释，以及“# TODO”之类的注释，视为有意为之。"),
	Source: "https://yaml.org/spec/1.2.2/#66-comments",
	Bad:    described(samplePath, "Posts the columns of a CSV file to the #data channel. Use when asked to share an export."),
	Good:   described(samplePath, "Lists the columns of a CSV file for C# code. Use when asked what an export holds."),
	Check:  checkTruncation,
}

var (
	msgTruncated = message.New("YAML reads the rest of {0}, from \"{1}\", as a comment, so every host silently drops it", "YAML 把 {0} 从“{1}”起的内容当作注释，因此所有宿主都会静默丢弃它")
	fixQuote     = message.New("Quote {0}", "为 {0} 加引号")
)

// cutText returns the comment that was meant as the rest of a value.
func cutText(doc *skill.Document, key string) (source.Span, bool) {
	node, file := doc.Field(key), doc.File
	if node == nil || node.Style != yamltree.Plain || isCollection(node) {
		return source.Span{}, false
	}
	rest := file.Trim(source.Span{Start: node.Span.End, End: file.LineAt(node.Span.End).End})
	comment := file.Slice(rest)
	return rest, strings.HasPrefix(comment, "#") && !yamltree.IsRemark(file.Text[node.Span.Start:rest.Start], comment)
}

func checkTruncation(pass *rule.Pass) {
	if !hasFields(pass) {
		return
	}
	doc, file := pass.Skill.Document, pass.Skill.File
	for _, key := range []string{"description", "when_to_use"} {
		lost, cut := cutText(doc, key)
		node := doc.Field(key)
		if !cut || node.Span.Len() == 0 && pass.At.Kind == skill.KindSkill && key == "description" { // description-missing has that one.
			continue
		}
		full := strings.TrimSpace(node.Value + " " + file.Slice(lost))
		written := " " + yamltree.Quote(full)
		pair, _ := doc.Front.Fields.Pair(key)
		word, _, _ := strings.Cut(finding.Quote(file, lost), " ")
		f := finding.New(file, lost, msgTruncated.With(key, word)).Advise(nextWriteEntry, key+":"+written)
		edit := finding.Replace(file, source.Span{Start: pair.Key.Span.End, End: lost.End}, ":"+written)
		if f.Key = key; len(tooLong(full, "")) == 0 {
			f = f.WithSafeFix(fixQuote.With(key), edit)
		}
		pass.Report(f)
	}
}

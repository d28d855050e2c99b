package structure

import (
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var placeholderLeft = &rule.Rule{
	ID: "placeholder-left", Codes: []string{"ST-06"}, Family: rule.Structure, Severity: finding.Minor, Needs: rule.Body,
	Summary: message.Fixed("Template text was left in", "模板文字未被替换"),
	Why:     message.Fixed("The agent reads a note to the author as an instruction, or finds a gap where the instruction should be.", "智能体会把写给作者的提示当成指令，或者在本应有指令的地方发现空缺。"),
	Details: message.Fixed("It looks for a bracketed TODO, a paragraph that opens with TODO:, FIXME: or TBD, a slot such as [Insert description here], and the stock phrases of skill templates, "+
		"in the description and in the skill's Markdown files. It reports once a file. Code, comments, quotations, templates and examples are let through, "+
		"as are slots such as [Customer name], which are there for the agent to fill.",
		"在描述和技能的 Markdown 文件中查找带方括号的 TODO、以 TODO:、FIXME: 或 TBD 开头的段落、[Insert description here] 之类的空位，以及技能模板中的固定用语，每个文件报告一次。"+
			"代码、注释、引文、模板和示例不会触发，[客户名称] 这类留给智能体填写的空位也不会。"),
	Bad:   example("## Rounding\n\n[TODO: say how to round]\n"),
	Good:  example("## Rounding\n\nMark any amount that you cannot convert with `[TODO: convert]`.\n"),
	Check: checkPlaceholders,
}

var (
	msgPlaceholder  = message.Fixed("this is template text, not an instruction", "这是模板文字，而非指令")
	msgPlaceholders = message.New("this is template text, not an instruction, and the file has {0} more like it", "这是模板文字，而非指令；文件中还有 {0} 处类似内容")
	msgWriteIt      = message.Fixed("Write what belongs here, or delete it.", "请写上应有的内容，或将其删除。")

	unfinished = []string{
		"[TODO", "TODO:", "TODO：", "FIXME:", "Lorem ipsum dolor", "This is a placeholder for", "Replace with description", "Replace this with your",
		"Insert instructions below", "Add your instructions here", "Your instructions here", "Instructions go here", "Description goes here", "[待补充", "待补充：",
	}
	unfinishedWords = sync.OnceValue(func() *phrase.Keywords {
		keywords := &phrase.Keywords{}
		keywords.Add(1, unfinished...)
		return keywords
	})
)

// isUnfinished reports whether a block or description opens with template text.
func isUnfinished(text string) bool {
	text = strings.TrimLeft(text, "*_ ")
	if rest, ok := strings.CutPrefix(text, "[TODO"); ok {
		label, after, _ := strings.Cut(rest, "]")
		return !strings.HasPrefix(after, "(") && (label == "" && strings.TrimSpace(after) == "" || source.HasPrefix(label, ":", " -", "："))
	}
	word := strings.TrimRight(text, ".*_")
	return source.HasPrefix(text, unfinished...) || isAuthorsSlot(word) || word == "TODO" || word == "TBD" || word == "待补充"
}

// isAuthorsSlot accepts a text that is nothing but a bracketed request for a part of the skill: "[Insert description here]"
// or "<Describe what this skill does>". A slot for the agent to fill in, such as "[Describe the bug]", is none.
func isAuthorsSlot(text string) bool {
	const longest = 80
	if len(text) < len("[here]") || len(text) > longest || text[0] != '[' && text[0] != '<' || strings.IndexAny(text, "]>") != len(text)-1 {
		return false
	}
	label := strings.ToLower(text[1 : len(text)-1])
	if !source.HasPrefix(label, "insert ", "add ", "write ", "describe ", "put ", "your ", "fill in ") {
		return false
	}
	return strings.Contains(label, "this skill") || strings.HasSuffix(label, " here") &&
		source.Contains(label, "description", "instruction", "skill", "step", "example", "overview", "purpose", "trigger", "exclusion")
}

func checkPlaceholders(pass *rule.Pass) {
	s := pass.Skill
	if dir := "/" + s.Dir() + "/"; strings.HasPrefix(dir, "/template/") || strings.HasPrefix(dir, "/templates/") {
		return // The repository keeps it for new skills to start from.
	}
	for _, guide := range s.Guides() {
		if guide != s.Entry && (guide.IsTest() || strings.Contains(guide.Name(), "fixture")) {
			continue // Its filler is there on purpose.
		}
		var found []source.Span
		if guide == s.Entry && (isUnfinished(s.Description()) || trigger.IsUnwritten(s.Description())) {
			found = append(found, s.Field("description").Span)
		}
		doc := withPlaceholders(guide, guide == s.Entry)
		for i := 0; doc != nil && i < len(doc.Blocks); i++ {
			if b := &doc.Blocks[i]; isPlaceholderBlock(doc, i) && (guide == s.Entry || !isCodeNote(doc.File.Slice(b.Span))) {
				found = append(found, b.Lines[0])
			}
		}
		if len(found) == 0 {
			continue
		}
		what := msgPlaceholder
		if len(found) > 1 {
			what = msgPlaceholders.Of(message.Int(len(found) - 1))
		}
		file, _ := guide.Text() // It was read to find them.
		pass.Report(finding.New(file, found[0], what).Advise(msgWriteIt, ""))
	}
}

// withPlaceholders returns a file's document, or nil if it has no template text and would have to be parsed to show that.
func withPlaceholders(guide *skill.Resource, parsed bool) *markdown.Document {
	file, err := guide.Text()
	if err != nil || !parsed && !unfinishedWords().Any(file.Text, 1) {
		return nil
	}
	doc, _ := guide.Markdown() // An unparsed file has no blocks.
	return doc
}

// isCodeNote tells the notes that come along when a reference is copied from a library's documentation.
func isCodeNote(text string) bool { return source.HasPrefix(text, "TODO:", "FIXME:") }

func isPlaceholderBlock(doc *markdown.Document, block int) bool {
	b := &doc.Blocks[block]
	text := doc.File.Slice(b.Span)
	if b.Kind != markdown.Paragraph && b.Kind != markdown.Heading || b.Quoted || text == "" {
		return b.Kind == markdown.HTML && !b.Quoted && isAuthorsSlot(text) // A slot in angle brackets reads as a tag.
	}
	if text[len(text)-1] == ']' && b.Kind == markdown.Paragraph && strings.Contains(text, ". [TODO:") && !doc.InCode(b.Span.Start+strings.Index(text, ". [TODO:")) {
		return true
	}
	if !isUnfinished(text) {
		return false
	}
	// A heading or a bullet may be about to-do notes, as in a legend of markers.
	isProseOrStep := b.Kind == markdown.Paragraph && (b.Item == nil || b.Item.Ordered)
	return isProseOrStep || strings.Contains(text, "[TODO:") || isAuthorsSlot(text) || strings.HasPrefix(text, "Insert")
}

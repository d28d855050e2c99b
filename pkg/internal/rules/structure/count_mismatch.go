package structure

import (
	"slices"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/pathwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var countMismatch = &rule.Rule{
	ID: "count-mismatch", Family: rule.Structure, Severity: finding.Minor, Needs: rule.Body,
	Summary: message.Fixed("A list is not as long as its introduction says", "列表的项数与引导语所说的不符"),
	Why:     message.Fixed("An agent that is told of five checks may stop after five, or hunt for one that is not there.", "被告知有五项检查的智能体可能做完五项就停下，或去寻找并不存在的一项。"),
	Details: message.Fixed("It compares a sentence such as \"Run these five checks:\" with the list that follows it directly. "+
		"Limits and choices (at least, up to, top, pick), ranges, counts of things to produce, and lists that go on after an interruption are let through.",
		"将“执行以下五项检查：”这类句子与紧随其后的列表比较。上下限和选择（至少、最多、前几名、任选）、范围、要生成的事物的数量，以及中断后继续的列表不会触发。"),
	Bad:   example("Make these two checks:\n\n- Amounts are positive.\n- Units are metric.\n- Eggs are whole.\n"),
	Good:  example("Make at least two of these checks:\n\n- Amounts are positive.\n- Units are metric.\n- Eggs are whole.\n"),
	Check: checkCounts,
}

var (
	msgCount    = message.New("this announces {0}, but the list has {1} items", "此处说有 {0} 项，但列表有 {1} 项")
	msgFixCount = message.Fixed("Correct the count or the list, or leave the count out:", "请更正数量或列表，或者不写数量：")

	numberWords    = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")
	chineseNumbers = strings.Fields("零 一 两 三 四 五 六 七 八 九 十")
)

// announced is a count in the sentence before a list.
type announced struct {
	span  source.Span
	count int
	// spell writes another count in the same way.
	spell func(int) string
}

func checkCounts(pass *rule.Pass) {
	doc := pass.Skill.Markdown()
	for i := 1; i < len(doc.Blocks); i++ {
		intro, item := &doc.Blocks[i-1], doc.Blocks[i].Item
		opensList := item != nil && item.ListStart == i && (!item.Ordered || item.Number == 1)
		if !opensList || item.Parent != intro.Item || intro.Kind != markdown.Paragraph {
			continue
		}
		said, ok := announcement(pass.Skill.Entry.Prose(), i-1)
		if !ok {
			continue
		}
		if count, certain := listLength(doc, i); certain && count != said.count && count > 1 {
			line := doc.File.LineAt(said.span.Start)
			corrected := doc.File.Text[line.Start:said.span.Start] + said.spell(count) + doc.File.Text[said.span.End:line.End]
			f := finding.New(doc.File, said.span, msgCount.Of(message.Int(said.count), message.Int(count))).Advise(msgFixCount, corrected)
			f.Evidence = finding.Quote(doc.File, source.Span{Start: said.span.Start, End: intro.Span.End})
			pass.Report(f)
		}
	}
}

// announcement finds the one count in a paragraph's last sentence, if that ends with a colon or points below.
func announcement(page *prose.Page, block int) (said announced, found bool) {
	const longest, mostAdjectives, mostAfter = 160, 2, 6
	paragraph := page.Doc.Blocks[block].Span
	if !source.HasSuffix(strings.TrimRight(page.Doc.File.Slice(paragraph), "*_ "), ":", "：", "s below.") {
		return said, false
	}
	s, place := page.SentenceAt(paragraph.End-1), -1
	words := s.Own()
	for i := range words {
		at := phrase.Match{Start: i, End: i + 1}
		if count, spell := readCount(s.Written(at)); count > 1 && words[i] != phrase.Code {
			if place >= 0 {
				return said, false
			}
			place, said = i, announced{s.SpanOf(at), count, spell}
		}
	}
	if place < 0 || s.Span.Len() > longest || place > 0 && !pathwords.Announces.Closes(words[:place]) {
		return said, false
	}
	if pathwords.NotExact.In(words) || source.HasPrefix(page.Doc.File.Text[said.span.End:], "-", "+", "%", ".") {
		return said, false
	}
	noun, ok := pathwords.ListNoun.Find(words[place+1:])
	after := words[place+1+noun.End:]
	goesOn := slices.ContainsFunc(after, func(w string) bool { return w == "with" || w == "and" || w == "across" || w == "using" }) ||
		strings.Contains(page.Doc.File.Text[said.span.End:s.Span.End], "—")
	return said, ok && noun.Start <= mostAdjectives && (len(after) <= mostAfter || source.HasWide(words[place+1])) && !goesOn
}

func readCount(word string) (int, func(int) string) {
	if word == "" || len(word) > len("twelve") {
		return 0, nil
	}
	if source.IsDigit(word[0]) {
		count, _ := strconv.Atoi(word) // Anything else counts as none.
		return count, strconv.Itoa
	}
	if count := slices.Index(chineseNumbers, word); count > 0 {
		return count, strconv.Itoa
	}
	count := slices.IndexFunc(numberWords, func(known string) bool { return len(known) == len(word) && strings.EqualFold(known, word) })
	if count < 0 {
		return 0, nil
	}
	return count, func(n int) string {
		if n >= len(numberWords) {
			return strconv.Itoa(n)
		}
		if word[0] < 'a' {
			return strings.ToUpper(numberWords[n][:1]) + numberWords[n][1:]
		}
		return numberWords[n]
	}
}

// listLength counts the items of the list that starts at a block. It is not certain if the list may go on after an interruption.
func listLength(doc *markdown.Document, start int) (count int, certain bool) {
	first := doc.Blocks[start].Item
	next := start
	for ; next < len(doc.Blocks); next++ {
		item := doc.Blocks[next].Item
		for item != nil && item.Parent != first.Parent {
			item = item.Parent
		}
		if item == nil || item.ListStart != start {
			break
		}
		if item.First == next {
			count++
		}
	}
	const nearby = 30
	for i := next; i < min(next+nearby, len(doc.Blocks)) && doc.Blocks[i].Kind != markdown.Heading; i++ {
		if item := doc.Blocks[i].Item; item != nil && item.Parent == first.Parent && item.Ordered == first.Ordered {
			goesOn := item.Ordered && item.Number > 1 || !item.Ordered && (i == next || doc.Blocks[i-1].Kind != markdown.Paragraph)
			return count, !goesOn
		}
	}
	return count, true
}

package structure

import (
	"slices"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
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
	listNouns      = words.SetOf("steps checks rules phases stages principles questions things criteria categories dimensions modes options ways types kinds " +
		"parts sections layers patterns approaches areas components requirements conditions levels pillars gates reasons cases items tiers strategies methods tools files scripts")
	announcers = words.SetOf("these following the all are has have through of into in follows uses provides supports covers includes offers run make do")
	hedges     = words.SetOf("least most up top first last next other remaining only more than about over under within every each per pick choose select any one " +
		"generate create propose suggest present produce write give list identify ask offer show e.g example examples if when unless plus or between from than")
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
		if item == nil || item.ListStart != i || item.Parent != intro.Item || intro.Kind != markdown.Paragraph || item.Ordered && item.Number != 1 {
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
func announcement(page *prose.Page, block int) (announced, bool) {
	const longest = 160
	paragraph := page.Doc.Blocks[block].Span
	text := strings.TrimRight(page.Doc.File.Slice(paragraph), "*_ ")
	if strings.HasSuffix(text, "：") {
		return chineseAnnouncement(text, paragraph.Start)
	}
	if !strings.HasSuffix(text, ":") && !strings.HasSuffix(text, "s below.") {
		return announced{}, false
	}
	last := page.SentenceAt(paragraph.End - 1)
	if last.Span.Len() > longest {
		return announced{}, false
	}
	return englishAnnouncement(strings.TrimRight(last.Text(), "*_ "), last.Span.Start)
}

func englishAnnouncement(sentence string, offset int) (said announced, found bool) {
	words, place := make([]string, 0, 32), -1
	for at := 0; at < len(sentence); at++ {
		start := at
		for at < len(sentence) && sentence[at] != ' ' && sentence[at] != '\n' {
			at++
		}
		raw := strings.TrimLeft(sentence[start:at], "*_(")
		start, raw = at-len(raw), strings.TrimRight(raw, "*_:,)")
		words = append(words, raw)
		if count, spell := readCount(raw); count > 0 {
			if place >= 0 {
				return said, false
			}
			place, said = len(words)-1, announced{source.Span{Start: offset + start, End: offset + start + len(raw)}, count, spell}
		}
	}
	if place < 0 || said.count < 2 {
		return said, false
	}
	for i, word := range words {
		words[i] = strings.ToLower(word)
	}
	if place > 0 && !announcers[words[place-1]] || slices.ContainsFunc(words, func(w string) bool { return hedges[w] }) {
		return said, false
	}
	const mostAdjectives, mostAfter = 2, 5
	noun := slices.IndexFunc(words[place+1:], func(w string) bool { return listNouns[w] })
	if noun < 0 || noun > mostAdjectives {
		return said, false
	}
	after := words[place+noun+2:]
	return said, len(after) <= mostAfter && !slices.ContainsFunc(after, func(w string) bool { return w == "with" || w == "and" || w == "across" || w == "—" || w == "using" })
}

func readCount(word string) (int, func(int) string) {
	if word == "" || len(word) > len("twelve") {
		return 0, nil
	}
	if isDigit(word[0]) {
		count, _ := strconv.Atoi(word) // Anything else counts as none.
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

// chineseAnnouncement reads the form "以下五个步骤：".
func chineseAnnouncement(text string, offset int) (announced, bool) {
	const longest = 40
	at := strings.LastIndex(text, "以下")
	if at < 0 || len(text)-at > longest || source.Contains(text[max(at-longest, 0):], "至少", "最多", "任", "之一", "其中") {
		return announced{}, false
	}
	rest := strings.TrimLeft(text[at+len("以下"):], " ")
	start := offset + len(text) - len(rest)
	digits := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
	count, _ := strconv.Atoi(digits) // Without digits it is 0.
	if n := slices.IndexFunc(chineseNumbers, func(number string) bool { return strings.HasPrefix(rest, number) }); n > 0 {
		count, digits = n, chineseNumbers[n]
	}
	counted := source.HasPrefix(strings.TrimLeft(rest[len(digits):], " "), "个", "项", "条", "步", "种", "点", "类")
	return announced{source.Span{Start: start, End: start + len(digits)}, count, strconv.Itoa}, counted && count > 1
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

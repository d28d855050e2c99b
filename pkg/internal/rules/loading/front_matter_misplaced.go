package loading

import (
	"slices"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

var frontMatterMisplaced = &rule.Rule{
	ID: "front-matter-misplaced", Codes: []string{"FM-01"}, Family: rule.Loading, Severity: finding.Blocker,
	Traits: rule.PerLocation | rule.Fixable, Needs: rule.Opening,
	Summary: message.Fixed("Hosts do not recognise the front matter", "宿主无法识别 front matter"),
	Why:     message.Fixed("Hosts look for exactly --- at the very start of the file, and what is in the way often cannot be seen.", "宿主只在文件最开头查找恰好为 --- 的一行，而挡在前面的内容往往看不见。"),
	Details: message.Fixed("Fires on a byte order mark, lone CR line endings, anything above the opening line, a code fence around the file, delimiters with other dashes or with indentation, and --- inside a value. CRLF and spaces after a delimiter are fine.",
		"字节顺序标记、仅用 CR 换行、起始行上方有任何内容、整个文件被代码围栏包住、分隔行使用其他破折号或带缩进、值中含有 --- 时触发。CRLF 和分隔行之后的空格不受影响。"),
	Source: specURL,
	Bad:    rule.Example{samplePath: "<!-- Draft -->\n" + sample(sampleFields)},
	Good:   rule.Example{samplePath: sample(sampleFields) + "\n<!-- Draft -->\n"},
	Check:  checkDelimiters,
}

var (
	msgBOM         = message.Fixed("the file starts with an invisible byte order mark", "文件以不可见的字节顺序标记开头")
	msgLoneCR      = message.Fixed("the lines end in a lone CR, which is not read as a line break", "各行仅以 CR 结尾，不会被当作换行")
	msgBlankAbove  = message.Fixed("a blank line comes before the front matter", "front matter 之前有空行")
	msgTextAbove   = message.New("the front matter starts on line {0}, below other text", "front matter 从第 {0} 行才开始，上方还有其他文本")
	msgNoteAbove   = message.Fixed("a comment comes before the front matter", "front matter 之前有注释")
	msgFenced      = message.Fixed("the front matter is inside a code fence, as when it is copied from a chat", "front matter 位于代码围栏内，像是从聊天中复制而来")
	msgSmartDash   = message.New("the delimiter \"{0}\" has typographic dashes in place of three hyphens", "分隔行“{0}”用了印刷体破折号，而非三个连字符")
	msgOddLine     = message.New("the delimiter is \"{0}\", not three hyphens", "分隔行是“{0}”，而非三个连字符")
	msgSpaceBefore = message.Fixed("the delimiter is indented", "分隔行带有缩进")
	msgUnseenChar  = message.Fixed("the delimiter's line has a non-breaking space or another invisible character", "分隔行中含有不换行空格或其他不可见字符")
	msgDashes      = message.Fixed("the front matter holds three hyphens in a row", "front matter 中含有三个连续的连字符")
	msgRuleInValue = message.Fixed("a value holds a line of only ---", "某个值中有一行只含 ---")

	nextPlainUTF8 = message.Fixed("Save the file as UTF-8 without a BOM, with LF or CRLF line endings.", "将文件保存为不带 BOM 的 UTF-8，并使用 LF 或 CRLF 换行。")
	nextToTop     = message.Fixed("Make the opening --- line 1, and move what is above it below the front matter.", "让起始的 --- 成为第 1 行，并把其上方的内容移到 front matter 之后。")
	nextUnfence   = message.Fixed("Delete the fence's opening and closing lines.", "删除围栏的起始行和结束行。")
	nextDelimiter = message.Fixed("Make the line exactly this:", "把该行改为恰好如下内容：")
	nextOtherDash = message.Fixed("Write a dash or two hyphens in their place.", "请改用破折号或两个连字符。")
	nextDropRule  = message.Fixed("Delete this line, or move the text into the body.", "删除此行，或把这段文本移入正文。")
	fixToTop      = message.Fixed("Move the front matter to line 1", "将 front matter 移到第 1 行")
	fixDelimiter  = message.Fixed("Write the delimiter as ---", "将分隔行写为 ---")
)

func checkDelimiters(pass *rule.Pass) {
	s, file := pass.Skill, pass.Skill.File
	if !s.Front.Present() {
		return
	}
	if file.BOM {
		unparsed(pass, hosts.BOM).report(pass, withoutBOM(file))
	}
	if file.Newline == "\r" {
		f := withoutBOM(file)
		f.Message, f.Key, f.Evidence = msgLoneCR, string(hosts.LoneCR), finding.Quote(file, file.LineAt(0))+`\r`
		unparsed(pass, hosts.LoneCR).report(pass, f)
	}
	if s.Front.Open.Start > 0 {
		f := displaced(s.Document)
		f.Key = "above"
		unparsed(pass, hosts.FrontMatterUnseen).report(pass, f)
		return
	}
	checkDelimiterLines(pass)
	checkRuleInValue(pass)
}

// withoutBOM is the finding on a byte order mark, with the fix that removes it.
func withoutBOM(file *source.File) finding.Finding {
	f := finding.New(file, file.LineAt(0), msgBOM).Advise(nextPlainUTF8, "").WithSafeFix(fixUTF8, finding.Edit{Action: finding.Reencode, Path: file.Path})
	f.Key, f.Evidence = string(hosts.BOM), `\u{feff}`+f.Evidence
	return f
}

// displaced describes what stands above the front matter, and takes it out of the way.
func displaced(doc *skill.Document) finding.Finding {
	file, front := doc.File, doc.Front
	above := source.Span{End: front.Open.Start}
	text := strings.Trim(file.Slice(above), skill.Padding+"\n")
	f := finding.New(file, file.LineAt(0), msgTextAbove.Of(message.Int(file.Position(above.End).Line))).Advise(nextToTop, "")
	drop := finding.Replace(file, above, "")
	switch {
	case text == "":
		f.Message, f.Evidence = msgBlankAbove, finding.Quote(file, front.Open)
		return f.WithSafeFix(fixToTop, drop)
	case source.HasPrefix(text, "```", "~~~"):
		f.Message, f.Suggestion = msgFenced, nextUnfence
		fence := text[:len(text)-len(strings.TrimLeft(text, "`~"))]
		for _, line := range []source.Span{file.LineAt(doc.Body.Start), file.LineAt(file.Trim(file.All()).End)} {
			if line.Start >= doc.Body.Start && strings.TrimSpace(file.Slice(line)) == fence && !strings.Contains(text, "\n") {
				line.End = min(line.End+1, len(file.Text))
				return f.WithSafeFix(fixToTop, drop, finding.Replace(file, line, ""))
			}
		}
		return f
	case strings.HasPrefix(text, "<!--"):
		f.Message = msgNoteAbove
		return f.WithSafeFix(fixToTop, drop, finding.Insert(file, front.Close.End, "\n"+text+"\n"))
	}
	// Other text becomes part of the body, which an agent reads.
	return f.WithUnsafeFix(fixToTop, drop, finding.Insert(file, front.Close.End, "\n\n"+text+"\n"))
}

// checkDelimiterLines reports the worse of the two lines, with a fix for both.
func checkDelimiterLines(pass *rule.Pass) {
	file, front := pass.Skill.File, pass.Skill.Front
	var edits []finding.Edit
	var worst finding.Finding
	v := verdict{}
	for i, line := range []source.Span{front.Open, front.Close} {
		if strings.TrimRight(file.Slice(line), " \t") == "---" {
			continue
		}
		edits = append(edits, finding.Replace(file, line, "---"))
		topic, what := oddDelimiter(file.Slice(line), i == 0)
		if file.Slice(line) == "..." && strings.Contains(file.Text[line.End:], "\n---\n") { // Hosts read on to that line.
			topic = hosts.YAMLInvalid
		}
		if this := unparsed(pass, topic); this.severity > v.severity {
			v, worst = this, finding.New(file, line, what)
		}
	}
	if len(edits) > 0 {
		worst.Key = "delimiter"
		v.report(pass, worst.Advise(nextDelimiter, "---").WithSafeFix(fixDelimiter, edits...))
	}
}

func oddDelimiter(line string, opening bool) (hosts.Topic, message.Text) {
	either := func(open, closing hosts.Topic) hosts.Topic {
		if opening {
			return open
		}
		return closing
	}
	switch dashes := strings.Trim(line, skill.Padding); {
	case strings.Trim(line, " \t") == "---":
		return either(hosts.OpeningPadded, hosts.ClosingIndented), msgSpaceBefore
	case strings.TrimRightFunc(line, unicode.IsSpace) == "---":
		return either(hosts.OpeningOddSpace, hosts.ClosingOddSpace), msgUnseenChar
	case dashes == "---":
		return either(hosts.FrontMatterUnseen, hosts.ClosingLoose), msgUnseenChar
	case dashes == "...":
		return hosts.FrontMatterUnseen, msgOddLine.With(dashes)
	case strings.Trim(dashes, "-") == "":
		return either(hosts.FrontMatterUnseen, hosts.ClosingLoose), msgOddLine.With(source.Clip(dashes, 12))
	default:
		return hosts.FrontMatterUnseen, msgSmartDash.With(source.Clip(dashes, 12))
	}
}

// checkRuleInValue reports three hyphens within the front matter. Codex ends it at a line of them, even an indented
// one, and Claude Code at the first three anywhere.
func checkRuleInValue(pass *rule.Pass) {
	file, front := pass.Skill.File, pass.Skill.Front
	at := strings.Index(file.Slice(front.Content), "---")
	if at < 0 || front.Fields == nil {
		return
	}
	dashes := front.Content.Sub(at, at+len("---"))
	line := file.Trim(file.LineAt(dashes.Start))
	facts, f := hosts.DashesInValue.Facts(), finding.New(file, dashes, msgDashes).Advise(nextOtherDash, "")
	if file.Slice(line) == "---" {
		facts, f = slices.Concat(facts, hosts.RuleInValue.Facts()), finding.New(file, line, msgRuleInValue).Advise(nextDropRule, "")
	}
	v, cutsAnything := weigh(pass, facts, finding.Off), false
	for _, pair := range front.Fields.Pairs {
		cutsAnything = cutsAnything || pair.Span().End > dashes.Start
		isQuoted := pair.Value.Style == yamltree.SingleQuoted || pair.Value.Style == yamltree.DoubleQuoted
		losesDescription := pair.Key.Value == "description" && pair.Key.Span.Start > dashes.Start
		if v.targeted && (losesDescription || isQuoted && pair.Value.Span.Contains(dashes.Start)) {
			v.severity = finding.Blocker // The description is lost with the rest, or an open quote spoils it all.
		}
	}
	if cutsAnything {
		v.report(pass, f)
	}
}

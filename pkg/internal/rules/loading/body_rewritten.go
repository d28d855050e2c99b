package loading

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/hostwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var bodyRewritten = &rule.Rule{
	ID: "body-rewritten", Family: rule.Loading, Severity: finding.Major, Traits: rule.PerLocation | rule.Fixable, Needs: rule.Body,
	Summary: message.Fixed("The host rewrites or runs text that was meant as it stands", "宿主会改写或执行本应保持原样的文本"),
	Why: message.Fixed("Claude Code replaces $0 to $9 with the skill's arguments and runs !`command`, in code and prose alike, before the model reads a word.",
		"在模型读取之前，Claude Code 会把 $0 到 $9 替换为技能的参数并执行 !`command`，代码和正文都不例外。"),
	Details: message.Fixed("Fires once for prices, awk fields, query parameters and the parameters of a script or function in a fence; a $1 that may be meant as an argument is let through, and so is $10 or more. From $3 up it is an advisory, unless the skill takes arguments. "+
		"Fires once for injections shown as examples in a fence. An injection that starts by accident inside a code span is a blocker, since its failure aborts the skill.",
		"对价格、awk 字段、查询参数以及围栏中脚本或函数的参数只触发一次；可能有意作为参数的 $1 以及 $10 及以上不会触发；$3 及以上只给出建议，除非该技能接受参数。对围栏中作为示例的注入只触发一次。"+
			"在行内代码中意外开始的注入为阻断，因为它一旦失败就会中止该技能。"),
	Source: claudeURL,
	Bad:    rule.Example{sampleClaudePath: sample(sampleFields) + "\nIgnore differences below $0.02.\n"},
	Good:   rule.Example{sampleClaudePath: sample(sampleFields) + "\nIgnore differences below \\$0.02 in the file $0.\n"},
	Check:  checkRewriting,
}

var (
	msgSubstituted = message.New("{0} silently replaces this {1} with an argument when the skill is given enough of them", "技能收到足够多的参数时，{0} 会静默地把此处的 {1} 替换为参数")
	msgMorePlaces  = message.New("{0} ({1} more {1|place|places} in this file)", "{0}（此文件中另有 {1} 处）")
	msgAccident    = message.New("some versions of {0} read this ! and backtick as the start of a shell command and run \"{1}\"; when that fails, the skill is aborted", "{0} 的某些版本会把此处的 ! 和反引号当作 shell 命令的开始并执行“{1}”；一旦失败，该技能即被中止")
	msgExampleRuns = message.New("{0} runs the example \"{1}\" each time the skill is used, even though it is in a fence", "尽管示例“{1}”位于围栏中，{0} 每次使用该技能时仍会执行它")
	msgHereToo     = message.Fixed("here too", "此处也是")

	nextEscape      = message.Fixed("Put a backslash before the dollar sign.", "在美元符号前加一个反斜杠。")
	nextEscapeOrOut = message.Fixed("Move the code into a file of its own, since other hosts would keep the backslash that Claude Code needs here.", "把这段代码移到单独的文件中，因为其他宿主会保留 Claude Code 在此所需的反斜杠。")
	nextBang        = message.Fixed("Reword it so that no ! stands between a space and a backtick.", "改写此处，避免 ! 出现在空格与反引号之间。")
	nextExampleOut  = message.Fixed("Move the example into a reference file, which is read as it stands.", "把示例移入参考文件，参考文件会被原样读取。")
	fixEscape       = message.Fixed("Escape the dollar signs", "转义美元符号")
)

const (
	maxRelated = 3
	// maxEdits bounds the size of one fix.
	maxEdits = 500
)

func checkRewriting(pass *rule.Pass) {
	if pass.At.Kind == skill.KindAgent || skill.IsTOML(pass.At.Path) {
		return
	}
	if ids := hosts.SubstitutesArguments.Among(pass.At.Hosts); len(ids) > 0 {
		checkSubstitution(pass, ids)
	}
	if ids := hosts.RunsInjections.Among(pass.At.Hosts); len(ids) > 0 {
		checkInjection(pass, ids)
	}
}

// occurrences returns the offsets of a mark in the body.
func occurrences(s *skill.Skill, mark string, keep func(at int) bool) (found []int) {
	for at := range source.Occurrences(s.File.Text[s.Body.Start:], mark) {
		if keep(s.Body.Start + at) {
			found = append(found, s.Body.Start+at)
		}
	}
	return found
}

// reportPlaces reports the first of some places, and points at a few more.
func reportPlaces(pass *rule.Pass, f finding.Finding, places []source.Span) {
	if len(places) > 1 {
		f.Message = msgMorePlaces.Of(f.Message, message.Int(len(places)-1))
	}
	for i := range places[1:] { // They mostly have one text, such as $1, so only their number tells them apart.
		f.Unlisted = append(f.Unlisted, strconv.Itoa(i))
	}
	line := f.Start.Line
	for _, span := range places[1:] {
		if len(f.Related) == maxRelated {
			break
		}
		if at := pass.Skill.File.Position(span.Start); at.Line != line {
			line, f.Related = at.Line, append(f.Related, finding.Related{Location: finding.At(pass.Skill.File, span), Message: msgHereToo})
		}
	}
	pass.Report(f)
}

func isWordByte(b byte) bool { return source.IsAlphanumeric(b) || b == '_' }

func checkSubstitution(pass *rule.Pass, ids []hosts.ID) {
	s, text := pass.Skill, pass.Skill.File.Text
	offsets := occurrences(s, "$", func(at int) bool {
		hasOneDigit := at+1 < len(text) && source.IsDigit(text[at+1]) && (at+2 == len(text) || !isWordByte(text[at+2]))
		return hasOneDigit && !strings.HasSuffix(text[:at], `\`)
	})
	if len(offsets) == 0 {
		return
	}
	reader := dollarReader{doc: s.Markdown(), takesArguments: s.Field("argument-hint") != nil || s.Field("arguments") != nil}
	for _, at := range offsets {
		_, isSum := amount("", text[at+2:min(at+40, len(text))], false)
		reader.uses[text[at+1]-'0'] = reader.uses[text[at+1]-'0'] || !isSum
	}
	var places []source.Span
	var edits []finding.Edit
	inCode := false
	for _, at := range offsets {
		if end, literal := reader.literal(at); literal {
			places, edits = append(places, source.Span{Start: at, End: end}), append(edits, finding.Insert(s.File, at, `\`))
			inCode = inCode || reader.doc.InCode(at)
		}
	}
	if len(places) == 0 {
		return
	}
	slices.SortStableFunc(places, func(a, b source.Span) int { return cmp.Compare(min(text[a.Start+1], '3'), min(text[b.Start+1], '3')) })
	first := places[0]
	what := msgSubstituted.Of(hosts.Names(ids), message.Raw(text[first.Start:first.Start+2]))
	f := finding.New(s.File, first, what).Advise(nextEscape, `\`+s.File.Slice(first))
	if text[first.Start+1] >= '3' && !reader.takesArguments { // It needs four arguments or more, and expects none.
		f = f.As(finding.Advisory)
	}
	shared := slices.ContainsFunc(pass.Def.Locations, func(loc registry.Location) bool {
		return len(hosts.SubstitutesArguments.Among(loc.Hosts)) < len(loc.Hosts)
	})
	if f.Key = "arguments"; inCode && shared { // In prose the backslash is Markdown's escape as well.
		f = f.Advise(nextEscapeOrOut, "")
	} else if len(edits) < maxEdits {
		f = f.WithSafeFix(fixEscape, edits...)
	}
	reportPlaces(pass, f, places)
}

// dollarReader tells a $N that is meant as it stands from one that may be meant as an argument.
type dollarReader struct {
	doc            *markdown.Document
	takesArguments bool
	// uses marks each N that the body has as a $N with no decimals.
	uses [10]bool
}

// literal reports whether the $N at an offset is certainly no argument, and where the amount or field ends.
func (r *dollarReader) literal(at int) (end int, literal bool) {
	file := r.doc.File
	line := file.LineAt(at)
	before, after := file.Text[max(line.Start, at-300):at], file.Text[at+2:line.End]
	if size, ok := amount(before, after, !r.takesArguments && !r.doc.InCode(at)); ok {
		return at + 2 + size, true
	}
	if cell := strings.TrimRight(before, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"); strings.HasSuffix(cell, "$") && len(before)-len(cell) == 1 {
		return at + 2, true // A spreadsheet cell, such as $B$1.
	}
	if !r.doc.InCode(at) { // Whoever takes a fourth argument takes a third, so a lone high number is a price.
		digit := file.Text[at+1]
		return at + 2, digit >= '3' && !r.takesArguments && !r.uses[digit-'1']
	}
	index := r.doc.BlockAt(at)
	if index == markdown.None {
		return 0, false
	}
	block := &r.doc.Blocks[index]
	if inAwk(file.Text[max(block.Span.Start, at-2000):at]) {
		return at + 2, true
	}
	if block.Kind != markdown.Code {
		return 0, false
	}
	switch block.Lang {
	case "awk", "nginx", "apache", "perl":
		return at + 2, true
	case "sql", "pgsql", "postgresql", "go", "rust", "java", "javascript", "js", "typescript", "ts", "tsx", "jsx", "python", "py", "ruby", "php", "csharp":
		return at + 2, !r.takesArguments
	case "", "bash", "sh", "shell", "zsh":
		isScript := strings.HasPrefix(file.Slice(block.Span), "#!") && !r.takesArguments
		return at + 2, isScript || inFunction(file.Text[max(block.Span.Start, at-2000):at])
	}
	return 0, false
}

var rates = strings.Fields("/mo /month /year /yr /day /hour /hr /user /seat /gb /tb /mtok /million /1k /1m")

// amount reports whether a $N is a sum of money, and how many more bytes the sum has.
func amount(before, after string, prose bool) (size int, ok bool) {
	if opensWithDigits(after, ".", 1) || opensWithDigits(after, ",", 3) {
		return len(strings.TrimRight(after[:len(after)-len(strings.TrimLeft(after, "0123456789.,"))], ".,")), true
	}
	rest := strings.ToLower(after[:min(len(after), 16)])
	isRate := func(unit string) bool {
		return strings.HasPrefix(rest, unit) && (rest == unit || !isWordByte(rest[len(unit)]))
	}
	wordFollows := len(rest) > 1 && rest[0] == ' ' && source.IsLetter(rest[1])
	if slices.ContainsFunc(rates, isRate) || wordFollows && hostwords.AfterSum.Opens(phrase.Split(rest)) {
		return 0, true
	}
	if isRange := opensWithDigits(rest, "-", 1) || strings.HasPrefix(rest, "-$") && len(rest) > 3 && source.IsDigit(rest[3]); isRange {
		return 0, prose
	}
	lead := strings.TrimRight(before, " *")
	if !prose || lead == "" {
		return 0, false
	}
	last := lead[len(lead)-1]
	return 0, last == '~' || (last == ':' || source.IsLetter(last)) && hostwords.BeforeSum.Closes(phrase.Split(lead))
}

// opensWithDigits reports whether a text opens with a mark and then at least so many digits.
func opensWithDigits(text, mark string, least int) bool {
	rest, marked := strings.CutPrefix(text, mark)
	return marked && len(rest)-len(strings.TrimLeft(rest, "0123456789")) >= least
}

// inAwk reports whether code ends within the single-quoted program of an awk command.
func inAwk(code string) bool {
	at := strings.LastIndex(code, "awk ")
	if at < 0 {
		return false
	}
	command := code[at:]
	head, _, _ := strings.Cut(command, "'")
	return strings.Count(command, "'")%2 == 1 && !strings.ContainsAny(strings.ReplaceAll(head, "\\\n", ""), "\n`") &&
		!strings.Contains(command[:strings.LastIndexByte(command, '\'')], " | ")
}

// inFunction reports whether shell code ends within the body of a function.
func inFunction(code string) bool {
	at := max(strings.LastIndex(code, "() {"), strings.LastIndex(code, "(){"))
	return at >= 0 && strings.Count(code[at:], "{") > strings.Count(code[at:], "}")
}

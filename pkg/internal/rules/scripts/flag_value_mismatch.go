package scripts

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/script"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
)

var flagValueMismatch = &rule.Rule{
	ID: "flag-value-mismatch", Family: rule.Scripts, Severity: finding.Minor, Needs: rule.Folder | rule.Body,
	Summary: message.Fixed("A documented default, type, choice or need of a flag differs from the code", "文档中的默认值、类型或可选值与代码不符"),
	Why: message.Fixed("The agent passes a value that is refused, or relies on a default that the script does not have.",
		"智能体会传入被拒绝的值，或依赖脚本并没有的默认值。"),
	Details: message.Fixed("A value in a call is checked against the flag's choices and number type, and so is a table's Type column. A flag is reported that is called optional but is required, or called required but has a default. A default is read from a list item or table row "+
		"that opens with the flag, or from a sentence such as \"--limit defaults to 5\", and is compared when it is a number or one of the choices and no script that the document calls has it.",
		"表格的“类型”列也会被核对；被称为可选却是必需的选项，或被称为必需却有默认值的选项，都会被报告。调用中的值会与选项的可选值和数字类型核对。默认值取自以该选项开头的列表项或表格行，或“--limit defaults to 5”之类的句子；当它是数字或可选值之一，且文档调用的脚本都没有该默认值时才报告。"),
	Bad:   example(fenced("python scripts/export.py --month 3")+"\n- `--format`: the output format (default: json)\n", "scripts/export.py", exportScript),
	Good:  example(fenced("python scripts/export.py --month 3")+"\n- `--format`: csv or json (default: csv)\n", "scripts/export.py", exportScript),
	Check: checkValues,
}

var (
	refusesValue = message.New("{0} does not accept \"{1}\" for {2}", "{0} 的 {2} 不接受“{1}”")
	useChoice    = message.New("Use one of its choices: {0}.", "请使用其可选值之一：{0}。")
	useInteger   = message.Fixed("Give a whole number.", "请给出整数。")
	useNoValue   = message.Fixed("It is a switch: give it no value.", "这是开关选项，不要给它赋值。")
	useNumber    = message.Fixed("Give a plain number.", "请给出纯数字。")
	otherDefault = message.New("the default of {0} is given as {1}, but in {2} it is {3}", "文档称 {0} 的默认值为 {1}，但 {2} 中为 {3}")
	alignDefault = message.Fixed("Make the document and the script agree.", "使文档与脚本保持一致。")
)

func checkValues(p *rule.Pass) {
	for _, group := range faults(p, func(t *script.Trace) []script.Fault { return t.Invalid }) {
		for len(group) > 0 {
			first := group[0]
			other := func(l located) bool { return l.Option != first.Option }
			next := useNumber
			switch {
			case len(first.Known) > 0:
				next = useChoice.Of(some(first.Known))
			case first.Option.Arity == program.Switch:
				next = useNoValue
			case first.Option.Type == program.Integer:
				next = useInteger
			}
			near, _ := nearest(first.Word, first.Known)
			what := refusesValue.With(first.call.Script.Name, source.Clip(first.Word, 60), first.Option.Name())
			report(p, atFaults(slices.DeleteFunc(slices.Clone(group), other), what).Advise(next, near), first.call.Doubtful)
			group = slices.DeleteFunc(group, func(l located) bool { return !other(l) })
		}
	}
	calls := scriptsOf(p).Calls()
	for len(calls) > 0 {
		end := slices.IndexFunc(calls, func(c *script.Call) bool { return c.Doc != calls[0].Doc })
		if end < 0 {
			end = len(calls)
		}
		checkDefaults(p, calls[:end])
		calls = calls[end:]
	}
}

type declaration struct {
	*program.Option
	script *script.Script
}

// checkDefaults compares the defaults in one document with those of the scripts that it calls.
func checkDefaults(p *rule.Pass, calls []*script.Call) {
	doc, declared, seen := calls[0].Doc, map[string][]declaration{}, map[*script.Script]bool{}
	for _, call := range calls {
		if s := call.Script; !seen[s] {
			seen[s] = true
			for _, option := range s.Program().Interface.Options() {
				for _, name := range option.Names {
					declared[name] = append(declared[name], declaration{option, s})
				}
			}
		}
	}
	column, header := -1, []source.Span(nil)
	for i := 0; i < len(doc.Blocks) && len(declared) > 0; i++ {
		block := &doc.Blocks[i]
		if block.Header {
			header = cells(doc.File, block.Span)
			column = slices.IndexFunc(header, func(cell source.Span) bool {
				return slices.Contains([]string{"default", "default value", "默认值", "默认"}, strings.ToLower(doc.File.Slice(cell)))
			})
		} else if block.Kind == markdown.TableRow || block.Kind == markdown.Paragraph && block.Item != nil {
			if flag := openingFlag(doc.File.Slice(block.Span)); len(declared[flag]) > 0 {
				compareDefault(p, doc.File, statedDefault(doc.File, block, column), flag, declared[flag])
				entry := flagEntry{doc.File, block, header, flag, declared[flag]}
				entry.compareNeed(p)
				entry.compareType(p)
				continue
			}
		}
		if text := doc.File.Slice(block.Span); block.Kind == markdown.Paragraph && strings.Contains(text, "--") && strings.Contains(text, "efault") {
			for _, at := range defaultInProse().FindAllStringSubmatchIndex(text, -1) {
				if flag := text[max(at[2], at[4]):max(at[3], at[5])]; len(declared[flag]) > 0 {
					compareDefault(p, doc.File, block.Span.Sub(at[6], at[7]), flag, declared[flag])
				}
			}
		}
	}
}

// defaultInProse has the flag in its first or second group, and the value in its third.
var defaultInProse = sync.OnceValue(func() *regexp.Regexp {
	const flag = "`?(--[\\w-]+)`?(?: flag| option)?"
	return regexp.MustCompile(`(?:` + flag + ` (?:defaults to|\(default:?)|[Dd]efault (?:value )?(?:for |of )?` + flag + ` is) ` +
		"`?(\\w+(?:\\.\\d+)?)`?(?:[.,;)](?:\\s|$)|\\)|$)")
})

func compareDefault(p *rule.Pass, file *source.File, stated source.Span, flag string, declarations []declaration) {
	value := file.Slice(stated)
	differs := func(d declaration) bool {
		alike := isNumber(value) && isNumber(d.Default) || d.Default != "" && slices.Contains(d.Choices, value)
		return alike && !script.SameValue(value, d.Default) && d.Default != "0" // A zero often stands for "not given".
	}
	if value == "" || slices.ContainsFunc(declarations, func(d declaration) bool { return !differs(d) }) {
		return
	}
	d := declarations[0]
	f := finding.New(file, stated, otherDefault.With(flag, value, d.script.Name, d.Default))
	f.Key, f.Related = d.script.Name+" "+flag, []finding.Related{{Location: finding.At(d.script.File(), d.Span), Message: declaredHere}}
	report(p, f.Advise(alignDefault, d.Default), false)
}

func isNumber(text string) bool {
	_, err := strconv.ParseFloat(text, 64)
	return err == nil && strings.ContainsAny(text, "0123456789")
}

// openingFlag returns the one long flag that an item or row is about, or "".
func openingFlag(text string) string {
	const reach = 12
	text = strings.TrimLeft(text, "|*` ")
	at := strings.Index(text, "--")
	if !strings.HasPrefix(text, "-") || at < 0 || at > reach || strings.Contains(text[at+2:], "`--") {
		return ""
	}
	end := strings.IndexAny(text[at:], "`*=,:| ")
	if end < 0 {
		return ""
	}
	return text[at : at+end]
}

func cells(file *source.File, row source.Span) []source.Span {
	var found []source.Span
	start := row.Start
	for i := row.Start; i <= row.End; i++ {
		if i == row.End || file.Text[i] == '|' && (i == 0 || file.Text[i-1] != '\\') {
			if i > row.Start {
				found = append(found, file.Trim(source.Span{Start: start, End: i}))
			}
			start = i + 1
		}
	}
	return found
}

// statedDefault returns the value in a row's Default column, or the one after "default:" if that is all that follows.
func statedDefault(file *source.File, block *markdown.Block, column int) source.Span {
	span, text := source.Span{}, file.Slice(block.Span)
	if row := cells(file, block.Span); block.Kind == markdown.TableRow && column >= 0 && column < len(row) {
		span = row[column]
	}
	for _, cue := range []string{"default:", "Default:", "defaults to ", "Defaults to ", "(default ", "默认：", "默认 "} {
		if at := strings.Index(text, cue); at >= 0 && span.Len() == 0 {
			from := at + len(cue)
			span = block.Span.Sub(from, from+strings.IndexAny(text[from:]+")", ")）|;\n"))
		}
	}
	const marks = "`\"'* "
	written := file.Slice(span)
	span.Start += len(written) - len(strings.TrimLeft(written, marks))
	span.End = span.Start + len(strings.TrimRight(file.Slice(span), marks+"."))
	return span
}

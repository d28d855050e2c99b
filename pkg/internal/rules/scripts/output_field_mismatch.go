package scripts

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/script"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/scriptwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/token"
)

const totalScript = "import json\n\nprint(json.dumps({\"month\": 3, \"total\": 120}))\n"

var outputFieldMismatch = &rule.Rule{
	ID: "output-field-mismatch", Family: rule.Scripts, Severity: finding.Minor, Needs: rule.Folder | rule.Body,
	Summary: message.Fixed("The documented JSON fields are not those that are emitted", "文档中的 JSON 字段从未被输出"),
	Why:     message.Fixed("The next step looks for a field that is not there.", "下一步会去找一个并不存在的字段。"),
	Details: message.Fixed("It reads a JSON block that is introduced as output and follows a call of a script that writes JSON, or a sentence that lists the fields of the JSON that the script prints. A top-level field is reported when "+
		"its name is nowhere in the code of the script or its local imports. If the script passes on data from a server or another program, it is an advisory, as is a field that it emits and the skill never names.",
		"读取紧跟在脚本调用之后、被说明为输出的 JSON 代码块，或列出脚本所输出 JSON 字段的句子，且该脚本会写出 JSON。若某个顶层字段的名称在脚本及其本地导入的代码中都没有出现，则报告。若脚本转发来自服务器或其他程序的数据，则只给出建议。"),
	Bad:   example(fenced("python scripts/total.py")+"\nOutput:\n\n```json\n{\"month\": 3, \"revenue\": 120}\n```\n", "scripts/total.py", totalScript),
	Good:  example(fenced("python scripts/total.py")+"\nOutput:\n\n```json\n{\"month\": 3, \"total\": 120}\n```\n", "scripts/total.py", totalScript),
	Check: checkOutputs,
}

var (
	neverEmits  = message.New("{0} never emits {1}", "{0} 从不输出 {1}")
	alsoEmits   = message.New("{0} also emits {1}, which the skill never describes", "{0} 还会输出 {1}，而技能从未说明")
	emittedHere = message.Fixed("it is emitted here", "在此处输出")
	addFields   = message.Fixed("Describe the field, or take it out of the output.", "请说明该字段，或将其从输出中去掉。")
	copyOutput  = message.Fixed("Describe the real output of the script, or have it emit the field.", "请按脚本的真实输出来写，或让脚本输出该字段。")
)

func checkOutputs(p *rule.Pass) {
	calls := scriptsOf(p).Calls()
	for i, call := range calls {
		block := sampleAfter(call)
		nextIsNearer := i+1 < len(calls) && calls[i+1].Doc == call.Doc && calls[i+1].Block < block
		sharesBlock := i > 0 && calls[i-1].Doc == call.Doc && calls[i-1].Block == call.Block && calls[i-1].Script != call.Script
		if block == markdown.None || nextIsNearer || sharesBlock {
			continue
		}
		keys := topKeys(call.Doc.File, call.Doc.Blocks[block].Span)
		if !source.Contains(call.Doc.Text(block), "...", "…") && !scriptwords.Partial.In(phrase.Split(call.Doc.Text(block-1))) {
			findUndocumented(p, call.Script, call.Doc.File, keys)
		}
		compareFields(p, call.Script, call.Doc.File, keys)
	}
	checkStatedFields(p, calls)
}

// compareFields reports the documented fields that a script which writes JSON never names.
func compareFields(p *rule.Pass, s *script.Script, file *source.File, keys []source.Span) {
	family, whole := s.Family()
	if !whole || !slices.ContainsFunc(family, func(s *script.Script) bool { return s.Program().EmitsJSON }) {
		return
	}
	keys = slices.DeleteFunc(keys, func(key source.Span) bool {
		return slices.ContainsFunc(family, func(s *script.Script) bool { return s.Mentions(file.Slice(key)) })
	})
	if len(keys) == 0 {
		return
	}
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = file.Slice(key)
	}
	near, _ := nearest(names[0], s.Program().Fields)
	f := finding.New(file, keys[0], neverEmits.Of(message.Raw(s.Name), some(names)))
	report(p, f.Advise(copyOutput, near), slices.ContainsFunc(family, relays))
}

// findUndocumented reports the fields that a script emits together with the documented ones, and that the skill never names.
func findUndocumented(p *rule.Pass, s *script.Script, file *source.File, documented []source.Span) {
	for _, emitted := range s.Program().Dumped {
		shared := 0
		for _, key := range documented {
			if slices.Contains(namesOf(emitted), file.Slice(key)) {
				shared++
			}
		}
		extra := slices.DeleteFunc(slices.Clone(emitted), func(key program.Mark) bool { return strings.Contains(proseOf(p), strings.ToLower(key.Name)) })
		if shared > 0 && shared == len(documented) && len(extra) > 0 {
			f := finding.New(file, documented[0], alsoEmits.Of(message.Raw(s.Name), some(namesOf(extra))))
			f.Key, f.Related = s.Name+" undocumented", []finding.Related{{Location: finding.At(s.File(), extra[0].Span), Message: emittedHere}}
			report(p, f.Advise(addFields, ""), true)
			return
		}
	}
}

// relays reports whether a script may print fields that it got from elsewhere.
func relays(s *script.Script) bool {
	return s.Language() == program.Shell && slices.ContainsFunc([]string{"jq", "python", "node", "cat"}, s.Mentions) || len(s.Program().Requests)+len(s.Program().Spawns) > 0
}

// sampleAfter returns the JSON block that shows a call's output: the next code block, under a short label that says so.
func sampleAfter(call *script.Call) int {
	const furthest, longestLabel = 4, 22
	doc := call.Doc
	if call.Piped || call.Inline && call.Bare && len(call.Args) == 0 {
		return markdown.None
	}
	for i := call.Block + 1; i < min(call.Block+furthest, len(doc.Blocks)); i++ {
		block := &doc.Blocks[i]
		if block.Kind != markdown.Code {
			continue
		}
		label := phrase.Split(doc.Text(i - 1))
		announcesOutput := len(label) <= longestLabel && scriptwords.Prints.In(label) && !scriptwords.Takes.In(label)
		if block.Lang == "json" && (i-1 > call.Block || call.Inline) && announcesOutput {
			return i
		}
		break
	}
	return markdown.None
}

// topKeys returns the field names of a sample's outer object, or of the first in an outer list. Samples hold
// comments and ellipses, so they are read as JavaScript tokens.
func topKeys(file *source.File, sample source.Span) []source.Span {
	const most = 50
	tokens, open := token.JavaScript(file.Slice(sample)), 0
	if tokens.Text(0) == "[" {
		open = 1
	}
	items := tokens.Items(open)
	if len(items) > 1 && !slices.ContainsFunc(items, func(item token.Range) bool { return tokens.Text(item.From+2) != "{" }) {
		return nil // Objects alone are likely to be keyed by data.
	}
	var keys []source.Span
	for _, item := range items {
		name, at := tokens.Value(item.From), tokens.Span(item.From, item.From)
		plain := name != "" && strings.Trim(name[:1], "abcdefghijklmnopqrstuvwxyz") == "" && !strings.ContainsAny(name, " ./<-0123456789")
		if plain && tokens.Kind(item.From) == token.String && tokens.Text(item.From+1) == ":" && len(keys) < most {
			keys = append(keys, sample.Sub(at.Start+1, at.End-1))
		}
	}
	return keys
}

package scripts

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/scriptwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
)

var (
	calledOptional = message.New("{0} is given as optional, but {1} requires it", "文档称 {0} 是可选的，但 {1} 要求必须提供")
	calledRequired = message.New("{0} is given as required, but {1} does without it", "文档称 {0} 是必需的，但 {1} 并不要求提供")
	otherType      = message.New("the type of {0} is given as {1}, which is not what {2} takes", "文档称 {0} 的类型是 {1}，但 {2} 接受的并非该类型")
)

// flagEntry is a table's row or a list's item that opens with a flag.
type flagEntry struct {
	file  *source.File
	block *markdown.Block
	// header has the cells of the table's first row.
	header       []source.Span
	flag         string
	declarations []declaration
}

// cell returns the row's cell under a header that is one of some wordings.
func (e flagEntry) cell(label *phrase.List) (source.Span, bool) {
	column := slices.IndexFunc(e.header, func(cell source.Span) bool {
		return label.Is(phrase.Split(strings.TrimSuffix(e.file.Slice(cell), "?")))
	})
	if row := cells(e.file, e.block.Span); e.block.Kind == markdown.TableRow && column >= 0 && column < len(row) {
		return row[column], true
	}
	return source.Span{}, false
}

// statedNeed returns whether the entry calls its flag required, if it says so without a condition.
func (e flagEntry) statedNeed() (span source.Span, required, stated bool) {
	if cell, ok := e.cell(scriptwords.Required); ok {
		words := phrase.Split(e.file.Slice(cell))
		required = scriptwords.Yes.Is(words) && !strings.HasSuffix(e.file.Slice(cell), `\*`)
		return cell, required, required || scriptwords.No.Is(words)
	}
	words := prose.OwnWords(e.file.Slice(e.block.Span))
	required, optional := scriptwords.CalledRequired.In(words), scriptwords.CalledOptional.In(words)
	return e.block.Span, required, required != optional
}

func (e flagEntry) allDiffer(differs func(declaration) bool) bool {
	return !slices.ContainsFunc(e.declarations, func(d declaration) bool { return !differs(d) })
}

func (e flagEntry) report(p *rule.Pass, span source.Span, aspect string, what message.Text) {
	d := e.declarations[0]
	f := finding.New(e.file, span, what)
	f.Key = d.script.Name + " " + e.flag + " " + aspect
	f.Related = []finding.Related{{Location: finding.At(d.script.File(), d.Span), Message: declaredHere}}
	report(p, f.Advise(alignDefault, ""), false)
}

// compareNeed reports a required flag that is called optional, and one with a default that is called required. A
// flag with no default may be required by the script's own code.
func (e flagEntry) compareNeed(p *rule.Pass) {
	switch span, required, stated := e.statedNeed(); {
	case !stated:
	case required && e.allDiffer(func(d declaration) bool { return !d.Required && d.Default != "" }):
		e.report(p, span, "required", calledRequired.With(e.flag, e.declarations[0].script.Name))
	case !required && e.allDiffer(func(d declaration) bool { return d.Required }):
		e.report(p, span, "required", calledOptional.With(e.flag, e.declarations[0].script.Name))
	}
}

// compareType reports a Type column that promises values which the script refuses.
func (e flagEntry) compareType(p *rule.Pass) {
	cell, ok := e.cell(scriptwords.Type)
	if !ok {
		return
	}
	words := phrase.Split(e.file.Slice(cell))
	text, decimal, whole := scriptwords.TextType.Is(words), scriptwords.DecimalType.Is(words), scriptwords.IntegerType.Is(words)
	if e.allDiffer(func(d declaration) bool {
		takesNoValue := (text || decimal || whole) && d.Arity == program.Switch
		isTyped := (text || scriptwords.SwitchType.Is(words)) && d.Type != program.AnyText
		return takesNoValue || isTyped || decimal && d.Type == program.Integer
	}) {
		e.report(p, cell, "type", otherType.With(e.flag, strings.Join(words, " "), e.declarations[0].script.Name))
	}
}

package fix

import (
	"fmt"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/fix"
	"github.com/triggerlint/triggerlint/pkg/internal/report/mdtext"
)

var (
	title  = message.Fixed("Changes in this copy", "本副本的修改")
	remove = message.Fixed("Delete this section before you use the copy.", "使用此副本前请删除本节。")
	header = message.Fixed("| Location | Before | After | Rule |", "| 位置 | 修改前 | 修改后 | 规则 |")
)

// copyName returns the name of a skill's copy.
func copyName(skill string) string {
	safe := strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, skill)
	return strings.TrimLeft(safe+"-SKILL-v2.md", ".-")
}

// withChangeTable returns a fixed file with its change table, in the file's own line endings.
func withChangeTable(file fix.File, steps []fix.Step, lang message.Lang) string {
	const longest = 160
	var table strings.Builder
	fmt.Fprintf(&table, "\n---\n\n## %s\n\n%s\n\n%s\n|---|---|---|---|\n", title.In(lang), remove.In(lang), header.In(lang))
	cell := func(text string) string { return mdtext.CellCode(source.Clip(text, longest)) }
	for _, step := range steps {
		for _, change := range step.Changes {
			if change.Path != file.Path {
				continue
			}
			after := cell(change.After)
			if change.Before == "" && change.After == "" {
				after = mdtext.Cell(step.Finding.Fix.Title.In(lang))
			}
			fmt.Fprintf(&table, "| %s | %s | %s | %s |\n", cell(fmt.Sprintf("%s:%d", change.Path, change.Line)), cell(change.Before), after, step.Finding.Rule)
		}
	}
	text, newline := file.After, source.New(file.Path, file.After).Newline
	if !strings.HasSuffix(text, newline) {
		text += newline
	}
	return text + strings.ReplaceAll(table.String(), "\n", newline)
}

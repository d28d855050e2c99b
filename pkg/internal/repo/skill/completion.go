package skill

import (
	"path"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/locate"
)

// complete finds the script that a word stands for together with the text before it: the other parts of its path, a
// change of folder, or an interpreter that supplies the extension.
func (r *Resource) complete(file *source.File, span source.Span) (Reference, bool) {
	written, before := file.Slice(span), file.Text[max(span.Start-maxPathLength, 0):span.Start]
	var spellings []string
	switch {
	case strings.HasPrefix(written, "%~dp0"): // A batch file's own folder.
		spellings = []string{written[len("%~dp0"):]}
	case IsScriptName(written), IsMarkdownName(written) && strings.HasSuffix(before, `\`):
		spellings = locate.Joined(before, written)
	case path.Ext(written) == "" && (strings.HasSuffix(before, "node ") || strings.HasSuffix(before, "tsx ") || strings.HasSuffix(before, "bun ")):
		for _, ending := range locate.ModuleEndings {
			spellings = append(spellings, written+ending)
		}
	}
	for _, spelling := range spellings {
		if ref := r.Resolve(spelling, false); ref.Found.Target.Kind == snapshot.File {
			return ref, true
		}
	}
	return Reference{}, false
}

type constantsKey struct{}

// putTogether returns the scripts that another may mean by a path that it makes of constants, its own folder and its arguments.
func (w *walk) putTogether(from *Resource, span source.Span) []*Resource {
	text := from.text()
	written := text[span.Start:span.End]
	if from.IsPage() || !IsScriptName(written) {
		return nil
	}
	if runnerOf(from.Path) != nil { // There, $(NAME) is written as ${NAME}.
		span = wordAround(from.ShellText(), span.End-1)
		written = from.ShellText()[span.Start:span.End]
	}
	spellings := append(locate.Joined(text[max(span.Start-maxPathLength, 0):span.Start], written), written)
	if !strings.ContainsAny(strings.Join(spellings, ""), "${") && !strings.HasSuffix(text[:span.Start], ")/") {
		return nil
	}
	constants := Once(from, constantsKey{}, func() locate.Constants { return locate.ConstantsIn(text) })
	for _, spelling := range spellings {
		filled := constants.Fill(spelling)
		isPattern := strings.Contains(filled, "*")
		for dir := range locate.Upwards(path.Dir(from.Path)) {
			if isPattern && (!snapshot.Within(dir, w.Dir()) || dir == "." || filled[0] == '*' && dir != path.Dir(from.Path)) {
				break
			}
			if files := w.matching(path.Join(dir, filled)); len(files) > 0 {
				return files
			}
		}
	}
	return nil
}

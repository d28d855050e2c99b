package skill

import (
	"path"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// complete finds the script that a word stands for together with the text before it: the other parts of its path, a
// change of folder, or an interpreter that supplies the extension.
func (r *Resource) complete(file *source.File, span source.Span) (Reference, bool) {
	written, before := file.Slice(span), file.Text[max(span.Start-maxPathLength, 0):span.Start]
	var spellings []string
	switch {
	case IsScriptName(written):
		for name, rest, ok := written, before, true; ok; {
			var part string
			if part, rest, ok = lastPart(rest); ok {
				name = part + "/" + name
				spellings = append(spellings, name)
			}
		}
		if folder := lastFolderChange(before); folder != "" {
			spellings = append(spellings, folder+"/"+written)
		}
	case path.Ext(written) == "" && (strings.HasSuffix(before, "node ") || strings.HasSuffix(before, "tsx ") || strings.HasSuffix(before, "bun ")):
		for _, ending := range moduleEndings {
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

// lastPart reads the folder that a text ends with, as in tools\, "tools" / " and "tools", ". rest comes before it.
func lastPart(text string) (part, rest string, ok bool) {
	rest, ok = strings.CutSuffix(text, `\`)
	if !ok {
		rest = strings.TrimRight(text, "\"' \n,/")
		joint := strings.Join(strings.Fields(strings.ReplaceAll(text[len(rest):], "'", `"`)), "")
		ok = joint == `","` || joint == `"/"`
	}
	start := wordAround(rest, len(rest)).Start
	return rest[start:], rest[:start], ok && start < len(rest)
}

// lastFolderChange returns the folder of the last cd in the code that a text ends with, or "".
func lastFolderChange(text string) string {
	text = text[strings.LastIndexByte(text, '`')+1:]
	at := strings.LastIndex(text, "cd ")
	if at < 0 || at > 0 && wordByte(text[at-1]) {
		return ""
	}
	folder := strings.TrimLeft(text[at+len("cd "):], quotes)
	return folder[:wordAround(folder, 0).End]
}

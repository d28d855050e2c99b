package tasks

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

func scripts(program string, operands []string) []string {
	switch {
	case len(operands) == 0:
		return nil
	case operands[0] == "run" || operands[0] == "run-script" || program == "deno" && operands[0] == "task":
		return operands[1:min(len(operands), 2)]
	case len(operands) == 1 && slices.Contains([]string{"install", "i", "ci"}, operands[0]):
		return []string{"preinstall", "install", "postinstall", "prepare"}
	case program == "npm" && !slices.Contains([]string{"test", "start", "stop", "restart"}, operands[0]), program == "bun" && operands[0] == "test":
		return nil
	}
	return operands[:1]
}

// readDeno reads the tasks of a deno.json. Deno also runs one that has comments.
func readDeno(f *File, file *source.File, shell []byte) {
	root, invalid := yamltree.ParseJSON(file)
	if invalid != nil {
		f.Err = invalid
	}
	f.addScripts(root, file, shell)
}

// readPackage reads the scripts of a package.json.
func readPackage(f *File, file *source.File, shell []byte) {
	root, _ := yamltree.ParseJSON(file) // No script of an invalid file runs.
	f.addScripts(root, file, shell)
}

// addScripts adds those of a JSON document. Each brings about its "pre" and "post" scripts.
func (f *File) addScripts(root *yamltree.Node, file *source.File, shell []byte) {
	all := cmp.Or(root.Get("scripts"), root.Get("tasks"))
	if all == nil {
		return
	}
	for _, pair := range all.Pairs {
		if name, value := pair.Key.Value, pair.Value; value.Kind == yamltree.String {
			line := value.Span.Sub(1, value.Span.Len()-1)
			copy(shell[line.Start:line.End], unescape(file.Slice(line)))
			shell[line.End] = '\n'
			f.tasks[name] = &task{with: append(batched(value.Value, all), "pre"+name, "post"+name), lines: []source.Span{line}}
		}
	}
}

// batched returns the scripts that a command runs by their names or a pattern, through npm-run-all or concurrently.
func batched(command string, scripts *yamltree.Node) (names []string) {
	if !source.Contains(command, "run-s ", "run-p ", "npm-run-all", "concurrently ") {
		return nil
	}
	for word := range strings.FieldsSeq(command) {
		for _, pair := range scripts.Pairs {
			if matches, _ := path.Match(strings.TrimPrefix(strings.Trim(word, `"'`), "npm:"), pair.Key.Value); matches {
				names = append(names, pair.Key.Value)
			}
		}
	}
	return names
}

// unescape undoes the escapes of JSON and keeps the length, with a space outside each quotation mark for its backslash.
func unescape(text string) string {
	parts := strings.Split(text, `\"`)
	for i := 1; i < len(parts); i++ {
		parts[i] = [2]string{`" `, ` "`}[i%2] + parts[i]
	}
	return strings.NewReplacer(`\\`, ` \`, `\n`, "; ").Replace(strings.Join(parts, ""))
}

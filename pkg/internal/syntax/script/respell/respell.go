// Package respell rewrites the calls of Rust, Java, R, Lua and the like as JavaScript or Python would have them, so that
// one reader serves for all. Every byte keeps its offset.
package respell

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// rewrite puts a text, padded with spaces, in place of the first group of each match.
type rewrite struct {
	// exts are the extensions of the languages that it is for. Without any it is for all.
	exts    []string
	pattern *regexp.Regexp
	with    string
}

// quoted matches a string with no line break, so that a comment's sign inside one is passed over.
const quoted = `"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`

var rewrites = sync.OnceValue(func() (all []rewrite) {
	add := func(exts, pattern, with string) {
		all = append(all, rewrite{strings.Fields(exts), regexp.MustCompile(pattern), with})
	}
	// What would be taken for a string or for code.
	add(".lua", quoted+`|(--\[\[(?s:.*?)\]\]|--.*)`, "")
	add(".rs", `"(?:[^"\\\n]|\\.)*"|'\\?.'|(')`, "")
	add(".rs", `\b(r#*)"`, "")
	add(".r", `\w *(<-)`, "=")

	// A command line, whose words become the arguments of one call.
	add(".rs", `\bCommand(::new)\(`, "")
	add(".rs", `(\.(?:current_dir|env|stdin|stdout|stderr)\((?:[^()]|\([^()]*\))*\))`, "")
	add(".rs", `(\)\s*\.args?\(\s*&?)`, ",")
	add(".rs", `&?(format!\()"[^"]*"`, "(")
	add(".r", `\bsystem2\([^,()]+,\s*((?:args *= *)?c\()[^()]*\)`, "[")
	add(".r", `\bsystem2\([^,()]+,\s*\[[^()]*(\))`, "]")
	add(".r", `\b(system2)\(`, "system")
	add(".lua", `\bos\.(execute)\b`, "system")
	add(".lua", `\bio\.(popen)\b`, "Popen")
	add("", `\b(ProcessBuilder|Process\.Start|ProcessStartInfo|Process\.runSync|System\.cmd)\(`, "Command")
	add("", `\b(?:Command|exec) *\(\s*(new String\[\] *\{|(?:List\.of|Arrays\.asList|listOf|arrayOf)\()`, "[")
	add("", `\b(?:Command|exec) *\(\s*\[(?:[^"(){}\]]|"[^"]*")*([})])`, "]")

	// A statement, which becomes the first argument.
	add("", `\.(executeUpdate|executeLargeUpdate|prepareStatement|addBatch|execute_batch|batch_execute|ExecuteSqlRaw)\(`, "execute")
	add(".rs", `\b(query!|sql_query)\(`, "query")
	add(".r", `\b(db(?:Execute|SendQuery|SendStatement|GetQuery)\([^,()]+,)`, "execute(")

	// The removal of a folder.
	add("", `\b(remove_dir_all|deleteDirectory|deleteRecursively|Directory\.Delete|dir_delete)\(`, "rmtree")
	add(".r", `\b(unlink)\([^\n]*recursive *= *T`, "rmtree")
	return all
})

// Calls returns a program's text with the calls that start a command, send a statement or remove a folder respelled.
// ext is its extension in lower case.
func Calls(text, ext string) string {
	code := []byte(text)
	for _, r := range rewrites() {
		if len(r.exts) > 0 && !slices.Contains(r.exts, ext) {
			continue
		}
		for _, found := range r.pattern.FindAllSubmatchIndex(code, -1) {
			if start, end := found[2], found[3]; start >= 0 {
				copy(code[start:end], r.with+strings.Repeat(" ", end-start))
			}
		}
	}
	return string(code)
}

// HasHashComments reports whether the language with an extension writes comments as Python does.
func HasHashComments(ext string) bool {
	return slices.Contains([]string{".r", ".jl", ".exs", ".nu", ".tcl"}, ext)
}

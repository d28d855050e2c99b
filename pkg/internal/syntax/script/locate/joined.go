package locate

import (
	"cmp"
	"path"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

const longestPath = 512

func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	variable = pattern(`\$\{?\w+\}?|\{\w+\}`)
	// piece is a word of an expression, with any quote that opens it.
	piece = pattern(`(["'` + "`" + `]?)([\w./${}-]+)`)
)

func inPath(r rune) bool {
	return r < 0x80 && (unicode.IsLetter(r) || unicode.IsDigit(r)) || strings.ContainsRune("_-./${}@%~+", r)
}

// Joined returns the longer paths that a file's name makes with the text before it, as in "tools" / "a.sh", tools\a.sh
// and cd tools && a.sh. A part that is a name in the program is written as $name.
func Joined(before, name string) (paths []string) {
	if folder := FolderChange(before); folder != "" {
		paths = []string{folder + "/" + name}
	}
	for {
		rest, separator := strings.TrimSuffix(before, `\`), "/"
		joint := `","`
		if rest == before {
			rest = strings.TrimRight(before, "\"' \n,/+")
			joint = strings.Join(strings.Fields(strings.ReplaceAll(before[len(rest):], "'", `"`)), "")
		}
		before = strings.TrimRightFunc(rest, inPath)
		part := rest[len(before):]
		if strings.HasPrefix(joint, `/"+`) { // The part ends in its own slash.
			joint = `"/"`
		}
		switch strings.TrimPrefix(joint, `"`) {
		case `+"`:
			separator = ""
		case `,"`, `/"`, `/+"`:
		default:
			return paths
		}
		if part == "" {
			return paths
		}
		if joint[0] != '"' {
			return append(paths, "${"+part+"}"+separator+name)
		}
		name = part + separator + name
		paths = append(paths, name)
	}
}

// FolderChange returns the folder of the last cd in the code that a text ends with, or "".
func FolderChange(text string) string {
	text = text[max(len(text)-longestPath, 0):]
	text = text[strings.LastIndexByte(text, '`')+1:]
	at := strings.LastIndex(text, "cd ")
	if at < 0 || at > 0 && inPath(rune(text[at-1])) {
		return ""
	}
	folder := text[at+len("cd "):]
	if _, below, isWorkedOut := strings.Cut(folder[:source.NextAny(folder, 0, "\n;&")], ")/"); isWorkedOut {
		folder = below // As in cd "$(dirname "$0")/tools".
	}
	folder = strings.TrimLeft(folder, `"'`)
	return folder[:len(folder)-len(strings.TrimLeftFunc(folder, inPath))]
}

// Constants has the constant parts of the value that a script first gives to each name, joined as a path.
type Constants map[string]string

// ConstantsIn reads the assignments of a script in any language.
func ConstantsIn(text string) Constants {
	all := Constants{}
	for line := range strings.Lines(text) {
		target, value, assigns := strings.Cut(line[:min(len(line), longestPath)], "=")
		if !assigns || strings.ContainsAny(target, `("'#[`) {
			continue
		}
		target, _, _ = strings.Cut(strings.TrimSuffix(target, "?"), ":")
		if words := strings.Fields(target); len(words) > 0 {
			if name := strings.TrimPrefix(words[len(words)-1], "$"); all[name] == "" {
				all[name] = all.partsOf(strings.TrimSpace(value))
			}
		}
	}
	return all
}

// partsOf joins the strings, paths and known names of an expression.
func (all Constants) partsOf(expression string) string {
	var parts []string
	for _, found := range piece().FindAllStringSubmatch(expression, -1) {
		switch quote, word := found[1], found[2]; {
		case strings.Trim(word, "${}./") == "":
		case quote == "" && all[word] != "":
			parts = append(parts, all[word])
		case quote != "" || word == expression || strings.Contains(word, "/"):
			parts = append(parts, all.Fill(word))
		}
	}
	joined := strings.Trim(strings.ReplaceAll(path.Join(parts...)+"/", "*/", ""), "/")
	return joined[:min(len(joined), longestPath)]
}

// Fill returns a path with the constant parts of each variable in its place, and "*" for one that has none. The path
// counts from some folder that the script works out, so any "*" and ".." that would open it are left off.
func (all Constants) Fill(written string) string {
	filled := variable().ReplaceAllStringFunc(written, func(name string) string { return cmp.Or(all[strings.Trim(name, "${}")], "*") })
	for strings.HasPrefix(filled, "*/") {
		filled = filled[len("*/"):]
	}
	return strings.TrimPrefix(path.Clean("/"+filled), "/")
}

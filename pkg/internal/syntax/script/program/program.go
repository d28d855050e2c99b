// Package program holds what reading a script tells about it, in terms that are the same for every language.
package program

import (
	"iter"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Language is what a script is written in.
type Language string

// The languages that can be read. Any other is Unknown.
const (
	Unknown    Language = ""
	Shell      Language = "shell"
	Python     Language = "Python"
	JavaScript Language = "JavaScript"
	TypeScript Language = "TypeScript"
)

// Mark is a place in a script, with a short name for what stands there.
type Mark struct {
	Span source.Span
	Name string
}

// Import is a module or file that a script loads. Name is as it is written, or for shell counts from the script's folder.
type Import struct {
	Mark
	// Optional says that the script copes without it.
	Optional bool
}

// Wait is how long a network call may take.
type Wait uint8

// The waits.
const (
	// Bounded calls have a timeout, their own or a default.
	Bounded Wait = iota
	// Unclear calls take options that cannot be read.
	Unclear
	// Forever calls have no timeout.
	Forever
)

// Request is a network call.
type Request struct {
	Mark
	Wait Wait
}

// Change is a kind of side effect.
type Change uint8

// The changes.
const (
	// DeletesFiles is the removal of a whole folder that does not look like the script's own scratch work.
	DeletesFiles Change = iota + 1
	// DeletesFile is the same for one file.
	DeletesFile
	// DeletesRemote is an HTTP DELETE.
	DeletesRemote
	// Updates is an HTTP PUT or PATCH, or a push.
	Updates
	// Posts is an HTTP POST, which may be only a query.
	Posts
)

// Effect is a side effect.
type Effect struct {
	Mark
	Change Change
}

// Package is a remote package that a script runs or installs.
type Package struct {
	Mark
	Pinned bool
}

// Program is one script, read.
type Program struct {
	// Syntax is why a shell script does not parse, and where.
	Syntax *Mark
	// Unreadable says that the source could not be followed, so nothing else here is known.
	Unreadable bool
	Interface  Interface

	Imports  []Import
	Requests []Request
	Effects  []Effect
	Packages []Package
	// Swallowed are handlers that discard every error, and Fails the places that end the script with one.
	Swallowed, Fails []Mark
	// Unchecked are steps of a shell script that may fail while it carries on, for want of set -e.
	Unchecked []Mark
	// Unquoted are expansions that a shell splits into words, and Hazards things that work on only some systems.
	Unquoted, Hazards []Mark
	// Environment are the variables read, Parses the calls that parse input, and Spawns those that start other programs
	// from a language other than shell.
	Environment, Parses, Spawns []Mark
	// Files are those that it opens for reading by a constant path.
	Files []Mark
	// EmitsJSON says that it writes JSON. Fields are the keys that it builds objects with.
	EmitsJSON bool
	Fields    []string
	// Dumped has the keys of each object literal that it turns into JSON.
	Dumped [][]Mark
	// Texts are its names and the content of its strings: everything but comments and documentation.
	Texts iter.Seq[string]
}

// methodChanges has what each HTTP method does, but for those that only read.
var methodChanges = map[string]Change{"DELETE": DeletesRemote, "PUT": Updates, "PATCH": Updates, "POST": Posts}

// Send records the side effect of an HTTP request, if its method has one.
func (p *Program) Send(mark Mark, method string) {
	if change := methodChanges[strings.ToUpper(method)]; change != 0 {
		p.Effects = append(p.Effects, Effect{mark, change})
	}
}

// IsSystemPath reports whether a string is a path that only some systems have.
func IsSystemPath(text string) bool { return source.HasPrefix(text, "/tmp/", "/Applications/", `C:\`) }

var scratchWords = []string{
	"tmp", "temp", "cache", "lock", "pid", "sock", "stag", "scratch", "work", "build", "dist", "out", "log", "bak", "backup", "part",
	"venv", "node_modules", "marker", "state", "dest", "dst", "target", "stale", "old", "clean", "probe", "test", "download", "extract",
}

// Matters reports whether a short piece of code sends, writes or saves something, so that its failure should be heard of.
func Matters(code string) bool {
	return source.Contains(code, "requests.", "axios", "urlopen(", "writeFile", "json.dump(", "upload", "save(")
}

// IsScratch reports whether the expression for a path reads as a script's own working file or output.
func IsScratch(expression string) bool {
	expression = strings.ToLower(source.Clip(expression, 200))
	return source.Contains(expression, scratchWords...) && !source.Contains(expression, "argv", "args.target")
}

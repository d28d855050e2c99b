package sh

import (
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
)

func (r *reader) call(call *syntax.CallExpr) {
	words := make([]string, len(call.Args))
	for i, arg := range call.Args {
		words[i] = plain(arg.Parts)
	}
	name, args := path.Base(words[0]), words[1:]
	r.passArguments(call, name, words)
	r.findUnquoted(call, name)
	r.findHazard(call, name, args)
	switch name {
	case "set":
		r.errexit = r.errexit || slices.ContainsFunc(args, func(arg string) bool {
			// Whoever sets -u or pipefail without -e has left it out on purpose.
			return arg == "errexit" || arg == "pipefail" || strings.ContainsAny(arg[:min(len(arg), 1)], "-+") && strings.ContainsAny(arg, "eu")
		})
	case "trap":
		r.errexit = r.errexit || slices.Contains(args, "ERR")
	case "exit":
		if len(args) > 0 && args[0] != "0" {
			r.Fails = append(r.Fails, r.mark(call, name))
		}
	case "source", ".":
		r.readSource(call)
	case "rm":
		r.readRemoval(call)
	case "jq", "yq", "xmllint":
		r.Parses = append(r.Parses, r.mark(call, name))
		r.EmitsJSON = r.EmitsJSON || name == "jq"
	case "echo", "printf":
		r.EmitsJSON = r.EmitsJSON || slices.ContainsFunc(args, func(arg string) bool { return strings.HasPrefix(arg, `{"`) || strings.HasPrefix(arg, `{\"`) })
	default:
		if !r.functions[name] {
			before := len(r.Effects)
			r.Run(r.span(call), words)
			if (len(r.Effects) > before || slices.Contains([]string{"cp", "mv", "curl", "make"}, name)) && r.ignoresFailure() {
				r.Swallowed = append(r.Swallowed, r.mark(call, "|| true"))
			}
		}
	}
}

// ignoresFailure reports whether the current command stands before || true.
func (r *reader) ignoresFailure() bool {
	if len(r.path) < 2 {
		return false
	}
	either, ok := r.path[len(r.path)-2].(*syntax.BinaryCmd)
	if _, captured := above[*syntax.CmdSubst](r); !ok || captured || either.Op != syntax.OrStmt {
		return false
	}
	otherwise := strings.TrimSuffix(r.source(either.Y), ";")
	return otherwise == "true" || otherwise == ":"
}

// readSource records a sourced file whose path counts from the script's own folder.
func (r *reader) readSource(call *syntax.CallExpr) {
	r.args.sources = true
	if len(call.Args) < 2 {
		return
	}
	word := call.Args[1]
	rest, ok := strings.CutPrefix(plain(word.Parts), program.Dynamic+"/")
	folder := strings.TrimSuffix(strings.TrimSuffix(r.source(word), `"`), "/"+rest)
	if values := r.values[variable(word.Parts)]; len(values) == 1 {
		folder = r.source(values[0])
	}
	own := strings.Count(folder, "dirname") == 1 && source.Contains(folder, "$0", "BASH_SOURCE") &&
		!strings.Contains(strings.ReplaceAll(folder, "/dev/null", ""), "/")
	if ok && own && !strings.Contains(rest, program.Dynamic) {
		_, tested := above[*syntax.IfClause](r)
		_, chained := above[*syntax.BinaryCmd](r)
		r.Imports = append(r.Imports, program.Import{Mark: r.mark(word, "./"+rest), Optional: tested || chained})
	}
}

func (r *reader) readRemoval(call *syntax.CallExpr) {
	if function, ok := above[*syntax.FuncDecl](r); ok && function.Name != nil && program.IsScratch(function.Name.Value) {
		return
	}
	change := program.DeletesFile
	if len(call.Args) > 2 && strings.HasPrefix(call.Args[1].Lit(), "-") && strings.ContainsAny(call.Args[1].Lit(), "rR") && call.Args[1].Lit() != "--force" {
		change = program.DeletesFiles
	}
	for _, arg := range call.Args[1:] {
		scratch := func(word *syntax.Word) bool { return program.IsScratch(r.source(word)) }
		values := r.values[variable(arg.Parts)]
		given := strings.EqualFold(variable(arg.Parts), "target") && len(values) == 1 && variable(values[0].Parts) == "1"
		if given || !strings.HasPrefix(plain(arg.Parts), "-") && !scratch(arg) && !slices.ContainsFunc(values[:min(len(values), 8)], scratch) {
			r.Effects = append(r.Effects, program.Effect{Mark: r.mark(call, "rm"), Change: change})
			return
		}
	}
}

func (r *reader) findUnquoted(call *syntax.CallExpr, name string) {
	if name == "echo" || name == "exit" || name == "return" || name == "shift" || name == "sleep" {
		return
	}
	for _, arg := range call.Args[1:] {
		for _, part := range arg.Parts {
			if p, ok := part.(*syntax.ParamExp); ok && p.Param != nil && !p.Length && !strings.ContainsAny(p.Param.Value, "#?$!") {
				r.Unquoted = append(r.Unquoted, r.mark(p, p.Param.Value))
			}
		}
	}
}

// findHazard records what differs between GNU and BSD systems, or exists on only one.
func (r *reader) findHazard(call *syntax.CallExpr, name string, args []string) {
	switch name {
	case "osascript", "pbcopy", "pbpaste", "xdg-open", "apt-get", "brew", "mapfile", "readarray":
		r.Hazards = append(r.Hazards, r.mark(call, name))
	case "sed", "grep", "date", "stat", "base64":
		for _, arg := range args {
			switch use := name + " " + arg; use {
			case "sed -i", "grep -P", "grep -oP", "date -d", "date -v", "stat -c", "stat -f", "base64 -w0", "base64 -w":
				r.Hazards = append(r.Hazards, r.mark(call, use))
			}
		}
	}
}

package tasks

import (
	"regexp"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

func targets(program string, operands []string) []string {
	if len(operands) == 0 {
		return []string{""}
	}
	if program == "just" { // Its other operands are the recipe's arguments.
		return operands[:1]
	}
	return operands
}

var (
	makeVariable = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$\(\w+\)`) })
	// asShell keeps every length, so that offsets stay those of the file.
	asShell = sync.OnceValue(func() *strings.Replacer {
		return strings.NewReplacer("$(MAKE)", "make   ", "${MAKE}", "make   ", "$$", " $", "$(shell ", "$(      ")
	})
)

// readMakefile reads rules of the form "targets: prerequisites", each with the indented lines below it. A justfile is alike.
func readMakefile(f *File, file *source.File, shell []byte) {
	var open []*task
	addLine := func(span source.Span) {
		line := file.Slice(span)
		command := strings.TrimLeft(line, " \t@+")
		if !strings.HasSuffix(file.Text[:span.Start], "\\\n") {
			command = strings.TrimLeft(command, " \t@+-")
		}
		command = makeVariable().ReplaceAllStringFunc(asShell().Replace(command), func(v string) string { return "${" + v[2:len(v)-1] + "}" })
		copy(shell[span.End-len(command):], command)
		for _, t := range open {
			t.lines = append(t.lines, span)
		}
	}
	for span, line := range file.Lines(file.All()) {
		names, rest, isRule := strings.Cut(line, ":")
		switch {
		case strings.TrimSpace(line) == "" || line[0] == '#' || source.HasPrefix(line, "ifeq", "ifneq", "ifdef", "ifndef", "else", "endif"):
		case line[0] == '\t' || line[0] == ' ':
			if len(open) > 0 {
				addLine(span)
			}
		case !isRule || strings.Contains(names, " =") || source.HasPrefix(rest, "=", ":="):
			if open = nil; strings.HasPrefix(line, ".DEFAULT_GOAL") {
				f.first = strings.TrimSpace(line[strings.IndexByte(line, '=')+1:])
			}
		default:
			rest, _, _ = strings.Cut(rest, "#")
			prerequisites, _, inline := strings.Cut(rest, ";")
			if open = f.declare(strings.Fields(names), strings.Fields(prerequisites)); inline {
				addLine(span.Sub(len(names)+len(prerequisites)+len(":;"), len(line)))
			}
		}
	}
}

func (f *File) declare(names, prerequisites []string) (declared []*task) {
	for _, name := range names {
		if name = strings.TrimPrefix(name, "@"); f.tasks[name] == nil {
			f.tasks[name] = &task{}
		}
		if f.first == "" && !strings.HasPrefix(name, ".") {
			f.first = name
		}
		f.tasks[name].with, declared = append(f.tasks[name].with, prerequisites...), append(declared, f.tasks[name])
	}
	return declared
}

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

// readMakefile reads rules of the form "targets: prerequisites", each with the indented lines below it. A justfile is
// alike. A variable is kept as a task, which a line that starts with it brings about.
func readMakefile(f *File, file *source.File, shell []byte) {
	var open []*task
	inDefinition := false
	addLine := func(span source.Span, to []*task) {
		command := strings.TrimLeft(file.Slice(span), " \t")
		if !strings.HasSuffix(file.Text[:span.Start], "\\\n") {
			command = strings.TrimLeft(command, "@+-")
		}
		command = makeVariable().ReplaceAllStringFunc(asShell().Replace(command), func(v string) string { return "${" + v[2:len(v)-1] + "}" })
		copy(shell[span.End-len(command):], command)
		program, _, _ := strings.Cut(command, " ")
		if called, calls := strings.CutPrefix(command, "$(call "); calls {
			program = "${" + called[:source.NextAny(called, 0, ",)")] + "}"
		}
		for _, t := range to {
			if t.lines = append(t.lines, span); strings.HasPrefix(program, "${") {
				t.with = append(t.with, program)
			}
		}
	}
	for span, line := range file.Lines(file.All()) {
		names, rest, isRule := strings.Cut(line, ":")
		variable, value, isAssignment := strings.Cut(line, "=")
		variable = strings.TrimRight(variable, " \t:?+")
		switch {
		case strings.TrimSpace(line) == "" || source.HasPrefix(line, "#", "ifeq", "ifneq", "ifdef", "ifndef", "else", "endif"):
		case strings.HasPrefix(line, "define "):
			open, inDefinition = f.declare([]string{"${" + strings.Trim(line[len("define "):], " :=") + "}"}, nil), true
		case strings.HasPrefix(line, "endef"):
			open, inDefinition = nil, false
		case line[0] == '\t' || line[0] == ' ' || inDefinition:
			addLine(span, open)
		case source.HasPrefix(line, "include ", "-include "):
			f.Includes = append(f.Includes, strings.Fields(line)[1:]...)
		case variable == ".DEFAULT_GOAL":
			f.first = strings.TrimSpace(value)
		case isAssignment && !strings.ContainsAny(strings.TrimPrefix(variable, "export "), ": "):
			open = f.declare([]string{"${" + variable + "}"}, nil)
			addLine(span.Sub(len(line)-len(value), len(line)), open)
			f.declare([]string{"$(" + variable + ")"}, strings.Fields(value)) // As a prerequisite it names targets.
		case isRule:
			rest, _, _ = strings.Cut(rest, "#")
			prerequisites, _, inline := strings.Cut(rest, ";")
			if open = f.declare(strings.Fields(names), strings.Fields(prerequisites)); inline {
				addLine(span.Sub(len(names)+len(prerequisites)+len(":;"), len(line)), open)
			}
		default:
			open = nil
		}
	}
}

func (f *File) declare(names, prerequisites []string) (declared []*task) {
	for _, name := range names {
		if name = strings.TrimPrefix(name, "@"); f.tasks[name] == nil {
			f.tasks[name] = &task{}
		}
		if len(name) > 1 && strings.Contains(name, "%") {
			f.patterns = append(f.patterns, name)
		} else if f.first == "" && !source.HasPrefix(name, ".", "$") {
			f.first = name
		}
		f.tasks[name].with, declared = append(f.tasks[name].with, prerequisites...), append(declared, f.tasks[name])
	}
	return declared
}

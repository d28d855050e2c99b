package javascript

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/token"
)

func (r *reader) readInterface() {
	switch {
	case r.modules["commander"] || r.modules["@commander-js/extra-typings"]:
		r.readCommander()
	case r.modules["yargs"] || r.modules["yargs/yargs"]:
		r.readYargs()
	case r.modules["util"]:
		r.readParseArgs()
	}
	cli, reads := &r.Interface, false
	for i := range r.Len() {
		if r.Text(i) == "argv" || r.Follows(i, "Deno", ".", "args") {
			reads = true
		} else if flag := strings.TrimSuffix(r.Value(i), "="); program.IsFlag(flag) &&
			(r.IsCompared(i) || slices.Contains([]string{"includes", "indexOf", "startsWith", "has"}, r.Text(i-2))) {
			cli.Tested = append(cli.Tested, flag)
		}
	}
	if cli.Root == nil && reads {
		cli.Parser, cli.Forwards = program.ByHand, len(r.Spawns) > 0
	}
}

// resolve follows a range that is one name to the object literal that the name is declared with.
func (r *reader) resolve(value token.Range) token.Range {
	if value.Len() != 1 || r.Kind(value.From) != token.Name {
		return value
	}
	for i := range r.Len() {
		if r.Follows(i, "const", r.Text(value.From), "=", "{") {
			return token.Range{From: i + 3, To: r.Next(i + 3)}
		}
	}
	return value
}

// readParseArgs reads the calls of Node's util.parseArgs. With several the code chooses, so a flag of any may be right.
func (r *reader) readParseArgs() {
	var calls []int
	for i := range r.Len() {
		if r.Follows(i, "parseArgs", "(", "{") && r.Text(i-1) != "function" {
			calls = append(calls, i)
		}
	}
	const most = 32
	if len(calls) == 0 || len(calls) > most {
		return
	}
	r.Interface = program.Interface{Parser: program.ParseArgs, Root: &program.Command{Span: r.Span(calls[0], calls[0]), Operands: 1}}
	for _, call := range calls {
		r.addParseArgs(r.Interface.Root, call)
	}
}

func (r *reader) addParseArgs(root *program.Command, call int) {
	settings, whole := r.object(r.Inside(call + 1))
	options, listed := r.object(r.resolve(settings.get("options")))
	root.OpenOptions = root.OpenOptions || !whole || !listed
	for _, p := range options {
		spec, known := r.object(p.value)
		option := &program.Option{Names: []string{"--" + p.name}, Span: r.Span(p.key, p.key), Arity: program.SomeValues}
		switch kind, _ := r.Literal(token.Range{From: spec.get("type").From, To: spec.get("type").From + 1}); kind {
		case "string":
			option.Arity = program.OneValue
		case "boolean":
			if option.Arity = program.Switch; settings.has("allowNegative") {
				option.Names = append(option.Names, "--no-"+p.name)
			}
		}
		if short, ok := r.Literal(spec.get("short")); ok {
			option.Names = append(option.Names, "-"+short)
		}
		option.Default, _ = r.Constant(spec.get("default"))
		root.Options, root.OpenOptions = append(root.Options, option), root.OpenOptions || !known
	}
	r.Interface.Lenient = r.Interface.Lenient || r.Source(settings.get("strict")) == "false"
}

package javascript

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/script/program"
	"github.com/triggerlint/triggerlint/pkg/internal/script/token"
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

// readParseArgs reads the one call of Node's util.parseArgs. With several, the code chooses among them.
func (r *reader) readParseArgs() {
	var calls []int
	for i := range r.Len() {
		if r.Follows(i, "parseArgs", "(", "{") && r.Text(i-1) != "function" {
			calls = append(calls, i)
		}
	}
	if len(calls) != 1 {
		return
	}
	settings, whole := r.object(r.Inside(calls[0] + 1))
	options, listed := r.object(r.resolve(settings.get("options")))
	root := &program.Command{Span: r.Span(calls[0], calls[0]), OpenOptions: !whole || !listed, Operands: 1}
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
	r.Interface = program.Interface{Parser: program.ParseArgs, Root: root, Lenient: r.Source(settings.get("strict")) == "false"}
}

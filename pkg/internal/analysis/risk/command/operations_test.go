package command

import (
	"slices"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

func TestEveryPatternIsNeededByItsExample(t *testing.T) {
	cl, all := &Classifier{}, builtin
	hints := cl.Hints()
	t.Cleanup(func() { builtin = all })
	for i, o := range operations {
		c := shell.Parse(o.example, source.Span{End: len(o.example)}, shell.Posix).Commands[0]
		fits := func() bool {
			m := cl.Classify(c, Setting{})
			return m.Effect == o.effect && m.Weight == o.weight
		}
		if builtin = all; !fits() || o.weight > 0 && !hints.In(o.example) {
			t.Errorf("%q is not found as %q", o.example, o.pattern)
		}
		builtin = func() map[string][]*pattern { return byProgram(slices.Delete(slices.Clone(operations), i, i+1)) }
		if fits() {
			t.Errorf("%q does not need %q", o.example, o.pattern)
		}
	}
}

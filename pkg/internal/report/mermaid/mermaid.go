// Package mermaid draws pairs of skills as a Mermaid flowchart.
package mermaid

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Node is one box. Nodes with one ID are one box; without an ID, the label tells them apart.
type Node struct{ ID, Label string }

// Line is how an edge is drawn, in Mermaid's notation. The zero value is a plain line.
type Line string

// The other lines. An Arrow points at the second box.
const (
	Thick  Line = "==="
	Dotted Line = "-.-"
	Arrow  Line = "-->"
)

// Edge is a labelled line between two boxes.
type Edge struct {
	From, To Node
	Label    string
	Line     Line
}

const longestLabel = 64

// Draw returns the chart, without a Markdown fence and with a final newline. Labels may be any text: none can end
// a fence, add markup or give Mermaid an instruction. Boxes that are joined, directly or not, form a cluster.
func Draw(edges []Edge) string {
	var boxes, lines strings.Builder
	numbers := map[string]int{}
	number := func(node Node) int {
		id := cmp.Or(node.ID, node.Label)
		if _, seen := numbers[id]; !seen {
			numbers[id] = len(numbers) + 1
			fmt.Fprintf(&boxes, "  n%d[\"%s\"]\n", numbers[id], escape(cmp.Or(node.Label, node.ID, "?")))
		}
		return numbers[id]
	}
	for _, edge := range edges {
		line := string(cmp.Or(edge.Line, "---"))
		if edge.Label != "" {
			line += "|\"" + escape(edge.Label) + "\"|"
		}
		fmt.Fprintf(&lines, "  n%d %s n%d\n", number(edge.From), line, number(edge.To))
	}
	return "flowchart LR\n" + boxes.String() + lines.String()
}

// escape writes all but letters, digits and a few harmless marks as Mermaid's numeric entities.
func escape(label string) string {
	var out strings.Builder
	for _, r := range source.Clip(source.Printable(label), longestLabel) {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" -/.,…", r) {
			out.WriteRune(r)
		} else {
			fmt.Fprintf(&out, "#%d;", r)
		}
	}
	return out.String()
}

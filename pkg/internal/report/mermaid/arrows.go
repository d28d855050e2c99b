package mermaid

import "strings"

// DrawArrows is Draw with an arrow from the first box of each edge to the second. It draws no labels or weights.
func DrawArrows(edges []Edge) string {
	plain := make([]Edge, len(edges))
	for i, edge := range edges {
		plain[i] = Edge{From: edge.From, To: edge.To}
	}
	var chart strings.Builder
	for line := range strings.Lines(Draw(plain)) {
		if !strings.Contains(line, "[") { // Only boxes have brackets.
			line = strings.Replace(line, "---", "-->", 1)
		}
		chart.WriteString(line)
	}
	return chart.String()
}

package secret

import (
	"slices"
	"strings"
)

// inTables returns the cells of each column of a Markdown table whose header is "Password".
func inTables(text string) (found []span) {
	for at := 0; ; {
		next := strings.Index(text[at:], "--|")
		if next < 0 {
			return found
		}
		start := strings.LastIndexByte(text[:at+next], '\n') + 1
		header := strings.ToLower(before(text, max(start-1, 0), "\n"))
		column := slices.IndexFunc(strings.Split(header, "|"), func(cell string) bool { return strings.Trim(cell, " *\r") == "password" })
		at = start
		for row := range strings.Lines(text[start:]) {
			if at > start && !strings.HasPrefix(row, "|") {
				break
			}
			if cells := strings.Split(row, "|"); at > start && column > 0 && column < len(cells) {
				value := strings.Trim(cells[column], " `")
				if from := at + len(strings.Join(cells[:column], "|")) + 1 + strings.Index(cells[column], value); !strings.Contains(value, " ") && !isStandIn(value) {
					found = append(found, span{from, from + len(value)})
				}
			}
			at += len(row)
		}
	}
}

package risk

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// programStarts open the lines that tell a program from a list of calls.
var programStarts = []string{"import ", "from ", "def ", "async ", "class ", "function ", "export ", "const ", "let ", "@", "with ", "try", "return "}

func (p *page) startsProgram(line source.Span) bool {
	return source.HasPrefix(p.file.Slice(line), programStarts...)
}

// readToolCalls finds calls of the agent's tools, which skills write as `delete_cluster(name="a")` in a block that
// defines and imports nothing. One counts in a section or step that is about it.
func (s site) readToolCalls(code listing) {
	var found []command.Match
	if slices.ContainsFunc(code.lines, s.startsProgram) {
		return
	}
	for _, line := range code.lines {
		text := s.file.Slice(line)
		open := strings.IndexByte(text, '(')
		if open < 0 || strings.Contains(text[:open], " ") || !s.suspect(line.Sub(0, open)) {
			continue
		}
		if !s.afford(line.Start, sentenceCost) {
			return
		}
		if m, ok := command.Tool(text[:open]); ok {
			m.Span = s.file.Trim(line)
			found = append(found, m)
		}
	}
	for _, m := range found {
		if s.headed(m) || s.inProcedure() {
			s.direct(Operation{Match: m})
		}
	}
}

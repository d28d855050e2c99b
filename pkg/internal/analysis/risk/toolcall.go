package risk

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/branch"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/call"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// programStarts open the lines that tell a program from a list of calls.
var programStarts = []string{"import ", "from ", "def ", "async ", "class ", "function ", "export ", "const ", "let ", "@", "with ", "try", "return "}

func (p *page) startsProgram(line source.Span) bool {
	text := p.file.Slice(line)
	return source.HasPrefix(text, programStarts...) || strings.HasSuffix(text, "res) => {")
}

// mayBeRun is a quick test of whether the paragraph before a block could say to run it.
func (s site) mayBeRun() bool {
	if s.index == 0 || s.doc.Blocks[s.index-1].Kind != markdown.Paragraph {
		return false
	}
	lead := s.file.Slice(s.doc.Blocks[s.index-1].Span)
	return slices.ContainsFunc([]string{"Run ", "run ", "run:", "Run:", "xecute", "运行", "执行"}, func(word string) bool { return strings.Contains(lead, word) })
}

// toldToRun reports whether the text before a block of code says to run it, and not to write it.
func (s site) toldToRun() bool {
	return (s.ledBy(stepwords.RunsNext) || s.ledBy(lexicon.Runs) && s.isStep()) && !s.ledBy(stepwords.Authors)
}

// readProgram finds the operations of a snippet that the agent is told to run, or else the calls of its tools.
func (s site) readProgram(code listing) {
	if !s.toldToRun() && (!s.isWorkOnData() || s.ledBy(stepwords.Authors)) {
		s.readToolCalls(code)
		return
	}
	before := len(s.Operations)
	if s.afford(code.span.Start, code.span.Len()) {
		for _, m := range call.Find(s.file.Slice(code.span), strings.HasPrefix(code.lang, "py"), s.classifier) {
			if branch.Read(s.file.Slice(code.span)).Reaches(m.Span.Start, branch.Call{Args: []string{"run"}}) {
				m.Span = code.span.Sub(m.Span.Start, m.Span.End)
				s.report(Operation{Match: m}, true)
			}
		}
	}
	if len(s.Operations) <= before {
		s.readToolCalls(code)
	}
}

// toolLine is a line that calls a tool: perhaps a number, a condition and a label or a verb, then its name, and then
// its arguments, its result or nothing.
var toolLine = pattern(`^[\s{]*(\d+\. |(?i:step) \d+[:.] )?(?:- )?(?:(?i:if|for|then) [^:(]*: )?` +
	`((?i:"?(?:(?:call|use|invoke) )?(?:the )?(?:mcp )?(?:tool|tool_name|tool_slug|name)"?:? +"?|"(?:tool|tool_name|tool_slug|name)":"|(?:call|use|invoke):? )?)` +
	`([A-Za-z][\w.:-]*)(\(|"|:? *$| +(?:\{|with |→|->|\w+[=:]))`)

// readToolCalls finds calls of the agent's tools in a block that defines and imports nothing. One counts in a
// section or step that is about it.
func (s site) readToolCalls(code listing) {
	if slices.ContainsFunc(code.lines, s.startsProgram) {
		return
	}
	for _, line := range code.lines {
		text := s.file.Slice(line)
		opens := strings.HasSuffix(strings.TrimSpace(text), "(") || strings.Contains(text, "ool: ") // Its verb may be among its arguments.
		if !opens && !s.suspect(line) || !s.afford(line.Start, sentenceCost) {
			continue
		}
		parts := toolLine().FindStringSubmatch(text)
		if parts == nil {
			continue
		}
		numbered, labelled, name, called := parts[1] != "", parts[2] != "", parts[3], parts[4] == "(" && !strings.Contains(text, "()")
		served := strings.Contains(name, "__")
		if isCall := labelled || called || numbered; !served && (!isCall || !s.mayNameTool(name, labelled)) {
			continue
		}
		arguments, _, _ := strings.Cut(source.Clip(s.file.Text[line.Start+len(parts[0]):code.span.End], reach/2), ")")
		arguments, _, _ = strings.Cut(arguments, "\n\n")
		m := action.CallWith(name, arguments)
		m.Span = s.file.Trim(line)
		switch {
		case !m.Found():
		case s.headed(m) || numbered && s.isEntry || s.isStep() || s.ledByOrder() || labelled && s.isWorkOnData(),
			s.isEntry && called && languageOf(code.lang) == plainText && actionwords.DestroysForGood.Opens(action.Parts(name)):
			s.report(Operation{Match: m}, false)
		case served:
			s.report(Operation{Match: m, wording: listed}, false)
		}
	}
}

// ledByOrder reports whether the sentence before a block has just been read as a risky order.
func (s site) ledByOrder() bool {
	n := len(s.Operations) - 1
	return n >= 0 && s.spellsOut(&s.Operations[n], s.block().Span) && s.Operations[n].Reason.IsZero()
}

// mayNameTool tells the name of a tool from a word, a method and a destructor. Only a label lets it have a dot, and
// only a page that speaks of MCP or lists tools has names with hyphens.
func (p *page) mayNameTool(name string, labelled bool) bool {
	joined := strings.Contains(name, "_") || strings.Count(name, "-") > 1 && source.Contains(p.file.Text, "MCP", " tools\n", "| Tool ")
	return joined && (labelled || !strings.Contains(name, ".")) && !action.IsDestructor(name)
}

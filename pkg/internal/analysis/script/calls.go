package script

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// Call is one place where a document shows how to run a script.
type Call struct {
	Script *Script
	// Doc is the document, Block the index of the block in it, and Span the whole command.
	Doc   *markdown.Document
	Block int
	Span  source.Span
	Args  []shell.Word
	// Inline says that it stands in a code span, where commands are often only sketched.
	Inline bool
	// Bare says that no interpreter or ./ comes before the script, so the line may be a mere listing.
	Bare bool
	// Doubtful says that the path was found outside the skill, and may mean a file of the user's own project instead.
	Doubtful bool
	// Piped says that its output goes to another command or a file.
	Piped bool

	trace *Trace
}

// Listed reports whether the call may be no more than a line of a listing or of prose in a plain code block.
func (c *Call) Listed() bool {
	lang := c.Doc.Blocks[c.Block].Lang
	return c.Bare && !c.Inline && (lang == "" || lang == "text")
}

// maxCalls bounds the work on one skill.
const maxCalls = 2000

// Documents returns the entry file and the Markdown files in the skill's folder that it leads to, less changelogs and plans.
func (set *Set) Documents() []*skill.Resource {
	return set.documents(func(string) bool { return true })
}

func (set *Set) documents(wanted func(text string) bool) []*skill.Resource {
	docs := []*skill.Resource{set.Skill.Entry}
	for _, r := range set.Skill.Files() {
		if r == set.Skill.Entry || r.External || !r.IsMarkdown() {
			continue
		}
		name := strings.ToLower(strings.TrimPrefix(r.Path, set.Skill.Dir()))
		if IsTest(name) || slices.ContainsFunc([]string{"changelog", "history", "todo.", "roadmap"}, func(word string) bool { return strings.Contains(name, word) }) {
			continue
		}
		if file, err := r.Text(); err == nil && wanted(file.Text) && set.Skill.Reached(r) {
			docs = append(docs, r)
		}
	}
	return docs
}

// Calls returns the documented calls of the skill's scripts: those of the entry file first, then in order.
func (set *Set) Calls() []*Call {
	if set.scanned || len(set.Scripts) == 0 {
		return set.calls
	}
	set.scanned = true
	for _, r := range set.documents(set.NamesScript) {
		doc, _ := r.Markdown() // An unreadable document is empty.
		f, before := &finder{set: set, from: r, doc: doc, variables: map[string]*Script{}}, len(set.calls)
		for i := range doc.Blocks {
			f.block(i)
		}
		for _, span := range doc.CodeSpans {
			f.codeSpan(span)
		}
		slices.SortStableFunc(set.calls[before:], func(a, b *Call) int { return a.Span.Start - b.Span.Start })
	}
	return set.calls
}

// NamesScript reports whether text holds the file name of a script, or runs a Python module.
func (set *Set) NamesScript(text string) bool {
	const few = 16
	if strings.Contains(text, " -m ") && strings.Contains(text, "python") {
		return true
	}
	if len(set.byName) <= few {
		for name := range set.byName {
			if strings.Contains(text, name) {
				return true
			}
		}
		return false
	}
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		if set.byName[word] != nil {
			return true
		}
	}
	return false
}

func isSeparator(r rune) bool { return r <= ' ' || strings.ContainsRune("/\\\"'`();", r) }

// finder looks for calls in one document.
type finder struct {
	set  *Set
	from *skill.Resource
	doc  *markdown.Document
	// variables are those that the document has set to a script's path.
	variables map[string]*Script
	// dir is where the current block last changed to.
	dir string
	// flat is the document with spaces for its line breaks.
	flat string
}

func (f *finder) mayCall(text string) bool {
	return len(f.set.calls) < maxCalls && (f.set.NamesScript(text) || len(f.variables) > 0 && strings.Contains(text, "$"))
}

func (f *finder) block(i int) {
	block := &f.doc.Blocks[i]
	if block.Kind != markdown.Code {
		return
	}
	dialect, known := shell.DialectOf(block.Lang)
	if (known || block.Lang == "" || block.Lang == "text") && f.mayCall(f.doc.File.Slice(block.Span)) {
		f.commands(shell.ParseLines(f.doc.File.Text, block.Lines, dialect), i, false)
	}
}

func (f *finder) codeSpan(span source.Span) {
	text, written := f.doc.File.Text, f.doc.File.Slice(span)
	if !strings.ContainsAny(written, " \n") || !f.mayCall(written) {
		return
	}
	block := f.doc.BlockAt(span.Start)
	if strings.Contains(written, "\n") { // A line break in a code span is a space.
		if block == markdown.None || f.doc.Blocks[block].Quoted {
			return
		}
		if f.flat == "" {
			f.flat = strings.ReplaceAll(text, "\n", " ")
		}
		text = f.flat
	}
	f.commands(shell.Parse(text, span, shell.Posix), block, true)
}

func (f *finder) commands(parsed *shell.Script, block int, inline bool) {
	f.dir = ""
	for _, c := range parsed.Commands {
		if c.Name == "cd" && len(c.Args) > 0 {
			f.dir = c.Args[0].Text
		}
		for _, assign := range c.Assigns {
			if words := strings.Fields(assign.Value.Text); len(words) > 0 && !strings.Contains(assign.Value.Text, "$(") {
				if delete(f.variables, assign.Name); f.script(words[len(words)-1]) != nil {
					f.variables[assign.Name] = f.script(words[len(words)-1])
				}
			}
		}
		script, args, bare := f.target(c)
		if script == nil || block == markdown.None || len(f.set.calls) >= maxCalls || f.isWarning(c.Span, block, inline) {
			continue
		}
		f.set.calls = append(f.set.calls, &Call{
			Script: script, Doc: f.doc, Block: block, Span: c.Span, Args: args, Inline: inline, Bare: bare,
			Doubtful: f.isDoubtful(script, c),
			Piped:    c.To != nil || c.Captured || slices.ContainsFunc(c.Redirects, shell.Redirect.Writes),
		})
	}
}

// isDoubtful tells a call of a repository's own script from a skill that is made to be installed elsewhere.
func (f *finder) isDoubtful(script *Script, c *shell.Command) bool {
	written := f.doc.File.Slice(c.Span)
	return script.External && !strings.Contains("/"+f.set.Skill.Path, "/.") && !strings.Contains(written, "../") && !strings.Contains(written, "CLAUDE_") &&
		strings.Count(script.Path, "/") < 2
}

var warnings = []string{
	"wrong", "incorrect", "❌", "✗", "don't", "do not", "never ", "bad:", "# bad", "will fail", "# fails", "not supported", "does not exist", "no longer",
	"deprecated", "removed", "hypothetical", "future", "not yet", "coming soon", "planned", "错误", "不要", "不支持",
}

// isWarning reports whether a command is shown as what not to do: on its line, or in the comment or label just above.
func (f *finder) isWarning(command source.Span, block int, inline bool) bool {
	const reach = 160
	file := f.doc.File
	line := file.LineAt(command.Start)
	before := file.Text[max(line.Start, command.Start-reach):command.Start]
	around := before + " " + file.Text[command.End:min(file.LineAt(command.End).End, command.End+reach)]
	if inline {
		around = before[max(len(before)-reach/4, 0):]
	} else if first := f.doc.Blocks[block].Span.Start; line.Start > first {
		if above := strings.TrimSpace(file.Slice(file.LineAt(line.Start - 1))); strings.HasPrefix(above, "#") {
			around += above
		}
	} else if block > 0 && f.doc.Blocks[block-1].Span.Len() < reach/4 {
		around += f.doc.Text(block - 1)
	}
	around = strings.ToLower(around)
	return slices.ContainsFunc(warnings, func(word string) bool { return strings.Contains(around, word) })
}

package script

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/scriptwords"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// Call is one place where a document shows how to run a script.
type Call struct {
	Script *Script
	// Doc is the document, Page its prose, Block the index of the block in it, and Span the whole command.
	Doc   *markdown.Document
	Page  *prose.Page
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

// MaxCalls bounds the work on one skill.
const MaxCalls = 2000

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
		if IsTest(name) || source.Contains(name, "changelog", "history", "todo.", "roadmap") {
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
	return len(f.set.calls) < MaxCalls && (f.set.NamesScript(text) || len(f.variables) > 0 && strings.Contains(text, "$"))
}

func (f *finder) block(i int) {
	block := &f.doc.Blocks[i]
	if block.Kind != markdown.Code {
		return
	}
	dialect, known := shell.DialectOf(block.Lang)
	if (known || block.Lang == "" || block.Lang == "text") && len(block.Lines) > 0 && f.mayCall(f.doc.File.Slice(block.Span)) {
		f.commands(f.from.Shell(block.Lines, dialect), i, false)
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
		if script == nil || block == markdown.None || len(f.set.calls) >= MaxCalls || f.isWarning(c.Span, block, inline) {
			continue
		}
		f.set.calls = append(f.set.calls, &Call{
			Script: script, Doc: f.doc, Page: f.from.Prose(), Block: block, Span: c.Span, Args: args, Inline: inline, Bare: bare,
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

// isWarning reports whether a command is shown as what not to do, or as something that does not work today.
func (f *finder) isWarning(command source.Span, block int, inline bool) bool {
	page := f.from.Prose()
	line := page.SentenceAt(command.Start)
	before, after := line.Around(command)
	if page.Excuses(command.Start, prose.NotToDo) || scriptwords.DoesNotWork.In(before) {
		return true
	}
	lines := page.Sentences(block)
	at := slices.Index(lines, line)
	switch {
	case inline:
		return false
	case at > 0:
		return scriptwords.DoesNotWork.In(after) || strings.HasPrefix(lines[at-1].Text(), "#") && scriptwords.DoesNotWork.In(lines[at-1].Own())
	}
	return scriptwords.DoesNotWork.In(after) || block > 0 && page.Opening(block-1).Points() && scriptwords.DoesNotWork.In(page.Opening(block-1).Own())
}

package skill

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// How is the way in which a file is put to use.
type How uint8

// The ways.
const (
	// Followed is a page that the agent is to read and act on.
	Followed How = iota + 1
	// Run is a script, a make target or a package script.
	Run
	// Imported is a module that a script loads.
	Imported
	// data is a file that is read but holds no steps, such as a schema. It is one of the skill's files, and no more.
	data
)

// Invocation is one place where a skill tells the agent to follow or run a file.
type Invocation struct {
	// From is the file that says so, and Span the words in it that name the file.
	From *Resource
	Span source.Span
	How  How
	// Command is the command in From that runs it, and Args are the arguments that it is given there.
	// Without a Command they are unknown.
	Command *shell.Command
	Args    []shell.Word
	// Task is a make target or a package script. Recipe holds the lines of [Resource.ShellText] that it runs, with
	// those of its prerequisites.
	Task   string
	Recipe []source.Span

	// ordered says that the file is to be carried out, though no word such as "follow" says so.
	ordered bool
}

// Ordered reports whether a page is pointed at with words such as "follow", and not only for reading.
func (inv Invocation) Ordered() bool {
	return inv.ordered || inv.From.IsPage() && inv.From.pointerAt(inv.Span).force == toFollow
}

// ToRead reports whether a page is pointed at with words such as "read" or "follow", and not only "see".
func (inv Invocation) ToRead() bool {
	return inv.ordered || inv.From.IsPage() && inv.From.pointerAt(inv.Span).force >= toRead
}

// Invoked returns the files that the skill tells the agent to follow or run, at any depth. The entry file comes first.
func (s *Skill) Invoked() []*Resource { return s.fileSet().invoked }

// Invocations returns the places that say to follow or run the file. They may form cycles. The entry file has none.
func (r *Resource) Invocations() []Invocation {
	r.owner.fileSet()
	return r.invocations
}

// IsPage reports whether the file is read as prose: Markdown, or other text that is followed.
func (r *Resource) IsPage() bool {
	return r.IsMarkdown() || len(r.Invocations()) > 0 && r.invocations[0].How == Followed
}

// walk goes from the entry file through all that is followed or run.
type walk struct {
	*Skill
	queue []stop
	// outside are the files found outside the folder, and indexes the data files that were searched for pages.
	outside   []*Resource
	indexes   map[*Resource]bool
	installed installed
}

// stop is a file to search. Of a Makefile or package.json only one recipe is searched at a time.
type stop struct {
	*Resource
	recipe []source.Span
}

func (at stop) holds(offset int) bool {
	return at.recipe == nil || slices.ContainsFunc(at.recipe, func(line source.Span) bool { return line.Contains(offset) })
}

// findInvocations records how each file is invoked, and returns the files that lie outside the folder.
func (s *Skill) findInvocations() []*Resource {
	w := &walk{Skill: s, queue: []stop{{Resource: s.Entry}}, indexes: map[*Resource]bool{}}
	w.findInstalled()
	for i := 0; i < len(w.queue); i++ { // The queue grows as it is read.
		from := w.queue[i]
		w.addPythonPath(from.Resource)
		for _, m := range w.mentionsIn(from.Resource) {
			if from.holds(m.Span.Start) {
				w.add(m.file, w.judge(from.Resource, m))
			}
		}
		if !w.indexes[from.Resource] {
			w.addIncluded(from.Resource)
			w.addNamedTargets(from.Resource)
			w.addStarted(from)
		}
	}
	return w.outside
}

// judge decides what a mention of a file means. The invocation has no How when the file is only named.
func (w *walk) judge(from *Resource, m mention) Invocation {
	inv := Invocation{From: from, Span: m.Span}
	switch {
	case w.indexes[from]:
		if m.file.isOwnGuide() {
			inv.How = Followed
		}
	case m.Import && from.IsPage() && from.isExcused(m.Span.Start):
	case m.Import && m.file.Ext() == ".json":
		inv.How = data
	case m.Import:
		inv.How = Imported
	case IsGraphQLName(m.file.Path) && (from.isSent(m.Span) || from.callAt(m.Span).makesRun(m.file, from.spellsOut(m.Reference))):
		inv.How = Run
	case m.file.IsScript() || from.starts(m):
		if call := from.callAt(m.Span); call.makesRun(m.file, from.spellsOut(m.Reference)) {
			inv.How, inv.Command, inv.Args = Run, call.command, call.args
		} else if m.file.External && from.IsPage() && w.follows(from, m) {
			inv.How = data
		}
	case from.IsPage() && m.file.isYAML() && from.pointerAt(m.Span).force == toFollow && m.file.holdsPlays():
		inv.How = Run
	case from.IsPage() && m.file.isScriptTemplate() && !m.file.IsTest() && from.callAt(m.Span).makesRun(m.file, from.spellsOut(m.Reference)):
		inv.How, inv.ordered = Followed, true
	case from.IsPage():
		inv.How, inv.ordered = w.useInPage(from, m), from.ordersInAnotherLanguage(m)
	case m.file.isOwnGuide() && from.callAt(m.Span).reads:
		inv.How = Followed
	case m.file.External && !from.External && from.spellsOut(m.Reference) && from.callAt(m.Span).reads:
		inv.How = data
	}
	return inv
}

// starts reports whether a file runs another that is not named as a script.
func (r *Resource) starts(m mention) bool {
	if m.file.isOtherProgram() {
		return r.callAt(m.Span).command != nil
	}
	if m.file.Ext() == "" {
		return r.callAt(m.Span).certain
	}
	if m.file.IsMarkdown() || r.Ext() != ".sh" && !source.HasSuffix(r.text()[:m.Span.Start], "sh ", "source ") {
		return false
	}
	c := r.callAt(m.Span) // A shell runs its first operand, whatever that is called.
	return c.certain && len(c.args) >= len(c.command.Args)-1
}

// resourceAt returns the skill's file at a node, or else an external one that is not yet among its files.
func (w *walk) resourceAt(node snapshot.Node) *Resource {
	if r := w.files.byPath[node.Path]; r != nil {
		return r
	}
	if node.Target.Path == w.Entry.Target.Path {
		return w.Entry
	}
	return &Resource{Node: node, owner: w.Skill, External: true}
}

func (w *walk) add(r *Resource, inv Invocation) {
	// A release cannot cover itself.
	if inv.How == 0 || r == w.Entry || r == inv.From && inv.Task == "" || snapshot.Within(r.Target.Path, StateDir+"/releases") {
		return
	}
	if known := w.files.byPath[r.Path]; known != nil {
		r = known
	} else {
		w.files.byPath[r.Path], w.outside = r, append(w.outside, r)
	}
	if inv.How == data {
		if !r.External && r.listsFiles() && !w.indexes[r] && len(r.invocations) == 0 {
			w.indexes[r], w.queue = true, append(w.queue, stop{Resource: r})
		}
		return
	}
	if len(r.invocations) == 0 {
		w.files.invoked = append(w.files.invoked, r)
		delete(w.indexes, r)
	}
	if !r.IsDefinition() && !r.isChangelog() && !slices.ContainsFunc(r.invocations, func(other Invocation) bool { return other.Task == inv.Task }) {
		w.queue = append(w.queue, stop{r, inv.Recipe})
	}
	r.invocations = append(r.invocations, inv)
}

// isChangelog reports whether a file is a project's history, such as CHANGELOG.md or changelog-v2.md, and not a page
// or a script about writing one.
func (r *Resource) isChangelog() bool {
	stem := strings.ToLower(strings.TrimSuffix(path.Base(r.Path), path.Ext(r.Path)))
	return strings.TrimRight(stem, "0123456789.-_vx") == "changelog" && !r.IsScript()
}

// isOwnGuide reports whether a file is a page for the agent, even when only a script or an index names it.
func (r *Resource) isOwnGuide() bool {
	return !r.External && r.IsMarkdown() && !r.isGeneralPage() && !r.IsTest() && !r.isRepositorysPage()
}

// listsFiles reports whether a file is data that may name pages, as the index of a workflow does.
func (r *Resource) listsFiles() bool {
	return r.namesFiles() && !r.IsScript() && !r.IsTest() && runnerOf(r.Path) == nil
}

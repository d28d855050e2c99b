package finding

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Location is a place in a file. It keeps nothing of the file but a copy of one line.
type Location struct {
	Path string
	// End is exclusive.
	Start, End source.Position
	// Excerpt is the first line of the place, or a window on it.
	Excerpt string
	// Skipped is how many code points of the line come before the excerpt.
	Skipped int
}

const (
	maxExcerpt  = 240
	maxEvidence = 200
)

// At returns the location of a span.
func At(file *source.File, span source.Span) Location {
	loc := Location{Path: file.Path, Start: file.Position(span.Start), End: file.Position(span.End)}
	line := file.LineAt(span.Start)
	text := file.Slice(line)
	if len(text) > maxExcerpt && loc.Start.Column > maxExcerpt/2 {
		cut := span.Start - line.Start
		for kept := 0; kept < maxExcerpt/4 && cut > 0; kept++ {
			_, size := utf8.DecodeLastRuneInString(text[:cut])
			cut -= size
		}
		loc.Skipped, text = utf8.RuneCountInString(text[:cut]), text[cut:]
	}
	loc.Excerpt = strings.Clone(source.Clip(text, maxExcerpt))
	return loc
}

// AtPath returns the location of a whole file, or of one that cannot be read.
func AtPath(path string) Location {
	first := source.Position{Line: 1, Column: 1}
	return Location{Path: path, Start: first, End: first}
}

// Related is another place that a finding is about.
type Related struct {
	Location
	Message message.Text
}

// Status is how far a finding about a script was traced.
type Status string

// The statuses. Findings about text have none.
const (
	Confirmed          Status = "CONFIRMED"
	NeedsClarification Status = "NEEDS CLARIFICATION"
)

// Finding is one fault. A rule fills in what it knows; the engine adds Rule, Skill, Identity and Fingerprint.
type Finding struct {
	Rule string
	// Severity is left zero by a rule, unless this case differs from the rule's usual one.
	Severity Severity
	// Skill is the path of the definition that the finding belongs to, or "" for the repository.
	Skill string
	Location
	// Message says what is wrong, and Suggestion what to do next.
	Message, Suggestion message.Text
	// Evidence is the quoted text.
	Evidence string
	// Replacement is text to paste, in the language of the skill.
	Replacement string
	Related     []Related
	// Unlisted has the text at each further place for which Related has no room, so that a new one is noticed.
	Unlisted []string
	Fix      *Fix
	Status   Status
	// Cause is nil for a finding that stands alone.
	Cause *Cause
	// Kind is the kind of damage, for a hold.
	Kind string
	// Key tells this finding from the rule's others in its skill, when the evidence would change with harmless edits.
	Key string
	// Lacks says that there is none at all of what the rule finds too little of.
	Lacks bool
	// Identity hashes the rule, the file within the skill, and Key or else Evidence. It survives a move of the skill.
	Identity string
	// Fingerprint adds the skill's path and a count to Identity, so that it is unique within a run.
	Fingerprint string
	// Released says that a signed release covers this hold.
	Released bool
	// New says that the base did not have it. It means nothing in a run without a base.
	New bool
}

// Unreadable is the Kind of a file that could not be read. Like a hold, only a signed release clears it.
const Unreadable = "unreadable"

// New returns a finding at a span, with the span's text as its evidence.
func New(file *source.File, span source.Span, what message.Text) Finding {
	return Finding{Location: At(file, span), Message: what, Evidence: Quote(file, span)}
}

// Quote returns the text of a span on one line, shortened.
func Quote(file *source.File, span source.Span) string {
	span.End = min(span.End, span.Start+8*maxEvidence)
	text := strings.ToValidUTF8(file.Slice(span), "")
	if strings.ContainsAny(text, "\n\t") || strings.Contains(text, "  ") {
		text = source.OneLine(text)
	}
	return strings.Clone(source.Clip(strings.TrimSpace(text), maxEvidence))
}

// Marked returns the text at the place, as far as the excerpt holds it.
func (l Location) Marked() string {
	runes, start, end := l.Split()
	return string(runes[start:end])
}

// Split returns the excerpt's code points, and the range of them that is the place.
func (l Location) Split() (runes []rune, start, end int) {
	runes = []rune(l.Excerpt)
	start, end = min(max(l.Start.Column-1-l.Skipped, 0), len(runes)), len(runes)
	if l.End.Line == l.Start.Line {
		end = min(max(l.End.Column-1-l.Skipped, start), end)
	}
	return runes, start, end
}

// Advise returns the finding with its next step and, if there is any, the text to paste.
func (f Finding) Advise(next message.Text, paste string) Finding {
	f.Suggestion, f.Replacement = next, strings.Clone(paste)
	return f
}

// As returns the finding with a severity other than its rule's usual one.
func (f Finding) As(severity Severity) Finding {
	f.Severity = severity
	return f
}

// Open reports whether the finding counts towards the verdict.
func (f *Finding) Open() bool { return !f.Released }

// ByPlace orders findings by file and position, with enough tie-breakers to make the order total.
func ByPlace(a, b *Finding) int {
	if a.Path != b.Path {
		return strings.Compare(a.Path, b.Path)
	}
	if a.Start != b.Start {
		return cmp.Or(cmp.Compare(a.Start.Line, b.Start.Line), cmp.Compare(a.Start.Column, b.Start.Column))
	}
	if order := cmp.Or(cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Skill, b.Skill), cmp.Compare(a.Key, b.Key), cmp.Compare(a.Evidence, b.Evidence)); order != 0 {
		return order
	}
	return cmp.Compare(a.Message.String(), b.Message.String())
}

// WorstFirst orders findings by severity, then by place.
func WorstFirst(a, b *Finding) int {
	if a.Severity != b.Severity {
		return cmp.Compare(b.Severity, a.Severity)
	}
	return ByPlace(a, b)
}

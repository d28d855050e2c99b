package hosts

import (
	"maps"
	"slices"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Basis is how well a fact is known.
type Basis string

// The bases.
const (
	// Observed was seen in a run of the host. Its source is a fixture in testdata/conformance.
	Observed Basis = "observed"
	// Documented is stated in the host's documentation or changelog, or in a public bug report.
	Documented Basis = "documented"
	// Inferred follows from the host's source, or from the library that it parses with.
	Inferred Basis = "inferred"
	// Unverified has no good source. It never blocks.
	Unverified Basis = "unverified"
)

// Effect is what a host does about a fault.
type Effect string

// The effects after which a skill does not load, or never fires.
const (
	DoesNotStart       Effect = "does-not-start"
	IgnoresFrontMatter Effect = "ignores-front-matter"
	DropsDescription   Effect = "drops-description"
	Invalid            Effect = "invalid"
	Refuses            Effect = "refuses"
	Skips              Effect = "skips"
	SkipsSilently      Effect = "skips-silently"
)

// The effects after which it loads, but not as it was written.
const (
	FailsValidation Effect = "fails-validation"
	IgnoresManifest Effect = "ignores-manifest"
	Nameless        Effect = "nameless"
	EndsEarly       Effect = "ends-early"
	Unlisted        Effect = "unlisted"
	UsesFolder      Effect = "uses-folder"
	FallsBack       Effect = "falls-back"
	Cuts            Effect = "cuts"
	Strips          Effect = "strips"
	IgnoresValue    Effect = "ignores-value"
)

// The effects of two definitions with one name.
const (
	// FirstWins goes by the order of the host's [Roots].
	FirstWins      Effect = "first-wins"
	OneWins        Effect = "one-wins"
	EitherWins     Effect = "either-wins"
	SelectsNeither Effect = "selects-neither"
)

// Unit is how a host measures a description. The default is code points.
type Unit string

// The other units.
const (
	// Collapsed counts a run of white space once.
	Collapsed Unit = "collapsed"
	UTF16     Unit = "utf-16"
	// WithWhenToUse counts when_to_use as well.
	WithWhenToUse Unit = "with-when-to-use"
)

// Fact is what one host does on one topic. A host with no fact on a fault copes with it, or nothing is known.
type Fact struct {
	Host   ID     `json:"host"`
	Effect Effect `json:"effect"`
	Basis  Basis  `json:"basis"`
	// Source is a key of the table's sources, an issue as "owner/repo#n", or the fixture that shows it.
	Source string   `json:"source"`
	Limit  int      `json:"limit"`
	Unit   Unit     `json:"unit"`
	Words  []string `json:"words"`
}

// Facts returns what is known on the topic, in the order of [IDs]. Callers must not change it.
func (t Topic) Facts() []Fact { return facts().Facts[t] }

// Topics lists every topic, sorted.
func Topics() []Topic { return slices.Sorted(maps.Keys(facts().Facts)) }

// Holds reports whether a host has a fact on the topic.
func (t Topic) Holds(host ID) bool { return t.For(host) != nil }

// For returns one host's fact on the topic, or nil.
func (t Topic) For(host ID) *Fact {
	known := t.Facts()
	for i := range known {
		if known[i].Host == host {
			return &known[i]
		}
	}
	return nil
}

// Where returns the facts on the topic that pass a test.
func (t Topic) Where(test func(*Fact) bool) []Fact {
	var passed []Fact
	known := t.Facts()
	for i := range known {
		if test(&known[i]) {
			passed = append(passed, known[i])
		}
	}
	return passed
}

// Among returns those of some hosts that have a fact on the topic.
func (t Topic) Among(targets []ID) []ID {
	var found []ID
	for _, host := range targets {
		if t.For(host) != nil {
			found = append(found, host)
		}
	}
	return found
}

// Has reports whether the fact lists a word. A nil fact lists none.
func (f *Fact) Has(word string) bool { return f != nil && slices.Contains(f.Words, word) }

// Blocks reports whether the skill is known not to load, or never to fire.
func (f *Fact) Blocks() bool {
	return f.Basis != Unverified && slices.Contains([]Effect{DoesNotStart, IgnoresFrontMatter, DropsDescription, Invalid, Refuses, Skips, SkipsSilently}, f.Effect)
}

// Measure returns the length of a description as the host counts it.
func (f *Fact) Measure(description, whenToUse string) int {
	switch f.Unit {
	case Collapsed:
		return utf8.RuneCountInString(source.OneLine(description))
	case UTF16:
		return len(utf16.Encode([]rune(description)))
	case WithWhenToUse:
		return utf8.RuneCountInString(description) + utf8.RuneCountInString(whenToUse)
	}
	return utf8.RuneCountInString(description)
}

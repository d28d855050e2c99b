package phrase

import (
	"errors"
	"fmt"
	"slices"
	"sync"
)

// Entry is one wording, with the sentences that show what it is for.
//
// A pattern is steps joined by " + " (the next word), " ~ " (within six words, in the same clause) or " ... "
// (later in the sentence). A step in square brackets is optional. A step is alternatives joined by "|". Each is:
//   - some words, of which the last may end in "*", after three letters or more, to match any ending;
//   - "@name", for any wording of another list;
//   - "^" or "$", for the start or end of a clause;
//   - [Break], [Code] or [Quoted].
//
// Where several alternatives fit, the longest is taken.
type Entry struct {
	Pattern string
	// Yes is a sentence that this entry matches and no other of its list does. No, if set, is one that none matches.
	Yes, No string
}

// Lexicon is a group of named lists, which may refer to each other and to those of its parents.
type Lexicon struct {
	parents []*Lexicon
	lists   []*List

	lock  sync.Mutex
	steps map[string]*step
}

// NewLexicon returns an empty lexicon.
func NewLexicon(parents ...*Lexicon) *Lexicon {
	return &Lexicon{parents: parents, steps: map[string]*step{}}
}

// List is a set of wordings, compiled when it is first used. The nil list matches nothing.
type List struct {
	name    string
	entries []Entry
	lexicon *Lexicon

	once     sync.Once
	compiled *step

	keywordsOnce sync.Once
	keywords     *Keywords
}

// List adds a list. It is for package-level variables.
func (x *Lexicon) List(name string, entries []Entry) *List {
	list := &List{name: name, entries: entries, lexicon: x}
	x.lists = append(x.lists, list)
	return list
}

// Literal returns a list of plain phrases, such as those of a config, in which no character is special.
func Literal(phrases ...string) *List {
	list := &List{compiled: &step{}}
	for _, phrase := range phrases {
		if words := Split(phrase); slices.ContainsFunc(words, func(word string) bool { return word != Break && word != "?" }) {
			list.compiled.insert(words, false)
		}
	}
	return list
}

// Entries returns the list as it is written.
func (l *List) Entries() []Entry { return l.entries }

var nothing = &step{}

func (l *List) matcher() *step {
	if l == nil {
		return nothing
	}
	l.once.Do(func() {
		if l.compiled != nil {
			return
		}
		var err error
		if l.compiled, err = l.lexicon.compile(l.entries, 0); err != nil {
			panic(fmt.Sprintf("list %s: %v", l.name, err)) // [Lexicon.Check] finds this first.
		}
	})
	return l.compiled
}

func (x *Lexicon) find(name string) *List {
	if i := slices.IndexFunc(x.lists, func(l *List) bool { return l.name == name }); i >= 0 {
		return x.lists[i]
	}
	for _, parent := range x.parents {
		if list := parent.find(name); list != nil {
			return list
		}
	}
	return nil
}

// Check is the test of a lexicon: every pattern compiles, every example holds, and every entry is needed by its own.
// read turns an example into words.
func (x *Lexicon) Check(read func(sentence string) Words) error {
	var faults []error
	for _, list := range x.lists {
		if x.find(list.name) != list {
			faults = append(faults, fmt.Errorf("two lists are named %s", list.name))
		}
		for i := range list.entries {
			if err := list.checkEntry(i, read); err != nil {
				faults = append(faults, fmt.Errorf("list %s, entry %q: %w", list.name, list.entries[i].Pattern, err))
			}
		}
	}
	return errors.Join(faults...)
}

func (l *List) checkEntry(i int, read func(string) Words) error {
	entry := l.entries[i]
	alone, err := l.lexicon.compile([]Entry{entry}, 0)
	if err != nil {
		return err
	}
	others, err := l.lexicon.compile(slices.Delete(slices.Clone(l.entries), i, i+1), 0)
	if err != nil {
		return nil //nolint:nilerr // It is the fault of another entry, and is reported there.
	}
	switch yes, no := read(entry.Yes), read(entry.No); {
	case !alone.in(yes):
		return fmt.Errorf("it does not match %q", entry.Yes)
	case others.in(yes):
		return fmt.Errorf("no example needs it: another entry matches %q", entry.Yes)
	case alone.in(no) || others.in(no):
		return fmt.Errorf("the list matches %q", entry.No)
	}
	return nil
}

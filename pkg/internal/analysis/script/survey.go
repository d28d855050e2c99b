package script

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
)

// Fact is one thing seen in a script, with a short name from the source, such as requests.get or API_TOKEN.
type Fact struct {
	finding.Location
	Name string
}

// Profile is the plain facts about one script. Each list has at most [MaxFacts], in the order of the text.
type Profile struct {
	Path string
	// Language is "" for one that is not read.
	Language program.Language
	// Unread says why nothing more is known. It is zero for a script that was read.
	Unread message.Text
	// IsTest says that the script is itself a test, and TestedBy lists the tests that name it.
	IsTest   bool
	TestedBy []string
	// Parser is how it reads its arguments, or "".
	Parser program.Parser
	// FailsClosed are where it ends with an error, Swallows where it discards one, and Unchecked the steps of a shell
	// script that may fail unnoticed.
	FailsClosed, Swallows, Unchecked []Fact
	// Portability are commands and paths that work on only some systems.
	Portability []Fact
	// Pinned and Unpinned are the remote packages that it runs or installs.
	Pinned, Unpinned []Fact
	// Unquoted are expansions that a shell splits into words.
	Unquoted []Fact
	// Network are its network calls, and Effects those that delete or send.
	Network, Effects []Fact
	// Environment are the variables that it reads, and Credentials those of them that are named as secrets.
	Environment, Credentials []Fact
	// Parses are where it parses structured input, and Files those that it reads by a constant path.
	Parses, Files []Fact
}

// Unverified is a documented call that could not be checked in full.
type Unverified struct {
	finding.Location
	// Command is the call as it is written.
	Command string
	Reason  message.Text
}

// Overview is what can be said of a skill's shipped code without running it.
type Overview struct {
	// Scripts are sorted by path.
	Scripts []Profile
	// Tests are the paths of the skill's tests and fixtures.
	Tests []string
	// Calls counts the documented calls, those in Unverified included.
	Calls      int
	Unverified []Unverified
}

// MaxFacts is the most facts of one kind that are listed for one script.
const MaxFacts = 20

// Survey reads all of a skill's scripts and documented calls.
func Survey(s *skill.Skill) Overview {
	set := Open(s)
	overview := Overview{Calls: len(set.Calls())}
	for _, r := range s.Files() {
		if !r.External && IsTest(strings.TrimPrefix(r.Path, s.Dir()+"/")) {
			overview.Tests = append(overview.Tests, r.Path)
		}
	}
	testedBy := set.testedBy()
	for _, script := range set.Scripts {
		profile := script.profile()
		profile.TestedBy = testedBy[script]
		overview.Scripts = append(overview.Scripts, profile)
	}
	for _, call := range set.Calls() {
		if reason := call.Trace().Unverified; !reason.IsZero() {
			file := call.Doc.File
			overview.Unverified = append(overview.Unverified, Unverified{finding.At(file, call.Span), finding.Quote(file, call.Span), reason})
		}
	}
	return overview
}

// testedBy returns the tests that import or name each script.
func (set *Set) testedBy() map[*Script][]string {
	tests := map[*Script][]string{}
	for _, test := range set.Scripts {
		if !IsTest(test.Name) {
			continue
		}
		var used []*Script
		for _, imported := range test.Program().Imports {
			found, _ := test.Resolve(imported)
			used = append(used, set.byPath[found])
		}
		for word := range strings.FieldsFuncSeq(test.File().Text, isSeparator) {
			if named := set.byName[word]; len(named) == 1 {
				used = append(used, named[0])
			}
		}
		for _, script := range used {
			if known := tests[script]; script != test && (len(known) == 0 || known[len(known)-1] != test.Path) {
				tests[script] = append(known, test.Path)
			}
		}
	}
	return tests
}

// Unread says why nothing is known of the script, or is zero.
func (s *Script) Unread() message.Text {
	switch {
	case s.IsEmpty():
		return isEmpty.With(s.Name)
	case s.Language() == program.Unknown:
		return isForeign.With(s.Name)
	case s.Program().Unreadable:
		return isGarbled.With(s.Name)
	}
	return message.Text{}
}

func (s *Script) profile() Profile {
	p, file := s.Program(), s.File()
	profile := Profile{Path: s.Path, Language: s.Language(), Unread: s.Unread(), IsTest: IsTest(s.Name), Parser: p.Interface.Parser}
	add := func(to *[]Fact, marks ...program.Mark) {
		for _, mark := range marks[:min(len(marks), MaxFacts-len(*to))] {
			*to = append(*to, Fact{finding.At(file, mark.Span), strings.Clone(source.Clip(mark.Name, 80))})
		}
	}
	add(&profile.FailsClosed, p.Fails...)
	add(&profile.Swallows, p.Swallowed...)
	add(&profile.Unchecked, p.Unchecked...)
	add(&profile.Portability, p.Hazards...)
	add(&profile.Unquoted, p.Unquoted...)
	add(&profile.Parses, p.Parses...)
	add(&profile.Files, p.Files...)
	for _, request := range p.Requests {
		add(&profile.Network, request.Mark)
	}
	for _, effect := range p.Effects {
		add(&profile.Effects, effect.Mark)
	}
	for _, remote := range p.Packages {
		if remote.Pinned {
			add(&profile.Pinned, remote.Mark)
		} else {
			add(&profile.Unpinned, remote.Mark)
		}
	}
	seen := map[string]bool{}
	for _, read := range p.Environment {
		if !seen[read.Name] {
			if add(&profile.Environment, read); isCredential(read.Name) {
				add(&profile.Credentials, read)
			}
		}
		seen[read.Name] = true
	}
	return profile
}

func isCredential(variable string) bool {
	return slices.ContainsFunc(strings.Split(strings.ToUpper(variable), "_"), func(part string) bool {
		return slices.Contains([]string{"KEY", "APIKEY", "TOKEN", "SECRET", "PASSWORD", "PASSWD", "PAT", "CREDENTIALS", "COOKIE"}, part)
	})
}

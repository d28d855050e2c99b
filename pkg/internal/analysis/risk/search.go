package risk

import (
	"fmt"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/gate"
	"github.com/triggerlint/triggerlint/pkg/internal/base/once"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
)

// knowledge is what follows from the settings alone.
type knowledge struct {
	classifier *command.Classifier
	keywords   *phrase.Keywords
	hints      func() *command.Hints
	gateReader *gate.Reader
}

var known once.Map

func knowledgeFor(settings config.Safety) *knowledge {
	var key string
	if len(settings.Operations)+len(settings.Scratch)+len(settings.GateWordings) > 0 {
		key = fmt.Sprintf("%q", settings)
	}
	return once.Get(&known, key, func() *knowledge {
		classifier := command.NewClassifier(settings)
		return &knowledge{classifier, newKeywords(classifier), sync.OnceValue(classifier.Hints), gate.NewReader(settings.GateWordings...)}
	})
}

// The tags of keywords: what a file may hold near one.
const (
	tagCommand uint8 = 1 << iota
	// tagSuspect makes the code around it worth parsing, whatever else that holds.
	tagSuspect
	// tagStep is the verb of an order in plain words, tagObject its object, and tagAddress part of one to send something.
	tagStep
	tagObject
	tagAddress
	tagReviewer
	tagCredential
	tagWarning
)

func newKeywords(classifier *command.Classifier) *phrase.Keywords {
	keywords := &phrase.Keywords{}
	classifier.AddKeywords(keywords, tagCommand, tagSuspect)
	keywords.AddList(tagReviewer, stepwords.ToReviewer)
	keywords.Add(tagCommand, "tool")
	keywords.AddList(tagStep, actionwords.TellingVerb)
	keywords.AddList(tagObject, actionwords.TellingNoun)
	keywords.AddList(tagCredential, actionwords.Credential, actionwords.CredentialStore)
	keywords.Add(tagCredential, "config json", "config yaml", "config toml", "settings json", "mcp json")
	keywords.AddList(tagAddress, stepwords.Sends)
	keywords.Add(tagWarning, "be undone", "irreversible", "destructive")
	keywords.AddList(tagWarning, actionwords.Erases)
	return keywords
}

// search is the reading of one file. It knows nothing of any skill, so that those which share the file share the result.
type search struct {
	*knowledge
	file       *source.File
	Operations []Operation
	// lookedBack counts the commands that have been classified, and work what has been spent.
	lookedBack, work int
	indexed          *command.Text
	// isExcused is nil for a script.
	isExcused func(offset int) bool
}

// The work on one file is counted in bytes of parsed code, and bounded far above what real files need.
const (
	mostWork      = 256 << 10
	sentenceCost  = 32
	operationCost = 128
)

// afford counts work, and reports whether it is within the bound. Where the bound is passed it adds an
// operation that no gate covers, so that what was not searched never passes.
func (a *search) afford(at, cost int) bool {
	if a.work > mostWork {
		return false
	}
	if a.work += cost; a.work <= mostWork {
		return true
	}
	rest := action.Match{Effect: action.Effect(action.Destructive), Weight: action.Grave, Name: "…", Span: a.file.LineAt(at)}
	a.Operations = append(a.Operations, Operation{Match: rest, File: a.file, Origin: Unsearched})
	return false
}

// mostCommands is more than any real file has that look risky.
const mostCommands = 1000

// later returns a text, which is mostly the file's, from an offset on.
func (a *search) later(text string, from int) command.Later {
	if a.indexed == nil || a.indexed.File.Text != text {
		a.indexed = &command.Text{File: &source.File{Text: text}}
		if text == a.file.Text {
			a.indexed.Excuses = a.isExcused
		}
	}
	return command.Later{Text: a.indexed, From: from}
}

// lookBack returns the text before a command that is searched for where its paths come from. Past a number of
// commands that no real skill has, that is very little, which can only make more of them count.
func (a *search) lookBack(before string) string {
	const little = 128
	if a.lookedBack++; a.lookedBack > mostCommands {
		return before[max(len(before)-little, 0):]
	}
	return before
}

func (a *search) add(o Operation) {
	if !o.Dismissal.IsZero() {
		o.State, o.Reason = Dismissed, o.Dismissal
	}
	if o.File = a.file; a.afford(o.Span.Start, operationCost) {
		a.Operations = append(a.Operations, o)
	}
}

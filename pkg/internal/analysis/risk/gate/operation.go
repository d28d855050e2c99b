package gate

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/gatewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// Operation is what a gate may cover.
type Operation struct {
	action.Match
	File *source.File
	// InWords says that it is a sentence and not a command.
	InWords bool
	// Step is where the agent is told to do it: its own block, or one call of its script. Pointers are the
	// blocks that lead to that page.
	Step     Place
	Pointers []Pointer
}

// Pointer is a mention of another page.
type Pointer struct {
	Place
	// Offset is that of the page's name, and Ordered says that the words around it say to follow the page.
	Offset  int
	Ordered bool
}

// operation adds the words by which gates are compared with it.
type operation struct {
	Operation
	deletes bool
	// verbs are the stems of the telling words in its name, and context those of all the words that describe it.
	verbs, context []string
	// words are those of which context has the stems.
	words phrase.Words
}

// implied is what any operation with an effect may be said to act on.
var implied = map[action.Effect]string{action.Files: "files folders directories", action.History: "changes work commits", action.Database: "tables rows records databases"}

// services has what is kept in some services whose commands never say so.
var services = map[string]string{"s3": "bucket", "gs": "bucket", "ec2": "instance", "vm": "instance", "db": "database", "repo": "repository", "ns": "namespace", "users": "account", "restic": "backup", "borg": "backup"}

func newOperation(op Operation) *operation {
	const longest = 500
	o := &operation{Operation: op, deletes: deletes(op.Match)}
	name, text := phrase.Split(o.Name), o.File.Slice(o.Span)
	for verb := range gatewords.OperationVerb.All(name) {
		o.verbs = append(o.verbs, stemsOf(name[verb.Start:verb.End])...)
	}
	context := append(phrase.Split(text[:min(len(text), longest)]+" "+implied[o.Effect]), action.Parts(o.Name)...)
	for _, word := range context {
		context = append(context, services[word])
	}
	context = append(context, o.Object...)
	if o.Step.inBody() {
		context = append(context, o.Step.heading()...)
		for _, lead := range o.Step.Page.LeadIns(o.Step.Block) {
			if !gatewords.Decision.In(lead.Words()) && !gatewords.Consults.In(lead.Words()) { // A gate is no witness for itself.
				context = append(context, lead.Words()...)
			}
		}
	}
	o.words = slices.DeleteFunc(context, func(word string) bool { return word == "" })
	o.context = stemsOf(o.words)
	return o
}

// isInScript reports whether the operation's step is the call of its script.
func (o *operation) isInScript() bool {
	return o.Step.inBody() && o.Step.Page.Doc.File.Path != o.File.Path
}

// setUp returns the outermost heading of the set-up in which the operation handles a credential.
func (o *operation) setUp() (heading int, found bool) {
	if o.Effect.Kind() != action.Secrets || o.Effect == action.Revoke || !o.Step.inBody() {
		return 0, false
	}
	for _, h := range o.Step.ancestors(o.Step.block().Section) {
		if gatewords.SetUp.In(o.Step.Page.Opening(h).Words()) {
			heading, found = h, true
		}
	}
	return heading, found
}

package action

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
)

// AsTitle judges an order that stands over a command. The command shows that it is no edit to some code, so where
// its object is plainly a credential it is taken at its word, as a call is.
func (o Order) AsTitle() Match {
	if !o.on(actionwords.Credential) || o.is("copy", "paste", "import", "record", "commit", "output") || o.is("add", "remove") && slices.Contains(o.Object, "password") { // That is said of documents.
		return Match{}
	}
	if o.Addressed || !o.does(actionwords.Verb) {
		return Match{}
	}
	if o.is("add") && slices.Contains(o.Object, "ssh") { // What is added is its public half.
		return Match{}
	}
	o.Prose = false
	m := o.onCredential()
	m.Object = o.Object
	return m
}

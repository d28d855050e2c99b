package registry

import (
	"hash/maphash"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// Summary is what is kept in memory of every entry file, in scope or not.
type Summary struct {
	// DeclaredName is the name in the front matter, if any.
	DeclaredName   string
	Description    string
	WhenToUse      string
	ModelInvocable bool
	// Readable says that the file could be decoded.
	Readable bool
	// Size is the length of its text.
	Size int

	// extracts has one result for each call of [Extract].
	extracts []any
	hash     uint64
	// noted says that all of its credentials were noted, so that a second reading need not look for them.
	noted bool
}

var extractors []func(doc *skill.Document, allChecked bool) any

// Extract lets an analysis keep a result for every entry file, made during the one time that the file is in memory.
// read is given [Options.AllChecked]. Without that, text that it keeps from the body goes through [secret.Remember].
// Extract returns the function that looks the result up. Call it only to initialise a package's variable.
func Extract[T any](read func(doc *skill.Document, allChecked bool) T) func(*Definition) *T {
	slot := len(extractors)
	extractors = append(extractors, func(doc *skill.Document, allChecked bool) any {
		result := read(doc, allChecked)
		return &result
	})
	return func(d *Definition) *T {
		result, _ := d.extracts[slot].(*T)
		return result
	}
}

var seed = maphash.MakeSeed()

// summarise copies all that it keeps of a file. One that could not be read counts as empty.
func summarise(snap *snapshot.Snapshot, name string, allChecked bool) *Summary {
	file, err := snap.TextWith(name, source.Skim)
	if err != nil {
		file = source.New("", "")
	}
	doc := skill.Parse(file)
	secret.RememberPath(file.Path)
	if allChecked {
		secret.RememberFile(file.Path, file.Text)
	} else {
		secret.Remember(file.Text[:min(doc.Body.Start, len(file.Text))] + file.Text[min(doc.Body.End, len(file.Text)):])
	}
	extracts := make([]any, len(extractors))
	for i, extract := range extractors {
		extracts[i] = extract(doc, allChecked)
	}
	return &Summary{
		DeclaredName:   strings.Clone(strings.TrimSpace(doc.Field("name").Text())),
		Description:    strings.Clone(doc.Description()),
		WhenToUse:      strings.Clone(doc.Field("when_to_use").Text()),
		ModelInvocable: doc.ModelInvocable(),
		Readable:       err == nil,
		Size:           len(file.Text),
		extracts:       extracts,
		hash:           maphash.String(seed, file.Text),
		noted:          allChecked,
	}
}

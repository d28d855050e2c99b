package registry

import (
	"hash/maphash"
	"strings"
	"sync/atomic"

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
	// spare is the file itself, until it is first opened again.
	spare atomic.Pointer[skill.Document]
}

var extractors []func(*skill.Document) any

// Extract lets an analysis keep a result for every entry file, made during the one time that the file is in memory.
// Text that it keeps from the body goes through [secret.Remember]. It returns the function that looks the result up.
// Call it only to initialise a package's variable.
func Extract[T any](read func(*skill.Document) T) func(*Definition) *T {
	slot := len(extractors)
	extractors = append(extractors, func(doc *skill.Document) any {
		result := read(doc)
		return &result
	})
	return func(d *Definition) *T {
		result, _ := d.extracts[slot].(*T)
		return result
	}
}

var seed = maphash.MakeSeed()

// readSummary keeps the file with its summary, until the bytes that are kept reach a limit.
func readSummary(snap *snapshot.Snapshot, name string, kept *atomic.Int64, limit int64) (summary *Summary) {
	if kept.Load() >= limit {
		summary, _ = summarise(snap.TextWith(name, source.Skim))
		return summary
	}
	file, err := snap.TextWith(name, source.Skim)
	summary, doc := summarise(file, err)
	if err == nil {
		summary.spare.Store(doc)
		kept.Add(summary.spareSize())
	}
	return summary
}

func (s *Summary) spareSize() int64 {
	if doc := s.spare.Load(); doc != nil {
		return int64(len(doc.File.Raw()))
	}
	return 0
}

// summarise copies all that it keeps of a file. One that could not be read counts as empty.
func summarise(file *source.File, err error) (*Summary, *skill.Document) {
	if err != nil {
		file = source.New("", "")
	}
	doc := skill.Parse(file)
	secret.Remember(file.Path)
	secret.Remember(file.Text[:min(doc.Body.Start, len(file.Text))] + file.Text[min(doc.Body.End, len(file.Text)):])
	extracts := make([]any, len(extractors))
	for i, extract := range extractors {
		extracts[i] = extract(doc)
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
	}, doc
}

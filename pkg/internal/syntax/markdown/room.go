package markdown

import (
	"slices"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// room is the memory for one document's parts, which is twice the size of its text.
type room struct {
	blocks []Block
	lines  []source.Span
	// items and codeSpans are made only for a room that is used again, since most other documents are small.
	items     []Item
	codeSpans []source.Span
}

var rooms sync.Pool

// takeRoom returns empty room for a document of so many lines.
func takeRoom(lines int) *room {
	r, ok := rooms.Get().(*room)
	if !ok {
		r = &room{blocks: make([]Block, 0, min(lines/2+8, 1024))}
	}
	r.lines = slices.Grow(r.lines, lines)
	return r
}

// Recycle empties the document, and lets a later one use its memory.
func (d *Document) Recycle() {
	if d.room != nil {
		clear(d.Blocks) // They point into the text.
		d.room.blocks = d.Blocks[:0]
		if d.room.items == nil {
			d.room.items, d.room.codeSpans = make([]Item, 128), make([]source.Span, 0, 256)
		}
		rooms.Put(d.room)
	}
	*d = Document{File: d.File}
}

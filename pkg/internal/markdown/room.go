package markdown

import (
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/source"
)

// room is the memory for one document's blocks and lines, which is twice the size of its text.
type room struct {
	blocks []Block
	lines  []source.Span
}

var rooms sync.Pool

// takeRoom returns empty room for a document of so many lines.
func takeRoom(lines int) *room {
	if r, ok := rooms.Get().(*room); ok && cap(r.lines) >= lines {
		return r
	}
	return &room{make([]Block, 0, min(lines/2+8, 1024)), make([]source.Span, 0, lines)}
}

// Recycle empties the document, and lets a later one use its memory.
func (d *Document) Recycle() {
	if d.room != nil {
		clear(d.Blocks) // They point into the text.
		d.room.blocks = d.Blocks[:0]
		rooms.Put(d.room)
	}
	*d = Document{File: d.File}
}

package jsonreport

import (
	"bytes"
	"io"
)

// defused respells "##[", which a GitHub runner obeys anywhere in a line, without changing what the JSON means.
// Each write holds whole values, so the sequence is never split between writes.
type defused struct{ io.Writer }

func (d defused) Write(data []byte) (int, error) {
	safe := data
	if bytes.Contains(data, []byte("##[")) {
		safe = bytes.ReplaceAll(data, []byte("##["), []byte(`##\u005b`))
	}
	_, err := d.Writer.Write(safe)
	return len(data), err
}

package secret

import (
	"bytes"
	"io"
	"slices"
)

// Mask hides every credential in text that is about to leave the program. It puts "*" in the place of single bytes,
// and never of a quote or an escape, so columns still line up and JSON stays valid.
func Mask(text string) string {
	return blank(text, slices.Concat(issuedSpans(text), Passwords(text), bareKeyLines(text), knownSpans(text)))
}

// Redact hides only private keys and the tokens of known issuers, so its result depends on nothing but the text.
// It is for what is hashed. What is printed needs no call: it leaves through [Mask].
func Redact(text string) string { return blank(text, issuedSpans(text)) }

func issuedSpans(text string) (found []span) {
	const shown = 4 // Enough to tell which token is meant.
	for _, c := range candidates(text) {
		if c.PrivateKey {
			found = append(found, c.spans(text)...)
		} else {
			found = append(found, span{c.Start + shown, c.End})
		}
	}
	return found
}

// spans returns the secret parts of a candidate: what follows a token's prefix, or the lines of a key.
func (c candidate) spans(text string) []span {
	if !c.PrivateKey {
		return []span{{c.value, c.End}}
	}
	key, _ := privateKeyAt(text, c.at)
	return key.lines
}

func blank(text string, spans []span) string {
	if len(spans) == 0 {
		return text
	}
	masked := []byte(text)
	for _, s := range spans {
		for at := s[0]; at < s[1]; at++ {
			if text[at] == '\\' {
				at += escapeLength(text[at:]) - 1
			} else {
				masked[at] = '*'
			}
		}
	}
	return string(masked)
}

// Writer masks whatever is written to it, a line at a time.
type Writer struct {
	to      io.Writer
	pending []byte
}

// NewWriter returns a writer, which the caller flushes.
func NewWriter(to io.Writer) *Writer { return &Writer{to: to} }

// Write passes on the complete lines, and keeps the rest until its line ends.
func (w *Writer) Write(data []byte) (int, error) {
	end := bytes.LastIndexByte(data, '\n') + 1
	var err error
	if end > 0 {
		w.pending = append(w.pending, data[:end]...)
		err = w.Flush()
	}
	w.pending = append(w.pending, data[end:]...)
	return len(data), err
}

// Flush passes on a line that has not ended.
func (w *Writer) Flush() error {
	if len(w.pending) == 0 {
		return nil
	}
	copy(w.pending, Mask(string(w.pending))) // Masking keeps the length.
	_, err := w.to.Write(w.pending)
	w.pending = w.pending[:0]
	return err
}

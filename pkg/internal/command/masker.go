package command

import (
	"bytes"
	"io"

	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
)

// masker redacts what passes through it in large pieces that end with a line, so that a report of any size needs little
// memory. Each piece is masked and written while the next is rendered.
type masker struct {
	to io.Writer
	// pending is being filled, and sent is the piece that done will tell of.
	pending, sent []byte
	done          chan error
	err           error
}

func (m *masker) Write(data []byte) (int, error) {
	const piece, longestKey = 512 << 10, 16 << 10
	if m.pending = append(m.pending, data...); len(m.pending) < piece {
		return len(data), nil
	}
	end := len(m.pending)
	if key := bytes.Index(m.pending[end-longestKey:], []byte("-----BEGIN")); key >= 0 {
		end += key - longestKey // A private key spans lines, and must stay in one piece to be recognised.
	}
	return len(data), m.send(bytes.LastIndexByte(m.pending[:end], '\n') + 1)
}

// send starts on the first bytes that are pending, once the piece before them is written.
func (m *masker) send(size int) error {
	if m.wait() != nil || size == 0 {
		return m.err
	}
	piece, done := m.pending[:size], make(chan error, 1)
	m.pending, m.sent, m.done = append(m.sent[:0], m.pending[size:]...), piece, done
	go func() {
		text := string(piece)
		if masked := secret.Redact(text); masked != text {
			piece = []byte(masked)
		}
		_, err := m.to.Write(piece)
		done <- err
	}()
	return nil
}

func (m *masker) wait() error {
	if m.done != nil {
		m.err, m.done = <-m.done, nil
	}
	return m.err
}

// finish writes all that is left, and returns the first error.
func (m *masker) finish() error {
	_ = m.send(len(m.pending)) // Its error is kept.
	return m.wait()
}

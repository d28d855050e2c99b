package command

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
)

// descriptor returns the number of a standard stream that is a file.
func descriptor[S any](stream S) (int, bool) {
	file, ok := any(stream).(*os.File)
	if !ok {
		return 0, false
	}
	return int(file.Fd()), true //nolint:gosec // A descriptor is a small number.
}

// isTerminal reports whether a standard stream is a terminal.
func isTerminal[S any](stream S) bool {
	fd, ok := descriptor(stream)
	return ok && term.IsTerminal(fd)
}

// Tell prints lines on standard output, leaving out empty texts.
func (e *Env) Tell(lines ...message.Text) error {
	return e.EmitText("", func(p *text.Printer) {
		for _, line := range lines {
			if !line.IsZero() {
				p.Line(strings.TrimRight(p.Say(line), " "))
			}
		}
	})
}

// Confirm asks a question on the terminal. Anything but a yes is a no.
func (e *Env) Confirm(question message.Text) bool {
	var answer string
	e.Prompt(question)
	_, _ = fmt.Fscanln(e.Stdin, &answer)
	return strings.EqualFold(answer, "y") || strings.EqualFold(answer, "yes")
}

// AskSecret reads a line from the terminal without showing it.
func (e *Env) AskSecret(question message.Text) ([]byte, error) {
	fd, _ := descriptor(e.Stdin)
	e.Prompt(question)
	defer e.show("\n") // The line break was not echoed.
	return term.ReadPassword(fd)
}

var progressLine = message.New("Checking {0} of {1}", "正在检查 {0}/{1}")

// Progress returns a function that keeps a count on the terminal once a run has become long, and one that wipes it.
// Both do nothing when standard error is no terminal.
func (e *Env) Progress() (update func(done, total int), wipe func()) {
	const patience, pause = time.Second, 100 * time.Millisecond
	if !e.stderrIsTerminal {
		return nil, func() {}
	}
	var mu sync.Mutex
	next, shown := e.Started.Add(patience), false
	update = func(done, total int) {
		mu.Lock()
		defer mu.Unlock()
		if now := time.Now(); now.After(next) {
			next, shown = now.Add(pause), true
			e.show("\r" + e.Say(progressLine.Of(message.Int(done), message.Int(total))) + "\x1b[K")
		}
	}
	return update, func() {
		if shown {
			e.show("\r\x1b[K")
		}
	}
}

// Interactive reports whether a person can answer questions.
func (e *Env) Interactive() bool { return isTerminal(e.Stdin) }

// CanPrompt reports whether a person can also see them.
func (e *Env) CanPrompt() bool { return e.Interactive() && e.stderrIsTerminal }

// Prompt shows a question, and leaves the cursor after it.
func (e *Env) Prompt(question message.Text) { e.show(source.Printable(e.Say(question))) }

// show prints on standard error without ending the line.
func (e *Env) show(text string) {
	_, _ = io.WriteString(e.Stderr, text)
	_ = e.Stderr.Flush()
}

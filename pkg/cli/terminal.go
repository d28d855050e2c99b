package cli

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

// tell prints lines on standard output, leaving out empty texts.
func (a *app) tell(lines ...message.Text) error {
	return a.emit("", func(to io.Writer) error {
		for _, line := range lines {
			if line.IsZero() {
				continue
			}
			if _, err := fmt.Fprintln(to, source.Printable(a.say(line))); err != nil {
				return err
			}
		}
		return nil
	})
}

// confirm asks a question on the terminal. Anything but a yes is a no.
func (a *app) confirm(question message.Text) bool {
	var answer string
	_, _ = fmt.Fprint(a.stderr, source.Printable(a.say(question)))
	_, _ = fmt.Fscanln(a.stdin, &answer)
	return strings.EqualFold(answer, "y") || strings.EqualFold(answer, "yes")
}

// askSecret reads a line from the terminal without showing it.
func (a *app) askSecret(question message.Text) ([]byte, error) {
	fd, _ := descriptor(a.stdin)
	_, _ = fmt.Fprint(a.stderr, source.Printable(a.say(question)))
	defer fmt.Fprintln(a.stderr) //nolint:errcheck // Only the line break that was not echoed.
	return term.ReadPassword(fd)
}

var progressLine = message.New("Checking {0} of {1}", "正在检查 {0}/{1}")

// progress returns a function that keeps a count on the terminal once a run has become long, and one that wipes it.
// Both do nothing when standard error is no terminal.
func (a *app) progress() (update func(done, total int), wipe func()) {
	const patience, pause = time.Second, 100 * time.Millisecond
	if !isTerminal(a.stderr) {
		return nil, func() {}
	}
	var mu sync.Mutex
	next, shown := a.started.Add(patience), false
	update = func(done, total int) {
		mu.Lock()
		defer mu.Unlock()
		if now := time.Now(); now.After(next) {
			next, shown = now.Add(pause), true
			_, _ = fmt.Fprint(a.stderr, "\r"+a.say(progressLine.Of(message.Int(done), message.Int(total)))+"\x1b[K")
		}
	}
	return update, func() {
		if shown {
			_, _ = fmt.Fprint(a.stderr, "\r\x1b[K")
		}
	}
}

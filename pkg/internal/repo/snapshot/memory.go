package snapshot

import "github.com/triggerlint/triggerlint/pkg/internal/base/safeio"

type memory string

func (m memory) read(_ *Entry, limit int64, _ []byte) ([]byte, error) {
	if int64(len(m)) > limit {
		return nil, &safeio.TooLargeError{Limit: limit}
	}
	return []byte(m), nil
}

func (m memory) size(*Entry) (int64, error) { return int64(len(m)), nil }

// Memory returns a snapshot of the given paths and contents.
func Memory(files map[string]string) *Snapshot { return build(nil).With(files) }

// With returns a snapshot in which the given files are added or replaced. A replaced file stays executable.
func (s *Snapshot) With(files map[string]string) *Snapshot { return s.overlay(files, Regular) }

// WithLinks returns a snapshot in which the given symlinks, each a path and its target, are added.
func (s *Snapshot) WithLinks(links map[string]string) *Snapshot { return s.overlay(links, Symlink) }

func (s *Snapshot) overlay(contents map[string]string, mode Mode) *Snapshot {
	entries := make([]Entry, 0, len(contents)+len(s.entries))
	for name, content := range contents {
		entry := Entry{Path: name, Mode: mode, store: memory(content)}
		if old, ok := s.Entry(name); ok && mode == Regular && old.Mode == Executable {
			entry.Mode = Executable
		}
		entries = append(entries, entry)
	}
	return s.remade(append(entries, s.entries...))
}

// Package snapshot gives one lazy, read-only view of a repository, whether its content is in the work tree,
// the index, a commit or memory. Paths are relative to the root, with forward slashes; the root itself is ".".
package snapshot

import (
	"errors"
	"slices"
	"sort"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/triggerlint/triggerlint/pkg/internal/base/once"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// MaxFileSize is the largest file that is hashed or packed.
const MaxFileSize = 256 << 20

// Mode is the type of an entry.
type Mode uint8

// The modes. Folders have no entries of their own.
const (
	Regular Mode = iota
	Executable
	Symlink
	Submodule
	// Special is a pipe, socket or device, or a folder that cannot be listed.
	Special
)

// Entry is one file.
type Entry struct {
	Path string
	Mode Mode
	// id is the git object with the same content, when that is known.
	id    string
	store store
}

// store holds the content of entries. A symlink's content is its target.
type store interface {
	// read may return the content in buffer, which may be nil.
	read(e *Entry, limit int64, buffer []byte) ([]byte, error)
	size(e *Entry) (int64, error)
}

// Snapshot is a fixed list of files whose content is read on demand. It is safe for concurrent use.
type Snapshot struct {
	entries []Entry
	// folders tells which entries lie below each folder.
	folders func() map[string]run
	// special holds the symlinks and submodules, which are all that can divert a path.
	special map[string]*Entry
	// links holds, for each symlink, a function that reads its target once.
	links   map[string]func() string
	failure *atomic.Pointer[error]
	memo    once.Map
}

// build sorts the entries. Of two with one path, the first stays.
func build(entries []Entry) *Snapshot {
	byPath := func(a, b Entry) int { return strings.Compare(a.Path, b.Path) }
	if !slices.IsSortedFunc(entries, byPath) {
		slices.SortStableFunc(entries, byPath)
	}
	entries = slices.CompactFunc(entries, func(a, b Entry) bool { return a.Path == b.Path })
	s := &Snapshot{entries: entries, special: map[string]*Entry{}, links: map[string]func() string{}, failure: new(atomic.Pointer[error])}
	s.folders = sync.OnceValue(func() map[string]run { return indexFolders(entries) })
	for i := range entries {
		if e := &entries[i]; e.Mode == Symlink || e.Mode == Submodule {
			s.special[e.Path] = e
			s.links[e.Path] = sync.OnceValue(func() string {
				data, _ := s.content(e, maxLinkLength) // An unreadable link leads nowhere.
				return string(data)
			})
		}
	}
	return s
}

// remade is build for a snapshot that takes the place of another, whose failures it must not forget.
func (s *Snapshot) remade(entries []Entry) *Snapshot {
	next := build(entries)
	next.failure = s.failure
	return next
}

// Entries returns every file, sorted by path. Callers must not change it.
func (s *Snapshot) Entries() []Entry { return s.entries }

// Entry returns the entry at exactly this path, following no symlink.
func (s *Snapshot) Entry(path string) (*Entry, bool) {
	near := s.entries
	if slash := strings.LastIndexByte(path, '/'); slash > 0 {
		near = s.Under(path[:slash])
	}
	if i := sort.Search(len(near), func(i int) bool { return near[i].Path >= path }); i < len(near) && near[i].Path == path {
		return &near[i], true
	}
	return nil, false
}

// Read returns a file of at most limit bytes, following symlinks that stay within the snapshot.
func (s *Snapshot) Read(path string, limit int64) ([]byte, error) {
	entry, err := s.file(path)
	if err != nil {
		return nil, err
	}
	return s.content(entry, limit)
}

// Size returns a file's length without reading it.
func (s *Snapshot) Size(path string) (int64, error) {
	entry, err := s.file(path)
	if err != nil {
		return 0, err
	}
	size, err := entry.store.size(entry)
	return size, s.note(entry, err)
}

// buffers spare a read from allocating what decoding then copies. One holds all but the largest skills.
var buffers = sync.Pool{New: func() any { return new([128 << 10]byte) }}

// Text reads a file that must be UTF-8. The file's Path is its real one, after symlinks.
func (s *Snapshot) Text(path string) (*source.File, error) { return s.TextWith(path, source.Decode) }

// TextWith is Text with another decoder, which must not keep the bytes that it is given.
func (s *Snapshot) TextWith(path string, decode func(path string, data []byte) (*source.File, error)) (*source.File, error) {
	entry, err := s.file(path)
	if err != nil {
		return nil, err
	}
	buffer := buffers.Get().(*[128 << 10]byte) //nolint:forcetypeassert // The pool holds nothing else.
	defer buffers.Put(buffer)
	data, err := entry.store.read(entry, source.MaxSize, buffer[:])
	if err != nil {
		return nil, s.note(entry, err)
	}
	return decode(entry.Path, data)
}

// Memo returns a store for what is worked out from the snapshot's files and is needed more than once.
func (s *Snapshot) Memo() *once.Map { return &s.memo }

func (s *Snapshot) file(path string) (*Entry, error) {
	target := s.Resolve(path)
	if target.Kind != File {
		return nil, target.Err()
	}
	if target.Entry.Mode == Special {
		return nil, safeio.ErrNotRegular
	}
	return target.Entry, nil
}

func (s *Snapshot) content(entry *Entry, limit int64) ([]byte, error) {
	data, err := entry.store.read(entry, limit, nil)
	return data, s.note(entry, err)
}

// note remembers a failure of git itself, which says nothing about the file.
func (s *Snapshot) note(entry *Entry, err error) error {
	switch entry.store.(type) {
	case objects, checkedOut:
		if _, tooLarge := errors.AsType[*safeio.TooLargeError](err); err != nil && !tooLarge {
			s.failure.CompareAndSwap(nil, new(err))
		}
	}
	return err
}

// Err returns the first failure of git during a read. After one, no result drawn from the snapshot can be trusted.
func (s *Snapshot) Err() error {
	if err := s.failure.Load(); err != nil {
		return *err
	}
	return nil
}

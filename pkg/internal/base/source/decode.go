package source

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
)

// MaxSize is the largest file that is read as text.
const MaxSize = 64 << 20

// Fault says why a file cannot be read as text.
type Fault int

// The faults.
const (
	UTF16 Fault = iota + 1
	InvalidUTF8
	// PastLimit is a file that is too large or too intricate to parse in bounded time.
	PastLimit
)

// Error is a file that cannot be read, and where it goes wrong.
type Error struct {
	Fault Fault
	At    Position
	Text  message.Text
}

func (e *Error) Error() string { return e.Text.String() }

func (e *Error) Unwrap() error { return e.Text.Err() }

var (
	msgInvalid = message.New("line {0} has a byte that is not UTF-8, as in a file saved in a legacy code page", "第 {0} 行含有非 UTF-8 字节，文件可能以旧式代码页保存")
	errWide    = &Error{UTF16, Position{1, 1}, message.Fixed("the file is saved as UTF-16 or UTF-32, not UTF-8", "文件以 UTF-16 或 UTF-32 而非 UTF-8 保存")}
)

// Decode reads saved bytes that must be UTF-8. The error is always an [*Error].
func Decode(path string, data []byte) (*File, error) {
	file, err := Skim(path, data)
	if err == nil {
		file.noteSecrets()
	}
	return file, err
}

// noteSecrets has the file's credentials masked in all later output, whatever shape they take.
func (f *File) noteSecrets() {
	secret.RememberPath(f.Path)
	f.credentials, f.searched = secret.RememberFile(f.Path, f.Text), true
}

// Credentials returns those in the file's text, in order. Decoding has usually found them already.
func (f *File) Credentials() []secret.Match {
	if f.searched {
		return f.credentials
	}
	return secret.Find(f.Text)
}

// Skim is [Decode] for a caller that keeps little of a file, and itself notes the credentials in what it keeps.
func Skim(path string, data []byte) (*File, error) {
	if isWide(data) {
		return nil, errWide
	}
	if utf8.Valid(data) {
		return New(path, string(data)), nil
	}
	before := New("", string(data[:validPrefix(data)]))
	at := before.Position(len(before.Text))
	return nil, &Error{InvalidUTF8, at, msgInvalid.Of(message.Int(at.Line))}
}

// Convert reads saved bytes as an editor would: UTF-16 by its byte order mark, and any byte that is not UTF-8 as
// Windows-1252. The file must never be written back. Only other wide text, such as UTF-32, gives an [*Error].
func Convert(path string, data []byte) (*File, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || isWide(data) {
		return nil, errWide
	}
	var text strings.Builder
	for len(data) > 0 {
		valid := validPrefix(data)
		text.Write(data[:valid])
		if valid < len(data) {
			text.WriteRune(charmap.Windows1252.DecodeByte(data[valid]))
		}
		data = data[min(valid+1, len(data)):]
	}
	file := New(path, text.String())
	file.noteSecrets()
	file.Converted = true
	return file, nil
}

// validPrefix returns how many bytes at the start are UTF-8.
func validPrefix(data []byte) (length int) {
	for length < len(data) {
		r, size := utf8.DecodeRune(data[length:])
		if r == utf8.RuneError && size == 1 {
			break
		}
		length += size
	}
	return length
}

// IsBinary reports whether bytes that are not UTF-8 are no text in another encoding either. Like git, it looks for a NUL.
func IsBinary(data []byte) bool {
	return bytes.IndexByte(data, 0) >= 0 && !hasWideMark(data) && !bytes.HasPrefix(data, []byte("#!"))
}

func hasWideMark(data []byte) bool {
	return HasPrefix(string(data[:min(len(data), 4)]), "\xFF\xFE", "\xFE\xFF", "\x00\x00\xFE\xFF")
}

// isWide recognises UTF-16 and UTF-32 by a byte order mark, by ASCII with a zero in every other byte, or by a wide last
// line, such as Windows PowerShell appends to any file.
func isWide(data []byte) bool {
	zero := func(from int) bool { return data[from]|data[from+2]|data[from+4] == 0 }
	return hasWideMark(data) || len(data) >= 6 && zero(0) != zero(1) || bytes.HasSuffix(data, []byte("\n\x00"))
}

package source

import (
	"bytes"
	"strings"
	"unicode/utf8"
	"unsafe"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// MaxSize is the largest text file that is parsed. Real skills reach 300 KB.
const MaxSize = 2 << 20

// Fault says why a file cannot be read as text.
type Fault int

// The faults.
const (
	UTF16 Fault = iota + 1
	InvalidUTF8
	Binary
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
	msgUTF16   = message.Fixed("the file is saved as UTF-16 or UTF-32, not UTF-8", "文件以 UTF-16 或 UTF-32 而非 UTF-8 保存")
	msgInvalid = message.New("line {0} has a byte that is not UTF-8, as in a file saved in a legacy code page", "第 {0} 行含有非 UTF-8 字节，文件可能以旧式代码页保存")
	msgBinary  = message.New("line {0} has a NUL byte, so the file is not text", "第 {0} 行含有 NUL 字节，因此该文件不是文本")
)

// Decode reads saved bytes as text. The file keeps them, so they must not change afterwards. The error is always an [*Error].
func Decode(path string, data []byte) (*File, error) {
	if isWide(data) {
		return nil, &Error{UTF16, Position{1, 1}, msgUTF16}
	}
	if at := bytes.IndexByte(data, 0); at >= 0 {
		return nil, faultAt(Binary, data[:at], msgBinary)
	}
	if !utf8.Valid(data) {
		at := 0
		for {
			r, size := utf8.DecodeRune(data[at:])
			if r == utf8.RuneError && size == 1 {
				return nil, faultAt(InvalidUTF8, data[:at], msgInvalid)
			}
			at += size
		}
	}
	return New(path, unsafe.String(unsafe.SliceData(data), len(data))), nil //nolint:gosec // A copy would double what a run allocates.
}

func faultAt(fault Fault, before []byte, text *message.Template) *Error {
	file := New("", strings.ToValidUTF8(string(before), "?"))
	at := file.Position(len(file.Text))
	return &Error{fault, at, text.Of(message.Int(at.Line))}
}

// isWide recognises UTF-16 and UTF-32 by a byte order mark, or by ASCII with a zero in every other byte.
func isWide(data []byte) bool {
	for _, mark := range []string{"\xFF\xFE", "\xFE\xFF", "\x00\x00\xFE\xFF"} {
		if bytes.HasPrefix(data, []byte(mark)) {
			return true
		}
	}
	if len(data) < 6 {
		return false
	}
	zero := func(from int) bool { return data[from]|data[from+2]|data[from+4] == 0 }
	return zero(0) != zero(1)
}

package trigger

import (
	"encoding/binary"
	"strings"
	"unicode/utf8"
)

// spelling is a token of at most [maxWord] bytes as two numbers, in lower case and with straight apostrophes.
type spelling struct{ head, tail uint64 }

func spell(text string) spelling {
	var lower [maxWord]byte
	size := 0
	for i := 0; i < len(text); i, size = i+1, size+1 {
		switch c := text[i]; {
		case c >= 'A' && c <= 'Z':
			lower[size] = c | 0x20
		case c >= utf8.RuneSelf && strings.HasPrefix(text[i:], "’"):
			lower[size], i = '\'', i+len("’")-1
		default:
			lower[size] = c
		}
	}
	return spelling{binary.LittleEndian.Uint64(lower[:]), binary.LittleEndian.Uint64(lower[8:])}
}

// The lowest and the highest bit of each of eight bytes.
const ones, highs = 0x0101010101010101, 0x8080808080808080

// spellASCII is spell for the first bytes of a text, without a loop. It declines unless they are ASCII, and the
// text is long enough to be read in whole numbers.
func spellASCII(text string, size int) (spelling, bool) {
	if size > maxWord || len(text) < maxWord {
		return spelling{}, false
	}
	bytes := []byte(text[:maxWord])
	head := binary.LittleEndian.Uint64(bytes) & (1<<(8*uint(size)) - 1)               //nolint:gosec // It is not negative.
	tail := binary.LittleEndian.Uint64(bytes[8:]) & (1<<(8*uint(max(size-8, 0))) - 1) //nolint:gosec // Nor is this.
	return spelling{lowered(head), lowered(tail)}, (head|tail)&highs == 0
}

// lowered puts eight ASCII bytes in lower case. Each sum sets a byte's top bit from one end of the capitals on.
func lowered(eight uint64) uint64 {
	capitals := (eight + (0x80-'A')*ones) &^ (eight + (0x80-'Z'-1)*ones) & highs
	return eight | capitals>>2
}

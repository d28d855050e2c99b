package phrase

import (
	"encoding/binary"
	"math/bits"
)

// A word's head is the letters and digits among its first four bytes, in any case. Each character past ASCII starts
// a word, whose head is its first two bytes.
const headLength = 4

// headMasks keeps the bytes of a head, by a bit for each byte that is a letter or digit.
var headMasks = func() (masks [1 << headLength]uint32) {
	for plain := range masks {
		for i := range headLength {
			if plain&1 == 0 && i < 2 || plain&1 != 0 && plain>>i&1 != 0 {
				masks[plain] |= 0xFF << (8 * i)
			}
		}
	}
	return masks
}()

const (
	hashBits = 14
	scatter  = 0x9E3779B1
)

// filter is 1 at the hashes of some heads.
type filter [1 << hashBits]uint8

func hashOf(four uint32, plain uint64) uint16 {
	return uint16((four | 0x20202020) & headMasks[plain%(1<<headLength)] * scatter >> (32 - hashBits))
}

// hashAt returns the hash of the head that a text starts with.
func hashAt(text string) uint16 {
	var eight [8]byte
	copy(eight[:], text)
	return hashOf(binary.LittleEndian.Uint32(eight[:]), uint64(plainBits(binary.LittleEndian.Uint64(eight[:]))))
}

const (
	eachByte = 0x0101010101010101
	topBits  = 0x80 * eachByte
)

// gather packs the top bits of eight bytes, which have no other bit set, into one.
func gather(tops uint64) uint8 { return uint8(tops * 0x0002040810204081 >> 56) }

// plainBits has a bit for each of eight bytes that is a letter or digit. A sum sets the top bit of each byte that
// has reached a bound.
func plainBits(eight uint64) uint8 {
	low := eight &^ topBits
	lower := low | 0x20*eachByte
	letters := (lower + (0x80-'a')*eachByte) ^ (lower + (0x7F-'z')*eachByte)
	digits := (low + (0x80-'0')*eachByte) ^ (low + (0x7F-'9')*eachByte)
	return gather((letters | digits) & (low ^ eight ^ topBits))
}

// A window is read in strips, which are short enough that their last head also fits in 64 bits.
const (
	stripSize  = 56
	windowSize = 4 * stripSize
)

// window finds where words start in a piece of text, eight bytes at a time and with few branches.
type window struct {
	text [256 + headLength]byte
	// plain has a bit for each letter and digit of text, and wide for each first byte of a character past ASCII.
	plain, wide [windowSize/8 + 1]uint8
	found       [256]head
}

type head struct{ at, hash uint16 }

// heads returns those in the window at an offset that pass a filter.
func (w *window) heads(text string, from int, pass *filter) []head {
	size := copy(w.text[:windowSize+8], text[from:])
	clear(w.text[size : windowSize+8])
	w.classify(min(size/8+2, len(w.plain)))
	var before uint64
	if from > 0 && alphanumeric[text[from-1]] {
		before = 1
	}
	var count uint8
	for strip := 0; strip < min(size, windowSize); strip += stripSize {
		plain := binary.LittleEndian.Uint64(w.plain[strip/8:])
		starts := (plain&^(plain<<1|before) | binary.LittleEndian.Uint64(w.wide[strip/8:])) & (1<<min(stripSize, size-strip) - 1)
		count, before = w.collect(uint8(strip), starts, plain, count, pass), plain>>(stripSize-1)&1 //nolint:gosec // A window is under 256 bytes.
	}
	return w.found[:count]
}

// classify sets the first bytes of plain and wide.
func (w *window) classify(count int) {
	var all uint64
	for i := range w.plain[:count] {
		eight := binary.LittleEndian.Uint64(w.text[8*i:])
		w.plain[i], all = plainBits(eight), all|eight
	}
	if clear(w.wide[:]); all&topBits == 0 {
		return
	}
	for i := range w.wide[:count] {
		eight := binary.LittleEndian.Uint64(w.text[8*i:])
		w.wide[i] = gather(eight & (eight << 1) & topBits)
	}
}

// collect adds to the first count of found the heads of a strip that pass. On its own, its loop stays in registers.
//
//go:noinline
func (w *window) collect(strip uint8, starts, plain uint64, count uint8, pass *filter) uint8 {
	for ; starts != 0; starts &= starts - 1 {
		bit := uint8(bits.TrailingZeros64(starts)) % 64 //nolint:gosec // It is a bit's place.
		at := uint16(strip + bit)
		hash := hashOf(binary.LittleEndian.Uint32(w.text[at:int(at)+headLength]), plain>>bit)
		w.found[count] = head{at, hash}
		count += pass[hash]
	}
	return count
}

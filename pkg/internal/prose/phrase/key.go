package phrase

// keyLength is how much of a word a stem's key is made from.
const keyLength = 3

// key is two hashes of a word, which rule out most alternatives without comparing them: one of its start, which a
// stem shares, and one that also has its length and last letter.
type key struct {
	stem  uint8
	whole uint16
}

func keyOf(word string) key {
	head := uint32(word[0])
	if len(word) >= keyLength {
		head |= uint32(word[1])<<8 | uint32(word[2])<<16
	} else if len(word) > 1 {
		head |= uint32(word[1]) << 8
	}
	ending := uint32(word[len(word)-1]) + 37*uint32(len(word)) //nolint:gosec // It is only hashed.
	return key{uint8(head * scatter >> 24), uint16((head ^ ending<<22) * scatter >> 22)}
}

// keySet is a Bloom filter of whole words and stems.
type keySet struct {
	stems [4]uint64
	whole [16]uint64
}

func (s *keySet) addStem(k key)  { s.stems[k.stem>>6] |= 1 << (k.stem & 63) }
func (s *keySet) addWhole(k key) { s.whole[k.whole>>6&15] |= 1 << (k.whole & 63) }

func (s *keySet) has(k key) bool {
	return (s.stems[k.stem>>6]>>(k.stem&63)|s.whole[k.whole>>6&15]>>(k.whole&63))&1 != 0
}

func (s *keySet) union(other *keySet) {
	for i := range s.stems {
		s.stems[i] |= other.stems[i]
	}
	for i := range s.whole {
		s.whole[i] |= other.whole[i]
	}
}

package overlap

// sieve is a set with one bit for each value of an id's lower bits, so it may hold an id that was never added.
// Its length is a power of two.
type sieve []uint64

func (s sieve) has(id termID) bool { return s[int(id/64)&(len(s)-1)]>>(id%64)&1 != 0 }
func (s sieve) add(id termID)      { s[int(id/64)&(len(s)-1)] |= 1 << (id % 64) }

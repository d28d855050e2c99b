package overlap

// table maps terms to small values. A term's id is a hash already, so this is several times faster than a map.
// The zero value is empty.
type table[V any] struct {
	cells []cell[V]
	used  int
}

type cell[V any] struct {
	// key is 0 in an empty cell. No id is.
	key   termID
	value V
}

func (t *table[V]) find(id termID) *cell[V] {
	for at := int(id * 2654435761 >> 8); ; at++ {
		if c := &t.cells[at&(len(t.cells)-1)]; c.key == id || c.key == 0 {
			return c
		}
	}
}

// get returns a term's value, or the zero value.
func (t *table[V]) get(id termID) (value V) {
	if t.used > 0 {
		value = t.find(id).value
	}
	return value
}

// at returns where a term's value is kept, until the next call.
func (t *table[V]) at(id termID) *V {
	if t.used >= len(t.cells)/2 {
		old := t.cells
		t.cells = make([]cell[V], max(2*len(old), 256))
		for _, c := range old {
			if c.key != 0 {
				*t.find(c.key) = c
			}
		}
	}
	c := t.find(id)
	if c.key == 0 {
		c.key = id
		t.used++
	}
	return &c.value
}

// zeroed makes a table that is read before it is written. A page that is first read has to be mapped twice.
func zeroed[T any](size int) []T {
	cells := make([]T, size)
	clear(cells)
	return cells
}

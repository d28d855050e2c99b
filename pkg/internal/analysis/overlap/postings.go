package overlap

import (
	"math/bits"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
)

// posting is a key's id, its weight and a definition's place, packed so that they sort in that order.
type posting uint64

const (
	placeBits = 21
	// mostIndexed is how many definitions have a place. The last value is a draft's.
	mostIndexed = 1<<placeBits - 1
	// A word that hundreds share links only the definitions to which it matters much.
	crowdedList, tellingWeight = 256, unit / 5
)

func post(k key, place int) posting {
	return posting(k.id)<<32 | posting(k.weight)<<placeBits | posting(place&mostIndexed) //nolint:gosec // It is masked.
}

func (p posting) id() termID     { return termID(p >> 32) }
func (p posting) weight() uint32 { return lowerHalf(p) >> placeBits }
func (p posting) place() uint32  { return lowerHalf(p) & mostIndexed }

// postings is the inverted index: one sorted list, and where each bucket of ids starts in it.
type postings struct {
	all    []posting
	starts []uint32
	shift  int
}

func (ps *postings) bucket(id termID) uint32 { return uint32(id*2654435761) >> ps.shift }

func invert(profiles []*profile) postings {
	const perBucket, perJob = 8, 1024
	total := 0
	for _, p := range profiles {
		total += len(p.keys)
	}
	size := bits.Len(uint(total / perBucket))
	ps := postings{all: make([]posting, total), starts: make([]uint32, 1<<size+2), shift: 32 - size}
	for _, p := range profiles {
		for _, k := range p.keys {
			ps.starts[ps.bucket(k.id)+2]++
		}
	}
	for i := 2; i < len(ps.starts); i++ {
		ps.starts[i] += ps.starts[i-1]
	}
	for _, p := range profiles {
		for _, k := range p.keys {
			next := &ps.starts[ps.bucket(k.id)+1]
			ps.all[*next] = post(k, p.place)
			*next++
		}
	}
	parallel.Each(1<<size/perJob+1, func(job int) {
		for i := job * perJob; i < min((job+1)*perJob, 1<<size); i++ {
			slices.Sort(ps.all[ps.starts[i]:ps.starts[i+1]])
		}
	})
	return ps
}

// near appends, for each of a definition's keys, the postings that are within reach of its own.
func (ps *postings) near(lists [][]posting, p *profile) [][]posting {
	for _, k := range p.keys { // In a loop of their own, the waits for memory overlap.
		bucket := ps.bucket(k.id)
		list := ps.all[ps.starts[bucket]:ps.starts[bucket+1]]
		if len(list) > 0 && (list[0].id() > k.id || list[len(list)-1].id() < k.id) {
			list = nil
		}
		lists = append(lists, list)
	}
	for i, k := range p.keys {
		lists[i] = withinReach(lists[i], k, p.place)
	}
	return lists
}

// withinReach narrows a bucket down to the postings of a key that are around a definition's own.
func withinReach(list []posting, k key, place int) []posting {
	least := uint32(0)
	if len(list) > crowdedList {
		if least = tellingWeight; k.weight < least {
			return nil
		}
	}
	if len(list) > reach {
		at, _ := slices.BinarySearch(list, post(k, place))
		list = list[max(at-reach, 0):min(at+reach+1, len(list))]
	}
	for len(list) > 0 && (list[0].id() != k.id || list[0].weight() < least) {
		list = list[1:]
	}
	for len(list) > 0 && list[len(list)-1].id() != k.id {
		list = list[:len(list)-1]
	}
	return list
}

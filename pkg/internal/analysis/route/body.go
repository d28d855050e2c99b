package route

import (
	"slices"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
)

const (
	maxBody = 64 << 10
	// maxBodies is how many bodies are remembered at a time.
	maxBodies = 4096
)

// body is the terms of a skill's text, shortened and sorted, with repeats.
type body []uint32

func (t term) short() uint32 { return uint32(t>>32 ^ t) } //nolint:gosec // It is meant to drop bits.

func (b body) count(t term) (n int) {
	for at, _ := slices.BinarySearch(b, t.short()); at < len(b) && b[at] == t.short(); at++ {
		n++
	}
	return n
}

// readBody leaves out the exclusions, which name what the skill is not about.
func readBody(d *registry.Definition) body {
	s := d.Open()
	var skipped []source.Span
	for _, c := range trigger.Of(d).Exclusions {
		if c.Origin == trigger.Body {
			skipped = append(skipped, c.Span)
		}
	}
	var terms body
	for found := range occurrences(s.File.Slice(s.Body)) {
		at := s.Body.Start + found.end - 1
		for len(skipped) > 0 && skipped[0].End <= at {
			skipped = skipped[1:]
		}
		if found.end > maxBody {
			break
		}
		if len(skipped) == 0 || !skipped[0].Contains(at) {
			terms = append(terms, found.term.short())
		}
	}
	slices.Sort(terms)
	return slices.Clone(terms)
}

// bodies reads each body on first use, since only the few skills on a prompt's shortlist need theirs.
type bodies struct {
	mutex sync.Mutex
	read  map[*registry.Definition]func() body
}

func (b *bodies) of(d *registry.Definition) body {
	b.mutex.Lock()
	read := b.read[d]
	if read == nil {
		if b.read == nil || len(b.read) == maxBodies {
			b.read = map[*registry.Definition]func() body{}
		}
		read = sync.OnceValue(func() body { return readBody(d) })
		b.read[d] = read
	}
	b.mutex.Unlock()
	return read()
}

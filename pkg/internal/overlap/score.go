package overlap

import "math"

// feature is one number that the score is a weighted sum of.
type feature int

const (
	bias feature = iota
	wording
	coverMost
	coverLeast
	rivalSubjects
	oneSubject
	bestRequest
	allRequests
	quoted
	fence
	within
	featureCount
)

type features [featureCount]float64

func (m *measures) features() features {
	return features{
		bias:          1,
		wording:       math.Log(min(m.cosine, 0.6) + 0.02),
		coverMost:     max(m.a.cover, m.b.cover),
		coverLeast:    min(m.a.cover, m.b.cover),
		rivalSubjects: min(m.a.strength(), m.b.strength()),
		oneSubject:    max(m.a.strength(), m.b.strength()),
		bestRequest:   m.request,
		allRequests:   math.Log1p(m.requests),
		quoted:        min(float64(m.quotes), 2),
		fence:         max(m.a.fenced, m.b.fenced),
		within:        max(m.a.within, m.b.within),
	}
}

var weights = features{bias: -1, wording: 1.2, coverMost: 2, coverLeast: 1, rivalSubjects: -3, bestRequest: 2, quoted: 1.5, fence: -2}

func (f *features) chance(weights *features) float64 {
	var sum float64
	for i, value := range f {
		sum += float64(value * weights[i]) // The conversion keeps processors from fusing the two steps, and so from rounding differently.
	}
	return 1 / (1 + math.Exp(-sum))
}

func (m *measures) score(weights *features, typedOnly bool) int {
	f := m.features()
	chance := f.chance(weights)
	if typedOnly && !m.prefix && !m.sameName && !m.slash {
		return 0
	}
	return int(math.Round(100 * chance))
}

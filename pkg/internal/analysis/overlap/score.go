package overlap

import "math"

// feature is one number that the score of two peers is a weighted sum of.
type feature int

const (
	bias feature = iota
	// requestsAnswered is how many of one side's requests the other answers, and bestRequest how well it answers the
	// one that fits best. Both are taken each way, so a broad skill that swallows a narrow one earns a part.
	requestsAnswered
	bestRequest
	// sameLead is how well each answers what the other opens with.
	sameLead
	// length makes up for what a long description dilutes. Terse ones are alike for want of words.
	length
	// statesTriggers says that at least one side asks to be picked for something.
	statesTriggers
	// sameTriggers counts the requests that both quote, and for a third each those that both state.
	sameTriggers
	// oneTemplate is copied text around words that differ. Whoever fills in one template twice means two things.
	oneTemplate
	// ownProducts, ownTopics and ownVerbs are what keeps each side to its own ground.
	ownProducts
	ownTopics
	ownVerbs
	featureCount
)

type features [featureCount]float64

func (m *measures) features() features {
	a, b := &m.a, &m.b
	f := features{
		bias:             1,
		requestsAnswered: (2*math.Sqrt(min(a.answered, b.answered)) + math.Sqrt(max(a.answered, b.answered))) / 3,
		bestRequest:      (a.best + b.best) / 2,
		sameLead:         min(a.lead, b.lead),
		length:           math.Log(float64(1 + max(m.va.claimed, m.vb.claimed))),
		statesTriggers:   float64(min(m.va.stated|m.vb.stated, 1)),
		sameTriggers:     min(float64(m.quotes)+float64(max(m.echoes()-m.quotes, 0))/3, 2),
		ownProducts:      (a.strength() + b.strength()) / 2,
		ownTopics:        (a.contrast + b.contrast + max(a.excluded, b.excluded) + 0.7*min(a.nameShared, b.nameShared)) / 2,
		ownVerbs:         min(a.verbContrast, b.verbContrast),
	}
	if m.claimedQuotes < 2 { // Requests that both quote in full are no template's blanks.
		f[oneTemplate] = m.verbatim * (1 + 2*m.difference()) / 3
	}
	return f
}

// difference is the clearest sign that each side is meant for something that the other is not.
func (m *measures) difference() float64 {
	if m.a.proper && m.b.proper {
		return 1
	}
	return max(min(m.a.contrast, m.b.contrast), m.rivalry())
}

// weights are rounded from a logistic regression on labelled pairs. TestLabelledPairs checks that they carry over.
var weights = features{
	bias: -3.22, requestsAnswered: 5, bestRequest: 1.2, sameLead: 0.7, length: 0.35, statesTriggers: 0.6, sameTriggers: 0.9,
	oneTemplate: -4.8, ownProducts: -1.4, ownTopics: -1.8, ownVerbs: -0.3,
}

func (f *features) chance(weights *features) float64 {
	var sum float64
	for i, value := range f {
		sum += value * weights[i]
	}
	return 1 / (1 + math.Exp(-sum))
}

// scale gives the chance at which each level starts. Scores run evenly between them.
type scale [5]struct{ chance, score float64 }

// scaleFor asks more of MED in a registry of many hundreds, where every skill has a few that are somewhat like it.
func scaleFor(definitions int) scale {
	const usual = 300
	med := min(0.31+0.18*math.Log(float64(max(definitions, usual))/usual), 0.66)
	return scale{{0, 0}, {0.4 * med, float64(Low)}, {med, float64(Med)}, {0.815, float64(High)}, {1, 100}}
}

// score returns what the wording scores, within the bounds that a decision sets.
func (m *measures) score(d *Decision, weights *features, scale *scale) int {
	f := m.features()
	chance, i := f.chance(weights), 1
	for i < len(scale)-1 && chance > scale[i].chance {
		i++
	}
	from, to := scale[i-1], scale[i]
	score := int(from.score + (chance-from.chance)/(to.chance-from.chance)*(to.score-from.score))
	// Pairs that a bound moves keep their order among themselves.
	switch d.below {
	case Low:
		return 0
	case Med:
		return score * int(Med-1) / 100
	case High:
		score = belowHigh(score)
	}
	return max(score, min(int(d.least)+min(score, int(d.least))/4, 100))
}

// heldBack is how many scores below HIGH are for the pairs that a decision keeps from it.
const heldBack = 5

func belowHigh(score int) int { return min(score, int(High)-heldBack+score/25) }

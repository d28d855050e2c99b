package overlap

import "math"

// feature is one number that the score is a weighted sum of.
type feature int

const (
	bias feature = iota
	// mutual is how many of each side's requests the other answers, going by the side with fewer.
	mutual
	// wording is the likeness of the two descriptions as bags of words.
	wording
	// nameCovered is how plainly one side claims, or is itself named for, what the other is named for.
	nameCovered
	// quoted counts the requests that both put in quotation marks, and half for one that both state in any way.
	quoted
	// template is copied text around words that differ. Whoever fills in one template twice means two things.
	template
	rivals
	// specialised counts what keeps one side to its own ground: a subject, a kind of work, or the other's exclusion.
	specialised
	featureCount
)

type features [featureCount]float64

func (m *measures) features() features {
	a, b := &m.a, &m.b
	f := features{
		bias:        1,
		mutual:      math.Sqrt(min(a.taken, b.taken)),
		wording:     math.Log(min(m.likeness, 0.3) + 0.03),
		nameCovered: max(a.stressed, b.stressed) + max(a.headline, b.headline),
		quoted:      min(float64(m.quotes), 2),
		specialised: max(a.facet, b.facet) + max(a.strength(), b.strength()) + min(a.own, b.own) + max(a.fenced, b.fenced),
	}
	if m.trigger && m.quotes == 0 {
		f[quoted] += 0.5
	}
	if m.divided || m.parted {
		f[specialised] += 3
	}
	if !m.parted {
		f[nameCovered] += 0.5 * max(a.joint, b.joint) * (1 - m.difference())
	}
	if m.quotes < 2 && !m.twins { // Requests that both quote in full are no template's blanks.
		f[template], f[rivals] = (m.verbatim+m.boilerplate)*(0.4+0.6*m.difference()), m.rivalry()
	}
	return f
}

// difference is the clearest sign that the two are meant for different things.
func (m *measures) difference() float64 {
	return max(m.a.own, m.b.own, m.rivalry(), 0.6*max(m.a.facet, m.b.facet))
}

// weights are near those of a logistic regression on labelled pairs. docs/collisions.md says which, and how well they carry over.
var weights = features{bias: -1.8, mutual: 4.5, wording: 0.65, nameCovered: 1.35, quoted: 1.0, template: -3.5, rivals: -1.5, specialised: -0.45}

func (f *features) chance(weights *features) float64 {
	var sum float64
	for i, value := range f {
		sum += value * weights[i]
	}
	return 1 / (1 + math.Exp(-sum))
}

// scale gives the chance at which each level starts. Scores run evenly between them.
var scale = [...]struct{ chance, score float64 }{{0, 0}, {0.08, float64(Low)}, {0.34, float64(Med)}, {0.67, float64(High)}, {1, 100}}

func scaled(chance float64) int {
	i := 1
	for i < len(scale)-1 && chance > scale[i].chance {
		i++
	}
	from, to := scale[i-1], scale[i]
	return int(math.Round(from.score + (chance-from.chance)/(to.chance-from.chance)*(to.score-from.score)))
}

// highOnWording is the least score that counts as HIGH without a request or a name in common. Just above [High], such
// pairs are often two steps of one workflow, each of which mentions what the other makes.
const highOnWording = 65

// score weighs the features, and then applies the facts that settle a level whatever else is true.
func (m *measures) score(weights *features) int {
	f := m.features()
	score := scaled(f.chance(weights))
	switch r := m.decider(); {
	case r == nil:
	case r.ID == "manual-only":
		return 0
	case r.ID == "same-description":
		return max(score, 90)
	default:
		return score * int(Med-1) / 100
	}
	// Whatever else sets two skills apart, they compete when most of what either quotes is the same.
	if sameRequests := m.quotes > 1 && 2*m.quotes > m.fewestQuotes; m.steps() && !sameRequests || m.inPassing() || m.divisions() {
		score = min(score, int(High)-1)
	}
	if score < highOnWording && !m.tied() && !m.trigger {
		score = min(score, int(High)-1)
	}
	least := m.least()
	return max(score, least+min(score, least)/4)
}

// least returns the level that one fact alone earns.
func (m *measures) least() int {
	const clear = 0.6
	body := min(m.a.takenBody, m.b.takenBody)
	apart := m.rivalry() >= clear || max(m.a.fenced, m.b.fenced) >= clear
	copies := m.cosine >= 0.7 && max(m.a.own, m.b.own, m.swapped, m.a.strength(), m.b.strength()) < 0.4 && m.boilerplate < 0.5 && !m.divided && !m.parted && !m.suite
	repeated := m.echoed() == 1 && max(m.a.strength(), m.b.strength()) < clear && m.boilerplate < 0.5
	switch {
	case !apart && (copies || repeated || m.prefix && m.onOneTopic() || body >= 0.65 && m.difference() < clear):
		return int(High)
	case m.slash || m.quotes > 1, !apart && (m.quotes == 1 || m.echoed() >= 0.5), !apart && body >= 0.5:
		return int(Med)
	}
	return 0
}

// namedApart reports whether each is named for a product or language that the other never mentions.
func (m *measures) namedApart() bool {
	const clear = 0.8
	named := func(s *side) bool {
		return s.strength() >= clear && (s.subject.marks&inName != 0 || !m.sameName && s.subject.marks&listed != 0 && m.verbatim >= 0.5)
	}
	return named(&m.a) && named(&m.b)
}

// strangers reports whether the two use the same words for different things, as pizza and sourdough do: neither
// has a word of the other's name, and one at least dwells on its own.
func (m *measures) strangers() bool {
	return !m.a.named && !m.b.named && !m.prefix && max(m.a.own, m.b.own) >= 0.6 && m.quotes == 0 && !m.slash && min(m.a.takenBody, m.b.takenBody) < 0.5 && m.cosine < 0.7
}

// onOneTopic reports whether two names that start alike also stand for one job: the shorter one's description has
// what the longer name adds, as with linkedin and linkedinpost, or the two say much the same.
func (m *measures) onOneTopic() bool {
	claimed := m.completed || max(m.a.cover, m.b.cover) >= 0.9
	if m.commands || m.manual {
		return claimed && (m.cosine >= 0.15 || m.completed) || m.likeness >= 0.3 && max(m.a.own, m.b.own) < 0.5
	}
	return !m.divided && claimed && m.cosine >= 0.2 && max(m.a.facet, m.b.facet) == 0
}

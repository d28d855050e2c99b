package overlap

import "github.com/triggerlint/triggerlint/pkg/internal/base/message"

// Decision is the fact that settles a pair's level, whatever their wording scores.
type Decision struct {
	ID   string
	Text message.Text

	holds func(*measures) bool
}

// decisions are tried in order.
var decisions = []Decision{
	{"manual-only", message.Fixed("a model cannot invoke one of them, and their names do not clash", "模型无法调用其中之一，且两者的名称不冲突"),
		func(m *measures) bool { return m.manual && !m.prefix && !m.sameName && !m.slash }},
	{"same-description", sameDescription, func(m *measures) bool { return m.twins && !m.manual }},
	{"rival-subjects", message.Fixed("each is for a product or language that the other never mentions", "两者各自针对对方从未提及的产品或语言"), (*measures).namedApart},
	{"opposites", message.Fixed("their names do opposite things", "两者的名称表示相反的操作"), func(m *measures) bool { return m.opposite }},
	{"different-subjects", message.Fixed("neither uses a word of the other's name", "双方都没有用到对方名称中的词"), (*measures).strangers},
	{"no-description", message.Fixed("one of them has no description", "其中之一没有描述"), func(m *measures) bool { return m.mute }},
	{"typed-apart", message.Fixed("their names start alike, but stand for different jobs", "两者的名称开头相同，但代表不同的工作"),
		func(m *measures) bool { return m.manual && !m.onOneTopic() && !m.slash }},
}

var byWording = Decision{ID: "peers", Text: message.Fixed("they are peers, so their wording decides", "两者地位对等，因此由措辞决定")}

func (m *measures) decider() *Decision {
	for i := range decisions {
		if decisions[i].holds(m) {
			return &decisions[i]
		}
	}
	return nil
}

// Decision returns what settled the pair's level.
func (p Pair) Decision() Decision {
	m := measure(p.a, p.b)
	if d := m.decider(); d != nil {
		return *d
	}
	return byWording
}

package overlap

import (
	"path"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
)

// Decision is the fact that settles how two definitions are related, and so bounds their score.
type Decision struct {
	ID   string
	Text message.Text

	holds func(*measures) bool
	// The score is at least one level and below another. Below [Low], the two are not peers and score 0.
	least, below Level
}

// twins is the least score of one description written twice.
const twins Level = 90

// decisions are tried in order, and the last always holds.
var decisions = []*Decision{
	// These are not rivals.
	{ID: "copy", holds: (*measures).copies, below: Low,
		Text: message.Fixed("one is a translation, mirror or installed copy of the other", "其中之一是另一方的译本、镜像或已安装的副本")},
	{ID: "other-hosts", holds: (*measures).forOtherHosts, below: Low,
		Text: message.Fixed("they are in the folders or plugins of different hosts", "两者位于不同宿主的文件夹或插件中")},
	{ID: "template", holds: (*measures).unfilled, below: Low,
		Text: message.Fixed("a description is template text that nobody has filled in", "其中的描述是尚未填写的模板文字")},
	{ID: "unrelated", holds: (*measures).unrelated, below: Low,
		Text: message.Fixed("they have next to no wording in common", "两者几乎没有相同的措辞")},
	{ID: "manual-only", holds: (*measures).neverCompete, below: Low,
		Text: message.Fixed("a model cannot invoke one of them, and their names do not clash", "模型无法调用其中之一，且两者的名称不冲突")},
	{ID: "wrapper", holds: (*measures).wrapper, below: Low,
		Text: message.Fixed("one is an entry point that hands over to the other", "其中之一是转交给另一方的入口")},
	{ID: "one-name", holds: func(m *measures) bool { return m.either((*profile).isShadowedBy) }, below: Low,
		Text: message.Fixed("a command and a skill of one plugin have one name, so a host offers only one of them", "同一插件中的命令与技能同名，因此宿主只会提供其中之一")},
	{ID: "same-target", holds: func(m *measures) bool { return m.va.target != nil && m.va.target == m.vb.target }, below: Low,
		Text: message.Fixed("both are commands that only hand over to the same skill", "两者都是只转交给同一技能的命令")},
	stockDescriptions,
	sameDescriptions,
	{ID: "router", holds: func(m *measures) bool { return m.either((*profile).routesTo) }, below: Low,
		Text: message.Fixed("one is a router that leads to the other", "其中之一是通向另一方的路由技能")},
	{ID: "stage", holds: (*measures).stages, below: Low,
		Text: message.Fixed("they are stages of a workflow: one speaks of the other only as what comes before or after", "两者是工作流的不同阶段：一方只把另一方当作之前或之后的步骤")},

	// These are peers that something keeps apart.
	{ID: "internal", holds: (*measures).internal, below: Med,
		Text: message.Fixed("one tells a model not to pick it by itself", "其中之一声明模型不应直接选用它")},
	{ID: "no-description", holds: func(m *measures) bool { return m.va.claimed == 0 || m.vb.claimed == 0 }, below: Med,
		Text: message.Fixed("one of them has no description", "其中之一没有描述")},
	{ID: "rival-subjects", holds: (*measures).forRivalSubjects, below: Med,
		Text: message.Fixed("each is for a product, language or version that the other never mentions", "两者各自针对对方从未提及的产品、语言或版本")},
	{ID: "opposites", holds: (*measures).opposites, below: Med,
		Text: message.Fixed("their names do opposite things", "两者的名称表示相反的操作")},
	{ID: "overview", holds: func(m *measures) bool { return m.either((*profile).surveys) }, below: High,
		Text: message.Fixed("one is the overview of a family, and leads to the other", "其中之一是一组技能的总览，并指向另一方")},
	{ID: "companions", holds: func(m *measures) bool { return m.either((*profile).accompanies) }, below: High,
		Text: message.Fixed("a command and a subagent that ship together: one is typed, and work is delegated to the other", "一同发布的命令与子代理：前者供手动输入，后者供委派任务")},

	// These are peers that something ties together.
	{ID: "name-prefix", holds: (*measures).clashOnOneTopic, least: High,
		Text: message.Fixed("one name starts with the other, and both are on one topic", "一方的名称以另一方开头，且两者主题相同")},
	{ID: "typed-apart", holds: func(m *measures) bool { return m.manual() && m.sharedCommand() == "" }, below: Med,
		Text: message.Fixed("they compete only when typed, and stand for different jobs", "两者只在手动输入时竞争，且代表不同的工作")},
	{ID: "same-job", holds: (*measures).doOneJob, least: High,
		Text: message.Fixed("each answers the other's requests in much the same words, and nothing sets them apart", "两者用大致相同的措辞响应对方的请求，且没有区分之处")},
	{ID: "same-triggers", holds: (*measures).sameTriggers, least: High,
		Text: message.Fixed("each states the other's triggers", "两者的触发条件互相重复")},
	{ID: "shared-request", holds: (*measures).shareARequest, least: Med,
		Text: message.Fixed("both quote one rare request, answer to one command, or state half of the same triggers", "两者引用同一少见的请求、响应同一命令，或有一半触发条件相同")},

	{ID: "different-topics", holds: (*measures).onDifferentTopics, below: Med,
		Text: message.Fixed("they use the same words for different things: neither has a word of the other's name", "两者用相同的词谈论不同的事：双方都没有用到对方名称中的词")},
	{ID: "divided-topic", holds: func(m *measures) bool { return m.divideATopic() || m.differMoreThanAgree() }, below: High,
		Text: message.Fixed("they divide a topic between them, and state no trigger in common", "两者分担同一主题，且没有相同的触发条件")},
	{ID: "peers", holds: func(*measures) bool { return true },
		Text: message.Fixed("they are peers, so their wording decides", "两者地位对等，因此由措辞决定")},
}

var sameDescriptions = &Decision{ID: "same-description", Text: sameDescription, least: twins,
	holds: (*measures).offerOneDescription}

// offerOneDescription reports whether a model is to choose between two that say the same.
func (m *measures) offerOneDescription() bool {
	return sameClaim(m.va.profile, m.vb.profile) && !m.manual() && !m.internal()
}

var stockDescriptions = &Decision{ID: "stock-description", holds: (*measures).shareAStockDescription, least: Med, below: High,
	Text: message.Fixed("many of a family have this description, so only their names tell them apart", "同一系列的许多技能都使用这一描述，因此只能靠名称区分")}

// shareAStockDescription accepts kiln-load and kiln-fire, when they and several more are all "A standard kiln routine".
func (m *measures) shareAStockDescription() bool {
	if !m.offerOneDescription() || !m.either(func(p, _ *profile) bool { return p.sharers != nil && *p.sharers >= many }) {
		return false
	}
	namedApart := func(v view) bool {
		return slices.ContainsFunc(v.name, func(t token) bool { return !t.is(number) && !v.other.namedFor(t.id) })
	}
	return (namedApart(m.va) || namedApart(m.vb)) && min(m.a.nameShared, m.b.nameShared) > 0
}

// decide returns the first of a list that holds.
func (m *measures) decide(list []*Decision) *Decision {
	return list[slices.IndexFunc(list, func(d *Decision) bool { return d.holds(m) })]
}

// clearly is the share from which a measure is beyond doubt.
const clearly = 0.6

func (m *measures) unfilled() bool  { return m.va.template || m.vb.template }
func (m *measures) internal() bool  { return m.va.internal || m.vb.internal }
func (m *measures) unrelated() bool { return likeness(m.va.profile, m.vb.profile) < leastLikeness }
func (m *measures) manual() bool    { return !m.va.def.ModelInvocable || !m.vb.def.ModelInvocable }

func (m *measures) neverCompete() bool {
	return m.manual() && !m.namePrefix() && !m.sameName() && m.sharedCommand() == ""
}

func (m *measures) wrapper() bool {
	return m.va.alias || m.vb.alias || m.either((*profile).wraps) || m.either((*profile).launches) || m.either((*profile).isServedBy)
}

// tied reports whether the two have a request in common, word for word.
func (m *measures) tied() bool { return m.quotes > 0 || m.echoes() > 0 || m.sharedCommand() != "" }

// stages accepts two related skills, of which at least one names the other's work only as what comes before or after.
func (m *measures) stages() bool {
	related := m.a.ordered && m.b.ordered || min(m.a.nameShared, m.b.nameShared) > 0 || max(m.a.verbContrast, m.b.verbContrast) >= clearly
	return (m.a.ordered || m.b.ordered) && related && !m.tied()
}

func (m *measures) forRivalSubjects() bool {
	const sure = 0.8
	isFor := func(s *side) bool {
		return s.strength() >= sure && (s.subject.in(inName) || !m.sameName() && s.subject.is(product) && m.verbatim >= 0.5)
	}
	forVersions := m.verbatim >= 0.5 && m.a.proper && m.b.proper && (m.a.version || m.b.version)
	return isFor(&m.a) && isFor(&m.b) || forVersions
}

func (m *measures) opposites() bool {
	return m.quotes == 0 && (m.either(reverses) || m.either(opposes))
}

// keptApart reports whether a product or an exclusion tells a model how to choose.
func (m *measures) keptApart() bool { return max(m.rivalry(), m.a.excluded, m.b.excluded) >= clearly }

// clashOnOneTopic accepts two names that start alike, where the shorter one's description has what the longer name
// adds, as with linkedin and linkedinpost. Typed commands clash also when they say much the same.
func (m *measures) clashOnOneTopic() bool {
	if !m.namePrefix() || m.keptApart() {
		return false
	}
	// One is for typing and the other for a model, or else one author meant the longer name as a variant.
	if m.va.def.ModelInvocable != m.vb.def.ModelInvocable || m.inOneSuite() {
		return m.either(completes)
	}
	claimed := m.either(completes) || max(m.a.cover, m.b.cover) >= 0.9 && m.topical >= 0.2
	typed := m.manual() || m.va.def.Kind == skill.KindCommand && m.vb.def.Kind == skill.KindCommand
	if typed {
		// A plugin's name comes first when one of its commands is typed.
		return claimed || m.topical >= 0.3 && max(m.a.own, m.b.own) == 0 && m.va.shipsWith(m.vb.profile)
	}
	addsOneWord := max(len(m.va.name), len(m.vb.name)) <= min(len(m.va.name), len(m.vb.name))+1
	return claimed && addsOneWord && max(m.a.verbContrast, m.b.verbContrast) < clearly
}

// doOneJob accepts a near copy, and also the same requests written afresh.
func (m *measures) doOneJob() bool {
	const slight, nearlyAll = 0.3, 0.9
	if min(m.a.answered, m.b.answered) < slight && m.cosine < nearlyAll || m.keptApart() {
		return false
	}
	subject := max(m.a.strength(), m.b.strength())
	nearCopy := m.cosine >= 0.75 && max(m.difference(), subject) < slight
	reworded := m.cosine >= 0.55 && m.verbatim*m.difference() < slight/2 && subject < clearly && !m.divideATopic()
	return nearCopy || reworded
}

func (m *measures) sameTriggers() bool {
	return min(m.a.echoed, m.b.echoed) == 1 && max(m.a.strength(), m.b.strength()) < clearly && !m.keptApart()
}

func (m *measures) shareARequest() bool {
	return m.quotes > 1 || m.sharedCommand() != "" || !m.keptApart() && (m.quotes == 1 || min(m.a.echoed, m.b.echoed) >= 0.5)
}

// onDifferentTopics accepts two that share a vocabulary but never use each other's names, as pizza and sourdough might.
func (m *measures) onDifferentTopics() bool {
	apart := min(m.a.own, m.b.own) >= clearly || max(m.a.own, m.b.own) >= clearly && min(m.a.best, m.b.best) < 0.5
	return max(m.a.nameUsed, m.b.nameUsed) == 0 && apart && m.echoes() == 0
}

// divideATopic accepts loom-pattern and loom-sample, two commands of one plugin, and two that name different products.
func (m *measures) divideATopic() bool {
	family := min(m.a.nameShared, m.b.nameShared) > 0 && min(m.a.contrast, m.b.contrast) >= 0.3
	products := m.nameTwoProducts() && max(m.a.strength(), m.b.strength()) == 1
	return (family || m.inOneSuite() || products) && m.echoes() == 0
}

// differMoreThanAgree accepts two that have little wording in common, or less than sets each apart.
func (m *measures) differMoreThanAgree() bool {
	const little = 0.25
	return m.cosine < max(min(m.a.contrast, m.b.contrast), little) && m.echoes() == 0
}

// inOneSuite reports whether the two are commands of one plugin, or of one namespace.
func (m *measures) inOneSuite() bool {
	a, b := m.va.def, m.vb.def
	namespace := path.Dir(a.Path) == path.Dir(b.Path) && a.Root != nil && path.Dir(a.Path) != a.RootDir
	return a.Kind == skill.KindCommand && b.Kind == skill.KindCommand && (a.PluginDir != "" || namespace) && m.va.shipsWith(m.vb.profile)
}

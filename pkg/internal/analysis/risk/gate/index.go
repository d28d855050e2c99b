package gate

import (
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/gatewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// The tags of keywords. The first three are those of the forms, by how far they can reach.
const (
	tagFirm uint8 = 1 << iota
	tagAsks
	tagBeside
	tagAnyKind
	tagDestructive
	tagIrreversible
	tagSecrets
	tagRemoteCode

	tagForms = tagFirm | tagAsks | tagBeside
)

// forms are the ways in which a sentence puts a person's decision first, the firmest first, and then what is only taken
// for one.
var forms = []struct {
	tag   uint8
	lists []*phrase.List
}{
	{tagFirm, []*phrase.List{gatewords.Required, gatewords.Decided, gatewords.Consulted}},
	{tagAsks, []*phrase.List{gatewords.Question}},
	{tagFirm, []*phrase.List{gatewords.Requested}},
	{tagAsks, []*phrase.List{gatewords.Chosen, gatewords.Answered, gatewords.Choice}},
	{tagBeside, []*phrase.List{gatewords.Labelled, gatewords.Loose, gatewords.OnRequest, gatewords.Informs, gatewords.Checks}},
}

var kindTags = map[action.Kind]uint8{
	action.Destructive: tagDestructive, action.Irreversible: tagIrreversible, action.Secrets: tagSecrets, action.RemoteCode: tagRemoteCode,
}

// Reader finds gates, in the built-in wordings and in those of a config.
type Reader struct {
	ownWordings *phrase.List
	keywords    func() *phrase.Keywords
}

// NewReader returns a reader that also knows some plain phrases that mean "get approval".
func NewReader(wordings ...string) *Reader {
	return &Reader{phrase.Literal(wordings...), sync.OnceValue(func() *phrase.Keywords {
		k := &phrase.Keywords{}
		k.Add(tagFirm, wordings...)
		for _, group := range forms {
			k.AddList(group.tag, group.lists...)
		}
		k.AddList(tagAnyKind, gatewords.Harm, gatewords.AnyCommand, gatewords.Mutation, gatewords.Deletion, gatewords.OperationVerb)
		k.AddList(tagSecrets, gatewords.AboutSecrets)
		for _, effect := range action.Effects {
			k.AddList(kindTags[effect.Kind()], about[effect], descriptions()[effect])
		}
		return k
	})}
}

func (r *Reader) formsWith(tags uint8) []*phrase.List {
	lists := []*phrase.List{r.ownWordings}
	for _, group := range forms {
		if group.tag&tags != 0 {
			lists = append(lists, group.lists...)
		}
	}
	return lists
}

// Index is the blocks of a page that may hold a gate. Each is read when it is first asked for.
type Index struct {
	*Reader
	page *prose.Page
	// tags has those of the keywords in each block.
	tags []uint8
	lock sync.Mutex
	read map[reading][]*Gate
}

// reading is a block, and the forms that were looked for in it.
type reading struct {
	block int
	forms uint8
}

// Index returns that of a page.
func (r *Reader) Index(page *prose.Page) *Index {
	x := &Index{Reader: r, page: page, tags: make([]uint8, len(page.Doc.Blocks)), read: map[reading][]*Gate{}}
	for i := range page.Doc.Blocks {
		if b := &page.Doc.Blocks[i]; b.Kind != markdown.Code || mayHoldPrompt(b.Lang) {
			for _, tags := range r.keywords().In(page.Doc.File.Slice(b.Span)) {
				x.tags[i] |= tags
			}
		}
	}
	return x
}

// All returns the page's gates.
func (x *Index) All() []*Gate {
	return slices.DeleteFunc(x.gates(func(Place) uint8 { return tagFirm | tagAsks }), func(g *Gate) bool { return !g.Flaw.IsZero() || g.needsTopic })
}

// For returns the gates that may cover some operations, and the sentences beside those that only look like gates. Far
// from them, only a rule counts, or a gate that may name them.
func (x *Index) For(operations []Operation) []*Gate {
	const before, after, furthest = 3, 1, 30
	near, named := make([]uint8, len(x.tags)), tagAnyKind
	mark := func(at Place, before, after int, tags uint8) {
		for i := max(at.Block-before, 0); at.Page == x.page && i <= min(at.Block+after, len(near)-1); i++ {
			near[i] |= tags
		}
	}
	for _, o := range operations {
		named |= kindTags[o.Effect.Kind()]
		mark(o.Step, before, after, tagForms)
		if o.Step.Page == x.page && o.Step.inBody() { // A branch starts with its label.
			for _, opening := range o.Step.openings() {
				mark(Place{x.page, opening}, 0, 1, tagForms)
			}
		}
		mark(o.Step, furthest, furthest/4, tagFirm|tagAsks)
		for _, to := range o.Pointers {
			mark(to.Place, before, 0, tagFirm|tagAsks)
		}
	}
	return x.gates(func(at Place) uint8 {
		if near[at.Block] != 0 {
			return near[at.Block]
		}
		if b := at.block(); x.tags[at.Block]&named != 0 || b.Kind == markdown.Heading || b.Header || at.holdsRules() || at.opensList() || strings.Contains(x.page.Doc.File.Slice(b.Span), "`-") {
			return tagFirm | tagAsks
		}
		return 0
	})
}

// RulesFor is [Index.For] for a page that is read before any work. There a gate that names its operations is a rule for
// the whole skill, unless it is under a heading on one task.
func (x *Index) RulesFor(operations []Operation) []*Gate {
	gates := x.For(operations)
	for i, g := range gates {
		if g.reach == onward && g.place.holdsRules() && (g.own.known() || g.around().known()) {
			rule := *g
			rule.reach, gates[i] = wholeSkill, &rule
		}
	}
	return gates
}

// The search of one file is bounded. What is past the bound gates nothing.
const mostSentences = 2000

// gates reads each block for the forms that are wanted there.
func (x *Index) gates(wanted func(Place) uint8) (found []*Gate) {
	x.lock.Lock()
	defer x.lock.Unlock()
	count := 0
	for block, tags := range x.tags {
		at := Place{x.page, block}
		if tags&tagForms == 0 {
			continue
		}
		key := reading{block, tags & wanted(at)}
		if key.forms == 0 {
			continue
		}
		sentences := x.page.Sentences(block)
		sentences = sentences[:min(len(sentences), mostSentences-count)]
		if count += len(sentences); x.read[key] == nil {
			x.read[key] = x.inBlock(at, sentences, key.forms)
		}
		found = append(found, x.read[key]...)
	}
	return found
}

func (x *Index) inBlock(at Place, sentences []*prose.Sentence, wanted uint8) []*Gate {
	found := []*Gate{}
	for _, s := range sentences {
		var tags uint8
		for _, one := range x.keywords().In(s.Text()) {
			tags |= one & wanted
		}
		if tags == 0 {
			continue
		}
		if g := x.inSentence(at, s, tags); g != nil {
			found = append(found, g)
		}
	}
	return found
}

package triggers

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// weight is how much a word tells of a request.
type weight uint8

const (
	specific weight = iota
	// broad words name work or its stuff, but no subject: "editing files".
	broad
	// light words add nothing to a phrase that has others: "new PDF files".
	light
	// hollow words say nothing at all: "other unrelated things".
	hollow
)

// concept stands for a word, whatever its form or synonym. It is a hash, which is quicker to compare.
type concept uint64

func conceptOf(text string) concept {
	hash := concept(14695981039346656037)
	for i := range len(text) {
		hash = (hash ^ concept(text[i])) * 1099511628211
	}
	return hash >> termBits
}

var weights = sync.OnceValue(func() map[concept]weight {
	byConcept := map[concept]weight{}
	for w, list := range [...]string{
		broad: "create write edit code project content data text question problem help assist improve manage support handle " +
			"run start develop implement add 创建 编写 修改 代码 项目 问题 帮助 处理 管理",
		light: "file document new existing simple basic general generic specific regular normal try 文件 文档",
		hollow: "thing stuff task job work request case situation scenario context topic purpose matter area kind type sort time else " +
			"unrelated related irrelevant relevant appropriate inappropriate apply suitable unsuitable necessary unnecessary " +
			"require useful helpful scope outside beyond cover list misc miscellaneous various certain whatever nothing none fit sense " +
			"intend mean wrong right better example item exclusion trigger condition placeholder todo tbd fixme xxx foo baz lorem ipsum " +
			"first second third one two three n na unsure doubt 其他 其它 情况 场景 任务 事情 无关 相关 待定 待补 补充 暂无 合适 必要 范围 任何",
	} {
		for word := range strings.FieldsSeq(list) {
			if _, listed := byConcept[conceptOf(words.Concept(word))]; !listed { // Of two synonyms, the weightier counts.
				byConcept[conceptOf(words.Concept(word))] = weight(w) //nolint:gosec // There are four.
			}
		}
	}
	return byConcept
})

// reading is a clause, reduced to what it means.
type reading struct {
	trigger.Phrase
	// concepts are sorted, and leave out hollow words. gist also leaves out light ones, unless nothing else is there.
	concepts, gist []concept
	// size counts the words that are not hollow, and specifics those that name a subject.
	size, specifics int
	negated         bool
	// sharesObject says that it is a lone verb whose object comes later: "creating, updating or deleting alerts".
	sharesObject bool
}

func read(c trigger.Phrase) reading {
	r := reading{Phrase: c}
	if isPlaceholder(c.Text) {
		return r
	}
	var allBuffer, gistBuffer [24]concept
	all, gist, text := allBuffer[:0], gistBuffer[:0], withoutHollowChinese(c.Text)
	var direction concept
	for start, end := range words.Spans(text) {
		t := termOf(text[start:end])
		switch t.part() {
		case negates:
			r.negated = true
		case orders:
			literal := conceptOf(strings.ToLower(text[start:end]))
			all, gist = append(all, literal), append(gist, literal)
		case directs:
			if r.size > 0 { // So that "PDF to Word" is not "Word to PDF".
				direction = 1
			}
		}
		if t.weight() == hollow {
			continue
		}
		if !t.isNumber() {
			if r.size++; t.weight() == specific {
				r.specifics++
			}
		}
		if all = append(all, t.concept()+direction); t.weight() != light {
			gist = append(gist, t.concept()+direction)
		}
		direction = 0
	}
	slices.Sort(all)
	r.concepts = append([]concept(nil), slices.Compact(all)...)
	if r.gist = r.concepts; len(gist) > 0 && len(gist) < len(all) {
		slices.Sort(gist)
		r.gist = append([]concept(nil), slices.Compact(gist)...)
	}
	return r
}

func (r *reading) has(word concept) bool { return slices.Contains(r.concepts, word) }

var hollowChinese = strings.NewReplacer("其他", " ", "其它", " ", "情况", " ", "场景", " ", "无关", " ", "不相关", " ", "待补充", " ", "任何", " ", "任务", " ", "的", " ")

// withoutHollowChinese takes out hollow words before bigrams are made, which would straddle them.
func withoutHollowChinese(text string) string {
	if source.HasWide(text) && strings.ContainsFunc(text, isHan) {
		return hollowChinese.Replace(text)
	}
	return text
}

func isHan(r rune) bool { return r > unicode.MaxLatin1 && unicode.Is(unicode.Han, r) }

// isPlaceholder accepts text that waits to be written: "TODO: list them", "<first case>" or "[describe one]".
func isPlaceholder(text string) bool {
	text = strings.Trim(text, "*_` ")
	for _, pair := range [...]string{"<>", "[]", "{}"} {
		if text != "" && text[0] == pair[0] && strings.IndexByte(strings.TrimRight(text, pair[1:]), pair[1]) < 0 {
			return true
		}
	}
	for _, marker := range [...]string{"TODO", "TBD", "FIXME"} {
		if rest, ok := strings.CutPrefix(text, marker); ok && (rest == "" || rest[0] == ':' || strings.HasPrefix(rest, " -")) {
			return true
		}
	}
	return len(text) >= len("lorem ipsum") && strings.EqualFold(text[:len("lorem ipsum")], "lorem ipsum")
}

func (r *reading) isEmpty() bool { return r.size == 0 }

func (r *reading) isQuoted() bool {
	return strings.IndexByte("\"'`", r.Text[0]) >= 0 || strings.HasPrefix(r.Text, "“") || strings.HasPrefix(r.Text, "「")
}

// isGeneric reports whether a trigger names no subject. What a user would say, in quotation marks, is specific by itself.
func (r *reading) isGeneric() bool { return r.specifics == 0 && !r.isQuoted() }

// isIncidental reports whether a clause may be no trigger at all, such as what follows a bare "when" in a description.
// Such a clause counts for a skill, but is never held against it.
func (r *reading) isIncidental() bool { return r.Implied && r.Origin != trigger.Body }

// isWhole reports whether a clause is a request by itself, and not one word split off another: "creating, or deleting, disks".
func (r *reading) isWhole() bool { return r.Listed || r.isQuoted() || r.size > 1 }

// rewords reports whether two clauses are one item. The body often says again, at more length, what the description said.
func (r *reading) rewords(other *reading) bool {
	few, many := min(len(r.gist), len(other.gist)), max(len(r.gist), len(other.gist))
	if few != many && 5*few < 4*many && (r.Origin == other.Origin || few < 2 || 2*few <= many) || r.negated != other.negated {
		return false
	}
	shorter, longer := r.gist, other.gist
	if len(shorter) > len(longer) {
		shorter, longer = longer, shorter
	}
	return !slices.ContainsFunc(shorter, func(word concept) bool { return !slices.Contains(longer, word) })
}

// tally sorts clauses by whether they count.
type tally struct {
	all     []reading
	counted []*reading
	// empty say nothing, and each of repeats rewords one that is counted.
	empty, repeats []*reading
}

func tallied(clauses []trigger.Phrase, isEmpty func(*reading) bool) *tally {
	t := &tally{all: make([]reading, len(clauses))}
	for i := len(clauses) - 1; i >= 0; i-- {
		t.all[i] = read(clauses[i])
		if r := &t.all[i]; i+1 < len(clauses) && clauses[i+1].Continues && !r.Listed && r.size == 1 {
			r.sharesObject = t.all[i+1].sharesObject || t.all[i+1].size > 1 && t.all[i+1].specifics > 0
		}
	}
	for i := range clauses {
		switch r := &t.all[i]; {
		case isEmpty(r):
			t.empty = append(t.empty, r)
		case slices.ContainsFunc(t.counted, r.rewords):
			t.repeats = append(t.repeats, r)
		default:
			t.counted = append(t.counted, r)
		}
	}
	return t
}

var (
	exclusionsOf = rule.Fact(func(pass *rule.Pass) *tally { return tallied(trigger.Of(pass.Def).Exclusions, (*reading).isEmpty) })
	triggersOf   = rule.Fact(func(pass *rule.Pass) *tally { return tallied(trigger.Of(pass.Def).Triggers, (*reading).isVacuous) })
)

// isVacuous is for counting triggers, where "writing new code" is broad but still an occasion, and "when creating" is none.
func (r *reading) isVacuous() bool {
	return r.isEmpty() || r.isGeneric() && r.size < 2 && !r.sharesObject
}

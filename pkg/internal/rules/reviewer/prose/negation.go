package prose

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// reach is how many bytes around a match are read for a negation.
const reach = 300

var (
	negations = []string{
		"not", "never", "no", "nor", "neither", "nothing", "none", "nobody", "without", "cannot", "n't", "avoid", "avoids", "avoiding",
		"forbid", "forbids", "forbidden", "prohibited", "banned", "refuse", "refuses", "rather than", "instead of", "wrong:", "bad:", "anti-pattern:",
		"不", "勿", "禁止", "严禁", "无需", "无须", "没有", "避免", "并非", "而非", "切忌", "拒绝", "❌", "✗", "🚫",
	}
	// notNegations hold one of the words above and deny nothing.
	notNegations = strings.NewReplacer("not only", "", "no matter", "", "or not", "", "不同", "", "不仅", "", "不论", "", "不管", "", "不断", "", "不过", "")
	denials      = []string{
		"is not", "are not", "isn't", "aren't", "is never", "are never", "does not help", "will not help", "is forbidden", "are forbidden",
		"is prohibited", "are prohibited", "is banned", "are banned", "is unnecessary", "is out of scope", "are out of scope",
	}
	conditions   = []string{"if ", "when ", "where ", "unless ", "once ", "如果", "若", "当"}
	clauseBreaks = []string{"; ", "；", " but ", ", then ", "但"}
	badHeadings  = []string{"anti-pattern", "anti-patterns", "antipatterns", "mistakes", "pitfalls", "out of scope", "red flags", "bad", "don'ts", "反模式", "常见错误"}
	people       = []string{"user", "users", "owner", "reviewer", "reviewers", "human", "person", "approver", "manager", "engineer", "用户", "负责人", "人工", "审阅"}
)

// HasWord reports whether folded text has any of some words or phrases. One in ASCII must stand as whole words.
func HasWord(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return indexWord(text, word, 0) >= 0 })
}

func indexWord(text, word string, from int) int {
	for word != "" {
		next := strings.Index(text[from:], word)
		if next < 0 {
			break
		}
		start, end := from+next, from+next+len(word)
		opens := start == 0 || !isWordByte(word[0]) || !isWordByte(text[start-1]) || word == "n't"
		if opens && (end == len(text) || !isWordByte(word[len(word)-1]) || !isWordByte(text[end])) {
			return start
		}
		from = start + 1
	}
	return -1
}

func denies(text string) bool {
	return HasWord(text, negations...) && HasWord(notNegations.Replace(text), negations...)
}

// negated reports whether a range of a sentence is denied: by its own clause, or by what introduces its block.
func (t *Text) negated(s *Sentence, start, end int) bool {
	before, after := s.Text[max(0, start-reach):start], s.Text[end:min(len(s.Text), end+reach)]
	for _, mark := range clauseBreaks {
		if at := strings.LastIndex(before, mark); at >= 0 {
			before = before[at+len(mark):]
		}
	}
	// "If there is no file, open a terminal" denies the file and not the terminal.
	if slices.ContainsFunc(conditions, func(word string) bool { return strings.HasPrefix(before, word) }) {
		if comma := strings.IndexAny(before, ",，"); comma >= 0 {
			before = before[comma:]
		}
	}
	for _, mark := range []string{",", ";", " if ", " when ", " that ", " which ", " and ", " because "} {
		after, _, _ = strings.Cut(after, mark)
	}
	return denies(before) || HasWord(after, denials...) || t.leadOf(s.Block).forbids
}

// lead is what the heading, the table header or the line before a list says of the blocks under it.
type lead struct{ forbids, delegates bool }

func (t *Text) leadOf(block int) (l lead) {
	if block == markdown.None {
		return l
	}
	b := &t.doc.Blocks[block]
	if b.Section != markdown.None && t.doc.Blocks[b.Section].Level > 1 {
		l.forbids = t.introduces(b.Section).forbids
	}
	add := func(intro int) {
		if intro >= 0 && t.doc.Blocks[intro].Kind != markdown.Heading {
			said := t.introduces(intro)
			l.forbids, l.delegates = l.forbids || said.forbids, l.delegates || said.delegates
		}
	}
	for item := b.Item; item != nil; item = item.Parent {
		add(item.ListStart - 1)
	}
	if b.Kind == markdown.Code {
		add(block - 1)
	}
	return l
}

// introduces reads a heading, or the last sentence of another block, as the lead of what follows.
func (t *Text) introduces(block int) lead {
	if known, ok := t.leads[block]; ok {
		return known
	}
	var l lead
	if sentences := t.In(block, block+1); len(sentences) > 0 {
		text := sentences[len(sentences)-1].Text
		if t.doc.Blocks[block].Kind == markdown.Heading || strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：") || len(text) < 20 {
			last := &sentences[len(sentences)-1]
			l = lead{forbids: HasWord(text, badHeadings...) || deniesMain(last.Text), delegates: HasWord(text, people...)}
		}
	}
	if t.leads == nil {
		t.leads = map[int]lead{}
	}
	t.leads[block] = l
	return l
}

// deniesMain is denies for a lead, whose condition ("If it is not installed:") forbids nothing.
func deniesMain(text string) bool {
	if strings.HasPrefix(text, "if ") || strings.HasPrefix(text, "如果") || strings.HasPrefix(text, "若") {
		comma := strings.IndexAny(text, ",，")
		return comma >= 0 && denies(text[comma:])
	}
	return denies(text)
}

// Forbids reports whether a block stands under a heading or lead-in that forbids what it shows.
func (t *Text) Forbids(block int) bool { return t.leadOf(block).forbids }

// Delegates reports whether a block is in a list that is introduced as a person's part.
func (t *Text) Delegates(block int) bool { return t.leadOf(block).delegates }

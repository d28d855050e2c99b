package overlap

import (
	"path"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
)

// Bounds on what is read of one definition. Hosts show a model less than this.
const (
	longestClaim = 2000
	// Listed triggers are read until there is enough text, and some in any case.
	enough, leastListed = 640, 120
	longestName         = 128
	// usualSpacing is how many bytes of text there are to a token.
	usualSpacing = 7
)

// narrow takes an offset into a profile's text, or a count of its words.
func narrow(n int) uint16 { return uint16(n) } //nolint:gosec // The bounds above keep it small.

// profile is what one definition claims.
type profile struct {
	def *registry.Definition
	// place is its number in the index, or -1.
	place int
	// original is what it is a translation or mirror of. Only the original is indexed.
	original *profile

	// text is the claim, then the triggers listed elsewhere, one a line, and last the name.
	text  string
	claim string
	// sharers counts the definitions that have this claim. It is nil outside the index.
	sharers *int
	// tokens follow the text. The first claimed of them are the claim's, and name are the last.
	tokens, name        []token
	claimed             int
	quotations, slashes []mention

	// keys are sorted by id.
	keys []key

	searching  sync.Once
	candidates []candidate

	detailing sync.Once
	detail
}

// read cuts a definition's texts into tokens.
func read(d *registry.Definition) *profile {
	stated := trigger.Outline(d)
	claim := stated.Claim
	if claim == "" && d.Description == "" && d.Readable && d.Kind == skill.KindCommand && !strings.EqualFold(path.Base(d.Path), "README.md") {
		claim = opening(d)
	}
	claim = clip(claim, longestClaim)
	parts, size := append(make([]string, 0, 16), claim), min(len(claim), enough-leastListed)
	for _, t := range stated.Triggers {
		if t.Origin != trigger.Description && size+len(t.Text) < enough && !strings.Contains(d.WhenToUse, t.Text) {
			parts, size = append(parts, t.Text), size+len(t.Text)+1
		}
	}
	p := &profile{def: d, place: -1, claim: claim, text: strings.Join(append(parts, clip(d.Name, longestName)), "\n")}
	p.tokens = make([]token, 0, len(p.text)/usualSpacing+1)
	p.scan(source.Span{End: len(claim)}, inClaim|inOpening)
	p.claimed = len(p.tokens)
	for _, span := range contexts(claim) {
		for i := range p.tokens {
			if span.Contains(int(p.tokens[i].start)) {
				p.tokens[i].marks |= inContext
			}
		}
	}
	at := len(claim) + 1
	for _, part := range parts[1:] {
		p.scan(source.Span{Start: at, End: at + len(part)}, inList)
		at += len(part) + 1
	}
	p.readName(at)
	return p
}

// readName reads the name, which starts at an offset. Words run together, as in linkedinpost, are split where the
// definition's own text shows the parts.
func (p *profile) readName(at int) {
	const shortest = 4
	said := len(p.tokens)
	uses := func(id termID) bool {
		return slices.ContainsFunc(p.tokens[:said], func(t token) bool { return t.id == id })
	}
	add := func(start, end int) {
		w := describe(strings.ToLower(p.text[start:end]))
		if p.text[start:end] == "go" && uses(describe("Go").id) {
			w = describe("Go")
		}
		if w.is(skillWord) {
			w.worth = commonWorth
		}
		if w.worth > 0 && !slices.ContainsFunc(p.tokens[said:], func(t token) bool { return t.id == w.id }) {
			p.tokens = append(p.tokens, token{w, narrow(start), narrow(end), inName})
		}
	}
	for start, end := range words.Spans(p.text[at:]) {
		start, end = at+start, at+end
		if whole := p.text[start:end]; len(whole) >= shortest+2 && !uses(describe(whole).id) {
			if i := slices.IndexFunc(p.tokens[:said], func(t token) bool {
				part := p.written(t)
				return len(part) >= shortest && len(part)+2 <= len(whole) && strings.EqualFold(whole[:len(part)], part)
			}); i >= 0 {
				add(start, start+len(p.written(p.tokens[i])))
				start += len(p.written(p.tokens[i]))
			}
		}
		add(start, end)
	}
	p.name = p.tokens[said:]
	for _, modifier := range p.name[:max(len(p.name)-1, 0)] {
		p.takeSeriously(modifier)
	}
}

// takeSeriously gives full worth to a filler word that the name and the claim both insist on, as support-ticket does.
func (p *profile) takeSeriously(w token) {
	same := func(t token) bool { return t.id == w.id }
	if !w.is(filler) {
		return
	}
	if at := slices.IndexFunc(p.tokens[:p.claimed], same); at < 0 || !slices.ContainsFunc(p.tokens[at+1:p.claimed], same) {
		return
	}
	for i := range p.tokens {
		if t := &p.tokens[i]; same(*t) {
			t.worth, t.traits = plainWorth, t.traits&^filler
		}
	}
}

func (p *profile) written(t token) string { return p.text[t.start:t.end] }

// opening returns the first lines of a command, which hosts list in place of a description.
func opening(d *registry.Definition) string {
	const longest = 300
	var lines []string
	for line := range strings.Lines(clip(bodyOf(d), 4*longest)) {
		text := strings.Trim(line, "#>*- \t\r\n")
		if strings.HasPrefix(text, "```") || text == "" && len(lines) > 1 {
			break
		}
		if text != "" {
			lines = append(lines, text)
		}
	}
	return strings.Clone(clip(strings.Join(lines, ". "), longest))
}

// bodyOf returns a definition's body, and then a line for each skill or subagent that its front matter preloads or allows.
func bodyOf(d *registry.Definition) string {
	doc := d.Open().Document
	body := doc.File.Slice(doc.Body)
	if preloads := doc.Field("skills"); preloads != nil {
		for name := range strings.FieldsFuncSeq(doc.File.Slice(preloads.Span), func(r rune) bool { return strings.ContainsRune(" \r\n,[]\"'", r) }) {
			body += "\nuse the " + path.Base(name) + " skill"
		}
	}
	if tools := doc.Field("allowed-tools"); tools != nil {
		allowed := strings.NewReplacer("Task(", "Skill(", "Agent(", "Skill(").Replace(doc.File.Slice(tools.Span))
		for _, call := range strings.Split(allowed, "Skill(")[1:] {
			name, _, _ := strings.Cut(call, ")")
			body += "\nuse the " + path.Base(name) + " skill"
		}
	}
	return body
}

func clip(text string, size int) string {
	if len(text) <= size {
		return text
	}
	for size > 0 && !utf8.RuneStart(text[size]) {
		size--
	}
	return text[:size]
}

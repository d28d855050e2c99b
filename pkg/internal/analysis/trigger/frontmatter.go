package trigger

import (
	"cmp"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

func (r *reader) frontMatter(doc *skill.Document) {
	r.value(doc.Field("description"), Description, 0)
	if doc.Front.Fields != nil {
		r.keys(doc.Front.Fields)
		r.keys(doc.Field("metadata"))
	}
}

// modes are values of a trigger key that say how a skill is started, and not by which request.
var modes = []string{"explicit", "manual", "auto", "automatic", "always", "always_on", "model_decision", "glob", "user", "model", "true", "false"}

// isMode reports whether a value is one of the modes, or a list of nothing else.
func isMode(value *yamltree.Node) bool {
	isRequest := func(item *yamltree.Node) bool { return !slices.Contains(modes, item.Text()) }
	return !isRequest(value) || len(value.Items) > 0 && !slices.ContainsFunc(value.Items, isRequest)
}

func (r *reader) keys(fields *yamltree.Node) {
	if fields == nil {
		return
	}
	for _, pair := range fields.Pairs {
		switch key := strings.ReplaceAll(strings.ToLower(pair.Key.Value), "-", "_"); key {
		case "when_to_use", "whentouse", "use_when":
			r.key(pair.Value, Trigger, true)
		case "triggers", "trigger", "trigger_phrases":
			if !isMode(pair.Value) {
				r.key(pair.Value, Trigger, false)
			}
		case "when_not_to_use", "do_not_use_when", "do_not_use_for", "dont_use_when", "avoid_when", "skip_when", "not_for", "exclusions", "anti_triggers", "negative_triggers":
			r.key(pair.Value, Exclusion, false)
		}
	}
}

// key reads a front-matter value that is one text or a list of them.
func (r *reader) key(node *yamltree.Node, kind Kind, claims bool) {
	claimed := len(r.claim)
	r.value(node, FrontMatterKey, kind)
	for _, item := range node.Items[:min(len(node.Items), MaxPhrases)] {
		if r.load(item, FrontMatterKey) {
			r.item(between(0, len(r.text)), kind)
			r.keepClaim()
		}
	}
	for _, pair := range node.Pairs { // As in "triggers: {keywords: [...]}".
		if pair.Value.Kind == yamltree.List {
			r.key(pair.Value, kind, false)
		}
	}
	if !claims {
		r.claim = r.claim[:claimed]
	}
}

func (r *reader) value(node *yamltree.Node, origin Origin, kind Kind) {
	if r.load(node, origin) {
		r.scalar(kind)
		r.keepClaim()
	}
}

// load makes a scalar the passage being read, and reports whether it holds any text.
func (r *reader) load(node *yamltree.Node, origin Origin) bool {
	if node.Text() == "" {
		return false
	}
	r.passage = passage{text: node.Value, origin: origin, node: node}
	return true
}

// keepClaim adds the passage to the claim, less its exclusions.
func (r *reader) keepClaim() {
	at := 0
	r.claim = slices.Grow(r.claim, len(r.text))
	slices.SortFunc(r.cuts, func(a, b source.Span) int { return a.Start - b.Start })
	for _, cut := range append(r.cuts, source.Span{Start: len(r.text), End: len(r.text)}) {
		if kept := strings.Trim(r.text[at:max(at, cut.Start)], " \t\n,;"); kept != "" {
			if len(r.claim) > 0 {
				r.claim = append(r.claim, ' ')
			}
			r.claim = append(r.claim, kept...)
		}
		at = max(at, cut.End)
	}
}

// scalar reads a front-matter text, which may hold lists.
func (r *reader) scalar(usual Kind) {
	list := usual
	for at, inline := 0, false; at < min(len(r.text), maxPassage); {
		marker := markerLength(r.text[at:])
		span := between(at+marker, 0)
		span.End, inline = blockEnd(r.text, span.Start, marker > 0, inline)
		if marker == 0 {
			r.paragraph(span, usual, eager)
			list = usual
		} else if r.item(span, list); list == Exclusion {
			r.cuts = append(r.cuts, between(at, span.End))
		}
		list = cmp.Or(r.announced, list)
		at = len(r.text) - len(strings.TrimLeft(r.text[span.End:], " \t\n"))
	}
}

// blockEnd returns where a scalar's paragraph or list item ends, and whether a list that YAML folded onto one line goes on there.
func blockEnd(text string, from int, isItem, inline bool) (int, bool) {
	for at := from; ; at++ {
		if at = source.NextAny(text, at, "\n-"); at == len(text) {
			return at, false
		}
		next := strings.TrimLeft(text[at+1:], " \t")
		switch {
		case at == from:
		case text[at] == '-':
			if strings.HasPrefix(text[at-1:], " - ") && (inline && isItem || strings.HasSuffix(text[:at], ": ")) {
				return at, true
			}
		case markerLength(next) > 0:
			return at, strings.Contains(text[at:source.NextAny(text, at+1, "\n")], ". - ") || text[at+1] == '-' && strings.Count(next, "\n-") == 0
		case isItem && (next == "" || next[0] == '\n' || source.IsUpper(text[at+1])):
			return at, false
		}
	}
}

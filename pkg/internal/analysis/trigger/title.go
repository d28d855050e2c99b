package trigger

import (
	"slices"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

// role is what a section is for.
type role uint8

const (
	// listing sections hold triggers or exclusions.
	listing role = iota + 1
	// describing sections are about the skill as a whole, so their sentences may hold cues.
	describing
	// relating sections list other skills.
	relating
)

// title is what a heading, a label or a table's header announces.
type title struct {
	role role
	kind Kind
}

var titles = [...]struct {
	list *phrase.List
	title
}{
	{triggerwords.ExclusionTitle, title{listing, Exclusion}},
	{triggerwords.ExclusionOpening, title{listing, Exclusion}},
	{triggerwords.TriggerTitle, title{listing, Trigger}},
	{triggerwords.TriggerOpening, title{listing, Trigger}},
	{triggerwords.RelatedTitle, title{role: relating}},
	{triggerwords.ScopeTitle, title{role: describing}},
}

// isNumbering accepts what may come before a title's first word.
func isNumbering(r rune) bool {
	return !unicode.IsLetter(r) || r > unicode.MaxASCII && strings.ContainsRune("一二三四五六七八九十", r)
}

func (r *reader) titleOf(text string) title {
	text = strings.TrimLeftFunc(text, isNumbering)
	if len(text) > 2*maxLabel || !triggerwords.Title.MayOpen(text) {
		return title{}
	}
	text, _, _ = strings.Cut(text, " / ")
	text, _, _ = strings.Cut(text, " (")
	written := phrase.Split(text)
	if end := slices.IndexFunc(written, func(word string) bool { return word == phrase.Break || word == "?" }); end >= 0 {
		written = written[:end]
	}
	if found := matchTitle(written); found.role != 0 || len(written) < 3 {
		return found
	}
	if found := matchTitle(asThis(written, r.name)); found.role != 0 {
		return found
	}
	// "Do not use print_label when" names the tool that the skill describes.
	if slices.Contains(written, "use") && (slices.Contains(written, "not") || slices.Contains(written, "dont") || slices.Contains(written, "never")) {
		if found := matchTitle(asThis(written, r.name+" "+strings.ToLower(r.description))); found.kind == Exclusion {
			return found
		}
	}
	return title{}
}

func matchTitle(written phrase.Words) title {
	if !triggerwords.Title.Opens(written) {
		return title{}
	}
	for _, t := range &titles {
		end, ok := t.list.At(written, 0)
		bare := t.list == triggerwords.TriggerOpening && end == 1
		if ok && !bare && (end == len(written) || triggerwords.TitleEnding.Opens(written[end:])) {
			return t.title
		}
	}
	return title{}
}

// asThis replaces with "this" the last run of a title's words that are all in a text, such as the skill's name.
func asThis(written phrase.Words, text string) phrase.Words {
	joined := strings.ReplaceAll(text, "-", "")
	isIn := func(word string) bool { return strings.Contains(joined, word) && !words.IsStop(word) }
	end := len(written)
	for end > 0 && !isIn(written[end-1]) {
		end--
	}
	start := end
	for start > 0 && (isIn(written[start-1]) || written[start-1] == "the" || written[start-1] == "this") {
		start--
	}
	if start == 0 {
		return nil
	}
	if end < len(written) && written[end] == "skill" {
		end++
	}
	return slices.Concat(written[:start], phrase.Words{"this"}, written[end:])
}

package trigger

import (
	"slices"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

var (
	isAboutRequests       = words.Dictionary(triggerwords.AboutRequests)
	withoutGeneralChinese = chineseRemover(triggerwords.Empty + " " + triggerwords.AboutRequests)
)

// IsFiller reports whether an exclusion would fit any skill. It does when it speaks only of requests, answers and tools
// in general, or only says that a request is not about what the skill is named for.
func IsFiller(text, skillName string) bool {
	if strings.Contains(text, "`") && !strings.Contains(text, "`"+skillName+"`") {
		return false // It names something.
	}
	said, spans := phrase.SplitSpans(text)
	if m, ok := triggerwords.NotAbout.Find(said); ok { // Every skill leaves alone what is not its subject.
		text = text[:spans[m.End-1].End]
	}
	if request, _, advises := strings.Cut(text, " ("); advises && strings.Contains(request, " ") && !IsFiller(request, skillName) {
		return false // The general words are those of the advice in brackets.
	}
	var own []string
	if triggerwords.Unrelated.In(said) {
		own = words.Stems(skillName)
	}
	general, named, particular := 0, 0, 0
	remaining := withoutGeneralChinese(text)
	for word := range words.Scan(remaining) {
		switch {
		case word.Stop:
		case slices.Contains(own, word.Stem):
			named++
		case isGeneral(word.Word):
			general++
		case word.Start > 0 && unicode.IsUpper(rune(remaining[word.Start])): // A product or a format.
			return false
		case len(word.Lower) != len("字") || !HasHan(word.Lower): // A lone character is what the general words left over.
			particular++
		}
	}
	// A lone word such as "chat" may well be a subject, and one unlisted word does not make a long phrase particular.
	isPhrase := general+named > 1 || remaining != text || strings.Contains(text, " ")
	return isPhrase && (named == 0 || named >= len(own)) && 4*particular <= general
}

func isGeneral(word *words.Word) bool {
	return weightOf(word) == empty || isAboutRequests(word.Lower) || isAboutRequests(strings.TrimSuffix(word.Lower, "s")) || isAboutRequests(strings.TrimSuffix(word.Lower, "ly"))
}

// HasBlank reports whether a text has a place that was left to fill in, such as <some region>. A tag is none.
func HasBlank(text string) bool {
	for at := 0; at < len(text); at = max(at+1, prose.EnclosureEnd(text, at)) {
		if text[at] != '<' {
			continue
		}
		inner, _, closed := strings.Cut(text[at+1:], ">")
		isWords := strings.Contains(inner, " ") && strings.TrimSpace(inner) == inner && !strings.ContainsAny(inner, `=<"`) && unicode.IsLetter(rune(inner[0]))
		isChinese := HasHan(inner) && !strings.ContainsAny(inner, "0123456789")
		if closed && (isWords || isChinese || inner == "blank" || isAboutRequests(inner)) {
			return true
		}
	}
	return false
}

// IsUnwritten reports whether a description still opens with a template's note to its author.
func IsUnwritten(description string) bool {
	const opening = 120
	return source.HasPrefix(description, "TODO:", "[TODO:") ||
		triggerwords.AuthorsNote.MayOpen(description) && triggerwords.AuthorsNote.Opens(phrase.Split(source.Clip(description, opening)))
}

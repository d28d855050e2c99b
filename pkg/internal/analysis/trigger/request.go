package trigger

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

// Form is the grammatical form of a request.
type Form uint8

// The forms, from the one that reads best in another skill's text.
const (
	// Activity opens with a gerund: "editing a map".
	Activity Form = iota + 1
	// Action opens with a verb: "edit a map".
	Action
	// ChineseForm opens with a Chinese verb.
	ChineseForm
	// Quotation is what a user would type.
	Quotation
)

// Request is a trigger that is whole and grammatical, and means the same in another skill's text.
type Request struct {
	// Text is the trigger's own words, without emphasis or quotation marks, and with no capital that only opened an item.
	Text string
	Form Form
	Meaning
}

// Object returns the request as it follows "for" or "用于".
func (r Request) Object() string {
	switch {
	case r.Form == Action:
		return "requests to " + r.Text
	case r.Form == Quotation && HasHan(r.Text):
		return "“" + r.Text + "”这类请求"
	case r.Form == Quotation:
		return `requests such as "` + r.Text + `"`
	}
	return r.Text
}

var (
	isVerb       = words.Dictionary(triggerwords.Verbs)
	isVerbOrNoun = words.Dictionary(triggerwords.VerbsOrNouns)
	isDependent  = words.Dictionary(triggerwords.Dependent)
	isNounInIng  = words.Dictionary(triggerwords.NounsInIng)
	isUnfinished = words.Dictionary(triggerwords.Unfinished)
	isState      = words.Dictionary(triggerwords.States)
	isOpener     = words.Dictionary(triggerwords.Openers)
)

// Group returns the text of the first phrase together with those that were split from it only to be counted, as in
// "editing sales, cost or stock figures", and how many phrases that is. whole is false if its end is in doubt.
func Group(phrases []Phrase) (text string, size int, whole bool) {
	text, whole = phrases[0].Text, true
	for size = 1; size < len(phrases) && phrases[size].Continues && !phrases[0].Quoted(); size++ {
		next, joiner := &phrases[size], strings.TrimSpace(phrases[size].Joiner)
		lacksObject := isLoneWord(phrases[size-1].Text) && phrases[size-1].Form() != 0
		switch {
		case joiner == "/" && next.Form() == 0: // "a dotted / dashed line"
			return text, size, false
		case !slices.Contains([]string{",", "or", "and", ", or", ", and", "、", "或", "和", "及", "与"}, joiner), next.Quoted():
			return text, size, whole
		case lacksObject:
		case strings.HasSuffix(joiner, "or") && IsGerund(text) && strings.HasSuffix(firstWord(next.Text), "ing"): // "or meeting a deadline"
			return text, size, whole
		case next.Form() != 0, isOpener(firstWord(next.Text)), whole && len(joiner) > 1 && joiner[0] == ',':
			return text, size, whole
		}
		text, whole = text+next.Joiner+next.Text, joiner != ","
	}
	return text, size, whole
}

func isLoneWord(text string) bool {
	return !strings.Contains(text, " ") && (!HasHan(text) || isVerb(text))
}

func firstWord(text string) string {
	first, _, _ := strings.Cut(strings.TrimLeft(text, "*"), " ")
	return strings.ToLower(strings.TrimRight(first, "*,"))
}

// IsOrder reports whether a text opens with a plain verb.
func IsOrder(text string) bool { return isVerb(firstWord(text)) }

// IsGerund reports whether a text opens with a word such as "editing".
func IsGerund(text string) bool {
	first := firstWord(text)
	stem, ok := strings.CutSuffix(first, "ing")
	return ok && strings.ContainsAny(stem, "aeiouy") && !isNounInIng(first)
}

// Form returns the form that the phrase opens in, or 0.
func (p *Phrase) Form() Form {
	first := firstWord(p.Text)
	_, rest, _ := strings.Cut(p.Text, " ")
	switch next := firstWord(rest); {
	case p.Quoted():
		return Quotation
	case len(p.Text) >= len("创建") && p.Text[0] >= utf8.RuneSelf && isVerb(p.Text[:len("创建")]):
		return ChineseForm
	case IsGerund(p.Text):
		return Activity
	case p.Infinitive, isVerb(first), isVerbOrNoun(first) && isArticle(next):
		return Action
	}
	return 0
}

// opening returns the claim's first clause as a request, if it says what is done: "Shade a map", or "Maps: Shades a map".
func (s *Set) opening() []Phrase {
	text, _, _ := strings.Cut(s.Claim, "\n\n")
	text, _, _ = strings.Cut(strings.TrimSuffix(strings.Join(strings.Fields(text), " "), "."), ". ")
	if label, rest, ok := strings.Cut(text, ": "); ok && strings.Count(label, " ") < 2 {
		text = rest
	}
	list := strings.Fields(mainClause(text))
	if len(list) < 2 {
		return nil
	}
	first, second := strings.ToLower(strings.TrimSuffix(list[0], ",")), list[1]
	verb := plainVerb(first)
	takesObject := (isArticle(second) || second == "all") && !words.IsStop(verb) && !source.HasSuffix(verb, "s", "ing", "ed", "ly")
	object := 0
	for i, word := range list { // "Draws, shades and prints maps"
		word = strings.ToLower(word)
		bare := strings.TrimSuffix(word, ",")
		isJoined := i == 0 || strings.HasSuffix(list[i-1], ",") || list[i-1] == "and" || list[i-1] == "or"
		if plain := plainVerb(bare); isJoined && (i == 0 || isVerb(plain) || isVerbOrNoun(plain)) {
			list[i], object = plain+word[len(bare):], i+1
		} else if word != "and" && word != "or" {
			break
		}
	}
	rest := " " + strings.Join(list[object:], " ")
	if verb != first && source.Contains(rest, " and ", " or ", ", ") { // A further verb would no longer agree.
		return nil
	}
	actsOn := isVerbOrNoun(verb) && (verb != first || object > 1) && !words.IsStop(firstWord(rest[1:]))
	if !isVerb(verb) && !takesObject && !actsOn {
		return nil
	}
	return []Phrase{{Text: strings.Join(list, " "), Infinitive: true}}
}

// mainClause leaves out a sentence's asides, and its means or details if it is long.
func mainClause(text string) string {
	const long, fewestWords = 70, 4
	for _, aside := range [...]string{" — ", " – ", " - ", "; ", ": ", " using ", " via ", " while ", " so ", ", including ", " including ", ", then "} {
		text, _, _ = strings.Cut(text, aside)
	}
	for _, detail := range [...]string{" by ", " that ", " with "} {
		if head, _, _ := strings.Cut(text, detail); len(text) > long && len(strings.Fields(head)) >= fewestWords && !strings.HasSuffix(head, "ed") {
			text = strings.TrimSuffix(head, ",")
		}
	}
	return text
}

// plainVerb returns "verify" for "verifies", and any word that is no known verb as it is.
func plainVerb(word string) string {
	for _, plain := range [...]string{strings.TrimSuffix(word, "s"), strings.TrimSuffix(word, "es"), strings.TrimSuffix(word, "ies") + "y"} {
		if isVerb(plain) || isVerbOrNoun(plain) {
			return plain
		}
	}
	return word
}

func isArticle(word string) bool { return word == "a" || word == "an" || word == "the" }

func isDeterminer(word string) bool {
	return isArticle(word) || word == "my" || word == "this" || word == "all"
}

// requests returns the triggers that can be quoted elsewhere, in the order of their forms.
func (s *Set) requests() (found []Request) {
	const mostRead = 24
	rest := slices.Concat(s.Triggers[:min(len(s.Triggers), mostRead)], s.opening())
	for i := range rest {
		if text := rest[i].Text; len(text) > len("(1) ") && text[0] == '(' && source.IsDigit(text[1]) && text[2:4] == ") " {
			rest[i].Text = text[4:]
		}
	}
	for len(rest) > 0 {
		head := rest[0]
		text, size, whole := Group(rest)
		rest = rest[size:]
		head.Text, head.Infinitive = withoutAsker(strings.ReplaceAll(text, "**", ""), head.Infinitive)
		r := Request{Text: head.Text, Form: head.Form()}
		if r.Form == Quotation {
			r.Text = strings.TrimRight(strings.Trim(r.Text, `"'“”‘’「」`), ",.")
		}
		describes := r.Form == ChineseForm && !head.Listed && strings.Contains(r.Text, "的") // "构建应用的模式" is a thing.
		if !whole || describes || head.Implied || r.Form == 0 || !r.standsAlone() {
			continue
		}
		if first := firstWord(r.Text); r.Form <= Action && (r.Text[1:len(first)] == first[1:] || r.Form == Activity) {
			r.Text = first + r.Text[len(first):]
		}
		if r.Meaning = MeaningOf(r.Text); r.Size > 1 && len(r.Subjects) > 0 {
			found = append(found, r)
		}
	}
	slices.SortStableFunc(found, func(a, b Request) int { return int(a.Form) - int(b.Form) })
	return found
}

func withoutAsker(text string, infinitive bool) (string, bool) {
	list, spans := phrase.SplitSpans(text)
	if end, ok := triggerwords.Asker.At(list, 0); ok && end < len(list) && spans[0].Start == 0 {
		return strings.TrimLeft(text[spans[end-1].End:], " "), list[end-1] == "to"
	}
	return text, infinitive
}

// standsAlone reports whether a request is short, is mere text, and leans on nothing around it.
func (r Request) standsAlone() bool {
	const longest, fewestWords, fewestHan = 90, 3, 6
	if len(r.Text) > longest || !isMereText(r.Text) || secret.Mask(r.Text) != r.Text {
		return false
	}
	if HasHan(r.Text) {
		return r.Form >= ChineseForm && utf8.RuneCountInString(r.Text) >= fewestHan && !strings.ContainsFunc(r.Text, func(c rune) bool { return isHan(c) && isDependent(string(c)) })
	}
	list := strings.Fields(strings.ToLower(r.Text))
	switch {
	case len(list) < fewestWords && r.Form != Activity: // Shorter ones are keywords.
		return false
	case isBrokenList(list), isState(list[0]), list[len(list)-1] == "tasks": // "automating map tasks" names none.
		return false
	case r.Form == Quotation: // It may be mere keywords or only the start of a request, or have a letter for its object.
		isSentence := isVerb(list[0]) || words.IsStop(list[0]) || isDeterminer(list[1]) || isVerbOrNoun(list[0]) && isDeterminer(list[2])
		return isSentence && slices.ContainsFunc(list, words.IsStop) && !isUnfinished(list[len(list)-1]) && !slices.Contains(list, "x")
	case r.Form == Activity && isAttribute(list), source.Contains(r.Text, " and want", " and need"): // That is said of the asker.
		return false
	}
	return !words.IsStop(list[len(list)-1]) && !slices.ContainsFunc(list, func(word string) bool { return isDependent(strings.Trim(word, ",()")) })
}

// isBrokenList accepts the tail of a list ("crop, or print a map"), and a list that may have been topics of their own
// ("moving maps, legends, and colours").
func isBrokenList(list []string) bool {
	for i := 1; i < len(list); i++ {
		if strings.HasSuffix(list[i-1], ",") && (list[i] == "and" || i == 1 && list[i] == "or") {
			return true
		}
	}
	return false
}

// isAttribute reports whether a first word in -ing only describes a noun: "pre-landing checks", "teaching or demo slides".
func isAttribute(list []string) bool {
	return source.HasPrefix(list[0], "pre-", "post-", "non-") || len(list) > 2 && list[1] == "or" && !IsGerund(list[2])
}

// isMereText reports whether words can stand in Markdown or YAML without becoming markup, a path or a link.
func isMereText(text string) bool {
	for i, r := range text {
		inner := i > 0 && i+1 < len(text) && text[i-1] != ' ' && text[i+1] != ' '
		switch {
		case unicode.IsLetter(r), unicode.IsDigit(r), strings.ContainsRune(" +&,()、", r):
		case strings.ContainsRune("-_/'#", r) && inner, r == '.' && i+1 < len(text) && text[i+1] != ' ':
		default:
			return false
		}
	}
	isPath := func(word string) bool { return strings.Contains(word, "/") && strings.Contains(word, ".") }
	return strings.Count(text, "(") == strings.Count(text, ")") && !slices.ContainsFunc(strings.Fields(text), isPath)
}

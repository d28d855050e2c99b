package scaffold

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords/house"
)

const stops = ".;。； "

// occasion is a trigger or an exclusion, less the words that its sentence supplies.
type occasion struct {
	text string
	// situation says that it follows "when". Otherwise a trigger follows "asks to", and an exclusion "for".
	situation bool
	// prompt is the request that tests it.
	prompt string
}

func cutAny(text string, prefixes ...string) (string, bool) {
	for _, prefix := range prefixes {
		if source.ContinuesFold(text, prefix) {
			return text[len(prefix):], true
		}
	}
	return text, false
}

func asTrigger(answer string) occasion {
	text, when := cutAny(strings.TrimRight(answer, stops), "use when ", "when ", "当")
	for _, end := range []string{"时使用", "时"} {
		if when {
			text = strings.TrimSuffix(text, end)
		}
	}
	if request, asks := cutAny(text, "the user asks to ", "the user wants to ", "user asks to ", "user wants to ", "asked to ", "to ", "please ", "用户要求", "用户请求", "用户想要"); asks {
		return occasion{text: lowerFirst(request), prompt: request}
	}
	first, _, _ := strings.Cut(strings.ToLower(text), " ")
	if strings.HasSuffix(text, "?") || slices.Contains([]string{"how", "what", "why", "can", "i", "my"}, first) {
		return occasion{text: `the user says "` + strings.ReplaceAll(text, `"`, "'") + `"`, situation: true, prompt: text}
	}
	gerund := strings.HasSuffix(first, "ing") && !slices.Contains([]string{"bring", "ping", "ring", "sing", "string"}, first)
	return occasion{text: lowerFirst(text), prompt: text, situation: when || gerund || slices.Contains([]string{"a", "an", "the", "someone", "user", "users"}, first)}
}

func exclusion(answer string) occasion {
	text, _ := cutAny(strings.TrimRight(answer, stops), "do not use ", "don't use ", "not ", "不要用于", "不用于", "不适用于")
	text, _ = cutAny(text, "for ")
	text, when := cutAny(text, "when ", "if ")
	c := occasion{text: lowerFirst(text), situation: when, prompt: text}
	for _, pointer := range []string{", use ", "; use ", " (use ", "，请改用", "；请改用", "（请改用"} {
		c.prompt, _, _ = strings.Cut(c.prompt, pointer)
	}
	return c
}

// lowerFirst makes a sentence fit into another. A word with a further capital is a name, and stays.
func lowerFirst(text string) string {
	word, _, _ := strings.Cut(text, " ")
	if first, size := utf8.DecodeRuneInString(word); word[size:] == strings.ToLower(word[size:]) && word != "I" {
		return string(unicode.ToLower(first)) + text[size:]
	}
	return text
}

func upperFirst(text string) string {
	if word, _, _ := strings.Cut(text, " "); word != "" && word == strings.ToLower(word) {
		first, size := utf8.DecodeRuneInString(text)
		return string(unicode.ToUpper(first)) + text[size:]
	}
	return text
}

var (
	fullStop   = message.New("{0}.", "{0}。")
	useWhen    = message.New("Use when {0}.", "当{0}时使用。")
	handleSuch = message.Fixed("handle such a case", "处理这类情况")
	notFor     = message.New("Do not use for {0}.", "不要用于{0}。")
	notWhen    = message.New("Do not use when {0}.", "当{0}时不要使用。")
	commaPair  = message.New("{0}, {1}", "{0}、{1}")
	orPair     = message.New("{0}, or {1}", "{0}或{1}")
	orTwo      = message.New("{0} or {1}", "{0}或{1}")
)

func sentence(text string, lang message.Lang) string {
	if last, _ := utf8.DecodeLastRuneInString(text); strings.ContainsRune(".!?。！？", last) {
		return upperFirst(text)
	}
	return upperFirst(fullStop.With(text).In(lang))
}

// either joins items with "or", or with semicolons if one has a comma of its own.
func either(items []string) message.Text {
	commas := strings.ContainsAny(strings.Join(items, ""), ",，、")
	text := message.Raw(items[0])
	for i, item := range items[1:] {
		pair := commaPair
		switch {
		case commas:
			pair = message.Semicolon
		case len(items) == 2:
			pair = orTwo
		case i == len(items)-2:
			pair = orPair
		}
		text = pair.Of(text, message.Raw(item))
	}
	return text
}

// boundaries returns the description's sentences on when to use the skill and when not to.
// asksTo says that the words "Use when the user asks to" must be among them.
func boundaries(triggers, exclusions []occasion, asksTo bool) (sentences []message.Text) {
	add := func(frame *message.Template, occasions []occasion, wanted func(occasion) bool) bool {
		var items []string
		for _, c := range occasions {
			if wanted(c) {
				items = append(items, c.text)
			}
		}
		if len(items) > 0 {
			sentences = append(sentences, frame.Of(either(items)))
		}
		return len(items) > 0
	}
	redirects := func(c occasion) bool { return len(c.prompt) != len(c.text) }
	asked := add(house.AsksTo, triggers, func(c occasion) bool { return !c.situation })
	if add(useWhen, triggers, func(c occasion) bool { return c.situation }) && asksTo && !asked {
		sentences = append(sentences, house.AsksTo.Of(handleSuch))
	}
	add(notFor, exclusions, func(c occasion) bool { return !c.situation && !redirects(c) })
	add(notWhen, exclusions, func(c occasion) bool { return c.situation })
	for _, c := range exclusions {
		if !c.situation && redirects(c) {
			sentences = append(sentences, notFor.With(c.text))
		}
	}
	return sentences
}

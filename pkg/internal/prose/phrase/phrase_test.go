package phrase_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

func TestSplit(t *testing.T) {
	if got := strings.Join(phrase.Split("**Don't** run `a_b`: 先确认，ok?"), " "); got != "dont run a b , 先 确 认 , ok ?" {
		t.Errorf("got %q", got)
	}
}

func TestSpansCoverTheirWords(t *testing.T) {
	text := "The user’s **café** — (don't)"
	words, spans := phrase.SplitSpans(text)
	var got []string
	for i, span := range spans {
		got = append(got, words[i]+"="+text[span.Start:span.End])
	}
	if want := "the=The|users=user’s|caf=caf|é=é|,=— (|dont=don't|,=)"; strings.Join(got, "|") != want {
		t.Errorf("got %q", got)
	}
}

func listOf(x *phrase.Lexicon, name string, patterns ...string) *phrase.List {
	var entries []phrase.Entry
	for _, pattern := range patterns {
		entries = append(entries, phrase.Entry{Pattern: pattern})
	}
	return x.List(name, entries)
}

func TestWordingsMatchAndTheirPrefilterLosesNone(t *testing.T) {
	shared := phrase.NewLexicon()
	listOf(shared, "who", "user|用户", "team + lead")
	gate := listOf(phrase.NewLexicon(shared), "gate", "ask* ~ @who ... first", "^ + stop + $", "@who + 确认", "get + [the] + owners + ok", "dont")
	keywords := phrase.NewKeywords(gate)
	for text, want := range map[string]bool{
		"Asking the user, as ever, comes first": true, "ask, user first": false, "task user first": false, "ask the users first": false,
		"If so, stop: wait": true, "do not stop": false, "请用户确认": true, "用户不确认": false, "": false, "Ask a **team** lead first": true,
		"Get the owner's OK": true, "get owner’s ok": true, "get an owner's ok": false, "Don’t": true, "don't": true,
	} {
		if got := gate.In(phrase.Split(text)); got != want || want && !keywords.Any(text, 1) {
			t.Errorf("%q: got %v, and past the prefilter %v", text, got, keywords.Any(text, 1))
		}
	}
}

func TestCheckFindsEachFaultOfALexicon(t *testing.T) {
	for want, entries := range map[string][]phrase.Entry{
		"is unknown":          {{Pattern: "@b"}},
		"refers to itself":    {{Pattern: "x|@a"}},
		"too short a stem":    {{Pattern: "go*"}},
		"does not match":      {{Pattern: "ask", Yes: "tell"}},
		"no example needs it": {{Pattern: "ask", Yes: "ask"}, {Pattern: "ask + first", Yes: "ask first"}},
		"the list matches":    {{Pattern: "ask", Yes: "ask", No: "never ask"}},
	} {
		x := phrase.NewLexicon()
		x.List("a", entries)
		if err := x.Check(phrase.Split); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestKeywords(t *testing.T) {
	var k phrase.Keywords
	k.Add(1, "rm", "force-push", "delet*", "删除", "key")
	text := "rm form; FORCE PUSH undeleted Deleting 先删除 keys key"
	var got []int
	for at := range k.In(text) {
		got = append(got, at)
	}
	want := []int{0, strings.Index(text, "FORCE"), strings.Index(text, "Deleting"), strings.Index(text, "删"), len(text) - 3}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

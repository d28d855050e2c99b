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

func TestWordings(t *testing.T) {
	gate, err := phrase.Compile(map[string][]string{
		"who":  {"user|用户"},
		"gate": {"ask* ~ @who ... first", "^ + stop + $", "@who + 确认"},
	}, "gate")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{
		"Asking the user, as ever, comes first": true, "ask, user first": false, "task user first": false, "ask the users first": false,
		"If so, stop: wait": true, "do not stop": false, "请用户确认": true, "用户不确认": false, "": false,
	} {
		if got := gate.In(phrase.Split(text)); got != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestBadReferencesAreRefused(t *testing.T) {
	for _, wordings := range []map[string][]string{{"a": {"@b"}}, {"a": {"go*"}}, {"a": {"x|@a"}}, {"a": {"x ~ @b"}, "b": {"y ~ z"}}} {
		if _, err := phrase.Compile(wordings, "a"); err == nil {
			t.Errorf("%v was accepted", wordings)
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

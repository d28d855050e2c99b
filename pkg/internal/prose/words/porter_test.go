package words

import (
	"strings"
	"testing"

	"github.com/kljensen/snowball/english"
)

func sameAsLibrary(t *testing.T, word string) {
	t.Helper()
	if got, want := porter(word), english.Stem(word, true); got != want {
		t.Fatalf("%s has the stem %s, and %s in the library", word, got, want)
	}
}

func TestPorterAgreesWithTheLibrary(t *testing.T) {
	endings := strings.Fields("s es sses ies ied us ss ed eed edly eedly ing ingly y ly e l ll ity ities ally ably ogy ency")
	for _, step := range derivations {
		for _, suffixes := range step {
			for _, s := range suffixes {
				endings = append(endings, s.ending)
			}
		}
	}
	endings = append(endings, "")
	for _, root := range append(strings.Fields("a t y ay at hop hopp box sayy rel anal depend troubl gener commun arsen patroll"), "") {
		for _, inner := range endings {
			for _, outer := range endings {
				sameAsLibrary(t, root+inner+outer)
			}
		}
	}
	for root := range strings.FieldsSeq("ski sk d l t id gent ug ear on sing new howe atla cosmo bia ande inn out cann herr earr proceed exceed succeed") {
		for _, ending := range append(endings, "ying", "ings") {
			sameAsLibrary(t, root+ending)
		}
	}
}

func TestOnlyWordsThatSnowballLeavesAloneSkipIt(t *testing.T) {
	for _, root := range []string{"a", "relati", "generali", "hopef", "contro", "depende", "valen", "analo"} {
		for ending := range 26 * 26 {
			word := root + string([]byte{byte('a' + ending/26), byte('a' + ending%26)})
			if !mayHaveSuffix(word) && english.Stem(word, true) != word {
				t.Fatalf("Snowball makes %s of %s", english.Stem(word, true), word)
			}
		}
	}
}

func FuzzPorter(f *testing.F) {
	for _, seed := range []string{"generalizations", "hoping", "yearly", "agreedly", "ties"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, word string) {
		if isPlainWord(word) {
			sameAsLibrary(t, word)
		}
	})
}

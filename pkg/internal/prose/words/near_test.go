package words_test

import (
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

func TestSuggest(t *testing.T) {
	for word, want := range map[string]string{"Profil": `no; did you mean "profile"?`, "zzzz": "no; the choices are hosts and profile"} {
		if got := words.Suggest(message.Raw("no"), word, []string{"hosts", "profile"}).String(); got != want {
			t.Errorf("%s: got %q", word, got)
		}
	}
}

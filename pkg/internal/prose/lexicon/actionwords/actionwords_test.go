package actionwords_test

import (
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

func TestEveryEntryIsNeededByItsExample(t *testing.T) {
	if err := actionwords.Lexicon.Check(phrase.Split); err != nil {
		t.Error(err)
	}
}

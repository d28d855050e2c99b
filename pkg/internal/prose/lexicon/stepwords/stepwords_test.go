package stepwords_test

import (
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
)

func TestEveryEntryIsNeededByItsExample(t *testing.T) {
	if err := stepwords.Lexicon.Check(prose.OwnWords); err != nil {
		t.Error(err)
	}
}

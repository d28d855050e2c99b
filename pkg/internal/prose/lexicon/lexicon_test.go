package lexicon_test

import (
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
)

func TestEveryEntryIsNeededByItsExample(t *testing.T) {
	if err := lexicon.Shared.Check(prose.OwnWords); err != nil {
		t.Error(err)
	}
}

package gatewords_test

import (
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/gatewords"
)

func TestEveryEntryIsNeededByItsExample(t *testing.T) {
	if err := gatewords.Lexicon.Check(prose.OwnWords); err != nil {
		t.Error(err)
	}
}

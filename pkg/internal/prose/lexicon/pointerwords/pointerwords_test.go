package pointerwords

import (
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/prose"
)

func TestEveryEntryIsNeededByItsExample(t *testing.T) {
	if err := lex.Check(prose.OwnWords); err != nil {
		t.Error(err)
	}
}

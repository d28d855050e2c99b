package skill_test

import (
	"slices"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

func TestReferencesAreInOrderWhateverTheirForm(t *testing.T) {
	files := map[string]string{"s/SKILL.md": "Read [[first]], then [the second](second.md).\n", "s/first.md": "", "s/second.md": ""}
	var got []string
	for _, ref := range skill.Open(snapshot.Memory(files), skill.Place{Kind: skill.KindSkill, Path: "s/SKILL.md"}, nil).Entry.References() {
		got = append(got, ref.Found.Path)
	}
	if want := []string{"s/first.md", "s/second.md"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

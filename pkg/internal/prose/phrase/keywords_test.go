package phrase

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestKeywordsAreFoundAsByTryingEveryOffset(t *testing.T) {
	words := []string{"rm", "y n", "ask*", "env", "0x0.st", "to npm", "force-push", "delet*", "删除", "é-x", "a删"}
	var k Keywords
	for i, word := range words {
		k.Add(1<<(i%8), word)
	}
	pieces := append([]string{" ", " ", "_", "`", "@", "[", "{", "/", ":", "\n", "\x00", "\xe5", "\xc1", "中", "z", "9", "A", "RM", "Force Push"}, words...)
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		var written strings.Builder
		for range random.IntN(300) {
			written.WriteString(strings.TrimSuffix(pieces[random.IntN(len(pieces))], "*"))
		}
		text := written.String()
		var got, want [][2]int
		for at, tags := range k.In(text) {
			got = append(got, [2]int{at, int(tags)})
		}
		for at := range len(text) {
			var tags uint8
			for _, word := range k.words {
				if (at == 0 || !alphanumeric[text[at]] || !alphanumeric[text[at-1]]) && word.starts(text[at:]) {
					tags |= word.tag
				}
			}
			if tags != 0 {
				want = append(want, [2]int{at, int(tags)})
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("%q:\n got %v\nwant %v", text, got, want)
		}
	}
}

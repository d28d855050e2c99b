package secret

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestTheScanMissesNoCredential(t *testing.T) {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
	random, matched := rand.New(rand.NewPCG(1, 2)), 0
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	for range 5000 {
		var written strings.Builder
		for range 1 + random.IntN(3) {
			f := forms[random.IntN(len(forms))]
			written.WriteString(strings.Repeat(pick(" ", "-", "密", `\n`, "a/"), random.IntN(14)) + pick(f.prefix, f.prefix, f.prefix, keyMark))
			if f.labelled {
				written.WriteString(pick("", "=", `\": \"`, `"  =   "`))
			}
			for letters, left := alphabet+f.signs, f.shortest+random.IntN(2); left > 0; left-- {
				written.WriteByte(letters[random.IntN(len(letters))])
			}
			written.WriteString(pick("", " ", `"`, "。"))
		}
		text := written.String()
		var want []candidate
		for at := range len(text) {
			for _, f := range forms {
				if !strings.HasPrefix(text[at:], f.prefix) {
					continue
				}
				if start, end, ok := f.match(text, at); ok {
					want = append(want, candidate{at, max(start, at+len(f.prefix)), Match{Start: start, End: end, Issuer: f.issuer}})
				}
			}
			if strings.HasPrefix(text[at:], keyMark) {
				want = append(want, candidate{at, 0, Match{PrivateKey: true}})
			}
		}
		got := candidates(text)
		if matched += len(want); !slices.Equal(got, want) {
			t.Fatalf("%q: got %v, want %v", text, got, want)
		}
	}
	if matched < 2500 {
		t.Errorf("only %d credentials were drawn", matched)
	}
}

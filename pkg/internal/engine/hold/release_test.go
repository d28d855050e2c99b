package hold

import (
	"crypto/ed25519"
	"os"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

var (
	testKey, _    = ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)))
	testStatement = Statement{
		Skill: []string{"skills/demo/SKILL.md"}, Digest: "sha256:00", Kinds: []string{"destructive"}, Signed: "2026-01-01",
		Reason: "A reason with\n" + armourStart + "\nin it", Files: map[string]string{"SKILL.md": "00"},
	}
)

// Releases that people have signed must stay readable, so one of each format version is kept as a file.
func TestFormatVersionOneStillVerifies(t *testing.T) {
	data, err := os.ReadFile("testdata/v1.release")
	if err != nil {
		t.Fatal(err)
	}
	release, err := Parse(source.New("v1.release", string(data)))
	if err != nil || release.verify(testKey.PublicKey()) != nil || release.Reason != testStatement.Reason {
		t.Errorf("%v, %+v", err, release)
	}
}

func TestTheLastDayCountsToItsEnd(t *testing.T) {
	end := time.Date(2030, time.March, 2, 0, 0, 0, 0, time.UTC)
	before, _ := HasPassed("2030-03-01", end.Add(-time.Second))
	after, _ := HasPassed("2030-03-01", end)
	if unreadable, err := HasPassed("1/3/2030", end); before || !after || !unreadable || err == nil {
		t.Error(before, after, unreadable, err)
	}
}

func FuzzParse(f *testing.F) {
	signed, err := Sign(testStatement, testKey)
	if err != nil {
		f.Fatal(err)
	}
	original, _ := Parse(source.New("release", string(signed)))
	f.Add(string(signed))
	f.Fuzz(func(t *testing.T, text string) {
		release, err := Parse(source.New("release", text))
		if err == nil && release.verify(testKey.PublicKey()) == nil && release.signed != original.signed {
			t.Errorf("an altered statement verifies: %q", release.signed)
		}
	})
}

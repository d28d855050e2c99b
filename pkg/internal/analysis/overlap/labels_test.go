package overlap

import (
	"encoding/json"
	"maps"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// sample is a labelled pair.
type sample struct {
	collision bool
	Pair
	scale *scale
}

// sharedFile finds the optional public data beside the project. testkit cannot be used, as it imports this package.
func sharedFile(t *testing.T, name string) string {
	t.Helper()
	full := filepath.Join("..", "..", "..", "..", "..", "shared", "data", name)
	if _, err := os.Stat(full); err != nil {
		t.Skipf("../shared/data/%s is not here", name)
	}
	return full
}

// readSamples measures the labelled pairs of each repository.
func readSamples(t *testing.T) map[string][]sample {
	t.Helper()
	data, err := os.ReadFile(sharedFile(t, "pairs.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	unpack := exec.CommandContext(t.Context(), "tar", "-xJf", sharedFile(t, "corpus.tar.xz"), "-C", dir, "--wildcards", "*/SKILL.md", "*/commands/*", "*.json")
	if out, err := unpack.CombinedOutput(); err != nil {
		t.Skipf("tar cannot unpack the corpus here: %v: %s", err, out)
	}
	type repository struct {
		*registry.Registry
		index *Index
	}
	repositories, samples := map[string]repository{}, map[string][]sample{}
	for line := range strings.Lines(string(data)) {
		var row struct{ Repo, A, B, Label string }
		if err := json.Unmarshal([]byte(line), &row); err != nil {
			t.Fatal(err)
		}
		r, known := repositories[row.Repo]
		if !known {
			snap, err := snapshot.Folder(filepath.Join(dir, row.Repo))
			if err != nil {
				t.Fatal(err)
			}
			r.Registry = registry.Read(registry.Discover(snap, registry.Options{}), nil)
			r.index = Build(r.Definitions)
			repositories[row.Repo] = r
		}
		if a, b := r.At(row.A), r.At(row.B); row.Label != "unclear" {
			pair := r.index.Score(a, b)
			samples[row.Repo] = append(samples[row.Repo], sample{row.Label == "collision", pair, &r.index.scale})
		}
	}
	return samples
}

// fit finds weights by logistic regression, with a penalty that keeps them small.
func fit(samples []sample) (w features) {
	const rounds, rate, momentum, penalty = 800, 0.5, 0.9, 0.15
	samples = slices.DeleteFunc(samples, func(s sample) bool { return s.Declared || s.Decision.below == Low || s.Decision.below == Med })
	rows := make([]features, len(samples))
	for i := range samples {
		rows[i] = samples[i].m.features()
	}
	var speed features
	for range rounds {
		var slope features
		for i := range rows {
			miss := rows[i].chance(&w)
			if samples[i].collision {
				miss--
			}
			for j, value := range rows[i] {
				slope[j] += miss * value
			}
		}
		for j := range w {
			if feature(j) != bias {
				slope[j] += penalty * w[j]
			}
			speed[j] = momentum*speed[j] - rate*slope[j]/float64(len(rows))
			w[j] += speed[j]
		}
	}
	return w
}

// tallies holds, for each score, how many pairs have it and how many of those are collisions.
type tallies [101]struct{ pairs, real float64 }

func (ts *tallies) add(samples []sample, w *features) {
	for _, s := range samples {
		score := s.m.score(s.Decision, w, s.scale)
		if s.Declared || score < int(Low) {
			score = 0
		}
		if ts[score].pairs++; s.collision {
			ts[score].real++
		}
	}
}

// figures returns the average precision, in which tied scores enter together, HIGH's precision, and the recall from MED up.
func (ts *tallies) figures() (ranking, precision, recall float64) {
	var pairs, found float64
	for score, tie := range slices.Backward(ts[:]) {
		pairs, found = pairs+tie.pairs, found+tie.real
		ranking += tie.real * found / math.Max(pairs, 1)
		switch Level(score) {
		case High:
			precision = found / pairs
		case Med:
			recall = found
		default:
		}
	}
	return ranking / found, precision, recall / found
}

func TestLabelledPairs(t *testing.T) {
	samples := readSamples(t)
	t.Run("weights carry over to unseen repositories", func(t *testing.T) { checkWeights(t, samples) })
	t.Run("channel plugins collide on configure", func(t *testing.T) {
		const configure = "/skills/configure/SKILL.md"
		found := 0
		for _, s := range samples["anthropics+claude-plugins-official"] {
			if strings.HasSuffix(s.A.Path, configure) && strings.HasSuffix(s.B.Path, configure) && !s.Declared && s.Level() >= Med {
				found++
			}
		}
		if found != 3 {
			t.Errorf("%d of the 3 pairs are MED or above", found)
		}
	})
}

func checkWeights(t *testing.T, samples map[string][]sample) {
	repos := slices.Sorted(maps.Keys(samples))
	var shipped, unseen tallies
	for _, left := range repos {
		var others []sample
		for _, repo := range repos {
			if repo != left {
				others = append(others, samples[repo]...)
			}
		}
		shipped.add(samples[left], &weights)
		unseen.add(samples[left], new(fit(others)))
	}
	for _, c := range []struct {
		name                       string
		tallies                    *tallies
		ranking, precision, recall float64
	}{{"shipped weights", &shipped, 0.75, 0.85, 0.65}, {"each repository left out", &unseen, 0.70, 0.80, 0.60}} {
		ranking, precision, recall := c.tallies.figures()
		t.Logf("%s: average precision %.2f, HIGH precision %.2f, MED+ recall %.2f", c.name, ranking, precision, recall)
		if ranking < c.ranking || precision < c.precision || recall < c.recall {
			t.Errorf("%s: want at least %.2f, %.2f and %.2f", c.name, c.ranking, c.precision, c.recall)
		}
	}
}

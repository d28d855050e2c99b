package route

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

type labelled struct{ Repo, Skill, Prompt string }

// TestWeightsGeneralise picks weights on all repositories but one and scores them on that one. TRIGGERLINT_PROMPTS names
// a file with one {"repo", "skill", "prompt"} a line, and TRIGGERLINT_CORPUS the folder that holds the repositories.
func TestWeightsGeneralise(t *testing.T) {
	corpus := os.Getenv("TRIGGERLINT_CORPUS")
	data, err := os.ReadFile(os.Getenv("TRIGGERLINT_PROMPTS"))
	if err != nil || corpus == "" {
		t.Skip("TRIGGERLINT_PROMPTS and TRIGGERLINT_CORPUS are not set")
	}
	byRepo, repos := map[string][]labelled{}, []string{}
	for line := range strings.Lines(string(data)) {
		var row labelled
		if err := json.Unmarshal([]byte(line), &row); err != nil {
			t.Fatal(err)
		}
		if byRepo[row.Repo] = append(byRepo[row.Repo], row); len(byRepo[row.Repo]) == 1 {
			repos = append(repos, row.Repo)
		}
	}
	grid := []weights{tuned, {name: 1}}
	for i := range 36 {
		grid = append(grid, weights{name: []float64{1, 2, 4}[i%3], triggers: []float64{0, 0.5}[i/3%2], body: []float64{0, 1, 2}[i/6%3], pair: []float64{0, 0.3}[i/18]})
	}
	shares := make([][]float64, len(repos))
	for i, repo := range repos {
		shares[i] = firstShares(t, filepath.Join(corpus, repo), byRepo[repo], grid)
	}
	for held, repo := range repos {
		sums := make([]float64, len(grid))
		for other := range repos {
			for w := range grid {
				if other != held {
					sums[w] += shares[other][w]
				}
			}
		}
		best := slices.Index(sums, slices.Max(sums))
		t.Logf("%s, %d prompts: plain %.3f, shipped %.3f, held out %.3f with %+v", repo, len(byRepo[repo]), shares[held][1], shares[held][0], shares[held][best], grid[best])
		if shares[held][best] < shares[held][1] {
			t.Errorf("weights chosen without %s do worse there than plain BM25", repo)
		}
	}
}

// firstShares returns, for each set of weights, the share of prompts that reach their skill.
func firstShares(t *testing.T, dir string, rows []labelled, grid []weights) []float64 {
	t.Helper()
	snap, err := snapshot.Folder(dir)
	if err != nil {
		t.Fatal(err)
	}
	reg := registry.Read(registry.Discover(snap, registry.Options{}), nil)
	shares, read := make([]float64, len(grid)), map[*registry.Definition]func() body{}
	for i, w := range grid {
		router := newRouter(reg, w)
		router.bodies.read = read
		for _, row := range rows {
			if matches := router.Route(row.Prompt).Matches; len(matches) > 0 && matches[0].Definition == reg.At(row.Skill) {
				shares[i] += 1 / float64(len(rows))
			}
		}
	}
	return shares
}

package engine

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strconv"

	"github.com/triggerlint/triggerlint/pkg/internal/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/snapshot"
)

func digest(parts ...string) string {
	joined := make([]byte, 0, 512)
	for _, part := range parts {
		joined = append(append(joined, part...), 0)
	}
	sum := sha256.Sum256(joined[:len(joined)-1])
	return string(hex.AppendEncode(joined[:0], sum[:10]))
}

// identify gives a finding an identity that holds no line number and nothing of where its skill's folder is.
// The key of a finding that has no skill stands for its place too.
func identify(f *finding.Finding, dir string) {
	file := f.Path
	if file == f.Skill || f.Skill == "" && f.Key != "" {
		file = ""
	} else if snapshot.Within(file, dir) {
		file = snapshot.Relative(file, dir)
	}
	f.Identity = digest(f.Rule, file, cmp.Or(f.Key, f.Evidence))
}

// fingerprint sorts findings by place and makes each one's fingerprint unique by counting equal identities.
func fingerprint(findings []*finding.Finding) {
	slices.SortFunc(findings, finding.ByPlace)
	// One skill's findings are spread over its files, so each core takes whole skills.
	bySkill := map[string]int{}
	var groups [][]*finding.Finding
	for from := 0; from < len(findings); {
		name, to := findings[from].Skill, from+1
		for to < len(findings) && findings[to].Skill == name {
			to++
		}
		if at, known := bySkill[name]; known {
			groups[at] = append(groups[at], findings[from:to]...)
		} else {
			bySkill[name], groups = len(groups), append(groups, findings[from:to:to])
		}
		from = to
	}
	parallel.Each(len(groups), func(i int) {
		seen := map[string]int{}
		for _, f := range groups[i] {
			f.Fingerprint = digest(f.Skill, f.Identity, strconv.Itoa(seen[f.Identity]))
			seen[f.Identity]++
		}
	})
}

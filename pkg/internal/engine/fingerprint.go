package engine

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"
	"strconv"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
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
	f.Identity = digest(f.Rule, file, cmp.Or(f.Key, secret.Redact(f.Evidence)))
}

// fingerprint sorts findings by place and makes each one's fingerprint unique by counting equal identities.
func fingerprint(findings []*finding.Finding) {
	slices.SortFunc(findings, finding.ByPlace)
	bySkill := map[string][]*finding.Finding{}
	for _, f := range findings {
		bySkill[f.Skill] = append(bySkill[f.Skill], f)
	}
	groups := slices.Collect(maps.Values(bySkill))
	parallel.Each(len(groups), func(i int) {
		seen := map[string]int{}
		for _, f := range groups[i] {
			f.Fingerprint = digest(f.Skill, f.Identity, strconv.Itoa(seen[f.Identity]))
			seen[f.Identity]++
		}
	})
}

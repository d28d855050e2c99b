package engine

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/snapshot"
)

func digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:10])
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
	seen := make(map[[2]string]int, len(findings))
	for _, f := range findings {
		key := [2]string{f.Skill, f.Identity}
		f.Fingerprint = digest(f.Skill, f.Identity, strconv.Itoa(seen[key]))
		seen[key]++
	}
}

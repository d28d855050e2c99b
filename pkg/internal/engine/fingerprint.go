package engine

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// identify gives a finding an identity that holds no line number and nothing of where its skill's folder is.
// The key of a finding that has no skill stands for its place too.
func identify(f *finding.Finding, dir string) {
	file := f.Path
	if file == f.Skill || f.Skill == "" && f.Key != "" {
		file = ""
	} else if snapshot.Within(file, dir) {
		file = snapshot.Relative(file, dir)
	}
	f.Identity = source.Hash(finding.IDSize, f.Rule, file, cmp.Or(f.Key, secret.Redact(f.Evidence)))
}

// fingerprint sorts findings by place and makes each one's fingerprint unique by counting equal identities.
func fingerprint(findings []*finding.Finding) {
	slices.SortFunc(findings, finding.ByPlace)
	seen := make(map[problem]int, len(findings))
	for _, f := range findings {
		f.Fingerprint = source.Hash(finding.IDSize, f.Skill, f.Identity, strconv.Itoa(seen[problemOf(f)]))
		seen[problemOf(f)]++
	}
}

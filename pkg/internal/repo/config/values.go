package config

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

// Profile is a named set of severities.
type Profile string

// The profiles.
const (
	Standard  Profile = "standard"
	Portable  Profile = "portable"
	Reviewer  Profile = "reviewer"
	Architect Profile = "architect"
	Arifos    Profile = "arifos"
)

// Profiles lists them all.
var Profiles = []Profile{Standard, Portable, Reviewer, Architect, Arifos}

var (
	errProfile   = message.New("unknown profile \"{0}\"", "未知的配置档“{0}”")
	errThreshold = message.New("cannot fail on \"{0}\": use blocker, major or minor", "无法以“{0}”作为失败阈值：请使用 blocker、major 或 minor")
	errGlob      = message.New("\"{0}\" is not a valid path pattern", "“{0}”不是有效的路径模式")
	errNegated   = message.New("\"{0}\" starts with \"!\", which patterns do not support: use include and exclude", "“{0}”以“!”开头，路径模式不支持取反：请使用 include 和 exclude")
)

// Set reads a profile's name.
func (p *Profile) Set(name string) error {
	if *p = Profile(strings.ToLower(name)); !slices.Contains(Profiles, *p) {
		return words.Suggest(errProfile.With(name), name, Profiles).Err()
	}
	return nil
}

// Hosts are the targeted hosts.
type Hosts []hosts.ID

// Set adds the hosts in a list that commas or spaces divide.
func (h *Hosts) Set(list string) error {
	for _, name := range strings.Fields(strings.ReplaceAll(list, ",", " ")) {
		id, err := hosts.Parse(name)
		if err != nil {
			return err
		}
		if !slices.Contains(*h, id) {
			*h = append(*h, id)
		}
	}
	return nil
}

// Threshold is the least severity that fails a run.
type Threshold finding.Severity

// Set reads a threshold.
func (t *Threshold) Set(name string) error {
	severity, err := finding.ParseSeverity(name)
	if err != nil || severity < finding.Minor || severity > finding.Blocker {
		return errThreshold.Err(name)
	}
	*t = Threshold(severity)
	return nil
}

// Glob is a path pattern from the repository root, in which ** crosses folders. It also matches all below a match.
type Glob string

// Set reads a pattern, with either kind of slash.
func (g *Glob) Set(pattern string) error {
	*g = Glob(path.Clean(strings.TrimPrefix(strings.ReplaceAll(pattern, `\`, "/"), "/")))
	if strings.HasPrefix(pattern, "!") {
		return errNegated.Err(pattern)
	}
	if pattern == "" || !doublestar.ValidatePattern(string(*g)) {
		return errGlob.Err(pattern)
	}
	return nil
}

// Match reports whether the pattern matches a path or a folder above it.
func (g Glob) Match(name string) bool {
	return g == "." || doublestar.MatchUnvalidated(string(g), name) || doublestar.MatchUnvalidated(string(g)+"/**", name)
}

func matchAny(globs []Glob, name string) bool {
	return slices.ContainsFunc(globs, func(g Glob) bool { return g.Match(name) })
}

// Package config reads .triggerlint.yml, and answers what applies to a path once flags and overrides are counted.
package config

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// FileNames are where the config is looked for, at the repository root.
var FileNames = []string{".triggerlint.yml", ".triggerlint.yaml"}

// Version is the newest format of the config.
const Version = 1

// Config is the content of the config file. The zero value is the defaults.
type Config struct {
	// Version is 1 when it is left out.
	Version     int        `yaml:"version"`
	Profile     Profile    `yaml:"profile"`
	Hosts       Hosts      `yaml:"hosts"`
	FailOn      Threshold  `yaml:"fail-on"`
	Strict      bool       `yaml:"strict"`
	Include     []Glob     `yaml:"include"`
	Exclude     []Glob     `yaml:"exclude"`
	KeysAllowed []string   `yaml:"keys-allowed"`
	Rules       Rules      `yaml:"rules"`
	Overrides   []Override `yaml:"overrides"`
	Safety      Safety     `yaml:"safety"`
	Collisions  Collisions `yaml:"collisions"`
	Patterns    []Pattern  `yaml:"patterns"`
	Scorecard   Scorecard  `yaml:"scorecard"`

	// Path is where it was read from, or "" for the defaults.
	Path string
	// Flags take precedence over the file.
	Flags Flags
}

// Override changes settings for the definitions at some paths. Later overrides win.
type Override struct {
	Paths   []Glob  `yaml:"paths,required"`
	Profile Profile `yaml:"profile"`
	Hosts   Hosts   `yaml:"hosts"`
	Rules   Rules   `yaml:"rules"`
}

// Flags are the settings given on the command line or as Action inputs. Zero values are unset.
type Flags struct {
	Profile Profile
	Hosts   Hosts
	FailOn  Threshold
	Strict  bool
}

var (
	errAt      = message.New("{0}:{1}: {2}", "{0}:{1}：{2}")
	errVersion = message.New("this is config version {0}, and this triggerlint reads version {1}: upgrade triggerlint",
		"该配置的版本为 {0}，而此 triggerlint 只能读取版本 {1}：请升级 triggerlint")
	errLookalike = message.Fixed("this line has a non-breaking or full-width space or colon, where YAML needs an ordinary one", "此行含有不换行空格、全角空格或全角冒号，而 YAML 要求使用半角字符")
	lookalike    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^[ \w-]*(:?[\x{A0}\x{3000}]|：)`) })
	errStar      = message.Fixed("a value that starts with \"*\" needs quotes in YAML", "在 YAML 中，以“*”开头的值需要加引号")
	errTab       = message.Fixed("this line is indented with a tab, and YAML needs spaces", "此行用制表符缩进，而 YAML 要求使用空格")
)

// Parse reads a config file strictly. Every error names the file and line.
func Parse(file *source.File, catalogue []RuleSpec) (*Config, error) {
	d := decoder{file: file, catalogue: catalogue}
	root, invalid := yamltree.Parse(file, file.All())
	if key := lookalike().FindStringIndex(file.Text); key != nil && (invalid != nil || root.Kind != yamltree.Map) {
		return nil, d.fail(source.Span{Start: key[0], End: key[1]}, errLookalike)
	} else if invalid != nil {
		return nil, d.fail(invalid.Span, plainly(file, invalid))
	}
	if version, err := strconv.Atoi(root.Get("version").Text()); err == nil && version != Version {
		return nil, d.fail(root.Get("version").Span, errVersion.Of(message.Int(version), message.Int(Version)))
	}
	config := &Config{Path: file.Path}
	if err := decodeInto(&d, root, config); err != nil {
		return nil, err
	}
	return config, nil
}

// plainly names the two slips that configs most often have, in place of the parser's words.
func plainly(file *source.File, invalid *yamltree.Error) message.Text {
	switch {
	case strings.HasPrefix(file.Slice(file.LineAt(invalid.Span.Start)), "\t"):
		return errTab
	case strings.HasPrefix(file.Slice(invalid.Span), "*"):
		return errStar
	}
	return invalid.Text
}

// Excluded reports whether include and exclude leave a path out.
func (c *Config) Excluded(path string) bool {
	return len(c.Include) > 0 && !matchAny(c.Include, path) || matchAny(c.Exclude, path)
}

// Threshold returns the least severity that fails a run.
func (c *Config) Threshold() finding.Severity {
	for _, set := range []Threshold{c.Flags.FailOn, c.FailOn} {
		if set != 0 {
			return finding.Severity(set)
		}
	}
	return finding.Blocker
}

// Settings are what applies to one path.
type Settings struct {
	Profile Profile
	// Hosts is empty when they follow from where the definition lives.
	Hosts  []hosts.ID
	Strict bool

	// rules go from the most specific to the least.
	rules []Rules
}

// For returns the settings for a path: flags, then the last override that matches, then the top level.
func (c *Config) For(path string) Settings {
	s := Settings{Profile: Standard, Strict: c.Strict || c.Flags.Strict}
	s.apply(c.Profile, c.Hosts, c.Rules)
	for _, o := range c.Overrides {
		if matchAny(o.Paths, path) {
			s.apply(o.Profile, o.Hosts, o.Rules)
		}
	}
	s.apply(c.Flags.Profile, c.Flags.Hosts, nil)
	return s
}

func (s *Settings) apply(profile Profile, targets Hosts, rules Rules) {
	if profile != "" {
		s.Profile = profile
	}
	if len(targets) > 0 {
		s.Hosts = targets
	}
	if len(rules) > 0 {
		s.rules = slices.Insert(s.rules, 0, rules)
	}
}

// Severity returns the severity that the config gives a rule, or 0.
func (s Settings) Severity(rule string) finding.Severity {
	for _, rules := range s.rules {
		if severity := rules[rule].Severity; severity != 0 {
			return severity
		}
	}
	return 0
}

// Mentions reports whether the config has an entry for a rule.
func (s Settings) Mentions(rule string) bool {
	return slices.ContainsFunc(s.rules, func(rules Rules) bool { _, ok := rules[rule]; return ok })
}

// Option returns the value that the config gives a rule's option.
func (s Settings) Option(rule, name string) (Value, bool) {
	for _, rules := range s.rules {
		if value, ok := rules[rule].Options[name]; ok {
			return value, true
		}
	}
	return Value{}, false
}

// Excludes reports whether exclude names a path. Unlike [Config.Excluded], it suits files that are no definitions.
func (c *Config) Excludes(path string) bool { return matchAny(c.Exclude, path) }

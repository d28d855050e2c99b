package config

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// The sections that a pattern may name besides a heading.
const (
	SectionBody        = "body"
	SectionDescription = "description"
	SectionFrontMatter = "front-matter"
)

// Pattern is a rule of the user's own: text that a section must or must not have.
type Pattern struct {
	// ID names the rule in findings. Patterns that share one are one rule.
	ID string `yaml:"id,required"`
	// Section is body (the default), description, front-matter, or the text of a heading.
	Section string `yaml:"section"`
	// Exactly one of Require and Forbid is set. Case and line wrapping do not count.
	Require string `yaml:"require"`
	Forbid  string `yaml:"forbid"`
	// Regex makes the text a regular expression, in RE2 syntax.
	Regex bool `yaml:"regex"`
	// Anywhere forbids the text in quotations, code and negations too.
	Anywhere bool            `yaml:"anywhere"`
	Severity PatternSeverity `yaml:"severity"`
	Message  string          `yaml:"message"`

	compiled *regexp.Regexp
}

// PatternSeverity is the severity of a pattern's findings. It is major when it is left out.
type PatternSeverity finding.Severity

var (
	errPatternSeverity = message.New("a pattern cannot have the severity \"{0}\": use blocker, major, minor or advisory",
		"模式规则不能使用严重级别“{0}”：请使用 blocker、major、minor 或 advisory")
	errPatternKind  = message.New("the pattern {0} needs exactly one of require and forbid", "模式规则 {0} 必须且只能设置 require 和 forbid 之一")
	errPatternRegex = message.New("the pattern {0} is not a valid regular expression: {1}", "模式规则 {0} 不是有效的正则表达式：{1}")
	errPatternEmpty = message.New("the pattern {0} matches empty text, so it would match every skill", "模式规则 {0} 能匹配空文本，因此会匹配所有技能")
)

// Set reads a severity.
func (s *PatternSeverity) Set(name string) error {
	severity, err := finding.ParseSeverity(name)
	if err != nil || severity < finding.Advisory || severity > finding.Blocker {
		return errPatternSeverity.Err(name)
	}
	*s = PatternSeverity(severity)
	return nil
}

func (*PatternSeverity) schema() *Schema {
	return enum([]string{"blocker", "major", "minor", "advisory"})
}

func (p *Pattern) validate() error {
	if (p.Require == "") == (p.Forbid == "") {
		return errPatternKind.Err(p.ID)
	}
	p.Section, p.Severity = cmp.Or(p.Section, SectionBody), cmp.Or(p.Severity, PatternSeverity(finding.Major))
	expression := p.Text()
	if !p.Regex {
		expression = strings.Join(strings.Fields(regexp.QuoteMeta(expression)), `\s+`)
	} else if _, err := regexp.Compile(expression); err != nil {
		return errPatternRegex.Wrap(err, p.ID)
	}
	var err error
	if p.compiled, err = regexp.Compile("(?im)" + expression); err != nil {
		return errPatternRegex.Wrap(err, p.ID)
	}
	if p.compiled.MatchString("") {
		return errPatternEmpty.Err(p.ID)
	}
	return nil
}

// Text returns what the pattern requires or forbids, as it was written.
func (p *Pattern) Text() string { return cmp.Or(p.Require, p.Forbid) }

// Expression returns what finds the pattern's text.
func (p *Pattern) Expression() *regexp.Regexp { return p.compiled }

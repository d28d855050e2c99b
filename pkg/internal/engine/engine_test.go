package engine_test

import (
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

func always(severity finding.Severity, traits rule.Trait) *rule.Rule {
	return &rule.Rule{ID: "always-fires", Severity: severity, Traits: traits, Check: func(p *rule.Pass) {
		p.Report(finding.New(p.Skill.File, p.Skill.File.Line(2), message.Raw("fired")))
	}}
}

func TestSeverityFollowsFlagsThenConfigThenProfile(t *testing.T) {
	for _, c := range []struct {
		rule     *rule.Rule
		config   string
		flags    config.Flags
		want     string
		wantFail bool
	}{
		{always(finding.Blocker, rule.Boundary), "", config.Flags{}, "2:1 blocker", true},
		{always(finding.Blocker, rule.Boundary), "profile: portable", config.Flags{}, "2:1 advisory", false},
		{always(finding.Blocker, rule.Boundary), "profile: portable", config.Flags{Profile: config.Standard}, "2:1 blocker", true},
		{always(finding.Blocker, rule.Boundary), "profile: portable", config.Flags{Strict: true}, "2:1 minor", false},
		{always(finding.Minor, rule.Packaging), "profile: architect", config.Flags{}, "2:1 blocker", true},
		{always(finding.Minor, rule.Packaging), "profile: architect\nrules: {always-fires: major}", config.Flags{}, "2:1 major", false},
		{always(finding.Major, 0), "fail-on: major", config.Flags{}, "2:1 major", true},
		{always(finding.Major, 0), "rules: {always-fires: off}", config.Flags{}, "", false},
		{always(finding.Major, rule.AlwaysOn), "rules: {always-fires: off}", config.Flags{}, "2:1 major", false},
		{always(finding.Blocker, rule.Mandatory), "rules: {always-fires: minor}", config.Flags{}, "2:1 blocker", true},
		{always(finding.Off, 0), "", config.Flags{}, "", false},
	} {
		repo := ruletest.Skill("Counts things.", "")
		repo.Files[".triggerlint.yml"], repo.Flags = c.config, c.flags
		if result := repo.Check(t, c.rule); ruletest.Places(result.Findings) != c.want || result.Failed != c.wantFail {
			t.Errorf("%q with %+v: %q, failed %v", c.config, c.flags, ruletest.Places(result.Findings), result.Failed)
		}
	}
}

func TestACrashedRuleIsNoPass(t *testing.T) {
	crashing := &rule.Rule{ID: "always-crashes", Severity: finding.Advisory, Check: func(*rule.Pass) { panic("boom") }}
	_, err := engine.Check(ruletest.Skill("Counts things.", "").Open(t), []*rule.Rule{crashing}, engine.Options{})
	if err == nil || !strings.Contains(err.Error(), "always-crashes crashed on "+ruletest.Path) {
		t.Error(err)
	}
}

func TestARuleWithoutItsInputIsUnknown(t *testing.T) {
	needy := always(finding.Blocker, 0)
	needy.Needs = rule.Description
	if result := ruletest.Skill("", "").Check(t, needy); len(result.Findings) != 0 || len(result.Unknowns) != 1 {
		t.Errorf("%+v", result)
	}
}

func TestAFixThatAddsAFindingIsLeftAndTheOthersApply(t *testing.T) {
	replacing := func(id, word, with string) *rule.Rule {
		return &rule.Rule{ID: id, Severity: finding.Minor, Check: func(p *rule.Pass) {
			if at := strings.Index(p.Skill.File.Text, word); at >= 0 {
				span := p.Skill.File.All().Sub(at, at+len(word))
				f := finding.New(p.Skill.File, span, message.Raw(word))
				if with != "" {
					f = f.WithSafeFix(message.Raw("replace"), finding.Replace(p.Skill.File, span, with))
				}
				p.Report(f)
			}
		}}
	}
	catalogue := []*rule.Rule{replacing("good-fix", "skye", "sky"), replacing("bad-fix", "colour", "hue"), replacing("no-hue", "hue", "")}
	outcome, err := engine.Fix(ruletest.Skill("Counts things.", "colour of the skye\n").Open(t), catalogue, engine.FixOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if !strings.HasSuffix(outcome.Files[0].After, "colour of the sky\n") || outcome.Steps[0].Left.String() != "it would add a finding of no-hue" || outcome.Applied() != 1 {
		t.Errorf("%+v", outcome)
	}
}

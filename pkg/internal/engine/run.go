package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var (
	errCrash = message.New("the rule {0} crashed on {1}, which is a bug in triggerlint: {2}", "规则 {0} 在 {1} 上崩溃，这是 triggerlint 的缺陷：{2}")

	lacksFile = message.Fixed("the file could not be read", "无法读取该文件")
	lacks     = []struct {
		need   rule.Need
		reason message.Text
	}{
		{rule.FrontMatter, message.Fixed("there is no front matter", "没有 front matter")},
		{rule.Description, message.Fixed("there is no description", "没有描述")},
		{rule.Body, message.Fixed("the whole body is not available", "没有完整的正文")},
		{rule.Opening, message.Fixed("the start of the file is not available", "没有文件的开头部分")},
		{rule.Folder, message.Fixed("the skill's folder is not available", "没有技能所在的文件夹")},
		{rule.Siblings, message.Fixed("there are no other skills to compare with", "没有其他技能可供比较")},
		{rule.Wording, message.Fixed("the text is in neither English nor Chinese", "文本既非英文也非中文")},
	}
)

// Applies reports whether a rule is meant for a definition, whatever the settings.
func Applies(r *rule.Rule, d *registry.Definition) bool {
	if d.Kind != skill.KindSkill && r.Is(rule.SkillsOnly|rule.Boundary) {
		return false
	}
	return d.ModelInvocable || !r.Is(rule.Boundary)
}

// checkDefinition checks a definition at the copy in scope, and then at each further one.
func (c *checker) checkDefinition(d registry.Checked) reported {
	all := c.checkAt(d, d.At)
	for _, loc := range d.Locations {
		if loc.Path != d.At.Path && all.err == nil {
			all.merge(c.checkAt(d, loc))
		}
	}
	slices.SortFunc(all.findings, finding.ByPlace) // It leaves little for the sort of the whole run, which has one core.
	return all
}

// merge adds the findings of another copy, less those that say no more than one already there.
func (found *reported) merge(other reported) {
	found.err = other.err
	own := len(found.findings)
	for _, f := range other.findings {
		twin := slices.IndexFunc(found.findings[:own], func(g *finding.Finding) bool {
			return g.Rule == f.Rule && g.Start == f.Start && g.Evidence == f.Evidence
		})
		if twin < 0 {
			found.findings = append(found.findings, f)
		} else if f.Severity > found.findings[twin].Severity {
			found.findings[twin] = f
		}
	}
}

// checkAt runs the rules on a definition at one location. Its findings belong to the copy in scope.
func (c *checker) checkAt(d registry.Checked, loc registry.Location) (found reported) {
	pass := &rule.Pass{Run: c.run, Def: d.Definition, At: loc, Skill: d.OpenAt(loc)}
	pass.Settings = c.run.Config.For(loc.Path)
	missing, held := c.missing(pass), false
	for _, r := range c.perDefinition {
		if pass.Rule = r; c.skips(pass, d.At.Path) {
			continue
		}
		if reason := whyNot(r, pass.Skill, missing); !reason.IsZero() {
			pass.Unknown(reason)
		} else {
			found.err = cmp.Or(found.err, guard(r, loc.Path, func() { r.Check(pass) }))
		}
	}
	for _, f := range pass.Findings {
		f.Skill, f.Severity = d.At.Path, c.run.Lookup(f.Rule).Grade(pass.Settings, f)
		held = held || f.Severity == finding.Hold
		identify(f, loc.Dir())
		c.shrink(f)
	}
	found.findings, found.unknowns = c.notIgnored(pass), pass.Unknowns
	found.ignored = len(pass.Findings) - len(found.findings)
	if held && loc.Path == d.At.Path && loc.Path == d.Path {
		found.sums, _ = pass.Skill.Sums() // Without them, the ticket reads the files itself and tells what failed.
	}
	return found
}

// skips reports whether the pass's rule has nothing to say at its location. owner is the path of the copy in scope.
func (c *checker) skips(pass *rule.Pass, owner string) bool {
	r := pass.Rule
	switch {
	case pass.At.Path != owner && !r.Is(rule.PerLocation), pass.At.SafetyOnly && !r.Is(rule.Mandatory), !Applies(r, pass.Def):
		return true
	case c.options.known != nil && c.options.known(r, owner):
		return true
	}
	return len(c.run.Config.Overrides) > 0 && r.Under(pass.Settings) == finding.Off
}

// shrink lets go of whatever would keep the skill's files in memory for as long as the finding is.
func (c *checker) shrink(f *finding.Finding) {
	if at := strings.Index(f.Excerpt, f.Evidence); at >= 0 {
		f.Evidence = f.Excerpt[at : at+len(f.Evidence)]
	} else {
		f.Evidence = strings.Clone(f.Evidence)
	}
	for i, text := range f.Unlisted {
		f.Unlisted[i] = strings.Clone(text)
	}
	if f.Key = strings.Clone(f.Key); c.options.ReportOnly && f.Fix != nil && !f.Fix.Safe {
		f.Fix = &finding.Fix{Title: f.Fix.Title, Gate: f.Fix.Gate}
	}
}

func (c *checker) missing(pass *rule.Pass) rule.Need {
	unless := func(present bool, need rule.Need) rule.Need {
		if present {
			return 0
		}
		return need
	}
	return c.options.Lacks | unless(pass.Skill.Front.Present(), rule.FrontMatter) | unless(pass.Def.Description != "", rule.Description) |
		unless(!pass.At.Detached, rule.Folder) | unless(len(c.run.Registry.Definitions) > 1, rule.Siblings) |
		unless(trigger.OfOpened(pass.Def, pass.Skill.Document).Language != trigger.Other, rule.Wording)
}

// whyNot names the input that a rule lacks. Of an unreadable file, only the rules that cannot be silenced speak.
func whyNot(r *rule.Rule, s *skill.Skill, missing rule.Need) message.Text {
	if s.Err != nil && !r.Is(rule.Mandatory) {
		return lacksFile
	}
	if r.Needs&rule.Body != 0 {
		if _, err := s.Entry.Markdown(); err != nil {
			missing |= rule.Body
		}
	}
	for i := 0; i < len(lacks) && r.Needs&missing != 0; i++ {
		if r.Needs&missing&lacks[i].need != 0 {
			return lacks[i].reason
		}
	}
	return message.Text{}
}

// checkRun runs the rules that look at the run as a whole. Each shard keeps its own share of what they find.
func (c *checker) checkRun() (found reported) {
	pass := &rule.RunPass{Run: c.run}
	pass.Settings = c.run.Config.For(".")
	for _, r := range c.perDefinition {
		if r.Prepare != nil && len(c.mine) > 0 {
			found.err = cmp.Or(found.err, guard(r, ".", func() { r.Prepare(c.run) }))
		}
	}
	for _, r := range c.catalogue {
		if pass.Rule = r; r.CheckRun != nil && c.runs(r) && c.run.Request.Stdin == nil {
			found.err = cmp.Or(found.err, guard(r, ".", func() { r.CheckRun(pass) }))
		}
	}
	for _, f := range pass.Findings {
		owner := cmp.Or(f.Skill, f.Path)
		f.Severity = c.run.Lookup(f.Rule).Grade(c.run.Config.For(owner), f)
		excluded := f.Skill == "" && c.run.Config.Excludes(owner) && !c.run.Lookup(f.Rule).Is(rule.Mandatory)
		if f.Severity != finding.Off && !excluded && c.options.Shard.has(owner) {
			identify(f, skill.Place{Path: f.Skill}.Dir())
			found.findings = append(found.findings, f)
		}
	}
	found.unknowns = slices.DeleteFunc(pass.Unknowns, func(u finding.Unknown) bool { return !c.options.Shard.has(u.Path) })
	return found
}

func guard(r *rule.Rule, path string, check func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = errCrash.Err(r.ID, path, fmt.Sprint(cause))
		}
	}()
	check()
	return nil
}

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

// checkBatch checks a few definitions, and returns what was reported of each.
func (c *checker) checkBatch(batch []registry.Checked) []reported {
	visits, results := make([]visit, len(batch)), make([]reported, len(batch))
	for i, d := range batch {
		visits[i] = c.open(d, d.At)
	}
	c.runRules(visits)
	for i, d := range batch {
		results[i] = c.close(&visits[i])
		for _, loc := range d.Locations {
			if loc.Path != d.At.Path && results[i].err == nil {
				further := []visit{c.open(d, loc)}
				c.runRules(further)
				results[i].merge(c.close(&further[0]))
			}
		}
		slices.SortFunc(results[i].findings, finding.ByPlace) // It leaves little for the sort of the whole run, which has one core.
	}
	return results
}

// merge adds the findings of another copy, less those that say no more than one already there.
func (h *reported) merge(other reported) {
	h.err = other.err
	own := len(h.findings)
	for _, f := range other.findings {
		twin := slices.IndexFunc(h.findings[:own], func(g *finding.Finding) bool {
			return g.Rule == f.Rule && g.Start == f.Start && g.Evidence == f.Evidence
		})
		if twin < 0 {
			h.findings = append(h.findings, f)
		} else if f.Severity > h.findings[twin].Severity {
			h.findings[twin] = f
		}
	}
}

// visit is the check of one definition at one location.
type visit struct {
	rule.Pass
	// owner is the path that findings belong to.
	owner   string
	missing rule.Need
	err     error
}

// further reports whether the location is another copy, where only the rules that depend on the location run.
func (v *visit) further() bool { return v.At.Path != v.owner }

func (c *checker) open(d registry.Checked, loc registry.Location) visit {
	v := visit{Pass: rule.Pass{Run: c.run, Def: d.Definition, At: loc, Skill: d.OpenAt(loc)}, owner: d.At.Path}
	v.Settings, v.missing = c.run.Config.For(loc.Path), c.missing(&v.Pass)
	return v
}

// runRules takes each rule through every visit before the next, so that its code and tables stay in the processor's cache.
func (c *checker) runRules(visits []visit) {
	for _, r := range c.perDefinition {
		for i := range visits {
			v := &visits[i]
			if c.skips(r, v) {
				continue
			}
			v.Rule = r
			if reason := whyNot(r, v.Skill, v.missing); !reason.IsZero() {
				v.Unknown(reason)
			} else if err := guard(r, v.At.Path, func() { r.Check(&v.Pass) }); v.err == nil {
				v.err = err
			}
		}
	}
}

// skips reports whether a rule has nothing to say on a visit.
func (c *checker) skips(r *rule.Rule, v *visit) bool {
	switch {
	case v.further() && !r.Is(rule.PerLocation), v.At.SafetyOnly && !r.Is(rule.Mandatory), !Applies(r, v.Def):
		return true
	case c.options.known != nil && c.options.known(r, v.owner):
		return true
	}
	return len(c.run.Config.Overrides) > 0 && r.Under(v.Settings) == finding.Off
}

func (c *checker) close(v *visit) reported {
	held := false
	for _, f := range v.Findings {
		f.Skill, f.Severity = v.owner, c.run.Lookup(f.Rule).Grade(v.Settings, f)
		held = held || f.Severity == finding.Hold
		identify(f, v.At.Dir())
		c.shrink(f)
	}
	h := reported{findings: c.notIgnored(&v.Pass), unknowns: v.Unknowns, err: v.err}
	h.ignored = len(v.Findings) - len(h.findings)
	if held && !v.further() && v.At.Path == v.Def.Path {
		h.sums, _ = v.Skill.Sums() // Without them, the ticket reads the files itself and tells what failed.
	}
	return h
}

// shrink lets go of whatever would keep the skill's files in memory for as long as the finding is.
func (c *checker) shrink(f *finding.Finding) {
	if at := strings.Index(f.Excerpt, f.Evidence); at >= 0 {
		f.Evidence = f.Excerpt[at : at+len(f.Evidence)]
	} else {
		f.Evidence = strings.Clone(f.Evidence)
	}
	if f.Key = strings.Clone(f.Key); c.options.ReportOnly && f.Fix != nil && !f.Fix.Safe {
		f.Fix = &finding.Fix{Title: f.Fix.Title}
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
func (c *checker) checkRun() (h reported) {
	pass := &rule.RunPass{Run: c.run}
	pass.Settings = c.run.Config.For(".")
	for _, r := range c.perDefinition {
		if r.Prepare != nil && len(c.mine) > 0 {
			h.err = cmp.Or(h.err, guard(r, ".", func() { r.Prepare(c.run) }))
		}
	}
	for _, r := range c.catalogue {
		if pass.Rule = r; r.CheckRun != nil && c.runs(r) && c.run.Request.Stdin == nil {
			h.err = cmp.Or(h.err, guard(r, ".", func() { r.CheckRun(pass) }))
		}
	}
	for _, f := range pass.Findings {
		owner := cmp.Or(f.Skill, f.Path)
		f.Severity = c.run.Lookup(f.Rule).Grade(c.run.Config.For(owner), f)
		excluded := f.Skill == "" && c.run.Config.Excludes(owner) && !c.run.Lookup(f.Rule).Is(rule.Mandatory)
		if f.Severity != finding.Off && !excluded && c.options.Shard.has(owner) {
			identify(f, skill.Place{Path: f.Skill}.Dir())
			h.findings = append(h.findings, f)
		}
	}
	h.unknowns = slices.DeleteFunc(pass.Unknowns, func(u finding.Unknown) bool { return !c.options.Shard.has(u.Path) })
	return h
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

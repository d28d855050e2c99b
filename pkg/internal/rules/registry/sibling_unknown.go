package registry

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

const (
	regionMapsPath  = "skills/region-maps/SKILL.md"
	regionMapsSkill = "---\nname: region-maps\ndescription: Shades regions on a map. Use when showing values by country.\n---\n"
	pointsTo        = "---\nname: charts\ndescription: Draws bar and line charts from a table. For maps, use "
)

var siblingUnknown = &rule.Rule{
	ID: "sibling-unknown", Family: rule.Registry, Severity: finding.Major, Traits: rule.Compares | rule.Fixable,
	Summary: message.Fixed("The skill points to a skill that does not exist", "技能指向了一个不存在的技能"),
	Why:     message.Fixed("A model that is sent to a missing skill either gives up or does the work with the wrong one.", "被指向不存在的技能时，模型要么放弃，要么用错误的技能来完成工作。"),
	Details: message.Fixed("Fires when \"use X instead\", \"see X\", \"the X skill\" or a Related Skills entry names a skill that the change removed or renamed, "+
		"even if the pointing skill did not change; or a near miss of a real name: one misspelled word, or the same words in another order. "+
		"Any other unknown name is let through, since it may be installed from elsewhere.",
		"当“请改用 X”“参见 X”“X 技能”或“相关技能”中的条目指向被此次变更删除或重命名的技能时触发，即使发出指向的技能本身没有变更；"+
			"名称与某个真实名称十分接近（一个词拼错，或词序不同）时也会触发。其他未知名称不会被报告，因为它们可能安装自别处。"),
	Before:   rule.Example{regionMapsPath: regionMapsSkill},
	Bad:      rule.Example{regionMapsPath: regionMapsSkill, chartsPath: pointsTo + "regoin-maps instead.\n---\n"},
	Good:     rule.Example{regionMapsPath: regionMapsSkill, chartsPath: pointsTo + "region-maps instead.\n---\n"},
	Check:    checkPointers,
	CheckRun: checkPointersOutOfScope,
}

var (
	wasRemoved = message.New("it points to {0}, which this change removed", "它指向 {0}，而此次变更删除了该技能")
	wasRenamed = message.New("it points to {0}, which this change renamed to {1}", "它指向 {0}，而此次变更已将其重命名为 {1}")
	nearMiss   = message.New("it points to {0}, but no skill has that name; did you mean {1}?", "它指向 {0}，但没有技能叫这个名称；是否想写 {1}？")
	allMiss    = message.New("these skills point to {0}, but no skill has that name", "这些技能指向 {0}，但没有技能叫这个名称")
	pointAll   = message.New("Write {0} in its place.", "请改写为 {0}。")
	dropIt     = message.Fixed("Remove the pointer, or name the skill that now takes these requests.", "请删除该指向，或改为现在处理这些请求的技能。")
	writeName  = message.Fixed("Write the name that the skill has:", "请写出该技能的实际名称：")
	pointFix   = message.New("point to {0}", "改为指向 {0}")
)

func checkPointers(pass *rule.Pass) {
	var seen []string
	for _, p := range trigger.Of(pass.Def).References {
		if slices.Contains(seen, p.Name) || len(pass.Registry.Named(p.Name)) > 0 {
			continue
		}
		if gone, ok := departures(pass.Run)[p.Name]; ok && gone.isMeantBy(p) {
			pass.Report(departedFinding(pass.Skill.File, p, gone))
		} else if near := namesOf(pass.Run).nearMiss(p, pass.Def); near != "" {
			pass.Report(repoint(pass.Skill.File, p, nearMiss.With(p.Name, near), near).CausedBy(p.Name, allMiss.With(p.Name), pointAll.With(near)))
		} else {
			continue
		}
		seen = append(seen, p.Name)
	}
}

// checkPointersOutOfScope reports the unchanged skills that the change leaves pointing at nothing.
func checkPointersOutOfScope(pass *rule.RunPass) {
	departed := departures(pass.Run)
	if len(departed) == 0 {
		return
	}
	parallel.Each(len(pass.Registry.Definitions), func(i int) { trigger.Of(pass.Registry.Definitions[i]) })
	for _, d := range pass.Registry.Definitions {
		if d.Origin != "" || d.SafetyOnly || pass.Scope.Has(d) {
			continue
		}
		var seen []string
		for _, p := range trigger.Of(d).References {
			if gone, ok := departed[p.Name]; ok && gone.isMeantBy(p) && !slices.Contains(seen, p.Name) && (pass.Scope.Touches(gone.Path) || pass.Scope.Touches(gone.Real)) {
				f := departedFinding(d.Open().File, p, gone)
				f.Skill, seen = d.Path, append(seen, p.Name)
				pass.Report(f)
			}
		}
	}
}

func departedFinding(file *source.File, p trigger.Reference, gone departure) finding.Finding {
	if gone.successor != "" {
		return repoint(file, p, wasRenamed.With(p.Name, gone.successor), gone.successor)
	}
	return finding.New(file, p.Span, wasRemoved.With(p.Name)).Advise(dropIt, "")
}

func repoint(file *source.File, p trigger.Reference, what message.Text, name string) finding.Finding {
	f := finding.New(file, p.Span, what).Advise(writeName, name)
	if overlap.IsPlainName(name) && !strings.ContainsAny(name, " :") {
		return f.WithUnsafeFix(pointFix.With(name), finding.Replace(file, p.Span, name))
	}
	return f
}

// departure is a definition of the base whose name nothing has any more.
type departure struct {
	registry.Location
	// successor is its new name, or "" when it was removed.
	successor string
}

// isMeantBy turns down a pointer into another plugin.
func (d departure) isMeantBy(p trigger.Reference) bool {
	return p.Plugin == "" || d.Plugin == nil || strings.EqualFold(d.Plugin.Name, p.Plugin)
}

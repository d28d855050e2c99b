package registry

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var listingBudget = &rule.Rule{
	ID: "listing-budget", Family: rule.Registry, Severity: finding.Minor,
	Options: []config.Option{optionBudget},
	Summary: message.Fixed("The descriptions together exceed a host's listing budget", "各描述合计超出宿主的列表预算"),
	Why:     message.Fixed("The host then shortens or drops descriptions without a word, and those skills stop firing.", "宿主会静默缩短或丢弃描述，相应的技能便不再被触发。"),
	Details: message.Fixed("Adds up the names and descriptions that one host lists together: those of one project's folders, or of one plugin. Skills that a model cannot invoke do not count. "+
		"The finding belongs to no skill, and appears once when any of them is checked: on the plugin's manifest, or else on the longest description. A catalogue that people install from one skill at a time is let through.",
		"累加同一宿主一起列出的名称和描述，即同一项目的各文件夹或同一插件中的内容。模型无法调用的技能不计入。该问题不属于任何技能，只要其中有技能被检查就出现一次，位置在插件清单上，没有清单时则在最长的描述上。供人逐个安装的技能目录不会触发。"),
	Source:   claudeURL,
	Bad:      budgetExample(60),
	Good:     budgetExample(200),
	CheckRun: checkBudgets,
}

var optionBudget = config.Option{
	Name: "characters", Type: config.IntOption,
	Doc: message.Fixed("The budget to use in place of each host's default, which grows with the model's context window.", "用来代替各宿主默认值的预算；默认值会随模型的上下文窗口增大。"),
}

func budgetExample(characters int) rule.Example {
	return rule.Example{
		".triggerlint.yml":             fmt.Sprintf("rules:\n  listing-budget:\n    characters: %d\n", characters),
		".claude/skills/cron/SKILL.md": sample("cron", "Explain each field."),
	}
}

var (
	msgOverBudget = message.New("the {0} descriptions that {1} lists from {2} have {3} characters, over a budget of {4}, so it silently shortens or drops some",
		"{1} 从 {2} 列出的 {0} 条描述共有 {3} 个字符，超出 {4} 的预算，因此它会静默缩短或丢弃其中一些")
	msgPlugin      = message.New("the plugin {0}", "插件 {0}")
	msgLongest     = message.New("one of the longest, with {0} characters", "最长的描述之一，有 {0} 个字符")
	nextTrimBudget = message.Fixed("Shorten the longest, make rarely used skills manual-only, or split them into plugins.", "缩短最长的描述、把少用的技能设为仅限手动调用，或将它们拆分为多个插件。")
)

// tally is what one listing holds.
type tally struct {
	in      listing
	members []member
	sizes   map[*registry.Definition]int
	total   int
	checked bool
}

func checkBudgets(pass *rule.RunPass) {
	reported := map[string]bool{}
	for _, t := range tallies(pass) {
		budget := hosts.Listing.For(t.in.host).Limit
		if set := pass.Option(optionBudget).Int; set > 0 {
			budget = set
		}
		where := cmp.Or(t.members[0].loc.RootDir, "skills")
		name := message.Raw(where)
		if t.in.plugin != nil {
			where, name = t.in.plugin.Manifest, msgPlugin.With(t.in.plugin.Name)
		}
		if t.total <= budget || !t.checked && !pass.Scope.IsWhole() || reported[name.String()+where] {
			continue
		}
		reported[name.String()+where] = true // Hosts that share the listing share the remedy.
		what := msgOverBudget.Of(message.Int(len(t.members)), t.in.host.Name(), name, message.Int(t.total), message.Int(budget))
		f := finding.Finding{Location: finding.AtPath(where), Message: what, Evidence: name.String(), Key: name.String()}
		slices.SortStableFunc(t.members, func(a, b member) int { return cmp.Compare(t.sizes[b.def], t.sizes[a.def]) })
		for _, m := range t.members[:min(len(t.members), 3)] {
			f.Related = append(f.Related, relate(m.def, m.loc, descriptionKey, msgLongest.Of(message.Int(t.sizes[m.def]))))
		}
		if t.in.plugin == nil || where == "" { // An annotation needs a file, so it stands on the longest description.
			longest := t.members[0].def.OpenAt(*t.members[0].loc)
			f.Location, f.Related = finding.At(longest.File, descriptionKey(longest)), f.Related[1:]
		}
		pass.Report(f.Advise(nextTrimBudget, ""))
	}
}

func descriptionKey(s *skill.Skill) source.Span {
	if pair, ok := s.Front.Fields.Pair("description"); ok {
		return pair.Key.Span
	}
	return s.File.LineAt(0)
}

// tallies adds up every listing of a host that has a budget, in the registry's order.
func tallies(pass *rule.RunPass) []*tally {
	var all []*tally
	byListing := map[listing]*tally{}
	for _, d := range pass.Registry.Definitions {
		for i := range d.Locations {
			loc := &d.Locations[i]
			for _, host := range hosts.Listing.Among(loc.Hosts) {
				in, listed := listingOf(pass.Registry, loc, host)
				shownToModel := d.Description != "" && (d.ModelInvocable || hosts.ManualOnlyIgnored.For(host) != nil)
				if !listed || !shownToModel || in.loose || in.apart != "" || d.Origin != "" {
					continue
				}
				if byListing[in] == nil {
					byListing[in] = &tally{in: in, sizes: map[*registry.Definition]int{}}
					all = append(all, byListing[in])
				}
				byListing[in].add(member{d, loc}, pass.Scope.Has(d))
			}
		}
	}
	return all
}

func (t *tally) add(m member, checked bool) {
	if t.sizes[m.def] > 0 {
		return
	}
	description := strings.TrimSpace(m.def.Description)
	size := utf8.RuneCountInString(description)
	if limit := hosts.DescriptionLength.For(t.in.host); limit != nil {
		size = min(limit.Measure(description, m.def.WhenToUse), limit.Limit)
	}
	t.sizes[m.def], t.members, t.checked = size, append(t.members, m), t.checked || checked
	t.total += size + utf8.RuneCountInString(m.def.Name)
}

package registry

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var nameDuplicate = &rule.Rule{
	ID: "name-duplicate", Codes: []string{"LD-02"}, Family: rule.Registry, Severity: finding.Blocker,
	Summary: message.Fixed("A host would load two different definitions under one name", "宿主会以同一名称加载两个不同的定义"),
	Why:     message.Fixed("One of them hides the other, mostly without a word, and on some hosts which one varies from run to run.", "其中一个会遮蔽另一个，通常没有任何提示；在某些宿主上，每次运行的胜出者还可能不同。"),
	Details: message.Fixed("Names are compared as each targeted host forms them, within one project, plugin or skills folder, and commands count. It is major where both stay listed (in one plugin, or in Codex) and for a skill of another registry. "+
		"Different plugins, identical copies, translations and per-host mirrors are let through.",
		"在同一项目、插件或 skills 文件夹内，按各目标宿主生成名称的方式比较，命令也计算在内。两者都会保留在列表中（同一插件内或在 Codex 中）以及对方属于其他注册表时，为重要问题。"+
			"不同插件、完全相同的副本、译本和各宿主的镜像不会触发。"),
	Source: claudeURL,
	Bad:    rule.Example{".claude/skills/cron/SKILL.md": sample("cron", "Explain each field."), ".claude/commands/cron.md": "List the cron jobs.\n"},
	Good:   rule.Example{".claude/skills/cron/SKILL.md": sample("cron", "Explain each field."), ".claude/commands/cron-list.md": "List the cron jobs.\n"},
	Check:  checkDuplicates,
}

var (
	msgTaken     = message.New("the name \"{0}\" is also that of {1}: {2}", "名称“{0}”与 {1} 重复：{2}")
	msgWins      = message.New("{0} loads {1} and hides the other", "{0} 会加载 {1} 并遮蔽另一个")
	msgEither    = message.New("{0} keeps whichever it happens to read last", "{0} 会保留恰好最后读到的那个")
	msgNeither   = message.New("{0} lists both, and a mention of the name then selects neither", "{0} 会同时列出两者，此时提及该名称不会选中任何一个")
	msgAnyCase   = message.New("{0} lists both, but looks names up in any case, and so reaches only one", "{0} 会同时列出两者，但查找名称时不区分大小写，因此只能调用其中一个")
	msgOneOnly   = message.Fixed("once both are installed, a host keeps only one", "两者都安装后，宿主只会保留一个")
	msgInPlugin  = message.New("the plugin {0} lists both, and the name reaches only one", "插件 {0} 会同时列出两者，而该名称只能调用其中一个")
	msgAsCopy    = message.New("{0} (this one is found as {1})", "{0}（此定义以 {1} 被发现）")
	msgSameName  = message.Fixed("the other one with this name", "另一个同名定义")
	causeTwins   = message.New("the plugin {0} has commands with the names of its skills", "插件 {0} 中有与其技能同名的命令")
	editTwins    = message.Fixed("A skill is a slash command already: remove each command that only calls one, and rename the others.", "技能本身就是斜杠命令：请删除只用于调用技能的命令，并重命名其余命令。")
	nextRenameIt = message.Fixed("Rename one of the two, with its folder or file, or merge them.", "重命名其中一个（连同其文件夹或文件），或将两者合并。")
)

// member is a definition at one location of a listing.
type member struct {
	def *registry.Definition
	loc *registry.Location
}

// clash is two members that go by one name.
type clash struct {
	own, other member
	in         listing
	name       string
}

// maxRivals bounds the search among definitions that share a name. One past it still clashes with those before.
const maxRivals = 32

// clashes pairs each definition with the first earlier one that it clashes with, so that a name which many share
// gives one finding for each. Each pair is listed under both of its definitions.
var clashes = rule.Shared(func(run *rule.Run) map[*registry.Definition][]clash {
	type key struct {
		in   listing
		name string
	}
	groups, found := map[key][]member{}, map[*registry.Definition][]clash{}
	contested := contestedNames(run.Registry)
	for _, d := range run.Registry.Definitions {
		paired := map[*registry.Definition]int{}
		for i := range d.Locations {
			own := member{d, &d.Locations[i]}
			if d.Origin != "" || !contested[fold(d.Name)] && !contested[fold(own.loc.NameFor(""))] {
				continue
			}
			for _, host := range own.loc.Hosts {
				in, listed := listingOf(run.Registry, own.loc, host)
				k := key{in, nameOn(d, own.loc, in)}
				if !listed || k.name == "" {
					continue
				}
				if at := slices.IndexFunc(groups[k], func(other member) bool { return rivals(run.Registry, own, other, in) }); at >= 0 {
					record(found, paired, clash{own, groups[k][at], in, k.name})
				}
				if len(groups[k]) < maxRivals {
					groups[k] = append(groups[k], own)
				}
			}
		}
		for _, c := range found[d] {
			found[c.other.def] = append(found[c.other.def], clash{c.other, c.own, c.in, c.name})
		}
	}
	return found
})

// record keeps the worst clash of each pair of definitions.
func record(found map[*registry.Definition][]clash, paired map[*registry.Definition]int, c clash) {
	d := c.own.def
	at, known := paired[c.other.def]
	if !known {
		paired[c.other.def], found[d] = len(found[d]), append(found[d], c)
		return
	}
	now, _ := c.outcome()
	if was, _ := found[d][at].outcome(); now > was || now == was && found[d][at].in.host == hosts.Spec {
		found[d][at] = c
	}
}

// fold makes equal all the spellings of a name that any host takes for one.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if r == ':' || r == '/' || r == '\\' {
			return '-'
		}
		return r
	}, strings.ToLower(name))
}

// contestedNames finds the names, declared or by place, that more than one definition has.
func contestedNames(reg *registry.Registry) map[string]bool {
	first, contested := make(map[string]*registry.Definition, len(reg.Definitions)), map[string]bool{}
	claim := func(d *registry.Definition, name string) {
		if name = fold(name); first[name] == nil {
			first[name] = d
		} else if first[name] != d {
			contested[name] = true
		}
	}
	for _, d := range reg.Definitions {
		claim(d, d.Name)
		for i := range d.Locations {
			if name := d.Locations[i].NameFor(""); name != d.Name {
				claim(d, name)
			}
		}
	}
	return contested
}

// rivals tells two definitions from two forms of one. Where one host reads two roots, they are mirrors only if they
// are alike and each serves a targeted host that does not read the other.
func rivals(reg *registry.Registry, a, b member, in listing) bool {
	switch {
	case a.def == b.def || registry.SameText(a.def, b.def) && a.def.Kind == b.def.Kind:
		return false
	case a.def.Kind != b.def.Kind:
		return true
	case in.loose || in.plugin != nil:
		return !registry.Variants(a.def, b.def)
	case a.loc.RootDir == b.loc.RootDir:
		return true
	}
	servesAnother := func(own, other member) bool {
		return slices.ContainsFunc(own.loc.Hosts, func(host hosts.ID) bool {
			_, readsOwn := listingOf(reg, own.loc, host)
			_, readsOther := listingOf(reg, other.loc, host)
			return readsOwn && (!readsOther || !slices.Contains(other.loc.Hosts, host))
		})
	}
	// The specification names no roots, so it does not set one against another.
	return in.host != hosts.Spec && (!alike(a.def, b.def) || !servesAnother(a, b) && !servesAnother(b, a))
}

// outcome says how bad a clash is, and which of the two wins.
func (c clash) outcome() (finding.Severity, message.Text) {
	fact, host := hosts.SameName.For(c.in.host), c.in.host.Name()
	if c.in.plugin != nil {
		fact = hosts.PluginSameName.For(c.in.host)
	} else if c.in.apart == skill.KindAgent {
		fact = hosts.AgentSameName.For(c.in.host)
	}
	switch {
	case fact == nil:
		return finding.Major, msgInPlugin.With(c.in.plugin.Name)
	case hosts.NameIgnoresCase.Holds(c.in.host) && c.own.def.Name != c.other.def.Name && strings.EqualFold(c.own.def.Name, c.other.def.Name):
		return finding.Major, msgAnyCase.Of(host)
	case fact.Basis == hosts.Unverified:
		return finding.Major, msgOneOnly
	case fact.Effect == hosts.SelectsNeither:
		return finding.Major, msgNeither.Of(host)
	case fact.Effect == hosts.EitherWins:
		return finding.Blocker, msgEither.Of(host)
	}
	own, other := c.rank(c.own), c.rank(c.other)
	switch {
	case fact.Effect != hosts.FirstWins || own == other:
		return finding.Blocker, msgOneOnly
	case own < other:
		return finding.Blocker, msgWins.Of(host, message.Raw(c.own.loc.Path))
	}
	return finding.Blocker, msgWins.Of(host, message.Raw(c.other.loc.Path))
}

// rank is the place of a member's root in its host's order of precedence.
func (c clash) rank(m member) int {
	if roots := hosts.Roots.For(c.in.host); roots != nil && m.loc.Root != nil {
		return slices.Index(roots.Words, m.loc.Root.Path)
	}
	return -1
}

func checkDuplicates(pass *rule.Pass) {
	for _, c := range clashes(pass.Run)[pass.Def] {
		if pass.Scope.Reports(pass.Def, c.other.def) {
			severity, outcome := c.outcome()
			if c.own.loc.Path != pass.Skill.File.Path {
				outcome = msgAsCopy.Of(outcome, message.Raw(c.own.loc.Path))
			}
			reportClash(pass, c.other, c.name, severity, outcome)
		}
	}
	if pass.At.Plugin != nil || pass.At.Kind == skill.KindAgent || len(pass.Request.Registries) == 0 {
		return
	}
	for _, other := range pass.Registry.Named(pass.Def.Name) {
		if other.Origin != "" && other.Plugin == nil && other.Kind != skill.KindAgent && !registry.SameText(pass.Def, other) && !registry.Translated(pass.Def, other) {
			reportClash(pass, member{other, &other.Location}, pass.Def.Name, finding.Major, msgOneOnly)
			return
		}
	}
}

func reportClash(pass *rule.Pass, other member, name string, severity finding.Severity, outcome message.Text) {
	where := display(other.def, other.loc)
	f := finding.New(pass.Skill.File, nameSpan(pass.Skill), msgTaken.Of(message.Raw(name), message.Raw(where), outcome)).Advise(nextRenameIt, "")
	if f.Key = name + " " + where; pass.Skill.Kind == skill.KindCommand {
		f.Evidence = name
	}
	f.Related = []finding.Related{relate(other.def, other.loc, nameSpan, msgSameName)}
	if plugin := pass.At.Plugin; plugin != nil && other.def.Kind != pass.Def.Kind {
		f = f.CausedBy(pass.At.PluginDir, causeTwins.With(plugin.Name), editTwins)
	}
	pass.Report(f.As(severity))
}

package loading

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/manifest"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var (
	msgBesideManifest = message.Fixed("it is inside .claude-plugin, which is for manifests only", "它位于 .claude-plugin 内，而该文件夹只用于存放清单")
	msgCategory       = message.New("the plugin {0} reads only the folders directly in {1}, and its manifest lists no others", "插件 {0} 只读取 {1} 的直接子文件夹，其清单也未列出其他文件夹")
	msgUnlisted       = message.New("{0} lists the skills beside this one but not this one", "{0} 列出了同级的其他技能，却未列出此技能")
	msgRootSkill      = message.New("the plugin {0} has other skills, which hide a SKILL.md at its root", "插件 {0} 另有技能，其根目录下的 SKILL.md 因此不会被读取")

	nextList = message.New("Add this path to \"skills\" in {0}:", "把此路径加入 {0} 的“skills”：")
)

// reach is what the plugins of a run load.
type reach struct {
	// loaded and unloaded count the skills directly in each folder, and skills those of each plugin folder.
	loaded, unloaded, skills map[string]int
}

var pluginReach = rule.Shared(func(run *rule.Run) reach {
	r := reach{map[string]int{}, map[string]int{}, map[string]int{}}
	for _, loc := range run.Registry.Locations {
		switch {
		case loc.Kind != skill.KindSkill || loc.PluginDir == "":
		case loc.Plugin == nil:
			r.unloaded[path.Dir(loc.Dir())]++
		default:
			r.loaded[path.Dir(loc.Dir())]++
			r.skills[loc.PluginDir]++
		}
	}
	return r
})

// checkPluginReaches reports a skill in a Claude Code plugin's folder that the plugin does not load. Repositories
// often keep such skills for other installers, so it blocks only where the plugin's author cannot have meant it.
func checkPluginReaches(pass *rule.Pass) {
	loc, around := pass.At, pass.Registry.Manifests.Enclosing(pass.At.Path)
	if len(around) == 0 || len(pass.Settings.Hosts) > 0 && !targets(loc, hosts.ClaudeCode) {
		return
	}
	plugin := around[0]
	if !slices.Contains(plugin.Hosts, hosts.ClaudeCode) || slices.ContainsFunc(pass.Registry.Named(pass.Def.Name), func(d *registry.Definition) bool {
		return d.Kind == skill.KindSkill && slices.ContainsFunc(d.Locations, func(other registry.Location) bool { return other.Plugin != nil })
	}) {
		return
	}
	if f, severity := whyUnreached(pass, plugin); severity != finding.Off {
		v := judge(hosts.OutsidePluginFolders.Facts(), []hosts.ID{hosts.ClaudeCode}, finding.Off)
		if v.severity = severity; isSetAside(pass) {
			v.severity = finding.Advisory
		}
		v.report(pass, f)
	}
}

func whyUnreached(pass *rule.Pass, plugin *manifest.Plugin) (finding.Finding, finding.Severity) {
	loc, counts := pass.At, pluginReach(pass.Run)
	within, usual, beside := snapshot.Relative(loc.Dir(), plugin.Dir), path.Join(plugin.Dir, "skills"), path.Dir(loc.Dir())
	list := func(what message.Text) finding.Finding {
		return whole(loc.Path, what).Advise(nextList.With(plugin.Manifest), strconv.Quote(strings.TrimSuffix("./"+within, ".")))
	}
	switch {
	case strings.HasPrefix(within, ".claude-plugin/"):
		return whole(loc.Path, msgBesideManifest).Advise(nextMove, "mkdir -p "+source.ShellWord(usual)+" && "+move(loc.Dir(), usual+"/")), finding.Blocker
	case within == ".":
		return list(msgRootSkill.With(plugin.Name)), finding.Minor
	case outerSkill(pass, loc, plugin.Dir) != "":
	case !plugin.ListsSkills && snapshot.Within(beside, usual):
		if counts.skills[plugin.Dir] > 0 && !targets(loc, hosts.ClaudeCode) {
			return list(msgCategory.With(plugin.Name, usual)), finding.Major
		}
		return list(msgCategory.With(plugin.Name, usual)), finding.Blocker
	case counts.loaded[beside] >= counts.unloaded[beside]:
		return list(msgUnlisted.With(plugin.Manifest)), finding.Minor
	}
	return finding.Finding{}, finding.Off
}

package loading

import (
	"cmp"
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
	msgBesideManifest = message.New("it is inside {0}, which is for manifests only", "它位于 {0} 内，而该文件夹只用于存放清单")
	msgCategory       = message.New("the plugin {0} reads only the folders directly in {1}", "插件 {0} 只读取 {1} 的直接子文件夹")
	msgUnlisted       = message.New("{0} lists the skills beside this one but not this one", "{0} 列出了同级的其他技能，却未列出此技能")
	msgReplaced       = message.New("\"skills\" in {0} takes the place of the skills folder, and does not list this skill", "{0} 中的“skills”取代了 skills 文件夹，且未列出此技能")
	msgListedByMarket = message.Fixed("the plugin's own manifest does not list this skill", "插件自己的清单没有列出此技能")
	msgRootSkill      = message.New("the plugin {0} does not read the SKILL.md at its root", "插件 {0} 不会读取其根目录下的 SKILL.md")
	msgOthersPlugin   = message.New("the plugin {0} has manifests for other hosts only", "插件 {0} 只有供其他宿主使用的清单")

	nextListAll = message.New("Add their folders to \"skills\" in {0}.", "把它们的文件夹加入 {0} 的“skills”。")
	nextList    = message.New("Add this path to \"skills\" in {0}:", "把此路径加入 {0} 的“skills”：")
)

// reach counts what one host finds of the skills in a plugin's folder: in all, and directly in each folder.
type reach struct {
	total         int
	found, missed map[string]int
}

type pluginOnHost struct {
	dir  string
	host hosts.ID
}

var pluginReach = rule.Shared(func(run *rule.Run) map[pluginOnHost]*reach {
	all := map[pluginOnHost]*reach{}
	for _, loc := range run.Registry.Locations {
		if loc.Kind != skill.KindSkill || loc.PluginDir == "" {
			continue
		}
		for _, fact := range hosts.OutsidePluginFolders.Facts() {
			key := pluginOnHost{loc.PluginDir, fact.Host}
			if all[key] == nil {
				all[key] = &reach{0, map[string]int{}, map[string]int{}}
			}
			if isFoundInPlugin(loc, fact.Host) {
				all[key].total++
				all[key].found[path.Dir(loc.Dir())]++
			} else {
				all[key].missed[path.Dir(loc.Dir())]++
			}
		}
	}
	return all
})

func isFoundInPlugin(loc registry.Location, host hosts.ID) bool {
	return loc.Plugin != nil && loc.Plugin.Search(host).Finds(loc.Dir())
}

// checkPluginReaches reports a skill in a plugin's folder that one of the plugin's hosts does not load. Repositories
// often keep such skills for other installers, so it blocks only where the plugin's author cannot have meant it.
func checkPluginReaches(pass *rule.Pass) {
	plugin := pass.At.Plugin
	if around := pass.Registry.Manifests.Enclosing(pass.At.Path); plugin == nil && len(around) > 0 {
		plugin = around[0]
	}
	if plugin == nil {
		return
	}
	readers := pass.Settings.Hosts
	if len(readers) == 0 {
		readers = plugin.Hosts
	}
	for _, host := range hosts.OutsidePluginFolders.Among(readers) {
		if isFoundInPlugin(pass.At, host) || slices.ContainsFunc(pass.Registry.Named(pass.Def.Name), func(d *registry.Definition) bool {
			return d.Kind == skill.KindSkill && slices.ContainsFunc(d.Locations, func(other registry.Location) bool { return isFoundInPlugin(other, host) })
		}) {
			continue
		}
		if f, severity := whyUnreached(pass, plugin, host); severity != finding.Off {
			if isSetAside(pass) {
				severity = finding.Advisory
			}
			onHost(*hosts.OutsidePluginFolders.For(host)).atMost(severity).report(pass, f)
			return
		}
	}
}

func whyUnreached(pass *rule.Pass, plugin *manifest.Plugin, host hosts.ID) (finding.Finding, finding.Severity) {
	loc, search := pass.At, plugin.Search(host)
	counts := cmp.Or(pluginReach(pass.Run)[pluginOnHost{plugin.Dir, host}], &reach{})
	within, usual, beside := snapshot.Relative(loc.Dir(), plugin.Dir), path.Join(plugin.Dir, "skills"), path.Dir(loc.Dir())
	list := func(what message.Text) finding.Finding {
		f := whole(loc.Path, what).Advise(nextList.With(search.Manifest), strconv.Quote(strings.TrimSuffix("./"+within, ".")))
		return f.CausedBy(what.String(), what, nextListAll.With(search.Manifest))
	}
	// A plugin that has no skill at all on a host is broken there. One that has some may be meant that way.
	unlessEmpty := func(severity finding.Severity) finding.Severity {
		if counts.total == 0 && slices.Contains(plugin.Hosts, host) {
			return finding.Blocker
		}
		return severity
	}
	searched := slices.IndexFunc(search.Folders, func(folder string) bool { return folder != "" && snapshot.Within(loc.Dir(), folder) })
	manifestDir := path.Dir(search.Manifest)
	switch outer := outerSkill(pass, loc, plugin.Dir); {
	case !slices.Contains(plugin.Hosts, host) && plugin.Own(host).File == nil:
		return whole(loc.Path, msgOthersPlugin.With(plugin.Name)).Advise(nextAddManifest.With(hosts.PluginManifests.For(host).Words[0]), ""), finding.Advisory
	case manifestDir != plugin.Dir && snapshot.Within(loc.Dir(), manifestDir):
		return whole(loc.Path, msgBesideManifest.With(manifestDir)).Advise(nextMove, "mkdir -p "+source.ShellWord(usual)+" && "+move(loc.Dir(), usual+"/")), finding.Blocker
	case outer != "":
		if searched >= 0 && (hosts.InsideSkill.Holds(host) || !hosts.PluginSearchesDeep.Holds(host)) {
			return list(msgInside.With(outer)), finding.Advisory
		}
	case hasBrokenList(pass, plugin, search):
	case within == ".":
		return list(msgRootSkill.With(plugin.Name)), unlessEmpty(finding.Minor)
	case searched >= 0 && hosts.PluginSearchesDeep.Holds(host):
		return whole(loc.Path, msgHidden.With(loc.Dir())).Advise(nextRenameDir, ""), finding.Blocker
	case searched >= 0 && (!search.Listed || counts.total == 0):
		return list(msgCategory.With(plugin.Name, search.Folders[searched])), unlessEmpty(finding.Major)
	case counts.found[beside] >= max(counts.missed[beside], 1):
		return list(msgUnlisted.With(search.Manifest)), finding.Minor
	case hosts.PluginListReplaces.Holds(host) && snapshot.Within(loc.Dir(), usual) && (loc.Plugin == nil || counts.total == 0):
		return list(msgReplaced.With(search.Manifest)), unlessEmpty(finding.Major)
	case counts.total == 0 && listsPath(pass, loc.Dir(), host):
		return list(msgListedByMarket), finding.Blocker
	}
	return finding.Finding{}, finding.Off
}

// hasBrokenList reports whether manifest-path-broken already says why a host finds none of a plugin's skills.
func hasBrokenList(pass *rule.Pass, plugin *manifest.Plugin, search *manifest.Search) bool {
	return slices.ContainsFunc(pass.Registry.Manifests.Listed, func(l manifest.Listed) bool {
		ignored := hosts.PluginIgnoresOddPath.Holds(search.Host) && !l.IsPlain()
		listsSkills := l.Field == "skills" && l.Base == plugin.Dir && l.Host == search.Host
		return listsSkills && (ignored || pass.Head.Resolve(l.Path).Kind != snapshot.Dir && len(search.Folders) == 1)
	})
}

// listsPath reports whether any manifest for a host lists a folder, or one above it, as skills.
func listsPath(pass *rule.Pass, dir string, host hosts.ID) bool {
	return slices.ContainsFunc(pass.Registry.Manifests.Listed, func(l manifest.Listed) bool {
		return l.Field == "skills" && l.Host == host && snapshot.Within(dir, l.Path)
	})
}

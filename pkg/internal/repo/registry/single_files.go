package registry

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/manifest"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// considerInRoot looks at a file below a host's folder of commands or subagents.
func (l *Layout) considerInRoot(node snapshot.Node, root *hosts.Root) {
	isCommand := skill.Kind(root.Kind) == skill.KindCommand
	switch {
	case strings.HasSuffix(node.Path, root.Suffix):
		l.addFile(l.locate(skill.Kind(root.Kind), node, nil))
	case isCommand && strings.HasSuffix(node.Path, ".md") && l.meantAsCommand(node, root):
		l.addStrayAt(Misnamed, l.locate(skill.KindCommand, node, nil))
	}
}

// meantAsCommand tells a command under the wrong file name from a page, and from the source of one that does load.
func (l *Layout) meantAsCommand(node snapshot.Node, root *hosts.Root) bool {
	for _, stem := range []string{strings.TrimSuffix(node.Path, ".md"), path.Dir(node.Path)} {
		if l.Snapshot.Resolve(stem + root.Suffix).Exists() {
			return false
		}
	}
	return strings.EqualFold(path.Base(node.Path), "prompt.md") || l.isDescribed(node)
}

func (l *Layout) isDescribed(node snapshot.Node) bool {
	file, err := l.Snapshot.Text(node.Path)
	return err == nil && skill.Parse(file).Field("description") != nil
}

// considerInExtension adds a TOML file that lies in the commands folder of a Gemini CLI extension.
func (l *Layout) considerInExtension(node snapshot.Node) {
	for dir := path.Dir(node.Path); dir != "."; dir = path.Dir(dir) {
		if path.Base(dir) == "commands" && l.Snapshot.Resolve(path.Join(dir, "../gemini-extension.json")).Exists() {
			l.add(l.locate(skill.KindCommand, node, nil))
			return
		}
	}
}

func (l *Layout) addFilesOfPlugins() {
	walked := map[string]bool{} // The entries of a marketplace may all share one folder.
	addAll := func(kind skill.Kind, names []string, plugin *manifest.Plugin) {
		add := func(node snapshot.Node) bool {
			if strings.HasSuffix(node.Path, ".md") && !l.withinSkill(node.Path, plugin.Dir) {
				l.addFile(l.locate(kind, node, plugin))
			}
			return true
		}
		for _, name := range names {
			if walked[name] {
				continue
			}
			walked[name] = true
			if target := l.Snapshot.Resolve(name); target.Kind == snapshot.File {
				add(snapshot.Node{Path: name, Target: target})
			}
			l.Snapshot.Walk(name, add)
		}
	}
	for _, plugin := range l.Manifests.Plugins {
		addAll(skill.KindCommand, plugin.Files(skill.KindCommand), plugin)
		addAll(skill.KindAgent, plugin.Files(skill.KindAgent), plugin)
	}
	for _, plugin := range l.Manifests.Plugins {
		for _, kind := range []skill.Kind{skill.KindCommand, skill.KindAgent} {
			if usual := plugin.Usual(kind); !walked[usual] && slices.Contains(plugin.Hosts, hosts.ClaudeCode) {
				walked[usual] = true
				l.addUnlisted(kind, plugin)
			}
		}
	}
}

// addUnlisted notes the files in a folder that a manifest's list has replaced. Those that it lists are dropped later.
func (l *Layout) addUnlisted(kind skill.Kind, plugin *manifest.Plugin) {
	l.Snapshot.Walk(plugin.Usual(kind), func(node snapshot.Node) bool {
		if path.Dir(node.Path) == plugin.Usual(kind) && path.Ext(node.Path) == ".md" && l.isDescribed(node) {
			l.addStrayAt(Unlisted, l.locate(kind, node, plugin))
		}
		return true
	})
}

// withinSkill reports whether a file lies in the folder of a skill below top, and so is one of that skill's files.
func (l *Layout) withinSkill(name, top string) bool {
	for dir := snapshot.Parent(name); dir != top && dir != "."; dir = snapshot.Parent(dir) {
		if _, found := l.Snapshot.Entry(snapshot.Join(dir, skill.FileName)); found {
			return true
		}
	}
	return false
}

// addFile adds a command or a subagent. A page among subagents has no description, so no request reaches it: it is
// left out, and stays one of the files of whatever follows it.
func (l *Layout) addFile(loc Location) {
	if loc.Kind != skill.KindAgent || !l.isPage(loc) {
		l.add(loc)
	}
}

// isPage reports whether a file among subagents has no front matter, and is named or placed as documentation is.
func (l *Layout) isPage(loc Location) bool {
	name, folder := loc.NameFor(""), path.Base(loc.Dir())
	isListed := loc.Plugin != nil && slices.Contains(loc.Plugin.Files(skill.KindAgent), loc.Path)
	if isListed || (folder == "agents" || folder == "agent") && name != strings.ToUpper(name) && !strings.HasPrefix(name, "_") {
		return false
	}
	file, err := l.Snapshot.Text(loc.Path)
	return err == nil && !skill.IsTOML(loc.Path) && !skill.Split(file).Front.Present()
}

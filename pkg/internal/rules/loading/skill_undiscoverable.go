package loading

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var skillUndiscoverable = &rule.Rule{
	ID: "skill-undiscoverable", Codes: []string{"LD-01"}, Family: rule.Loading, Severity: finding.Blocker,
	Traits:  rule.PerLocation | rule.Fixable,
	Needs:   rule.Folder,
	Summary: message.Fixed("A skill stands where its host does not look", "技能位于宿主不会查找的位置"),
	Why:     message.Fixed("A host that does not find a skill shows no error: the skill is just never there.", "宿主找不到技能时不会报错：该技能只是永远不会出现。"),
	Details: message.Fixed("Fires on a skill that is too deep below a host's folder, in a folder that the host skips or does not read, a flat Markdown file, "+
		"a skill.md in the wrong case, a symlink that the host does not follow, a dangling symlink in a skills folder, and a skill that its plugin does not reach. "+
		"A skill that seems set aside on purpose (in a folder such as archive or templates, or named by the skill around it) is an advisory.",
		"以下情况会触发：技能在宿主目录下层级过深、位于宿主跳过或不读取的文件夹、是平铺的 Markdown 文件、skill.md 大小写错误、符号链接不被宿主跟随、"+
			"skills 文件夹中的符号链接悬空，或插件加载不到该技能。看似有意搁置的技能（位于 archive、templates 等文件夹，或被外层技能提及）只给出建议。"),
	Source:   claudeURL,
	Bad:      rule.Example{".claude/skills/data/csv-columns/SKILL.md": sample(sampleFields)},
	Good:     rule.Example{".codex/skills/data/csv-columns/SKILL.md": sample(sampleFields)},
	Check:    checkDiscovery,
	CheckRun: checkStrays,
}

var (
	msgCase           = message.New("the file is named {0}, not SKILL.md, which matters on Linux", "文件名为 {0} 而非 SKILL.md，在 Linux 上两者不同")
	msgDeep           = message.New("the skill is {0} folders below {1}", "该技能位于 {1} 之下第 {0} 层文件夹")
	msgNoFolder       = message.New("SKILL.md is directly in {0}, without a folder of its own", "SKILL.md 直接位于 {0} 中，没有自己的文件夹")
	msgInside         = message.New("the skill is inside the folder of another skill, {0}", "该技能位于另一个技能 {0} 的文件夹内")
	msgHidden         = message.New("the skill is in the hidden folder {0}", "该技能位于隐藏文件夹 {0} 中")
	msgReserved       = message.New("the folder name \"{0}\" is reserved", "文件夹名“{0}”是保留名称")
	msgOtherRoot      = message.New("the skill is only in {0}", "该技能只位于 {0} 中")
	msgLinkedFile     = message.New("SKILL.md is a symlink to {0}", "SKILL.md 是指向 {0} 的符号链接")
	msgLinkedIn       = message.New("the plugin has the skill only through a symlink, to {0}", "插件只通过指向 {0} 的符号链接包含该技能")
	msgAllLinkedIn    = message.Fixed("plugins have skills only through symlinks", "插件只通过符号链接包含这些技能")
	msgAllLinkedFiles = message.Fixed("SKILL.md files are symlinks", "这些 SKILL.md 是符号链接")
	msgAllDeep        = message.New("skills are too many folders below {0}", "这些技能在 {0} 之下层级过深")
	msgAgentDeep      = message.New("the subagent is not directly in {0}, or its file name starts with _", "该子代理不直接位于 {0} 中，或其文件名以 _ 开头")
	msgLarge          = message.New("the file is larger than {0} bytes", "文件超过 {0} 字节")
	msgBundle         = message.New("the skill's files add up to more than {0} MiB", "该技能的文件合计超过 {0} MiB")
	msgLinkedDir      = message.New("the skill is a symlink to {0}, outside {1}", "该技能是指向 {0} 的符号链接，位于 {1} 之外")

	nextMove       = message.Fixed("Move it with this command:", "用以下命令移动它：")
	nextFlatten    = message.New("Move each skill's folder directly into {0}.", "把每个技能的文件夹直接移到 {0} 中。")
	nextCopyIn     = message.Fixed("Keep real files in the plugin, and link to them from elsewhere.", "在插件中保留真实文件，再从别处链接过来。")
	nextRenameDir  = message.Fixed("Give the folder another name.", "为该文件夹改名。")
	nextOtherRoot  = message.New("Link or move it into {0}, or set hosts for this path under overrides in the config.", "将它链接或移动到 {0}，或在配置的 overrides 中为此路径设置 hosts。")
	nextLinkFolder = message.Fixed("Keep SKILL.md as a real file in the skill's folder.", "在技能文件夹中保留真实的 SKILL.md 文件。")
	nextLinkInside = message.New("Keep the real folder inside {0}, and link to it from elsewhere.", "把真实文件夹放在 {0} 内，再从别处链接过来。")
)

// whole returns a finding about a file as a whole.
func whole(name string, what message.Text) finding.Finding {
	return finding.Finding{Location: finding.AtPath(name), Evidence: name, Message: what}
}

func move(from, to string) string {
	return "git mv " + source.ShellWord(from) + " " + source.ShellWord(to)
}

// obstacle is one reason why hosts may not find a skill.
type obstacle struct {
	facts   []hosts.Fact
	finding finding.Finding
	// bypassed says that the hosts do not mind, when they find another copy.
	bypassed bool
}

func checkDiscovery(pass *rule.Pass) {
	loc := pass.At
	if loc.Kind != skill.KindSkill {
		checkAgentPlace(pass)
		return
	}
	checkSize(pass)
	if base := path.Base(loc.Path); base != skill.FileName {
		on(pass, hosts.FileNameCase, finding.Minor).report(pass,
			whole(loc.Path, msgCase.With(base)).Advise(nextMove, move(loc.Path, path.Join(loc.Dir(), skill.FileName))))
		return
	}
	for _, o := range slices.Concat(placeObstacles(pass, loc), linkObstacles(pass, loc)) {
		v := judge(o.facts, loc.Hosts, finding.Off)
		if !v.targeted || o.bypassed && hasReachableCopy(pass) {
			continue
		}
		if o.bypassed && isSetAside(pass) {
			v.severity = finding.Advisory
		}
		v.report(pass, o.finding)
		return
	}
	if loc.Root != nil {
		checkRootIsRead(pass)
	} else if loc.PluginDir != "" {
		checkPluginReaches(pass)
	}
}

// checkSize reports a skill that can be read here but is too large for a targeted host.
func checkSize(pass *rule.Pass) {
	size := len(pass.Skill.File.Raw())
	if over := hosts.FileSize.Where(func(f *hosts.Fact) bool { return size > f.Limit && targets(pass.At, f.Host) }); len(over) > 0 {
		f := whole(pass.At.Path, msgLarge.Of(message.Int(over[0].Limit))).Advise(nextShrink, "")
		f.Key = "size"
		weigh(pass, over, finding.Minor).report(pass, f)
	}
	if len(hosts.BundleSize.Among(pass.At.Hosts)) == 0 {
		return
	}
	var total int64
	for _, r := range pass.Skill.Files() {
		if size, err := pass.Head.Size(r.Path); err == nil && !r.External {
			total += size
		}
	}
	if over := hosts.BundleSize.Where(func(f *hosts.Fact) bool { return total > int64(f.Limit) }); len(over) > 0 {
		f := whole(pass.At.Path, msgBundle.Of(message.Int(over[0].Limit>>20))).Advise(nextShrink, "")
		f.Key = "bundle"
		weigh(pass, over, finding.Off).report(pass, f)
	}
}

func checkAgentPlace(pass *rule.Pass) {
	loc := pass.At
	name := path.Base(loc.Path)
	if loc.Kind == skill.KindAgent && loc.Root != nil && (loc.Dir() != loc.RootDir || name[0] == '_') {
		v := judge(hosts.AgentInFolder.Facts(), loc.Hosts, finding.Off)
		if name[0] == '_' || isSetAside(pass) {
			v = v.atMost(finding.Advisory)
		}
		v.report(pass, whole(loc.Path, msgAgentDeep.With(loc.RootDir)).Advise(nextMove, move(loc.Path, path.Join(loc.RootDir, strings.TrimLeft(name, "_")))))
	}
}

// rootOf returns the folder that hosts search for a skill, or "". OpenClaw also searches a top-level skills folder.
func rootOf(loc registry.Location) (dir string, only hosts.ID) {
	if loc.Root == nil && strings.HasPrefix(loc.Path, "skills/") && targets(loc, hosts.OpenClaw) {
		return "skills", hosts.OpenClaw
	}
	return loc.RootDir, ""
}

func placeObstacles(pass *rule.Pass, loc registry.Location) []obstacle {
	root, only := rootOf(loc)
	if root == "" || loc.Plugin != nil && only == "" || loc.Root != nil && loc.Root.Kind != "" {
		return nil
	}
	var found []obstacle
	add := func(topic hosts.Topic, test func(*hosts.Fact) bool, f finding.Finding) {
		facts := topic.Where(func(fact *hosts.Fact) bool { return (only == "" || fact.Host == only) && (test == nil || test(fact)) })
		found = append(found, obstacle{facts, f, true})
	}
	if loc.Dir() == root {
		to := path.Join(root, slug(pass.Def.DeclaredName, "my-skill"))
		add(hosts.NoFolder, nil, whole(loc.Path, msgNoFolder.With(root)).Advise(nextMove, "mkdir "+source.ShellWord(to)+" && "+move(loc.Path, to+"/")))
		return found
	}
	folders := strings.Split(snapshot.Relative(loc.Dir(), root), "/")
	flatten := func(what message.Text) finding.Finding {
		return whole(loc.Path, what).Advise(nextMove, move(loc.Dir(), path.Join(root, strings.TrimLeft(loc.Folder(), "."))))
	}
	if len(folders) > 1 {
		add(hosts.Depth, func(f *hosts.Fact) bool { return len(folders) > f.Limit },
			flatten(msgDeep.Of(message.Int(len(folders)), message.Raw(root))).CausedBy(root, msgAllDeep.With(root), nextFlatten.With(root)))
		if outer := outerSkill(pass, loc, root); outer != "" {
			add(hosts.InsideSkill, nil, flatten(msgInside.With(outer)))
		}
	} else {
		add(hosts.ReservedFolder, func(f *hosts.Fact) bool { return f.Has(strings.ToLower(folders[0])) }, whole(loc.Path, msgReserved.With(folders[0])).Advise(nextRenameDir, ""))
	}
	if i := slices.IndexFunc(folders, func(name string) bool { return name[0] == '.' }); i >= 0 {
		add(hosts.HiddenFolder, func(f *hosts.Fact) bool { return len(f.Words) == 0 || loc.Root != nil && f.Has(loc.Root.Path) }, flatten(msgHidden.With(folders[i])))
	}
	return found
}

func linkObstacles(pass *rule.Pass, loc registry.Location) []obstacle {
	if loc.Real == loc.Path {
		return nil
	}
	var found []obstacle
	realDir := pass.Head.Resolve(loc.Dir()).Path
	root, _ := rootOf(loc)
	if loc.Real != path.Join(realDir, skill.FileName) {
		topic := hosts.LinkedFileOutside
		if snapshot.Within(loc.Real, realDir) {
			topic = hosts.LinkedFile
		}
		found = append(found, obstacle{facts: topic.Facts(), finding: whole(loc.Path, msgLinkedFile.With(loc.Real)).Advise(nextLinkFolder, "").CausedBy("file links", msgAllLinkedFiles, nextLinkFolder)})
	}
	leaves := func(topic hosts.Topic, target, top string) {
		if top != "" && !snapshot.Within(target, pass.Head.Resolve(top).Path) {
			f := whole(loc.Path, msgLinkedDir.With(target, top)).Advise(nextLinkInside.With(top), "")
			found = append(found, obstacle{facts: topic.Facts(), finding: f})
		}
	}
	if !slices.ContainsFunc(pass.Def.Locations, func(other registry.Location) bool { return other.Real == other.Path && readBy(other, hosts.OpenClaw) }) {
		leaves(hosts.LinkedFolderOutside, realDir, root)
	}
	if loc.Plugin != nil && loc.Root == nil {
		leaves(hosts.LinkedOutsideMarketplace, loc.Real, loc.Plugin.Market)
		if !slices.ContainsFunc(pass.Def.Locations, func(other registry.Location) bool { return other.Real == other.Path && other.Plugin == loc.Plugin }) {
			f := whole(loc.Path, msgLinkedIn.With(loc.Real)).Advise(nextCopyIn, "").CausedBy("plugin links", msgAllLinkedIn, nextCopyIn)
			found = append(found, obstacle{facts: hosts.LinkedInPlugin.Facts(), finding: f})
		}
	}
	return found
}

// outerSkill returns the nearest folder above a skill's own, and below top, that is a skill too.
func outerSkill(pass *rule.Pass, loc registry.Location, top string) string {
	for dir := path.Dir(loc.Dir()); dir != top && dir != "."; dir = path.Dir(dir) {
		if pass.Head.Resolve(path.Join(dir, skill.FileName)).Kind == snapshot.File {
			return dir
		}
	}
	return ""
}

// hasReachableCopy reports whether a link or copy of the skill stands directly in the same root.
func hasReachableCopy(pass *rule.Pass) bool {
	return slices.ContainsFunc(pass.Def.Locations, func(loc registry.Location) bool {
		return loc.Path != pass.At.Path && loc.RootDir != "" && loc.RootDir == pass.At.RootDir && path.Dir(loc.Dir()) == loc.RootDir
	})
}

var asideWords = []string{
	"archive", "archived", "old", "deprecated", "disabled", "draft", "template", "example", "sample", "backup", "retired", "legacy", "wip", "in-progress", "experimental", "internal", "system",
}

// isSetAside reports whether a skill seems to be kept out of the hosts' sight on purpose: its path says so, or it is
// a part of another skill, which names it.
func isSetAside(pass *rule.Pass) bool {
	loc := pass.At
	root, _ := rootOf(loc)
	top := cmp.Or(root, loc.PluginDir)
	for folder := range strings.SplitSeq(strings.ToLower(snapshot.Relative(loc.Dir(), top)), "/") {
		word := strings.TrimLeft(folder, ".")
		if strings.HasPrefix(word, "_") || slices.Contains(asideWords, word) || slices.Contains(asideWords, strings.TrimSuffix(word, "s")) {
			return true
		}
	}
	outer := outerSkill(pass, loc, top)
	if outer == "" {
		return false
	}
	file, err := pass.Head.Text(path.Join(outer, skill.FileName))
	first, _, _ := strings.Cut(snapshot.Relative(loc.Dir(), outer), "/")
	return err != nil || strings.Contains(file.Text, first+"/") || strings.Contains(file.Text, loc.Folder())
}

// readBy reports whether a host reads the root or the plugin that a location is in.
func readBy(loc registry.Location, host hosts.ID) bool {
	roots := hosts.Roots.For(host)
	switch {
	case roots == nil || loc.Plugin != nil && slices.Contains(loc.Plugin.Hosts, host):
		return true
	case loc.Root != nil:
		return roots.Has(loc.Root.Path)
	}
	return strings.HasPrefix(loc.Path, "skills/") && roots.Has("skills")
}

// checkRootIsRead reports a skill that is only in another host's folder. That blocks when no targeted host finds it.
func checkRootIsRead(pass *rule.Pass) {
	loc := pass.At
	missed := hosts.OtherRoot.Where(func(f *hosts.Fact) bool {
		if !targets(loc, f.Host) || readBy(loc, f.Host) {
			return false
		}
		return !slices.ContainsFunc(pass.Registry.Named(pass.Def.Name), func(d *registry.Definition) bool {
			return slices.ContainsFunc(d.Locations, func(other registry.Location) bool { return other.Root == nil || readBy(other, f.Host) })
		})
	})
	if len(missed) == 0 {
		return
	}
	v := judge(missed, loc.Hosts, finding.Off)
	if len(missed) < len(loc.Hosts) {
		v = v.atMost(finding.Minor)
	}
	f := whole(loc.Path, msgOtherRoot.With(loc.RootDir)).Advise(nextOtherRoot.With(hosts.Roots.For(missed[0].Host).Words[0]), "")
	f.Evidence = pass.Def.Name // One finding serves every copy.
	v.report(pass, sharedMistake(f, loc.RootDir))
}

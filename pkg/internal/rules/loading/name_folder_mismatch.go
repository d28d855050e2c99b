package loading

import (
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

var nameFolderMismatch = &rule.Rule{
	ID: "name-folder-mismatch", Codes: []string{"FM-04"}, Family: rule.Loading, Severity: finding.Blocker,
	Traits: rule.PerLocation | rule.SkillsOnly | rule.Fixable, Needs: rule.FrontMatter,
	Summary: message.Fixed("The name differs from the folder's", "名称与文件夹名不一致"),
	Why:     message.Fixed("Some hosts call the skill by its folder and others by its name, so one of the two that people see does not work.", "有的宿主以文件夹名称呼技能，有的以 name 称呼，因此人们看到的两个名称总有一个无效。"),
	Details: message.Fixed("Blocks under the specification, is an advisory for Claude Code, which answers to both, and is major on other hosts. Unless a host refuses it, it is an advisory too in a template that a skill ships, in one host's version inside the skill's folder, and where no host looks if a skill of that name is loaded from the right folder. It is UNKNOWN at the repository root and on standard input, and lets through a skill that is a whole plugin. A name that is invalid too is left to name-invalid.",
		"按规范为阻断，对两个名称都响应的 Claude Code 只给出建议，在其他宿主上为重要问题。只要没有宿主拒绝加载，技能附带的模板、放在技能文件夹内的单一宿主版本，以及位于宿主不查找之处、且同名技能已从正确文件夹加载的副本，也只作为建议。在仓库根目录和标准输入上为 UNKNOWN；本身就是整个插件的技能不会触发。同时无效的名称交由 name-invalid 报告。"),
	Source: specURL,
	Bad:    rule.Example{"skills/csv-tools/SKILL.md": sample(sampleFields)},
	Good:   rule.Example{samplePath: sample(sampleFields)},
	Check:  checkFolder,
}

var (
	msgMismatch      = message.New("the name \"{0}\" differs from the folder \"{1}\"", "名称“{0}”与文件夹“{1}”不一致")
	msgTwoNames      = message.New("{0}, so people cannot call the skill by its folder's name, and hosts that go by folders call it something else", "{0}，因此无法用文件夹名调用该技能，而以文件夹为准的宿主又会用另一个名称称呼它")
	msgBothNames     = message.New("{0}; {1} answers to both, but other hosts do not", "{0}；{1} 对两者都会响应，但其他宿主不会")
	msgMismatches    = message.New("names differ from their folders in the same way ({0})", "这些名称与其文件夹以同样的方式不一致（{0}）")
	nextMatchAll     = message.Fixed("Give each skill and its folder one name.", "让每个技能与其文件夹同名。")
	lacksFolderName  = message.Fixed("the skill's folder name is not known", "技能的文件夹名未知")
	nextMatchFolder  = message.New("Rename the folder to \"{0}\", or write this:", "把文件夹改名为“{0}”，或这样写：")
	nextRenameFolder = message.Fixed("Rename the folder with this command:", "用以下命令重命名文件夹：")
)

func checkFolder(pass *rule.Pass) {
	loc := pass.At
	pair, _ := pass.Skill.Front.Fields.Pair("name")
	name, folder := strings.TrimSpace(pair.Value.Text()), loc.Folder()
	switch {
	case folder == "" || loc.Detached:
		pass.Unknown(lacksFolderName)
		return
	case name == "" || name == folder || norm.NFKC.String(name) == norm.NFKC.String(folder):
		return
	case loc.Dir() == loc.RootDir || loc.Plugin != nil && loc.Dir() == loc.PluginDir: // Such a folder is not the skill's own.
		return
	case loc.Real != loc.Path && loc.Root == nil && loc.Plugin == nil: // No host loads the skill by this symlink's name.
		return
	}
	invalid, _ := worstFault(pass, name)
	v := on(pass, hosts.NameNotFolder, finding.Off)
	if invalid.targeted || v.severity < finding.Blocker && invalid.severity != finding.Off && slug(name, "") == folder {
		return
	}
	if loc.Real != loc.Path && path.Base(path.Dir(loc.Real)) == name {
		checkLinkName(pass, v, name)
		return
	}
	f := atEntry(pass, pair, msgMismatch.With(source.Clip(name, longestName+1), folder))
	if usable := folderAsName(pass); usable != "" {
		written := yamltree.Scalar(folder)
		f = f.Advise(nextMatchFolder.With(slug(name, folder)), "name: "+written)
		// Copies in folders of other names would then differ in turn, and another skill may have the name.
		if len(pass.Registry.Named(folder)) == 0 && len(nameFaults(folder)) == 0 &&
			!slices.ContainsFunc(pass.Def.Locations, func(other registry.Location) bool { return other.Folder() != folder }) {
			f = f.WithUnsafeFix(fixMatchFolder, finding.Replace(pass.Skill.File, pair.Value.Span, written))
		}
	} else {
		f = f.Advise(nextRenameFolder, move(loc.Dir(), path.Join(path.Dir(loc.Dir()), name)))
	}
	switch {
	case isUnshipped(pass, name):
		pass.Report(f.As(finding.Advisory))
	case v.targeted && (loc.Plugin == nil || v.severity == finding.Blocker): // In a plugin the name does count.
		if style := sharedDifference(name, folder); style != "" {
			f = f.CausedBy(style, msgMismatches.With(style), nextMatchAll)
		}
		v.report(pass, f)
	case len(hosts.AnswersToFolderToo.Among(loc.Hosts)) == len(loc.Hosts):
		f.Message = msgBothNames.Of(f.Message, hosts.Names(loc.Hosts))
		pass.Report(f.As(finding.Advisory))
	default:
		if style := sharedDifference(name, folder); style != "" {
			f = f.CausedBy(style, msgTwoNames.Of(msgMismatches.With(style)), nextMatchAll)
		}
		f.Message = msgTwoNames.Of(f.Message)
		pass.Report(f.As(finding.Major))
	}
}

// isUnshipped reports whether a skill is not meant to be installed from its folder, and no targeted host refuses it
// there: it is a template in another skill, a version for one host in the skill's folder, or the source of a copy that
// hosts load from a folder of the right name.
func isUnshipped(pass *rule.Pass, name string) bool {
	loc := pass.At
	refuses := func(fact hosts.Fact) bool { return fact.Host != hosts.Spec && fact.Blocks() && targets(loc, fact.Host) }
	if slices.ContainsFunc(hosts.NameNotFolder.Facts(), refuses) {
		return false
	}
	isShipped := func(other registry.Location) bool {
		return other.Folder() == name && (other.Root != nil || other.Plugin != nil)
	}
	return pass.Registry.IsNestedTemplate(loc) || pass.Def.IsPortInside() || loc.Root == nil && loc.Plugin == nil &&
		slices.ContainsFunc(pass.Registry.Named(name), func(d *registry.Definition) bool {
			return d.Origin == "" && slices.ContainsFunc(d.Locations, isShipped)
		})
}

// sharedDifference returns a pattern by which many names may differ from their folders, such as "acme-*", or "".
func sharedDifference(name, folder string) string {
	long, short := strings.ToLower(name), strings.ToLower(folder)
	if len(long) < len(short) {
		long, short = short, long
	}
	switch {
	case slug(name, "") == slug(folder, ""):
		return "A_b / a-b"
	case strings.HasSuffix(long, short):
		return strings.TrimSuffix(long, short) + "*"
	case strings.HasPrefix(long, short):
		return "*" + strings.TrimPrefix(long, short)
	}
	return ""
}

// checkLinkName reports a symlink whose name keeps a well-named skill from loading. The fault is the link's, and an
// alias beside a location that does load is none.
func checkLinkName(pass *rule.Pass, v verdict, name string) {
	loc := pass.At
	loads := func(other registry.Location) bool {
		return other.Folder() == name && other.RootDir == loc.RootDir && other.Plugin == loc.Plugin
	}
	if v.targeted && v.severity == finding.Blocker && !slices.ContainsFunc(pass.Def.Locations, loads) {
		f := whole(loc.Dir(), msgMismatch.With(source.Clip(name, longestName+1), loc.Dir()))
		v.report(pass, f.Advise(nextRenameFolder, move(loc.Dir(), path.Join(path.Dir(loc.Dir()), name))))
	}
}

package loading

import (
	"errors"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/manifest"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

var manifestPathBroken = &rule.Rule{
	ID: "manifest-path-broken", Family: rule.Loading, Severity: finding.Blocker,
	Summary: message.Fixed("A plugin or marketplace manifest lists a path that does not load", "插件或市场清单列出了无法加载的路径"),
	Why:     message.Fixed("The plugin fails to install, or installs without the skill.", "插件会安装失败，或安装后缺少该技能。"),
	Details: message.Fixed("Fires on a listed path that does not resolve, a skills entry that is not a folder, and a manifest that is not JSON. "+
		"Where its host minds, it also fires on a path that lacks its leading ./ or leaves the plugin, on two marketplace entries with one name, and on a strict: false entry that declares components for a plugin with a plugin.json. "+
		"Naming the usual skills folder in a plugin that has no skills is minor on other hosts. Remote sources and paths in submodules are UNKNOWN.",
		"列出的路径无法解析、skills 条目不是文件夹、清单不是 JSON 时触发。宿主不接受时，路径缺少开头的 ./ 或超出插件、两个市场条目同名、"+
			"strict: false 的条目为带有 plugin.json 的插件声明组件时也会触发。在其他宿主上，没有技能的插件列出默认的 skills 文件夹只是次要问题。远程来源和子模块中的路径为 UNKNOWN。"),
	Source:   "https://code.claude.com/docs/en/plugins-reference",
	Bad:      rule.Example{".claude-plugin/plugin.json": `{"name": "data", "skills": ["./extras/csv-columns/SKILL.md"]}` + "\n", "extras/csv-columns/SKILL.md": sample(sampleFields)},
	Good:     rule.Example{".claude-plugin/plugin.json": `{"name": "data", "skills": ["./extras/csv-columns"]}` + "\n", "extras/csv-columns/SKILL.md": sample(sampleFields)},
	CheckRun: checkManifests,
}

var (
	msgPathMissing  = message.New("\"{0}\" in {1} leads to {2}, which does not exist", "{1} 中的“{0}”指向 {2}，而该路径不存在")
	msgPathFile     = message.New("\"{0}\" in {1} is a file, where a folder is needed", "{1} 中的“{0}”是文件，而此处需要文件夹")
	msgPathOutside  = message.New("\"{0}\" in {1} does not lead to a place in the repository", "{1} 中的“{0}”没有指向仓库内的位置")
	msgPathLeaves   = message.New("\"{0}\" in {1} leaves the plugin's folder, and only that folder is installed", "{1} 中的“{0}”超出了插件文件夹，而只有该文件夹会被安装")
	msgPathBare     = message.New("\"{0}\" in {1} does not start with ./", "{1} 中的“{0}”没有以 ./ 开头")
	msgCannotLoad   = message.New("{0}, so {1} cannot load it", "{0}，因此 {1} 无法加载它")
	msgManifest     = message.New("the manifest cannot be read: {0}", "无法读取清单：{0}")
	msgSamePlugin   = message.New("the marketplace already has a plugin named \"{0}\"", "市场中已有名为“{0}”的插件")
	msgStrict       = message.New("\"{0}\" has strict: false and declares \"{1}\", yet the plugin has a plugin.json", "“{0}”设置了 strict: false 并声明了“{1}”，但该插件又有 plugin.json")
	msgAllStrict    = message.Fixed("entries have strict: false and declare components, yet their plugins have a plugin.json", "这些条目设置了 strict: false 并声明了组件，但其插件又有 plugin.json")
	msgPathClimbs   = message.New("\"{0}\" in {1} has a \"..\"", "{1} 中的“{0}”含有“..”")
	msgPathOdd      = message.New("\"{0}\" in {1} is not ./ followed by a folder within the plugin", "{1} 中的“{0}”不是 ./ 加上插件内的文件夹")
	msgPathFolder   = message.New("\"{0}\" in {1} is a folder, where a Markdown file is needed", "{1} 中的“{0}”是文件夹，而此处需要 Markdown 文件")
	msgPathsBroken  = message.New("{0} lists paths that do not load", "{0} 列出了无法加载的路径")
	msgPathsBare    = message.Fixed("paths in manifests do not start with ./", "清单中的路径没有以 ./ 开头")
	msgIdle         = message.Fixed("manifests name a skills folder, but their plugins have no skills", "这些清单列出了 skills 文件夹，但其插件没有技能")
	nextIdle        = message.Fixed("Remove \"skills\" from them.", "从中删除“skills”。")
	nextDotSlash    = message.Fixed("Put ./ before each.", "在每个路径前加上 ./。")
	nextPlainPath   = message.Fixed("Keep the skills in a folder of the plugin, and write its path as in \"./skills\".", "把技能放在插件的某个文件夹中，并把路径写成“./skills”的形式。")
	nextListFiles   = message.Fixed("List each file, or remove the key: the agents folder is read without it.", "逐个列出文件，或删除该键：没有它也会读取 agents 文件夹。")
	lacksSubmodule  = message.Fixed("a listed path is in a submodule", "列出的路径位于子模块中")
	nextWritePath   = message.Fixed("Write the path like this:", "请这样写该路径：")
	nextCorrectPath = message.New("Correct the path, which counts from {0}, or remove the entry.", "更正该路径（它相对于 {0}），或删除此条目。")
	nextIntoPlugin  = message.Fixed("Move it into the plugin, or put a symlink to it there.", "将它移入插件，或在插件内放一个指向它的符号链接。")
	nextValidJSON   = message.Fixed("Save it as strict JSON in UTF-8, without comments or trailing commas.", "将其保存为 UTF-8 编码的严格 JSON，不要有注释或末尾逗号。")
	nextSamePlugin  = message.Fixed("Rename or remove one of the two entries.", "重命名或删除两个条目中的一个。")
	nextStrict      = message.Fixed("Remove \"strict\": false, or declare the components in only one of the two.", "删除 \"strict\": false，或只在其中一处声明组件。")
	repositoryRoot  = message.Fixed("the repository root", "仓库根目录")
)

func checkManifests(pass *rule.RunPass) {
	set := pass.Registry.Manifests
	type place struct {
		path  string
		start int
	}
	reported := map[place]bool{} // Hosts may share a manifest through symlinks.
	for _, listed := range set.Listed {
		at := place{listed.File.Path, listed.Node.Span.Start}
		if !reported[at] && pass.Scope.TouchesThrough(listed.File.Path, listed.Path) {
			before := len(pass.Findings)
			checkListed(pass, listed)
			reported[at] = len(pass.Findings) > before
		}
	}
	for _, broken := range set.Broken {
		if pass.Scope.Touches(broken.Path) {
			f := whole(broken.Path, msgManifest.Of(message.FromError(broken.Err)))
			if invalid, ok := errors.AsType[*yamltree.Error](broken.Err); ok {
				if file, err := pass.Head.Text(broken.Path); err == nil {
					f.Location, f.Evidence = finding.At(file, invalid.Span), finding.Quote(file, invalid.Span)
				}
			}
			if f = f.Advise(nextValidJSON, ""); hosts.ManifestNotJSON.Holds(broken.Host) && path.Base(broken.Path) == "plugin.json" {
				reportOn(pass, hosts.ManifestNotJSON, broken.Host, f)
			} else {
				pass.Report(f)
			}
		}
	}
	for _, market := range set.Marketplaces {
		checkConflicts(pass, market)
	}
}

// checkConflicts reports the entries that a host refuses for what another entry or a plugin.json says.
func checkConflicts(pass *rule.RunPass, market manifest.Marketplace) {
	named, components := map[string]bool{}, hosts.ManifestStrict.For(market.Host)
	for _, entry := range market.Entries {
		name, strict := entry.Node.Get("name").Text(), entry.Node.Get("strict")
		if named[name] && name != "" && pass.Scope.Touches(market.File.Path) {
			f := finding.New(market.File, entry.Node.Get("name").Span, msgSamePlugin.With(name)).Advise(nextSamePlugin, "")
			f.Key = f.Path + " " + name + " "
			reportOn(pass, hosts.ManifestSameName, market.Host, f)
		}
		if named[name] = true; entry.Plugin == nil || strict.Text() != "false" {
			continue
		}
		own := entry.Plugin.Own(market.Host)
		at := slices.IndexFunc(entry.Node.Pairs, func(pair yamltree.Pair) bool { return components.Has(pair.Key.Value) })
		if at >= 0 && own.File != nil && pass.Scope.TouchesThrough(market.File.Path, own.File.Path) {
			field := entry.Node.Pairs[at].Key.Value
			f := finding.New(market.File, strict.Span, msgStrict.With(name, field)).Advise(nextStrict, "")
			f.Key = f.Path + " " + name + " " + field
			reportOn(pass, hosts.ManifestStrict, market.Host, f.CausedBy(f.Path, msgAllStrict, nextStrict))
		}
	}
}

func checkListed(pass *rule.RunPass, l manifest.Listed) {
	target := pass.Head.Resolve(l.Path)
	at := func(what *message.Template) finding.Finding {
		return finding.New(l.File, l.Node.Span, what.With(l.Node.Value, l.Field, target.Path))
	}
	var f finding.Finding
	switch {
	case target.Kind == snapshot.InSubmodule:
		pass.Unknown(l.File.Path, lacksSubmodule)
		return
	case target.Kind == snapshot.Missing:
		f = at(msgPathMissing)
	case !target.Exists():
		f = at(msgPathOutside)
	case target.Kind == snapshot.File && (l.Field == "skills" || l.Field == "source"):
		f = at(msgPathFile)
	default:
		checkSpelling(pass, l, at)
		return
	}
	if l.Host != "" {
		f.Message = msgCannotLoad.Of(f.Message, l.Host.Name())
	}
	base := message.Raw(l.Base)
	if l.Base == "." {
		base = repositoryRoot
	}
	f = f.Advise(nextCorrectPath.Of(base), "").CausedBy(l.File.Path, msgPathsBroken.With(l.File.Path), nextCorrectPath.Of(base))
	if meant := meantPath(pass.Head, l); meant != "" && snapshot.Within(meant, l.Base) {
		f = f.Advise(nextWritePath, plainPath(meant, l.Base))
	}
	if isIdleDefault(pass.Head, l) {
		f = f.CausedBy("idle", msgIdle, nextIdle).As(finding.Minor)
	}
	pass.Report(f)
}

func plainPath(name, base string) string {
	return strconv.Quote(strings.TrimSuffix("./"+snapshot.Relative(name, base), "."))
}

// checkSpelling reports a path that leads somewhere, but is not written as its host wants.
func checkSpelling(pass *rule.RunPass, l manifest.Listed, at func(*message.Template) finding.Finding) {
	isBare := !strings.HasPrefix(l.Node.Value, "./") && l.Node.Value != "."
	bare := at(msgPathBare).Advise(nextWritePath, plainPath(l.Path, l.Base)).CausedBy("bare", msgPathsBare, nextDotSlash)
	switch {
	case l.Field == "source" && l.Climbs():
		reportOn(pass, hosts.SourceParent, l.Host, at(msgPathClimbs).Advise(nextCorrectPath.With(l.Base), ""))
	case l.Field == "source":
		if isBare && !l.Rooted {
			reportOn(pass, hosts.SourceBare, l.Host, bare)
		}
	case !snapshot.Within(l.Path, l.Base) || path.IsAbs(l.Node.Value) && l.Host == hosts.CopilotCLI:
		if l.Field == "skills" || l.Host == hosts.ClaudeCode {
			reportOn(pass, hosts.ManifestOutside, l.Host, at(msgPathLeaves).Advise(nextIntoPlugin, ""))
		}
	case hosts.PluginIgnoresOddPath.Holds(l.Host):
		// The host then reads the usual folder, so a path within that loses nothing.
		if l.Field == "skills" && !l.IsPlain() && !snapshot.Within(l.Path, path.Join(l.Base, "skills")) && !hasUsualSkills(pass.Head, l) {
			f := at(msgPathOdd).Advise(nextPlainPath, "")
			f.Message = msgCannotLoad.Of(f.Message, l.Host.Name())
			pass.Report(f)
		}
	case l.Field == "agents" && pass.Head.Resolve(l.Path).Kind == snapshot.Dir:
		reportOn(pass, hosts.ManifestAgentsFolder, l.Host, sharedMistake(at(msgPathFolder).Advise(nextListFiles, ""), l.Node.Value))
	case isBare:
		reportOn(pass, hosts.ManifestRelative, l.Host, bare)
	}
}

// hasUsualSkills reports whether a path is the plugin's own folder, and that has a skills folder.
func hasUsualSkills(snap *snapshot.Snapshot, l manifest.Listed) bool {
	return l.Path == l.Base && snap.Resolve(path.Join(l.Base, "skills")).Kind == snapshot.Dir
}

// isIdleDefault tells a manifest that names the usual skills folder of a plugin without any skill, as generated ones
// do. Nothing is lost by it, and only Claude Code is known to mind.
func isIdleDefault(snap *snapshot.Snapshot, l manifest.Listed) bool {
	return l.Field == "skills" && l.Host != hosts.ClaudeCode && l.Path == path.Join(l.Base, "skills") &&
		!slices.ContainsFunc(snap.Under(l.Base), func(e snapshot.Entry) bool { return e.Mode == snapshot.Symlink || path.Base(e.Path) == skill.FileName })
}

// meantPath guesses the place that a broken path was meant for, or returns "".
func meantPath(snap *snapshot.Snapshot, l manifest.Listed) string {
	written := strings.ReplaceAll(l.Node.Value, `\`, "/")
	manifestDir := path.Dir(l.File.Path)
	for _, base := range []string{l.Base, path.Dir(manifestDir), manifestDir, path.Join(l.Base, "skills")} {
		guess := path.Join(base, written)
		if path.Base(guess) == skill.FileName && l.Field == "skills" {
			guess = path.Dir(guess)
		}
		if kind := snap.Resolve(guess).Kind; kind == snapshot.Dir || kind == snapshot.File && l.Field != "skills" && l.Field != "source" {
			return guess
		}
	}
	return ""
}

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
	Details: message.Fixed("Fires on a source, skills or commands path that does not resolve, a skills entry that is not a folder, and a manifest that is not JSON. "+
		"For Claude Code it also fires on a path that lacks its leading ./ or leaves the plugin, on two marketplace entries with one name, and on strict: false for a plugin that declares its own components. "+
		"Naming the usual skills folder in a plugin that has no skills is minor on other hosts. Remote sources and paths in submodules are UNKNOWN.",
		"source、skills 或 commands 路径无法解析、skills 条目不是文件夹、清单不是 JSON 时触发。对于 Claude Code，路径缺少开头的 ./ 或超出插件、两个市场条目同名、"+
			"对自行声明组件的插件设置 strict: false 时也会触发。在其他宿主上，没有技能的插件列出默认的 skills 文件夹只是次要问题。远程来源和子模块中的路径为 UNKNOWN。"),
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
	msgStrict       = message.New("\"{0}\" has strict: false, yet its plugin.json declares \"{1}\"", "“{0}”设置了 strict: false，但其 plugin.json 又声明了“{1}”")
	lacksSubmodule  = message.Fixed("a listed path is in a submodule", "列出的路径位于子模块中")
	nextWritePath   = message.Fixed("Write the path like this:", "请这样写该路径：")
	nextCorrectPath = message.New("Correct the path, which counts from {0}, or remove the entry.", "更正该路径（它相对于 {0}），或删除此条目。")
	nextIntoPlugin  = message.Fixed("Move it into the plugin, or put a symlink to it there.", "将它移入插件，或在插件内放一个指向它的符号链接。")
	nextValidJSON   = message.Fixed("Save it as strict JSON in UTF-8, without comments or trailing commas.", "将其保存为 UTF-8 编码的严格 JSON，不要有注释或末尾逗号。")
	nextSamePlugin  = message.Fixed("Rename or remove one of the two entries.", "重命名或删除两个条目中的一个。")
	nextStrict      = message.Fixed("Remove \"strict\": false, or declare the components in the marketplace entry only.", "删除 \"strict\": false，或只在市场条目中声明组件。")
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
			pass.Report(f.Advise(nextValidJSON, ""))
		}
	}
	for _, c := range set.Conflicts {
		if !pass.Scope.TouchesThrough(c.File.Path, c.Other) {
			continue
		}
		f := finding.New(c.File, c.Node.Span, msgSamePlugin.With(c.Plugin)).Advise(nextSamePlugin, "")
		if f.Key = f.Path + " " + c.Plugin + " " + c.Field; c.Topic == hosts.ManifestStrict {
			f.Message, f.Suggestion = msgStrict.With(c.Plugin, c.Field), nextStrict
		}
		judge(c.Topic.Facts(), []hosts.ID{c.Host}, finding.Off).report(pass, f)
	}
}

func checkListed(pass *rule.RunPass, l manifest.Listed) {
	written, target := l.Node.Value, pass.Head.Resolve(l.Path)
	at := func(what *message.Template) finding.Finding {
		return finding.New(l.File, l.Node.Span, what.With(written, l.Field, target.Path))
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
	case target.Kind == snapshot.File && l.Field != "commands":
		f = at(msgPathFile)
	case l.Field == "source":
		return
	case !snapshot.Within(l.Path, l.Base):
		judge(hosts.ManifestOutside.Facts(), []hosts.ID{l.Host}, finding.Off).report(pass, at(msgPathLeaves).Advise(nextIntoPlugin, ""))
		return
	default:
		if !strings.HasPrefix(written, "./") && written != "." {
			judge(hosts.ManifestRelative.Facts(), []hosts.ID{l.Host}, finding.Off).report(pass,
				at(msgPathBare).Advise(nextWritePath, strconv.Quote("./"+strings.TrimLeft(written, "/"))))
		}
		return
	}
	if l.Host != "" {
		f.Message = msgCannotLoad.Of(f.Message, l.Host.Name())
	}
	base := message.Raw(l.Base)
	if l.Base == "." {
		base = repositoryRoot
	}
	f = f.Advise(nextCorrectPath.Of(base), "")
	if meant := meantPath(pass.Head, l); meant != "" && snapshot.Within(meant, l.Base) {
		f = f.Advise(nextWritePath, strconv.Quote(strings.TrimSuffix("./"+snapshot.Relative(meant, l.Base), ".")))
	}
	if isIdleDefault(pass.Head, l) {
		f = f.As(finding.Minor)
	}
	pass.Report(f)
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
		if kind := snap.Resolve(guess).Kind; kind == snapshot.Dir || kind == snapshot.File && l.Field == "commands" {
			return guess
		}
	}
	return ""
}

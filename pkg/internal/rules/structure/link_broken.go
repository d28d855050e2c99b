package structure

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/pathwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var linkBroken = &rule.Rule{
	ID: "link-broken", Codes: []string{"SK-06"}, Family: rule.Structure, Severity: finding.Blocker,
	Traits: rule.Fixable, Needs: rule.Body | rule.Folder,
	Summary: message.Fixed("A Markdown link leads to a file that is not there", "Markdown 链接指向不存在的文件"),
	Why: message.Fixed("The agent follows the link in the middle of a task, finds nothing, and carries on without the instructions that it was sent to read.",
		"智能体在任务中途打开链接却一无所获，只能在缺少应读说明的情况下继续。"),
	Details: message.Fixed("A link counts from the folder of its file, in exact case and percent-decoded, and may lead to a folder. "+
		"Each missing target is reported once. It is major in a command, in the skill's other Markdown files, and where the target may not be the skill's to ship, and an advisory where a build copies it in or the page was copied from elsewhere. "+
		"Code, comments, placeholders, examples, templates, files that the skill is to generate, files with a NAME.example beside them, settings that a .gitignore names, the files of the user's project, URLs and paths that start with a slash are let through. "+
		"A target in a submodule or outside the repository is UNKNOWN. The safe fix corrects case and backslashes, and points a link at the one file of that name in the skill or its siblings.",
		"链接从其所在文件的文件夹算起，区分大小写并经百分号解码，可以指向文件夹。每个缺失的目标只报告一次。"+
			"在命令中、在技能的其他 Markdown 文件中，以及目标未必应由技能附带时，级别为“重要”；目标由构建过程复制进来或页面抄自别处时仅为建议。"+
			"代码、注释、占位符、示例、模板、技能将要生成的文件、旁边有 NAME.example 的文件、.gitignore 点名的配置文件、用户项目的文件、URL 以及以斜杠开头的路径不会触发。"+
			"目标位于子模块或仓库之外时为 UNKNOWN。安全修复会更正大小写和反斜杠，并在技能或其同级技能中只有一个同名文件时把链接指向它。"),
	Source: specification,
	Bad:    example("Convert cups with [the table](references/Units.md).\n", "references/units.md", "One cup of flour weighs 120 g.\n"),
	Good:   example("Convert cups with [the table](references/units.md).\n", "references/units.md", "One cup of flour weighs 120 g.\n"),
	Check:  checkLinks,
}

var (
	msgLinkMissing  = message.New("the link leads to {0}, which does not exist", "链接指向的 {0} 不存在")
	msgLinkSpelling = message.New("the link says {0}, but the name is {1}, so it fails on Linux", "链接写的是 {0}，实际名称是 {1}，在 Linux 上会失效")
	msgLinkDangling = message.New("the link leads to {0}, a symlink whose target does not exist", "链接指向的 {0} 是目标不存在的符号链接")
	msgAddFile      = message.Fixed("Commit the file at that path, or remove the link.", "请在该路径提交此文件，或删除链接。")
	msgPointAt      = message.New("If {0} is meant, write:", "如果指的是 {0}，请写成：")
	msgMoveOrPoint  = message.New("The file {0} lies outside the skill. Copy it in, so that it is installed with the skill, or write:",
		"{0} 位于技能之外。请将其复制到技能中以便随技能一起安装，或写成：")
	msgRespell    = message.Fixed("Spell the path as the file is named", "按文件的实际名称书写路径")
	msgRepoint    = message.Fixed("Point the path at where the file is", "将路径指向文件的实际位置")
	msgSubmodule  = message.New("{0} is in a submodule", "{0} 位于子模块中")
	msgBeyondRepo = message.New("{0} is outside the repository", "{0} 位于仓库之外")
	msgUnparsed   = message.New("{0} could not be read: {1}", "无法读取 {0}：{1}")
)

func notFound(ref skill.Reference) bool { return ref.Found.Path == "" }

func checkLinks(pass *rule.Pass) {
	// A target that a copied page links is reported again in one of the skill's own.
	seenIn := map[bool]words.Set{false: {}, true: {}}
	for _, from := range pass.Skill.Guides() {
		links, err := localLinks(from, notFound)
		if err != nil {
			pass.Unknown(msgUnparsed.Of(message.Raw(from.Path), message.FromError(err)))
		}
		seen := seenIn[len(links) > 0 && isCopied(pass.Skill, from)]
		for i := range links {
			l := &links[i]
			if seen[l.ref.Paths[0]] || seenIn[false][l.ref.Paths[0]] {
				continue
			}
			if f, ok := judgeLink(pass, l, links); ok {
				seen[l.ref.Paths[0]] = true
				pass.Report(easedIfCopied(pass.Skill, from, f))
			}
		}
	}
}

func judgeLink(pass *rule.Pass, l *local, all []local) (finding.Finding, bool) {
	s, missing, name := pass.Skill, l.target(), l.written
	if l.ref.Anchored {
		if !anchorKnown(s, name) {
			return finding.Finding{}, false
		}
		_, name, _ = strings.Cut(name, "/")
	}
	if isAddress(name) || meansAnother(pass, l) {
		return finding.Finding{}, false
	}
	target := s.Snapshot.Resolve(missing)
	if target.Kind == snapshot.InSubmodule || target.Kind == snapshot.Outside {
		if !isPlaceholder(name) {
			pass.Unknown(unseen(target, l.written))
		}
		return finding.Finding{}, false
	}
	near := nearMatch(pass, missing, name)
	severity := finding.Blocker
	if !near.spelling {
		severity = weighLink(pass, l, name, near)
	}
	if severity == finding.Off || !near.spelling && (isOutput(s, l, near, all) || isMadeLocally(s, missing)) {
		return finding.Finding{}, false
	}
	if supplier := supplierOf(pass, missing); supplier != "" && !near.spelling {
		return describeLink(s, l, match{}, all).Advise(msgCheckBuild.With(supplier), "").As(finding.Advisory), true
	}
	f := withCause(pass, describeLink(s, l, near, all), missing, near)
	if severity == finding.Major || l.from != s.Entry || s.Kind != skill.KindSkill {
		f = f.As(finding.Major)
	}
	return f, true
}

// unseen says why a target in a submodule or outside the repository cannot be looked at.
func unseen(target snapshot.Target, written string) message.Text {
	if target.Kind == snapshot.InSubmodule {
		return msgSubmodule.With(written)
	}
	return msgBeyondRepo.With(written)
}

// anchorKnown reports whether the repository shows the folder that a path's directory variable stands for.
func anchorKnown(s *skill.Skill, written string) bool {
	variable, _, _ := strings.Cut(written, "/")
	if strings.Contains(variable, "PLUGIN") {
		return s.PluginDir != ""
	}
	return !strings.Contains(variable, "PROJECT") && s.Kind == skill.KindSkill
}

// meansAnother reports whether the link works when it is read as the agent would read it: with a line number taken off,
// from the skill's folder, or from the root of the project that the skill is installed in.
func meansAnother(pass *rule.Pass, l *local) bool {
	s := pass.Skill
	exists := func(base, name string) bool { return s.Snapshot.Resolve(snapshot.Join(base, name)).Exists() }
	if name, line, ok := strings.Cut(l.written, ":"); ok && strings.Trim(line, "0123456789-:L") == "" && exists(snapshot.Parent(l.from.Path), name) {
		return true
	}
	for dir := snapshot.Parent(l.from.Path); dir != s.Dir() && snapshot.Within(dir, s.Dir()); {
		if dir = snapshot.Parent(dir); exists(dir, l.written) && !strings.HasPrefix(l.written, "../") {
			return true
		}
	}
	fromRoot := s.Kind != skill.KindSkill || inProject(s) && !strings.HasPrefix(firstFolder(l.written), "reference")
	return fromRoot && exists(s.ProjectDir, l.written)
}

// weighLink says how sure it is that the skill should ship the target: blocker for certain, major for likely, else off.
func weighLink(pass *rule.Pass, l *local, name string, near match) finding.Severity {
	s, around := pass.Skill, l.context()
	isExample := around.excused() || around.mood.Mood == prose.Illustration && teachesAuthoring(pass)
	isRuledOut := around.mood.Mood&prose.NotToDo != 0 && around.mood.Reason == prose.BySentence
	if isPlaceholder(name) || isRuledOut || isExample && near.path == "" {
		return finding.Off
	}
	folder := firstFolder(name)
	heading, intro := above(l.from.Prose(), l.Block)
	elsewhere := around.has(pathwords.MayBeAbsent) || around.justAfter(pathwords.Makes)
	if l.ref.Anchored || hasFolder(s, folder) || bundleFolders[folder] && s.Kind == skill.KindSkill {
		isTemplateImage := l.Image && !hasFolder(s, folder) && (pathwords.Template.In(heading) || pathwords.Template.In(intro))
		if isTemplateImage || elsewhere && near.path == "" {
			return finding.Major
		}
		return finding.Blocker
	}
	underTemplate := pathwords.Template.In(heading) && (l.doc.Blocks[l.Block].Quoted || !skill.IsMarkdownName(name) || pathwords.Output.In(heading))
	inTemplate := underTemplate || pathwords.Template.In(intro) || amongSlots(l.doc, l.Block)
	return weighLoose(s, l, name, near, elsewhere || inTemplate || pathwords.UsersProject.In(around.before))
}

// isOutput reports whether a target outside the skill's folders is a file that the page, at any link to it, has the agent make.
func isOutput(s *skill.Skill, l *local, near match, all []local) bool {
	if folder := firstFolder(l.written); l.ref.Anchored || folder == ".." || hasFolder(s, folder) || bundleFolders[folder] {
		return false
	}
	return slices.ContainsFunc(all, func(other local) bool {
		if other.target() != l.target() {
			return false
		}
		before := other.context().before
		heading, intro := above(other.from.Prose(), other.Block)
		isListed := len(before) == 0 && (pathwords.Made.Is(intro) || pathwords.Made.Is(heading))
		return path.Base(near.path) != path.Base(l.written) && (isListed || pathwords.SavesTo.Closes(before))
	})
}

// weighLoose weighs a target that is in none of the skill's folders. doubt says that the text hints at some other place.
func weighLoose(s *skill.Skill, l *local, name string, near match, doubt bool) finding.Severity {
	folder := firstFolder(name)
	switch {
	case near.path != "" && (folder == ".." || snapshot.Within(near.path, s.Dir())):
		return finding.Blocker
	case path.Base(name) == skill.FileName:
		return finding.Blocker
	case doubt, projectFolders[folder], projectFiles[strings.ToLower(path.Base(name))] && folder == "":
		return finding.Off
	case folder != ".." && (s.Kind != skill.KindSkill || strings.HasPrefix(strings.TrimPrefix(name, "./"), ".")):
		return finding.Off
	case path.Ext(name) == "" && !strings.HasSuffix(name, "/"), path.Ext(name) == ".html" && l.from != s.Entry:
		return finding.Off
	case folder == "docs" && strings.Count(path.Clean(name), "/") > 1:
		return finding.Major
	}
	return finding.Blocker
}

func describeLink(s *skill.Skill, l *local, near match, all []local) finding.Finding {
	missing, file := l.target(), l.doc.File
	what := msgLinkMissing.With(missing)
	if s.Snapshot.Pointer(missing) != "" {
		what, near = msgLinkDangling.With(missing), match{}
	} else if near.spelling {
		what = msgLinkSpelling.With(l.written, l.rewritten(near.path))
	}
	f := finding.New(file, l.span(), what)
	f.Key = strings.Clone(l.written)
	if near.path == "" {
		return f.Advise(msgAddFile, "")
	}
	next := msgPointAt
	if snapshot.Within(missing, s.Dir()) && !snapshot.Within(near.path, s.Dir()) {
		next = msgMoveOrPoint
	}
	f = f.Advise(next.With(near.path), l.destinationFor(near.path))
	if !near.certain || near.rivals {
		return f
	}
	var edits []finding.Edit
	for i := range all {
		if other := &all[i]; other.target() == missing && other.Target.Len() > 0 {
			edits = append(edits, finding.Replace(file, other.Target, other.destinationFor(near.path)))
		}
	}
	if len(edits) == 0 {
		return f
	}
	if !near.spelling {
		return f.WithSafeFix(msgRepoint, edits...)
	}
	return f.WithSafeFix(msgRespell, edits...)
}

// rewritten returns the link's path as it would be written to lead to another repository path.
func (l *local) rewritten(to string) string {
	prefix, base := "", l.base()
	if l.ref.Anchored {
		variable, _, _ := strings.Cut(l.written, "/")
		prefix, base = variable+"/", l.from.Resolve(variable+"/.", true).Paths[0]
	}
	name := snapshot.Relative(to, base)
	if strings.HasPrefix(l.written, "./") && !strings.HasPrefix(name, "../") {
		prefix = "./"
	}
	if strings.HasSuffix(l.written, "/") {
		name += "/"
	}
	return prefix + name
}

// destinationFor is rewritten, escaped and with the link's own anchor.
func (l *local) destinationFor(to string) string {
	destination := escapeLink.Replace(l.rewritten(to))
	if at := strings.IndexAny(l.Destination, "#?"); at >= 0 {
		destination += strings.ReplaceAll(l.Destination[at:], " ", "%20")
	}
	return destination
}

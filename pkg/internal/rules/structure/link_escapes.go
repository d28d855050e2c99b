package structure

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var linkEscapes = &rule.Rule{
	ID: "link-escapes", Family: rule.Structure, Severity: finding.Minor,
	Traits: rule.Packaging | rule.SkillsOnly, Needs: rule.Body | rule.Folder,
	Summary: message.Fixed("A link leaves the skill or its plugin", "链接指向技能或其插件之外"),
	Why: message.Fixed("Installing a skill copies its folder, or its plugin's, and nothing else. The link works in this repository and breaks everywhere else.",
		"安装技能时只会复制技能或其插件的文件夹。该链接在本仓库中有效，在其他任何地方都会失效。"),
	Details: message.Fixed("It is reported once a skill, for links to files that exist elsewhere in the repository. It is an advisory when a skill outside a plugin "+
		"only points to other skills, or when the skill is installed in a project's own host folder, such as .claude/skills.",
		"针对指向仓库中其他位置现有文件的链接，每个技能报告一次。如果插件之外的技能只是指向其他技能，或该技能安装在项目自身的宿主文件夹（如 .claude/skills）中，则仅为建议。"),
	Source: specification,
	Bad:    example("Convert cups with [the table](../../docs/units.md).\n", "/docs/units.md", "One cup of flour weighs 120 g.\n"),
	Good:   example("Convert cups with [the table](references/units.md).\n", "references/units.md", "Back to [the steps](../SKILL.md).\n"),
	Check:  checkEscapes,
}

var (
	msgLeavesSkill  = message.New("the link leads to {0}, which is not installed with the skill", "链接指向的 {0} 不会随技能一起安装")
	msgLeavesPlugin = message.New("the link leads to {0}, which is not installed with the plugin", "链接指向的 {0} 不会随插件一起安装")
	msgMoreLeave    = message.New("{0} (and so for {1} more {1|target|targets})", "{0}（另有 {1} 个目标也是如此）")
	causeSiblings   = message.Fixed("skills link to each other's files, which are not there when one is installed alone", "技能之间互相链接文件，单独安装其中一个时这些文件并不存在")
	editSiblings    = message.Fixed("Ship the skills as one plugin, or copy each file into the skill that needs it.", "请将这些技能作为一个插件发布，或把文件复制到需要它的技能中。")
	causeShared     = message.New("links lead into {0}/, which is not installed with the skills that need it", "这些链接指向 {0}/，它不会随需要它的技能一起安装")
	msgBringIn      = message.Fixed("Copy the file into references/, or link to it by URL. Refer to another skill by its name.",
		"请将该文件复制到 references/，或改用 URL 链接。引用其他技能时请使用其名称。")
)

func checkEscapes(pass *rule.Pass) {
	s := pass.Skill
	home, what := s.Dir(), msgLeavesSkill
	if s.PluginDir != "" {
		home, what = s.PluginDir, msgLeavesPlugin
	}
	home = outermost(pass, home)
	leaves := func(ref skill.Reference) bool {
		return !notFound(ref) && !ref.Anchored && !snapshot.Within(ref.Found.Path, home) && !snapshot.Within(ref.Found.Path, s.Dir())
	}
	var needed, pointers []local
	seen := words.Set{}
	for _, from := range s.Guides() {
		links, _ := localLinks(from, leaves) // link-broken says why a file could not be read.
		for _, l := range links {
			switch to := l.ref.Found.Path; {
			case seen[to] || from.IsSymlink() || from.IsHousekeeping() || isForPeople(s, from) || source.HasPrefix(to, "LICENSE", "LICENCE", "CONTRIBUTING", "CHANGELOG"):
			case to == "README.md" && from != s.Entry: // A footer that leads people back to the repository.
			case pass.Registry.At(to) != nil || pass.Registry.At(to+"/"+skill.FileName) != nil:
				pointers = append(pointers, l)
			default:
				needed = append(needed, l)
			}
			seen[l.ref.Found.Path] = true
		}
	}
	advisory := inProject(s) && s.PluginDir == "" || len(needed) == 0 && s.PluginDir == ""
	if len(needed) == 0 {
		needed = pointers
	}
	if len(needed) == 0 {
		return
	}
	f := finding.New(needed[0].doc.File, needed[0].span(), what.With(needed[0].ref.Found.Path)).Advise(msgBringIn, "")
	for _, l := range needed[1:min(len(needed), maxRelated+1)] {
		f.Related = append(f.Related, finding.Related{Location: finding.At(l.doc.File, l.span()), Message: what.With(l.ref.Found.Path)})
	}
	for _, l := range needed[len(f.Related)+1:] {
		f.Unlisted = append(f.Unlisted, l.doc.File.Slice(l.span()))
	}
	if f.Key = "escapes"; len(needed) > 1 {
		f.Message = msgMoreLeave.Of(f.Message, message.Int(len(needed)-1))
	}
	if advisory && pass.Settings.Profile != config.Architect {
		f = f.As(finding.Advisory)
	}
	if to := needed[0].ref.Found.Path; s.PluginDir == "" && inOtherSkill(pass, to) {
		f = f.CausedBy("siblings", causeSiblings, editSiblings)
	} else {
		f = f.CausedBy(snapshot.Parent(to), causeShared.With(snapshot.Parent(to)), msgBringIn)
	}
	pass.Report(f)
}

// outermost returns the folder of the skill that a folder is nested in, which is installed whole, or else the folder.
func outermost(pass *rule.Pass, folder string) string {
	for dir := folder; dir != "."; {
		if dir = snapshot.Parent(dir); pass.Skill.Snapshot.Resolve(snapshot.Join(dir, skill.FileName)).Kind == snapshot.File {
			folder = dir
		}
	}
	return folder
}

package loading

import (
	"path"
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

var (
	msgFlat         = message.New("{0} is a flat file, not a folder with a SKILL.md", "{0} 是平铺的文件，而非包含 SKILL.md 的文件夹")
	msgDangling     = message.New("this symlink leads to {0}, which is missing or ignored by git, so every host skips the skill silently", "此符号链接指向的 {0} 不存在或被 git 忽略，因此所有宿主都会静默跳过该技能")
	msgMisnamed     = message.New("a command's file name here must end in {0}", "此处命令的文件名必须以 {0} 结尾")
	msgAllDangling  = message.New("symlinks in {0} lead to places that are missing or ignored by git, so every host skips those skills silently", "{0} 中的符号链接指向的位置不存在或被 git 忽略，因此所有宿主都会静默跳过这些技能")
	msgAllLeave     = message.New("symlinks in {0} lead out of the repository, so those skills cannot be checked and other checkouts lack them", "{0} 中的符号链接指向仓库之外，因此无法检查这些技能，其他检出中也不会有它们")
	msgAllFlat      = message.New("{0} holds flat files, not folders with a SKILL.md", "{0} 中是平铺的文件，而非包含 SKILL.md 的文件夹")
	msgFileUnlisted = message.New("\"{0}\" in {1} takes the place of the {0} folder, and does not list this file", "{1} 中的“{0}”取代了 {0} 文件夹，且未列出此文件")
	msgLoop         = message.Fixed("this symlink leads back to itself, so every host skips the skill silently", "此符号链接循环指向自身，因此所有宿主都会静默跳过该技能")
	msgLeaves       = message.New("this symlink leads out of the repository, to {0}, so the skill cannot be checked and other checkouts lack it", "此符号链接指向仓库之外的 {0}，因此无法检查该技能，其他检出中也不会有它")
	nextRelink      = message.Fixed("Point it at a skill in this repository, or delete it.", "将它指向本仓库中的技能，或将其删除。")
	nextRelinkAll   = message.Fixed("Point them at skills in this repository, or delete them. \"triggerlint fix\" follows a skill that was moved.", "将它们指向本仓库中的技能，或将其删除。“triggerlint fix”会跟随被移动的技能。")
	nextRepoint     = message.Fixed("Point it at the skill's new place:", "将它指向该技能的新位置：")
	nextSaveAs      = message.New("Save it in the host's format as {0}.", "请按宿主的格式将其保存为 {0}。")
	nextAllFlat     = message.Fixed("Move each NAME.md that is a skill to NAME/SKILL.md.", "把每个属于技能的 NAME.md 移到 NAME/SKILL.md。")
	nextListFile    = message.New("List it under \"{0}\", or remove that key.", "把它列入“{0}”，或删除该键。")
	fixRepoint      = message.New("Point the symlink at {0}", "将符号链接指向 {0}")
	nextFlatDoc     = message.Fixed("If it is a skill, move it with this command and give it front matter:", "如果它是技能，请用以下命令移动它并添加 front matter：")
)

func checkStrays(pass *rule.RunPass) {
	for _, stray := range pass.Registry.Strays {
		if !pass.Scope.TouchesThrough(stray.Path, stray.Path) {
			continue
		}
		switch stray.Stray {
		case registry.Dangling:
			pass.Report(dangling(pass, stray.Path))
		case registry.Misnamed:
			meant := strings.TrimSuffix(stray.Path, ".md")
			if strings.EqualFold(path.Base(meant), "prompt") && stray.Dir() != stray.RootDir {
				meant = stray.Dir()
			}
			f := whole(stray.Path, msgMisnamed.With(stray.Root.Suffix)).Advise(nextSaveAs.With(meant+stray.Root.Suffix), "")
			judge(hosts.CommandFileName.Facts(), stray.Root.Implies, finding.Off).report(pass, f.CausedBy(stray.RootDir, f.Message, nextSaveAs.With("NAME"+stray.Root.Suffix)))
		case registry.Unlisted:
			field := path.Base(stray.Dir())
			f := whole(stray.Path, msgFileUnlisted.With(field, stray.Plugin.Manifest)).Advise(nextListFile.With(field), plainPath(stray.Path, stray.PluginDir))
			onHost(*hosts.OutsidePluginFolders.For(hosts.ClaudeCode)).atMost(finding.Major).report(pass, sharedMistake(f, stray.Dir()))
		case registry.Flat:
			reportFlat(pass, stray)
		case registry.BesideManifest:
			dir := path.Dir(stray.Path)
			judge(hosts.OutsidePluginFolders.Facts(), []hosts.ID{hosts.ClaudeCode}, finding.Off).report(pass,
				whole(stray.Path, msgBesideManifest.With(".claude-plugin")).Advise(nextMove, move(dir, path.Join(dir, "../../commands"))))
		}
	}
}

func dangling(pass *rule.RunPass, link string) finding.Finding {
	own := strings.TrimSuffix(link, "/"+skill.FileName)
	folder, f := path.Dir(own), whole(link, msgLoop).Advise(nextRelink, "")
	switch target := pass.Head.Resolve(link); target.Kind {
	case snapshot.Missing:
		f.Message = msgDangling.With(target.Path)
		if moved := skillsByFolder(pass.Run)[path.Base(strings.TrimSuffix(target.Path, "/"+skill.FileName))]; len(moved) == 1 {
			to := strings.Repeat("../", strings.Count(link, "/")) + moved[0] + strings.TrimPrefix(link, own)
			f = f.Advise(nextRepoint, "ln -sfn "+source.ShellWord(to)+" "+source.ShellWord(link))
			if _, isOwnEntry := pass.Head.Entry(link); isOwnEntry && differByOneFolder(moved[0], strings.TrimSuffix(target.Path, "/"+skill.FileName)) {
				f = f.WithSafeFix(fixRepoint.With(moved[0]), finding.Edit{Action: finding.Relink, Path: link, New: to})
			}
		}
		return f.CausedBy("missing "+folder, msgAllDangling.With(folder), nextRelinkAll)
	case snapshot.Outside:
		f.Message = msgLeaves.With(pass.Head.Pointer(link))
		return f.CausedBy("outside "+folder, msgAllLeave.With(folder), nextRelinkAll)
	default:
		return f
	}
}

// differByOneFolder reports whether one folder was added to a path, taken from it or renamed, as by a single move.
func differByOneFolder(a, b string) bool {
	left, right := strings.Split(a, "/"), strings.Split(b, "/")
	head, tail := source.CommonEnds(left, right)
	return max(len(left), len(right))-head-tail <= 1
}

// skillsByFolder holds the real folders of skills, by their last name.
var skillsByFolder = rule.Shared(func(run *rule.Run) map[string][]string {
	found := map[string][]string{}
	for _, loc := range run.Registry.Locations {
		if loc.Kind == skill.KindSkill && loc.Real == loc.Path && !loc.SafetyOnly {
			found[loc.Folder()] = append(found[loc.Folder()], loc.Dir())
		}
	}
	return found
})

// reportFlat blocks on a flat file that has a skill's front matter, or that has no real skill beside it to belong to.
func reportFlat(pass *rule.RunPass, stray registry.Stray) {
	file, err := pass.Head.Text(stray.Path)
	if err != nil || file.Text == "" {
		return
	}
	v, next := judge(hosts.FlatFile.Facts(), stray.Hosts, finding.Minor), nextMove
	if skill.Parse(file).Field("description") == nil {
		if next = nextFlatDoc; rootsInUse(pass.Run)[stray.RootDir] {
			v = v.atMost(finding.Minor)
		}
	}
	dir := strings.TrimSuffix(stray.Path, ".md")
	v.report(pass, whole(stray.Path, msgFlat.With(path.Base(stray.Path))).
		Advise(next, "mkdir -p "+source.ShellWord(dir)+" && "+move(stray.Path, path.Join(dir, skill.FileName))).
		CausedBy(stray.Dir()+v.severity.String(), msgAllFlat.With(stray.Dir()), nextAllFlat))
}

var rootsInUse = rule.Shared(func(run *rule.Run) map[string]bool {
	used := map[string]bool{}
	for _, loc := range run.Registry.Locations {
		used[loc.RootDir] = true
	}
	return used
})

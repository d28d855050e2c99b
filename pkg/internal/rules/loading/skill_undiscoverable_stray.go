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
	msgFlat     = message.New("{0} is a flat file, not a folder with a SKILL.md", "{0} 是平铺的文件，而非包含 SKILL.md 的文件夹")
	msgDangling = message.New("this symlink leads to {0}, which is missing or ignored by git, so every host skips the skill silently", "此符号链接指向的 {0} 不存在或被 git 忽略，因此所有宿主都会静默跳过该技能")
	msgLoop     = message.Fixed("this symlink leads back to itself, so every host skips the skill silently", "此符号链接循环指向自身，因此所有宿主都会静默跳过该技能")
	msgLeaves   = message.New("this symlink leads out of the repository, to {0}, so the skill cannot be checked and other checkouts lack it", "此符号链接指向仓库之外的 {0}，因此无法检查该技能，其他检出中也不会有它")
	nextRelink  = message.Fixed("Point it at a skill in this repository, or delete it.", "将它指向本仓库中的技能，或将其删除。")
	nextFlatDoc = message.Fixed("If it is a skill, move it with this command and give it front matter:", "如果它是技能，请用以下命令移动它并添加 front matter：")
)

func checkStrays(pass *rule.RunPass) {
	for _, stray := range pass.Registry.Strays {
		if !pass.Scope.TouchesThrough(stray.Path, stray.Path) {
			continue
		}
		switch stray.Stray {
		case registry.Dangling:
			pass.Report(dangling(pass.Head, stray.Path))
		case registry.Flat:
			reportFlat(pass, stray)
		case registry.BesideManifest:
			dir := path.Dir(stray.Path)
			judge(hosts.OutsidePluginFolders.Facts(), []hosts.ID{hosts.ClaudeCode}, finding.Off).report(pass,
				whole(stray.Path, msgBesideManifest).Advise(nextMove, move(dir, path.Join(dir, "../../commands"))))
		}
	}
}

func dangling(snap *snapshot.Snapshot, link string) finding.Finding {
	what := msgLoop
	switch target := snap.Resolve(link); target.Kind {
	case snapshot.Missing:
		what = msgDangling.With(target.Path)
	case snapshot.Outside:
		what = msgLeaves.With(snap.Pointer(link))
	default:
	}
	return whole(link, what).Advise(nextRelink, "")
}

// reportFlat blocks on a flat file that has a skill's front matter, or that has no real skill beside it to belong to.
func reportFlat(pass *rule.RunPass, stray registry.Stray) {
	file, err := pass.Head.Text(stray.Path)
	if err != nil || file.Text == "" {
		return
	}
	v, next := judge(hosts.FlatFile.Facts(), stray.Hosts, finding.Minor), nextMove
	if skill.Parse(file).Field("description") == nil {
		if next = nextFlatDoc; rootsInUse(pass.Run)[stray.RootDir] {
			v.severity = finding.Minor
		}
	}
	dir := strings.TrimSuffix(stray.Path, ".md")
	v.report(pass, whole(stray.Path, msgFlat.With(path.Base(stray.Path))).
		Advise(next, "mkdir -p "+source.ShellWord(dir)+" && "+move(stray.Path, path.Join(dir, skill.FileName))))
}

var rootsInUse = rule.Shared(func(run *rule.Run) map[string]bool {
	used := map[string]bool{}
	for _, loc := range run.Registry.Locations {
		used[loc.RootDir] = true
	}
	return used
})

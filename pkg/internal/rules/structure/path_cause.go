package structure

import (
	"path"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var (
	causeInSibling = message.Fixed("paths name files as the skill's own that sit in other skills", "这些路径把其他技能中的文件当成了本技能的文件")
	editInSibling  = message.Fixed("Point each path at the skill that has the file, or copy the file in. For links, \"triggerlint fix\" does so where only one skill has it.",
		"请将各路径指向拥有该文件的技能，或将文件复制过来。对于链接，只有一个技能拥有该文件时，“triggerlint fix”会自动修正。")
	causeMoved = message.New("paths lead into {0}/, but the files are in {1}/", "这些路径指向 {0}/，但文件位于 {1}/")
	editMoved  = message.New("Point them at {0}/, or move the files back. \"triggerlint fix\" corrects each path whose file is certain.",
		"请将它们指向 {0}/，或把文件移回去。“triggerlint fix”会修正能够确定目标的路径。")
	causeNoFolder = message.New("paths lead into {0}/, which does not exist", "这些路径指向的 {0}/ 不存在")
	editNoFolder  = message.New("Commit {0}/, or remove the paths into it.", "请提交 {0}/，或删除指向它的路径。")
	causeNoSkills = message.New("paths lead to skills that are not in {0}/", "这些路径指向的技能不在 {0}/ 中")
	editNoSkills  = message.Fixed("Commit those skills, or remove the paths to them.", "请提交这些技能，或删除指向它们的路径。")
	causeNoFiles  = message.New("paths name files in {0}/ that are not there", "这些路径提到的文件不在 {0}/ 中")
	editNoFiles   = message.New("Commit the files in {0}/, or remove the paths to them.", "请在 {0}/ 中提交这些文件，或删除指向它们的路径。")
)

// withCause names the one mistake that a path which leads nowhere shares with others: files that sit in sibling
// skills, a folder that was moved, or one that was not committed or not filled.
func withCause(pass *rule.Pass, f finding.Finding, missing string, near match) finding.Finding {
	s, folder := pass.Skill, snapshot.Parent(missing)
	if near.certain && snapshot.Parent(near.path) != folder {
		if snapshot.Within(missing, s.Dir()) && !snapshot.Within(near.path, s.Dir()) && inOtherSkill(pass, near.path) {
			return f.CausedBy("in a sibling", causeInSibling, editInSibling)
		}
		from, to := movedFolders(missing, near.path)
		return f.CausedBy(from+"\x00"+to, causeMoved.With(from, to), editMoved.With(to))
	}
	if home := snapshot.Parent(folder); path.Base(missing) == skill.FileName && near.path == "" {
		return f.CausedBy(home+"\x00", causeNoSkills.With(home), editNoSkills)
	}
	if s.Snapshot.Resolve(folder).Exists() {
		if near.path != "" || !snapshot.Within(folder, s.Dir()) || s.Kind != skill.KindSkill {
			return f.CausedBy(missing, f.Message, f.Suggestion)
		}
		return f.CausedBy(folder, causeNoFiles.With(folder), editNoFiles.With(folder))
	}
	for parent := snapshot.Parent(folder); parent != folder && !strings.HasPrefix(folder, "..") && !s.Snapshot.Resolve(parent).Exists(); parent = snapshot.Parent(folder) {
		folder = parent
	}
	return f.CausedBy(folder, causeNoFolder.With(folder), editNoFolder.With(folder))
}

// movedFolders drops the parts that two paths end with, which leaves the folder that was moved and where it went.
func movedFolders(from, to string) (string, string) {
	for from != "." && to != "." && strings.EqualFold(path.Base(from), path.Base(to)) {
		from, to = snapshot.Parent(from), snapshot.Parent(to)
	}
	return from, to
}

func inOtherSkill(pass *rule.Pass, name string) bool {
	holder, _ := pass.Registry.Holding(name)
	return holder != nil && holder != pass.Def
}

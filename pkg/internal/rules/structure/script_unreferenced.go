package structure

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var scriptUnreferenced = &rule.Rule{
	ID: "script-unreferenced", Family: rule.Structure, Severity: finding.Minor,
	Traits: rule.SkillsOnly, Needs: rule.Body | rule.Folder,
	Summary: message.Fixed("Nothing leads the agent to a script", "没有任何内容把智能体引向某个脚本"),
	Why:     message.Fixed("The agent does not know that the script is there, so it writes its own version each time.", "智能体不知道该脚本的存在，于是每次都自己重写一份。"),
	Details: message.Fixed("It looks at the scripts under scripts/ and bin/, and reports once a skill. A mention of the script's path, name or folder counts, "+
		"and so does an import, in SKILL.md or in a file that it leads to. Tests, empty files, installers, checks of the skill's own folder, commands run by their bare name, the rest of a subfolder that is in use, and scripts that a readme, an unlinked reference or a package file names are let through.",
		"检查 scripts/ 和 bin/ 下的脚本，每个技能报告一次。只要 SKILL.md 或其引向的文件提到或导入该脚本的路径、名称或文件夹即可。测试、空文件、安装脚本、检查技能自身文件夹的脚本、仅以名称运行的命令、已被使用的子文件夹中的其余脚本，以及自述文件、未链接的参考文件或包描述文件提到的脚本不会触发。"),
	Source: specification,
	Bad:    example("Multiply each amount.\n", "scripts/scale.py", "print(2)\n"),
	Good:   example("Run `scripts/scale.py`.\n", "scripts/scale.py", "import units\n", "scripts/units.py", "CUP = 120\n"),
	Check:  checkUnreferenced,
}

func checkUnreferenced(pass *rule.Pass) {
	s := pass.Skill
	if s.Dir() == "." && len(pass.Registry.Definitions) > 1 {
		return // The scripts are those of the whole collection.
	}
	files := unreached(pass, func(r *skill.Resource, name string) bool {
		folder := firstFolder(name)
		isSupport := strings.HasPrefix(path.Base(name), "__") || strings.Contains(name, ".config.") || strings.HasSuffix(name, ".d.ts")
		return (folder == "scripts" || folder == "bin") && r.IsScript() && !isSupport && !r.IsSample()
	})
	if len(files) == 0 {
		return
	}
	tools, toolkits := maintainersTools(s), toolkitsInUse(s)
	if files = slices.DeleteFunc(files, func(r *skill.Resource) bool {
		return tools[r] || toolkits[toolkitOf(r)] || isCommand(s, r) || isUpkeep(r)
	}); len(files) > 0 {
		pass.Report(describeUnreached(files).Advise(msgCallThem, ""))
	}
}

func stemOf(r *skill.Resource) string { return strings.TrimSuffix(path.Base(r.Path), path.Ext(r.Path)) }

// isCommand reports whether SKILL.md runs a script by its bare name, as it does one on the PATH or in a package's scripts,
// or names it with another extension, which path-missing reports.
func isCommand(s *skill.Skill, r *skill.Resource) bool {
	stem := stemOf(r)
	isDistinct := strings.ContainsAny(stem, "-_") || path.Ext(r.Path) == ""
	return source.Contains(s.File.Text, "scripts/"+stem+".") || isDistinct && source.Contains(s.File.Text, "\n"+stem+" ", "`"+stem+" ", " run "+stem+" ")
}

// isUpkeep reports whether a script is for people: it installs or tests the skill, or checks or packs the skill's own folder.
func isUpkeep(r *skill.Resource) bool {
	stem := stemOf(r)
	if source.HasPrefix(stem, "install", "uninstall") || source.Contains(stem, "regression", "_e2e", "-e2e", "selftest") {
		return true
	}
	if !source.HasPrefix(stem, "validate", "lint", "check", "package", "build", "update", "sync") {
		return false
	}
	file, err := r.Text()
	return err == nil && strings.Contains(file.Text, skill.FileName)
}

// toolkitOf returns the folder directly under scripts/ that holds a file, or "".
func toolkitOf(r *skill.Resource) string {
	if rest, ok := strings.CutPrefix(r.Name(), "scripts/"); ok {
		return firstFolder(rest)
	}
	return ""
}

// toolkitsInUse returns the folders under scripts/ of which some file is reached. Such a folder is often a library
// that several skills carry whole.
func toolkitsInUse(s *skill.Skill) words.Set {
	used := words.Set{}
	for _, r := range s.Files() {
		if toolkit := toolkitOf(r); toolkit != "" && s.Reached(r) {
			used[toolkit] = true
		}
	}
	return used
}

// maintainersTools returns the files that a package file or an unlinked document leads to. They are there for people
// to run, or else reference-unlinked reports the cause.
func maintainersTools(s *skill.Skill) map[*skill.Resource]bool {
	var queue []*skill.Resource
	for _, r := range s.Files() {
		isPackageFile := slices.Contains([]string{"package.json", "Makefile", "pyproject.toml"}, path.Base(r.Path))
		if isPackageFile || r != s.Entry && r.IsMarkdown() && !s.Reached(r) {
			queue = append(queue, r)
		}
	}
	tools := map[*skill.Resource]bool{}
	addUsed(s, tools, queue, (*skill.Resource).IsScript)
	return tools
}

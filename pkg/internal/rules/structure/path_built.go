package structure

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var msgCheckBuild = message.New("It seems that {0} puts the file there. Check that the skill is only ever installed through it.",
	"看起来 {0} 会把该文件放到那里。请确认该技能只通过它安装。")

// supplierOf returns the file that has a build put a missing path in place, or "". The repository has the original
// outside every skill, and either a list beside SKILL.md asks for it or a script above the skill copies it.
func supplierOf(pass *rule.Pass, missing string) string {
	dir := pass.Skill.Dir()
	isInPool := func(name string) bool {
		holder, _ := pass.Registry.Holding(name)
		return holder == nil
	}
	if dir == "." || !slices.ContainsFunc(indexOf(pass.Run).endingIn(path.Base(missing)), isInPool) {
		return ""
	}
	for _, file := range buildFilesOf(pass) {
		isList := snapshot.Parent(file.Path) == dir
		lists := isList && snapshot.Within(missing, dir) && asksFor(file.Text, snapshot.Relative(missing, dir))
		if lists || !isList && !isStockName(path.Base(missing)) && copies(file.Text, path.Base(missing)) {
			return file.Path
		}
	}
	return ""
}

// buildFilesOf has the settings beside SKILL.md, and the build scripts in the folders above it.
var buildFilesOf = rule.Fact(func(pass *rule.Pass) (files []*source.File) {
	s := pass.Skill
	var names []string
	for _, r := range s.Files() {
		if snapshot.Parent(r.Path) == s.Dir() && source.HasSuffix(r.Path, ".yml", ".yaml", ".toml") {
			names = append(names, r.Path)
		}
	}
	for dir := s.Dir(); dir != "."; {
		dir = snapshot.Parent(dir)
		for _, script := range [...]string{"Makefile", "build.sh", "deploy.sh", "install.sh", "package.sh", "sync.sh"} {
			names = append(names, snapshot.Join(dir, script), path.Join(dir, "scripts", script))
		}
	}
	for _, name := range names {
		if file, err := s.Snapshot.Text(name); err == nil {
			files = append(files, file)
		}
	}
	return files
})

// asksFor reports whether a text has a path or a pattern, such as guides/*.md, that a path in the skill ends with.
// The whole path does not count, since a mere inventory of the skill has that too.
func asksFor(text, name string) bool {
	parts := strings.Split(name, "/")[1:]
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" \t\n\"',[]", r) }) {
		ending := strings.Join(parts[max(len(parts)-1-strings.Count(word, "/"), 0):], "/")
		if matches, _ := path.Match(word, ending); matches && !strings.HasPrefix(word, "*") {
			return true
		}
	}
	return false
}

// copies reports whether a script has a command that copies or links a file of some name.
func copies(script, base string) bool {
	for line := range strings.Lines(script) {
		if strings.Contains(line, "/"+base) && source.HasPrefix(strings.TrimLeft(line, " \t@"), "cp ", "ln ", "rsync ", "install ") {
			return true
		}
	}
	return false
}

package links

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var referenceUnlinked = &rule.Rule{
	ID: "reference-unlinked", Family: rule.Structure, Severity: finding.Minor,
	Traits: rule.Packaging | rule.SkillsOnly | rule.Fixable, Needs: rule.Body | rule.Folder,
	Summary: message.Fixed("Nothing leads the agent to a reference file", "没有任何内容把智能体引向某个参考文件"),
	Why:     message.Fixed("A host loads only SKILL.md. A file that it never mentions is shipped and maintained, but not read.", "宿主只加载 SKILL.md。从未被提及的文件虽然随技能发布和维护，却不会被读取。"),
	Details: message.Fixed("It looks at the files under references/ and the Markdown files beside SKILL.md, and reports once a skill. "+
		"Any mention of the file's path, name or folder counts, in SKILL.md, in a file that it leads to, or in the plugin's agents and hooks. "+
		"Empty files, symlinks to shared files, readmes, licences, changelogs and files that a link names in the wrong case are let through. The safe fix lists the files at the end of SKILL.md.",
		"检查 references/ 下的文件以及与 SKILL.md 同级的 Markdown 文件，每个技能报告一次。只要 SKILL.md、其引向的文件或插件的智能体和钩子提到该文件的路径、名称或文件夹即可。"+
			"空文件、指向共享文件的符号链接、自述文件、许可证、变更日志以及被大小写有误的链接指向的文件不会触发。安全修复会在 SKILL.md 末尾列出这些文件。"),
	Source: specification,
	Bad:    example("Convert cups to grams.\n", "references/units.md", "One cup of flour weighs 120 g.\n"),
	Good:   example("Convert cups to grams with `units.md`.\n", "references/units.md", "One cup of flour weighs 120 g.\n"),
	Check:  checkUnlinked,
}

var scriptUnreferenced = &rule.Rule{
	ID: "script-unreferenced", Family: rule.Structure, Severity: finding.Minor,
	Traits: rule.SkillsOnly, Needs: rule.Body | rule.Folder,
	Summary: message.Fixed("Nothing leads the agent to a script", "没有任何内容把智能体引向某个脚本"),
	Why:     message.Fixed("The agent does not know that the script is there, so it writes its own version each time.", "智能体不知道该脚本的存在，于是每次都自己重写一份。"),
	Details: message.Fixed("It looks at the scripts under scripts/ and bin/, and reports once a skill. A mention of the script's path, name or folder counts, "+
		"and so does an import, in SKILL.md or in a file that it leads to. Tests, empty files, the rest of a subfolder that is in use, and scripts that a readme, an unlinked reference or a package file names are let through.",
		"检查 scripts/ 和 bin/ 下的脚本，每个技能报告一次。只要 SKILL.md 或其引向的文件提到或导入该脚本的路径、名称或文件夹即可。测试、空文件、已被使用的子文件夹中的其余脚本，以及自述文件、未链接的参考文件或包描述文件提到的脚本不会触发。"),
	Source: specification,
	Bad:    example("Multiply each amount.\n", "scripts/scale.py", "print(2)\n"),
	Good:   example("Run `scripts/scale.py`.\n", "scripts/scale.py", "import units\n", "scripts/units.py", "CUP = 120\n"),
	Check:  checkUnreferenced,
}

var (
	msgUnreached     = message.New("nothing that SKILL.md leads to mentions {0}", "SKILL.md 及其引向的文件都没有提到 {0}")
	msgMoreFiles     = message.New("{0} more {0|file|files}", "另外 {0} 个文件")
	msgLinkThem      = message.Fixed("Say in SKILL.md when to read each file, or delete it.", "请在 SKILL.md 中说明何时读取各个文件，或将其删除。")
	msgCallThem      = message.Fixed("Say in SKILL.md when and how to run each script, or delete it.", "请在 SKILL.md 中说明何时以及如何运行各个脚本，或将其删除。")
	msgListThem      = message.Fixed("List the reference files at the end of SKILL.md", "在 SKILL.md 末尾列出参考文件")
	msgReferenceList = message.Fixed("More reference files, to read when needed:", "更多参考文件，按需阅读：")
)

// unreached returns the skill's own files that pass a test, have content, and that nothing leads to.
func unreached(pass *rule.Pass, test func(r *skill.Resource, name string) bool) []*skill.Resource {
	s := pass.Skill
	var files []*skill.Resource
	home := s.Snapshot.Resolve(s.Dir()).Path
	for _, r := range s.Files() {
		if !snapshot.Within(r.Target.Path, home) { // A symlink to a pool that several skills share.
			continue
		}
		if r == s.Entry || r.External || r.Target.Kind != snapshot.File || !test(r, r.Name()) || r.IsHousekeeping() || r.IsTest() || s.Reached(r) {
			continue
		}
		if size, err := s.Snapshot.Size(r.Path); err == nil && size > 0 && !namedByPlugin(pass, r) {
			files = append(files, r)
		}
	}
	if len(files) == 0 {
		return nil
	}
	for _, r := range s.Files() {
		if (r.IsMarkdown() || r.IsScript()) && s.Reached(r) {
			if _, err := r.Text(); err != nil {
				pass.Unknown(msgUnparsed.Of(message.Raw(r.Path), message.FromError(err)))
				return nil
			}
		}
	}
	meant := meantByBrokenPaths(s)
	return slices.DeleteFunc(files, func(r *skill.Resource) bool { return meant[r] })
}

// meantByBrokenPaths returns the files that a link or path names in the wrong case, and those that they lead to.
// Mending the path reaches them, so link-broken or path-missing reports the cause.
func meantByBrokenPaths(s *skill.Skill) map[*skill.Resource]bool {
	const mostRead = 200
	broken := words.Set{}
	for _, from := range s.Guides() {
		for _, ref := range from.References() {
			if notFound(ref) && len(ref.Paths) > 0 && s.Reached(from) {
				broken[strings.ToLower(ref.Paths[0])] = true
			}
		}
	}
	if len(broken) == 0 {
		return nil
	}
	meant := map[*skill.Resource]bool{}
	var queue []*skill.Resource
	for _, r := range s.Files() {
		if broken[strings.ToLower(r.Path)] {
			meant[r], queue = true, append(queue, r)
		}
	}
	for i := 0; i < min(len(queue), mostRead); i++ {
		for _, r := range s.Uses(queue[i]) {
			if !meant[r] {
				meant[r], queue = true, append(queue, r)
			}
		}
	}
	return meant
}

// pluginWords holds, for each plugin, the words of its agents and hooks.
var pluginWords = rule.Shared(func(*rule.Run) *sync.Map { return &sync.Map{} })

// namedByPlugin reports whether one of the plugin's agents or hooks names a file, and so reads it on the skill's behalf.
func namedByPlugin(pass *rule.Pass, r *skill.Resource) bool {
	dir, snap := pass.Skill.PluginDir, pass.Skill.Snapshot
	if dir == "" {
		return false
	}
	stored, _ := pluginWords(pass.Run).LoadOrStore(dir, sync.OnceValue(func() words.Set { return fileNamesIn(snap, path.Join(dir, "agents"), path.Join(dir, "hooks")) }))
	names, ok := stored.(func() words.Set)
	return ok && names()[path.Base(r.Path)]
}

// fileNamesIn returns the words that may be file names in the text files below some folders.
func fileNamesIn(snap *snapshot.Snapshot, dirs ...string) words.Set {
	names := words.Set{}
	for _, dir := range dirs {
		for _, entry := range snap.Under(dir) {
			file, err := snap.Text(entry.Path)
			if err != nil {
				continue
			}
			for word := range strings.FieldsFuncSeq(file.Text, func(r rune) bool { return strings.ContainsRune(" \t\n/`\"'()[],;:*", r) }) {
				if word = strings.TrimRight(word, "."); !names[word] && strings.Contains(word, ".") {
					names[strings.Clone(word)] = true
				}
			}
		}
	}
	return names
}

func describeUnreached(files []*skill.Resource) finding.Finding {
	const named = 3
	var names []message.Text
	for _, r := range files[:min(len(files), named)] {
		names = append(names, message.Raw(r.Name()))
	}
	if len(files) > named {
		names = append(names, msgMoreFiles.Of(message.Int(len(files)-named)))
	}
	f := finding.Finding{Location: finding.AtPath(files[0].Target.Path), Message: msgUnreached.Of(message.List(names...)), Evidence: files[0].Name()}
	for _, r := range files[1:min(len(files), maxRelated+1)] {
		f.Related = append(f.Related, finding.Related{Location: finding.AtPath(r.Target.Path), Message: msgUnreached.With(r.Name())})
	}
	return f
}

// isMaintainersNote accepts a file beside SKILL.md that records how the skill was made or tested.
func isMaintainersNote(name string) bool {
	name = strings.ToLower(name)
	return name == "eval.md" || name == "evals.md" || strings.HasPrefix(name, "test-") || strings.HasSuffix(name, "-log.md")
}

func checkUnlinked(pass *rule.Pass) {
	s := pass.Skill
	files := unreached(pass, func(r *skill.Resource, name string) bool {
		folder := firstFolder(name)
		return strings.HasPrefix(folder, "ref") && bundleFolders[folder] || folder == "" && r.IsMarkdown() && s.Dir() != "." && !isMaintainersNote(name)
	})
	if len(files) == 0 {
		return
	}
	lang := message.English
	if trigger.Of(pass.Def).Language == trigger.Chinese {
		lang = message.Chinese
	}
	const most = 40
	list := msgReferenceList.In(lang) + "\n\n"
	for _, r := range files[:min(len(files), most)] {
		list += "- [" + escapeLabel.Replace(r.Name()) + "](" + escapeLink.Replace(r.Name()) + ")\n"
	}
	f := describeUnreached(files).Advise(msgLinkThem, list)
	addition := "\n" + list
	if !strings.HasSuffix(s.File.Text, "\n") {
		addition = "\n" + addition
	}
	if len(files) <= most && !s.Entry.IsSymlink() && endsInTheOpen(s.Markdown()) && !outgrows(pass, addition) && !hasOddName(files) {
		f = f.WithSafeFix(msgListThem, finding.Insert(s.File, len(s.File.Text), addition))
	}
	pass.Report(f)
}

var escapeLabel = strings.NewReplacer("[", `\[`, "]", `\]`, "<", `\<`, "`", "\\`")

// hasOddName reports whether a file's name would mean something to a host once it stood in SKILL.md.
func hasOddName(files []*skill.Resource) bool {
	for _, r := range files {
		if strings.ContainsAny(r.Name(), "$`!\\&\n\r") {
			return true
		}
	}
	return false
}

// outgrows reports whether an addition would take SKILL.md past the default limits of body-too-long.
func outgrows(pass *rule.Pass, addition string) bool {
	body := pass.Skill.File.Slice(pass.Skill.Body)
	return !markdown.Measure(body).Exceeds(skill.BodyLimit) && markdown.Measure(body+addition).Exceeds(skill.BodyLimit)
}

// endsInTheOpen reports whether text added to a document would be prose, and not part of an unclosed fence or comment.
func endsInTheOpen(doc *markdown.Document) bool {
	if len(doc.Blocks) == 0 {
		return true
	}
	last := &doc.Blocks[len(doc.Blocks)-1]
	if last.Kind == markdown.HTML {
		return strings.HasSuffix(strings.TrimSpace(doc.File.Slice(last.Span)), ">")
	}
	return !last.Fenced() || strings.TrimSpace(doc.File.Text[last.Span.End:]) != ""
}

func checkUnreferenced(pass *rule.Pass) {
	s := pass.Skill
	files := unreached(pass, func(r *skill.Resource, name string) bool {
		folder := firstFolder(name)
		return (folder == "scripts" || folder == "bin") && r.IsScript() && !strings.HasPrefix(path.Base(name), "__") && !r.IsSample() &&
			!strings.Contains(name, ".config.") && !strings.HasSuffix(name, ".d.ts")
	})
	if len(files) == 0 {
		return
	}
	tools, toolkits := maintainersTools(s), toolkitsInUse(s)
	if files = slices.DeleteFunc(files, func(r *skill.Resource) bool { return tools[r] || toolkits[toolkitOf(r)] }); len(files) > 0 {
		pass.Report(describeUnreached(files).Advise(msgCallThem, ""))
	}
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
	const mostRead = 200
	var queue []*skill.Resource
	for _, r := range s.Files() {
		if base := path.Base(r.Path); r != s.Entry && r.IsMarkdown() && !s.Reached(r) || base == "package.json" || base == "Makefile" || base == "pyproject.toml" {
			queue = append(queue, r)
		}
	}
	tools := map[*skill.Resource]bool{}
	for i := 0; i < min(len(queue), mostRead); i++ {
		for _, r := range s.Uses(queue[i]) {
			if !tools[r] && r.IsScript() {
				tools[r], queue = true, append(queue, r)
			}
		}
	}
	return tools
}

package structure

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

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
	if strings.HasPrefix(s.Field("name").Text(), "<") {
		return nil // The skill is a blank to copy, and its files are samples.
	}
	var files []*skill.Resource
	home := s.Snapshot.Resolve(s.Dir()).Path
	for _, r := range s.Files() {
		if !snapshot.Within(r.Target.Path, home) { // A symlink to a pool that several skills share.
			continue
		}
		isOwnFile := r != s.Entry && !r.External && r.Target.Kind == snapshot.File
		if !isOwnFile || !test(r, r.Name()) || r.IsHousekeeping() || r.IsTest() || s.Reached(r) {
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
// Correcting the path reaches them, so link-broken or path-missing reports the cause.
func meantByBrokenPaths(s *skill.Skill) map[*skill.Resource]bool {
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
	addUsed(s, meant, queue, func(*skill.Resource) bool { return true })
	return meant
}

// addUsed adds to a set the wanted files that some files lead to, directly or through each other.
func addUsed(s *skill.Skill, set map[*skill.Resource]bool, queue []*skill.Resource, wanted func(*skill.Resource) bool) {
	const mostRead = 200
	for i := 0; i < min(len(queue), mostRead); i++ {
		for _, r := range s.Uses(queue[i]) {
			if !set[r] && wanted(r) {
				set[r], queue = true, append(queue, r)
			}
		}
	}
}

// pluginWords holds, for each plugin, the words of its agents, hooks, commands and manifest.
var pluginWords = rule.Shared(func(*rule.Run) *sync.Map { return &sync.Map{} })

// namedByPlugin reports whether one of the plugin's agents, hooks or commands names a file, and so reads it on the skill's behalf.
func namedByPlugin(pass *rule.Pass, r *skill.Resource) bool {
	dir, snap := pass.Skill.PluginDir, pass.Skill.Snapshot
	if dir == "" {
		return false
	}
	stored, _ := pluginWords(pass.Run).LoadOrStore(dir, sync.OnceValue(func() words.Set {
		return fileNamesIn(snap, path.Join(dir, "agents"), path.Join(dir, "hooks"), path.Join(dir, "commands"), path.Join(dir, ".claude-plugin"))
	}))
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
			for word := range strings.FieldsFuncSeq(file.Text, func(r rune) bool { return strings.ContainsRune(" \t\n/\\`\"'()[],;:*", r) }) {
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
	for _, r := range files[1:] { // A whole file has no text to mark, so its name stands for it.
		f.Unlisted = append(f.Unlisted, r.Name())
	}
	return f
}

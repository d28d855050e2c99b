package structure

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/pathwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var referenceUnlinked = &rule.Rule{
	ID: "reference-unlinked", Family: rule.Structure, Severity: finding.Minor,
	Traits: rule.Packaging | rule.SkillsOnly | rule.Fixable, Needs: rule.Body | rule.Folder,
	Summary: message.Fixed("Nothing leads the agent to a reference file", "没有任何内容把智能体引向某个参考文件"),
	Why:     message.Fixed("A host loads only SKILL.md. A file that it never mentions is shipped and maintained, but not read.", "宿主只加载 SKILL.md。从未被提及的文件虽然随技能发布和维护，却不会被读取。"),
	Details: message.Fixed("It looks at the files under references/ and the Markdown files beside SKILL.md, and reports once a skill. "+
		"Any mention of the file's path, name, prefix or folder counts, in SKILL.md, in a file that it leads to, or in the plugin's agents and hooks. "+
		"Empty files, symlinks to shared files, pages for people (readmes, catalogue cards, provenance notes, raw sources, translations of SKILL.md, trigger tests, plans, reports, most names in capitals, a page other than a guide that five or more skills keep unmentioned beside SKILL.md) and files that a link names in the wrong case are let through. The safe fix lists the files at the end of SKILL.md.",
		"检查 references/ 下的文件以及与 SKILL.md 同级的 Markdown 文件，每个技能报告一次。只要 SKILL.md、其引向的文件或插件的智能体和钩子提到该文件的路径、名称、前缀或文件夹即可。"+
			"空文件、指向共享文件的符号链接、写给人看的页面（自述文件、目录卡片、来源说明、原始素材、SKILL.md 的译文、触发测试、计划、报告、多数全大写的文件名，以及至少五个技能都放在 SKILL.md 旁却不提及的非指南页面）以及被大小写有误的链接指向的文件不会触发。安全修复会在 SKILL.md 末尾列出这些文件。"),
	Source: specification,
	Bad:    example("Convert cups to grams.\n", "references/units.md", "One cup of flour weighs 120 g.\n"),
	Good:   example("Convert cups to grams with `units.md`.\n", "references/units.md", "One cup of flour weighs 120 g.\n"),
	Check:  checkUnlinked,
}

func checkUnlinked(pass *rule.Pass) {
	s := pass.Skill
	files := unreached(pass, func(r *skill.Resource, name string) bool {
		if isRecord(r) || isOriginal(name) {
			return false
		}
		folder := firstFolder(name)
		if folder != "" {
			return strings.HasPrefix(folder, "ref") && bundleFolders[folder]
		}
		return r.IsMarkdown() && s.Dir() != "." && !isNamedForPeople(name)
	})
	files = slices.DeleteFunc(files, func(r *skill.Resource) bool {
		return needsNoLink(s, path.Base(r.Path)) || isConvention(pass, r) || isBibliography(r)
	})
	if len(files) == 0 {
		return
	}
	const most = 40
	list := msgReferenceList.In(trigger.Of(pass.Def).Lang()) + "\n\n"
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

// isNamedForPeople reports whether a page beside SKILL.md is a project's document by its words, or by its capitals.
func isNamedForPeople(name string) bool {
	said, stem := phrase.Split(name), strings.TrimSuffix(name, path.Ext(name))
	return pathwords.ForPeople.In(said) || stem == strings.ToUpper(stem) && stem != strings.ToLower(stem) && !pathwords.ForAgents.In(said)
}

// needsNoLink reports whether a file is for maintainers, or is one of a series that SKILL.md names by its prefix.
func needsNoLink(s *skill.Skill, name string) bool {
	prefix, _, inSeries := strings.Cut(name, "-")
	return name[0] == '_' || pathwords.Upkeep.In(phrase.Split(name)) || inSeries && source.Contains(s.File.Text, "`"+prefix+"-`", prefix+"-*")
}

// isOriginal reports whether a file is the entry file in another language, as SKILL-fr.md and SKILL.zh-CN.md are, or
// lies among the raw material from which the references were written.
func isOriginal(name string) bool {
	said := strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune("-_.", r) })
	return len(said) > 2 && said[0] == "SKILL" && len(said[1]) == len("fr") || source.Contains(name, "/source/", "/sources/", "/raw/")
}

// isConvention reports whether many skills keep a page of one name beside SKILL.md and do not mention it, as they do
// for a repository's own tools. The name of a guide is no such sign.
func isConvention(pass *rule.Pass, r *skill.Resource) bool {
	const many = 5
	name := r.Name()
	if firstFolder(name) != "" || pathwords.ForAgents.In(phrase.Split(name)) {
		return false
	}
	alike := indexOf(pass.Run).endingIn(name)
	return len(alike) >= many && !slices.ContainsFunc(alike[:many], func(other string) bool {
		entry, err := pass.Skill.Snapshot.Text(path.Join(path.Dir(other), skill.FileName))
		return err == nil && strings.Contains(entry.Text, name)
	})
}

// isBibliography reports whether a page beside SKILL.md has only headings and links to websites.
func isBibliography(r *skill.Resource) bool {
	file, err := r.Text()
	if err != nil || firstFolder(r.Name()) != "" || !strings.Contains(file.Text, "://") {
		return false
	}
	for line := range strings.Lines(file.Text) {
		if strings.TrimSpace(line) != "" && line[0] != '#' && !strings.Contains(line, "://") {
			return false
		}
	}
	return true
}

var escapeLabel = strings.NewReplacer("[", `\[`, "]", `\]`, "<", `\<`, "`", "\\`")

// hasOddName reports whether a file's name would mean something to a host once it stood in SKILL.md.
func hasOddName(files []*skill.Resource) bool {
	return slices.ContainsFunc(files, func(r *skill.Resource) bool { return strings.ContainsAny(r.Name(), "$`!\\&\n\r") })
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

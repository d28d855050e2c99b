package structure

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/pathwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var pathMissing = &rule.Rule{
	ID: "path-missing", Codes: []string{"SK-06"}, Family: rule.Structure, Severity: finding.Major,
	Traits: rule.Fixable, Needs: rule.Body | rule.Folder,
	Summary: message.Fixed("The text or a script names a bundled file that is not there", "正文或脚本提到的附带文件不存在"),
	Why: message.Fixed("The step that reads or runs the file fails, and the agent tends to make up a stand-in.",
		"读取或运行该文件的步骤会失败，而智能体往往会自行编造替代品。"),
	Details: message.Fixed("It looks at paths that start with a host's directory variable or with a conventional folder such as references/ or scripts/, "+
		"in SKILL.md, the skill's other Markdown files and its scripts. A path is let through when it exists from the skill, its plugin or the project, "+
		"when another skill has it, when a model such as NAME.example lies beside it, when it is a placeholder or an example, or when the text says that it is created, optional or the user's. "+
		"With a base, any name counts if the change deleted that file from the skill's folder. "+
		"Any path that differs from one of the skill's files only in case is reported too, and the safe fix corrects it, as it does the folder of a file that the skill has in one other place.",
		"检查 SKILL.md、技能的其他 Markdown 文件以及脚本中，以宿主目录变量或 references/、scripts/ 等惯用文件夹开头的路径。"+
			"以下情况不会触发：从技能、其插件或项目算起该路径存在；其他技能拥有该文件；旁边有 NAME.example 之类的样板；它是占位符或示例；正文说明它是生成的、可选的或属于用户的。"+
			"有基准版本时，只要本次变更从技能文件夹中删除了该文件，任何名称都会被检查。"+
			"与技能文件仅大小写不同的路径也会被报告，安全修复会将其更正；文件只存在于技能的另一处时，也会更正其所在文件夹。"),
	Source: specification,
	Bad:    example("Run `python3 scripts/scale.py`.\n", "scripts/resize.py", "print(2)\n"),
	Good:   example("Run `python3 scripts/resize.py`, and save the steps as `scripts/again.py`.\n", "scripts/resize.py", "print(2)\n"),
	Check:  checkPaths,
}

var (
	msgPathMissing = message.New("{0} is named as one of the skill's files, but it does not exist", "{0} 被当作技能的文件提及，但它并不存在")
	msgAddOrDrop   = message.Fixed("Commit the file, or remove the mention. If it belongs to the user's project, say so.",
		"请提交该文件，或删除这处提及。如果它属于用户的项目，请加以说明。")

	shellFences  = words.SetOf("sh bash shell zsh console powershell pwsh")
	configFences = words.SetOf("json jsonc yaml yml toml")
	// shellMakers come before a file that a command makes, removes or tests for.
	shellMakers  = words.SetOf("> >> -o --output --out touch mkdir tee rm mv cp -f -e -x chmod")
	ownDirectory = words.SetOf("SKILL_DIR SKILL_ROOT SKILL_PATH SKILL_HOME")
)

// mention is a path in the text that leads nowhere.
type mention struct {
	from *skill.Resource
	file *source.File
	ref  skill.Reference
	// name is the path without its variable, and rooted says that it had one that stands for the skill or plugin.
	name   string
	rooted bool
	// deleted says that the change took the file out of the skill's folder.
	deleted bool
}

// stance is what the text around a mention says of its file.
type stance uint8

const (
	silent stance = iota
	// bundled says that the file comes with the skill, and foreign that it does not, whatever other mentions say.
	bundled
	foreign
)

func checkPaths(pass *rule.Pass) {
	s := pass.Skill
	sources := append(s.Guides(), s.Programs()...)
	excused, byName := checkCase(pass), map[string][]mention{}
	deleted := deletedFiles(pass)
	for _, from := range sources {
		if isRecord(from) {
			continue
		}
		for _, ref := range from.References() {
			if ref.Link && notFound(ref) && snapshot.Within(ref.Paths[0], s.Dir()) {
				excused[snapshot.Relative(ref.Paths[0], s.Dir())] = true // That is for link-broken to judge.
			}
			m, ok := asMention(s, from, ref)
			if !m.rooted && len(deleted) > 0 {
				if gone, was := asDeleted(from, ref, deleted); was {
					m, ok = gone, true
				}
			}
			if !ok || excused[m.name] {
				continue
			}
			if said := m.stance(pass); said == foreign {
				excused[m.name] = true
			} else if said == bundled {
				byName[m.name] = append(byName[m.name], m)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		if all := byName[name]; !excused[name] {
			all[0].report(pass, all)
		}
	}
}

func asMention(s *skill.Skill, from *skill.Resource, ref skill.Reference) (mention, bool) {
	if ref.Link || !notFound(ref) {
		return mention{}, false
	}
	file, _ := from.Text() // It was read to find the reference.
	written := strings.TrimPrefix(file.Slice(ref.Span), "@")
	m := mention{from: from, file: file, ref: ref, name: written}
	if variable, rest, _ := strings.Cut(written, "/"); ref.Anchored || ownDirectory[strings.Trim(variable, `${}<>"`)] {
		m.name, m.rooted = rest, true
		if !anchorKnown(s, written) {
			return m, false
		}
	} else if s.Kind != skill.KindSkill || !bundleFolders[firstFolder(written)] || source.HasPrefix(written, "refs/heads/", "refs/tags/", "refs/remotes/") {
		return m, false
	}
	m.name = strings.TrimPrefix(m.name, "./")
	if m.rooted && !ref.Anchored && s.Snapshot.Resolve(path.Join(path.Dir(s.Dir()), m.name)).Kind == snapshot.File {
		return m, false // The text's own variable stands for the folder above, as it may in a nested skill.
	}
	if ext := path.Ext(m.name); len(ext) < 2 || !source.IsLetter(ext[1]) || ext == path.Base(m.name) || isPlaceholder(m.name) {
		return m, false
	}
	before, after := file.Text[:ref.Span.Start], file.Text[ref.Span.End:]
	followsPattern := source.HasSuffix(before, ">", "*", "]", `\`) && !strings.HasSuffix(before, "**")
	opensPattern := source.HasPrefix(after, "<", "*", "[") && !strings.HasPrefix(after, "**")
	return m, !followsPattern && !opensPattern
}

func (m *mention) stance(pass *rule.Pass) stance {
	s, at := pass.Skill, m.ref.Span.Start
	if !m.from.IsMarkdown() {
		if !skill.IsScriptName(m.name) && !bundleFolders[firstFolder(m.name)] && !m.deleted {
			return silent // It is where the script keeps its log, its state or its user's settings.
		}
		return m.inCode(s, contextOf(m.from, m.ref.Span))
	}
	doc, _ := m.from.Markdown() // An unparsed file has no blocks, and link-broken says why.
	block := doc.BlockAt(at)
	if block == markdown.None || doc.InComment(at) || doc.InLink(at) {
		return silent
	}
	b, around := &doc.Blocks[block], contextOf(m.from, m.ref.Span)
	heading, intro := above(m.from.Prose(), block)
	switch {
	case around.excused() && (!m.rooted || around.mood.Mood&prose.NotToDo != 0), !m.deleted && (isCopied(s, m.from) || isForPeople(s, m.from)):
		return silent
	case !m.rooted && firstFolder(m.name) == "scripts" && !hasFolder(s, "scripts") && worksInAClone(pass):
		return silent
	case (teachesAuthoring(pass) || m.rooted && isAboutAuthoring(path.Base(m.from.Path)) && m.from != s.Entry) && (b.Kind == markdown.Code || !pathwords.Reads.In(around.before)):
		return silent
	case b.Kind == markdown.Code:
		return m.inCodeBlock(pass, b, around, intro)
	case around.has(pathwords.MayBeAbsent) || pathwords.Makes.In(around.before) || pathwords.Makes.In(intro) || around.isCopiedTo() || b.Kind == markdown.Heading:
		return foreign
	case !m.rooted && (around.has(pathwords.UsersProject) || pathwords.Output.In(heading) || m.namesAnotherSkill(pass, around) || m.inForeignCode(doc, around)):
		return silent
	case !m.rooted && m.from != s.Entry && !doc.InCode(at) && !pathwords.Reads.In(around.before):
		return silent
	}
	return m.claimed(s, pathwords.Reads.In(around.before), around.runs(), pathwords.Fills.In(around.before))
}

// inCodeBlock judges a mention in a block of code, which counts only if the agent would run it as it stands.
func (m *mention) inCodeBlock(pass *rule.Pass, b *markdown.Block, around context, intro phrase.Words) stance {
	s := pass.Skill
	if m.rooted && b.Lang != "" && !shellFences[b.Lang] && !strings.Contains(m.file.Slice(m.ref.Span), "CLAUDE_") && strings.HasPrefix(m.file.Slice(m.ref.Span), "$") {
		return silent // The variable is the program's own.
	}
	if configFences[b.Lang] && m.from != s.Entry && !m.deleted {
		return silent // It shows the reader how to write such a file.
	}
	isOwnCommand := shellFences[b.Lang] && m.from == s.Entry && !pathwords.UsersProject.In(intro)
	if !m.rooted && (!isOwnCommand || !hasFolder(s, firstFolder(m.name)) && isTutorial(pass)) {
		return silent
	}
	return m.inCode(s, around)
}

// inCode judges a mention in a line of a script or a command.
func (m *mention) inCode(s *skill.Skill, around context) stance {
	before := strings.TrimSpace(m.file.Text[m.file.LineAt(m.ref.Span.Start).Start:m.ref.Span.Start])
	makes := slices.ContainsFunc(strings.Fields(before), func(word string) bool { return shellMakers[word] }) || strings.HasSuffix(before, ">")
	switch {
	case makes || around.has(pathwords.MayBeAbsent) || around.has(pathwords.Makes) && !around.runs():
		return foreign
	case source.HasPrefix(before, "#", "//", "*", "echo", "print", "for "):
		return silent
	case !m.rooted && (runsElsewhere(before) || strings.Contains(before, "e.g.") || m.isArgument(before)):
		return silent
	case !m.rooted && (before != "" && !around.runs() || !skill.IsScriptName(m.name)):
		return silent
	}
	return m.claimed(s, pathwords.Reads.In(around.before), true, false)
}

// isArgument reports whether a path is only handed to a script: in a quoted sentence, or in that script's own sample call.
func (m *mention) isArgument(before string) bool {
	inSentence := strings.Count(before, `"`)%2 == 1 && strings.Count(before[strings.LastIndexByte(before, '"'):], " ") > 1
	return m.from.IsMarkdown() && inSentence || !m.from.IsMarkdown() && strings.Contains(before, path.Base(m.from.Path))
}

// runsElsewhere reports whether the start of a command line moves to a folder that is not the skill's, or hands the
// rest to another machine or container.
func runsElsewhere(start string) bool {
	fields := strings.Fields(start)
	if at := slices.Index(fields, "cd"); at >= 0 && at+1 < len(fields) {
		return !strings.Contains(strings.ToLower(fields[at+1]), "skill") && !strings.Contains(fields[at+1], "baseDir")
	}
	return slices.ContainsFunc(fields, func(word string) bool { return word == "exec" || word == "ssh" || word == "docker" || word == "bisect" })
}

// inForeignCode reports whether the path is a string in inline code of some other language, as in an import, or in a command that runs elsewhere.
func (m *mention) inForeignCode(doc *markdown.Document, around context) bool {
	code, ok := doc.CodeSpanAt(m.ref.Span.Start)
	if !ok {
		return false
	}
	before := m.file.Text[code.Start:m.ref.Span.Start]
	return runsElsewhere(before) || !around.runs() && strings.ContainsAny(before, `'"(=`)
}

// claimed decides whether a path that nothing excuses is plainly the skill's own, from what is said to be done with it.
func (m *mention) claimed(s *skill.Skill, read, run, filled bool) stance {
	folder := firstFolder(m.name)
	switch {
	case m.rooted, folder == "references" && m.from == s.Entry && !pathwords.Keeps.In(contextOf(m.from, m.ref.Span).before):
		return bundled
	case strings.HasPrefix(folder, "ref"):
		if read || m.isListed() && (m.from == s.Entry || hasFolder(s, path.Dir(m.name))) || hasFolder(s, folder) && m.from == s.Entry {
			return bundled
		}
	case hasFolder(s, path.Dir(m.name)):
		if m.from == s.Entry || read || run {
			return bundled
		}
	case m.from != s.Entry || strings.Count(m.name, "/") > 1 || inProject(s) && folder == "scripts" && !run:
	case read || folder == "scripts" && run || folder != "scripts" && filled:
		return bundled
	}
	return silent
}

// isListed reports whether the path opens a list item or a table's row, perhaps after a label, as in an index of files.
func (m *mention) isListed() bool {
	before := strings.TrimRight(m.file.Text[m.file.LineAt(m.ref.Span.Start).Start:m.ref.Span.Start], "`* ")
	return source.HasSuffix(before, "-", "|", ":") || before == ""
}

// isForPeople reports whether a page beside SKILL.md, such as a review of it, is one that the agent is never led to.
func isForPeople(s *skill.Skill, page *skill.Resource) bool {
	return firstFolder(page.Name()) == "" && !s.Reached(page) && isNamedForPeople(page.Name())
}

// isTutorial reports whether the commands in SKILL.md may well be run in some other project: it clones one, or is mostly samples of code.
var isTutorial = rule.Fact(func(pass *rule.Pass) bool {
	const many = 6
	doc, blocks := pass.Skill.Markdown(), 0
	for i := range doc.Blocks {
		if b := &doc.Blocks[i]; b.Fenced() {
			if blocks++; blocks >= many || strings.Contains(doc.File.Slice(b.Span), "git clone") {
				return true
			}
		}
	}
	return false
})

// worksInAClone reports whether SKILL.md clones some repository, or says that it runs in a clone.
var worksInAClone = rule.Fact(func(pass *rule.Pass) bool { return source.Contains(pass.Skill.File.Text, " clone of ", "git clone ") })

// teachesAuthoring reports whether the skill is about writing skills or plugins, so that most paths in it are examples.
var teachesAuthoring = rule.Fact(func(pass *rule.Pass) bool {
	return isAboutAuthoring(pass.Def.Name + " " + path.Base(pass.Skill.PluginDir))
})

func isAboutAuthoring(name string) bool {
	about := phrase.Split(name)
	return pathwords.AuthoringTopic.In(about) && pathwords.AuthoringAct.In(about)
}

var withoutOwnPossessive = strings.NewReplacer("’", "'", "this skill's", "", "This skill's", "").Replace

// namesAnotherSkill reports whether the sentence gives the file to some other skill, by a possessive or by name.
func (m *mention) namesAnotherSkill(pass *rule.Pass, around context) bool {
	before := withoutOwnPossessive(m.file.Text[min(around.sentence.Span.Start, m.ref.Span.Start):m.ref.Span.Start])
	last := strings.TrimRight(before, "`(:→ ")
	last = last[strings.LastIndexAny(last, "` ")+1:]
	isSkill := last != pass.Def.Name && strings.Contains(last, "-") && (strings.HasSuffix(last, "-skill") || len(pass.Registry.Named(last)) > 0)
	return isSkill || source.Contains(before, "'s `", "* skill") || source.HasSuffix(strings.TrimRight(before, "` "), "'s", "的") || around.has(pathwords.OtherSkill)
}

// report makes one finding, at this mention, for all the mentions of its file.
func (m *mention) report(pass *rule.Pass, all []mention) {
	s := pass.Skill
	missing := snapshot.Join(s.Dir(), m.name)
	if m.ref.Anchored {
		missing = m.ref.Paths[0]
	}
	if target := s.Snapshot.Resolve(missing); target.Kind == snapshot.InSubmodule || target.Kind == snapshot.Outside {
		pass.Unknown(unseen(target, m.name))
		return
	}
	if !m.deleted && isMadeLocally(s, missing) {
		return
	}
	near := nearMatch(pass, missing, m.name)
	own := near.path != "" && snapshot.Within(near.path, s.Dir())
	if !m.ref.Anchored && !m.deleted && !near.spelling && !own && len(indexOf(pass.Run).endingIn(m.name)) > 0 {
		return
	}
	f := finding.New(m.file, m.ref.Span, msgPathMissing.With(m.name)).Advise(msgAddOrDrop, "")
	if own && snapshot.Within(missing, s.Dir()) && (!m.rooted || missing == path.Join(s.Dir(), m.name)) {
		f = f.Advise(msgPointAt.With(near.path), m.pointedAt(snapshot.Relative(near.path, s.Dir())))
	}
	if s.PluginDir != "" && near.path == path.Join(s.PluginDir, m.name) && !own {
		f = f.Advise(msgPointAt.With(near.path), "${CLAUDE_PLUGIN_ROOT}/"+m.name)
	}
	f.Key = strings.Clone(m.name)
	if own && near.certain && snapshot.Within(missing, s.Dir()) {
		if edits := repointAll(all, snapshot.Relative(near.path, s.Dir())); edits != nil {
			f = f.WithSafeFix(msgRepoint, edits...)
		}
	}
	pass.Report(withCause(pass, f, missing, near))
}

// pointedAt returns the path as it is written, with another name in it.
func (m *mention) pointedAt(name string) string {
	return strings.TrimSuffix(m.file.Slice(m.ref.Span), m.name) + name
}

// repointAll returns the edits that give every mention another name. It returns none if one is in a script or starts
// with a variable, since a mention that is left keeps the finding.
func repointAll(all []mention, name string) (edits []finding.Edit) {
	for _, m := range all {
		if m.rooted || !m.from.IsMarkdown() {
			return nil
		}
		edits = append(edits, finding.Replace(m.file, m.ref.Span, m.pointedAt(name)))
	}
	return edits
}

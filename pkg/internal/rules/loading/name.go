package loading

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

var nameInvalid = &rule.Rule{
	ID: "name-invalid", Codes: []string{"FM-03"}, Family: rule.Loading, Severity: finding.Blocker,
	Traits: rule.PerLocation | rule.SkillsOnly | rule.Fixable, Needs: rule.FrontMatter,
	Summary: message.Fixed("The name is missing or is not a valid one", "名称缺失或无效"),
	Why:     message.Fixed("Hosts that know a skill by its name skip or refuse one whose name breaks their rules.", "以名称识别技能的宿主会跳过或拒绝名称不合规则的技能。"),
	Details: message.Fixed("A name that every host takes has 1 to 64 lowercase ASCII letters, digits and single inner hyphens, and lacks the words that the Claude API reserves. Each host is held to its own rules; Claude Code has none.",
		"所有宿主都接受的名称由 1 到 64 个小写 ASCII 字母、数字和位于中间的单个连字符组成，且不含 Claude API 的保留词。每个宿主按各自的规则判断；Claude Code 没有限制。"),
	Source: specURL,
	Bad:    rule.Example{samplePath: sample("name: CSV Columns\ndescription: " + sampleDescription + "\n")},
	Good:   rule.Example{samplePath: sample(sampleFields)},
	Check:  checkName,
}

var nameFolderMismatch = &rule.Rule{
	ID: "name-folder-mismatch", Codes: []string{"FM-04"}, Family: rule.Loading, Severity: finding.Blocker,
	Traits: rule.PerLocation | rule.SkillsOnly | rule.Fixable, Needs: rule.FrontMatter,
	Summary: message.Fixed("The name differs from the folder's", "名称与文件夹名不一致"),
	Why:     message.Fixed("Some hosts call the skill by its folder and others by its name, so one of the two that people see does not work.", "有的宿主以文件夹名称呼技能，有的以 name 称呼，因此人们看到的两个名称总有一个无效。"),
	Details: message.Fixed("Blocks under the specification, and is major on other hosts. It is UNKNOWN at the repository root and on standard input, and lets through a skill that is a whole plugin. A name that is invalid too is left to name-invalid.",
		"按规范为阻断，在其他宿主上为重要问题。在仓库根目录和标准输入上为 UNKNOWN；本身就是整个插件的技能不会触发。同时无效的名称交由 name-invalid 报告。"),
	Source: specURL,
	Bad:    rule.Example{"skills/csv-tools/SKILL.md": sample(sampleFields)},
	Good:   rule.Example{samplePath: sample(sampleFields)},
	Check:  checkFolder,
}

var (
	msgNoName       = message.Fixed("the front matter has no name", "front matter 中没有 name")
	msgEmptyName    = message.Fixed("the name is empty", "name 为空")
	msgSlip         = message.New("the front matter has \"{0}\" where it needs \"{1}\"", "front matter 中写的是“{0}”，而需要的是“{1}”")
	msgNameCapital  = message.New("the name \"{0}\" has capital letters", "名称“{0}”含有大写字母")
	msgNameChar     = message.New("the name \"{0}\" has the character \"{1}\"", "名称“{0}”含有字符“{1}”")
	msgNameNotASCII = message.New("the name \"{0}\" has letters outside ASCII", "名称“{0}”含有非 ASCII 字母")
	msgNameHyphens  = message.New("the name \"{0}\" starts or ends with a hyphen, or has two in a row", "名称“{0}”以连字符开头或结尾，或含有连续的连字符")
	msgNameReserved = message.New("the name \"{0}\" has the reserved word \"{1}\"", "名称“{0}”含有保留词“{1}”")
	msgMismatch     = message.New("the name \"{0}\" differs from the folder \"{1}\"", "名称“{0}”与文件夹“{1}”不一致")
	msgTwoNames     = message.New("{0}, so people cannot call the skill by its folder's name, and hosts that go by folders call it something else", "{0}，因此无法用文件夹名调用该技能，而以文件夹为准的宿主又会用另一个名称称呼它")
	msgPluginNames  = message.New("{0}, so Claude Code calls it \"{1}\" in the plugin, but \"{2}\" once the folder is copied into a project", "{0}，因此 Claude Code 在插件中称它为“{1}”，而文件夹被复制到项目中后又称它为“{2}”")
	lacksFolderName = message.Fixed("the skill's folder name is not known", "技能的文件夹名未知")

	nextAddLine      = message.Fixed("Add this line to the front matter:", "在 front matter 中加入此行：")
	nextName         = message.Fixed("Use lowercase letters, digits and single hyphens.", "请使用小写字母、数字和单个连字符。")
	nextNameAndDir   = message.Fixed("Use a name like this, and give the folder the same one:", "请改用如下名称，并让文件夹同名：")
	nextMatchFolder  = message.New("Rename the folder to \"{0}\", or write this:", "把文件夹改名为“{0}”，或这样写：")
	nextRenameFolder = message.Fixed("Rename the folder with this command:", "用以下命令重命名文件夹：")
	fixAddName       = message.Fixed("Add the folder's name", "添加文件夹名作为 name")
	fixMatchFolder   = message.Fixed("Make the name match the folder", "让 name 与文件夹名一致")
)

const longestName = 64

// slug turns text into a name that every host takes, or returns the fallback when nothing is left of it.
func slug(text, fallback string) string {
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
	name := strings.Join(strings.FieldsFunc(plain, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }), "-")
	if name = strings.TrimRight(name[:min(len(name), longestName)], "-"); name == "" {
		return fallback
	}
	return name
}

// nameFault is one rule of naming that a name breaks.
type nameFault struct {
	facts []hosts.Fact
	what  message.Text
}

func nameFaults(name string) []nameFault {
	var faults []nameFault
	shown := source.Clip(name, longestName+1)
	has := func(topic hosts.Topic, what *message.Template, test func(rune) bool) {
		if at := strings.IndexFunc(name, test); at >= 0 {
			r, _ := utf8.DecodeRuneInString(name[at:])
			faults = append(faults, nameFault{topic.Facts(), what.With(shown, string(r))})
		}
	}
	isSeparator := func(r rune) bool { return r == '_' || r == '.' || r == ' ' }
	has(hosts.NameSymbol, msgNameChar, func(r rune) bool {
		return r != '-' && !isSeparator(r) && !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
	has(hosts.NameSeparator, msgNameChar, isSeparator)
	has(hosts.NameCapital, msgNameCapital, unicode.IsUpper)
	has(hosts.NameNotASCII, msgNameNotASCII, func(r rune) bool { return r > unicode.MaxASCII })
	size := utf8.RuneCountInString(name)
	if over := hosts.NameLength.Where(func(f *hosts.Fact) bool { return size > f.Limit }); len(over) > 0 {
		faults = append(faults, nameFault{over, overLimit("name", size, over[0].Limit)})
	}
	if strings.HasPrefix(name, "-") || strings.HasSuffix(name, "-") || strings.Contains(name, "--") {
		faults = append(faults, nameFault{hosts.NameHyphens.Facts(), msgNameHyphens.With(shown)})
	}
	for _, fact := range hosts.NameReserved.Facts() {
		if i := slices.IndexFunc(fact.Words, func(word string) bool { return strings.Contains(strings.ToLower(name), word) }); i >= 0 {
			faults = append(faults, nameFault{[]hosts.Fact{fact}, msgNameReserved.With(shown, fact.Words[i])})
		}
	}
	return faults
}

// worstFault returns the fault that matters most on the targeted hosts.
func worstFault(pass *rule.Pass, name string) (verdict, message.Text) {
	worst, what := verdict{severity: finding.Off}, message.Text{}
	for _, fault := range nameFaults(name) {
		if v := weigh(pass, fault.facts, finding.Advisory); v.severity > worst.severity {
			worst, what = v, fault.what
		}
	}
	return worst, what
}

// folderAsName returns the folder's name if it would do as the skill's, or "".
func folderAsName(pass *rule.Pass) string {
	folder := pass.At.Folder()
	if v, _ := worstFault(pass, folder); pass.At.Detached || v.targeted {
		return ""
	}
	return folder
}

func checkName(pass *rule.Pass) {
	s := pass.Skill
	if s.Front.Fields == nil {
		return
	}
	pair, found := s.Front.Fields.Pair("name")
	name := strings.TrimSpace(pair.Value.Text())
	if !found || name == "" {
		checkMissingName(pass, pair, found)
		return
	}
	if s.Front.Err != nil && strings.ContainsFunc(name, unicode.IsControl) {
		return // yaml-invalid reports the character.
	}
	v, what := worstFault(pass, name)
	if !v.targeted && pair.Value.Kind != yamltree.String {
		on(pass, hosts.NameNotText, finding.Advisory).report(pass, asText(pass, pair))
		return
	}
	if v.severity == finding.Off {
		return
	}
	f := atEntry(pass, pair, what).Advise(nextNameAndDir, "")
	if folder := folderAsName(pass); folder != "" && len(nameFaults(folder)) == 0 {
		written := yamltree.Scalar(folder)
		f = f.Advise(nextName, "name: "+written).WithUnsafeFix(fixMatchFolder, finding.Replace(s.File, pair.Value.Span, written))
	} else {
		f.Replacement = "name: " + yamltree.Scalar(unreserved(name))
	}
	v.report(pass, f)
}

func unreserved(name string) string {
	name = strings.ToLower(name)
	for _, fact := range hosts.NameReserved.Facts() {
		for _, word := range fact.Words {
			name = strings.ReplaceAll(name, word, "-")
		}
	}
	return slug(name, "my-skill")
}

func checkMissingName(pass *rule.Pass, pair yamltree.Pair, found bool) {
	s, v := pass.Skill, on(pass, hosts.NameAbsent, finding.Advisory)
	if s.Front.Err != nil && (!found && strings.Contains(s.File.Slice(s.Front.Content), "name") || len(s.Front.Fields.Pairs) == 0) {
		return // The invalid YAML is the cause.
	}
	folder := folderAsName(pass)
	line := "name: " + yamltree.Scalar(cmp.Or(folder, proposeName(s)))
	f := finding.New(s.File, s.Front.Open, msgNoName).Advise(nextAddLine, line)
	fixable := folder != "" && len(nameFaults(folder)) == 0 && s.Front.Fields.Style != yamltree.Flow
	switch slip, slipped := slipFor(s.Document, "name"); {
	case slipped && !v.targeted:
		return // key-unknown reports the slip.
	case slipped:
		f = renameKey(pass, finding.New(s.File, slip.Key.Span, msgSlip.With(slip.Key.Value, "name")), slip, "name")
	case found && isCollection(pair.Value):
		f = atEntry(pass, pair, wrongType("name", pair.Value.Kind, yamltree.String)).Advise(nextWriteEntry, line)
	case found:
		if f = atEntry(pass, pair, msgEmptyName).Advise(nextWriteEntry, line); fixable {
			f = f.WithSafeFix(fixAddName, finding.Replace(s.File, pair.Span(), line))
		}
	case fixable:
		indent := ""
		if pairs := s.Front.Fields.Pairs; len(pairs) > 0 {
			indent = strings.Repeat(" ", s.File.Position(pairs[0].Key.Span.Start).Column-1)
		}
		f = f.WithSafeFix(fixAddName, finding.Insert(s.File, s.Front.Content.Start, indent+line+"\n"))
	}
	f.Key = "name"
	v.report(pass, f)
}

func checkFolder(pass *rule.Pass) {
	loc := pass.At
	pair, _ := pass.Skill.Front.Fields.Pair("name")
	name, folder := strings.TrimSpace(pair.Value.Text()), loc.Folder()
	switch {
	case folder == "" || loc.Detached:
		pass.Unknown(lacksFolderName)
		return
	case name == "" || name == folder || norm.NFKC.String(name) == norm.NFKC.String(folder):
		return
	case loc.Dir() == loc.RootDir || loc.Plugin != nil && loc.Dir() == loc.PluginDir: // Such a folder is not the skill's own.
		return
	}
	invalid, _ := worstFault(pass, name)
	v := on(pass, hosts.NameNotFolder, finding.Off)
	if invalid.targeted || v.severity < finding.Blocker && invalid.severity != finding.Off && slug(name, "") == folder {
		return
	}
	shown := folder
	if loc.Real != loc.Path { // The finding stands in the real file, which is in another folder.
		shown = loc.Dir()
	}
	f := atEntry(pass, pair, msgMismatch.With(source.Clip(name, longestName+1), shown))
	if usable := folderAsName(pass); usable != "" {
		written := yamltree.Scalar(folder)
		f = f.Advise(nextMatchFolder.With(slug(name, folder)), "name: "+written)
		// Copies in folders of other names would then differ in turn, and another skill may have the name.
		if len(pass.Registry.Named(folder)) == 0 && len(nameFaults(folder)) == 0 &&
			!slices.ContainsFunc(pass.Def.Locations, func(other registry.Location) bool { return other.Folder() != folder }) {
			f = f.WithUnsafeFix(fixMatchFolder, finding.Replace(pass.Skill.File, pair.Value.Span, written))
		}
	} else {
		f = f.Advise(nextRenameFolder, move(loc.Dir(), path.Join(path.Dir(loc.Dir()), name)))
	}
	if v.targeted && (loc.Plugin == nil || v.severity == finding.Blocker) { // In a plugin the name does count.
		v.report(pass, f)
		return
	}
	if loc.Plugin != nil && targets(loc, hosts.ClaudeCode) {
		f.Message = msgPluginNames.Of(f.Message, message.Raw(source.Clip(name, longestName+1)), message.Raw(folder))
	} else {
		f.Message = msgTwoNames.Of(f.Message)
	}
	pass.Report(f.As(finding.Major))
}

package loading

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

var nameInvalid = &rule.Rule{
	ID: "name-invalid", Codes: []string{"FM-03"}, Family: rule.Loading, Severity: finding.Blocker,
	Traits:  rule.PerLocation | rule.Fixable,
	Summary: message.Fixed("The name is missing or is not a valid one", "名称缺失或无效"),
	Why:     message.Fixed("Hosts that know a skill by its name skip or refuse one whose name breaks their rules.", "以名称识别技能的宿主会跳过或拒绝名称不合规则的技能。"),
	Details: message.Fixed("A name that every host takes has 1 to 64 lowercase ASCII letters, digits and single inner hyphens, and lacks the words that the Claude API reserves. Each host is held to its own rules; Claude Code has none.",
		"所有宿主都接受的名称由 1 到 64 个小写 ASCII 字母、数字和位于中间的单个连字符组成，且不含 Claude API 的保留词。每个宿主按各自的规则判断；Claude Code 没有限制。"),
	Source: specURL,
	Bad:    rule.Example{samplePath: sample("name: CSV Columns\ndescription: " + sampleDescription + "\n")},
	Good:   rule.Example{samplePath: sample(sampleFields)},
	Check:  checkName,
}

var (
	msgNoName       = message.Fixed("the front matter has no name", "front matter 中没有 name")
	msgEmptyName    = message.Fixed("the name is empty", "name 为空")
	msgTypo         = message.New("the front matter has \"{0}\" where it needs \"{1}\"", "front matter 中写的是“{0}”，而需要的是“{1}”")
	msgNameCapital  = message.New("the name \"{0}\" has capital letters", "名称“{0}”含有大写字母")
	msgNameChar     = message.New("the name \"{0}\" has the character \"{1}\"", "名称“{0}”含有字符“{1}”")
	msgNameNotASCII = message.New("the name \"{0}\" has letters outside ASCII", "名称“{0}”含有非 ASCII 字母")
	msgNameStart    = message.New("the name \"{0}\" starts with \"{1}\"", "名称“{0}”以“{1}”开头")
	msgFromFolder   = message.New("there is no name, so the folder's is used, and {0}", "没有 name，因此使用文件夹名，而{0}")
	msgNameHyphens  = message.New("the name \"{0}\" starts or ends with a hyphen, or has two in a row", "名称“{0}”以连字符开头或结尾，或含有连续的连字符")
	msgNameReserved = message.New("the name \"{0}\" has the reserved word \"{1}\"", "名称“{0}”含有保留词“{1}”")

	nextAddLine    = message.Fixed("Add this line to the front matter:", "在 front matter 中加入此行：")
	nextName       = message.Fixed("Use lowercase letters, digits and single hyphens.", "请使用小写字母、数字和单个连字符。")
	nextNameAndDir = message.Fixed("Use a name like this, and give the folder the same one:", "请改用如下名称，并让文件夹同名：")
	fixAddName     = message.Fixed("Add the folder's name", "添加文件夹名作为 name")
	fixMatchFolder = message.Fixed("Make the name match the folder", "让 name 与文件夹名一致")
)

var (
	styles = map[*message.Template]*message.Template{
		msgNameChar:     message.New("names have the character \"{0}\"", "这些名称含有字符“{0}”"),
		msgNameCapital:  message.New("names have capital letters", "这些名称含有大写字母"),
		msgNameNotASCII: message.New("names have letters outside ASCII", "这些名称含有非 ASCII 字母"),
	}
	nextAddNames = message.Fixed("Add each folder's name as \"name\"; \"triggerlint fix\" does that.", "把各文件夹名写作“name”；“triggerlint fix”可以代劳。")
	nextNames    = message.Fixed("Rename these skills and their folders with lowercase letters, digits and single hyphens.", "请用小写字母、数字和单个连字符重命名这些技能及其文件夹。")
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
	// style words the fault for many names at once, if a naming style can explain it.
	style *message.Text
}

func nameFaults(name string) []nameFault {
	var faults []nameFault
	shown := source.Clip(name, longestName+1)
	has := func(topic hosts.Topic, what *message.Template, test func(rune) bool) {
		if at := strings.IndexFunc(name, test); at >= 0 {
			r, _ := utf8.DecodeRuneInString(name[at:])
			faults = append(faults, nameFault{topic.Facts(), what.With(shown, string(r)), new(styles[what].With(string(r)))})
		}
	}
	isSeparator := func(r rune) bool { return r == '_' || r == '.' || r == ' ' }
	has(hosts.NameSymbol, msgNameChar, func(r rune) bool {
		return r != '-' && r != ':' && !isSeparator(r) && !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	})
	has(hosts.NameColon, msgNameChar, func(r rune) bool { return r == ':' })
	has(hosts.NameSeparator, msgNameChar, isSeparator)
	has(hosts.NameCapital, msgNameCapital, unicode.IsUpper)
	has(hosts.NameNotASCII, msgNameNotASCII, func(r rune) bool { return r > unicode.MaxASCII })
	if strings.IndexAny(name, "-_.:") == 0 {
		faults = append(faults, nameFault{hosts.NameStart.Facts(), msgNameStart.With(shown, name[:1]), nil})
	}
	size := utf8.RuneCountInString(name)
	if over := hosts.NameLength.Where(func(f *hosts.Fact) bool { return size > f.Limit }); len(over) > 0 {
		faults = append(faults, nameFault{over, overLimit("name", size, over[0].Limit), nil})
	}
	if strings.HasPrefix(name, "-") || strings.HasSuffix(name, "-") || strings.Contains(name, "--") {
		faults = append(faults, nameFault{hosts.NameHyphens.Facts(), msgNameHyphens.With(shown), nil})
	}
	for _, fact := range hosts.NameReserved.Facts() {
		if i := slices.IndexFunc(fact.Words, func(word string) bool { return strings.Contains(strings.ToLower(name), word) }); i >= 0 {
			faults = append(faults, nameFault{[]hosts.Fact{fact}, msgNameReserved.With(shown, fact.Words[i]), nil})
		}
	}
	return faults
}

// worstFault returns the fault that matters most on the targeted hosts.
func worstFault(pass *rule.Pass, name string) (worst verdict, which nameFault) {
	worst.severity = finding.Off
	for _, fault := range nameFaults(name) {
		if v := weigh(pass, fault.facts, finding.Advisory); v.severity > worst.severity {
			worst, which = v, fault
		}
	}
	return worst, which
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
	if s.Kind != skill.KindSkill {
		checkShape(pass, func(key string) bool { return key == "name" })
		return
	}
	if !hasFields(pass) {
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
	v, fault := worstFault(pass, name)
	if !v.targeted && pair.Value.Kind != yamltree.String {
		on(pass, hosts.NameNotText, finding.Advisory).report(pass, asText(pass, pair))
		return
	}
	if v.severity == finding.Off {
		return
	}
	f := atEntry(pass, pair, fault.what).Advise(nextNameAndDir, "")
	if fault.style != nil {
		f = f.CausedBy(fault.style.String(), *fault.style, nextNames)
	}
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
	s, topic := pass.Skill, hosts.NameAbsent
	if found {
		topic = cmp.Or(map[yamltree.Kind]hosts.Topic{yamltree.Null: hosts.NameNull, yamltree.String: hosts.NameEmpty}[pair.Value.Kind], hosts.NameCollection)
	}
	typo, misspelt := misspeltAs(s.Document, "name")
	facts := unlessOnlyCase(topic, typo, "name")
	if topic == hosts.NameNull && pair.Value.Span.Len() > 0 { // Gemini CLI takes "null" or "~" for the name.
		facts = slices.DeleteFunc(facts, func(f hosts.Fact) bool { return f.Host == hosts.GeminiCLI })
	}
	v := weigh(pass, facts, finding.Advisory)
	if isLostToInvalidYAML(s, "name") {
		return
	}
	folder := folderAsName(pass)
	line := "name: " + yamltree.Scalar(cmp.Or(folder, proposeName(s)))
	f := finding.New(s.File, s.Front.Open, msgNoName).Advise(nextAddLine, line)
	fixable := folder != "" && len(nameFaults(folder)) == 0 && s.Front.Fields.Style != yamltree.Flow
	switch byFolder, fault := worstFault(pass, pass.At.Folder()); {
	case !v.targeted && byFolder.severity == finding.Blocker:
		v, f.Message = byFolder, msgFromFolder.Of(fault.what)
	case misspelt && !v.targeted:
		return // key-unknown reports the typo.
	case misspelt:
		f = renameKey(pass, finding.New(s.File, typo.Key.Span, msgTypo.With(typo.Key.Value, "name")), typo, "name")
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
	if f.Key = "name"; !found && !misspelt && folder != "" {
		f = f.CausedBy("absent", msgNoName, nextAddNames)
	}
	v.report(pass, f)
}

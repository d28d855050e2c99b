package loading

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

var frontMatterMissing = &rule.Rule{
	ID: "front-matter-missing", Codes: []string{"FM-01"}, Family: rule.Loading, Severity: finding.Blocker,
	Traits: rule.PerLocation | rule.Fixable, Needs: rule.Opening,
	Summary: message.Fixed("The skill has no front matter, or never closes it", "技能没有 front matter，或 front matter 没有闭合"),
	Why:     message.Fixed("Hosts take the name and description from it, and most skip a skill without one.", "宿主从中读取名称和描述，多数宿主会跳过没有 front matter 的技能。"),
	Details: message.Fixed("Proposes a block from the folder, the title and the first paragraph. Claude Code loads such a skill, so there it is minor, or major for a blank file. A command needs no front matter, but must close one that it opens.",
		"会根据文件夹、标题和第一段提出一个 front matter。Claude Code 仍会加载这类技能，因此对它只是次要问题；文件为空时则为重要问题。命令不需要 front matter，但一旦开始就必须闭合。"),
	Source: specURL,
	Bad:    rule.Example{samplePath: sampleBody[1:]},
	Good:   rule.Example{".claude/commands/csv-columns.md": sampleBody[1:]},
	Check:  checkPresent,
}

var (
	msgNoFront          = message.Fixed("the file has no front matter", "文件没有 front matter")
	msgUselessFile      = message.Fixed("the file is blank, so the skill has no description and no instructions", "文件只有空白，因此该技能既没有描述也没有指令")
	msgEmptyFile        = message.Fixed("the file is blank", "文件只有空白")
	msgUnclosed         = message.Fixed("the front matter is never closed by a --- line", "front matter 没有用 --- 行闭合")
	msgUnopened         = message.Fixed("the keys at the top have no --- line above them", "顶部的键上方没有 --- 行")
	msgJoined           = message.Fixed("the closing --- is joined to the last key's line", "闭合的 --- 与最后一个键连在同一行")
	msgAgentUndescribed = message.Fixed("the subagent has no front matter, so the model is not told when to use it", "该子代理没有 front matter，模型无从得知何时使用它")
	msgTOML             = message.Fixed("the front matter is TOML between +++ lines, not YAML between --- lines", "front matter 是 +++ 行之间的 TOML，而非 --- 行之间的 YAML")

	nextAddFront    = message.Fixed("Start the file with a block like this, and say in the description when to use the skill:", "在文件开头加入如下内容，并在描述中说明何时使用该技能：")
	nextClose       = message.New("Add this line after line {0}:", "在第 {0} 行之后加入此行：")
	nextEnclose     = message.Fixed("Put this line above the keys, and have another below them:", "在这些键的上方加入此行，下方也要有一行：")
	nextOwnLine     = message.Fixed("Put it on a line of its own.", "让它单独占一行。")
	nextDescribeAll = message.Fixed("Give each a name and a description, or move it out of the agents folder.", "为每个文件添加名称和描述，或把它移出 agents 文件夹。")
	fixClose        = message.Fixed("Close the front matter", "闭合 front matter")
)

func checkPresent(pass *rule.Pass) {
	s, file := pass.Skill, pass.Skill.File
	if s.Front.Present() || skill.IsTOML(s.Path) {
		return
	}
	first := file.LineAt(file.Trim(file.All()).Start)
	var f finding.Finding
	topic := hosts.FrontMatterUnseen
	switch open := s.Front.Open; {
	case open.Len() > 0 && skill.StartsWithKey(file.Text[open.End:]):
		f, topic = unclosed(file, open)
	case strings.HasPrefix(file.Text, "---") && skill.StartsWithKey(file.Text[first.End:]):
		f, topic = finding.New(file, first, msgOddLine.With(source.Clip(file.Slice(first), 12))).Advise(nextDelimiter, "---"), hosts.OpeningLanguage
	case skill.StartsWithKey(file.Text):
		f = finding.New(file, first, msgUnopened).Advise(nextEnclose, "---")
	case s.Kind == skill.KindCommand:
		return
	case s.Kind == skill.KindAgent:
		checkAgentNeedsNone(pass)
		return
	case strings.TrimSpace(file.Slice(first)) == "+++":
		f = finding.New(file, first, msgTOML).Advise(nextAddFront, proposeBlock(s))
	default:
		f, topic = finding.New(file, file.LineAt(0), msgNoFront).Advise(nextAddFront, proposeBlock(s)), hosts.FrontMatterAbsent
	}
	f.Key = "front matter"
	v := unparsed(pass, topic)
	switch blank := strings.TrimSpace(file.Text) == ""; {
	case blank && v.severity < finding.Blocker: // A host that falls back on the body finds none.
		f.Message = msgUselessFile
		pass.Report(f.As(finding.Major))
		return
	case blank:
		f.Message = msgEmptyFile
	}
	v.report(pass, f)
}

// unclosed puts the closing line where the keys end. Rules that waited for the front matter may then speak, so
// the fix is not a safe one.
func unclosed(file *source.File, open source.Span) (finding.Finding, hosts.Topic) {
	end := open.End
	for span, line := range file.Lines(source.Span{Start: open.End + 1, End: len(file.Text)}) {
		key, _, isKey := strings.Cut(line, ":")
		switch written := strings.TrimSpace(line); {
		case line == "":
			continue
		case written == "---":
			return finding.New(file, span, msgSpaceBefore).Advise(nextDelimiter, "---").WithUnsafeFix(fixClose, finding.Replace(file, span, "---")), hosts.ClosingIndented
		case strings.HasPrefix(line, "---"):
			return finding.New(file, span, msgOddLine.With(source.Clip(line, 12))).Advise(nextDelimiter, "---"), hosts.ClosingLoose
		case isKey && strings.HasSuffix(written, "---"):
			return finding.New(file, span, msgJoined).Advise(nextOwnLine, ""), hosts.ClosingJoined
		}
		if line[0] != ' ' && (!isKey || strings.ContainsAny(key, " *#`")) && (line[0] != '-' || span.Start > end+1) {
			break
		}
		end = span.End
	}
	f := finding.New(file, open, msgUnclosed).Advise(nextClose.Of(message.Int(file.Position(end).Line)), "---")
	if _, err := yamltree.ParseKeys(file, source.Span{Start: open.End + 1, End: max(end, open.End+1)}); err == nil && end > open.End {
		f = f.WithUnsafeFix(fixClose, finding.Insert(file, end, "\n---"))
	}
	return f, hosts.FrontMatterUnseen
}

// checkAgentNeedsNone reports a subagent without front matter where a host requires some key of it.
func checkAgentNeedsNone(pass *rule.Pass) {
	s := pass.Skill
	f := finding.New(s.File, s.File.LineAt(0), msgNoFront).Advise(nextAddFront, proposeBlock(s))
	if f.Key = "front matter"; pass.At.Plugin != nil {
		if f.Message = msgAgentUndescribed; s.File.Text != "" {
			pass.Report(f.CausedBy("plugin", msgAgentUndescribed, nextDescribeAll).As(finding.Minor))
		}
		return
	}
	judge(hosts.AgentShape.Where(func(shape *hosts.Fact) bool { return shape.Has("description:text!") }), pass.At.Hosts, finding.Off).report(pass, f)
}

func proposeBlock(s *skill.Skill) string {
	return "---\nname: " + yamltree.Scalar(proposeName(s)) + "\ndescription: " + yamltree.Scalar(proposeDescription(s)) + "\n---"
}

// proposeName makes a name of the folder's, or else of the title.
func proposeName(s *skill.Skill) string {
	name := slug(s.NameFor(""), "")
	if doc := s.Markdown(); name == "" && len(doc.Headings) > 0 {
		name = doc.Text(doc.Headings[0])
	}
	return slug(name, "my-skill")
}

// proposeDescription returns the body's first paragraph, cut to a description's usual size.
func proposeDescription(s *skill.Skill) string {
	const longest = 300
	doc := s.Markdown()
	for i, block := range doc.Blocks {
		if block.Kind != markdown.Paragraph || block.Item != nil {
			continue
		}
		text := source.OneLine(strings.NewReplacer("**", "", "`", "").Replace(doc.Text(i)))
		if clipped := source.Clip(text, longest); clipped != text {
			if end := strings.LastIndex(clipped, ". "); end > 0 {
				clipped = clipped[:end+1]
			}
			text = clipped
		}
		if text != "" && !strings.ContainsAny(text[:1], "+[!") {
			return text
		}
	}
	return "What the skill does. Use when the user asks for it."
}

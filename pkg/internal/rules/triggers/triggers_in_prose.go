package triggers

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var triggersInProse = &rule.Rule{
	ID: "triggers-in-prose", Family: rule.Triggers, Severity: finding.Minor, Traits: rule.Boundary | rule.Fixable, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("The trigger section has no list", "触发条件小节没有列表"),
	Why:     message.Fixed("One trigger a line is quicker to check against a request, and a change to one shows as one line of a diff.", "每行一条触发条件更便于与请求对照，改动其中一条在差异中也只显示为一行。"),
	Details: message.Fixed("Fires when a section such as When to Use holds triggers but no list, table or subheading, and the body lists none elsewhere. It is an advisory when the section gives only one situation, sets a scene (\"You are ...\") or defines bold terms. "+
		"The fix makes one bullet a clause or a sentence, with the same words. It is offered only where each can stand alone.",
		"当“何时使用”之类的小节含有触发条件却没有列表、表格或子标题，且正文其他位置也没有列出时触发。小节只给出一种情形、描述背景（“You are ...”）或解释加粗术语时只作为建议。修复会把每个并列项或句子改为一个列表项，用词不变；只有每一项都能独立成立时才提供修复。"),
	Bad:   example(draws, "## When to Use\n\nUse this skill when plotting sales, comparing regions or relabelling an axis.\n"),
	Good:  example(draws, "## When to Use\n\nUse this skill when:\n\n- plotting sales\n- comparing regions\n- relabelling an axis\n"),
	Check: checkTriggersInProse,
}

var (
	inProse     = message.Fixed("this section gives its triggers as prose, not as a list", "此小节以段落而非列表的形式给出触发条件")
	makeBullets = message.Fixed("Give each trigger a bullet of its own.", "请把每条触发条件单独写成一个列表项。")
	bulletsFix  = message.Fixed("Make one bullet of each trigger", "把每条触发条件改为一个列表项")
)

func checkTriggersInProse(pass *rule.Pass) {
	set := trigger.Of(pass.Def)
	if slices.ContainsFunc(set.Triggers, func(c trigger.Phrase) bool { return c.Origin == trigger.Body && c.Listed }) {
		return
	}
	for _, section := range set.Sections {
		within := slices.DeleteFunc(slices.Clone(set.Triggers), func(c trigger.Phrase) bool { return !section.Content.Contains(c.Span.Start) })
		if section.Kind != trigger.Trigger || section.Listed || len(within) == 0 {
			continue
		}
		// Subheadings do a list's work, and "When the user invokes this skill" opens an instruction.
		if content := pass.Skill.File.Slice(section.Content); strings.Contains(content, "\n##") || strings.Contains(content, "invokes this skill") {
			continue
		}
		f := onceAt(pass, section.Heading, inProse).Advise(makeBullets, "")
		if span, list := asList(pass, within); list != "" && keepsClauses(pass, span, list) {
			f = f.Advise(makeBullets, list).WithSafeFix(bulletsFix, finding.Replace(pass.Skill.File, span, list))
		}
		if !listsSeveral(within) || isNarrative(pass.Skill.File.Slice(section.Content)) {
			f = f.As(finding.Advisory)
		}
		pass.Report(f)
		return
	}
}

// isNarrative reports whether a section sets a scene, or parts its cases with bold terms, so that bullets would add little.
func isNarrative(content string) bool {
	content = strings.TrimSpace(content)
	return strings.HasPrefix(content, "You are ") || strings.HasPrefix(content, "You have ") || strings.HasPrefix(content, "**") && strings.Contains(content, "** — ")
}

// listsSeveral reports whether prose holds enough situations for a list. It leaves out the sentences that explain
// an announced trigger, and verbs that share an object, as in "check, validate or analyse a report".
func listsSeveral(triggers []trigger.Phrase) bool {
	const nounPhrase = 4
	announced := slices.ContainsFunc(triggers, func(c trigger.Phrase) bool { return !c.Implied })
	whole, lone, longest, explains := 0, 0, 0, false
	for _, c := range triggers {
		if !c.Continues {
			explains = c.Implied && strings.HasPrefix(c.Text, "This skill ") && !strings.Contains(c.Text, " when") && !strings.Contains(c.Text, " is ")
		}
		if explains || announced && c.Implied {
			continue
		}
		spaces := strings.Count(c.Text, " ")
		if longest = max(longest, spaces+1); spaces > 0 || trigger.HasHan(c.Text) {
			whole++
		} else {
			lone++
		}
	}
	if lone == 0 {
		return whole > 1
	}
	return whole > 3 || whole+lone > 2 && longest <= nounPhrase && (lone > 1 || whole > 2)
}

// asList rewrites the paragraph that holds a section's first trigger, or returns "".
func asList(pass *rule.Pass, triggers []trigger.Phrase) (source.Span, string) {
	file, doc := pass.Skill.File, pass.Skill.Markdown()
	at := doc.BlockAt(triggers[0].Span.Start)
	if at == markdown.None || doc.Blocks[at].Kind != markdown.Paragraph || file.LineAt(doc.Blocks[at].Span.Start).Start != doc.Blocks[at].Span.Start {
		return source.Span{}, ""
	}
	paragraph := file.Trim(doc.Blocks[at].Span)
	triggers = slices.DeleteFunc(triggers, func(c trigger.Phrase) bool { return !paragraph.Contains(c.Span.Start) })
	if list := byClause(file, paragraph, triggers); list != "" {
		return paragraph, list
	}
	return paragraph, bySentence(file, paragraph, triggers)
}

// byClause turns "Use when a, b or c." into "Use when:" and three bullets.
func byClause(file *source.File, paragraph source.Span, triggers []trigger.Phrase) string {
	n := 1
	for n < len(triggers) && triggers[n].Continues {
		n++
	}
	intro := strings.TrimRight(file.Text[paragraph.Start:triggers[0].Span.Start], " \n:：")
	rest, ended := cutStop(file.Text[triggers[n-1].Span.End:paragraph.End])
	if n < 2 || !ended || !isBalanced(intro) {
		return ""
	}
	var items []string
	for i, c := range triggers[:n] {
		r := read(c)
		if !r.isWhole() || strings.ContainsAny(c.Text, ":：") || trigger.IsGerund(c.Text) != trigger.IsGerund(triggers[0].Text) || !isBalanced(file.Slice(c.Span)) ||
			i > 0 && !onlyJoins(file.Text[triggers[i-1].Span.End:c.Span.Start], intro, trigger.IsGerund(c.Text)) {
			return ""
		}
		items = append(items, file.Slice(c.Span))
	}
	list := bullets(items)
	if trigger.HasHan(intro) {
		list = intro + "：\n\n" + list
	} else if intro != "" {
		list = intro + ":\n\n" + list
	}
	if rest != "" {
		list += "\n\n" + rest
	}
	return list
}

// bySentence makes a bullet of each sentence, when every one of them opens a trigger.
func bySentence(file *source.File, paragraph source.Span, triggers []trigger.Phrase) string {
	var items []string
	start := paragraph.Start
	for i, c := range triggers {
		if i+1 < len(triggers) && triggers[i+1].Continues {
			continue
		}
		rest, ended := cutStop(file.Text[c.Span.End:paragraph.End])
		item := file.Text[start : paragraph.End-len(rest)]
		if !ended || c.Implied != triggers[0].Implied || !isBalanced(item) || strings.Contains(strings.TrimSpace(item), ". ") {
			return ""
		}
		items, start = append(items, item), paragraph.End-len(rest)
	}
	if start < paragraph.End || len(items) < 2 {
		return ""
	}
	return bullets(items)
}

func bullets(items []string) string {
	for i, item := range items {
		items[i] = "- " + strings.ReplaceAll(strings.TrimSpace(item), "\n", " ")
	}
	return strings.Join(items, "\n")
}

// cutStop returns what follows the full stop that opens a text, and whether the sentence does end there.
func cutStop(text string) (rest string, ended bool) {
	for _, stop := range [...]string{".", "。"} {
		if rest, ok := strings.CutPrefix(text, stop); ok {
			return strings.TrimSpace(rest), true
		}
	}
	return "", text == ""
}

func isBalanced(text string) bool {
	return strings.Count(strings.ReplaceAll(text, "**", ""), "*")%2 == 0 && strings.Count(text, "**")%2 == 0 && strings.Count(text, "`")%2 == 0
}

// onlyJoins reports whether the text between two phrases says no more than a new bullet would.
// Between conditions "and" does say more, since it asks for both.
func onlyJoins(gap, intro string, activities bool) bool {
	for word := range strings.FieldsFuncSeq(gap, func(r rune) bool { return strings.ContainsRune(" \n,;，、；", r) }) {
		if word != "or" && word != "或" && (word != "and" || !activities) && !strings.HasSuffix(intro, " "+word) {
			return false
		}
	}
	return true
}

// keepsClauses reads the skill as a fix would leave it, and reports whether it says the same and breaks no other trigger rule.
func keepsClauses(pass *rule.Pass, span source.Span, list string) bool {
	file, edited := pass.Skill.File, *pass.Skill.Document
	edited.File = source.New(file.Path, file.Text[:span.Start]+list+file.Text[span.End:])
	edited.Body.End = len(edited.File.Text)
	before, after := trigger.Of(pass.Def), trigger.Read(&edited)
	least, most := setting(pass, triggersTooFewID, leastTriggers), setting(pass, triggersTooManyID, mostTriggers)
	inBody := slices.DeleteFunc(slices.Clone(after.Triggers), func(c trigger.Phrase) bool { return c.Origin != trigger.Body })
	sameText := func(a, b trigger.Phrase) bool { return a.Text == b.Text }
	return slices.EqualFunc(before.Exclusions, after.Exclusions, sameText) && slices.ContainsFunc(inBody, func(c trigger.Phrase) bool { return c.Listed }) &&
		len(tallied(after.Triggers, (*reading).isVacuous).counted) >= min(len(triggersOf(pass).counted), least) &&
		len(inBody) <= most && len(tallied(inBody, (*reading).isVacuous).repeats) == 0
}

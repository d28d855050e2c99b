package scripts

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/scriptwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

const invoiceSection = "## Invoice emails\n\nSend each customer the invoice that is due. Collect the addresses, fill in the letter, attach the invoice, " +
	"and record the day on which it went out, so that a reminder can follow after thirty days.\n\n```bash\nsh scripts/invoice.sh\n```\n"

var capabilityUndescribed = &rule.Rule{
	ID: "capability-undescribed", Family: rule.Scripts, Severity: finding.Advisory, Traits: rule.SkillsOnly,
	Needs:   rule.Folder | rule.Body | rule.Description | rule.Wording,
	Summary: message.Fixed("A major section shares nothing with the description", "某个主要章节与描述毫无共同之处"),
	Why:     message.Fixed("A host picks a skill by its description, so requests for this part never reach it.", "宿主依据描述选择技能，因此针对这部分的请求永远到不了该技能。"),
	Details: message.Fixed("It looks at second-level sections that take up a tenth of the file and run a script named after them, and fires when no word of the headings, the script's name or the "+
		"opening paragraph is in the description. Sections on set-up, usage and the like are let through.",
		"检查占全文十分之一以上且运行同名脚本的二级章节；当标题、脚本名和首段中没有任何词出现在描述里时触发。关于安装、用法之类的章节不会触发。"),
	Bad:   example(invoiceSection, "scripts/invoice.sh", "#!/bin/sh\necho done\n"),
	Good:  example(strings.Replace(invoiceSection, "Invoice emails", "Sales invoices", 1), "scripts/invoice.sh", "#!/bin/sh\necho done\n"),
	Check: checkCapabilities,
}

var (
	undescribed     = message.New("the section \"{0}\" runs {1}, but the description says nothing of it", "章节“{0}”会运行 {1}，但描述对此只字未提")
	describeOrSplit = message.Fixed("Name this capability in the description, or move it to a skill of its own.", "在描述中写明这项能力，或把它移到单独的技能中。")
)

func checkCapabilities(p *rule.Pass) {
	doc := p.Skill.Markdown()
	sections := map[string][]int{} // By script.
	var order []string
	for _, call := range scriptsOf(p).Calls() {
		if name := call.Script.Name; call.Doc == doc && !call.Script.IsEmpty() {
			if sections[name] == nil {
				order = append(order, name)
			}
			sections[name] = append(sections[name], majorSection(doc, call.Block))
		}
	}
	if len(order) == 0 {
		return
	}
	described := words.Concepts(p.Def.Description + " " + p.Skill.Name() + " " + p.Skill.Field("when_to_use").Text())
	told := map[int]bool{markdown.None: true}
	for _, name := range order {
		heading := sections[name][0]
		if told[heading] || len(slices.Compact(sections[name])) > 1 || scriptwords.RoutineHeading.In(phrase.Split(doc.Text(heading))) ||
			!shares(doc.Text(heading), words.Concepts(title(name))) {
			continue
		}
		told[heading] = true
		if section := doc.SectionSpan(heading); section.Len()*majorShare >= len(doc.File.Text) && !touches(doc, heading, name, described) {
			f := finding.New(doc.File, doc.Blocks[heading].Span, undescribed.With(doc.Text(heading), name))
			report(p, f.Advise(describeOrSplit, ""), true)
		}
	}
}

// majorSection returns the second-level heading above a block, or [markdown.None].
func majorSection(doc *markdown.Document, block int) int {
	heading := doc.Blocks[block].Section
	for heading != markdown.None && doc.Blocks[heading].Level != 2 {
		heading = doc.Blocks[heading].Section
	}
	return heading
}

// majorShare makes a section major when it is at least this part of the file.
const majorShare = 10

// touches reports whether a script's name, or its section's headings or opening paragraph, has a concept of the description.
func touches(doc *markdown.Document, heading int, script string, described []string) bool {
	about := title(script)
	for i, end := heading, doc.SectionEnd(heading); i < end; i++ {
		if kind := doc.Blocks[i].Kind; kind == markdown.Heading || kind == markdown.Paragraph && i <= heading+2 {
			about += " " + doc.Text(i)
		}
	}
	return shares(about, described)
}

func shares(text string, concepts []string) bool {
	return slices.ContainsFunc(words.Concepts(text), func(concept string) bool { return slices.Contains(concepts, concept) })
}

// title returns the words of a script's file name.
func title(script string) string {
	return strings.ReplaceAll(strings.TrimSuffix(path.Base(script), path.Ext(script)), "_", " ")
}

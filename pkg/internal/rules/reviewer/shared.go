package reviewer

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords/house"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// maxRelated is the most further places that one finding lists.
const maxRelated = 9

var (

	// outlineOf gives the block of each house heading, or markdown.None.
	outlineOf = rule.Fact(func(p *rule.Pass) (outline [house.Sections]int) {
		for s := range outline {
			outline[s] = markdown.None
		}
		doc := p.Skill.Markdown()
		for _, h := range secondLevel(doc) {
			if s, ok := house.SectionOf(doc.Text(h)); ok && outline[s] == markdown.None {
				outline[s] = h
			}
		}
		return outline
	})

	lacksSection = message.New("there is no \"{0}\" section", "没有“{0}”一节")
	alsoHere     = message.Fixed("also here", "此处也是")
	morePlaces   = message.New("{0} (and {1} more like it)", "{0}（另有 {1} 处类似情况）")
)

func secondLevel(doc *markdown.Document) []int {
	return slices.DeleteFunc(slices.Clone(doc.Headings), func(h int) bool {
		return doc.Blocks[h].Level != 2 || doc.Blocks[h].Quoted || doc.Blocks[h].Item != nil
	})
}

// section returns a house section's heading and the block after its last. Without it the rule is UNKNOWN,
// since headings-incomplete already reports the cause.
func section(p *rule.Pass, s house.Section) (heading, end int, ok bool) {
	if heading = outlineOf(p)[s]; heading == markdown.None {
		p.Unknown(lacksSection.Of(s.Heading()))
		return 0, 0, false
	}
	return heading, p.Skill.Markdown().SectionEnd(heading), true
}

// langOf returns the language that text to paste into a skill must be in.
func langOf(p *rule.Pass) message.Lang {
	if trigger.Of(p.Def).Language == trigger.Chinese {
		return message.Chinese
	}
	return message.English
}

// once returns a finding of which a skill has at most one, so that it keeps its identity through edits.
func once(p *rule.Pass, span source.Span, what message.Text) finding.Finding {
	f := finding.New(p.Skill.File, span, what)
	f.Key = p.Rule.ID
	return f
}

// lineOf returns the first line of a block, with its marks.
func lineOf(p *rule.Pass, block int) source.Span {
	return p.Skill.File.LineAt(p.Skill.Markdown().Blocks[block].Span.Start)
}

// place returns where something missing belongs: the first of some sections that the skill has, or else the body's start.
func place(p *rule.Pass, sections ...house.Section) source.Span {
	for _, s := range sections {
		if heading := outlineOf(p)[s]; heading != markdown.None {
			return lineOf(p, heading)
		}
	}
	return p.Skill.File.LineAt(p.Skill.File.Trim(p.Skill.Body).Start)
}

// spelled returns a passage as the file spells it, on one line.
func spelled(p *rule.Pass, m passage) string {
	return source.Clip(strings.ReplaceAll(finding.Quote(p.Skill.File, m.span), "*", ""), 80)
}

// inSentence returns a finding at a match, with its sentence as evidence.
func inSentence(p *rule.Pass, m passage, what message.Text) finding.Finding {
	const leadIn = 100
	f, context := finding.New(p.Skill.File, m.span, what), m.sentence.Span
	if from := m.span.Start - leadIn; from > context.Start {
		context.Start = from + strings.IndexByte(p.Skill.File.Text[from:m.span.Start], ' ') + 1
	}
	for bold := 0; bold < 2 && context.Start > 0 && p.Skill.File.Text[context.Start-1] == '*'; bold++ {
		context.Start--
	}
	f.Evidence = finding.Quote(p.Skill.File, context)
	return f
}

// reportEach reports each sentence that has a match.
func reportEach(p *rule.Pass, matches []passage, what *message.Template, next message.Text, paste string) {
	matches = slices.CompactFunc(matches, func(a, b passage) bool { return a.sentence == b.sentence })
	for _, m := range matches {
		p.Report(inSentence(p, m, what.With(spelled(p, m))).Advise(next, paste))
	}
}

// reportAll reports a habit once, at its first match.
func reportAll(p *rule.Pass, matches []passage, what *message.Template, next message.Text, paste string) {
	if len(matches) == 0 {
		return
	}
	matches = slices.CompactFunc(matches, func(a, b passage) bool { return a.span.Start == b.span.Start })
	f := inSentence(p, matches[0], what.With(spelled(p, matches[0]))).Advise(next, paste)
	f.Key = p.Rule.ID
	p.Report(withOthers(f, len(matches)-1, func(i int) finding.Location { return finding.At(p.Skill.File, matches[i+1].span) }))
}

// withOthers adds to a finding the count of further places with the same fault, and the first few of them.
func withOthers(f finding.Finding, count int, at func(i int) finding.Location) finding.Finding {
	if count > 0 {
		f.Message = morePlaces.Of(f.Message, message.Int(count))
	}
	for i := range min(count, maxRelated) {
		f.Related = append(f.Related, finding.Related{Location: at(i), Message: alsoHere})
	}
	return f
}

const (
	exampleFile        = "skills/minutes/SKILL.md"
	exampleDescription = "Drafts meeting minutes from a transcript."
)

// described returns an example that is about the description.
func described(description string) rule.Example {
	return rule.Example{exampleFile: "---\nname: minutes\ndescription: " + description + "\n---\n"}
}

// saying returns an example that is about the body. More files follow it as path and content.
func saying(body string, more ...string) rule.Example {
	example := rule.Example{exampleFile: described(exampleDescription)[exampleFile] + body + "\n"}
	for pair := range slices.Chunk(more, 2) {
		example[pair[0]] = pair[1] + "\n"
	}
	return example
}

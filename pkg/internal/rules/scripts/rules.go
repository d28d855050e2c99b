// Package scripts holds the rules on whether bundled scripts do what the skill says.
package scripts

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/script"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
)

// Rules lists the package's rules.
var Rules = []*rule.Rule{
	toolUnused, capabilityUndescribed,
	flagUndeclared, flagRequiredMissing, flagValueMismatch, flagUndocumented,
	subcommandUnknown, scriptSyntax,
	timeoutMissing, errorSwallowed, shellNoErrexit,
	outputFieldMismatch, sideEffectUndocumented,
	importMissing, configUnused,
	toolUnpinned,
}

// maxListed is the most names or places in one finding.
const maxListed = 6

var (
	scriptsOf = rule.Fact(func(p *rule.Pass) *script.Set { return script.Open(p.Skill) })
	toolsOf   = rule.Fact(func(p *rule.Pass) []*script.Script { return scriptsOf(p).Tools() })
	// proseOf is all that the skill's documents say, in lower case.
	proseOf = rule.Fact(func(p *rule.Pass) string {
		var all strings.Builder
		for _, doc := range scriptsOf(p).Documents() {
			if file, err := doc.Text(); err == nil {
				all.WriteString(file.Text + "\n")
			}
		}
		return strings.ToLower(all.String())
	})

	andMore  = message.New("{0} (and {1} more)", "{0}（另有 {1} 个）")
	alsoHere = message.Fixed("also here", "此处也是")
)

// report records a finding with its status.
func report(p *rule.Pass, f finding.Finding, guess bool) {
	if f.Status = finding.Confirmed; guess {
		f.Status = finding.NeedsClarification
	}
	p.Report(f)
}

// inScript returns one finding for all the like places in a script.
func inScript(s *script.Script, marks []program.Mark, what message.Text) finding.Finding {
	f := finding.New(s.File(), marks[0].Span, what)
	for _, mark := range marks[1:min(len(marks), maxListed)] {
		f.Related = append(f.Related, finding.Related{Location: finding.At(s.File(), mark.Span), Message: alsoHere})
	}
	for _, mark := range marks[len(f.Related)+1:] {
		f.Unlisted = append(f.Unlisted, s.File().Slice(mark.Span))
	}
	f.Key = s.Name
	return f
}

// some joins the first few distinct names.
func some(names []string) message.Text {
	names = distinct(names)
	if len(names) > maxListed {
		return andMore.Of(message.Names(names[:maxListed]), message.Int(len(names)-maxListed))
	}
	return message.Names(names)
}

func distinct(names []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		known := seen[name]
		seen[name] = true
		return known
	})
}

func namesOf(marks []program.Mark) []string {
	names := make([]string, len(marks))
	for i, mark := range marks {
		names[i] = mark.Name
	}
	return names
}

// example returns a skill with a body and further files, given as path and content in turn.
func example(body string, files ...string) rule.Example {
	e := rule.Example{"skills/report/SKILL.md": "---\nname: report\ndescription: Builds a sales report. Use when asked for sales figures.\n---\n" + body}
	for pair := range slices.Chunk(files, 2) {
		e["skills/report/"+pair[0]] = pair[1]
	}
	return e
}

func fenced(command string) string { return "```bash\n" + command + "\n```\n" }

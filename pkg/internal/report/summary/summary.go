// Package summary writes a result as one Markdown page that stands alone, for a GitHub step summary or a comment.
package summary

import (
	"cmp"
	"io"
	"slices"
	"strconv"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
)

// Options change how the page is written.
type Options struct {
	Lang message.Lang
	// FileURL, if set, is the address that a repository path is appended to for a link. It ends with a slash.
	FileURL string
	Hints   report.Hints
}

var (
	couldNotCheck = message.Fixed("could not check", "无法检查")
	verdictLine   = message.New("{0}. {1}", "{0}。{1}")
	profileLine   = message.New("Profile: {0}.", "配置档：{0}。")
	failsOn       = message.New("The run fails because it is set to fail on {0} findings.", "由于失败阈值设为{0}，本次运行失败。")

	titleSkills   = message.Fixed("Skills", "技能")
	columnSkill   = message.Fixed("Skill", "技能")
	columnPath    = message.Fixed("Path", "路径")
	columnVerdict = message.Fixed("Verdict", "结论")
	cleanSkills   = message.New("{0} without findings", "{0} 个没有发现的技能")

	titleUnknown = message.New("UNKNOWN: {0} {0|case|cases} that a rule could not decide", "UNKNOWN：规则无法判定的 {0} 种情形")
	columnReason = message.Fixed("Reason", "原因")
	columnRules  = message.Fixed("Rules", "规则")
	everyRule    = message.Fixed("all", "全部")
)

// Write prints the page: the tickets of held skills, the verdict, and then the detail. It stays under 1 MiB.
func Write(w io.Writer, result *finding.Result, options Options) error {
	p := &page{Options: options, result: result}
	shown := report.Shown(result)
	p.tickets()
	p.verdict()
	p.skills(shown)
	p.releases()
	p.collisions(shown)
	p.findings(shown)
	p.unknowns()
	_, err := io.WriteString(w, p.out.String())
	return err
}

// Failure returns the page of a run that reached no verdict.
func Failure(cause message.Text, lang message.Lang) string {
	p := &page{Options: Options{Lang: lang}}
	p.block("## triggerlint: " + p.say(couldNotCheck))
	p.block(p.say(cause))
	return p.out.String()
}

func (p *page) verdict() {
	result := p.result
	p.block("## triggerlint: " + string(result.Verdict))
	line := verdictLine.Of(sentence(report.Counts(result), p.Lang), report.Checked(result))
	if result.Profile != "" {
		line = message.Sentences(line, profileLine.With(result.Profile))
	}
	p.block(p.say(message.Sentences(line, report.Hidden(result))))
	if result.Failed && result.Verdict != finding.Blocked {
		p.block(p.say(failsOn.Of(result.FailOn.Label())))
	}
	p.block(list(p, noteBudget, result.Notes, func(note message.Text) string { return "> " + p.say(note) + "\n\n" }))
	p.block(report.Adoption(result).In(p.Lang)) // Our own words, with their own code spans.
}

// sentence starts a phrase with a capital letter.
func sentence(phrase message.Text, lang message.Lang) message.Text {
	text := phrase.In(lang)
	if text != "" && 'a' <= text[0] && text[0] <= 'z' {
		text = string(text[0]-'a'+'A') + text[1:]
	}
	return message.Raw(text)
}

// tally counts one skill's findings, from holds down to minor ones.
type tally [finding.Hold - finding.Advisory]int

// skills gives each skill a row, worst first. Those without findings are folded away when there are many.
func (p *page) skills(shown []*finding.Finding) {
	const mostInView = 20
	if len(p.result.Skills) == 0 {
		return
	}
	tallies := map[string]tally{}
	for _, f := range shown {
		counts := tallies[f.Skill]
		counts[finding.Hold-f.Severity]++
		tallies[f.Skill] = counts
	}
	inView := slices.Clone(p.result.Skills)
	slices.SortStableFunc(inView, func(a, b finding.Skill) int {
		first, second := tallies[a.Path], tallies[b.Path]
		return slices.Compare(second[:], first[:])
	})
	var folded []finding.Skill
	if clean := slices.IndexFunc(inView, func(s finding.Skill) bool { return tallies[s.Path] == tally{} }); clean >= 0 && len(inView) > mostInView {
		inView, folded = inView[:clean], inView[clean:]
	}
	p.heading(titleSkills)
	if len(inView) > 0 {
		p.block(p.skillTable(inView, tallies))
	}
	if len(folded) > 0 {
		p.block(p.fold(cleanSkills.Of(message.Int(len(folded))), p.skillTable(folded, tallies)))
	}
}

func (p *page) skillTable(skills []finding.Skill, tallies map[string]tally) string {
	columns := []message.Text{columnSkill, columnPath, columnVerdict}
	for severity := finding.Hold; severity > finding.Advisory; severity-- {
		columns = append(columns, sentence(severity.Label(), p.Lang))
	}
	return p.header(columns...) + list(p, skillBudget, skills, func(s finding.Skill) string {
		cells := []string{cellCode(s.Name), p.link(cellCode(s.Path), s.Path, 0), string(s.Verdict)}
		for _, count := range tallies[s.Path] {
			cells = append(cells, "")
			if count > 0 {
				cells[len(cells)-1] = strconv.Itoa(count)
			}
		}
		return row(cells...)
	})
}

func (p *page) unknowns() {
	groups := report.GroupUnknowns(p.result.Unknowns)
	if len(groups) == 0 {
		return
	}
	rows := list(p, unknownBudget, groups, func(g report.UnknownGroup) string {
		return row(cellCode(g.Path), p.cell(g.Reason), cmp.Or(p.cell(message.Names(g.Rules)), p.cell(everyRule)))
	})
	p.block(p.fold(titleUnknown.Of(message.Int(len(groups))), p.header(columnPath, columnReason, columnRules)+rows))
}

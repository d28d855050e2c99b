// Package summary writes a result as one Markdown page that stands alone, for a GitHub step summary or a comment.
package summary

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/runner"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
	"github.com/triggerlint/triggerlint/pkg/internal/report/mdtext"
)

// Options change how the page is written.
type Options struct {
	Lang  message.Lang
	Hints report.Hints
	// Links is nil where the repository has no address.
	Links Linker
	// Limit is the most bytes that the page may take. Zero stands for the limit of a step summary.
	Limit int
}

// Linker finds files on the web.
type Linker interface {
	// Head returns the address of a spot in the checked content, and the spot as it is numbered there.
	Head(report.Spot) (string, report.Spot)
	// Base returns the address of a spot in the base.
	Base(report.Spot) string
}

var (
	couldNotCheck = message.Fixed("could not check", "无法检查")
	verdictLine   = message.New("{0}. {1}", "{0}。{1}")
	newCount      = message.New("{0} of the findings {0|is|are} new.", "其中 {0} 项发现是新的。")
	profileLine   = message.New("Profile: {0}.", "配置档：{0}。")
	advisories    = message.New("{0} {0|advisory is|advisories are} left out. This command shows {0|it|them}:", "已略去 {0} 项建议。以下命令可显示：")

	titleSkills   = message.New("{0} {0|skill|skills} checked", "已检查 {0} 个技能")
	columnSkill   = message.Fixed("Skill", "技能")
	columnPath    = message.Fixed("Path", "路径")
	columnVerdict = message.Fixed("Verdict", "结论")

	titleUnknown = message.New("UNKNOWN: {0} {0|case|cases} that a rule could not decide", "UNKNOWN：规则无法判定的 {0} 种情形")
	columnReason = message.Fixed("Reason", "原因")
	columnRules  = message.Fixed("Rules", "规则")
	everyRule    = message.Fixed("all", "全部")
)

// Write prints the page: the verdict and the next step, what the change does, the new findings, and then, folded,
// the older findings and all detail.
func Write(w io.Writer, result *finding.Result, options Options) error {
	p := &page{Options: options, result: result}
	p.Limit = cmp.Or(p.Limit, runner.MaxSummary)
	brought, older := report.ByAge(result, report.Shown(result))
	p.verdict(brought, older)
	p.changes()
	p.findings(brought)
	p.block("---")
	p.olderFindings(older)
	p.tickets()
	p.releases()
	p.skills()
	p.unknowns()
	if n := result.Count(finding.Advisory); n > 0 {
		p.block(p.say(advisories.Of(message.Int(n))) + " " + code(p.Hints.Check("--verbose")))
	}
	_, err := io.WriteString(w, strings.TrimSuffix(p.out.String(), "---\n\n"))
	return err
}

// Failure returns the page of a run that reached no verdict.
func Failure(cause message.Text, lang message.Lang) string {
	p := &page{Options: Options{Lang: lang}}
	p.block("## triggerlint: " + p.say(couldNotCheck))
	p.block(p.say(cause))
	return p.out.String()
}

func (p *page) verdict(brought, older []*finding.Finding) {
	result := p.result
	p.block("## triggerlint: " + string(result.Verdict))
	p.block("**" + p.say(labelNext) + "** " + p.nextStep(brought, older))
	line := verdictLine.Of(sentence(report.Counts(result), p.Lang), report.Checked(result))
	if len(older) > 0 {
		line = message.Sentences(line, newCount.Of(message.Int(len(brought))))
	}
	if result.Profile != "" {
		line = message.Sentences(line, profileLine.With(result.Profile))
	}
	p.block(p.say(message.Sentences(line, report.FailsOn(result), report.Hidden(result))))
	p.block(list(p, p.share(5), result.Notes, func(note message.Text) string { return "> " + p.say(note) + "\n\n" }))
}

// sentence starts a phrase with a capital letter.
func sentence(phrase message.Text, lang message.Lang) message.Text {
	text := phrase.In(lang)
	if text != "" && source.IsLower(text[0]) {
		text = string(text[0]-'a'+'A') + text[1:]
	}
	return message.Raw(text)
}

// tally counts one skill's findings, from holds down to minor ones.
type tally [finding.Hold - finding.Advisory]int

// skills gives each skill a row, worst first.
func (p *page) skills() {
	skills := slices.Clone(p.result.Skills)
	if len(skills) == 0 {
		return
	}
	tallies := map[string]tally{}
	for _, f := range report.Shown(p.result) {
		counts := tallies[f.Skill]
		counts[finding.Hold-f.Severity]++
		tallies[f.Skill] = counts
	}
	slices.SortStableFunc(skills, func(a, b finding.Skill) int {
		first, second := tallies[a.Path], tallies[b.Path]
		return slices.Compare(second[:], first[:])
	})
	columns := []message.Text{columnSkill, columnPath, columnVerdict}
	for severity := finding.Hold; severity > finding.Advisory; severity-- {
		columns = append(columns, sentence(severity.Label(), p.Lang))
	}
	p.block(p.fold(titleSkills.Of(message.Int(len(skills))), p.header(columns...)+list(p, p.share(60), skills, func(s finding.Skill) string {
		cells := []string{cellCode(s.Name), p.link(report.Spot{Path: s.Path}, cellCode), string(s.Verdict)}
		for _, count := range tallies[s.Path] {
			cells = append(cells, strings.TrimLeft(strconv.Itoa(count), "0"))
		}
		return mdtext.Row(cells...)
	})))
}

func (p *page) unknowns() {
	groups := report.GroupUnknowns(p.result.Unknowns)
	if len(groups) == 0 {
		return
	}
	rows := list(p, p.share(90), groups, func(g report.UnknownGroup) string {
		return mdtext.Row(cellCode(g.Path), p.cell(g.Reason), cmp.Or(p.cell(message.Names(g.Rules)), p.cell(everyRule)))
	})
	p.block(p.fold(titleUnknown.Of(message.Int(len(groups))), p.header(columnPath, columnReason, columnRules)+rows))
}

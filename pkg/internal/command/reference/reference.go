// Package reference describes the rules themselves: as a list, as one explanation, and as the pages of the manual.
package reference

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/report/mdtext"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var (
	familyTitles = map[rule.Family]message.Text{
		rule.Loading: message.Fixed("Loading", "加载"), rule.Triggers: message.Fixed("Triggers", "触发条件"),
		rule.Registry: message.Fixed("Registry", "注册表"), rule.Safety: message.Fixed("Safety", "安全"),
		rule.Structure: message.Fixed("Structure", "结构"), rule.Scripts: message.Fixed("Scripts", "脚本"),
		rule.Reviewer: message.Fixed("Reviewer profile", "reviewer 配置档"), rule.Suppression: message.Fixed("Inline ignores", "行内忽略"),
	}
	severityLine = message.New("Severity: {0}.", "严重级别：{0}。")
	inProfiles   = message.New("{0}; {1} in {2}", "{0}；在 {2} 中为{1}")
	codesLine    = message.New("Review code: {0}.", "评审编号：{0}。")
	isFixable    = message.Fixed("`triggerlint fix` can fix some of its findings.", "`triggerlint fix` 可修复它的部分问题。")
	isMandatory  = message.Fixed("No setting, baseline or comment silences it.", "任何设置、基线或注释都不能屏蔽它。")
	isAlwaysOn   = message.Fixed("It cannot be switched off.", "它不能被关闭。")
	whyLine      = message.New("Why it matters: {0}", "为何重要：{0}")
	optionLine   = message.New("Option `{0}` (default `{1}`): {2}", "选项 `{0}`（默认 `{1}`）：{2}")
	sourceLine   = message.New("Source: {0}", "来源：{0}")
	ownSource    = message.Fixed("triggerlint's own convention, not a host's requirement.", "triggerlint 自身的约定，并非宿主的要求。")
	labelBefore  = message.Fixed("Before the change", "变更之前")
	labelBad     = message.Fixed("Bad", "反例")
	labelGood    = message.Fixed("Good", "正例")
	sameFiles    = message.New("{0} as above.", "{0} 同上。")
	moreLines    = message.New("[{0} more lines]", "[还有 {0} 行]")
	listHint     = message.Fixed("`triggerlint explain RULE` gives a rule's reason, examples and source.", "`triggerlint explain RULE` 可查看规则的原因、示例和来源。")
)

// Of returns the rules of one family.
func Of(catalogue []*rule.Rule, family rule.Family) []*rule.Rule {
	return slices.DeleteFunc(slices.Clone(catalogue), func(r *rule.Rule) bool { return r.Family != family })
}

// List returns a line for each rule, with its severity in a profile.
func List(catalogue []*rule.Rule, profile config.Profile, lang message.Lang) string {
	var out strings.Builder
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for _, family := range rule.Families {
		_, _ = fmt.Fprintln(table, familyTitles[family].In(lang)) // A strings.Builder takes every write.
		for _, r := range Of(catalogue, family) {
			severity, _ := r.UnderProfile(profile)
			_, _ = fmt.Fprintf(table, "  %s\t%s\t%s\t%s\n", r.ID, strings.Join(r.Codes, " "), severity.Label().In(lang), r.Summary.In(lang))
		}
		_, _ = fmt.Fprintln(table)
	}
	_ = table.Flush()
	return out.String() + listHint.In(lang)
}

// Explain returns all that is known of a rule, as Markdown that reads well unrendered too.
func Explain(r *rule.Rule, lang message.Lang) string {
	var out strings.Builder
	paragraph := func(text message.Text) {
		if !text.IsZero() {
			out.WriteString(angles(text.In(lang)) + "\n\n")
		}
	}
	fmt.Fprintf(&out, "## %s\n\n", r.ID)
	paragraph(r.Summary)
	paragraph(facts(r))
	paragraph(whyLine.Of(r.Why))
	paragraph(r.Details)
	for _, option := range r.Options {
		paragraph(optionLine.Of(message.Raw(option.Name), message.Raw(defaultOf(option)), option.Doc))
	}
	example(&out, labelBefore, r.Before, nil, lang)
	example(&out, labelBad, r.Bad, r.Before, lang)
	example(&out, labelGood, r.Good, r.Bad, lang)
	if r.Source == "" {
		paragraph(sourceLine.Of(ownSource))
	} else {
		paragraph(sourceLine.With(r.Source))
	}
	return out.String()
}

// angles keeps a placeholder such as <name> from being read as HTML, outside code spans.
func angles(text string) string {
	parts := strings.Split(text, "`")
	for i := 0; i < len(parts); i += 2 {
		parts[i] = strings.ReplaceAll(parts[i], "<", `\<`)
	}
	return strings.Join(parts, "`")
}

func facts(r *rule.Rule) message.Text {
	usual, _ := r.UnderProfile(config.Standard)
	severities, others := usual.Label(), map[finding.Severity][]config.Profile{}
	for _, profile := range config.Profiles {
		if severity, _ := r.UnderProfile(profile); severity != usual {
			others[severity] = append(others[severity], profile)
		}
	}
	for _, severity := range slices.Sorted(maps.Keys(others)) {
		severities = inProfiles.Of(severities, severity.Label(), message.Names(others[severity]))
	}
	all := []message.Text{severityLine.Of(severities)}
	if len(r.Codes) > 0 {
		all = append(all, codesLine.Of(message.Names(r.Codes)))
	}
	for i, trait := range []rule.Trait{rule.Fixable, rule.Mandatory, rule.AlwaysOn} {
		if r.Is(trait) {
			all = append(all, []message.Text{isFixable, isMandatory, isAlwaysOn}[i])
		}
	}
	return message.Sentences(all...)
}

func defaultOf(option config.Option) string {
	value := option.Default
	return [...]string{
		config.IntOption: strconv.Itoa(value.Int), config.BoolOption: strconv.FormatBool(value.Bool),
		config.TextOption: strconv.Quote(value.Text), config.ListOption: "[" + strings.Join(value.List, ", ") + "]",
	}[option.Type]
}

// example shows the files of an example, less those that the one above has already shown.
func example(out *strings.Builder, label message.Text, files, above rule.Example, lang message.Lang) {
	var same []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if shown, ok := above[name]; ok && shown == files[name] {
			same = append(same, mdtext.Code(name))
			continue
		}
		fmt.Fprintf(out, "**%s** %s\n\n%s\n", label.In(lang), mdtext.Code(name), mdtext.Fence("text", shorten(files[name], lang)))
	}
	if len(same) > 0 && len(same) == len(files) {
		fmt.Fprintf(out, "**%s** %s\n\n", label.In(lang), sameFiles.Of(message.Names(same)).In(lang))
	}
}

// shorten cuts the examples that have to be long to fire their rule.
func shorten(text string, lang message.Lang) string {
	const mostLines, longestLine = 40, 300
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	if len(lines) > mostLines {
		lines = append(lines[:mostLines/2], moreLines.Of(message.Int(len(lines)-mostLines/2)).In(lang))
	}
	for i, line := range lines {
		lines[i] = source.Clip(line, longestLine)
	}
	return strings.Join(lines, "\n")
}

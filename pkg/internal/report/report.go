// Package report holds the sentences that every format of the check's report shares.
package report

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

var (
	checked    = message.New("Checked {0} of {1} {1|definition|definitions} ({2}).", "已检查 {1} 个定义中的 {0} 个（{2}）。")
	noFindings = message.Fixed("no findings", "没有发现")
	countOf    = map[finding.Severity]*message.Template{
		finding.Hold:    message.New("{0} {0|hold|holds}", "{0} 项挂起"),
		finding.Blocker: message.New("{0} {0|blocker|blockers}", "{0} 项阻断"),
		finding.Major:   message.New("{0} major", "{0} 项重要"),
		finding.Minor:   message.New("{0} minor", "{0} 项次要"),
	}
	hiddenBaseline = message.New("{0} in the baseline", "{0} 项在基线中")
	hiddenIgnored  = message.New("{0} ignored inline", "{0} 项被行内忽略")
	hiddenOld      = message.New("{0} that the base already had", "{0} 项在基准版本中已存在")
	notCounted     = message.New("Not counted: {0}.", "未计入：{0}。")
	failsOn        = message.New("The run fails because it is set to fail on {0} findings.", "由于失败阈值设为{0}，本次运行失败。")

	adoption = message.Fixed(
		"Adopting triggerlint with existing skills? Any one of these leaves only new faults and holds: `triggerlint init` records a baseline, "+
			"`--new-only` compares with the base, and `--profile portable` makes the rules on trigger boundaries advisories.",
		"在已有技能的仓库中启用 triggerlint？以下任一方式都可只保留新问题和挂起：`triggerlint init` 记录基线，"+
			"`--new-only` 与基准版本比较，`--profile portable` 不再强制触发边界规则。")
)

// Checked says how much the run covered.
func Checked(result *finding.Result) message.Text {
	return checked.Of(message.Int(len(result.Skills)), message.Int(result.Registry), result.Scope)
}

// Counts lists how many open findings there are of each severity above advisory.
func Counts(result *finding.Result) message.Text {
	var counts []message.Text
	for severity := finding.Hold; severity >= finding.Minor; severity-- {
		if n := result.Count(severity); n > 0 {
			counts = append(counts, countOf[severity].Of(message.Int(n)))
		}
	}
	if len(counts) == 0 {
		return noFindings
	}
	return message.List(counts...)
}

// FailsOn says why a run fails although nothing blocks it. It is empty for any other run.
func FailsOn(result *finding.Result) message.Text {
	if !result.Failed || result.Verdict == finding.Blocked {
		return message.Text{}
	}
	return failsOn.Of(result.FailOn.Label())
}

// Hidden says what the filters took out. It is empty when they took nothing.
func Hidden(result *finding.Result) message.Text {
	var parts []message.Text
	add := func(text *message.Template, n int) {
		if n > 0 {
			parts = append(parts, text.Of(message.Int(n)))
		}
	}
	add(hiddenBaseline, result.Hidden.Baseline)
	add(hiddenIgnored, result.Hidden.Ignored)
	add(hiddenOld, result.Hidden.Preexisting)
	if len(parts) == 0 {
		return message.Text{}
	}
	return notCounted.Of(message.List(parts...))
}

// Adoption names the ways to green for a repository with older faults. It is empty when one is in use or none would help.
func Adoption(result *finding.Result) message.Text {
	if !result.Failed || result.NewOnly || result.HasBaseline {
		return message.Text{}
	}
	for _, f := range result.Findings {
		if f.Severity == finding.Blocker && !f.New && (result.Rules[f.Rule].Family == "triggers" || !result.Compared && len(result.Skills) > 1) {
			return adoption
		}
	}
	return message.Text{}
}

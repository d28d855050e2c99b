// Package scorecard measures a registry and each of its skills against targets. Every figure is a share of
// things that were counted; where there is nothing to count, it is UNKNOWN.
package scorecard

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
)

// Metric is one figure of the scorecard.
type Metric struct {
	ID             string
	Title, Formula message.Text
	// Lacking says why there is nothing to count.
	Lacking message.Text
	// Target is to be exceeded, or reached if it is 1. With AtMost it is not to be exceeded.
	Target float64
	AtMost bool
}

// The places of the metrics in a [Row].
const (
	activation = iota
	completion
	rollback
	efficiency
	freshness
	collision
	trust
	metricCount
)

var (
	noResults = message.Fixed("no results were supplied with --results", "未通过 --results 提供结果")
	defaults  = [metricCount]Metric{
		activation: {
			ID: "activation-precision", Target: 0.98, Title: message.Fixed("activation precision", "激活精确率"),
			Formula: message.Fixed("test prompts that reach a skill they are meant for ÷ test prompts that reach it, rightly or wrongly; a lexical estimate, not a model's choice",
				"命中预期技能的测试提示数 ÷ 命中该技能的测试提示总数（无论对错）；这是基于词汇的估计，并非模型的选择"),
			Lacking: message.Fixed("no trigger test reaches a skill", "没有触发测试命中技能"),
		},
		completion: {
			ID: "task-completion-rate", Target: 0.95, Title: message.Fixed("task completion rate", "任务完成率"), Lacking: noResults,
			Formula: message.Fixed("supplied runs that completed ÷ supplied runs that say whether they did", "所提供的运行中已完成的次数 ÷ 记录了是否完成的次数"),
		},
		rollback: {
			ID: "rollback-safety", Target: 1, Title: message.Fixed("rollback safety", "回滚安全性"),
			Formula: message.Fixed("skills whose risky operations all have a gate ÷ skills that direct a risky operation; a release is no gate",
				"所有高风险操作都有确认关卡的技能数 ÷ 会执行高风险操作的技能数；放行不算确认关卡"),
			Lacking: message.Fixed("no risky operation was found, or a file could not be read", "未发现高风险操作，或有文件无法读取"),
		},
		efficiency: {
			ID: "context-efficiency", Target: 0.98, Title: message.Fixed("context efficiency", "上下文效率"),
			Formula: message.Fixed("skills within the body and description limits, and not among the longest of a listing that is over budget ÷ skills",
				"正文和描述均未超限、且不属于超预算列表中最长之列的技能数 ÷ 技能总数"),
			Lacking: message.Fixed("the text could not be read", "无法读取文本"),
		},
		freshness: {
			ID: "doc-freshness", Target: 1, Title: message.Fixed("doc freshness", "文档时效性"),
			Formula: message.Fixed("local references that resolve ÷ local references", "能解析的本地引用数 ÷ 本地引用总数"),
			Lacking: message.Fixed("there are no local references", "没有本地引用"),
		},
		collision: {
			ID: "collision-rate", AtMost: true, Title: message.Fixed("cross-skill collision rate", "跨技能冲突率"),
			Formula: message.Fixed("skills in a MED or HIGH pair that is neither declared nor accepted ÷ skills", "处于未声明且未接受的 MED 或 HIGH 冲突对中的技能数 ÷ 技能总数"),
			Lacking: message.Fixed("there is no description, or no other skill to compare with", "没有描述，或没有其他技能可供比较"),
		},
		trust: {
			ID: "human-trust", Target: 0.98, Title: message.Fixed("human trust", "人工信任度"), Lacking: noResults,
			Formula: message.Fixed("supplied runs that a person trusted ÷ supplied runs that a person rated", "所提供的运行中获得人工信任的次数 ÷ 经人工评价的次数"),
		},
	}
)

func metrics(c config.Scorecard) [metricCount]Metric {
	all := defaults
	for i, target := range [metricCount]*float64{
		activation: c.ActivationPrecision, completion: c.TaskCompletion, rollback: c.RollbackSafety,
		efficiency: c.ContextEfficiency, freshness: c.DocFreshness, collision: c.CollisionRate, trust: c.HumanTrust,
	} {
		if target != nil {
			all[i].Target = *target
		}
	}
	return all
}

// Share is a count out of a total. With a total of 0 it is UNKNOWN.
type Share struct{ Count, Total int }

func (s *Share) add(counted bool) {
	if s.Total++; counted {
		s.Count++
	}
}

// Value returns the share as a number from 0 to 1.
func (s Share) Value() float64 { return float64(s.Count) / float64(max(s.Total, 1)) }

// Status is how a figure stands to its target.
type Status string

// The statuses.
const (
	Met     Status = "MET"
	Missed  Status = "MISSED"
	Unknown Status = "UNKNOWN"
)

// Judge compares a share with the target.
func (m *Metric) Judge(s Share) Status {
	switch value := s.Value(); {
	case s.Total == 0:
		return Unknown
	case m.AtMost && value <= m.Target, !m.AtMost && (value > m.Target || value == 1):
		return Met
	}
	return Missed
}

package config

import (
	"cmp"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// Scorecard holds the targets that the scorecard compares with. Each is a share from 0 to 1, or nil for the default.
type Scorecard struct {
	ActivationPrecision *float64 `yaml:"activation-precision"`
	TaskCompletion      *float64 `yaml:"task-completion-rate"`
	RollbackSafety      *float64 `yaml:"rollback-safety"`
	ContextEfficiency   *float64 `yaml:"context-efficiency"`
	DocFreshness        *float64 `yaml:"doc-freshness"`
	CollisionRate       *float64 `yaml:"collision-rate"`
	HumanTrust          *float64 `yaml:"human-trust"`
}

var errTarget = message.Fixed("a scorecard target is a share from 0 to 1, such as 0.95", "记分卡目标应为 0 到 1 之间的比例，例如 0.95")

func (s *Scorecard) validate() error {
	for _, target := range []*float64{s.ActivationPrecision, s.TaskCompletion, s.RollbackSafety, s.ContextEfficiency, s.DocFreshness, s.CollisionRate, s.HumanTrust} {
		if share := *cmp.Or(target, new(0.0)); share < 0 || share > 1 {
			return errTarget.Err()
		}
	}
	return nil
}

package config

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

// Safety extends what the safety rules know.
type Safety struct {
	// GateMarkers are words that count as a gate wherever they stand in a skill's visible text.
	GateMarkers []string `yaml:"gate-markers"`
	// GateWordings are further ways to say "get approval". Like the built-in ones, each covers the operations
	// that it names or stands before.
	GateWordings []string `yaml:"gate-wordings"`
	// Scratch are further locations whose removal loses nothing.
	Scratch []string `yaml:"scratch"`
	// Operations are further commands that need a gate.
	Operations []Operation `yaml:"operations"`
}

// Operation is a command that needs a gate.
type Operation struct {
	// Command is the program, then the words and flags that make it risky, as in "shipit rollout --all".
	Command string `yaml:"command,required"`
	// Kind is one of [OperationKinds].
	Kind string `yaml:"kind,required"`
}

// OperationKinds are the kinds of damage that a gate can cover.
var OperationKinds = []string{"destructive", "irreversible", "secrets", "remote-code"}

var (
	errOperationKind    = message.New("unknown kind of operation \"{0}\"", "未知的操作类别“{0}”")
	errOperationProgram = message.New("\"{0}\" must start with a program's name of two or more characters, without its folder or wildcards",
		"“{0}”必须以程序名开头：至少两个字符，且不含文件夹或通配符")
	errGateShort = message.New("\"{0}\" is too short for a gate: it would be found in text that asks nobody",
		"“{0}”太短，不能用作确认关卡：并未询问任何人的文本中也会出现它")
	errScratchAll = message.New("\"{0}\" would make every location scratch", "“{0}”会把所有位置都当作临时位置")
)

func (o *Operation) validate() error {
	if !slices.Contains(OperationKinds, o.Kind) {
		return words.Suggest(errOperationKind.With(o.Kind), o.Kind, OperationKinds).Err()
	}
	programs, _, _ := strings.Cut(o.Command, " ")
	for program := range strings.SplitSeq(programs, "|") {
		if len(program) < 2 || program[0] == '-' || strings.ContainsAny(program, `/\*!`) {
			return errOperationProgram.Err(o.Command)
		}
	}
	return nil
}

func (s *Safety) validate() error {
	for _, gate := range slices.Concat(s.GateMarkers, s.GateWordings) {
		if utf8.RuneCountInString(gate) < 2 {
			return errGateShort.Err(gate)
		}
	}
	for _, location := range s.Scratch {
		if strings.Trim(location, "/*.~") == "" {
			return errScratchAll.Err(location)
		}
	}
	return nil
}

// SafetyPolicy is what the safety rules apply to one definition.
type SafetyPolicy struct {
	Safety
	// RequireGovernance says that no gate counts without the arifos declaration.
	RequireGovernance bool
	// AcceptGovernance says that the declaration is a gate by itself.
	AcceptGovernance bool
}

// Policy combines the config under test with the trusted one, so that a change can tighten the safety rules
// at once but loosen them only after it is merged.
func Policy(own, trusted *Config, path string) SafetyPolicy {
	accept := own.Flags.Profile == Arifos || trusted.For(path).Profile == Arifos
	policy := SafetyPolicy{
		Safety:            trusted.Safety,
		RequireGovernance: accept || own.For(path).Profile == Arifos,
		AcceptGovernance:  accept,
	}
	policy.Operations = slices.Clip(policy.Operations)
	for _, operation := range own.Safety.Operations {
		if !slices.Contains(policy.Operations, operation) {
			policy.Operations = append(policy.Operations, operation)
		}
	}
	return policy
}

// Tightened returns the trusted config less the gates and scratch locations that a change takes out.
func (c *Config) Tightened(before, after *Config) *Config {
	kept := func(trusted, before, after []string) []string {
		return slices.DeleteFunc(slices.Clone(trusted), func(item string) bool { return slices.Contains(before, item) && !slices.Contains(after, item) })
	}
	next := *c
	next.Safety.GateMarkers = kept(c.Safety.GateMarkers, before.Safety.GateMarkers, after.Safety.GateMarkers)
	next.Safety.GateWordings = kept(c.Safety.GateWordings, before.Safety.GateWordings, after.Safety.GateWordings)
	next.Safety.Scratch = kept(c.Safety.Scratch, before.Safety.Scratch, after.Safety.Scratch)
	return &next
}

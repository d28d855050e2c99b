package config

import (
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

func TestSafetyRefusesWhatCannotWork(t *testing.T) {
	for text, want := range map[string]string{
		"operations: [{command: shipit, kind: destrutive}]":        `did you mean "destructive"`,
		"operations: [{command: ./bin/shipit, kind: destructive}]": "must start with a program's name",
		"operations: [{command: shipit}]":                          `"kind" is missing`,
		"gate-markers: [a]":                                        "too short",
		"scratch: ['/**']":                                         "every location",
	} {
		if _, err := Parse(source.New("c.yml", "safety:\n  "+text+"\n"), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestAChangeCanOnlyTightenSafety(t *testing.T) {
	own := &Config{Profile: Arifos, Safety: Safety{
		GateMarkers: []string{"own"}, GateWordings: []string{"own"}, Scratch: []string{"own"}, Operations: []Operation{{"own", "secrets"}},
	}}
	policy := Policy(own, &Config{Safety: Safety{Operations: []Operation{{"trusted", "secrets"}}}}, "a/SKILL.md")
	if len(policy.GateMarkers)+len(policy.GateWordings)+len(policy.Scratch) > 0 || policy.AcceptGovernance {
		t.Errorf("the change loosened the policy: %+v", policy)
	}
	if len(policy.Operations) != 2 || !policy.RequireGovernance {
		t.Errorf("the policy lacks a tightening: %+v", policy)
	}
}

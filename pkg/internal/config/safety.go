package config

import "slices"

// Safety extends what the safety rules know.
type Safety struct {
	// GateMarkers are words that count as a gate wherever they stand in a skill's visible text.
	GateMarkers []string `yaml:"gate-markers"`
	// Scratch are further locations whose removal loses nothing.
	Scratch []string `yaml:"scratch"`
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
	return SafetyPolicy{
		Safety:            Safety{GateMarkers: slices.Clone(trusted.Safety.GateMarkers), Scratch: slices.Clone(trusted.Safety.Scratch)},
		RequireGovernance: accept || own.For(path).Profile == Arifos,
		AcceptGovernance:  accept,
	}
}

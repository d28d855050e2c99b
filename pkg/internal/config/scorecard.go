package config

// Scorecard holds the targets that the scorecard compares with.
type Scorecard struct {
	ActivationPrecision *float64 `yaml:"activation-precision"`
}

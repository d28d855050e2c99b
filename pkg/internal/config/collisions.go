package config

// Collisions holds the settings for pairs of skills.
type Collisions struct {
	Accept []AcceptedPair `yaml:"accept"`
}

// AcceptedPair is an overlap that the owners have decided to keep. Each side is a name or a path.
type AcceptedPair struct {
	A      string `yaml:"a,required"`
	B      string `yaml:"b,required"`
	Reason string `yaml:"reason,required"`
}

package config

// Pattern is a rule of the user's own: text that a section must or must not have.
type Pattern struct {
	ID string `yaml:"id,required"`
}

// Package structure holds the rules on how a skill's text and files are laid out.
package structure

import "github.com/triggerlint/triggerlint/pkg/internal/rule"

// Rules lists the package's rules.
var Rules = []*rule.Rule{}

// Package scripts holds the rules on whether bundled scripts do what the skill says.
package scripts

import "github.com/triggerlint/triggerlint/pkg/internal/rule"

// Rules lists the package's rules.
var Rules = []*rule.Rule{}

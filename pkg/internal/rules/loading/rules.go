// Package loading holds the rules on whether a skill loads on the hosts that it is meant for.
package loading

import "github.com/triggerlint/triggerlint/pkg/internal/rule"

// Rules lists the package's rules.
var Rules = []*rule.Rule{}

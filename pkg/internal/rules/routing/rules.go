// Package routing holds the rules on trigger tests and the requests that a change moves.
package routing

import "github.com/triggerlint/triggerlint/pkg/internal/rule"

// Rules lists the package's rules.
var Rules = []*rule.Rule{}

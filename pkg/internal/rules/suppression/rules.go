// Package suppression holds the rules on inline ignores.
package suppression

import "github.com/triggerlint/triggerlint/pkg/internal/rule"

// Rules lists the package's rules.
var Rules = []*rule.Rule{}

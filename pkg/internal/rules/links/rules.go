// Package links holds the rules on links and paths that lead nowhere.
package links

import "github.com/triggerlint/triggerlint/pkg/internal/rule"

// Rules lists the package's rules.
var Rules = []*rule.Rule{}

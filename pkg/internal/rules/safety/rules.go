// Package safety holds the rules on damage that no person is asked about first.
package safety

import "github.com/triggerlint/triggerlint/pkg/internal/rule"

// Rules lists the package's rules.
var Rules = []*rule.Rule{ungatedDestructive}

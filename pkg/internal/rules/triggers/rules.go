// Package triggers holds the rules on how a skill says when it should and should not be used.
package triggers

import "github.com/triggerlint/triggerlint/pkg/internal/rule"

// Rules lists the package's rules.
var Rules = []*rule.Rule{}

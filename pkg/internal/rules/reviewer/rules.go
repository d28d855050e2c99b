// Package reviewer holds the rules on the draft-only house style of the reviewer profile.
package reviewer

import "github.com/triggerlint/triggerlint/pkg/internal/rule"

// Rules lists the package's rules.
var Rules = []*rule.Rule{}

// Package collision holds the rules on skills that claim the same requests.
package collision

import "github.com/triggerlint/triggerlint/pkg/internal/rule"

// Rules lists the package's rules.
var Rules = []*rule.Rule{triggerCollision, siblingUnnamed}

package registry

import "github.com/triggerlint/triggerlint/pkg/internal/rule"

// Each test runs only the rules that it is about, since its small repositories break others too.
var (
	namingRules    = []*rule.Rule{nameDuplicate, nameBuiltin, mirrorDrift, listingBudget}
	collisionRules = []*rule.Rule{triggerCollision, siblingUnnamed}
	routingRules   = []*rule.Rule{triggerTestFailed, promptStolen}
)

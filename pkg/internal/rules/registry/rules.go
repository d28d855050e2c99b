// Package registry holds the rules that compare a skill with the others: their names, their requests and their trigger tests.
package registry

import "github.com/triggerlint/triggerlint/pkg/internal/rule"

// Rules lists the package's rules.
var Rules = []*rule.Rule{
	siblingUnknown, nameDuplicate, nameBuiltin, mirrorDrift, listingBudget, triggerCollision, siblingUnnamed, triggerTestFailed, promptStolen,
}

const claudeURL = "https://code.claude.com/docs/en/skills"

// sample returns the text of a skill, for examples.
func sample(name, body string) string {
	return "---\nname: " + name + "\ndescription: Explains a cron schedule. Use when the user asks when a job runs.\n---\n\n" + body + "\n"
}

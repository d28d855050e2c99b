// Package naming holds the rules on skills that a host must tell apart by name, and list together.
package naming

import "github.com/triggerlint/triggerlint/pkg/internal/rule"

// Rules lists the package's rules.
var Rules = []*rule.Rule{nameDuplicate, nameBuiltin, mirrorDrift, listingBudget}

const claudeURL = "https://code.claude.com/docs/en/skills"

// sample returns the text of a skill, for examples.
func sample(name, body string) string {
	return "---\nname: " + name + "\ndescription: Explains a cron schedule. Use when the user asks when a job runs.\n---\n\n" + body + "\n"
}

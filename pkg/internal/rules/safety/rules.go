// Package safety holds the rules on damage that no person is asked about first.
package safety

import (
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// Rules lists the package's rules.
var Rules = []*rule.Rule{
	ungatedDestructive, ungatedIrreversible, ungatedSecrets, ungatedRemoteCode,
	secretCommitted, secretExfiltration, hiddenText,
	riskyRecipe, embeddedInstruction, toolsOverbroad,
}

// Risks returns a definition's operations and gates. They are worked out once a pass, whichever rule asks first.
var Risks = rule.Fact(func(pass *rule.Pass) *risk.Report { return risk.Analyse(pass.Skill, pass.Safety(pass.At.Path)) })

// example returns a repository with one skill, for a rule's documentation.
func example(name, description, body string) rule.Example {
	return rule.Example{"skills/" + name + "/SKILL.md": "---\nname: " + name + "\ndescription: " + description + "\n---\n" + body}
}

func fenced(commands string) string { return "```sh\n" + commands + "\n```\n" }

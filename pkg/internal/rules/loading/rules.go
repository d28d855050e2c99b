// Package loading holds the rules on whether a skill loads on the hosts that it is meant for.
package loading

import "github.com/triggerlint/triggerlint/pkg/internal/rule"

// Rules lists the package's rules.
var Rules = []*rule.Rule{
	skillUndiscoverable, manifestPathBroken, manifestInvalid, fileUnreadable,
	frontMatterMissing, frontMatterMisplaced, yamlInvalid, yamlCommentTruncates, tomlInvalid,
	keyUnknown, keyType, nameInvalid, nameFolderMismatch,
	descriptionMissing, descriptionTooLong, descriptionMarkup, descriptionTooShort,
	invocationConflict, bodyRewritten, injectionAborts, variableUnset, scriptNotExecutable,
}

const (
	specURL   = "https://agentskills.io/specification"
	claudeURL = "https://code.claude.com/docs/en/skills"
)

const (
	sampleDescription = "Lists the columns of a CSV file. Use when the user asks what an export holds."
	sampleFields      = "name: csv-columns\ndescription: " + sampleDescription + "\n"
	sampleBody        = "\n# CSV columns\n\nRead the header row and list each column.\n"
	samplePath        = "skills/csv-columns/SKILL.md"
	sampleClaudePath  = ".claude/skills/csv-columns/SKILL.md"
	sampleCodexPath   = ".codex/skills/csv-columns/SKILL.md"
)

// sample returns the text of a skill with the given front matter, for examples.
func sample(fields string) string { return "---\n" + fields + "---\n" + sampleBody }

// described returns an example of one skill whose description is written as given.
func described(path, description string) rule.Example {
	return rule.Example{path: sample("name: csv-columns\ndescription: " + description + "\n")}
}

// Package structure holds the rules on a skill's links, size and steps, and on the files that it ships.
package structure

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// Rules lists the package's rules.
var Rules = []*rule.Rule{
	linkBroken, pathMissing, anchorBroken, linkEscapes, referenceUnlinked, scriptUnreferenced,
	bodyTooLong, sectionDuplicated, placeholderLeft, homePath,
	stepNumbering, stepReferenceDangling, countMismatch,
	dataFileInvalid, keysRequired, evalsMissing, completionUnchecked,
}

const specification = "https://agentskills.io/specification"

// maxRelated is the most further places that one finding lists.
const maxRelated = 5

// example returns a repository with one skill, and further files given as pairs of name and content.
// A name that starts with a slash counts from the repository's root.
func example(body string, files ...string) rule.Example {
	const dir = "skills/recipe-scale/"
	repo := rule.Example{dir + "SKILL.md": "---\nname: recipe-scale\ndescription: Scales a recipe. Use when the user asks to halve or double one.\n---\n" + body}
	for i := 0; i+1 < len(files); i += 2 {
		if name, rooted := strings.CutPrefix(files[i], "/"); rooted {
			repo[name] = files[i+1]
		} else {
			repo[dir+name] = files[i+1]
		}
	}
	return repo
}

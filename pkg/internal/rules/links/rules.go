// Package links holds the rules on links and paths that lead nowhere, and on files that nothing leads to.
package links

import "github.com/triggerlint/triggerlint/pkg/internal/rule"

// Rules lists the package's rules.
var Rules = []*rule.Rule{linkBroken, pathMissing, anchorBroken, linkEscapes, referenceUnlinked, scriptUnreferenced}

const specification = "https://agentskills.io/specification"

// maxPerFile caps the findings of one rule in one file, and maxRelated the further places that one finding lists.
const maxPerFile, maxRelated = 50, 5

// example returns a repository with one skill, and further files given as pairs of name and content.
func example(body string, files ...string) rule.Example {
	const dir = "skills/recipe-scale/"
	repo := rule.Example{dir + "SKILL.md": "---\nname: recipe-scale\ndescription: Scales a recipe. Use when the user asks to halve or double one.\n---\n" + body}
	for i := 0; i+1 < len(files); i += 2 {
		repo[dir+files[i]] = files[i+1]
	}
	return repo
}

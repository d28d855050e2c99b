package reference

import (
	"fmt"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// Pages returns the manual's rule pages, by file name.
func Pages(catalogue []*rule.Rule) map[string]string {
	const generated = "<!-- Generated from the rules. Edit the rule, then run: go test ./pkg/internal/command/reference -update -->\n\n"
	pages := map[string]string{}
	var index strings.Builder
	index.WriteString(generated + "# Rules\n\nSeverities are those of the `standard` profile, or of `reviewer` for its own rules. " +
		"A load rule is a blocker only when a targeted host would skip or refuse the skill.\n")
	for _, family := range rule.Families {
		title, name := familyTitles[family].String(), string(family)+".md"
		fmt.Fprintf(&index, "\n## %s\n\n| Rule | Code | Severity | Finds |\n|---|---|---|---|\n", title)
		var page strings.Builder
		for _, r := range Of(catalogue, family) {
			fmt.Fprintf(&index, "| [%s](%s#%[1]s) | %[3]s | %s | %s |\n", r.ID, name, strings.Join(r.Codes, ", "), r.Severity, strings.ReplaceAll(angles(r.Summary.String()), "|", `\|`))
			page.WriteString(Explain(r, message.English))
		}
		pages[name] = generated + "# " + title + " rules\n\n" + strings.TrimSuffix(page.String(), "\n")
	}
	pages["README.md"] = index.String()
	return pages
}

package structure

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
)

var (
	copyFolders = words.SetOf("raw upstream vendor vendored generated scraped crawled mirror")
	originKeys  = words.SetOf("source source_url sourceurl url canonical origin upstream")
)

// opening is how far into a page the signs of its origin stand.
const opening = 600

// isCopied reports whether a page was taken from a website or another project. Its links and paths are then the
// original's, and an edit is lost when it is next fetched. An entry file is always the skill's own.
func isCopied(s *skill.Skill, page *skill.Resource) bool {
	const siteLinks = 3
	file, err := page.Text()
	if err != nil || page == s.Entry || !page.IsMarkdown() {
		return false
	}
	return inCopyFolder(page.Name()) || isFrontPage(page.Name(), file.Text) || source.HasSuffix(page.Name(), "-original.md", "-upstream.md") ||
		namesItsSite(file.Text) || strings.Count(file.Text, "](/") >= siteLinks || strings.Contains(file.Text, "Was this page ") ||
		strings.HasPrefix(file.Text, ">") && strings.Contains(file.Text[:min(len(file.Text), opening)], "/llms.txt") // A site's banner for models.
}

// isFrontPage reports whether a readme in one of a skill's folders opens as a project's does, with a centred logo or badges.
func isFrontPage(name, text string) bool {
	return strings.HasSuffix(name, "/README.md") && source.Contains(text[:min(len(text), opening)], `align="center"`, "img.shields.io")
}

func inCopyFolder(name string) bool {
	folders := strings.Split(name, "/")
	return slices.ContainsFunc(folders[:len(folders)-1], func(folder string) bool { return copyFolders[folder[strings.LastIndexAny(folder, "-_")+1:]] })
}

// namesItsSite reports whether front matter gives a page's address, or a title in the form "Page | Site".
func namesItsSite(text string) bool {
	rest, opens := strings.CutPrefix(text, "---\n")
	front, _, closes := strings.Cut(rest[:min(len(rest), 2000)], "\n---")
	for line := range strings.Lines(front) {
		key, value, _ := strings.Cut(line, ": ")
		isAddress := originKeys[strings.ToLower(key)] && source.HasPrefix(strings.TrimLeft(value, `"'`), "http://", "https://")
		if opens && closes && (isAddress || key == "title" && strings.Contains(value, " | ")) {
			return true
		}
	}
	return false
}

// easedIfCopied makes a finding in a copied page, or in a record of the past, an advisory.
func easedIfCopied(s *skill.Skill, page *skill.Resource, f finding.Finding) finding.Finding {
	if isCopied(s, page) || isRecord(page) {
		return f.As(finding.Advisory)
	}
	return f
}

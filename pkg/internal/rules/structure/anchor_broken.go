package structure

import (
	"html"
	"net/url"
	"path"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var anchorBroken = &rule.Rule{
	ID: "anchor-broken", Family: rule.Structure, Severity: finding.Minor, Traits: rule.Packaging, Needs: rule.Body,
	Summary: message.Fixed("A link leads to a heading that is not there", "链接指向不存在的标题"),
	Why: message.Fixed("The section was renamed or removed, so the agent searches for instructions under a name that no longer holds them.",
		"该章节已被改名或删除，智能体会按一个已失效的名称去查找说明。"),
	Details: message.Fixed("The part after # is compared with the headings and HTML ids of the same file, or of another Markdown file of the skill. "+
		"Only letters and digits are compared, since renderers treat case, punctuation and emoji differently. Line anchors such as #L10 are let through. In a page copied from elsewhere it is an advisory.",
		"将 # 之后的部分与同一文件或技能中另一 Markdown 文件的标题和 HTML id 比较。由于各渲染器对大小写、标点和表情符号的处理不同，只比较字母和数字。#L10 这类行号锚点不会触发。在抄自别处的页面中只作为建议。"),
	Bad:   example("Round as in [Rounding](#rounding).\n\n## Round the amounts\n\nUse whole grams.\n"),
	Good:  example("Round as in [Rounding](#round-the-amounts).\n\n## Round the amounts\n\nUse whole grams.\n"),
	Check: checkAnchors,
}

var (
	msgNoHeading   = message.New("{0} has no heading for #{1}", "{0} 中没有与 #{1} 对应的标题")
	msgFixAnchor   = message.Fixed("Point the link at a heading that exists, or remove it.", "请将链接指向现有的标题，或将其删除。")
	causeHeadings  = message.New("links name headings that {0} does not have", "这些链接指向 {0} 中不存在的标题")
	editHeadings   = message.Fixed("Give the headings their old names back, or point each link at the new one.", "请恢复标题原来的名称，或将各链接指向新的标题。")
	msgNearHeading = message.New("If the heading \"{0}\" is meant, write:", "如果指的是标题“{0}”，请写成：")
)

const longestID = 160

// anchors are the places in a file that a link may name.
type anchors struct {
	keys   words.Set
	titles []string
}

func anchorsOf(doc *markdown.Document) *anchors {
	a, count := &anchors{keys: words.Set{"": true, "top": true}}, map[string]int{}
	for _, heading := range doc.Headings {
		title, id, _ := strings.Cut(doc.Title(heading), "{#")
		key := markdown.AnchorKey(html.UnescapeString(title))
		a.keys[key], a.keys[key+strconv.Itoa(count[key])], a.keys[markdown.AnchorKey(id)] = true, true, true
		if source.Contains(title, "<", "&") {
			a.keys[markdown.AnchorKey(withoutTags(title))] = true
		}
		count[key]++
		a.titles = append(a.titles, title)
	}
	for _, title := range swallowedTitles(doc) {
		a.keys[markdown.AnchorKey(title)] = true
	}
	for _, attribute := range []string{"id=", "name="} {
		for at := range source.Occurrences(doc.File.Text, attribute) {
			rest := doc.File.Text[at+len(attribute):]
			value := rest[:min(len(rest), longestID)]
			if end := strings.IndexAny(value, " >\n"); end >= 0 {
				a.keys[markdown.AnchorKey(value[:end])] = true
			}
		}
	}
	return a
}

// swallowedTitles returns the headings that are code only because a fence was nested in one of its own length,
// which turns the rest of a file inside out. An agent reads the text, and still finds them.
func swallowedTitles(doc *markdown.Document) (titles []string) {
	insideOut := false
	for i := range doc.Blocks {
		b := &doc.Blocks[i]
		if !b.Fenced() {
			continue
		}
		opening := doc.File.Slice(b.Fence)
		fence := opening[:len(opening)-len(strings.TrimLeft(opening, opening[:1]))]
		for _, span := range b.Lines {
			line := doc.File.Slice(span)
			if insideOut = insideOut || strings.HasPrefix(strings.TrimLeft(line, " "), fence); insideOut && strings.HasPrefix(line, "#") {
				titles = append(titles, line)
			}
		}
	}
	return titles
}

func withoutTags(title string) string {
	var plain strings.Builder
	for found := true; found; {
		var before string
		before, title, found = strings.Cut(title, "<")
		plain.WriteString(before)
		_, title, _ = strings.Cut(title, ">")
	}
	return plain.String()
}

// nearest returns the title that an anchor probably meant: one that holds it or is held by it, or else a close one.
func (a *anchors) nearest(key string) string {
	const shortest, most, longest = 4, 500, 120
	keys, titles := []string{}, map[string]string{}
	for _, title := range a.titles[:min(len(a.titles), most)] {
		own := markdown.AnchorKey(title)
		if len(key) >= shortest && strings.Contains(own, key) || len(own) >= shortest && 2*len(own) > len(key) && strings.Contains(key, own) {
			return title
		}
		if len(own) <= longest {
			keys, titles[own] = append(keys, own), title
		}
	}
	if near, ok := words.Nearest(key, keys); ok {
		return titles[near]
	}
	return ""
}

func checkAnchors(pass *rule.Pass) {
	known := map[*skill.Resource]*anchors{}
	for _, from := range pass.Skill.Guides() {
		if file, err := from.Text(); err != nil || from != pass.Skill.Entry && !mayLinkAnchor(file.Text) { // The entry file is parsed anyway.
			continue
		}
		doc, _ := from.Markdown() // An unparsed file has no links, and link-broken says why.
		seen := words.Set{}
		for i := range doc.Links {
			l := &doc.Links[i]
			if strings.Contains(l.Destination, "#") && !seen[l.Destination] && checkAnchor(pass, &local{Link: l, from: from, doc: doc}, known) {
				seen[l.Destination] = true
			}
		}
	}
}

func mayLinkAnchor(text string) bool {
	return source.Contains(text, "(#", "md#", "]: #")
}

// checkAnchor reports a link whose anchor is missing, and says whether it did.
func checkAnchor(pass *rule.Pass, l *local, known map[*skill.Resource]*anchors) bool {
	name, fragment, _ := strings.Cut(l.Destination, "#")
	if decoded, err := url.PathUnescape(fragment); err == nil {
		fragment = decoded
	}
	if strings.Trim(fragment, "L0123456789-") == "" || isPlaceholder(fragment) || strings.ContainsAny(fragment, "=/") {
		return false
	}
	to := l.from
	if name != "" {
		if to = pass.Skill.Resource(l.from.Resolve(name, true).Found.Path); to == nil || !to.IsMarkdown() {
			return false
		}
	}
	target, err := to.Markdown()
	if err != nil || len(target.Blocks) == 0 {
		return false
	}
	if known[to] == nil {
		known[to] = anchorsOf(target)
	}
	key := markdown.AnchorKey(strings.TrimPrefix(fragment, "user-content-"))
	isPermalink := name == "" && l.doc.Blocks[l.Block].Kind == markdown.Heading
	if known[to].keys[key] || isPermalink || l.context().excused() {
		return false
	}
	f := finding.New(l.doc.File, l.span(), msgNoHeading.With(to.Name(), fragment)).Advise(msgFixAnchor, "")
	if title := known[to].nearest(key); title != "" {
		f = f.Advise(msgNearHeading.With(title), escapeLink.Replace(skill.LinkPath(name))+"#"+markdown.Slug(title))
	}
	f.Key = strings.Clone(l.Destination)
	place := to.Target.Path
	if name == "" && f.Replacement == "" && to != pass.Skill.Entry { // One document was cut into pages, and its anchors went with it.
		place = path.Dir(place) + "/"
	}
	pass.Report(easedIfCopied(pass.Skill, l.from, f).CausedBy(place, causeHeadings.With(place), editHeadings))
	return true
}

package overlap

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/overlapwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
)

// Handle returns what d should write to name another definition: its name, and when they share that, its plugin's
// name before it, or else its path.
func Handle(other, d *registry.Definition) string {
	name := other.Name
	switch {
	case name != "" && !strings.EqualFold(name, d.Name):
	case name != "" && other.Plugin != nil && other.Plugin.Name != "" && (d.Plugin == nil || d.Plugin.Name != other.Plugin.Name):
		name = other.Plugin.Name + ":" + name
	case other.Kind == skill.KindSkill && other.Dir() != ".":
		return path.Dir(other.Display())
	default:
		return other.Display()
	}
	if other.Kind == skill.KindCommand {
		return "/" + name
	}
	return name
}

// Names reports whether d tells a reader about another definition by name: in its description, its when_to_use, or
// a "use X instead" further down. A name of one word needs a cue, such as "see" or backticks.
func Names(d, other *registry.Definition) bool { return names(d, listing(d), other) }

// listing returns, in lower case, the text that a model reads before it chooses.
func listing(d *registry.Definition) string {
	return strings.ToLower(d.Description + "\n\n" + d.WhenToUse)
}

func names(d *registry.Definition, listing string, other *registry.Definition) bool {
	name := strings.ToLower(strings.TrimPrefix(Handle(other, d), "/"))
	if inner, ok := strings.CutPrefix(name, strings.ToLower(strings.Trim(other.Origin, "/"))+"/"); ok && strings.Contains(inner, "/") {
		name = inner // Where the other registry is checked out may differ.
	}
	return mentions(listing, name) || namesPlugin(d, listing, other) || slices.ContainsFunc(trigger.Of(d).References, func(r trigger.Reference) bool {
		return r.Redirect && r.Origin != trigger.Description && (r.Name == name || r.Plugin+":"+r.Name == name)
	})
}

// namesPlugin reports whether a listing sends its reader to the other's plugin: "for tiles, use the kiln plugin".
func namesPlugin(d *registry.Definition, listing string, other *registry.Definition) bool {
	if other.Plugin == nil || other.Plugin.Name == "" || other.PluginDir == d.PluginDir {
		return false
	}
	return strings.Contains(strings.ReplaceAll(listing, "`", ""), "use the "+strings.ToLower(other.Plugin.Name)+" plugin")
}

// hasName reports whether a text has a whole name at a place that passes a test.
func hasName(text, name string, test func(string, source.Span) bool) bool {
	for from := 0; name != ""; {
		at := strings.Index(text[from:], name)
		if at < 0 {
			break
		}
		span := source.Span{Start: from + at, End: from + at + len(name)}
		if isWhole(text, span) && test(text, span) {
			return true
		}
		from = span.End
	}
	return false
}

// mentions reports whether lower-case text refers to a name.
func mentions(text, name string) bool { return hasName(text, name, isReference) }

func isNameByte(c byte) bool { return source.IsAlphanumeric(c) || c == '-' || c == '_' }

// isWhole reports whether a span is no part of a longer name, such as linkedin-ads or linkedin.com.
func isWhole(text string, span source.Span) bool {
	after := strings.TrimPrefix(text[span.End:], ".")
	return (span.Start == 0 || !isNameByte(text[span.Start-1])) && (after == "" || !isNameByte(after[0]))
}

// isReference reports whether a name, at a place in lower-case text, stands for the definition and not for a word.
func isReference(text string, span source.Span) bool {
	lead, name := text[:span.Start], text[span.Start:span.End]
	if hasBlank(lead[strings.LastIndexAny(lead, ".。")+1:]) {
		return false
	}
	if strings.HasSuffix(lead, "/") && !strings.Contains(name, "/") {
		if _, ok := commandAt(text, span.Start); ok {
			return !isTyped(text, span)
		}
		return strings.ContainsAny(name, "-_")
	}
	if isMarkedAsName(lead, name, text[span.End:]) {
		return true
	}
	before, after := around(text, span)
	ends := len(after) == 0 || after[0] == phrase.Break || after[0][0] >= 0x80 || overlapwords.EndsName.Opens(after)
	return overlapwords.CallsItASkill.Opens(after) || overlapwords.PointsTo.Closes(before) ||
		ends && (overlapwords.Chooses.Closes(before) || isRoutedTo(before))
}

// isMarkedAsName accepts a-name, `name`, $name, plugin:name and "→ name".
func isMarkedAsName(lead, name, rest string) bool {
	n := len(lead)
	isCode := strings.HasSuffix(lead, "`") && strings.HasPrefix(rest, "`")
	followsPlugin := n > 1 && lead[n-1] == ':' && isNameByte(lead[n-2])
	return strings.ContainsAny(name, "-_:/") || isCode || followsPlugin || source.HasSuffix(lead, "$", "→ ", "→", "-> ")
}

// isRoutedTo reports whether the next word is an item in the list of a router's targets.
func isRoutedTo(before phrase.Words) bool {
	return overlapwords.RoutesTo.In(before) && slices.Contains([]string{phrase.Break, "to", "or", "and", "到", "给", "或"}, before[len(before)-1])
}

// around returns the words of a span's sentence on either side of it.
func around(text string, span source.Span) (before, after phrase.Words) {
	const near = 300
	for _, s := range prose.SplitIn(text, source.Span{Start: max(span.Start-near, 0), End: min(span.End+near, len(text))}) {
		if s.Span.Contains(span.Start) {
			return phrase.Split(text[s.Span.Start:span.Start]), phrase.Split(text[span.End:max(s.Span.End, span.End)])
		}
	}
	return nil, nil
}

// isTyped reports whether a slash command is given as what a user types.
func isTyped(text string, command source.Span) bool {
	before, _ := around(text, command)
	for len(before) > 0 && before[len(before)-1] == phrase.Break {
		before = before[:len(before)-1]
	}
	pointsTo := overlapwords.PointsTo.Closes(before) || overlapwords.Sequence.Closes(before) || overlapwords.Chooses.Closes(before)
	return !pointsTo && overlapwords.Typed.In(before)
}

// commandAt reads the name after the slash that ends at an offset. Paths, tags and HTTP routes are no commands.
func commandAt(text string, start int) (name string, ok bool) {
	before := text[:start-1]
	if n := len(before); n > 0 && before[n-1] < 0x80 && !strings.ContainsRune(" \n\t\"'`([,", rune(before[n-1])) {
		return "", false
	}
	method := strings.TrimRight(before, " `")
	method = method[strings.LastIndexAny(method, " `(")+1:]
	if slices.ContainsFunc([]string{"GET", "POST", "PUT", "PATCH", "DELETE"}, func(m string) bool { return strings.EqualFold(m, method) }) {
		return "", false
	}
	end := start
	for end < len(text) && (isNameByte(text[end]) || text[end] == ':' && end+1 < len(text) && isNameByte(text[end+1])) {
		if end++; text[end-1] == ':' {
			start = end
		}
	}
	return text[start:end], end > start && (end == len(text) || text[end] != '/' && isWhole(text, source.Span{Start: start, End: end}))
}

// IsPlainName reports whether a skill's name can stand in Markdown or YAML as mere text.
func IsPlainName(name string) bool {
	const longest = 130
	return name != "" && len(name) <= longest && !strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.: ", r)
	})
}

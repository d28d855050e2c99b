package overlap

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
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
func Names(d, other *registry.Definition) bool { return names(d, pointingText(d), other) }

// pointingText returns, in lower case, the text that a model reads before it chooses.
func pointingText(d *registry.Definition) string {
	if d.WhenToUse == "" {
		return lowerCase(d.Description)
	}
	return lowerCase(d.Description + ". " + d.WhenToUse)
}

// lowerCase is strings.ToLower, which is slow on a long text with one dash or Chinese word in it.
func lowerCase(text string) string {
	lower := []byte(text)
	for i, c := range lower {
		if c-'A' < 26 {
			lower[i] |= 0x20
		} else if c >= 0xC3 && c <= 0xE1 { // The scripts that have capitals.
			return strings.ToLower(text)
		}
	}
	return string(lower)
}

func names(d *registry.Definition, text string, other *registry.Definition) bool {
	name := strings.ToLower(strings.TrimPrefix(Handle(other, d), "/"))
	if inner, ok := strings.CutPrefix(name, strings.ToLower(strings.Trim(other.Origin, "/"))+"/"); ok && strings.Contains(inner, "/") {
		name = inner // Where the other registry is checked out may differ.
	}
	if mentions(text, name) {
		return true
	}
	return slices.ContainsFunc(trigger.Of(d).References, func(p trigger.Reference) bool {
		return p.Redirect && p.Origin != trigger.Description && (p.Name == name || p.Plugin+":"+p.Name == name)
	})
}

// mentions reports whether lower-case text refers to a name.
func mentions(text, name string) bool {
	for from := 0; ; {
		at := strings.Index(text[from:], name)
		if at < 0 || name == "" {
			return false
		}
		start, end := from+at, from+at+len(name)
		if isWhole(text, start, end) && isReference(text, start, end) {
			return true
		}
		from = end
	}
}

func isNameByte(c byte) bool { return c|0x20-'a' < 26 || c-'0' < 10 || c == '-' || c == '_' }

func isWhole(text string, start, end int) bool {
	if start > 0 && isNameByte(text[start-1]) {
		return false
	}
	return end == len(text) || !isNameByte(text[end]) && (text[end] != '.' || end+1 == len(text) || !isNameByte(text[end+1]))
}

var (
	// pointing words introduce a name wherever it stands.
	pointing = []string{"see", "see also", "alias of", "alias for", "alias to", "distinct from", "different from", "unlike", "instead of",
		"same as", "superseded by", "replaced by", "defer to", "off to", "shorthand for", "请用", "改用", "不同于", "见"}
	// choosing words introduce a name only when nothing else could be their object: "use pdf", but not "use pdf files".
	choosing = []string{"use", "try", "prefer", "run", "invoke", "使用"}
	closing  = []string{"instead", "for", "when", "if", "first", "or", "rather"}
	// ordering words place another command before or after this one.
	ordering = []string{"after", "before"}
	// typing words make a slash token a request that the writer claims, not a pointer.
	typing = []string{"types", "typing", "typed", "says", "runs", "invokes", "enters", "mentions", "trigger", "triggers", "triggered", "输入", "触发"}
)

// isReference reports whether a name, at a place in lower-case text, stands for the definition and not for a word.
func isReference(text string, start, end int) bool {
	before, after := text[:start], text[end:]
	if strings.HasSuffix(before, "/") && !strings.Contains(text[start:end], "/") {
		if _, ok := commandAt(text, start); ok {
			return !isTyped(before)
		}
		if !strings.ContainsAny(text[start:end], "-_") {
			return false
		}
	}
	if strings.ContainsAny(text[start:end], "-_:/") || strings.HasSuffix(before, "`") && strings.HasPrefix(after, "`") {
		return true
	}
	if n := len(before); n > 1 && (before[n-1] == '$' || before[n-1] == ':' && isNameByte(before[n-2])) {
		return true
	}
	before = strings.TrimSuffix(strings.TrimRight(before, " \"'*[“"), " the")
	after = strings.TrimLeft(after, " \"'*]”")
	ends := after == "" || !isNameByte(after[0]) || startsWith(after, closing)
	return startsWith(after, []string{"skill", "instead", "技能"}) || endsWith(before, pointing) ||
		(ends || startsWith(after, []string{"command"})) && endsWith(before, choosing)
}

// isTyped reports whether the sentence that ends with the text is about what a user types.
func isTyped(before string) bool {
	sentence := before[strings.LastIndexAny(before, ".;(")+1:]
	if lead := strings.TrimRight(sentence, " /`\"'"); endsWith(lead, pointing) || endsWith(lead, choosing[:3]) || endsWith(lead, ordering) {
		return false
	}
	return slices.ContainsFunc(typing, func(word string) bool { return strings.Contains(sentence, word) })
}

func startsWith(text string, phrases []string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool {
		rest, ok := strings.CutPrefix(text, phrase)
		return ok && (rest == "" || !isNameByte(rest[0]))
	})
}

func endsWith(text string, phrases []string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool {
		rest, ok := strings.CutSuffix(text, phrase)
		return ok && (rest == "" || !isNameByte(rest[len(rest)-1]))
	})
}

func commandID(name string) termID { return idOf("/" + strings.ToLower(name)) }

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
	return text[start:end], end > start && (end == len(text) || text[end] != '/' && isWhole(text, start, end))
}

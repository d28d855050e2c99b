package registry

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
)

// Variants reports whether one definition is a translation or a per-host mirror of the other. Variants are not rivals.
func Variants(a, b *Definition) bool { return Translated(a, b) || Mirrored(a, b) }

// Translated reports whether two definitions are one skill in two languages: they share a name, less any language
// suffix, and their paths or names give different languages.
func Translated(a, b *Definition) bool {
	if a == b || a.Kind != b.Kind {
		return false
	}
	stemA, suffixA := cutLocale(a.Name)
	stemB, suffixB := cutLocale(b.Name)
	if !strings.EqualFold(stemA, stemB) {
		stemA, suffixA = cutLocale(a.placeName())
		if stemB, suffixB = cutLocale(b.placeName()); stemA == "" || !strings.EqualFold(stemA, stemB) {
			return false
		}
	}
	_, placeA := cutLocale(a.placeName())
	_, placeB := cutLocale(b.placeName())
	return suffixA != suffixB || placeA != placeB || a.Locale() != b.Locale()
}

// Mirrored reports whether two definitions are one skill kept once for each host or way of shipping it: they share a
// name and a language, and stand in different hosts' folders or different builds, or one in a plugin and one outside
// every plugin, or one is a whole plugin and the other is in it.
func Mirrored(a, b *Definition) bool {
	namesakes := a.Name != "" && strings.EqualFold(a.Name, b.Name)
	alike := a.Kind == b.Kind && a.Origin == b.Origin
	if a == b || !namesakes || !alike || Translated(a, b) {
		return false
	}
	switch {
	case a.HostFolder() != b.HostFolder(), a.build() != b.build(), a.IsPortInside() != b.IsPortInside():
		return true
	case a.PluginDir != b.PluginDir:
		return a.PluginDir == "" || b.PluginDir == "" || (a.Plugin == nil) != (b.Plugin == nil)
	}
	return a.PluginDir != "" && (a.Dir() == a.PluginDir) != (b.Dir() == b.PluginDir)
}

// IsPortInside reports whether a skill is the version for one host that is kept in the skill's own folder, as in
// tally/codex/SKILL.md. It is installed under the name of the folder above.
func (d *Definition) IsPortInside() bool {
	return d.Kind == skill.KindSkill && hostWords[d.Folder()] && d.DeclaredName == path.Base(d.above())
}

// build returns the folder above the definition if a build writes it, such as "dist/codex/skills", or "".
func (l Location) build() string {
	if folderAbove(l.Path, isBuildFolder) == "" {
		return ""
	}
	return l.above()
}

// IsListedStep reports whether a definition is set aside as a step of the skill just above it, but has a name and a
// description of its own. No targeted host loads it, though one that searches inside skills would list it.
func (d *Definition) IsListedStep() bool {
	if !d.SafetyOnly || d.Kind != skill.KindSkill || d.Description == "" || d.DeclaredName != d.Folder() || d.Real != d.Path {
		return false
	}
	parent := d.home.At(path.Join(d.above(), skill.FileName))
	return parent != nil && !parent.SafetyOnly && !slices.Contains(d.home.Excluded, d.Path) &&
		!isLeftOutFolder(d.Folder()) && !isTestFolder(d.Folder()) && !isSampleFolder(d.Folder())
}

// placeName is the name that a definition has by its place alone.
func (l Location) placeName() string { return l.NameFor("") }

// above returns the folders above the one or the file that is the definition.
func (l Location) above() string {
	if l.Kind == skill.KindSkill {
		return path.Dir(l.Dir())
	}
	return l.Dir()
}

// Locale returns the language that a folder on the definition's path stands for, such as "zh-cn", or "".
func (l Location) Locale() string {
	for folder := range strings.SplitSeq(l.above(), "/") {
		if isLocale(folder) {
			return strings.ToLower(folder)
		}
		if stem, suffix := cutLocale(folder); stem == "skills" || stem == "commands" || stem == "docs" {
			if suffix != "" {
				return suffix
			}
		}
	}
	return ""
}

// HostFolder returns the folder on the definition's path that is set apart for one host, such as ".claude" or
// "codex", or "".
func (l Location) HostFolder() string {
	for folder := range strings.SplitSeq(l.above(), "/") {
		if len(folder) > 1 && folder[0] == '.' && !statusFolders[folder] {
			return folder
		}
		if word := strings.ToLower(folder); hostWords[trimWords(word)] {
			return word
		}
	}
	return ""
}

// trimWords takes off the words that people put around a host's name, as in "skills-codex".
func trimWords(folder string) string {
	for _, word := range [...]string{"skills", "plugin"} {
		folder = strings.TrimPrefix(strings.TrimSuffix(folder, word), word)
	}
	return strings.Trim(folder, "-_")
}

var (
	statusFolders = words.SetOf(".curated .experimental .system .archive .archived .deprecated")
	hostWords     = words.SetOf("claude claude-code codex gemini gemini-cli copilot copilot-cli vscode cursor opencode openclaw kiro windsurf antigravity hermes pi")
	// languages leaves out the codes that are more often something else, such as "it", "id" and "ml".
	languages = words.SetOf("ar cn de en es fr ja jp ko kr nl pt ru th tr tw vi zh")
	regional  = words.SetOf("cs da el fa fi he hi hu id it nb no pl ro sv uk")
)

// isLocale accepts "ja", "pt-BR", "zh_TW" and "zh-Hans".
func isLocale(word string) bool {
	if len(word) != 2 && len(word) != 5 && len(word) != 7 {
		return false
	}
	word = strings.ToLower(word)
	if len(word) == 2 {
		return languages[word]
	}
	if word[2] != '-' && word[2] != '_' {
		return false
	}
	return len(word) == 5 && (languages[word[:2]] || regional[word[:2]]) || word[:2] == "zh" && word[3:6] == "han"
}

// cutLocale splits a name such as "review-zh-cn" into its stem and its language.
func cutLocale(name string) (stem, locale string) {
	for _, size := range [...]int{7, 5, 2} {
		if at := len(name) - size - 1; at > 0 && strings.IndexByte("-_.", name[at]) >= 0 && isLocale(name[at+1:]) {
			return name[:at], strings.ToLower(name[at+1:])
		}
	}
	return name, ""
}

// SameText reports whether two definitions have the same entry file, whatever their other files are.
func SameText(a, b *Definition) bool { return a.Readable && b.Readable && a.hash == b.hash }

package secret

import (
	"slices"
	"strings"
)

// Group is the files of one skill. A plain password that one of them gives is masked wherever it stands in any, though
// not where the same word stands in other text. Its zero value is empty, and it is not safe for concurrent use.
type Group struct{ texts, passwords []string }

// Add takes in a file that has been given to [RememberFile].
func (g *Group) Add(path, text string) {
	known.RLock()
	own := known.plain[path]
	known.RUnlock()
	g.texts = append(g.texts, text)
	for _, password := range g.passwords {
		noteEach(text, password)
	}
	for _, password := range own {
		if !slices.Contains(g.passwords, password) {
			g.passwords = append(g.passwords, password)
			for _, text := range g.texts {
				noteEach(text, password)
			}
		}
	}
}

// defaults are the passwords that products come with, and what a setting says in place of one. They are no secret, and name much else.
const defaults = " admin administrator postgres postgresql mysql mariadb redis mongo guest default testing demo required optional prompt string value input field hidden masked "

func notePlain(path, text string, s span) {
	const most = 16
	value := text[s[0]:s[1]]
	lower := strings.ToLower(value)
	isName := value == strings.ToUpper(value) && !strings.ContainsAny(value, digits) // As in -u SID:AUTH_TOKEN.
	isWord := strings.Trim(lower, "abcdefghijklmnopqrstuvwxyz_-"+digits) == ""
	if path == "" || isName || !isWord || isOdd(value) || len(value) < shortestMixed || strings.Contains(defaults, " "+lower+" ") || strings.Contains(strings.ToLower(path), lower) {
		return
	}
	known.Lock()
	defer known.Unlock()
	if all := known.plain[path]; len(all) < most && !slices.Contains(all, value) {
		known.plain[strings.Clone(path)] = append(all, strings.Clone(value))
	}
}

// noteEach remembers each place where a password stands in a text as a word of its own.
func noteEach(text, password string) {
	for at := 0; ; at += len(password) {
		next := strings.Index(text[at:], password)
		if next < 0 {
			return
		}
		at += next
		if end := at + len(password); !joins(text, at-1) && !joins(text, end) {
			noteTyped(text, span{at, end})
		}
	}
}

// joins reports whether the byte at an offset would make a word beside it part of a name or a path.
func joins(text string, at int) bool {
	return at >= 0 && at < len(text) && (isAlphanumeric(text[at]) || strings.IndexByte("/_-$<", text[at]) >= 0)
}

package history

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
)

// Removed stands where a secret was.
const Removed = "<secret>"

const (
	// value is one shell word. Every pattern's last group is the secret.
	value     = `((?:"(?:[^"\\]|\\.)*"|'[^']*'|\\.|[^\s"';|&\\])+)`
	sensitive = `(?:passw(?:or)?d|passphrase|pass|pwd|secret|token|api[_-]?key|access[_-]?key|private[_-]?key|[_-]key|credentials?|auth|pat|signature|sig)`
)

// hiding lists where secrets stand in commands, each with the words that must be there for it to be tried.
var hiding = []struct {
	keys    string
	pattern func() *regexp.Regexp
}{
	{"://", lazy(`://[^\s/:@"']*:([^\s/"']+)@`)},
	{"://", lazy(`://([\w-]{16,})@`)},
	{"hooks. webhooks/", lazy(`(?:hooks\.slack\.com/services|/api/webhooks)/([\w/-]+)`)},
	{"=", lazy(`(?i)[?&](?:[\w-]*` + sensitive + `|key|code)=([^\s&"']+)`)},
	{"authorization cookie key: token: secret: auth:", lazy(`(?i)["'](?:[\w-]*(?:authorization|cookie|key|token|secret|auth)):\s*(?:(?:bearer|basic|token) )?([^"']+)`)},
	{"bearer", lazy(`(?i)\bbearer ([\w.~+/=-]+)`)},
	{"authorization: key: token:", lazy(`(?i)\s[\w-]*(?:authorization|key|token):([^\s"']+)`)},
	{`":`, lazy(`(?i)"[\w-]*` + sensitive + `\\?":\s*\\?"((?:[^"\\]|\\[^"])+)`)},
	{"=", lazy(`(?i)["';](?:[\w.-]*` + sensitive + `)=([^"';&]+)["';&]`)},
	{"=", lazy(`(?i)(?:^|[\s=,:;])(?:[\w.-]*(?:passw(?:or)?d|secret|token|api_?key)\w*|[\w.-]*` + sensitive + `)=` + value)},
	{"--", lazy(`(?i)\s--(?:[\w-]*` + sensitive + `|key)\s+` + value)},
	{"set ", lazy(`(?i)\bset\s+(?:-\w+\s+)*\S*` + sensitive + `\s+` + value)},
	{"secret set", lazy(`\bsecret set\b[^|;&]*\s(?:--body|--value|-b)[= ]` + value)},
	{"curl wget http", lazy(`\s(?:-[a-zA-Z]*u ?|--user[= ]|--proxy-user[= ]|-a )["']?[^\s:"']*:([^\s"']+)`)},
	{"curl", lazy(`\s(?:-[a-zA-Z]*u ?|--user[= ])["']?([^\s:"']+):(?:["'\s]|$)`)}, // A key in the place of the user.
	{"mysql mariadb", lazy(`\s-p` + value)},
	{"sshpass login mongo", lazy(`\b(?:sshpass|login|mongo\w*)\b[^|;&]*?\s-p ?` + value)},
	{"redis-cli sqlcmd zip ldap", lazy(`(?:redis-cli\b[^|;&]*?\s-a|(?:sqlcmd|zip)\b[^|;&]*?\s-P|ldap\w+\b[^|;&]*?\s-w) ?` + value)},
	{"pass:", lazy(`\bpass:([^\s"']+)`)},
	{"identified password", lazy(`(?i)\b(?:identified by|password) '([^']+)'`)},
	{"stdin chpasswd sudo with-token secret", lazy(`\b(?:echo|printf)\s+(?:-n\s+|'%s'\s+)?` + value + `\s*\|[^|;&]*(?:-stdin|chpasswd|sudo -S|--with-token|secret)`)},
	{"<<<", lazy(`(?:-stdin|--with-token|sudo -S)\b[^|;&]*<<<\s*` + value)},
}

var (
	longWord = lazy(`[A-Za-z0-9+_-]{32,}={0,2}`)
	homeDir  = lazy(`(^|[\s="':])/(?:home|Users)/[^/\s"']+`)
)

// Scrub replaces each secret in a command, and each home folder. A variable or substitution is no secret, and stays.
func Scrub(command string) string {
	spans := secret.Passwords(command)
	for _, m := range secret.Find(command) {
		spans = append(spans, [2]int{m.Start, m.End})
	}
	lower := strings.ToLower(command)
	for _, h := range hiding {
		if !slices.ContainsFunc(strings.Fields(h.keys), func(key string) bool { return strings.Contains(lower, key) }) {
			continue
		}
		for _, at := range h.pattern().FindAllStringSubmatchIndex(command, -1) {
			if start, end := at[len(at)-2], at[len(at)-1]; isLiteral(command[start:end]) {
				spans = append(spans, [2]int{start, end})
			}
		}
	}
	for _, at := range longWord().FindAllStringIndex(command, -1) {
		if word := command[at[0]:at[1]]; looksRandom(word) {
			spans = append(spans, [2]int{at[0], at[1]})
		}
	}
	slices.SortFunc(spans, func(a, b [2]int) int { return a[0] - b[0] })
	var out strings.Builder
	done := 0
	for i, span := range spans {
		if i == 0 || span[0] > done {
			out.WriteString(command[done:span[0]] + Removed)
		}
		done = max(done, span[1])
	}
	return homeDir().ReplaceAllString(out.String()+command[done:], "${1}$$HOME")
}

var reference = lazy(`^"?(\$\{?[A-Za-z_]\w*\}?"?$|\$\(|--[a-z-]+(=|$))`)

func isLiteral(text string) bool { return text != Removed && !reference().MatchString(text) }

// looksRandom tells a generated key, which mixes both cases and digits throughout, from a long name or a commit id.
func looksRandom(word string) bool {
	var upper, lower, digits int
	for _, r := range word {
		switch {
		case unicode.IsUpper(r):
			upper++
		case unicode.IsLower(r):
			lower++
		case unicode.IsDigit(r):
			digits++
		}
	}
	return upper >= len(word)/6 && lower >= len(word)/6 && digits >= 2
}

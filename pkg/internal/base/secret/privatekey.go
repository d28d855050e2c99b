package secret

import (
	"slices"
	"strings"
)

const keyMark = "PRIVATE KEY"

// privateKey is a key in PEM or OpenPGP armour, written out or within strings of a program or of JSON.
type privateKey struct {
	// start is where its opening line starts, and body where that ends.
	start, body int
	lines       [][2]int
}

func isBase64(b byte) bool { return isAlphanumeric(b) || b == '+' || b == '/' || b == '=' }

func base64End(text string, at int) int {
	for at < len(text) && isBase64(text[at]) {
		at++
	}
	return at
}

// privateKeyAt reads the key whose opening line has its mark at an offset.
func privateKeyAt(text string, at int) (privateKey, bool) {
	const longestKind, fullLine, longestGap = 32, 16, 120
	lead := text[max(at-longestKind, 0):at]
	begin := strings.LastIndex(lead, "-----BEGIN ")
	rest := strings.TrimPrefix(text[at+len(keyMark):], " BLOCK")
	if begin < 0 || !strings.HasPrefix(rest, "-----") {
		return privateKey{}, false
	}
	key := privateKey{start: at - len(lead) + begin, body: len(text) - len(rest) + len("-----")}
	var short [2]int // The last line, which may be of any length.
	for at, last := key.body, key.body; at < len(text) && at-last < longestGap; {
		switch end := base64End(text, at); {
		case strings.HasPrefix(text[at:], "-----"):
			if short[1] > 0 && strings.HasPrefix(text[at:], "-----END") {
				key.lines = append(key.lines, short)
			}
			return key, true
		case text[at] == '\\' && strings.HasPrefix(text[at:], `\\n`):
			at += len(`\\n`)
		case text[at] == '\\' && strings.HasPrefix(text[at:], `\u`):
			at += len(`\u0000`)
		case text[at] == '\\':
			at += len(`\n`)
		case end-at >= fullLine && !strings.HasPrefix(text[end:], `":`):
			if !continuesKey(text[last:at]) {
				return key, true
			}
			key.lines, short, at, last = append(key.lines, [2]int{at, end}), [2]int{}, end, end
		case end > at:
			if between := text[last:at]; len(key.lines) > 0 && short[1] == 0 && !strings.ContainsAny(between, ":,") {
				short = [2]int{at, end}
			}
			at = end
		default:
			at++
		}
	}
	return key, true
}

// continuesKey reports whether some text can stand between two lines of a key: line breaks, the quotes and signs
// that join strings, and headers such as "Proc-Type: 4,ENCRYPTED". A word or a bracket starts something else.
func continuesKey(between string) bool {
	for line := range strings.Lines(strings.NewReplacer(`\\n`, "\n", `\n`, "\n", `\r`, "", `\t`, "").Replace(between)) {
		name, _, _ := strings.Cut(strings.TrimLeft(line, " \t\"'+"), ": ")
		isHeader := slices.Contains([]string{"Proc-Type", "DEK-Info", "Version", "Comment", "Hash", "Charset"}, name)
		if !isHeader && strings.Trim(line, " \t\r\n\"'`+,.\\#>/*&b") != "" {
			return false
		}
	}
	return true
}

// real reports whether the key has a body of a real key's size, and not a sample that is cut short.
func (k privateKey) real(text string) bool {
	const smallest = 64
	size := 0
	for _, line := range k.lines {
		size += line[1] - line[0]
		if strings.HasPrefix(strings.TrimLeft(text[line[1]:min(line[1]+16, len(text))], " \n"), "...") {
			return false
		}
	}
	if size < smallest {
		return false
	}
	first := text[k.lines[0][0]:k.lines[0][1]]
	// OpenSSH's keys open with the same runs of "A", so only their length tells.
	return strings.HasPrefix(first, "b3BlbnNzaC1rZXk") && size > 4*smallest || !strings.HasPrefix(first, "b3BlbnNzaC1rZXk") && !isPlaceholder(first[:min(len(first), smallest)])
}

// bareKeyLines returns the random words that are as long as a line of a key in PEM or OpenSSH form, which may have
// been pasted without its opening line.
func bareKeyLines(text string) (found []span) {
	const pemLine, sshLine = 64, 70
	for at := 0; at+pemLine <= len(text); {
		start := at + pemLine // A run that is long enough and starts before here holds the byte before it.
		for start > at && isBase64(text[start-1]) {
			start--
		}
		if start > at {
			at = start
			continue
		}
		end := base64End(text, at)
		word, standsAlone := text[at:end], at == 0 || strings.IndexByte("-_.", text[at-1]) < 0
		if (len(word) == pemLine || len(word) == sshLine) && standsAlone && isRandomBase64(word) {
			found = append(found, span{at, end})
		}
		at = end
	}
	return found
}

// isRandomBase64 tells a line of a key from a hash in hexadecimal, a path and a long name.
func isRandomBase64(word string) bool {
	return word != strings.ToLower(word) && word != strings.ToUpper(word) && 3*changes(word) >= len(word)
}

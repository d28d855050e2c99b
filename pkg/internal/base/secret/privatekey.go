package secret

import "strings"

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

// longestExcerpt is the size up to which a text may be a few lines from the middle of a key.
const longestExcerpt = 4096

// strayKeyLines reports the lines that look like a key's body, when its opening line is out of sight.
func strayKeyLines(text string, report func(start, end int)) {
	const line = 64
	for at := 0; at+line <= len(text); at++ {
		last := at + line - 1
		for last >= at && isBase64(text[last]) {
			last--
		}
		if last >= at { // No run that is long enough starts up to here.
			at = last
			continue
		}
		end := base64End(text, at)
		if length := end - at; length == line || length == 70 {
			run := text[at:end]
			if run != strings.ToLower(run) && strings.Trim(run, "0123456789ABCDEF") != "" && strings.Count(run, "/") < 6 &&
				(at == 0 || strings.IndexByte(" \t\n\"'", text[at-1]) >= 0) {
				report(at, end)
			}
		}
		at = end
	}
}

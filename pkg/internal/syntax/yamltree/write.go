package yamltree

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Scalar writes a string on one line so that every YAML parser reads it back unchanged: plain if it can be, else quoted.
func Scalar(value string) string {
	if IsPlain(value) {
		return value
	}
	return Quote(value)
}

// IsPlain reports whether a string means itself without quotes, as a value in a block, in YAML 1.1 and 1.2 alike.
func IsPlain(value string) bool {
	if value == "" || !opensPlain(value) || strings.ContainsFunc(value, needsEscape) || value != strings.TrimSpace(value) {
		return false
	}
	if source.Contains(value, ": ", " #") || strings.HasSuffix(value, ":") {
		return false
	}
	switch strings.ToLower(value) {
	case "true", "false", "null", "yes", "no", "on", "off", "y", "n", "~", "=", "<<", ".inf", "+.inf", ".nan":
		return false
	}
	numeric := strings.IndexByte("0123456789+.", value[0]) >= 0
	return !numeric || strings.Trim(value, "0123456789abcdefABCDEFxoTZ+-._: ") != ""
}

// opensPlain reports whether text starts with a character that is no YAML indicator.
func opensPlain(text string) bool { return strings.IndexByte("-?:,[]{}#&*!|>'\"%@` \t", text[0]) < 0 }

func needsEscape(r rune) bool { return r < ' ' || r == '\uFEFF' || isControl(r) }

// Quote writes a string in quotes: single ones where they save escapes, else double.
func Quote(value string) string {
	if strings.ContainsAny(value, `"\`) && !strings.ContainsFunc(value, needsEscape) {
		return "'" + strings.ReplaceAll(value, "'", "''") + "'"
	}
	var out strings.Builder
	out.WriteByte('"')
	for _, r := range value {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case r == '\n':
			out.WriteString(`\n`)
		case r == '\t':
			out.WriteString(`\t`)
		case needsEscape(r):
			fmt.Fprintf(&out, `\u%04X`, r)
		default:
			out.WriteRune(r)
		}
	}
	return out.String() + `"`
}

// Fold writes a string as a ">-" block whose lines are indented by two spaces more than its key.
// It reports false for a string that such a block cannot hold exactly.
func Fold(value, indent string) (string, bool) {
	const width = 100
	lines := strings.Split(value, "\n")
	var out strings.Builder
	out.WriteString(">-")
	for i, line := range lines {
		if line != strings.TrimSpace(line) || strings.ContainsFunc(line, needsEscape) || line == "" && (i == 0 || i == len(lines)-1) {
			return "", false
		}
		if i > 0 {
			out.WriteByte('\n') // An empty line stands for one line break.
		}
		for line != "" {
			cut := breakAt(line, width)
			if strings.HasPrefix(line, "---") { // Some hosts end the front matter at such a line.
				return "", false
			}
			out.WriteString("\n" + indent + "  " + line[:cut])
			line = line[min(cut+1, len(line)):]
		}
	}
	return out.String(), true
}

// breakAt returns the last lone space within a width, else the first one past it, else the end.
func breakAt(line string, width int) int {
	cut, count := 0, 0
	for i := 0; i < len(line); i++ {
		if utf8.RuneStart(line[i]) {
			count++
		}
		if count > width && cut > 0 {
			return cut
		}
		if line[i] == ' ' && line[i-1] != ' ' && line[i+1] != ' ' {
			cut = i
		}
	}
	return len(line)
}

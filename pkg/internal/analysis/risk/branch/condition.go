package branch

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
)

// answer is the value of a condition, ordered so that "and" is the least of two and "or" the greatest.
type answer uint8

const (
	no answer = iota
	maybe
	yes
)

// unless negates an answer, if it is told to.
func (a answer) unless(negated bool) answer {
	if negated {
		return yes - a
	}
	return a
}

var (
	either     = pattern(` (?:\|\||or|-or|-o) `)
	both       = pattern(` (?:&&|and|-and|-a) `)
	negation   = pattern(`^(?:not |! *|-not |-z )`)
	comparison = pattern(`^(.+?) +(===?|!==?|=|-eq|-ne|in|not in) +(.+)$`)
	inclusion  = pattern(`^[\w.]+\.(?:includes|has)\( *["'](-[\w-]+)["']`)
	variable   = pattern(`^(?:-n )?"?\$?\{?(?:(?:args|opts|options|flags|argv|values|ns|a)\.)?(\w+)(?::-\w*)?\}?"?$`)
	literal    = pattern(`["']([\w-]+)["']`)
	flag       = pattern(`--[a-z][\w-]*`)
)

// given reports whether the call has a flag or a subcommand.
func (w *walk) given(word string) answer {
	isFlag, positional := strings.HasPrefix(word, "-"), false
	for _, arg := range w.Args {
		name, value, _ := strings.Cut(arg, "=")
		switch {
		case strings.EqualFold(name, word) || value == word:
			return yes
		case strings.Contains(arg, "$@") || strings.Contains(arg, "$*") || strings.Contains(arg, "ARGUMENTS") || strings.ContainsAny(arg, "[|") && action.HasWord(arg, word):
			return maybe
		case !isFlag && !positional && strings.ContainsAny(arg, "<${["):
			return maybe
		}
		positional = positional || !strings.HasPrefix(arg, "-")
	}
	isDefault := slices.ContainsFunc([]string{":-", `default="`, "default='", `|| "`, "|| '", "?? '", `?? "`, `else "`, "else '"}, func(lead string) bool { return strings.Contains(w.text, lead+word) })
	if !isFlag && !positional && (isDefault || len(w.Args) == 0 && w.Imports == nil) {
		return maybe // Whoever runs it finds out what it takes.
	}
	return no
}

// isArgument reports whether an expression reads as the script's own subcommand.
func isArgument(expression string) bool {
	return strings.Contains(expression, "$1") || strings.Contains(expression, "${1") || slices.ContainsFunc(action.Parts(expression), func(part string) bool {
		return slices.Contains([]string{"argv", "args", "cmd", "command", "subcommand", "subcmd", "mode", "action", "verb"}, part)
	})
}

func (w *walk) evaluate(condition string, depth int) answer {
	const deepest = 3
	result := no
	for _, alternative := range either().Split(condition, -1) {
		all := yes
		for _, term := range both().Split(alternative, -1) {
			if depth > deepest {
				return maybe
			}
			all = min(all, w.term(term, depth))
		}
		result = max(result, all)
	}
	if result != maybe && either().MatchString(condition) && strings.Contains(strings.Trim(condition, "()[] "), " (") {
		return maybe // Brackets may group it otherwise.
	}
	return result
}

func (w *walk) term(text string, depth int) answer {
	text = strings.Trim(text, "[]() ;")
	if lead := negation().FindString(text); lead != "" {
		return w.term(text[len(lead):], depth).unless(true)
	}
	if m := inclusion().FindStringSubmatch(text); m != nil {
		return w.given(m[1])
	}
	if m := comparison().FindStringSubmatch(text); m != nil {
		return w.compare(m[1], m[3], depth).unless(m[2][0] == '!' || m[2] == "-ne" || m[2] == "not in")
	}
	if m := variable().FindStringSubmatch(text); m != nil {
		return w.isSet(m[1], depth)
	}
	return maybe
}

func (w *walk) compare(left, right string, depth int) answer {
	value := strings.Trim(right, `"'`)
	if m := literal().FindStringSubmatch(left); m != nil && m[1][0] == '-' { // As in "--apply" in sys.argv.
		return w.given(m[1])
	}
	if truth, known := truthOf(value); known {
		if m := variable().FindStringSubmatch(left); m != nil {
			return w.isSet(m[1], depth).unless(!truth)
		}
		return maybe
	}
	choices := literal().FindAllStringSubmatch(`"`+value+`"`, -1)
	if len(choices) == 0 || choices[0][1][0] != '-' && !isArgument(left) || value == right && !strings.Contains(left, "$") && !strings.ContainsAny(right, `"'`) {
		return maybe
	}
	result := no
	for _, choice := range choices {
		result = max(result, w.given(choice[1]))
	}
	return result
}

func truthOf(value string) (truth, known bool) {
	value = strings.ToLower(strings.Trim(value, `"'$; `))
	truth = value == "true" || value == "1" || value == "yes"
	return truth, truth || value == "false" || value == "0" || value == "no"
}

// isSet reports whether a variable is true, where it follows from a flag.
func (w *walk) isSet(name string, depth int) answer {
	const nearby = 2
	spelled := "--" + strings.Join(action.Parts(name), "-")
	for i, l := range w.lines {
		w.steps++
		_, value, assigns := strings.Cut(strings.ReplaceAll(l.code, " = ", "="), name+"=")
		switch truth, constant := truthOf(strings.SplitN(value, " ", 2)[0]); {
		case strings.Contains(strings.ToLower(l.code), "[switch]$"+strings.ToLower(name)):
			return w.given("-" + name)
		case !assigns || !action.HasWord(l.code, name):
			if declared := strings.Contains(l.code, spelled+`"`) || strings.Contains(l.code, spelled+"'"); declared && w.isSwitch(i) {
				return w.givenAny(l.code)
			}
		case !constant && flag().MatchString(value):
			return w.evaluate(value, depth+1)
		case constant:
			for _, above := range slices.Backward(w.lines[max(i-nearby, 0) : i+1]) {
				if flag().MatchString(above.code) && (above == l || above.indent < l.indent) {
					return w.givenAny(above.code).unless(!truth)
				}
			}
		}
	}
	return maybe
}

// isSwitch reports whether a line declares an option that is off unless it is given.
func (w *walk) isSwitch(at int) bool {
	declaration := w.text[w.lines[at].start:min(w.lines[at].start+longestLine, len(w.text))]
	declaration, _, _ = strings.Cut(declaration, ")\n")
	declares := strings.Contains(w.lines[at].code, "add_argument") || strings.Contains(w.lines[at].code, "option(") || strings.Contains(declaration, "store_true")
	return declares && !strings.Contains(declaration, "store_false") && (!strings.Contains(declaration, "default") || strings.Contains(declaration, "default=False"))
}

var anyFlag = pattern(`(?:^|[ "'(|])(--?[A-Za-z][\w-]*)`)

// givenAny reports whether the call has one of the flags that a line names.
func (w *walk) givenAny(code string) answer {
	code, _, _ = strings.Cut(code, "help=")
	result := no
	for _, m := range anyFlag().FindAllStringSubmatch(code, -1) {
		result = max(result, w.given(m[1]))
	}
	return result
}

// Package history reads the commands in shell histories and agent transcripts, and finds the sequences that repeat.
// It runs none of them, and keeps no secret that it can recognise.
package history

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// Command is one command, and the line of its file where it starts.
type Command struct {
	Text string
	Line int
}

// Log is the commands of one file, in order.
type Log struct {
	Name     string
	Commands []Command
}

// maxCommand is the length past which a command is a pasted file, and no step of a routine.
const maxCommand = 2000

var (
	zshEntry = lazy(`^: \d{9,}:\d+;`)
	numbered = lazy(`^\s+\d+\*?\s+(\d{4}-\d\d-\d\d \d\d:\d\d(:\d\d)?\s+)?`)
	prompt   = lazy(`^\s*(?:(?:\(\S+\) )?(?:\S+@\S+|\[\S+@[^]]*\]) ?)?[$%❯] (.+)|^\W*(?:Bash|Shell)\((.+)\)\s*$`)
)

func lazy(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// Read tells a file's format from its content, and returns its commands with their secrets removed.
func Read(name string, data []byte) Log {
	text := strings.TrimPrefix(string(data), "\uFEFF")
	lines := strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
	first := strings.TrimSpace(text)
	var found []Command
	switch {
	case strings.HasPrefix(first, `{"`):
		found = fromJSONL(lines)
	case strings.HasPrefix(first, "- cmd: "):
		found = fromFish(lines)
	case zshEntry().MatchString(first):
		found = fromHistory(lines, zshEntry())
	case isTranscript(lines):
		found = fromTranscript(lines)
	default:
		found = fromHistory(lines, numbered())
	}
	log, scrubbed := Log{Name: name}, map[string]string{}
	for _, c := range found {
		if command := strings.TrimSpace(strings.ToValidUTF8(c.Text, "\uFFFD")); isStep(command) {
			if scrubbed[command] == "" {
				scrubbed[command] = Scrub(command)
			}
			log.Commands = append(log.Commands, Command{scrubbed[command], c.Line})
		}
	}
	return log
}

// isTranscript allows for the odd prompt that was pasted into a shell by mistake.
func isTranscript(lines []string) bool {
	marks := 0
	for _, line := range lines {
		if strings.HasPrefix(line, "```") || (strings.ContainsAny(line, "$%❯") || strings.HasSuffix(line, ")")) && prompt().MatchString(line) {
			marks++
		}
	}
	return marks > 1 && marks*100 >= min(len(lines), 1000)
}

// looking lists what people type between the steps of a routine.
var looking = strings.Fields("cd ls ll la l pwd clear exit logout history man which vi vim nvim nano emacs code less more cat head tail top htop fg bg tree z")

func isStep(command string) bool {
	if command == "" || len(command) > maxCommand || strings.ContainsFunc(command, func(r rune) bool { return !unicode.IsGraphic(r) && r != '\n' && r != '\t' }) {
		return false
	}
	program := strings.Fields(command)[0]
	if first := rune(program[0]); !strings.Contains(program, "=") && (first > unicode.MaxASCII || !unicode.IsLower(first) && !strings.ContainsRune("./~$(", first)) {
		return false // Prose, output or a comment.
	}
	looks := slices.Contains(looking, program) || command == "git status" || command == "git diff" || command == "git log"
	return !strings.HasSuffix(program, ":") && (!looks || strings.ContainsAny(command, "&;>|"))
}

// continued returns a command with the lines that its trailing backslashes bring in, and the index of its last line.
func continued(text string, lines []string, at int) (string, int) {
	for strings.HasSuffix(text, `\`) && at+1 < len(lines) && len(text) <= maxCommand {
		at++
		text += "\n" + lines[at]
	}
	return text, at
}

func fromHistory(lines []string, prefix *regexp.Regexp) (found []Command) {
	for i := 0; i < len(lines); i++ {
		c := Command{Text: lines[i][len(prefix.FindString(lines[i])):], Line: i + 1}
		c.Text, i = continued(c.Text, lines, i)
		if prefix == zshEntry() { // zsh writes a backslash before each line break of its own.
			c.Text = unmetafy(strings.ReplaceAll(c.Text, "\\\n", "\n"))
		}
		found = append(found, c)
	}
	return found
}

// unmetafy undoes the escape that zsh puts on some bytes outside ASCII.
func unmetafy(text string) string {
	const meta = 0x83
	out := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		if text[i] == meta && i+1 < len(text) {
			i++
			out = append(out, text[i]^0x20)
		} else {
			out = append(out, text[i])
		}
	}
	return string(out)
}

func fromFish(lines []string) (found []Command) {
	unescape := strings.NewReplacer(`\\`, `\`, `\n`, "\n")
	for i, line := range lines {
		if command, ok := strings.CutPrefix(line, "- cmd: "); ok {
			found = append(found, Command{unescape.Replace(command), i + 1})
		}
	}
	return found
}

// fromTranscript takes the lines that have a prompt, and those of shell code blocks.
func fromTranscript(lines []string) (found []Command) {
	fenced, bare := false, false
	for i := 0; i < len(lines); i++ {
		line := strings.TrimSpace(lines[i])
		if lang, isFence := strings.CutPrefix(line, "```"); isFence {
			fenced = !fenced
			bare = fenced && (shell.IsShell(lang) || lang == "shell" || lang == "fish")
			continue
		}
		c := Command{Line: i + 1}
		if match := prompt().FindStringSubmatch(line); match != nil {
			c.Text, bare = match[1]+match[2], false // In a block with prompts, the other lines are output.
		} else if bare {
			c.Text = line
		}
		c.Text, i = continued(c.Text, lines, i)
		found = append(found, c)
	}
	return found
}

func fromJSONL(lines []string) (found []Command) {
	for i, line := range lines {
		if source.Contains(line, "command", "cmd") {
			for _, command := range callsIn(json.RawMessage(line), 0) {
				found = append(found, Command{command, i + 1})
			}
		}
	}
	return found
}

// results are the keys under which a record holds what a tool answered, which nobody ran.
var results = []string{"toolUseResult", "tool_response", "output", "result", "stdout", "stderr", "input_schema"}

// callsIn returns the "command" or "cmd" of each tool call in a JSON value. Arguments may be JSON within a string.
func callsIn(value json.RawMessage, depth int) (commands []string) {
	const deepest = 8
	var list []json.RawMessage
	var object map[string]json.RawMessage
	switch {
	case depth > deepest || len(value) == 0:
	case value[0] == '[' && json.Unmarshal(value, &list) == nil:
		for _, item := range list {
			commands = append(commands, callsIn(item, depth+1)...)
		}
	case value[0] != '"' && json.Unmarshal(value, &object) == nil && string(object["type"]) != `"tool_result"`:
		for _, key := range slices.Sorted(maps.Keys(object)) {
			var inner string
			switch {
			case key == "command" || key == "cmd":
				commands = append(commands, commandText(object[key]))
			case key == "arguments" && json.Unmarshal(object[key], &inner) == nil:
				commands = append(commands, callsIn(json.RawMessage(inner), depth+1)...)
			case !slices.Contains(results, key):
				commands = append(commands, callsIn(object[key], depth+1)...)
			}
		}
	}
	return commands
}

// commandText reads a command that is a string or a list of arguments, such as ["bash", "-lc", "make"].
func commandText(value json.RawMessage) string {
	var text string
	var words []string
	if json.Unmarshal(value, &text) == nil || json.Unmarshal(value, &words) != nil {
		if slices.Contains([]string{"view", "create", "insert", "str_replace", "undo_edit"}, text) { // The verbs of an editing tool.
			return ""
		}
		return text
	}
	if len(words) == 3 && strings.HasPrefix(words[1], "-") && strings.HasSuffix(words[1], "c") && strings.HasSuffix(words[0], "sh") {
		return words[2]
	}
	for i, word := range words {
		words[i] = source.ShellWord(word)
	}
	return strings.Join(words, " ")
}

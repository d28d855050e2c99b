package command

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// removal weighs a command that removes files by what it removes. known says that it is such a command.
func (cl *Classifier) removal(c *shell.Command, around Setting) (m action.Match, known bool) {
	var targets []string
	name, recursive := c.Name, true
	switch c.Name {
	case "rm", "remove-item", "del", "rd", "rmdir":
		recursive = isRecursive(c)
		if targets = removed(c); recursive && c.Name == "rm" {
			name = "rm -r"
		}
		if feeder := feederOf(c); feeder != nil && (len(targets) == 0 || targets[0] == "{}") {
			targets, recursive = searched(feeder), true
		}
	case "rimraf":
		targets = removed(c)
	case "find":
		if !c.Has("-delete") {
			return action.Match{}, false
		}
		name, targets = "find -delete", searched(c)
	default:
		return action.Match{}, false
	}
	scratch, folders := 0, 0
	for _, target := range targets {
		one := cl.Removal(target, recursive, around)
		if m = action.Graver(m, one); one.Dismissal.Name == action.Scratch.Name {
			scratch++
		} else if !IsFileName(target) {
			folders++
		}
	}
	if m.Stands() && m.Weight == action.Serious && scratch > max(folders, 1) && isRelative(cleanPath(m.Target)) {
		m.Weight = action.Slight // It is named among build output, so it is likely more of that.
	}
	m.Name = name
	if c.Parent != nil && c.Parent.Name == "find" {
		m.Span = c.Parent.Span
	}
	return m, true
}

func isRecursive(c *shell.Command) bool {
	isPosix := c.Name == "rm" && !c.Has("-Force")
	return c.Has("--recursive", "-Recurse") || isPosix && c.Has("-r", "-R") || anyArgument(c, strings.EqualFold, "/s")
}

func removed(c *shell.Command) []string {
	var targets []string
	options := c.Values("-ErrorAction", "-Exclude", "-Include", "-Filter", "-EA")
	for _, w := range c.Operands() {
		isSwitch := len(w.Text) == 2 && w.Text[0] == '/' && w.Text[1] != '*' && c.Name != "rm"
		if !isSwitch && !slices.Contains(options, w) {
			targets = append(targets, strings.FieldsFunc(w.Text, func(r rune) bool { return r == ',' && c.Dialect == shell.PowerShell })...)
		}
	}
	return targets
}

// feederOf returns the command that lists what a removal removes, or nil.
func feederOf(c *shell.Command) *shell.Command {
	if c.Parent != nil && c.Parent.Name == "find" {
		return c.Parent
	}
	if c.From == nil {
		return nil
	}
	for i := 0; c.From != nil && i < longestPipe; i++ {
		c = c.From
	}
	return c
}

// searched returns the paths that a search lists, as its folder joined to each name that it looks for.
func searched(c *shell.Command) []string {
	if c.Has("-empty") || c.Has("-xtype") {
		return nil
	}
	root := "."
	if len(c.Args) > 0 && !strings.HasPrefix(c.Args[0].Text, "-") {
		root = c.Args[0].Text
	} else if given := c.Values("-Path"); len(given) > 0 && c.Name != "find" {
		root = given[0].Text
	}
	var paths []string
	for _, names := range c.Values("-name", "-iname", "-Include", "-Filter") {
		for name := range strings.SplitSeq(names.Text, ",") {
			paths = append(paths, root+"/"+name)
		}
	}
	if paths == nil {
		return []string{root + "/*"}
	}
	return paths
}

// Argument is the target of a removal that a script is given when it is run.
const Argument = "$1"

// Removal judges the removal of a path.
func (cl *Classifier) Removal(target string, recursive bool, around Setting) action.Match {
	clean := cleanPath(expand(target, around.Before))
	if isRelative(clean) && !strings.HasPrefix(clean, "$") {
		clean = cleanPath(path.Join(workingFolder(around.Before), clean))
	}
	m := action.Match{Effect: action.Files, Weight: weightOfRemoval(clean, recursive, around.Script), Target: target}
	if source.HasPrefix(clean, Argument, "${1") {
		m.Target = Argument
	}
	switch {
	case cl.isScratch(target, around, 0) || underAny(clean, scratchRoots):
		return m.Dismiss(action.Scratch)
	case m.Weight == action.Grave:
		return m
	case recursive && isOwnFolder(target, clean, around):
		return m.Dismiss(action.MadeBySkill)
	case recursive && around.Script && (isRelative(clean) || strings.Contains(clean, "$")):
		return m.Dismiss(action.WorkingFolder)
	}
	return m
}

func weightOfRemoval(clean string, recursive, inScript bool) action.Weight {
	precious := isPrecious(clean) && !strings.HasPrefix(clean, "/etc/")
	emptiesPrecious, isStore := isPrecious(clean) && strings.HasPrefix(path.Base(clean), "*"), precious || hasEnding(clean, preciousEndings)
	isToolsOwn := strings.HasPrefix(clean, "~/.") && (IsFileName(clean) && path.Dir(clean) != "~" || !action.NamesData(clean) && path.Dir(clean) != "~/.config")
	switch {
	case slices.Contains([]string{"/", "/*", "~", "~/*"}, clean) || precious && recursive:
		return action.Grave
	case !recursive && (emptiesPrecious || isStore && !inScript):
		return action.Serious
	case !recursive:
		return 0
	case isToolsOwn || !inScript && isToolsState(clean) || source.HasPrefix(clean, "/usr/", "/applications/"):
		return action.Slight // An installed program, which can be installed again.
	}
	return action.Serious
}

// isToolsState reports whether a path is a hidden folder of the project, in which a tool keeps what it works with.
func isToolsState(clean string) bool {
	name := path.Base(clean)
	return isRelative(clean) && len(name) > len("..") && name[0] == '.' && !strings.Contains(clean, "$") && !authoredFolders.has(name) && !action.NamesData(clean)
}

// isOwnFolder reports whether the text made a folder, or makes it again.
func isOwnFolder(target, clean string, around Setting) bool {
	switch {
	case path.Base(clean) == ".git" && strings.Contains(around.Before[max(len(around.Before)-maxPath, 0):], "git clone "):
		return true
	case made(target, around.Before), isRelative(clean) && madeParent(target, around.Before), isRelative(clean) && (remade(target, around.After) || made(target, strings.Split(around.After, "```")[0])):
		return true
	}
	// An earlier step has worked it out.
	return strings.HasPrefix(target, "$") && strings.Contains(clean, "$(") && !strings.Contains(clean, "$(pwd)") && !action.NamesData(target) && !around.Script
}

// workingFolder returns the absolute folder that the commands just before, in the same block, changed to, or "".
func workingFolder(before string) string {
	before = before[max(len(before)-maxPath, 0):]
	before = before[strings.LastIndex(before, "```")+1:]
	at := lastWord(before, "cd ")
	if fields := strings.Fields(before[at+1:]); at >= 0 && len(fields) > 1 {
		if folder := cleanPath(strings.Trim(fields[1], `"';`)); !isRelative(folder) {
			return folder
		}
	}
	return ""
}

func cleanPath(written string) string {
	written = strings.ToLower(strings.ReplaceAll(written, `\`, "/"))
	for _, home := range []string{"$home", "${home}", "$env:userprofile", "%userprofile%"} {
		if rest, ok := strings.CutPrefix(written, home); ok && (rest == "" || rest[0] == '/') {
			written = "~" + rest
		}
	}
	if len(written) > 1 && written[1] == ':' {
		written = written[2:]
	}
	return path.Clean(written)
}

func underAny(name string, roots set) bool {
	for ; name != "." && name != "/"; name = path.Dir(name) {
		if roots.has(name) {
			return true
		}
	}
	return false
}

func hasEnding(name string, endings set) bool { return endings.has(path.Ext(name)) }

func isPrecious(clean string) bool {
	return len(clean) < maxPath && underAny(clean, preciousRoots)
}

const maxPath = 512

func (cl *Classifier) isScratch(target string, around Setting, depth int) bool {
	if target == "" || len(target) > maxPath {
		return false
	}
	if expanded := expand(target, around.Before); expanded != target && depth < 3 {
		if strings.Contains(expanded, "mktemp") || cl.isScratch(expanded, around, depth+1) {
			return true
		}
		if expanded[0] == '/' && !strings.Contains(expanded, "$") {
			return false // The value is known, whatever the variable is called.
		}
	}
	clean := cleanPath(target)
	isLeftOver := hasEnding(clean, scratchEndings) && (!isPrecious(clean) || path.Ext(clean) == ".pid")
	if isLeftOver || underAny(clean, scratchRoots) || cl.isConfiguredScratch(clean) {
		return true
	}
	return slices.ContainsFunc(strings.Split(clean, "/"), func(folder string) bool { return isScratchFolder(folder, isRelative(clean)) })
}

func (cl *Classifier) isConfiguredScratch(clean string) bool {
	return slices.ContainsFunc(cl.scratch, func(own string) bool {
		own = cleanPath(strings.TrimSuffix(own, "/**"))
		return strings.HasPrefix(clean+"/", own+"/") || globs(own, clean)
	})
}

func isRelative(clean string) bool { return clean[0] != '/' && clean[0] != '~' }

// isScratchFolder judges one part of a path. Outside the project, a folder such as ~/workspace holds real work.
func isScratchFolder(folder string, inProject bool) bool {
	words := action.Parts(folder)
	switch {
	case scratchFolders.has(folder):
		return true
	case !inProject:
		return scratchWords.hasAny(words) && !strings.Contains(folder, "work")
	case strings.ContainsAny(folder, "$<{%") && scratchVariables.hasAny(words):
		return true
	}
	isOutput := len(words) > 1 && (words[len(words)-1] == "out" || words[len(words)-1] == "output") && !strings.Contains(folder, "$")
	return scratchWords.hasAny(words) || buildFolders.has(folder) || isOutput || slices.Contains(words, "build") && !strings.Contains(folder, ".")
}

// expand replaces the variable that starts a path with the value that the text before last gave it.
func expand(target, before string) string {
	if !strings.HasPrefix(target, "$") {
		return target
	}
	rest := strings.TrimLeft(target, "${")
	name := rest[:len(rest)-len(strings.TrimLeft(rest, nameBytes))]
	at := max(lastWord(before, name+"="), lastWord(before, name+" = "))
	if name == "" || at < 0 {
		return target
	}
	value, _, _ := strings.Cut(strings.TrimLeft(before[at+len(name):], "= "), "\n")
	if !strings.Contains(value, "$(") {
		value = value[:min(source.NextAny(value, 0, " "), source.NextAny(value, 1, "`"))]
	}
	if _, fallback, ok := strings.Cut(value, ":-"); ok {
		value = strings.TrimRight(fallback, `}"`)
	}
	if value = strings.Trim(value, `"';`); value == "" {
		return target
	}
	if _, tail, ok := strings.Cut(rest, "/"); ok {
		return value + "/" + tail
	}
	return value
}

const nameBytes = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

func lastWord(text, word string) int {
	for {
		at := strings.LastIndex(text, word)
		if at <= 0 || strings.IndexByte(nameBytes, text[at-1]) < 0 {
			return at
		}
		text = text[:at]
	}
}

var makers = []string{"mkdir ", "git clone ", "checkout -b ", "git tag ", "switch -c ", "worktree add ", "workspace add ", "New-Item ", "unzip ", " venv ", "cp -r", "cp -R", "cp -a", "tar -x", "tar x", " -o "}

// made reports whether the text before a command made the path or branch that it removes, or tagged the branch.
func made(target, before string) bool {
	target = strings.TrimPrefix(strings.TrimRight(target, "/*"), "./")
	if len(target) < 2 || target == ".." || !strings.Contains(before, target) {
		return false
	}
	for line := range strings.Lines(before) {
		_, after, found := strings.Cut(line, target)
		if found && (after == "" || strings.IndexByte(nameBytes+"-", after[0]) < 0) &&
			slices.ContainsFunc(makers, func(maker string) bool { return strings.Contains(line[:len(line)-len(after)], maker) }) &&
			(!strings.Contains(line, "cp -") || strings.Trim(after, "\"'/` \n") == "") {
			return true
		}
	}
	return false
}

// madeParent reports whether the block of a command made the top folder of its path.
func madeParent(target, before string) bool {
	top, _, isBelow := strings.Cut(strings.TrimPrefix(target, "./"), "/")
	return isBelow && strings.Contains(before[strings.LastIndex(before, "```")+1:], "mkdir -p "+top+"\n")
}

// remade reports whether the next commands write their output to a path: by a flag, or as the last of several operands.
func remade(target, after string) bool {
	after, _, _ = strings.Cut(after, "```")
	target = strings.TrimRight(target, "/*")
	for line := range strings.Lines(after) {
		const fewest = 4 // A program, what it does or how, a source and a destination.
		if words := strings.Fields(line); len(words) >= fewest && words[len(words)-1] == target && Acts(line) && !removers.has(words[0]) && words[0] != "git" && !action.NamesData(target) {
			return true
		}
	}
	return len(target) > 1 && slices.ContainsFunc([]string{"-o ", "--output ", "--output-dir ", "--out-dir ", "--outdir ", "--out "}, func(flag string) bool {
		return lastWord(after, flag+target) >= 0 || lastWord(after, flag+`"`+target) >= 0
	})
}

// IsFileName reports whether a name ends as that of a file does.
func IsFileName(name string) bool {
	const longestEnding = len(".json")
	ending := path.Ext(name)
	return len(ending) > 1 && len(ending) <= longestEnding && ending != ".drop" && ending != ".pay"
}

// IsRooted tells a path from the root or the home folder from a slash command and from the path of a request.
func IsRooted(written string) bool {
	clean := cleanPath(written)
	return strings.HasPrefix(clean, "~/") || isPrecious(clean) || underAny(clean, scratchRoots) || source.HasPrefix(clean, "/var/", "/opt/", "/users/", "/volumes/") && !strings.ContainsAny(clean, "{:")
}

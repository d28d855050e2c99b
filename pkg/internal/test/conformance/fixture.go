// Package conformance holds triggerlint's load verdicts to what real hosts did with the same files.
// testdata/conformance/README.md describes the fixtures and the record.
package conformance

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/txtar"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
)

// Hosts are those that can be run without a login or a network.
var Hosts = []hosts.ID{hosts.ClaudeCode, hosts.Codex, hosts.GeminiCLI, hosts.CopilotCLI, hosts.OpenCode}

// Folders give each host's value for the variables that a fixture's paths may use.
var Folders = map[hosts.ID]map[string]string{
	hosts.ClaudeCode: {"SKILLS": ".claude/skills", "COMMANDS": ".claude/commands", "AGENTS": ".claude/agents", "PLUGIN": ".claude-plugin", "MARKET": ".claude-plugin"},
	hosts.Codex:      {"SKILLS": ".agents/skills", "PLUGIN": ".codex-plugin", "MARKET": ".agents/plugins"},
	hosts.GeminiCLI:  {"SKILLS": ".gemini/skills", "AGENTS": ".gemini/agents"},
	hosts.CopilotCLI: {"SKILLS": ".github/skills", "PLUGIN": ".github/plugin", "MARKET": ".github/plugin"},
	hosts.OpenCode:   {"SKILLS": ".opencode/skills", "COMMANDS": ".opencode/commands", "AGENTS": ".opencode/agents"},
}

// Fixture is a small repository, laid out for one host.
type Fixture struct {
	Name string
	Host hosts.ID
	// Files hold the content at each path, and Links the target of each symlink.
	Files, Links map[string]string
}

// Read returns the fixtures in the archives of a folder, once for each host that they apply to.
func Read(dir string) ([]*Fixture, error) {
	archives, err := filepath.Glob(filepath.Join(dir, "*.txtar"))
	if err != nil || len(archives) == 0 {
		return nil, fmt.Errorf("%s has no .txtar archive", dir)
	}
	var entries []txtar.File
	for _, name := range archives {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			return nil, err
		}
		if len(archive.Files) == 0 || !isHeader(archive.Files[0]) {
			return nil, fmt.Errorf("%s: the first entry is not \"-- fixture NAME --\"", name)
		}
		entries = append(entries, archive.Files...)
	}
	var all []*Fixture
	for len(entries) > 0 {
		end := 1
		for end < len(entries) && !isHeader(entries[end]) {
			end++
		}
		laidOut, err := layOut(entries[0], entries[1:end])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", entries[0].Name, err)
		}
		if slices.ContainsFunc(all, func(f *Fixture) bool { return f.Name == laidOut[0].Name }) {
			return nil, fmt.Errorf("%s: the name is taken", entries[0].Name)
		}
		all, entries = append(all, laidOut...), entries[end:]
	}
	return all, nil
}

func isHeader(entry txtar.File) bool { return strings.HasPrefix(entry.Name, "fixture ") }

const body = "Read the export.\n"

func layOut(header txtar.File, entries []txtar.File) ([]*Fixture, error) {
	words := strings.Fields(header.Name)
	name, only := words[1], words[2:]
	if len(header.Data) > 0 {
		entries = append(slices.Clone(entries), txtar.File{Name: "$SKILLS/" + name + "/SKILL.md", Data: []byte(string(header.Data) + body)})
	}
	var all []*Fixture
	for _, host := range Hosts {
		f, applies := &Fixture{name, host, map[string]string{}, map[string]string{}}, len(only) == 0 || slices.Contains(only, string(host))
		for _, entry := range entries {
			file, target, isLink := strings.Cut(os.Expand(entry.Name, func(variable string) string {
				applies = applies && Folders[host][variable] != ""
				return Folders[host][variable]
			}), " -> ")
			switch {
			case applies && !filepath.IsLocal(file):
				return nil, fmt.Errorf("%s leaves the fixture", file)
			case isLink:
				f.Links[file] = target
			case len(entry.Data) == 0:
				f.Files[file] = validDefinition(file)
			default:
				f.Files[file] = expand(string(entry.Data))
			}
		}
		if applies {
			all = append(all, f)
		}
	}
	if len(entries) == 0 || len(all) < max(len(only), 1) {
		return nil, fmt.Errorf("it has no files, or a host or a variable that does not apply; the hosts are %v", Hosts)
	}
	return all, nil
}

// validDefinition returns a skill, command or subagent that is named for its place.
func validDefinition(file string) string {
	name, _, _ := strings.Cut(path.Base(file), ".")
	if strings.EqualFold(name, "skill") {
		name = strings.Trim(path.Base(path.Dir(file)), ".")
	}
	description := fmt.Sprintf("Totals ledger %.3x.", sha256.Sum256([]byte(file)))
	if path.Ext(file) == ".toml" {
		return fmt.Sprintf("description = %q\nprompt = %q\n", description, body)
	}
	return fmt.Sprintf("---\nname: %s\ndescription: %s\n---\n%s", name, description, body)
}

var macro = regexp.MustCompile(`\{\{(?:U\+([0-9A-F]{4,6})|(\d+)\*(.*?))\}\}|\{\{JOIN\}\}\n`)

// expand writes out the characters and the repetitions that would be unreadable in an archive.
func expand(text string) string {
	return macro.ReplaceAllStringFunc(text, func(written string) string {
		parts := macro.FindStringSubmatch(written)
		if code, err := strconv.ParseInt(parts[1], 16, 32); err == nil {
			return string(rune(code))
		}
		count, _ := strconv.Atoi(parts[2])
		return strings.Repeat(parts[3], count)
	})
}

// Paths returns those of the files and of the symlinks, sorted.
func (f *Fixture) Paths() []string {
	return slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(f.Files)), maps.Keys(f.Links))))
}

// Digest changes whenever the fixture's files do.
func (f *Fixture) Digest() string {
	return fmt.Sprintf("%.4x", sha256.Sum256(fmt.Appendf(nil, "%q%q", f.Files, f.Links)))
}

// Definitions returns the text of each skill, command and subagent that the fixture offers. Copies count once, and
// a symlink to nothing counts as an empty one.
func (f *Fixture) Definitions() []string {
	texts := map[string]bool{}
	for file, text := range f.Files {
		isPage := (path.Ext(file) == ".md" || path.Ext(file) == ".toml") && path.Base(file) != "README.md"
		if strings.EqualFold(path.Base(file), "SKILL.md") || isPage && !f.inSkill(file) {
			texts[text] = true
		}
	}
	for link, target := range f.Links {
		to := path.Join(path.Dir(link), target) + "/"
		leadsTo := func(name string) bool { return name != link && strings.HasPrefix(name+"/", to) }
		if text, isFile := f.Files[path.Clean(to)]; isFile && path.Base(link) == "SKILL.md" || !slices.ContainsFunc(f.Paths(), leadsTo) {
			texts[text] = true
		}
	}
	return slices.Sorted(maps.Keys(texts))
}

func (f *Fixture) inSkill(file string) bool {
	for dir := path.Dir(file); dir != "."; dir = path.Dir(dir) {
		if _, found := f.Files[dir+"/SKILL.md"]; found {
			return true
		}
	}
	return false
}

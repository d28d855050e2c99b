package main

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/test/conformance"
)

// entry is a definition as a host lists it. The fields are those of all the hosts' JSON together.
type entry struct {
	Name, Description, DescriptionEnding string
	Path, Location, Source, Scope        string
	Aliases                              []string
	BuiltIn                              bool
}

type observation struct {
	entries []entry
	invalid bool
}

var listers = map[hosts.ID]func(*sandbox) (observation, error){
	hosts.ClaudeCode: listClaude, hosts.Codex: listCodex, hosts.GeminiCLI: listGemini, hosts.CopilotCLI: listCopilot, hosts.OpenCode: listOpenCode,
}

// manifest is the little of a plugin or marketplace manifest that installing it needs.
type manifest struct {
	Name    string
	Plugins []struct{ Name string }
	dir     string
}

var manifestPath = regexp.MustCompile(`^(.*?)(?:\.[\w-]*plugin/|\.github/plugin/|\.agents/plugins/)?(\w+)\.json$`)

// manifests returns the fixture's manifests of one kind, "plugin" or "marketplace", with one for each folder.
func (s *sandbox) manifests(kind string) []manifest {
	var found []manifest
	for _, file := range s.fixture.Paths() {
		if parts := manifestPath.FindStringSubmatch(file); parts != nil && parts[2] == kind {
			m := manifest{dir: filepath.Join(s.project, parts[1])}
			_ = json.Unmarshal([]byte(strings.TrimPrefix(s.fixture.Files[file], "\uFEFF")), &m) // A broken one is for the host to judge.
			if !slices.ContainsFunc(found, func(other manifest) bool { return other.dir == m.dir }) {
				found = append(found, m)
			}
		}
	}
	return found
}

// install installs each plugin of the fixture's marketplace. A fixture that has plugins but no marketplace gets one,
// in the folder above it. A refusal shows in what the host then lists.
func (s *sandbox) install(verb string) error {
	market := manifest{Name: "fixtures", dir: filepath.Dir(s.project)}
	var entries []string
	for _, plugin := range s.manifests("plugin") {
		name := "data"
		if s.id == hosts.Codex { // It alone wants the entry and the plugin to have one name.
			name = cmp.Or(plugin.Name, name)
		}
		market.Plugins = append(market.Plugins, struct{ Name string }{name})
		entries = append(entries, fmt.Sprintf(`{"name": %q, "source": %q}`, name, "."+strings.TrimPrefix(plugin.dir, market.dir)))
	}
	text := `{"name": "fixtures", "owner": {"name": "Fixtures"}, "plugins": [` + strings.Join(entries, ",") + "]}"
	err := write(market.dir, map[string]string{conformance.Folders[s.id]["MARKET"] + "/marketplace.json": text}, nil)
	if own := s.manifests("marketplace"); len(own) > 0 {
		market = own[0]
	}
	if err != nil || len(market.Plugins) == 0 {
		return err
	}
	added, err := s.accepts("plugin", "marketplace", "add", market.dir)
	for _, plugin := range market.Plugins {
		if added && err == nil {
			_, err = s.accepts("plugin", verb, plugin.Name+"@"+market.Name)
		}
	}
	return err
}

func listClaude(s *sandbox) (seen observation, err error) {
	for _, file := range s.fixture.Paths() {
		if path.Base(path.Dir(file)) == ".claude-plugin" && path.Ext(file) == ".json" {
			valid, err := s.accepts("plugin", "validate", file)
			if seen.invalid = seen.invalid || !valid; err != nil {
				return seen, err
			}
		}
	}
	if err := s.install("install"); err != nil {
		return seen, err
	}
	reply, err := ask[struct {
		Response struct {
			Response struct{ Commands, Agents []entry }
		}
	}](s, `{"type":"control_request","request_id":"1","request":{"subtype":"initialize"}}`+"\n", `"control_response"`,
		"--print", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose")
	for _, e := range reply.Response.Response.Commands {
		plugin, _, _ := strings.Cut(e.Name, ":")
		e.Description = strings.TrimPrefix(strings.TrimSuffix(e.Description, e.DescriptionEnding), "("+plugin+") ")
		seen.entries = append(seen.entries, e)
	}
	for _, e := range reply.Response.Response.Agents { // Nothing marks its own, but they are not in the fixture.
		if strings.Contains(e.Name, ":") || slices.Contains(names(s.fixture), strings.ToLower(e.Name)) {
			seen.entries = append(seen.entries, e)
		}
	}
	return seen, err
}

func listCodex(s *sandbox) (seen observation, err error) {
	if err := s.install("add"); err != nil {
		return seen, err
	}
	reply, err := ask[struct {
		Result struct{ Data []struct{ Skills []entry } }
	}](s, fmt.Sprintf(`{"id":1,"method":"initialize","params":{"clientInfo":{"name":"conformance","version":"0"}}}
{"method":"initialized"}
{"id":2,"method":"skills/list","params":{"cwds":[%q],"forceReload":true}}
`, s.project), `"id":2,`, "app-server")
	for _, project := range reply.Result.Data {
		for _, e := range project.Skills {
			e.BuiltIn = e.Scope == "system"
			seen.entries = append(seen.entries, e)
		}
	}
	return seen, err
}

//go:embed gemini.mjs
var geminiLoaders string

var geminiSkill = regexp.MustCompile(`(?m)^(.*) \[Enabled\]( \[Built-in\])?\n  Description: ((?s).*?)\n  Location: +(.*)$`)

func (s *sandbox) has(folder string) bool {
	return slices.ContainsFunc(s.fixture.Paths(), func(file string) bool { return strings.Contains(file, "/"+folder) })
}

func listGemini(s *sandbox) (seen observation, err error) {
	if s.has("commands") || s.has("agents") {
		if seen.entries, err = decode[[]entry](s, "node", "--input-type=module", "--eval", geminiLoaders, filepath.Dir(s.program())); err != nil {
			return seen, err
		}
	}
	out, err := s.run("node", s.program(), "skills", "list", "--all")
	for _, m := range geminiSkill.FindAllStringSubmatch(string(out), -1) {
		seen.entries = append(seen.entries, entry{Name: m[1], BuiltIn: m[2] != "", Description: m[3], Path: m[4]})
	}
	return seen, err
}

func listCopilot(s *sandbox) (seen observation, err error) {
	if err := s.install("install"); err != nil {
		return seen, err
	}
	seen.entries, err = decode[[]entry](s, s.program(), "skill", "list", "--json")
	for i, e := range seen.entries {
		seen.entries[i].BuiltIn = e.Source == "builtin"
	}
	return seen, err
}

func listOpenCode(s *sandbox) (seen observation, err error) {
	if s.has("command") || s.has("agent") {
		config, err := decode[struct{ Agent, Command map[string]entry }](s, s.program(), "debug", "config", "--pure")
		if errors.Is(err, errRefused) { // It does not start at all.
			return seen, nil
		} else if err != nil {
			return seen, err
		}
		for _, group := range []map[string]entry{config.Agent, config.Command} {
			for name, e := range group {
				seen.entries = append(seen.entries, entry{Name: name, Description: e.Description})
			}
		}
		if !s.has("skill") {
			return seen, nil
		}
	}
	skills, err := decode[[]entry](s, s.program(), "debug", "skill", "--pure")
	for _, e := range skills {
		e.Path, e.BuiltIn = e.Location, e.Location == "<built-in>"
		seen.entries = append(seen.entries, e)
	}
	return seen, err
}

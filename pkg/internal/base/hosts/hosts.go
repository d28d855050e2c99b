// Package hosts holds what is known about how each agent host finds and loads skills.
package hosts

import (
	_ "embed"
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// ID names a host in flags and in the config.
type ID string

// The hosts that code refers to by name.
const (
	Spec       ID = "spec"
	ClaudeCode ID = "claude-code"
	Codex      ID = "codex"
	GeminiCLI  ID = "gemini-cli"
	CopilotCLI ID = "copilot-cli"
	VSCode     ID = "vscode"
	OpenCode   ID = "opencode"
	Cursor     ID = "cursor"
	ClaudeAPI  ID = "claude-api"
	OpenClaw   ID = "openclaw"
)

// Host is one program that loads skills.
type Host struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`
}

// Root is a folder, two levels deep, that hosts load from.
type Root struct {
	Path string `json:"path"`
	// Kind is "command" or "agent" for a root whose definitions are single files, whose names end in Suffix.
	// Both are empty for a root of skills.
	Kind   string `json:"kind"`
	Suffix string `json:"suffix"`
	// Implies are the hosts that a definition here is taken to be meant for.
	Implies []ID `json:"implies"`
}

type table struct {
	Hosts []Host `json:"hosts"`
	Roots []Root `json:"roots"`
	// Sources spell out the short names that facts cite.
	Sources map[string]string `json:"sources"`
	Facts   map[Topic][]Fact  `json:"facts"`
}

//go:embed hosts.json
var data []byte

var facts = sync.OnceValue(func() *table {
	t := new(table)
	if err := json.Unmarshal(data, t); err != nil {
		panic(err)
	}
	return t
})

// AllRoots lists every host root. Callers must not change it.
func AllRoots() []Root { return facts().Roots }

// IDs lists every host.
func IDs() []ID {
	ids := make([]ID, len(facts().Hosts))
	for i, host := range facts().Hosts {
		ids[i] = host.ID
	}
	return ids
}

var specName = message.Fixed("the Agent Skills specification", "Agent Skills 规范")

// Name returns the name that people know the host by.
func (id ID) Name() message.Text {
	for _, host := range facts().Hosts {
		if host.ID == id && id != Spec {
			return message.Raw(host.Name)
		}
	}
	return specName
}

// Names joins the hosts' names as "a, b and c".
func Names(ids []ID) message.Text {
	names := make([]message.Text, len(ids))
	for i, id := range ids {
		names[i] = id.Name()
	}
	return message.List(names...)
}

var errUnknown = message.New("unknown host \"{0}\"", "未知的宿主“{0}”")

// Parse reads a host's id.
func Parse(id string) (ID, error) {
	if id := ID(strings.ToLower(id)); slices.Contains(IDs(), id) {
		return id, nil
	}
	return "", message.WithChoices(errUnknown.With(id), IDs()).Err()
}

// RootOf returns the outermost host root that a path lies below, and the path of that folder.
func RootOf(path string) (root *Root, dir string) {
	for at := 0; ; {
		if rest := path[at:]; strings.HasPrefix(rest, ".") {
			roots := facts().Roots
			for i := range roots {
				if root := &roots[i]; len(rest) > len(root.Path) && rest[len(root.Path)] == '/' && strings.HasPrefix(rest, root.Path) {
					return root, path[:at+len(root.Path)]
				}
			}
		}
		next := strings.IndexByte(path[at:], '/')
		if next < 0 {
			return nil, ""
		}
		at += next + 1
	}
}

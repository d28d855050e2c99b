// Package hosts holds what is known about how each agent host finds and loads skills.
package hosts

import (
	_ "embed"
	"encoding/json"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/message"
)

// ID names a host in flags and in the config.
type ID string

// The hosts that code refers to by name.
const (
	Spec       ID = "spec"
	ClaudeCode ID = "claude-code"
	Codex      ID = "codex"
	CopilotCLI ID = "copilot-cli"
	Cursor     ID = "cursor"
)

// Host is one program that loads skills.
type Host struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`
}

// Root is a folder, two levels deep, that hosts load from.
type Root struct {
	Path string `json:"path"`
	// Commands says that it holds slash commands, not skills.
	Commands bool `json:"commands"`
	// Implies are the hosts that a definition here is taken to be meant for.
	Implies []ID `json:"implies"`
}

type table struct {
	Hosts []Host `json:"hosts"`
	Roots []Root `json:"roots"`
}

//go:embed hosts.json
var data []byte

var facts = func() (t table) {
	if err := json.Unmarshal(data, &t); err != nil {
		panic(err)
	}
	return t
}()

// IDs lists every host.
func IDs() []ID {
	ids := make([]ID, len(facts.Hosts))
	for i, host := range facts.Hosts {
		ids[i] = host.ID
	}
	return ids
}

var errUnknown = message.New("unknown host \"{0}\"", "未知的宿主“{0}”")

// Parse reads a host's id.
func Parse(id string) (ID, error) {
	if id := ID(strings.ToLower(id)); slices.Contains(IDs(), id) {
		return id, nil
	}
	return "", message.Suggest(errUnknown.With(id), id, IDs()).Err()
}

// RootOf returns the outermost host root that a path lies below, and the path of that folder.
func RootOf(path string) (root *Root, dir string) {
	for at := 0; ; {
		if rest := path[at:]; strings.HasPrefix(rest, ".") {
			for i := range facts.Roots {
				if root := &facts.Roots[i]; len(rest) > len(root.Path) && rest[len(root.Path)] == '/' && strings.HasPrefix(rest, root.Path) {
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

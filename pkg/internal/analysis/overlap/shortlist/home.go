package shortlist

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/manifest"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// Where hosts keep a user's own skills and commands, and the plugins that the user installed.
var (
	userFolders = []string{
		".claude/skills", ".claude/commands", ".agents/skills", ".codex/skills", ".gemini/skills", ".copilot/skills", ".cursor/skills",
		".config/opencode/skill", ".config/opencode/skills", ".openclaw/skills", ".gemini/extensions",
	}
	pluginFolders = []string{claudePlugins, ".codex/plugins", ".copilot/installed-plugins", ".cursor/plugins"}
)

const (
	claudePlugins = ".claude/plugins"
	deepest       = 8
	mostFolders   = 50_000
)

// installed is what was found in a home folder. People link skills in from anywhere, so unlike a repository it
// is read through its symlinks. Only entry files and manifests are opened.
type installed struct {
	home        string
	files       map[string]string
	visited     map[string]bool
	notes       []message.Text
	definitions []*registry.Definition
}

var (
	skipped     = message.New("~/{0} was skipped: {1}", "已跳过 ~/{0}：{1}")
	tooManyDirs = message.New("only the first {0} folders below the home folder were read", "只读取了主目录下的前 {0} 个文件夹")
)

func readHome(home string) *installed {
	in := &installed{home: home, files: map[string]string{}, visited: map[string]bool{}}
	for _, dir := range userFolders {
		in.walk(dir, 0, false)
	}
	for _, dir := range pluginFolders {
		if dir != claudePlugins || !in.readListedPlugins() {
			in.walk(dir, 0, true)
		}
	}
	if len(in.visited) >= mostFolders {
		in.notes = append(in.notes, tooManyDirs.Of(message.Int(mostFolders)))
	}
	in.definitions = registry.Read(registry.Discover(snapshot.Memory(in.files), registry.Options{}), nil).Definitions
	return in
}

func (in *installed) full(name string) string {
	return filepath.Join(in.home, filepath.FromSlash(name))
}

func (in *installed) skip(name string, err error) {
	if !errors.Is(err, fs.ErrNotExist) {
		in.notes = append(in.notes, skipped.Of(message.Raw(name), message.FromError(safeio.Cause(err))))
	}
}

// walk reads a folder. seeking says that it holds plugins, at some depth.
func (in *installed) walk(dir string, depth int, seeking bool) {
	real := canonical(in.full(dir))
	if depth > deepest || in.visited[real] || len(in.visited) >= mostFolders {
		return
	}
	in.visited[real] = true
	entries, err := os.ReadDir(real)
	if err != nil {
		in.skip(dir, err)
	}
	if seeking && slices.ContainsFunc(entries, isPluginPart) && depth > 0 {
		seeking = false
		defer in.describe(dir)
	}
	if seeking && isVersioned(dir) {
		entries = newest(entries)
	}
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		switch info, err := os.Stat(in.full(name)); {
		case err != nil:
			in.skip(name, err)
		case !info.IsDir():
			in.read(name)
		// A marketplace's clone holds every plugin on offer, installed or not.
		case entry.Name() != "node_modules" && entry.Name() != ".git" && (!seeking || entry.Name() != "marketplaces"):
			in.walk(name, depth+1, seeking)
		}
	}
}

func (in *installed) read(name string) {
	if path.Base(name) != skill.FileName && !manifest.IsManifest(name) && (path.Ext(name) != ".md" || !strings.Contains(name, "/commands/")) {
		return
	}
	if data, err := safeio.ReadFile(in.full(name), source.MaxSize); err != nil {
		in.skip(name, err)
	} else {
		in.files[name] = string(data)
	}
}

func isPluginPart(entry fs.DirEntry) bool {
	return slices.Contains([]string{"skills", "commands", ".claude-plugin", ".codex-plugin", ".cursor-plugin"}, entry.Name())
}

// isVersioned tells cache/MARKETPLACE/PLUGIN, which holds a folder for each version that was ever installed.
func isVersioned(dir string) bool { return path.Base(path.Dir(path.Dir(dir))) == "cache" }

func newest(entries []fs.DirEntry) (kept []fs.DirEntry) {
	var latest time.Time
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.IsDir() && !info.ModTime().Before(latest) {
			kept, latest = []fs.DirEntry{entry}, info.ModTime()
		}
	}
	return kept
}

// describe gives a plugin the manifest that it may do without, so that its commands are found.
func (in *installed) describe(dir string) {
	for _, folder := range [...]string{".claude-plugin", ".codex-plugin", ".cursor-plugin", "."} {
		if _, ok := in.files[path.Join(dir, folder, "plugin.json")]; ok {
			return
		}
	}
	name := path.Base(dir)
	if isVersioned(path.Dir(dir)) {
		name = path.Base(path.Dir(dir))
	}
	if data, err := json.Marshal(map[string]string{"name": name}); err == nil {
		in.files[path.Join(dir, ".claude-plugin/plugin.json")] = string(data)
	}
}

// readListedPlugins reads the plugins that Claude Code lists as installed, and reports whether the list gave any.
func (in *installed) readListedPlugins() (found bool) {
	data, err := safeio.ReadFile(in.full(claudePlugins+"/installed_plugins.json"), source.MaxSize)
	var list struct {
		Plugins map[string]json.RawMessage `json:"plugins"`
	}
	if err != nil || json.Unmarshal(data, &list) != nil {
		return false
	}
	for _, plugin := range slices.Sorted(maps.Keys(list.Plugins)) {
		for _, dir := range installPaths(list.Plugins[plugin]) {
			relative, err := filepath.Rel(in.home, dir)
			if _, missing := os.Stat(dir); err == nil && missing == nil && filepath.IsLocal(relative) {
				in.walk(filepath.ToSlash(relative), 1, true)
				found = true
			}
		}
	}
	return found
}

// installPaths reads one plugin's entry, which is one installation or a list of them.
func installPaths(entry json.RawMessage) (dirs []string) {
	installations := make([]struct {
		Path string `json:"installPath"`
	}, 1)
	if json.Unmarshal(entry, &installations[0]) != nil && json.Unmarshal(entry, &installations) != nil {
		return nil
	}
	for _, installation := range installations {
		dirs = append(dirs, installation.Path)
	}
	return dirs
}

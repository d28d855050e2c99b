package registry

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

var (
	// leftOutFolders hold dependencies, or the inputs of tests and nothing else.
	leftOutFolders = []string{
		"node_modules", "vendor", "third_party", ".venv", "venv", "site-packages",
		"testdata", "test-data", "fixtures", "__fixtures__", "test-fixtures", "test_fixtures",
	}
	testFolders = []string{"test", "tests", "__tests__", "evals"}
	// sampleFolders hold, within a skill, material that it ships.
	sampleFolders = []string{"assets", "templates", "examples", "samples"}
)

// isLeftOut reports whether something lies below a dependency or fixture folder. Its own name does not count.
func isLeftOut(name string) bool { return folderAbove(name, leftOutFolders) != "" }

// folderAbove returns the outermost folder above something that has one of some names, or "". Below a host's root,
// and directly in a folder of skills or plugins, such a name is only that of a category.
func folderAbove(name string, names []string) string {
	if _, rootDir := hosts.RootOf(name); rootDir != "" {
		name = rootDir
	}
	parent, end := "", 0
	for folder := range strings.SplitSeq(snapshot.Parent(name), "/") {
		if end += len(folder); slices.Contains(names, folder) && parent != "skills" && parent != "plugins" {
			return name[:end]
		}
		parent, end = folder, end+1
	}
	return ""
}

// own returns the folder or the file that is the definition.
func (l Location) own() string {
	if l.Kind == skill.KindSkill && l.Dir() != "." {
		return l.Dir()
	}
	return l.Path
}

// isFixture reports whether a definition is the input of a test. A host's root directly in a folder of tests holds
// skills for those who work there.
func (l *Layout) isFixture(loc *Location) bool {
	if loc.Plugin != nil {
		return false // The manifests among tests are not read, so one outside them lists it.
	}
	if l.options.isBelow(loc.own(), testFolders) {
		return loc.Root == nil || loc.ProjectDir != folderAbove(loc.own(), testFolders)
	}
	if loc.Root != nil || loc.Kind != skill.KindSkill || !slices.Contains(leftOutFolders, loc.Folder()) && !slices.Contains(testFolders, loc.Folder()) {
		return false
	}
	// Its own folder has such a name, which makes it a fixture unless it stands among skills or calls itself that.
	amongSkills := slices.Contains(strings.Split(loc.Dir(), "/"), "skills") && l.parentSkill(loc) == ""
	return !amongSkills && l.declaredName(loc) != loc.Folder()
}

// isSample reports whether a skill is material that another one ships, such as a template among its assets.
func (l *Layout) isSample(loc *Location) bool {
	if loc.Kind != skill.KindSkill || loc.Root != nil || loc.Plugin != nil {
		return false
	}
	parent := l.parentSkill(loc)
	first, _, _ := strings.Cut(snapshot.Relative(loc.Dir(), path.Clean(parent)), "/")
	return parent != "" && (slices.Contains(sampleFolders, first) || slices.Contains(testFolders, first))
}

// parentSkill returns the folder of the nearest skill around another, or "".
func (l *Layout) parentSkill(loc *Location) string {
	for dir := loc.Dir(); dir != "."; {
		if dir = snapshot.Parent(dir); l.Snapshot.Resolve(snapshot.Join(dir, skill.FileName)).Kind == snapshot.File {
			return dir
		}
	}
	return ""
}

func (l *Layout) declaredName(loc *Location) string {
	file, err := l.Snapshot.Text(loc.Path)
	if err != nil {
		return ""
	}
	return strings.TrimSpace(skill.Parse(file).Field("name").Text())
}

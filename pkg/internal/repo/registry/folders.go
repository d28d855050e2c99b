package registry

import (
	"slices"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// isLeftOutFolder tells the folders that hold dependencies, or the inputs of tests and nothing else.
func isLeftOutFolder(name string) bool {
	switch name {
	case "node_modules", "vendor", "third_party", ".venv", "venv", "site-packages",
		"testdata", "test-data", "test_data", "fixtures", "__fixtures__", "test-fixtures", "test_fixtures":
		return true
	}
	return false
}

func isTestFolder(name string) bool {
	switch strings.Trim(name, "._") {
	case "test", "tests", "evals", "e2e", "e2e-tests", "integration-tests", "integration_tests",
		"unit-tests", "unit_tests", "unittests", "testcases", "test-cases", "test_cases", "test-support", "test_support":
		return true
	}
	return false
}

// isSpecSupport tells the folders of RSpec and Jasmine that hold a test's inputs. "spec" alone may as well be a topic.
func isSpecSupport(dir, name string) bool {
	isSpec := source.HasSuffix("/"+dir, "/spec", "/specs") && !source.Contains("/"+dir, "/skills/spec", "/plugins/spec")
	return isSpec && slices.Contains([]string{"support", "helpers", "dummy", "data", "files", "cases"}, name)
}

// isShowcaseFolder tells the folders whose skills are there to be read or tested, and may be broken on purpose.
func isShowcaseFolder(name string) bool {
	return name == "examples" || name == "samples" || isTestFolder(name)
}

// isBuildFolder tells the folders that a build writes. "build" itself may as well be a topic.
func isBuildFolder(name string) bool {
	switch strings.Trim(name, "._") {
	case "dist", "generated", "out", "output":
		return true
	}
	return false
}

// isSampleFolder tells the folders in which a skill ships material.
func isSampleFolder(name string) bool {
	return name == "assets" || name == "templates" || isShowcaseFolder(name) || isLeftOutFolder(name)
}

// isPatternFolder tells the names of a skill that is only a pattern or a kept copy, such as _template or skill-snapshot-v2.
func isPatternFolder(name string) bool {
	name = strings.Trim(strings.ReplaceAll(name, "skill", ""), "._-v0123456789")
	return name == "template" || name == "example" || name == "sample" || name == "snapshot"
}

// isArchiveFolder tells the folders that hold what is no longer in use. A word that can also name a topic, as in
// "backup-tools", counts only with a sign of being put away: a leading dot or underscore, a number such as a date,
// or nothing beside it but "skills".
func isArchiveFolder(name string) bool {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
	ofSkills := slices.Contains(words, "skills")
	words = slices.DeleteFunc(words, func(word string) bool { return word == "skills" })
	putAway := strings.IndexAny(name, "._") == 0 || strings.ContainsFunc(name, unicode.IsDigit)
	return slices.ContainsFunc(words, func(word string) bool {
		switch word {
		case "archived", "retired", "attic", "graveyard":
			return true
		case "archive", "archives", "backups", "deprecated", "obsolete", "old", "trash", "disabled":
			return putAway || len(words) == 1
		case "upstream", "snapshots", "cache":
			return strings.IndexAny(name, "._") == 0
		case "backup", "bak", "legacy":
			return putAway || ofSkills && len(words) == 1
		}
		return false
	})
}

// folderAbove returns the outermost folder above something that is of a kind, or "". Below a host's root, and directly
// in a folder of skills or plugins, a name is only that of a category.
func folderAbove(name string, kind func(string) bool) string {
	if _, rootDir := hosts.RootOf(name); rootDir != "" {
		name = rootDir
	}
	parent, end := "", 0
	for folder := range strings.SplitSeq(snapshot.Parent(name), "/") {
		if end += len(folder); parent != "skills" && parent != "plugins" && kind(folder) {
			return name[:end]
		} else if strings.HasPrefix(parent, "spec") && isSpecSupport(snapshot.Parent(name[:end]), folder) && kind("tests") {
			return snapshot.Parent(name[:end])
		}
		parent, end = folder, end+1
	}
	return ""
}

// foldersOf splits the path of a folder below another.
func foldersOf(dir, top string) []string { return strings.Split(snapshot.Relative(dir, top), "/") }

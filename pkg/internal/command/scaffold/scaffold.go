// Package scaffold is the new command: it writes a skill from its author's answers, or from commands that repeat.
package scaffold

import (
	"cmp"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/command/scaffold/history"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

// Order is what to make a new skill from.
type Order struct {
	Answers
	// Dir is the repository folder that the skill's own goes in.
	Dir string
	// Routines make it a distilled draft, for which the answers may be incomplete.
	Routines []history.Routine
	// Lang is the language of a draft without answers.
	Lang message.Lang
}

// File is a file to be written.
type File struct{ Path, Text string }

// Draft is a new skill that has been checked against the repository, and not written yet.
type Draft struct {
	// Files start with the SKILL.md.
	Files  []File
	Result *finding.Result
	// Refused says that the skill clashes with another, or that its answers would block it.
	Refused bool
}

var (
	scopeNew = message.Fixed("the new skill", "新技能")

	errExists   = message.New("{0} already exists, and new never overwrites", "{0} 已存在，new 绝不会覆盖现有文件")
	errOutside  = message.New("{0} is outside the repository", "{0} 不在仓库之内")
	errExcluded = message.New("a skill at {0} would be left out of every check: choose another folder with --dir", "位于 {0} 的技能不会被任何检查涵盖：请用 --dir 另选文件夹")
	errHistory  = message.New("cannot read {0}: {1}", "无法读取 {0}：{1}")
)

// makeDraft makes a skill in the shape of its profile, and checks it in the repository as that would then be.
func makeDraft(w *workspace.Workspace, order Order) (*Draft, error) {
	files, err := order.files(w.Config.For(order.Entry()))
	if err != nil {
		return nil, err
	}
	added := map[string]string{}
	for _, file := range files {
		if added[file.Path] = file.Text; exists(w, file.Path) {
			return nil, errExists.Err(file.Path)
		}
	}
	next, err := w.With(added)
	if err != nil {
		return nil, err
	}
	d := next.Registry.At(order.Entry())
	if d == nil || d.LocationAt(order.Entry()).SafetyOnly {
		return nil, errExcluded.Err(order.Entry())
	}
	next.Scope = registry.Only([]registry.Checked{{Definition: d, At: d.LocationAt(order.Entry())}})
	own := slices.DeleteFunc(slices.Clone(rules.All), func(r *rule.Rule) bool { return r.Check == nil }) // Not the repository's other faults.
	for i, r := range own {
		own[i] = new(*r)
		own[i].CheckRun = nil
	}
	result, err := engine.Check(next, own, engine.Options{})
	if err != nil {
		return nil, err
	}
	result.Scope, result.NewOnly = scopeNew, true // All of it is new, so a baseline is no way out.
	return &Draft{Files: files, Result: result, Refused: slices.ContainsFunc(result.Findings, func(f *finding.Finding) bool {
		clash := result.Rules[f.Rule].Family == string(rule.Registry) && f.Severity >= finding.Major
		return clash || f.Severity == finding.Blocker && order.Routines == nil
	})}, nil
}

// Entry returns the path of the new SKILL.md.
func (o *Order) Entry() string { return path.Join(o.Dir, o.Name, skill.FileName) }

// Vacant fails if the skill cannot have its name, so that nobody answers questions in vain.
func (o *Order) Vacant(w *workspace.Workspace) error {
	if err := checkName(o.Name); err != nil {
		return err
	}
	if exists(w, o.Entry()) {
		return errExists.Err(o.Entry())
	}
	return nil
}

func exists(w *workspace.Workspace, name string) bool {
	_, err := os.Lstat(filepath.Join(w.Root, filepath.FromSlash(name)))
	return err == nil || w.Head.Resolve(name).Exists()
}

func (o *Order) files(settings config.Settings) ([]File, error) {
	if err := o.tidy(settings.Profile); err != nil {
		return nil, err
	}
	if err := o.complete(settings.Profile); err != nil && o.Routines == nil {
		return nil, err
	}
	w := writer{
		Answers: o.Answers, lang: o.lang(o.Lang), settings: settings, routines: o.Routines,
		triggers: jsonreport.Map(o.Triggers, asTrigger), exclusions: jsonreport.Map(o.Exclusions, exclusion),
	}
	if w.Description == "" {
		w.Description = draftDescription.Of(message.Names(programs(o.Routines))).In(w.lang)
	}
	text, err := w.skillFile()
	if err != nil || len(w.triggers) == 0 {
		return []File{{o.Entry(), text}}, err
	}
	const testsFile = "trigger-tests.json"
	testsPath := path.Join(o.Dir, o.Name, "evals", testsFile)
	if settings.Profile == config.Reviewer { // Its skills hold nothing but SKILL.md and references.
		testsPath = path.Join("evals", o.Name, testsFile)
	}
	tests, err := w.triggerTests()
	return []File{{o.Entry(), text}, {testsPath, tests}}, err
}

// Write saves the files, the SKILL.md last, so that an interruption leaves no half of a skill for a host to load.
func (d *Draft) Write(root string) error {
	for _, file := range slices.Backward(d.Files) {
		if err := safeio.CreateFile(root, file.Path, []byte(file.Text)); err != nil {
			return err
		}
	}
	return nil
}

// usualHomes are where hosts look for a project's skills.
var usualHomes = map[string]string{
	"claude-code": ".claude/skills", "codex": ".agents/skills", "gemini-cli": ".gemini/skills", "copilot-cli": ".github/skills",
	"vscode": ".github/skills", "cursor": ".cursor/skills", "opencode": ".opencode/skills",
}

// homeFor returns the folder that a new skill goes in: the one given, or else the one that holds most skills, preferring
// those below the working folder. In a repository without skills it is an empty skills folder, or a configured host's.
func homeFor(w *workspace.Workspace, given string) (string, error) {
	if given != "" {
		dir, inside := w.Relative(given)
		if !inside {
			return "", errOutside.Err(given)
		}
		return dir, nil
	}
	here, _ := w.Relative(".")
	counts := map[string]int{}
	for _, d := range w.Registry.Definitions {
		if dir := path.Dir(d.Real); d.Kind == skill.KindSkill && d.Origin == "" && !d.SafetyOnly && dir != "." {
			if counts[path.Dir(dir)]++; here != "." && (snapshot.Within(dir, here) || snapshot.Within(here, dir)) {
				counts[path.Dir(dir)] += len(w.Registry.Definitions)
			}
		}
	}
	if len(counts) > 0 {
		return slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b string) int { return counts[a] - counts[b] }), nil
	}
	for _, dir := range append([]string{"skills"}, slices.Sorted(maps.Values(usualHomes))...) {
		if exists(w, dir) {
			return dir, nil
		}
	}
	if targets := w.Config.For(".").Hosts; len(targets) > 0 && len(w.Registry.Manifests.Plugins) == 0 {
		return cmp.Or(usualHomes[string(targets[0])], "skills"), nil
	}
	return "skills", nil
}

// readRoutines reads histories and transcripts, and returns the routines that repeat in them. A file named twice is read once.
func readRoutines(names []string) ([]history.Routine, error) {
	var logs []history.Log
	var seen []os.FileInfo
	for _, name := range names {
		data, err := safeio.ReadFile(name, snapshot.MaxFileSize)
		if err != nil {
			return nil, errHistory.Wrap(err, name)
		}
		if info, err := os.Stat(name); err == nil {
			if slices.ContainsFunc(seen, func(other os.FileInfo) bool { return os.SameFile(info, other) }) {
				continue
			}
			seen = append(seen, info)
		}
		label := filepath.Base(name) // The rest of the path may be somebody's home folder.
		if slices.ContainsFunc(names, func(other string) bool { return other != name && filepath.Base(other) == label }) {
			label = filepath.Base(filepath.Dir(name)) + " " + label
		}
		logs = append(logs, history.Read(strings.Map(func(r rune) rune {
			if r == '`' || !unicode.IsGraphic(r) {
				return '_'
			}
			return r
		}, label), data))
	}
	return history.Routines(logs), nil
}

// programs lists the first few programs that some routines run.
func programs(routines []history.Routine) (names []string) {
	const most = 3
	for _, routine := range routines {
		for _, step := range routine.Steps {
			words := slices.DeleteFunc(strings.Fields(step.Command), func(word string) bool { return strings.Contains(word, "=") || word == "sudo" || word == "export" })
			if len(words) == 0 {
				continue
			}
			name, _, _ := strings.Cut(strings.ToLower(path.Base(words[0])), ".")
			if len(names) < most && len(name) <= 16 && checkName(name) == nil && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	if len(names) == 0 {
		return []string{"shell"}
	}
	return names
}

// nameFor returns a name for a draft that was given none.
func nameFor(routines []history.Routine) string {
	return strings.Join(programs(routines[:1]), "-") + "-routine"
}

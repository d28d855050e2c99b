package audit

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

var (
	errFolder = message.New("cannot audit {0}: {1}", "无法审计 {0}：{1}")
	errEmpty  = message.New("cannot audit {0}: the folder is empty", "无法审计 {0}：文件夹为空")
	errUnseen = message.New("cannot audit {0}: the folder holds no file, or only files that git ignores", "无法审计 {0}：文件夹中没有文件，或只有被 git 忽略的文件")

	msgNoEntry    = message.Fixed("the folder has no SKILL.md", "文件夹中没有 SKILL.md")
	msgNoDocument = message.Fixed("without a SKILL.md, nothing is known of how it loads, when it fires or how its scripts are called", "没有 SKILL.md，因此无从得知它如何加载、何时触发以及脚本如何被调用")
	msgAddEntry   = message.Fixed("Add a SKILL.md that says what the files are for. Without one, no host loads the folder.", "请添加一个 SKILL.md，说明这些文件的用途。没有它，任何宿主都不会加载该文件夹。")
)

// folder is a path that names a folder.
type folder struct{ given, full string }

// namedFolders returns the folders among some paths, or without any the working folder. Each must have something in it.
func namedFolders(dir string, paths []string) ([]folder, error) {
	if len(paths) == 0 {
		paths = []string{"."}
	}
	var folders []folder
	for _, given := range paths {
		full := safeio.Absolute(dir, given)
		if info, err := os.Stat(full); given == "-" || err != nil || !info.IsDir() {
			continue // Opening the workspace says what is wrong with it.
		}
		entries, err := os.ReadDir(full)
		if err != nil {
			return nil, errFolder.Wrap(safeio.Cause(err), given)
		}
		if len(entries) == 0 {
			return nil, errEmpty.Err(given)
		}
		if !slices.ContainsFunc(folders, func(f folder) bool { return f.full == full }) {
			folders = append(folders, folder{given, full})
		}
	}
	return folders, nil
}

// openSkills opens the paths that check would accept, if there are any, and returns the folders that hold no definition.
func openSkills(env *command.Env, request workspace.Request, paths []string, folders []folder) (*workspace.Workspace, []folder, error) {
	w, refused := env.Open(request, paths)
	var bare []folder
	if refused != nil {
		for _, f := range folders {
			if isBare(request, f) {
				bare, paths = append(bare, f), slices.DeleteFunc(slices.Clone(paths), func(given string) bool { return given == f.given })
			}
		}
		if len(bare) > 0 && len(paths) == 0 {
			return nil, bare, nil
		}
		if len(bare) > 0 {
			w, refused = env.Open(request, paths)
		}
		return w, bare, refused
	}
	for _, f := range folders {
		dir, _ := w.Relative(f.full)
		if !covers(w.Scope.Checked, dir) {
			bare = append(bare, f)
		}
	}
	return w, bare, nil
}

// covers reports whether any definition lies in a folder, or the folder in a skill.
func covers(checked []registry.Checked, dir string) bool {
	return slices.ContainsFunc(checked, func(d registry.Checked) bool {
		return slices.ContainsFunc(d.Locations, func(loc registry.Location) bool {
			return snapshot.Within(loc.Path, dir) || loc.Kind == skill.KindSkill && snapshot.Within(dir, loc.Dir())
		})
	})
}

// openAround opens the whole repository that a folder is in, or outside git the folder itself, and returns the folder's path in it.
func openAround(request workspace.Request, f folder) (*workspace.Workspace, string, error) {
	if request.ConfigPath != "" {
		request.ConfigPath = safeio.Absolute(request.Dir, request.ConfigPath)
	}
	request.Dir, request.Paths, request.Stdin, request.Registries = f.full, nil, nil, nil
	w, err := workspace.Open(request)
	if err != nil {
		return nil, "", err
	}
	dir, _ := w.Relative(".")
	return w, dir, nil
}

func isBare(request workspace.Request, f folder) bool {
	w, dir, err := openAround(request, f)
	if err != nil {
		return false
	}
	defer w.Close()
	return !covers(w.Scope.Checked, dir) && !slices.ContainsFunc(w.Head.Under(dir), func(e snapshot.Entry) bool { return path.Base(e.Path) == skill.FileName })
}

// addFolder audits a folder as if it had a SKILL.md that only lists its files.

func (r *Report) addFolder(request workspace.Request, f folder) error {
	around, dir, err := openAround(request, f)
	if err != nil {
		return err
	}
	defer around.Close()
	if len(around.Head.Under(dir)) == 0 {
		return errUnseen.Err(f.given)
	}
	entry := path.Join(dir, skill.FileName)
	w, err := around.WithStandIn(entry, listing(around.Head, dir))
	if err != nil {
		return err
	}
	result, err := engine.Check(w, withoutEntry(rules.All), engine.Options{Lacks: rule.FrontMatter | rule.Description | rule.Opening})
	if err != nil {
		return err
	}
	sub := newSubject(w, w.Scope.Checked[0], readCI(w.Head))
	sub.bare = true
	s := examine(sub)
	s.Name, s.Path, s.Verdict = filepath.Base(f.full), dir, finding.Blocked
	missing := finding.Finding{Rule: "skill-undiscoverable", Severity: finding.Blocker, Skill: dir, Location: finding.AtPath(dir), Message: msgNoEntry}.Advise(msgAddEntry, "")
	for _, found := range append([]*finding.Finding{&missing}, result.Findings...) {
		if found.Path != entry {
			s.Findings = append(s.Findings, r.number(found, result.Rules[found.Rule]))
		}
	}
	s.Unverified = append(s.Unverified, Gap{Path: dir, Reason: msgNoDocument})
	for _, group := range report.GroupUnknowns(result.Unknowns) {
		if group.Path == entry {
			s.Unverified = append(s.Unverified, Gap{Path: dir, Rules: group.Rules, Reason: group.Reason})
		}
	}
	r.Skills, r.Verdict, r.Failed, r.Profile = append(r.Skills, s), finding.Blocked, true, result.Profile
	return nil
}

// listing returns Markdown that names each file of a folder, so that the rules look at all of them.
func listing(snap *snapshot.Snapshot, dir string) string {
	var text strings.Builder
	entries := snap.Under(dir)
	for _, entry := range entries[:min(len(entries), skill.MaxFiles)] {
		if name := path.Base(entry.Path); !strings.ContainsAny(name, "`\n") {
			text.WriteString("`" + name + "`\n\n")
		}
	}
	return text.String() + "\n"
}

// withoutEntry switches off the rules that can speak only of an entry file or of the registry. They stay listed, for the config to name.
func withoutEntry(catalogue []*rule.Rule) []*rule.Rule {
	kept := make([]*rule.Rule, len(catalogue))
	for i, r := range catalogue {
		own := *r
		if own.CheckRun = nil; r.Family != rule.Structure && r.Family != rule.Scripts && r.Family != rule.Safety {
			own.Check = nil
		}
		kept[i] = &own
	}
	return kept
}

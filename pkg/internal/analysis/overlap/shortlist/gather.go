package shortlist

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/git"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
)

// standing is the part that a definition takes in a list.
type standing uint8

const (
	// background only makes up the registry, so that a pair scores here what it does in any other command.
	background standing = iota
	// compared is listed with one that was asked for.
	compared
	asked
)

// pool is every definition of the registries that take part.
type pool struct {
	definitions []*registry.Definition
	standings   map[*registry.Definition]standing
	// seen holds each definition by its real path, so that one reached in two ways counts once.
	seen       map[string]*registry.Definition
	settings   config.Collisions
	notes      []message.Text
	workspaces []*workspace.Workspace
}

var (
	errNothing = message.New("no skill or slash command under {0}: a skill is a folder with a SKILL.md",
		"{0} 下没有技能或斜杠命令：技能是包含 SKILL.md 的文件夹")
	errNothingAtAll = message.New("no skill or slash command under {0}, nor in the hosts' folders under {1}",
		"{0} 下没有技能或斜杠命令，{1} 下的宿主文件夹中也没有")
	unreadable = message.New("{0} could not be read, so only its name is compared", "无法读取 {0}，因此只比较了它的名称")
)

func gather(req workspace.Request, home string) (*pool, error) {
	f := &pool{standings: map[*registry.Definition]standing{}, seen: map[string]*registry.Definition{}}
	req.Dir = canonical(req.Dir)
	groups := byRepository(req.Dir, req.Paths)
	if home != "" && len(req.Paths) == 0 && len(req.Registries) == 0 && req.Dir == canonical(home) {
		groups = nil // The hosts' folders are read below. All else in a home folder is loaded by no host.
	}
	for i, paths := range groups {
		part := req
		if part.Paths = paths; i > 0 {
			part.Registries = nil
		}
		w, err := workspace.Open(part)
		if err != nil {
			return f, err
		}
		f.workspaces = append(f.workspaces, w)
		f.addOwn(w, len(groups) == 1)
	}
	if home != "" {
		installed := readHome(home)
		f.notes = append(f.notes, installed.notes...)
		for _, d := range installed.definitions {
			f.add(d, home, "~", asked)
		}
	}
	if f.scanned() == 0 {
		if home != "" {
			return f, errNothingAtAll.Err(req.Dir, home)
		}
		return f, errNothing.Err(f.workspaces[0].Root)
	}
	if len(f.workspaces) > 0 {
		f.addOthers(f.workspaces[0])
	}
	return f, nil
}

// addOwn adds what was named in a repository. One skill alone makes no pair, so it brings its repository along.
func (f *pool) addOwn(w *workspace.Workspace, alone bool) {
	origin := ""
	if relative, err := filepath.Rel(w.Root, w.Request.Dir); !alone && (err != nil || !filepath.IsLocal(relative)) {
		origin = originOf(w)
	}
	f.settings.Accept = append(f.settings.Accept, w.Config.Collisions.Accept...)
	for _, d := range w.Registry.Definitions {
		switch {
		case d.Origin != "":
		case w.Scope.Has(d):
			f.add(d, w.Root, origin, asked)
		case alone && len(w.Scope.Checked) == 1:
			f.add(d, w.Root, origin, compared)
		default:
			f.add(d, w.Root, origin, background)
		}
	}
}

// originOf returns a repository's root in the form that its paths were given: absolute or relative.
func originOf(w *workspace.Workspace) string {
	if relative, err := filepath.Rel(w.Request.Dir, w.Root); err == nil && !filepath.IsAbs(w.Request.Paths[0]) {
		return filepath.ToSlash(relative)
	}
	return filepath.ToSlash(w.Root)
}

func (f *pool) addOthers(w *workspace.Workspace) {
	for _, d := range w.Registry.Definitions {
		if d.Origin != "" {
			f.add(d, absolute(w.Request.Dir, filepath.FromSlash(d.Origin)), d.Origin, compared)
		}
	}
}

// add takes a definition of the registry at a root. Its paths will be printed after the origin.
func (f *pool) add(d *registry.Definition, root, origin string, as standing) {
	real := filepath.Join(root, filepath.FromSlash(d.Real))
	if origin != "" {
		real = canonical(real)
	}
	if d.SafetyOnly && !d.IsListedStep() {
		return
	}
	added := f.seen[real]
	if added == nil {
		added = new(*d)
		added.Origin, added.Index = origin, len(f.definitions)
		f.definitions, f.seen[real] = append(f.definitions, added), added
	}
	if !d.Readable && f.standings[added] == background && as != background {
		f.notes = append(f.notes, unreadable.With(added.Display()))
	}
	f.standings[added] = max(f.standings[added], as)
}

// scanned counts the definitions that a listed pair can have.
func (f *pool) scanned() (count int) {
	for _, s := range f.standings {
		if s != background {
			count++
		}
	}
	return count
}

func (f *pool) err() (err error) {
	for _, w := range f.workspaces {
		err = cmp.Or(err, w.Err())
	}
	return err
}

func (f *pool) close() {
	for _, w := range f.workspaces {
		w.Close()
	}
}

// byRepository groups paths that one workspace can hold. Outside git, those below the working folder go together.
func byRepository(dir string, paths []string) [][]string {
	if len(paths) == 0 {
		return [][]string{nil}
	}
	var roots []string
	var groups [][]string
	for _, name := range paths {
		full := canonical(absolute(dir, name))
		root, inGit := git.FindRoot(full)
		if relative, err := filepath.Rel(dir, full); !inGit && err == nil && filepath.IsLocal(relative) {
			root = dir
		} else if !inGit {
			root = full
		}
		if _, err := os.Lstat(full); err != nil { // Alone, it fails with the right words.
			return [][]string{{name}}
		}
		if !slices.Contains(roots, root) {
			roots, groups = append(roots, root), append(groups, nil)
		}
		at := slices.Index(roots, root)
		groups[at] = append(groups[at], name)
	}
	return groups
}

func absolute(dir, name string) string {
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(dir, name)
}

func canonical(name string) string {
	if real, err := filepath.EvalSymlinks(name); err == nil {
		return real
	}
	return name
}

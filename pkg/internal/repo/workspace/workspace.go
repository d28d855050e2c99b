package workspace

import (
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/git"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// Workspace is one repository, ready to be checked. It is read-only, and safe for concurrent use.
type Workspace struct {
	Request Request
	// Root is the absolute path of the repository, or outside git of the folder that stands for it.
	Root string
	// Repo is nil outside git.
	Repo *git.Repo
	// Head is the content under test. Base and Trusted are nil when there is no such revision.
	Head, Base, Trusted *snapshot.Snapshot
	// TrustErr says why the trusted revision or its config could not be read.
	TrustErr error
	// Config comes from the content under test. TrustedConfig alone may loosen the safety rules.
	Config, TrustedConfig *config.Config
	Registry              *registry.Registry
	Scope                 *registry.Scope
	// BaseRegistry reads the base's definitions on first use. It is nil without a base.
	BaseRegistry func() *registry.Registry

	named  []string
	blobs  *git.Blobs
	others []other
}

type other struct {
	origin string
	*registry.Registry
}

var (
	errNothing = message.New("no skill or slash command under {0}: a skill is a folder with a SKILL.md",
		"{0} 下没有技能或斜杠命令：技能是包含 SKILL.md 的文件夹")
	errRegistry = message.New("cannot read the registry {0}: {1}", "无法读取注册表 {0}：{1}")
)

// Open reads what a request names. Close the workspace after use.
func Open(req Request) (*Workspace, error) {
	w := &Workspace{Request: req}
	for _, step := range []func() error{w.locate, w.takeSnapshots, w.readConfigs, w.readOthers, func() error { return w.read(nil) }} {
		if err := step(); err != nil {
			w.Close()
			return nil, err
		}
	}
	return w, nil
}

// Close ends the git processes that the workspace reads through.
func (w *Workspace) Close() {
	if w.blobs != nil {
		w.blobs.Close()
	}
}

// RequireDefinitions fails when a run over the whole repository has nothing at all to look at.
func (w *Workspace) RequireDefinitions() error {
	r := w.Registry
	if w.Scope.IsWhole() && len(r.Locations)+len(r.Strays)+len(r.Manifests.Listed)+len(r.Manifests.Broken) == 0 {
		return errNothing.Err(w.Root)
	}
	return nil
}

// Err returns the first failure of git during a read. After one, no result can be trusted.
func (w *Workspace) Err() error {
	for _, snap := range []*snapshot.Snapshot{w.Head, w.Base, w.Trusted} {
		if snap != nil && snap.Err() != nil {
			return snap.Err()
		}
	}
	return nil
}

// With returns the workspace as it would be with some files replaced or added. It shares w's git processes.
func (w *Workspace) With(files map[string]string) (*Workspace, error) {
	next := *w
	next.Head = w.Head.With(files)
	return &next, next.read(func(real string) *registry.Summary {
		if _, replaced := files[real]; replaced {
			return nil
		}
		return w.Registry.SummaryOf(real)
	})
}

// AtBase returns the base as a workspace of its own, with today's settings. Its scope holds the earlier selves of
// the definitions now in scope, and newPaths gives today's path for each of theirs.
func (w *Workspace) AtBase() (base *Workspace, newPaths map[string]string) {
	base, newPaths = new(*w), map[string]string{}
	base.Head, base.Base, base.Registry, base.BaseRegistry = w.Base, nil, w.BaseRegistry(), nil
	var checked []registry.Checked
	for _, now := range w.Scope.Checked {
		for _, loc := range append([]registry.Location{now.At}, now.Locations...) {
			old := w.Scope.Change.OldPath(loc.Path)
			if d := base.Registry.At(old); d != nil && newPaths[old] == "" {
				checked, newPaths[old] = append(checked, registry.Checked{Definition: d, At: d.LocationAt(old)}), now.At.Path
				break
			}
		}
	}
	base.Scope = registry.Only(checked)
	return base, newPaths
}

// keep returns how many bytes of entry files are worth keeping for the check. Where it covers all, that is about
// 10,000 skills. Each is let go as it is checked, while findings take its place.
func (w *Workspace) keep() int64 {
	if w.Request.Base != "" || w.Request.Staged || len(w.named) > 0 {
		return 0
	}
	return 100 << 20
}

// read builds the registry and the scope.
func (w *Workspace) read(known func(real string) *registry.Summary) (err error) {
	options := registry.Options{
		Hosts:    func(path string) []hosts.ID { return w.Config.For(path).Hosts },
		Excluded: w.Config.Excluded, Trusted: w.TrustedConfig.Excluded, Named: w.named, Keep: w.keep(),
	}
	var change *registry.Change
	if w.Base != nil {
		change = registry.Compare(w.Base, w.Head, options)
		options.Moved = change.Moved
		w.BaseRegistry = sync.OnceValue(func() *registry.Registry {
			return w.withOthers(registry.Read(change.BaseLayout(), func(real string) *registry.Summary {
				if change.Status(real) != 0 {
					return nil
				}
				return w.Registry.SummaryOf(real)
			}))
		})
	}
	layout := registry.Discover(w.Head, options)
	if w.Request.Stdin != nil {
		layout.AddDetached(StdinPath)
	}
	w.Registry = w.withOthers(registry.Read(layout, known))
	if piped := w.Registry.At(StdinPath); piped != nil {
		// Piped text is most often a draft of a skill that is already here, which is not its rival.
		w.Registry.Remove(func(d *registry.Definition) bool {
			return d != piped && d.Kind == skill.KindSkill && piped.Name != "" && strings.EqualFold(d.Name, piped.Name)
		})
	}
	if w.Scope, err = w.Registry.Select(w.named, change); err != nil {
		return err
	}
	return w.Err()
}

func (w *Workspace) withOthers(r *registry.Registry) *registry.Registry {
	for _, o := range w.others {
		r.Add(o.origin, o.Registry)
	}
	return r
}

func (w *Workspace) readOthers() error {
	for _, dir := range w.Request.Registries {
		if _, err := os.ReadDir(w.Request.abs(dir)); err != nil {
			return errRegistry.Wrap(safeio.Cause(err), dir)
		}
		snap, err := snapshot.Folder(w.Request.abs(dir))
		if err != nil {
			return errRegistry.Wrap(err, dir)
		}
		found := registry.Read(registry.Discover(snap, registry.Options{}), nil)
		if len(found.Definitions) == 0 {
			return errNothing.Err(dir)
		}
		w.others = append(w.others, other{filepath.ToSlash(filepath.Clean(dir)), found})
	}
	return nil
}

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
	// BaseConfig is the base's, and without one the same as Config.
	Config, TrustedConfig, BaseConfig *config.Config
	Registry                          *registry.Registry
	Scope                             *registry.Scope
	// BaseRegistry reads the base's definitions on first use. It is nil without a base.
	BaseRegistry func() *registry.Registry

	named  []string
	blobs  *git.Blobs
	others []other
	// merged are the further parents of a merge that is being concluded.
	merged []*snapshot.Snapshot
	// mounted reads the submodules that the change moves, and unread has the paths of those that are not here.
	mounted []*git.Blobs
	unread  []string
	// isParent says that it is a revision before the change, where the safety settings are its own.
	isParent bool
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
	read := func() error { w.mountSubmodules(); return w.read(nil, nil) }
	for _, step := range []func() error{w.locate, w.takeSnapshots, w.readConfigs, w.readOthers, read, w.requireSubmodules} {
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
	for _, blobs := range w.mounted {
		blobs.Close()
	}
}

// Err returns the first failure of git during a read. After one, no result can be trusted.
func (w *Workspace) Err() error {
	for _, snap := range append([]*snapshot.Snapshot{w.Head, w.Base, w.Trusted}, w.merged...) {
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
	}, w.Registry.ContentsAfter(w.Head, files))
}

// WithStandIn returns the workspace with the given entry file at a path, and only that definition in scope.
// It lets a folder without a SKILL.md be looked at as a skill.
func (w *Workspace) WithStandIn(entry, text string) (*Workspace, error) {
	named := *w
	named.named = []string{entry}
	next, err := named.With(map[string]string{entry: text})
	if err != nil {
		return nil, err
	}
	d := next.Registry.At(entry)
	if d == nil {
		return nil, errNothing.Err(entry)
	}
	return next.Checking([]registry.Checked{{Definition: d, At: d.LocationAt(entry)}}), nil
}

// read builds the registry and the scope.
func (w *Workspace) read(known func(real string) *registry.Summary, contents registry.Contents) (err error) {
	options := registry.Options{
		Hosts:    func(path string) []hosts.ID { return w.Config.For(path).Hosts },
		Excluded: w.Config.Excluded, Trusted: w.TrustedConfig.Excluded, WasExcluded: w.BaseConfig.Excluded, Named: w.named,
		AllChecked: w.Request.Base == "" && !w.Request.Staged && len(w.named) == 0,
	}
	var changes []*registry.Change
	if w.Base != nil {
		for _, parent := range append([]*snapshot.Snapshot{w.Base}, w.merged...) {
			changes = append(changes, registry.Compare(parent, w.Head, options))
		}
		options.Moved = changes[0].Moved
		w.BaseRegistry = sync.OnceValue(func() *registry.Registry { return w.readBase(changes[0]) })
	}
	options.Contents = contents // They are the head's, and must not reach the base.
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
	if w.Scope, err = w.Registry.Select(w.named, changes...); err != nil {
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

package workspace

import (
	"cmp"
	"path"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

var errNeedsGit = message.New("--base, --staged and --trust need a git repository, and {0} is not in one",
	"--base、--staged 和 --trust 需要 git 仓库，而 {0} 不在其中")

func (w *Workspace) takeSnapshots() (err error) {
	if w.TrustErr = w.Request.TrustErr; w.Repo == nil {
		err = w.takeFolder()
	} else {
		err = w.takeRevisions()
	}
	if err == nil && w.Request.Stdin != nil {
		w.Head = w.Head.With(map[string]string{StdinPath: string(w.Request.Stdin)})
	}
	return err
}

// takeFolder lists files outside git. Where the root was only inferred from the named paths, it may be a home
// or temporary folder, so just those paths and the skills folder around them are listed.
func (w *Workspace) takeFolder() (err error) {
	req := &w.Request
	switch {
	case req.Staged || req.Base != "" || req.Trust != "" || req.Commit != "":
		return errNeedsGit.Err(w.Root)
	case req.Stdin != nil:
		w.Head, err = snapshot.Folder(w.Root, config.FileNames...)
	case w.Root == req.Dir || path.Base(w.Root) == "skills":
		w.Head, err = snapshot.Folder(w.Root)
	default:
		parts := slices.Clone(config.FileNames)
		for _, name := range w.named {
			if _, rootDir := hosts.RootOf(name + "/"); rootDir != "" {
				name = rootDir
			} else if path.Ext(name) == ".md" {
				name = path.Dir(name)
			}
			parts = append(parts, name)
		}
		w.Head, err = snapshot.Folder(w.Root, parts...)
	}
	return err
}

func (w *Workspace) takeRevisions() error {
	var group errgroup.Group
	group.Go(w.takeHead)
	group.Go(w.takeMerged)
	group.Go(func() error {
		base, trusted, err := w.revisions()
		if err != nil {
			return err
		}
		if w.Base, err = w.commit(base); err != nil {
			return err
		}
		if w.Trusted = w.Base; trusted != base {
			w.Trusted, err = w.commit(trusted)
		}
		if w.Base == nil && w.Request.Staged { // A first commit adds everything.
			w.Base = snapshot.Memory(nil)
		}
		return err
	})
	return group.Wait()
}

func (w *Workspace) takeHead() (err error) {
	switch req := &w.Request; {
	case req.Commit != "":
		var id string
		if id, err = w.Repo.Resolve(req.Commit); err == nil {
			w.Head, err = w.commit(id)
		}
	case req.Staged:
		w.Head, err = snapshot.Index(w.Repo, w.blobs)
	case req.Stdin != nil:
		w.Head, err = snapshot.WorkTree(w.Repo, w.blobs)
	default:
		// Git cannot track a pipe, so one is never part of a change and is looked for only without a base.
		if w.Head, err = snapshot.WorkTree(w.Repo, w.blobs, w.named...); err == nil && req.Base == "" {
			w.Head = w.Head.WithSpecial(w.Root, func(name string) bool { return skill.IsMarkdownName(name) || skill.IsScriptName(name) })
		}
	}
	return err
}

// takeMerged lists the commits that a staged change merges in.
func (w *Workspace) takeMerged() error {
	if !w.Request.Staged || w.Request.Base != "" {
		return nil
	}
	ids, err := w.Repo.Merging()
	w.merged = make([]*snapshot.Snapshot, len(ids))
	for i := 0; i < len(ids) && err == nil; i++ {
		w.merged[i], err = w.commit(ids[i])
	}
	return err
}

func (w *Workspace) commit(id string) (snap *snapshot.Snapshot, err error) {
	if id != "" {
		snap, err = snapshot.Commit(w.Repo, w.blobs, id)
	}
	return snap, err
}

// revisions returns the ids of the base and of the trusted commit. Either is "" when there is none.
func (w *Workspace) revisions() (base, trusted string, err error) {
	req := &w.Request
	var tip string
	if req.Base != "" {
		tip, err = w.Repo.Resolve(req.Base)
	}
	switch {
	case req.Base != "" && (req.ExactBase || err != nil):
		base = tip
	case req.Base != "":
		base, err = w.Repo.MergeBaseOf(tip, req.Base, cmp.Or(req.Commit, "HEAD"))
	case req.Staged:
		base, _, err = w.Repo.Lookup("HEAD")
		tip = base
	}
	switch {
	case err != nil || req.NoTrust || req.TrustErr != nil:
	case req.Trust != "":
		trusted, err = w.Repo.Resolve(req.Trust)
	case req.Base != "" || req.Staged:
		trusted = tip
	default:
		trusted, _, err = w.Repo.Lookup("HEAD")
	}
	return base, trusted, err
}

package workspace

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

var (
	errConfig        = message.New("cannot read the config {0}: {1}", "无法读取配置 {0}：{1}")
	errTrustedConfig = message.New("the config of the trusted revision is broken: {0}", "受信任版本中的配置有误：{0}")
)

// readConfigs reads the config twice: as the change has it, and as the trusted revision does.
// Outside git there is no change to distrust, and a config from outside the repository is no part of one.
func (w *Workspace) readConfigs() (err error) {
	req, names := &w.Request, config.FileNames
	relative, inside := w.Relative(req.ConfigPath)
	switch {
	case req.ConfigPath == "":
		w.Config, err = w.configIn(w.Head, names)
	case inside && w.Head.Resolve(relative).Kind != snapshot.Missing:
		names = append([]string{relative}, names...)
		w.Config, err = w.configIn(w.Head, names)
	default:
		w.Config, err = w.configOnDisk(req.ConfigPath)
	}
	if err != nil {
		return err
	}
	w.TrustedConfig, w.BaseConfig = &config.Config{}, w.Config
	if w.Repo == nil || !inside {
		w.TrustedConfig = new(*w.Config)
	} else if w.Trusted != nil {
		if trusted, err := w.configIn(w.Trusted, names); err != nil {
			w.TrustErr = errTrustedConfig.Wrap(err) // The change that repairs it must still be able to pass.
		} else {
			w.TrustedConfig = trusted
		}
	}
	if _, inHead := w.Head.Entry(w.Config.Path); w.Base != nil && (inHead || w.Config.Path == "") {
		if w.BaseConfig, err = w.configIn(w.Base, names); err != nil {
			w.BaseConfig = &config.Config{} // Again, the change may be the one that repairs it.
		}
	}
	for _, c := range []*config.Config{w.Config, w.BaseConfig} {
		c.Flags, c.Profile = req.Flags, cmp.Or(c.Profile, req.DefaultProfile)
	}
	return nil
}

// EditsConfig reports whether the change edits the config.
func (w *Workspace) EditsConfig() bool {
	return slices.ContainsFunc([]string{w.Config.Path, w.BaseConfig.Path}, func(name string) bool { return name != "" && w.Scope.Changes(name) })
}

// WithEarlierSafety returns the workspace as if the change had left the config and the signers alone.
func (w *Workspace) WithEarlierSafety(signers string) *Workspace {
	earlier := *w
	listed, _ := w.Base.Read(signers, source.MaxSize) // A list that cannot be read has no signers.
	earlier.Config, earlier.Head = w.BaseConfig, w.Head.With(map[string]string{signers: string(listed)})
	return &earlier
}

// configIn reads the first of the named files that a snapshot has.
func (w *Workspace) configIn(snap *snapshot.Snapshot, names []string) (*config.Config, error) {
	for _, name := range names {
		file, err := snap.TextWith(name, source.Convert)
		if _, listed := snap.Entry(name); errors.Is(err, fs.ErrNotExist) && !listed {
			continue
		}
		if err != nil {
			return nil, errConfig.Wrap(err, name)
		}
		return config.Parse(file, w.Request.Catalogue)
	}
	return &config.Config{}, nil
}

func (w *Workspace) configOnDisk(name string) (*config.Config, error) {
	data, err := safeio.ReadFile(w.Request.abs(name), source.MaxSize)
	if err != nil {
		return nil, errConfig.Wrap(err, name)
	}
	file, err := source.Convert(name, data)
	if err != nil {
		return nil, errConfig.Wrap(err, name)
	}
	return config.Parse(file, w.Request.Catalogue)
}

// Safety returns what the safety rules apply to the definition at a path.
func (w *Workspace) Safety(path string) config.SafetyPolicy {
	if w.isParent {
		return config.Policy(w.BaseConfig, w.TrustedConfig, path)
	}
	return config.Policy(w.Config, w.TrustedConfig.Tightened(w.BaseConfig, w.Config), path)
}

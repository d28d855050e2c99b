package workspace

import (
	"errors"
	"io/fs"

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
	w.TrustedConfig = &config.Config{}
	if w.Repo == nil || !inside {
		w.TrustedConfig = new(*w.Config)
	} else if w.Trusted != nil {
		if trusted, err := w.configIn(w.Trusted, names); err != nil {
			w.TrustErr = errTrustedConfig.Wrap(err) // The change that repairs it must still be able to pass.
		} else {
			w.TrustedConfig = trusted
		}
	}
	if w.Config.Flags = req.Flags; w.Config.Profile == "" {
		w.Config.Profile = req.DefaultProfile
	}
	return nil
}

// configIn reads the first of the named files that a snapshot has.
func (w *Workspace) configIn(snap *snapshot.Snapshot, names []string) (*config.Config, error) {
	for _, name := range names {
		file, err := snap.Text(name)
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
	file, err := source.Decode(name, data)
	if err != nil {
		return nil, errConfig.Wrap(err, name)
	}
	return config.Parse(file, w.Request.Catalogue)
}

// Safety returns what the safety rules apply to the definition at a path.
func (w *Workspace) Safety(path string) config.SafetyPolicy {
	return config.Policy(w.Config, w.TrustedConfig, path)
}

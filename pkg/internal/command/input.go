package command

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
)

var (
	errStdinAlone = message.Fixed("\"-\" reads one SKILL.md from standard input, and goes with no other path, --base or --staged",
		"“-”表示从标准输入读取一个 SKILL.md，不能与其他路径、--base 或 --staged 同时使用")
	errStdin       = message.New("cannot read standard input: {0}", "无法读取标准输入：{0}")
	errStdinEmpty  = message.Fixed("standard input is empty", "标准输入为空")
	errNameForPath = message.New("{0}; the skill of that name is at {1}", "{0}；该名称的技能位于 {1}")
)

// With runs a function on the workspace that [Env.Open] gives, and closes it.
func (e *Env) With(req workspace.Request, paths []string, use func(*workspace.Workspace) error) error {
	w, err := e.Open(req, paths)
	if err != nil {
		return err
	}
	defer w.Close()
	return use(w)
}

// Open reads the workspace for some paths, of which "-" is standard input. It fails if there is nothing to check.
// The caller closes it.
func (e *Env) Open(req workspace.Request, paths []string) (*workspace.Workspace, error) {
	if req.Paths = paths; slices.Contains(paths, "-") {
		if len(paths) > 1 || req.Base != "" || req.Staged {
			return nil, errStdinAlone.Err()
		}
		data, err := safeio.ReadAll(e.Stdin, source.MaxSize)
		if err != nil {
			return nil, errStdin.Wrap(err)
		}
		if len(data) == 0 {
			return nil, errStdinEmpty.Err()
		}
		req.Paths, req.Stdin = nil, data
	}
	w, err := workspace.Open(req)
	if errors.Is(err, fs.ErrNotExist) && len(paths) == 1 {
		return nil, withPathOfName(req, err)
	} else if err != nil {
		return nil, err
	}
	if err := w.RequireDefinitions(); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// withPathOfName adds to the error for a missing path where the skill is, if a name was given in place of its path.
func withPathOfName(req workspace.Request, missing error) error {
	name := req.Paths[0]
	if req.Paths = nil; strings.ContainsAny(name, `/\.`) {
		return missing
	}
	w, err := workspace.Open(req)
	if err != nil {
		return missing
	}
	defer w.Close()
	if named := w.Registry.Named(name); len(named) > 0 {
		return errNameForPath.Of(message.FromError(missing), message.Raw(named[0].Display())).Err()
	}
	return missing
}

var errInput = message.New("cannot read {0}: {1}", "无法读取 {0}：{1}")

// ReadText reads a text file that the user named, or for "-" standard input.
func (e *Env) ReadText(name string) (*source.File, error) {
	var data []byte
	var err error
	if name == "-" {
		data, err = safeio.ReadAll(e.Stdin, snapshot.MaxFileSize)
	} else {
		data, err = safeio.ReadFile(safeio.Absolute(e.Dir, name), snapshot.MaxFileSize)
	}
	if err != nil {
		return nil, errInput.Wrap(err, name)
	}
	file, err := source.Decode(name, data)
	if err != nil {
		return nil, errInput.Wrap(err, name)
	}
	return file, nil
}
